#include "play/scene.h"

#include "coach/advice.h"
#include "core/notation.h"
#include "play/asking.h"
#include "play/session_private.h"

void scene_of_position(const Rules *rules, const Position *position, Move last, Side viewer,
                       Scene *scene) {
    bool winning[MAX_PLACES] = {false};
    if (position->outcome < DRAWN)
        referee_of(rules)->has_won(rules, position, position->outcome, winning);
    scene->rules = rules;
    scene->frame = notation_of(rules)->frame(rules);
    scene->viewer = viewer;
    scene->position = position;
    scene->prefix = "";
    scene->loose = NULL;
    scene->loose_side = scene->solid_goals = NOBODY;
    scene->editing = scene->forests = scene->duals = scene->has_diagonal = false;
    for (Move place = 0; place < rules->places; place++) {
        uint8_t owner = position->owner[place];
        scene->spots[place] = (Spot){
            .owner = owner,
            .side = (uint8_t)(owner == NOBODY ? viewer : owner),
            .marks = (is_legal(rules, position, place) ? MARK_OPEN : 0U) |
                     (winning[place] ? MARK_WINNING : 0U) |
                     (rules->start[place] != NOBODY ? MARK_START : 0U),
            .partner = NO_MOVE,
        };
    }
    mark(scene, last, MARK_LAST);
}

/* The result that most moves share, which gets no mark. If any is unproven, only those go bare,
 * unless a threat makes nearly every move lose. */
static Value usual_value(const Valuation *valuation, const Ranking *ranking) {
    enum { TOO_MANY = 24 };
    int counts[WIN + 1] = {0};
    Value usual = LOSS;
    for (int i = 0; i < ranking->count; i++) {
        Value value = value_of(valuation->of[ranking->moves[i]]);
        if (++counts[value] > counts[usual])
            usual = value;
    }
    return !counts[UNKNOWN] ? usual : counts[LOSS] < TOO_MANY ? UNKNOWN : LOSS;
}

void scene_mark_values(Scene *scene, const Valuation *valuation, const Ranking *ranking,
                       bool asked) {
    static const Mark marks[] = {[LOSS] = MARK_LOSES, [DRAW] = MARK_DRAWS, [WIN] = MARK_WINS};
    bool every = has_few_moves(scene->rules) && (asked || valuation->position.most > LOSS);
    Value usual = every ? UNKNOWN : usual_value(valuation, ranking);
    for (int i = 0; i < ranking->count; i++) {
        Move move = ranking->moves[i];
        Value value = value_of(valuation->of[move]);
        bool leads = i < ranking->leaders;
        Worth *worth = &scene->spots[move].worth;
        worth->value = (uint8_t)value;
        if (every || (coaching_of(scene->rules) && (value == WIN || (leads && asked))))
            worth->moves = (uint8_t)moves_to_win(valuation->of[move]);
        if (value != usual || (leads && value != LOSS))
            mark(scene, move, marks[value]);
        if (!leads)
            continue;
        worth->rank = (uint8_t)(i + 1);
        worth->percent = ranking->percent[move];
        mark_move(scene, scene->position->to_move, move, MARK_BEST);
    }
}

/* In beats: how long a way takes to trace, and the pause after a move. */
enum { TRACING = 6, PAUSE = 6 };

static void mark_at(Scene *scene, int beat, Side side, Move move, Mark added) {
    mark_move(scene, side, move, added);
    scene->spots[move].beat = (uint8_t)beat;
}

static void trace(Scene *scene, int beat, Side side, const Move *way, int count) {
    for (int i = 0; i < count; i++)
        mark_at(scene, beat + TRACING * i / count, side, way[i], MARK_WAY);
}

void mark_motif(Scene *scene, const Motif *motif, int beat, Move spared) {
    for (int i = 0; i < motif->pieces.count; i++)
        if (scene->spots[motif->pieces.of[i]].owner != NOBODY)
            mark_at(scene, beat, motif->side, motif->pieces.of[i], MARK_PART);
    for (int i = 0; i < motif->line.count; i++) {
        Move move = motif->line.of[i];
        if (move == spared)
            continue;
        mark_at(scene, beat += PAUSE, mover_in_line(motif, i), move, MARK_FORESEEN);
        scene->spots[move].order = (uint16_t)(i + 1);
    }
    for (int i = 0; i < motif->traps.count; i++)
        if (motif->traps.of[i] != spared && !(scene->spots[motif->traps.of[i]].marks & MARK_THREAT))
            mark_at(scene, beat + PAUSE, other_side(motif->side), motif->traps.of[i], MARK_TRAP);
    for (int i = 0; i < motif->threats.count; i++) {
        Move threat = motif->threats.of[i];
        if (threat == spared)
            continue;
        scene->spots[threat].marks &= ~(uint32_t)MARK_TRAP;
        mark_at(scene, beat + PAUSE, motif->side, threat, MARK_THREAT);
    }
}

static void mark_ways(Scene *scene, const Position *position, const Overlay *overlay) {
    const Coaching *coaching = coaching_of(scene->rules);
    if (coaching && overlay->ways == THREATS && position->outcome == ONGOING) {
        Motif threat;
        for (int i = 0; coaching->find_threat(scene->rules, position, i, &threat); i++)
            mark_motif(scene, &threat, 0, NO_MOVE);
        return;
    }
    const Referee *referee = referee_of(scene->rules);
    Move moves[MAX_PLACES];
    for (Side side = 0; side < 2 && position->outcome == ONGOING; side++) {
        int count = 0;
        if (overlay->ways == THREATS)
            count = referee->find_threats(scene->rules, position, side, moves);
        else if (overlay->ways == ROUTE && side == overlay->route_side)
            count = referee->find_route(scene->rules, position, side, moves);
        trace(scene, 0, side, moves, count);
    }
}

/* A pair is settled once side 0 has one of its places. */
static void mark_pairs(Scene *scene, const Position *position) {
    for (Move place = 0; place < scene->rules->places; place++) {
        Move partner = solver_of(scene->rules)->pairing->partner(scene->rules, place);
        if (partner != NO_MOVE && position->owner[place] != 0 && position->owner[partner] != 0)
            scene->spots[place].partner = (int16_t)partner;
    }
}

static void mark_hints(Scene *scene, const Position *position, const Hints *hints) {
    if (hints->pairs)
        mark_pairs(scene, position);
    if (hints->way)
        mark_ways(scene, position, &(Overlay){.ways = ROUTE, .route_side = position->to_move});
    scene->has_diagonal = hints->diagonal;
    if (hints->diagonal)
        solver_of(scene->rules)->pairing->diagonal(scene->rules, scene->diagonal);
    for (int end = 0; end < 2 && hints->diagonal; end++)
        scene->diagonal[end] = picture_point(&scene->frame, 0, scene->diagonal[end]);
    mark_move(scene, position->to_move, hints->suggested, MARK_HINT);
}

static void mark_clue(Scene *scene, const Position *position, Move move) {
    if (coaching_of(scene->rules)) {
        Places choices = coaching_of(scene->rules)->find_clue(scene->rules, position, move);
        for (int i = 0; i < choices.count; i++)
            mark(scene, choices.of[i], MARK_CLUE);
        return;
    }
    Area clue = clue_for(scene->rules, position, scene->viewer, move);
    for (Move place = 0; place < scene->rules->places; place++)
        if (scene->spots[place].marks & MARK_OPEN &&
            clue_covers(scene->rules, clue, scene->viewer, place))
            mark(scene, place, MARK_CLUE);
}

void mark_hint(Scene *scene, const Hint *hint) {
    if (!hint->named) {
        mark_clue(scene, scene->position, hint->move);
        return;
    }
    Reason reason;
    find_reason(scene->rules, scene->position, hint->move, hint->mistake, &reason);
    int count = hint->wanted ? 0 : reason.count;
    trace(scene, 0, reason.side, reason.places, count);
    if (!hint->wanted)
        mark_motif(scene, &reason.motif, 0, hint->move);
    mark_at(scene, count ? TRACING : 0, scene->position->to_move, hint->move, MARK_HINT);
}

/* The try, the reply that beats it, and then any way to win that the reply is part of. */
static void mark_refutation(Scene *scene, Move tried, const Trial *trial) {
    const Rules *rules = scene->rules;
    Position position = *scene->position;
    Side opponent = other_side(position.to_move);
    /* The board has room for one motif. */
    for (Move place = 0; place < rules->places; place++) {
        scene->spots[place].marks &=
            ~(uint32_t)(MARK_THREAT | MARK_PART | MARK_TRAP | MARK_FORESEEN);
        scene->spots[place].order = 0;
    }
    mark_at(scene, 0, position.to_move, tried, MARK_TRIED);
    if (trial->reply == NO_MOVE)
        return;
    mark_at(scene, PAUSE, opponent, trial->reply, MARK_ANSWER);
    Motif fault = fault_of(rules, &position, tried, trial->reply);
    mark_motif(scene, &fault, PAUSE, trial->reply);
    position_play(rules, &position, tried);
    Reason reason;
    find_reason(rules, &position, trial->reply, NO_MOVE, &reason);
    if (reason.side == opponent && value_of(trial->evaluation) == LOSS)
        trace(scene, 2 * PAUSE, opponent, reason.places, reason.count);
}

/* Its numbers take the place of any values or hint. */
static void mark_best_line(Scene *scene, const History *line) {
    for (Move place = 0; place < scene->rules->places; place++) {
        scene->spots[place].marks &=
            ~(uint32_t)(MARK_WINS | MARK_DRAWS | MARK_LOSES | MARK_BEST | MARK_HINT | MARK_CLUE |
                        MARK_THREAT | MARK_PART | MARK_TRAP | MARK_FORESEEN);
        scene->spots[place].order = 0;
        scene->spots[place].worth = (Worth){0};
    }
    for (int ply = 0; ply < line->count; ply++) {
        Move move = line->moves[ply];
        mark_at(scene, 8 * PAUSE * ply / line->count, mover_after(line, ply), move, MARK_FORESEEN);
        scene->spots[move].order = (uint16_t)(ply + 1);
    }
}

void mark_answers(const Session *session, Scene *scene) {
    const Overlay *overlay = &session->state.overlay;
    mark_ways(scene, scene->position, overlay);
    if (overlay->hint.move != NO_MOVE)
        mark_hint(scene, &overlay->hint);
}

void mark_overlay(const Session *session, Scene *scene) {
    const State *state = &session->state;
    Hints hints = hints_of(session);
    scene->editing = hints.offers & OFFER_EDITING;
    mark_hints(scene, &state->position, &hints);
    mark_answers(session, scene);
    Job valuing = job_here(session, JOB_VALUES);
    const Answer *values = state->show_values && !keeps_secret(session) && has_coach(session)
                               ? known_answer(session, &valuing)
                               : NULL;
    /* Where numbers stand on points, they would hide a hint. */
    bool hinted = state->overlay.hint.move != NO_MOVE && coaching_of(scene->rules) &&
                  !has_few_moves(scene->rules);
    if (values && !hinted)
        scene_mark_values(scene, &values->valuation, &values->ranking, true);
}

void scene_of_session(const Session *session, Scene *scene) {
    const Mode *mode = mode_at(session, 0);
    const Position *position = board_position(session);
    Move last = position == shown_position(session)
                    ? last_move(open_history(session), shown_plies(session))
                    : NO_MOVE;
    if (side_line(session))
        last = last_move(side_line(session), side_line(session)->count);
    scene_of_position(open_rules(session), position, last, session_perspective(session).listener,
                      scene);
    (mode ? mode->draw : mark_overlay)(session, scene);
    /* These last only until the next change. */
    const Event *event;
    for (int i = 0; (event = session_event(session, i)); i++)
        if (event->kind == EVENT_WRONG_TRY)
            mark_refutation(scene, event->move, &event->answer->trial);
        else if (event->kind == EVENT_BEST_LINE)
            mark_best_line(scene, &event->answer->best_line);
}

const char *forest_words(Mark marked, const char *usual) {
    if (marked == MARK_TREE_1 || marked == MARK_TREE_2)
        return marked == MARK_TREE_1 ? "forest 1" : "forest 2";
    return marked == MARK_CUT ? "tried" : marked == MARK_MEND ? "answer" : usual;
}

Point picture_point(const Frame *frame, Side side, Point point) {
    const Lattice *grid = &frame->grids[side];
    return (Point){grid->x + 2 * point.column, grid->y + 2 * point.row};
}

void picture_ends(const Scene *scene, Side side, Move place, Point ends[2]) {
    Point points[2];
    notation_of(scene->rules)->points_of(scene->rules, side, place, points);
    ends[0] = picture_point(&scene->frame, side, points[0]);
    ends[1] =
        picture_point(&scene->frame, side, points[notation_of(scene->rules)->points_per_move - 1]);
}
