/* The dialog in which a game is chosen. Each choice has a line to run, and nothing is run until the
 * dialog is confirmed. The page then sends the lines of the `always` menus, and then those of the
 * menus that were changed. Menus with the same `verb` share one line, which starts with that verb.
 * A menu that another choice rules out gives no line. */
#include "view/page.h"

#include "coach/puzzle.h"
#include "core/notation.h"
#include "core/options.h"
#include "core/player.h"
#include "play/activities/activities.h"
#include "play/activities/exercise.h"
#include "play/new_game.h"
#include "words/players.h"
#include "words/topics.h"

typedef struct {
    ShortString title;
    const char *verb;
    bool always; /* it opens the new game, which the other menus then change */
    bool more;   /* its choices are under More options */
} Menu;

static BoardChoice choice_of(const char *label, const char *line, bool current) {
    return (BoardChoice){.label = short_printf("%s", label),
                         .options = short_printf("%s", line),
                         .current = current};
}

/* Returns where to write what the choice is about. */
static Text *open_choice(Text *json, Menu menu, BoardChoice choice) {
    json_open_object(json, NULL);
    json_string(json, "menu", menu.title.chars);
    json_string(json, "verb", menu.verb ? menu.verb : "");
    json_bool(json, "always", menu.always);
    json_bool(json, "more", menu.more);
    json_string(json, "label", choice.label.chars);
    json_string(json, "line", choice.options.chars);
    json_bool(json, "current", choice.current);
    json_bool(json, "rare", choice.rare);
    return json_text(json, "about");
}

static void offer_about(Text *json, Menu menu, BoardChoice choice, const char *about) {
    text_add(open_choice(json, menu, choice), about);
    json_close_object(json);
}

static void offer(Text *json, Menu menu, const char *label, const char *line, bool current) {
    offer_about(json, menu, choice_of(label, line, current), "");
}

#define HEAD_START "Head start"

/* With no menu, it rules out all that follow its own. */
static void rule_out(Text *json, const char *menu, const char *why) {
    json_open_object(json, "rulesOut");
    if (menu)
        json_string(json, "menu", menu);
    json_string(json, "why", why);
    json_close_object(json);
}

/* Puts the even start's menu out of use while a choice that has none is chosen. */
static void write_ruled_out(Text *json, Rules rules, int opponent) {
    Error why;
    if (boards_of(&rules)->even_start && !find_even_start(&rules, opponent, 0, &why))
        rule_out(json, HEAD_START, why.message);
}

typedef struct {
    const Rules *rules;
    Text *json;
    bool more;
    bool on_setup;     /* the setup is chosen, and so no listed board is */
    const char *title; /* of the latest menu; NULL until there is one */
} BoardMenu;

static void offer_board(void *context, BoardChoice choice) {
    BoardMenu *menu = context;
    menu->title = choice.menu;
    choice.current &= !menu->on_setup;
    Rules rules = *menu->rules;
    Error unused;
    bool known = rules_change(&rules, choice.options.chars, &unused);
    bool handicap = known && favoured_side(&rules) != NOBODY;
    Text *about = open_choice(menu->json,
                              (Menu){short_printf("%s", choice.menu), .more = menu->more}, choice);
    if (known && choice.measured)
        say(about, "%s.", board_measure(&rules).chars);
    if (handicap) {
        say_handicap(&rules, about);
        json_string(menu->json, "fold", "Handicap boards");
    }
    /* Each choice answers for itself, since the other menus may change too. */
    rules = rules_preset(rules.game);
    rules_change(&rules, choice.options.chars, &unused);
    write_ruled_out(menu->json, rules, NO_LEVEL);
    json_close_object(menu->json);
}

/* The listed boards, and then any setup that is open. */
static void offer_boards(Text *json, const Session *session, const Rules *chosen, bool more) {
    BoardMenu boards = {chosen, json, more, .on_setup = !is_listed_board(chosen)};
    boards_of(chosen)->offer_boards(chosen, false, offer_board, &boards);
    const SavedGame *game = open_game(session);
    if (game->even || is_listed_board(&game->record.rules) ||
        !(hints_of(session).offers & MENU_BOARD))
        return;
    Menu menu = {short_printf("%s", boards.title ? boards.title : "Board"), .more = more};
    if (!boards.title)
        offer(json, menu, "The usual", "setup off", !boards.on_setup);
    say(open_choice(json, menu, choice_of("This setup", "setup on", boards.on_setup)),
        has_setup(&game->record.rules) ? "A game from a setup does not count towards the score."
                                       : "A game on a board of your own is not on the ladder.");
    rule_out(json, HEAD_START, "A setup has no even start.");
    json_close_object(json);
}

static void offer_even_start(Text *json, const SavedGame *game) {
    Menu menu = {{HEAD_START}, .more = true};
    offer(json, menu, "None", "even off", !game->even);
    say_even_offer(&game->record.rules,
                   open_choice(json, menu, choice_of("Even start", "even on", game->even)));
    json_close_object(json);
}

static void offer_sides(Text *json, Menu menu, const Rules *rules, const char *command,
                        Side current) {
    for (Side side = 0; side < 2; side++)
        offer(json, menu, side_name(rules, side),
              short_printf("%s %s", command, side_id(rules, side)).chars, side == current);
}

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
    offer(json, starter, "You", "first own", own_turn);
    offer(json, starter, "Your opponent", "first opponent", !own_turn);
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
    if (boards_of(&choices.board)->even_start && !game->fixed_sides)
        offer_even_start(json, game);
    offer_sides(json, (Menu){{"Your side"}, .more = true}, &choices.board, "side", choices.own);
}

static void offer_setup(Text *json, const Session *session) {
    const Rules *rules = open_rules(session);
    boards_of(rules)->offer_boards(rules, true, offer_board, &(BoardMenu){rules, .json = json});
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
        offer(json, (Menu){{"Stage"}, .always = true}, short_printf("%d", stage).chars,
              short_printf("%s %d", game->activity->id, stage).chars, stage == game->stage + 1);
    for (int grade = 0; offers & MENU_GRADE && grade < GRADE_COUNT; grade++)
        offer(json, (Menu){{"Grade"}, .always = true},
              capitalized(short_printf("%s", grade_ids[grade])).chars,
              short_printf("puzzle %s", grade_ids[grade]).chars, grade == (int)next_grade(session));
    for (Side side = 0; offers & MENU_LEVELS && side < 2; side++)
        offer_levels(
            json,
            (Menu){short_printf("%s's level", side_name(rules, side)), "watch", .always = true},
            rules, game->seats[side].level);
    for (int next = 0; is_only_proof(session) && next < 2; next++)
        offer(json, (Menu){{"Example"}, .always = true}, next ? "The next one" : "This one",
              next ? "proof small" : "proof", !next);
    if (offers & MENU_LEVELS)
        offer_boards(json, session, rules, false);
    if (offers & MENU_PLAYERS)
        offer_game(json, session);
    if (editing)
        offer_setup(json, session);
    json_close_array(json);
}

void write_friend_choices(const Session *session, Text *json) {
    Choices choices = invitation_choices(session);
    const Rules *board = &choices.board;
    json_open_array(json, "choices");
    offer_boards(json, session, board, false);
    offer_sides(json, (Menu){.title = {"Your side"}}, board, "side", choices.own);
    offer_sides(json, (Menu){.title = {"Who starts"}}, board, "first", choices.history.first);
    json_close_array(json);
}
