/* A puzzle: find the one good move, then play it out against the best level. */
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/asking.h"
#include "play/commands/actions.h"
#include "play/moving.h"
#include "play/opening.h"

/* A date's seed is the date itself. */
static bool open_puzzle(Session *session, const Answer *answer, const char *date) {
    const Puzzle *puzzle = &answer->puzzle;
    if (puzzle->grade == NO_PUZZLE)
        return refuse(session, REFUSED_NO_PUZZLE);
    if (*date)
        emit(session, (Event){EVENT_DAILY, .number = (int)answer->job.seed});
    Record record = record_empty(&puzzle->rules, 0);
    record.history = puzzle->history;
    Kept game = kept_new(&puzzle_activity, record, seed_for_visit(session));
    kept_seat(&game, mover_after(&record.history, record.history.count),
              players_of(&record.rules)->best_level);
    game.stage = (int)puzzle->grade;
    game.base = record.history.count;
    game.goal = puzzle->goal;
    game.uncounted = true;
    open_visit(session, game);
    introduce(session);
    return true;
}

static bool ask_for_puzzle(Session *session, const char *argument, Grade grade) {
    Job job = {JOB_NEW_PUZZLE, *open_rules(session), .seed = seed_for_visit(session)};
    if (*argument >= 'a' && !read_grade(next_word(&argument).chars, &grade, &session->error))
        return false;
    if (*argument && !read_number(argument, UINT64_MAX, &job.seed))
        return refuse_word(session, REFUSED_NOT_A_SEED, argument);
    job.level = (int)grade;
    return ask(session, &job, open_puzzle, "");
}

bool start_puzzle(Session *session, const char *argument) {
    return ask_for_puzzle(session, argument, GRADE_EASY);
}

bool start_daily(Session *session, const char *argument) {
    bool dated = *argument && !same(argument, "puzzle");
    const char *date = dated ? argument : session->host.today.chars;
    Job job = {JOB_NEW_PUZZLE, rules_preset(open_rules(session)->game), .level = 0};
    if (!solver_of(&job.rules))
        return refuse(session, REFUSED_TOO_BIG);
    job.level = (int)daily_grade(job.rules.game);
    return read_date(date, &job.seed, &session->error) && ask(session, &job, open_puzzle, date);
}

bool start_linked_puzzle(Session *session, const Record *record) {
    Job job = {JOB_GRADE, record->rules, record->history, .level = 0};
    return record->resigned == NOBODY ? ask(session, &job, open_puzzle, "")
                                      : refuse(session, REFUSED_NO_PUZZLE);
}

static bool another_puzzle(Session *session, const char *argument) {
    return ask_for_puzzle(session, argument, (Grade)open_game(session)->stage);
}

static bool new_puzzle(Session *session, const char *argument) {
    if (*argument && !same(argument, "game"))
        return refuse_word(session, REFUSED_USAGE, "new");
    return another_puzzle(session, "");
}

static bool next_puzzle(Session *session, const char *argument) {
    return (is_among_moves(session) ? go_next : another_puzzle)(session, argument);
}

static bool judge_move(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    Move move = last_move(&answer->job.history, answer->job.history.count);
    if (answer->trial.value < open_game(session)->goal && answer->trial.reply != NO_MOVE)
        return refuse_with(session, (Event){REFUSED_NOT_THE_ANSWER, .move = move});
    announce(session, EVENT_RIGHT_MOVE);
    return make_move(session, move);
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

static bool is_sound(const Kept *game) {
    return is_against_computer(game) && solver_of(&game->record.rules);
}

static void cue(Session *session) {
    const Kept *game = open_game(session);
    cue_turn(session);
    if (is_over(session))
        announce(session, value_of_outcome(session->state.position.outcome, game->own) >= game->goal
                              ? EVENT_PUZZLE_SOLVED
                              : EVENT_PUZZLE_MISSED);
}

static Guide guide(const Session *session) {
    return (Guide){OFFER_PLAYING | MENU_GRADE | OFFER_NEXT_PUZZLE, .suggested = NO_MOVE,
                   .secret = is_unsolved(session)};
}

/* The link sets the puzzle again, and does not give it away. */
static void fill_link(const Session *session, Record *record, LinkExtras *extras) {
    record_shorten(record, open_game(session)->base);
    extras->puzzle = name_of("%s", grade_ids[open_game(session)->stage]);
}

static const Override overrides[] = {
    {"puzzle", another_puzzle},  {"new", new_puzzle},
    {"next", next_puzzle},       {"level", refuse_other_level},
    {"side", refuse_choice},     {"first", refuse_choice},
    {ANY_OPTION, refuse_choice}, {0},
};

const Activity puzzle_activity = {
    .id = "puzzle",
    .topic = TOPIC_PUZZLE,
    .overrides = overrides,
    .is_sound = is_sound,
    .cue = cue,
    .guide = guide,
    .fill_link = fill_link,
    .try_move = try_move,
};
