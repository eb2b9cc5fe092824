/* Any bytes as an input of PUZZLE. The readers must agree, and the checker accept each answer. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const gp_text input = {(const char *)bytes, size};
    gp_error error = {0};
    gp_writer answer = {.error = &error}, reasons = {.error = &error};
    gp_options options = GP_DEFAULT_OPTIONS;
    options.explain = gp_writer_sink(&reasons);

    gp_text text = input;
    gp_status solved =
        gp_solve(PUZZLE, gp_text_source(&text), gp_writer_sink(&answer), &options, NULL);
    text = input;
    gp_status valid = gp_validate(PUZZLE, gp_text_source(&text), NULL, NULL);
    text = input;
    gp_text output = gp_writer_text(&answer);
    gp_judgement judgement;
    gp_status checked = gp_check(PUZZLE, gp_text_source(&text), gp_text_source(&output), NULL, NULL,
                                 &judgement, NULL);

    require(solved == GP_OK || solved == GP_BAD_INPUT);
    require(checked == solved && draw(input, NULL) == solved);
    require(valid != GP_OK || solved == GP_OK);
    require(solved != GP_OK || judgement.outcome == GP_ACCEPTED);
    gp_writer_close(&answer);
    gp_writer_close(&reasons);
    return 0;
}
