#include "play/change.h"

#include "core/notation.h"
#include "core/player.h"
#include "core/random.h"
#include "core/solver.h"
#include "core/speech.h"
#include "play/narration.h"

static void free_state(State *state) {
    record_free(&state->own.record);
    record_free(&state->visit.record);
}

static bool copy_notes(const Table *from, Table *to) {
    to->record.notes = (Text){0};
    if (from->record.notes.length > 0)
        text_add(&to->record.notes, from->record.notes.chars);
    return !to->record.notes.failed;
}

bool change_begin(Session *session) {
    text_clear(&session->reply);
    text_clear(&session->shelved.record);
    session->before = session->state;
    bool own = copy_notes(&session->before.own, &session->state.own);
    bool visit = copy_notes(&session->before.visit, &session->state.visit);
    return (own && visit) || out_of_memory(&session->refusal);
}

bool change_end(Session *session, bool succeeded) {
    succeeded = succeeded && text_is_whole(&session->reply, &session->refusal) &&
                text_is_whole(&session->shelved.record, &session->refusal);
    free_state(succeeded ? &session->before : &session->state);
    if (!succeeded) {
        session->state = session->before;
        text_clear(&session->shelved.record);
    }
    session->refused = !succeeded;
    return succeeded;
}

void shelve(Session *session, Table *table) {
    bool worth_keeping =
        table->activity == EDITING || (table->activity == PLAYING && table_is_touched(table));
    if (!table->unshelved || !worth_keeping)
        return;
    const Record *record = &table->record;
    Outcome outcome = record_position(record, record->history.count).outcome;
    Shelved *shelved = &session->shelved;
    record_write(record, &shelved->record);
    shelved->finished = outcome != ONGOING;
    shelved->summary = game_summary(table, outcome);
    Side person = table->activity == EDITING ? record->history.first : table->person;
    shelved->seats = name_of("%s %s", side_id(&record->rules, person),
                             player_id(record->rules.game, table->opponent));
    table->unshelved = false;
}

void clear_aids(Session *session) {
    session->state.aid = NO_AID;
    bool designing =
        session_table(session)->activity == EDITING && solver_of(session_rules(session))->self_play;
    session->state.requested = designing ? JOB_PREVIEW : NO_JOB;
}

void end_visit(Session *session) {
    if (session->state.visiting)
        shelve(session, &session->state.visit);
    record_free(&session->state.visit.record);
    session->state.visiting = false;
    clear_aids(session);
}

void begin_visit(Session *session, Table table) {
    end_visit(session);
    session->state.visit = table;
    session->state.visiting = true;
    clear_aids(session);
}

uint64_t next_seed(Session *session) {
    /* The second table keeps its seed after a visit, so the next visit moves on from it. */
    return seed_for(session->state.own.seed, session->state.visit.seed);
}

int own_opponent(const Session *session, const Game *game) {
    const Table *own = &session->state.own;
    int player;
    Error unused;
    if (read_player(game, player_id(own->record.rules.game, own->opponent), &player, &unused))
        return player;
    return game->mechanics->players->usual_level;
}

void make_move(Session *session, Move move) {
    enum { ONE_UNDO = 2 };
    Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    Side mover = table->position.to_move;
    if (table->record.history.count - table->ply > ONE_UNDO)
        shelve(session, table);
    table_play(table, move);
    table->paused = table->paused && table->activity == WATCHING;
    clear_aids(session);
    speech_of(rules)->describe_move(rules, mover, move, session_voice(session), &session->reply);
    say_what_next(session);
    /* A line of play that was just replaced matters more; this one is shelved when it is left. */
    if (table->position.outcome != ONGOING && session->shelved.record.length == 0)
        shelve(session, table);
}

void restart_game(Session *session, const Rules *rules, Side first) {
    Table *table = session_table(session);
    bool same_board = rules == &table->record.rules;
    shelve(session, table);
    table_restart(table, rules, first);
    table->paused = table->activity == WATCHING;
    clear_aids(session);
    say(&session->reply, "New game.");
    if (!same_board) {
        say_introduction(session);
        return;
    }
    if (computer_is_to_move(table))
        say(&session->reply, "%s starts.", side_name(rules, first));
    say_what_next(session);
}
