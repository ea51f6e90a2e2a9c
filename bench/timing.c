#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "bench.h"

static double now(void) {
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
