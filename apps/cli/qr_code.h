/* A QR code for a terminal, in half blocks. */
#pragma once

#include "core/text.h"

/* Without colour it is drawn for light text on a dark ground. Adds nothing if it cannot be made. */
void write_qr_code(const char *content, bool colour, Text *text);
