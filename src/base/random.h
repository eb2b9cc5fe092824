/*
 * Seeded random numbers (SplitMix64), the same on every platform. C leaves the order of operands
 * and arguments open, so draw at most one number in an expression.
 */
#ifndef GP_BASE_RANDOM_H
#define GP_BASE_RANDOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct gp_random {
    uint64_t state;
} gp_random;

static inline uint64_t gp_scramble(uint64_t x) {
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9U;
    x = (x ^ x >> 27) * 0x94D049BB133111EBU;
    return x ^ x >> 31;
}

/* FNV-1a. */
static inline uint64_t gp_hash(const char *bytes, size_t size) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ (unsigned char)bytes[i]) * 0x100000001B3U;
    return hash;
}

static inline uint64_t gp_random_next(gp_random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    return gp_scramble(random->state);
}

/* From 0 to bound - 1; 0 where `bound` is 0. */
static inline uint32_t gp_random_below(gp_random *random, uint32_t bound) {
    return (uint32_t)((gp_random_next(random) >> 32) * bound >> 32);
}

static inline uint32_t gp_random_between(gp_random *random, uint32_t least, uint32_t most) {
    return least + gp_random_below(random, most - least + 1);
}

static inline bool gp_random_chance(gp_random *random, uint32_t percent) {
    return gp_random_below(random, 100) < percent;
}

#endif
