#include "puzzle.h"

#include "amoeba/amoeba.h"
#include "mosaic/mosaic.h"
#include "tiles/tiles.h"

const gp_puzzle gp_puzzles[] = {
    {
        .name = "tiles",
        .summary = "cover a picture with 2x2 tiles",
        .format = &gp_tiles_format,
        .answer = gp_tiles_answer,
        .check = gp_tiles_check,
        .load = gp_tiles_load,
        .save = gp_tiles_save,
        .grids_per_case = 1,
        .families = gp_tiles_families,
        .tiny = gp_tiles_tiny,
        .cuts = gp_tiles_cuts,
        .draw = gp_tiles_draw,
    },
    {
        .name = "mosaic",
        .summary = "complete a two-colour mosaic",
        .format = &gp_mosaic_format,
        .fills = true,
        .answer = gp_mosaic_answer,
        .check = gp_mosaic_check,
        .load = gp_mosaic_load,
        .save = gp_mosaic_save,
        .grids_per_case = 1,
        .families = gp_mosaic_families,
        .tiny = gp_mosaic_tiny,
        .cuts = gp_mosaic_cuts,
        .draw = gp_mosaic_draw,
    },
    {
        .name = "amoeba",
        .summary = "move an amoeba to a target shape",
        .format = &gp_amoeba_format,
        .searches = true,
        .answer = gp_amoeba_answer,
        .check = gp_amoeba_check,
        .load = gp_amoeba_load,
        .save = gp_amoeba_save,
        .grids_per_case = 2,
        .families = gp_amoeba_families,
        .tiny = gp_amoeba_tiny,
        .cuts = gp_amoeba_cuts,
        .draw = gp_amoeba_draw,
    },
    {0},
};

static void append_to_message(gp_error *error, const char *before, const char *name,
                              const char *after) {
    size_t used = strlen(error->message);
    snprintf(error->message + used, sizeof error->message - used, "%s%s%s", before, name, after);
}

const gp_puzzle *gp_find_puzzle(const char *name, gp_error *error) {
    const gp_puzzle *puzzle = gp_puzzles;
    for (; name && puzzle->name; puzzle++)
        if (strcmp(puzzle->name, name) == 0)
            return puzzle;
    gp_fail(error, GP_BAD_ARGUMENT, "there is no puzzle `%.40s`; the puzzles are",
            name ? name : "");
    for (puzzle = gp_puzzles; puzzle->name; puzzle++)
        append_to_message(error, " ", puzzle->name, puzzle[1].name ? "," : "");
    return NULL;
}

void gp_finish_reading(gp_reader *reader) {
    if (reader->stream.buffer && reader->error->status == GP_BAD_INPUT)
        for (const gp_puzzle *other = gp_puzzles; other->name; other++)
            if (other->format != reader->format && gp_reader_resembles(reader, other->format))
                append_to_message(reader->error, "; this looks like an input for ", other->name,
                                  "");
    gp_reader_close(reader);
}
