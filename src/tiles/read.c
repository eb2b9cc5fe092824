#include "tiles/solve.h"

#include "base/memory.h"
#include "base/numbers.h"

static size_t pack_picture_rows(void *context, const gp_rows *rows) {
    gp_tiling *tiling = context;
    size_t words = tiling->words;
    uint64_t needed = (uint64_t)(tiling->rows_read + rows->count + 2) * words + 1;
    uint64_t *storage =
        gp_grow(tiling->storage, &tiling->storage_capacity, needed, sizeof *storage, tiling->error);
    if (!storage)
        return 0;
    tiling->storage = storage;
    tiling->bits = storage + 1 + words;
    size_t packed = tiling->kernels->pack(tiling->bits + tiling->rows_read * words, rows,
                                          gp_tiles_format.symbols);
    tiling->rows_read += packed;
    return packed;
}

bool gp_tiling_read(gp_tiling *tiling, gp_reader *reader, gp_size size) {
    tiling->size = size;
    tiling->kernels = reader->kernels;
    tiling->error = reader->error;
    tiling->words = gp_row_words(size.columns);
    tiling->rows_read = 0;
    if (!gp_read_rows(reader, size, pack_picture_rows, tiling))
        return false;
    memset(tiling->storage, 0, (1 + tiling->words) * sizeof(uint64_t));
    memset(tiling->bits + size.rows * tiling->words, 0, tiling->words * sizeof(uint64_t));
    return true;
}

void gp_tiling_free(gp_tiling *tiling) {
    free(tiling->storage);
    free(tiling->strokes);
}
