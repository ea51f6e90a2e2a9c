#include "words/fairness.h"

#include "core/notation.h"
#include "core/options.h"
#include "core/player.h"
#include "core/speech.h"
#include "play/even.h"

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

/* It says nothing of a game that went on against another opponent, for whom it is not even. */
static void say_even_start(const Kept *game, Text *text) {
    Rules rules = game->record.rules;
    Position start = position_start(&rules, game->record.history.first);
    int opponent = opponent_of(game)->level;
    Error why;
    if (!find_even_start(&rules, opponent, start.to_move, &why)) {
        say(text, "%s", why.message);
        return;
    }
    if (!rules_equal(&rules, &game->record.rules))
        return;
    Voice voice = {.listener = opponent == NO_LEVEL ? start.to_move : game->own};
    say(text, "Even start%s:",
        opponent == NO_LEVEL ? name_of(", in %s's grid", side_name(&rules, voice.listener)).chars
                             : "");
    for (Move place = 0; place < rules.places; place++)
        if (start.owner[place] != NOBODY)
            say(text, "%s is %s.", move_name(&rules, place, voice).chars,
                speech_of(&rules)->state(&rules, &start, place, voice).chars);
    say(text, "That is even in practice, when %s plays itself; in theory one side still wins.",
        players_of(&rules)->levels[even_level(&rules, opponent)].title);
}

void say_fairness(const Kept *game, Text *text) {
    if (game->even)
        say_even_start(game, text);
    else if (!has_setup(&game->record.rules))
        say_handicap(&game->record.rules, text);
}
