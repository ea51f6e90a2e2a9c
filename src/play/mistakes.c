#include "play/mistakes.h"

#include "coach/reason.h"
#include "play/ladder.h"

static int count_mistakes(const SavedGame *game) {
    const Rules *rules = &game->record.rules;
    const History *history = &game->record.history;
    Position position = position_start(rules, history->first);
    int count = 0;
    for (int ply = 0; ply < history->count; ply++) {
        Move move = history->moves[ply];
        count += position.to_move == game->own && missed_move(rules, &position, move) != NO_MOVE;
        position_play(rules, &position, move);
    }
    return count;
}

/* By luck alone, two such counts differ by about the square root of their sum. A change must be
 * twice that to be called one. */
static Trend trend_of(const Mistakes *mistakes) {
    int sum = mistakes->recent + mistakes->earlier;
    int change = mistakes->recent - mistakes->earlier;
    if (mistakes->run < SHORTEST_RUN)
        return TOO_FEW_GAMES;
    if (sum == 0)
        return NO_MISTAKES;
    if (change * change < 4 * sum)
        return NO_CLEAR_CHANGE;
    return change < 0 ? FEWER_MISTAKES : MORE_MISTAKES;
}

Mistakes mistakes_of(const Library *library, const Game *game) {
    Mistakes mistakes = {0};
    for (int i = result_before(library, game, library->count);
         i >= 0 && mistakes.games < COUNT_OF(mistakes.of); i = result_before(library, game, i)) {
        const SavedGame *saved = library_at(library, i);
        if (!saved->deleted && saved->record.resigned == NOBODY)
            mistakes.of[mistakes.games++] = count_mistakes(saved);
    }
    mistakes.run = mistakes.games / 2;
    for (int i = 0; i < mistakes.run; i++) {
        mistakes.recent += mistakes.of[i];
        mistakes.earlier += mistakes.of[mistakes.run + i];
    }
    mistakes.trend = trend_of(&mistakes);
    return mistakes;
}
