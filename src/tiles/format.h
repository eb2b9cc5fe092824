#ifndef GP_TILES_FORMAT_H
#define GP_TILES_FORMAT_H

#include "text/reader.h"

extern const gp_format gp_tiles_format;

#endif
