#include "play/table.h"

#include "core/player.h"
#include "core/random.h"
#include "core/solver.h"

Table table_for(Record record, Side person, int opponent, uint64_t seed) {
    Table table = {
        .record = record, .person = person, .opponent = opponent, .stand_in = HUMAN, .seed = seed};
    table_seek(&table, record.history.count);
    table.scored = table.position.outcome != ONGOING;
    return table;
}

void table_restart(Table *table, const Rules *rules, Side first) {
    Record fresh = record_empty(rules, first);
    record_free(&table->record);
    table->record = fresh;
    table->seed = seed_for(table->seed, MAX_PLACES + 1);
    table->paused = table->scored = table->unshelved = false;
    table_seek(table, 0);
}

void table_seek(Table *table, int ply) {
    table->ply = ply;
    table->position = record_position(&table->record, ply);
}

static void note_change(Table *table) {
    table->unshelved = true;
    Outcome outcome = table->position.outcome;
    if (outcome == ONGOING || table->scored)
        return;
    table->scored = true;
    table->score[table->record.history.first != table->person]
                [outcome == DRAWN ? DRAWN : outcome != table->person]++;
}

void table_play(Table *table, Move move) {
    table->record.history.moves[table->ply++] = (uint16_t)move;
    table->record.history.count = table->ply;
    table->record.resigned = NOBODY;
    position_play(&table->record.rules, &table->position, move);
    note_change(table);
}

void table_resign(Table *table, Side side) {
    table->record.history.count = table->ply;
    table->record.resigned = side;
    table_seek(table, table->ply);
    note_change(table);
}

int table_player(const Table *table, Side side) {
    return side == table->person ? table->stand_in : table->opponent;
}

bool computer_is_to_move(const Table *table) {
    return table->activity != EDITING && table->position.outcome == ONGOING &&
           table_player(table, table->position.to_move) != HUMAN;
}

bool has_two_people(const Table *table) {
    return table->activity == PLAYING && table->opponent == HUMAN;
}

bool table_is_touched(const Table *table) {
    const History *history = &table->record.history;
    int played = history->count - table->base;
    return played > 1 || table->record.resigned != NOBODY ||
           (played == 1 && table_player(table, mover_after(history, table->base)) == HUMAN);
}

Voice table_voice(const Table *table, bool words) {
    const Position *position = &table->position;
    if (!has_two_people(table))
        return (Voice){table->person, table->activity != WATCHING && table->activity != EDITING,
                       words};
    if (position->outcome == ONGOING)
        return (Voice){position->to_move, true, words};
    return (Voice){position->outcome == DRAWN ? position->to_move : position->outcome, false,
                   words};
}

Move lesson_move(const Table *table) {
    const Rules *rules = &table->record.rules;
    const Pairing *pairing = solver_of(rules)->pairing;
    return table->ply == 0 ? pairing->opening
                           : pairing->partner(rules, table->record.history.moves[table->ply - 1]);
}

const char *player_id(const Game *game, int player) {
    return player == HUMAN ? "human" : game->mechanics->players->levels[player].id;
}

bool read_player(const Game *game, const char *simplified, int *player, Error *error) {
    if (!same(simplified, "human"))
        return read_level(game, simplified, "human", player, error);
    *player = HUMAN;
    return true;
}
