/* A puzzle: find the one good move, then play it out against the best level. */

#include "core/calendar.h"
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/activities/exercise.h"
#include "play/asking.h"
#include "play/commands/actions.h"
#include "play/days.h"
#include "play/moving.h"
#include "play/new_game.h"
#include "play/opening.h"
#include "play/solved.h"

/* Someone who chose or made a board may expect the puzzle to be on it. */
static void explain_leaving(Session *session, const Rules *next) {
    const Rules *left = open_rules(session);
    Rules usual = rules_preset(next->game);
    if (hints_of(session).offers & MENU_BOARD && left->game == next->game &&
        !rules_equal(left, next) && !rules_equal(left, &usual))
        announce(session, EVENT_PUZZLE_BOARD);
}

void visit_puzzle(Session *session, const Puzzle *puzzle, int date) {
    Record record = record_empty(&puzzle->rules, 0);
    record.history = puzzle->history;
    SavedGame game = saved_game_new(&puzzle_activity, record, seed_for_visit(session));
    saved_game_seat(&game, mover_after(&record.history, record.history.count),
                    players_of(&record.rules)->best_level);
    game.stage = (int)puzzle->grade;
    game.base = record.history.count;
    game.must_win = puzzle->goal == WIN;
    game.attempt = (Attempt){date, .timely = date && is_due(&session->host, date)};
    game.uncounted = true;
    open_visit(session, game);
    introduce(session);
}

static bool open_puzzle(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    if (answer->puzzle.grade == NO_PUZZLE)
        return refuse(session, REFUSED_NO_PUZZLE);
    if (answer->job.kind == JOB_NEW_PUZZLE)
        explain_leaving(session, &answer->puzzle.rules);
    visit_puzzle(session, &answer->puzzle, 0);
    return true;
}

/* The argument is "[GRADE] [SEED]". A seed alone names an easy puzzle, whatever has been solved. */
static bool ask_for_puzzle(Session *session, const Rules *rules, const char *argument,
                           Grade usual) {
    Job job = {JOB_NEW_PUZZLE, *rules, .seed = seed_for_visit(session)};
    Grade grade = *argument ? GRADE_EASY : usual;
    if (*argument >= 'a' && !read_grade(next_word(&argument).chars, &grade, &session->error))
        return false;
    if (*argument && !read_number(argument, UINT64_MAX, &job.seed))
        return refuse_word(session, REFUSED_NOT_A_SEED, argument);
    job.level = (int)grade;
    return ask(session, &job, open_puzzle, "");
}

/* A typed seed may come from a worksheet, so it names the same puzzle whatever board is open. */
static bool ask_for_typed_puzzle(Session *session, const char *argument, Grade usual) {
    const Rules *open = open_rules(session);
    Rules rules = strpbrk(argument, "0123456789") ? rules_preset(open->game) : *open;
    return ask_for_puzzle(session, &rules, argument, usual);
}

bool start_puzzle_on(Session *session, const Rules *rules, const char *argument) {
    return ask_for_puzzle(session, rules, argument, earned_grade(&session->library, rules->game));
}

bool start_puzzle(Session *session, const char *argument) {
    return ask_for_typed_puzzle(session, argument,
                                earned_grade(&session->library, open_rules(session)->game));
}

bool start_linked_puzzle(Session *session, const Record *record) {
    Job job = {JOB_GRADE, record->rules, record->history, .level = 0};
    return record->resigned == NOBODY ? ask(session, &job, open_puzzle, "")
                                      : refuse(session, REFUSED_NO_PUZZLE);
}

Grade next_grade(const Session *session) {
    const SavedGame *game = open_game(session);
    /* The daily's grade is everyone's, and not the person's own. */
    if (game->attempt.date)
        return earned_grade(&session->library, game->record.rules.game);
    Grade grade = (Grade)game->stage;
    int solved = count_solved(&session->library, game->record.rules.game, grade);
    bool earned = game->attempt.solved && solved % PUZZLES_TO_A_GRADE == 0 && grade < GRADE_HARD;
    return earned ? grade + 1 : grade;
}

static bool another_puzzle(Session *session, const char *argument) {
    return ask_for_typed_puzzle(session, argument, next_grade(session));
}

static bool new_puzzle(Session *session, const char *argument) {
    return check_new(session, argument) && another_puzzle(session, "");
}

static bool next_puzzle(Session *session, const char *argument) {
    return (open_game(session)->undone > 0 ? go_next : another_puzzle)(session, argument);
}

static void count_miss(Attempt *attempt) {
    attempt->misses += !attempt->solved && attempt->misses < MOST_MISSES;
}

static bool judge_move(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    Move move = last_move(&answer->job.history, answer->job.history.count);
    if (answer->trial.evaluation.most >= (int)goal_of(open_game(session)) ||
        answer->trial.reply == NO_MOVE) {
        announce(session, EVENT_RIGHT_MOVE);
        return make_move(session, move);
    }
    count_miss(&game_to_change(session)->attempt);
    emit(session, (Event){EVENT_WRONG_TRY, .move = move, .answer = answer});
    return update_saved_game(session);
}

/* Whether the one good move is still to be found. */
static bool is_unsolved(const Session *session) {
    return shown_plies(session) == open_game(session)->base && !is_over(session);
}

static bool try_move(Session *session, Move move) {
    if (!is_unsolved(session))
        return make_move(session, move);
    Job job = job_here(session, JOB_TRIAL);
    job.history.moves[job.history.count++] = (uint16_t)move;
    return ask(session, &job, judge_move, "");
}

static bool is_valid(const SavedGame *game) {
    return is_against_computer(game) && game->stage < GRADE_COUNT;
}

static bool has_reached_goal(const SavedGame *game) {
    return game->outcome != ONGOING && value_of_outcome(game->outcome, game->own) >= goal_of(game);
}

static void note_solving(Session *session) {
    SavedGame *game = game_to_change(session);
    Attempt *attempt = &game->attempt;
    if (game->outcome != ONGOING && !has_reached_goal(game))
        count_miss(attempt);
    if (attempt->solved || !has_reached_goal(game))
        return;
    attempt->solved = true;
    attempt->aided = game->helped;
    note_time_of_solving(attempt, &session->host);
}

static void prompt(Session *session) {
    prompt_turn(session);
    if (is_over(session))
        announce(session, EVENT_TASK_ENDED);
}

static Hints hints(const Session *session) {
    Hints hints = hints_offering(OFFER_PLAYING | MENU_GRADE);
    hints.secret = is_unsolved(session);
    hints.done = has_reached_goal(open_game(session));
    return hints;
}

/* The link sets the puzzle again, and does not give it away. A daily's needs only its date. */
static void fill_link(const Session *session, Record *record, LinkExtras *extras) {
    const SavedGame *game = open_game(session);
    record_shorten(record, game->base);
    extras->boardless = game->attempt.date;
    if (game->attempt.date)
        extras->opening = short_printf("daily,%s", date_name(game->attempt.date).chars);
    else
        extras->puzzle = short_printf("%s", grade_ids[game->stage]);
}

static const Override overrides[] = {
    {"puzzle", another_puzzle}, {"new", new_puzzle}, {"next", next_puzzle}, {0}};

const Activity puzzle_activity = {
    .id = "puzzle",
    .topic = TOPIC_PUZZLE,
    .overrides = {overrides, fixed_choices},
    .is_valid = is_valid,
    .prompt = prompt,
    .hints = hints,
    .fill_link = fill_link,
    .try_move = try_move,
    .moved = note_solving,
};
