#include "four/rack.h"

Rack rack_of(int columns, int rows) {
    Rack rack = {.columns = columns, .rows = rows};
    for (int column = 0; column < columns; column++)
        rack.all |= column_cells(&rack, column);
    rack.bottom = rack.all & ~(rack.all << 1);
    for (int row = rows - 1; row >= 0; row -= 2)
        rack.even_rows |= rack.bottom << row;
    return rack;
}

Discs discs_of(const Rack *rack, const Position *position) {
    Cells owned[NOBODY + 1] = {0};
    const uint8_t *owner = position->owner;
    for (int row = 0; row < rack->rows; row++)
        for (int column = 0; column < rack->columns; column++)
            owned[*owner++] |= (Cells)1 << (column * (rack->rows + 1) + row);
    return (Discs){owned[position->to_move], owned[other_side(position->to_move)]};
}

Key mirrored_key(const Rack *rack, Key key) {
    int stride = rack->rows + 1;
    Key image = 0;
    for (int column = 0; column < rack->columns; column++, key >>= stride)
        image = image << stride | key % ((Key)1 << stride);
    return image;
}

Key lesser_key(const Rack *rack, Discs discs) {
    Key image = mirrored_key(rack, key_of(discs));
    return image < key_of(discs) ? image : key_of(discs);
}

Cells cell_of_move(const Rack *rack, Move move) {
    return (Cells)1 << (move % rack->columns * (rack->rows + 1) + move / rack->columns);
}

Move move_of_cell(const Rack *rack, Cells cell) {
    int bit = __builtin_ctzll(cell);
    return bit % (rack->rows + 1) * rack->columns + bit / (rack->rows + 1);
}
