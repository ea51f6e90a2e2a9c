/* The command that turns even starts on or off. */
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/even.h"
#include "play/session_private.h"

bool choose_even(Session *session, const char *argument) {
    bool off = same(argument, "off");
    if (!off && *argument && !is_listed("on start", argument))
        return refuse_word(session, REFUSED_USAGE, "even");
    if (!(hints_of(session).offers & MENU_PLAYERS) || open_game(session)->fixed_sides)
        return fail(&session->error, "An even start is for an ordinary game on this device.");
    Rules rules = *open_rules(session);
    if (has_setup(&rules))
        rules_clear_start(&rules, rules.places);
    SavedGame game = following_game(session, &rules);
    game.even = false;
    return (off || start_evenly(&game, &session->error)) && start_game(session, game, true);
}
