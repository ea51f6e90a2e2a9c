#include "words/score.h"

#include "words/players.h"

ShortString score_title(const SavedGame *like, int player) {
    SavedGame unnamed = saved_game_outline(like);
    return player_title(&unnamed, scoring_side(like) ^ player);
}

ShortString score_phrase(const SavedGame *like) {
    if (is_by_link(like))
        return short_printf("against friends elsewhere");
    if (count_people(like) == 2)
        return short_printf("between two people here");
    if (count_people(like) == 1)
        return short_printf("against %s", score_title(like, 1).chars);
    return short_printf("between %s and %s", score_title(like, 0).chars,
                        score_title(like, 1).chars);
}

static void say_counts(const Score *score, const char *first, const char *second, Text *text) {
    for (int starter = 0; starter < 2; starter++) {
        const int *games = score->games[starter];
        say(text,
            games[DRAWN] > 0 ? "When %s started: %s won %d, %s won %d, %d drawn."
                             : "When %s started: %s won %d, %s won %d.",
            starter ? second : first, first, games[0], second, games[1], games[DRAWN]);
    }
}

static void say_counts_of(const Score *score, const SavedGame *like, Text *text) {
    if (like->seats[0].kind == like->seats[1].kind)
        say_counts(score, score_title(like, 0).chars, score_title(like, 1).chars, text);
    else
        say_counts(score, "you", "your opponent", text);
}

static void say_helped(const Score *score, Text *text) {
    if (score->helped > 0)
        say(text, "%d of your wins used hints or take-backs.", score->helped);
}

static void say_old_score(const Library *library, const Game *game, Text *text) {
    if (!old_score_of(library, game))
        return;
    say(text, "From before the score was kept for each opponent.");
    say_counts(old_score_of(library, game), "you", "your opponent", text);
}

static int total_of(const Score *score, int outcome) {
    return score->games[0][outcome] + score->games[1][outcome];
}

void say_score_notes(const Library *library, const SavedGame *like, Text *text) {
    Score score = score_of(library, like);
    const Score *old = old_score_of(library, like->record.rules.game);
    say_helped(&score, text);
    if (old)
        say(text, "Earlier, against any opponent: %d won, %d lost, %d drawn.", total_of(old, 0),
            total_of(old, 1), total_of(old, DRAWN));
}

void report_score(const Session *session, const Narration *t) {
    const SavedGame *like = scored_game(session);
    Score score = score_of(session_library(session), like);
    say_counts_of(&score, like, t->text);
    say(t->text, "That is %s.", score_phrase(like).chars);
    say_helped(&score, t->text);
    say_old_score(session_library(session), like->record.rules.game, t->text);
}

static bool is_counted(const SavedGame *game) {
    return saved_game_has_result(game) && !game->cleared;
}

void report_every_score(const Session *session, const Narration *t) {
    const Library *library = session_library(session);
    const Game *game = t->rules->game;
    int opponents = 0;
    for (int i = 0; i < library->count; i++) {
        const SavedGame *like = library_at(library, i);
        if (like->record.rules.game != game || !is_counted(like))
            continue;
        int first = 0;
        while (!is_counted(library_at(library, first)) ||
               !same_score(library_at(library, first), like))
            first++;
        if (first < i)
            continue;
        Score score = score_of(library, like);
        text_add(t->text, opponents++ ? "\n" : "");
        say(t->text, "%s.", capitalized(score_phrase(like)).chars);
        say_counts_of(&score, like, t->text);
        say_helped(&score, t->text);
    }
    if (old_score_of(library, game))
        text_add(t->text, opponents ? "\n" : "");
    else if (opponents == 0)
        say(t->text, "No game of %s is in the score yet.", game->title);
    say_old_score(library, game, t->text);
}

void say_milestone(const Library *library, const SavedGame *game, Text *text) {
    if (!is_counted(game) || count_people(game) != 1 || game->outcome != game->own)
        return;
    Score score = score_of(library, game);
    if (total_of(&score, 0) == 1)
        say(text, game->helped ? "Your first win %s, with help." : "Your first win %s.",
            score_phrase(game).chars);
    else if (!game->helped && total_of(&score, 0) - score.helped == 1)
        say(text, "Your first win %s without help.", score_phrase(game).chars);
}

static void say_tally(ShortString first, ShortString second, int wins, int losses, int draws,
                      Text *text) {
    say(text, draws > 0 ? "%s %d, %s %d, drawn %d." : "%s %d, %s %d.", first.chars, wins,
        second.chars, losses, draws);
}

/* A live game has the score of its own run of rematches, unless a room keeps the score. */
void say_totals(const Library *library, const SavedGame *game, Text *text) {
    Side side = scoring_side(game);
    if (game->live.in_room)
        return;
    if (is_live(game)) {
        int games[3];
        for (Outcome outcome = 0; outcome <= DRAWN; outcome++)
            games[outcome] = game->live.earlier[outcome] + (game->outcome == outcome);
        say_tally(player_title(game, side), player_title(game, other_side(side)), games[side],
                  games[other_side(side)], games[DRAWN], text);
    } else if (is_counted(game)) {
        Score score = score_of(library, game);
        say_tally(score_title(game, 0), score_title(game, 1), total_of(&score, 0),
                  total_of(&score, 1), total_of(&score, DRAWN), text);
    } else {
        say(text, "This game is not in the score.");
    }
}
