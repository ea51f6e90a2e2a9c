#include "words/players.h"

#include <string.h>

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
    if (seat->is_engine)
        return short_printf("Engine");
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

void say_concession(const Record *record, const char *loser, Text *text) {
    static const char *const sentences[FORFEITS] = {
        "%s resigned.", "%s ran out of time.", "%s left the game.",
        "%s lost when the host ended the game.", "%s forfeited."};
    say(text, sentences[record->forfeit], loser);
}

ShortString turn_phrase(const SavedGame *game, const Position *position, Perspective pov) {
    static const char *const ways[FORFEITS] = {"by resignation", "on time", "by default",
                                               "by the host's decision", "by forfeit"};
    const Rules *rules = &game->record.rules;
    if (position->outcome == DRAWN)
        return short_printf("It is a draw");
    if (position->outcome != ONGOING)
        return short_printf(game->record.resigned == NOBODY ? "%s" : "%s %s",
                            subject_does(rules, position->outcome, pov, "win").chars,
                            ways[game->record.forfeit]);
    if (is_unseated(game) && !memcmp(position->owner, rules->start, (size_t)rules->places))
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
        is_exact(rules)
            ? "It begins with a %s or two. That is even in practice; in theory one side still wins."
            : "Whoever moves second begins with a %s on the board.",
        speech_of(rules)->piece);
}

void tell_even_lines(const Narration *t) {
    Position start = position_start(t->rules, t->game->record.history.first);
    bool two = opponent_of(t->game)->level == NO_LEVEL && !t->game->fixed_sides;
    Perspective pov = {.listener = two ? start.to_move : t->game->own};
    size_t from = t->text->length;
    if (two && notation_of(t->rules)->own_grids)
        say(t->text, "Even start, in %s's grid:", side_name(t->rules, pov.listener));
    else
        say(t->text, "Even start:");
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
    if (t->game->fixed_sides)
        say(t->text,
            "The game begins from an even start, which gives you both about the same chances.");
    else if (is_exact(&rules))
        say(t->text,
            "This start is even in practice, when %s plays itself; in theory one side still wins.",
            players_of(&rules)->levels[even_level(&rules, opponent)].title);
    else
        say(t->text,
            "In games between computer levels, this start gave both sides about the same chances.");
}

static void say_opponent(const Narration *t) {
    const SavedGame *game = t->game;
    say(t->text,
        is_live(game)      ? "You are %s, against %s, live."
        : is_by_link(game) ? "You are %s, against %s by link."
                           : "You are %s, against %s.",
        side_name(t->rules, game->own), player_phrase(game, other_side(game->own)).chars);
    say(t->text, "Goal: %s.", speech_of(t->rules)->aim(t->rules, game->own).chars);
}

/* Both players are people here, or people elsewhere, or levels. */
static void say_equals(const Narration *t) {
    const SavedGame *game = t->game;
    const Seat *seats = game->seats;
    if (seats[0].kind == PERSON_HERE)
        say(t->text, "Two people are playing.");
    else if (is_live(game) && is_full(&game->live))
        say(t->text, "You are watching live.");
    if (seats[0].kind == COMPUTER)
        say(t->text, "%s is %s, and %s is %s.", side_name(t->rules, 0), player_title(game, 0).chars,
            side_name(t->rules, 1), player_title(game, 1).chars);
    for (Side side = 0; side < 2; side++)
        if (seats[side].kind != COMPUTER && seats[side].name.chars[0])
            say(t->text, "%s is %s.", side_name(t->rules, side), seats[side].name.chars);
}

static bool has_one_player_here(const SavedGame *game) {
    return game->seats[0].kind != game->seats[1].kind;
}

void tell_players(const Narration *t) {
    (has_one_player_here(t->game) ? say_opponent : say_equals)(t);
    say_summit(t->game, t->text);
    if (t->game->even)
        say_even_start(t);
    else if (favoured_side(t->rules) != NOBODY && !has_setup(t->rules))
        say_handicap(t->rules, t->text);
}

void caption_goal(const Narration *t) {
    Side side = has_one_player_here(t->game) ? t->game->own : NOBODY;
    Position start = position_start(t->rules, 0);
    Side second = other_side(t->game->record.history.first);
    ShortString goal = speech_of(t->rules)->goal(t->rules, side);
    if (t->game->even && shares_aim(t->rules) && count_owned(t->rules, &start, second) > 0)
        caption(t, "%s %s has a head start.", goal.chars, side_name(t->rules, second));
    else
        caption(t, "%s", goal.chars);
}
