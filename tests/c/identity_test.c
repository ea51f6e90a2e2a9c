/* Random runs of every command in two tabs, with links, files, deletions and reloads. After each
 * step, every game, row and score must be what the model says, and a new game must be an ordinary
 * one. RUNS=N in the environment makes more runs, and TRACE=1 prints what is typed. */
#include <ctype.h>

#include "device.h"
#include "dialog.h"
#include "model.h"
#include "play/choices.h"
#include "play/commands.h"
#include "play/ladder.h"
#include "play/score.h"
#include "store/backup.h"
#include "store/import.h"
#include "store/saved_game_text.h"
#include "words/topics.h"

static Device device;
static Model model;
static ModelTab tabs[TABS];
static Random dice;
static int active;
static bool commands_run[64];

#define TALK (device.tabs[active])
#define SESSION (TALK->session)
#define TAB (&tabs[active])
#define GAME (&model.games[TAB->game])

static int roll(int sides) {
    return (int)random_below(&dice, (uint32_t)sides);
}

/* Checks. */

static int opponent_in(const SavedGame *game) {
    return is_by_link(game) ? BY_LINK : opponent_of(game)->level;
}

static void assert_as_modelled(const SavedGame *game, const ModelGame *expected) {
    assert_true(id_equal(game->id, expected->id));
    assert_true(rules_equal(&game->record.rules, &expected->rules));
    assert_int_equal(game->record.history.count, expected->history.count);
    assert_true(history_begins_with(&game->record.history, &expected->history));
    assert_int_equal(game->record.resigned, expected->resigned);
    assert_int_equal(game->outcome, model_outcome(expected));
    assert_int_equal(game->own, expected->own);
    assert_int_equal(opponent_in(game), expected->opponent);
}

static void check_library(const Library *library, const Rules *rules) {
    int rows = 0;
    for (const ModelGame *game = model.games; game < model.games + model.count; game++) {
        const SavedGame *saved = library_find(library, game->id);
        assert_int_equal(saved && !saved->deleted, game->saved && !game->deleted);
        if (!saved || saved->deleted)
            continue;
        assert_as_modelled(saved, game);
        assert_int_equal(saved->undone, game->undone);
        rows++;
    }
    for (int i = 0; i < library->count; i++)
        rows -= !library_at(library, i)->deleted && library_at(library, i)->activity->is_game;
    assert_int_equal(rows, 0);
    for (int opponent = BY_LINK; opponent < players_of(rules)->named_count; opponent++) {
        SavedGame like = usual_game(rules->game, 0);
        saved_game_seat(&like, 0, opponent < 0 ? NO_LEVEL : opponent);
        if (opponent == BY_LINK)
            saved_game_play_by_link(&like, 0);
        Score score = score_of(library, &like);
        int expected[7];
        model_score(&model, opponent, expected);
        assert_memory_equal(score.games, expected, sizeof score.games);
        assert_int_equal(score.helped, expected[6]);
    }
}

static void check_board(int number) {
    const Controller *controller = device.tabs[number];
    ModelTab *tab = &tabs[number];
    assert_int_equal(open_game(controller->session)->activity->is_game, tab->game != AWAY);
    if (tab->game == AWAY)
        return;
    assert_int_equal(controller->session->state.tab.cursor, tab->cursor);
    SavedGame saved;
    assert_true(saved_game_read(exported(controller), &saved, &error));
    assert_as_modelled(&saved, &model.games[tab->game]);
}

/* "1 E4" would be read aloud as a power of ten. */
static void assert_no_digit_before_a_column(const char *reply) {
    for (const char *at = reply; *at; at++) {
        const char *next = at + 1 + (at[1] == ' ');
        if (isdigit((unsigned char)*at) && isalpha((unsigned char)*next) &&
            isdigit((unsigned char)next[1]))
            assert_string_equal(reply, "no digit before a column");
    }
}

/* Bringing the model along. */

/* After `back`, a setup or a deletion the model does not say which game comes, only that it is one
 * that it knows, or a fresh one. */
static void learn_open_game(int number) {
    const SavedGame *game = open_game(device.tabs[number]->session);
    ModelTab *tab = &tabs[number];
    int found = game->activity->is_game ? model_find(&model, game->id) : AWAY;
    if (found == AWAY && game->activity->is_game) {
        assert_int_equal(game->record.history.count, 0);
        found = model_add(&model, &game->record.rules, game->record.history.first, game->own,
                          opponent_in(game));
        model.games[found].id = game->id;
    }
    *tab = (ModelTab){found, -1, AWAY};
}

static void note_help(void) {
    if (TAB->game != AWAY && GAME->opponent >= 0 && model_outcome(GAME) == ONGOING &&
        !is_over(SESSION))
        GAME->helped = true;
}

static void follow_choice(const char *command, const char *argument) {
    Rules rules = GAME->rules;
    Side first = GAME->history.first;
    Side own = GAME->own;
    bool played = model_is_played(GAME);
    if (same(command, "new")) {
        first = other_side(first);
    } else if (same(command, "first")) {
        assert_true(read_side(&rules, argument, &first, &error));
    } else if (same(command, "side")) {
        own = other_side(own);
        /* The other person starts. Before any move, either answer is within the promise. */
        first = played ? first : open_history(SESSION)->first;
    } else if (same(command, "even")) {
        if (has_setup(&rules))
            rules_clear_start(&rules, rules.places);
        first = played ? other_side(first) : first;
    } else {
        assert_true(rules_change(&rules, short_printf("%s %s", command, argument).chars, &error));
        first = played ? other_side(first) : first;
    }
    model_new_game(&model, TAB, &rules, first, own);
}

/* Choosing the last opponent again, before any move, may return to the game against them. */
static void follow_return_of_opponent(int level) {
    const ModelGame *left = GAME;
    learn_open_game(active);
    assert_true(GAME->saved && !left->saved);
    assert_int_equal(GAME->opponent < 0 ? NO_LEVEL : GAME->opponent, level);
    assert_int_equal(GAME->history.count, left->history.count);
    assert_true(history_begins_with(&GAME->history, &left->history));
}

static void follow_play(const char *command, const char *argument, int plies) {
    if (same(command, "rematch"))
        follow_choice("new", argument);
    else if (is_listed("new first side size line even", command))
        follow_choice(command, argument);
    else if (same(command, "level") && SESSION->events[0].kind == EVENT_WENT_BACK)
        follow_return_of_opponent(level_named(&GAME->rules, argument));
    else if (same(command, "level") && *argument)
        model_level(&model, TAB, level_named(&GAME->rules, argument));
    else if (same(command, "undo"))
        model_undo(&model, TAB);
    else if (same(command, "redo"))
        model_redo(&model, TAB);
    else if (same(command, "resign"))
        model_resign(&model, TAB);
    else if (is_listed("play step", command))
        model_play_on(&model, TAB);
    else if (same(command, "goto"))
        model_look(&model, TAB, argument[0] - '0');
    else if (is_listed("try review", command))
        model_look(&model, TAB, shown_plies(SESSION));
    else if (is_listed("next previous", command) && mode_at(SESSION, 0) != &trees_mode)
        model_look(&model, TAB, plies + (same(command, "next") ? 1 : -1));
    else if (same(command, "close") && !mode_at(SESSION, 0))
        TAB->cursor = -1;
    else if (same(command, "explore"))
        GAME->helped |= GAME->opponent >= 0 && model_outcome(GAME) == ONGOING;
    else if (is_listed("hint proof cut trees", command) ||
             (same(command, "values") && !same(argument, "off")))
        note_help();
}

static void follow_command(const char *line, int plies, int numbered, bool was_watching) {
    ShortString word = next_word(&line);
    const char *command = word.chars;
    if (same(command, "score") && is_listed("reset restore", line)) {
        for (ModelGame *game = model.games; game < model.games + model.count; game++)
            if (model_outcome(game) != ONGOING)
                game->cleared = same(line, "reset");
    } else if (same(command, "open")) {
        model_open(&model, TAB, numbered, true);
    } else if (same(command, "back")) {
        int expected = TAB->back_to;
        learn_open_game(active);
        /* Only watching returns to something other than a game, which then still waits. */
        if (was_watching && TAB->game == AWAY)
            TAB->back_to = expected;
        else if (expected != AWAY && !model.games[expected].deleted)
            assert_int_equal(TAB->game, expected);
    } else if (is_listed("puzzle daily tutorial lesson watch setup", command)) {
        model_open(&model, TAB, AWAY, true);
    } else if (TAB->game != AWAY) {
        follow_play(command, line, plies);
    } else if (open_game(SESSION)->activity->is_game) {
        assert_true(is_listed("play new rematch", command));
        learn_open_game(active);
    }
}

/* Moves are taken from the session, since the model has no computer. */
static void follow_move(void) {
    for (int i = 0; i < SESSION->event_count && TAB->game != AWAY; i++) {
        if (SESSION->events[i].kind != EVENT_MOVED)
            continue;
        model_move(&model, TAB, SESSION->events[i].move);
        GAME->helped |= SESSION->state.show_values;
    }
}

static void learn_id(void) {
    if (TAB->game != AWAY && !GAME->id.family)
        GAME->id = open_game(SESSION)->id;
}

/* Steps. */

static void reload_while_exploring(void) {
    Position before = *board_position(SESSION);
    device_sync(&device, active);
    device_reload(&device, active);
    assert_memory_equal(board_position(SESSION)->owner, before.owner,
                        (size_t)open_rules(SESSION)->places);
}

/* Whatever is tried, even across a reload, must leave the games as the model has them. */
static void explore_and_close(void) {
    static const char *const lines[] = {"undo", "undo",   "redo",   "explore next", "explore",
                                        "hint", "values", "status", "proof",        "threats"};
    for (int steps = roll(12); steps > 0; steps--) {
        const Position *position = board_position(SESSION);
        if (roll(2) && position->outcome == ONGOING)
            play(TALK, move_id(open_rules(SESSION), session_perspective(SESSION).listener,
                               random_move(open_rules(SESSION), position, &dice))
                           .chars);
        else if (roll(8))
            type(TALK, lines[roll(COUNT_OF(lines))]);
        else
            reload_while_exploring();
        assert_ptr_equal(mode_at(SESSION, 0), &explore_mode);
    }
    assert_true(controller_type(TALK, "close"));
}

static void type_line(const char *line, bool is_move) {
    int plies = shown_plies(SESSION);
    const SavedGame *target =
        starts_with(line, "open ") ? game_numbered(TALK, line[5] - '0') : NULL;
    int numbered = target && target->activity->is_game ? model_find(&model, target->id) : AWAY;
    bool was_watching = open_game(SESSION)->activity->is_aside;
    char *before = strdup(whole_state(TALK));
    bool accepted = controller_type(TALK, line);
    if (getenv("TRACE"))
        print_message("%d> %s: %s\n", active, line, controller_reply(TALK));
    if (!accepted)
        assert_string_equal(whole_state(TALK), before);
    free(before);
    if (accepted && SESSION->state.question.then)
        accepted = do_job(TALK) && !TALK->refused;
    assert_no_digit_before_a_column(controller_reply(TALK));
    if (accepted && is_move)
        follow_move();
    else if (accepted)
        follow_command(line, plies, numbered, was_watching);
    for (int i = 0; accepted && command_at(i); i++)
        commands_run[i] |= starts_with(line, command_at(i)->name);
    if (mode_at(SESSION, 0) == &explore_mode)
        explore_and_close();
    /* In a tested proof, a move and undo must leave the games as the model has them. */
    if (mode_at(SESSION, 0) == &trees_mode) {
        const Position *position = &SESSION->state.proof.trees.position;
        controller_type(TALK, "cut");
        if (SESSION->state.proof.trees.tested && position->outcome == ONGOING) {
            Move move = random_move(open_rules(SESSION), position, &dice);
            controller_type(
                TALK,
                move_id(open_rules(SESSION), session_perspective(SESSION).listener, move).chars);
            controller_type(TALK, "undo");
        }
        controller_type(TALK, "close");
    }
    /* A try, right or wrong, must leave the games as the model has them. */
    if (SESSION->state.tab.mode == &retry_mode) {
        const Position *position = &SESSION->state.position;
        Move move = random_move(open_rules(SESSION), position, &dice);
        type(TALK, move_id(open_rules(SESSION), position->to_move, move).chars);
        type(TALK, short_printf("goto %d", shown_plies(SESSION)).chars);
    }
}

static void type_command(void) {
    static const char *const lines[] = {
        "undo",         "undo",      "redo",        "new",           "resign",     "back",
        "back",         "goto 0",    "goto 1",      "goto 2",        "goto 3",     "previous",
        "close",        "play",      "level human", "level easy",    "level hard", "side o",
        "side x",       "side blue", "side red",    "first o",       "first blue", "size 2",
        "size 3",       "line 3",    "values on",   "values off",    "values off", "row 2",
        "column a",     "look b2",   "erase b2",    "erase a1-a2",   "open 1",     "open 2",
        "open 5",       "score all", "score reset", "score restore", "lesson 2",   "cut a1-a2",
        "setup",        "pause",     "step",        "explore",       "explore",    "explore b2",
        "explore a1-a2"};
    static const char *const away[] = {"clear", "undo", "play", "step", "next", "erase b2", "back"};
    if (TAB->game == AWAY && roll(3) == 0) {
        type_line(away[roll(COUNT_OF(away))], false);
        return;
    }
    if (session_job(SESSION).kind != NO_JOB && roll(4) == 0) {
        type_line("pause", false);
        return;
    }
    int commands = 0;
    while (command_at(commands))
        commands++;
    const char *line = roll(3) ? lines[roll(COUNT_OF(lines))] : command_at(roll(commands))->name;
    /* The model has no table of even starts. fair_test.c follows those from game to game. */
    type_line(same(line, "even") ? "even off" : line, false);
}

static void type_move(void) {
    const Rules *rules = open_rules(SESSION);
    Move move = is_over(SESSION) ? 0 : random_move(rules, &SESSION->state.position, &dice);
    type_line(move_id(rules, session_perspective(SESSION).listener, move).chars, true);
}

/* Shares the game. The friend may answer, and the link that was sent may be opened again. */
static void exchange_links(void) {
    if (TAB->game == AWAY)
        return;
    char *sent = strdup(offered_link(TALK));
    ModelGame *game = GAME;
    Record record;
    LinkExtras extras;
    assert_true(link_read(sent, &record, &extras, &error));
    assert_int_equal(record.history.count, game->history.count);
    if (game->opponent < 0 && model_outcome(game) == ONGOING) {
        game->saved = true;
        Position position = record_position(&record, record.history.count);
        if (game->opponent == TWO_HERE || record.history.count == 0)
            game->own = other_side(position.to_move);
        record.history.moves[record.history.count++] =
            (uint16_t)random_move(&record.rules, &position, &dice);
        Text reply = {0};
        link_write(&record, &extras, &reply);
        follow_link(TALK, reply.chars);
        text_free(&reply);
        game->history = record.history;
        game->opponent = BY_LINK;
        game->undone = 0;
        game->cleared = false;
        follow_link(TALK, sent);
        TAB->cursor = -1;
    }
    free(sent);
}

static void open_a_new_friends_link(void) {
    if (open_rules(SESSION)->unplayable)
        return;
    Record record = random_record(open_rules(SESSION), 1 + roll(6), &dice);
    Text link = {0};
    link_write(&record, &(LinkExtras){.id = (uint64_t)model.count + 1}, &link);
    follow_link(TALK, link.chars);
    text_free(&link);
    const History *history = &record.history;
    model_open(&model, TAB,
               model_add(&model, &record.rules, 0, mover_after(history, history->count), BY_LINK),
               true);
    GAME->history = *history;
    GAME->saved = true;
    if (model_outcome(GAME) != ONGOING)
        *GAME = (ModelGame){.rules = record.rules,
                            .history = *history,
                            .resigned = NOBODY,
                            .opponent = TWO_HERE,
                            .saved = true};
}

/* Deletes a game, and half of the time imports the file that was downloaded first. */
static void delete_a_game(void) {
    int number = roll(model.count);
    ModelGame *game = &model.games[number];
    if (!game->saved || game->deleted)
        return;
    Text file = {0};
    saved_game_export(library_find(&SESSION->library, game->id), &file);
    assert_true(controller_begin(TALK) && library_delete(&SESSION->library, game->id, &error));
    assert_true(controller_end(TALK, true));
    game->deleted = true;
    device_sync(&device, active);
    for (int tab = 0; tab < TABS; tab++)
        if (tabs[tab].game == number)
            learn_open_game(tab);
    check_library(&SESSION->library, &game->rules);
    if (roll(2)) {
        assert_true(controller_begin(TALK));
        Text unused = {0};
        assert_true(
            controller_end(TALK, import_file(SESSION, file.chars, file.length, true, &unused)));
        game->deleted = false;
        game->undone = 0;
        model_open(&model, TAB, number, true);
    }
    text_free(&file);
}

static void back_up(void) {
    Text backup = {0};
    Text unused = {0};
    backup_write(&SESSION->library, "", &backup);
    Controller *elsewhere = controller_for_rules(open_rules(SESSION), "easy");
    for (int time = 0; time < 2; time++) {
        import(elsewhere, backup.chars);
        check_library(&elsewhere->session->library, open_rules(SESSION));
        assert_int_equal(count_games(elsewhere), count_games(TALK));
    }
    assert_true(controller_begin(TALK));
    assert_true(
        controller_end(TALK, import_file(SESSION, backup.chars, backup.length, true, &unused)));
    assert_contains(controller_reply(TALK), "had everything already");
    controller_free(elsewhere);
    text_free(&backup);
}

/* An ordinary game after anything else. */

static void assert_ordinary(void) {
    assert_true(model_is_ordinary(open_rules(SESSION)));
    assert_false(open_game(SESSION)->uncounted);
}

static void assert_fresh(bool person_starts) {
    const SavedGame *game = open_game(SESSION);
    assert_int_equal(model_find(&model, game->id), AWAY);
    learn_open_game(active);
    assert_ordinary();
    assert_false(game->helped || shows_values(SESSION));
    assert_int_equal(game->record.history.first == game->own, person_starts);
}

/* Whether the person starts the game that follows. */
static bool has_next_start(const ModelGame *game) {
    return (game->history.first == game->own) != model_is_played(game);
}

static void press_play_on_the_first_screen(void) {
    const ModelGame *last = TAB->game == AWAY ? NULL : GAME;
    press_play(TALK);
    if (last &&
        !(last->counts && model_is_ordinary(&last->rules) && model_outcome(last) == ONGOING)) {
        assert_fresh(has_next_start(last));
        return;
    }
    learn_open_game(active);
    assert_true(!last || GAME == last);
    assert_ordinary();
    assert_int_equal(model_outcome(GAME), ONGOING);
}

static void take_on_a_level(void) {
    Button step = TAB->game != AWAY && is_over(SESSION) ? next_step(SESSION) : (Button){0};
    bool offered = starts_with(step.label.chars, "Take on");
    assert_true(controller_type(TALK, offered ? step.line.chars : "ladder next"));
    assert_fresh(true);
    assert_true(is_ladder_board(open_rules(SESSION)));
}

/* Now and then it changes sides, which must not change who starts. */
static void start_from_the_dialog(void) {
    if (TAB->game == AWAY)
        return;
    const ModelGame *last = GAME;
    Side own = (Side)roll(2);
    bool said_to_start = same(dialog_default(TALK, "Who starts").chars, "You");
    assert_int_equal(said_to_start, has_next_start(last));
    assert_true(
        confirm_dialog(TALK, short_printf("Your side=%s", side_name(&last->rules, own)).chars));
    assert_fresh(said_to_start);
    assert_int_equal(GAME->own, own);
    assert_int_equal(GAME->opponent, last->opponent < 0 ? TWO_HERE : last->opponent);
}

static void take_a_step(void) {
    int pick = roll(106);
    if (pick < 38)
        type_move();
    else if (pick < 84)
        type_command();
    else if (pick < 88)
        exchange_links();
    else if (pick < 90)
        open_a_new_friends_link();
    else if (pick < 93)
        delete_a_game();
    else if (pick < 94)
        back_up();
    else if (pick < 97)
        device_reload(&device, active);
    else if (pick < 100)
        active = roll(TABS);
    else if (pick < 102)
        press_play_on_the_first_screen();
    else if (pick < 104)
        take_on_a_level();
    else
        start_from_the_dialog();
    learn_id();
    /* Now and then the next step comes while the computer is still thinking. */
    while (roll(8) && do_job(TALK))
        follow_move();
}

static void run(const Rules *rules, uint64_t seed) {
    dice = (Random){seed};
    model.count = active = 0;
    device_open(&device, rules);
    for (int tab = 0; tab < TABS; tab++)
        learn_open_game(tab);
    for (int step = 0; step < 150; step++) {
        take_a_step();
        device_sync(&device, active);
        for (int tab = 0; tab < TABS; tab++) {
            if (tabs[tab].game != AWAY && tabs[tab].cursor >= 0)
                model_look(&model, &tabs[tab], tabs[tab].cursor);
            check_board(tab);
            check_library(&device.tabs[tab]->session->library, rules);
        }
    }
    device_close(&device);
}

TEST(no_run_of_commands_loses_a_move_a_game_or_a_result) {
    const char *runs = getenv("RUNS");
    uint64_t count = 100;
    assert_true(!runs || read_number(runs, UINT32_MAX, &count));
    for (uint64_t seed = 0; seed < count + count / 10; seed++) {
        Rules rules = seed >= count ? rules_for("switching", "network twins")
                      : seed % 2    ? rules_for("crossways", "size 3")
                                    : rules_for("tic-tac-toe", "");
        if (getenv("TRACE"))
            print_message("Run %d\n", (int)seed);
        run(&rules, seed);
    }
    /* Only a live game has anything to answer, and live_test.c has those. sketch_test.c mends
     * proofs, and draws networks. */
    for (int i = 0; command_at(i); i++)
        if (!commands_run[i] &&
            !is_listed("accept decline withdraw claim say mend point tidy", command_at(i)->name))
            assert_string_equal(command_at(i)->name, "a command that was run");
}

MAIN(RUN(no_run_of_commands_loses_a_move_a_game_or_a_result))
