/* Commands that set the lesson and puzzles, and the checks on their moves. */
#include "core/notation.h"
#include "core/options.h"
#include "core/player.h"
#include "core/solver.h"
#include "core/unicode.h"
#include "play/change.h"
#include "play/commands/commands.h"
#include "play/narration.h"

bool start_lesson(Session *session, const char *argument, Error *error) {
    Rules rules = rules_preset(session_rules(session)->game);
    const char *rest = argument;
    int stage = 1;
    scan_number(&rest, &stage);
    if (!at_end(rest) || stage < 1 || stage > LESSON_STAGES)
        return fail(error, "The lesson has stages 1 to %d.", LESSON_STAGES);
    if (!rules_change(&rules, solver_of(&rules)->pairing->stage_options[stage - 1], error))
        return false;
    Table table = table_for(record_empty(&rules, 0), 0, players_of(&rules)->shallow_level,
                            next_seed(session));
    table.activity = LEARNING;
    table.stage = stage - 1;
    begin_visit(session, table);
    say_introduction(session);
    return true;
}

bool begin_puzzle(Session *session, Record record, Error *error) {
    int plies = record.history.count;
    begin_visit(session, table_for(record, mover_after(&record.history, plies),
                                   players_of(&record.rules)->best_level, next_seed(session)));
    Table *table = session_table(session);
    Grade grade;
    if (!grade_position(&record.rules, &table->position, &session->cache, &grade, &table->goal,
                        error))
        return false;
    if (grade == NO_PUZZLE)
        return fail(error, "That position is no puzzle: it does not have exactly one good move.");
    table->activity = SOLVING;
    table->stage = (int)grade;
    table->base = plies;
    say_introduction(session);
    return true;
}

static bool set_puzzle(Session *session, const Rules *rules, Grade grade, uint64_t seed,
                       Error *error) {
    Record record;
    return make_puzzle(rules, grade, seed, &session->cache, &record, error) &&
           begin_puzzle(session, record, error);
}

bool start_puzzle(Session *session, const char *argument, Error *error) {
    const Table *table = session_table(session);
    Grade grade = table->activity == SOLVING ? (Grade)table->stage : GRADE_EASY;
    uint64_t seed = next_seed(session);
    if (*argument >= 'a' && !read_grade(next_word(&argument).chars, &grade, error))
        return false;
    if (*argument && !read_number(argument, UINT64_MAX, &seed))
        return fail(error, "Cannot read %s as a seed. Try puzzle hard 7.", quoted(argument).chars);
    return set_puzzle(session, &table->record.rules, grade, seed, error);
}

bool start_daily(Session *session, const char *argument, Error *error) {
    const char *date = *argument && !same(argument, "puzzle") ? argument : session->today.chars;
    Rules rules = rules_preset(session_rules(session)->game);
    uint64_t seed;
    if (!read_date(date, &seed, error))
        return false;
    say(&session->reply, "The puzzle for %d-%02d-%02d.", (int)(seed / 10000),
        (int)(seed / 100 % 100), (int)(seed % 100));
    return set_puzzle(session, &rules, daily_grade(rules.game), seed, error);
}

static bool check_lesson_move(Session *session, Move move, Error *error) {
    const Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    Voice voice = session_voice(session);
    if (move == lesson_move(table))
        return true;
    Name wanted = move_name(rules, lesson_move(table), voice);
    if (table->ply == 0)
        return fail(error, "This pairing opens with %s.", wanted.chars);
    return fail(error, "Not that one. The partner of the blocked %s is %s.",
                move_name(rules, table->record.history.moves[table->ply - 1], voice).chars,
                wanted.chars);
}

static bool check_puzzle_move(Session *session, Move move, Error *error) {
    const Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    Voice voice = session_voice(session);
    Valuation valuation;
    if (!value_position(rules, &table->position, &session->cache, &valuation, error))
        return false;
    if (valuation.of[move].value == table->goal) {
        say(&session->reply, "That is the move.");
        return true;
    }
    Position next = table->position;
    position_play(rules, &next, move);
    Move answer;
    if (!find_best_move(rules, &next, &session->cache, &answer, error))
        return false;
    return fail(error, "Not %s: %s then %s %s. Try again.", move_name(rules, move, voice).chars,
                side_name(rules, next.to_move), valuation.of[move].value == LOSS ? "wins" : "draws",
                by_move(rules, next.to_move, answer, voice).chars);
}

bool check_exercise_move(Session *session, Move move, Error *error) {
    const Table *table = session_table(session);
    if (table->activity == LEARNING)
        return check_lesson_move(session, move, error);
    if (table->activity == SOLVING && table->ply == table->base)
        return check_puzzle_move(session, move, error);
    return true;
}
