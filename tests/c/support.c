#include "support.h"

#include "coach/advice.h"
#include "core/calendar.h"
#include "core/solver.h"
#include "play/activities/activities.h"
#include "play/ladder.h"
#include "play/score.h"
#include "play/solved.h"
#include "store/backup.h"
#include "store/exchange.h"
#include "store/import.h"
#include "store/saved_game_text.h"
#include "store/tab_state_text.h"
#include "view/board.h"
#include "view/page.h"

Cache cache;
Error error;

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part))
        return;
    print_error("\"%s\" does not contain \"%s\"\n", text, part);
    _fail(file, line);
}

static void require(bool succeeded) {
    if (!succeeded)
        print_error("%s\n", error.message);
    assert_true(succeeded);
}

Rules rules_for(const char *game, const char *options) {
    const Game *found;
    require(find_game(game, &found, &error));
    Rules rules = rules_preset(found);
    require(rules_change(&rules, options, &error));
    return rules;
}

const char *quick_options(const Game *game) {
    return same(game->id, "four-in-a-row") ? "size 5x4"
           : same(game->id, "gomoku")      ? "size 5 line 4"
                                           : "";
}

Rules quick_rules(const Game *game) {
    return rules_for(game->id, quick_options(game));
}

Record record_from(const char *text) {
    Record record;
    require(record_read(text, strlen(text), &record, &error));
    return record;
}

int level_named(const Rules *rules, const char *name) {
    int level;
    require(read_opponent(rules->game, name, &level, &error));
    return level;
}

Move move_named(const Rules *rules, const Position *position, const char *name) {
    Move move;
    require(read_move(rules, position, name, (Perspective){.listener = position->to_move}, &move,
                      &error));
    return move;
}

Move random_move(const Rules *rules, const Position *position, Random *random) {
    Move moves[MAX_PLACES];
    int count = legal_moves(rules, position, moves);
    return moves[random_below(random, (uint32_t)count)];
}

Valuation valuation_of(const Rules *rules, const Position *position) {
    Valuation valuation;
    require(value_position(rules, position, &cache, &valuation, &error));
    return valuation;
}

Record random_record(const Rules *rules, int plies, Random *random) {
    Record record = record_empty(rules, (Side)random_below(random, 2));
    Position position = record_position(&record, 0);
    while (position.outcome == ONGOING && record.history.count < plies) {
        Move move = random_move(rules, &position, random);
        record.history.moves[record.history.count++] = (uint16_t)move;
        position_play(rules, &position, move);
    }
    return record;
}

Controller *controller_for_rules(const Rules *rules, const char *level) {
    static uint64_t made;
    Controller *controller = controller_new(++made);
    SavedGame game = saved_game_new(&game_activity, record_empty(rules, 0), 1);
    saved_game_seat(&game, 0, level_named(rules, level));
    assert_non_null(controller);
    host_of(controller)->review_work = 1; /* the tests of practical advice ask for more */
    host_of(controller)->today = short_printf("2027-01-31");
    assert_true(controller_open(controller, game));
    return controller;
}

Controller *controller_for(const char *game, const char *options, const char *level) {
    Rules rules = rules_for(game, options);
    return controller_for_rules(&rules, level);
}

bool do_job(Controller *controller) {
    static Answer answer;
    Job job = session_job(session_of(controller));
    if (job.kind == NO_JOB)
        return false;
    job_run(&job, &cache, &answer);
    controller_accept(controller, &answer);
    return true;
}

/* What the latest change led to, with the jobs that followed it. A refusal counts as an event. */
static struct {
    Text words;
    Event events[256];
    int count;
} heard;

static void note_change(const Controller *controller) {
    const Session *session = session_of(controller);
    int count = controller->refused ? 1 : session->event_count;
    assert_true(heard.count + count <= COUNT_OF(heard.events));
    for (int i = 0; i < count; i++)
        heard.events[heard.count++] = controller->refused ? session->refusal : session->events[i];
    if (*controller_reply(controller))
        say(&heard.words, "%s", controller_reply(controller));
}

const char *hear(const Controller *controller) {
    text_clear(&heard.words);
    heard.count = 0;
    note_change(controller);
    return text_chars(&heard.words);
}

static const char *hear_out(Controller *controller) {
    hear(controller);
    while (!controller->refused && do_job(controller))
        note_change(controller);
    return text_chars(&heard.words);
}

const Event *find_event(EventKind kind) {
    for (int i = 0; i < heard.count; i++)
        if (heard.events[i].kind == kind)
            return &heard.events[i];
    return NULL;
}

const Event *check_events(const EventKind *kinds, bool only, const char *names, const char *file,
                          int line) {
    const Event *matched = NULL;
    int found = 0;
    for (int i = 0; i < heard.count; i++)
        if (heard.events[i].kind == kinds[found]) {
            matched = &heard.events[i];
            found++;
        }
    if (kinds[found] == EVENT_KINDS && (!only || found == heard.count))
        return matched;
    print_error("Expected %s%s, but got the kinds", only ? "only " : "", names);
    for (int i = 0; i < heard.count; i++)
        print_error(" %d", heard.events[i].kind);
    print_error(": \"%s\"\n", text_chars(&heard.words));
    _fail(file, line);
    return NULL;
}

const char *move_in(const Controller *controller, const Event *event) {
    static ShortString text;
    const Rules *rules = rules_of(controller);
    text = short_printf("%s %s", side_id(rules, event->side),
                        move_id(rules, event->side, event->move).chars);
    return text.chars;
}

const char *result_of(const Controller *controller) {
    Outcome outcome = position_of(controller)->outcome;
    assert_int_not_equal(outcome, ONGOING);
    return outcome == DRAWN ? "draw" : side_id(rules_of(controller), outcome);
}

static const char *seated_at(const SavedGame *game, Side side) {
    const Seat *seat = &game->seats[side];
    if (seat->kind == COMPUTER)
        return players_of(&game->record.rules)->levels[seat->level].id;
    if (seat->kind != PERSON_HERE)
        return seat->kind == VACANT ? "nobody" : "friend";
    return side == game->own && opponent_of(game)->kind != PERSON_HERE ? "you" : "human";
}

const char *seats_of(const SavedGame *game) {
    static ShortString text;
    text = short_printf("%s %s", seated_at(game, 0), seated_at(game, 1));
    return text.chars;
}

const char *score_line(const Controller *controller) {
    static Text text;
    Score score = score_of(library_of(controller), scored_game(session_of(controller)));
    text_clear(&text);
    for (int second = 0; second < 2; second++)
        say(&text, "%d-%d-%d", score.games[second][0], score.games[second][1],
            score.games[second][DRAWN]);
    return text_chars(&text);
}

int count_scored(const Controller *controller) {
    int count = 0;
    for (int i = 0; i < library_of(controller)->count; i++) {
        const SavedGame *game = library_at(library_of(controller), i);
        count += saved_game_has_result(game) && !game->cleared;
    }
    return count;
}

const char *type(Controller *controller, const char *line) {
    controller_type(controller, line);
    return hear_out(controller);
}

const char *play(Controller *controller, const char *lines) {
    const char *said = "";
    while (*lines) {
        size_t length = strcspn(lines, ";");
        said = type(controller, short_printf("%.*s", (int)length, lines).chars);
        if (controller->refused)
            assert_string_equal(said, lines);
        lines += length + strspn(lines + length, "; ");
    }
    return said;
}

const char *follow_link(Controller *controller, const char *fragment) {
    controller_end(controller,
                   controller_begin(controller) && open_link(session_of(controller), fragment));
    return hear_out(controller);
}

static const char *take_file(Controller *controller, const char *text, bool visiting) {
    controller_end(controller,
                   controller_begin(controller) &&
                       import_file(session_of(controller), text, strlen(text), visiting, NULL));
    return hear_out(controller);
}

const char *load(Controller *controller, const char *text) {
    return take_file(controller, text, false);
}

const char *import(Controller *controller, const char *text) {
    return take_file(controller, text, true);
}

const char *whole_state(const Controller *controller) {
    static Text text;
    static Session quiet; /* without the latest events, which the view mentions */
    const State *state = &session_of(controller)->state;
    quiet = *session_of(controller);
    quiet.event_count = 0;
    text_clear(&text);
    backup_write(&quiet.library, "", &text);
    tab_state_write(&state->tab, &text);
    saved_game_write(open_game(&quiet), &text);
    write_view(&quiet, &text);
    write_changes_to_draw(&quiet, &(Drawn){0}, &text);
    text_addf(&text, "%d %d %d %d %d %d", state->pace, state->drafting.earlier,
              state->drafting.later, state->no_previews, state->overlay.hint.move,
              session_job(&quiet).kind);
    return text_chars(&text);
}

const char *exported(const Controller *controller) {
    static Text text;
    text_clear(&text);
    saved_game_export(game_of(controller), &text);
    return text_chars(&text);
}

const char *offered_link(Controller *controller) {
    static Text text;
    text_clear(&text);
    assert_true(controller_end(controller,
                               controller_begin(controller) && offer_game(session_of(controller))));
    write_link(session_of(controller), &text);
    return text_chars(&text);
}

const char *moves_of(const SavedGame *game) {
    static Text text;
    const History *history = &game->record.history;
    text_clear(&text);
    for (int ply = 0; ply < history->count; ply++)
        say(&text, "%s",
            move_id(&game->record.rules, mover_after(history, ply), history->moves[ply]).chars);
    return text_chars(&text);
}

int rungs_beaten(const Controller *controller) {
    Feats feats = feats_of(library_of(controller), rules_of(controller)->game);
    int count = 0;
    for (int rung = 0; rung <= feats.highest; rung++)
        count += has_feat(&feats, rung);
    return count;
}

void rows_open(Rows *rows, const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", DATA_FOLDER, name);
    rows->file = fopen(path, "r");
    assert_non_null(rows->file);
    assert_true(rows_next(rows));
}

bool rows_next(Rows *rows) {
    if (!fgets(rows->line, sizeof rows->line, rows->file)) {
        fclose(rows->file);
        return false;
    }
    char *rest = rows->line;
    rest[strcspn(rest, "\n")] = '\0';
    for (int i = 0; i < COUNT_OF(rows->fields); i++)
        rows->fields[i] = rest ? strsep(&rest, "\t") : "";
    return true;
}

bool can_win_at_once(const Rules *rules, Position position, Side side) {
    position.to_move = side;
    for (Move move = 0; move < rules->places; move++) {
        Position next = position;
        if (is_legal(rules, &next, move) &&
            (position_play(rules, &next, move), next.outcome == side))
            return true;
    }
    return false;
}

const char *type_place(Controller *controller, Move move) {
    const Session *session = session_of(controller);
    return type(controller,
                move_id(open_rules(session), session->state.position.to_move, move).chars);
}

const char *play_best(Controller *controller) {
    const Session *session = session_of(controller);
    const char *said = "";
    for (Move move; !is_over(session);) {
        assert_true(find_plain_move(open_rules(session), &session->state.position, &cache, &move,
                                    &(Evaluation){0}, &error));
        said = type_place(controller, move);
        assert_false(controller->refused);
    }
    return said;
}

void play_as_level(Controller *controller, const char *level, uint64_t seed) {
    const Rules *rules = rules_of(controller);
    for (Move move; position_of(controller)->outcome == ONGOING; type_place(controller, move))
        assert_true(choose_move(rules, position_of(controller), level_named(rules, level), seed,
                                &cache, &move, &error));
}

bool answer_with(Controller *controller, Job job, const char *move) {
    static Answer answer;
    Position position = position_after(&job.rules, &job.history, job.history.count);
    answer = (Answer){job, .move = move_named(&job.rules, &position, move)};
    return controller_accept(controller, &answer);
}

int count_marked(const Controller *controller, unsigned mark) {
    Scene scene;
    scene_of_session(session_of(controller), &scene);
    int count = 0;
    for (Move place = 0; place < scene.rules->places; place++)
        count += (scene.spots[place].marks & mark) != 0;
    return count;
}

char *unescaped(const char *field) {
    char *text = strdup(field);
    for (char *at = text; (at = strchr(at, '\\')); memmove(at + 1, at + 2, strlen(at + 1)))
        *at = at[1] == 't' ? '\t' : '\n';
    return text;
}

void set_clock(Controller *controller, int date, int hour, int zone) {
    enum { HOUR_MS = 3600000 };
    Host *host = host_of(controller);
    host->today = date_name(date);
    host->zone = zone * HOUR_MS;
    host->now = (int64_t)day_number(date) * DAY_MS + (int64_t)(hour - zone) * HOUR_MS;
}

int streak(const Controller *controller) {
    return current_streak(library_of(controller), host_of(controller));
}
