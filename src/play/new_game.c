#include "play/new_game.h"

#include "core/notation.h"
#include "core/options.h"
#include "play/activities/activities.h"
#include "play/ladder.h"
#include "play/opening.h"
#include "play/session_private.h"
#include "record/bare.h"

/* A game that goes on from the last, or with the same friend, keeps its headers, such as names. */
static bool open_choices(Session *session, const Choices *choices, uint64_t seed) {
    const SavedGame *last = open_game(session);
    bool watching = choices->player != NO_LEVEL;
    SavedGame game = make_game(watching ? last->activity : &game_activity, choices, seed);
    if (choices->history.count > 0 || choices->by_link)
        text_add(&game.record.notes, text_chars(&last->record.notes));
    saved_game_read_names(&game);
    if (choices->history.count > 0 && game.uncounted)
        announce(session, EVENT_UNCOUNTED);
    open_next(session, game);
    session->state.tab.taking_turns = choices->taking_turns;
    return text_is_whole(&game.record.notes, &session->error);
}

bool open_own_choices(Session *session, const Choices *choices) {
    bool opened = open_choices(session, choices, next_seed(own_game(&session->state.tab)->seed));
    session->state.tab.open.visiting = false;
    return opened;
}

static void announce_start(Session *session, const Choices *choices) {
    int plies = choices->history.count;
    emit(session, (Event){plies > 0 ? EVENT_BRANCHED : EVENT_NEW_GAME, .number = plies});
}

static bool open_new_game(Session *session, const Choices *choices) {
    announce_start(session, choices);
    return open_choices(session, choices, next_seed(open_game(session)->seed));
}

static bool start_game(Session *session, const Choices *choices) {
    if (!open_new_game(session, choices))
        return false;
    introduce(session);
    return true;
}

/* Only the starter is new, so the board and the players are not introduced again. */
static bool start_again(Session *session, const Choices *choices) {
    if (!open_new_game(session, choices))
        return false;
    if (choices->even && has_pieces(open_rules(session)))
        announce(session, EVENT_EVEN_LINES);
    if (computer_is_to_move(session))
        announce(session, EVENT_COMPUTER_STARTS);
    open_game(session)->activity->prompt(session);
    return true;
}

bool check_new(Session *session, const char *argument) {
    return !*argument || same(argument, "game") || refuse_word(session, REFUSED_USAGE, "new");
}

bool new_game(Session *session, const char *argument) {
    const SavedGame *last = open_game(session);
    Choices choices = next_choices(session);
    choices.history.first = other_side(last->record.history.first);
    choices.by_link = last->fixed_sides && !is_live(last);
    return check_new(session, argument) &&
           (is_live(last) ? start_game : start_again)(session, &choices);
}

bool choose_first(Session *session, const char *argument) {
    Choices choices = next_choices(session);
    Side first;
    if (!read_side(&choices.board, argument, &first, &session->error))
        return false;
    set_first(&choices, first);
    return start_again(session, &choices);
}

bool choose_side(Session *session, const char *argument) {
    Choices choices = next_choices(session);
    Side side;
    if (!read_side(&choices.board, argument, &side, &session->error))
        return false;
    if (side == open_game(session)->own)
        return refuse(session, REFUSED_SAME_SIDE);
    set_side(&choices, side);
    return start_game(session, &choices);
}

/* A board that was typed as a list is work, so its game is saved before any move. */
bool choose_board(Session *session, const char *argument) {
    Choices choices = next_choices(session);
    return set_board(&choices, argument, &session->error) &&
           check_playable(&choices.board, &session->error) && start_game(session, &choices) &&
           (!takes_list(choices.board.game, next_word(&argument).chars) || save_game(session));
}

bool choose_even(Session *session, const char *argument) {
    bool off = same(argument, "off");
    if (!off && *argument && !is_listed("on start", argument))
        return refuse_word(session, REFUSED_USAGE, "even");
    if (!(hints_of(session).offers & MENU_PLAYERS) || open_game(session)->fixed_sides)
        return fail(&session->error, "An even start is for an ordinary game on this device.");
    Choices choices = next_choices(session);
    return set_even(&choices, !off, &session->error) && start_game(session, &choices);
}

/* The game that a change of opponent left, if choosing `level` only takes that change back. */
static const SavedGame *game_before_change(const Session *session, int level) {
    const TabState *tab = &session->state.tab;
    if (tab->open.saved || tab->earlier_count == 0 || is_looking_back(session))
        return NULL;
    const SavedGame *left =
        library_find(&session->library, tab->earlier[tab->earlier_count - 1].game.id);
    bool same_game = left && !left->deleted && left->record.history.count > 0 &&
                     left->own == tab->open.game.own && chosen_level(opponent_of(left)) == level &&
                     left->seed == tab->open.game.seed &&
                     record_relation(&left->record, &tab->open.game.record) == RECORD_SAME;
    return same_game ? left : NULL;
}

static bool take_change_back(Session *session, GameId left) {
    announce(session, EVENT_WENT_BACK);
    open_earlier(session);
    return open_saved(session, left, true);
}

/* Seats are fixed once a game has begun, so a new opponent means a new game from its position. */
static bool change_opponent(Session *session, int level) {
    const SavedGame *old = open_game(session);
    bool begun = session->state.tab.open.saved;
    bool helped = !begun && old->helped;
    /* The new opponent has its own even start, in which the old one's opening has no place. */
    bool afresh = old->even && !saved_game_is_played(old);
    Choices choices = afresh ? next_choices(session) : position_choices(session);
    choices.opponent = level;
    choices.only_opening = !begun && !old->uncounted;
    if (begun)
        announce_start(session, &choices);
    bool opened = open_choices(session, &choices, old->seed);
    game_to_change(session)->helped = helped;
    return opened;
}

bool choose_level(Session *session, const char *argument) {
    int current = chosen_level(opponent_of(open_game(session)));
    int level;
    if (!*argument) {
        announce(session, EVENT_PLAYERS);
        announce(session, EVENT_LEVELS);
        return true;
    }
    if (!read_opponent(open_rules(session)->game, argument, &level, &session->error))
        return false;
    if (level != current && is_over(session)) {
        Choices choices = next_choices(session);
        choices.opponent = level;
        return start_game(session, &choices);
    }
    if (level != current) {
        const SavedGame *left = game_before_change(session, level);
        if (!(left ? take_change_back(session, left->id) : change_opponent(session, level)))
            return false;
    }
    announce(session, EVENT_PLAYERS);
    open_game(session)->activity->prompt(session);
    return true;
}

static bool start_own_game(Session *session, const Choices *choices) {
    announce_start(session, choices);
    if (!open_own_choices(session, choices))
        return false;
    introduce(session);
    return true;
}

bool choose_game(Session *session, const char *lines) {
    bool keeping = starts_with(lines, KEEP_POSITION);
    Choices choices = keeping ? position_choices(session) : ordinary_choices(session);
    if (keeping && hints_of(session).uncoached)
        return refuse(session, REFUSED_COACH_OFF);
    if (!read_choices(session, keeping ? after_line(lines) : lines, &choices, &session->error))
        return false;
    if (keeping && choices.history.count == 0)
        return refuse(session, REFUSED_POSITION_LOST);
    return check_playable(&choices.board, &session->error) && start_own_game(session, &choices);
}

/* The game is on a board where it counts. The person starts, or the top level could not lose. */
static bool take_on(Session *session, int level) {
    const SavedGame *open = open_game(session);
    const SavedGame *last = open->activity->is_game ? open : own_game(&session->state.tab);
    Rules board = listed_board(&last->record.rules);
    if (board.game != open->record.rules.game || !is_ladder_board(&board))
        board = rules_preset(open->record.rules.game);
    Choices choices = usual_choices(&board, last->own);
    choices.opponent = level;
    choices.taking_turns = true;
    return start_own_game(session, &choices);
}

bool use_ladder(Session *session, const char *argument) {
    const Game *game = open_rules(session)->game;
    int level;
    if (same(argument, "next"))
        return take_on(session, next_on_ladder(&session->library, game));
    if (*argument)
        return read_level(game, argument, "next", &level, &session->error) &&
               take_on(session, level);
    announce(session, EVENT_LADDER);
    return true;
}

bool invite_by_link(Session *session, const Choices *choices) {
    Choices invitation = *choices;
    invitation.opponent = NO_LEVEL;
    invitation.by_link = true;
    SavedGame game = make_game(&game_activity, &invitation, seed_for_visit(session));
    bool named = saved_game_name_player(&game, game.own, session->host.name.chars, &session->error);
    announce(session, EVENT_NEW_GAME);
    open_visit(session, game);
    introduce(session);
    return named && save_game(session);
}

/* During a game, two moves are more likely a slip of the finger, and a few letters a word. */
bool is_typed_game(const Session *session, const char *line) {
    enum { DOUBLED = 2, WORD = sizeof "cabbage" - 1 };
    char simple[MAX_LINE + 1];
    Error unused;
    if (!simplify_line(line, simple, &unused))
        return false;
    int too_few = shown_plies(session) == 0 ? 1 : strpbrk(simple, "0123456789") ? DOUBLED : WORD;
    return count_bare_moves(open_rules(session), simple) > too_few;
}

/* The person takes the side to move, so that the position stays as it was typed. */
bool open_typed_game(Session *session, const char *line) {
    char simple[MAX_LINE + 1];
    Rules board = listed_board(open_rules(session));
    Record typed = record_empty(&board, 0);
    if (!simplify_line(line, simple, &session->error) ||
        !play_bare_moves(simple, &typed, &session->error))
        return false;
    Choices choices = usual_choices(&board, mover_after(&typed.history, typed.history.count));
    choices.history = typed.history;
    choices.opponent = usual_opponent(session, board.game);
    announce(session, EVENT_LOADED);
    open_visit(session, make_game(&game_activity, &choices, seed_for_visit(session)));
    introduce(session);
    return save_game(session);
}
