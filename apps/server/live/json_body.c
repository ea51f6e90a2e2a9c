/* Validates the fields of a request's JSON, and sends JSON replies. */
#include "live/json_body.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/unicode.h"
#include "http_connections.h"
#include "http_messages.h"

bool body_read(struct evbuffer *bytes, int most_bytes, json_t **body, HttpError *error) {
    size_t length = evbuffer_get_length(bytes);
    *body = NULL;
    if (length > (size_t)most_bytes)
        return http_fail(error, STATUS_TOO_LARGE, "The body is too large. The limit is %d KiB.",
                         most_bytes / 1024);
    const char *text = length > 0 ? (const char *)evbuffer_pullup(bytes, -1) : "{}";
    if (!text)
        return http_out_of_memory(error);
    json_error_t fault = {0};
    *body = json_loadb(text, length > 0 ? length : strlen(text), JSON_REJECT_DUPLICATES, &fault);
    evbuffer_drain(bytes, length);
    if (json_is_object(*body))
        return true;
    if (!*body && (!fault.text[0] || json_error_code(&fault) == json_error_out_of_memory))
        return http_out_of_memory(error);
    /* Jansson's own message would repeat part of the body, which may be a secret. */
    if (!*body && json_error_code(&fault) == json_error_null_character)
        return http_fail(error, STATUS_BAD_REQUEST,
                         "The body's text cannot have a null character.");
    if (!*body)
        return http_fail(error, STATUS_BAD_REQUEST, "The body cannot be read as JSON, at byte %d.",
                         fault.position);
    json_decref(*body);
    *body = NULL;
    return http_fail(error, STATUS_BAD_REQUEST, "The body must be a JSON object.");
}

static bool check_missing(const json_t *value, const char *field, FieldNeed need, const char *kind,
                          HttpError *error) {
    if (value && !json_is_null(value))
        return http_fail(error, STATUS_BAD_REQUEST, "\"%s\" must be %s.", field, kind);
    return need == OPTIONAL_FIELD ||
           http_fail(error, STATUS_BAD_REQUEST, "The body needs \"%s\", which is %s.", field, kind);
}

bool body_string(const json_t *body, const char *field, FieldNeed need, const char **value,
                 HttpError *error) {
    const json_t *found = json_object_get(body, field);
    *value = json_string_value(found);
    return *value || check_missing(found, field, need, "a string", error);
}

bool body_digest(const json_t *body, const char *field, FieldNeed need, Digest *value,
                 HttpError *error) {
    const char *chars;
    bool read = body_string(body, field, need, &chars, error);
    *value = chars ? digest_read(chars, strlen(chars)) : (Digest){""};
    return read;
}

bool body_count(const json_t *body, const char *field, FieldNeed need, int *value,
                HttpError *error) {
    const json_t *found = json_object_get(body, field);
    json_int_t number = json_is_integer(found) ? json_integer_value(found) : NOT_GIVEN;
    *value = number >= 0 && number <= INT_MAX ? (int)number : NOT_GIVEN;
    return *value != NOT_GIVEN || check_missing(found, field, need, "a whole number from 0", error);
}

bool body_range(const json_t *body, const char *field, FieldNeed need, int least, int most,
                int *value, HttpError *error) {
    const json_t *found = json_object_get(body, field);
    json_int_t number = json_integer_value(found);
    if (!json_is_integer(found) || number < least || number > most)
        return check_missing(found, field, need,
                             short_printf("a whole number from %d to %d", least, most).chars,
                             error);
    *value = (int)number;
    return true;
}

bool body_clock(const json_t *body, Clock *clock, HttpError *error) {
    const json_t *found = json_object_get(body, "clock");
    *clock = (Clock){0};
    if (!json_is_object(found))
        return check_missing(found, "clock", OPTIONAL_FIELD, "an object", error);
    bool read =
        body_range(found, "seconds", REQUIRED_FIELD, 1, MOST_SECONDS, &clock->seconds[0], error) &&
        body_range(found, "increment", OPTIONAL_FIELD, 0, MOST_SECONDS, &clock->increment, error);
    clock->seconds[1] = clock->seconds[0];
    return read;
}

bool body_flag(const json_t *body, const char *field, bool *value, HttpError *error) {
    const json_t *found = json_object_get(body, field);
    *value = json_is_true(found);
    return json_is_boolean(found) ||
           check_missing(found, field, REQUIRED_FIELD, "true or false", error);
}

bool body_name(const json_t *body, ShortString *name, HttpError *error) {
    const char *start;
    *name = (ShortString){""};
    if (!body_string(body, "name", OPTIONAL_FIELD, &start, error))
        return false;
    if (!start)
        return true;
    start += strspn(start, " ");
    const char *end = start + strlen(start);
    while (end > start && end[-1] == ' ')
        end--;
    int characters = 0;
    for (const char *at = start; at < end; characters++)
        if (is_control(utf8_next(&at)))
            return http_fail(error, STATUS_UNPROCESSABLE,
                             "A name cannot have a line break or another control character.");
    if (characters > MOST_NAME_CHARACTERS || end - start > MOST_NAME_BYTES)
        return http_fail(error, STATUS_UNPROCESSABLE,
                         "That name is too long. The limit is %d characters, in %d bytes.",
                         MOST_NAME_CHARACTERS, MOST_NAME_BYTES);
    *name = short_from(start, (size_t)(end - start));
    return true;
}

static bool add_status_headers(struct evhttp_request *request, HttpStatus status) {
    if (status == STATUS_UNAUTHORIZED)
        return http_add_header(request, "WWW-Authenticate", "Bearer");
    return status != STATUS_TOO_MANY || http_add_header(request, "Retry-After", "1");
}

/* `text` is NULL if memory ran out. */
static void reply(struct evhttp_request *request, HttpStatus status, const char *type,
                  const char *text) {
    /* Each player would keep a connection between moves, and shut out those who have none. */
    bool is_complete = text && (!connections_are_scarce() || http_close_afterwards(request)) &&
                       http_add_policy(request, "no-store") &&
                       add_status_headers(request, status) &&
                       http_add_copy(request, type, text, strlen(text));
    http_send(request, (int)status, is_complete);
}

void reply_json(struct evhttp_request *request, HttpStatus status, json_t *json) {
    char *text = json ? json_dumps(json, JSON_COMPACT) : NULL;
    json_decref(json);
    reply(request, status, "application/json", text);
    free(text);
}

void reply_text(struct evhttp_request *request, const char *type, const Text *text) {
    reply(request, STATUS_OK, type, text->failed ? NULL : text_chars(text));
}

void reply_http_error(struct evhttp_request *request, const HttpError *error) {
    /* A message that was cut to fit may end inside a character. */
    Text sentence = {0};
    text_add_printable(&sentence, error->reason.message);
    reply_json(request, error->status,
               sentence.failed ? NULL : json_pack("{ss}", "error", text_chars(&sentence)));
    text_free(&sentence);
}
