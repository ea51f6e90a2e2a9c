#include "play/activities/setup.h"

#include "core/notation.h"
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/activities/drafts.h"
#include "play/asking.h"
#include "play/choices.h"
#include "play/opening.h"
#include "play/session_private.h"

void plan_opponent(SavedGame *setup, int level) {
    setup->seats[0] = setup->seats[1] = (Seat){.kind = VACANT, .level = level};
}

bool is_setup(const SavedGame *game) {
    return game->seats[0].kind == VACANT && game->seats[1].kind == VACANT &&
           game->record.history.count + game->undone == 0 && game->record.resigned == NOBODY;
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
    emit(session, (Event){EVENT_LEVEL_PLANNED, .word = short_printf("%s", argument)});
    return update_saved_game(session);
}

bool play_setup(Session *session, const char *argument) {
    if (*argument && !same(argument, "on") && !same(argument, "game"))
        return refuse_word(session, REFUSED_USAGE, "play");
    const SavedGame *setup = open_game(session);
    if (!check_playable(&setup->record.rules, &session->error))
        return false;
    Choices choices = usual_choices(&setup->record.rules, setup->record.history.first);
    choices.opponent = opponent_of(setup)->level;
    open_visit(session, make_game(&game_activity, &choices, setup->seed));
    introduce(session);
    return true;
}

static bool show_forecast(Session *session, const Answer *answer, const char *argument) {
    (void)argument;
    emit(session, (Event){EVENT_FORECAST, .answer = answer});
    return true;
}

bool tell_forecast(Session *session, const char *argument) {
    Job job = forecast_job(session);
    return ask(session, &job, show_forecast, argument);
}

Hints setup_hints(const Session *session) {
    return hints_offering(OFFER_EDITING | MENU_BOARD | (can_redo_draft(session) ? OFFER_REDO : 0));
}

bool change_and_save(Session *session, const Rules *rules, Side first) {
    return change_setup(session, rules, first) && (!has_pieces(rules) || save_game(session));
}

bool change_first(Session *session, const char *argument) {
    Side first;
    if (!read_side(open_rules(session), argument, &first, &session->error))
        return false;
    bool changed = change_and_save(session, open_rules(session), first);
    announce(session, EVENT_FIRST_CHOSEN);
    return changed;
}

bool choose_setup(Session *session, const char *lines, ChangeBoard *change_board) {
    Choices choices = choices_of(open_game(session));
    if (!read_choices(session, lines, &choices, &session->error))
        return false;
    Side first = choices.history.first;
    if (!rules_equal(&choices.board, open_rules(session))) {
        if (!change_board(session, &choices.board, first))
            return false;
    } else if (first != open_history(session)->first &&
               !change_and_save(session, &choices.board, first)) {
        return false;
    }
    plan_opponent(game_to_change(session), choices.opponent);
    introduce(session);
    return update_saved_game(session);
}
