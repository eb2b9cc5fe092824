/* What a puzzle is asked to describe as a scene. */
#ifndef GP_SCENE_SUBJECT_H
#define GP_SCENE_SUBJECT_H

#include "scene/scene.h"
#include "text/claim.h"

typedef struct gp_subject {
    const gp_grids *grids;
    size_t case_index;
    const gp_options *options;
    bool unsolved;

    /* Another program's answer, unread, in place of ours; its caption is already written. */
    gp_claim *answer;
    gp_judgement fault; /* zero unless that answer's first fault is in this case */

    /* A person's entries, one for each cell, in place of any answer. */
    const char *entries;
    bool wants_hint;
} gp_subject;

#endif
