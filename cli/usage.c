#include "usage.h"

const char *const program_summary = "solve, judge, break and draw three grid puzzles";

const char *const exit_statuses =
    "0 done (Impossible, NONE and NO are answers); 1 stress found a failure; 2 bad usage or bad "
    "input; 3 the system failed. check and validate use their judges' codes.";

/* clang-format off */
#define HELP {OPT_HELP, "help", NULL, "show this help", 'h'}
#define EFFORT {OPT_EFFORT, "effort", "N", "amoeba: how hard to look for a shorter plan; 0 is the linear plan (default 1)", 0}
#define POLYGON {OPT_TESTSET, "testset", "NAME", "ignored; Polygon passes it", 0}, \
                {OPT_GROUP, "group", "NAME", "ignored; Polygon passes it", 0}
/* clang-format on */

const verb_usage verbs[VERB_COUNT] = {
    [SOLVE] =
        {
            "solve",
            "print the answer, in the contest's format",
            {"[options] [FILE]"},
            "Reads FILE, or standard input. While an amoeba's plan is being shortened, Ctrl-C "
            "prints the best plan so far.",
            {
                {OPT_EXPLAIN, "explain", NULL,
                 "give the reason on standard error, with the cells that matter", 0},
                {OPT_JSON, "json", NULL, "print one JSON object for each case", 0},
                {OPT_FILL, "fill", "any|forced",
                 "mosaic: after MULTIPLE, print one completion, or the cells that all share", 0},
                {OPT_SEED, "seed", "N", "which completion --fill any picks (default 0)", 0},
                EFFORT,
                HELP,
            },
            {"gridproof solve tiles pictures.in",
             "gridproof solve mosaic --explain --fill forced clues.in",
             "gridproof gen amoeba | gridproof solve amoeba --json"},
        },
    [CHECK] =
        {
            "check",
            "judge any program's output",
            {"INPUT OUTPUT [ANSWER [REPORT [-appes]]]",
             "--judge kattis INPUT ANSWER FEEDBACK_DIR [FLAGS] < OUTPUT",
             "--judge cms INPUT ANSWER OUTPUT"},
            "Accepts every legal output, and names the first fault of any other. It needs no "
            "ANSWER; a wrong one is the jury's failure. As testlib it exits 0 accepted, 1 wrong "
            "answer, 2 wrong format, 3 failure. As kattis it exits 42 or 43, and takes the flags "
            "case_sensitive and space_change_sensitive. As cms it prints 1.0 or 0.0.",
            {
                {OPT_JUDGE, "judge", "testlib|kattis|cms",
                 "whose arguments and codes to follow (default testlib)", 0},
                POLYGON,
                HELP,
            },
            {"gridproof check amoeba board.in my.out",
             "./solution < clues.in | gridproof check mosaic clues.in -",
             "oj test --judge-command 'gridproof check amoeba'"},
        },
    [VALIDATE] =
        {
            "validate",
            "tell whether a file is a legal contest input, to the byte",
            {"[options] [FILE]"},
            "Names the first breach of the contest's format, limits or guarantees. As testlib it "
            "exits 0 or 3; as kattis, 42 or 43.",
            {
                {OPT_JUDGE, "judge", "testlib|kattis", "whose codes to follow (default testlib)",
                 0},
                {OPT_LIMITS, "limits", "contest|small",
                 "small is the small set of tiles (default contest)", 0},
                POLYGON,
                HELP,
            },
            {"gridproof validate tiles --limits small pictures.in",
             "gridproof validate mosaic --judge kattis < clues.in"},
        },
    [GEN] =
        {
            "gen",
            "make an input",
            {"[options]"},
            "The same seed, size and family give the same bytes on every machine.",
            {
                {OPT_SEED, "seed", "N", "without it, one is picked and reported", 0},
                {OPT_SIZE, "size", "N", "the side, or ROWSxCOLUMNS (default 10)", 0},
                {OPT_FAMILY, "family", "NAME", "the kind of input; without it, the seed picks one",
                 0},
                {OPT_CASES, "cases", "N", "tiles: the number of cases", 0},
                {OPT_LIST, "list", NULL, "describe the families", 0},
                HELP,
            },
            {"gridproof gen mosaic --family fewest --size 12 --seed 7",
             "gridproof gen amoeba --list"},
        },
    [STRESS] =
        {
            "stress",
            "find a small input on which a program fails",
            {"[options] SOURCE", "[options] -- COMMAND..."},
            "Builds or runs SOURCE by its extension: C, C++, Python, Java, Rust or Go. Tries "
            "inputs from tiny to the contest's limits, and shrinks the first failure. Exits 0 "
            "nothing found, 1 failure found, 2 the program cannot be started. This is no sandbox: "
            "the program runs with your rights.",
            {
                {OPT_SEED, "seed", "N", "which list of inputs to try (default 1)", 0},
                {OPT_CASES, "cases", "N", "how many inputs to generate (default: the whole list)",
                 0},
                {OPT_MAX_SIZE, "max-size", "N", "the largest side (default: the contest's)", 0},
                {OPT_JOBS, "jobs", "N", "runs at once (default: one for each processor, to 8)", 0},
                {OPT_TIME_LIMIT, "time-limit", "SECONDS", "for each run, by the clock (default 2)",
                 0},
                {OPT_MEMORY_LIMIT, "memory-limit", "MIB",
                 "resident memory for each run (default 256)", 0},
                {OPT_TESTS, "tests", "DIR", "first run the .in files in this folder", 0},
                {OPT_SAVE, "save", "DIR", "write the counterexample and its picture there", 0},
                {OPT_JSON, "json", NULL, "print the report as one JSON object", 0},
                HELP,
            },
            {"gridproof stress mosaic solution.py",
             "gridproof stress amoeba --save found -- ./solution"},
        },
    [DRAW] =
        {
            "draw",
            "show a puzzle with its answer",
            {"[options] [FILE]"},
            "Draws in the terminal, or to a file. An amoeba's SVG plays its plan move by move.",
            {
                {OPT_OUTPUT, "output", "FILE", "the picture to write, ending in .svg or .png", 'o'},
                {OPT_CASE, "case", "N", "tiles: which case to draw", 0},
                {OPT_UNSOLVED, "unsolved", NULL, "draw the bare puzzle", 0},
                {OPT_ANSWER, "answer", "FILE", "draw this output, with its first fault marked", 0},
                {OPT_PLAY, "play", NULL, "amoeba: play the plan in the terminal", 0},
                {OPT_STEP, "step", "N", "amoeba: draw the board after so many moves", 0},
                EFFORT,
                HELP,
            },
            {"gridproof draw mosaic clues.in -o mosaic.png",
             "gridproof draw amoeba board.in --play",
             "gridproof draw tiles pictures.in --answer my.out"},
        },
    [PACKAGE] =
        {
            "package",
            "write a problem package for a judge",
            {"[options] DIR"},
            "Writes a statement, tests, validators and solutions for Kattis, DOMjudge or "
            "BAPCtools. DIR must be new or empty; judges want its name in lower-case letters and "
            "digits.",
            {
                {OPT_FORMAT, "format", "legacy|2025-09",
                 "the version of the package format (default legacy)", 0},
                {OPT_SEED, "seed", "N", "picks the secret tests (default 1)", 0},
                HELP,
            },
            {"gridproof package amoeba contest/amoeba --seed 4711",
             "gridproof package tiles tiles --format 2025-09"},
        },
};
