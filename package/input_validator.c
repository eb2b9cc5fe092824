#include "reading.h"

#include "judging.h"
#include "kattis.h"

int main(void) {
    gp_error error = {0};
    gp_reader reader;
    gp_grids grids = {0};
    if (gp_reader_open(&reader, gp_file_source(stdin), &FORMAT, &FORMAT.strict[0], &error))
        LOAD(&reader, &grids);
    gp_grids_free(&grids);
    gp_reader_close(&reader);
    if (gp_ok(&error))
        return KATTIS_ACCEPT;
    report_failure(&error);
    return error.status == GP_BAD_INPUT ? KATTIS_REJECT : KATTIS_FAILURE;
}
