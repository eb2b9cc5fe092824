#include "oracles.h"

/* NOLINTBEGIN(misc-no-recursion): the plainest form is the point here. */

static const int DOWN[] = {0, 0, 1, -1}, RIGHT[] = {1, -1, 0, 0};

static void set_square(sheet *s, int i, int j, const char *symbols) {
    for (int k = 0; k < 4; k++)
        s->cells[i + k / 2][j + k % 2] = symbols[k];
}

/* Covers the last bare cell first, and tries it as each quarter of a tile. */
bool tile_by_backtracking(sheet *s) {
    int at = s->rows * s->columns - 1;
    while (at >= 0 && s->cells[at / s->columns][at % s->columns] != '#')
        at--;
    for (int quarter = 0; at >= 0 && quarter < 4; quarter++) {
        int i = at / s->columns - quarter / 2, j = at % s->columns - quarter % 2, bare = 0;
        for (int k = 0; k < 4; k++)
            bare += sheet_at(s, i + k / 2, j + k % 2) == '#';
        if (bare < 4)
            continue;
        set_square(s, i, j, "/\\\\/");
        if (tile_by_backtracking(s))
            return true;
        set_square(s, i, j, "####");
    }
    return at < 0;
}

static bool obeys_rule(const sheet *s, int i, int j) {
    int alike = 0;
    for (int d = 0; d < 4; d++)
        alike += sheet_at(s, i + DOWN[d], j + RIGHT[d]) == sheet_at(s, i, j);
    return alike == 2;
}

static void complete_mosaic(const sheet *clues, sheet *s, int at, sheet *shared, long *count) {
    int i = at / s->columns, j = at % s->columns;
    if (i < s->rows) {
        for (const char *colour = "SG"; *colour; colour++) {
            s->cells[i][j] = *colour;
            if ((clues->cells[i][j] == '.' || clues->cells[i][j] == *colour) &&
                (i == 0 || obeys_rule(s, i - 1, j)))
                complete_mosaic(clues, s, at + 1, shared, count);
        }
        return;
    }
    for (j = 0; j < s->columns; j++)
        if (!obeys_rule(s, s->rows - 1, j))
            return;
    for (i = 0; i < s->rows; i++)
        for (j = 0; j < s->columns; j++)
            shared->cells[i][j] =
                (char)(*count == 0 || shared->cells[i][j] == s->cells[i][j] ? s->cells[i][j] : '.');
    ++*count;
}

long count_mosaics(const sheet *clues, sheet *shared) {
    static sheet work;
    long count = 0;
    start_sheet(&work, clues->rows, clues->columns, '.');
    start_sheet(shared, clues->rows, clues->columns, '.');
    complete_mosaic(clues, &work, 0, shared, &count);
    return count;
}

void paint_region(sheet *s, int row, int column, const char *over) {
    if (!sheet_at(s, row, column) || !strchr(over, s->cells[row][column]))
        return;
    s->cells[row][column] = '+';
    for (int d = 0; d < 4; d++)
        paint_region(s, row + DOWN[d], column + RIGHT[d], over);
}

/* NOLINTEND(misc-no-recursion) */

bool is_one_body(const sheet *body) {
    static sheet copy;
    copy.rows = body->rows;
    copy.columns = body->columns;
    memcpy(copy.cells, body->cells, (size_t)body->rows * sizeof copy.cells[0]);
    int pieces = 0;
    for (int i = 0; i < copy.rows; i++) {
        for (int j = 0; j < copy.columns; j++) {
            pieces += copy.cells[i][j] == '*';
            paint_region(&copy, i, j, "*");
        }
    }
    return pieces == 1;
}

bool sheets_agree(const sheet *a, const sheet *b) {
    for (int i = 0; i < a->rows; i++)
        if (strcmp(a->cells[i], b->cells[i]) != 0)
            return false;
    return true;
}

bool move_by_the_rules(sheet *body, gp_move move) {
    int i = (int)move.removed.row - 1, j = (int)move.removed.column - 1;
    int k = (int)move.added.row - 1, l = (int)move.added.column - 1;
    if (sheet_at(body, i, j) != '*' || sheet_at(body, k, l) != '.')
        return false;
    body->cells[i][j] = '.';
    bool whole = is_one_body(body);
    body->cells[k][l] = '*';
    return whole && is_one_body(body);
}

typedef struct bit_board {
    int columns;
    uint32_t open, has_left, has_right;
} bit_board;

static uint32_t mask_of(const sheet *s, const char *symbols) {
    uint32_t mask = 0;
    for (int at = 0; at < s->rows * s->columns; at++)
        mask |= (uint32_t)(strchr(symbols, s->cells[at / s->columns][at % s->columns]) != NULL)
                << at;
    return mask;
}

static uint32_t grown(const bit_board *b, uint32_t cells) {
    return cells | cells << b->columns | cells >> b->columns | (cells & b->has_right) << 1 |
           (cells & b->has_left) >> 1;
}

static bool is_connected(const bit_board *b, uint32_t body) {
    uint32_t reached = body & (0U - body), before = 0;
    while (reached != before) {
        before = reached;
        reached = grown(b, reached) & body;
    }
    return reached == body;
}

int fewest_moves(const sheet *start, const sheet *target) {
    int cells = start->rows * start->columns;
    bit_board b = {start->columns, mask_of(start, ".*"), 0, 0};
    for (int at = 0; at < cells; at++) {
        b.has_left |= (uint32_t)(at % b.columns > 0) << at;
        b.has_right |= (uint32_t)(at % b.columns < b.columns - 1) << at;
    }
    static uint32_t queue[3000000];
    static uint8_t distance[1 << 24]; /* plus one */
    uint32_t goal = mask_of(target, "*");
    size_t count = 1;
    queue[0] = mask_of(start, "*");
    distance[queue[0]] = 1;
    for (size_t i = 0; i < count && !distance[goal]; i++) {
        for (uint32_t left = queue[i]; left; left &= left - 1) {
            uint32_t rest = queue[i] ^ (left & (0U - left));
            uint32_t choices = is_connected(&b, rest) ? grown(&b, rest) & b.open & ~queue[i] : 0;
            for (; choices; choices &= choices - 1) {
                uint32_t next = rest | (choices & (0U - choices));
                if (!distance[next]) {
                    distance[next] = (uint8_t)(distance[queue[i]] + 1);
                    queue[count++] = next;
                }
            }
        }
    }
    int moves = distance[goal] - 1;
    while (count > 0)
        distance[queue[--count]] = 0;
    return moves;
}
