#include "play/ladder.h"

#include "core/options.h"

int rung_count(const Players *players) {
    return players->ladder ? players->step_count : players->level_count;
}

int rung_level(const Players *players, int rung) {
    return players->ladder ? players->ladder[rung] : rung;
}

static int rung_of(const Players *players, int level) {
    return players->ladder ? step_of(players, level) : level;
}

bool is_above(const Players *players, int level, int other) {
    return rung_of(players, level) > rung_of(players, other);
}

/* The nearest to a rung that may be off either end. */
static int level_near(const Players *players, int rung) {
    int top = rung_count(players) - 1;
    return rung_level(players, rung < 0 ? 0 : rung > top ? top : rung);
}

bool ladder_takes_larger_boards(const Rules *usual) {
    return players_of(usual)->ladder && usual->columns == usual->rows;
}

static bool suits_ladder(const Rules *rules, const Rules *usual) {
    if (rules->game != usual->game || !ladder_takes_larger_boards(usual))
        return rules_equal(rules, usual);
    return !has_setup(rules) && rules->columns == rules->rows && rules->columns >= usual->columns;
}

bool is_ladder_board(const Rules *rules) {
    Rules usual = rules_preset(rules->game);
    return suits_ladder(rules, &usual);
}

static bool is_scored_against_computer(const SavedGame *game) {
    return saved_game_has_result(game) && !game->cleared &&
           game->seats[game->own].kind == PERSON_HERE && opponent_of(game)->kind == COMPUTER;
}

static bool is_feat(const SavedGame *game) {
    return game->outcome == game->own ||
           (game->outcome == DRAWN &&
            is_perfect(players_of(&game->record.rules), opponent_of(game)->level));
}

Feats feats_of(const Library *library, const Game *game) {
    Rules usual = rules_preset(game);
    Feats feats = {.highest = -1};
    for (int i = 0; i < library->count; i++) {
        const SavedGame *saved = library_at(library, i);
        if (!is_scored_against_computer(saved) || !suits_ladder(&saved->record.rules, &usual))
            continue;
        feats.begun = true;
        if (!is_feat(saved))
            continue;
        int rung = rung_of(players_of(&usual), opponent_of(saved)->level);
        Feat *row = feats.of[rung];
        Feat *feat = &row[saved->record.history.first != saved->own];
        feats.beaten += row[0] == UNBEATEN && row[1] == UNBEATEN;
        *feat = saved->helped && *feat != BEATEN ? BEATEN_WITH_HELP : BEATEN;
        feats.highest = rung > feats.highest ? rung : feats.highest;
    }
    return feats;
}

/* The latest game of a kind against the computer that ended before the one at `index`; or -1. The
 * library's order settles ties, since the terminal has no clock. */
static int result_before(const Library *library, const Game *game, int index) {
    int64_t until = index < library->count ? library_at(library, index)->changed : INT64_MAX;
    int found = -1;
    for (int i = 0; i < library->count; i++) {
        const SavedGame *saved = library_at(library, i);
        if (saved->record.rules.game == game && is_scored_against_computer(saved) &&
            (saved->changed < until || (saved->changed == until && i < index)) &&
            (found < 0 || saved->changed >= library_at(library, found)->changed))
            found = i;
    }
    return found;
}

static bool has_run_of_losses(const Library *library, const Game *game, int level) {
    int index = library->count;
    for (int losses = 0; losses < LOSSES_TO_STEP_DOWN; losses++) {
        index = result_before(library, game, index);
        const SavedGame *saved = index < 0 ? NULL : library_at(library, index);
        if (!saved || opponent_of(saved)->level != level ||
            saved->outcome != other_side(saved->own))
            return false;
    }
    return true;
}

int next_opponent(const Library *library, const SavedGame *game) {
    const Players *players = players_of(&game->record.rules);
    int level = opponent_of(game)->level;
    int rung = rung_of(players, level);
    if (game->outcome == game->own)
        rung++;
    else if (game->outcome != DRAWN && has_run_of_losses(library, game->record.rules.game, level))
        rung--;
    return level_near(players, rung);
}

int next_on_ladder(const Library *library, const Game *game) {
    const Players *players = game->mechanics->players;
    int unbeaten = level_near(players, feats_of(library, game).highest + 1);
    int latest = result_before(library, game, library->count);
    if (latest < 0)
        return unbeaten;
    const SavedGame *saved = library_at(library, latest);
    int next = next_opponent(library, saved);
    bool stepping_down = is_above(players, opponent_of(saved)->level, next);
    return stepping_down && is_above(players, unbeaten, next) ? next : unbeaten;
}
