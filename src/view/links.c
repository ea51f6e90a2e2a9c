/* The links that the Share dialog offers. */
#include "view/page.h"

#include "core/notation.h"
#include "play/activities/activities.h"
#include "play/activities/linked.h"
#include "play/mode.h"
#include "store/exchange.h"
#include "words/players.h"

static void write_if_fitting(const char *key, const Text *link, Text *json) {
    json_string(json, key, link->length > MAX_LINK ? "" : text_chars(link));
    json->failed |= link->failed;
}

void write_fitting_link(Text *link, Text *json) {
    write_if_fitting("link", link, json);
    text_free(link);
}

/* The open game's board and its first `plies` moves, with nothing about who played them. */
static Text link_opening(const Session *session, int plies, ShortString opening) {
    Record record = open_game(session)->record;
    Text link = {0};
    record_shorten(&record, plies);
    link_write(&record, &(LinkExtras){.opening = opening}, &link);
    return link;
}

/* `embedded` is for a board in another site. */
static void write_offer(const char *label, const char *about, const Text *link,
                        const Text *embedded, Text *json) {
    json_open_object(json, NULL);
    json_string(json, "label", label);
    json_string(json, "about", about);
    write_if_fitting("link", link, json);
    write_if_fitting("embedded", embedded, json);
    json_close_object(json);
}

static void write_opening(const Session *session, const char *label, const char *about, int plies,
                          ShortString opening, Text *json) {
    Text link = link_opening(session, plies, opening);
    write_offer(label, about, &link, &link, json);
    text_free(&link);
}

/* In another site nobody has a friend to answer, so there it is a position to play on from. */
static Text link_to_play_on(const Session *session) {
    const SavedGame *game = open_game(session);
    int level = count_people(game) == 2 ? NO_LEVEL : opponent_of(game)->level;
    Side side = is_against_computer(game) ? game->own : shown_position(session)->to_move;
    return link_opening(session, shown_plies(session),
                        opening_of_play(open_rules(session), side, level));
}

static void write_own_link(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    bool puzzle = game->activity->topic == TOPIC_PUZZLE;
    Text link = {0};
    Text embedded = puzzle ? (Text){0} : link_to_play_on(session);
    write_link(session, &link);
    if (puzzle)
        write_offer("This puzzle", "It sets this puzzle from its start, and gives nothing away.",
                    &link, &link, json);
    else if (hints_of(session).offers & OFFER_EDITING)
        write_offer("A game from it", "It starts a game from this setup, with the chosen opponent.",
                    &embedded, &embedded, json);
    else
        write_offer("This game",
                    is_watchable(session)
                        ? "Anyone with it can watch this game, and cannot move."
                        : "It holds the whole game, and no server sees it. Send it back and forth "
                          "to play a friend.",
                    &link, &embedded, json);
    text_free(&link);
    text_free(&embedded);
}

static void write_challenge(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    const Rules *rules = open_rules(session);
    ShortString opponent = player_title(game, other_side(game->own));
    Text about = {0};
    say(&about, "Whoever opens it plays %s against %s on this board, and %s starts.",
        side_name(rules, game->own), opponent.chars, side_name(rules, game->record.history.first));
    write_opening(session, short_printf("A new game against %s", opponent.chars).chars,
                  text_chars(&about), 0,
                  opening_of_play(rules, game->own, opponent_of(game)->level), json);
    json->failed |= about.failed;
    text_free(&about);
}

void write_links(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    json_open_array(json, "links");
    ShortString proof = session_display(session).link;
    if (proof.chars[0])
        write_opening(session, "This proof", "It opens this position with its proof shown.",
                      shown_plies(session), proof, json);
    if (game->activity->course)
        write_opening(
            session, short_printf("This %s", game->activity->id).chars,
            short_printf("It opens this part of the %s, from its start.", game->activity->id).chars,
            0, opening_of_stage(game), json);
    if (hints_of(session).offers & OFFER_EDITING)
        write_opening(session, "This setup", "It opens a copy of this setup in the editor.", 0,
                      OPENING_OF_SETUP, json);
    if (!open_rules(session)->unplayable && !is_only_proof(session))
        write_own_link(session, json);
    if (game->activity->is_game && is_against_computer(game))
        write_challenge(session, json);
    json_close_array(json);
}
