/* Random runs of two players and a watcher against the real server's rules and database, with going
 * offline, deleting, backups, downloads, old links and seats, a restored database and days passing.
 * RUNS=N in the environment makes more runs, FIRST=N skips some, and TRACE=1 prints what happens.
 */
#include "network.h"
#include "play/activities/live.h"
#include "play/live_games.h"
#include "play/returning.h"
#include "store/backup.h"
#include "store/saved_game_text.h"
#include "store/tab_state_text.h"
#include "words/live.h"

enum { ANN, BO, WATCHER, PEOPLE, MOST_FILES = 4 };

/* What is known of one person in one game. */
typedef struct {
    Token key;      /* of the seat that they have held */
    bool scored;    /* its result has been in their score */
    bool gave_up;   /* they withdrew it, deleted it as finished or long lost, or may have lost their
                       friend */
    SavedGame last; /* their row after the last step; its notes are not its own */
} Part;

typedef struct {
    Browser browser;
    Part parts[MOST_HOSTED];
    char *files[MOST_FILES]; /* backups, downloads and links to finished games */
    GameId unrelated;        /* a game by links, which nothing here may change */
} Person;

static Person people[PEOPLE];
static Token invites[MOST_HOSTED];
static bool by_links[MOST_HOSTED]; /* so its family may have a second game */
static bool lacks_receipts;
static Rules rules;
static Random dice;
static struct {
    int moves_put_back, rematches_after_deletion, games_by_links, deletions_refused, revivals;
} seen;

#define TAB(person) ((person)->browser.device.tabs[0])
#define SESSION(person) (session_of(TAB(person)))
// NOLINTBEGIN(bugprone-macro-parentheses): each names a variable
#define EACH_PERSON(person) for (Person *person = people; person < people + PEOPLE; person++)
#define EACH_GAME(game) for (int game = 0; hosted_id(game); game++)
// NOLINTEND(bugprone-macro-parentheses)

static int roll(int sides) {
    return (int)random_below(&dice, (uint32_t)sides);
}

static void trace(const Person *person, const char *action) {
    if (getenv("TRACE"))
        printf("> %d %s: %s\n", (int)(person - people), action, controller_reply(TAB(person)));
}

/* It may be a deleted one. */
static const SavedGame *entry_of(const Person *person, int game) {
    Address site = address_of(SITE);
    return find_live(library_of(TAB(person)), hosted_id(game), &site);
}

static bool holds_key(const Person *person, int game) {
    return entry_of(person, game) && has_seat(entry_of(person, game));
}

static const SavedGame *row_of(const Person *person, int game) {
    const SavedGame *entry = entry_of(person, game);
    return entry && !entry->deleted ? entry : NULL;
}

/* The number of the game on the board, or -1. */
static int open_number(const Person *person) {
    EACH_GAME(game)
    if (same_token(hosted_id(game), &open_game(SESSION(person))->live.id))
        return game;
    return -1;
}

static bool stores(const Person *person, const Token *key) {
    const Device *device = &person->browser.device;
    Text stored = {0};
    for (int i = 0; i < device->key_count; i++)
        text_add(&stored, device->values[i] ? device->values[i] : "");
    for (int tab = 0; tab < TABS; tab++)
        tab_state_write(&session_of(device->tabs[tab])->state.tab, &stored);
    bool found = strstr(stored.chars, key->chars);
    text_free(&stored);
    return found;
}

/* What must hold after every step. */

static int count_results(const Person *person, int game) {
    int results = 0;
    int cursor = 0;
    for (const SavedGame *saved;
         (saved =
              library_next_copy(library_of(TAB(person)), live_family(hosted_id(game)), &cursor));)
        results += saved_game_has_result(saved) && (!is_live(saved) || is_settled(saved));
    return results;
}

static void check_one_row(const Person *person, int game) {
    int live = 0;
    int rows = 0;
    int cursor = 0;
    for (const SavedGame *saved;
         (saved =
              library_next_copy(library_of(TAB(person)), live_family(hosted_id(game)), &cursor));) {
        live += is_live(saved) && saved_game_is_stored(saved);
        /* A download is saved beside a live game only for an ending that the other lacks. */
        rows += !saved->deleted && (is_live(saved) || saved->outcome == ONGOING);
    }
    assert_in_range(live, 0, 1);
    if (!by_links[game] && row_of(person, game))
        assert_int_equal(rows, 1);
    assert_in_range(count_results(person, game), 0, 1);
}

/* An unsent move goes only when the server shows that the game has gone another way. */
static void check_unsent_move(const SavedGame *was, const SavedGame *game) {
    int ply = was->live.confirmed;
    if (!has_seat(was) || was->deleted || ply >= was->record.history.count ||
        was->live.pending == SEND_WITHDRAWAL)
        return;
    assert_non_null(game);
    if (!history_begins_with(&game->record.history, &was->record.history))
        assert_true(is_settled(game) || game->live.taken_back != was->live.taken_back ||
                    game->live.confirmed != ply ||
                    memcmp(game->record.history.moves, was->record.history.moves,
                           ply * sizeof(uint16_t)) != 0);
}

static void check_part(Person *person, int game) {
    Part *part = &person->parts[game];
    const SavedGame *entry = entry_of(person, game);
    /* One who has given up a seat may accept again, as a new opponent. */
    by_links[game] |= (people[ANN].parts[game].gave_up || people[BO].parts[game].gave_up) &&
                      find_sequel(library_of(TAB(person)), live_family(hosted_id(game)));
    check_one_row(person, game);
    if (!by_links[game])
        check_unsent_move(&part->last, row_of(person, game));
    if (part->scored)
        assert_true(count_results(person, game) > 0);
    part->scored |= count_results(person, game) > 0;
    if (entry && has_seat(entry)) {
        part->key = entry->live.key;
    } else if (has_token(&part->key)) {
        part->gave_up |=
            part->last.live.pending == SEND_WITHDRAWAL ||
            (part->last.deleted && is_forgotten(&part->last, host_of(TAB(person))->now));
        assert_true(part->gave_up);
    }
    seen.revivals += part->last.deleted && has_seat(&part->last) && row_of(person, game);
    if (entry) {
        part->last = *entry;
        invites[game] = has_token(&entry->live.invite) ? entry->live.invite : invites[game];
    } else {
        part->last.live.pending = NOTHING_PENDING;
        part->last.deleted = true;
    }
}

static void check_everyone(void) {
    EACH_PERSON(person) {
        browser_sync(&person->browser, 0);
        EACH_GAME(game)
        check_part(person, game);
        const SavedGame *unrelated = library_find(library_of(TAB(person)), person->unrelated);
        assert_int_equal(unrelated->record.history.count, 0);
        assert_int_equal(unrelated->outcome, ONGOING);
    }
}

/* Steps. */

static void say_line(Person *person, const char *line) {
    type(TAB(person), line);
    trace(person, line);
    browser_sync(&person->browser, 0);
}

static void open_row(Person *person, GameId id) {
    assert_true(controller_end(TAB(person),
                               controller_begin(TAB(person)) && reopen_game(SESSION(person), id)));
}

static void make_a_move(Person *person) {
    const Position *position = position_of(TAB(person));
    if (position->outcome == ONGOING)
        say_line(person,
                 move_id(&rules, position->to_move, random_move(&rules, position, &dice)).chars);
}

static void act(Person *person) {
    static const char *const lines[] = {"undo",   "undo",   "decline",    "withdraw",
                                        "resign", "status", "say thanks", "claim"};
    const SavedGame *game = open_game(SESSION(person));
    if (!is_live(game))
        return;
    /* A restored server may offer a seat that has been taken, and the watcher then takes it. */
    Part *parts[] = {&people[ANN].parts[open_number(person)],
                     &people[BO].parts[open_number(person)]};
    bool intrudes = is_invited(game) && person == &people[WATCHER] && has_token(&parts[0]->key) &&
                    has_token(&parts[1]->key);
    parts[0]->gave_up |= intrudes;
    parts[1]->gave_up |= intrudes;
    if (!intrudes && roll(6) == 0)
        say_line(person, lines[roll(COUNT_OF(lines))]);
    else if (intrudes || proposal_to_answer(game) ||
             (is_invited(game) && person < people + WATCHER))
        say_line(person, "accept");
    else if (game->outcome != ONGOING)
        say_line(person, "rematch");
    else
        make_a_move(person);
}

/* Most often one of the latest. */
static int pick_game(void) {
    int count = 0;
    while (hosted_id(count))
        count++;
    return roll(4) ? count - 1 : roll(count);
}

static void open_a_link(Person *person) {
    int game = pick_game();
    const Token *key = &person->parts[game].key;
    if (has_token(key) && roll(3) == 0)
        browser_arrive(&person->browser, hosted_id(game), "seat", key, &dice);
    else
        browser_arrive(&person->browser, hosted_id(game), has_token(&invites[game]) ? "invite" : "",
                       &invites[game], &dice);
    trace(person, "opens a link");
}

static bool needs_key(const Person *person, const Token *key) {
    EACH_GAME(game) {
        const SavedGame *entry = entry_of(person, game);
        if (entry && same_token(&entry->live.key, key) &&
            (!entry->deleted || !is_settled(entry) || entry->live.revision > 0))
            return true;
    }
    return false;
}

static void delete_a_game(Person *person) {
    int game = pick_game();
    const SavedGame *row = row_of(person, game);
    if (!row)
        return;
    SavedGame was = *row;
    bool is_gone = presence_in(SESSION(person), row) == GAME_GONE;
    bool deletable = check_deletable(SESSION(person), row, &error);
    if (has_seat(row) && !is_settled(row) && !is_gone)
        assert_false(deletable);
    seen.deletions_refused += !deletable;
    if (!deletable)
        return;
    assert_true(
        controller_end(TAB(person), controller_begin(TAB(person)) &&
                                        library_delete(library_of(TAB(person)), was.id, &error)));
    trace(person, "deletes");
    browser_sync(&person->browser, 0);
    person->parts[game].gave_up |= is_settled(&was);
    if (!has_seat(&was) || !is_settled(&was) || (is_gone && has_unsent(&was)))
        return;
    assert_int_equal(holds_key(person, game), own_proposal(&was) == REMATCH);
    assert_int_equal(stores(person, &was.live.key), needs_key(person, &was.live.key));
}

static void keep_a_file(Person *person) {
    Text text = {0};
    const SavedGame *game = open_game(SESSION(person));
    if (roll(2) || !is_live(game))
        backup_write(library_of(TAB(person)), "", &text);
    else if (roll(2) || game->outcome == ONGOING)
        saved_game_export(game, &text);
    else
        text_addf(&text, SITE "#%s", offered_link(TAB(person)));
    if (!is_backup(text.chars) && has_token(&game->live.key))
        assert_lacks(text.chars, game->live.key.chars);
    /* Anyone may be sent a link, and its sender may open it too. */
    char **file =
        &(starts_with(text.chars, SITE) ? &people[roll(PEOPLE)] : person)->files[roll(MOST_FILES)];
    free(*file);
    *file = text.chars;
}

static void import_a_file(Person *person) {
    const char *file = person->files[roll(MOST_FILES)];
    for (int time = 0, rows = 0; file && time < 2; time++) {
        const char *reply = import(TAB(person), file);
        trace(person, file);
        if (TAB(person)->refused || find_event(EVENT_UNREADABLE))
            assert_string_equal(reply, file);
        if (time > 0)
            assert_int_equal(count_games(TAB(person)), rows);
        rows = count_games(TAB(person));
        browser_sync(&person->browser, 0);
    }
}

/* Release 1.0 stored no address and no receipt. */
static void store_as_release_1(Person *person) {
    Device *device = &person->browser.device;
    for (int i = 0; i < device->key_count; i++)
        for (const char *rest = "kept-address: kept-receipt:"; *rest && device->values[i];) {
            char *line = strstr(device->values[i], next_word(&rest).chars);
            if (line)
                memmove(line, after_line(line), strlen(after_line(line)) + 1);
        }
    browser_reload(&person->browser);
    lacks_receipts = true;
}

/* Everyone comes online, until nothing is left to say. */
static void settle(void) {
    bool busy = true;
    for (int round = 0; busy; round++) {
        assert_in_range(round, 0, 200);
        busy = false;
        EACH_PERSON(person) {
            person->browser.offline = false;
            busy |= browser_exchange(&person->browser, NULL);
            check_everyone();
        }
    }
}

/* Each person looks at each of their games, and must then have it just as the server does. */
static void check_agreement(void) {
    settle();
    EACH_GAME(game) {
        Record hosted;
        bool is_held = true;
        EACH_PERSON(person) {
            if (row_of(person, game))
                open_row(person, row_of(person, game)->id);
            settle();
            is_held &= !person->parts[game].gave_up;
        }
        /* Nobody can put back an ending for a player who has given up their key. */
        if (!hosted_record(hosted_id(game), &hosted) || !is_held)
            continue;
        EACH_PERSON(person) {
            const SavedGame *row = row_of(person, game);
            if (row && sync_status(&host_of(TAB(person))->connection, hosted_id(game)) != BEHIND)
                assert_int_equal(record_relation(&row->record, &hosted), RECORD_SAME);
            else if (row && !lacks_receipts)
                assert_false(has_seat(row) && row_of(&people[person == people], game) &&
                             has_seat(row_of(&people[person == people], game)));
        }
    }
}

/* With both players at rest, a restored server gets back every move that it had. */
static void restore_and_settle(void) {
    static Record before[MOST_HOSTED];
    bool shared[MOST_HOSTED] = {0};
    check_agreement();
    EACH_GAME(game) {
        const SavedGame *rows[] = {row_of(&people[ANN], game), row_of(&people[BO], game)};
        shared[game] = hosted_record(hosted_id(game), &before[game]) && rows[0] && rows[1] &&
                       has_seat(rows[0]) && has_seat(rows[1]) && !people[ANN].parts[game].gave_up &&
                       !people[BO].parts[game].gave_up;
    }
    server_restore();
    bool lost[MOST_HOSTED] = {0};
    Record after;
    EACH_GAME(game) {
        shared[game] &= hosted_record(hosted_id(game), &after) &&
                        record_position(&after, after.history.count).outcome == ONGOING;
        lost[game] = shared[game] && record_relation(&after, &before[game]) != RECORD_SAME;
    }
    check_agreement();
    EACH_GAME(game) {
        if (!shared[game])
            continue;
        assert_true(hosted_record(hosted_id(game), &after));
        assert_int_equal(record_relation(&after, &before[game]), RECORD_SAME);
        seen.moves_put_back += lost[game];
    }
}

/* One player goes on by links with a game whose server has lost it or is out of reach, and the two
 * finish it. */
static void finish_by_links(Person *person) {
    Person *friend = &people[person == people];
    int game = open_number(person);
    const SavedGame *rows[] = {open_game(SESSION(person)), game < 0 ? NULL : row_of(friend, game)};
    if (!rows[1] || by_links[game] || has_unsent(rows[1]) || rows[0]->own == rows[1]->own ||
        !may_leave_server(SESSION(person), rows[0]) || !has_seat(rows[0]) || !has_seat(rows[1]) ||
        is_settled(rows[0]) || is_settled(rows[1]) ||
        record_relation(&rows[0]->record, &rows[1]->record) == RECORD_APART ||
        person->parts[game].scored || friend->parts[game].scored)
        return;
    by_links[game] = true;
    say_line(person, "play by links");
    for (int links = 0, endings = 0; endings < 2; endings += is_over(SESSION(person))) {
        assert_in_range(links++, 0, rules.places + 3);
        make_a_move(person);
        follow_link(TAB(friend), offered_link(TAB(person)));
        trace(friend, "opens the link");
        check_everyone();
        friend = person;
        person = &people[person == people];
    }
    assert_int_equal(count_results(person, game), 1);
    assert_int_equal(count_results(friend, game), 1);
    assert_int_equal(open_game(SESSION(person))->outcome, open_game(SESSION(friend))->outcome);
    /* No second game appears when the server is back, unless it has what the links lack. */
    settle();
    Record hosted;
    const SavedGame *sequel = find_sequel(library_of(TAB(person)), live_family(hosted_id(game)));
    if (sequel && hosted_record(hosted_id(game), &hosted) &&
        record_relation(&sequel->record, &hosted) == RECORD_AHEAD)
        assert_null(row_of(person, game));
    seen.games_by_links++;
}

/* The asker deletes the game and stays away for days, and gets the rematch all the same. */
static void rematch_late(Person *asker) {
    Person *friend = &people[asker == people];
    check_agreement();
    int game = pick_game();
    const SavedGame *rows[] = {row_of(asker, game), row_of(friend, game)};
    Record hosted;
    if (!rows[0] || !rows[1] || !has_seat(rows[0]) || !has_seat(rows[1]) || !is_settled(rows[0]) ||
        has_token(&rows[0]->live.next) || open_proposal(&rows[0]->live) ||
        !hosted_record(hosted_id(game), &hosted) ||
        is_forgotten(rows[0], host_of(TAB(asker))->now + 3LL * DAY_MS))
        return;
    GameId ids[] = {rows[0]->id, rows[1]->id};
    open_row(asker, ids[0]);
    say_line(asker, "rematch");
    settle();
    assert_true(
        controller_end(TAB(asker), controller_begin(TAB(asker)) &&
                                       library_delete(library_of(TAB(asker)), ids[0], &error)));
    asker->parts[game].gave_up = true;
    server_pass_days(2);
    check_everyone();
    browser_reload(&asker->browser);
    open_row(friend, ids[1]);
    say_line(friend, "accept");
    settle();
    const SavedGame *rematch = find_rematch(library_of(TAB(asker)), row_of(friend, game));
    assert_true(rematch && !rematch->deleted && has_seat(rematch));
    assert_false(holds_key(asker, game));
    seen.rematches_after_deletion++;
}

static void take_a_step(void) {
    Person *person = &people[roll(8) ? roll(2) : WATCHER];
    Person *player = &people[roll(2)];
    int pick = roll(100);
    if (pick < 30)
        act(person);
    else if (pick < 62)
        browser_exchange(&person->browser, &dice);
    else if (pick < 70)
        open_a_link(person);
    else if (pick < 74)
        person->browser.offline = roll(2);
    else if (pick < 76)
        browser_reload(&person->browser);
    else if (pick < 77 && roll(4) == 0)
        store_as_release_1(person);
    else if (pick < 80)
        delete_a_game(person);
    else if (pick < 84)
        keep_a_file(person);
    else if (pick < 88)
        import_a_file(person);
    else if (pick < 91)
        server_back_up();
    else if (pick < 92)
        server_restore();
    else if (pick < 93)
        restore_and_settle();
    else if (pick < 94)
        server_pass_days(roll(8) ? 2 : 181);
    else if (pick < 95)
        rematch_late(player);
    else if (pick < 96)
        browser_invite(&player->browser, &rules, host_of(TAB(player))->name.chars, &dice);
    else
        finish_by_links(player);
    check_everyone();
}

static void run(uint64_t seed) {
    /* A name must stay a name, however much it looks like a move. */
    static const char *const names[] = {"Ann", "b2", "a1-a2"};
    dice = (Random){seed};
    rules = seed % 2 ? rules_for("crossways", "size 2") : rules_for("tic-tac-toe", "");
    memset(people, 0, sizeof people);
    memset(invites, 0, sizeof invites);
    memset(by_links, 0, sizeof by_links);
    lacks_receipts = false;
    server_start();
    EACH_PERSON(person) {
        browser_open(&person->browser, (int)(person - people), &rules);
        host_of(TAB(person))->name = short_printf("%s", names[roll(COUNT_OF(names))]);
        play(TAB(person), "level human");
        offered_link(TAB(person));
        person->unrelated = open_game(SESSION(person))->id;
    }
    browser_invite(&people[ANN].browser, &rules, host_of(TAB(&people[ANN]))->name.chars, &dice);
    check_everyone();
    browser_arrive(&people[BO].browser, hosted_id(0), "invite", &invites[0], &dice);
    for (int step = 0; step < 250; step++)
        take_a_step();
    check_agreement();
    EACH_PERSON(person) {
        browser_close(&person->browser);
        for (int i = 0; i < MOST_FILES; i++)
            free(person->files[i]);
    }
    server_stop();
}

TEST(no_run_with_a_server_loses_a_seat_a_move_or_a_result) {
    uint64_t first = 0;
    uint64_t runs = 60;
    assert_true(!getenv("FIRST") || read_number(getenv("FIRST"), UINT32_MAX, &first));
    assert_true(!getenv("RUNS") || read_number(getenv("RUNS"), UINT32_MAX, &runs));
    for (uint64_t seed = first; seed < first + runs; seed++) {
        if (getenv("RUNS"))
            print_message("Run %d\n", (int)seed);
        run(seed);
    }
    print_message("%d restorations of moves, %d late rematches, %d games by links, %d refused "
                  "deletions, %d revivals\n",
                  seen.moves_put_back, seen.rematches_after_deletion, seen.games_by_links,
                  seen.deletions_refused, seen.revivals);
    assert_true(seen.moves_put_back && seen.rematches_after_deletion && seen.games_by_links &&
                seen.deletions_refused && seen.revivals);
}

MAIN(RUN(no_run_with_a_server_loses_a_seat_a_move_or_a_result))
