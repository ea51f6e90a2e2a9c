/* The command that lists the ladder, or starts its next game. */
#include "play/activities/activities.h"
#include "play/commands/actions.h"
#include "play/ladder.h"
#include "play/opening.h"

/* The person starts, on their own board and side if a game there would count. */
static void start_next_step(Session *session) {
    const Game *kind = open_rules(session)->game;
    const SavedGame *own = own_game(&session->state.tab);
    SavedGame game = usual_game(kind, next_seed(own->seed));
    if (own->record.rules.game == kind && is_ladder_board(&own->record.rules))
        game.record = record_empty(&own->record.rules, own->own);
    saved_game_seat(&game, game.record.history.first, next_on_ladder(&session->library, kind));
    announce(session, EVENT_NEW_GAME);
    open_own(session, game);
    introduce(session);
}

bool use_ladder(Session *session, const char *argument) {
    if (same(argument, "next"))
        start_next_step(session);
    else if (*argument)
        return refuse_word(session, REFUSED_USAGE, "ladder");
    else
        announce(session, EVENT_LADDER);
    return true;
}
