#include "words/ladder.h"

#include "core/options.h"
#include "play/activities/activities.h"

void say_feats(const Game *game, const Feats *feats, int rung, Text *text) {
    const Players *players = game->mechanics->players;
    const Feat *row = feats->of[rung];
    bool drawn = !players->drawless && is_perfect(players, rung_level(players, rung));
    if (row[0] == UNBEATEN && row[1] == UNBEATEN)
        say(text, drawn ? "No draw yet." : "Not beaten yet.");
    for (int second = 0; second < 2; second++)
        if (row[second] != UNBEATEN)
            say(text, "%s %s, %s help.", drawn ? "Held to a draw" : "Beaten",
                second ? "moving second" : "starting", row[second] == BEATEN ? "without" : "with");
}

void say_ladder_rules(const Game *game, Text *text) {
    const Players *players = game->mechanics->players;
    Rules usual = rules_preset(game);
    if (ladder_takes_larger_boards(&usual))
        say(text, "Only games from an empty square board count, at size %d or more. In those, %s",
            usual.columns, players->summit);
    else
        say(text, "Only games on the usual board count. %s", players->summit);
}

ShortString ladder_standing(const Game *game, const Feats *feats) {
    const Players *players = game->mechanics->players;
    return short_printf("%d of %d %s beaten.", feats->beaten, rung_count(players),
                        players->ladder ? "steps" : "levels");
}

/* Only the steps with a name or a feat get a line, so that a listener soon hears the end. */
void report_ladder(const Session *session, const Narration *t) {
    const Library *library = session_library(session);
    const Game *game = t->rules->game;
    const Players *players = game->mechanics->players;
    Feats feats = feats_of(library, game);
    say(t->text, "%s", ladder_standing(game, &feats).chars);
    int next = next_on_ladder(library, game);
    bool again = feats.highest >= 0 && next == rung_level(players, feats.highest);
    say(t->text, "Choose ladder next to take on %s%s.\n", players->levels[next].title,
        again ? " again" : "");
    for (int rung = 0; rung < rung_count(players); rung++) {
        int level = rung_level(players, rung);
        bool named = level < players->named_count;
        if (!named && feats.of[rung][0] == UNBEATEN && feats.of[rung][1] == UNBEATEN)
            continue;
        if (named && players->ladder)
            say(t->text, "Step %d,", rung + 1);
        say(t->text, "%s:", players->levels[level].title);
        say_feats(game, &feats, rung, t->text);
        text_add(t->text, "\n");
    }
    say_ladder_rules(game, t->text);
}

void say_summit(const SavedGame *game, Text *text) {
    const Rules *rules = &game->record.rules;
    const Players *players = players_of(rules);
    if (game->activity->is_game && is_against_computer(game) && !game->uncounted &&
        opponent_of(game)->level == players->best_level &&
        (players->ladder ? favoured_side(rules) == NOBODY : is_ladder_board(rules)))
        say(text, "%s", players->summit);
}

Button step_onto_ladder(const Library *library, const Game *game) {
    const Level *level = &game->mechanics->players->levels[next_on_ladder(library, game)];
    return (Button){short_printf("Take on %s", level->title), {"ladder next"}, PRIMARY};
}

/* NULL if the suggestion is to stay. */
static const Level *other_opponent(const Session *session) {
    const SavedGame *game = open_game(session);
    if (!is_against_computer(game))
        return NULL;
    int next = next_opponent(session_library(session), game);
    return next == opponent_of(game)->level ? NULL : &players_of(open_rules(session))->levels[next];
}

Button step_after_game(const Session *session) {
    const SavedGame *game = open_game(session);
    const Level *level = other_opponent(session);
    if (level)
        return (Button){short_printf(game->outcome == game->own ? "Take on %s" : "Step down to %s",
                                     level->title),
                        short_printf("ladder %s", level->id), PRIMARY};
    if (is_worth_reviewing(game))
        return button("See where it turned", "review last", PRIMARY);
    return button("Play again", "new", PRIMARY);
}

void report_next_opponent(const Session *session, const Narration *t) {
    const Level *level = other_opponent(session);
    if (level)
        say(t->text,
            t->game->outcome == t->game->own ? "For a harder game, choose ladder %s."
                                             : "For an easier game, choose ladder %s.",
            level->id);
}
