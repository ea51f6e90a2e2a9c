/* Runs every benchmark but the live one, and prints Markdown tables. */
#include <stdio.h>

#include "bench.h"

int main(void) {
    const char *heading = "| Work | Time | Baseline | Ratio |\n|---|---|---|---|";
    puts(heading);
    bench_crossways();
    bench_switching();
    bench_squares();
    bench_survey();
    bench_four();
    bench_gomoku();
    puts("");
    bench_four_nodes();
    puts("");
    bench_gomoku_fours();
    printf("\n%s\n", heading);
    bench_scaling();
    puts("");
    bench_ranking();
    printf("\n%s\n", heading);
    bench_chances_cost();
    puts("");
    bench_chances_worth();
    return 0;
}
