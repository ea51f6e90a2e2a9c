#include "play/inviting.h"

#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/opening.h"
#include "play/session_private.h"

Plan usual_plan(const Session *session) {
    const SavedGame *game = open_game(session);
    Rules rules = game->record.rules;
    /* A rematch keeps its setup, and would give the head start to the starter. */
    if (game->even || !(hints_of(session).offers & MENU_BOARD))
        rules = rules_preset(rules.game);
    Side own = has_setup(&rules) ? game->record.history.first : 0;
    return (Plan){rules, own, own};
}

bool read_plan(const Session *session, const char *lines, Plan *plan, Error *error) {
    *plan = usual_plan(session);
    for (; *lines; lines = after_line(lines)) {
        ShortString line = short_printf("%.*s", (int)strcspn(lines, "\n"), lines);
        const char *rest = line.chars;
        ShortString verb = next_word(&rest);
        bool read = same(verb.chars, "side")    ? read_side(&plan->rules, rest, &plan->own, error)
                    : same(verb.chars, "first") ? read_side(&plan->rules, rest, &plan->first, error)
                                                : rules_change(&plan->rules, line.chars, error);
        if (!read)
            return false;
    }
    return check_playable(&plan->rules, error);
}

bool invite_by_link(Session *session, const Plan *plan) {
    SavedGame game = saved_game_new(&game_activity, record_empty(&plan->rules, plan->first),
                                    seed_for_visit(session));
    saved_game_play_by_link(&game, plan->own);
    game.fixed_sides = true;
    game.shared = false;
    bool named =
        saved_game_name_player(&game, plan->own, session->host.name.chars, &session->error);
    announce(session, EVENT_NEW_GAME);
    open_visit(session, game);
    introduce(session);
    return named && save_game(session);
}
