/* Undoes what mail and chat programs do to the fragment of an address. */
#pragma once

/* In place: takes out escapes and trackers' fields, and whatever follows the version. With no
 * fields, it takes off trailing punctuation. It never makes a link that was cut short look whole.
 */
void tidy_fragment(char *fragment);
