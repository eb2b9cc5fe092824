#include "amoeba/plan/memo.h"

#include "base/memory.h"
#include "base/random.h"

#include <string.h>

enum { FIRST_SLOTS = 16, MOST_WORDS = 16 << 20 };

static uint64_t *entry_for(const gp_memo *memo, const uint64_t *body) {
    uint64_t hash = 0;
    for (size_t i = 0; i < memo->words; i++)
        hash = gp_scramble(hash ^ body[i]);
    for (;; hash++) {
        uint64_t *entry = memo->entries + (size_t)(hash & (memo->slots - 1)) * (memo->words + 1);
        if (entry[0] == 0 || memcmp(entry + 1, body, memo->words * sizeof *body) == 0)
            return entry;
    }
}

static bool enlarge(gp_memo *memo, gp_error *error) {
    gp_memo old = *memo;
    size_t slots = old.slots ? 2 * old.slots : FIRST_SLOTS, size = old.words + 1;
    if ((uint64_t)slots * size > MOST_WORDS)
        return false;
    uint64_t *entries = gp_allocate(slots, size * sizeof *entries, error);
    if (!entries)
        return false;
    memo->entries = entries;
    memo->slots = slots;
    for (size_t i = 0; i < old.slots; i++) {
        const uint64_t *entry = old.entries + i * size;
        if (entry[0])
            memcpy(entry_for(memo, entry + 1), entry, size * sizeof *entry);
    }
    free(old.entries);
    return true;
}

bool gp_memo_improves(gp_memo *memo, const uint64_t *body, size_t moves, gp_error *error) {
    bool has_room = 2 * memo->count < memo->slots || enlarge(memo, error);
    if (!memo->entries)
        return true;
    uint64_t *entry = entry_for(memo, body);
    if (entry[0] && entry[0] <= moves + 1)
        return false;
    if (entry[0] || has_room) {
        memo->count += entry[0] == 0;
        entry[0] = moves + 1;
        memcpy(entry + 1, body, memo->words * sizeof *body);
    }
    return true;
}
