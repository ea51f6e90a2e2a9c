#include "words/phrases.h"

static const char *const phrases[EVENT_KINDS] = {
    [EVENT_TOOK_BACK_RESIGNATION] = "Took back the resignation.",
    [EVENT_PAUSED] = "Paused. Choose step or play.",
    [EVENT_RESUMED] = "Playing on.",
    [EVENT_CANCELLED] = "Cancelled.",
    [EVENT_SEND_LINK] = "Share the link to tell your friend.",
    [EVENT_REVIEW_WOULD_HELP] = "Review shows where it turned.",
    [EVENT_NEW_GAME] = "New game.",
    [EVENT_UNCOUNTED] = "It does not count towards the score.",
    [EVENT_LEFT_GAME] = "The last one is in Your games; back returns to it.",
    [EVENT_LEFT_OTHER] = "The one you left is in Your games.",
    [EVENT_WENT_BACK] = "Back to your game.",
    [EVENT_CHANGED_ELSEWHERE] = "Changed in another tab.",
    [EVENT_DELETED_ELSEWHERE] = "That game was deleted in another tab.",
    [EVENT_LOADED] = "Loaded.",
    [EVENT_LOADED_EARLIER] =
        "That game has gone further since, and is whole in Your games. Playing "
        "on from here starts a new one, which does not count towards the score.",
    [EVENT_LINK_OPENED] = "Opened from a link.",
    [EVENT_LINK_BEHIND] = "That link is an older one, so here is the game as it stands.",
    [EVENT_KEPT_APART] = "It differs from the game as you have it, so both are in Your games.",
    [EVENT_CUT_SHORT] = "The file has been cut short, so some games may be missing.",
    [EVENT_MOVES_MISSING] = "What followed a damaged move or header was left out.",
    [EVENT_SCORE_RESET] = "The score was reset for every opponent; score restore brings it back.",
    [EVENT_VALUES_HIDDEN] = "Values are no longer marked.",
    [EVENT_CLOSED] = "Closed.",
    [EVENT_RIGHT_MOVE] = "That is the move.",
    [EVENT_PUZZLE_SOLVED] = "Puzzle solved.",
    [EVENT_PUZZLE_MISSED] = "The puzzle got away. Undo, or review to see where.",
    [EVENT_STAGE_WON] = "Choose next for the next stage.",
    [EVENT_HOW_TO_WATCH] = "Choose step for one move, or play to let them run.",
    [EVENT_EMPTIED] = "The board is empty.",
    [EVENT_LEFT_SETUP] = "The last setup is in Your games; undo brings it back.",
    [EVENT_EDIT_UNDONE] = "Undone.",
    [EVENT_SETUP_BACK] = "The last setup is back.",

    [REFUSED_LATE_ANSWER] = "That answer came too late.",
    [REFUSED_TOO_BIG] = "This game is too big to solve, so the coach cannot say.",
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
    [REFUSED_SET_BY_EXERCISE] =
        "A lesson or puzzle sets that itself. Choose back for your own game.",
    [REFUSED_NAME_BOTH_LEVELS] = "Name two levels, as in watch easy hard.",
    [REFUSED_NOWHERE_BACK] = "This is your own game. Undo takes back a move.",
    [REFUSED_NO_SUCH_GAME] = "None of your games has that number. Choose games to list them.",
    [REFUSED_AT_START] = "This is the start.",
    [REFUSED_NO_TREES] = "No trees are needed: one move wins.",
    [REFUSED_LAST_STAGE] = "This is the last stage. Choose back, and try it in your own game.",
    [REFUSED_NO_PUZZLE] = "That position is no puzzle: it does not have exactly one good move.",
    [REFUSED_NOT_EDITING] = "That is for editing a position. Choose setup first.",
    [REFUSED_NO_EDIT_TO_UNDO] =
        "There is nothing to undo. To remove something from a setup, make the same move again.",
    [REFUSED_DELETED] = "That game has been deleted.",
    [REFUSED_NOTHING_TO_RECOVER] = "No moves could be found in what was set aside.",
    [REFUSED_TOO_LARGE] = "The file is too large: the limit is 1 MiB, or 32 MiB for a backup.",
};

const char *fixed_phrase(EventKind kind) {
    return phrases[kind];
}
