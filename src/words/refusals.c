/* Why a line was refused. */
#include "core/notation.h"
#include "core/unicode.h"
#include "play/moving.h"
#include "words/help.h"
#include "words/narration.h"
#include "words/topics.h"

/* Those whose words never vary. */
static const char *const fixed_causes[EVENT_KINDS] = {
    [REFUSED_LATE_ANSWER] = "That answer came too late.",
    [REFUSED_OVER_FOR_MOVE] = "The game is over. Choose new game, undo or review.",
    [REFUSED_OVER_FOR_PLAY] = "The game is over. Choose new game, or go to an earlier move.",
    [REFUSED_OVER_FOR_PROOF] = "The game is over. Go to an earlier move to see its proof.",
    [REFUSED_OVER] = "The game is already over.",
    [REFUSED_ONLY_WATCHING] = "You are watching. Choose pause or step, or back for your own game.",
    [REFUSED_NOT_PLAYING] = "You are not playing here. Choose back for your own game.",
    [REFUSED_NOTHING_TO_UNDO] = "There is nothing to undo.",
    [REFUSED_UNDO_IS_NOT_BACK] =
        "There is nothing to undo in this game. Choose back for the one before.",
    [REFUSED_NOTHING_TO_REDO] = "There is nothing to redo.",
    [REFUSED_NOTHING_TO_CLOSE] = "There is nothing to close.",
    [REFUSED_ALREADY_WAITING] = "The computer is already waiting.",
    [REFUSED_NOT_COMPUTERS_TURN] = "The computer is not to move.",
    [REFUSED_POSITION_LOST] =
        "A position cannot be kept with another board or side. Nothing was changed.",
    [REFUSED_SET_BY_EXERCISE] =
        "A tutorial, lesson or puzzle sets that itself. Choose back for your own game.",
    [REFUSED_NAME_BOTH_LEVELS] = "Name two levels, as in watch easy hard.",
    [REFUSED_NOWHERE_BACK] = "This is your own game. Undo takes back a move.",
    [REFUSED_NOTHING_BEHIND] = "There is nothing to go back to. Undo takes back a move.",
    [REFUSED_NO_SUCH_GAME] = "None of your games has that number. Choose games to list them.",
    [REFUSED_AT_START] = "This is the start.",
    [REFUSED_NO_SUCH_IDEA] = "There is no such idea yet. Try a move to start one.",
    [REFUSED_IDEA_ENDS] = "Nothing comes next yet. Try a move.",
    [REFUSED_IDEA_DECIDED] = "The game is over here. Go back a move to try something else.",
    [REFUSED_WHILE_EXPLORING] =
        "A proof is about the game. Close this first, or play on from here.",
    [REFUSED_LAST_STEP] = "This is the last step of the proof.",
    [REFUSED_NO_TREES] = "No trees are needed: one move wins.",
    [REFUSED_PROOF_PLAYED_OUT] = "This proof has been played out. Choose undo to try it again.",
    [REFUSED_NOTHING_TO_MEND] = "Nothing needs mending. Choose cut first.",
    [REFUSED_NO_DUAL] = "Duals are shown only in Crossways, where each side has a grid.",
    [REFUSED_PROOF_ON_BOARD] = "The board shows the proof, not the game. Choose close first.",
    [REFUSED_ONLY_A_PROOF] = "This board is only for its proof. Choose back to leave it.",
    [REFUSED_NOTHING_TO_ADD] = "That line has no edge or new point, so nothing was added.",
    [REFUSED_ERASING_TERMINAL] = "A terminal cannot be erased. Choose other terminals first.",
    [REFUSED_SIDE_IN_SKETCH] =
        "You take the side that moves first: choose first red or first blue.",
    [REFUSED_LAST_STAGE] = "This is the last stage. Choose back, and try it in your own game.",
    [REFUSED_SAME_MISTAKE] = "That is the move that was played. Try another.",
    [REFUSED_NO_MORE_TIPS] = "There are no more tips for this game.",
    [REFUSED_NO_MISTAKES] = "The review found no mistake of yours to try.",
    [REFUSED_NO_RESULT] = "That daily puzzle has not been solved yet. Choose daily to try it.",
    [REFUSED_NO_PUZZLE] = "That position is no puzzle: it does not have exactly one good move.",
    [REFUSED_SPOILER] = "That could give the puzzle away. Ask for a hint if you want help.",
    [REFUSED_NOT_EDITING] = "That is for editing a position. Choose setup first.",
    [REFUSED_NO_EDIT_TO_UNDO] = "There is nothing to undo. To remove something, choose erase.",
    [REFUSED_ONLY_A_BUTTON] =
        "Links are made on the page: the More button has Share, and Play a friend.",
    [REFUSED_FRIENDS_TURN] = "It is your friend's turn, not yours.",
    [REFUSED_SPECTATING] = "You are only watching this game.",
    [REFUSED_COACH_OFF] = "The coach is off until a live game ends.",
    [REFUSED_LOOKING_BACK] = "You are looking at an earlier move. Choose close, and then move.",
    [REFUSED_STILL_SENDING] = "The server has yet to hear your last action. Try again in a moment.",
    [REFUSED_ALREADY_ASKED] = "You have asked already. Decline withdraws it.",
    [REFUSED_ANSWER_FIRST] = "Your friend has asked for a take-back. Choose accept or decline.",
    [REFUSED_NOTHING_TO_ANSWER] = "Nobody has asked you anything.",
    [REFUSED_NOTHING_TO_WITHDRAW] = "You have no invitation or question to withdraw.",
    [REFUSED_GAME_GONE] = "The server no longer has this game, so that cannot be done.",
    [REFUSED_SEAT_DELETED] = "Your seat went when this game was deleted. Invite your friend again.",
    [REFUSED_STAYS_LIVE] = "That is for a live game of yours whose server cannot go on with it.",
    [REFUSED_NOT_LIVE] = "That is only for a live game.",
    [REFUSED_NOT_ABANDONED] = "That is for a game that your friend has left for three days.",
    [REFUSED_ROOM_REMATCH] = "In a room, the host starts the next game.",
    [REFUSED_NOT_OVER] = "This game is not over yet.",
    [REFUSED_RESULT_STANDS] = "A live game's result stands. Choose review to look back at it.",
    [REFUSED_DELETED] = "That game has been deleted.",
    [REFUSED_NOTHING_TO_RECOVER] = "No moves could be found in what was set aside.",
    [REFUSED_TOO_LARGE] =
        "The file is too large: the limit is 1 MiB, or 32 MiB for a backup or several games.",
};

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
    if (fixed_causes[kind])
        error_set(words, "%s", fixed_causes[kind]);
    else if (kind != REFUSED_WITH_ERROR && !word_typing(session, words))
        word_position(session, words);
}

static bool has_glow(const Session *session) {
    return hints_of(session).suggested != NO_MOVE;
}

const char *refusal_caption(const Session *session) {
    switch (session_refusal(session)->kind) {
    case REFUSED_FULL:
        return "That column is full. Try another.";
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
