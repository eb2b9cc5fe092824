/* Pictures are written a row at a time, so any size takes little memory. */
#include "tiles/tiles.h"

/* A small square pattern that has no tiling, but looks as if it had. */
typedef struct trap {
    uint32_t side;
    const char *rows[4];
} trap;

static const trap EVEN_RUNS = {4, {".##.", "####", "####", ".##."}};
static const trap SHARED_CORNER = {3, {".##", "###", "##."}};

typedef struct picture {
    gp_size size;
    uint32_t density; /* the percent chance of a tile where one fits */
    bool framed;      /* tiles all along the borders, whatever the density */
    bool overlapping; /* tiles may lie on each other */
    bool overhanging; /* and over the right and bottom edges */
    bool striped;     /* every second row is blue */
    gp_cell flipped;  /* a cell that changes colour, or {0, 0} */
    const trap *trap; /* set in a clearing, or NULL */
    gp_cell trap_corner;
} picture;

/* Would a tile here touch the trap? */
static bool near_trap(const picture *p, uint32_t row, uint32_t column) {
    gp_cell corner = p->trap_corner;
    return p->trap && row + 2 >= corner.row && row <= corner.row + p->trap->side &&
           column + 2 >= corner.column && column <= corner.column + p->trap->side;
}

static bool wants_tile(gp_generator *g, const picture *p, uint32_t row, uint32_t column) {
    uint32_t rows = p->size.rows, columns = p->size.columns;
    if (near_trap(p, row, column) || (!p->overhanging && (row == rows || column == columns)))
        return false;
    if (!p->framed)
        return gp_random_chance(&g->random, p->density);
    /* On an odd side the frame must leave one cell out, to reach the far border. */
    bool in_frame = row == 1 || column == 1 || row + 1 == rows || column + 1 == columns;
    bool in_the_way = (row + 2 == rows && row > 1) || column + 2 == columns;
    return !in_the_way && (in_frame || gp_random_chance(&g->random, p->density));
}

static void write_picture(gp_generator *g, picture p) {
    size_t width = p.size.columns;
    char *below = gp_allocate(width + 1, 1, g->error);
    gp_put_size(g->out, p.size);
    for (uint32_t row = 1; below && row <= p.size.rows; row++) {
        char *text = gp_put_room(g->out, width + 1);
        if (!text)
            break;
        for (size_t j = 0; j <= width; j++) {
            text[j] = below[j] || (p.striped && row % 2 == 0) ? '#' : '.';
            below[j] = 0;
        }
        for (uint32_t j = 0; j < width; j++)
            if ((p.overlapping || (text[j] == '.' && text[j + 1] == '.')) &&
                wants_tile(g, &p, row, j + 1))
                text[j] = text[j + 1] = below[j] = below[j + 1] = '#';
        if (p.trap && row - p.trap_corner.row < p.trap->side)
            memcpy(text + p.trap_corner.column - 1, p.trap->rows[row - p.trap_corner.row],
                   p.trap->side);
        if (row == p.flipped.row)
            text[p.flipped.column - 1] ^= '#' ^ '.';
        text[width] = '\n';
    }
    free(below);
}

static picture tileable(gp_generator *g, gp_size size) {
    return (picture){size, .density = gp_random_between(&g->random, 25, 90)};
}

static picture one_off(gp_generator *g, gp_size size) {
    picture p = tileable(g, size);
    p.flipped = gp_random_chance(&g->random, 25) ? (gp_cell){size.rows, size.columns}
                                                 : gp_random_cell(&g->random, size);
    return p;
}

static picture overlapping(gp_generator *g, gp_size size) {
    return (picture){size, .density = gp_random_between(&g->random, 10, 50), .overlapping = true};
}

static picture overhanging(gp_generator *g, gp_size size) {
    picture p = tileable(g, size);
    p.overhanging = true;
    return p;
}

static picture trapped(gp_generator *g, gp_size size, const trap *kind) {
    if (size.rows < kind->side || size.columns < kind->side)
        return one_off(g, size);
    picture p = tileable(g, size);
    p.trap = kind;
    p.trap_corner = gp_random_cell(
        &g->random, (gp_size){size.rows - kind->side + 1, size.columns - kind->side + 1});
    return p;
}

static picture even_runs(gp_generator *g, gp_size size) {
    return trapped(g, size, &EVEN_RUNS);
}

static picture one_overlap(gp_generator *g, gp_size size) {
    return trapped(g, size, &SHARED_CORNER);
}

static picture borders(gp_generator *g, gp_size size) {
    return (picture){size, .density = gp_random_below(&g->random, 30), .framed = true};
}

static picture solid(gp_generator *g, gp_size size) {
    (void)g;
    return (picture){size, .density = 100, .overlapping = true, .overhanging = true};
}

static picture blank(gp_generator *g, gp_size size) {
    (void)g;
    return (picture){size, .density = 0};
}

typedef picture picture_kind(gp_generator *g, gp_size size);

static picture any_kind(gp_generator *g, gp_size size) {
    static picture_kind *const kinds[] = {tileable,    tileable,  one_off, overlapping,
                                          overhanging, even_runs, borders, solid};
    return kinds[gp_random_below(&g->random, GP_COUNT(kinds))](g, size);
}

static gp_size any_size(gp_generator *g) {
    gp_cell corner = gp_random_cell(&g->random, g->size);
    return (gp_size){corner.row, corner.column};
}

/* Returns how many cases there are to be. */
static uint64_t write_count(gp_generator *g, uint64_t usual) {
    uint64_t count = g->cases ? g->cases : usual;
    gp_put_number(g->out, count);
    gp_put_char(g->out, '\n');
    return count;
}

static void write_cases(gp_generator *g, uint64_t usual, picture_kind *kind) {
    for (uint64_t left = write_count(g, usual); left > 0 && gp_ok(g->error); left--)
        write_picture(g, kind(g, g->size));
}

#define ONE_CASE(kind)                                                                             \
    static void write_##kind(gp_generator *g) {                                                    \
        write_cases(g, 1, kind);                                                                   \
    }
ONE_CASE(tileable)
ONE_CASE(one_off)
ONE_CASE(overlapping)
ONE_CASE(one_overlap)
ONE_CASE(overhanging)
ONE_CASE(even_runs)
ONE_CASE(borders)
ONE_CASE(solid)
ONE_CASE(blank)

static void write_most_cases(gp_generator *g) {
    write_cases(g, gp_tiles_format.strict[0].cases, any_kind);
}

/* No tile fits, so even a solver that draws in place leaves these cells blue. */
static picture stripes(gp_generator *g, gp_size size) {
    (void)g;
    return (picture){size, .striped = true};
}

/* Solid, and tileable but for its last row: a blue row left below it would make it seem whole. */
static picture one_row_short(gp_generator *g, gp_size size) {
    return solid(g, (gp_size){(size.rows - 1) | 1,
                              size.columns - (size.columns > 1 ? size.columns % 2 : 0)});
}

static void write_small_after_large(gp_generator *g) {
    static picture_kind *const kinds[] = {stripes,     one_row_short, solid,
                                          overhanging, one_off,       tileable};
    uint64_t count = write_count(g, GP_COUNT(kinds));
    for (uint64_t i = 0; i < count && gp_ok(g->error); i++)
        write_picture(g, kinds[i % GP_COUNT(kinds)](g, i % 2 ? any_size(g) : g->size));
}

const gp_family gp_tiles_families[] = {
    {"tileable", "tiles laid at random", write_tileable},
    {"one-off", "a tileable picture with one cell changed", write_one_off},
    {"overlapping", "2x2 squares that may lie on each other", write_overlapping},
    {"one-overlap", "tileable but for two squares that share a corner", write_one_overlap},
    {"overhanging", "tiles that may be cut off by the right or bottom edge", write_overhanging},
    {"even-runs", "even runs in every row and column, but no tiling", write_even_runs},
    {"borders", "tiles along each border", write_borders},
    {"full", "all blue", write_solid},
    {"empty", "no blue", write_blank},
    {"most-cases", "the contest's 50 cases, of all these kinds", write_most_cases},
    {"small-after-large", "a small case after each large one", write_small_after_large},
    {0},
};

/* Each picture to 2x2 alone, and then each larger one to 9 cells, many to an input. */
bool gp_tiles_tiny(uint64_t index, gp_grids *grids, gp_error *error) {
    static const gp_size alone[] = {{1, 1}, {1, 2}, {2, 1}, {2, 2}};
    static const gp_size together[] = {{2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}};
    if (gp_nth_grid(&index, alone, GP_COUNT(alone), ".#", grids, error))
        return true;
    uint64_t batch = gp_tiles_format.strict[1].cases;
    for (uint64_t i = 0; i < batch; i++) {
        uint64_t picture_index = index * batch + i;
        gp_nth_grid(&picture_index, together, GP_COUNT(together), ".#", grids, error);
    }
    return grids->count > 0 && gp_ok(error);
}
