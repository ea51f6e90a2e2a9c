/* Prints seeded openings of Gomoku that a search rates about even, one a line, as "h8h7i7". */
#include <stdio.h>
#include <stdlib.h>

#include "core/options.h"
#include "gomoku/workspace.h"
#include "self_play.h"

int main(int argc, char **argv) {
    enum { FEWEST_STONES = 3, EVEN = LOGIT / 3 };
    Rules rules = rules_preset(&gomoku);
    Cache cache = {0};
    Error error = {.message = "Usage: openings COUNT"};
    uint64_t count;
    Workspace *space = argc == 2 && read_number(argv[1], INT32_MAX, &count)
                           ? full_workspace(&rules, &cache, &error)
                           : NULL;
    if (!space) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    for (Random random = {1}; count > 0;) {
        History opening;
        Analysis analysis;
        draw_opening(&space->search, (Limits){3000}, EVEN / 2, &random, &opening);
        if (opening.count < FEWEST_STONES)
            continue;
        Position position = position_before(&rules, &opening, opening.count);
        analyze_position(&space->search, &position, (Limits){100000}, 0, &analysis);
        if (abs(analysis.moves[0].score) > EVEN)
            continue;
        for (int ply = 0; ply < opening.count; ply++)
            fputs(move_id(&rules, 0, opening.moves[ply]).chars, stdout);
        puts("");
        count--;
    }
    cache_free(&cache);
    return 0;
}
