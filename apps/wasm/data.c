/* On the page a game's data is a file of its own, which the Worker is given when a job wants it. */
#include "core/data.h"

#include <stdlib.h>
#include <string.h>

#include "call.h"
#include "core/json.h"

typedef struct Given {
    struct Given *next;
    ShortString name;
    size_t size;
    _Alignas(max_align_t) uint8_t bytes[];
} Given;

static Given *given;
static const Game *wanting;

bool game_data(const Game *game, Bytes *data, Error *error) {
    for (const Given *each = given; each; each = each->next)
        if (same(each->name.chars, game->data)) {
            *data = (Bytes){each->bytes, each->size};
            return true;
        }
    wanting = game;
    return fail(error, "The game's data has not been loaded.");
}

void write_wanted_data(Text *json) {
    if (wanting)
        json_string(json, "wants", wanting->data);
    wanting = NULL;
}

OPERATION(supply) {
    Given *added = calloc(1, sizeof *added + call->length);
    if (!added)
        return out_of_memory(call->error);
    *added = (Given){given, short_printf("%s", argument(call, "name")), call->length};
    memcpy(added->bytes, call->bytes, call->length);
    given = added;
    return true;
}
