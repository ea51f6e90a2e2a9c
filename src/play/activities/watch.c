/* Two levels play each other, from the position on the board. */
#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/moving.h"
#include "play/new_game.h"
#include "play/opening.h"
#include "play/session_private.h"

static bool read_levels(Session *session, const char *argument, int levels[2]) {
    const Rules *rules = open_rules(session);
    levels[0] = players_of(rules)->best_level;
    levels[1] = players_of(rules)->shallow_level;
    for (Side side = 0; side < 2 && *argument; side++) {
        ShortString word = next_word(&argument);
        if (side == 1 && (same(word.chars, "v") || same(word.chars, "against")))
            word = next_word(&argument);
        if (same(word.chars, "step"))
            word = short_printf("step %s", next_word(&argument).chars);
        if (!read_level(rules->game, word.chars, NULL, &levels[side], &session->error))
            return false;
    }
    return !*argument || refuse(session, REFUSED_NAME_BOTH_LEVELS);
}

/* `pair` names each side's level in turn, or is empty. */
static bool watch(Session *session, Choices *choices, const char *pair) {
    int levels[2];
    if (!read_levels(session, pair, levels) || !check_playable(&choices->board, &session->error))
        return false;
    choices->player = levels[choices->own];
    choices->opponent = levels[other_side(choices->own)];
    open_visit(session, make_game(&watch_activity, choices, seed_for_visit(session)));
    introduce(session);
    announce(session, EVENT_HOW_TO_WATCH);
    return true;
}

/* The lines of an even start stay on the board, as a setup. */
static Choices choices_here(const Session *session) {
    Choices choices = usual_choices(open_rules(session), 0);
    choices.history = position_choices(session).history;
    return choices;
}

bool start_watching(Session *session, const char *argument) {
    if (!same(argument, "new")) {
        Choices here = choices_here(session);
        return watch(session, &here, argument);
    }
    Rules board = listed_board(open_rules(session));
    Choices afresh = usual_choices(&board, 0);
    return watch(session, &afresh, "");
}

/* The dialog's first line is "watch LEVEL LEVEL". */
static bool choose(Session *session, const char *lines) {
    Choices choices = choices_here(session);
    next_word(&lines);
    return read_choices(session, after_line(lines), &choices, &session->error) &&
           watch(session, &choices, short_from(lines, strcspn(lines, "\n")).chars);
}

/* Who moves first is part of a setup, so the levels do not take turns to start one. */
static bool watch_again(Session *session, const char *argument) {
    const Rules *rules = open_rules(session);
    if (is_listed_board(rules))
        return new_game(session, argument);
    return check_new(session, argument) &&
           choose_first(session, side_id(rules, open_history(session)->first));
}

static bool choose_one_level(Session *session, const char *argument) {
    return *argument ? refuse(session, REFUSED_NAME_BOTH_LEVELS) : choose_level(session, argument);
}

static bool is_valid(const SavedGame *game) {
    return game->seats[0].kind == COMPUTER && game->seats[1].kind == COMPUTER && game->base == 0;
}

static const Override overrides[] = {
    {"level", choose_one_level}, {"new", watch_again}, {ANY_CHOICES, choose}, {0}};

const Activity watch_activity = {
    .id = "watch",
    .topic = TOPIC_WATCH,
    .has_score = true,
    .is_aside = true,
    .overrides = {overrides},
    .is_valid = is_valid,
    .prompt = prompt_turn,
    .offers = OFFER_WATCHING | MENU_LEVELS | MENU_BOARD,
};
