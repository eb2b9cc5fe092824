#include "mosaic/mosaic.h"

#include "base/numbers.h"
#include "mosaic/explain.h"
#include "mosaic/looks.h"
#include "text/excerpt.h"
#include "text/string_rows.h"

#define LETTER_S(colour, width)                                                                    \
    GP_LINE(colour, width, 26, 14, 23, 11, 17, 11, 14, 14, 14, 17, 17, 19, 23, 21, 26, 23, 26, 26, \
            23, 29, 17, 29, 14, 26)
#define LETTER_G(colour, width)                                                                    \
    GP_LINE(colour, width, 26, 14, 23, 11, 18, 11, 14, 14, 13, 20, 14, 26, 18, 29, 23, 29, 27, 26, \
            27, 21, 21, 21)

static const gp_look mosaic_looks[] = {
    [GP_OPEN] = {"open", ". ", GP_WHITE, GP_GREY, {GP_FILL(GP_WHITE)}},
    [GP_CLUE_S] = {"clue S", "S ", GP_BLUE, GP_WHITE, {GP_FILL(GP_BLUE), LETTER_S(GP_WHITE, 4)}},
    [GP_CLUE_G] =
        {"clue G", "G ", GP_ORANGE, GP_BLACK, {GP_FILL(GP_ORANGE), LETTER_G(GP_BLACK, 4)}},
    [GP_FILLED_S] =
        {"filled S", "s ", GP_PALE_BLUE, GP_BLACK, {GP_FILL(GP_PALE_BLUE), LETTER_S(GP_BLUE, 2)}},
    [GP_FILLED_G] = {"filled G",
                     "g ",
                     GP_PALE_ORANGE,
                     GP_BLACK,
                     {GP_FILL(GP_PALE_ORANGE), LETTER_G(GP_SLATE, 2)}},
    [GP_TIE_FALLING] =
        {"path that ties them", "\\", GP_RED, GP_WHITE, {GP_LINE(GP_RED, 4, 4, 4, 36, 36)}},
    [GP_TIE_RISING] = {NULL, "/", GP_RED, GP_WHITE, {GP_LINE(GP_RED, 4, 4, 36, 36, 4)}},
    [GP_HALVING_CELL] = GP_POINTER("a clue here would help"),
    [GP_HINTED_CELL] = GP_POINTER("hint"),
    [GP_CONFLICTING_CLUE] = GP_ALERT("clues in conflict"),
    [GP_BROKEN_CELL] = GP_ALERT("breaks the rule"),
    [GP_FAULTY_CELL] = GP_ALERT("first fault"),
};

bool gp_mosaic_solve_grid(gp_mosaic *mosaic, const gp_grid *grid, gp_error *error) {
    gp_reader reader;
    gp_strings strings;
    *mosaic = (gp_mosaic){0};
    bool solved = gp_reader_open_grid(&reader, &strings, grid, &gp_mosaic_format, error) &&
                  gp_mosaic_read(mosaic, &reader, grid->size);
    gp_reader_close(&reader);
    return solved;
}

void gp_mosaic_show(gp_scene *scene, size_t cell, char symbol) {
    if (scene->cells[cell] == GP_OPEN && (symbol == 'S' || symbol == 'G'))
        scene->cells[cell] = symbol == 'S' ? GP_FILLED_S : GP_FILLED_G;
}

/* A class is the path of a ball that rolls along diagonals, and bounces off the borders. */
typedef struct ball {
    gp_cell cell;
    bool down, right;
} ball;

static void roll_along(uint32_t *position, bool *forward, uint32_t last) {
    if (*position == (*forward ? last : 1))
        *forward = !*forward;
    else
        *position += *forward ? 1 : 0U - 1;
}

static void roll(ball *b, gp_size size) {
    roll_along(&b->cell.row, &b->down, size.rows);
    roll_along(&b->cell.column, &b->right, size.columns);
}

/* Marks the shorter way round from one clue to the other. */
static void show_tie(gp_scene *scene, gp_cell from, gp_cell to) {
    bool falling = (from.row + from.column) % 2;
    const ball starts[] = {{from, true, falling}, {from, false, !falling}};
    ball racers[] = {starts[0], starts[1]};
    size_t turn = 1;
    do {
        turn = !turn;
        roll(&racers[turn], scene->size);
    } while (!gp_same_cell(racers[turn].cell, to));

    ball b = starts[turn];
    for (roll(&b, scene->size); !gp_same_cell(b.cell, to); roll(&b, scene->size))
        gp_scene_mark(scene, b.cell, b.down == b.right ? GP_TIE_FALLING : GP_TIE_RISING);
    gp_scene_mark(scene, from, GP_CONFLICTING_CLUE);
    gp_scene_mark(scene, to, GP_CONFLICTING_CLUE);
}

static void show_completion(const gp_mosaic *mosaic, gp_scene *scene) {
    scene->verdict = gp_mosaic_verdicts[mosaic->verdict];
    gp_mosaic_reason(mosaic, &scene->caption);
    if (mosaic->verdict == GP_MOSAIC_NONE) {
        if (!mosaic->odd_side)
            show_tie(scene, mosaic->conflict[0], mosaic->conflict[1]);
        return;
    }
    size_t width = scene->size.columns;
    char *text = gp_allocate(width + GP_SLACK, 1, scene->error);
    for (size_t row = 0; text && row < scene->size.rows; row++) {
        gp_mosaic_row(mosaic, row, text);
        for (size_t column = 0; column < width; column++)
            gp_mosaic_show(scene, row * width + column, text[column]);
    }
    free(text);
    if (mosaic->verdict == GP_MOSAIC_MULTIPLE)
        gp_scene_mark(scene, gp_mosaic_open_cell(mosaic), GP_HALVING_CELL);
}

static void show_claimed_mosaic(gp_claim *answer, const gp_grid *clues, gp_scene *scene) {
    size_t width = scene->size.columns;
    gp_claim_token(answer, 0, 0, "");
    for (size_t row = 0; row < scene->size.rows && gp_claim_token(answer, 0, width, ""); row++) {
        for (size_t column = 0; column < gp_min(answer->length, width); column++) {
            /* Where the answer changed a clue, show what it printed. */
            char printed = answer->token[column];
            if ((printed == 'S' || printed == 'G') && printed != gp_grid_row(clues, row)[column])
                scene->cells[row * width + column] = GP_OPEN;
            gp_mosaic_show(scene, row * width + column, printed);
        }
    }
}

void gp_mosaic_draw(const gp_subject *subject, gp_scene *scene) {
    const gp_grid *clues = subject->grids->items;
    if (!gp_scene_start(scene, clues->size, mosaic_looks, GP_COUNT(mosaic_looks)))
        return;
    for (size_t i = 0; i < gp_area(clues->size); i++)
        if (clues->cells[i] != '.')
            scene->cells[i] = clues->cells[i] == 'S' ? GP_CLUE_S : GP_CLUE_G;
    if (subject->answer) {
        show_claimed_mosaic(subject->answer, clues, scene);
        gp_scene_mark(scene, subject->fault.cell, GP_FAULTY_CELL);
    } else if (subject->entries) {
        gp_mosaic_play(subject, scene);
    } else if (!subject->unsolved) {
        gp_mosaic mosaic;
        if (gp_mosaic_solve_grid(&mosaic, clues, scene->error))
            show_completion(&mosaic, scene);
        gp_mosaic_free(&mosaic);
    }
}
