#include "words/players.h"

#include "core/notation.h"
#include "core/speech.h"
#include "words/ladder.h"

static ShortString name_player(const SavedGame *game, Side side, const char *you,
                               const char *friend) {
    const Rules *rules = &game->record.rules;
    const Seat *seat = &game->seats[side];
    if (seat->kind == COMPUTER)
        return short_printf("%s", players_of(rules)->levels[seat->level].title);
    if (seat->name.chars[0])
        return seat->name;
    if (seat->kind == game->seats[other_side(side)].kind)
        return short_printf("%s", side_name(rules, side));
    return short_printf("%s", seat->kind == PERSON_HERE ? you : friend);
}

ShortString player_title(const SavedGame *game, Side side) {
    return name_player(game, side, "You", "Your friend");
}

ShortString player_label(const SavedGame *game, Side side) {
    return name_player(game, side, "You", "Friend");
}

ShortString player_phrase(const SavedGame *game, Side side) {
    return name_player(game, side, "you", "your friend");
}

ShortString turn_phrase(const SavedGame *game, const Position *position, Perspective pov) {
    const Rules *rules = &game->record.rules;
    if (position->outcome == DRAWN)
        return short_printf("It is a draw");
    if (position->outcome != ONGOING)
        return short_printf("%s%s", subject_does(rules, position->outcome, pov, "win").chars,
                            game->record.resigned != NOBODY ? " by resignation" : "");
    if (game->seats[position->to_move].kind == VACANT)
        return short_printf("%s moves first", side_name(rules, position->to_move));
    if (count_people(game) == 2 && !game->fixed_sides && is_you(position->to_move, pov))
        return short_printf("Your turn, %s", side_name(rules, position->to_move));
    return capitalized(short_printf("%s turn", possessive(rules, position->to_move, pov).chars));
}

void say_players(const SavedGame *game, Reply *reply) {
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
