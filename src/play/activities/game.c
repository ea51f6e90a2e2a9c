/* A game that people play, and the commands that choose who plays it and on what board. */
#include "core/notation.h"
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/moving.h"
#include "play/opening.h"

Kept usual_game(const Game *game, uint64_t seed) {
    Rules rules = rules_preset(game);
    Kept usual = kept_new(&game_activity, record_empty(&rules, 0), seed);
    kept_seat(&usual, 0, players_of(&rules)->usual_level);
    return usual;
}

bool is_against_computer(const Kept *game) {
    return game->seats[game->own].kind == PERSON_HERE && opponent_of(game)->kind == COMPUTER;
}

/* Choosing settings before the first move does not use up a turn to start. */
Side next_starter(const Kept *game) {
    Side first = game->record.history.first;
    return kept_is_played(game) ? other_side(first) : first;
}

Kept following_game(Session *session, const Rules *rules) {
    const Kept *game = open_game(session);
    session->state.bookmark.taking_turns |= kept_is_played(game);
    return kept_next(game, rules, next_starter(game));
}

bool start_game(Session *session, Kept game, bool news) {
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
    game.activity->cue(session);
    return true;
}

/* Friends who play by links go on as they were. */
static bool seat_friends_again(const Kept *last, Kept *game, Error *error) {
    if (!last->sided || is_live(last))
        return true;
    kept_play_by_link(game, last->own);
    game->sided = true;
    game->shared = false;
    return kept_name_player(game, 0, last->seats[0].name.chars, error) &&
           kept_name_player(game, 1, last->seats[1].name.chars, error);
}

bool check_new(Session *session, const char *argument) {
    return !*argument || same(argument, "game") || refuse_word(session, REFUSED_USAGE, "new");
}

bool new_game(Session *session, const char *argument) {
    if (!check_new(session, argument))
        return false;
    Kept game = following_game(session, open_rules(session));
    game.record.history.first = other_side(open_history(session)->first);
    bool seated = seat_friends_again(open_game(session), &game, &session->error);
    return start_game(session, game, is_live(open_game(session))) && seated;
}

bool choose_first(Session *session, const char *argument) {
    Side first;
    if (!read_side(open_rules(session), argument, &first, &session->error))
        return false;
    session->state.bookmark.taking_turns = false;
    return start_game(session, kept_next(open_game(session), open_rules(session), first), false);
}

/* A board that was typed as a list is work, so its game is kept before any move. */
bool choose_board(Session *session, const char *argument) {
    Rules rules = *open_rules(session);
    return rules_change(&rules, argument, &session->error) &&
           check_playable(&rules, &session->error) &&
           start_game(session, following_game(session, &rules), true) &&
           (!takes_list(rules.game, next_word(&argument).chars) || keep_game(session));
}

bool choose_side(Session *session, const char *argument) {
    Side side;
    if (!read_side(open_rules(session), argument, &side, &session->error))
        return false;
    if (side == open_game(session)->own)
        return refuse(session, REFUSED_SAME_SIDE);
    Kept game = following_game(session, open_rules(session));
    Seat other = game.seats[side];
    game.seats[side] = game.seats[game.own];
    game.seats[game.own] = other;
    game.own = side;
    /* The turn to start belongs to a person, and moves with them to the other colour. */
    if (session->state.bookmark.taking_turns)
        game.record.history.first = other_side(game.record.history.first);
    return start_game(session, game, true);
}

/* The game that a change of opponent left, if choosing `level` only takes that change back. */
static const Kept *game_before_change(const Session *session, int level) {
    const Bookmark *bookmark = &session->state.bookmark;
    if (bookmark->open.kept || bookmark->earlier_count == 0 || is_looking_back(session))
        return NULL;
    const Kept *left =
        library_find(&session->library, bookmark->earlier[bookmark->earlier_count - 1].game.id);
    bool same_game = left && !left->deleted && left->record.history.count > 0 &&
                     left->own == bookmark->open.game.own && opponent_of(left)->level == level &&
                     left->seed == bookmark->open.game.seed &&
                     record_relation(&left->record, &bookmark->open.game.record) == RECORD_SAME;
    return same_game ? left : NULL;
}

static bool take_change_back(Session *session, GameId left) {
    announce(session, EVENT_WENT_BACK);
    open_earlier(session);
    if (!open_kept(session, left, true))
        return false;
    announce(session, EVENT_PLAYERS);
    open_game(session)->activity->cue(session);
    return true;
}

/* Seats are fixed once a game has begun, so a new opponent means a new game. */
static bool change_opponent(Session *session, int level) {
    const Kept *old = open_game(session);
    Kept game;
    if (is_over(session)) {
        game = following_game(session, open_rules(session));
        kept_seat(&game, game.own, level);
        return start_game(session, game, true);
    }
    /* The new opponent has its own even start, in which the old one's opening has no place. */
    int plies = old->even && !kept_is_played(old) ? 0 : shown_plies(session);
    bool copied = kept_branch(old, plies, &game, &session->error);
    kept_seat(&game, game.own, level);
    if (!session->state.bookmark.open.kept) {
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
    game.activity->cue(session);
    return copied;
}

bool choose_level(Session *session, const char *argument) {
    const Kept *game = open_game(session);
    int level = opponent_of(game)->level;
    if (*argument && !read_opponent(game->record.rules.game, argument, &level, &session->error))
        return false;
    if (level != opponent_of(game)->level) {
        const Kept *left = game_before_change(session, level);
        return left ? take_change_back(session, left->id) : change_opponent(session, level);
    }
    announce(session, EVENT_PLAYERS);
    if (*argument)
        game->activity->cue(session);
    else
        announce(session, EVENT_LEVELS);
    return true;
}

static bool is_sound(const Kept *game) {
    return game->seats[game->own].kind == PERSON_HERE && opponent_of(game)->kind != VACANT &&
           game->base == 0 && !is_live(game) && (!game->sided || is_by_link(game));
}

bool is_worth_reviewing(const Kept *game) {
    return is_against_computer(game) && game->outcome == other_side(game->own) &&
           solver_of(&game->record.rules) && game->record.history.count > 1;
}

bool owes_link(const Session *session) {
    const Kept *game = open_game(session);
    Side last_to_act = game->record.resigned == NOBODY ? other_side(session->state.position.to_move)
                                                       : game->record.resigned;
    return is_by_link(game) && !is_live(game) && !is_looking_back(session) &&
           last_to_act == game->own && (kept_is_played(game) || (game->sided && !game->shared));
}

static void cue(Session *session) {
    const Kept *game = open_game(session);
    cue_turn(session);
    if (is_over(session))
        announce(session, EVENT_SCORED);
    if (is_over(session) && is_worth_reviewing(game))
        announce(session, EVENT_REVIEW_WOULD_HELP);
    if (is_over(session))
        announce(session, EVENT_NEXT_OPPONENT);
    if (owes_link(session))
        announce(session, EVENT_SEND_LINK);
    else if (game->sided && !kept_is_played(game) && game->record.history.first != game->own)
        announce(session, EVENT_AWAIT_LINK);
}

/* On some boards the computer wins before the person has had a turn. */
static void excuse_forced_loss(Session *session) {
    Kept *game = game_to_change(session);
    game->uncounted |= game->outcome != ONGOING && game->record.history.count == 1 &&
                       game->record.history.first != game->own && is_against_computer(game);
}

static Guide guide(const Session *session) {
    (void)session;
    return guide_offering(OFFER_PLAYING | MENU_PLAYERS | MENU_BOARD);
}

/* A board with no moves is for anyone to try, unless it is an invitation to a friend. */
static void fill_link(const Session *session, Record *record, LinkExtras *extras) {
    const Kept *game = open_game(session);
    if (session->state.bookmark.open.kept && !game->no_id &&
        (record->history.count > 0 || count_people(game) == 2))
        extras->id = game->id.family;
    extras->sided = game->sided;
    extras->sender = game->own;
    for (Side side = 0; side < 2 && game->sided; side++)
        extras->names[side] = game->seats[side].name;
}

const Activity game_activity = {
    .id = "game",
    .topic = TOPIC_GAME,
    .is_game = true,
    .has_score = true,
    .is_sound = is_sound,
    .cue = cue,
    .guide = guide,
    .moved = excuse_forced_loss,
    .fill_link = fill_link,
};
