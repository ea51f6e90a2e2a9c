/* The options of the square games: the starting layout and the winning shapes. */
#pragma once

#include "core/options.h"

extern const OptionInfo inarow_options[];

bool inarow_configure(Rules *rules, const char *option, const char *value, Error *error);
bool inarow_check(const Rules *rules, Error *error);
void inarow_write_settings(const Rules *rules, WriteHeader *write, Text *text);
void inarow_offer_boards(const Rules *rules, bool editing, OfferBoard *offer, void *context);

/* The start, with rows from the top: "x.../..o./.o../...x". */
ShortString inarow_board(const Rules *rules);
