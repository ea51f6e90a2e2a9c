#include "store/format_1.h"

#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "core/random.h"
#include "play/activities/activities.h"
#include "store/fields.h"
#include "store/merge.h"
#include "store/saved_game_text.h"
#include "store/tab_state_text.h"

/* Ends a table's headers, and then its record. */
#define PART_END "\f"

/* Format 1 had no ids, but gave each game a new seed. */
static GameId table_id(const SavedGame *game) {
    return (GameId){family_from(seed_for(hash_of(game->record.rules.game->id), game->seed)), 0};
}

/* Seats the players. Two people may have been playing by links, which had no ids in format 1. */
static void seat(SavedGame *game, Side person, int opponent) {
    if (game->activity == &editor_activity) {
        *game = setup_of(game->record, opponent, game->seed);
        game->own = person;
        return;
    }
    saved_game_seat(game, person, opponent);
    game->shared = game->no_id = opponent == NO_LEVEL;
}

bool migrate_record(Library *library, ArgumentList old, Error *error) {
    uint64_t time;
    Record record;
    if (!argument_number(old, "time", LATEST_TIME, &time, error) ||
        !record_parse(argument_text(old, "record"), &record, NULL, error))
        return false;
    bool setup =
        starts_with(argument_text(old, "summary"), "Your own setup") && record.history.count == 0;
    SavedGame game = saved_game_new(setup ? &editor_activity : &game_activity, record,
                                    hash_of(argument_text(old, "key")));
    const char *seats = argument_text(old, "seats"); /* such as "red hard" */
    Side person;
    int opponent;
    Merge merge;
    bool migrated = read_side(&record.rules, next_word(&seats).chars, &person, error) &&
                    read_opponent(record.rules.game, seats, &opponent, error);
    if (migrated) {
        seat(&game, person, opponent);
        game.started = game.changed = (int64_t)time;
        game.old_score = game.outcome != ONGOING;
        game.id = (GameId){family_from(game.seed), 0};
        migrated = (game.activity->is_valid(&game) || fail(error, "The saved game is damaged.")) &&
                   merge_game(library, &game, &merge, error);
    }
    saved_game_free(&game);
    return migrated;
}

typedef struct {
    SavedGame game;
    int ply;       /* how many moves were on the board */
    bool paused;   /* as it was while looking back */
    bool unlisted; /* it had moves or edits that no "record:" held */
    Score score;
} Table;

static bool read_fields(Fields *fields, Table *table, Error *error) {
    SavedGame *game = &table->game;
    const Rules *rules = &game->record.rules;
    Side person;
    int opponent;
    int watched; /* the level that played the person's side */
    if (!read_side(rules, field(fields, "person"), &person, error) ||
        !read_opponent(rules->game, field(fields, "opponent"), &opponent, error) ||
        !read_opponent(rules->game, field(fields, "stand-in"), &watched, error))
        return false;
    game->seed = seed_field(fields, "seed");
    game->activity = find_activity(field(fields, "activity"));
    if (!game->activity)
        return fail(error, "The saved game is of a kind that is not known.");
    seat(game, person, opponent);
    if (watched != NO_LEVEL)
        game->seats[person] = seat_for(watched);
    table->ply = number_field(fields, "ply", game->record.history.count);
    game->stage = number_field(fields, "stage", GRADE_COUNT - 1);
    game->base = number_field(fields, "base", table->ply);
    game->must_win = number_field(fields, "goal", 1);
    table->paused = number_field(fields, "paused", 1);
    table->unlisted = number_field(fields, "unshelved", 1);
    table->score = score_field(fields, "score");
    game->old_score = number_field(fields, "scored", 1) && game->activity->is_game;
    game->uncounted |= game->old_score || !game->activity->is_game;
    fields->faulty |= !game->activity->is_valid(game);
    return true;
}

/* Reads one table and steps past it. Its game needs freeing even after a failure. */
static bool read_table(const char **at, Table *table, Error *error) {
    Text parts[2] = {{0}, {0}};
    bool whole = true;
    for (int part = 0; part < 2; part++) {
        size_t length = strcspn(*at, PART_END);
        text_add_bytes(&parts[part], *at, length);
        whole &= (*at)[length] != '\0';
        *at += length + whole;
    }
    Fields fields = {.text = text_chars(&parts[0])};
    Record record;
    bool read = text_is_whole(&parts[0], error) && text_is_whole(&parts[1], error) &&
                check_format(&fields, "format", 1, error) &&
                (whole || fail(error, "The saved game has been cut short.")) &&
                record_parse(text_chars(&parts[1]), &record, NULL, error);
    if (read) {
        table->game = saved_game_new(&game_activity, record, 0);
        read = read_fields(&fields, table, error);
    }
    read = fields_close(&fields, read, error) && read;
    text_free(&parts[0]);
    text_free(&parts[1]);
    return read;
}

/* The latest "record:" that holds just this game. */
static const SavedGame *listed_twin(const Library *library, const SavedGame *game) {
    const SavedGame *twin = NULL;
    for (int i = 0; i < library->count; i++) {
        const SavedGame *listed = library_at(library, i);
        if (!listed->deleted && saved_game_same_seats(game, listed) &&
            record_relation(&listed->record, &game->record) == RECORD_SAME &&
            (!twin || listed->changed >= twin->changed))
            twin = listed;
    }
    return twin;
}

static bool is_worth_saving(const Table *table) {
    const SavedGame *game = &table->game;
    Rules preset = rules_preset(game->record.rules.game);
    if (count_people(game) == 0)
        return table->unlisted || (game->activity == &editor_activity &&
                                   memcmp(game->record.rules.start, preset.start, MAX_PLACES) != 0);
    return saved_game_is_played(game) || (game->activity->is_game && game->record.notes.length > 0);
}

/* Saves a table's game if it is worth saving, and opens it in `tab`, which takes it over. */
static bool save_table(Library *library, Table *table, bool visiting, int64_t now, TabState *tab,
                       Error *error) {
    SavedGame *game = &table->game;
    const SavedGame *twin = table->unlisted ? NULL : listed_twin(library, game);
    int plies = game->record.history.count;
    /* Moves after `ply` were undone, unless the player was only looking back through the game. */
    bool looking = twin || table->paused || game->record.resigned != NOBODY;
    if (!looking && table->ply < plies)
        saved_game_wind(game, table->ply);
    game->id = twin ? twin->id : table_id(game);
    game->started = game->changed = now;
    bool saved = twin || is_worth_saving(table);
    Merge merge;
    bool merged = twin || !saved || merge_game(library, game, &merge, error);
    if (visiting)
        tab_state_push(tab, tab->open);
    tab->open = (OpenGame){*game, saved, .visiting = visiting, .detour = visiting};
    tab->cursor = looking && table->ply < plies ? table->ply : LATEST;
    return merged;
}

/* Format 1 opened a friend's reply at the second table, so both tables may hold one game. */
static bool is_reply_to(const Table *second, const Table *first) {
    return count_people(&first->game) == 2 && count_people(&second->game) == 2 &&
           first->game.record.history.count > 0 && first->game.record.notes.length == 0 &&
           record_relation(&second->game.record, &first->game.record) == RECORD_AHEAD;
}

static bool save_tables(Library *library, const char *stored, int64_t now, TabState *tab,
                        Score *score, Error *error) {
    Table first = {0};
    Table second = {0};
    bool read = read_table(&stored, &first, error);
    bool visiting = read && *stored;
    if (!read || (visiting && !read_table(&stored, &second, error))) {
        saved_game_free(&first.game);
        saved_game_free(&second.game);
        return false;
    }
    *score = first.score;
    for (int cell = 0; cell < 6 && visiting && second.game.activity->is_game; cell++)
        score->games[cell / 3][cell % 3] += second.score.games[cell / 3][cell % 3];
    if (visiting && count_people(&second.game) == 2 && second.game.record.history.count > 0 &&
        second.game.outcome == ONGOING)
        saved_game_play_by_link(&second.game, second.game.own);
    if (visiting && is_reply_to(&second, &first)) {
        second.game.seed = first.game.seed;
        return save_table(library, &second, false, now, tab, error);
    }
    bool saved = save_table(library, &first, false, now, tab, error);
    return (!visiting || save_table(library, &second, true, now, tab, error)) && saved;
}

bool migrate_tables(Library *library, const char *stored, int64_t now, Text *tab, Error *error) {
    uint64_t source = hash_of(stored);
    for (const OldScore *old = library->old_scores; old->game; old++)
        if (old->source == source)
            return true;
    TabState place = {0};
    Score score = {0};
    bool migrated = save_tables(library, stored, now, &place, &score, error);
    if (migrated) {
        OldScore *old = library_old_score(library, place.open.game.record.rules.game);
        old->score = score;
        old->source = source;
        old->unsaved = true;
        tab_state_write(&place, tab);
    }
    tab_state_free(&place);
    return migrated && text_is_whole(tab, error);
}
