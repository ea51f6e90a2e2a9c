#include "four/attack.h"

#include <string.h>

static Attack attack_from(const Rack *rack, Discs discs, Cells cell, int most) {
    if (has_four(rack, discs.mine | cell))
        return (Attack){1, {cell}};
    Discs next = after_dropping(discs, cell);
    Cells block = lowest_cell(their_threats(rack, next) & playable_cells(rack, next));
    if (most == 1 || !block || can_win_now(rack, next))
        return (Attack){0};
    Attack rest = find_attack(rack, after_dropping(next, block), rack->all, most - 1);
    if (rest.moves == 0)
        return rest;
    Attack attack = {rest.moves + 1, {cell, block}};
    memcpy(attack.line + 2, rest.line, (size_t)(2 * rest.moves - 1) * sizeof *rest.line);
    return attack;
}

Attack find_attack(const Rack *rack, Discs discs, Cells cells, int most) {
    Attack shortest = {0};
    for (cells &= playable_cells(rack, discs); cells && most > 0; cells &= cells - 1) {
        Attack attack = attack_from(rack, discs, lowest_cell(cells), most);
        if (attack.moves > 0) {
            shortest = attack;
            most = attack.moves - 1;
        }
    }
    return shortest;
}
