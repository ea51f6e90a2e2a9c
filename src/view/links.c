/* The links that the Share dialog offers. */
#include "view/page.h"

#include "core/notation.h"
#include "play/activities/activities.h"
#include "play/activities/linked.h"
#include "play/mode.h"
#include "store/exchange.h"
#include "words/players.h"

static void drop_if_too_long(Text *link) {
    if (link->length - link->start > MAX_LINK)
        text_truncate(link, link->start);
}

void write_own_link(const Session *session, const char *key, Text *json) {
    Text *link = json_text(json, key);
    write_link(session, link);
    drop_if_too_long(link);
}

/* The open game's board and its first `plies` moves, with nothing about who played them. */
static void write_opening(const Session *session, const char *key, int plies, ShortString opening,
                          Text *json) {
    Record record = open_game(session)->record;
    record_shorten(&record, plies);
    Text *link = json_text(json, key);
    link_write(&record, &(LinkExtras){.opening = opening}, link);
    drop_if_too_long(link);
}

/* An offer goes on with a "link", and the same for a board that is "embedded" in another site. */
static void open_offer(const char *label, const char *about, Text *json) {
    json_open_object(json, NULL);
    json_string(json, "label", label);
    json_string(json, "about", about);
}

static void close_with_opening(const Session *session, int plies, ShortString opening, Text *json) {
    write_opening(session, "link", plies, opening, json);
    write_opening(session, "embedded", plies, opening, json);
    json_close_object(json);
}

static const char *about_game(const Session *session) {
    const SavedGame *game = open_game(session);
    if (is_watchable(session))
        return "Anyone with it can watch this game, and cannot move.";
    return count_people(game) == 2 && game->outcome == ONGOING
               ? "Send it after each move, and your friend sends one back."
               : "Whoever opens it gets a copy of this game.";
}

static void offer_game_itself(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    int level = count_people(game) == 2 ? NO_LEVEL : opponent_of(game)->level;
    Side side = is_against_computer(game) ? game->own : shown_position(session)->to_move;
    ShortString play_on = opening_of_play(open_rules(session), side, level);
    if (game->activity->topic == TOPIC_PUZZLE) {
        open_offer("This puzzle", "Your friend gets this puzzle, and not the answer.", json);
        write_own_link(session, "link", json);
        write_own_link(session, "embedded", json);
        json_close_object(json);
    } else if (hints_of(session).offers & OFFER_EDITING) {
        open_offer("A game from it", "It starts a game from this setup, with the chosen opponent.",
                   json);
        close_with_opening(session, shown_plies(session), play_on, json);
    } else {
        open_offer("This game", about_game(session), json);
        write_own_link(session, "link", json);
        /* In another site nobody has a friend to answer, so there it is a position to play on. */
        write_opening(session, "embedded", shown_plies(session), play_on, json);
        json_close_object(json);
    }
}

static void offer_challenge(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    const Rules *rules = open_rules(session);
    ShortString opponent = player_title(game, other_side(game->own));
    json_open_object(json, NULL);
    say(json_text(json, "label"), "A new game against %s", opponent.chars);
    say(json_text(json, "about"),
        "Whoever opens it plays %s against %s on this board, and %s starts.",
        side_name(rules, game->own), opponent.chars, side_name(rules, game->record.history.first));
    close_with_opening(session, 0, opening_of_play(rules, game->own, opponent_of(game)->level),
                       json);
}

void write_links(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    json_open_array(json, "links");
    ShortString proof = session_display(session).link;
    if (proof.chars[0]) {
        open_offer("This proof", "It opens this position with its proof shown.", json);
        close_with_opening(session, shown_plies(session), proof, json);
    }
    if (game->activity->course) {
        const char *id = game->activity->id;
        open_offer(short_printf("This %s", id).chars,
                   short_printf("It opens this part of the %s, from its start.", id).chars, json);
        close_with_opening(session, 0, opening_of_stage(game), json);
    }
    if (hints_of(session).offers & OFFER_EDITING) {
        open_offer("This setup", "It opens a copy of this setup in the editor.", json);
        close_with_opening(session, 0, OPENING_OF_SETUP, json);
    }
    if (!open_rules(session)->unplayable && !is_only_proof(session))
        offer_game_itself(session, json);
    if (game->activity->is_game && is_against_computer(game))
        offer_challenge(session, json);
    json_close_array(json);
}
