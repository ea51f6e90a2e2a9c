/* Writes JSON. `key` names a member of an object, and is NULL for an item of an array. */
#pragma once

#include "core/text.h"

void json_open_object(Text *json, const char *key);
void json_close_object(Text *json);
void json_open_array(Text *json, const char *key);
void json_close_array(Text *json);

/* A NULL value is written as null. */
void json_string(Text *json, const char *key, const char *value);

/* Two strings as an array, which is an item of the open one. */
void json_pair(Text *json, const char *first, const char *second);

/* Starts a string, and returns where to write it unescaped: `say(json_text(json, "note"), ...)`.
 * The next json_ call ends it, so only a caller that makes none needs json_end_text. */
Text *json_text(Text *json, const char *key);
void json_end_text(Text *json);

void json_integer(Text *json, const char *key, int64_t value);
void json_integers(Text *json, const char *key, const int *values, int count);
void json_bool(Text *json, const char *key, bool value);

/* A number from 0 to 1, to twelve decimals. */
void json_rate(Text *json, const char *key, double value);
