/* Jobs cross to the Worker, and answers come back, as the bytes of their structs. A Game lies at
 * different addresses in the starter and the whole engine, so a pointer to one crosses as a number.
 */
#include <string.h>

#include "boundary.h"
#include "core/json.h"
#include "core/options.h"
#include "core/registry.h"
#include "play/asking.h"

IMPORT("progress") void host_progress(int done, int total);

static Job latest_job, packed_job;
static int serial;
static Answer answer;
static Cache cache;

/* Counts from 1, since the rules of NO_JOB have no game. */
static void pack_game(Rules *rules) {
    uintptr_t number = 0;
    for (int i = 0; game_at(i); i++)
        if (game_at(i) == rules->game)
            number = (uintptr_t)i + 1;
    memcpy(&rules->game, &number, sizeof number);
}

static void unpack_game(Rules *rules) {
    int number = (int)(uintptr_t)rules->game;
    rules->game = number > 0 ? game_at(number - 1) : NULL;
}

static void convert_answer(void (*convert)(Rules *)) {
    convert(&answer.job.rules);
    if (!answer.failed && sets_puzzle(&answer.job))
        convert(&answer.puzzle.rules);
}

static void write_bytes(const void *bytes, size_t size, Text *json) {
    json_integer(json, "address", (int64_t)(uintptr_t)bytes);
    json_integer(json, "size", (int64_t)size);
}

static bool read_bytes(Argument argument, void *bytes, size_t size, Error *error) {
    if (argument.length != size)
        return fail(error, "The job has been damaged.");
    memcpy(bytes, argument.chars, size);
    return true;
}

void write_job(const Job *job, Text *json) {
    packed_job = *job;
    pack_game(&packed_job.rules);
    write_bytes(&packed_job, sizeof packed_job, json);
}

const Answer *read_answer(Argument argument, Error *error) {
    if (!read_bytes(argument, &answer, sizeof answer, error))
        return NULL;
    convert_answer(unpack_game);
    return &answer;
}

/* The serial number changes when the job does. */
static bool job(Conversation *talk, Argument argument, Text *json, Error *error) {
    (void)argument;
    (void)error;
    Job wanted = session_job(&talk->session);
    serial += !job_equal(&wanted, &latest_job);
    latest_job = wanted;
    json_integer(json, "serial", serial);
    write_job(&wanted, json);
    return true;
}

/* The only operation that solves. */
static bool work(Conversation *talk, Argument argument, Text *json, Error *error) {
    (void)talk;
    Job given;
    if (!read_bytes(argument, &given, sizeof given, error))
        return false;
    unpack_game(&given.rules);
    /* The starter has only a stand-in for such a game, whose preset asks for the whole engine. */
    if (given.rules.game && given.rules.game->specialist)
        rules_preset(given.rules.game);
    job_run(&given, &cache, host_progress, &answer);
    convert_answer(pack_game);
    write_bytes(&answer, sizeof answer, json);
    return true;
}

static bool accept(Conversation *talk, Argument argument, Text *json, Error *error) {
    if (!read_answer(argument, error))
        return false;
    conversation_accept(talk, &answer);
    return write_reply(talk, json);
}

const NamedOperation job_operations[] = {{"job", job}, {"work", work}, {"accept", accept}, {0}};
