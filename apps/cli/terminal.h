/* Output that suits the terminal. */
#pragma once

#include "view/diagram.h"

DiagramStyle terminal_style(void);

/* Adds sentences and a line end. On a terminal they are wrapped to its width. */
void add_paragraph(Text *text, const char *sentences);
