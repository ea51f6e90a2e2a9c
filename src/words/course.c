/* The tutorial and the lesson in words, for the table in topics.c. */
#include "words/topics.h"

#include "core/notation.h"
#include "core/speech.h"
#include "play/activities/activities.h"
#include "play/activities/exercise.h"
#include "words/ladder.h"

ShortString tutorial_title(const SavedGame *game) {
    return short_printf("Tutorial, %d of %d", game->stage + 1, TUTORIAL_PARTS);
}

ShortString lesson_title(const SavedGame *game) {
    return short_printf("Lesson, stage %d of %d", game->stage + 1, LESSON_STAGES);
}

void instruct_tutorial(const Session *session, bool for_eye, Text *text) {
    const Rules *rules = open_rules(session);
    Move move = hints_of(session).suggested;
    if (!is_learners_turn(session))
        return;
    const Prompt *prompt = tutorial_prompt(session);
    say(text, "%s", for_eye ? prompt->caption : prompt->sentence);
    if (for_eye || move == NO_MOVE)
        return;
    ShortString verb = capitalized(short_printf("%s", speech_of(rules)->verb));
    ShortString name = move_name(rules, move, session_perspective(session));
    if (open_game(session)->stage == 0 && shown_plies(session) == open_game(session)->base)
        say(text, "%s %s: tap it, or type %s.", verb.chars, name.chars,
            move_id(rules, 0, move).chars);
    else
        say(text, "%s %s.", verb.chars, name.chars);
}

static const Pairing *pairing_of(const Session *session) {
    return solver_of(open_rules(session))->pairing;
}

static Move blocked_line(const Session *session) {
    return last_move(open_history(session), shown_plies(session));
}

bool say_pairing_rule(const SavedGame *game, int plies, Perspective pov, Text *text) {
    const Rules *rules = &game->record.rules;
    Move blocked = last_move(&game->record.history, plies);
    if (blocked == NO_MOVE)
        return false;
    say(text, "The blocked line is %s.", move_name(rules, blocked, pov).chars);
    solver_of(rules)->pairing->say_rule(rules, blocked, text);
    return true;
}

/* Every way across holds both lines of some pair. This names those of the one on the board. */
static void say_pair_in_way(const Session *session, Text *text) {
    const Rules *rules = open_rules(session);
    Perspective pov = session_perspective(session);
    Move way[MAX_PLACES];
    int count = referee_of(rules)->find_route(rules, shown_position(session), pov.listener, way);
    for (int i = 0; i < count; i++) {
        for (int later = i + 1; later < count; later++) {
            if (pairing_of(session)->partner(rules, way[i]) != way[later])
                continue;
            say(text, "Your shortest way now needs both %s and %s, and they are a pair.",
                move_name(rules, way[i], pov).chars, move_name(rules, way[later], pov).chars);
            return;
        }
    }
}

static void instruct_partner(const Session *session, Move partner, bool for_eye, Text *text) {
    const Rules *rules = open_rules(session);
    int stage = open_game(session)->stage;
    if (for_eye)
        say(text, "%s blocked one of your lines.", side_name(rules, 1));
    if (stage == STAGE_SHAPES)
        pairing_of(session)->say_rule(rules, blocked_line(session), text);
    else if (stage != STAGE_PAIRS)
        say(text, "Find its partner.");
    else if (for_eye)
        say(text, "Draw its glowing partner.");
    else
        say(text,
            shown_plies(session) == 2
                ? "The other lines are tied in pairs, and its partner is %s. Draw it."
                : "Its partner is %s. Draw it.",
            move_name(rules, partner, session_perspective(session)).chars);
}

static void introduce_stage(const Session *session, bool for_eye, Text *text) {
    const Pairing *pairing = pairing_of(session);
    Move opening = hints_of(session).suggested;
    say(text, "%s", (for_eye ? pairing->captions : pairing->ideas)[open_game(session)->stage]);
    if (!for_eye && opening != NO_MOVE)
        say(text, "Open with %s.",
            move_name(open_rules(session), opening, session_perspective(session)).chars);
}

void instruct_lesson(const Session *session, bool for_eye, Text *text) {
    const SavedGame *game = open_game(session);
    Move wanted = hints_of(session).wanted;
    if (game->stage == STAGE_TEST && game->helped) {
        say(text, "This game has had help, so it cannot pass the test. Start a new one for that.");
    } else if (shown_plies(session) <= game->own || game->stage == STAGE_TEST) {
        introduce_stage(session, for_eye, text);
    } else if (game->stage == STAGE_WHY && is_learners_turn(session)) {
        say(text, "%s took your line's partner.", side_name(open_rules(session), 0));
        if (for_eye)
            say(text, "Every way across needs a whole pair.");
        else
            say_pair_in_way(session, text);
    } else if (wanted != NO_MOVE && is_learners_turn(session)) {
        instruct_partner(session, wanted, for_eye, text);
    }
}

static bool is_last_stage(const SavedGame *game) {
    return game->stage + 1 == game->activity->course->stages;
}

ShortString conclude_tutorial(const Session *session, Text *text) {
    const SavedGame *game = open_game(session);
    if (!hints_of(session).done)
        return (ShortString){""};
    say(text, "%s", open_rules(session)->game->tutorial->parts[game->stage].moral);
    return short_printf(is_last_stage(game) ? "Tutorial done" : "Well done");
}

ShortString conclude_lesson(const Session *session, Text *text) {
    const SavedGame *game = open_game(session);
    if (!hints_of(session).done) {
        if (game->outcome == game->own)
            say(text, "That was with help. The test is to win with no hints or take-backs.");
        return (ShortString){""};
    }
    say(text, "%s", pairing_of(session)->morals[game->stage]);
    return short_printf(is_last_stage(game)        ? "Lesson passed"
                        : game->stage == STAGE_WHY ? "Why it works"
                                                   : "Stage won");
}

static Button step_within_course(const Session *session, const char *onward) {
    const SavedGame *game = open_game(session);
    if (!hints_of(session).done)
        return button("Try again", "new", PRIMARY);
    return (Button){short_printf("%s", onward),
                    short_printf("%s %d", game->activity->id, game->stage + 2), PRIMARY};
}

static bool has_finished_course(const Session *session) {
    return hints_of(session).done && is_last_stage(open_game(session));
}

Button step_after_tutorial(const Session *session) {
    const Level *level = waiting_opponent(session);
    return level ? take_on(level) : step_within_course(session, "Next");
}

Button step_after_lesson(const Session *session) {
    return has_finished_course(session) ? button("Try it in a game", "back", PRIMARY)
                                        : step_within_course(session, "Next stage");
}
