/* A review's chart. */
#include "view/page.h"

#include "words/advice.h"

void write_chart(const Session *session, const Review *review, Text *json) {
    const Record *record = &open_game(session)->record;
    Perspective pov = impartial(open_game(session), session_perspective(session));
    json_open_object(json, "chart");
    json_integer(json, "base", open_game(session)->base);
    json_open_array(json, "outlook");
    for (int ply = 0; ply <= record->history.count; ply++)
        json_integer(json, NULL, outlook_after(review, ply));
    json_close_array(json);
    json_open_array(json, "estimates");
    for (int ply = open_game(session)->base; ply <= record->history.count; ply++)
        if (has_estimate(review->standing[ply]))
            json_integers(json, NULL, (int[]){ply, expected_percent(standing_for(review, ply, 0))},
                          2);
    json_close_array(json);
    json_open_array(json, "mistakes");
    for (int ply = 0; ply < record->history.count; ply++)
        if (is_mistake(review, ply))
            json_integer(json, NULL, ply + 1);
    json_close_array(json);
    json_open_array(json, "doubtful");
    for (int ply = 0; ply < record->history.count; ply++)
        if (review->doubtful[ply])
            json_integer(json, NULL, ply + 1);
    json_close_array(json);
    json_open_array(json, "legend");
    for (Outcome outcome = 0; outcome <= DRAWN; outcome++)
        json_string(json, NULL,
                    outcome == DRAWN
                        ? "A draw"
                        : capitalized(outcome_phrase(&record->rules, outcome, pov)).chars);
    json_close_array(json);
    json_close_object(json);
}
