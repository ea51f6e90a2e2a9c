/* Jobs cross to the Worker, and answers come back, as the bytes of their structs. Both run the same
 * module, so a pointer to a Game means the same to each. */
#include <string.h>

#include "boundary.h"
#include "core/json.h"
#include "play/asking.h"

IMPORT("progress") void host_progress(int done, int total);

static Job latest_job, sent_job;
static int serial;
static Answer answer;
static Cache cache;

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
    sent_job = *job;
    write_bytes(&sent_job, sizeof sent_job, json);
}

const Answer *read_answer(Argument argument, Error *error) {
    return read_bytes(argument, &answer, sizeof answer, error) ? &answer : NULL;
}

/* The serial number changes when the job does. */
static bool job(Controller *controller, Argument argument, Text *json, Error *error) {
    (void)argument;
    (void)error;
    Job wanted = session_job(controller->session);
    serial += !job_equal(&wanted, &latest_job);
    latest_job = wanted;
    json_integer(json, "serial", serial);
    write_job(&wanted, json);
    return true;
}

/* The only operation that solves. */
static bool work(Controller *controller, Argument argument, Text *json, Error *error) {
    (void)controller;
    Job given;
    if (!read_bytes(argument, &given, sizeof given, error))
        return false;
    job_run(&given, &cache, host_progress, &answer);
    write_bytes(&answer, sizeof answer, json);
    return true;
}

static bool accept(Controller *controller, Argument argument, Text *json, Error *error) {
    if (!read_answer(argument, error))
        return false;
    controller_accept(controller, &answer);
    return write_reply(controller, json);
}

const NamedOperation job_operations[] = {{"job", job}, {"work", work}, {"accept", accept}, {0}};
