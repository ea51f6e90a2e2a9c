/* All that the coach says of Four-in-a-Row is checked against the rules as they are worded, and
 * where it claims a result, against the solver. */
#include "support.h"

#include "coach/motif.h"
#include "four/motifs.h"
#include "words/motif.h"

static Rules rules;
static Random random_;
static int seen[MOTIF_KINDS];

/* How many lines of four through a square have only `side`'s discs, or if `open`, empty squares
 * too, on their other three. */
static int count_fours(const Position *position, Side side, Move square, bool open) {
    static const int steps[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    int count = 0;
    for (int way = 0; way < 16; way++) {
        int held = 0;
        for (int i = -(way % 4); i < 4 - way % 4; i++) {
            int column = square % rules.columns + i * steps[way / 4][0];
            int row = square / rules.columns + i * steps[way / 4][1];
            if (i == 0 || column < 0 || column >= rules.columns || row < 0 || row >= rules.rows)
                continue;
            Side owner = position->owner[row * rules.columns + column];
            held += owner == side || (open && owner == NOBODY);
        }
        count += held == 3;
    }
    return count;
}

static bool is_threat(const Position *position, Side side, Move square) {
    return square < rules.places && position->owner[square] == NOBODY &&
           count_fours(position, side, square, false) > 0;
}

static Position played(Position position, Move move) {
    assert_true(is_legal(&rules, &position, move));
    position_play(&rules, &position, move);
    return position;
}

static Position passed(Position position) {
    position.to_move = other_side(position.to_move);
    return position;
}

static Value solved(const Position *position) {
    Valuation valuation;
    assert_true(value_result(&rules, position, &cache, &valuation, &error));
    return value_of(valuation.position);
}

/* The marked discs alone make the marked threats, and a trap is under one. */
static void assert_shown(const Position *position, const Motif *motif) {
    Position bare = position_start(&rules, 0);
    assert_in_range(motif->pieces.count, 3, 3 * motif->threats.count);
    for (int i = 0; i < motif->pieces.count; i++) {
        assert_int_equal(position->owner[motif->pieces.of[i]], motif->side);
        bare.owner[motif->pieces.of[i]] = (uint8_t)motif->side;
    }
    for (int i = 0; i < motif->threats.count; i++)
        assert_true(is_threat(position, motif->side, motif->threats.of[i]) &&
                    is_threat(&bare, motif->side, motif->threats.of[i]));
    for (int i = 0; i < motif->traps.count; i++)
        assert_true(position->owner[motif->traps.of[i]] == NOBODY &&
                    motif->traps.of[i] + rules.columns == motif->threats.of[0]);
}

/* Every move but `block`, which may be NO_MOVE, loses at once. */
static void assert_forced(const Position *position, Move block) {
    for (Move move = 0; move < rules.places; move++) {
        if (move == block || !is_legal(&rules, position, move))
            continue;
        Position next = played(*position, move);
        assert_true(next.outcome == ONGOING && can_win_at_once(&rules, next, next.to_move));
    }
}

/* Plays the motif's line, in which every reply is forced and which ends in two threats. */
static void assert_attack(Position position, const Motif *motif) {
    for (int i = 0; i < motif->line.count; i++) {
        assert_int_equal(position.to_move, mover_in_line(motif, i));
        if (position.to_move != motif->side)
            assert_forced(&position, motif->line.of[i]);
        position = played(position, motif->line.of[i]);
    }
    assert_int_equal(motif->threats.count, 2);
    assert_int_not_equal(position.to_move, motif->side);
    assert_shown(&position, motif);
    assert_forced(&position, NO_MOVE);
}

/* Whether the side that has just moved gets a square, if all that can be filled first is. */
static bool falls_to_follower(const Position *position, Move square) {
    int before = count_owned(&rules, position, NOBODY) - (rules.rows - square / rules.columns);
    return before % 2 == 1;
}

/* The squares still to play in a move's column, short of the threat. */
static int room_from(Move move, Move threat) {
    bool under = move % rules.columns == threat % rules.columns;
    return (under ? threat / rules.columns + 1 : rules.rows) - move / rules.columns;
}

/* The leader plays at random, keeping out from under the threat, and the follower takes partners:
 * the square on top, or the next of another column that has an odd number left. */
static void assert_runs_out(Position position, const Motif *motif) {
    Move threat = motif->threats.of[0];
    while (position.outcome == ONGOING) {
        Move moves[MAX_PLACES];
        int count = legal_moves(&rules, &position, moves);
        Move lead;
        do
            lead = random_move(&rules, &position, &random_);
        while (lead == motif->traps.of[0] && count > 1);
        Move partner = lead + rules.columns;
        for (int i = 0; i < count && room_from(lead, threat) % 2; i++)
            if (moves[i] != lead && room_from(moves[i], threat) % 2)
                partner = moves[i];
        position = played(position, lead);
        assert_int_equal(position.outcome, ONGOING);
        position = played(position, partner);
    }
    assert_int_equal(position.outcome, motif->side);
}

/* `next` is the position after the move that the motif is about. */
static void assert_waiting(const Position *before, const Position *next, const Motif *motif) {
    Move threat = motif->threats.of[0];
    assert_shown(next, motif);
    assert_false(is_legal(&rules, next, threat));
    if (motif->kind == FORCES_UNDER) {
        for (int game = 0; game < 10; game++)
            assert_runs_out(*next, motif);
        assert_int_equal(solved(next), LOSS);
    }
    if (motif->kind == TWO_WAITING)
        assert_int_equal(motif->threats.of[1], threat + rules.columns);
    if (motif->kind == FORCES_UNDER || motif->kind == WAITS_ON_OWN_ROW)
        assert_true(falls_to_follower(next, threat));
    if (motif->kind == WAITS_ON_OWN_ROW || motif->kind == WAITS)
        assert_false(is_threat(before, motif->side, threat));
    if (motif->kind == KEEPS_OUT || motif->kind == KEEPS_WAITING)
        assert_true(is_legal(&rules, next, motif->traps.of[0]));
}

static void assert_most_lines(const Position *position, Move move) {
    for (Move other = 0; other < rules.places; other++)
        if (other != move && is_legal(&rules, position, other))
            assert_true(count_fours(position, position->to_move, other, true) <
                        count_fours(position, position->to_move, move, true));
}

static void check_reason(const Position *position, Move move, const Motif *motif) {
    int kind = motif->kind;
    Position next = played(*position, move);
    bool theirs =
        kind == BLOCKS_FOUR || kind == STOPS_ATTACK || kind == STOPS_WAITING || kind == KEEPS_OUT;
    assert_int_equal(motif->side != position->to_move, theirs);
    if (kind > BLOCKS_FOUR && next.outcome == ONGOING)
        assert_false(can_win_at_once(&rules, next, next.to_move));
    if (kind == MAKES_FOUR || kind == BLOCKS_FOUR) {
        assert_int_equal(motif->threats.of[0], move);
        assert_shown(position, motif);
    } else if (kind <= CHAIN_OF_THREATS) {
        assert_attack(next, motif);
        assert_int_equal(forced_win_by(&rules, position, move), 2 + motif->line.count / 2);
        assert_int_equal(kind == CHAIN_OF_THREATS, motif->line.count > 0);
        if (kind != CHAIN_OF_THREATS)
            assert_int_equal(kind == TWO_AT_ONCE, is_legal(&rules, &next, motif->threats.of[1]));
        assert_int_equal(solved(&next), LOSS);
    } else if (kind == STOPS_ATTACK) {
        assert_attack(passed(*position), motif);
        assert_int_equal(forced_loss_by(&rules, position, move, NULL), 0);
    } else if (kind == STOPS_WAITING) {
        Position lost = played(passed(*position), move);
        assert_shown(&lost, motif);
        assert_false(is_threat(position, motif->side, motif->threats.of[0]));
        assert_false(falls_to_follower(&next, motif->threats.of[0]));
    } else if (kind == THREATENS) {
        assert_shown(&next, motif);
        assert_forced(&next, motif->threats.of[0]);
    } else if (kind == MOST_LINES) {
        assert_most_lines(position, move);
    } else {
        assert_waiting(position, &next, motif);
    }
}

static void check_fault(const Position *position, Move move, Move reply, const Motif *fault) {
    Position next = played(*position, move);
    Position answered = played(next, reply);
    if (fault->kind == PLAYED_UNDER || fault->kind == SPOILED_THREAT || fault->kind == MAKES_FOUR) {
        assert_int_equal(fault->threats.of[0], reply);
        assert_int_equal(reply == move + rules.columns, fault->kind != MAKES_FOUR);
        assert_int_equal(fault->side == position->to_move, fault->kind == SPOILED_THREAT);
        assert_shown(position, fault);
        return;
    }
    assert_int_equal(fault->line.of[0], reply);
    if (fault->kind <= CHAIN_OF_THREATS)
        assert_attack(next, fault);
    else
        assert_waiting(&next, &answered, fault);
}

/* A caption fits, is whole and names no square, and no blank is left or comes out empty. */
static void check_words(const Motif *motif, const char *sentence, const char *caption) {
    for (Side listener = 0; listener < 2; listener++) {
        Perspective pov = {listener, .personal = true, .words = listener};
        Text text = {0};
        say_motif(&rules, motif, sentence, &(Places){1, {0}}, pov, &text);
        ShortString shown = motif_caption(&rules, motif, caption ? caption : ".", pov);
        assert_non_null(strchr(".!?", shown.chars[strlen(shown.chars) - 1]));
        assert_null(strpbrk(shown.chars, "{}0123456789"));
        assert_int_equal(text.chars[text.length - 1], '.');
        assert_null(strpbrk(text.chars, "{}"));
        assert_true(!strstr(text.chars, " .") && !strstr(text.chars, " ,") &&
                    !strstr(text.chars, "  "));
        text_free(&text);
    }
    seen[motif->kind]++;
}

static void check_threats(const Position *position) {
    int listed = 0;
    for (Motif threat; four_coaching.find_threat(&rules, position, listed, &threat); listed++) {
        Move square = threat.threats.of[0];
        assert_shown(position, &threat);
        assert_int_equal(threat.kind == THREAT_NOW, is_legal(&rules, position, square));
        if (threat.kind == THREAT_ON_THREAT)
            assert_true(is_threat(position, threat.side, square - rules.columns));
        if (threat.kind == THREAT_NEXT) {
            assert_true(is_legal(&rules, position, threat.traps.of[0]));
            assert_false(is_threat(position, other_side(threat.side), threat.traps.of[0]));
        }
        check_words(&threat, threat.kind == THREAT_NOW ? "." : four_wordings[threat.kind].reason,
                    NULL);
    }
    for (Move square = 0; square < rules.places; square++)
        listed -= is_threat(position, 0, square) + is_threat(position, 1, square);
    assert_int_equal(listed, 0);
}

static void check_clue(const Position *position, Move move) {
    Move moves[MAX_PLACES];
    int count = legal_moves(&rules, position, moves);
    Places choices = four_coaching.find_clue(&rules, position, move);
    int hits = 0;
    assert_int_equal(choices.count, count < 3 ? count : 3);
    for (int i = 0; i < choices.count; i++) {
        assert_true(is_legal(&rules, position, choices.of[i]));
        hits += choices.of[i] == move;
    }
    assert_int_equal(hits, 1);
}

static void check_move(const Position *position, Move move) {
    Motif motif;
    check_clue(position, move);
    for (int kind = 1; kind <= four_coaching.last_reason; kind++) {
        if (!four_coaching.find_reason(&rules, position, move, kind, &motif))
            continue;
        const Wording *wording = &four_wordings[kind];
        check_reason(position, move, &motif);
        check_words(&motif, wording->reason, wording->hint_caption);
        check_words(&motif, wording->clue, wording->clue_caption);
        check_words(&motif, wording->reason, wording->better_caption);
    }
    Position next = played(*position, move);
    for (Move reply = 0; reply < rules.places; reply++) {
        if (!is_legal(&rules, &next, reply))
            continue;
        motif = fault_of(&rules, position, move, reply);
        assert_int_equal(motif.kind == PLAYED_UNDER,
                         reply == move + rules.columns && is_threat(&next, next.to_move, reply));
        if (motif.kind == NO_MOTIF)
            continue;
        check_fault(position, move, reply, &motif);
        check_words(&motif, four_wordings[motif.kind].fault,
                    four_wordings[motif.kind].fault_caption);
    }
}

/* Most moves are careful, so that games last long enough for threats to wait. */
TEST(every_motif_is_true_of_its_position) {
    const char *boards[] = {"size 7x6", "size 6x5", "size 5x6", "size 7x4", "size 4x7"};
    for (int game = 0; game < 150; game++) {
        rules = rules_for("four-in-a-row", boards[game / 30]);
        Position position = position_start(&rules, game % 2);
        for (int ply = 0; position.outcome == ONGOING; ply++) {
            Move move = random_move(&rules, &position, &random_);
            check_threats(&position);
            if (ply >= rules.places / 3)
                check_move(&position, move);
            for (int i = 0; i < 5 && (forced_loss_by(&rules, &position, move, NULL) ||
                                      forced_win_by(&rules, &position, move));
                 i++)
                move = random_move(&rules, &position, &random_);
            position = played(position, move);
        }
    }
    for (int kind = 1; kind < MOTIF_KINDS; kind++)
        assert_in_range(seen[kind], 10, INT32_MAX);
}

MAIN(RUN(every_motif_is_true_of_its_position))
