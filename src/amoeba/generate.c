/* Each family sketches walls and two shapes, and mending makes a legal input of the sketch. */
#include "amoeba/amoeba.h"

#include "amoeba/shapes.h"
#include "base/numbers.h"

static const uint8_t SHAPES[] = {GP_BODY, GP_TARGET};

static size_t share_of_board(gp_easel *e, uint32_t least_percent, uint32_t most_percent) {
    uint64_t percent = gp_random_between(e->random, least_percent, most_percent);
    return gp_max(2, (size_t)(gp_area(e->board.size) * percent / 100));
}

static uint8_t *cell_at(gp_easel *e, size_t row, size_t column) {
    return &e->board.cells[gp_board_index(&e->board, gp_cell_at(row, column))];
}

/* How a pattern is laid on the board. */
typedef struct view {
    bool transposed, upside_down, mirrored;
    uint32_t pitch; /* from one stripe to the next */
} view;

typedef bool pattern(uint32_t i, uint32_t j, gp_size size, uint32_t pitch);

static void lay(gp_easel *e, uint8_t flag, pattern *holds, view v) {
    gp_size size = e->board.size, turned = {size.columns, size.rows};
    for (uint32_t row = 0; row < size.rows; row++) {
        for (uint32_t column = 0; column < size.columns; column++) {
            uint32_t i = v.upside_down ? size.rows - 1 - row : row;
            uint32_t j = v.mirrored ? size.columns - 1 - column : column;
            if (v.transposed ? holds(j, i, turned, v.pitch) : holds(i, j, size, v.pitch))
                *cell_at(e, row, column) |= flag;
        }
    }
}

static view any_view(gp_easel *e) {
    uint32_t bits = gp_random_below(e->random, 8);
    return (view){bits & 1, bits & 2, bits & 4, gp_random_between(e->random, 2, 4)};
}

static bool in_comb(uint32_t i, uint32_t j, gp_size size, uint32_t pitch) {
    (void)size;
    return j == 0 || i % pitch == 0;
}

static bool in_serpentine(uint32_t i, uint32_t j, gp_size size, uint32_t pitch) {
    return i % pitch == 0 || j == (i / pitch % 2 ? 0 : size.columns - 1);
}

static bool off_serpentine(uint32_t i, uint32_t j, gp_size size, uint32_t pitch) {
    return !in_serpentine(i, j, size, pitch);
}

static bool in_spiral(uint32_t i, uint32_t j, gp_size size, uint32_t pitch) {
    size_t top = i, left = j + pitch, far = gp_min(size.rows - 1 - i, size.columns - 1 - j);
    size_t depth = gp_min(gp_min(top, left), far);
    /* The left arm of a turn belongs with the top of the next turn, and the bottom of its own. */
    if (j < far && left <= top)
        return j % pitch == 0;
    return depth % pitch == 0 && (depth == top || depth == far);
}

/* Diagonal walls, each open at one end: a corridor through two cells in every three. */
static bool in_zigzag_wall(uint32_t i, uint32_t j, gp_size size, uint32_t pitch) {
    (void)pitch;
    bool at_top_end = i == 0 || j + 1 == size.columns, at_bottom_end = j == 0 || i + 1 == size.rows;
    return (i + j) % 3 == 2 && !((i + j) / 3 % 2 ? at_top_end : at_bottom_end);
}

static void lay_with_transpose(gp_easel *e, pattern *holds) {
    view v = any_view(e);
    lay(e, GP_BODY, holds, v);
    v.transposed = !v.transposed;
    lay(e, GP_TARGET, holds, v);
}

static void combs(gp_easel *e) {
    lay_with_transpose(e, in_comb);
}

static void serpentines(gp_easel *e) {
    lay_with_transpose(e, in_serpentine);
}

static void spirals(gp_easel *e) {
    view v = any_view(e), other = any_view(e);
    other.transposed = !v.transposed;
    lay(e, GP_BODY, in_spiral, v);
    lay(e, GP_TARGET, in_spiral, other);
}

/* Grows a shape, from another seed if the first lies in a small pocket. */
static void grow_somewhere(gp_easel *e, uint8_t shape, size_t count, bool thin) {
    for (int tries = 0; tries < 8; tries++) {
        gp_erase(&e->board, shape);
        if (gp_grow_shape(e, shape, gp_any_open_cell(e), count, thin) == count)
            return;
    }
}

static void grow_both(gp_easel *e, size_t count, bool thin) {
    for (size_t i = 0; i < 2; i++)
        grow_somewhere(e, SHAPES[i], count, thin);
}

static void scatter_walls(gp_easel *e, uint32_t percent) {
    for (uint32_t cell = 0; cell < e->board.area; cell++)
        e->board.cells[cell] |= gp_random_chance(e->random, percent) ? GP_WALL : 0;
}

static void blobs(gp_easel *e) {
    size_t count = share_of_board(e, 25, 45);
    gp_grow_shape(e, GP_BODY, gp_any_open_cell(e), count, false);
    uint32_t inside = gp_any_open_cell(e);
    while (!(e->board.cells[inside] & GP_BODY))
        inside = gp_any_open_cell(e);
    gp_grow_shape(e, GP_TARGET, inside, count, false);
}

static void obstacles(gp_easel *e) {
    scatter_walls(e, 30);
    grow_both(e, share_of_board(e, 25, 40), false);
}

static void small_bodies(gp_easel *e) {
    scatter_walls(e, gp_random_below(e->random, 45));
    grow_both(e, gp_random_between(e->random, 2, 8), false);
}

static void trees(gp_easel *e) {
    grow_both(e, share_of_board(e, 25, 45), true);
}

static void worms(gp_easel *e) {
    size_t length = share_of_board(e, 10, 30);
    for (size_t i = 0; i < 2; i++)
        gp_wander(e, SHAPES[i], gp_any_open_cell(e), 1, length);
}

static void mazes(gp_easel *e) {
    for (size_t i = 0; i < 2; i++) {
        gp_cell cell = gp_random_cell(e->random, e->board.size);
        cell = (gp_cell){(cell.row - 1) | 1, (cell.column - 1) | 1};
        gp_wander(e, SHAPES[i], gp_board_index(&e->board, cell), 2, 0);
    }
}

/* Two boxes of one size, anywhere. */
static void lay_boxes(gp_easel *e, bool hollow) {
    gp_size size = e->board.size;
    uint32_t least = hollow ? 3 : 2;
    uint32_t rows = gp_random_between(e->random, (uint32_t)gp_min(least, size.rows), size.rows);
    uint32_t columns =
        gp_random_between(e->random, (uint32_t)gp_min(least, size.columns), size.columns);
    for (size_t s = 0; s < 2; s++) {
        gp_cell at =
            gp_random_cell(e->random, (gp_size){size.rows - rows + 1, size.columns - columns + 1});
        for (uint32_t i = 0; i < rows; i++)
            for (uint32_t j = 0; j < columns; j++)
                if (!hollow || i == 0 || j == 0 || i + 1 == rows || j + 1 == columns)
                    *cell_at(e, at.row - 1 + i, at.column - 1 + j) |= SHAPES[s];
    }
}

static void rings(gp_easel *e) {
    lay_boxes(e, true);
}

static void blocks(gp_easel *e) {
    lay_boxes(e, false);
}

static void same(gp_easel *e) {
    scatter_walls(e, 10);
    grow_somewhere(e, GP_SHARED, share_of_board(e, 0, 50), false);
}

static void full(gp_easel *e) {
    size_t count = (size_t)gp_area(e->board.size) - gp_random_below(e->random, 2);
    grow_both(e, count, false);
}

/* Puts the two shapes at the two ends of the longest way through the open cells. */
static void place_far_apart(gp_easel *e, size_t count) {
    uint32_t end = gp_fill_from(e, 0, gp_any_open_cell(e), 0);
    gp_fill_from(e, GP_TARGET, gp_fill_from(e, GP_BODY, end, count), count);
}

static void corridor(gp_easel *e) {
    view v = any_view(e);
    v.pitch = 2;
    lay(e, GP_WALL, off_serpentine, v);
    place_far_apart(e, share_of_board(e, 0, 10));
}

static void longest(gp_easel *e) {
    lay(e, GP_WALL, in_zigzag_wall, any_view(e));
    place_far_apart(e, 2);
}

static void line(gp_easel *e) {
    if (gp_random_chance(e->random, 25))
        scatter_walls(e, 15);
    grow_both(e, share_of_board(e, 0, 60), false);
}

/* A wall along the middle antidiagonal, whose cells touch only at their corners. */
static void diagonal(gp_easel *e) {
    gp_size size = e->board.size;
    size_t middle = (size.rows + size.columns - 2) / 2, count = share_of_board(e, 0, 40);
    for (size_t row = 0; row < size.rows && row <= middle; row++)
        if (middle - row < size.columns)
            *cell_at(e, row, middle - row) |= GP_WALL;
    gp_fill_from(e, GP_BODY, gp_board_index(&e->board, (gp_cell){1, 1}), count);
    gp_fill_from(e, GP_TARGET, gp_board_index(&e->board, (gp_cell){size.rows, size.columns}),
                 count);
}

static void write_sketch(gp_generator *g, void (*sketch)(gp_easel *)) {
    if (gp_area(g->size) < 2) {
        gp_fail(g->error, GP_BAD_ARGUMENT, "an amoeba needs a board of at least 2 cells");
        return;
    }
    gp_easel e = {.random = &g->random};
    gp_grids grids = {0};
    if (gp_board_empty(&e.board, g->size, g->error))
        e.scratch = gp_allocate(e.board.area, sizeof *e.scratch, g->error);
    if (e.scratch) {
        sketch(&e);
        if (!gp_mend_shapes(&e)) {
            /* The board is too small for the family's idea. */
            for (size_t row = 0; row < g->size.rows; row++)
                memset(cell_at(&e, row, 0), 0, g->size.columns);
            grow_both(&e, 2, false);
        }
        if (gp_board_to_grids(&e.board, &grids, g->error))
            gp_amoeba_save(&grids, g->out);
    }
    gp_grids_free(&grids);
    free(e.board.cells);
    free(e.scratch);
}

#define FAMILY(sketch)                                                                             \
    static void write_##sketch(gp_generator *g) {                                                  \
        write_sketch(g, sketch);                                                                   \
    }
FAMILY(blobs)
FAMILY(obstacles)
FAMILY(trees)
FAMILY(combs)
FAMILY(serpentines)
FAMILY(worms)
FAMILY(spirals)
FAMILY(mazes)
FAMILY(small_bodies)
FAMILY(rings)
FAMILY(blocks)
FAMILY(same)
FAMILY(corridor)
FAMILY(longest)
FAMILY(diagonal)
FAMILY(full)

static void write_line(gp_generator *g) {
    if (g->size.rows > 1 && g->size.columns > 1)
        *(gp_random_chance(&g->random, 50) ? &g->size.rows : &g->size.columns) = 1;
    write_sketch(g, line);
}

const gp_family gp_amoeba_families[] = {
    {"blobs", "two blobs that overlap", write_blobs},
    {"obstacles", "two blobs among 30% walls", write_obstacles},
    {"trees", "two thin random trees", write_trees},
    {"combs", "a comb against its transpose", write_combs},
    {"serpentines", "a serpentine against its transpose", write_serpentines},
    {"worms", "two thin random paths", write_worms},
    {"spirals", "two spirals", write_spirals},
    {"mazes", "two mazes on one lattice", write_mazes},
    {"small", "bodies of 2 to 8 cells among walls, which may part them", write_small_bodies},
    {"rings", "two hollow boxes, which have no cell with one neighbour", write_rings},
    {"blocks", "two solid boxes", write_blocks},
    {"same", "the start is the target", write_same},
    {"corridor", "from end to end of a winding corridor", write_corridor},
    {"longest", "the longest plans: two cells through a diagonal corridor", write_longest},
    {"diagonal", "a wall with only diagonal gaps, so the answer is NO", write_diagonal},
    {"line", "one row or one column, as long as that side of the size", write_line},
    {"full", "the body fills the board, or all but one cell", write_full},
    {0},
};

bool gp_amoeba_tiny(uint64_t index, gp_grids *grids, gp_error *error) {
    static const gp_size sizes[] = {{1, 2}, {2, 1}, {1, 3}, {2, 2}, {4, 1}, {1, 5}};
    /* A cell is free, blocked, or in the start, the target or both. */
    if (!gp_nth_grid(&index, sizes, GP_COUNT(sizes), ".Xst*", grids, error) ||
        !gp_grids_add_filled(grids, grids->items[0].size, '.', error))
        return false;
    char *start = grids->items[0].cells, *target = grids->items[1].cells;
    for (size_t i = 0; i < gp_area(grids->items[0].size); i++) {
        target[i] = (char)(start[i] == 't' ? '*' : start[i] == 's' ? '.' : start[i]);
        start[i] = (char)(start[i] == 's' ? '*' : start[i] == 't' ? '.' : start[i]);
    }
    return true;
}
