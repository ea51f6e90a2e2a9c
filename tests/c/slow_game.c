/* Slowpoke: four in a row on a board that its deliberately weak search cannot solve. It proves
 * only short wins and the last few moves. It is also the smallest whole example of a game. */
#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "core/player.h"
#include "core/registry.h"
#include "core/solver.h"
#include "core/speech.h"

enum { COLUMNS = 6, ROWS = 5, SQUARES = COLUMNS * ROWS, LINE = 4, LINES = 39, TABLE_BITS = 14 };

typedef uint32_t Squares;

typedef struct {
    Squares mine;
    Squares theirs;
} Stones;

/* The rules. */

#define RUN_OF(square, step) ((1U | 1U << (step) | 1U << 2 * (step) | 1U << 3 * (step)) << (square))
#define THREE(square, step)                                                                        \
    RUN_OF(square, step), RUN_OF((square) + 1, step), RUN_OF((square) + 2, step)

/* Along the rows, up the columns, and up to the right and to the left. */
static const Squares lines[LINES] = {
    THREE(0, 1), THREE(6, 1), THREE(12, 1), THREE(18, 1), THREE(24, 1), THREE(0, 6), THREE(3, 6),
    THREE(6, 6), THREE(9, 6), THREE(0, 7),  THREE(6, 7),  THREE(3, 5),  THREE(9, 5)};

static Stones stones_of(const Position *position, Side side) {
    Stones stones = {0};
    for (Move square = 0; square < SQUARES; square++) {
        stones.mine |= (Squares)(position->owner[square] == side) << square;
        stones.theirs |= (Squares)(position->owner[square] == other_side(side)) << square;
    }
    return stones;
}

static int list_squares(Squares squares, Move *moves) {
    int count = 0;
    for (; squares; squares &= squares - 1, count++)
        if (moves)
            moves[count] = __builtin_ctz(squares);
    return count;
}

static Squares finishing_squares(Stones stones) {
    Squares finishing = 0;
    for (int i = 0; i < LINES; i++) {
        Squares missing = lines[i] & ~stones.mine;
        finishing |= missing & (missing - 1) ? 0 : missing;
    }
    return finishing & ~stones.theirs;
}

static bool has_won(const Rules *rules, const Position *position, Side side, bool *winning) {
    Squares mine = stones_of(position, side).mine;
    Squares completed = 0;
    for (int i = 0; i < LINES; i++)
        completed |= lines[i] & ~mine ? 0 : lines[i];
    for (Move square = 0; winning && square < rules->places; square++)
        winning[square] = completed >> square & 1;
    return completed;
}

static int find_threats(const Rules *rules, const Position *position, Side side, Move *threats) {
    (void)rules;
    return list_squares(finishing_squares(stones_of(position, side)), threats);
}

static int find_route(const Rules *rules, const Position *position, Side side, Move *route) {
    (void)rules;
    Stones stones = stones_of(position, side);
    Squares fewest = 0;
    int least = LINE + 1;
    for (int i = 0; i < LINES; i++) {
        Squares missing = lines[i] & ~stones.mine;
        if (!(missing & stones.theirs) && __builtin_popcount(missing) < least) {
            fewest = missing;
            least = __builtin_popcount(missing);
        }
    }
    return list_squares(fewest, route);
}

/* The search. Its table keeps estimates too, so a warm one does change its answers. */

typedef struct {
    Stones stones;
    int depth;
    Evaluation evaluation;
} Entry;

typedef struct {
    Entry *table;
    uint64_t nodes_left;
} Search;

static Evaluation estimate(Stones stones) {
    int mine = 8;
    int theirs = 4;
    for (int i = 0; i < LINES; i++) {
        mine += lines[i] & stones.theirs ? 0 : 1 << 2 * __builtin_popcount(lines[i] & stones.mine);
        theirs +=
            lines[i] & stones.mine ? 0 : 1 << 2 * __builtin_popcount(lines[i] & stones.theirs);
    }
    return (Evaluation){LOSS, WIN, .chance = (float)mine / (float)(mine + theirs)};
}

static Evaluation search_position(Search *search, Stones stones, int depth);

static Evaluation search_move(Search *search, Stones stones, Move move, int depth) {
    return opposite(
        search_position(search, (Stones){stones.theirs, stones.mine | 1U << move}, depth));
}

static Evaluation search_position(Search *search, Stones stones, int depth) {
    Squares open = ~(stones.mine | stones.theirs) & ((1U << SQUARES) - 1);
    uint64_t key = (uint64_t)stones.mine << 32 | stones.theirs;
    Entry *entry = &search->table[key * 0x9E3779B97F4A7C15U >> (64 - TABLE_BITS)];
    if (!open || finishing_squares(stones))
        return proven(open ? WIN : DRAW, 0);
    if (memcmp(&entry->stones, &stones, sizeof stones) == 0 &&
        (entry->depth > depth || is_proven(entry->evaluation)))
        return entry->evaluation;
    if (search->nodes_left == 0)
        return (Evaluation){LOSS, WIN, .chance = 0};
    search->nodes_left--;
    Squares threats = finishing_squares((Stones){stones.theirs, stones.mine});
    if (depth == 0 && !threats)
        return estimate(stones);
    Evaluation best = {LOSS, LOSS, .chance = 0};
    for (Squares rest = threats ? threats : open; rest && best.least < WIN; rest &= rest - 1) {
        Evaluation move = search_move(search, stones, __builtin_ctz(rest), depth - !threats);
        float chance = (float)expected_percent(move) / 100;
        if (move.least > best.least)
            best.least = move.least;
        if (move.most > best.most)
            best.most = move.most;
        best.chance = chance > best.chance ? chance : best.chance;
    }
    if (search->nodes_left > 0 || is_proven(best))
        *entry = (Entry){stones, depth + 1, best};
    return best;
}

/* Looks ever deeper. Of a search that is cut short, only the proofs are kept. */
static bool value_moves(const Rules *rules, const Position *position, Limits limits, Cache *cache,
                        Evaluation *values, Error *error) {
    Search search = {cache_block(cache, rules->game, sizeof(Entry) << TABLE_BITS), limits.nodes};
    if (!search.table)
        return out_of_memory(error);
    Stones stones = stones_of(position, position->to_move);
    Squares wins = finishing_squares(stones);
    Move moves[MAX_PLACES];
    int count = legal_moves(rules, position, moves);
    for (int depth = 0; depth < count && search.nodes_left > 0; depth++) {
        Evaluation found[SQUARES];
        for (int i = 0; i < count; i++)
            found[i] = wins >> moves[i] & 1 ? proven(WIN, 1)
                                            : search_move(&search, stones, moves[i], depth);
        for (int i = 0; i < count; i++) {
            found[i].chance = search.nodes_left > 0 ? found[i].chance : 0;
            values[moves[i]] = combined(found[i], values[moves[i]]);
        }
    }
    return true;
}

static bool best_move(const Rules *rules, const Position *position, Limits limits, Cache *cache,
                      Move *move, Evaluation *evaluation, Error *error) {
    Valuation valuation;
    if (!value_within(rules, position, limits, cache, &valuation, error))
        return false;
    *move = valuation.top;
    *evaluation = valuation.of[valuation.top];
    return true;
}

/* The levels. */

enum { EASY, MEDIUM, HARD, LEVELS };

static const Level levels[LEVELS] = {
    {"easy", "Easy", "Takes a win or blocks one, and otherwise takes any square.",
     "#ffd84a head eyes beak"},
    {"medium", "Medium", "Looks a little way ahead.", "#7cc75a head high-eyes smile"},
    {"hard", "Hard", "Looks further.", "#a9bccb box wide-eyes grille"},
};

static const Limits level_limits[LEVELS] = {[MEDIUM] = {200}, [HARD] = {1200}};

static bool weigh(const Rules *rules, const Position *position, int level, Cache *cache,
                  uint32_t *weights, Error *error) {
    Squares urgent = finishing_squares(stones_of(position, position->to_move));
    if (!urgent)
        urgent = finishing_squares(stones_of(position, other_side(position->to_move)));
    if (urgent || level == EASY) {
        for (Move move = 0; move < SQUARES; move++)
            weights[move] = urgent ? urgent >> move & 1 : is_legal(rules, position, move);
        return true;
    }
    Valuation valuation;
    if (!value_within(rules, position, level_limits[level], cache, &valuation, error))
        return false;
    int top = expected_percent(valuation.of[valuation.top]);
    for (Move move = 0; move < SQUARES; move++)
        weights[move] =
            is_legal(rules, position, move) && expected_percent(valuation.of[move]) == top;
    return true;
}

/* The board, its names and its sentences. */

static bool configure(Rules *rules, const char *option, const char *value, Error *error) {
    (void)option;
    rules->columns = COLUMNS;
    rules->rows = ROWS;
    rules_clear_start(rules, SQUARES);
    return same(value, "6x5") || fail(error, "The only size is 6x5.");
}

static void write_settings(const Rules *rules, WriteHeader *write, Text *text) {
    (void)rules;
    write(text, "size", "6x5", true, true);
}

static void offer_boards(const Rules *rules, bool editing, OfferBoard *offer, void *context) {
    (void)rules, (void)editing, (void)offer, (void)context;
}

static void points_of(const Rules *rules, Side side, Move move, Point points[2]) {
    (void)rules, (void)side;
    points[0] = (Point){move % COLUMNS, move / COLUMNS};
}

static bool locate(const Rules *rules, const Point *points, int count, Perspective pov, Move *move,
                   Error *error) {
    (void)rules, (void)count, (void)pov, (void)error;
    *move = points[0].row * COLUMNS + points[0].column;
    return true;
}

static Frame frame(const Rules *rules) {
    Lattice squares = {1, 1, rules->columns, rules->rows};
    return (Frame){.width = 2 * COLUMNS, .height = 2 * ROWS, .grids = {squares, squares}};
}

static ShortString aim(const Rules *rules, Side side) {
    (void)rules, (void)side;
    return short_printf("4 in a row");
}

static ShortString goal(const Rules *rules, Side side) {
    (void)rules, (void)side;
    return short_printf("Get 4 in a row.");
}

static ShortString state(const Rules *rules, const Position *position, Move square,
                         Perspective pov) {
    (void)pov;
    Side owner = position->owner[square];
    return short_printf("%s", owner == NOBODY ? "empty" : side_name(rules, owner));
}

static void describe_move(const Rules *rules, Side mover, Move move, Perspective pov, Text *text) {
    say(text, "%s %s.", subject_does(rules, mover, pov, "take").chars,
        move_name(rules, move, pov).chars);
}

static void describe_area(const Rules *rules, const Position *position, Area area, Perspective pov,
                          Text *text) {
    for (Move square = 0; square < SQUARES; square++)
        if (position->owner[square] != NOBODY &&
            in_area(area, (Point){square % COLUMNS, square / COLUMNS}))
            say(text, "%s is %s.", move_name(rules, square, pov).chars,
                state(rules, position, square, pov).chars);
    say(text, "The rest is empty.");
}

static void describe_status(const Rules *rules, const Position *position, Perspective pov,
                            Text *text) {
    describe_area(rules, position, (Area){EVERY, EVERY}, pov, text);
}

static void describe_win(const Rules *rules, const Position *position, Perspective pov,
                         Text *text) {
    say(text, "%s made four in a row.", subject(rules, position->outcome, pov));
}

static const Mechanics mechanics = {
    &(const Referee){.has_won = has_won, .find_threats = find_threats, .find_route = find_route},
    &(const Boards){
        .options = (const OptionInfo[]){{"size", "6x5", "The board."}, {0}},
        .configure = configure,
        .write_settings = write_settings,
        .offer_boards = offer_boards,
    },
    &(const Notation){
        .side_ids = {"snail", "slug"},
        .side_names = {"Snail", "Slug"},
        .points_per_move = 1,
        .naming = &by_coordinates,
        .points_of = points_of,
        .locate = locate,
        .frame = frame,
    },
    &(const Speech){
        .submit = "Place",
        .controls = "Type a square, such as b3.",
        .pointing = "Tap an open square.",
        .setup_title = "Set up a position",
        .piece = "square",
        .verb = "take",
        .point = "square",
        .aim = aim,
        .goal = goal,
        .state = state,
        .describe_move = describe_move,
        .describe_area = describe_area,
        .describe_status = describe_status,
        .describe_win = describe_win,
    },
    &(const Players){
        .levels = levels,
        .level_count = LEVELS,
        .named_count = LEVELS,
        .ladder = (const uint8_t[]){EASY, MEDIUM, HARD},
        .step_count = LEVELS,
        .limits = level_limits,
        .usual_level = MEDIUM,
        .shallow_level = EASY,
        .best_level = HARD,
        .summit = "Hard can be beaten.",
        .weigh_moves = weigh,
    },
    &(const Solver){.value_moves = value_moves,
                    .best_move = best_move,
                    .limits = {2400},
                    .method = "It searches a little way ahead.",
                    .simple_tactics = true},
};

static const Game slowpoke = {
    .id = "slowpoke",
    .title = "Slowpoke",
    .tagline = "Four in a row, with a coach that has to guess.",
    .mechanics = &mechanics,
    .preset = "size 6x5",
    .sample = "c3 d3 c2",
    .rules = "Take turns to claim a square. Four in a row wins.",
    .origins = "It was made for the tests.",
};

/* The linker's --wrap sends every call of game_at here, which adds this game to the list. */
// NOLINTBEGIN(bugprone-reserved-identifier)
const Game *__real_game_at(int index);
const Game *__wrap_game_at(int index);

const Game *__wrap_game_at(int index) {
    const Game *shipped = __real_game_at(index);
    return shipped || !__real_game_at(index - 1) ? shipped : &slowpoke;
}
// NOLINTEND(bugprone-reserved-identifier)
