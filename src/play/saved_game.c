#include "play/saved_game.h"

#include "core/options.h"
#include "core/player.h"
#include "core/random.h"
#include "play/activity.h"
#include "record/link.h"

uint64_t family_from(uint64_t bits) {
    const uint64_t least = 100000000000000;
    return least + bits % (9 * least);
}

uint64_t hash_of(const char *text) {
    uint64_t hash = 0;
    for (; *text; text++)
        hash = seed_for(hash, (unsigned char)*text);
    return hash;
}

Seat seat_for(int level) {
    return (Seat){.kind = level == NO_LEVEL ? PERSON_HERE : COMPUTER, .level = level};
}

Seat opponent_seat(const Rules *rules, int level) {
    Seat seat = seat_for(level == ENGINE_LEVEL ? players_of(rules)->usual_level : level);
    seat.is_engine = level == ENGINE_LEVEL;
    return seat;
}

bool read_opponent(const Game *game, const char *simplified, int *level, Error *error) {
    if (!same(simplified, "human"))
        return read_level(game, simplified, "human", level, error);
    *level = NO_LEVEL;
    return true;
}

SavedGame saved_game_new(const Activity *activity, Record record, uint64_t seed) {
    SavedGame game = {.activity = activity, .record = record, .seed = seed};
    game.outcome = record_position(&record, record.history.count).outcome;
    /* Nobody here earned a result that came ready-made, and a setup can be rigged. */
    game.uncounted = game.outcome != ONGOING || has_setup(&record.rules);
    saved_game_seat(&game, 0, NO_LEVEL);
    return game;
}

void saved_game_free(SavedGame *game) {
    record_free(&game->record);
}

bool saved_game_copy(const SavedGame *game, SavedGame *copy, Error *error) {
    *copy = *game;
    return record_copy(&game->record, &copy->record, error);
}

void saved_game_read_names(SavedGame *game) {
    for (Side side = 0; side < 2; side++)
        if (is_person(&game->seats[side]))
            game->seats[side].name = record_player_name(&game->record, side);
}

void saved_game_seat(SavedGame *game, Side own, int opponent) {
    game->own = own;
    game->seats[own] = seat_for(NO_LEVEL);
    game->seats[other_side(own)] = opponent_seat(&game->record.rules, opponent);
    game->uncounted |= opponent == ENGINE_LEVEL;
    saved_game_read_names(game);
}

void saved_game_play_by_link(SavedGame *game, Side own) {
    game->own = own;
    game->seats[own].kind = PERSON_HERE;
    game->seats[other_side(own)].kind = PERSON_ELSEWHERE;
    game->shared = true;
}

bool saved_game_name_player(SavedGame *game, Side side, const char *name, Error *error) {
    if (!record_name_player(&game->record, side, name, error))
        return false;
    game->seats[side].name = record_player_name(&game->record, side);
    return true;
}

uint64_t next_seed(uint64_t seed) {
    return seed_for(seed, MAX_PLACES + 1);
}

bool saved_game_branch(const SavedGame *game, int plies, SavedGame *branch, Error *error) {
    *branch = (SavedGame){.activity = game->activity,
                          .outcome = ONGOING,
                          .seats = {game->seats[0], game->seats[1]},
                          .own = game->own,
                          .seed = game->seed,
                          .stage = game->stage,
                          .base = game->base,
                          .must_win = game->must_win,
                          .attempt = game->attempt.solved ? (Attempt){0} : game->attempt,
                          .even = game->even,
                          .uncounted = true};
    /* Going back to an earlier move of a task is a take-back. */
    branch->helped = game->base > 0 || game->stage > 0;
    bool copied = record_copy(&game->record, &branch->record, error);
    record_shorten(&branch->record, plies);
    if (game->activity->successor)
        branch->activity = game->activity->successor;
    if (game->fixed_sides)
        saved_game_seat(branch, game->own, NO_LEVEL);
    return copied;
}

SavedGame saved_game_outline(const SavedGame *game) {
    SavedGame outline = *game;
    outline.record = record_empty(&game->record.rules, game->record.history.first);
    outline.undone = outline.base = 0;
    outline.seats[0].name = outline.seats[1].name = (ShortString){""};
    return outline;
}

SavedGame saved_game_remains(const SavedGame *game) {
    const Live *live = &game->live;
    SavedGame remains = saved_game_outline(game);
    remains.deleted = true;
    remains.seed = 0;
    remains.live = (Live){live->id, live->server, .seated = {live->seated[0], live->seated[1]},
                          .players = live->players};
    bool awaits_rematch = open_proposal(live) == REMATCH && live->proposer == game->own;
    if (has_seat(game) && (!is_settled(game) || awaits_rematch)) {
        remains.live.key = live->key;
        remains.live.revision = awaits_rematch ? live->revision : 0;
        remains.outcome = awaits_rematch ? game->outcome : ONGOING;
    }
    return remains;
}

SavedGame saved_game_erased(const SavedGame *game) {
    SavedGame nothing = saved_game_outline(game);
    nothing.deleted = nothing.uncounted = true;
    nothing.attempt = (Attempt){0};
    nothing.live = (Live){0};
    return nothing;
}

static void start_new_line(SavedGame *game, Outcome outcome) {
    game->helped |= game->undone > 0;
    game->undone = 0;
    game->outcome = outcome;
    game->cleared = game->bare = game->no_id = game->snapshot = false;
}

void saved_game_play(SavedGame *game, Move move, Outcome outcome) {
    History *history = &game->record.history;
    history->moves[history->count++] = (uint16_t)move;
    start_new_line(game, outcome);
}

void saved_game_resign(SavedGame *game, Side side) {
    game->record.resigned = side;
    start_new_line(game, other_side(side));
}

void saved_game_wind(SavedGame *game, int plies) {
    Record *record = &game->record;
    /* Undoing the last move of a finished game gains nothing, unless another takes its place. */
    game->helped |=
        plies <= record->history.count && (game->outcome == ONGOING || record->resigned != NOBODY);
    game->undone += record->history.count - plies;
    if (plies <= record->history.count)
        record_shorten(record, plies);
    else
        record->history.count = plies;
    game->outcome = record_position(record, plies).outcome;
}

bool saved_game_is_played(const SavedGame *game) {
    const History *history = &game->record.history;
    int played = history->count + game->undone - game->base;
    return played > 1 || game->outcome != ONGOING ||
           (played == 1 && is_person(&game->seats[mover_after(history, game->base)]));
}

bool saved_game_same_seats(const SavedGame *one, const SavedGame *another) {
    for (Side side = 0; side < 2; side++)
        if ((one->seats[side].kind == COMPUTER || another->seats[side].kind == COMPUTER) &&
            one->seats[side].level != another->seats[side].level)
            return false;
    return one->activity == another->activity || one->activity->successor == another->activity;
}

bool saved_game_has_result(const SavedGame *game) {
    return game->outcome != ONGOING && !game->uncounted;
}
