/* Jobs cross to the Worker, and answers come back, as the bytes of their structs. Both run the same
 * module, so a pointer to a Game means the same to each. */
#include <string.h>

#include "call.h"
#include "core/json.h"
#include "play/asking.h"
#include "view/page.h"

static Job latest_job, sent_job;
static int serial;
static Answer answer;
static Task task;
static Cache cache;

static void write_bytes(const void *bytes, size_t size, Text *json) {
    json_integer(json, "address", (int64_t)(uintptr_t)bytes);
    json_integer(json, "size", (int64_t)size);
}

static bool read_bytes(Call *call, void *bytes, size_t size) {
    if (call->length != size)
        return fail(call->error, "The job has been damaged.");
    memcpy(bytes, call->bytes, size);
    return true;
}

void write_job(const Job *job, Text *json) {
    sent_job = *job;
    write_bytes(&sent_job, sizeof sent_job, json);
}

const Answer *read_answer(Call *call) {
    return read_bytes(call, &answer, sizeof answer) ? &answer : NULL;
}

/* The serial number changes when the job does. */
OPERATION(job) {
    Job wanted = session_job(call->session);
    serial += !job_equal(&wanted, &latest_job);
    latest_job = wanted;
    json_integer(call->json, "serial", serial);
    write_job(&wanted, call->json);
    if (open_rules(call->session)->game->data)
        json_string(call->json, "data", open_rules(call->session)->game->data);
    return true;
}

/* The only operation that solves. It does one slice, of the job in its bytes or else the last. */
OPERATION(work) {
    if (call->length > 0) {
        Job given;
        if (!read_bytes(call, &given, sizeof given))
            return false;
        task_begin(&task, &given);
    }
    task_step(&task, &cache);
    json_integer(call->json, "done", task.slices.done);
    json_integer(call->json, "total", task.slices.total);
    write_bytes(&task.answer, sizeof task.answer, call->json);
    write_wanted_data(call->json);
    return true;
}

OPERATION(glimpse) {
    if (!read_answer(call))
        return false;
    Job review = review_job(call->session);
    if (job_equal(&answer.job, &review))
        write_chart(call->session, &answer.review, call->json);
    return true;
}

OPERATION(accept) {
    if (!read_answer(call))
        return false;
    controller_accept(call->controller, &answer);
    return write_reply(call);
}
