/* The WebAssembly boundary: text in, JSON out. web/src/engine/engine.ts is the other side.
 * The caller fills the buffer from `input`, then calls `call`. */
#include <stdlib.h>
#include <string.h>

#include "boundary.h"
#include "core/json.h"
#include "core/registry.h"
#include "play/activities/activities.h"
#include "store/entries.h"

EXPORT("input") char *reserve_input(size_t length);
EXPORT("call") const char *call(void);

static char *input;
static size_t input_length;
static Text output;
static Controller *controller;

static bool start_controller(Error *error) {
    controller = controller_new(0);
    if (controller && controller_open(controller, usual_game(game_at(0), 0))) {
        host_to_change(controller->session)->previews = true;
        return true;
    }
    controller_free(controller);
    controller = NULL;
    return out_of_memory(error);
}

static Operation *find_operation(const char *name) {
    const NamedOperation *tables[] = {playing_operations,  showing_operations, keeping_operations,
                                      job_operations,      extra_operations,   friend_operations,
                                      classroom_operations};
    for (int i = 0; i < COUNT_OF(tables); i++)
        for (const NamedOperation *operation = tables[i]; operation->name; operation++)
            if (same(name, operation->name))
                return operation->run;
    return NULL;
}

static bool run_operation(Error *error) {
    size_t name_length = strcspn(input, "\n");
    size_t skipped = name_length + (name_length < input_length);
    input[name_length] = '\0';
    Operation *run = find_operation(input);
    return run ? run(controller, (Argument){input + skipped, input_length - skipped}, &output,
                     error)
               : fail(error, "There is no such operation.");
}

static void write_entry(void *json, const char *key, const char *value) {
    json_open_array(json, NULL);
    json_string(json, NULL, key);
    json_string(json, NULL, value);
    json_close_array(json);
}

/* Every result ends with what the page must now store. */
static bool write_changes(Error *error) {
    json_open_array(&output, "writes");
    bool written =
        save_changes(library_to_change(controller->session), write_entry, &output, error);
    json_close_array(&output);
    return written;
}

char *reserve_input(size_t length) {
    free(input);
    input = calloc(length + 1, 1);
    input_length = length;
    return input;
}

/* The result lasts until the next call. */
const char *call(void) {
    Error error;
    text_clear(&output);
    json_open_object(&output, NULL);
    if (!(controller || start_controller(&error)) || !run_operation(&error) ||
        !write_changes(&error)) {
        text_clear(&output);
        json_open_object(&output, NULL);
        json_string(&output, "error", with_line_number(&error)->message);
    }
    json_close_object(&output);
    return output.failed ? "{\"error\":\"Out of memory.\"}" : output.chars;
}
