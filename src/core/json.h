/* Writes JSON. `key` names a member of an object, and is NULL for an item of an array. */
#pragma once

#include "core/text.h"

void json_open_object(Text *json, const char *key);
void json_close_object(Text *json);
void json_open_array(Text *json, const char *key);
void json_close_array(Text *json);

/* A NULL value is written as null. */
void json_string(Text *json, const char *key, const char *value);

/* Writes `value` as a string and frees it. If writing it had failed, so does `json`. */
void json_take_text(Text *json, const char *key, Text *value);
void json_integer(Text *json, const char *key, int64_t value);
void json_bool(Text *json, const char *key, bool value);

/* A number from 0 to 1, to twelve decimals. */
void json_rate(Text *json, const char *key, double value);
