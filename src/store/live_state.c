#include "store/live_state.h"

#include "core/notation.h"
#include "play/activities/live.h"
#include "record/names.h"
#include "store/live_text.h"

bool flag_field(Fields *fields, const char *name) {
    return same(field(fields, name), "1");
}

static ShortString of_side(const char *name, const SavedGame *game, Side side) {
    return short_printf("%s-%s", name, side_id(&game->record.rules, side));
}

bool side_flag(Fields *fields, const char *name, const SavedGame *game, Side side) {
    return flag_field(fields, of_side(name, game, side).chars);
}

Side side_field(Fields *fields, const char *name, const SavedGame *game) {
    Side side = 0;
    while (side < NOBODY && !same(field(fields, name), side_id(&game->record.rules, side)))
        side++;
    return side;
}

static void read_proposal(Fields *fields, SavedGame *game) {
    Live *live = &game->live;
    live->declined = *field(fields, "declined-kind");
    const char *kind = field(fields, live->declined ? "declined-kind" : "offer-kind");
    live->proposal = same(kind, "rematch")     ? REMATCH
                     : same(kind, "take-back") ? TAKE_BACK
                                               : NO_PROPOSAL;
    live->proposer = side_field(fields, live->declined ? "declined-side" : "offer-side", game) % 2;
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

bool read_state(Session *session, Fields *fields, const char *body, SavedGame *game) {
    Record record;
    if (!record_parse(body, &record, NULL, session_error(session)))
        return false;
    record_free(&record);
    Token id = token_field(fields, "id");
    *game = watched_game(record, &id, &session_host(session)->connection.server,
                         session_host(session)->now);
    Live *live = &game->live;
    live->revision = number_field(fields, "revision", MOST_COUNTED);
    live->taken_back = number_field(fields, "taken-back", MOST_COUNTED);
    live->players = token_field(fields, "players");
    live->receipt = token_field(fields, "receipt");
    live->next = token_field(fields, "next");
    read_proposal(fields, game);
    for (Outcome outcome = 0; outcome <= DRAWN; outcome++) {
        ShortString name = short_printf("score-%s", outcome_id(&record.rules, outcome));
        int games = number_field(fields, name.chars, MOST_COUNTED);
        live->earlier[outcome] = games - (games > 0 && outcome == game->outcome);
    }
    for (Side side = 0; side < 2; side++) {
        live->seated[side] = side_flag(fields, "seated", game, side);
        game->seats[side].name = read_hex(field(fields, of_side("names", game, side).chars));
    }
    return true;
}
