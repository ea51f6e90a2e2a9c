/* Why a line was refused. */
#include "core/notation.h"
#include "core/unicode.h"
#include "play/moving.h"
#include "words/help.h"
#include "words/narration.h"
#include "words/topics.h"

/* Refusals of how a line was typed. */
static bool word_typing(const Session *session, Error *words) {
    const Event *refusal = session_refusal(session);
    const char *word = refusal->word.chars;
    const Command *command = find_command(word);
    switch (refusal->kind) {
    case REFUSED_NOT_A_MOVE:
        error_add(words, "Help lists the commands.");
        return true;
    case REFUSED_SIDE_NAMED:
        error_set(words, "Leave out the side: it follows from the turn.");
        suggest_move(session, &(TypedMove){0}, words);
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
    case REFUSED_NOT_AN_EDGE:
        error_set(
            words,
            "Cannot read %s as edges. Type them as in s-a a-t, or choose erase, terminals or help.",
            quoted(word).chars);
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

/* Only the first stage names the partner. Later ones give the rule that leads to it. */
static void word_wrong_pairing(const Session *session, ShortString wanted, Error *words) {
    Text rule = {0};
    if (!say_pairing_rule(open_game(session), shown_plies(session), session_perspective(session),
                          &rule))
        error_set(words, "This pairing opens with %s.", wanted.chars);
    else if (hints_of(session).suggested != NO_MOVE || rule.failed)
        error_set(words, "Not that one. The blocked line's partner is %s.", wanted.chars);
    else
        error_set(words, "Not that one. %s", rule.chars);
    text_free(&rule);
}

static void word_off_script(const Session *session, ShortString move, Error *words) {
    Move named = hints_of(session).suggested;
    if (named == NO_MOVE)
        error_set(words, "%s does not do that. Try again, or ask for a hint.", move.chars);
    else
        error_set(words, "%s would be allowed in a game. Here, play %s.", move.chars,
                  move_name(open_rules(session), named, session_perspective(session)).chars);
}

/* Refusals that come from how the game stands. */
static void word_position(const Session *session, Error *words) {
    const SavedGame *game = open_game(session);
    const Rules *rules = open_rules(session);
    Perspective pov = session_perspective(session);
    Side opponent = other_side(game->own);
    ShortString move = move_name(rules, session_refusal(session)->move, pov);
    switch (session_refusal(session)->kind) {
    case REFUSED_OUT_OF_TURN:
        error_set(words, "It is %s's turn, not yours. %s", side_name(rules, opponent),
                  computer_waits(session) ? "Choose play to let it move, or undo."
                                          : "Wait for its move, or ask for status.");
        break;
    case REFUSED_OTHER_SERVER:
        error_set(words, "This game is played on another site: %s", game->live.server.chars);
        break;
    case REFUSED_SAME_SIDE:
        error_set(words, "You are already %s.", side_name(rules, game->own));
        break;
    case REFUSED_NO_SUCH_MOVE:
    case REFUSED_AT_END:
        if (session_refusal(session)->kind == REFUSED_AT_END)
            error_set(words, "This is the latest move.");
        else
            error_set(words, "This game runs from move %d to move %d.", game->base,
                      game->record.history.count);
        if (game->undone > 0)
            error_add(words, "Redo replays what was undone.");
        break;
    case REFUSED_OUTSIDE_TREES:
        error_set(words, "%s is no part of the proof, so a move there needs no answer.",
                  move.chars);
        break;
    case REFUSED_NO_SUCH_STAGE:
        error_set(words, "Choose a stage from 1 to %d.", session_refusal(session)->total);
        break;
    case REFUSED_NOT_THE_PAIRING:
        word_wrong_pairing(session, move, words);
        break;
    case REFUSED_OFF_SCRIPT:
        word_off_script(session, move, words);
        break;
    case REFUSED_NOT_A_MISTAKE:
        error_set(words, "Move %d is no mistake of yours. Choose try for the first that is.",
                  session_refusal(session)->number);
        break;
    default:
        break;
    }
}

void word_refusal(const Session *session, Error *words) {
    EventKind kind = session_refusal(session)->kind;
    if (fixed_phrase(kind))
        error_set(words, "%s", fixed_phrase(kind));
    else if (kind != REFUSED_WITH_ERROR && !word_typing(session, words))
        word_position(session, words);
}

static bool has_glow(const Session *session) {
    return hints_of(session).suggested != NO_MOVE;
}

const char *refusal_caption(const Session *session) {
    switch (session_refusal(session)->kind) {
    case REFUSED_TAKEN:
        return "That place is taken. Try another.";
    case REFUSED_OFF_SCRIPT:
        return has_glow(session) ? "Not there. Tap the glowing place." : "Not that one. Try again!";
    case REFUSED_NOT_THE_PAIRING:
        return has_glow(session) ? "Not that one. Tap the glowing line." : "";
    case REFUSED_OUTSIDE_TREES:
        return "That one is no part of the proof. Try another.";
    default:
        return "";
    }
}
