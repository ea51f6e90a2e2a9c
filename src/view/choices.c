#include "view/choices.h"

#include "coach/puzzle.h"
#include "core/json.h"
#include "core/notation.h"
#include "core/options.h"
#include "core/player.h"
#include "play/activities/activities.h"
#include "play/commands.h"
#include "words/topics.h"

typedef struct {
    Name title;
    const char *verb;
    bool always; /* it opens the new game, which the other menus then change */
} Menu;

static void write_choice(Text *json, Menu menu, BoardChoice choice, const char *about) {
    json_open_object(json, NULL);
    json_string(json, "menu", menu.title.chars);
    json_string(json, "verb", menu.verb ? menu.verb : "");
    json_bool(json, "always", menu.always);
    json_string(json, "label", choice.label.chars);
    json_string(json, "about", about);
    json_string(json, "line", choice.options.chars);
    json_bool(json, "current", choice.current);
    json_bool(json, "rare", choice.rare);
    json_close_object(json);
}

static void offer(Text *json, Menu menu, const char *label, Name line, bool current) {
    write_choice(json, menu,
                 (BoardChoice){.label = name_of("%s", label), .options = line, .current = current},
                 "");
}

static void offer_board(void *json, BoardChoice choice) {
    write_choice(json, (Menu){.title = name_of("%s", choice.menu)}, choice, "");
}

static void offer_sides(Text *json, Menu menu, const Rules *rules, const char *command,
                        Side current) {
    for (Side side = 0; side < 2; side++)
        offer(json, menu, side_name(rules, side), name_of("%s %s", command, side_id(rules, side)),
              side == current);
}

static void offer_levels(Text *json, Menu menu, const Rules *rules, int current) {
    for (int i = 0; i < players_of(rules)->level_count; i++) {
        const Level *level = &players_of(rules)->levels[i];
        write_choice(json, menu,
                     (BoardChoice){.label = name_of("%s", level->title),
                                   .options = name_of("%s", level->id),
                                   .current = i == current},
                     level->rule);
    }
}

static void offer_opponents(Text *json, const Kept *game) {
    Menu menu = {{"Opponent"}, .verb = "level"};
    int current = opponent_of(game)->level;
    offer_levels(json, menu, &game->record.rules, current);
    write_choice(
        json, menu,
        (BoardChoice){.label = {"A friend"}, .options = {"human"}, .current = current == NO_LEVEL},
        "Take turns on this device, or send the game as a link.");
}

static void offer_seats(Text *json, const Session *session) {
    const Kept *game = open_game(session);
    const Rules *rules = open_rules(session);
    Menu starter = {{"Who starts"}, .always = true};
    offer_sides(json, (Menu){.title = {"Your side"}}, rules, "side", game->own);
    offer_sides(json, starter, rules, "first", next_starter(game));
    if (shown_plies(session) > 0 && !is_over(session))
        write_choice(json, starter,
                     (BoardChoice){.label = {"Keep this position"}, .options = {KEEP_POSITION}},
                     "Go on from here with another opponent. It does not count towards the score.");
}

void write_choices(const Session *session, Text *json) {
    const Kept *game = open_game(session);
    const Rules *rules = open_rules(session);
    unsigned offers = game->activity->guide(session).offers;
    bool editing = offers & OFFER_EDITING;
    json_string(json, "title", editing ? activity_title(game).chars : again_label(game));
    json_string(json, "confirm", editing ? "Apply" : "Start");
    json_open_array(json, "choices");
    for (int stage = 1; offers & MENU_STAGE && stage <= LESSON_STAGES; stage++)
        offer(json, (Menu){{"Stage"}, .always = true}, name_of("%d", stage).chars,
              name_of("lesson %d", stage), stage == game->stage + 1);
    for (int grade = 0; offers & MENU_GRADE && grade < GRADE_COUNT; grade++)
        offer(json, (Menu){{"Grade"}, .always = true},
              capitalized(name_of("%s", grade_ids[grade])).chars,
              name_of("puzzle %s", grade_ids[grade]), grade == game->stage);
    for (Side side = 0; offers & MENU_LEVELS && side < 2; side++)
        offer_levels(json, (Menu){name_of("%s's level", side_name(rules, side)), "watch", true},
                     rules, game->seats[side].level);
    if (offers & MENU_PLAYERS)
        offer_opponents(json, game);
    if (offers & MENU_BOARD)
        boards_of(rules)->offer_boards(rules, editing, offer_board, json);
    if (offers & MENU_PLAYERS)
        offer_seats(json, session);
    if (editing) {
        offer_sides(json, (Menu){.title = {"First to move"}}, rules, "first",
                    game->record.history.first);
        offer_opponents(json, game);
    }
    json_close_array(json);
}
