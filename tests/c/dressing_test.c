/* Random games, dressed as people dress them, read back as the same games. */
#include "support.h"

static Random dice;

static int roll(int sides) {
    return (int)random_below(&dice, (uint32_t)sides);
}

#define PICK(...) ((const char *[]){__VA_ARGS__})[roll(COUNT_OF(((const char *[]){__VA_ARGS__})))]

typedef enum { PLAIN, NUMBERED, TURNS, SIDES, NAMES, STRANGERS, CHAT, TABLE, COLUMNS, FORMS } Form;

typedef struct {
    const Record *record;
    Form form;
    const char *quote;
    const char *bullet;
    Text text;
} Dress;

static void add_header(Dress *dress, const char *name, const char *alias, const char *value) {
    const char *shape = PICK("%s%s: %s\n", "%s**%s:** %s\n", "%s- %s = %s\n", "%s| %s | %s |\n");
    text_addf(&dress->text, shape, dress->quote, roll(2) ? name : alias, value);
}

static void add_move(Dress *dress, int ply) {
    const History *history = &dress->record->history;
    if (ply >= history->count)
        return;
    const Rules *rules = &dress->record->rules;
    ShortString move = move_id(rules, mover_after(history, ply), history->moves[ply]);
    text_addf(&dress->text, " %s", (roll(4) ? move : capitalized(move)).chars);
    if (roll(6) == 0)
        text_addf(&dress->text, PICK(" (better: %s)", " [%s?]", " {not %s}", "!"),
                  move_id(rules, 0, roll(rules->places)).chars);
}

/* Returns how many moves the line took. */
static int add_line(Dress *dress, int ply) {
    static const char *const names[] = {"Ana", "Bo Li"};
    const History *history = &dress->record->history;
    Side side = mover_after(history, ply);
    Text *text = &dress->text;
    int rows = (history->count + 3) / 4;
    text_addf(text, "%s%s", dress->quote,
              dress->form < TURNS || dress->form > STRANGERS ? "" : dress->bullet);
    if (dress->form == SIDES)
        text_addf(text, "%s:", side_name(&dress->record->rules, side));
    else if (dress->form == NAMES || dress->form == STRANGERS)
        text_addf(text, "%s:", names[side]);
    else if (dress->form == CHAT)
        text_addf(text, PICK("[03/02/2026, 18:%02d] %s:", "3.2.26, 6:%02d PM - %s:"), ply % 60,
                  names[side]);
    else if (dress->form != PLAIN)
        text_addf(text,
                  dress->form == TURNS   ? "Turn %d:"
                  : dress->form == TABLE ? "| %d |"
                                         : "%d.",
                  ply / 2 + 1);
    add_move(dress, ply);
    bool pair = dress->form < SIDES || dress->form > CHAT;
    if (pair) {
        text_add(text, dress->form == TABLE ? " |" : "");
        add_move(dress, ply + 1);
    }
    if (dress->form == COLUMNS && ply + 2 * rows < history->count) {
        text_addf(text, "\t%d.", ply / 2 + rows + 1);
        add_move(dress, ply + 2 * rows);
        add_move(dress, ply + 2 * rows + 1);
    }
    text_add(text, PICK("\n", "\n", "\n\n", " # a1 or b2\n"));
    return 1 + pair;
}

/* Leaves out the line with this number, if there is one. */
static void dress_up(Dress *dress, int missing_line) {
    const Record *record = dress->record;
    const Rules *rules = &record->rules;
    text_add(&dress->text, PICK("", "Club night\n", "On Tuesday, Ana wrote:\n"));
    add_header(dress, "game", "Game name", rules->game->title);
    if (has_option(rules->game, "size"))
        add_header(dress, "size", "Board size", short_printf("%d", rules->rows).chars);
    add_header(dress, "first", "First player", side_name(rules, record->history.first));
    if (dress->form == NAMES)
        text_addf(&dress->text, "%s: Ana\n%s: Bo Li\n", side_name(rules, 0), side_name(rules, 1));
    if (dress->form == TABLE)
        text_add(&dress->text, "| Turn | One | Two |\n|---|---|---|\n");
    int end = dress->form == COLUMNS ? (record->history.count + 3) / 4 * 2 : record->history.count;
    for (int ply = 0, line = 0; ply < end; line++) {
        size_t length = dress->text.length;
        ply += add_line(dress, ply);
        if (line == missing_line)
            text_truncate(&dress->text, length);
    }
    text_add(&dress->text, PICK("", "1-0\n", "-- \nSent from my phone\n"));
}

TEST(a_dressed_game_is_the_same_game_and_a_missing_line_is_noticed) {
    for (int trial = 0; trial < 3600; trial++) {
        dice = (Random){(uint64_t)trial};
        const char *game = PICK("crossways", "crossed-corners", "four-patch", "tic-tac-toe");
        Rules rules =
            rules_for(game, same(game, "crossways") ? PICK("size 4", "size 7", "size 25") : "");
        Record record = random_record(&rules, 2 + roll(30), &dice);
        Dress dress = {&record, (Form)(trial % FORMS), .text = {0}};
        dress.quote = PICK("", "", "> ", ">> ");
        dress.bullet = PICK("", "- ", "* ", "\u2022 ");
        bool spoilt = roll(4) == 0 && dress.form != PLAIN && record.history.count > 8;
        dress_up(&dress, spoilt ? 2 : -1);
        Record read;
        Reading reading = {0};
        bool accepted =
            record_read_noting(dress.text.chars, dress.text.length, &read, &reading, &error);
        bool right =
            accepted && record_relation(&read, &record) == RECORD_SAME && !reading.warnings.count;
        if (spoilt ? accepted : !right)
            print_error("%s\n%s%s\n", dress.text.chars, text_chars(&reading.warnings.text),
                        accepted ? "" : error.message);
        assert_true(spoilt ? !accepted : right);
        if (accepted)
            record_free(&read);
        reading_free(&reading);
        text_free(&dress.text);
    }
}

MAIN(RUN(a_dressed_game_is_the_same_game_and_a_missing_line_is_noticed))
