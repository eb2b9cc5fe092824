#include "reading.h"

#include "judging.h"
#include "kattis.h"

static bool leave_message(const char *folder, const char *message) {
    char path[4096];
    snprintf(path, sizeof path, "%s/" KATTIS_MESSAGE_FILE, folder);
    FILE *file = fopen(path, "w");
    if (!file)
        return false;
    bool written = fprintf(file, "%s\n", message) > 0;
    return fclose(file) == 0 && written;
}

int main(int count, char **words) {
    gp_options options = GP_DEFAULT_OPTIONS;
    if (count < 4 || read_kattis_flags(words + 4, &options)) {
        fputs("usage: check INPUT ANSWER FEEDBACK_DIR [FLAGS] < OUTPUT\n", stderr);
        return KATTIS_FAILURE;
    }
    gp_source input = gp_file_source(fopen(words[1], "rb"));
    gp_source answer = gp_file_source(fopen(words[2], "rb"));
    gp_error error = {0};
    gp_reader reader;
    gp_judgement judgement = gp_no_judgement;
    if (gp_reader_open(&reader, input, &FORMAT, NULL, &error))
        gp_judge(CHECK, &reader, gp_file_source(stdin), &answer, &options, &judgement);
    gp_reader_close(&reader);
    if (!gp_ok(&error))
        report_failure(&error);
    return leave_message(words[3], judgement.message) ? kattis_status(judgement.outcome)
                                                      : KATTIS_FAILURE;
}
