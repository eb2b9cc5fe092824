#include "mosaic/solve.h"

const char *const gp_mosaic_verdicts[] = {"NONE", "UNIQUE", "MULTIPLE"};

void gp_mosaic_write(const gp_mosaic *mosaic, bool filled, gp_writer *output) {
    gp_put_text(output, gp_mosaic_verdicts[mosaic->verdict]);
    gp_put_char(output, '\n');
    if (mosaic->verdict != GP_MOSAIC_UNIQUE && !filled)
        return;
    size_t width = mosaic->size.columns;
    for (size_t row = 0; row < mosaic->size.rows; row++) {
        char *text = gp_put_room(output, width + 1);
        if (!text)
            return;
        gp_mosaic_row(mosaic, row, text);
        text[width] = '\n';
    }
}
