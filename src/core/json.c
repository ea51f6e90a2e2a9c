/* A streaming JSON writer. */
#include "core/json.h"

#include <inttypes.h>

#include "core/unicode.h"

static void add_string(Text *json, const char *value) {
    text_add(json, "\"");
    while (*value) {
        uint32_t code = utf8_next(&value);
        if (code == '"' || code == '\\')
            text_addf(json, "\\%c", (char)code);
        else if (is_control(code))
            text_addf(json, "\\u%04" PRIx32, code);
        else
            utf8_add(json, code);
    }
    text_add(json, "\"");
}

static void start_value(Text *json, const char *key) {
    const char *previous = json->length > 0 ? &json->chars[json->length - 1] : "[";
    if (*previous != '[' && *previous != '{')
        text_add(json, ",");
    if (key) {
        add_string(json, key);
        text_add(json, ":");
    }
}

void json_open_object(Text *json, const char *key) {
    start_value(json, key);
    text_add(json, "{");
}

void json_close_object(Text *json) {
    text_add(json, "}");
}

void json_open_array(Text *json, const char *key) {
    start_value(json, key);
    text_add(json, "[");
}

void json_close_array(Text *json) {
    text_add(json, "]");
}

void json_string(Text *json, const char *key, const char *value) {
    start_value(json, key);
    if (value)
        add_string(json, value);
    else
        text_add(json, "null");
}

void json_take_text(Text *json, const char *key, Text *value) {
    json_string(json, key, text_chars(value));
    json->failed |= value->failed;
    text_free(value);
}

void json_integer(Text *json, const char *key, int64_t value) {
    start_value(json, key);
    text_addf(json, "%" PRId64, value);
}

void json_bool(Text *json, const char *key, bool value) {
    start_value(json, key);
    text_add(json, value ? "true" : "false");
}

void json_rate(Text *json, const char *key, double value) {
    start_value(json, key);
    text_addf(json, "%.12f", value);
}
