/* What a sighted player takes in at a glance: who could win next, and each side's shortest way. */
#include "core/notation.h"
#include "core/speech.h"
#include "words/advice.h"
#include "words/tellers.h"

static void say_places(const Telling *t, const Move *places, int count) {
    for (int i = 0; i < count; i++)
        say(t->text, "%s%s", move_name(t->rules, places[i], t->voice).chars,
            i + 1 < count ? "," : ".");
}

/* After the move that made the threat, it goes on with that sentence. */
void tell_warning(const Telling *t) {
    const char *piece = speech_of(t->rules)->piece;
    if (t->event > t->session->events && t->event[-1].kind == EVENT_MOVED && !t->text->failed) {
        text_truncate(t->text, t->text->length - 1);
        text_addf(t->text, ", and needs one more %s.", piece);
    } else {
        say(t->text, "%s needs one more %s.", side_name(t->rules, other_side(t->position->to_move)),
            piece);
    }
}

/* "you draw E4 to E5", or "Blue blocks your E4 to E5". */
static Name defence(const Telling *t, Move move) {
    Side mover = t->position->to_move;
    Name name = move_name(t->rules, move, t->voice);
    Name does = subject_does(t->rules, mover, t->voice, speech_of(t->rules)->verb);
    if (!same(move_phrase(t->rules, mover, move, t->voice).chars, name.chars))
        does = name_of("%s blocks %s", side_name(t->rules, mover),
                       possessive(t->rules, t->voice.listener, t->voice).chars);
    else if (is_you(mover, t->voice))
        does = name_of("you %s", speech_of(t->rules)->verb);
    return name_of("%s %s", does.chars, name.chars);
}

void tell_every_threat(const Telling *t) {
    const Referee *referee = referee_of(t->rules);
    Side mover = t->position->to_move;
    Move moves[MAX_PLACES];
    int wins = referee->find_threats(t->rules, t->position, mover, moves);
    if (wins > 0)
        say(t->text, "%s at once %s.", subject_does(t->rules, mover, t->voice, "win").chars,
            by_move(t->rules, mover, moves[0], t->voice).chars);
    int threats = referee->find_threats(t->rules, t->position, other_side(mover), moves);
    Name threatens = subject_does(t->rules, other_side(mover), t->voice, "threaten");
    if (threats == 1 && wins == 0) {
        say(t->text, "%s next turn unless %s.",
            subject_does(t->rules, other_side(mover), t->voice, "win").chars,
            defence(t, moves[0]).chars);
    } else if (threats > 0) {
        say(t->text, "%s to win in %d place%s:", threatens.chars, threats, plural(threats));
        say_places(t, moves, threats);
    } else if (wins == 0) {
        say(t->text, "No threats: nobody can win in one move.");
    }
}

void tell_shortest_way(const Telling *t) {
    Side side = t->event->side;
    Move route[MAX_PLACES];
    int count = referee_of(t->rules)->find_route(t->rules, t->position, side, route);
    if (count == 0) {
        say(t->text, "%s can no longer win.", subject(t->rules, side, t->voice));
        return;
    }
    say(t->text, "%s shortest way needs %d %s%s",
        capitalized(possessive(t->rules, side, t->voice)).chars, count, speech_of(t->rules)->piece,
        plural(count));
    if (side != t->voice.listener && notation_of(t->rules)->points_per_move == 2)
        text_addf(t->text, ". %s lines that cut it",
                  capitalized(possessive(t->rules, t->voice.listener, t->voice)).chars);
    text_add(t->text, ":");
    say_places(t, route, count);
}
