/* The dialog in which a game on this device is chosen. */
#include "view/menus.h"

#include "coach/puzzle.h"
#include "core/notation.h"
#include "core/player.h"
#include "play/activities/activities.h"
#include "play/activities/exercise.h"
#include "play/new_game.h"
#include "words/topics.h"

/* The named levels, and any step that is playing already. */
static void offer_levels(Text *json, Menu menu, const Rules *rules, int current) {
    const Players *players = players_of(rules);
    for (int i = 0; i < players->level_count; i++) {
        const Level *level = &players->levels[i];
        if (i < players->named_count || i == current)
            offer_about(json, menu, choice_of(level->title, level->id, i == current), level->rule);
    }
}

/* In view are the named levels, the next on the ladder, the one that is playing, and two people. */
static void offer_opponents(Text *json, const Session *session, int current) {
    const Game *game = open_rules(session)->game;
    const Players *players = game->mechanics->players;
    Feats feats = feats_of(session_library(session), game);
    int next = next_on_ladder(session_library(session), game);
    Menu menu = {{"Opponent"}, .verb = "level"};
    for (int rung = 0; rung < rung_count(players); rung++) {
        int level = rung_level(players, rung);
        const Level *info = &players->levels[level];
        menu.more = level >= players->named_count && level != next && level != current;
        text_add(open_choice(json, menu, choice_of(info->title, info->id, level == current)),
                 info->rule);
        write_ruled_out(json, rules_preset(game), level);
        write_rung(json, game, &feats, rung, next);
        json_close_object(json);
    }
    menu.more = false;
    offer_about(json, menu, choice_of("Two people", "human", current == NO_LEVEL),
                "Take turns on this device.");
}

/* The starter is a player and not a colour, so that a change of side leaves the turn with them. */
static void offer_starters(Text *json, const Session *session, const Choices *choices) {
    Menu starter = {{"Who starts"}, .always = true, .more = true};
    bool own_turn = choices->history.first == choices->own;
    offer_choice(json, starter, "You", "first own", own_turn);
    offer_choice(json, starter, "Your opponent", "first opponent", !own_turn);
    if (shown_plies(session) == 0 || is_over(session) || hints_of(session).uncoached)
        return;
    say(open_choice(json, starter, choice_of("Keep this position", KEEP_POSITION, false)),
        "Go on from here with another opponent. It does not count towards the score.");
    rule_out(json, NULL, "This stays as it is in the position.");
    json_close_object(json);
}

static void offer_game(Text *json, const Session *session) {
    const SavedGame *game = open_game(session);
    Choices choices = ordinary_choices(session);
    offer_opponents(json, session, choices.opponent);
    offer_starters(json, session, &choices);
    offer_boards(json, session, &choices.board, true);
    if (!game->fixed_sides)
        offer_even_start(json, &game->record.rules, game->even);
    offer_sides(json, (Menu){{"Your side"}, .more = true}, &choices.board, "side", choices.own);
}

static void offer_setup(Text *json, const Session *session) {
    const Rules *rules = open_rules(session);
    offer_listed_boards(json, rules, true);
    offer_sides(json, (Menu){.title = {"First to move"}}, rules, "first",
                open_history(session)->first);
    offer_opponents(json, session, opponent_of(open_game(session))->level);
}

void write_choices(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    const Rules *rules = open_rules(session);
    unsigned offers = hints_of(session).offers;
    bool editing = offers & OFFER_EDITING;
    json_string(json, "title", editing ? activity_title(game).chars : again_label(game));
    json_string(json, "confirm", editing ? "Apply" : "Start");
    json_open_array(json, "choices");
    for (int stage = 1; offers & MENU_STAGE && stage <= game->activity->course->stages; stage++)
        offer_choice(json, (Menu){{"Stage"}, .always = true}, short_printf("%d", stage).chars,
                     short_printf("%s %d", game->activity->id, stage).chars,
                     stage == game->stage + 1);
    for (int grade = 0; offers & MENU_GRADE && grade < GRADE_COUNT; grade++)
        offer_choice(json, (Menu){{"Grade"}, .always = true},
                     capitalized(short_printf("%s", grade_ids[grade])).chars,
                     short_printf("puzzle %s", grade_ids[grade]).chars,
                     grade == (int)next_grade(session));
    for (Side side = 0; offers & MENU_LEVELS && side < 2; side++)
        offer_levels(
            json,
            (Menu){short_printf("%s's level", side_name(rules, side)), "watch", .always = true},
            rules, game->seats[side].level);
    for (int next = 0; is_only_proof(session) && next < 2; next++)
        offer_choice(json, (Menu){{"Example"}, .always = true}, next ? "The next one" : "This one",
                     next ? "proof small" : "proof", !next);
    if (offers & MENU_LEVELS)
        offer_boards(json, session, rules, false);
    if (offers & MENU_PLAYERS)
        offer_game(json, session);
    if (editing)
        offer_setup(json, session);
    json_close_array(json);
}
