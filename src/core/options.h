/* Turns named options, such as "size" or "board", into checked Rules. */
#pragma once

#include "core/game.h"

/* The value of an option that takes all the words up to the next option. */
#define LIST_OF_WORDS "LIST"

/* The longest text of options, which holds the largest network with the longest names. */
enum { MAX_OPTIONS = 64 * 1024 };

typedef struct {
    const char *name;
    const char *value; /* as help shows it; NULL for a flag, which is set by the value "" */
    const char *help;
} OptionInfo;

/* Receives a header that describes a game. Its value is a list, given a word at a time. */
typedef void WriteHeader(Text *text, const char *name, const char *word, bool first, bool last);

/* One choice in a menu of boards. */
typedef struct {
    const char *menu;
    ShortString label;
    ShortString options; /* names and values, such as "size 7" */
    bool current;
    bool measured; /* its label does not tell its size, so that is added */
    bool rare;     /* it is not listed, and is chosen by its label, which is a number */
} BoardChoice;

typedef void OfferBoard(void *context, BoardChoice choice);

/* The boards that a game can be played on. */
typedef struct Boards {
    const OptionInfo *options; /* in the order that they apply, up to one with no name */
    bool (*configure)(Rules *, const char *option, const char *value, Error *);
    /* Whether the options fit together. May be NULL. */
    bool (*check)(const Rules *, Error *);
    /* Writes the options that a reader needs to make these rules. */
    void (*write_settings)(const Rules *, WriteHeader *, Text *);
    void (*offer_boards)(const Rules *, bool editing, OfferBoard *, void *context);
    /* Pieces in the start belong to the board, as an option sets them, and are not a setup. */
    bool has_layouts;
    /* Any option's value may have spaces, as "6 by 5" does. */
    bool spaced_values;
    /* Its editor draws the board itself, and places no pieces. */
    bool is_drawn;
    /* Records of other games may use its options' names for headers of their own. */
    bool keeps_options_to_itself;
    /* The side that wins the empty board whoever starts, or NOBODY. May be NULL. */
    Side (*favoured)(const Rules *);
    /* Sets a start that is even when a level plays itself, or fails. May be NULL. */
    bool (*even_start)(Rules *, int level, Side first, Error *);
} Boards;

static inline const Boards *boards_of(const Rules *rules) {
    return rules->game->mechanics->boards;
}

static inline Side favoured_side(const Rules *rules) {
    return boards_of(rules)->favoured ? boards_of(rules)->favoured(rules) : NOBODY;
}

/* A game's usual rules. */
Rules rules_preset(const Game *game);

/* NULL if the game has none of that name. */
const OptionInfo *find_option(const Game *game, const char *option);
bool has_option(const Game *game, const char *option);
bool takes_list(const Game *game, const char *option);

/* Sets one option from simplified text. After the last one, call rules_check. */
bool rules_set(Rules *rules, const char *option, const char *value, Error *error);

/* Reads "5", "6x5" or "6 by 5". */
bool read_size(const char *value, int *columns, int *rows);

/* Sets and checks a list such as "board x../.../... line 3". On failure `rules` is unchanged. */
bool rules_change(Rules *rules, const char *options, Error *error);

bool has_pieces(const Rules *rules);

/* Whether the start is a position that somebody set up, and not the board's own. */
bool has_setup(const Rules *rules);

/* Whether the options fit together and leave a game to play, or a drawing to go on with. */
bool rules_check(const Rules *rules, Error *error);

/* Fails for a board that is still being drawn, and has no game in it yet. */
bool check_playable(const Rules *rules, Error *error);
