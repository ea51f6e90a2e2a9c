#include "four/line_sets.h"

static void list_lines(const Rack *rack, LineSets *sets) {
    const LineSet the_rest = (LineSet)1 << 63;
    LineSet line = 1;
    for (int step = rack->rows; step <= rack->rows + 2; step++) {
        for (Cells starts = fours_along(rack->all, step); starts; starts &= starts - 1) {
            sets->all |= line;
            if (line == the_rest)
                return;
            Cells four = four_from(lowest_cell(starts), step);
            if (step == rack->rows + 1)
                sets->rows[(four & rack->even_rows) != 0] |= line;
            for (; four; four &= four - 1)
                sets->through[bit_of(four)] |= line;
            line <<= 1;
        }
    }
}

static LineSet lines_through(const LineSets *sets, Cells cells) {
    return tally_of(sets, cells).one;
}

void line_sets_build(const Rack *rack, LineSets *sets) {
    *sets = (LineSets){0};
    list_lines(rack, sets);
    for (Cells cells = rack->all; cells; cells &= cells - 1) {
        Cells cell = lowest_cell(cells);
        Cells above = whole_columns(rack, cell) & ~up_to_lowest(rack, cell);
        sets->far_above[bit_of(cell)] = lines_through(sets, above & above << 1);
        sets->odd_above[bit_of(cell)] = lines_through(sets, above & ~rack->even_rows);
    }
}

Tally tally_of(const LineSets *sets, Cells own) {
    Tally tally = {0, 0};
    for (; own; own &= own - 1)
        tally = tally_with(tally, sets->through[bit_of(own)]);
    return tally;
}
