/* Tiles and mosaic, against the time that `cat` takes to read the same file. */
#include "bench.h"

static const struct work {
    const char *title, *puzzle, *family;
    unsigned side, cases, turns;
    double most_ratio, most_mib;
} WORKS[] = {
    {"mosaic, full 2000x2000", "mosaic", "full", 2000, 1, 301, 2, 16},
    {"mosaic, full 20000x20000", "mosaic", "full", 20000, 1, 21, 3, 16},
    {"tiles, 10,000 tileable cases of 50x50", "tiles", "tileable", 50, 10000, 101, 4, 16},
    {"tiles, one tileable 20000x20000", "tiles", "tileable", 20000, 1, 21, 4, 80},
};

static void time_peers(const struct work *w) {
    enum { CONTEST_SIDE = 2000, TURNS = 11 };
    for (const peer *p = peers; p < peers + peer_count; p++) {
        if (strcmp(p->puzzle, w->puzzle) != 0 || w->side > CONTEST_SIDE)
            continue;
        run_well(p->command, "input", "output");
        bool right =
            run_once(WORDS(gridproof, "check", w->puzzle, "input", "output"), NULL, NULL).status ==
            0;
        comparison c = compare(p->command, "input", WORDS("cat", "input"), TURNS);
        printf("| ... by %s | %.1f ms | %.1fx | %.1f MiB | | | %s |\n", p->command[0],
               c.first.seconds * 1e3, c.ratio, c.first.mib, right ? "right" : "WRONG");
    }
}

void bench_streaming(void) {
    puts("\n| work | time | to `cat` | peak memory | with `--json` | target | "
         "|\n|---|---|---|---|---|---|---|");
    for (const struct work *w = WORKS; w < WORKS + GP_COUNT(WORKS); w++) {
        generate("input", w->puzzle, w->family, w->side, 1, w->cases);
        cost json = run_well(WORDS(gridproof, "solve", w->puzzle, "--json", "input"), NULL, NULL);
        comparison c = compare(WORDS(gridproof, "solve", w->puzzle, "input"), NULL,
                               WORDS("cat", "input"), w->turns);
        printf("| %s | %.1f ms | %.2fx | %.1f MiB | %.1f MiB | %gx, %g MiB | %s |\n", w->title,
               c.first.seconds * 1e3, c.ratio, c.first.mib, json.mib, w->most_ratio, w->most_mib,
               against_target(c.ratio <= w->most_ratio && c.first.mib <= w->most_mib &&
                              json.mib <= w->most_mib));
        time_peers(w);
    }
    generate("input", "mosaic", "fewest", 2000, 1, 1);
    cost png =
        run_once(WORDS(gridproof, "draw", "mosaic", "input", "-o", "picture.png"), NULL, NULL);
    if (png.status == 0)
        printf("\nA 2000x2000 mosaic to PNG: %.2f s, %.1f MiB (target 64 MiB): %s\n", png.seconds,
               png.mib, against_target(png.mib < 64));
}
