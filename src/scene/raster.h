/* A scene as pixels, one row of cells at a time, so that a large picture is never held whole. */
#ifndef GP_SCENE_RASTER_H
#define GP_SCENE_RASTER_H

#include "scene/scene.h"

typedef struct gp_raster {
    const gp_scene *scene;
    size_t pixels;    /* along a cell's side */
    size_t row_bytes; /* red, green and blue for each pixel of one line */
    uint8_t *band;    /* the `pixels` lines of the row last drawn */
    uint8_t *sprites; /* for each look: red, green and blue scaled by coverage, then coverage */
    size_t next_mark;
    gp_mark beacons[2 * GP_MOST_LOOKS]; /* the rare marks, where cells are too small to find */
    size_t beacon_count;
} gp_raster;

/* Free the raster even if this fails. */
bool gp_raster_start(gp_raster *raster, const gp_scene *scene, gp_error *error);
void gp_raster_free(gp_raster *raster);

/* Draws a row of cells into the band. Rows must be asked for in order. */
void gp_raster_row(gp_raster *raster, size_t row);

#endif
