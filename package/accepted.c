#include "reading.h"

#include "solving.h"

int main(void) {
    gp_error error = {0};
    gp_reader reader;
    gp_writer output = {.sink = gp_file_sink(stdout), .error = &error};
    if (gp_reader_open(&reader, gp_file_source(stdin), &FORMAT, NULL, &error))
        solve_input(&reader, &output);
    gp_writer_close(&output);
    gp_reader_close(&reader);
    if (!gp_ok(&error))
        report_failure(&error);
    return !gp_ok(&error);
}
