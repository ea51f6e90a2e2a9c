/* "Try it": within a review, the person's mistakes are set as puzzles. */
#include "play/asking.h"
#include "play/commands/actions.h"
#include "play/modes/review.h"
#include "play/moving.h"
#include "play/opening.h"

static bool is_seeking(const Session *session) {
    return session->state.retry.found == NO_MOVE;
}

static Move mistake_here(const Session *session) {
    return open_history(session)->moves[shown_plies(session)];
}

static Hint found_move(const Session *session) {
    const Review *review = known_review(session);
    Hint hint = review ? better_move(session, review) : (Hint){.mistake = mistake_here(session)};
    hint.move = session->state.retry.found;
    return hint;
}

static void set_task(Session *session) {
    emit(session, (Event){EVENT_TRY, .review = known_review(session), .word = name_stop(session)});
}

static void begin(Session *session) {
    if (!is_looking_back(session))
        return;
    enter_mode(session, &retry_mode);
    session->state.tab.mode = &retry_mode;
    session->state.retry.found = NO_MOVE;
}

bool retry_at(Session *session, int ply) {
    review_at(session, ply);
    begin(session);
    set_task(session);
    return true;
}

static bool try_numbered(Session *session, const Review *review, const char *argument) {
    const SavedGame *game = open_game(session);
    const char *rest = argument;
    int number;
    if (*argument == '-' || !scan_number(&rest, &number) || !at_end(rest))
        return refuse_word(session, REFUSED_USAGE, "try");
    if (number < 1 || !can_retry(game, review, number - 1))
        return refuse_with(session, (Event){REFUSED_NOT_A_MISTAKE, .number = number});
    return retry_at(session, number - 1);
}

/* The ply of the person's first mistake among the tips from `from` on, or -1. */
static int mistake_from(const SavedGame *game, const Review *review, const Tips *tips, int from) {
    for (int i = from; i < tips->count; i++)
        if (can_retry(game, review, tips->plies[i]))
            return tips->plies[i];
    return -1;
}

static bool choose_mistake(Session *session, const Answer *answer, const char *argument) {
    const SavedGame *game = open_game(session);
    const Review *review = &answer->review;
    Tips tips = tips_of(game, review);
    int here = shown_plies(session);
    int first = mistake_from(game, review, &tips, 0);
    if (first < 0)
        return refuse(session, REFUSED_NO_MISTAKES);
    if (!*argument || same(argument, "it") || same(argument, "again"))
        return retry_at(session, can_retry(game, review, here) ? here : first);
    if (!same(argument, "next"))
        return try_numbered(session, review, argument);
    int next = can_retry(game, review, here)
                   ? mistake_from(game, review, &tips, next_tip(session, &tips))
                   : first;
    if (next >= 0)
        return retry_at(session, next);
    show_latest(session);
    announce(session, EVENT_TRIED_ALL);
    game->activity->prompt(session);
    return true;
}

bool try_mistake(Session *session, const char *argument) {
    Job job = review_job(session);
    return count_people(open_game(session)) == 0 ? refuse(session, REFUSED_NOT_PLAYING)
                                                 : ask(session, &job, choose_mistake, argument);
}

static bool give_verdict(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    const History *tried = &answer->job.history;
    Move move = last_move(tried, tried->count);
    const Review *review = known_review(session);
    if (!mends_mistake(review, shown_plies(session), move, &answer->trial)) {
        emit(session, (Event){EVENT_WRONG_TRY, .move = move, .answer = answer, .review = review});
        return true;
    }
    enter_mode(session, &retry_mode); /* which closes any proof */
    clear_coach(session);
    session->state.retry.found = move;
    emit(session, (Event){EVENT_TRY_SUCCEEDED, .hint = found_move(session), .review = review});
    return true;
}

static bool put_on_trial(Session *session, const Answer *answer, const char *place) {
    int ply = shown_plies(session);
    int move = 0;
    scan_number(&place, &move);
    if (!is_mistake(&answer->review, ply))
        return refuse_with(session, (Event){REFUSED_NOT_A_MISTAKE, .number = ply + 1});
    Job job = job_here(session, JOB_TRIAL);
    job.history.moves[job.history.count++] = (uint16_t)move;
    job.work = verdict_at(&answer->review, ply) == COSTLY ? session->host.review_work : 0;
    return ask(session, &job, give_verdict, "");
}

/* The move that was found is played out. Any other is one more try. */
static bool try_move(Session *session, Move move) {
    Job job = review_job(session);
    if (move == session->state.retry.found)
        return offer_move(session, move);
    if (move == mistake_here(session))
        return refuse(session, REFUSED_SAME_MISTAKE);
    return ask(session, &job, put_on_trial, short_printf("%d", move).chars);
}

static bool hint_better(Session *session, const Answer *answer, const char *argument) {
    int ply = shown_plies(session);
    if (!is_mistake(&answer->review, ply))
        return refuse_with(session, (Event){REFUSED_NOT_A_MISTAKE, .number = ply + 1});
    Hint better = better_move(session, &answer->review);
    better.named = false;
    return hint_at(session, is_seeking(session) ? better : found_move(session), NULL, argument);
}

static bool hint(Session *session, const char *argument) {
    Job job = review_job(session);
    return ask(session, &job, hint_better, argument);
}

static bool skip(Session *session, const char *argument) {
    (void)argument;
    return try_mistake(session, "next");
}

static bool play_found(Session *session, const char *argument) {
    return !*argument || same(argument, "on") || same(argument, "it out")
               ? offer_move(session, session->state.retry.found)
               : resume_play(session, argument);
}

static Action *action_for(const Session *session, const char *command) {
    if (same(command, "back") && !offers_back(session_tab(session)))
        return close_review;
    if (same(command, "play") && !is_seeking(session))
        return play_found;
    if (same(command, "next"))
        return skip;
    return same(command, "hint") ? hint : NULL;
}

static void draw(const Session *session, Scene *scene) {
    mark_overlay(session, scene);
    if (is_seeking(session)) {
        Motif fault = fault_here(session);
        if (session->state.overlay.hint.move == NO_MOVE)
            mark_motif(scene, &fault, 0, NO_MOVE);
        mark_move(scene, scene->position->to_move, mistake_here(session), MARK_PLAYED);
    } else {
        Hint found = found_move(session);
        mark_verdict(session, &found, scene);
    }
}

static Display display(const Session *session) {
    const Review *review = known_review(session);
    bool seeking = is_seeking(session);
    ShortString show_answer = short_printf("goto %d", shown_plies(session));
    Button next = next_tip_button(session, seeking ? ORDINARY : PRIMARY);
    return (Display){
        "try",
        {"Review"},
        .captioned = seeking,
        .caption = event_here(session, (Event){EVENT_TRY_TASK, .review = review}),
        .chart = review,
        .key = key_to_verdict(session),
        .bar = {button("Hint", "hint", idle_if(!seeking)),
                seeking ? button("Show me", show_answer.chars, ORDINARY)
                        : button("Play it out", "play", ORDINARY),
                next,
                button("Close", "close", !seeking && next.emphasis == IDLE ? PRIMARY : ORDINARY)},
    };
}

const Mode retry_mode = {
    .id = "try",
    .action_for = action_for,
    .try_move = try_move,
    .keeps_secret = is_seeking,
    .display = display,
    .draw = draw,
    .introduce = set_task,
    .resume = begin,
};
