/* Gets a move from an outside engine over the Gomocup protocol. */
#include <string.h>

#include "core/notation.h"
#include "core/unicode.h"
#include "lines/lines.h"
#include "match_player.h"
#include "record/foreign.h"

/* Its rows count from 0 at the top. */
static ShortString point_of_move(const Rules *rules, Move move) {
    Point point = point_of_square(rules, move);
    return short_printf("%d,%d", point.column, rules->rows - 1 - point.row);
}

/* Sends some lines, and reads the answer to the last, passing over messages. */
static bool request(Child *child, const char *lines, const char *command, ShortString *answer,
                    Error *error) {
    ShortString shown = quoted(command);
    if (!child_send(child, lines, shown.chars, error))
        return false;
    do {
        size_t length = 0;
        for (char byte; length == 0 || (byte != '\n' && byte != '\r');) {
            if (!child_read(child, shown.chars, &byte, error))
                return false;
            if (byte != '\n' && byte != '\r' && length + 1 < sizeof answer->chars)
                answer->chars[length++] = byte;
        }
        answer->chars[length] = '\0';
    } while (starts_with(answer->chars, "MESSAGE") || starts_with(answer->chars, "DEBUG"));
    return (!starts_with(answer->chars, "ERROR") && !starts_with(answer->chars, "UNKNOWN")) ||
           fail(error, "refused %s with %s.", shown.chars, quoted(answer->chars).chars);
}

static bool start_game(MatchPlayer *player, const Rules *rules, Error *error) {
    Child *child = &player->child;
    int seconds = player->timeout_seconds + player->move_ms / 1000;
    ShortString command =
        short_printf(rules->columns == rules->rows ? "START %d" : "RECTSTART %d,%d", rules->columns,
                     rules->rows);
    ShortString answer;
    if (!child->pid && !child_start(child, player->command, seconds, "END\r\n", error))
        return false;
    return request(child, short_printf("%s\r\n", command.chars).chars, command.chars, &answer,
                   error) &&
           (starts_with(answer.chars, "OK") ||
            fail(error, "answered %s with %s, and not OK.", quoted(command.chars).chars,
                 quoted(answer.chars).chars));
}

/* Some engines expect the stones in the order of play. */
static void write_board(const Rules *rules, const Position *position, const History *history,
                        Text *lines) {
    text_add(lines, "BOARD\r\n");
    for (int i = 0; i < rules->places + history->count; i++) {
        Move stone = i < rules->places ? i : history->moves[i - rules->places];
        if (i >= rules->places || rules->start[stone] != NOBODY)
            text_addf(lines, "%s,%d\r\n", point_of_move(rules, stone).chars,
                      position->owner[stone] == position->to_move ? 1 : 2);
    }
    text_add(lines, "DONE\r\n");
}

/* Returns the command that asks for the move. */
static const char *write_turn(const MatchPlayer *player, const Rules *rules,
                              const Position *position, const History *history, Text *lines) {
    if (!player->in_game)
        text_addf(lines, "INFO timeout_turn %d\r\nINFO timeout_match 0\r\nINFO rule %d\r\n",
                  player->move_ms, rules->variant[EXACT]);
    text_addf(lines, "INFO time_left %d\r\n", INT32_MAX);
    if (player->in_game) {
        text_addf(lines, "TURN %s\r\n",
                  point_of_move(rules, last_move(history, history->count)).chars);
        return "TURN";
    }
    if (count_owned(rules, position, NOBODY) == rules->places) {
        text_add(lines, "BEGIN\r\n");
        return "BEGIN";
    }
    write_board(rules, position, history, lines);
    return "BOARD";
}

static bool read_answer(const Rules *rules, const Position *position, const char *answer,
                        Move *move, Error *error) {
    const char *at = answer;
    int xy[2];
    if (!scan_numbers(&at, 2, xy) || !at_end(at))
        return fail(error, "answered with %s, which is not a move.", quoted(answer).chars);
    Point point = {xy[0], rules->rows - 1 - xy[1]};
    *move = is_on_grid(rules, point) ? square_at(rules, point) : NO_MOVE;
    return (*move != NO_MOVE && is_legal(rules, position, *move)) ||
           fail(error, "played the illegal move %s.", quoted(answer).chars);
}

bool gomocup_move(MatchPlayer *player, const Rules *rules, const Position *position,
                  const History *history, Move *move, Error *error) {
    static const char suggests[] = "SUGGEST ";
    if (!player->in_game && !start_game(player, rules, error))
        return false;
    Text lines = {0};
    ShortString answer;
    const char *command = write_turn(player, rules, position, history, &lines);
    bool answered = text_is_whole(&lines, error) &&
                    request(&player->child, lines.chars, command, &answer, error);
    text_free(&lines);
    player->in_game = true;
    if (answered && starts_with(answer.chars, suggests))
        answered = request(&player->child,
                           short_printf("PLAY %.20s\r\n", answer.chars + strlen(suggests)).chars,
                           "PLAY", &answer, error);
    return answered && read_answer(rules, position, answer.chars, move, error);
}
