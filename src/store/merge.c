#include "store/merge.h"

#include "play/activities/live.h"

typedef struct {
    const Kept *game; /* NULL if none fits */
    Relation relation;
    int rivals; /* other games that fit as well */
} Fit;

static void consider(Fit *best, const Kept *game, Relation relation) {
    if (relation == RECORD_APART || relation < best->relation)
        return;
    best->rivals = relation == best->relation ? best->rivals + 1 : 0;
    best->game = game;
    best->relation = relation;
}

/* Takes the first free id in the family. A result that it has, even a deleted game's, is neither
 * lost nor joined by a second. */
static bool add(Library *library, Kept *incoming, bool copies_count, Merge *merge, Error *error) {
    *merge = MERGE_ADDED;
    for (const Kept *holder; (holder = library_find(library, incoming->id)); incoming->id.copy++) {
        if (!holder->deleted) {
            *merge = MERGE_APART;
            incoming->uncounted |= !copies_count || kept_has_result(holder);
        } else if (!kept_has_result(holder)) {
            if (holder->attempt.solved)
                incoming->attempt = holder->attempt;
            break;
        } else if (holder->outcome == incoming->outcome &&
                   holder->record.history.first == incoming->record.history.first &&
                   rules_equal(&holder->record.rules, &incoming->record.rules)) {
            Kept back = *holder;
            back.record = incoming->record;
            back.undone = incoming->undone;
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

static bool has_fit(const Fit *fit, Kept *incoming, Merge *merge) {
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
static Kept continued(const Kept *game, const Kept *incoming) {
    Kept longer = *game;
    longer.record.history = incoming->record.history;
    longer.record.resigned = incoming->record.resigned;
    longer.outcome = incoming->outcome;
    longer.undone = incoming->undone;
    longer.changed = incoming->changed;
    longer.helped |= incoming->helped;
    longer.cleared = incoming->cleared;
    longer.live = incoming->live;
    if (!game->attempt.solved)
        longer.attempt = incoming->attempt;
    return longer;
}

/* A game that was only watched here takes the seat that a backup brings. */
static bool merge_seat(Library *library, const Kept *watched, const Kept *seated, Error *error) {
    Kept game = *watched;
    game.activity = seated->activity;
    game.own = seated->own;
    game.seats[game.own].kind = PERSON_HERE;
    game.live.key = seated->live.key;
    game.live.invite = seated->live.invite;
    game.uncounted = seated->uncounted;
    return library_put(library, &game, error);
}

bool merge_game(Library *library, Kept *incoming, Merge *merge, Error *error) {
    const Kept *namesake = library_find(library, incoming->id);
    *merge = MERGE_SAME;
    if (incoming->deleted)
        return (namesake && (!namesake->deleted || kept_is_progress(namesake))) ||
               library_put(library, incoming, error);
    const Kept *twin = is_live(incoming) ? find_live(library, &incoming->live.id) : NULL;
    if (twin && has_seat(twin) != has_seat(incoming)) {
        incoming->id = twin->id;
        *merge = has_seat(twin) ? MERGE_SAME : MERGE_CONTINUED;
        return has_seat(twin) || merge_seat(library, twin, incoming, error);
    }
    Fit fit = {0};
    for (int i = 0; i < library->count; i++) {
        const Kept *game = library_at(library, i);
        if (game->deleted || game->id.family != incoming->id.family ||
            game->id.copy < incoming->id.copy || !kept_same_seats(game, incoming))
            continue;
        /* While its own id is free, a later copy is another game, unless it is just the same. */
        Relation relation = record_relation(&incoming->record, &game->record);
        if (relation == RECORD_SAME || (namesake && !namesake->deleted))
            consider(&fit, game, relation);
    }
    if (!has_fit(&fit, incoming, merge))
        return add(library, incoming, false, merge, error);
    /* Only its server, or a backup that has heard from it, adds to a live game. */
    if (*merge == MERGE_CONTINUED && is_live(fit.game) && !is_live(incoming))
        *merge = MERGE_SAME;
    Kept longer = continued(fit.game, incoming);
    longer.uncounted |= incoming->uncounted;
    longer.old_score |= incoming->old_score;
    return *merge != MERGE_CONTINUED || library_put(library, &longer, error);
}

/* A friend may resign before seeing the latest move. */
static bool is_late_resignation(const Record *link, const Kept *game) {
    return link->resigned != NOBODY && game->seats[link->resigned].kind == PERSON_ELSEWHERE &&
           game->outcome == ONGOING && rules_equal(&link->rules, &game->record.rules) &&
           history_begins_with(&game->record.history, &link->history);
}

static Fit fit_by_id(const Library *library, const Kept *incoming) {
    Fit fit = {0};
    for (int i = 0; i < library->count; i++) {
        const Kept *game = library_at(library, i);
        if (game->deleted || game->id.family != incoming->id.family)
            continue;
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
static bool may_take_id(const Kept *game, Relation relation) {
    const History *history = &game->record.history;
    bool awaits_friend = !is_by_link(game) || mover_after(history, history->count) != game->own;
    return game->no_id && relation == RECORD_AHEAD && awaits_friend;
}

static Fit fit_by_moves(const Library *library, const Kept *incoming) {
    Fit fit = {0};
    for (int i = 0; i < library->count; i++) {
        const Kept *game = library_at(library, i);
        if (game->deleted || !game->shared)
            continue;
        Relation relation = record_relation(&incoming->record, &game->record);
        if (incoming->no_id ? relation == RECORD_SAME || game->outcome == ONGOING
                            : may_take_id(game, relation))
            consider(&fit, game, relation);
    }
    return fit.relation == RECORD_AHEAD && fit.rivals > 0 ? (Fit){0} : fit;
}

bool merge_link(Library *library, Kept *incoming, Merge *merge, Error *error) {
    GameId given = incoming->id;
    Fit fit = incoming->no_id ? (Fit){0} : fit_by_id(library, incoming);
    if (!fit.game)
        fit = fit_by_moves(library, incoming);
    if (!has_fit(&fit, incoming, merge))
        return add(library, incoming, true, merge, error);
    if (*merge != MERGE_CONTINUED)
        return true;

    Kept longer = continued(fit.game, incoming);
    /* The friend has given up on the server. */
    if (is_live(fit.game))
        leave_server(&longer);
    History *history = &longer.record.history;
    if (history->count < fit.game->record.history.count)
        *history = fit.game->record.history;
    /* Whoever made the newest move, or resigned, did it elsewhere. */
    Side waiting = longer.record.resigned == NOBODY ? mover_after(history, history->count)
                                                    : other_side(longer.record.resigned);
    if (!longer.sided && (!is_by_link(&longer) || fit.game->record.history.count == 0))
        kept_play_by_link(&longer, waiting);
    longer.bare = false;
    GameId old = longer.id;
    if (incoming->no_id || old.family == given.family || library_find(library, given))
        return library_put(library, &longer, error);
    incoming->id = longer.id = given;
    longer.no_id = false;
    return library_put(library, &longer, error) && library_delete(library, old, error);
}
