/* A path through cells that the target lacks can close a loop sooner than any of its own. */
#ifndef GP_AMOEBA_PLAN_SHORTCUT_H
#define GP_AMOEBA_PLAN_SHORTCUT_H

#include "amoeba/plan/body.h"
#include "amoeba/plan/effort.h"

/*
 * Looks for a way to come by `needed` spares that wastes no more moves than borrowing them would.
 * Leaves its cells in `path`, which is empty where there is none.
 */
void gp_find_shortcut(gp_body *body, size_t needed, gp_list *path, gp_effort *effort);

#endif
