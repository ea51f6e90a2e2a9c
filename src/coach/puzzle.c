#include "coach/puzzle.h"

#include "coach/advice.h"
#include "core/options.h"
#include "core/player.h"
#include "core/random.h"
#include "core/solver.h"
#include "core/unicode.h"

const char *const grade_ids[] = {"easy", "medium", "hard"};

bool read_grade(const char *simplified, Grade *grade, Error *error) {
    for (Grade candidate = GRADE_EASY; candidate < GRADE_COUNT; candidate++) {
        if (same(simplified, grade_ids[candidate])) {
            *grade = candidate;
            return true;
        }
    }
    return fail(error, "There is no grade %s. Choose easy, medium or hard.",
                quoted(simplified).chars);
}

static Grade own_grade(const Rules *rules, const Position *position, Move move) {
    int grade = coaching_of(rules)->grade(rules, position, move);
    return grade == NO_GRADE ? NO_PUZZLE : (Grade)grade;
}

/* Only a position with a move of the wanted grade is worth solving. NO_PUZZLE wants any. */
static bool grade_by_game(const Rules *rules, const Position *position, Grade wanted, Cache *cache,
                          Grade *grade, Value *goal, Error *error) {
    bool promising = wanted == NO_PUZZLE;
    for (Move move = 0; move < rules->places && !promising; move++)
        promising = is_legal(rules, position, move) && own_grade(rules, position, move) == wanted;
    Valuation valuation;
    *grade = NO_PUZZLE;
    if (!promising)
        return true;
    if (!value_result(rules, position, cache, &valuation, error))
        return false;
    *goal = value_of(valuation.position);
    if (valuation.best_count == 1 && *goal != LOSS)
        *grade = own_grade(rules, position, valuation.top);
    return true;
}

static bool grade_position(const Rules *rules, const Position *position, Limits limits,
                           Cache *cache, Grade *grade, Value *goal, Error *error) {
    enum { FEWEST_CHOICES = 4 };
    Move moves[MAX_PLACES];
    Valuation valuation;
    *grade = NO_PUZZLE;
    if (legal_moves(rules, position, moves) < FEWEST_CHOICES)
        return true;
    if (!value_within(rules, position, limits, cache, &valuation, error))
        return false;
    if (valuation.best_count != 1)
        return true;
    *goal = value_of(valuation.position);
    Tactic tactic = tactic_of(rules, position, valuation.top);
    if (solver_of(rules)->simple_tactics) {
        *grade = tactic == WINS_AT_ONCE   ? GRADE_EASY
                 : tactic == BLOCKS_A_WIN ? GRADE_MEDIUM
                                          : GRADE_HARD;
        return true;
    }
    if (tactic == WINS_AT_ONCE || tactic == BLOCKS_A_WIN) {
        *grade = tactic == WINS_AT_ONCE ? NO_PUZZLE : GRADE_EASY;
        return true;
    }
    uint32_t weights[MAX_PLACES];
    if (!weigh_moves(rules, position, players_of(rules)->shallow_level, cache, weights, error))
        return false;
    uint32_t total = 0;
    for (Move move = 0; move < rules->places; move++)
        total += weights[move];
    *grade = 4 * weights[valuation.top] > total ? GRADE_MEDIUM : GRADE_HARD;
    return true;
}

bool grade_puzzle(Puzzle *puzzle, Cache *cache, Error *error) {
    Position position = position_after(&puzzle->rules, &puzzle->history, puzzle->history.count);
    if (coaching_of(&puzzle->rules))
        return grade_by_game(&puzzle->rules, &position, NO_PUZZLE, cache, &puzzle->grade,
                             &puzzle->goal, error);
    return grade_position(&puzzle->rules, &position, solver_of(&puzzle->rules)->limits, cache,
                          &puzzle->grade, &puzzle->goal, error);
}

static Move drawn_move(const Rules *rules, const Position *position, Random *random) {
    Move moves[MAX_PLACES];
    int count = legal_moves(rules, position, moves);
    return moves[random_below(random, (uint32_t)count)];
}

/* Plays a game until it reaches a puzzle of the grade, or ends. The players mostly follow the
 * rule of thumb, so that positions look like real ones. Under limits the whole game has one
 * search's worth, and starts from an empty cache, so that a seed gives one puzzle. */
static bool play_toward_puzzle(Grade wanted, uint64_t seed, Cache *cache, Puzzle *puzzle,
                               bool *found, Error *error) {
    const Rules *rules = &puzzle->rules;
    History *history = &puzzle->history;
    Random random = {seed};
    uint64_t places = (uint64_t)rules->places;
    Limits limits = {(solver_of(rules)->limits.nodes + places - 1) / places};
    if (limits.nodes)
        cache_free(cache);
    history->count = 0;
    history->first = (Side)random_below(&random, 2);
    Position position = position_start(rules, history->first);
    int earliest = count_owned(rules, &position, NOBODY) / 4;
    while (position.outcome == ONGOING && !*found) {
        Move move = drawn_move(rules, &position, &random);
        if (random_below(&random, 2) &&
            !choose_move(rules, &position, players_of(rules)->shallow_level, seed, cache, &move,
                         error))
            return false;
        history->moves[history->count++] = (uint16_t)move;
        position_play(rules, &position, move);
        Grade grade = NO_PUZZLE;
        if (history->count >= earliest &&
            !grade_position(rules, &position, limits, cache, &grade, &puzzle->goal, error))
            return false;
        *found = grade == wanted;
    }
    return true;
}

/* Of a few moves that allow no forced win, one with a reason if there is one. */
static Move careful_move(const Rules *rules, const Position *position, Random *random) {
    enum { TRIES = 3 };
    Move careful = NO_MOVE;
    for (int i = 0; i < TRIES; i++) {
        Move move = drawn_move(rules, position, random);
        if (forced_loss_by(rules, position, move, NULL))
            continue;
        careful = move;
        if (motif_for(rules, position, move, NO_MOVE).kind != NO_MOTIF)
            break;
    }
    return careful == NO_MOVE ? safe_move(rules, position) : careful;
}

/* Plays a careful game, and for a few moves, looks for a careless one that sets a puzzle. The seed
 * picks that stage for all of its games, or the commonest kind of puzzle would be the only one. No
 * level is asked, and the solver only for results, so tuning either changes no seed's puzzle. */
static bool slip_into_puzzle(Grade wanted, uint64_t seed, int game, Cache *cache, Puzzle *puzzle,
                             bool *found, Error *error) {
    enum { STAGE = 4, GAMES_TO_WIDEN = 100 };
    const Rules *rules = &puzzle->rules;
    History *history = &puzzle->history;
    Position position = position_start(rules, 0);
    int open = count_owned(rules, &position, NOBODY);
    int earliest = open / 3 + (int)random_below(&(Random){seed}, (uint32_t)open / 2);
    int latest = earliest + STAGE + game / GAMES_TO_WIDEN;
    Random random = {seed_for(seed, (uint64_t)game)};
    history->count = history->first = 0;
    while (position.outcome == ONGOING && history->count < latest && !*found) {
        Move move = drawn_move(rules, &position, &random);
        Position next = position;
        Grade grade = NO_PUZZLE;
        position_play(rules, &next, move);
        if (history->count >= earliest &&
            !grade_by_game(rules, &next, wanted, cache, &grade, &puzzle->goal, error))
            return false;
        *found = grade == wanted;
        move = *found ? move : careful_move(rules, &position, &random);
        if (move == NO_MOVE)
            break;
        history->moves[history->count++] = (uint16_t)move;
        position_play(rules, &position, move);
    }
    return true;
}

/* Where most moves are never proven, a puzzle is a race between two attacks. A level that builds
 * more than it blocks runs into those. */
static bool race_into_puzzle(Grade wanted, uint64_t seed, Cache *cache, Puzzle *puzzle, bool *found,
                             Error *error) {
    enum { MOST_PIECES = 44 }; /* more are hard to take in */
    const Rules *rules = &puzzle->rules;
    History *history = &puzzle->history;
    Position position = position_start(rules, 0);
    history->count = history->first = 0;
    while (position.outcome == ONGOING && history->count < MOST_PIECES && !*found) {
        Move move;
        Grade grade = NO_PUZZLE;
        if (!choose_move(rules, &position, players_of(rules)->usual_level, seed, cache, &move,
                         error))
            return false;
        history->moves[history->count++] = (uint16_t)move;
        position_play(rules, &position, move);
        Motif threat;
        bool pressed = position.outcome == ONGOING &&
                       coaching_of(rules)->find_threat(rules, &position, 0, &threat) &&
                       threat.side != position.to_move;
        if (pressed &&
            !grade_by_game(rules, &position, wanted, cache, &grade, &puzzle->goal, error))
            return false;
        *found = grade == wanted;
    }
    return true;
}

/* Each slice is a game. */
bool make_puzzle(const Rules *rules, Grade grade, uint64_t seed, Cache *cache, Slices *slices,
                 Puzzle *puzzle, Error *error) {
    enum { MOST_GAMES = 2000, MOST_SLOW_GAMES = 100 };
    int game = slices->done++;
    if (game == 0) {
        const char *options = solver_of(rules)->puzzle_options[grade];
        *puzzle = (Puzzle){.rules = *rules, .grade = grade};
        if (options && !rules_change(&puzzle->rules, options, error))
            return false;
        slices->total =
            is_exact(&puzzle->rules) || coaching_of(rules) ? MOST_GAMES : MOST_SLOW_GAMES;
    }
    bool found = false;
    uint64_t own_seed = seed_for(seed, (uint64_t)game);
    bool played = !coaching_of(rules)
                      ? play_toward_puzzle(grade, own_seed, cache, puzzle, &found, error)
                  : is_exact(&puzzle->rules)
                      ? slip_into_puzzle(grade, seed, game, cache, puzzle, &found, error)
                      : race_into_puzzle(grade, own_seed, cache, puzzle, &found, error);
    if (!played)
        return false;
    if (found)
        slices->done = slices->total;
    return found || has_slices_left(slices) ||
           fail(error, "No %s puzzle was found on this board. Choose puzzle and another grade.",
                grade_ids[grade]);
}

Grade daily_grade(const Game *game) {
    return game->mechanics->solver->simple_tactics ? GRADE_HARD : GRADE_MEDIUM;
}
