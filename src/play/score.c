#include "play/score.h"

Side scoring_side(const SavedGame *game) {
    return game->seats[0].kind == game->seats[1].kind ? 0 : game->own;
}

bool same_score(const SavedGame *one, const SavedGame *another) {
    for (int player = 0; player < 2; player++) {
        const Seat *seat = &one->seats[scoring_side(one) ^ player];
        const Seat *other = &another->seats[scoring_side(another) ^ player];
        if (seat->kind != other->kind || chosen_level(seat) != chosen_level(other))
            return false;
    }
    return one->record.rules.game == another->record.rules.game;
}

Score score_of(const Library *library, const SavedGame *like) {
    Score score = {0};
    for (int i = 0; i < library->count; i++) {
        const SavedGame *game = library_at(library, i);
        if (!saved_game_has_result(game) || game->cleared || !same_score(game, like))
            continue;
        Side side = scoring_side(game);
        score.games[game->record.history.first != side]
                   [game->outcome == DRAWN ? DRAWN : game->outcome != side]++;
        score.helped += game->helped && game->outcome == side && count_people(game) == 1;
    }
    return score;
}

int games_in(const Score *score) {
    int games = 0;
    for (int cell = 0; cell < 6; cell++)
        games += score->games[cell / 3][cell % 3];
    return games;
}

const Score *old_score_of(const Library *library, const Game *game) {
    for (const OldScore *old = library->old_scores; old->game; old++)
        if (old->game == game && !old->cleared && games_in(&old->score) > 0)
            return &old->score;
    return NULL;
}

bool score_clear(Library *library, const Game *game, bool cleared, Error *error) {
    for (int i = 0; i < library->count; i++) {
        SavedGame changed = *library_at(library, i);
        if (changed.record.rules.game != game || !saved_game_has_result(&changed) ||
            changed.cleared == cleared)
            continue;
        changed.cleared = cleared;
        if (!library_put(library, &changed, error))
            return false;
    }
    OldScore *old = library_old_score(library, game);
    if (games_in(&old->score) > 0) {
        old->cleared = cleared;
        old->unsaved = true;
    }
    return true;
}
