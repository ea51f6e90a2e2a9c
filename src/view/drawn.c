/* The parts of the page that grow with the board and the game: its places, and the list of moves.
 * Only their changes are sent, so that a move costs the same at any size. */
#include "view/board.h"

#include "core/json.h"

/* With one person here, all moves are named in their grid, as the replies name them. */
static Side listing_grid(const SavedGame *game, Side mover) {
    return opponent_of(game)->kind == PERSON_HERE ? mover : game->own;
}

static int count_listed_already(const SavedGame *game, const Drawn *drawn) {
    const History *history = &game->record.history;
    if (drawn->listed.first != history->first || drawn->grids[0] != listing_grid(game, 0) ||
        drawn->grids[1] != listing_grid(game, 1))
        return 0;
    int plies = 0;
    while (plies < history->count && plies < drawn->listed.count &&
           history->moves[plies] == drawn->listed.moves[plies])
        plies++;
    return plies;
}

static void write_moves(const SavedGame *game, Drawn *drawn, Text *json) {
    const Rules *rules = &game->record.rules;
    const History *history = &game->record.history;
    int known = count_listed_already(game, drawn);
    json_open_object(json, "moves");
    json_integer(json, "first", history->first);
    json_integer(json, "known", known);
    json_open_array(json, "more");
    for (int ply = known; ply < history->count; ply++) {
        Side mover = mover_after(history, ply);
        ShortString name = move_id(rules, listing_grid(game, mover), history->moves[ply]);
        bool own_name = named_alike(rules, mover, listing_grid(game, mover), history->moves[ply]);
        json_string(json, NULL, short_printf("%s%s", own_name ? "" : "blocks ", name.chars).chars);
    }
    json_close_array(json);
    json_close_object(json);
    drawn->listed = *history;
    for (Side side = 0; side < 2; side++)
        drawn->grids[side] = listing_grid(game, side);
}

void write_changes_to_draw(const Session *session, Drawn *drawn, Text *json) {
    const SavedGame *game = open_game(session);
    const Rules *rules = open_rules(session);
    /* A reply's perspective can change when the game ends, but the labels must stay as they are. */
    Perspective pov = session_perspective(session);
    pov.personal = count_people(game) > 0;
    /* Where both sides name places alike, they share a drawing. */
    Side layer = notation_of(rules)->own_grids ? pov.listener : 0;
    const Rules *before = &drawn->rules;
    if (before->game != rules->game || before->columns != rules->columns ||
        before->rows != rules->rows || !graph_equal(&before->graph, &rules->graph) ||
        drawn->pov.personal != pov.personal || drawn->pov.words != pov.words)
        *drawn = (Drawn){.rules = *rules, .pov = pov};
    json_bool(json, "afresh", !drawn->drawings[0].begun && !drawn->drawings[1].begun);
    Scene scene;
    scene_of_session(session, &scene);
    scene.viewer = layer;
    write_board(&scene, pov, &drawn->drawings[layer], json);
    write_moves(game, drawn, json);
}
