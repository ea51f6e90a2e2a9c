/* Commands that ask about the game. They work at any time. */
#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "core/speech.h"
#include "core/unicode.h"
#include "play/commands/commands.h"
#include "play/narration.h"

bool tell_status(Session *session, const char *argument, Error *error) {
    (void)argument;
    (void)error;
    const Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    Voice voice = session_voice(session);
    Text *reply = &session->reply;
    say(reply, "%s", turn_phrase(table, voice).chars);
    if (voice.personal && table->position.outcome == ONGOING) {
        if (!has_two_people(table))
            text_addf(reply, table->position.to_move == voice.listener ? ", %s" : ". You are %s",
                      side_name(rules, voice.listener));
        if (!same(speech_of(rules)->aim(rules, 0).chars, speech_of(rules)->aim(rules, 1).chars))
            text_addf(reply, ", %s", speech_of(rules)->aim(rules, voice.listener).chars);
    }
    text_add(reply, ".");
    speech_of(rules)->describe_status(rules, &table->position, voice, reply);
    return true;
}

bool tell_last(Session *session, const char *argument, Error *error) {
    (void)argument;
    (void)error;
    const Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    Voice voice = session_voice(session);
    if (table->ply == 0)
        say(&session->reply, "No move has been made yet.");
    say_last_moves(session);
    say(&session->reply, "%s.", turn_phrase(table, voice).chars);
    if (table->ply == 0)
        return true;
    Move move = table->record.history.moves[table->ply - 1];
    Voice mover = {mover_after(&table->record.history, table->ply - 1), false, voice.words};
    Name theirs = move_name(rules, move, mover);
    if (!same(theirs.chars, move_name(rules, move, voice).chars))
        say(&session->reply, "In %s's grid, %s.", side_name(rules, mover.listener), theirs.chars);
    return true;
}

bool tell_moves(Session *session, const char *argument, Error *error) {
    (void)argument;
    (void)error;
    const Table *table = session_table(session);
    Move moves[MAX_PLACES];
    int count = legal_moves(&table->record.rules, &table->position, moves);
    if (count == 0) {
        say(&session->reply, "The game is over, so there are no moves.");
        return true;
    }
    say(&session->reply, "%d legal move%s:", count, plural(count));
    for (int i = 0; i < count; i++)
        say(&session->reply, "%s%s",
            move_name(&table->record.rules, moves[i], session_voice(session)).chars,
            i + 1 < count ? "," : ".");
    return true;
}

bool tell_history(Session *session, const char *argument, Error *error) {
    (void)argument;
    (void)error;
    const Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    const History *history = &table->record.history;
    if (table->ply == 0)
        say(&session->reply, "No move has been made yet.");
    for (int ply = 0; ply < table->ply; ply++) {
        say(&session->reply, "%d:", ply + 1);
        speech_of(rules)->describe_move(rules, mover_after(history, ply), history->moves[ply],
                                        session_voice(session), &session->reply);
    }
    say(&session->reply, "%s.", turn_phrase(table, session_voice(session)).chars);
    return true;
}

/* `wanted` says which parts must have been named. */
static bool tell_area(Session *session, const char *argument, Area wanted, const char *example,
                      Error *error) {
    const Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    const char *rest = argument;
    Point point = {0, 1};
    bool column = wanted.column != EVERY && scan_column(&rest, &point.column);
    bool row = wanted.row != EVERY && scan_number(&rest, &point.row);
    point.row--;
    if (!at_end(rest) || (*argument && !column && !row))
        return fail(error, "Cannot read %s there. Try %s.", quoted(argument).chars, example);
    if (!check_point(rules, point, session_voice(session), error))
        return false;
    Area area = {column ? point.column : EVERY, row ? point.row : EVERY};
    speech_of(rules)->describe_area(rules, &table->position, area, session_voice(session),
                                    &session->reply);
    return true;
}

bool tell_board(Session *session, const char *argument, Error *error) {
    return tell_area(session, argument, (Area){EVERY, EVERY}, "board", error);
}

bool tell_row(Session *session, const char *argument, Error *error) {
    return tell_area(session, argument, (Area){.column = EVERY}, "row 1", error);
}

bool tell_column(Session *session, const char *argument, Error *error) {
    return tell_area(session, argument, (Area){.row = EVERY}, "column a", error);
}

bool tell_look(Session *session, const char *argument, Error *error) {
    return tell_area(session, argument, (Area){0, 0}, "look a1", error);
}

bool tell_score(Session *session, const char *argument, Error *error) {
    Table *table = session_table(session);
    if (same(argument, "reset"))
        memset(table->score, 0, sizeof table->score);
    else if (*argument)
        return fail(error, "Choose score, or score reset.");
    Name players[2];
    for (int seat = 0; seat < 2; seat++) {
        const char *title = score_title(table, seat);
        players[seat] = name_of("%s", same(title, "You")        ? "you"
                                      : same(title, "Opponent") ? "your opponent"
                                                                : title);
    }
    for (int starter = 0; starter < 2; starter++) {
        const int *games = table->score[starter];
        say(&session->reply, "When %s started: %s won %d, %s won %d", players[starter].chars,
            players[0].chars, games[0], players[1].chars, games[1]);
        if (games[DRAWN] > 0)
            text_addf(&session->reply, ", %d drawn", games[DRAWN]);
        text_add(&session->reply, ".");
    }
    return true;
}

bool tell_rules(Session *session, const char *argument, Error *error) {
    (void)argument;
    (void)error;
    const Rules *rules = session_rules(session);
    Rules preset = rules_preset(rules->game);
    /* The help text describes the usual layout, and none other. */
    if (speech_of(rules)->describe_custom_rules && !rules_equal(rules, &preset))
        speech_of(rules)->describe_custom_rules(rules, &session->reply);
    else
        say(&session->reply, "%s", rules->game->rules);
    text_add(&session->reply, "\n");
    say_players(session);
    return true;
}
