#include "play/activities/linked.h"

#include <inttypes.h>
#include <string.h>

#include "core/notation.h"
#include "core/unicode.h"
#include "play/activities/activities.h"
#include "play/choices.h"
#include "play/commands.h"
#include "play/opening.h"
#include "play/session_private.h"

ShortString opening_of_stage(const SavedGame *game) {
    return short_printf("%s,%d", game->activity->id, game->stage + 1);
}

ShortString opening_of_play(const Rules *rules, Side side, int level) {
    return short_printf("play,%s,%s", side_id(rules, side),
                        level == NO_LEVEL ? "human" : players_of(rules)->levels[level].id);
}

ShortString opening_of_puzzle(Grade grade, uint64_t seed) {
    return short_printf("puzzle,%s,%" PRIu64, grade_ids[grade], seed);
}

static void visit_position(Session *session, const Record *record, Side side, int level) {
    Choices choices = usual_choices(&record->rules, side);
    choices.history = record->history;
    choices.opponent = level;
    announce(session, EVENT_LINK_OPENED);
    open_visit(session, make_game(&game_activity, &choices, seed_for_visit(session)));
}

/* Each gets the field's words, and those after the first. */
typedef bool Opener(Session *session, const Record *record, const char *words, const char *rest);

static bool open_play(Session *session, const Record *record, const char *words, const char *rest) {
    (void)words;
    Side side;
    int level;
    if (!read_side(&record->rules, next_word(&rest).chars, &side, &session->error) ||
        !read_opponent(record->rules.game, rest, &level, &session->error))
        return false;
    visit_position(session, record, side, level);
    introduce(session);
    return true;
}

/* A course is that of the open game, which for a pasted link may be of another kind. */
static bool open_stage(Session *session, const Record *record, const char *words,
                       const char *rest) {
    (void)rest;
    if (open_rules(session)->game != record->rules.game)
        open_visit(session, usual_game(record->rules.game, seed_for_visit(session)));
    return run_line(session, words);
}

/* An example has its own board. Otherwise two people are seated, so that no computer moves on from
 * the position. */
static bool open_proof(Session *session, const Record *record, const char *words,
                       const char *rest) {
    if (is_listed("small new", rest))
        return open_stage(session, record, words, rest);
    visit_position(session, record, mover_after(&record->history, record->history.count), NO_LEVEL);
    announce(session, EVENT_ARRIVED);
    bool opened = run_line(session, words);
    if (!open_game(session)->activity->only_proof)
        session->state.tab.mode = *rest ? &duals_mode : &trees_mode;
    return opened;
}

static bool open_setup(Session *session, const Record *record, const char *words,
                       const char *rest) {
    (void)words;
    if (*rest || record->history.count > 0 || record->resigned != NOBODY)
        return fail(&session->error, "A setup has only a board and a starter.");
    announce(session, EVENT_LINK_OPENED);
    open_visit(session, setup_of(*record, usual_opponent(session, record->rules.game),
                                 seed_for_visit(session)));
    introduce(session);
    return true;
}

static bool open_puzzle(Session *session, const Record *record, const char *words,
                        const char *rest) {
    (void)words;
    return start_puzzle_on(session, &record->rules, rest);
}

static bool open_daily(Session *session, const Record *record, const char *words,
                       const char *rest) {
    (void)words;
    return start_daily_of(session, record->rules.game, rest);
}

static bool open_part(Session *session, const Record *record, const char *words) {
    static const struct {
        const char *name;
        Opener *open;
    } openers[] = {{"play", open_play},      {"proof", open_proof}, {"lesson", open_stage},
                   {"tutorial", open_stage}, {"setup", open_setup}, {"puzzle", open_puzzle},
                   {"daily", open_daily}};
    const char *rest = words;
    ShortString name = next_word(&rest);
    for (int i = 0; i < COUNT_OF(openers); i++)
        if (same(name.chars, openers[i].name))
            return openers[i].open(session, record, words, rest);
    return fail(&session->error, "It opens %s, which this release does not have.",
                quoted(name.chars).chars);
}

bool open_linked(Session *session, const Record *record, ShortString opening) {
    for (char *comma; (comma = strchr(opening.chars, ','));)
        *comma = ' ';
    session->error = (Error){0};
    if (open_part(session, record, opening.chars))
        return true;
    /* A refusal has its own words, and leaves the error as it was. */
    Error cause = session->error;
    return !is_out_of_memory(&cause) &&
           fail(&session->error, "This link cannot be opened. %s", cause.message);
}
