#include "simd/kernels.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

const gp_kernels *gp_usable_kernels(size_t index) {
    const gp_kernels *usable[2] = {0};
    size_t count = 0;
#if defined(GP_HAS_AVX2)
    if (__builtin_cpu_supports("avx2"))
        usable[count++] = &gp_avx2_kernels;
#elif defined(GP_HAS_NEON)
    usable[count++] = &gp_neon_kernels;
#endif
    usable[count++] = &gp_portable_kernels;
    return index < count ? usable[index] : NULL;
}

const gp_kernels *gp_choose_kernels(gp_error *error) {
    /* Threads that race here all store the same pointer. */
    static const gp_kernels *_Atomic chosen;
    const gp_kernels *kernels = atomic_load(&chosen);
    if (kernels)
        return kernels;

    const char *forced = getenv("GRIDPROOF_KERNEL");
    for (size_t i = 0; (kernels = gp_usable_kernels(i)) != NULL; i++) {
        if (!forced || !*forced || strcmp(forced, kernels->name) == 0) {
            atomic_store(&chosen, kernels);
            return kernels;
        }
    }
    const gp_kernels *best = gp_usable_kernels(0);
    bool has_vectors = best != &gp_portable_kernels;
    gp_fail(error, GP_BAD_ARGUMENT, "GRIDPROOF_KERNEL is `%.40s`, but this machine runs %s%s",
            forced, best->name, has_vectors ? " or portable" : " only");
    return NULL;
}
