#include "play/ideas.h"

#include <string.h>

static bool is_playable(const Rules *rules, const History *line) {
    Position position = position_start(rules, line->first);
    for (int ply = 0; ply < line->count; ply++) {
        if (line->moves[ply] >= rules->places || !is_legal(rules, &position, line->moves[ply]))
            return false;
        position_play(rules, &position, line->moves[ply]);
    }
    return true;
}

bool ideas_fit(const Ideas *ideas, const SavedGame *game) {
    History base = game->record.history;
    base.count = game->base;
    for (int i = 0; i < ideas->count; i++)
        if (ideas->lines[i].first != base.first || !history_begins_with(&ideas->lines[i], &base) ||
            !is_playable(&game->record.rules, &ideas->lines[i]))
            return false;
    return id_equal(ideas->game, game->id);
}

/* The current line is preferred, so that going back and forth stays in it. Otherwise -1. */
static int find_line(const Ideas *ideas, const SavedGame *game, const History *start) {
    for (int i = 0; i <= ideas->count; i++) {
        int idea = (ideas->current + i) % (ideas->count + 1);
        if (history_begins_with(line_of(ideas, game, idea), start))
            return idea;
    }
    return -1;
}

static int add_idea(Ideas *ideas) {
    if (ideas->count == MOST_IDEAS)
        memmove(ideas->lines, ideas->lines + 1, (size_t)--ideas->count * sizeof(History));
    return ++ideas->count;
}

void ideas_play(Ideas *ideas, const SavedGame *game, Move move) {
    History line = *line_of(ideas, game, ideas->current);
    bool extends = ideas->current != THE_GAME && ideas->plies == line.count;
    line.moves[ideas->plies++] = (uint16_t)move;
    line.count = ideas->plies;
    int known = find_line(ideas, game, &line);
    if (known >= 0) {
        ideas->current = known;
        return;
    }
    if (!extends)
        ideas->current = add_idea(ideas);
    ideas->lines[ideas->current - 1] = line;
}
