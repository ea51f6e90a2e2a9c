#include "words/players.h"

#include "core/notation.h"
#include "core/options.h"
#include "core/player.h"
#include "core/speech.h"
#include "play/choices.h"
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

void say_handicap(const Rules *rules, Text *text) {
    Side favoured = favoured_side(rules);
    Position start = position_start(rules, favoured);
    Move route[MAX_PLACES];
    int shorter = referee_of(rules)->find_route(rules, &start, favoured, route);
    int longer = referee_of(rules)->find_route(rules, &start, other_side(favoured), route);
    say(text, "%s needs %d %ss and %s %d, so %s can always win, whoever starts.",
        side_name(rules, favoured), shorter, speech_of(rules)->piece,
        side_name(rules, other_side(favoured)), longer, side_name(rules, favoured));
}

void say_even_offer(const Rules *rules, Text *text) {
    say(text,
        "It begins with a %s or two. That is even in practice; in theory one side still wins.",
        speech_of(rules)->piece);
}

void tell_even_lines(const Narration *t) {
    Position start = position_start(t->rules, t->game->record.history.first);
    bool two = opponent_of(t->game)->level == NO_LEVEL;
    Perspective pov = {.listener = two ? start.to_move : t->game->own};
    size_t from = t->text->length;
    say(t->text, "Even start%s:",
        two ? short_printf(", in %s's grid", side_name(t->rules, pov.listener)).chars : "");
    for (Move place = 0; place < t->rules->places; place++)
        if (start.owner[place] != NOBODY)
            say(t->text, "%s is %s.", move_name(t->rules, place, pov).chars,
                speech_of(t->rules)->state(t->rules, &start, place, pov).chars);
    mark_aside(t->reply, from);
}

/* It says nothing of a game that went on against another opponent, for whom it is not even. */
static void say_even_start(const Narration *t) {
    Rules rules = *t->rules;
    int opponent = opponent_of(t->game)->level;
    Error why;
    if (!find_even_start(&rules, opponent, t->game->record.history.first, &why)) {
        say(t->text, "%s", why.message);
        return;
    }
    if (!rules_equal(&rules, t->rules))
        return;
    tell_even_lines(t);
    say(t->text,
        "This start is even in practice, when %s plays itself; in theory one side still wins.",
        players_of(&rules)->levels[even_level(&rules, opponent)].title);
}

void tell_players(const Narration *t) {
    const SavedGame *game = t->game;
    const Seat *seats = game->seats;
    if (seats[0].kind != seats[1].kind)
        say(t->text, "You are %s, against %s%s. Goal: %s.", side_name(t->rules, game->own),
            player_phrase(game, other_side(game->own)).chars,
            is_live(game)      ? ", live"
            : is_by_link(game) ? " by link"
                               : "",
            speech_of(t->rules)->aim(t->rules, game->own).chars);
    else if (seats[0].kind == PERSON_HERE)
        say(t->text, "Two people are playing.");
    else if (is_live(game) && is_full(&game->live))
        say(t->text, "You are watching live.");
    say_summit(game, t->text);
    for (Side side = 0; side < 2 && seats[0].kind == seats[1].kind; side++) {
        if (seats[side].kind == COMPUTER)
            say(t->text, side ? "and %s is %s." : "%s is %s,", side_name(t->rules, side),
                player_title(game, side).chars);
        else if (seats[side].name.chars[0])
            say(t->text, "%s is %s.", side_name(t->rules, side), seats[side].name.chars);
    }
    if (game->even)
        say_even_start(t);
    else if (favoured_side(t->rules) != NOBODY && !has_setup(t->rules))
        say_handicap(t->rules, t->text);
}
