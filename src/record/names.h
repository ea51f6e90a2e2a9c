/* Players' names, which are anybody's text: in a record's headers, and in fields that hold only
 * letters and digits. */
#pragma once

#include "record/record.h"

/* Replaces the header that names a side's player. An empty name removes it. */
bool record_name_player(Record *record, Side side, const char *name, Error *error);

/* -1 if it is none. */
int hex_digit(char digit);

/* Two digits to a byte. */
void add_hex(Text *text, const char *chars);

/* Reads as far as there are pairs of digits, or room. */
ShortString read_hex(const char *digits);
