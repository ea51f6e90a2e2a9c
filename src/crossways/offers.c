#include "crossways/offers.h"

#include "core/notation.h"
#include "crossways/board.h"

static const struct {
    const char *label;
    Size change; /* from a square */
} handicaps[] = {
    {"Easier for Red", {1, 0}},
    {"Easier for Blue", {0, 1}},
    {"Easiest for Red", {2, -1}},
    {"Easiest for Blue", {-1, 2}},
};

static BoardChoice choice_of(const Rules *rules, Size size, ShortString label) {
    return (BoardChoice){"Size", label, short_printf("size %s", size_id(size).chars),
                         .current = size.columns == rules->columns && size.rows == rules->rows};
}

/* The size that handicaps are made from, so that they keep near the board that is being played. */
static int nearest_square(const Rules *rules) {
    int size = (rules->columns + rules->rows) / 2;
    return size <= MIN_SIZE ? MIN_SIZE + 1 : size > MAX_SIZE - 2 ? MAX_SIZE - 2 : size;
}

void crossways_offer_boards(const Rules *rules, bool editing, OfferBoard *offer, void *context) {
    (void)editing;
    for (int size = MIN_SIZE; size <= MAX_SIZE; size++) {
        BoardChoice choice = choice_of(rules, (Size){size, size}, short_printf("%d", size));
        choice.rare = size != 3 && size != 5 && size != 7 && size != 11;
        offer(context, choice);
    }
    int square = nearest_square(rules);
    bool listed = rules->columns == rules->rows;
    for (int i = 0; i < COUNT_OF(handicaps); i++) {
        Size size = {square + handicaps[i].change.columns, square + handicaps[i].change.rows};
        BoardChoice choice = choice_of(
            rules, size, short_printf("%s: %d by %d", handicaps[i].label, size.columns, size.rows));
        listed |= choice.current;
        offer(context, choice);
    }
    if (!listed)
        offer(context, choice_of(rules, board_size(rules), board_measure(rules)));
}
