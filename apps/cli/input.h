/* Lines from stdin: edited with libedit on a terminal, and read as they are from anything else. */
#pragma once

#include <locale.h>

#include "core/typed.h"

/* One byte over the limit, so that whoever reads the line can tell that it was too long. */
typedef struct {
    char chars[MAX_LINE + 2];
} Line;

/* Reads a line without its end, however long it is. What does not fit is dropped. False at the
 * end of input. */
bool read_plain_line(char *chars, size_t size);

/* Gives word number `index` that Tab may complete, or false past the last. */
typedef bool Completions(void *context, int index, ShortString *word);

typedef struct {
    struct editline *editor; /* NULL when lines are read plainly */
    struct history *history;
    locale_t utf8;      /* for the editor, if the locale is only ASCII; otherwise 0 */
    bool takes_columns; /* a tab in pasted text is kept, and completes nothing */
    Completions *completions;
    void *context;
} Input;

/* With `edit`, and on a terminal, sets up line editing. */
void input_open(Input *input, bool edit, Completions *completions, void *context);
void input_close(Input *input);
bool input_read(Input *input, Line *line);

/* Waits, and returns early with true if somebody at a terminal enters a line. */
bool wait_for_input(int milliseconds);
