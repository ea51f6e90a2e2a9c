/* What the page shows around the board: the seats, the score and the typing box. */
#include "view/page.h"

#include "core/notation.h"
#include "core/speech.h"
#include "play/asking.h"
#include "play/live_games.h"
#include "play/opening.h"
#include "words/live.h"
#include "words/players.h"
#include "words/score.h"

static void write_clock(const Session *session, Side side, Text *json) {
    ClockReading clock = clock_of(session);
    if (!clock.at)
        return;
    json_open_object(json, "clock");
    json_integer(json, "left", time_left(&clock, side, session_host(session)->now));
    json_integer(json, "low", LOW_TIME_MS);
    json_bool(json, "runs", clock.runs[side]);
    json_close_object(json);
}

static void write_seats(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    const Rules *rules = open_rules(session);
    const Position *position = asked_position(session);
    Side active = position->outcome == ONGOING ? position->to_move : position->outcome;
    json_open_array(json, "seats");
    for (int i = 0; i < 2; i++) {
        /* A person with an opponent comes first, whichever side they play. */
        Side side = scoring_side(game) ^ i;
        json_open_object(json, NULL);
        json_integer(json, "index", side);
        json_string(json, "side", side_name(rules, side));
        json_string(json, "player", player_label(game, side).chars);
        if (game->seats[side].kind == COMPUTER)
            json_string(json, "portrait",
                        players_of(rules)->levels[game->seats[side].level].portrait);
        json_string(json, "aim", speech_of(rules)->aim(rules, side).chars);
        say(json_text(json, "way"), "%s's way", side_name(rules, side));
        json_string(json, "presence", presence_word(session, game, side));
        write_clock(session, side, json);
        json_bool(json, "active",
                  side == (is_unseated(game) && !side_line(session) ? game->own : active));
        json_close_object(json);
    }
    json_close_array(json);
}

/* What the board's marks mean, unless a mode has other words for them. */
static void write_key(Text *json) {
    static KeyEntry key[] = {
        {"tree-1", "tree 1"},
        {"tree-2", "tree 2"},
        {"cut", "cut"},
        {"mend", "mend"},
        {"played", "played"},
        {"tried", "your try"},
        {"answer", "the reply"},
        {"hint", "play here"},
        {"threat", "a threat"},
        {"trap", "a trap"},
        {"wins", "can always win, with no mistakes"},
        {"draws", "a tie, if nobody makes a mistake"},
        {"loses", "can be beaten"},
    };
    json_open_object(json, "key");
    for (int i = 0; i < COUNT_OF(key); i++)
        json_string(json, key[i][0], key[i][1]);
    json_close_object(json);
}

/* Rows of cells, the first of them headings. */
static void write_score_rows(const Score *score, const SavedGame *game, Text *json) {
    ShortString players[2] = {score_title(game, 0), score_title(game, 1)};
    int outcomes = score->games[0][DRAWN] + score->games[1][DRAWN] > 0 ? 3 : 2;
    json_open_array(json, "rows");
    json_open_array(json, NULL);
    json_string(json, NULL, "Games");
    for (int player = 0; player < 2; player++)
        say(json_text(json, NULL), "%s won", players[player].chars);
    if (outcomes > DRAWN)
        json_string(json, NULL, "Drawn");
    json_close_array(json);
    for (int starter = 0; starter < 2; starter++) {
        json_open_array(json, NULL);
        say(json_text(json, NULL), "%s started", players[starter].chars);
        for (int outcome = 0; outcome < outcomes; outcome++)
            json_string(json, NULL, short_printf("%d", score->games[starter][outcome]).chars);
        json_close_array(json);
    }
    json_close_array(json);
}

static void write_score(const Library *library, const SavedGame *game, Text *json) {
    Score score = score_of(library, game);
    json_open_object(json, "score");
    say(json_text(json, "caption"), "Score %s", score_phrase(game).chars);
    if (games_in(&score) > 0)
        write_score_rows(&score, game, json);
    Text *notes = json_text(json, "notes");
    if (game->uncounted && !game->old_score)
        say(notes, "This game is not counted.");
    say_score_notes(library, game, notes);
    json_close_object(json);
}

/* How the page should treat the job: the computer's move, something asked, or something shown. */
static void write_job(const Session *session, Text *json) {
    JobKind kind = session_job(session).kind;
    if (kind == NO_JOB)
        return;
    json_open_object(json, "job");
    json_string(json, "for",
                kind == JOB_MOVE         ? "move"
                : open_question(session) ? "question"
                                         : "show");
    json_bool(json, "paced", kind == JOB_MOVE && is_running_by_itself(session));
    json_close_object(json);
}

static void write_placed(const Session *session, Text *json) {
    json_open_array(json, "placed");
    const Event *event;
    for (int i = 0; (event = session_event(session, i)); i++)
        if (event->kind == EVENT_MOVED || event->kind == EVENT_PLACED)
            json_integer(json, NULL, event->move);
    json_close_array(json);
}

/* A few words for between the seats. */
static ShortString short_turn(const Session *session, const Display *display, Perspective pov) {
    const SavedGame *game = open_game(session);
    if (display->turn.chars[0])
        return display->turn;
    if (is_only_proof(session))
        return short_printf("Example");
    if (is_unseated(game))
        return hints_of(session).offers & OFFER_DRAWING
                   ? short_printf("Drawing")
                   : short_printf("Adding %s", side_name(open_rules(session), game->own));
    if (is_over(session))
        return short_printf(hints_of(session).done ? "Well done!" : "Game over");
    pov.personal &= opponent_of(game)->kind != PERSON_HERE;
    return turn_phrase(game, shown_position(session), pov);
}

/* How the ending should feel to whoever is here. */
static const char *mood_of(const Session *session) {
    const SavedGame *game = open_game(session);
    if (!has_ended(session))
        return "";
    if (hints_of(session).done)
        return "won";
    if (game->outcome == DRAWN)
        return "drawn";
    return game->seats[game->own].kind != PERSON_HERE ||
                   game->seats[game->outcome].kind == PERSON_HERE
               ? "won"
               : "lost";
}

/* Something that could be typed now. */
static ShortString example_line(const Session *session, Perspective pov) {
    const Rules *rules = open_rules(session);
    Hints hints = hints_of(session);
    Move move = hints.suggested;
    if (hints.example)
        return short_printf("%s", hints.example);
    if (move == NO_MOVE && hints.strict && !mode_at(session, 0))
        return short_printf("hint");
    if (move == NO_MOVE)
        move = example_move(rules, asked_position(session), pov.listener);
    return move == NO_MOVE ? short_printf("review") : move_id(rules, pov.listener, move);
}

/* Whether the next move on the board is not for anyone here to make. */
static bool is_waiting(const Session *session) {
    const SavedGame *game = open_game(session);
    bool friends_turn = game->fixed_sides && game->outcome == ONGOING &&
                        game->seats[shown_position(session)->to_move].kind != PERSON_HERE;
    return !side_line(session) && (computer_is_to_move(session) || friends_turn);
}

void write_view(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    const Rules *rules = open_rules(session);
    Perspective pov = session_perspective(session);
    Display display = session_display(session);
    json_open_object(json, "view");
    json_string(json, "game", rules->game->id);
    json_string(json, "turn", short_turn(session, &display, pov).chars);
    json_string(json, "headline", is_live(game) ? live_headline(game).chars : "");
    json_integer(json, "ply", shown_plies(session));
    json_string(json, "ending", mood_of(session));
    json_bool(json, "waiting", is_waiting(session));
    json_bool(json, "watching", count_people(game) == 0);
    json_bool(json, "words", pov.words);
    json_bool(json, "warnings", gives_warnings(session));
    json_bool(json, "newcomer", is_newcomer(session));
    json_bool(json, "missed", has_event(session, EVENT_WRONG_TRY));
    write_job(session, json);
    if (time_to_warning(session) >= 0)
        json_integer(json, "followIn", time_to_warning(session));
    json_string(json, "submit",
                hints_of(session).offers & OFFER_EDITING ? "Enter" : speech_of(rules)->submit);
    json_string(json, "example", example_line(session, pov).chars);
    write_seats(session, json);
    if (game->activity->has_score)
        write_score(session_library(session), game, json);
    write_key(json);
    write_placed(session, json);
    write_bar(session, &display, json);
    write_panel(session, &display, json);
    json_close_object(json);
}
