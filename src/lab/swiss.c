/* A greedy pairing, which Edmonds' blossom algorithm completes. With an odd number of players, one
 * more vertex stands for the bye. */
#include "lab/swiss.h"

#include <stdbool.h>
#include <string.h>

enum { VERTICES = MOST_ENTRANTS + 1, NONE = -1 };

typedef struct {
    const Entrants *entrants;
    int count;
    int fewest_byes;
    bool shares_starts;   /* two players who are owed the same may not meet */
    int barred[VERTICES]; /* one more whom each may not meet, or NONE */
    int mate[VERTICES];

    /* The alternating tree of one search. */
    int parent[VERTICES];
    int base[VERTICES]; /* of the blossom that holds a vertex */
    bool is_outer[VERTICES];
    int queue[VERTICES];
    int queued;
} Matching;

static bool may_meet(const Matching *m, int one, int another) {
    const Entrants *e = m->entrants;
    if (m->barred[one] == another || m->barred[another] == one)
        return false;
    if (one == e->count || another == e->count)
        return e->byes[one < another ? one : another] == m->fewest_byes;
    return !e->meetings[one][another] &&
           (!m->shares_starts || e->starts_ahead[one] * e->starts_ahead[another] <= 0);
}

static void join(Matching *m, int one, int another) {
    m->mate[one] = another;
    m->mate[another] = one;
}

static void make_outer(Matching *m, int vertex) {
    if (!m->is_outer[vertex])
        m->queue[m->queued++] = vertex;
    m->is_outer[vertex] = true;
}

static int common_base(const Matching *m, int one, int another) {
    bool is_above[VERTICES] = {false};
    for (one = m->base[one]; m->mate[one] != NONE; one = m->base[m->parent[m->mate[one]]])
        is_above[one] = true;
    is_above[one] = true;
    for (another = m->base[another]; !is_above[another];)
        another = m->base[m->parent[m->mate[another]]];
    return another;
}

static void mark_path(Matching *m, int vertex, int child, int base, bool *in_blossom) {
    while (m->base[vertex] != base) {
        in_blossom[m->base[vertex]] = in_blossom[m->base[m->mate[vertex]]] = true;
        m->parent[vertex] = child;
        child = m->mate[vertex];
        vertex = m->parent[child];
    }
}

/* An edge between two outer vertices closes an odd cycle, which then acts as one vertex. */
static void shrink_blossom(Matching *m, int one, int another) {
    bool in_blossom[VERTICES] = {false};
    int base = common_base(m, one, another);
    mark_path(m, one, another, base, in_blossom);
    mark_path(m, another, one, base, in_blossom);
    for (int vertex = 0; vertex < m->count; vertex++) {
        if (in_blossom[m->base[vertex]]) {
            m->base[vertex] = base;
            make_outer(m, vertex);
        }
    }
}

static void flip_path(Matching *m, int end) {
    while (end != NONE) {
        int next = m->mate[m->parent[end]];
        join(m, end, m->parent[end]);
        end = next;
    }
}

/* Finds the root a partner if any change of partners allows it. Nobody else loses theirs. */
static void augment(Matching *m, int root) {
    for (int vertex = 0; vertex < m->count; vertex++) {
        m->parent[vertex] = NONE;
        m->base[vertex] = vertex;
        m->is_outer[vertex] = false;
    }
    m->queued = 0;
    make_outer(m, root);
    for (int next = 0; next < m->queued; next++) {
        int from = m->queue[next];
        for (int step = 2; step < 2 * m->count; step++) {
            int to = from + (step % 2 ? -step : step) / 2; /* the nearest first */
            if (to < 0 || to >= m->count || m->base[from] == m->base[to] || m->mate[from] == to ||
                !may_meet(m, from, to))
                continue;
            if (m->is_outer[to]) {
                shrink_blossom(m, from, to);
            } else if (m->parent[to] == NONE) {
                m->parent[to] = from;
                if (m->mate[to] == NONE) {
                    flip_path(m, to);
                    return;
                }
                make_outer(m, m->mate[to]);
            }
        }
    }
}

/* The lowest of those who have played most, so that a latecomer does not wait again. */
static void give_bye(Matching *m) {
    const Entrants *e = m->entrants;
    int chosen = 0;
    for (int player = 1; player < e->count; player++)
        if (e->byes[player] < e->byes[chosen] ||
            (e->byes[player] == e->byes[chosen] &&
             e->games_played[player] >= e->games_played[chosen]))
            chosen = player;
    m->fewest_byes = e->byes[chosen];
    if (may_meet(m, chosen, e->count))
        join(m, chosen, e->count);
}

static void pair_strangers(Matching *m, bool shares_starts) {
    m->shares_starts = shares_starts;
    for (int one = 0; one < m->count; one++)
        for (int another = one + 1; another < m->count && m->mate[one] == NONE; another++)
            if (m->mate[another] == NONE && may_meet(m, one, another))
                join(m, one, another);
    for (int player = 0; player < m->count; player++)
        if (m->mate[player] == NONE)
            augment(m, player);
}

/* Starts afresh. Returns whether everybody has a partner. */
static bool match(Matching *m) {
    memset(m->mate, NONE, sizeof m->mate);
    if (m->entrants->count % 2)
        give_bye(m);
    pair_strangers(m, true);
    pair_strangers(m, false);
    for (int vertex = 0; vertex < m->count; vertex++)
        if (m->mate[vertex] == NONE)
            return false;
    return true;
}

static bool leaves_another_round(const Matching *m) {
    Matching next = *m;
    memcpy(next.barred, m->mate, sizeof next.barred);
    return match(&next);
}

/* Six players can fall into two threes that have only each other left to meet. Parting one pair,
 * the lowest that will do, keeps the next round free of repeats. */
static void avoid_dead_end(Matching *m) {
    for (int vertex = m->count - 1; vertex >= 0; vertex--) {
        Matching other = *m;
        other.barred[vertex] = m->mate[vertex];
        if (match(&other) && leaves_another_round(&other)) {
            *m = other;
            return;
        }
    }
}

/* Those who are left have all met each other. */
static void pair_again(Matching *m, int player) {
    const uint8_t *meetings = m->entrants->meetings[player];
    int best = NONE;
    for (int other = player + 1; other < m->count; other++)
        if (m->mate[other] == NONE && (best == NONE || meetings[other] < meetings[best]))
            best = other;
    if (best != NONE)
        join(m, player, best);
}

int pair_round(const Entrants *entrants, Pair *pairs) {
    int players = entrants->count;
    Matching m = {entrants, .count = players + players % 2};
    memset(m.barred, NONE, sizeof m.barred);
    if (match(&m) && !leaves_another_round(&m))
        avoid_dead_end(&m);
    int count = 0;
    for (int player = 0; player < players; player++) {
        if (m.mate[player] == NONE)
            pair_again(&m, player);
        int lower = m.mate[player];
        if (lower < player || lower == players)
            continue;
        /* Between equals the lower player starts, which is an advantage. */
        bool is_owed = entrants->starts_ahead[player] < entrants->starts_ahead[lower];
        pairs[count++] = is_owed ? (Pair){player, lower} : (Pair){lower, player};
    }
    if (players % 2)
        pairs[count++] = (Pair){m.mate[players], SITS_OUT};
    return count;
}
