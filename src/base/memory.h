/* Allocation with checked sizes. Everything from here is released with free(). */
#ifndef GP_BASE_MEMORY_H
#define GP_BASE_MEMORY_H

#include "base/error.h"

#include <stdlib.h>

#define GP_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* The room after a buffer of text, into which vector code may run. */
enum { GP_SLACK = 64 };

/* `count` zeroed items. */
void *gp_allocate(uint64_t count, size_t item_size, gp_error *error);

/* Makes room for `needed` items, not zeroed. On failure `block` is still the caller's. */
void *gp_grow(void *block, size_t *capacity, uint64_t needed, size_t item_size, gp_error *error);

typedef struct gp_list {
    uint32_t *items;
    size_t count, capacity;
} gp_list;

bool gp_list_reserve(gp_list *list, uint64_t count, gp_error *error);
bool gp_list_has(const gp_list *list, uint32_t item);
void gp_list_reverse(gp_list *list);

static inline bool gp_list_push(gp_list *list, uint32_t item, gp_error *error) {
    if (list->count == list->capacity && !gp_list_reserve(list, list->count + 1, error))
        return false;
    list->items[list->count++] = item;
    return true;
}

#endif
