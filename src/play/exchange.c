/* Games that come into a session from records and links, and go out as links. */
#include "core/notation.h"
#include "play/change.h"
#include "play/commands/commands.h"
#include "play/narration.h"
#include "play/record/link.h"

/* A record just under the limit can grow past it when it is written out in full. */
static bool can_be_saved(const Record *record, Error *error) {
    Text written = {0};
    record_write(record, &written);
    bool fits = text_is_whole(&written, error) &&
                (written.length <= MAX_RECORD ||
                 fail(error, "The record's headers are too large to save within 1 MiB."));
    text_free(&written);
    return fits;
}

/* A table for a record, with the seats of the person's own game. */
static bool read_table(Session *session, const char *bytes, size_t length, Table *table,
                       Error *error) {
    Record record;
    if (!record_read(bytes, length, &record, error)) {
        with_line_number(error);
        return false;
    }
    if (!can_be_saved(&record, error)) {
        record_free(&record);
        return false;
    }
    *table = table_for(record, session->state.own.person, own_opponent(session, record.rules.game),
                       next_seed(session));
    return true;
}

static void say_loaded(Session *session) {
    say(&session->reply, "Loaded.");
    say_introduction(session);
}

static bool load(Session *session, const char *bytes, size_t length, Error *error) {
    Table table;
    if (!read_table(session, bytes, length, &table, error))
        return false;
    record_free(&session->state.own.record);
    session->state.own = table;
    end_visit(session);
    say_loaded(session);
    return true;
}

bool session_load(Session *session, const char *bytes, size_t length) {
    return change_end(session,
                      change_begin(session) && load(session, bytes, length, &session->refusal));
}

static bool visit(Session *session, const char *bytes, size_t length, const char *seats,
                  Error *error) {
    Table read;
    if (!read_table(session, bytes, length, &read, error))
        return false;
    begin_visit(session, read);
    Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    /* Nothing says that the person played in a finished game from elsewhere. */
    if (table->position.outcome != ONGOING)
        table->opponent = HUMAN;
    if (*seats && !(read_side(rules, next_word(&seats).chars, &table->person, error) &&
                    read_player(rules->game, seats, &table->opponent, error)))
        return false;
    say_loaded(session);
    return true;
}

bool session_visit(Session *session, const char *bytes, size_t length, const char *seats) {
    return change_end(session, change_begin(session) &&
                                   visit(session, bytes, length, seats, &session->refusal));
}

static bool open_link(Session *session, const char *fragment, Error *error) {
    Record record;
    Name puzzle;
    if (!link_read(fragment, &record, &puzzle, error))
        return false;
    if (puzzle.chars[0])
        return begin_puzzle(session, record, error);
    /* Moves come from a friend, who awaits a reply. A bare board is an invitation to try it. */
    int plies = record.history.count;
    int opponent = plies > 0 ? HUMAN : own_opponent(session, record.rules.game);
    Table table =
        table_for(record, mover_after(&record.history, plies), opponent, next_seed(session));
    /* A friend's reply takes the place of the game so far, and is kept in its stead. */
    Table *earlier = &session->state.visit;
    if (session->state.visiting && record_continues(&record, &earlier->record)) {
        table.unshelved = earlier->unshelved;
        earlier->unshelved = false;
    }
    begin_visit(session, table);
    if (table.position.outcome != ONGOING && session->shelved.record.length == 0)
        shelve(session, session_table(session));
    say(&session->reply, "Opened from a link.");
    say_introduction(session);
    return true;
}

bool session_open_link(Session *session, const char *fragment) {
    return change_end(session,
                      change_begin(session) && open_link(session, fragment, &session->refusal));
}

Record session_record(Session *session) {
    const Table *table = session_table(session);
    bool reviewing = session->state.aid == AID_REVIEW;
    return record_until(&table->record, reviewing ? table->record.history.count : table->ply);
}

void session_write_link(Session *session, Text *fragment) {
    const Table *table = session_table(session);
    if (table->activity == SOLVING)
        link_write(&table->record, table->base, grade_ids[table->stage], fragment);
    else
        link_write(&table->record, session_record(session).history.count, NULL, fragment);
}
