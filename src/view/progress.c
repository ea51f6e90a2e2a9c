/* What the first screen says of the person's progress: today's puzzles, the streak, the ladders. */
#include "view/page.h"

#include "core/registry.h"
#include "play/solved.h"
#include "words/ladder.h"

/* Nothing until a game has counted, so that a newcomer sees only Play and the tutorial. */
static void write_ladder(const Library *library, const Game *game, Text *json) {
    const Players *players = game->mechanics->players;
    Feats feats = feats_of(library, game);
    if (!players->ladder || !feats.begun)
        return;
    Button step = step_onto_ladder(library, game);
    json_open_object(json, "ladder");
    json_string(json, "standing", ladder_standing(game, &feats).chars);
    json_open_array(json, "feats");
    for (int rung = 0; rung < rung_count(players); rung++) {
        const Feat *row = feats.of[rung];
        json_integer(json, NULL, row[0] > row[1] ? row[0] : row[1]);
    }
    json_close_array(json);
    json_string(json, "label", step.label.chars);
    json_string(json, "line", step.line.chars);
    json_close_object(json);
}

static bool has_played(const Library *library, const Game *game) {
    for (int i = 0; i < library->count; i++)
        if (library_at(library, i)->record.rules.game == game &&
            saved_game_has_result(library_at(library, i)))
            return true;
    return false;
}

void write_progress(const Session *session, Text *json) {
    const Library *library = session_library(session);
    int days = current_streak(library, session_host(session));
    bool any_solved = false;
    json_open_object(json, "games");
    for (int i = 0; game_at(i); i++) {
        if (game_at(i)->specialist)
            continue;
        const SavedGame *daily = find_daily(library, game_at(i), today_of(session_host(session)));
        bool solved = daily && daily->attempt.solved;
        any_solved |= solved;
        json_open_object(json, game_at(i)->id);
        json_bool(json, "solved", solved);
        json_bool(json, "tutorial", game_at(i)->tutorial && !has_played(library, game_at(i)));
        write_ladder(library, game_at(i), json);
        json_close_object(json);
    }
    json_close_object(json);
    ShortString streak = short_printf("Streak: %d day%s. %s", days, plural(days),
                                      any_solved ? "More tomorrow." : "Solve one to keep it.");
    json_string(json, "streak", days > 0 ? streak.chars : "");
}
