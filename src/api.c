/* The public functions of crisscross.h. */
#include "crisscross.h"

#include <stdlib.h>

#include "core/notation.h"
#include "core/options.h"
#include "core/player.h"
#include "core/registry.h"
#include "core/solver.h"
#include "record/read.h"

struct crisscross_game {
    Record record;
    Position position;
    Cache cache;
    ShortString lent_move;
    Text lent_record;
    Reading reading;
};

/* Callers may pass no error; the code beneath always has one to fill in. */
#define OR_SCRATCH(error) ((error) ? (error) : &(Error){0})

const char *crisscross_version(void) {
    return CRISSCROSS_VERSION;
}

static crisscross_game *adopt(Record record, Error *error) {
    crisscross_game *game = calloc(1, sizeof *game);
    if (!game) {
        record_free(&record);
        (void)out_of_memory(error);
        return NULL;
    }
    game->record = record;
    game->position = record_position(&record, record.history.count);
    return game;
}

crisscross_game *crisscross_new(const char *name, crisscross_error *error) {
    error = OR_SCRATCH(error);
    char simple[MAX_LINE + 1];
    const Game *game;
    if (!simplify_line(name, simple, error) || !find_game(simple, &game, error))
        return NULL;
    Rules rules = rules_preset(game);
    return adopt(record_empty(&rules, 0), error);
}

crisscross_game *crisscross_read(const char *record, size_t length, crisscross_error *error) {
    error = OR_SCRATCH(error);
    Record read;
    Reading reading = {0};
    crisscross_game *game =
        record_read_noting(record, length, &read, &reading, error) ? adopt(read, error) : NULL;
    if (game)
        game->reading = reading;
    else
        reading_free(&reading);
    return game;
}

const char *crisscross_warnings(const crisscross_game *game) {
    return text_chars(&game->reading.warnings.text);
}

void crisscross_free(crisscross_game *game) {
    if (!game)
        return;
    record_free(&game->record);
    cache_free(&game->cache);
    text_free(&game->lent_record);
    reading_free(&game->reading);
    free(game);
}

const char *crisscross_to_move(const crisscross_game *game) {
    bool ongoing = game->position.outcome == ONGOING;
    return ongoing ? side_id(&game->record.rules, game->position.to_move) : NULL;
}

const char *crisscross_result(const crisscross_game *game) {
    return outcome_id(&game->record.rules, game->position.outcome);
}

static const char *lend_move(crisscross_game *game, Move move) {
    game->lent_move = move_id(&game->record.rules, game->position.to_move, move);
    return game->lent_move.chars;
}

const char *crisscross_legal_move(crisscross_game *game, size_t index) {
    Move moves[MAX_PLACES];
    int count = listed_moves(&game->record.rules, &game->position, moves);
    return index < (size_t)count ? lend_move(game, moves[index]) : NULL;
}

static bool read_own_move(const crisscross_game *game, const char *text, Move *move, Error *error) {
    Perspective mover = {.listener = game->position.to_move};
    return read_move(&game->record.rules, &game->position, text, mover, move, error);
}

bool crisscross_play(crisscross_game *game, const char *move, crisscross_error *error) {
    History *history = &game->record.history;
    Move place;
    if (!read_own_move(game, move, &place, OR_SCRATCH(error)))
        return false;
    history->moves[history->count++] = (uint16_t)place;
    position_play(&game->record.rules, &game->position, place);
    return true;
}

bool crisscross_undo(crisscross_game *game) {
    if (!record_undo(&game->record))
        return false;
    game->position = record_position(&game->record, game->record.history.count);
    return true;
}

const char *crisscross_choose(crisscross_game *game, const char *level, uint64_t seed,
                              crisscross_error *error) {
    error = OR_SCRATCH(error);
    const Rules *rules = &game->record.rules;
    char simple[MAX_LINE + 1];
    int index;
    Move move;
    bool chosen = simplify_line(level, simple, error) &&
                  read_level(rules->game, simple, NULL, &index, error) &&
                  (game->position.outcome == ONGOING || fail(error, "The game is over.")) &&
                  choose_move(rules, &game->position, index, seed, &game->cache, &move, error);
    return chosen ? lend_move(game, move) : NULL;
}

const char *crisscross_value(crisscross_game *game, const char *move, crisscross_error *error) {
    error = OR_SCRATCH(error);
    Move place;
    Valuation valuation;
    if (!read_own_move(game, move, &place, error) ||
        !value_position(&game->record.rules, &game->position, &game->cache, &valuation, error))
        return NULL;
    return value_id(value_of(valuation.of[place]));
}

const char *crisscross_write(crisscross_game *game, crisscross_error *error) {
    text_clear(&game->lent_record);
    record_write(&game->record, &game->lent_record);
    return text_is_whole(&game->lent_record, OR_SCRATCH(error)) ? game->lent_record.chars : NULL;
}
