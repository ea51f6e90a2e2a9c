/* A game that people play, and the commands that choose who plays it and on what board. */
#include "core/notation.h"
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/moving.h"
#include "play/opening.h"
#include "play/session_private.h"

SavedGame usual_game(const Game *game, uint64_t seed) {
    Rules rules = rules_preset(game);
    SavedGame usual = saved_game_new(&game_activity, record_empty(&rules, 0), seed);
    saved_game_seat(&usual, 0, players_of(&rules)->usual_level);
    return usual;
}

bool is_against_computer(const SavedGame *game) {
    return game->seats[game->own].kind == PERSON_HERE && opponent_of(game)->kind == COMPUTER;
}

/* Choosing settings before the first move does not use up a turn to start. */
Side next_starter(const SavedGame *game) {
    Side first = game->record.history.first;
    return saved_game_is_played(game) ? other_side(first) : first;
}

SavedGame following_game(Session *session, const Rules *rules) {
    const SavedGame *game = open_game(session);
    session->state.tab.taking_turns |= saved_game_is_played(game);
    return saved_game_next(game, rules, next_starter(game));
}

bool start_game(Session *session, SavedGame game, bool news) {
    announce(session, EVENT_NEW_GAME);
    open_next(session, game);
    if (news) {
        introduce(session);
        return true;
    }
    /* They change with the starter. */
    if (game.even && has_pieces(open_rules(session)))
        announce(session, EVENT_EVEN_LINES);
    if (computer_is_to_move(session))
        announce(session, EVENT_COMPUTER_STARTS);
    game.activity->prompt(session);
    return true;
}

/* Friends who play by links go on as they were. */
static bool seat_friends_again(const SavedGame *last, SavedGame *game, Error *error) {
    if (!last->fixed_sides || is_live(last))
        return true;
    saved_game_play_by_link(game, last->own);
    game->fixed_sides = true;
    game->shared = false;
    return saved_game_name_player(game, 0, last->seats[0].name.chars, error) &&
           saved_game_name_player(game, 1, last->seats[1].name.chars, error);
}

bool check_new(Session *session, const char *argument) {
    return !*argument || same(argument, "game") || refuse_word(session, REFUSED_USAGE, "new");
}

bool new_game(Session *session, const char *argument) {
    if (!check_new(session, argument))
        return false;
    SavedGame game = following_game(session, open_rules(session));
    game.record.history.first = other_side(open_history(session)->first);
    bool seated = seat_friends_again(open_game(session), &game, &session->error);
    return start_game(session, game, is_live(open_game(session))) && seated;
}

bool choose_first(Session *session, const char *argument) {
    Side first;
    if (!read_side(open_rules(session), argument, &first, &session->error))
        return false;
    session->state.tab.taking_turns = false;
    return start_game(session, saved_game_next(open_game(session), open_rules(session), first),
                      false);
}

/* A board that was typed as a list is work, so its game is kept before any move. */
bool choose_board(Session *session, const char *argument) {
    Rules rules = *open_rules(session);
    return rules_change(&rules, argument, &session->error) &&
           check_playable(&rules, &session->error) &&
           start_game(session, following_game(session, &rules), true) &&
           (!takes_list(rules.game, next_word(&argument).chars) || save_game(session));
}

bool choose_side(Session *session, const char *argument) {
    Side side;
    if (!read_side(open_rules(session), argument, &side, &session->error))
        return false;
    if (side == open_game(session)->own)
        return refuse(session, REFUSED_SAME_SIDE);
    SavedGame game = following_game(session, open_rules(session));
    Seat other = game.seats[side];
    game.seats[side] = game.seats[game.own];
    game.seats[game.own] = other;
    game.own = side;
    /* The turn to start belongs to a person, and moves with them to the other colour. */
    if (session->state.tab.taking_turns)
        game.record.history.first = other_side(game.record.history.first);
    return start_game(session, game, true);
}

/* The game that a change of opponent left, if choosing `level` only takes that change back. */
static const SavedGame *game_before_change(const Session *session, int level) {
    const TabState *tab = &session->state.tab;
    if (tab->open.saved || tab->earlier_count == 0 || is_looking_back(session))
        return NULL;
    const SavedGame *left =
        library_find(&session->library, tab->earlier[tab->earlier_count - 1].game.id);
    bool same_game = left && !left->deleted && left->record.history.count > 0 &&
                     left->own == tab->open.game.own && opponent_of(left)->level == level &&
                     left->seed == tab->open.game.seed &&
                     record_relation(&left->record, &tab->open.game.record) == RECORD_SAME;
    return same_game ? left : NULL;
}

static bool take_change_back(Session *session, GameId left) {
    announce(session, EVENT_WENT_BACK);
    open_earlier(session);
    if (!open_saved(session, left, true))
        return false;
    announce(session, EVENT_PLAYERS);
    open_game(session)->activity->prompt(session);
    return true;
}

/* Seats are fixed once a game has begun, so a new opponent means a new game. */
static bool change_opponent(Session *session, int level) {
    const SavedGame *old = open_game(session);
    SavedGame game;
    if (is_over(session)) {
        game = following_game(session, open_rules(session));
        saved_game_seat(&game, game.own, level);
        return start_game(session, game, true);
    }
    /* The new opponent has its own even start, in which the old one's opening has no place. */
    int plies = old->even && !saved_game_is_played(old) ? 0 : shown_plies(session);
    bool copied = saved_game_branch(old, plies, &game, &session->error);
    saved_game_seat(&game, game.own, level);
    if (!session->state.tab.open.saved) {
        game.uncounted = old->uncounted;
        game.helped = old->helped;
    } else if (plies == 0) {
        game.uncounted = has_setup(&game.record.rules) && !game.even;
        announce(session, EVENT_NEW_GAME);
    } else {
        emit(session, (Event){EVENT_BRANCHED, .number = plies});
    }
    if (game.uncounted && plies > 0)
        announce(session, EVENT_UNCOUNTED);
    open_next(session, game);
    announce(session, EVENT_PLAYERS);
    game.activity->prompt(session);
    return copied;
}

bool choose_level(Session *session, const char *argument) {
    const SavedGame *game = open_game(session);
    int level = opponent_of(game)->level;
    if (*argument && !read_opponent(game->record.rules.game, argument, &level, &session->error))
        return false;
    if (level != opponent_of(game)->level) {
        const SavedGame *left = game_before_change(session, level);
        return left ? take_change_back(session, left->id) : change_opponent(session, level);
    }
    announce(session, EVENT_PLAYERS);
    if (*argument)
        game->activity->prompt(session);
    else
        announce(session, EVENT_LEVELS);
    return true;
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

static Hints hints(const Session *session) {
    (void)session;
    return hints_offering(OFFER_PLAYING | MENU_PLAYERS | MENU_BOARD);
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
    .hints = hints,
    .moved = excuse_forced_loss,
    .fill_link = fill_link,
};
