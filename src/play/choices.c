#include "play/choices.h"

#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "core/player.h"
#include "play/activities/activities.h"

int even_level(const Rules *rules, int opponent) {
    if (opponent == ENGINE_LEVEL)
        return players_of(rules)->usual_level;
    return opponent == NO_LEVEL ? players_of(rules)->shallow_level : opponent;
}

bool find_even_start(Rules *rules, int opponent, Side first, Error *error) {
    if (!boards_of(rules)->even_start)
        return fail(error, "No even start has been measured for %s.", rules->game->title);
    return boards_of(rules)->even_start(rules, even_level(rules, opponent), first, error);
}

SavedGame make_game(const Activity *activity, const Choices *choices, uint64_t seed) {
    Record record = record_empty(&choices->board, 0);
    record.history = choices->history;
    Error unused; /* with no even start the board stays empty, and the introduction says why */
    if (choices->even && record.history.count == 0)
        find_even_start(&record.rules, choices->opponent, record.history.first, &unused);
    SavedGame game = saved_game_new(activity, record, seed);
    saved_game_seat(&game, choices->own, choices->opponent);
    game.seats[game.own] = seat_for(choices->player);
    if (choices->by_link) {
        game.seats[other_side(game.own)].kind = PERSON_ELSEWHERE;
        game.fixed_sides = true;
    }
    game.even = choices->even;
    game.uncounted = (has_setup(&record.rules) && !choices->even) ||
                     (record.history.count > 0 && !choices->only_opening) ||
                     choices->opponent == ENGINE_LEVEL;
    return game;
}

Choices usual_choices(const Rules *board, Side first) {
    return (Choices){*board, .history.first = first, .own = first, .player = NO_LEVEL,
                     .opponent = players_of(board)->usual_level};
}

SavedGame usual_game(const Game *game, uint64_t seed) {
    Rules board = rules_preset(game);
    Choices choices = usual_choices(&board, 0);
    return make_game(&game_activity, &choices, seed);
}

static void clear_setup(Rules *board) {
    if (has_setup(board))
        rules_clear_start(board, board->places);
}

Choices choices_of(const SavedGame *game) {
    Choices choices = usual_choices(&game->record.rules, game->record.history.first);
    choices.own = game->own;
    choices.even = game->even;
    if (game->even)
        clear_setup(&choices.board);
    /* A live game or a proof is followed by a game against the usual level. */
    if (!game->activity->successor) {
        choices.player = game->seats[game->own].level;
        choices.opponent = chosen_level(opponent_of(game));
    }
    return choices;
}

Choices position_choices(const Session *session) {
    Choices choices = choices_of(open_game(session));
    choices.taking_turns = session_tab(session)->taking_turns;
    if (shown_plies(session) > 0 && !is_over(session)) {
        choices.board = *open_rules(session);
        choices.history = *open_history(session);
        choices.history.count = shown_plies(session);
    }
    return choices;
}

Choices next_choices(const Session *session) {
    Choices choices = choices_of(open_game(session));
    bool played = saved_game_is_played(open_game(session));
    if (played)
        choices.history.first = other_side(choices.history.first);
    choices.taking_turns = played || session_tab(session)->taking_turns;
    return choices;
}

Choices ordinary_choices(const Session *session) {
    Choices choices = next_choices(session);
    choices.board = listed_board(&choices.board);
    return choices;
}

static void take_if_current(void *board, BoardChoice choice) {
    Error unused; /* a listed board is valid */
    if (choice.current)
        rules_change(board, choice.options.chars, &unused);
}

Rules listed_board(const Rules *rules) {
    Rules board = rules_preset(rules->game);
    boards_of(rules)->offer_boards(rules, false, take_if_current, &board);
    return board;
}

bool is_listed_board(const Rules *rules) {
    Rules listed = listed_board(rules);
    return rules_equal(rules, &listed);
}

static void replace_board(Choices *choices, const Rules *board) {
    if (!rules_equal(board, &choices->board))
        choices->history.count = 0;
    choices->board = *board;
    choices->even = false;
}

bool set_board(Choices *choices, const char *options, Error *error) {
    Rules board = choices->board;
    if (!rules_change(&board, options, error))
        return false;
    replace_board(choices, &board);
    return true;
}

void set_side(Choices *choices, Side own) {
    if (own == choices->own)
        return;
    choices->own = own;
    choices->history.count = 0;
    if (choices->taking_turns)
        choices->history.first = other_side(choices->history.first);
}

void set_first(Choices *choices, Side first) {
    choices->history = (History){.first = first};
    choices->taking_turns = false;
}

bool set_even(Choices *choices, bool even, Error *error) {
    clear_setup(&choices->board);
    choices->history.count = 0;
    choices->even = even;
    Rules trial = choices->board;
    return !even || find_even_start(&trial, choices->opponent, choices->history.first, error);
}

static bool read_choice(const Session *session, const char *line, Choices *choices, Error *error) {
    const char *value = line;
    ShortString verb = next_word(&value);
    Side side;
    if (same(verb.chars, "level"))
        return read_opponent(choices->board.game, value, &choices->opponent, error);
    if (same(verb.chars, "even"))
        return set_even(choices, same(value, "on"), error);
    if (same(verb.chars, "setup")) {
        Rules listed = listed_board(open_rules(session));
        replace_board(choices, same(value, "on") ? open_rules(session) : &listed);
        return true;
    }
    if (same(line, "first own") || same(line, "first opponent")) {
        set_first(choices, same(value, "own") ? choices->own : other_side(choices->own));
        choices->taking_turns = true;
        return true;
    }
    if (!is_listed("side first", verb.chars))
        return set_board(choices, line, error);
    if (!read_side(&choices->board, value, &side, error))
        return false;
    (same(verb.chars, "side") ? set_side : set_first)(choices, side);
    return true;
}

bool read_choices(const Session *session, const char *lines, Choices *choices, Error *error) {
    for (; *lines; lines = after_line(lines))
        if (!read_choice(session, short_from(lines, strcspn(lines, "\n")).chars, choices, error))
            return false;
    return true;
}
