/* Any bytes as an output for PUZZLE. The first byte picks the input and the judge's flags. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (size == 0)
        return 0;
    gp_error error = {0};
    gp_writer made = {.error = &error};
    const gp_puzzle *puzzle = gp_find_puzzle(PUZZLE, &error);
    require(gp_generate(
        puzzle, (gp_origin){&puzzle->families[bytes[0] % gp_family_count(puzzle)], {4, 4}, 1, 0},
        &made));
    gp_options options = GP_DEFAULT_OPTIONS;
    options.ignore_case = bytes[0] & 0x40;
    options.exact_space = bytes[0] & 0x80;

    const gp_text output = {(const char *)bytes + 1, size - 1};
    gp_text input = gp_writer_text(&made), unread = output;
    gp_judgement judgement;
    require(gp_check(PUZZLE, gp_text_source(&input), gp_text_source(&unread), NULL, &options,
                     &judgement, NULL) == GP_OK);
    require(judgement.outcome != GP_JURY_WRONG && judgement.message[0] != '\0');
    for (const char *c = judgement.message; *c; c++)
        require(*c >= ' ' && *c <= '~');
    require(draw(gp_writer_text(&made), &output) == GP_OK);
    gp_writer_close(&made);
    return 0;
}
