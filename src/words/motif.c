#include "words/motif.h"

#include <stdio.h>
#include <string.h>

#include "core/notation.h"

/* A sentence as it is filled in. */
typedef struct {
    const Rules *rules;
    const Motif *motif;
    const Places *choices;
    Perspective pov;
    size_t length;
    char chars[512];
} Draft;

static void add(Draft *draft, const char *words) {
    snprintf(draft->chars + draft->length, sizeof draft->chars - draft->length, "%s", words);
    draft->length = strlen(draft->chars);
}

/* "your" begins a sentence with a capital. */
static void add_person(Draft *draft, ShortString person) {
    bool begins = draft->length < 2 || strchr(".!?", draft->chars[draft->length - 2]);
    add(draft, (begins ? capitalized(person) : person).chars);
}

static void add_side(Draft *draft, Side side) {
    add_person(draft, short_printf("%s", is_you(side, draft->pov) ? "you"
                                                                  : side_name(draft->rules, side)));
}

static Point point_of(const Draft *draft, Move place) {
    Point points[2];
    notation_of(draft->rules)->points_of(draft->rules, draft->pov.listener, place, points);
    return points[0];
}

static void add_name(Draft *draft, Move place) {
    add(draft, move_name(draft->rules, place, draft->pov).chars);
}

static void add_places(Draft *draft, const Places *places) {
    for (int i = 0; i < places->count; i++) {
        add(draft, i == 0 ? "" : i + 1 < places->count ? ", " : " and ");
        add_name(draft, places->of[i]);
    }
}

/* Where a column is the move, so is it the choice. */
static void add_choices(Draft *draft) {
    ShortString list = {""};
    for (int i = 0; i < draft->choices->count; i++) {
        Move move = draft->choices->of[i];
        ShortString name = notation_of(draft->rules)->abbreviate
                               ? column_name(point_of(draft, move).column, draft->pov)
                               : move_name(draft->rules, move, draft->pov);
        short_list_add(&list, name.chars, i, draft->choices->count);
    }
    add(draft, list.chars);
}

static void add_line(Draft *draft) {
    const Motif *motif = draft->motif;
    for (int i = 0; i < motif->line.count; i++) {
        add(draft, i == 0 ? "" : ", ");
        add(draft, side_name(draft->rules, mover_in_line(motif, i)));
        add(draft, " ");
        add_name(draft, motif->line.of[i]);
    }
}

static int row_of_threat(const Draft *draft) {
    return point_of(draft, draft->motif->threats.of[0]).row + 1;
}

static void fill_blank(Draft *draft, const char *blank) {
    const Motif *motif = draft->motif;
    if (same(blank, "owner") || same(blank, "other"))
        add_side(draft, same(blank, "owner") ? motif->side : other_side(motif->side));
    else if (same(blank, "owner's"))
        add_person(draft, possessive(draft->rules, motif->side, draft->pov));
    else if (same(blank, "first") || same(blank, "second"))
        add_name(draft, motif->threats.of[same(blank, "second")]);
    else if (same(blank, "row"))
        add(draft, short_printf("%d", row_of_threat(draft)).chars);
    else if (same(blank, "odd"))
        add(draft, row_of_threat(draft) % 2 ? "odd" : "even");
    else if (same(blank, "five") || same(blank, "four") || same(blank, "three"))
        add(draft, number_word(motif->goal - same(blank, "four") - 2 * same(blank, "three")));
    else if (same(blank, "line"))
        add_line(draft);
    else if (same(blank, "threats"))
        add_places(draft, &motif->threats);
    else if (same(blank, "pieces"))
        add_places(draft, &motif->pieces);
    else if (same(blank, "traps"))
        add_places(draft, &motif->traps);
    else if (same(blank, "choices") && draft->choices)
        add_choices(draft);
}

static const char *filled(Draft *draft, const char *sentence) {
    for (const char *at = sentence; *at; at++) {
        size_t length = *at == '{' ? strcspn(at, "}") : 0;
        if (length > 0)
            fill_blank(draft, short_from(at + 1, length - 1).chars);
        else
            add(draft, (char[]){*at, '\0'});
        at += length;
    }
    return draft->chars;
}

void say_motif(const Rules *rules, const Motif *motif, const char *sentence, const Places *choices,
               Perspective pov, Text *text) {
    say(text, "%s", filled(&(Draft){rules, motif, choices, .pov = pov}, sentence));
}

ShortString motif_caption(const Rules *rules, const Motif *motif, const char *sentence,
                          Perspective pov) {
    return short_printf("%s", filled(&(Draft){rules, motif, .pov = pov}, sentence));
}

void say_fault(const Rules *rules, const Motif *fault, Perspective pov, Text *text) {
    if (fault->kind)
        say_motif(rules, fault, wording_of(rules, fault)->fault, NULL, pov, text);
}

ShortString fault_caption(const Rules *rules, const Motif *fault, Perspective pov) {
    return motif_caption(rules, fault, fault->kind ? wording_of(rules, fault)->fault_caption : "",
                         pov);
}

int say_waiting_threats(const Rules *rules, const Position *position, Perspective pov, Text *text) {
    const Coaching *coaching = coaching_of(rules);
    int count = 0;
    Motif threat;
    for (int i = 0; coaching && coaching->find_threat(rules, position, i, &threat); i++) {
        const char *sentence = wording_of(rules, &threat)->reason;
        count += sentence != NULL;
        if (sentence && text)
            say_motif(rules, &threat, sentence, NULL, pov, text);
    }
    return count;
}
