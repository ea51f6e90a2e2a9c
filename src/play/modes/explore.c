/* Exploring: moves are tried for both sides, beside the game, with the best ones ranked. */
#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/asking.h"
#include "play/choices.h"
#include "play/commands/actions.h"
#include "play/moving.h"
#include "play/opening.h"

static const Ideas *ideas_of(const Session *session) {
    return &session->state.tab.ideas;
}

static const History *current_line(const Session *session) {
    return line_of(ideas_of(session), open_game(session), ideas_of(session)->current);
}

static const History *moves(const Session *session) {
    return &session->state.explore.moves;
}

static const Position *position(const Session *session) {
    return &session->state.explore.position;
}

static bool is_decided(const Session *session) {
    return position(session)->outcome != ONGOING;
}

static void put_on_board(Session *session, int idea, int plies) {
    ExploreData *shown = &session->state.explore;
    session->state.tab.ideas.current = idea;
    session->state.tab.ideas.plies = plies;
    shown->moves = *current_line(session);
    shown->moves.count = plies;
    shown->position = position_after(open_rules(session), &shown->moves, plies);
    clear_coach(session);
}

/* Anything that was about the game's own position, such as a proof, is put away. */
static void turn_on(Session *session, int idea, int plies) {
    while (mode_at(session, 0) && !mode_at(session, 0)->spans_game)
        leave_mode(session);
    enter_mode(session, &explore_mode);
    session->state.tab.mode = &explore_mode;
    put_on_board(session, idea, plies);
}

static Job ranking_job(const Session *session) {
    return is_decided(session) ? (Job){0} : job_here(session, JOB_VALUES);
}

static bool tell_ranking(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    emit(session, (Event){EVENT_RANKED, .answer = answer});
    return true;
}

/* Every step ends with this. The board shows the ranking even if the question is dropped. */
static bool rank(Session *session) {
    Job job = ranking_job(session);
    return note_help(session) && (is_decided(session) ? tell_ranking(session, NULL, "")
                                                      : ask(session, &job, tell_ranking, ""));
}

static bool step_to(Session *session, int idea, int plies) {
    put_on_board(session, idea, plies);
    announce(session, EVENT_IDEA);
    return rank(session);
}

static bool step_back(Session *session, const char *argument) {
    (void)argument;
    const Ideas *ideas = ideas_of(session);
    return ideas->plies > open_game(session)->base
               ? step_to(session, ideas->current, ideas->plies - 1)
               : refuse(session, REFUSED_AT_START);
}

static bool step_forward(Session *session, const char *argument) {
    (void)argument;
    const Ideas *ideas = ideas_of(session);
    return ideas->plies < current_line(session)->count
               ? step_to(session, ideas->current, ideas->plies + 1)
               : refuse(session, REFUSED_IDEA_ENDS);
}

/* An idea opens at its end, and the game where it was left. */
static bool open_idea(Session *session, int idea) {
    return step_to(session, idea,
                   idea == THE_GAME ? shown_plies(session)
                                    : line_of(ideas_of(session), open_game(session), idea)->count);
}

static bool open_numbered_idea(Session *session, const char *digits) {
    uint64_t idea;
    return read_number(digits, (uint64_t)ideas_of(session)->count, &idea)
               ? open_idea(session, (int)idea)
               : refuse(session, REFUSED_NO_SUCH_IDEA);
}

static bool open_next_idea(Session *session) {
    const Ideas *ideas = ideas_of(session);
    return ideas->count > 0 ? open_idea(session, (ideas->current + 1) % (ideas->count + 1))
                            : refuse(session, REFUSED_NO_SUCH_IDEA);
}

static bool try_typed_move(Session *session, const char *line) {
    Ideas *ideas = &session->state.tab.ideas;
    Side mover = position(session)->to_move;
    TypedMove typed;
    Move move;
    if (is_decided(session))
        return refuse(session, REFUSED_IDEA_DECIDED);
    if (!read_typed_move(open_rules(session), line, &typed, &session->error))
        return false;
    if (!locate_legal_move(open_rules(session), position(session), &typed,
                           session_perspective(session), &move, &session->error))
        return refuse_illegal_move(session, &typed);
    int before = ideas->current;
    ideas_play(ideas, open_game(session), move);
    put_on_board(session, ideas->current, ideas->plies);
    emit(session, (Event){EVENT_MOVED, .side = mover, .move = move});
    if (ideas->current != before)
        emit(session, (Event){EVENT_IDEA, .number = 1});
    return rank(session);
}

static bool list_ideas(Session *session, const char *argument) {
    (void)argument;
    announce(session, EVENT_IDEAS);
    return true;
}

static bool tell_status(Session *session, const char *argument) {
    (void)argument;
    announce(session, EVENT_IDEA);
    announce(session, is_decided(session) ? EVENT_RANKED : EVENT_STATUS);
    return true;
}

static bool may_explore(Session *session) {
    if (!has_coach(session))
        return refuse(session, REFUSED_COACH_OFF);
    if (keeps_secret(session))
        return refuse(session, REFUSED_SPOILER);
    if (is_only_proof(session))
        return refuse(session, REFUSED_ONLY_A_PROOF);
    return check_playable(open_rules(session), &session->error);
}

/* Earlier ideas for this game are still there. */
static bool begin(Session *session) {
    Ideas *ideas = &session->state.tab.ideas;
    if (!may_explore(session))
        return false;
    if (!ideas_fit(ideas, open_game(session))) {
        ideas->game = open_game(session)->id;
        ideas->count = 0;
    }
    turn_on(session, THE_GAME, shown_plies(session));
    announce(session, EVENT_EXPLORING);
    return true;
}

bool explore(Session *session, const char *argument) {
    bool was_on = mode_at(session, 0) == &explore_mode;
    if (!was_on && !begin(session))
        return false;
    if (!was_on && !*argument)
        return rank(session);
    if (!*argument || same(argument, "idea"))
        return list_ideas(session, argument);
    if (same(argument, "next"))
        return open_next_idea(session);
    return starts_with(argument, "idea ") ? open_numbered_idea(session, argument + strlen("idea "))
                                          : try_typed_move(session, argument);
}

static bool is_at_latest_move(const Session *session) {
    const History *game = open_history(session);
    return open_game(session)->activity->is_game && open_game(session)->outcome == ONGOING &&
           moves(session)->count == game->count && history_begins_with(game, moves(session));
}

/* An ordinary game, even from a puzzle or a lesson. The person keeps their side and opponent. */
static bool play_from_idea(Session *session, const char *argument) {
    const SavedGame *game = open_game(session);
    if (*argument && !same(argument, "on") && !same(argument, "it out"))
        return try_typed_move(session, argument);
    if (is_decided(session))
        return refuse(session, REFUSED_IDEA_DECIDED);
    if (is_at_latest_move(session)) {
        show_latest(session);
        return tell_closed(session);
    }
    Choices choices = usual_choices(open_rules(session), game->own);
    choices.history = *moves(session);
    choices.opponent = count_people(game) > 0 ? chosen_level(opponent_of(game))
                                              : usual_opponent(session, open_rules(session)->game);
    SavedGame branch = make_game(&game_activity, &choices, game->seed);
    branch.uncounted = true;
    emit(session, (Event){EVENT_BRANCHED, .number = choices.history.count});
    announce(session, EVENT_UNCOUNTED);
    open_next(session, branch);
    game_activity.prompt(session);
    return true;
}

static bool refuse_proof(Session *session, const char *argument) {
    (void)argument;
    return refuse(session, REFUSED_WHILE_EXPLORING);
}

static Action *action_for(const Session *session, const char *command) {
    (void)session;
    static const Override overrides[] = {
        {ANY_MOVE, try_typed_move}, {"undo", step_back},
        {"previous", step_back},    {"redo", step_forward},
        {"next", step_forward},     {"status", tell_status},
        {"last", tell_status},      {"history", list_ideas},
        {"hint", hint_from_coach},  {"play", play_from_idea},
        {"close", close_mode},      {"back", close_mode},
        {"proof", refuse_proof},    {"cut", refuse_proof},
        {"trees", refuse_proof},    {0},
    };
    return find_override(overrides, command);
}

static const Answer *known_ranking(const Session *session) {
    Job job = ranking_job(session);
    return is_decided(session) ? NULL : known_answer(session, &job);
}

/* An open place is drawn as the mover's, though it keeps its name in the listener's grid. */
static void draw(const Session *session, Scene *scene) {
    for (Move place = 0; place < scene->rules->places; place++)
        if (scene->spots[place].marks & MARK_OPEN)
            scene->spots[place].side = (uint8_t)scene->position->to_move;
    const Answer *answer = known_ranking(session);
    const Overlay *overlay = &session->state.overlay;
    if (answer && overlay->hint.move == NO_MOVE && overlay->ways == NO_WAYS)
        scene_mark_values(scene, &answer->valuation, &answer->ranking, false);
    mark_answers(session, scene);
}

static ShortString title(const Ideas *ideas) {
    if (ideas->current == THE_GAME)
        return short_printf("Explore");
    return ideas->count == 1 ? short_printf("Your idea")
                             : short_printf("Idea %d of %d", ideas->current, ideas->count);
}

static Display display(const Session *session) {
    const Ideas *ideas = ideas_of(session);
    return (Display){
        "explore",
        title(ideas),
        .turn = {"Exploring"},
        .captioned = true,
        .caption =
            event_here(session, (Event){EVENT_EXPLORE_TASK, .answer = known_ranking(session)}),
        .bar = {button("Undo", "undo", idle_if(ideas->plies == open_game(session)->base)),
                button("Redo", "redo", idle_if(ideas->plies == current_line(session)->count)),
                button("Next idea", "explore next", idle_if(ideas->count == 0)),
                button("Play on", "play", idle_if(is_decided(session))),
                button("Close", "close", ORDINARY)},
    };
}

static void introduce_ideas(Session *session) {
    announce(session, EVENT_EXPLORING);
    announce(session, EVENT_IDEA);
    announce(session, EVENT_RANKED);
}

static void resume(Session *session) {
    const Ideas *ideas = ideas_of(session);
    if (ideas_fit(ideas, open_game(session)) && ideas->plies >= open_game(session)->base &&
        ideas->plies <= current_line(session)->count && may_explore(session))
        turn_on(session, ideas->current, ideas->plies);
}

const Mode explore_mode = {
    .id = "explore",
    .is_impartial = true,
    .action_for = action_for,
    .preview = ranking_job,
    .display = display,
    .draw = draw,
    .position = position,
    .moves = moves,
    .introduce = introduce_ideas,
    .resume = resume,
};
