/* Exploring: where an idea has got to, and the best moves there. */
#include "core/notation.h"
#include "core/speech.h"
#include "words/advice.h"
#include "words/narration.h"

static void tell_beginning(const Narration *t) {
    say(t->text, "Exploring. Try moves for both sides; the game stays as it is.");
    if (notation_of(t->rules)->own_grids)
        say(t->text, "Name %s's moves by the lines that they block.",
            side_name(t->rules, other_side(t->pov.listener)));
    say(t->text, "Choose undo, explore next, play or close.");
    no_caption(t);
}

static void say_move(const Narration *t, const History *line, int ply) {
    speech_of(t->rules)->describe_move(t->rules, mover_after(line, ply), line->moves[ply], t->pov,
                                       t->text);
}

static void report_idea(const Session *session, const Narration *t) {
    const Ideas *ideas = &session_tab(session)->ideas;
    if (ideas->current == THE_GAME)
        say(t->text, "The game, at move %d.", ideas->plies);
    else
        say(t->text, "Idea %d of %d, at move %d.", ideas->current, ideas->count, ideas->plies);
    if (ideas->plies > 0 && !t->event->number)
        say_move(t, line_of(ideas, t->game, ideas->current), ideas->plies - 1);
    no_caption(t);
}

/* Each idea is told from where it leaves the game. */
static void report_ideas(const Session *session, const Narration *t) {
    const Ideas *ideas = &session_tab(session)->ideas;
    const History *game = &t->game->record.history;
    for (int idea = 1; idea <= ideas->count; idea++) {
        const History *line = line_of(ideas, t->game, idea);
        int ply = 0;
        while (ply < game->count && ply < line->count - 1 && line->moves[ply] == game->moves[ply])
            ply++;
        say(t->text, "Idea %d, from move %d:", idea, ply + 1);
        for (; ply < line->count; ply++)
            say_move(t, line, ply);
    }
    say(t->text, ideas->count ? "To open one, type explore idea and its number."
                              : "No idea has been tried yet.");
}

static void say_turn(const Narration *t) {
    Outcome outcome = t->position->outcome;
    if (outcome == ONGOING)
        say(t->text, "%s to move.", side_name(t->rules, t->position->to_move));
    else if (outcome == DRAWN)
        say(t->text, "This way, it is a draw.");
    else
        say(t->text, "This way, %s wins.", side_name(t->rules, outcome));
}

/* As on the board, a proven loss is left for whoever asks. */
static void tell_ranking(const Narration *t) {
    const Answer *answer = t->event->answer;
    say_turn(t);
    no_caption(t);
    if (!answer)
        return;
    Value value = value_of(answer->valuation.of[answer->ranking.moves[0]]);
    bool one = answer->ranking.leaders == 1;
    say_leaders(t->rules, &answer->ranking, t->pov, t->text);
    int moves = moves_to_win(answer->valuation.of[answer->ranking.moves[0]]);
    if (value == WIN && moves > 0 && coaching_of(t->rules))
        say(t->text,
            one ? "With best play it wins in %d." : "With best play any of them wins in %d.",
            moves);
    else if (value == WIN)
        say(t->text, one ? "With best play it wins." : "With best play any of them wins.");
    else if (value == DRAW)
        say(t->text, one ? "With best play it draws." : "With best play any of them draws.");
}

/* Only for the panel. */
static void tell_task(const Narration *t) {
    const Ranking *ranking = t->event->answer ? &t->event->answer->ranking : NULL;
    const char *mover = side_name(t->rules, t->position->to_move);
    if (t->position->outcome != ONGOING) {
        say_turn(t);
        say(t->text, "Undo to try other moves. Your real game is safe.");
    } else if (!ranking) {
        say(t->text, "Try a move for %s. Your real game is safe.", mover);
    } else if (has_few_moves(t->rules) && t->event->answer->valuation.position.least > LOSS) {
        say(t->text, "Try a move for %s: the marks show how each ends. Your real game is safe.",
            mover);
    } else if (ranking->percent[ranking->moves[0]] == NO_CHANCE) {
        say(t->text, "Try a move for %s: the numbered ones look best. Your real game is safe.",
            mover);
    } else {
        say(t->text, "Try a move for %s: higher numbers are better. Your real game is safe.",
            mover);
    }
}

const Narrator explore_narrators[] = {
    {EVENT_EXPLORING, .tell = tell_beginning}, {EVENT_IDEA, .report = report_idea},
    {EVENT_IDEAS, .report = report_ideas},     {EVENT_RANKED, .tell = tell_ranking},
    {EVENT_EXPLORE_TASK, .tell = tell_task},   {0},
};
