/* Gets a move from one of our levels, or from an outside engine over GTP. */
#include "match_player.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/notation.h"
#include "core/player.h"
#include "core/unicode.h"
#include "gomoku/gomoku.h"
#include "lines/lines.h"

bool names_engine(const char *name) {
    return starts_with(name, "gtp:") || starts_with(name, "gomocup:");
}

bool read_player_time(const Arguments *arguments, MatchPlayer *player, Error *error) {
    enum { MOST_SECONDS = 86400 };
    uint64_t timeout = 10;
    uint64_t move_ms = 1000;
    bool read =
        read_number_option(arguments, OPTION_TIMEOUT, 1, MOST_SECONDS, &timeout, error) &&
        read_number_option(arguments, OPTION_MOVE_TIME, 0, MOST_SECONDS * 1000, &move_ms, error);
    player->timeout_seconds = (int)timeout;
    player->move_ms = (int)move_ms;
    return read;
}

bool read_match_player(const Game *game, const char *name, MatchPlayer *player, Error *error) {
    player->name = name;
    player->kind = "engine";
    player->speaks_gomocup = starts_with(name, "gomocup:");
    if (names_engine(name)) {
        player->command = strchr(name, ':') + 1;
        return *player->command || fail(error, "Put the engine's command after %s.", name);
    }
    if (!read_level(game, simple_word(name).chars, "gtp:COMMAND", &player->level, error))
        return false;
    player->kind = game->mechanics->players->levels[player->level].id;
    return true;
}

bool prepare_for_engines(Error *error) {
    char program[PATH_MAX];
    if (realpath("/proc/self/exe", program))
        setenv("CRISSCROSS", program, true);
    return continue_under_reaper(error);
}

void stop_player(MatchPlayer *player) {
    child_send_quit(&player->child);
    child_stop(&player->child);
    player->in_game = false;
}

static bool fail_refused(const char *command, const Response *response, Error *error) {
    return fail(error, "refused %s with %s.", quoted(command).chars,
                quoted(response->text.chars).chars);
}

static bool send_required(Child *child, const char *command, Response *response, Error *error) {
    return child_request(child, command, response, error) &&
           (response->success || fail_refused(command, response, error));
}

/* An engine may lack set_game if it plays one game, and set_seed if it is deterministic. */
static bool send_optional(Child *child, const char *command, Error *error) {
    Response response;
    return child_request(child, command, &response, error) &&
           (response.success || strcasestr(response.text.chars, "unknown command") ||
            fail_refused(command, &response, error));
}

static void write_rule(Text *text, const char *name, const char *word, bool first, bool last) {
    text_addf(text, "%s%s%s%s", first ? name : "", first ? " " : ",", word, last ? "\n" : "");
}

/* Writes the options in the order in which they apply. A record has the terminals before the edges,
 * which would not work here. */
static void write_rules(const Rules *rules, Text *command) {
    Text lines = {0};
    boards_of(rules)->write_settings(rules, write_rule, &lines);
    for (const OptionInfo *option = boards_of(rules)->options; option->name; option++)
        for (const char *line = text_chars(&lines); *line; line = after_line(line))
            if (starts_with(line, short_printf("%s ", option->name).chars))
                say(command, "%.*s", (int)strcspn(line, "\n"), line);
    command->failed |= lines.failed;
    text_free(&lines);
}

/* Sends the options that a record would carry. Size has a standard command. */
static bool send_rules(Child *child, const Rules *rules, Error *error) {
    static const char verb[] = "set_rules";
    Text command = {0};
    text_add(&command, verb);
    write_rules(rules, &command);
    const char *settings = command.failed ? "" : command.chars + strlen(verb);
    ShortString resize = short_printf("board%s", settings + (*settings != '\0'));
    Response response;
    bool sent = text_is_whole(&command, error) &&
                send_optional(child, short_printf("set_game %s", rules->game->id).chars, error) &&
                (!*settings || send_required(child,
                                             starts_with(settings, " size ") &&
                                                     !strchr(settings + strlen(" size "), ' ')
                                                 ? resize.chars
                                                 : command.chars,
                                             &response, error));
    text_free(&command);
    return sent;
}

static int count_setup(const Rules *rules, Side side) {
    Position start = position_start(rules, 0);
    return has_setup(rules) ? count_owned(rules, &start, side) : 0;
}

/* Lists a setup as alternating moves, each the first that can be played. False if it gets stuck. */
static bool order_setup(const Rules *rules, Side first, History *moves) {
    int count = count_setup(rules, 0) + count_setup(rules, 1);
    *moves = (History){.first = (first + count) % 2};
    Position built = {.outcome = ONGOING};
    memset(built.owner, NOBODY, sizeof built.owner);
    while (moves->count < count) {
        built.to_move = mover_after(moves, moves->count);
        Move next = 0;
        while (rules->start[next] != built.to_move || !is_legal(rules, &built, next))
            if (++next == rules->places)
                return false;
        built.owner[next] = rules->start[next];
        moves->moves[moves->count++] = (uint16_t)next;
    }
    return true;
}

bool check_player_setup(const MatchPlayer *player, const Rules *rules, Side first, Error *error) {
    int lead = count_setup(rules, other_side(first)) - count_setup(rules, first);
    History unused;
    if (player->speaks_gomocup)
        return (rules->game == &gomoku && rules->variant[LINE] == 5) ||
               fail(error, "A Gomocup engine plays only Gomoku, with five in a row.");
    if (!player->command || order_setup(rules, first, &unused))
        return true;
    error_set(
        error,
        "An outside engine cannot be given this setup, since GTP has only alternating moves.");
    if (lead == 0 || lead == 1)
        error_add(error, "Give the moves that lead to it instead.");
    else
        error_add(error, "With %s to start, %s's setup must be as large as %s's, or larger by one.",
                  side_name(rules, first), side_name(rules, other_side(first)),
                  side_name(rules, first));
    return false;
}

static bool send_move(Child *child, const Rules *rules, Side side, Move move, Error *error) {
    Response response;
    ShortString command =
        short_printf("play %s %s", side_id(rules, side), move_id(rules, side, move).chars);
    return send_required(child, command.chars, &response, error);
}

static bool send_setup(Child *child, const Rules *rules, Side first, Error *error) {
    History setup;
    order_setup(rules, first, &setup);
    for (int ply = 0; ply < setup.count; ply++)
        if (!send_move(child, rules, mover_after(&setup, ply), setup.moves[ply], error))
            return false;
    return true;
}

static bool prepare_engine(MatchPlayer *player, const Rules *rules, Side first, uint64_t seed,
                           Error *error) {
    Child *child = &player->child;
    Response response;
    if (!child->pid &&
        !(child_start(child, player->command, player->timeout_seconds, "quit\n", error) &&
          send_rules(child, rules, error)))
        return false;
    player->in_game = true;
    player->plies_sent = 0;
    return send_required(child, "clear_board", &response, error) &&
           send_optional(child, short_printf("set_seed %" PRIu64, seed).chars, error) &&
           send_setup(child, rules, first, error);
}

static bool engine_move(MatchPlayer *player, const Rules *rules, const Position *position,
                        const History *history, uint64_t seed, Move *move, Error *error) {
    Response response;
    if (!player->in_game && !prepare_engine(player, rules, history->first, seed, error))
        return false;
    for (int ply = player->plies_sent; ply < history->count; ply++)
        if (!send_move(&player->child, rules, mover_after(history, ply), history->moves[ply],
                       error))
            return false;
    player->plies_sent = history->count + 1;
    if (!send_required(&player->child,
                       short_printf("genmove %s", side_id(rules, position->to_move)).chars,
                       &response, error))
        return false;
    if (same(simple_word(response.text.chars).chars, "resign")) {
        *move = NO_MOVE;
        return true;
    }
    Error cause;
    return read_move(rules, position, response.text.chars,
                     (Perspective){.listener = position->to_move}, move, &cause) ||
           fail(error, "played the illegal move %s. %s", quoted(response.text.chars).chars,
                cause.message);
}

bool choose_player_move(MatchPlayer *player, const Rules *rules, const Position *position,
                        const History *history, uint64_t seed, Cache *cache, Move *move,
                        Error *error) {
    if (!player->command)
        return choose_move(rules, position, player->level, seed, cache, move, error);
    Error cause;
    return (player->speaks_gomocup
                ? gomocup_move(player, rules, position, history, move, &cause)
                : engine_move(player, rules, position, history, seed, move, &cause)) ||
           fail(error, "The engine %s, playing %s, %s", quoted(player->command).chars,
                side_name(rules, position->to_move), cause.message);
}
