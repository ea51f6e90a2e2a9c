/* The choices for an invitation or a room, and the requests that they become. */
#include "view/menus.h"

#include "core/notation.h"
#include "play/activities/activities.h"

static BoardChoice number_choice(const char *label, const char *term, int number, int current) {
    return choice_of(label, short_printf("%s %d", term, number).chars, number == current);
}

/* It comes last, since no clock rules out the menus that follow. */
static void offer_clock(Text *json, const Terms *terms) {
    Menu minutes = {{"Minutes each"}, .more = true};
    open_choice(json, minutes, number_choice("No clock", "minutes", 0, terms->minutes));
    rule_out(json, NULL, "Only with a clock.");
    json_close_object(json);
    for (int count = 1; count <= MOST_MINUTES; count++) {
        BoardChoice choice =
            number_choice(short_printf("%d", count).chars, "minutes", count, terms->minutes);
        choice.rare = count != 3 && count != 5 && count != 10;
        offer_about(json, minutes, choice, "Whoever runs out of time loses.");
    }
    static const int increments[] = {0, 2, 5, 10, 30};
    for (int i = 0; i < COUNT_OF(increments); i++)
        offer_about(json, (Menu){{"Seconds added for each move"}, .more = true},
                    number_choice(short_printf("%d", increments[i]).chars, "increment",
                                  increments[i], terms->increment),
                    "");
}

void write_friend_choices(const Session *session, Text *json) {
    static const char *const extras[] = {"Nobody", "You", "Your friend"};
    Terms terms = invitation_terms(session);
    const Choices *choices = &terms.choices;
    json_open_array(json, "choices");
    offer_boards(json, session, &choices->board, false);
    offer_sides(json, (Menu){.title = {"Your side"}}, &choices->board, "side", choices->own);
    offer_sides(json, (Menu){.title = {"Who starts"}}, &choices->board, "first",
                choices->history.first);
    offer_even_start(json, &choices->board, choices->even);
    offer_clock(json, &terms);
    for (int extra = 0; extra < COUNT_OF(extras); extra++)
        offer_about(json, (Menu){{"Twice the time for"}, .more = true},
                    number_choice(extras[extra], "extra", extra, terms.extra), "");
    json_close_array(json);
}

void write_room_choices(const Game *game, Text *json) {
    Terms terms = room_terms(game);
    Menu rounds = {{"Rounds"}, .more = true};
    Menu games = {{"Games in a round"}, .more = true};
    json_open_array(json, "choices");
    offer_listed_boards(json, &terms.choices.board, false);
    offer_about(json, rounds, number_choice("Decide later", "rounds", 0, terms.rounds), "");
    for (int count = 3; count <= 7; count++)
        offer_about(json, rounds,
                    number_choice(short_printf("%d", count).chars, "rounds", count, terms.rounds),
                    "");
    offer_about(json, games, number_choice("One", "games", 1, terms.games_a_round),
                "Starting is an advantage, so it is shared out over the rounds.");
    offer_about(json, games, number_choice("Two", "games", 2, terms.games_a_round),
                "Each player starts one of them.");
    offer_even_start(json, &terms.choices.board, terms.choices.even);
    offer_clock(json, &terms);
    json_close_array(json);
}

static void write_record_and_clock(const Terms *terms, Text *json) {
    SavedGame game = make_game(&game_activity, &terms->choices, 0);
    record_write(&game.record, json_text(json, "record"));
    if (terms->minutes == 0)
        return;
    json_open_object(json, "clock");
    json_integer(json, "seconds", 60 * (int64_t)terms->minutes);
    json_integer(json, "increment", terms->increment);
    if (terms->extra) {
        Side side = terms->extra == EXTRA_FOR_YOU ? game.own : other_side(game.own);
        json_open_object(json, "extra");
        json_integer(json, side_id(&game.record.rules, side), 60 * (int64_t)terms->minutes);
        json_close_object(json);
    }
    json_close_object(json);
}

void write_game_request(const Terms *terms, Text *json) {
    json_open_object(json, "request");
    write_record_and_clock(terms, json);
    json_string(json, "side", side_id(&terms->choices.board, terms->choices.own));
    json_close_object(json);
}

void write_room_request(const Terms *terms, Text *json) {
    json_open_object(json, "request");
    write_record_and_clock(terms, json);
    json_integer(json, "games_a_round", terms->games_a_round);
    if (terms->rounds)
        json_integer(json, "rounds", terms->rounds);
    json_close_object(json);
}
