#include "play/activities/setup.h"

#include "core/notation.h"
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/asking.h"
#include "play/opening.h"

void plan_opponent(Kept *setup, int level) {
    setup->seats[0] = setup->seats[1] = (Seat){.kind = VACANT, .level = level};
}

bool is_setup(const Kept *game) {
    return game->seats[0].kind == VACANT && game->seats[1].kind == VACANT &&
           game->record.history.count + game->undone == 0 && game->record.resigned == NOBODY;
}

void leave_setup_for(Session *session, const Rules *rules) {
    const Bookmark *bookmark = &session->state.bookmark;
    bool kept = bookmark->open.kept;
    GameId left = kept ? open_game(session)->id : bookmark->last_setup;
    open_visit(session, kept_next(open_game(session), rules, open_history(session)->first));
    session->state.bookmark.last_setup = left;
    if (kept)
        announce(session, EVENT_LEFT_SETUP);
}

bool return_to_last_setup(Session *session) {
    const Kept *earlier = library_find(&session->library, session->state.bookmark.last_setup);
    if (!earlier || earlier->deleted)
        return refuse(session, REFUSED_NO_EDIT_TO_UNDO);
    announce(session, EVENT_SETUP_BACK);
    return open_kept(session, earlier->id, true);
}

bool plan_level(Session *session, const char *argument) {
    int level;
    if (!*argument) {
        announce(session, EVENT_LEVELS);
        return true;
    }
    if (!read_opponent(open_rules(session)->game, argument, &level, &session->error))
        return false;
    plan_opponent(game_to_change(session), level);
    emit(session, (Event){EVENT_LEVEL_PLANNED, .word = name_of("%s", argument)});
    return store_game(session);
}

bool play_setup(Session *session, const char *argument) {
    if (*argument && !same(argument, "on") && !same(argument, "game"))
        return refuse_word(session, REFUSED_USAGE, "play");
    const Kept *setup = open_game(session);
    if (!check_playable(&setup->record.rules, &session->error))
        return false;
    Side first = setup->record.history.first;
    Kept game = kept_new(&game_activity, record_empty(&setup->record.rules, first), setup->seed);
    kept_seat(&game, first, opponent_of(setup)->level);
    open_visit(session, game);
    introduce(session);
    return true;
}

static bool show_forecast(Session *session, const Answer *answer, const char *argument) {
    (void)answer;
    (void)argument;
    announce(session, EVENT_FORECAST);
    return true;
}

bool tell_forecast(Session *session, const char *argument) {
    Job job = forecast_job(session);
    return ask(session, &job, show_forecast, argument);
}

bool change_first(Session *session, const char *argument) {
    Kept *setup = game_to_change(session);
    if (!read_side(&setup->record.rules, argument, &setup->record.history.first, &session->error))
        return false;
    announce(session, EVENT_FIRST_CHOSEN);
    setup->seed = next_seed(setup->seed);
    show_latest(session);
    return has_pieces(&setup->record.rules) ? keep_game(session) : store_game(session);
}
