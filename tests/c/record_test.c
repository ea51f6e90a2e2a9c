/* Records and links. */
#include "support.h"

#include "record/link.h"

static const char *written(const Record *record) {
    static Text text;
    text_clear(&text);
    record_write(record, &text);
    return text_chars(&text);
}

static void assert_same_game(const Record *one, const Record *another) {
    assert_ptr_equal(one->rules.game, another->rules.game);
    assert_int_equal(one->rules.columns, another->rules.columns);
    assert_memory_equal(one->rules.variant, another->rules.variant, sizeof one->rules.variant);
    assert_memory_equal(one->rules.start, another->rules.start, MAX_PLACES);
    assert_int_equal(one->resigned, another->resigned);
    assert_int_equal(one->forfeit, another->forfeit);
    assert_int_equal(one->history.first, another->history.first);
    assert_int_equal(one->history.count, another->history.count);
    for (int ply = 0; ply < one->history.count; ply++)
        assert_int_equal(one->history.moves[ply], another->history.moves[ply]);
}

TEST(records_and_links_round_trip) {
    static const char *const boards[][2] = {{"crossways", "size 2"},
                                            {"crossways", ""},
                                            {"crossways", "size 25"},
                                            {"crossed-corners", ""},
                                            {"four-patch", "patch no"},
                                            {"tic-tac-toe", ""},
                                            {"tic-tac-toe", "board x.../..o. line none patch yes"}};
    Random random = {4};
    for (int trial = 0; trial < 210; trial++) {
        Rules rules = rules_for(boards[trial % 7][0], boards[trial % 7][1]);
        if (trial % 3 == 0) {
            rules.start[1] = 0;
            rules.start[3] = 1;
        }
        int plies = (int)random_below(&random, (uint32_t)rules.places + 2);
        Record record = random_record(&rules, plies, &random);
        if (trial % 5 == 0 && record_position(&record, record.history.count).outcome == ONGOING)
            record.resigned = trial % 2;
        record.forfeit = record.resigned == NOBODY ? NO_FORFEIT : trial / 10 % FORFEITS;
        Record read = record_from(written(&record));
        assert_same_game(&read, &record);

        Text link = {0};
        LinkExtras extras = {0};
        link_write(&record, &(LinkExtras){.id = (uint64_t)trial}, &link);
        assert_true(link_read(link.chars, &read, &extras, &error));
        assert_int_equal(extras.id, trial);
        assert_same_game(&read, &record);
        /* Wherever a link is cut, that is noticed. */
        link.chars[random_below(&random, (uint32_t)link.length)] = '\0';
        assert_false(link_read(link.chars, &read, &extras, &error));
        text_free(&link);
    }
}

static const char canonical[] =
    "format: 1\ngame: crossways\nsize: 5\nfirst: red\n\nc3-c4 c4-d4\nc2-c3\n";

TEST(every_ordinary_spelling_reads_the_same) {
    static const char *const spellings[] = {
        "game: crossways\nc3-c4 c4-d4 c2-c3",
        "\xef\xbb\xbfGAME: Crossways\r\nSize : 5\r\nFirst: RED\r\n\r\nC3-C4, C4-D4;\tC2-C3\r\n\x1a",
        "game: crossways\rc3-c4\rc4-d4\rc2-c3\r",
        "My game, 2027\n\n# a: b\ngame: crossways # here too\n1. c3-c4 c4-d4 # good\n2) c2-c3\n",
        "first = red\ngame = \"crossways\"\nMoves: 1.c4-c3 1...c4d4 2. c2 c3\n",
        "> game: crossways\n> c3 \x96 c4 c4-d4\n> c2-c3\n",
        "format:,1.0,,\ngame:,crossways,,\n,,,\nc3-c4,c4-d4,c2-c3\n",
        "c3-c4 c4-d4\ngame: crossways\nRed: c2-c3\n",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        Record record = record_from(spellings[i]);
        assert_string_equal(written(&record), canonical);
    }
}

TEST(utf16_reads_in_either_order_with_or_without_a_mark) {
    for (size_t form = 0; form < 4; form++) {
        bool big = form & 1;
        size_t mark = form & 2;
        char bytes[2 * sizeof canonical] = {0};
        if (mark)
            memcpy(bytes, big ? "\xfe\xff" : "\xff\xfe", 3);
        for (size_t i = 0; canonical[i]; i++)
            bytes[mark + 2 * i + big] = canonical[i];
        Record record;
        assert_true(record_read(bytes, mark + 2 * strlen(canonical), &record, &error));
        assert_string_equal(written(&record), canonical);
    }
}

TEST(unknown_headers_are_kept_as_text) {
    Record record = record_from(
        "Event: Round #2 at Caf\xe9\ngame: tic-tac-toe\nRoom: B2\nX: \033[31m<b>\nb2\n");
    assert_string_equal(written(&record),
                        "format: 1\ngame: tic-tac-toe\nfirst: x\n"
                        "Event: Round #2 at Caf\u00e9\nRoom: B2\nX:  [31m<b>\n\nb2\n");
    record_free(&record);
}

TEST(errors_give_the_line_and_the_cause) {
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } cases[] = {
        {"b2 a1", 1, "names no game"},
        {" \r\n", 0, "is empty"},
        {"\x89PNG\r\n\x1a\n\x08", 0, "not plain text"},
        {"game: chess", 1, "Choose crossways,"},
        {"game: chess\nformat: 2", 2, "has format \"2\""},
        {"game: crossways\r\n\r\nsize: 99", 3, "from 2 to 25"},
        {"game: crossways\nfirst: x", 2, "red or blue"},
        {"game: crossways\nc3-c4\nc3-d3", 3, "Move 2, by Blue: C3 to D3 is blocked"},
        {"game: crossways\nc3-c4 oops", 2, "Cannot read \"oops\""},
        {"game: crossways\nc3-c4: fine", 2, "Start a comment with #"},
        {"game: crossways\nmoves: c3-c4 oops", 2, "Cannot read \"oops\""},
        {"game: tic-tac-toe\nX: b2\nO: al\nX: c3", 3, "Cannot read \"al\""},
        {"game: tic-tac-toe\nX: b2 (best", 2, "as a move"},
        {"game: tic-tac-toe\nX: b2\nX: c3", 3, "Move 2 is O's, but its line says X."},
        {"game: crossways\nBlue: c3-c4", 2, "If Blue started, add \"first: blue\"."},
        {"game: crossways\nMove 1: c3-c", 2, "two dots"},
        {"game: crossways\nc3-c4\ngame: crossways", 3, "already on line 1"},
        {"game: crossways\nboard: x...", 2, "no option \"board\""},
        {"game: tic-tac-toe\nline: 4", 2, "cannot fit"},
        {"game: tic-tac-toe\na1 b1 a2 b2 a3\nb3", 3, "The game is over"},
        {"game: tic-tac-toe\nresigned: o\na1 b1 a2 b2 a3", 2, "the moves finish the game"},
        {"game: crossways\nsize: 2\nsetup-red: a1-a2 a2-a3", 3, "already won by Red"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Record record;
        assert_false(record_read(cases[i].text, strlen(cases[i].text), &record, &error));
        assert_contains(error.message, cases[i].cause);
        assert_int_equal(error.line, cases[i].line);
    }
}

TEST(a_record_may_be_1_mib_and_no_more) {
    char *bytes = malloc(MAX_RECORD + 1);
    memset(bytes, ' ', MAX_RECORD + 1);
    memcpy(bytes, canonical, sizeof canonical - 1);
    Record record;
    assert_true(record_read(bytes, MAX_RECORD, &record, &error));
    assert_false(record_read(bytes, MAX_RECORD + 1, &record, &error));
    assert_contains(error.message, "the limit is 1 MiB");
    free(bytes);
}

TEST(links_survive_escaping_and_name_their_damage) {
    static const char *const damaged[][2] = {
        {"crossways?size=5&moves=c3-c4", "end is missing"},
        {"crossways?moves=c3-c4&v=2", "version 2"},
        {"crossways?moves=c3-d4&v=1", "diagonal"},
        {"crossways?sise=7&v=1", "unknown part, \"sise\""},
        {"crossways?moves=c3-c4%0Asize:7&v=1", "character"},
        {"crossways?7x&v=1", "Cannot read"},
        {"chess?v=1", "no game"},
    };
    Record record;
    LinkExtras extras = {0};
    assert_true(
        link_read("crossways%3Fmoves=c3-c4%2Cc4-d4%2cc2-c3&v=1).", &record, &extras, &error));
    assert_string_equal(written(&record), canonical);
    for (int i = 0; i < COUNT_OF(damaged); i++) {
        assert_false(link_read(damaged[i][0], &record, &extras, &error));
        assert_contains(error.message, damaged[i][1]);
    }
    char long_link[MAX_LINK + 2] = "";
    memset(long_link, 'a', MAX_LINK + 1);
    assert_false(link_read(long_link, &record, &extras, &error));
    assert_contains(error.message, "the limit is 16 KiB");
}

TEST(a_forfeit_header_of_somebodys_own_stays_a_note) {
    static const char *const texts[] = {"game: crossways\nforfeit: time\n",
                                        "game: crossways\nresigned: red\nforfeit: a sweet\n"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Record record = record_from(texts[i]);
        assert_int_equal(record.forfeit, NO_FORFEIT);
        assert_contains(text_chars(&record.notes), "forfeit: ");
        record_free(&record);
    }
}

MAIN(RUN(a_forfeit_header_of_somebodys_own_stays_a_note), RUN(records_and_links_round_trip),
     RUN(every_ordinary_spelling_reads_the_same),
     RUN(utf16_reads_in_either_order_with_or_without_a_mark), RUN(unknown_headers_are_kept_as_text),
     RUN(errors_give_the_line_and_the_cause), RUN(a_record_may_be_1_mib_and_no_more),
     RUN(links_survive_escaping_and_name_their_damage))
