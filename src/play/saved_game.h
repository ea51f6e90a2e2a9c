/* A saved game: the only thing that is stored about play. It is written under its id as it changes,
 * and no other game ever takes that id. */
#pragma once

#include "play/live.h"
#include "record/record.h"

typedef struct {
    uint64_t family; /* the id in links and files; 0 until the game has been given one */
    int copy;        /* tells apart games that came with the same id and different moves */
} GameId;

typedef enum { VACANT, PERSON_HERE, PERSON_ELSEWHERE, COMPUTER } SeatKind;

typedef struct {
    SeatKind kind;
    int level; /* of the computer, or of the one planned for a vacant seat; otherwise NO_LEVEL */
    ShortString name; /* a person's, if the record gives one */
    bool is_engine;   /* an outside engine moves in place of the level; this is never stored */
} Seat;

/* Chooses such an engine as an opponent. Only the front end that runs it may. */
enum { ENGINE_LEVEL = -2 };

static inline int chosen_level(const Seat *seat) {
    return seat->is_engine ? ENGINE_LEVEL : seat->level;
}

enum { MOST_MISSES = 999 };

/* How a puzzle went. Once it is solved this never changes, whatever is undone. */
typedef struct {
    int date;   /* of a daily puzzle; otherwise 0 */
    int misses; /* wrong tries at the one good move, and games that then got away */
    bool solved;
    bool aided;       /* by a hint or a take-back */
    bool timely;      /* it was played on its own date, and so counts towards the streak */
    int64_t time;     /* when it was solved, or if that was early, when its date begins */
    int64_t next_due; /* when the day after its date ends, in the time zone where it was solved */
} Attempt;

typedef struct Activity Activity;

typedef struct {
    GameId id;
    const Activity *activity; /* what the game is for */
    Record record;
    Outcome outcome; /* at the end of the record */
    int undone;      /* how many moves past the record's last can be redone */
    Seat seats[2];
    Side own;        /* the side of the person who keeps the game */
    uint64_t seed;   /* of the computer's moves */
    int64_t started; /* milliseconds since 1970, or 0 where there is no clock */
    int64_t changed;

    /* Only for a lesson, a tutorial or a puzzle. */
    int stage;     /* of a lesson or a tutorial, or a puzzle's grade */
    int base;      /* the moves that lead up to a puzzle, which cannot be undone */
    bool must_win; /* to solve a puzzle; otherwise a draw will do */
    Attempt attempt;

    Live live; /* zeroed unless it is a live game */

    /* The score. */
    bool uncounted; /* its result is left out of the score */
    bool cleared;   /* `score reset` took its result out, and `score restore` puts it back */
    bool old_score; /* it is uncounted only because the score from format 1 has its result */
    bool helped;    /* the person used a hint, values, a proof or a take-back */

    /* Where it came from, which decides how a later copy is merged. A move clears these. */
    bool bare;     /* a record that had no id */
    bool no_id;    /* a link that had no id */
    bool snapshot; /* a download of a live game */

    bool shared;      /* a link to it has been made or opened */
    bool fixed_sides; /* the friend's moves come only from the friend, and cannot be made here */
    bool moved;       /* it is live, and its server is now at another address */
    bool even;        /* an even start was chosen for it */
    bool deleted;     /* its moves are gone, and only its result remains */
} SavedGame;

static inline Value goal_of(const SavedGame *puzzle) {
    return puzzle->must_win ? WIN : DRAW;
}

static inline bool id_equal(GameId one, GameId another) {
    return one.family == another.family && one.copy == another.copy;
}

static inline bool is_person(const Seat *seat) {
    return seat->kind == PERSON_HERE || seat->kind == PERSON_ELSEWHERE;
}

/* Whether it is a setup in an editor, which has no players. */
static inline bool is_unseated(const SavedGame *game) {
    return game->seats[0].kind == VACANT;
}

static inline int count_people(const SavedGame *game) {
    return is_person(&game->seats[0]) + is_person(&game->seats[1]);
}

static inline const Seat *opponent_of(const SavedGame *game) {
    return &game->seats[other_side(game->own)];
}

/* At the end of the record. */
static inline Side next_mover(const SavedGame *game) {
    return mover_after(&game->record.history, game->record.history.count);
}

static inline bool is_your_turn(const SavedGame *game) {
    return game->outcome == ONGOING && game->seats[next_mover(game)].kind == PERSON_HERE;
}

static inline bool is_by_link(const SavedGame *game) {
    return opponent_of(game)->kind == PERSON_ELSEWHERE;
}

static inline bool is_live(const SavedGame *game) {
    return has_token(&game->live.id);
}

/* Whether it is live, and the person is one of its players. */
static inline bool is_player(const SavedGame *game) {
    return is_live(game) && game->seats[game->own].kind == PERSON_HERE;
}

/* Whether the person can still act in it. A game that was deleted comes back without its key. */
static inline bool has_seat(const SavedGame *game) {
    return is_player(game) && has_token(&game->live.key);
}

/* Whether a live game has a move or a pending request that the server has yet to hear. */
static inline bool has_unsent(const SavedGame *game) {
    return is_live(game) && !game->deleted &&
           (game->live.confirmed < game->record.history.count ||
            game->live.pending != NOTHING_PENDING);
}

/* Whether a live game has ended, and the server has said so. */
static inline bool is_settled(const SavedGame *game) {
    return game->outcome != ONGOING && game->live.confirmed >= game->record.history.count;
}

/* Makes a family from any 64 bits. It has 15 decimal digits, to keep links short. */
uint64_t family_from(uint64_t bits);
uint64_t hash_of(const char *text);

/* A level's seat, or a person's here for NO_LEVEL. */
Seat seat_for(int level);

/* The same, or an engine's for ENGINE_LEVEL. */
Seat opponent_seat(const Rules *rules, int level);

/* "human" stands for NO_LEVEL. */
bool read_opponent(const Game *game, const char *simplified, int *level, Error *error);

/* Takes over the record. Two people are seated, and it has no id. */
SavedGame saved_game_new(const Activity *activity, Record record, uint64_t seed);
void saved_game_free(SavedGame *game);

/* `copy` needs freeing, even after a failure. */
bool saved_game_copy(const SavedGame *game, SavedGame *copy, Error *error);

/* Seats a person here at `own`, against a level, an engine or another person. */
void saved_game_seat(SavedGame *game, Side own, int opponent);

/* Marks the other player as a friend elsewhere, who plays by links. */
void saved_game_play_by_link(SavedGame *game, Side own);

/* Sets the name in both the seat and the record. */
bool saved_game_name_player(SavedGame *game, Side side, const char *name, Error *error);

/* Gives each person's seat the name that the record has for it. */
void saved_game_read_names(SavedGame *game);

/* The seed of the game that follows. */
uint64_t next_seed(uint64_t seed);

/* Another game with the first `plies` moves. It needs freeing, even after a failure. */
bool saved_game_branch(const SavedGame *game, int plies, SavedGame *branch, Error *error);

/* The game without its moves or notes. Nothing to free. */
SavedGame saved_game_outline(const SavedGame *game);

/* What a deleted game leaves: its outline, and a key that may yet be needed. Nothing to free. */
SavedGame saved_game_remains(const SavedGame *game);

/* The remains of a game that must leave no trace, not even a result. Nothing to free. */
SavedGame saved_game_erased(const SavedGame *game);

/* Adds a legal move that leads to `outcome`, in place of any that could have been redone. */
void saved_game_play(SavedGame *game, Move move, Outcome outcome);
void saved_game_resign(SavedGame *game, Side side);

/* Undoes or redoes until the game has so many moves, and no resignation. */
void saved_game_wind(SavedGame *game, int plies);

/* Whether it has ended, or a person has moved in it, even if that was taken back. */
bool saved_game_is_played(const SavedGame *game);

bool saved_game_same_seats(const SavedGame *one, const SavedGame *another);

/* Whether it has a result that belongs to the score, or did before a reset. */
bool saved_game_has_result(const SavedGame *game);

/* A deleted game is stored only for its result, its solved puzzle or its key. */
static inline bool saved_game_is_stored(const SavedGame *game) {
    return !game->deleted || saved_game_has_result(game) || game->attempt.solved || has_seat(game);
}
