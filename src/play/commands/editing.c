/* Commands of the editor, which changes the start of the rules at the second table. */
#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "play/change.h"
#include "play/commands/commands.h"
#include "play/narration.h"

bool start_editing(Session *session, const char *argument, Error *error) {
    (void)argument;
    (void)error;
    const Table *current = session_table(session);
    Rules rules = current->record.rules;
    Side first = current->record.history.first;
    /* A designer wants the layout back. A teacher wants the position that is on the board. */
    if (!boards_of(&rules)->has_layouts && current->position.outcome == ONGOING) {
        memcpy(rules.start, current->position.owner, sizeof rules.start);
        first = current->position.to_move;
    }
    Table table = table_for(record_empty(&rules, first), 0, own_opponent(session, rules.game),
                            next_seed(session));
    table.activity = EDITING;
    begin_visit(session, table);
    say_introduction(session);
    return true;
}

static bool check_editing(Session *session, Error *error) {
    return session_table(session)->activity == EDITING ||
           fail(error, "That is for editing a position. Choose setup first.");
}

static bool read_place(Session *session, const char *line, Move *place, Error *error) {
    const Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    Voice voice = session_voice(session);
    TypedMove typed;
    if (read_typed_move(rules, line, &typed, error) &&
        locate_place(rules, &typed, voice, place, error))
        return true;
    offer_alternative(rules, &table->position, &typed, voice, error);
    return false;
}

void change_setup(Session *session, const Rules *rules, Side first) {
    Table *table = session_table(session);
    const Rules *old = &table->record.rules;
    /* A board of another size starts empty, so the work on this one is put away. */
    if (rules->columns != old->columns || rules->rows != old->rows)
        shelve(session, table);
    table_restart(table, rules, first);
    table->unshelved = count_owned(&table->record.rules, &table->position, NOBODY) < rules->places;
    clear_aids(session);
}

static bool change_start(Session *session, const Rules *rules, Error *error) {
    if (!rules_check(rules, error))
        return false;
    change_setup(session, rules, session_table(session)->record.history.first);
    return true;
}

static bool set_owner(Session *session, Move place, Side owner, Error *error) {
    Rules rules = *session_rules(session);
    Name name = move_name(&rules, place, session_voice(session));
    rules.start[place] = (uint8_t)owner;
    if (owner == NOBODY)
        say(&session->reply, "Cleared %s.", name.chars);
    else
        say(&session->reply, "%s has %s.", side_name(&rules, owner), name.chars);
    return change_start(session, &rules, error);
}

bool edit_place(Session *session, Side side, const char *line, Error *error) {
    Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    table->person = side;
    if (!*line) {
        say(&session->reply, "Now adding for %s.", side_name(rules, side));
        return true;
    }
    Move place;
    return read_place(session, line, &place, error) &&
           set_owner(session, place, rules->start[place] == side ? NOBODY : side, error);
}

bool erase_place(Session *session, const char *argument, Error *error) {
    Move place;
    return check_editing(session, error) && read_place(session, argument, &place, error) &&
           set_owner(session, place, NOBODY, error);
}

bool clear_places(Session *session, const char *argument, Error *error) {
    (void)argument;
    Rules rules = *session_rules(session);
    rules_clear_start(&rules, rules.places);
    say(&session->reply, "The board is empty.");
    return check_editing(session, error) && change_start(session, &rules, error);
}

void finish_editing(Session *session) {
    Table *table = session_table(session);
    shelve(session, table);
    table->activity = PLAYING;
    table->person = table->record.history.first;
    clear_aids(session);
    say_introduction(session);
}
