#include "stress/report.h"

#include "picture.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static const char *const EXTENSIONS[] = {"in", "out", "actual", "svg", "png"};

/* Making the .in file is what claims a name, against other runs too. On failure errno says why. */
static bool claim_name(const char *stem) {
    char path[PATH_MAX];
    for (size_t i = GP_COUNT(EXTENSIONS); i-- > 0;) {
        if (!make_path(path, "%s.%s", stem, EXTENSIONS[i]))
            return false;
        if (access(path, F_OK) == 0) {
            errno = EEXIST;
            return false;
        }
    }
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    return descriptor >= 0 && close(descriptor) == 0;
}

static bool choose_name(char *stem, const char *folder) {
    if (!make_folders(folder, false) || !make_path(stem, "%s/counterexample", folder))
        return false;
    for (unsigned number = 2; !claim_name(stem); number++)
        if (errno != EEXIST || !make_path(stem, "%s/counterexample-%u", folder, number))
            return false;
    return true;
}

/* Shows the program's answer where a cell is to blame, and otherwise the right one. */
static int save_drawing(const report *r, const char *stem) {
    const trial *t = r->failure;
    gp_options options = GP_DEFAULT_OPTIONS;
    gp_text input = gp_writer_text(&t->input), output = gp_writer_text(&t->output);
    gp_view view = {t->judgement.case_number, &options,
                    .answer = t->judgement.cell.row ? &output : NULL};
    gp_error error = {0};
    gp_scene scene;
    char path[PATH_MAX];
    int status = EXIT_DONE;
    if (!gp_draw(r->call->puzzle, input, &view, &scene, &error))
        status = complain_of(&error, stem);
    else if ((gp_scene_fits_svg(&scene, true) || has_png) &&
             make_path(path, "%s.%s", stem, gp_scene_fits_svg(&scene, true) ? "svg" : "png"))
        status = save_picture(&scene, true, path);
    gp_scene_free(&scene);
    return status;
}

int save_counterexample(report *r, const char *folder) {
    char stem[PATH_MAX], path[PATH_MAX];
    if (!choose_name(stem, folder))
        return complain(EXIT_SYSTEM, "cannot save the counterexample in %s: %s", folder,
                        strerror(errno));
    const gp_writer *texts[] = {&r->failure->input, &r->answer, &r->failure->output};
    for (size_t i = 0; i < GP_COUNT(texts); i++) {
        make_path(path, "%s.%s", stem, EXTENSIONS[i]);
        if (write_whole(path, gp_writer_text(texts[i])) != EXIT_DONE) {
            if (i == 0)
                unlink(path);
            return EXIT_SYSTEM;
        }
    }
    make_path(r->saved, "%s", stem);
    return save_drawing(r, stem);
}
