/* What the operations of the WebAssembly module share. An instance holds one controller. */
#pragma once

#include "words/controller.h"

/* What follows the operation's name and a line end in the input. */
typedef struct {
    const char *chars;
    size_t length;
} Argument;

/* Adds members to the open object in `json`, or fails with a cause. */
typedef bool Operation(Controller *controller, Argument argument, Text *json, Error *error);

typedef struct {
    const char *name;
    Operation *run;
} NamedOperation;

/* Each up to one with no name. */
extern const NamedOperation playing_operations[], showing_operations[], keeping_operations[],
    job_operations[], extra_operations[], friend_operations[], classroom_operations[];

/* Says where a job's bytes lie, for the Worker. */
void write_job(const Job *job, Text *json);

/* The Worker's answer, which lasts until the next is read; or NULL with a cause. */
const Answer *read_answer(Argument argument, Error *error);

/* The saved game with this id, or NULL with a cause. */
const SavedGame *find_named(const Controller *controller, const char *name, Error *error);

/* Ends a change whose refusal is a failure of the operation, and not a reply. */
static inline bool end_or_fail(Controller *controller, bool succeeded, Error *error) {
    return controller_end(controller, succeeded) || fail(error, "%s", controller_reply(controller));
}

/* What the latest change said, and how the session now looks. A refusal is an ordinary reply. */
bool write_reply(const Controller *controller, Text *json);

static inline bool end_with_reply(Controller *controller, bool succeeded, Text *json) {
    controller_end(controller, succeeded);
    return write_reply(controller, json);
}

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#else /* the linter reads these files as native code */
#define EXPORT(name)
#define IMPORT(name)
#endif
