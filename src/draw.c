/* From an input, and perhaps someone's answer to it, to a scene. */
#include "puzzle.h"

#include <inttypes.h>

static const char *const OUTCOMES[] = {"Accepted", "Wrong answer", "Wrong format"};

static bool judge_text(const gp_puzzle *puzzle, gp_text input, gp_text answer,
                       gp_judgement *judgement, gp_error *error) {
    return gp_check(puzzle->name, gp_text_source(&input), gp_text_source(&answer), NULL, NULL,
                    judgement, error) == GP_OK;
}

/* A fault that belongs to no case lies after the last one. */
static uint64_t case_to_show(const gp_judgement *fault, size_t cases) {
    if (fault->case_number)
        return fault->case_number;
    return fault->outcome == GP_ACCEPTED ? 1 : cases;
}

static void draw_case(const gp_puzzle *puzzle, const gp_view *view, gp_subject subject,
                      gp_scene *scene) {
    size_t cases = subject.grids->count / puzzle->grids_per_case;
    uint64_t faulty = subject.fault.case_number;
    uint64_t number = view->case_number ? view->case_number : case_to_show(&subject.fault, cases);
    if (number > cases) {
        gp_fail(scene->error, GP_BAD_ARGUMENT, "there is no case %" PRIu64 "; the input has %zu",
                number, cases);
        return;
    }
    scene->case_number = (size_t)number;
    subject.case_index = scene->case_number - 1;
    if (cases > 1)
        gp_putf(&scene->caption, "Case %" PRIu64 " of %zu.%s", number, cases,
                view->unsolved ? "" : " ");
    if (subject.answer) {
        scene->verdict = OUTCOMES[subject.fault.outcome];
        gp_putf(&scene->caption, "%s: %s.", scene->verdict, subject.fault.message);
        if (faulty && faulty != number) {
            gp_put_text(&scene->caption,
                        faulty < number ? " Judging stopped there." : " This case is right.");
            subject.fault = (gp_judgement){0};
        }
    }
    puzzle->draw(&subject, scene);
    gp_scene_finish(scene);
}

bool gp_draw(const gp_puzzle *puzzle, gp_text input, const gp_view *view, gp_scene *scene,
             gp_error *error) {
    *scene = (gp_scene){.verdict = "", .caption.error = error, .error = error};
    gp_grids grids;
    gp_claim claim = {0};
    gp_text unread = input, answer = view->answer ? *view->answer : (gp_text){0};
    gp_subject subject = {
        .grids = &grids,
        .options = view->options,
        .unsolved = view->unsolved,
        .answer = view->answer ? &claim : NULL,
        .entries = view->entries,
        .wants_hint = view->wants_hint,
    };
    if (gp_load(puzzle, gp_text_source(&unread), NULL, view->options, &grids, error) &&
        (!view->answer || (judge_text(puzzle, input, answer, &subject.fault, error) &&
                           gp_claim_open(&claim, gp_text_source(&answer), view->options, error))))
        draw_case(puzzle, view, subject, scene);
    gp_claim_close(&claim);
    gp_grids_free(&grids);
    return gp_ok(error);
}
