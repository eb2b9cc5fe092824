#ifndef GP_AMOEBA_FORMAT_H
#define GP_AMOEBA_FORMAT_H

#include "text/reader.h"

extern const gp_format gp_amoeba_format;

#endif
