/* Applies a game's options to its rules, and checks the result. */
#include "core/options.h"

#include <string.h>

#include "core/notation.h"
#include "core/speech.h"
#include "core/unicode.h"

Rules rules_preset(const Game *game) {
    Rules rules = {.game = game};
    Error unused; /* the conformance tests check every preset */
    rules_change(&rules, game->preset, &unused);
    return rules;
}

const OptionInfo *find_option(const Game *game, const char *option) {
    for (const OptionInfo *known = game->mechanics->boards->options; known->name; known++)
        if (same(known->name, option))
            return known;
    return NULL;
}

bool has_option(const Game *game, const char *option) {
    return find_option(game, option);
}

bool takes_list(const Game *game, const char *option) {
    const OptionInfo *known = find_option(game, option);
    return known && known->value && same(known->value, LIST_OF_WORDS);
}

bool rules_set(Rules *rules, const char *option, const char *value, Error *error) {
    if (has_option(rules->game, option))
        return boards_of(rules)->configure(rules, option, value, error);
    /* Naming the size that a fixed board already has is harmless. */
    if (same(option, "size") && rules->columns == rules->rows &&
        same(value, short_printf("%d", rules->rows).chars))
        return true;
    int count = 0;
    while (boards_of(rules)->options[count].name)
        count++;
    ShortString known = {""};
    for (int i = 0; i < count; i++)
        short_list_add(&known, boards_of(rules)->options[i].name, i, count);
    return fail(error, "%s has no option %s. It takes %s.", rules->game->title,
                quoted(option).chars, count ? known.chars : "none");
}

/* A multiplication sign has been simplified to "~". */
bool read_size(const char *value, int *columns, int *rows) {
    if (*value == '-' || !scan_number(&value, columns))
        return false;
    *rows = *columns;
    if (at_end(value))
        return true;
    value += *value == ' ';
    if (starts_with(value, "by"))
        value++;
    else if (!strchr("x~", *value))
        return false;
    value += 1 + (value[1] == ' ');
    return *value != '-' && scan_number(&value, rows) && at_end(value);
}

/* Steps past an option's value. One that may have spaces runs up to the next option. */
static void pass_value(const Game *game, const char *option, const char **at) {
    bool spaced = game->mechanics->boards->spaced_values || takes_list(game, option);
    next_word(at);
    for (const char *rest = *at; spaced && *rest && !has_option(game, next_word(&rest).chars);)
        *at = rest;
}

bool rules_change(Rules *rules, const char *options, Error *error) {
    Rules changed = *rules;
    while (*options) {
        ShortString option = next_word(&options);
        char value[MAX_OPTIONS + 1];
        const char *start = options;
        pass_value(rules->game, option.chars, &options);
        size_t length = (size_t)(options - start);
        length -= length > 0 && options[-1] == ' ';
        length = length < MAX_OPTIONS ? length : MAX_OPTIONS;
        memcpy(value, start, length);
        value[length] = '\0';
        if (!rules_set(&changed, option.chars, value, error))
            return false;
    }
    if (!rules_check(&changed, error))
        return false;
    *rules = changed;
    return true;
}

bool has_pieces(const Rules *rules) {
    Position start = position_start(rules, 0);
    return count_owned(rules, &start, NOBODY) < rules->places;
}

bool has_setup(const Rules *rules) {
    return !boards_of(rules)->has_layouts && has_pieces(rules);
}

bool rules_check(const Rules *rules, Error *error) {
    if (boards_of(rules)->check && !boards_of(rules)->check(rules, error))
        return false;
    /* A board that is still being drawn must be kept too. */
    if (rules->unplayable)
        return true;
    Position start = position_start(rules, 0);
    for (Side side = 0; side < 2; side++)
        if (referee_of(rules)->has_won(rules, &start, side, NULL))
            return fail(error, "That would be a start already won by %s.", side_name(rules, side));
    if (count_owned(rules, &start, NOBODY) == 0)
        return fail(error, "That start is full: it leaves no move to play.");
    return true;
}

bool check_playable(const Rules *rules, Error *error) {
    return !rules->unplayable ||
           fail(error, "%s, so there is nothing to play. %s", speech_of(rules)->unplayable.cause,
                speech_of(rules)->unplayable.remedy);
}
