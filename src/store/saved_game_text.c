#include "store/saved_game_text.h"

#include <inttypes.h>
#include <string.h>

#include "core/calendar.h"
#include "core/notation.h"
#include "play/activities/activities.h"
#include "play/activities/live.h"
#include "play/live_games.h"
#include "store/fields.h"

static const struct {
    const char *word;
    size_t offset;
} marks[] = {
    {"uncounted", offsetof(SavedGame, uncounted)},
    {"cleared", offsetof(SavedGame, cleared)},
    {"helped", offsetof(SavedGame, helped)},
    {"shared", offsetof(SavedGame, shared)},
    {"bare", offsetof(SavedGame, bare)},
    {"no-id", offsetof(SavedGame, no_id)},
    {"old-score", offsetof(SavedGame, old_score)},
    {"solved", offsetof(SavedGame, attempt.solved)},
    {"aided", offsetof(SavedGame, attempt.aided)},
    {"sided", offsetof(SavedGame, fixed_sides)},
    {"snapshot", offsetof(SavedGame, snapshot)},
    {"moved", offsetof(SavedGame, moved)},
    {"even", offsetof(SavedGame, even)},
    {"timely", offsetof(SavedGame, attempt.timely)},
    {"in-room", offsetof(SavedGame, live.in_room)},
};

/* A computer's seat is written as its level. */
static const char *const seat_words[] = {
    [VACANT] = "vacant", [PERSON_HERE] = "here", [PERSON_ELSEWHERE] = "elsewhere"};

ShortString id_name(GameId id) {
    return id.copy ? short_printf("%" PRIu64 ".%d", id.family, id.copy)
                   : short_printf("%" PRIu64, id.family);
}

bool read_id(const char *name, GameId *id) {
    int length = (int)strcspn(name, ".");
    uint64_t copy = 0;
    bool read = read_number(short_from(name, (size_t)length).chars, UINT64_MAX, &id->family) &&
                (!name[length] || read_number(name + length + 1, INT16_MAX * 1000, &copy));
    id->copy = (int)copy;
    return read && id->family;
}

static ShortString seat_header(const Rules *rules, Side side) {
    return short_printf("seat-%s", side_id(rules, side));
}

static void write_seat(const Rules *rules, Side side, const Seat *seat, Text *text) {
    text_addf(text, "%s:", seat_header(rules, side).chars);
    if (seat->kind != COMPUTER)
        say(text, "%s", seat_words[seat->kind]);
    if (seat->level != NO_LEVEL)
        say(text, "%s", players_of(rules)->levels[seat->level].id);
    text_add(text, "\n");
}

static void write_marks(const SavedGame *game, Text *text) {
    int written = 0;
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (*(const bool *)((const char *)game + marks[i].offset))
            text_addf(text, "%s %s", written++ ? "" : "kept-marks:", marks[i].word);
    text_add(text, written ? "\n" : "");
}

static void write_token(const char *name, const Token *token, Text *headers) {
    if (has_token(token))
        text_addf(headers, "%s: %s\n", name, token->chars);
}

/* These hold the key to a seat, so they are in storage and backups, and in no other file. */
static void write_live(const Live *live, Text *headers) {
    write_token("kept-live", &live->id, headers);
    if (live->server.chars[0])
        text_addf(headers, "kept-address: %s\n", live->server.chars);
    write_token("kept-key", &live->key, headers);
    write_token("kept-invite", &live->invite, headers);
    write_token("kept-next", &live->next, headers);
    write_token("kept-players", &live->players, headers);
    write_token("kept-receipt", &live->receipt, headers);
    text_addf(headers, "kept-server: %d %d %d %d %d\n", live->revision, live->taken_back,
              live->confirmed, live->seated[0], live->seated[1]);
    text_addf(headers, "kept-offer: %d %d %d\n", live->proposal, live->proposer, live->declined);
    text_addf(headers, "kept-earlier: %d %d %d\n", live->earlier[0], live->earlier[1],
              live->earlier[DRAWN]);
    text_addf(headers, "kept-errand: %d %d %d\n", live->pending, live->pending_about,
              live->pending_revision);
    if (live->greeting || live->pending == SEND_GREETING)
        text_addf(headers, "kept-said: %d %d %d %d\n", live->greeting, live->speaker, live->spoken,
                  live->pending_greeting);
}

void saved_game_write(const SavedGame *game, Text *text) {
    const Rules *rules = &game->record.rules;
    const History *history = &game->record.history;
    const Attempt *attempt = &game->attempt;
    Text headers = {0};
    for (Side side = 0; side < 2; side++)
        write_seat(rules, side, &game->seats[side], &headers);
    text_addf(&headers, "kept-id: %s\nkept-as: %s\nkept-side: %s\n", id_name(game->id).chars,
              game->activity->id, side_id(rules, game->own));
    if (!game->deleted)
        text_addf(&headers, "kept-seed: %" PRIu64 "\n", game->seed);
    if (game->stage || game->base || game->must_win)
        text_addf(&headers, "kept-task: %d %d %d\n", game->stage, game->base, game->must_win);
    if (attempt->date || attempt->misses || attempt->solved)
        text_addf(&headers, "kept-attempt: %d %d %" PRId64 " %" PRId64 "\n", attempt->date,
                  attempt->misses, attempt->time, attempt->next_due);
    if (game->changed)
        text_addf(&headers, "kept-times: %" PRId64 " %" PRId64 "\n", game->started, game->changed);
    if (is_live(game))
        write_live(&game->live, &headers);
    write_marks(game, &headers);
    if (game->deleted)
        text_addf(&headers, "kept-result: %s\n",
                  game->outcome == ONGOING ? "none" : outcome_id(rules, game->outcome));
    for (int i = 0, ply = history->count; i < game->undone; i++, ply++)
        text_addf(&headers, "%s %s%s", i ? "" : "kept-undone:",
                  move_id(rules, mover_after(history, ply), history->moves[ply]).chars,
                  i + 1 < game->undone ? "" : "\n");
    text_addf(&headers, LAST_KEPT_HEADER ": %d\n", STORED_FORMAT);
    record_write_with(&game->record, text_chars(&headers), text);
    text->failed |= headers.failed;
    text_free(&headers);
}

void saved_game_export(const SavedGame *game, Text *text) {
    SavedGame played = is_live(game) ? without_server(game) : *game;
    played.undone = 0;
    played.snapshot |= is_live(game);
    if (game->bare)
        record_write(&game->record, text);
    else
        saved_game_write(&played, text);
}

/* The only list of activities. */
const Activity *find_activity(const char *id) {
    static const Activity *const all[] = {&game_activity,   &watch_activity,     &lesson_activity,
                                          &puzzle_activity, &editor_activity,    &tutorial_activity,
                                          &live_activity,   &spectator_activity, &sketch_activity,
                                          &example_activity};
    for (int i = 0; i < COUNT_OF(all); i++)
        if (same(id, all[i]->id))
            return all[i];
    return NULL;
}

static bool read_seat(Fields *fields, const Rules *rules, Side side, Seat *seat, Error *error) {
    const char *value = field(fields, seat_header(rules, side).chars);
    const char *rest = value;
    ShortString word = next_word(&rest);
    *seat = (Seat){.kind = VACANT, .level = NO_LEVEL};
    while (seat->kind != COMPUTER && !same(word.chars, seat_words[seat->kind]))
        seat->kind++;
    if (seat->kind != COMPUTER && !*rest)
        return true;
    return read_level(rules->game, seat->kind == VACANT ? rest : value, NULL, &seat->level, error);
}

static bool read_undone(Fields *fields, SavedGame *game, Error *error) {
    Record *record = &game->record;
    const char *rest = field(fields, "kept-undone");
    Position position = *rest ? record_position(record, record->history.count) : (Position){0};
    for (Move move; *rest; position_play(&record->rules, &position, move)) {
        if (!read_move(&record->rules, &position, next_word(&rest).chars,
                       (Perspective){.listener = position.to_move}, &move, error))
            return false;
        record->history.moves[record->history.count + game->undone++] = (uint16_t)move;
    }
    return true;
}

static void read_marks(Fields *fields, SavedGame *game) {
    const char *words = field(fields, "kept-marks");
    for (int i = 0; i < COUNT_OF(marks); i++)
        *(bool *)((char *)game + marks[i].offset) = is_listed(words, marks[i].word);
    game->deleted = is_listed(words, "deleted");
    const char *result = field(fields, "kept-result");
    game->deleted |= *result != '\0';
    for (Outcome outcome = 0; outcome <= DRAWN; outcome++)
        if (same(result, outcome_id(&game->record.rules, outcome)))
            game->outcome = outcome;
}

static void read_numbers(Fields *fields, SavedGame *game) {
    if (!game->deleted)
        game->seed = seed_field(fields, "kept-seed");
    if (*field(fields, "kept-task")) {
        game->stage = next_int(fields, LESSON_STAGES - 1);
        game->base = next_int(fields, game->record.history.count);
        game->must_win = next_int(fields, 1);
    }
    if (*field(fields, "kept-attempt")) {
        game->attempt.date = next_int(fields, LATEST_DATE);
        game->attempt.misses = next_int(fields, MOST_MISSES);
        game->attempt.time = (int64_t)next_number(fields, LATEST_TIME);
        game->attempt.next_due = (int64_t)next_number(fields, LATEST_TIME);
    }
    if (*field(fields, "kept-times")) {
        game->started = (int64_t)next_number(fields, LATEST_TIME);
        game->changed = (int64_t)next_number(fields, LATEST_TIME);
    }
}

static void read_live(Fields *fields, Live *live) {
    live->id = token_from(field(fields, "kept-live"));
    live->server = address_of(exact_field(fields, "kept-address"));
    live->players = token_from(field(fields, "kept-players"));
    live->receipt = token_from(field(fields, "kept-receipt"));
    live->key = token_from(field(fields, "kept-key"));
    live->invite = token_from(field(fields, "kept-invite"));
    live->next = token_from(field(fields, "kept-next"));
    live->revision = number_field(fields, "kept-server", MOST_COUNTED);
    live->taken_back = next_int(fields, MOST_COUNTED);
    live->confirmed = next_int(fields, MAX_PLACES);
    for (Side side = 0; side < 2; side++)
        live->seated[side] = next_int(fields, 1);
    live->proposal = (Proposal)number_field(fields, "kept-offer", REMATCH);
    live->proposer = next_int(fields, 1);
    live->declined = next_int(fields, 1);
    field(fields, "kept-earlier");
    for (Outcome outcome = 0; outcome <= DRAWN; outcome++)
        live->earlier[outcome] = next_int(fields, MOST_COUNTED);
    live->pending = (PendingRequest)number_field(fields, "kept-errand", SEND_GREETING);
    live->pending_about = (Proposal)next_int(fields, REMATCH);
    live->pending_revision = next_int(fields, MOST_COUNTED);
    if (!*field(fields, "kept-said"))
        return;
    live->greeting = (Greeting)next_int(fields, GREETINGS - 1);
    live->speaker = next_int(fields, 1);
    live->spoken = next_int(fields, MOST_COUNTED);
    live->pending_greeting = (Greeting)next_int(fields, GREETINGS - 1);
}

static bool read_headers(Fields *fields, SavedGame *game, Error *error) {
    const Rules *rules = &game->record.rules;
    if (!check_format(fields, LAST_KEPT_HEADER, STORED_FORMAT, error) ||
        !read_side(rules, field(fields, "kept-side"), &game->own, error) ||
        !read_undone(fields, game, error))
        return false;
    for (Side side = 0; side < 2; side++)
        if (!read_seat(fields, rules, side, &game->seats[side], error))
            return false;
    saved_game_read_names(game);
    read_marks(fields, game);
    read_numbers(fields, game);
    if (*field(fields, "kept-live"))
        read_live(fields, &game->live);
    /* Release 1.0 wrote this mark on downloads of watched games. */
    game->fixed_sides &= opponent_of(game)->kind == PERSON_ELSEWHERE;
    game->activity = find_activity(field(fields, "kept-as"));
    fields->faulty |= !read_id(field(fields, "kept-id"), &game->id) || !game->activity ||
                      !game->activity->is_valid(game);
    return true;
}

bool saved_game_read_headers(const char *headers, SavedGame *game, Error *error) {
    Fields fields = {.text = headers};
    return fields_close(&fields, read_headers(&fields, game, error), error);
}

/* Moves our headers, if there are any, out of the notes. What is left is the person's own. */
static bool take_headers(Record *record, Text *headers, Error *error) {
    const Rules *rules = &record->rules;
    Text notes = {0};
    Lines lines = {0};
    lines_rewind(&lines, text_chars(&record->notes));
    int last = lines_find(&lines, LAST_KEPT_HEADER) ? lines.number : 0;
    for (lines_rewind(&lines, text_chars(&record->notes)); last && lines_next(&lines);) {
        const char *name = lines.name ? lines.name : "";
        bool ours = starts_with(name, "kept-") || same(name, seat_header(rules, 0).chars) ||
                    same(name, seat_header(rules, 1).chars);
        text_addf(ours && lines.number <= last ? headers : &notes, "%s\n", text_chars(&lines.raw));
    }
    if (last) {
        record_free(record);
        record->notes = notes;
    }
    return lines_close(&lines, text_is_whole(&notes, error) && text_is_whole(headers, error),
                       error);
}

bool saved_game_from_record(Record record, SavedGame *game, Error *error) {
    *game = saved_game_new(&game_activity, record, 0);
    Text headers = {0};
    bool read = take_headers(&game->record, &headers, error);
    game->bare = headers.length == 0;
    read = read && (game->bare || saved_game_read_headers(headers.chars, game, error));
    text_free(&headers);
    if (!read)
        saved_game_free(game);
    return read;
}

bool saved_game_read(const char *text, SavedGame *game, Error *error) {
    Record record;
    if (!record_parse(text, &record, NULL, error) || !saved_game_from_record(record, game, error))
        return false;
    if (game->id.family)
        return true;
    saved_game_free(game);
    return fail(error, "The saved game has no id.");
}
