/* A scene as SVG. Steps are played by SMIL, which needs no script and works inside <img>. */
#include "scene/scene.h"

#include "base/numbers.h"
#include "text/markup.h"

#include <inttypes.h>

/* In pixels. The width of a letter is a generous guess, since the viewer picks the font. */
enum { MARGIN = 16, LINE = 22, LETTER = 8, SWATCH = 16, LEAST_WIDTH = 420, BOARD = 720 };

/* The first and the last frame are held for this long. */
enum { PAUSE_MS = 1500 };

typedef struct page {
    const gp_scene *scene;
    gp_writer *out;
    size_t width, y;
} page;

static void put_figure(gp_writer *out, const gp_figure *figure) {
    const uint8_t *p = figure->points;
    if (figure->width == 0) {
        gp_putf(out, "<path fill=\"#%06" PRIx32 "\" d=\"M%d %dH%dV%dH%dz\"/>", figure->colour, p[0],
                p[1], p[2], p[3], p[0]);
        return;
    }
    gp_putf(out, "<path stroke=\"#%06" PRIx32 "\" stroke-width=\"%d\" d=\"", figure->colour,
            figure->width);
    for (size_t i = 0; i < figure->count; i++)
        gp_putf(out, "%c%d %d", i ? 'L' : 'M', p[2 * i], p[2 * i + 1]);
    gp_put_text(out, "\"/>");
}

static void put_looks(const gp_scene *scene, uint32_t used, gp_writer *out) {
    gp_put_text(out, "<defs>\n");
    for (size_t i = 0; i < scene->look_count; i++) {
        if (!(used >> i & 1))
            continue;
        gp_putf(out,
                "<g id=\"k%zu\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">",
                i);
        for (size_t k = 0; k < GP_MOST_FIGURES && scene->looks[i].figures[k].count; k++)
            put_figure(out, &scene->looks[i].figures[k]);
        gp_put_text(out, "</g>\n");
    }
    gp_put_text(out, "</defs>\n");
}

/* Leaves the tag open. */
static void start_use(const gp_scene *scene, uint32_t cell, uint8_t look, gp_writer *out) {
    gp_putf(out, "<use href=\"#k%d\" x=\"%" PRIu32 "\" y=\"%" PRIu32 "\"", look,
            cell % scene->size.columns * GP_UNITS, cell / scene->size.columns * GP_UNITS);
}

/* Ends a tag so that it shows from the given step until the animation starts again. */
static void end_use_at(const gp_scene *scene, size_t step, gp_writer *out) {
    if (step == 0) {
        gp_put_text(out, "/>\n");
        return;
    }
    uint64_t steps = gp_scene_steps(scene),
             step_ms = gp_min(400, gp_max(15, 15000 / (size_t)steps));
    uint64_t total_ms = (steps - 1) * step_ms + 2 * (uint64_t)PAUSE_MS;
    uint64_t millionths = (PAUSE_MS + (step - 1) * step_ms) * 1000000 / total_ms;
    gp_putf(out,
            " visibility=\"hidden\"><animate attributeName=\"visibility\" calcMode=\"discrete\" "
            "values=\"hidden;visible\" keyTimes=\"0;0.%06" PRIu64 "\" dur=\"%" PRIu64
            "ms\" repeatCount=\"indefinite\"/></use>\n",
            millionths, total_ms);
}

static void put_board(const gp_scene *scene, bool animated, size_t pixels, gp_writer *out) {
    gp_putf(out, "<g transform=\"translate(%d %d) scale(%zu.%03zu)\">\n", MARGIN, MARGIN,
            pixels / GP_UNITS, pixels % GP_UNITS * 1000 / GP_UNITS);
    gp_putf(out,
            "<rect x=\"-1\" y=\"-1\" width=\"%" PRIu32 "\" height=\"%" PRIu32
            "\" fill=\"#%06x\"/>\n",
            scene->size.columns * GP_UNITS + 2, scene->size.rows * GP_UNITS + 2,
            (unsigned)GP_GRID_LINE);
    for (uint32_t cell = 0; cell < gp_area(scene->size); cell++) {
        start_use(scene, cell, scene->cells[cell], out);
        end_use_at(scene, 0, out);
    }
    for (size_t i = 0; animated && i < scene->change_count; i++) {
        start_use(scene, scene->changes[i].cell, scene->changes[i].after, out);
        end_use_at(scene, i / GP_CHANGES_PER_STEP + 1, out);
    }
    for (size_t i = 0; (animated || scene->step == scene->marked_step) && i < scene->mark_count;
         i++) {
        start_use(scene, scene->marks[i].cell, scene->marks[i].look, out);
        end_use_at(scene, animated ? scene->marked_step : 0, out);
    }
    gp_put_text(out, "</g>\n");
}

static void put_words(const page *p, size_t x, const char *text, size_t length) {
    gp_putf(p->out, "<text x=\"%zu\" y=\"%zu\">", x, p->y);
    gp_put_xml(p->out, text, length);
    gp_put_text(p->out, "</text>\n");
}

static void put_key(page *p, uint32_t used) {
    size_t x = p->width;
    for (size_t i = 0; i < p->scene->look_count; i++) {
        const char *label = p->scene->looks[i].label;
        if (!label || !(used >> i & 1))
            continue;
        size_t width = SWATCH + 6 + strlen(label) * LETTER;
        if (x + width > p->width - MARGIN) {
            x = MARGIN;
            p->y += LINE;
        }
        gp_putf(
            p->out,
            "<g transform=\"translate(%zu %zu) scale(0.4)\"><rect x=\"-1\" y=\"-1\" width=\"42\" "
            "height=\"42\" fill=\"#%06x\"/><use href=\"#k%zu\"/></g>",
            x, p->y - SWATCH + 3, (unsigned)GP_GRID_LINE, i);
        put_words(p, x + SWATCH + 6, label, strlen(label));
        x += width + LETTER;
    }
}

static void put_caption(page *p) {
    size_t most = (p->width - 2 * (size_t)MARGIN) * 2 / (2 * LETTER - 1);
    p->y += LINE / 3;
    for (const char *text = p->scene->caption.buffer; *text;) {
        size_t length = gp_min(strlen(text), most), space = length;
        while (text[space] && text[space] != ' ' && space > 0)
            space--;
        length = space ? space : length;
        p->y += LINE - 2;
        put_words(p, MARGIN, text, length);
        text += length + (text[length] == ' ');
    }
}

bool gp_scene_fits_svg(const gp_scene *scene, bool animated) {
    return gp_area(scene->size) <= GP_SVG_MOST_CELLS &&
           (!animated || gp_scene_steps(scene) <= GP_SVG_MOST_STEPS);
}

void gp_scene_write_svg(gp_scene *scene, bool animated, gp_writer *out) {
    if (animated)
        gp_scene_seek(scene, 0);
    gp_size size = scene->size;
    size_t pixels = gp_min(GP_UNITS, gp_max(4, BOARD / gp_max(size.rows, size.columns)));
    uint32_t used = gp_scene_looks_used(scene);

    /* The words are set first, since the picture's height depends on how they wrap. */
    gp_writer words = {.error = out->error};
    page p = {scene, &words, gp_max(LEAST_WIDTH, size.columns * pixels + 2 * (size_t)MARGIN),
              MARGIN + size.rows * pixels + LINE / 3};
    put_key(&p, used);
    put_caption(&p);
    size_t height = p.y + MARGIN;

    gp_putf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%zu\" height=\"%zu\" viewBox=\"0 0 %zu "
        "%zu\" role=\"img\" font-family=\"system-ui, sans-serif\" font-size=\"13\">\n<title>",
        p.width, height, p.width, height);
    gp_put_xml(out, scene->caption.buffer, strlen(scene->caption.buffer));
    gp_put_text(out, "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
    put_looks(scene, used, out);
    put_board(scene, animated, pixels, out);
    gp_put(out, gp_writer_text(&words).bytes, words.used);
    gp_put_text(out, "</svg>\n");
    gp_writer_close(&words);
}
