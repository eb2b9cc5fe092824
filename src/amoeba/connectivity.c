/*
 * Offline dynamic connectivity, by halving time. The edges that last through a whole span are
 * contracted, and the nodes that the other edges touch are numbered afresh. A span's graph is then
 * no larger than the number of changes within it, which gives O(edges log times) in all.
 */
#include "amoeba/connectivity.h"

#include "base/memory.h"
#include "base/sets.h"

typedef struct time_span {
    uint32_t from, until;
    size_t first_edge, end_edge;
    uint32_t nodes;
    uint32_t pieces; /* with only the contracted edges */
} time_span;

typedef struct contraction {
    gp_history *history; /* the edges of each span lie after those of its parent */
    uint32_t *sets, *names;
    gp_error *error;
} contraction;

static bool reserve_edges(gp_history *history, uint64_t count, gp_error *error) {
    gp_timed_edge *edges = gp_grow(history->edges, &history->capacity, count, sizeof *edges, error);
    if (edges)
        history->edges = edges;
    return edges != NULL;
}

bool gp_history_add(gp_history *history, gp_timed_edge edge, gp_error *error) {
    if (history->count == history->capacity && !reserve_edges(history, history->count + 1, error))
        return false;
    history->edges[history->count++] = edge;
    return true;
}

static uint32_t new_name(contraction *c, uint32_t set, uint32_t *count) {
    if (c->names[set] == UINT32_MAX)
        c->names[set] = (*count)++;
    return c->names[set];
}

/* Narrows a span that still has its parent's graph, and puts its own edges from `destination` on.
 */
static bool contract(contraction *c, time_span *span, size_t destination) {
    if (!reserve_edges(c->history, destination + span->end_edge - span->first_edge, c->error))
        return false;
    gp_timed_edge *edges = c->history->edges;
    time_span narrow = {span->from, span->until, destination, destination, 0, span->pieces};
    for (uint32_t node = 0; node < span->nodes; node++) {
        c->sets[node] = node;
        c->names[node] = UINT32_MAX;
    }
    for (size_t i = span->first_edge; i < span->end_edge; i++)
        if (edges[i].from <= narrow.from && edges[i].until >= narrow.until)
            narrow.pieces -= gp_sets_join(c->sets, edges[i].a, edges[i].b);
    for (size_t i = span->first_edge; i < span->end_edge; i++) {
        gp_timed_edge edge = edges[i];
        if (edge.until <= narrow.from || edge.from >= narrow.until)
            continue;
        uint32_t a = gp_sets_find(c->sets, edge.a), b = gp_sets_find(c->sets, edge.b);
        if (a == b)
            continue;
        edge.a = new_name(c, a, &narrow.nodes);
        edge.b = new_name(c, b, &narrow.nodes);
        edges[narrow.end_edge++] = edge;
    }
    *span = narrow;
    return true;
}

static uint32_t search_spans(contraction *c, time_span whole) {
    time_span waiting[34] = {whole}; /* one for each halving of 32 bits of time */
    for (size_t count = 1; count > 0;) {
        time_span span = waiting[--count];
        bool is_whole = span.until - span.from == whole.until;
        if (!contract(c, &span, is_whole ? 0 : span.end_edge))
            break;
        if (span.pieces == 1)
            continue;
        if (span.until - span.from == 1)
            return span.from;
        waiting[count] = waiting[count + 1] = span;
        waiting[count].from = waiting[count + 1].until = span.from + (span.until - span.from) / 2;
        count += 2;
    }
    return whole.until;
}

uint32_t gp_history_first_split(gp_history *history, uint32_t nodes, uint32_t alive, uint32_t times,
                                gp_error *error) {
    contraction c = {history, gp_allocate(nodes, sizeof(uint32_t), error),
                     gp_allocate(nodes, sizeof(uint32_t), error), error};
    uint32_t split = times;
    if (c.sets && c.names && times > 0)
        split = search_spans(&c, (time_span){0, times, 0, history->count, nodes, alive});
    free(c.sets);
    free(c.names);
    return split;
}
