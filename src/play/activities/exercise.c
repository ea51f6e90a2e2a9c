#include "play/activities/exercise.h"

#include "play/commands/actions.h"
#include "play/moving.h"
#include "play/new_game.h"

/* The highest stage that has been passed in a kind of game, counting from 1; or 0. */
static int stages_passed(const Library *library, const Course *course, const Game *kind) {
    int passed = 0;
    for (int i = 0; i < library->count; i++) {
        const SavedGame *game = library_at(library, i);
        if (game->activity->course == course && game->record.rules.game == kind &&
            course->is_passed(game) && game->stage >= passed)
            passed = game->stage + 1;
    }
    return passed;
}

bool start_stage(Session *session, const Course *course, const char *argument) {
    int passed = stages_passed(session_library(session), course, open_rules(session)->game);
    int stage = passed % course->stages + 1;
    if (starts_with(argument, "stage ") || starts_with(argument, "part "))
        next_word(&argument);
    if (*argument != '-')
        scan_number(&argument, &stage);
    if (!at_end(argument) || stage < 1 || stage > course->stages)
        return refuse_with(session, (Event){REFUSED_NO_SUCH_STAGE, .total = course->stages});
    return course->open(session, stage - 1);
}

static bool repeat_stage(Session *session, const char *argument) {
    const SavedGame *game = open_game(session);
    return check_new(session, argument) && game->activity->course->open(session, game->stage);
}

static bool next_stage(Session *session, const char *argument) {
    const Course *course = open_game(session)->activity->course;
    int stage = open_game(session)->stage + 1;
    if (open_game(session)->undone > 0)
        return go_next(session, argument);
    return stage < course->stages ? course->open(session, stage)
                                  : refuse(session, REFUSED_LAST_STAGE);
}

static bool refuse_choice(Session *session, const char *argument) {
    (void)argument;
    return refuse(session, REFUSED_SET_BY_EXERCISE);
}

static bool refuse_other_level(Session *session, const char *argument) {
    return (*argument ? refuse_choice : choose_level)(session, argument);
}

const Override course_overrides[] = {{"new", repeat_stage}, {"next", next_stage}, {0}};
const Override fixed_choices[] = {{"level", refuse_other_level},
                                  {"side", refuse_choice},
                                  {"first", refuse_choice},
                                  {ANY_OPTION, refuse_choice},
                                  {0}};

void prompt_task(Session *session) {
    if (is_learners_turn(session))
        announce(session, EVENT_TASK);
    else
        prompt_turn(session);
    if (is_over(session))
        announce(session, EVENT_TASK_ENDED);
}
