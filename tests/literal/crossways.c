#include "literal/crossways.h"

#include <limits.h>

enum { CUT_OFF = 10000 };

int literal_lines_needed(const Rules *rules, const Position *position, Side side) {
    Size size = board_size(rules);
    int distance[MAX_DOTS];
    int deque[8 * MAX_DOTS];
    int front = 4 * MAX_DOTS;
    int back = front;
    for (int dot = 0; dot < dot_count(size, side); dot++) {
        distance[dot] = on_first_edge(size, side, dot) ? 0 : CUT_OFF;
        if (distance[dot] == 0)
            deque[back++] = dot;
    }
    while (front < back) {
        int dot = deque[front++];
        if (on_second_edge(size, dot))
            return distance[dot];
        Point at = dot_at(size, side, dot);
        for (int way = 0; way < 4; way++) {
            Move line = line_from(size, side, at, directions[way]);
            if (line == NO_MOVE || position->owner[line] == other_side(side))
                continue;
            int cost = position->owner[line] == NOBODY;
            int next = dot_index(size, side, step_from(at, directions[way]));
            if (distance[dot] + cost < distance[next]) {
                distance[next] = distance[dot] + cost;
                deque[cost ? back++ : --front] = next;
            }
        }
    }
    return CUT_OFF;
}

void literal_tied_moves(const Rules *rules, const Position *position, bool hard, bool *tied) {
    Side side = position->to_move;
    Position trial = *position;
    int scores[MAX_PLACES];
    int best = INT_MIN;
    for (Move move = 0; move < rules->places; move++) {
        scores[move] = INT_MIN;
        if (position->owner[move] != NOBODY)
            continue;
        trial.owner[move] = (uint8_t)side;
        scores[move] = -literal_lines_needed(rules, &trial, side);
        if (hard)
            scores[move] += literal_lines_needed(rules, &trial, other_side(side));
        trial.owner[move] = NOBODY;
        best = scores[move] > best ? scores[move] : best;
    }
    for (Move move = 0; move < rules->places; move++)
        tied[move] = scores[move] == best;
}
