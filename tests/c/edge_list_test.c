/* Lists of edges as people write them, by each way that one comes in. */
#include "support.h"

/* What a network's edges are written as; or "error: " and why it was refused. */
static Text outcome;

static void note_outcome(const Rules *rules, const char *refusal) {
    text_clear(&outcome);
    if (refusal)
        text_addf(&outcome, "error: %s", refusal);
    for (Move edge = 0; !refusal && edge < rules->places; edge++)
        say(&outcome, "%s", move_id(rules, 0, edge).chars);
}

static void add_lines(Text *text, const char *lines, const char *between) {
    for (const char *at = lines; *at; at = after_line(at))
        text_addf(text, "%s%.*s", at > lines ? between : "", (int)strcspn(at, "\n"), at);
}

static void read_in_record(const char *list, const char *header, const char *between) {
    Text text = {0};
    Record record;
    text_addf(&text, "game: switching\n%s", header);
    add_lines(&text, list, between);
    bool read = record_read(text.chars, text.length, &record, &error);
    note_outcome(&record.rules, read ? NULL : error.message);
    assert_true(!read || (record.history.count == 0 && record.notes.length == 0));
    text_free(&text);
}

static void under_a_header(const char *list) {
    read_in_record(list, "edges:\n", "\n");
}

static void indented(const char *list) {
    read_in_record(list, "edges: ", "\n  ");
}

static Controller *open_editor(void) {
    Controller *controller = controller_for("switching", "", "human");
    play(controller, "setup; clear");
    return controller;
}

/* The page joins the lines. */
static void pasted(const char *list) {
    Controller *controller = open_editor();
    Text line = {0};
    add_lines(&line, list, "; ");
    bool read = controller_type(controller, line.chars);
    note_outcome(rules_of(controller), read ? NULL : controller_reply(controller));
    text_free(&line);
    controller_free(controller);
}

static void check_outcome(const char *kind, const char *expected) {
    const char *got = text_chars(&outcome);
    bool right = starts_with(expected, "error: ")
                     ? strstr(got, expected + strlen("error: ")) != NULL
                     : same(got, expected);
    if (!right)
        print_error("%s: %s\n", kind, got);
    assert_true(right);
}

TEST(a_whole_list_is_read_as_it_was_meant_or_refused) {
    void (*const ways[])(const char *) = {under_a_header, indented, pasted};
    Rows rows;
    int count = 0;
    for (rows_open(&rows, "edge-lists.tsv"); rows_next(&rows); count++) {
        char *list = unescaped(rows.fields[1]);
        for (int way = 0; way < COUNT_OF(ways); way++) {
            ways[way](list);
            check_outcome(rows.fields[0], rows.fields[2]);
        }
        free(list);
    }
    assert_true(count > 50);
}

/* Some line must lead to an event of the kind `told`. Returns all that was said. */
static const char *type_by_lines(const char *list, EventKind told) {
    static Text said;
    Controller *controller = open_editor();
    bool found = false;
    text_clear(&said);
    for (const char *at = list; *at; at = after_line(at)) {
        say(&said, "%s", type(controller, short_printf("%.*s", (int)strcspn(at, "\n"), at).chars));
        found |= find_event(told) != NULL;
    }
    assert_true(found);
    note_outcome(rules_of(controller), NULL);
    controller_free(controller);
    return said.chars;
}

TEST(a_list_is_read_a_line_at_a_time) {
    static const struct {
        const char *list;
        const char *edges;
        EventKind told;
        const char *cause; /* from the reader of lists */
    } cases[] = {
        {"a b\nb c", "a-b b-c", EVENT_EDGES_ADDED, ""},
        {"V = {a, b, c}\nE = {ab, ac, bc}", "a-b a-c b-c", EVENT_POINTS_ADDED, ""},
        {"# From To\n0 1\n1, 2", "0-1 1-2", REFUSED_NOTHING_TO_ADD, ""},
        {"from;to\nParis;Rome", "paris-rome", REFUSED_NOTHING_TO_ADD, ""},
        {"4 5\n1 2\n1 3\n2 3\n2 4\n3 4", "4-5 1-2 1-3 2-3 2-4 3-4", EVENT_MAY_BE_COUNTS, ""},
        {"1 2 5\n2 3 7 1", "", REFUSED_WITH_ERROR, "no weights"},
        {"New Town,Harbour\nHarbour,Old Mill", "", REFUSED_WITH_ERROR,
         "\"new town,harbour\": a point's name"},
        {"Back Lane,Harbour", "", REFUSED_WITH_ERROR, "no spaces"},
        {"Help Desk\tLobby", "", REFUSED_WITH_ERROR, "no spaces"},
        {"Link Road - Mill", "", REFUSED_WITH_ERROR, "spaces in names"},
        {"Back, Mill\nOpen\tMill\nPoint - Mill", "back-mill open-mill point-mill",
         EVENT_EDGES_ADDED, ""},
        {"s-a a-t\nerase s, a\nlevel step-3\nundo, please", "s-a a-t", EVENT_ERASED, ""},
        {"first, blue", "", EVENT_FIRST_CHOSEN, ""},
        {"s-a a-t\ns-a, s-t", "s-a s-a a-t s-t", EVENT_EDGES_ADDED, ""},
        {"1,2\n2,3\nTotal,3", "1-2 2-3", REFUSED_WITH_ERROR, "a heading or a total"},
        {"Al-Jo,Bo-Ed\nBo-Ed,Cy-Di", "al-jo bo-ed", REFUSED_WITH_ERROR, "two edges or two names"},
        {"earse s\nAB AC", "", REFUSED_NOT_AN_EDGE, "\"AB AC\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(type_by_lines(cases[i].list, cases[i].told), cases[i].cause);
        check_outcome(cases[i].list, cases[i].edges);
    }
}

TEST(a_list_that_is_too_long_to_paste_is_shown_another_way) {
    Controller *controller = open_editor();
    Text list = {0};
    while (list.length <= MAX_LINE)
        text_add(&list, "s a; ");
    assert_contains(type(controller, list.chars), "in parts, or open it as a file");
    text_free(&list);
    controller_free(controller);
}

MAIN(RUN(a_whole_list_is_read_as_it_was_meant_or_refused), RUN(a_list_is_read_a_line_at_a_time),
     RUN(a_list_that_is_too_long_to_paste_is_shown_another_way))
