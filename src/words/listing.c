#include "words/listing.h"

#include "core/notation.h"
#include "core/options.h"
#include "store/saved_game_text.h"
#include "words/players.h"
#include "words/topics.h"

static void say_turn(const SavedGame *game, Text *text) {
    Side side = next_mover(game);
    if (game->seats[side].kind == PERSON_HERE && game->seats[other_side(side)].kind != PERSON_HERE)
        say(text, "Your turn.");
    else
        say(text, "%s's turn.", player_title(game, side).chars);
}

void say_summary(const SavedGame *game, Text *text) {
    const Rules *rules = &game->record.rules;
    Outcome outcome = game->outcome;
    Side opponent = other_side(game->own);
    int plies = game->record.history.count - game->base;
    if (is_unseated(game)) {
        say(text, "Your own setup, %s.", board_measure(rules).chars);
        return;
    }
    if (!game->activity->is_game)
        say(text, "%s.", activity_title(game).chars);
    ShortString result = outcome == ONGOING ? short_printf("Unfinished")
                         : outcome == DRAWN
                             ? short_printf("Drawn")
                             : short_printf("%s won", player_title(game, outcome).chars);
    if (opponent_of(game)->kind == PERSON_HERE)
        say(text, "%s, two people, %d move%s.", result.chars, plies, plural(plies));
    else if (game->activity->is_game && outcome != opponent)
        say(text, "%s against %s, %d move%s.", result.chars, player_phrase(game, opponent).chars,
            plies, plural(plies));
    else
        say(text, "%s, %d move%s.", result.chars, plies, plural(plies));
    if (outcome == ONGOING)
        say_turn(game, text);
}

void say_details(const SavedGame *game, Text *text) {
    const Rules *rules = &game->record.rules;
    if (is_unseated(game)) {
        Position start = record_position(&game->record, 0);
        for (Side side = 0; side < 2 && has_pieces(rules); side++)
            say(text, "%s has %d.", side_name(rules, side), count_owned(rules, &start, side));
        say(text, "%s moves first.", side_name(rules, start.to_move));
        return;
    }
    ShortString players[2];
    for (Side side = 0; side < 2; side++) {
        players[side] = player_phrase(game, side);
        if (!same(players[side].chars, side_name(rules, side)))
            players[side] = short_printf("%s as %s", players[side].chars, side_name(rules, side));
    }
    say(text, "%s, %s and %s.", board_measure(rules).chars, players[0].chars, players[1].chars);
    if (game->record.resigned != NOBODY)
        say_concession(&game->record, player_title(game, game->record.resigned).chars, text);
    if (game->helped && game->outcome == game->own && count_people(game) == 1)
        say(text, "With hints or take-backs.");
    if (game->id.copy > 0 && !is_live(game))
        say(text, "A later version of another of your games.");
    if (game->activity->is_game && (game->uncounted || game->cleared) && !game->old_score)
        say(text, "Not in the score.");
}

ShortString file_name(const SavedGame *game) {
    enum { DIGITS_LEFT_OUT = 1000000 };
    const Rules *rules = &game->record.rules;
    const Seat *opponent = opponent_of(game);
    const char *about = !game->activity->is_game     ? game->activity->id
                        : opponent->kind == COMPUTER ? players_of(rules)->levels[opponent->level].id
                                                     : "friend";
    GameId shorter = {game->id.family / DIGITS_LEFT_OUT, game->id.copy};
    return short_printf("%s-%s-%s", rules->game->id, about, id_name(shorter).chars);
}

void report_games(const Session *session, const Narration *t) {
    enum { MOST_LISTED = 20 };
    const Library *library = session_library(session);
    bool all = t->event->number;
    int count = library_size(library);
    int skipped = all || count < MOST_LISTED ? 0 : count - MOST_LISTED;
    if (count == 0)
        say(t->text, "You have no games yet. Each is kept from your first move.");
    else if (skipped > 0)
        say(t->text, "Your latest %d games, of %d; games all lists every one.", MOST_LISTED, count);
    else
        say(t->text, "Your games; open %d opens the latest.", count);
    for (int i = 0, number = 0; i < library->count; i++) {
        const SavedGame *game = library_at(library, i);
        if (game->deleted || ++number <= skipped)
            continue;
        text_addf(t->text,
                  id_equal(game->id, t->game->id) ? "\n%d. %s, on the board:" : "\n%d. %s:", number,
                  game->record.rules.game->title);
        say_summary(game, t->text);
        say_details(game, t->text);
    }
}
