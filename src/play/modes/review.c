/* The review: stepping back over the game, with its mistakes and the better moves. */
#include "play/asking.h"
#include "play/commands/actions.h"
#include "play/opening.h"

static const Mode review_mode;

void review_at(Session *session, int plies) {
    show_plies(session, plies);
    enter_mode(session, &review_mode);
}

/* Someone who jumps means to play on. Someone who steps would hear the prompt at every step. */
static bool describe_step(Session *session, const Answer *answer, const char *jump) {
    emit(session, (Event){EVENT_STEPPED, .review = answer ? &answer->review : NULL});
    if (*jump && !is_over(session))
        open_game(session)->activity->prompt(session);
    return true;
}

/* The cursor moves at once, so that the next line is about the new position. */
static bool step_to(Session *session, int plies, const char *jump) {
    review_at(session, plies);
    Job job = review_job(session);
    return has_coach(session) ? ask(session, &job, describe_step, jump)
                              : describe_step(session, NULL, jump);
}

/* The person's last slip, or else the move that cost them most; or -1. */
static int turning_point(const SavedGame *game, const Review *review) {
    for (int ply = game->record.history.count - 1; ply >= 0; ply--)
        if (is_slip(review, ply) && is_own_move(game, ply))
            return ply;
    for (int i = 0; i < review->chances.count; i++)
        if (is_own_move(game, review->chances.moves[i].ply))
            return review->chances.moves[i].ply;
    return next_own_mistake(game, review, 0);
}

static bool open_review(Session *session, const Answer *answer, const char *argument) {
    int slip = same(argument, "last") ? turning_point(open_game(session), &answer->review) : -1;
    if (slip >= 0)
        return step_to(session, slip, argument);
    review_at(session, shown_plies(session));
    emit(session,
         (Event){EVENT_REVIEW, .review = &answer->review, .number = same(argument, "all")});
    return true;
}

bool show_review(Session *session, const char *argument) {
    if (*argument && !same(argument, "all") && !same(argument, "last"))
        return refuse_word(session, REFUSED_USAGE, "review");
    Job job = review_job(session);
    return ask(session, &job, open_review, argument);
}

bool go_to_move(Session *session, const char *argument) {
    const char *rest = argument;
    int plies;
    if (*argument == '-' || !scan_number(&rest, &plies) || !at_end(rest))
        return refuse_word(session, REFUSED_NOT_A_NUMBER, argument);
    if (plies < open_game(session)->base || plies > open_history(session)->count)
        return refuse(session, REFUSED_NO_SUCH_MOVE);
    return step_to(session, plies, argument);
}

bool go_next(Session *session, const char *argument) {

    return is_looking_back(session) ? step_to(session, shown_plies(session) + 1, argument)
                                    : refuse(session, REFUSED_AT_END);
}

bool go_previous(Session *session, const char *argument) {
    return shown_plies(session) > open_game(session)->base
               ? step_to(session, shown_plies(session) - 1, argument)
               : refuse(session, REFUSED_AT_START);
}

bool close_review(Session *session, const char *argument) {
    (void)argument;
    show_latest(session);
    return tell_closed(session);
}

static bool is_before_mistake(const Session *session) {
    const Review *review = is_looking_back(session) ? known_review(session) : NULL;
    return review && is_mistake(review, shown_plies(session));
}

static Hint better_move(const Session *session) {
    int ply = shown_plies(session);
    return (Hint){known_review(session)->better[ply].move, open_history(session)->moves[ply],
                  .named = true};
}

static bool hint_better(Session *session, const char *argument) {
    return hint_at(session, better_move(session), NULL, argument);
}

static Action *action_for(const Session *session, const char *command) {
    if (same(command, "hint") && is_before_mistake(session))
        return hint_better;
    if (same(command, "next"))
        return go_next;
    return same(command, "close") ? close_review : NULL;
}

static void draw(const Session *session, Scene *scene) {
    mark_overlay(session, scene);
    if (!is_before_mistake(session))
        return;
    Hint better = better_move(session);
    mark_hint(scene, &better);
    mark_move(scene, scene->position->to_move, better.mistake, MARK_PLAYED);
}

/* It goes to the first mistake after the cursor, or else to the first of all. */
static Button next_slip_button(const Session *session, const Review *review) {
    int count = review ? open_history(session)->count : 0;
    for (int i = 1; i <= count + 1; i++) {
        int ply = (shown_plies(session) + i) % (count + 1);
        if (ply < count && is_mistake(review, ply))
            return button("Next slip", short_printf("goto %d", ply).chars, ORDINARY);
    }
    return button("Next slip", "review", IDLE);
}

/* At the end it tries every mistake in turn, and before one, that one. */
static bool offers_try(const Session *session, const Review *review) {
    const SavedGame *game = open_game(session);
    int from = is_looking_back(session) ? shown_plies(session) : 0;
    int mistake = review && count_people(game) > 0 ? next_own_mistake(game, review, from) : -1;
    return is_looking_back(session) ? mistake == from : mistake >= 0;
}

static Display display(const Session *session) {
    const Review *review = known_review(session);
    int ply = shown_plies(session);
    return (Display){
        "review",
        {"Review"},
        .turn = is_before_mistake(session)
                    ? short_printf("Before move %d", ply + 1)
                    : short_printf("Move %d of %d", ply, open_history(session)->count),
        .chart = review,
        .bar = {button("Previous", "previous", idle_if(ply == open_game(session)->base)),
                button("Next", "next", idle_if(!is_looking_back(session))),
                next_slip_button(session, review),
                offers_try(session, review) ? button("Try it", "try", PRIMARY)
                                            : button("Play on", "play", idle_if(is_over(session))),
                button("Close", "close", ORDINARY)},
    };
}

static const Mode review_mode = {
    .spans_game = true,
    .action_for = action_for,
    .preview = review_job,
    .display = display,
    .draw = draw,
};
