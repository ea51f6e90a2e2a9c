#include "store/merge.h"

#include "store/live_merge.h"

/* The saved game whose moves best match an incoming game's. */
typedef struct {
    const SavedGame *game; /* NULL if there is none */
    Relation relation;
    int rivals; /* how many other games match just as well */
} Match;

static void consider(Match *best, const SavedGame *game, Relation relation) {
    if (relation == RECORD_APART || relation < best->relation)
        return;
    best->rivals = relation == best->relation ? best->rivals + 1 : 0;
    best->game = game;
    best->relation = relation;
}

/* Brings back a deleted game, of which only the result was left, with the incoming game's moves. */
static bool undelete(Library *library, const SavedGame *deleted, const SavedGame *incoming,
                     Error *error) {
    SavedGame game = *deleted;
    game.record = incoming->record;
    game.undone = incoming->undone;
    game.seed = incoming->seed;
    game.deleted = false;
    for (Side side = 0; side < 2; side++)
        game.seats[side].name = incoming->seats[side].name;
    return library_put(library, &game, error);
}

/* Saves the game under the first free id of its family. A family counts once in the score, so the
 * game is uncounted if a relative has a result, even a deleted one. Without `copies_count`, it is
 * also uncounted beside an unfinished relative. */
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
            return undelete(library, holder, incoming, error);
        } else {
            incoming->uncounted = true;
        }
    }
    return library_put(library, incoming, error);
}

/* If a game matched, gives `incoming` its id and sets `merge`. */
static bool take_match(const Match *match, SavedGame *incoming, Merge *merge) {
    static const Merge merges[] = {[RECORD_BEHIND] = MERGE_BEHIND,
                                   [RECORD_AHEAD] = MERGE_CONTINUED,
                                   [RECORD_SAME] = MERGE_SAME};
    if (!match->game)
        return false;
    incoming->id = match->game->id;
    *merge = merges[match->relation];
    return true;
}

/* The saved game with the incoming game's moves. It shares memory with both, so is not freed. */
static SavedGame continued(const SavedGame *game, const SavedGame *incoming) {
    SavedGame longer = *game;
    longer.record.history = incoming->record.history;
    longer.record.resigned = incoming->record.resigned;
    longer.record.forfeit = incoming->record.forfeit;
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

/* Steps through the games of the same family, other than deleted and live ones. */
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
    Match match = {0};
    int cursor = 0;
    for (const SavedGame *game; (game = next_relative(library, incoming, &cursor));) {
        if (game->id.copy < incoming->id.copy || !saved_game_same_seats(game, incoming))
            continue;
        /* If nothing is saved under its exact id, only an identical copy is the same game. */
        Relation relation = record_relation(&incoming->record, &game->record);
        if (relation == RECORD_SAME || (namesake && !namesake->deleted))
            consider(&match, game, relation);
    }
    if (!take_match(&match, incoming, merge))
        return add(library, incoming, false, merge, error);
    SavedGame longer = continued(match.game, incoming);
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

static Match match_by_id(const Library *library, const SavedGame *incoming) {
    Match match = {0};
    int cursor = 0;
    for (const SavedGame *game; (game = next_relative(library, incoming, &cursor));) {
        Record link = incoming->record;
        if (link.resigned != NOBODY && link.resigned == game->record.resigned &&
            history_begins_with(&game->record.history, &link.history))
            link.history = game->record.history;
        Relation relation =
            is_late_resignation(&link, game) ? RECORD_AHEAD : record_relation(&link, &game->record);
        /* A link cannot add moves to a game against the computer. */
        if (relation != RECORD_AHEAD || count_people(game) == 2)
            consider(&match, game, relation);
    }
    return match;
}

/* Whether a link with an id is a friend's reply to a game whose links have so far had none. */
static bool may_take_id(const SavedGame *game, Relation relation) {
    bool awaits_friend = !is_by_link(game) || next_mover(game) != game->own;
    return game->no_id && relation == RECORD_AHEAD && awaits_friend;
}

/* Whether a link with no id belongs to this game. If the game has an id, the link was made by a
 * page of format 1, which dropped the id and added at most one move. */
static bool may_lack_id(const SavedGame *game, const SavedGame *incoming, Relation relation) {
    int steps = incoming->record.history.count - game->record.history.count +
                (incoming->record.resigned != NOBODY);
    return !game->fixed_sides &&
           (relation == RECORD_SAME || (game->outcome == ONGOING && (game->no_id || steps <= 1)));
}

static Match match_by_moves(const Library *library, const SavedGame *incoming) {
    Match match = {0};
    for (int i = 0; i < library->count; i++) {
        const SavedGame *game = library_at(library, i);
        if (game->deleted || !game->shared)
            continue;
        Relation relation = record_relation(&incoming->record, &game->record);
        if (incoming->no_id ? may_lack_id(game, incoming, relation) : may_take_id(game, relation))
            consider(&match, game, relation);
    }
    return match.relation == RECORD_AHEAD && match.rivals > 0 ? (Match){0} : match;
}

bool merge_link(Library *library, SavedGame *incoming, Merge *merge, Error *error) {
    GameId given = incoming->id;
    *merge = MERGE_ADDED;
    if (!merge_live_link(library, incoming, merge, error))
        return false;
    if (*merge != MERGE_ADDED)
        return true;
    Match match = incoming->no_id ? (Match){0} : match_by_id(library, incoming);
    if (!match.game)
        match = match_by_moves(library, incoming);
    if (!take_match(&match, incoming, merge))
        return add(library, incoming, true, merge, error);
    if (*merge != MERGE_CONTINUED)
        return true;

    SavedGame longer = continued(match.game, incoming);
    if (longer.record.history.count < match.game->record.history.count)
        longer.record.history = match.game->record.history;
    /* Whoever made the newest move, or resigned, did it elsewhere. */
    Side resigned = longer.record.resigned;
    Side waiting = resigned == NOBODY ? next_mover(&longer) : other_side(resigned);
    if (!longer.fixed_sides && (!is_by_link(&longer) || match.game->record.history.count == 0))
        saved_game_play_by_link(&longer, waiting);
    longer.bare = false;
    GameId old = longer.id;
    if (incoming->no_id || old.family == given.family || library_find(library, given))
        return library_put(library, &longer, error);
    incoming->id = longer.id = given;
    longer.no_id = false;
    return library_put(library, &longer, error) && library_delete(library, old, error);
}
