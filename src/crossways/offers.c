#include "crossways/offers.h"

#include "core/notation.h"
#include "crossways/board.h"

static const struct {
    const char *label;
    Size size;
} handicaps[] = {
    {"Easier for Red", {6, 5}},
    {"Easier for Blue", {5, 6}},
    {"Easiest for Red", {7, 4}},
    {"Easiest for Blue", {4, 7}},
};

static BoardChoice choice_of(const Rules *rules, Size size, Name label) {
    return (BoardChoice){"Size", label, name_of("size %s", size_id(size).chars),
                         .current = size.columns == rules->columns && size.rows == rules->rows};
}

void crossways_offer_boards(const Rules *rules, bool editing, OfferBoard *offer, void *context) {
    (void)editing;
    for (int size = MIN_SIZE; size <= MAX_SIZE; size++) {
        BoardChoice choice = choice_of(rules, (Size){size, size}, name_of("%d", size));
        choice.rare = size != 3 && size != 5 && size != 7 && size != 11;
        offer(context, choice);
    }
    bool listed = rules->columns == rules->rows;
    for (int i = 0; i < COUNT_OF(handicaps); i++) {
        BoardChoice choice = choice_of(rules, handicaps[i].size, name_of("%s", handicaps[i].label));
        listed |= choice.current;
        offer(context, choice);
    }
    if (!listed)
        offer(context, choice_of(rules, board_size(rules), board_measure(rules)));
}
