#include "base/memory.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

/* On a large grid, taking memory one small page at a time costs more than solving it. */
static void *prefer_huge_pages(void *block, size_t size) {
#ifdef MADV_HUGEPAGE
    enum { PAGE = 4096, WORTHWHILE = 4 << 20 };
    size_t offset = (uintptr_t)block % PAGE;
    if (size >= WORTHWHILE)
        madvise((char *)block - offset, size + offset, MADV_HUGEPAGE);
#else
    (void)size;
#endif
    return block;
}

static void *out_of_memory(gp_error *error) {
    gp_fail(error, GP_NO_MEMORY, "out of memory");
    return NULL;
}

void *gp_allocate(uint64_t count, size_t item_size, gp_error *error) {
    if (count > PTRDIFF_MAX / item_size)
        return out_of_memory(error);
    void *block = calloc(count ? (size_t)count : 1, item_size);
    return block ? prefer_huge_pages(block, (size_t)count * item_size) : out_of_memory(error);
}

void *gp_grow(void *block, size_t *capacity, uint64_t needed, size_t item_size, gp_error *error) {
    if (block && needed <= *capacity)
        return block;
    uint64_t count = (uint64_t)*capacity * 2 + 16;
    if (count < needed)
        count = needed;
    if (count > PTRDIFF_MAX / item_size)
        return out_of_memory(error);
    void *grown = realloc(block, (size_t)count * item_size);
    if (!grown)
        return out_of_memory(error);
    *capacity = (size_t)count;
    return prefer_huge_pages(grown, *capacity * item_size);
}

bool gp_list_reserve(gp_list *list, uint64_t count, gp_error *error) {
    uint32_t *items = gp_grow(list->items, &list->capacity, count, sizeof *items, error);
    if (items)
        list->items = items;
    return items != NULL;
}

void gp_list_reverse(gp_list *list) {
    for (size_t i = 0; i < list->count / 2; i++) {
        uint32_t item = list->items[i];
        list->items[i] = list->items[list->count - 1 - i];
        list->items[list->count - 1 - i] = item;
    }
}

bool gp_list_has(const gp_list *list, uint32_t item) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i] == item)
            return true;
    return false;
}
