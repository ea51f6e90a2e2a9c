/* Handicap boards and even starts in words. */
#include "words/players.h"

#include "core/notation.h"
#include "core/options.h"
#include "core/player.h"
#include "core/speech.h"
#include "play/choices.h"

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

void say_even_lines(const SavedGame *game, Reply *reply) {
    const Rules *rules = &game->record.rules;
    Position start = position_start(rules, game->record.history.first);
    bool two = opponent_of(game)->level == NO_LEVEL;
    Perspective pov = {.listener = two ? start.to_move : game->own};
    Text *text = &reply->text;
    size_t from = text->length;
    say(text, "Even start%s:",
        two ? short_printf(", in %s's grid", side_name(rules, pov.listener)).chars : "");
    for (Move place = 0; place < rules->places; place++)
        if (start.owner[place] != NOBODY)
            say(text, "%s is %s.", move_name(rules, place, pov).chars,
                speech_of(rules)->state(rules, &start, place, pov).chars);
    mark_aside(reply, from);
}

/* It says nothing of a game that went on against another opponent, for whom it is not even. */
static void say_even_start(const SavedGame *game, Reply *reply) {
    Text *text = &reply->text;
    Rules rules = game->record.rules;
    int opponent = opponent_of(game)->level;
    Error why;
    if (!find_even_start(&rules, opponent, game->record.history.first, &why)) {
        say(text, "%s", why.message);
        return;
    }
    if (!rules_equal(&rules, &game->record.rules))
        return;
    say_even_lines(game, reply);
    say(text,
        "This start is even in practice, when %s plays itself; in theory one side still wins.",
        players_of(&rules)->levels[even_level(&rules, opponent)].title);
}

void say_fairness(const SavedGame *game, Reply *reply) {
    if (game->even)
        say_even_start(game, reply);
    else if (!has_setup(&game->record.rules))
        say_handicap(&game->record.rules, &reply->text);
}
