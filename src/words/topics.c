#include "words/topics.h"

#include "core/notation.h"
#include "core/speech.h"
#include "words/ladder.h"
#include "words/live.h"
#include "words/players.h"

static ShortString watch_title(const SavedGame *game) {
    return short_printf("Watching %s against %s", player_title(game, 0).chars,
                        player_title(game, 1).chars);
}

static ShortString setup_title(const SavedGame *game) {
    return short_printf("%s", speech_of(&game->record.rules)->setup_title);
}

static void instruct_editing(const Session *session, bool for_eye, Text *text) {
    const SavedGame *game = open_game(session);
    const Rules *rules = &game->record.rules;
    if (for_eye)
        say(text, "Tap an empty place to add a move. Tap a move to remove it.");
    else
        say(text,
            "Each move you make is added for %s; pick its place again to remove it. Choose %s to "
            "switch sides. Then ask who wins, or play. %s moves first.",
            side_name(rules, game->own), side_name(rules, other_side(game->own)),
            side_name(rules, game->record.history.first));
}

static void instruct_sketching(const Session *session, bool for_eye, Text *text) {
    if (for_eye) {
        say(text, "Tap a space to add a point. Tap two points to join them.");
        return;
    }
    say(text,
        "It has %s. Type or paste edges, as in s-a a-t; or tap a space for a point, and two points "
        "to join them. Erase, terminals and clear change it, and play starts a game.",
        board_measure(open_rules(session)).chars);
    if (open_history(session)->first != 0)
        say(text, "In it you move first, as %s.", side_name(open_rules(session), 1));
}

static ShortString example_title(const SavedGame *game) {
    (void)game;
    return short_printf("Proof");
}

static void instruct_example(const Session *session, bool for_eye, Text *text) {
    (void)for_eye;
    say(text, "A small example, %s.", board_measure(open_rules(session)).chars);
}

static Button watch_again(const Session *session) {
    (void)session;
    return button("Watch again", "new", PRIMARY);
}

static const struct {
    const char *again; /* what `new` does here */
    StepAfter *step;
    TopicTitle *title;
    Instruct *instruct; /* NULL: the board and the players say it all */
    Conclude *conclude; /* NULL unless it sets a task */
} topics[] = {
    [TOPIC_GAME] = {"New game", .step = step_after_game},
    [TOPIC_WATCH] = {"New game", watch_again, .title = watch_title},
    [TOPIC_TUTORIAL] = {"Restart", step_after_tutorial, tutorial_title, instruct_tutorial,
                        conclude_tutorial},
    [TOPIC_LESSON] = {"Restart", step_after_lesson, lesson_title, instruct_lesson, conclude_lesson},
    [TOPIC_PUZZLE] = {"New puzzle", step_after_puzzle, puzzle_title, instruct_puzzle,
                      conclude_puzzle},
    [TOPIC_LIVE] = {"New game", .step = step_after_live},
    [TOPIC_SPECTATE] = {"New game", step_after_live, .title = spectator_title},
    [TOPIC_SETUP] = {"Play it", .title = setup_title, .instruct = instruct_editing},
    [TOPIC_EXAMPLE] = {"Restart", .title = example_title, .instruct = instruct_example},
    [TOPIC_SKETCH] = {"Play it", .title = setup_title, .instruct = instruct_sketching},
};

ShortString activity_title(const SavedGame *game) {
    Topic topic = game->activity->topic;
    return topics[topic].title ? topics[topic].title(game) : (ShortString){""};
}

const char *again_label(const SavedGame *game) {
    return topics[game->activity->topic].again;
}

bool has_task(const SavedGame *game) {
    return topics[game->activity->topic].conclude;
}

ShortString say_conclusion(const Session *session, Text *text) {
    const SavedGame *game = open_game(session);
    return has_task(game) ? topics[game->activity->topic].conclude(session, text)
                          : (ShortString){""};
}

Button next_step(const Session *session) {
    return topics[open_game(session)->activity->topic].step(session);
}

void say_instructions(const Session *session, bool for_eye, Text *text) {
    Instruct *instruct = topics[open_game(session)->activity->topic].instruct;
    if (instruct)
        instruct(session, for_eye, text);
}

void say_last_moves(const SavedGame *game, int plies, Perspective pov, Text *text) {
    const Rules *rules = &game->record.rules;
    const History *history = &game->record.history;
    int ply = plies - 1;
    if (ply > game->base && mover_after(history, ply) != pov.listener)
        ply--;
    for (; ply >= 0 && ply < plies; ply++)
        speech_of(rules)->describe_move(rules, mover_after(history, ply), history->moves[ply], pov,
                                        text);
}

/* An ending or a mode has a panel, which says more than the goal would. */
static void caption_greeting(const Session *session, const Narration *t) {
    if (is_over(session) || t->event->number)
        no_caption(t);
    else if (is_looking_back(session))
        caption(t, "You are looking back at an earlier move.");
    else
        caption_goal(t);
}

static void caption_instructions(const Session *session, const Narration *t) {
    Text words = {0};
    say_instructions(session, true, &words);
    caption(t, "%s", text_chars(&words));
    t->text->failed |= words.failed;
    text_free(&words);
}

void report_arrival(const Session *session, const Narration *t) {
    size_t from = t->text->length;
    const SavedGame *game = t->game;
    int plies = shown_plies(session);
    if (topics[game->activity->topic].instruct) {
        say(t->text, "%s.", activity_title(game).chars);
        /* A course changes the board from stage to stage, and its prompt gives the instructions. */
        if (game->activity->course)
            say(t->text, "The board is %s.", board_measure(t->rules).chars);
        else if (!t->event->number)
            say_instructions(session, false, t->text);
        if (!has_task(game))
            caption_instructions(session, t);
    } else {
        say(t->text, "%s, %s.", t->rules->game->title, board_measure(t->rules).chars);
        tell_players(t);
        caption_greeting(session, t);
    }
    if (is_looking_back(session))
        say(t->text, "Looking back at move %d of %d.", plies, game->record.history.count);
    /* The listener did not see how a set position came about. */
    if (game->base > 0 && !is_over(session))
        speech_of(t->rules)->describe_area(t->rules, shown_position(session), (Area){EVERY, EVERY},
                                           session_perspective(session), t->text);
    else if (plies > 0 && !is_looking_back(session))
        say(t->text, "%d move%s so far.", plies, plural(plies));
    if (plies > game->base)
        say_last_moves(game, plies, session_perspective(session), t->text);
    if (has_task(game))
        mark_aside(t->reply, from);
}
