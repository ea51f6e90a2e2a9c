#include "support.h"

#include "core/solver.h"
#include "play/saved.h"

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

Record record_from(const char *text) {
    Record record;
    require(record_read(text, strlen(text), &record, &error));
    return record;
}

int level_named(const Rules *rules, const char *name) {
    int level;
    require(read_player(rules->game, name, &level, &error));
    return level;
}

Move move_named(const Rules *rules, const Position *position, const char *name) {
    Move move;
    require(
        read_move(rules, position, name, (Voice){.listener = position->to_move}, &move, &error));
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

Session *session_for(const char *game, const char *options, const char *level) {
    Rules rules = rules_for(game, options);
    Session *session =
        session_new(table_for(record_empty(&rules, 0), 0, level_named(&rules, level), 1), &error);
    assert_non_null(session);
    session->today = name_of("2027-01-31");
    return session;
}

const char *type(Session *session, const char *line) {
    static Text heard;
    text_clear(&heard);
    session_execute(session, line);
    text_add(&heard, session_reply(session));
    for (Job job; (job = session_job(session)) == JOB_MOVE || job == JOB_VERDICT;) {
        Text answer = {0};
        require(session_work(session, NULL, &answer, &error));
        assert_true(session_accept(session, text_chars(&answer)));
        say(&heard, "%s", session_reply(session));
        text_free(&answer);
    }
    return text_chars(&heard);
}

const char *saved_text(const Session *session) {
    static Text saved;
    text_clear(&saved);
    session_save(session, &saved);
    return text_chars(&saved);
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

bool lists(const char *list, const char *word) {
    while (*list)
        if (same(next_word(&list).chars, word))
            return true;
    return false;
}
