/* Two levels play each other, from the position on the board. */
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/moving.h"
#include "play/opening.h"
#include "play/session_private.h"

static bool read_levels(Session *session, const char *argument, int levels[2]) {
    const Rules *rules = open_rules(session);
    levels[0] = players_of(rules)->best_level;
    levels[1] = players_of(rules)->shallow_level;
    for (Side side = 0; side < 2 && *argument; side++) {
        ShortString word = next_word(&argument);
        if (side == 1 && (same(word.chars, "v") || same(word.chars, "against")))
            word = next_word(&argument);
        if (same(word.chars, "step"))
            word = short_printf("step %s", next_word(&argument).chars);
        if (!read_level(rules->game, word.chars, NULL, &levels[side], &session->error))
            return false;
    }
    return !*argument || refuse(session, REFUSED_NAME_BOTH_LEVELS);
}

bool start_watching(Session *session, const char *argument) {
    int levels[2];
    if (!read_levels(session, argument, levels) ||
        !check_playable(open_rules(session), &session->error))
        return false;
    Record record = record_empty(open_rules(session), 0);
    record.history = *open_history(session);
    record_shorten(&record, is_over(session) ? 0 : shown_plies(session));
    SavedGame game = saved_game_new(&watch_activity, record, seed_for_visit(session));
    game.uncounted |= record.history.count > 0;
    for (Side side = 0; side < 2; side++)
        game.seats[side] = seat_for(levels[side]);
    open_visit(session, game);
    introduce(session);
    announce(session, EVENT_HOW_TO_WATCH);
    return true;
}

static bool choose_one_level(Session *session, const char *argument) {
    return *argument ? refuse(session, REFUSED_NAME_BOTH_LEVELS) : choose_level(session, argument);
}

static bool is_valid(const SavedGame *game) {
    return game->seats[0].kind == COMPUTER && game->seats[1].kind == COMPUTER && game->base == 0;
}

static Hints hints(const Session *session) {
    (void)session;
    return hints_offering(OFFER_WATCHING | MENU_LEVELS | MENU_BOARD);
}

const Activity watch_activity = {
    .id = "watch",
    .topic = TOPIC_WATCH,
    .has_score = true,
    .overrides = (const Override[]){{"level", choose_one_level}, {0}},
    .is_valid = is_valid,
    .prompt = prompt_turn,
    .hints = hints,
};
