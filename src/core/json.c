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

void json_end_text(Text *json) {
    if (json->start == 0)
        return;
    Text plain = {0};
    text_add(&plain, json->chars + json->start);
    text_truncate(json, json->start - 1); /* with its opening quote */
    json->start = 0;
    add_string(json, text_chars(&plain));
    json->failed |= plain.failed;
    text_free(&plain);
}

static void start_value(Text *json, const char *key) {
    json_end_text(json);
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
    json_end_text(json);
    text_add(json, "}");
}

void json_open_array(Text *json, const char *key) {
    start_value(json, key);
    text_add(json, "[");
}

void json_close_array(Text *json) {
    json_end_text(json);
    text_add(json, "]");
}

void json_string(Text *json, const char *key, const char *value) {
    start_value(json, key);
    if (value)
        add_string(json, value);
    else
        text_add(json, "null");
}

void json_pair(Text *json, const char *first, const char *second) {
    json_open_array(json, NULL);
    json_string(json, NULL, first);
    json_string(json, NULL, second);
    json_close_array(json);
}

Text *json_text(Text *json, const char *key) {
    start_value(json, key);
    text_add(json, "\"");
    json->start = json->length;
    return json;
}

void json_integer(Text *json, const char *key, int64_t value) {
    start_value(json, key);
    text_addf(json, "%" PRId64, value);
}

void json_integers(Text *json, const char *key, const int *values, int count) {
    json_open_array(json, key);
    for (int i = 0; i < count; i++)
        json_integer(json, NULL, values[i]);
    json_close_array(json);
}

void json_bool(Text *json, const char *key, bool value) {
    start_value(json, key);
    text_add(json, value ? "true" : "false");
}

void json_rate(Text *json, const char *key, double value) {
    start_value(json, key);
    text_addf(json, "%.12f", value);
}
