#include "play/show/scene.h"

#include "core/notation.h"
#include "core/solver.h"

static void mark(Scene *scene, Move place, Mark added) {
    if (place != NO_MOVE)
        scene->spots[place].marks |= (uint16_t)added;
}

void scene_of_position(const Rules *rules, const Position *position, Move last, Side viewer,
                       Scene *scene) {
    bool winning[MAX_PLACES] = {false};
    if (position->outcome < DRAWN)
        referee_of(rules)->has_won(rules, position, position->outcome, winning);
    scene->rules = rules;
    scene->frame = notation_of(rules)->frame(rules);
    scene->viewer = viewer;
    for (Move place = 0; place < rules->places; place++) {
        uint8_t owner = position->owner[place];
        scene->spots[place] = (Spot){
            .owner = owner,
            .side = (uint8_t)(owner == NOBODY ? viewer : owner),
            .marks = (uint16_t)((is_legal(rules, position, place) ? MARK_OPEN : 0) |
                                (winning[place] ? MARK_WINNING : 0)),
            .partner = NO_MOVE,
        };
    }
    mark(scene, last, MARK_LAST);
}

void scene_mark_values(Scene *scene, const Valuation *valuation) {
    for (Move place = 0; place < scene->rules->places; place++) {
        if (!(scene->spots[place].marks & MARK_OPEN))
            continue;
        Value value = (Value)valuation->of[place].value;
        mark(scene, place, value == WIN ? MARK_WINS : value == DRAW ? MARK_DRAWS : MARK_LOSES);
    }
}

static void mark_hint(Scene *scene, Side side, Move move) {
    if (move == NO_MOVE)
        return;
    mark(scene, move, MARK_HINT);
    scene->spots[move].side = (uint8_t)side;
}

static void mark_proof(Scene *scene, const Demonstration *shown) {
    const Proof *proof = &shown->proof;
    for (Move place = 0; place < scene->rules->places; place++) {
        if (proof->tree[place]) {
            mark(scene, place, proof->tree[place] == 1 ? MARK_TREE_1 : MARK_TREE_2);
            scene->spots[place].side = (uint8_t)proof->side;
        }
    }
    mark_hint(scene, proof->side, shown->first_move);
    mark(scene, shown->cut, MARK_CUT);
    if (shown->cut != NO_MOVE)
        mark(scene, shown->mend, MARK_MEND);
}

/* The lesson's help falls away stage by stage. */
static void mark_lesson(Scene *scene, const Table *table) {
    const Pairing *pairing = solver_of(scene->rules)->pairing;
    if (table->position.outcome != ONGOING)
        return;
    if (!computer_is_to_move(table) && (table->stage == 0 || table->ply == 0))
        mark_hint(scene, table->person, lesson_move(table));
    for (Move place = 0; place < scene->rules->places && table->stage + 1 < LESSON_STAGES;
         place++) {
        Move partner = pairing->partner(scene->rules, place);
        if (partner != NO_MOVE && table->position.owner[place] != table->person &&
            table->position.owner[partner] != table->person)
            scene->spots[place].partner = (int16_t)partner;
    }
}

bool scene_of_session(Session *session, Scene *scene, Error *error) {
    const State *state = &session->state;
    const Table *table = session_table(session);
    const History *history = &table->record.history;
    const Position *position = &table->position;
    scene_of_position(&table->record.rules, position, last_move(history, table->ply),
                      session_voice(session).listener, scene);
    if (state->aid == AID_PROOF) {
        mark_proof(scene, &state->demonstration);
        return true;
    }
    if (table->activity == LEARNING)
        mark_lesson(scene, table);
    if (state->aid == AID_HINT)
        mark_hint(scene, position->to_move, state->hint);
    if (state->aid == AID_REVIEW && table->ply < history->count &&
        is_slip(&state->review, table->ply))
        mark_hint(scene, position->to_move, state->review.better[table->ply].move);
    /* The computer's own values would only flicker past. */
    if (!state->show_values || position->outcome != ONGOING || session_job(session) == JOB_MOVE)
        return true;
    Valuation valuation;
    if (!value_position(scene->rules, position, &session->cache, &valuation, error))
        return false;
    scene_mark_values(scene, &valuation);
    return true;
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
