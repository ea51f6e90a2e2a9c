#include "play/narration.h"

#include "core/notation.h"
#include "core/player.h"
#include "core/solver.h"
#include "core/speech.h"
#include "play/coach/puzzle.h"

Name turn_phrase(const Table *table, Voice voice) {
    const Rules *rules = &table->record.rules;
    const Position *position = &table->position;
    if (position->outcome == DRAWN)
        return name_of("It is a draw");
    if (position->outcome != ONGOING)
        return subject_does(rules, position->outcome, voice, "win");
    if (table->activity == EDITING)
        return name_of("%s moves first", side_name(rules, position->to_move));
    if (has_two_people(table))
        return name_of("Your turn, %s", side_name(rules, position->to_move));
    return capitalized(name_of("%s turn", possessive(rules, position->to_move, voice).chars));
}

const char *player_title(const Table *table, Side side) {
    const Rules *rules = &table->record.rules;
    if (has_two_people(table) || table->activity == EDITING)
        return side_name(rules, side);
    int player = table_player(table, side);
    return player == HUMAN ? "You" : players_of(rules)->levels[player].title;
}

const char *score_title(const Table *table, int seat) {
    if (seat == 0)
        return player_title(table, table->person);
    bool against_level = table->activity != WATCHING && !has_two_people(table);
    return against_level ? "Opponent" : player_title(table, other_side(table->person));
}

Name game_summary(const Table *table, Outcome outcome) {
    const Rules *rules = &table->record.rules;
    if (table->activity == EDITING)
        return name_of("Your own setup, %d by %d", rules->columns, rules->rows);
    int plies = table->record.history.count;
    Name result = outcome == ONGOING ? name_of("Unfinished")
                  : outcome == DRAWN ? name_of("Drawn")
                                     : name_of("%s won", player_title(table, outcome));
    if (has_two_people(table))
        result = name_of("%s, two people", result.chars);
    else if (outcome != other_side(table->person))
        result =
            name_of("%s against %s", result.chars, player_title(table, other_side(table->person)));
    return name_of("%s, %d move%s", result.chars, plies, plural(plies));
}

Name activity_title(const Table *table) {
    switch (table->activity) {
    case WATCHING:
        return name_of("Watching %s against %s", player_title(table, 0), player_title(table, 1));
    case LEARNING:
        return name_of("Lesson, stage %d of %d", table->stage + 1, LESSON_STAGES);
    case SOLVING:
        return capitalized(name_of("%s puzzle", grade_ids[table->stage]));
    case EDITING:
        return name_of("%s", speech_of(&table->record.rules)->setup_title);
    default:
        return (Name){""};
    }
}

static void say_lesson(const Table *table, Voice voice, Text *text) {
    const Rules *rules = &table->record.rules;
    if (table->stage == 0) {
        say(text,
            "After your first move, all the other lines fall into pairs. When %s blocks one line "
            "of a pair, draw its partner, and you cannot lose. This time each partner is named.",
            side_name(rules, other_side(table->person)));
        return;
    }
    say(text, table->stage == 1 ? "Now find each partner yourself."
                                : "Now the full board, with no pairs drawn.");
    solver_of(rules)->pairing->explain(rules, voice, text);
}

void say_instructions(const Table *table, Voice voice, Text *text) {
    const Rules *rules = &table->record.rules;
    if (table->activity == LEARNING)
        say_lesson(table, voice, text);
    else if (table->activity == SOLVING)
        say(text, "You are %s. Goal: %s. Find the one move that %s, then play it out.",
            side_name(rules, table->person), speech_of(rules)->aim(rules, table->person).chars,
            table->goal == WIN ? "wins" : "saves the draw");
    else if (table->activity == EDITING)
        say(text,
            "Each move you make is added for %s; make it again to remove it. Choose %s to switch "
            "sides. Then ask who wins, or play.",
            side_name(rules, table->person), side_name(rules, other_side(table->person)));
}

void say_last_moves(Session *session) {
    const Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    const History *history = &table->record.history;
    Voice voice = session_voice(session);
    int ply = table->ply - 1;
    if (ply > table->base && mover_after(history, ply) != voice.listener)
        ply--;
    for (; ply >= 0 && ply < table->ply; ply++)
        speech_of(rules)->describe_move(rules, mover_after(history, ply), history->moves[ply],
                                        voice, &session->reply);
}

static void say_result(Session *session) {
    const Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    Outcome outcome = table->position.outcome;
    Voice voice = session_voice(session);
    Text *reply = &session->reply;
    say(reply, "%s", turn_phrase(table, voice).chars);
    if (outcome != DRAWN && table->record.resigned != NOBODY)
        text_add(reply, " by resignation");
    text_add(reply, outcome != DRAWN && is_you(outcome, voice) ? "!" : ".");
    if (table->activity == SOLVING)
        say(reply, value_of_outcome(outcome, table->person) >= table->goal
                       ? "Puzzle solved."
                       : "The puzzle got away. Undo, or review to see where.");
    else if (table->activity == LEARNING && outcome == table->person)
        say(reply, "%s",
            table->stage + 1 < LESSON_STAGES ? "Choose next for the next stage."
                                             : solver_of(rules)->pairing->closing);
    else if (table->activity == PLAYING && outcome == other_side(table->person) && voice.personal)
        say(reply, "Review shows where it turned.");
}

void say_what_next(Session *session) {
    const Table *table = session_table(session);
    Voice voice = session_voice(session);
    Text *reply = &session->reply;
    if (table->position.outcome != ONGOING) {
        say_result(session);
    } else if (computer_is_to_move(table)) {
        if (table->paused && table->activity != WATCHING)
            say(reply, "%s. Choose play to go on.", turn_phrase(table, voice).chars);
    } else if (table->activity == LEARNING && (table->ply == 0 || table->stage == 0)) {
        say(reply, table->ply == 0 ? "Open with %s." : "Its partner is %s. Draw it.",
            move_name(&table->record.rules, lesson_move(table), voice).chars);
    } else if (table->activity != EDITING) {
        say(reply, "%s.", turn_phrase(table, voice).chars);
    }
}

void say_players(Session *session) {
    const Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    Text *reply = &session->reply;
    if (table->activity == WATCHING)
        say(reply, "%s is %s, and %s is %s.", side_name(rules, 0), player_title(table, 0),
            side_name(rules, 1), player_title(table, 1));
    else if (has_two_people(table))
        say(reply, "Two people are playing.");
    else
        say(reply, "You are %s, against %s. Goal: %s.", side_name(rules, table->person),
            player_title(table, other_side(table->person)),
            speech_of(rules)->aim(rules, table->person).chars);
}

void say_introduction(Session *session) {
    const Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    Voice voice = session_voice(session);
    Text *reply = &session->reply;
    if (table->activity == PLAYING || table->activity == WATCHING) {
        say(reply, "%s, %d by %d.", rules->game->title, rules->columns, rules->rows);
        say_players(session);
    } else {
        say(reply, "%s.", activity_title(table).chars);
        say_instructions(table, voice, reply);
    }
    if (table->activity == SOLVING)
        speech_of(rules)->describe_area(rules, &table->position, (Area){EVERY, EVERY}, voice,
                                        reply);
    else if (table->ply > 0)
        say(reply, "%d move%s so far.", table->ply, plural(table->ply));
    if (table->ply > table->base)
        say_last_moves(session);
    if (table->ply == 0 && computer_is_to_move(table))
        say(reply, "%s starts.", side_name(rules, table->position.to_move));
    say_what_next(session);
}
