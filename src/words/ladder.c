#include "words/ladder.h"

#include "core/options.h"
#include "play/activities/activities.h"

void say_feats(const Game *game, const Feats *feats, int rung, Text *text) {
    /* By whether it was a draw, whether the person moved second, and whether they had help. */
    static const char *const sentences[2][2][2] = {
        {{"Beaten starting, without help.", "Beaten starting, with help."},
         {"Beaten moving second, without help.", "Beaten moving second, with help."}},
        {{"Held to a draw starting, without help.", "Held to a draw starting, with help."},
         {"Held to a draw moving second, without help.",
          "Held to a draw moving second, with help."}}};
    const Players *players = game->mechanics->players;
    bool drawn = is_unbeatable(players, rung_level(players, rung));
    if (!has_feat(feats, rung))
        say(text, drawn ? "No draw yet." : "Not beaten yet.");
    for (int second = 0; second < 2; second++)
        if (feats->of[rung][second] != UNBEATEN)
            say(text, "%s", sentences[drawn][second][feats->of[rung][second] != BEATEN]);
}

void say_ladder_rules(const Game *game, Text *text) {
    const Players *players = game->mechanics->players;
    Rules usual = rules_preset(game);
    if (ladder_takes_larger_boards(&usual))
        say(text, "Only games from an empty square board count, at size %d or more.",
            usual.columns);
    else
        say(text, "Only games on the usual board count.");
    say(text, "%s", players->summit);
}

void say_summit(const SavedGame *game, Text *text) {
    const Rules *rules = &game->record.rules;
    const Players *players = players_of(rules);
    Rules usual = rules_preset(rules->game);
    if (game->activity->is_game && is_against_computer(game) && !game->uncounted &&
        opponent_of(game)->level == players->best_level &&
        (ladder_takes_larger_boards(&usual) ? favoured_side(rules) == NOBODY
                                            : is_ladder_board(rules)))
        say(text, "%s", players->summit);
}

Button take_on(const Level *level) {
    return (Button){short_printf("Take on %s", level->title), short_printf("ladder %s", level->id),
                    PRIMARY};
}

const Level *waiting_opponent(const Session *session) {
    const SavedGame *game = open_game(session);
    const Library *library = session_library(session);
    const Rules *rules = open_rules(session);
    const Level *levels = players_of(rules)->levels;
    if (finishes_tutorial(game))
        return &levels[opponent_after_tutorial(library, rules->game)];
    if (!game->activity->is_game || !is_against_computer(game) || opponent_of(game)->is_engine)
        return NULL;
    int next = next_opponent(library, game);
    return next == opponent_of(game)->level ? NULL : &levels[next];
}

void say_waiting(const Level *level, Text *text) {
    say(text, "%s is next. %s", level->title, level->rule);
}

Button step_after_game(const Session *session) {
    const SavedGame *game = open_game(session);
    const Level *level = waiting_opponent(session);
    if (is_worth_reviewing(game))
        return button("See what went wrong", "review last", PRIMARY);
    return level ? take_on(level) : button("Play again", "new", PRIMARY);
}

void report_next_opponent(const Session *session, const Narration *t) {
    const Level *level = waiting_opponent(session);
    if (!level)
        return;
    say_waiting(level, t->text);
    say(t->text,
        t->game->outcome == t->game->own ? "For a harder game, choose ladder %s."
                                         : "For an easier game, choose ladder %s.",
        level->id);
}
