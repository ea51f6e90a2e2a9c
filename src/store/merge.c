#include "store/merge.h"

#include "store/live_merge.h"

typedef struct {
    const SavedGame *game; /* NULL if none fits */
    Relation relation;
    int rivals; /* other games that fit as well */
} Fit;

static void consider(Fit *best, const SavedGame *game, Relation relation) {
    if (relation == RECORD_APART || relation < best->relation)
        return;
    best->rivals = relation == best->relation ? best->rivals + 1 : 0;
    best->game = game;
    best->relation = relation;
}

/* Takes the first free id in the family. A result that it has, even a deleted game's, is neither
 * lost nor joined by a second. */
static bool add(Library *library, SavedGame *incoming, bool copies_count, Merge *merge,
                Error *error) {
    *merge = MERGE_ADDED;
    for (const SavedGame *holder; (holder = library_find(library, incoming->id));
         incoming->id.copy++) {
        if (is_live(holder) && saved_game_is_stored(holder)) {
            incoming->uncounted |= saved_game_has_result(holder);
        } else if (!holder->deleted) {
            *merge = MERGE_APART;
            incoming->uncounted |= !copies_count || saved_game_has_result(holder);
        } else if (!saved_game_has_result(holder)) {
            if (holder->attempt.solved)
                incoming->attempt = holder->attempt;
            break;
        } else if (holder->outcome == incoming->outcome &&
                   holder->record.history.first == incoming->record.history.first &&
                   rules_equal(&holder->record.rules, &incoming->record.rules)) {
            SavedGame back = *holder;
            back.record = incoming->record;
            back.undone = incoming->undone;
            back.seed = incoming->seed;
            back.deleted = false;
            for (Side side = 0; side < 2; side++)
                back.seats[side].name = incoming->seats[side].name;
            return library_put(library, &back, error);
        } else {
            incoming->uncounted = true;
        }
    }
    return library_put(library, incoming, error);
}

static bool has_fit(const Fit *fit, SavedGame *incoming, Merge *merge) {
    static const Merge merges[] = {[RECORD_BEHIND] = MERGE_BEHIND,
                                   [RECORD_AHEAD] = MERGE_CONTINUED,
                                   [RECORD_SAME] = MERGE_SAME};
    if (!fit->game)
        return false;
    incoming->id = fit->game->id;
    *merge = merges[fit->relation];
    return true;
}

/* It borrows from both. */
static SavedGame continued(const SavedGame *game, const SavedGame *incoming) {
    SavedGame longer = *game;
    longer.record.history = incoming->record.history;
    longer.record.resigned = incoming->record.resigned;
    longer.outcome = incoming->outcome;
    longer.undone = incoming->undone;
    longer.changed = incoming->changed;
    longer.helped |= incoming->helped;
    longer.cleared = incoming->cleared;
    longer.snapshot = incoming->snapshot;
    if (!game->attempt.solved)
        longer.attempt = incoming->attempt;
    return longer;
}

/* Each game of the same family that could be matched by its moves. */
static const SavedGame *next_relative(const Library *library, const SavedGame *incoming,
                                      int *cursor) {
    const SavedGame *game;
    do
        game = library_next_copy(library, incoming->id.family, cursor);
    while (game && (game->deleted || is_live(game)));
    return game;
}

bool merge_game(Library *library, SavedGame *incoming, Merge *merge, Error *error) {
    *merge = MERGE_ADDED;
    if (!(is_live(incoming) ? merge_live : merge_download)(library, incoming, merge, error))
        return false;
    if (is_live(incoming) || *merge != MERGE_ADDED)
        return true;
    const SavedGame *namesake = library_find(library, incoming->id);
    for (; namesake && is_live(namesake); namesake = library_find(library, incoming->id))
        incoming->id.copy++;
    *merge = MERGE_SAME;
    if (incoming->deleted)
        return (namesake && saved_game_is_stored(namesake)) ||
               library_put(library, incoming, error);
    Fit fit = {0};
    int cursor = 0;
    for (const SavedGame *game; (game = next_relative(library, incoming, &cursor));) {
        if (game->id.copy < incoming->id.copy || !saved_game_same_seats(game, incoming))
            continue;
        /* While its own id is free, a later copy is another game, unless it is just the same. */
        Relation relation = record_relation(&incoming->record, &game->record);
        if (relation == RECORD_SAME || (namesake && !namesake->deleted))
            consider(&fit, game, relation);
    }
    if (!has_fit(&fit, incoming, merge))
        return add(library, incoming, false, merge, error);
    SavedGame longer = continued(fit.game, incoming);
    longer.uncounted |= incoming->uncounted;
    longer.old_score |= incoming->old_score;
    return *merge != MERGE_CONTINUED || library_put(library, &longer, error);
}

/* A friend may resign before seeing the latest move. */
static bool is_late_resignation(const Record *link, const SavedGame *game) {
    return link->resigned != NOBODY && game->seats[link->resigned].kind == PERSON_ELSEWHERE &&
           game->outcome == ONGOING && rules_equal(&link->rules, &game->record.rules) &&
           history_begins_with(&game->record.history, &link->history);
}

static Fit fit_by_id(const Library *library, const SavedGame *incoming) {
    Fit fit = {0};
    int cursor = 0;
    for (const SavedGame *game; (game = next_relative(library, incoming, &cursor));) {
        Record link = incoming->record;
        if (link.resigned != NOBODY && link.resigned == game->record.resigned &&
            history_begins_with(&game->record.history, &link.history))
            link.history = game->record.history;
        Relation relation =
            is_late_resignation(&link, game) ? RECORD_AHEAD : record_relation(&link, &game->record);
        /* Nobody else moves for the computer. */
        if (relation != RECORD_AHEAD || count_people(game) == 2)
            consider(&fit, game, relation);
    }
    return fit;
}

/* A game that has never had an id in its links may get its first in a friend's reply. */
static bool may_take_id(const SavedGame *game, Relation relation) {
    const History *history = &game->record.history;
    bool awaits_friend = !is_by_link(game) || mover_after(history, history->count) != game->own;
    return game->no_id && relation == RECORD_AHEAD && awaits_friend;
}

/* Only a page of format 1 drops a game's id, and it sends one step at a time. */
static bool may_lack_id(const SavedGame *game, const SavedGame *incoming, Relation relation) {
    int steps = incoming->record.history.count - game->record.history.count +
                (incoming->record.resigned != NOBODY);
    return !game->fixed_sides &&
           (relation == RECORD_SAME || (game->outcome == ONGOING && (game->no_id || steps <= 1)));
}

static Fit fit_by_moves(const Library *library, const SavedGame *incoming) {
    Fit fit = {0};
    for (int i = 0; i < library->count; i++) {
        const SavedGame *game = library_at(library, i);
        if (game->deleted || !game->shared)
            continue;
        Relation relation = record_relation(&incoming->record, &game->record);
        if (incoming->no_id ? may_lack_id(game, incoming, relation) : may_take_id(game, relation))
            consider(&fit, game, relation);
    }
    return fit.relation == RECORD_AHEAD && fit.rivals > 0 ? (Fit){0} : fit;
}

bool merge_link(Library *library, SavedGame *incoming, Merge *merge, Error *error) {
    GameId given = incoming->id;
    *merge = MERGE_ADDED;
    if (!merge_live_link(library, incoming, merge, error))
        return false;
    if (*merge != MERGE_ADDED)
        return true;
    Fit fit = incoming->no_id ? (Fit){0} : fit_by_id(library, incoming);
    if (!fit.game)
        fit = fit_by_moves(library, incoming);
    if (!has_fit(&fit, incoming, merge))
        return add(library, incoming, true, merge, error);
    if (*merge != MERGE_CONTINUED)
        return true;

    SavedGame longer = continued(fit.game, incoming);
    History *history = &longer.record.history;
    if (history->count < fit.game->record.history.count)
        *history = fit.game->record.history;
    /* Whoever made the newest move, or resigned, did it elsewhere. */
    Side waiting = longer.record.resigned == NOBODY ? mover_after(history, history->count)
                                                    : other_side(longer.record.resigned);
    if (!longer.fixed_sides && (!is_by_link(&longer) || fit.game->record.history.count == 0))
        saved_game_play_by_link(&longer, waiting);
    longer.bare = false;
    GameId old = longer.id;
    if (incoming->no_id || old.family == given.family || library_find(library, given))
        return library_put(library, &longer, error);
    incoming->id = longer.id = given;
    longer.no_id = false;
    return library_put(library, &longer, error) && library_delete(library, old, error);
}
