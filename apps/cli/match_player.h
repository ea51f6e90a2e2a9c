/* A player in a match: one of our levels, or an outside engine that is refereed. */
#pragma once

#include <signal.h>

#include "cli.h"

/* child.c: an outside program, spoken to through pipes. */

typedef struct {
    pid_t pid; /* 0 when it is not running */
    int to;
    int from;
    int timeout_seconds;
    const char *farewell; /* the line that tells it to end */
    int64_t deadline_ms;  /* for its answer, or its end */
} Child;

typedef struct {
    bool success;
    ShortString text; /* truncated to fit */
} Response;

/* Runs a shell command in a process group of its own. */
bool child_start(Child *child, const char *command, int timeout_seconds, const char *farewell,
                 Error *error);

/* These have errors that complete "The engine ...", and name `command` as what was asked. Sending
 * starts the time for the answer. */
bool child_send(Child *child, const char *bytes, const char *command, Error *error);
bool child_read(const Child *child, const char *command, char *byte, Error *error);

/* Both, in GTP. */
bool child_request(Child *child, const char *command, Response *response, Error *error);

/* Send this to every child before stopping any, so that their grace periods overlap. */
void child_send_quit(Child *child);

/* Waits out the grace period, and kills what is left of its process group. */
void child_stop(Child *child);

/* reaper.c: ensures that no process started by this program outlives it. */

/* Those that ask a program to end. One that is ignored, as under nohup, is left out. */
sigset_t ending_signals(void);

/* Call it before any thread is started or anything is printed. It returns in a new process, which
 * does the work. However that ends, whatever it left running is killed, and only then does the
 * original process end, in the same way. */
bool continue_under_reaper(Error *error);

/* match_player.c */

typedef struct {
    const char *name;    /* as it was typed */
    const char *command; /* of an outside engine; otherwise NULL */
    bool speaks_gomocup;
    int move_ms; /* which such an engine is told that it has */
    int level;
    const char *kind; /* that level's id, or "engine" */
    int timeout_seconds;
    Child child;
    bool in_game; /* the engine has been set up for the current game */
    int plies_sent;
} MatchPlayer;

bool names_engine(const char *name);

/* Reads a level's name, "gtp:COMMAND" or "gomocup:COMMAND". */
bool read_match_player(const Game *game, const char *name, MatchPlayer *player, Error *error);

/* Reads --timeout and --move-time. */
bool read_player_time(const Arguments *arguments, MatchPlayer *player, Error *error);

/* Tells engines where this program is, and continues under the reaper. */
bool prepare_for_engines(Error *error);

/* Ends an engine's process, if it has one. Its next move starts another. */
void stop_player(MatchPlayer *player);

/* Whether the player can be given this start. GTP has no setup command, so an engine gets one as
 * alternating moves. */
bool check_player_setup(const MatchPlayer *player, const Rules *rules, Side first, Error *error);

/* Gives a legal move, or NO_MOVE if an engine resigns. Clear `in_game` between games. */
bool choose_player_move(MatchPlayer *player, const Rules *rules, const Position *position,
                        const History *history, uint64_t seed, Cache *cache, Move *move,
                        Error *error);

/* gomocup_player.c */

bool gomocup_move(MatchPlayer *player, const Rules *rules, const Position *position,
                  const History *history, Move *move, Error *error);
