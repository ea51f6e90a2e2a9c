/* The keys that a terminal sends as escape sequences. */
#pragma once

struct editline;

/* libedit knows few of them, and would type the tail of any other, such as ";5D" for Ctrl-Left.
 * This gives each its usual meaning, or none. */
void bind_special_keys(struct editline *editor);
