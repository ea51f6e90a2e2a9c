#include "view/catalogue.h"

#include "core/json.h"
#include "core/options.h"
#include "core/player.h"
#include "core/registry.h"
#include "core/speech.h"
#include "view/board.h"
#include "words/help.h"

/* A few moves of real play make a livelier picture than an empty board. */
static void write_picture(const Game *game, Text *json) {
    Rules rules = rules_preset(game);
    Position position = position_start(&rules, 0);
    Error unused; /* the conformance tests check every sample */
    Move move;
    for (const char *rest = game->sample;
         *rest && read_move(&rules, &position, next_word(&rest).chars,
                            (Voice){.listener = position.to_move}, &move, &unused);)
        position_play(&rules, &position, move);
    write_plain_board(&rules, &position, json);
}

static void write_term(Text *json, const char *term, const char *meaning) {
    json_open_array(json, NULL);
    json_string(json, NULL, term);
    json_string(json, NULL, meaning);
    json_close_array(json);
}

static void write_help(const Game *game, Text *json) {
    json_string(json, "rules", game->rules);
    json_string(json, "controls", game->mechanics->speech->controls);
    json_string(json, "origins", game->origins);
    json_open_array(json, "levels");
    for (int i = 0; i < game->mechanics->players->level_count; i++)
        write_term(json, game->mechanics->players->levels[i].title,
                   game->mechanics->players->levels[i].rule);
    json_close_array(json);
    json_open_array(json, "commands");
    for (int i = 0; command_at(i); i++)
        if (command_suits(command_at(i), game))
            write_term(json, command_usage(command_at(i)).chars, command_summary(command_at(i)));
    json_close_array(json);
}

void write_catalogue(Text *json) {
    json_open_array(json, "games");
    for (int i = 0; game_at(i); i++) {
        const Game *game = game_at(i);
        json_open_object(json, NULL);
        json_string(json, "id", game->id);
        json_string(json, "title", game->title);
        json_string(json, "tagline", game->tagline);
        json_bool(json, "featured", game->featured);
        write_picture(game, json);
        write_help(game, json);
        json_close_object(json);
    }
    json_close_array(json);
}
