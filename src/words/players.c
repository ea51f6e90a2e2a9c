#include "words/players.h"

#include "core/notation.h"
#include "core/speech.h"
#include "words/fairness.h"
#include "words/ladder.h"

static Name name_player(const Kept *game, Side side, const char *you, const char *friend) {
    const Rules *rules = &game->record.rules;
    const Seat *seat = &game->seats[side];
    if (seat->kind == COMPUTER)
        return name_of("%s", players_of(rules)->levels[seat->level].title);
    if (seat->name.chars[0])
        return seat->name;
    if (seat->kind == game->seats[other_side(side)].kind)
        return name_of("%s", side_name(rules, side));
    return name_of("%s", seat->kind == PERSON_HERE ? you : friend);
}

Name player_title(const Kept *game, Side side) {
    return name_player(game, side, "You", "Your friend");
}

Name player_label(const Kept *game, Side side) {
    return name_player(game, side, "You", "Friend");
}

Name player_phrase(const Kept *game, Side side) {
    return name_player(game, side, "you", "your friend");
}

Name turn_phrase(const Session *session, Voice voice) {
    const Kept *game = open_game(session);
    const Rules *rules = open_rules(session);
    const Position *position = &session->state.position;
    if (position->outcome == DRAWN)
        return name_of("It is a draw");
    if (position->outcome != ONGOING)
        return name_of("%s%s", subject_does(rules, position->outcome, voice, "win").chars,
                       game->record.resigned != NOBODY ? " by resignation" : "");
    if (game->seats[position->to_move].kind == VACANT)
        return name_of("%s moves first", side_name(rules, position->to_move));
    if (count_people(game) == 2 && !game->sided && is_you(position->to_move, voice))
        return name_of("Your turn, %s", side_name(rules, position->to_move));
    return capitalized(name_of("%s turn", possessive(rules, position->to_move, voice).chars));
}

Voice review_voice(const Session *session) {
    Voice voice = session_voice(session);
    voice.personal &= count_people(open_game(session)) < 2 || open_game(session)->sided;
    return voice;
}

void say_players(const Kept *game, Reply *reply) {
    Text *text = &reply->text;
    const Rules *rules = &game->record.rules;
    const Seat *seats = game->seats;
    if (seats[0].kind != seats[1].kind)
        say(text, "You are %s, against %s%s. Goal: %s.", side_name(rules, game->own),
            player_phrase(game, other_side(game->own)).chars,
            is_live(game)      ? ", live"
            : is_by_link(game) ? " by link"
                               : "",
            speech_of(rules)->aim(rules, game->own).chars);
    else if (seats[0].kind == PERSON_HERE)
        say(text, "Two people are playing.");
    else if (is_live(game) && is_full(&game->live))
        say(text, "You are watching live.");
    say_summit(game, text);
    for (Side side = 0; side < 2 && seats[0].kind == seats[1].kind; side++) {
        if (seats[side].kind == COMPUTER)
            say(text, side ? "and %s is %s." : "%s is %s,", side_name(rules, side),
                player_title(game, side).chars);
        else if (seats[side].name.chars[0])
            say(text, "%s is %s.", side_name(rules, side), seats[side].name.chars);
    }
    if (game->even || favoured_side(rules) != NOBODY)
        say_fairness(game, reply);
}
