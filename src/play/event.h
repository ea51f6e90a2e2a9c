/* What a command did, or why it did nothing. The play layer has no sentences: src/words has one
 * for each kind. The comments name the fields that a kind fills in. */
#pragma once

#include "coach/job.h"

typedef enum {
    /* The game moves. */
    EVENT_MOVED, /* side, move */
    EVENT_MOVED_FOR_FRIEND,
    EVENT_TOOK_BACK, /* side, move, number of moves */
    EVENT_TOOK_BACK_RESIGNATION,
    EVENT_WIN_WITHDRAWN,
    EVENT_ENDED,
    EVENT_SCORED,
    EVENT_PAUSED,
    EVENT_RESUMED,
    EVENT_CANCELLED,

    /* What comes next. */
    EVENT_THREATENED,
    EVENT_TURN,
    EVENT_COMPUTER_STARTS,
    EVENT_COMPUTER_WAITS,
    EVENT_SEND_LINK,
    EVENT_AWAIT_LINK,
    EVENT_INVITED,
    EVENT_REVIEW_WOULD_HELP,
    EVENT_NEXT_OPPONENT,
    EVENT_TUTORIAL_OFFERED,

    /* Another game is on the board. */
    EVENT_ARRIVED, /* number: 1 if a mode will give the instructions */
    EVENT_NEW_GAME,
    EVENT_EVEN_LINES,
    EVENT_PUZZLE_BOARD,
    EVENT_BRANCHED, /* number of moves */
    EVENT_UNCOUNTED,
    EVENT_LEFT_GAME,
    EVENT_LEFT_OTHER,
    EVENT_WENT_BACK,
    EVENT_BACK_TO_SETUP,
    EVENT_BACK_TO_ACTIVITY,
    EVENT_CHANGED_ELSEWHERE,
    EVENT_CHANGED_BY_BACKUP,
    EVENT_DELETED_ELSEWHERE,
    EVENT_LOADED,
    EVENT_RECORD_WARNINGS, /* note */
    EVENT_LOADED_EARLIER,
    EVENT_LINK_OPENED,
    EVENT_LINK_BEHIND,
    EVENT_KEPT_APART,
    EVENT_RESTORED,   /* number of games that were new or longer, total */
    EVENT_IMPORTED,   /* the same, for a file of records */
    EVENT_RECOVERED,  /* the same */
    EVENT_UNREADABLE, /* number of games; note: the first cause */
    EVENT_CUT_SHORT,
    EVENT_MOVES_MISSING,

    /* Answers to questions. */
    EVENT_STATUS,
    EVENT_LAST_MOVES,
    EVENT_LEGAL_MOVES,
    EVENT_HISTORY,
    EVENT_AREA, /* point, board */
    EVENT_THREATS,
    EVENT_ROUTE, /* side */
    EVENT_REPEAT,
    EVENT_PLAYERS,
    EVENT_LEVELS,
    EVENT_RULES,
    EVENT_ALPHABET,
    EVENT_WARNINGS_ON,
    EVENT_WARNINGS_OFF,
    EVENT_SCORE,
    EVENT_EVERY_SCORE,
    EVENT_SCORE_RESET,
    EVENT_LADDER,
    EVENT_GAMES, /* number: 1 for all of them */
    EVENT_HELP,  /* word: the topic */

    /* The coach. */
    EVENT_NOTHING_TO_ADVISE,
    EVENT_HINT,   /* hint; answer, if the move is the coach's advice */
    EVENT_VALUES, /* answer; number: 1 if they have just been switched on */
    EVENT_VALUES_HIDDEN,
    EVENT_WINNER,        /* answer */
    EVENT_BEST_LINE,     /* answer */
    EVENT_FORECAST,      /* answer */
    EVENT_PROOF,         /* proof, at a step; number: 1 if the board is only an example */
    EVENT_PROOF_HINT,    /* proof */
    EVENT_CUT,           /* proof */
    EVENT_MENDED,        /* proof; number: 1 if the learner found it */
    EVENT_NO_MEND,       /* proof, move */
    EVENT_TREES,         /* proof; number: the one that is now on show, or 0 for a list of both */
    EVENT_DUALS,         /* move; number: 1 to begin with the idea */
    EVENT_REVIEW,        /* review; number: 1 for every mistake */
    EVENT_REVIEW_BEGUN,  /* review, whose first tip follows */
    EVENT_STEPPED,       /* review, if it is known */
    EVENT_STEP_CAPTION,  /* it follows any prompt, so that no other caption takes its place */
    EVENT_TRY,           /* review, if it is known; word: its title */
    EVENT_TRY_TASK,      /* the same review; only for the panel */
    EVENT_TRY_SUCCEEDED, /* review, hint */
    EVENT_TRIED_ALL,
    EVENT_EXPLORING,
    EVENT_IDEA, /* number: 1 if the last move has just been told */
    EVENT_IDEAS,
    EVENT_RANKED,       /* answer, if it is known */
    EVENT_EXPLORE_TASK, /* the same */
    EVENT_CLOSED,

    /* Activities. */
    EVENT_TASK,
    EVENT_TASK_ENDED,
    EVENT_RIGHT_MOVE,
    EVENT_WRONG_TRY,    /* move, answer, any review; no refusal, since a puzzle counts it */
    EVENT_DAILY_RESULT, /* number: the date */
    EVENT_CALENDAR,     /* number: a date in its month */
    EVENT_HOW_TO_WATCH,
    EVENT_PLACED, /* side, or NOBODY; move; number: who had it before */
    EVENT_ADDING_FOR,
    EVENT_FIRST_CHOSEN,
    EVENT_LEVEL_PLANNED, /* word */
    EVENT_BOARD_CHOSEN,
    EVENT_EMPTIED,
    EVENT_LEFT_SETUP,
    EVENT_SETUP_KEPT,
    EVENT_EDIT_UNDONE, /* word: the line that made the change, if it is known */
    EVENT_EDIT_REDONE, /* the same */
    EVENT_SETUP_BACK,
    EVENT_NETWORK,       /* number: 1 if its terminals were chosen for it */
    EVENT_EDGES_ADDED,   /* number of edges, total of new points; move, if it is the only one */
    EVENT_POINTS_ADDED,  /* number */
    EVENT_MAY_BE_COUNTS, /* word: the first edge */
    EVENT_ERASED,        /* word */
    EVENT_POINT_PLACED,  /* number of the point; total: 1 if it is new */
    EVENT_TIDIED,

    /* Live games. */
    EVENT_SENDING, /* number: 1 if it must wait for the friend */
    EVENT_JOINED,  /* side */
    EVENT_PRESENCE,
    EVENT_RECONNECTED,
    EVENT_PROPOSAL,
    EVENT_DECLINED,
    EVENT_WITHDRAWN,
    EVENT_INVITATION_WITHDRAWN,
    EVENT_LOOKING_HERE,
    EVENT_REMATCH_BEGUN,
    EVENT_REMATCH_WAITS,
    EVENT_LAPSED,
    EVENT_UNSENT,
    EVENT_TROUBLE,      /* note: the cause; number: 1 if it will be sent again */
    EVENT_MOVE_DROPPED, /* side, move */
    EVENT_MOVES_MISSED, /* number */
    EVENT_TIME,         /* number: 1 if nobody asked */
    EVENT_LOW_TIME,
    EVENT_GREETED,

    /* Refusals. */
    REFUSED_WITH_ERROR, /* a parser or an allocation gave the cause, in the session's error */
    REFUSED_NOT_A_MOVE, /* the same, for a line with nothing like a move in it */
    REFUSED_FULL,       /* the same, for a column with no room */
    REFUSED_TAKEN,      /* the same, for a place that is not open */
    REFUSED_SIDE_NAMED,
    REFUSED_NO_SUCH_PART, /* word: the command */
    REFUSED_EXTRA_WORDS,  /* word: the command */
    REFUSED_NEEDS_MORE,   /* word: the command */
    REFUSED_USAGE,        /* word: the command */
    REFUSED_NOT_A_NUMBER, /* word */
    REFUSED_NOT_A_SEED,   /* word */
    REFUSED_LATE_ANSWER,
    REFUSED_OVER_FOR_MOVE,
    REFUSED_OVER_FOR_PLAY,
    REFUSED_OVER_FOR_PROOF,
    REFUSED_OVER,
    REFUSED_OUT_OF_TURN,
    REFUSED_ONLY_WATCHING,
    REFUSED_NOT_PLAYING,
    REFUSED_NOTHING_TO_UNDO,
    REFUSED_UNDO_IS_NOT_BACK,
    REFUSED_NOTHING_TO_REDO,
    REFUSED_NOTHING_TO_CLOSE,
    REFUSED_ALREADY_WAITING,
    REFUSED_NOT_COMPUTERS_TURN,
    REFUSED_SAME_SIDE,
    REFUSED_POSITION_LOST,
    REFUSED_SET_BY_EXERCISE,
    REFUSED_NAME_BOTH_LEVELS,
    REFUSED_NOWHERE_BACK,
    REFUSED_NOTHING_BEHIND,
    REFUSED_NO_SUCH_GAME,
    REFUSED_NO_SUCH_MOVE,
    REFUSED_AT_START,
    REFUSED_AT_END,
    REFUSED_NO_SUCH_IDEA,
    REFUSED_IDEA_ENDS,
    REFUSED_IDEA_DECIDED,
    REFUSED_WHILE_EXPLORING,
    REFUSED_LAST_STEP,
    REFUSED_NO_TREES,
    REFUSED_PROOF_PLAYED_OUT,
    REFUSED_NOTHING_TO_MEND,
    REFUSED_NO_DUAL,
    REFUSED_PROOF_ON_BOARD,
    REFUSED_ONLY_A_PROOF,
    REFUSED_OUTSIDE_TREES, /* move */
    REFUSED_NO_SUCH_STAGE, /* total */
    REFUSED_LAST_STAGE,
    REFUSED_OFF_SCRIPT,      /* move */
    REFUSED_NOT_THE_PAIRING, /* move: the one that it calls for */
    REFUSED_SAME_MISTAKE,
    REFUSED_NO_MISTAKES,
    REFUSED_NO_MORE_TIPS,
    REFUSED_NOT_A_MISTAKE, /* number of the move */
    REFUSED_NO_RESULT,
    REFUSED_NO_PUZZLE,
    REFUSED_SPOILER,
    REFUSED_NOT_EDITING,
    REFUSED_NO_EDIT_TO_UNDO,
    REFUSED_NOT_AN_EDGE, /* word: the line */
    REFUSED_NOTHING_TO_ADD,
    REFUSED_ERASING_TERMINAL,
    REFUSED_SIDE_IN_SKETCH,
    REFUSED_ONLY_A_BUTTON,
    REFUSED_FRIENDS_TURN,
    REFUSED_SPECTATING,
    REFUSED_COACH_OFF,
    REFUSED_LOOKING_BACK,
    REFUSED_STILL_SENDING,
    REFUSED_ALREADY_ASKED,
    REFUSED_ANSWER_FIRST,
    REFUSED_NOTHING_TO_ANSWER,
    REFUSED_NOTHING_TO_WITHDRAW,
    REFUSED_OTHER_SERVER,
    REFUSED_GAME_GONE,
    REFUSED_SEAT_DELETED,
    REFUSED_STAYS_LIVE,
    REFUSED_NOT_LIVE,
    REFUSED_NOT_ABANDONED,
    REFUSED_ROOM_REMATCH,
    REFUSED_NOT_OVER,
    REFUSED_RESULT_STANDS,
    REFUSED_DELETED,
    REFUSED_NOTHING_TO_RECOVER,
    REFUSED_TOO_LARGE,
    EVENT_KINDS
} EventKind;

/* A move that the coach points to. */
typedef struct {
    Move move;    /* or NO_MOVE */
    Move mistake; /* the move that it is better than, or NO_MOVE */
    bool named;   /* otherwise only a clue is given */
    bool wanted;  /* the activity calls for it, so it needs no other reason */
    bool paired;  /* the lesson's rule for partners leads to it */
} Hint;

/* What it points to lasts until the next change. */
typedef struct {
    EventKind kind;
    Side side;
    Move move;
    int number;
    int total;
    Point point;
    ShortString word;
    const char *note;
    Hint hint;
    const Answer *answer;
    const Review *review;
    const Demonstration *proof;
    const Position *board;

    /* Where it took place. */
    int ply;
    Position position;
    Perspective pov;
} Event;
