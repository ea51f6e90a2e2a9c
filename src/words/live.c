#include "words/live.h"

#include "core/notation.h"
#include "play/activities/live.h"
#include "words/advice.h"
#include "words/narration.h"
#include "words/players.h"

static const char *const proposal_names[] = {"", "take-back", "rematch"};

static ShortString friend_title(const Narration *t) {
    return player_title(t->game, other_side(t->game->own));
}

static void tell_sending(const Narration *t) {
    const Live *live = &t->game->live;
    const char *proposal = proposal_names[live->pending_about];
    if (live->pending == SEND_JOIN)
        say(t->text, "Accepting.");
    else if (live->pending == SEND_RESIGN)
        say(t->text, "Resigning.");
    else if (live->pending == SEND_WITHDRAWAL)
        say(t->text, "Withdrawing the invitation.");
    else if (live->pending == SEND_CLAIM)
        say(t->text, "Ending the game.");
    else if (live->pending == SEND_GREETING)
        say(t->text, "You say \"%s\".", greeting_words[live->pending_greeting]);
    else if (live->pending == SEND_PROPOSAL)
        say(t->text, "You asked for a %s.", proposal);
    else
        say(t->text, "You %s the %s.",
            live->pending == SEND_YES        ? "accepted"
            : live->proposer == t->game->own ? "withdrew"
                                             : "declined",
            proposal);
    if (t->event->number)
        say(t->text, "It will go through when your friend is back.");
}

static void tell_joined(const Narration *t) {
    const Seat *seat = &t->game->seats[t->event->side];
    bool known = seat->name.chars[0] || has_seat(t->game);
    say(t->text, "%s has accepted, and plays %s.",
        known ? player_title(t->game, t->event->side).chars : "Someone",
        side_name(t->rules, t->event->side));
}

static const char *host_name(const SavedGame *game) {
    const ShortString *name = &opponent_of(game)->name;
    return name->chars[0] ? name->chars : "A friend";
}

void say_invitation(const SavedGame *game, Text *text) {
    const Rules *rules = &game->record.rules;
    say(text,
        game->record.history.first == game->own ? "%s invites you to play %s, and you start."
                                                : "%s invites you to play %s, and you move second.",
        host_name(game), rules->game->title);
}

static void tell_free_seat(const Narration *t) {
    if (is_invited(t->game)) {
        say(t->text, "%s invites you to play %s.", host_name(t->game),
            side_name(t->rules, t->game->own));
        say_aside(t->reply, "Choose accept, or just watch.");
    } else if (t->game->outcome == ONGOING) {
        say(t->text, "Nobody has accepted the invitation yet.");
    }
}

static void tell_lost_game(const Session *session, const Narration *t) {
    say(t->text, "The server no longer has this game. Its moves are kept here.");
    if (!may_leave_server(session, t->game))
        return;
    say(t->text, "You can finish it by sending each other links.");
    say_aside(t->reply, "Choose play to go on by links.");
}

static void report_presence(const Session *session, const Narration *t) {
    const Live *live = &t->game->live;
    Presence presence = presence_in(session, t->game);
    if (presence == CONNECTION_LOST)
        say(t->text,
            "The server cannot be reached. Your game is kept, and will catch up by itself.");
    else if (presence == OTHER_SERVER)
        say(t->text, "This game is played at %s", live->server.chars);
    else if (presence == GAME_GONE && !is_player(t->game) && !is_full(live))
        say(t->text, "This invitation has been withdrawn, or is too old.");
    else if (presence == GAME_GONE)
        tell_lost_game(session, t);
    else if (!is_full(live))
        tell_free_seat(t);
    else if (presence != PRESENCE_UNKNOWN && has_seat(t->game))
        say(t->text, "%s is %s.", friend_title(t).chars,
            presence == FRIEND_HERE ? "online" : "away");
    if (may_claim(session))
        say(t->text, "They have not moved for days. Choose claim to end the game as your win.");
}

static void tell_open_proposal(const Narration *t) {
    const Live *live = &t->game->live;
    if (own_proposal(t->game))
        say(t->text, "You have asked for a %s.", proposal_names[own_proposal(t->game)]);
    else if (open_proposal(live))
        say(t->text, "%s asks for a %s.", player_title(t->game, live->proposer).chars,
            proposal_names[live->proposal]);
    if (proposal_to_answer(t->game))
        say_aside(t->reply, "Choose accept or decline.");
    else if (t->game->outcome != ONGOING && live->in_room)
        say_aside(t->reply, "The room has the standings.");
    else if (t->game->outcome != ONGOING && !own_proposal(t->game) && has_seat(t->game))
        say_aside(t->reply, "Choose rematch, or review.");
}

static void tell_declined(const Narration *t) {
    say(t->text, "%s declined the %s.", friend_title(t).chars,
        proposal_names[t->game->live.proposal]);
}

static void tell_withdrawn(const Narration *t) {
    say(t->text, "%s has withdrawn that.", friend_title(t).chars);
}

static void tell_trouble(const Narration *t) {
    say(t->text,
        t->event->number ? "Not sent yet. %s It will be sent again."
                         : "That did not go through. %s",
        t->event->note);
}

static void tell_dropped(const Narration *t) {
    if (t->event->number > 1)
        say(t->text, "The server does not have the last %d moves, so they are off the board.",
            t->event->number);
    else if (t->event->side != t->game->own)
        say(t->text, "The server does not have the last move, so it is off the board.");
    else
        say(t->text, "The server does not have %s, so it is off the board.",
            move_phrase(t->rules, t->event->side, t->event->move, t->pov).chars);
}

static void tell_missed(const Narration *t) {
    say(t->text, "%d moves have been made. Here are the last two.", t->event->number);
}

static void tell_greeting(const Narration *t) {
    const Live *live = &t->game->live;
    say(t->text, "%s says \"%s\".", player_title(t->game, live->speaker).chars,
        greeting_words[live->greeting]);
}

ShortString duration_phrase(int64_t seconds) {
    int hours = (int)(seconds / 3600);
    int minutes = (int)(seconds / 60 % 60);
    int rest = (int)(seconds % 60);
    ShortString in_minutes = short_printf("%d minute%s", minutes, plural(minutes));
    ShortString in_seconds = short_printf("%d second%s", rest, plural(rest));
    if (hours > 0)
        return short_printf(minutes ? "%d hour%s %s" : "%d hour%s", hours, plural(hours),
                            in_minutes.chars);
    if (minutes > 0 && rest > 0)
        return short_printf("%s %s", in_minutes.chars, in_seconds.chars);
    return minutes > 0 ? in_minutes : in_seconds;
}

/* It is rounded up, as on the clock's face. */
static ShortString time_phrase(const Session *session, Side side) {
    ClockReading clock = clock_of(session);
    return duration_phrase((time_left(&clock, side, session_host(session)->now) + 999) / 1000);
}

static void report_time(const Session *session, const Narration *t) {
    ClockReading clock = clock_of(session);
    if (!clock.at) {
        say(t->text, is_live(t->game) && presence_in(session, t->game) != FRIEND_HERE &&
                             presence_in(session, t->game) != FRIEND_AWAY
                         ? "Only the game's server knows whether it has a clock."
                         : "This game has no clock.");
        return;
    }
    if (t->event->number)
        no_caption(t);
    for (int i = 0; i < 2; i++) {
        Side side = t->game->own ^ i;
        if (t->game->seats[side].kind == PERSON_HERE)
            say(t->text, "You have %s.", time_phrase(session, side).chars);
        else
            say(t->text, "%s has %s.", player_title(t->game, side).chars,
                time_phrase(session, side).chars);
    }
    if (t->game->outcome == ONGOING && !clock.runs[0] && !clock.runs[1] &&
        t->game->record.history.count < 2)
        say(t->text, "The clocks start when both sides have moved.");
}

static void report_low_time(const Session *session, const Narration *t) {
    say(t->text, "Hurry! You have %s left.", time_phrase(session, t->game->own).chars);
}

ShortString spectator_title(const SavedGame *game) {
    return short_printf(is_invited(game) ? "An invitation" : "Watching live");
}

Button step_after_live(const Session *session) {
    const SavedGame *game = open_game(session);
    if (game->live.in_room && has_seat(game))
        return button("Back to the room", "@room", PRIMARY);
    if (has_token(&game->live.next))
        return button("Go to the rematch", "rematch", PRIMARY);
    if (!has_seat(game) || !game->live.seated[other_side(game->own)] ||
        presence_in(session, game) >= GAME_GONE)
        return button("Review the game", "review", PRIMARY);
    return button("Rematch", "rematch", PRIMARY);
}

const char *presence_word(const Session *session, const SavedGame *game, Side side) {
    const Live *live = &game->live;
    Presence presence = presence_of(&session_host(session)->connection, live, side);
    if (!is_live(game))
        return "";
    if (game->seats[side].kind == PERSON_HERE)
        return presence == CONNECTION_LOST ? "offline" : "";
    if (!live->seated[side])
        return "invited";
    return presence == FRIEND_HERE ? "online" : presence == FRIEND_AWAY ? "away" : "";
}

void say_presence(const Session *session, const SavedGame *game, Text *text) {
    Side friend = other_side(game->own);
    const char *word = presence_word(session, game, friend);
    if (presence_in(session, game) == OTHER_SERVER && !is_settled(game))
        say(text, "It is played at %s", game->live.server.chars);
    else if (*word && game->outcome == ONGOING && has_seat(game))
        say(text, "%s is %s.", player_title(game, friend).chars, word);
    if (proposal_to_answer(game))
        say(text, "Asks for a %s.", proposal_names[game->live.proposal]);
}

ShortString live_headline(const SavedGame *game) {
    if (proposal_to_answer(game))
        return capitalized(short_printf("%s?", proposal_names[game->live.proposal]));
    if (game->outcome != ONGOING)
        return short_printf("Game over");
    if (is_your_turn(game))
        return short_printf("Your turn");
    return short_printf("%s's turn", player_title(game, next_mover(game)).chars);
}

bool check_deletable(const Session *session, const SavedGame *game, Error *error) {
    bool gone = presence_in(session, game) == GAME_GONE;
    if (gone && is_player(game) && game->live.confirmed < game->record.history.count)
        return fail(
            error,
            "Your last move has not reached your friend. Open the game, and go on by links.");
    if (gone || !is_live(game))
        return true;
    if (presence_in(session, game) == OTHER_SERVER && has_seat(game) && !is_settled(game))
        return fail(error, "That live game is still going on, on another site. Finish it there, or "
                           "go on by links.");
    if (awaits_friend(game))
        return fail(error, "That invitation is still open. Open the game and withdraw it first.");
    if (has_seat(game) && game->outcome == ONGOING && game->live.pending != SEND_RESIGN)
        return fail(error, "That live game is still going on. Open it and resign first.");
    SyncStatus sync = sync_status(&session_host(session)->connection, &game->live.id);
    return !(has_unsent(game) || (has_seat(game) && sync != IN_STEP)) ||
           fail(error, "The server has yet to hear what you last did in that game. Try again when "
                       "you are online.");
}

void say_reminder(const Session *session, const SavedGame *game, Text *text) {
    const char *title = game->record.rules.game->title;
    Side friend = other_side(game->own);
    if (proposal_to_answer(game))
        say(text, "%s asks for a %s in %s.", player_title(game, friend).chars,
            proposal_names[game->live.proposal], title);
    else
        say(text,
            is_clock_running_for(session, game) ? "Your clock is running against %s in %s."
                                                : "Your turn against %s in %s.",
            player_phrase(game, friend).chars, title);
}

const Narrator live_narrators[] = {
    {EVENT_SENDING, .tell = tell_sending},
    {EVENT_JOINED, .tell = tell_joined},
    {EVENT_PROPOSAL, .tell = tell_open_proposal},
    {EVENT_DECLINED, .tell = tell_declined},
    {EVENT_WITHDRAWN, .tell = tell_withdrawn},
    {EVENT_TROUBLE, .tell = tell_trouble},
    {EVENT_MOVE_DROPPED, .tell = tell_dropped},
    {EVENT_MOVES_MISSED, .tell = tell_missed},
    {EVENT_PRESENCE, .report = report_presence},
    {EVENT_GREETED, .tell = tell_greeting},
    {EVENT_TIME, .report = report_time},
    {EVENT_LOW_TIME, .report = report_low_time},
    {0},
};
