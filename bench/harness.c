/* What every benchmark needs: its rules, its checks, a clock and a row of the table. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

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

double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

double seconds_for(Work *work, void *context) {
    const double enough_seconds = 1;
    double least = INFINITY;
    double began = now();
    for (int runs = 0; runs < 2 || now() - began < enough_seconds; runs++) {
        double start = now();
        work(context);
        least = fmin(least, now() - start);
    }
    return least;
}

Cost cost_of_program(const char *const *arguments, const Text *input, int runs) {
    FILE *file = tmpfile();
    require(file && fputs(text_chars(input), file) != EOF && fflush(file) == 0,
            "no temporary file");
    Cost cost = {INFINITY, 0};
    for (int run = 0; run < runs; run++) {
        lseek(fileno(file), 0, SEEK_SET);
        double start = now();
        pid_t child = fork();
        if (child == 0) {
            if (dup2(fileno(file), STDIN_FILENO) >= 0 && freopen("/dev/null", "w", stdout))
                execv(PROGRAM, (char *const *)arguments);
            _exit(127);
        }
        int status;
        struct rusage usage;
        require(wait4(child, &status, 0, &usage) == child && status == 0, "the program failed");
        cost.seconds = fmin(cost.seconds, now() - start);
        cost.mebibytes = fmax(cost.mebibytes, (double)usage.ru_maxrss / 1024);
    }
    fclose(file);
    return cost;
}
