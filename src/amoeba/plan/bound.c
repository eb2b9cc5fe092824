#include "amoeba/plan/bound.h"

#include "base/numbers.h"

#include <string.h>

enum { ZONED = GP_FIRST_MARK << 2 };

/* Longer than any path, and safe to add to. */
#define FAR ((size_t)1 << 30)

/* A cell on the path of Tarjan's depth-first search for cut vertices. */
struct gp_visit {
    uint32_t cell, side, low;
    uint32_t shared; /* in its subtree */
    uint32_t cut_off,
        largest; /* shared cells in the subtrees that hang by it alone: all, and most */
};

typedef struct pinning {
    size_t shared, pinned;
    size_t cheapest_side; /* the fewest shared cells whose removal leaves a pinned cell one side */
} pinning;

bool gp_survey_start(gp_survey *survey, const gp_board *board, gp_error *error) {
    *survey = (gp_survey){
        .labels = gp_allocate(board->area, sizeof(uint32_t), error),
        .distances = gp_allocate(board->area, sizeof(uint32_t), error),
        .queue = gp_allocate(board->area, sizeof(uint32_t), error),
        .visits = gp_allocate(board->body_size, sizeof(gp_visit), error),
    };
    return gp_ok(error) && gp_board_copy(&survey->board, board, error);
}

void gp_survey_free(gp_survey *survey) {
    free(survey->board.cells);
    free(survey->labels);
    free(survey->distances);
    free(survey->queue);
    free(survey->visits);
}

/* Hands a finished cell's findings to its parent. */
static void leave(gp_survey *survey, gp_visit *visit, pinning *found) {
    uint8_t *cells = survey->board.cells;
    if (visit->cut_off && !(cells[visit->cell] & GP_TARGET)) {
        cells[visit->cell] |= GP_PINNED;
        found->pinned++;
        size_t kept = gp_max(visit->largest, found->shared - visit->cut_off);
        found->cheapest_side = gp_min(found->cheapest_side, found->shared - kept);
    }
    gp_visit *parent = visit - 1;
    parent->low = (uint32_t)gp_min(parent->low, visit->low);
    parent->shared += visit->shared;
    if (visit->low < survey->labels[parent->cell])
        return;
    parent->cut_off += visit->shared;
    parent->largest = (uint32_t)gp_max(parent->largest, visit->shared);
    /* The root is a cut only if it has a child other than the first, which is numbered 2. */
    if (parent > survey->visits || survey->labels[visit->cell] > 2)
        cells[parent->cell] |= GP_CUT;
}

/* The search starts at a shared cell, if there is one, so that the side above each cell has one. */
static pinning find_pinned(gp_survey *survey) {
    const gp_board *board = &survey->board;
    pinning found = {.cheapest_side = FAR};
    for (uint32_t cell = 0; cell < board->area; cell++)
        found.shared += gp_is_shared(board->cells[cell]);
    uint32_t root = gp_board_find(board, found.shared ? GP_SHARED : GP_BODY), numbered = 1;
    uint32_t *numbers = memset(survey->labels, 0, board->area * sizeof *numbers);
    gp_visit *visit = survey->visits;
    *visit = (gp_visit){.cell = root, .low = 1};
    numbers[root] = 1;
    while (visit > survey->visits || visit->side < 4) {
        if (visit->side == 4) {
            leave(survey, visit--, &found);
            continue;
        }
        uint32_t next = visit->cell + board->sides[visit->side++];
        if (numbers[next]) {
            visit->low = (uint32_t)gp_min(visit->low, numbers[next]);
        } else if (board->cells[next] & GP_BODY) {
            numbers[next] = ++numbered;
            *++visit =
                (gp_visit){next, .low = numbered, .shared = gp_is_shared(board->cells[next])};
        }
    }
    return found;
}

static bool is_core(uint8_t flags) {
    return gp_is_shared(flags) || flags & GP_PINNED;
}

/* Each pinned cell is a zone, and so is each part of the body without them. Only cores are
 * labelled. */
static void label_zones(gp_survey *survey) {
    gp_board *board = &survey->board;
    for (uint32_t cell = 0; cell < board->area; cell++) {
        bool pinned = board->cells[cell] & GP_PINNED;
        survey->labels[cell] = pinned ? cell : 0;
        board->cells[cell] |= pinned ? ZONED : 0;
    }
    for (uint32_t cell = 0; cell < board->area; cell++) {
        if ((board->cells[cell] & (GP_SHARED | ZONED)) != GP_SHARED)
            continue;
        survey->queue[0] = cell;
        for (size_t i = gp_flood(board, survey->queue, 1, GP_BODY, ZONED); i-- > 0;)
            if (is_core(board->cells[survey->queue[i]]))
                survey->labels[survey->queue[i]] = cell;
    }
}

/* The fewest cells outside the core that join two zones; with `strays`, any open cells. */
static size_t shortest_bypass(gp_survey *survey, bool strays) {
    const gp_board *board = &survey->board;
    uint32_t *labels = survey->labels, *distances = survey->distances, *queue = survey->queue;
    size_t count = 0, shortest = FAR;
    for (uint32_t cell = 0; cell < board->area; cell++) {
        distances[cell] = 0;
        if (is_core(board->cells[cell]))
            queue[count++] = cell;
        else
            labels[cell] = 0;
    }
    for (size_t i = 0; i < count && 2 * (size_t)distances[queue[i]] < shortest; i++) {
        uint32_t cell = queue[i];
        for (int side = 0; side < 4; side++) {
            uint32_t next = cell + board->sides[side];
            uint8_t flags = board->cells[next];
            if (labels[next]) {
                size_t length = distances[cell] + distances[next];
                if (labels[next] != labels[cell] && length > 0)
                    shortest = gp_min(shortest, length);
            } else if (strays ? !(flags & GP_WALL) : flags & GP_SHARED) {
                labels[next] = labels[cell];
                distances[next] = distances[cell] + 1;
                queue[count++] = next;
            }
        }
    }
    return shortest;
}

size_t gp_forced_waste(gp_survey *survey, const gp_board *board) {
    memcpy(survey->board.cells, board->cells, board->area);
    pinning found = find_pinned(survey);
    if (found.pinned == 0)
        return 0;
    size_t spare = board->body_size - found.shared - found.pinned;
    label_zones(survey);
    size_t waste =
        gp_min(found.cheapest_side, gp_max(shortest_bypass(survey, false), spare) - spare);
    if (waste > 1)
        waste = gp_min(waste, 1 + gp_max(shortest_bypass(survey, true), spare) - spare);
    return waste;
}

/* Must the first move and the last each borrow a shared cell, and not the same one? */
static bool borrows_twice(const gp_board *forward, const gp_board *backward) {
    for (uint32_t cell = 0; cell < forward->area; cell++) {
        bool can_go_first = (forward->cells[cell] & (GP_BODY | GP_CUT)) == GP_BODY;
        bool can_come_last = (backward->cells[cell] & (GP_BODY | GP_CUT)) == GP_BODY;
        if (gp_is_shared(forward->cells[cell]) ? can_go_first && can_come_last
                                               : can_go_first || can_come_last)
            return false;
    }
    return true;
}

size_t gp_forced_waste_at_ends(const gp_board *board, gp_error *error) {
    gp_survey survey;
    gp_board turned = {0};
    size_t waste = 0;
    if (gp_survey_start(&survey, board, error) && gp_board_copy(&turned, board, error)) {
        gp_board_turn_round(&turned);
        waste = gp_forced_waste(&survey, &turned);
        memcpy(turned.cells, survey.board.cells, board->area);
        waste = gp_max(waste, gp_forced_waste(&survey, board));
        if (waste == 1 && borrows_twice(&survey.board, &turned))
            waste = 2;
    }
    gp_survey_free(&survey);
    free(turned.cells);
    return waste;
}
