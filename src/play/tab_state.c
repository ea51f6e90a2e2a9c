#include "play/tab_state.h"

bool tab_state_copy(const TabState *tab, TabState *copy, Error *error) {
    *copy = *tab;
    bool copied = saved_game_copy(&tab->open.game, &copy->open.game, error);
    for (int i = 0; i < tab->earlier_count; i++)
        copied &= saved_game_copy(&tab->earlier[i].game, &copy->earlier[i].game, error);
    return copied;
}

void tab_state_free(TabState *tab) {
    saved_game_free(&tab->open.game);
    for (int i = 0; i < tab->earlier_count; i++)
        saved_game_free(&tab->earlier[i].game);
}

static void forget_at(TabState *tab, int index) {
    saved_game_free(&tab->earlier[index].game);
    for (tab->earlier_count--; index < tab->earlier_count; index++)
        tab->earlier[index] = tab->earlier[index + 1];
}

void tab_state_push(TabState *tab, OpenGame game) {
    if (tab->earlier_count == MOST_EARLIER)
        forget_at(tab, &tab->earlier[0].game == own_game(tab));
    OpenGame *pushed = &tab->earlier[tab->earlier_count++];
    *pushed = game;
    if (game.saved) {
        pushed->game = saved_game_outline(&game.game);
        saved_game_free(&game.game);
    }
}

void tab_state_forget(TabState *tab, GameId id) {
    for (int i = tab->earlier_count - 1; i >= 0; i--)
        if (id_equal(tab->earlier[i].game.id, id))
            forget_at(tab, i);
}

const SavedGame *own_game(const TabState *tab) {
    for (int i = tab->earlier_count - 1; i >= 0 && tab->open.visiting; i--)
        if (!tab->earlier[i].visiting)
            return &tab->earlier[i].game;
    return &tab->open.game;
}
