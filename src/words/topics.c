#include "words/topics.h"

#include "core/notation.h"
#include "core/speech.h"
#include "play/activities/activities.h"
#include "words/players.h"

static Name watch_title(const Kept *game) {
    return name_of("Watching %s against %s", player_title(game, 0).chars,
                   player_title(game, 1).chars);
}

static Name lesson_title(const Kept *game) {
    return name_of("Lesson, stage %d of %d", game->stage + 1, LESSON_STAGES);
}

static Name puzzle_title(const Kept *game) {
    return capitalized(name_of("%s puzzle", grade_ids[game->stage]));
}

static Name setup_title(const Kept *game) {
    return name_of("%s", speech_of(&game->record.rules)->setup_title);
}

static void say_lesson(const Kept *game, Voice voice, Text *text) {
    const Rules *rules = &game->record.rules;
    if (game->stage == 0) {
        say(text,
            "After your first move, all the other lines fall into pairs. When %s blocks one line "
            "of a pair, draw its partner, and you cannot lose. This time each partner is named.",
            side_name(rules, other_side(game->own)));
        return;
    }
    say(text, game->stage == 1 ? "Now find each partner yourself."
                               : "Now the full board, with no pairs drawn.");
    solver_of(rules)->pairing->explain(rules, voice, text);
}

static void say_puzzle(const Kept *game, Voice voice, Text *text) {
    (void)voice;
    const Rules *rules = &game->record.rules;
    say(text, "You are %s. Goal: %s. Find the one move that %s, then play it out.",
        side_name(rules, game->own), speech_of(rules)->aim(rules, game->own).chars,
        game->goal == WIN ? "wins" : "saves the draw");
}

static void say_editing(const Kept *game, Voice voice, Text *text) {
    (void)voice;
    const Rules *rules = &game->record.rules;
    say(text,
        "Each move you make is added for %s; make it again to remove it. Choose %s to switch "
        "sides. Then ask who wins, or play.",
        side_name(rules, game->own), side_name(rules, other_side(game->own)));
}

static const struct {
    Name (*title)(const Kept *);
    void (*instruct)(const Kept *, Voice, Text *); /* NULL: the board and the players say it all */
    bool reads_board;  /* the listener did not see how the position came about */
    bool is_task;      /* the instructions are needed throughout */
    const char *done;  /* the heading when its goal is reached, if not the result */
    const char *again; /* what `new` does here */
} topics[] = {
    [TOPIC_GAME] = {NULL, NULL, .again = "New game"},
    [TOPIC_WATCH] = {watch_title, NULL, .again = "New game"},
    [TOPIC_LESSON] = {lesson_title, say_lesson, .is_task = true, .again = "Restart",
                      .done = "Stage won"},
    [TOPIC_PUZZLE] = {puzzle_title, say_puzzle, .reads_board = true, .is_task = true,
                      .again = "New puzzle", .done = "Puzzle solved"},
    [TOPIC_SETUP] = {setup_title, say_editing, .again = "Play it"},
};

Name activity_title(const Kept *game) {
    Topic topic = game->activity->topic;
    return topics[topic].title ? topics[topic].title(game) : (Name){""};
}

const char *again_label(const Kept *game) {
    return topics[game->activity->topic].again;
}

bool is_task_done(const Kept *game) {
    return topics[game->activity->topic].done && game->outcome != ONGOING &&
           value_of_outcome(game->outcome, game->own) >= game->goal;
}

Name ending_title(const Session *session) {
    const Kept *game = open_game(session);
    Voice voice = session_voice(session);
    if (is_task_done(game))
        return name_of("%s", topics[game->activity->topic].done);
    return game->outcome == DRAWN ? turn_phrase(session, voice)
                                  : subject_does(open_rules(session), game->outcome, voice, "win");
}

bool has_task(const Kept *game) {
    return topics[game->activity->topic].is_task;
}

void say_instructions(const Session *session, Text *text) {
    const Kept *game = open_game(session);
    if (topics[game->activity->topic].instruct)
        topics[game->activity->topic].instruct(game, session_voice(session), text);
}

void say_last_moves(const Session *session, Text *text) {
    const Rules *rules = open_rules(session);
    const History *history = open_history(session);
    Voice voice = session_voice(session);
    int plies = shown_plies(session);
    int ply = plies - 1;
    if (ply > open_game(session)->base && mover_after(history, ply) != voice.listener)
        ply--;
    for (; ply >= 0 && ply < plies; ply++)
        speech_of(rules)->describe_move(rules, mover_after(history, ply), history->moves[ply],
                                        voice, text);
}

void say_arrival(const Session *session, Reply *reply) {
    Text *text = &reply->text;
    size_t from = text->length;
    const Kept *game = open_game(session);
    const Rules *rules = open_rules(session);
    int plies = shown_plies(session);
    if (topics[game->activity->topic].instruct) {
        say(text, "%s.", activity_title(game).chars);
        if (!has_task(game))
            mark_aside(reply, from);
        say_instructions(session, text);
    } else {
        say(text, "%s, %d by %d.", rules->game->title, rules->columns, rules->rows);
        say_players(game, text);
    }
    if (is_looking_back(session))
        say(text, "Looking back at move %d of %d.", plies, game->record.history.count);
    if (topics[game->activity->topic].reads_board)
        speech_of(rules)->describe_area(rules, &session->state.position, (Area){EVERY, EVERY},
                                        session_voice(session), text);
    else if (plies > 0 && !is_looking_back(session))
        say(text, "%d move%s so far.", plies, plural(plies));
    if (plies > game->base)
        say_last_moves(session, text);
    if (has_task(game) || (is_over(session) && !topics[game->activity->topic].instruct))
        mark_aside(reply, from);
}
