/* The person's progress: a little for the first screen, and all of it for a screen of its own. */
#include "view/page.h"

#include "core/registry.h"
#include "words/ladder.h"
#include "words/progress.h"

void write_opponent(Text *json, const char *key, const Level *level, bool beaten) {
    Button step = take_on(level);
    json_open_object(json, key);
    json_string(json, "name", level->title);
    json_string(json, "portrait", level->portrait);
    json_string(json, "label", step.label.chars);
    json_string(json, "line", step.line.chars);
    json_bool(json, "beaten", beaten);
    json_close_object(json);
}

void write_rung(Text *json, const Game *game, const Feats *feats, int rung, int next) {
    const Players *players = game->mechanics->players;
    int level = rung_level(players, rung);
    json_open_object(json, "rung");
    write_opponent(json, "opponent", &players->levels[level], has_feat(feats, rung));
    json_bool(json, "next", level == next);
    say_feats(game, feats, rung, json_text(json, "record"));
    json_close_object(json);
}

static bool is_newcomer_to(const Library *library, const Game *game) {
    for (int i = 0; i < library->count; i++)
        if (library_at(library, i)->record.rules.game == game &&
            saved_game_has_result(library_at(library, i)))
            return false;
    return !has_finished_tutorial(library, game);
}

void write_progress(const Session *session, Text *json) {
    const Library *library = session_library(session);
    const Game *game;
    json_open_object(json, "games");
    for (int i = 0; (game = game_at(i)); i++) {
        const Level *levels = game->mechanics->players->levels;
        bool newcomer = is_newcomer_to(library, game);
        json_open_object(json, game->id);
        json_string(json, "tutorial", game->tutorial && newcomer ? "tutorial" : "");
        if (!newcomer)
            write_opponent(json, "next", &levels[next_on_ladder(library, game)], false);
        json_close_object(json);
    }
    json_close_object(json);
}

static void write_mistakes(const Library *library, const Game *game, Text *json) {
    Mistakes mistakes = mistakes_of(library, game);
    json_open_object(json, "mistakes");
    json_string(json, "trend", trend_sentence(&mistakes));
    say_trend_totals(&mistakes, json_text(json, "totals"));
    say_each_count(&mistakes, json_text(json, "described"));
    json_integers(json, "counts", mistakes.of, mistakes.games);
    json_close_object(json);
}

static void write_climb(const Library *library, const Game *game, Text *json) {
    const Players *players = game->mechanics->players;
    Feats feats = feats_of(library, game);
    int next = next_on_ladder(library, game);
    json_open_object(json, NULL);
    json_string(json, "game", game->id);
    json_string(json, "title", game->title);
    say_place(game, &feats, json_text(json, "place"));
    say_ladder_rules(game, json_text(json, "rules"));
    json_open_array(json, "steps");
    for (int rung = 0; rung < rung_count(players); rung++) {
        json_open_object(json, NULL);
        json_string(json, "about", players->levels[rung_level(players, rung)].rule);
        write_rung(json, game, &feats, rung, next);
        json_close_object(json);
    }
    json_close_array(json);
    write_mistakes(library, game, json);
    json_close_object(json);
}

/* The open game comes first. */
void write_climbs(const Session *session, Text *json) {
    const Library *library = session_library(session);
    const Game *open = open_rules(session)->game;
    const Game *game;
    say_daily_streak(session, json_text(json, "streak"));
    json_open_array(json, "climbs");
    write_climb(library, open, json);
    for (int i = 0; (game = game_at(i)); i++)
        if (game != open && (game->featured || !is_newcomer_to(library, game)))
            write_climb(library, game, json);
    json_close_array(json);
}
