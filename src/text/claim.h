/*
 * An output that is being judged, read one token at a time in bounded memory. Its first fault is
 * kept, and after it every read returns false.
 */
#ifndef GP_TEXT_CLAIM_H
#define GP_TEXT_CLAIM_H

#include "text/reader.h"

/* A contestant's output and the jury's answer. */
enum { GP_MOST_CLAIMS = 2 };

typedef struct gp_claim {
    gp_stream stream;
    bool ignore_case, exact_space;
    uint64_t case_number; /* named in messages unless 0 */
    gp_judgement judgement;
    char *token;
    size_t length, capacity;
} gp_claim;

/* Close the claim even if this fails. */
bool gp_claim_open(gp_claim *claim, gp_source source, const gp_options *options, gp_error *error);
void gp_claim_close(gp_claim *claim);

static inline bool gp_claim_stands(const gp_claim *claim) {
    return claim->judgement.outcome == GP_ACCEPTED && gp_ok(claim->stream.error);
}

/* Records a fault at a cell ({0, 0} for none), unless there is one already. Returns false. */
bool gp_reject(gp_claim *claim, gp_outcome outcome, gp_cell cell, const char *format, ...)
    GP_PRINTF(4, 5);

/* Forgets the recorded fault, for a checker that has found an earlier one. */
void gp_claim_reopen(gp_claim *claim);

/*
 * Reads the next token, cut off once it is surely longer than `longest`. `gap` is the white space
 * that the contest's format has before it: ' ', '\n' or 0. `what` is for messages.
 */
bool gp_claim_token(gp_claim *claim, char gap, size_t longest, const char *what);
bool gp_claim_is(const gp_claim *claim, const char *word);
gp_phrase gp_claim_quote(const gp_claim *claim);

bool gp_claim_word(gp_claim *claim, char gap, const char *word);
bool gp_claim_integer(gp_claim *claim, char gap, const char *what, int64_t *value);

/* Is the token that was just read a row of `width` of the `symbols`? `index` counts from 0. */
bool gp_claim_is_row(gp_claim *claim, size_t index, size_t width, const char *symbols);

/* Rejects a first token `printed` that is not `verdict`. `verdicts` ends with NULL. */
bool gp_claim_verdict(gp_claim *claim, gp_text printed, const char *verdict,
                      const char *const *verdicts);

/* Demands the end of the output, and then records what was accepted. */
void gp_claim_end(gp_claim *claim, const char *format, ...) GP_PRINTF(2, 3);

/* What a failed call leaves, so that a caller who overlooks the failure sees no acceptance. */
extern const gp_judgement gp_no_judgement;

typedef bool gp_checker(gp_reader *input, gp_claim *claims, size_t count);

/* Runs a checker on an output and, unless it is NULL, the jury's answer. */
bool gp_judge(gp_checker *check, gp_reader *input, gp_source output, const gp_source *answer,
              const gp_options *options, gp_judgement *judgement);

#endif
