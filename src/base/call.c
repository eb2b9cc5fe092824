#include "base/call.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <string.h>

const char *gp_version(void) {
    return GP_VERSION;
}

bool gp_adopt_options(gp_options *options, const gp_options *callers, gp_error *error) {
    *options = (gp_options)GP_DEFAULT_OPTIONS;
    if (!callers)
        return true;
    if (callers->size < offsetof(gp_options, context) + sizeof callers->context)
        return gp_fail(error, GP_BAD_ARGUMENT, "the options must start from GP_DEFAULT_OPTIONS");
    memcpy(options, callers, gp_min(callers->size, sizeof *options));
    if ((unsigned)options->fill > GP_FILL_FORCED)
        return gp_fail(error, GP_BAD_ARGUMENT, "the option `fill` has an unknown value");
    return true;
}

gp_status gp_refuse_null(const char *name, gp_error *callers) {
    gp_error error = {0};
    gp_fail(&error, GP_BAD_ARGUMENT, "`%s` is NULL", name);
    return gp_hand_over(&error, callers);
}

void *gp_allocate_with_rows(size_t result_size, gp_size size, char ***rows, gp_error *error) {
    uint64_t row_size = (uint64_t)size.columns + 1;
    char *block =
        gp_allocate(result_size + size.rows * (sizeof(char *) + row_size) + GP_SLACK, 1, error);
    if (!block)
        return NULL;
    *rows = (char **)(void *)(block + result_size);
    char *text = (char *)(*rows + size.rows);
    for (size_t row = 0; row < size.rows; row++)
        (*rows)[row] = text + row * row_size;
    return block;
}

void gp_result_free(void *result) {
    free(result);
}
