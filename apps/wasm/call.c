#include "call.h"

#include <stdlib.h>

#include "core/json.h"
#include "core/registry.h"
#include "play/choices.h"
#include "store/entries.h"
#include "store/saved_game_text.h"
#include "store/tab_state_text.h"
#include "view/page.h"

EXPORT("input") char *reserve_input(size_t text_length, size_t bytes_length);

static char *input;
static Text output;
static Error error;
static Call current = {.json = &output, .error = &error};

/* Before each call, the page fills this with the named arguments and then the bytes. */
char *reserve_input(size_t text_length, size_t bytes_length) {
    free(input);
    input = calloc(text_length + bytes_length + 1, 1);
    current.arguments = (ArgumentList){input};
    current.bytes = input ? input + text_length : NULL;
    current.length = bytes_length;
    return input;
}

static bool start_controller(Call *call) {
    Controller *controller = controller_new(0);
    if (!controller || !controller_open(controller, usual_game(game_at(0), 0))) {
        controller_free(controller);
        return out_of_memory(call->error);
    }
    call->controller = controller;
    call->session = controller->session;
    host_to_change(call->session)->previews = true;
    host_to_change(call->session)->has_pointer = true;
    return true;
}

static void write_entry(void *json, const char *key, const char *value) {
    json_pair(json, key, value);
}

/* Every result ends with what the page must now store. */
static bool write_changes(Call *call) {
    json_open_array(call->json, "writes");
    bool written =
        save_changes(library_to_change(call->session), write_entry, call->json, call->error);
    json_close_array(call->json);
    return written;
}

const char *run_operation(Operation *operation) {
    text_clear(&output);
    json_open_object(&output, NULL);
    if (!(current.controller || start_controller(&current)) || !operation(&current) ||
        !write_changes(&current)) {
        text_clear(&output);
        json_open_object(&output, NULL);
        json_string(&output, "error", with_line_number(&error)->message);
    }
    json_close_object(&output);
    return output.failed ? "{\"error\":\"Out of memory.\"}" : output.chars;
}

bool begin(Call *call) {
    return controller_begin(call->controller);
}

bool end_or_fail(Call *call, bool succeeded) {
    return controller_end(call->controller, succeeded) ||
           fail(call->error, "%s", controller_reply(call->controller));
}

bool end_with_reply(Call *call, bool succeeded) {
    controller_end(call->controller, succeeded);
    return write_reply(call);
}

/* The reply in parts: text to show, then an aside, then text to show, and so on. */
static void write_sentences(const Controller *controller, Text *json) {
    const char *reply = controller_reply(controller);
    bool all_aside = controller->refused && controller->reply.caption.chars[0];
    size_t at = 0;
    json_open_array(json, "reply");
    for (bool aside = false; !aside || reply[at]; aside = !aside) {
        Text *part = json_text(json, NULL);
        for (; reply[at] && (all_aside || is_aside(&controller->reply, at)) == aside; at++)
            text_add_bytes(part, reply + at, 1);
    }
    json_close_array(json);
}

bool write_reply(Call *call) {
    tab_state_write(session_tab(call->session), json_text(call->json, "tabState"));
    json_string(call->json, "id", id_name(open_game(call->session)->id).chars);
    write_sentences(call->controller, call->json);
    json_string(call->json, "caption", call->controller->reply.caption.chars);
    json_bool(call->json, "refused", call->controller->refused);
    write_view(call->session, call->json);
    return true;
}
