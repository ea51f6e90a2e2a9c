/* Commands that choose who plays, and on what board. */
#include "core/notation.h"
#include "core/options.h"
#include "core/player.h"
#include "core/speech.h"
#include "play/change.h"
#include "play/commands/commands.h"
#include "play/narration.h"

static bool check_free_choice(const Table *table, Error *error) {
    return (table->activity != LEARNING && table->activity != SOLVING) ||
           fail(error, "A lesson or puzzle sets that itself. Choose back for your own game.");
}

/* Choosing settings before the first move does not use up a turn to start. */
static Side next_starter(const Table *table) {
    Side first = table->record.history.first;
    return table_is_touched(table) ? other_side(first) : first;
}

bool choose_level(Session *session, const char *argument, Error *error) {
    Table *table = session_table(session);
    if (!*argument) {
        say_players(session);
        for (int i = 0; i < players_of(&table->record.rules)->level_count; i++)
            say(&session->reply, "%s%s%s",
                i ? "" : "The levels: ", players_of(&table->record.rules)->levels[i].id,
                i + 1 < players_of(&table->record.rules)->level_count
                    ? ","
                    : ", and human for two people.");
        return true;
    }
    if (table->activity == WATCHING)
        return fail(error, "Name both levels, as in watch easy hard.");
    if (!check_free_choice(table, error) ||
        !read_player(table->record.rules.game, argument, &table->opponent, error))
        return false;
    if (table->activity == EDITING) {
        say(&session->reply, "The level will be %s.", argument);
        return true;
    }
    clear_aids(session);
    say_players(session);
    say_what_next(session);
    return true;
}

bool choose_side(Session *session, const char *argument, Error *error) {
    Table *table = session_table(session);
    Rules rules = table->record.rules;
    Side side;
    if (!check_free_choice(table, error) || !read_side(&rules, argument, &side, error))
        return false;
    if (table->activity == EDITING)
        return edit_place(session, side, "", error);
    if (side == table->person)
        return fail(error, "You are already %s.", side_name(&rules, side));
    Side first = next_starter(table);
    shelve(session, table);
    table->person = side;
    restart_game(session, &rules, first);
    return true;
}

bool choose_first(Session *session, const char *argument, Error *error) {
    Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    Side first;
    if (!check_free_choice(table, error) || !read_side(rules, argument, &first, error))
        return false;
    if (table->activity != EDITING) {
        restart_game(session, rules, first);
        return true;
    }
    change_setup(session, rules, first);
    say(&session->reply, "%s moves first.", side_name(rules, first));
    return true;
}

bool choose_board(Session *session, const char *argument, Error *error) {
    Table *table = session_table(session);
    Rules rules = table->record.rules;
    if (!check_free_choice(table, error) || !rules_change(&rules, argument, error))
        return false;
    if (table->activity != EDITING) {
        restart_game(session, &rules, next_starter(table));
        return true;
    }
    change_setup(session, &rules, table->record.history.first);
    say(&session->reply, "The board is %d by %d. %s's goal: %s.", rules.columns, rules.rows,
        side_name(&rules, table->person), speech_of(&rules)->aim(&rules, table->person).chars);
    return true;
}

bool choose_alphabet(Session *session, const char *argument, Error *error) {
    bool words = same(argument, "words") || same(argument, "on");
    if (*argument && !words && !same(argument, "letters") && !same(argument, "off"))
        return fail(error, "Choose alphabet words, or alphabet letters.");
    session->state.words = *argument ? words : !session->state.words;
    say(&session->reply, "Columns are now %s, as in %s.",
        session->state.words ? "words" : "letters",
        point_name((Point){1, 1}, session_voice(session)).chars);
    return true;
}

bool watch_levels(Session *session, const char *argument, Error *error) {
    const Table *current = session_table(session);
    const Rules *rules = &current->record.rules;
    int levels[2] = {players_of(rules)->best_level, players_of(rules)->shallow_level};
    for (Side side = 0; side < 2 && *argument; side++) {
        Name word = next_word(&argument);
        if (side == 1 && (same(word.chars, "v") || same(word.chars, "against")))
            word = next_word(&argument);
        if (!read_level(rules->game, word.chars, NULL, &levels[side], error))
            return false;
    }
    if (*argument)
        return fail(error, "Name two levels, as in watch easy hard.");
    Side first = current->activity == EDITING ? current->record.history.first : 0;
    Table table = table_for(record_empty(rules, first), 0, levels[1], next_seed(session));
    table.activity = WATCHING;
    table.stand_in = levels[0];
    table.paused = true;
    begin_visit(session, table);
    say_introduction(session);
    say(&session->reply, "Choose step for one move, or play to let them run.");
    return true;
}

bool go_back(Session *session, const char *argument, Error *error) {
    (void)argument;
    if (!session->state.visiting)
        return fail(error, "This is your own game. Undo takes back a move.");
    end_visit(session);
    say(&session->reply, "Back to your game.");
    say_introduction(session);
    return true;
}
