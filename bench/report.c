/* What every benchmark needs: its rules, its checks and its row. */
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"
#include "core/options.h"
#include "core/registry.h"

void require(bool holds, const char *what) {
    if (holds)
        return;
    fprintf(stderr, "bench: %s\n", what);
    exit(1);
}

Rules rules_named(const char *game, const char *options) {
    const Game *found;
    Error error;
    require(find_game(game, &found, &error), error.message);
    Rules rules = rules_preset(found);
    require(rules_change(&rules, options, &error), error.message);
    return rules;
}

static ShortString duration(double seconds) {
    if (seconds >= 1)
        return short_printf("%.2f s", seconds);
    return seconds >= 1e-3 ? short_printf("%.1f ms", 1e3 * seconds)
                           : short_printf("%.1f µs", 1e6 * seconds);
}

void report(const char *work, double seconds, double baseline, const char *ratio) {
    printf("| %s | %s | %s | %s |\n", work, duration(seconds).chars, duration(baseline).chars,
           ratio);
    fflush(stdout);
}

ShortString times_as_fast(double seconds, double baseline) {
    return short_printf("%.*f times as fast", baseline < 10 * seconds, baseline / seconds);
}

ShortString times_as_long(double seconds, double baseline) {
    return short_printf("%.2f times as long", seconds / baseline);
}
