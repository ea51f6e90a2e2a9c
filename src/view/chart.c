/* A review's chart. */
#include "view/page.h"

#include "play/modes/review.h"
#include "words/review.h"

static void write_labels(const Rules *rules, Perspective pov, Text *json) {
    json_open_array(json, "leads");
    for (Side side = 0; side < 2; side++)
        say(json_text(json, NULL), "Good for %s",
            is_you(side, pov) ? "you" : side_name(rules, side));
    json_close_array(json);
    json_string(json, "proven", "Perfect play");
    json_open_array(json, "results");
    for (Side side = 0; side < 2; side++)
        say(json_text(json, NULL), "%s can win", subject(rules, side, pov));
    json_string(json, NULL, "A tie");
    json_close_array(json);
}

static void write_moves(const Review *review, const Tips *tips, Text *json) {
    json_open_array(json, "mistakes");
    for (int ply = 0; ply < review->count; ply++)
        if (is_mistake(review, ply))
            json_integer(json, NULL, ply + 1);
    json_close_array(json);
    json_open_array(json, "doubtful");
    for (int ply = 0; ply < review->count; ply++)
        if (verdict_at(review, ply) == DOUBTFUL)
            json_integer(json, NULL, ply + 1);
    json_close_array(json);
    json_open_array(json, "tips");
    for (int i = 0; i < tips->count; i++)
        json_integer(json, NULL, tips->plies[i] + 1);
    json_close_array(json);
}

void write_chart(const Session *session, const Review *review, Text *json) {
    const SavedGame *game = open_game(session);
    Perspective pov = impartial(game, session_perspective(session));
    Side top = chances_side(pov);
    Tips tips = tips_of(game, review);
    json_open_object(json, "chart");
    json_integer(json, "base", review->base);
    json_integer(json, "top", top);
    json_open_array(json, "outlook");
    for (int plies = 0; plies <= review->count; plies++)
        json_integer(json, NULL, outlook_after(review, plies));
    json_close_array(json);
    json_open_array(json, "chances");
    for (int plies = review->base; plies <= review->count; plies++)
        if (chance_after(review, plies, top) != NO_CHANCE)
            json_integers(json, NULL, (int[]){plies, chance_after(review, plies, top)}, 2);
    json_close_array(json);
    write_moves(review, &tips, json);
    write_labels(&game->record.rules, pov, json);
    json_close_object(json);
}
