/* A call from the page: named arguments in, JSON out. web/src/engine/engine.ts is the other side,
 * and lists what each operation takes and gives. */
#pragma once

#include "coach/job.h"
#include "core/arguments.h"
#include "words/controller.h"

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#else /* the linter reads these files as native code */
#define EXPORT(name)
#endif

typedef struct {
    ArgumentList arguments;
    const char *bytes; /* the argument "bytes", which alone need not be text */
    size_t length;
    Controller *controller; /* the instance's only one */
    Session *session;
    Text *json;
    Error *error;
} Call;

/* Adds members to the open object in `call->json`, or fails with `call->error`. */
typedef bool Operation(Call *call);

/* Returns the JSON, which lasts until the next call. */
const char *run_operation(Operation *operation);

/* Begins the definition of an Operation, and exports it under this name. */
#define OPERATION(name)                                                                            \
    static Operation name##_body;                                                                  \
    EXPORT(#name) const char *name##_export(void);                                                 \
    const char *name##_export(void) {                                                              \
        return run_operation(name##_body);                                                         \
    }                                                                                              \
    static bool name##_body(Call *call)

static inline const char *argument(const Call *call, const char *name) {
    return argument_text(call->arguments, name);
}

/* An operation that changes the session starts with `begin`, and ends in one of two ways. */
bool begin(Call *call);

/* A refusal fails the call. */
bool end_or_fail(Call *call, bool succeeded);

/* A refusal is an ordinary reply. */
bool end_with_reply(Call *call, bool succeeded);

/* Writes what the latest change said, and how the session now looks. */
bool write_reply(Call *call);

/* Says where a job's bytes lie, for the Worker. */
void write_job(const Job *job, Text *json);

/* The Worker's answer, which lasts until the next is read; or NULL with a cause. */
const Answer *read_answer(Call *call);

/* Names the data that a job has asked for in vain since the last time, if there is any. */
void write_wanted_data(Text *json);
