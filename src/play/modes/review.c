/* The review: stepping back over the game, with what there is to say of each move. */
#include "play/modes/review.h"

#include "play/asking.h"
#include "play/commands/actions.h"
#include "play/opening.h"

static const Mode review_mode;

void review_at(Session *session, int plies) {
    show_plies(session, plies);
    enter_mode(session, &review_mode);
}

Tips tips_of(const SavedGame *game, const Review *review) {
    bool for_both = is_own_move(game, 0) && is_own_move(game, 1);
    return list_tips(review, for_both ? NOBODY : game->own, game->outcome);
}

bool can_retry(const SavedGame *game, const Review *review, int ply) {
    return count_people(game) > 0 && is_mistake(review, ply) && is_own_move(game, ply);
}

/* Someone who jumps means to play on. Someone who steps would hear the prompt at every step. */
static bool describe_step(Session *session, const Answer *answer, const char *jump) {
    emit(session, (Event){EVENT_STEPPED, .review = answer ? &answer->review : NULL});
    if (*jump && !is_over(session))
        open_game(session)->activity->prompt(session);
    announce(session, EVENT_STEP_CAPTION);
    return true;
}

/* The cursor moves at once, so that the next line is about the new position. */
bool step_to(Session *session, int plies, const char *jump) {
    review_at(session, plies);
    Job job = review_job(session);
    return has_coach(session) ? ask(session, &job, describe_step, jump)
                              : describe_step(session, NULL, jump);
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

static Verdict verdict_here(const Session *session) {
    const Review *review = known_review(session);
    return review ? verdict_at(review, shown_plies(session)) : NO_VERDICT;
}

static bool is_before_mistake(const Session *session) {
    const Review *review = known_review(session);
    return review && is_mistake(review, shown_plies(session));
}

Hint better_move(const Session *session, const Review *review) {
    int ply = shown_plies(session);
    bool paired = verdict_at(review, ply) == LEFT_PAIRING;
    return (Hint){review->better[ply].move, open_history(session)->moves[ply], .named = true,
                  .wanted = paired, .paired = paired};
}

Motif fault_here(const Session *session) {
    const Review *review = known_review(session);
    return review ? fault_at(open_rules(session), shown_position(session), open_history(session),
                             review, shown_plies(session))
                  : (Motif){0};
}

static bool hint_better(Session *session, const char *argument) {
    return hint_at(session, better_move(session, known_review(session)), NULL, argument);
}

static Action *action_for(const Session *session, const char *command) {
    if (same(command, "hint") && is_before_mistake(session))
        return hint_better;
    if (same(command, "next"))
        return go_next;
    return same(command, "close") ? close_review : NULL;
}

void mark_verdict(const Session *session, const Hint *hint, Scene *scene) {
    const Rules *rules = open_rules(session);
    Move blocked = last_move(open_history(session), shown_plies(session));
    mark_hint(scene, hint);
    mark_move(scene, scene->position->to_move, hint->mistake, MARK_PLAYED);
    if (hint->paired && blocked != NO_MOVE) {
        scene->spots[blocked].partner = (int16_t)solver_of(rules)->pairing->partner(rules, blocked);
        scene->spots[hint->move].partner = (int16_t)blocked;
    }
}

static void draw(const Session *session, Scene *scene) {
    Verdict verdict = verdict_here(session);
    mark_overlay(session, scene);
    /* Only a tap explores. A move that is typed plays on from here. */
    if (has_coach(session))
        scene->prefix = "explore ";
    if (verdict == NO_VERDICT)
        return;
    bool paired = verdict == KEPT_PAIRING;
    Hint hint = is_before_mistake(session)
                    ? better_move(session, known_review(session))
                    : (Hint){open_history(session)->moves[shown_plies(session)], NO_MOVE,
                             .named = true, .wanted = paired, .paired = paired};
    /* The board has room for one story, and the caption tells the mistake's. */
    Motif fault = fault_here(session);
    mark_motif(scene, &fault, 0, hint.move);
    hint.wanted |= fault.kind != NO_MOTIF;
    mark_verdict(session, &hint, scene);
}

int next_tip(const Session *session, const Tips *tips) {
    return tip_at(tips, shown_plies(session)) + 1;
}

Button next_tip_button(const Session *session, Emphasis emphasis) {
    const Review *review = known_review(session);
    Tips tips = review ? tips_of(open_game(session), review) : (Tips){0};
    int next = next_tip(session, &tips);
    return button(next > 0 ? "Next tip" : "First tip", "review next",
                  next < tips.count ? emphasis : IDLE);
}

ShortString name_stop(const Session *session) {
    const Review *review = known_review(session);
    Tips tips = review ? tips_of(open_game(session), review) : (Tips){0};
    int tip = tip_at(&tips, shown_plies(session));
    if (tip >= 0)
        return short_printf("Tip %d of %d", tip + 1, tips.count);
    return short_printf("Move %d of %d", shown_plies(session), open_history(session)->count);
}

KeyEntry *key_to_verdict(const Session *session) {
    static KeyEntry own[] = {{"played", "you played here"}, {"hint", "a better move"}, {NULL}};
    static KeyEntry theirs[] = {
        {"played", "they played here"}, {"hint", "what they missed"}, {NULL}};
    static KeyEntry good[] = {{"hint", "the move played"}, {NULL}};
    const SavedGame *game = open_game(session);
    if (!is_before_mistake(session))
        return verdict_here(session) == NO_VERDICT ? NULL : good;
    return count_people(game) > 0 && is_own_move(game, shown_plies(session)) ? own : theirs;
}

static Display display(const Session *session) {
    const SavedGame *game = open_game(session);
    const Review *review = known_review(session);
    int ply = shown_plies(session);
    Button next = next_tip_button(session, PRIMARY);
    bool is_last_tip = review && next.emphasis == IDLE;
    return (Display){
        "review",
        {"Review"},
        .turn = name_stop(session),
        .chart = review,
        .key = key_to_verdict(session),
        .bar = {button("Previous", "previous", idle_if(ply == game->base)),
                button("Next", "next", idle_if(!is_looking_back(session))),
                review && can_retry(game, review, ply)
                    ? button("Try it", "try", ORDINARY)
                    : button("Play on", "play", idle_if(is_over(session))),
                next, button("Close", "close", is_last_tip ? PRIMARY : ORDINARY)},
    };
}

static void introduce_step(Session *session) {
    open_game(session)->activity->prompt(session);
    announce(session, EVENT_STEP_CAPTION);
}

static const Mode review_mode = {
    .spans_game = true,
    .action_for = action_for,
    .preview = review_job,
    .display = display,
    .draw = draw,
    .introduce = introduce_step,
};
