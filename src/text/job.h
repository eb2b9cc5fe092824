/* What a puzzle's solver is given to answer one input. */
#ifndef GP_TEXT_JOB_H
#define GP_TEXT_JOB_H

#include "text/reader.h"
#include "text/writer.h"

typedef struct gp_job {
    gp_reader *input;
    gp_writer *output;
    gp_writer *reasons; /* NULL unless they are wanted */
    const gp_options *options;
} gp_job;

#endif
