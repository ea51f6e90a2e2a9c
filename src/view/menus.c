#include "view/menus.h"

#include "core/notation.h"
#include "core/options.h"
#include "words/players.h"

BoardChoice choice_of(const char *label, const char *line, bool current) {
    return (BoardChoice){.label = short_printf("%s", label),
                         .options = short_printf("%s", line),
                         .current = current};
}

Text *open_choice(Text *json, Menu menu, BoardChoice choice) {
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

void offer_about(Text *json, Menu menu, BoardChoice choice, const char *about) {
    text_add(open_choice(json, menu, choice), about);
    json_close_object(json);
}

void offer_choice(Text *json, Menu menu, const char *label, const char *line, bool current) {
    offer_about(json, menu, choice_of(label, line, current), "");
}

#define HEAD_START "Head start"

void rule_out(Text *json, const char *menu, const char *why) {
    json_open_object(json, "rulesOut");
    if (menu)
        json_string(json, "menu", menu);
    json_string(json, "why", why);
    json_close_object(json);
}

void write_ruled_out(Text *json, Rules rules, int opponent) {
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

void offer_listed_boards(Text *json, const Rules *chosen, bool editing) {
    boards_of(chosen)->offer_boards(chosen, editing, offer_board,
                                    &(BoardMenu){chosen, .json = json});
}

void offer_boards(Text *json, const Session *session, const Rules *chosen, bool more) {
    BoardMenu boards = {chosen, json, more, .on_setup = !is_listed_board(chosen)};
    boards_of(chosen)->offer_boards(chosen, false, offer_board, &boards);
    const SavedGame *game = open_game(session);
    if (game->even || is_listed_board(&game->record.rules) ||
        !(hints_of(session).offers & MENU_BOARD))
        return;
    Menu menu = {short_printf("%s", boards.title ? boards.title : "Board"), .more = more};
    if (!boards.title)
        offer_choice(json, menu, "The usual", "setup off", !boards.on_setup);
    say(open_choice(json, menu, choice_of("This setup", "setup on", boards.on_setup)),
        has_setup(&game->record.rules) ? "A game from a setup does not count towards the score."
                                       : "A game on a board of your own is not on the ladder.");
    rule_out(json, HEAD_START, "A setup has no even start.");
    json_close_object(json);
}

void offer_even_start(Text *json, const Rules *rules, bool even) {
    if (!boards_of(rules)->even_start)
        return;
    Menu menu = {{HEAD_START}, .more = true};
    offer_choice(json, menu, "None", "even off", !even);
    say_even_offer(rules, open_choice(json, menu, choice_of("Even start", "even on", even)));
    json_close_object(json);
}

void offer_sides(Text *json, Menu menu, const Rules *rules, const char *command, Side current) {
    for (Side side = 0; side < 2; side++)
        offer_choice(json, menu, side_name(rules, side),
                     short_printf("%s %s", command, side_id(rules, side)).chars, side == current);
}
