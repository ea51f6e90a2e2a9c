#include "play/ladder.h"

#include "coach/reason.h"
#include "core/options.h"
#include "play/activities/exercise.h"

int rung_count(const Players *players) {
    return players->ladder ? players->step_count : players->level_count;
}

int rung_level(const Players *players, int rung) {
    return players->ladder ? players->ladder[rung] : rung;
}

int rung_of(const Players *players, int level) {
    return players->ladder ? step_of(players, level) : level;
}

static bool is_above(const Players *players, int level, int other) {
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
            is_unbeatable(players_of(&game->record.rules), opponent_of(game)->level));
}

Feats feats_of(const Library *library, const Game *game) {
    Rules usual = rules_preset(game);
    Feats feats = {.highest = -1};
    for (int i = 0; i < library->count; i++) {
        const SavedGame *saved = library_at(library, i);
        if (!is_scored_against_computer(saved) || !suits_ladder(&saved->record.rules, &usual) ||
            !is_feat(saved))
            continue;
        int rung = rung_of(players_of(&usual), opponent_of(saved)->level);
        Feat *row = feats.of[rung];
        Feat *feat = &row[saved->record.history.first != saved->own];
        *feat = saved->helped && *feat != BEATEN ? BEATEN_WITH_HELP : BEATEN;
        feats.highest = rung > feats.highest ? rung : feats.highest;
    }
    return feats;
}

/* The library's order settles ties, since the terminal has no clock. */
int result_before(const Library *library, const Game *game, int index) {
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

/* A deleted game has no moves to tell by. */
static bool was_never_blocked(const SavedGame *game) {
    const Rules *rules = &game->record.rules;
    const History *history = &game->record.history;
    Position position = position_start(rules, history->first);
    for (int ply = 0; ply < history->count; ply++) {
        if (position.to_move != game->own && blocks_way(rules, &position, history->moves[ply]))
            return false;
        position_play(rules, &position, history->moves[ply]);
    }
    return !game->deleted;
}

static int higher(int rung, int other) {
    return rung > other ? rung : other;
}

static int rung_to_beat(const Library *library, const Game *game) {
    return feats_of(library, game).highest + 1;
}

static int blocking_rung(const Players *players) {
    return rung_of(players, players->blocking_level);
}

int next_opponent(const Library *library, const SavedGame *game) {
    const Game *kind = game->record.rules.game;
    const Players *players = kind->mechanics->players;
    int level = opponent_of(game)->level;
    int rung = rung_of(players, level);
    if (game->outcome == DRAWN)
        return level;
    if (game->outcome != game->own)
        return level_near(players, rung - has_run_of_losses(library, kind, level));
    rung = higher(rung + 1, rung_to_beat(library, kind));
    if (rung < blocking_rung(players) && was_never_blocked(game))
        return players->blocking_level;
    return level_near(players, rung);
}

bool finishes_tutorial(const SavedGame *game) {
    const Course *course = game->activity->course;
    return course && course->teaches_rules && game->stage == course->stages - 1 &&
           course->is_passed(game);
}

bool has_finished_tutorial(const Library *library, const Game *game) {
    for (int i = 0; i < library->count; i++)
        if (library_at(library, i)->record.rules.game == game &&
            finishes_tutorial(library_at(library, i)))
            return true;
    return false;
}

int opponent_after_tutorial(const Library *library, const Game *game) {
    const Players *players = game->mechanics->players;
    return level_near(players, higher(rung_to_beat(library, game), blocking_rung(players)));
}

int next_on_ladder(const Library *library, const Game *game) {
    const Players *players = game->mechanics->players;
    int unbeaten = level_near(players, rung_to_beat(library, game));
    int latest = result_before(library, game, library->count);
    if (latest < 0)
        return has_finished_tutorial(library, game) ? opponent_after_tutorial(library, game)
                                                    : unbeaten;
    const SavedGame *saved = library_at(library, latest);
    int next = next_opponent(library, saved);
    bool stepping_down = is_above(players, opponent_of(saved)->level, next);
    /* As far as the first level that blocks, steps may be passed over without being beaten. */
    bool passing_over =
        is_above(players, next, unbeaten) && !is_above(players, next, players->blocking_level);
    return passing_over || (stepping_down && is_above(players, unbeaten, next)) ? next : unbeaten;
}
