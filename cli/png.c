#include "picture.h"

#ifdef HAVE_LIBPNG

#include "scene/raster.h"

#include <png.h>

const bool has_png = true;

static void pass_bytes(png_structp png, png_bytep bytes, size_t size) {
    gp_put(png_get_io_ptr(png), (const char *)bytes, size);
}

static void skip_flush(png_structp png) {
    (void)png;
}

static void give_up(png_structp png, png_const_charp message) {
    gp_fail(png_get_error_ptr(png), GP_IO_FAILED, "libpng failed: %s", message);
    png_longjmp(png, 1);
}

static void encode(png_structp png, png_infop info, gp_raster *raster) {
    const gp_scene *scene = raster->scene;
    png_uint_32 pixels = (png_uint_32)raster->pixels;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, scene->size.columns * pixels, scene->size.rows * pixels, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    /* Cells repeat exactly, which deflate finds best when no filter has mixed them. */
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_text caption = {.compression = PNG_TEXT_COMPRESSION_NONE,
                        .key = "Description",
                        .text = scene->caption.buffer};
    png_set_text(png, info, &caption, 1);
    png_write_info(png, info);
    for (size_t row = 0; row < scene->size.rows && gp_ok(scene->error); row++) {
        gp_raster_row(raster, row);
        for (size_t line = 0; line < pixels; line++)
            png_write_row(png, raster->band + line * raster->row_bytes);
    }
    png_write_end(png, NULL);
}

static void encode_or_fail(png_structp png, png_infop info, gp_raster *raster) {
    if (setjmp(png_jmpbuf(png)) == 0)
        encode(png, info, raster);
}

void write_png(const gp_scene *scene, gp_writer *out) {
    gp_raster raster = {0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, scene->error, give_up, NULL);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    if (!info) {
        gp_fail(scene->error, GP_NO_MEMORY, "out of memory");
    } else if (gp_raster_start(&raster, scene, scene->error)) {
        png_set_write_fn(png, out, pass_bytes, skip_flush);
        encode_or_fail(png, info, &raster);
    }
    png_destroy_write_struct(&png, &info);
    gp_raster_free(&raster);
}

#else

const bool has_png = false;

void write_png(const gp_scene *scene, gp_writer *out) {
    (void)out;
    gp_fail(scene->error, GP_BAD_ARGUMENT, "this build has no libpng");
}

#endif
