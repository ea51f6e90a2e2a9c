/* Text from outside: decoding it, and repeating it safely. */
#pragma once

#include "core/text.h"

enum { UNICODE_REPLACEMENT = 0xFFFD };

/* Reads one character of a terminated string and steps past it. A malformed byte gives
 * UNICODE_REPLACEMENT. */
uint32_t utf8_next(const char **at);

void utf8_add(Text *text, uint32_t code);

/* True for characters that steer a terminal or reorder the text around them. */
bool is_control(uint32_t code);

/* Adds `chars` as valid UTF-8, with a space for each control character. */
void text_add_printable(Text *text, const char *chars);

/* Somebody's text for use in a sentence: printable, shortened and in quotation marks. */
ShortString quoted(const char *chars);

/* Adds a file's bytes as UTF-8 with "\n" line ends. They may be UTF-8, UTF-16 of either byte
 * order with or without a mark, or Windows-1252. */
void text_add_decoded(Text *text, const char *bytes, size_t length);
