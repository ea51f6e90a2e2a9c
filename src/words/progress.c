#include "words/progress.h"

#include "play/solved.h"
#include "words/ladder.h"

void say_place(const Game *game, const Feats *feats, Text *text) {
    const Players *players = game->mechanics->players;
    if (feats->highest < 0) {
        say(text, "Beat an opponent to get onto the ladder.");
        return;
    }
    int level = rung_level(players, feats->highest);
    say(text,
        is_unbeatable(players, level) ? "You are on step %d of %d: you have held %s to a draw."
                                      : "You are on step %d of %d: you have beaten %s.",
        feats->highest + 1, rung_count(players), players->levels[level].title);
}

void say_daily_streak(const Session *session, Text *text) {
    int days = current_streak(session_library(session), session_host(session));
    if (days > 0)
        say(text, "Your daily puzzle streak is %d day%s.", days, plural(days));
    else
        say(text, "Solve today's puzzle to start a streak.");
}

const char *trend_sentence(const Mistakes *mistakes) {
    static const char *const sentences[] = {
        [TOO_FEW_GAMES] = "There are too few games to judge your mistakes.",
        [NO_MISTAKES] = "You have missed no win or block lately!",
        [FEWER_MISTAKES] = "Your mistakes are getting fewer!",
        [NO_CLEAR_CHANGE] = "Your mistakes show no clear change.",
        [MORE_MISTAKES] = "You have made more mistakes lately."};
    return sentences[mistakes->trend];
}

void say_trend_totals(const Mistakes *mistakes, Text *text) {
    int wanted = 2 * SHORTEST_RUN - mistakes->games;
    if (mistakes->trend == TOO_FEW_GAMES)
        say(text, "Finish %d more game%s to see whether you miss fewer wins and blocks.", wanted,
            plural(wanted));
    else if (mistakes->trend == NO_MISTAKES)
        say(text, "That is over your last %d games.", 2 * mistakes->run);
    else
        say(text, "Missed wins and blocks: %d in your last %d games, and %d in the %d before.",
            mistakes->recent, mistakes->run, mistakes->earlier, mistakes->run);
}

void say_each_count(const Mistakes *mistakes, Text *text) {
    if (mistakes->games > 0)
        say(text, "Mistakes in each game, the oldest first:");
    for (int i = mistakes->games - 1; i >= 0; i--)
        say(text, i > 0 ? "%d," : "%d.", mistakes->of[i]);
}

/* The rungs come last, so that a listener can stop when they have heard enough. */
void report_ladder(const Session *session, const Narration *t) {
    const Library *library = session_library(session);
    const Game *game = t->rules->game;
    const Players *players = game->mechanics->players;
    Feats feats = feats_of(library, game);
    Mistakes mistakes = mistakes_of(library, game);
    say_place(game, &feats, t->text);
    say(t->text, "Choose ladder next to take on %s.\n",
        players->levels[next_on_ladder(library, game)].title);
    say_daily_streak(session, t->text);
    say(t->text, "%s", trend_sentence(&mistakes));
    say_trend_totals(&mistakes, t->text);
    say_each_count(&mistakes, t->text);
    text_add(t->text, "\n");
    for (int rung = 0; rung < rung_count(players); rung++) {
        const Level *level = &players->levels[rung_level(players, rung)];
        say(t->text, "Step %d, %s:", rung + 1, level->title);
        say_feats(game, &feats, rung, t->text);
        say(t->text, "%s\n", level->rule);
    }
    say_ladder_rules(game, t->text);
}
