/* crisscross analyze: the value of every legal move, the best first. */
#include "cli.h"
#include "coach/ranking.h"
#include "core/json.h"
#include "core/notation.h"
#include "core/solver.h"
#include "files.h"
#include "terminal.h"
#include "words/advice.h"
#include "words/motif.h"

typedef struct {
    const Record *record;
    Position position;
    Valuation valuation;
    Ranking ranking;
    Move moves[MAX_PLACES];
    int move_count;
    bool proved;
    Proof proof;
} Analysis;

static bool analyze(const Record *record, int work, Analysis *analysis, Error *error) {
    const Rules *rules = &record->rules;
    *analysis = (Analysis){record, record_position(record, record->history.count), .proved = false};
    const Position *position = &analysis->position;
    analysis->move_count = listed_moves(rules, position, analysis->moves);
    const Prover *prover = solver_of(rules)->prover;
    analysis->proved =
        prover && position->outcome == ONGOING && prover->prove(rules, position, &analysis->proof);
    Cache cache = {0};
    bool valued =
        value_position(rules, position, &cache, &analysis->valuation, error) &&
        rank_moves(rules, position, &analysis->valuation, work, &cache, &analysis->ranking, error);
    cache_free(&cache);
    return valued;
}

static void write_proof(const Rules *rules, const Proof *proof, Text *json) {
    json_open_object(json, "proof");
    json_string(json, "side", side_id(rules, proof->side));
    json_open_array(json, proof->forests ? "forests" : "trees");
    for (int tree = 1; tree <= 2; tree++) {
        json_open_array(json, NULL);
        for (Move place = 0; place < rules->places; place++)
            if (proof->tree[place] == tree)
                json_string(json, NULL, move_id(rules, proof->side, place).chars);
        json_close_array(json);
    }
    json_close_array(json);
    json_close_object(json);
}

static void write_json(const Analysis *analysis, Text *json) {
    const Rules *rules = &analysis->record->rules;
    Side side = analysis->position.to_move;
    json_open_object(json, NULL);
    json_string(json, "game", rules->game->id);
    json_string(json, "to_move", side_id(rules, side));
    json_string(json, "result", outcome_id(rules, analysis->position.outcome));
    json_string(json, "value", value_id(value_of(analysis->valuation.position)));
    json_open_array(json, "moves");
    for (int i = 0; i < analysis->move_count; i++) {
        Evaluation worth = analysis->valuation.of[analysis->moves[i]];
        int percent = (int)analysis->ranking.percent[analysis->moves[i]];
        json_open_object(json, NULL);
        json_string(json, "move", move_id(rules, side, analysis->moves[i]).chars);
        json_string(json, "value", value_id(value_of(worth)));
        if (worth.plies)
            json_integer(json, "plies", worth.plies);
        if (percent != NO_CHANCE)
            json_rate(json, "chance", percent / 100.0);
        json_close_object(json);
    }
    json_close_array(json);
    if (analysis->proved)
        write_proof(rules, &analysis->proof, json);
    json_close_object(json);
    text_add(json, "\n");
}

static void add_row(const char *move, const char *value, const char *plies, const char *chance,
                    Text *text) {
    size_t start = text->length;
    text_addf(text, "%-8s %-7s%s%s", move, value, plies, chance);
    while (text->length > start && text->chars[text->length - 1] == ' ')
        text_truncate(text, text->length - 1);
    text_add(text, "\n");
}

static void write_table(const Analysis *analysis, Text *text) {
    const Rules *rules = &analysis->record->rules;
    const Ranking *ranking = &analysis->ranking;
    const Evaluation *of = analysis->valuation.of;
    bool timed = false;
    bool estimated = false;
    for (int i = 0; i < ranking->count; i++) {
        timed |= of[ranking->moves[i]].plies > 0;
        estimated |= ranking->percent[ranking->moves[i]] != NO_CHANCE;
    }
    text_add(text, "\n");
    add_row("Move", "Value", timed ? "Plies" : "", estimated ? " Chance" : "", text);
    for (int i = 0; i < ranking->count; i++) {
        Move move = ranking->moves[i];
        int percent = (int)ranking->percent[move];
        add_row(move_id(rules, analysis->position.to_move, move).chars,
                value_id(value_of(of[move])),
                of[move].plies ? short_printf("%5d", of[move].plies).chars
                : timed        ? "     "
                               : "",
                percent == NO_CHANCE ? "" : short_printf("%6d%%", percent).chars, text);
    }
    for (int tree = 1; tree <= 2 && analysis->proved; tree++) {
        Text lines = {0};
        say(&lines, "\n%s's %s %d:", side_name(rules, analysis->proof.side),
            analysis->proof.forests ? "forest" : "tree", tree);
        for (Move place = 0; place < rules->places; place++)
            if (analysis->proof.tree[place] == tree)
                say(&lines, "%s", move_id(rules, analysis->proof.side, place).chars);
        add_paragraph(text, text_chars(&lines));
        text->failed |= lines.failed;
        text_free(&lines);
    }
}

/* What a game with reasons of its own sees on the board. */
static void write_motifs(const Analysis *analysis, Text *text) {
    const Rules *rules = &analysis->record->rules;
    Move best = analysis->ranking.moves[0];
    Reason reason;
    find_reason(rules, &analysis->position, best, NO_MOVE, &reason);
    Text sentences = {0};
    say_waiting_threats(rules, &analysis->position, (Perspective){0}, &sentences);
    if (reason.motif.kind) {
        say(&sentences, "First in the table is %s.",
            move_name(rules, best, (Perspective){0}).chars);
        say_reason(rules, &reason, (Perspective){0}, &sentences);
    }
    if (sentences.length > 0)
        add_paragraph(text, text_chars(&sentences));
    text->failed |= sentences.failed;
    text_free(&sentences);
}

static void write_text(const Analysis *analysis, Text *text) {
    const Rules *rules = &analysis->record->rules;
    const History *history = &analysis->record->history;
    const Position *position = &analysis->position;
    Scene scene;
    scene_of_position(rules, position, last_move(history, history->count), position->to_move,
                      &scene);
    scene_mark_values(&scene, &analysis->valuation, &analysis->ranking, true);
    draw_diagram(&scene, terminal_style(), text);
    if (position->outcome != ONGOING) {
        text_addf(text, "\nThe game is over: %s.\n",
                  outcome_phrase(rules, position->outcome, (Perspective){0}).chars);
        return;
    }
    text_addf(text, "\n%s to move.", side_name(rules, position->to_move));
    say_outlook(rules, position->to_move, analysis->valuation.position, (Perspective){0}, text);
    text_add(text, "\n");
    write_motifs(analysis, text);
    write_table(analysis, text);
}

static int run(const Arguments *arguments) {
    Record record;
    Analysis analysis;
    Error error;
    if (!read_record_file(arguments->operands[0], &record, &error))
        return report_failure(&error);
    Text out = {0};
    int work = arguments->options[OPTION_CHANCES] ? USUAL_WORK : 0;
    bool analyzed = analyze(&record, work, &analysis, &error);
    if (analyzed)
        (arguments->options[OPTION_JSON] ? write_json : write_text)(&analysis, &out);
    record_free(&record);
    return analyzed ? print_result(&out) : report_failure(&error);
}

const Subcommand analyze_command = {
    .name = "analyze",
    .summary = "Give the value of every legal move",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .options = TAKES(JSON) | TAKES(CHANCES),
    .details = "FILE is a game record, columns such as 4453, or - for standard input.\nValues are "
               "for the side to move.",
    .example = "printf 'game: crossed-corners\\na2 a1 c4\\n' | crisscross analyze -",
    .run = run,
};
