#ifndef GP_MOSAIC_FORMAT_H
#define GP_MOSAIC_FORMAT_H

#include "text/reader.h"

extern const gp_format gp_mosaic_format;

#endif
