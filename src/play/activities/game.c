/* A game that people play. */
#include "play/activities/activities.h"
#include "play/moving.h"
#include "play/opening.h"
#include "play/session_private.h"

bool is_against_computer(const SavedGame *game) {
    return game->seats[game->own].kind == PERSON_HERE && opponent_of(game)->kind == COMPUTER;
}

static bool is_valid(const SavedGame *game) {
    return game->seats[game->own].kind == PERSON_HERE && opponent_of(game)->kind != VACANT &&
           game->base == 0 && !is_live(game) && (!game->fixed_sides || is_by_link(game));
}

bool is_worth_reviewing(const SavedGame *game) {
    return is_against_computer(game) && game->outcome == other_side(game->own) &&
           game->record.history.count > 1;
}

bool owes_link(const Session *session) {
    const SavedGame *game = open_game(session);
    Side last_to_act = game->record.resigned == NOBODY ? other_side(session->state.position.to_move)
                                                       : game->record.resigned;
    return is_by_link(game) && !is_live(game) && !is_looking_back(session) &&
           last_to_act == game->own &&
           (saved_game_is_played(game) || (game->fixed_sides && !game->shared));
}

static void prompt(Session *session) {
    const SavedGame *game = open_game(session);
    prompt_turn(session);
    if (is_over(session))
        announce(session, EVENT_SCORED);
    if (is_over(session) && is_worth_reviewing(game))
        announce(session, EVENT_REVIEW_WOULD_HELP);
    if (is_over(session))
        announce(session, EVENT_NEXT_OPPONENT);
    if (owes_link(session))
        announce(session, EVENT_SEND_LINK);
    else if (game->fixed_sides && !saved_game_is_played(game) &&
             game->record.history.first != game->own)
        announce(session, EVENT_AWAIT_LINK);
}

/* On some boards the computer wins before the person has had a turn. */
static void excuse_forced_loss(Session *session) {
    SavedGame *game = game_to_change(session);
    game->uncounted |= game->outcome != ONGOING && game->record.history.count == 1 &&
                       game->record.history.first != game->own && is_against_computer(game);
}

/* A board with no moves is for anyone to try, unless it is an invitation to a friend. */
static void fill_link(const Session *session, Record *record, LinkExtras *extras) {
    const SavedGame *game = open_game(session);
    if (session->state.tab.open.saved && !game->no_id &&
        (record->history.count > 0 || count_people(game) == 2))
        extras->id = game->id.family;
    extras->fixed_sides = game->fixed_sides;
    extras->sender = game->own;
    for (Side side = 0; side < 2 && game->fixed_sides; side++)
        extras->names[side] = game->seats[side].name;
}

const Activity game_activity = {
    .id = "game",
    .topic = TOPIC_GAME,
    .is_game = true,
    .has_score = true,
    .is_valid = is_valid,
    .prompt = prompt,
    .offers = OFFER_PLAYING | MENU_PLAYERS | MENU_BOARD,
    .moved = excuse_forced_loss,
    .fill_link = fill_link,
};
