#include "play/bookmark.h"

bool bookmark_copy(const Bookmark *bookmark, Bookmark *copy, Error *error) {
    *copy = *bookmark;
    bool copied = kept_copy(&bookmark->open.game, &copy->open.game, error);
    for (int i = 0; i < bookmark->earlier_count; i++)
        copied &= kept_copy(&bookmark->earlier[i].game, &copy->earlier[i].game, error);
    return copied;
}

void bookmark_free(Bookmark *bookmark) {
    kept_free(&bookmark->open.game);
    for (int i = 0; i < bookmark->earlier_count; i++)
        kept_free(&bookmark->earlier[i].game);
}

static void forget_at(Bookmark *bookmark, int index) {
    kept_free(&bookmark->earlier[index].game);
    for (bookmark->earlier_count--; index < bookmark->earlier_count; index++)
        bookmark->earlier[index] = bookmark->earlier[index + 1];
}

void bookmark_push(Bookmark *bookmark, OpenGame game) {
    if (bookmark->earlier_count == MOST_EARLIER)
        forget_at(bookmark, &bookmark->earlier[0].game == own_game(bookmark));
    OpenGame *pushed = &bookmark->earlier[bookmark->earlier_count++];
    *pushed = game;
    if (game.kept) {
        pushed->game = kept_outline(&game.game);
        kept_free(&game.game);
    }
}

void bookmark_forget(Bookmark *bookmark, GameId id) {
    for (int i = bookmark->earlier_count - 1; i >= 0; i--)
        if (id_equal(bookmark->earlier[i].game.id, id))
            forget_at(bookmark, i);
}

const Kept *own_game(const Bookmark *bookmark) {
    for (int i = bookmark->earlier_count - 1; i >= 0 && bookmark->open.visiting; i--)
        if (!bookmark->earlier[i].visiting)
            return &bookmark->earlier[i].game;
    return &bookmark->open.game;
}
