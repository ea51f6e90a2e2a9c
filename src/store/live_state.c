#include "store/live_state.h"

#include "core/notation.h"
#include "play/activities/live.h"
#include "store/live_text.h"

Token token_in(Arguments message, const char *name) {
    return token_from(argument_text(message, name));
}

static ShortString of_side(const char *name, const SavedGame *game, Side side) {
    return short_printf("%s.%s", name, side_id(&game->record.rules, side));
}

bool side_flag(Arguments message, const char *name, const SavedGame *game, Side side) {
    return argument_flag(message, of_side(name, game, side).chars);
}

Side side_in(Arguments message, const char *name, const SavedGame *game) {
    Side side = 0;
    while (side < NOBODY && !same(argument_text(message, name), side_id(&game->record.rules, side)))
        side++;
    return side;
}

static bool read_count(Arguments message, const char *name, int *count, Error *error) {
    uint64_t number = 0;
    bool read = argument_number(message, name, MOST_COUNTED, &number, error);
    *count = (int)number;
    return read;
}

static void read_proposal(Arguments message, SavedGame *game) {
    Live *live = &game->live;
    live->declined = *argument_text(message, "declined.kind");
    const char *kind = argument_text(message, live->declined ? "declined.kind" : "offer.kind");
    live->proposal = same(kind, "rematch")     ? REMATCH
                     : same(kind, "take-back") ? TAKE_BACK
                                               : NO_PROPOSAL;
    live->proposer = side_in(message, live->declined ? "declined.side" : "offer.side", game) % 2;
}

SavedGame watched_game(Record record, const Token *id, const Address *server, int64_t now) {
    SavedGame game = saved_game_new(&spectator_activity, record, hash_of(id->chars));
    game.id.family = live_family(id);
    game.seats[0].kind = game.seats[1].kind = PERSON_ELSEWHERE;
    game.fixed_sides = game.uncounted = true;
    game.live = (Live){*id, *server, .confirmed = record.history.count};
    game.started = game.changed = now;
    return game;
}

bool read_state(Session *session, Arguments message, SavedGame *game) {
    const Host *host = session_host(session);
    Error *error = session_error(session);
    Record record;
    if (!record_parse(argument_text(message, "record"), &record, NULL, error))
        return false;
    record_free(&record);
    Token id = token_in(message, "id");
    *game = watched_game(record, &id, &host->connection.server, host->now);
    Live *live = &game->live;
    live->players = token_in(message, "players");
    live->receipt = token_in(message, "receipt");
    live->next = token_in(message, "next");
    read_proposal(message, game);
    for (Side side = 0; side < 2; side++) {
        live->seated[side] = side_flag(message, "seated", game, side);
        game->seats[side].name =
            short_printf("%s", argument_text(message, of_side("names", game, side).chars));
    }
    for (Outcome outcome = 0; outcome <= DRAWN; outcome++) {
        ShortString name = short_printf("score.%s", outcome_id(&record.rules, outcome));
        int games;
        if (!read_count(message, name.chars, &games, error))
            return false;
        live->earlier[outcome] = games - (games > 0 && outcome == game->outcome);
    }
    return read_count(message, "revision", &live->revision, error) &&
           read_count(message, "taken_back", &live->taken_back, error);
}
