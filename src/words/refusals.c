#include "words/refusals.h"

#include "core/notation.h"
#include "core/speech.h"
#include "core/unicode.h"
#include "play/activities/activities.h"
#include "words/advice.h"
#include "words/help.h"
#include "words/phrases.h"

/* Refusals of how a line was typed. */
static bool word_typing(const Session *session, Error *words) {
    const Event *refusal = &session->refusal;
    const char *word = refusal->word.chars;
    const Command *command = find_command(word);
    switch (refusal->kind) {
    case REFUSED_NOT_A_MOVE:
        error_add(words, "Help lists the commands.");
        return true;
    case REFUSED_SIDE_NAMED:
        error_set(words, "Leave out the side: it follows from the turn.");
        offer_alternative(open_rules(session), &session->state.position, &(TypedMove){0},
                          session_voice(session), words);
        return true;
    case REFUSED_NO_SUCH_PART:
        error_set(words, "%s has no %s. Try hint, review or puzzle.",
                  open_rules(session)->game->title, word);
        return true;
    case REFUSED_EXTRA_WORDS:
        error_set(words, "The command %s takes nothing after it.", word);
        return true;
    case REFUSED_NEEDS_MORE:
        error_set(words, "The command %s needs more: %s. %s", word, command_usage(command).chars,
                  command_summary(command));
        return true;
    case REFUSED_USAGE:
        error_set(words, "The command %s cannot take that. Its form is %s.", word,
                  command_usage(command).chars);
        return true;
    case REFUSED_AREA:
        error_set(words, "Cannot read %s there. Try %s.", quoted(word).chars,
                  refusal->point.column == EVERY ? (refusal->point.row == EVERY ? "board" : "row 1")
                  : refusal->point.row == EVERY  ? "column a"
                                                 : "look a1");
        return true;
    case REFUSED_NOT_A_NUMBER:
        error_set(words, "Cannot read %s as a number of moves.", quoted(word).chars);
        return true;
    case REFUSED_NOT_A_SEED:
        error_set(words, "Cannot read %s as a seed. Try puzzle hard 7.", quoted(word).chars);
        return true;
    default:
        return false;
    }
}

static void word_wrong_pairing(const Session *session, Name wanted, Error *words) {
    Move blocked = last_move(open_history(session), shown_plies(session));
    if (blocked == NO_MOVE)
        error_set(words, "This pairing opens with %s.", wanted.chars);
    else
        error_set(words, "Not that one. The partner of the blocked %s is %s.",
                  move_name(open_rules(session), blocked, session_voice(session)).chars,
                  wanted.chars);
}

/* The refutation is often the answer itself, and is then left unnamed. */
static void word_wrong_answer(const Session *session, Name move, Error *words) {
    const Rules *rules = open_rules(session);
    const Trial *trial = &session->answers[JOB_TRIAL].trial;
    Side opponent = other_side(open_game(session)->own);
    Name how = !trial->reply_tells ? by_move(rules, opponent, trial->reply, session_voice(session))
               : trial->reply_wins ? name_of("at once")
                                   : name_of("by taking the place that you need");
    error_set(words, "Not %s: %s then %s %s. Try again.", move.chars, side_name(rules, opponent),
              trial->value == LOSS ? "wins" : "draws", how.chars);
}

/* Refusals that come from how the game stands. */
static void word_position(const Session *session, Error *words) {
    const Kept *game = open_game(session);
    const Rules *rules = open_rules(session);
    Voice voice = session_voice(session);
    Side opponent = other_side(game->own);
    Name move = move_name(rules, session->refusal.move, voice);
    switch (session->refusal.kind) {
    case REFUSED_OUT_OF_TURN:
        error_set(words, "It is %s's turn, not yours. %s", side_name(rules, opponent),
                  computer_waits(session) ? "Choose play to let it move, or undo."
                                          : "Wait for its move, or ask for status.");
        break;
    case REFUSED_SAME_SIDE:
        error_set(words, "You are already %s.", side_name(rules, game->own));
        break;
    case REFUSED_NO_SUCH_MOVE:
    case REFUSED_AT_END:
        if (session->refusal.kind == REFUSED_AT_END)
            error_set(words, "This is the latest move.");
        else
            error_set(words, "This game runs from move %d to move %d.", game->base,
                      game->record.history.count);
        if (game->undone > 0)
            error_add(words, "Redo replays what was undone.");
        break;
    case REFUSED_OUTSIDE_TREES:
        error_set(words, "%s is in neither tree, so a move there needs no answer.", move.chars);
        break;
    case REFUSED_NO_SUCH_STAGE:
        error_set(words, "The lesson has stages 1 to %d.", LESSON_STAGES);
        break;
    case REFUSED_NOT_THE_PAIRING:
        word_wrong_pairing(session, move, words);
        break;
    case REFUSED_NOT_THE_ANSWER:
        word_wrong_answer(session, move, words);
        break;
    default:
        break;
    }
}

void word_refusal(const Session *session, Error *words) {
    EventKind kind = session->refusal.kind;
    *words = session->error;
    if (fixed_phrase(kind))
        error_set(words, "%s", fixed_phrase(kind));
    else if (kind != REFUSED_WITH_ERROR && !word_typing(session, words))
        word_position(session, words);
}
