#include "view/action.h"

#include "play/returning.h"

void write_button(Text *json, const char *label, const char *command, Emphasis emphasis) {
    json_open_object(json, NULL);
    json_string(json, "label", label);
    json_string(json, "command", command);
    json_string(json, "emphasis", emphasis == PRIMARY ? "primary" : emphasis == IDLE ? "idle" : "");
    json_close_object(json);
}

void write_action(Text *json, const char *label, const char *command) {
    write_button(json, label, command, ORDINARY);
}

void write_buttons(Text *json, const Button *buttons, int count) {
    for (const Button *each = buttons; each < buttons + count; each++)
        if (each->label.chars[0])
            write_button(json, each->label.chars, each->line.chars, each->emphasis);
}

void write_way_back(Text *json, const Session *session) {
    write_buttons(json, (Button[]){way_back(session)}, 1);
}
