/* Operations for the teachers' screen and its worksheets. */
#include "boundary.h"
#include "view/teaching.h"
#include "view/worksheet.h"

/* An operation need not use all that it is given. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

static Worksheet worksheet;

static bool teaching(Controller *controller, Argument argument, Text *json, Error *error) {
    write_teaching(json);
    return true;
}

/* This and the next give the job that is wanted now, until there is none. */
static bool begin_worksheet(Controller *controller, Argument argument, Text *json, Error *error) {
    if (!worksheet_begin(&worksheet, argument.chars, json, error))
        return false;
    write_job(&worksheet.job, json);
    return true;
}

static bool add_to_worksheet(Controller *controller, Argument argument, Text *json, Error *error) {
    const Answer *answer = read_answer(argument, error);
    if (!answer || !worksheet_accept(&worksheet, answer, json, error))
        return false;
    if (worksheet.job.kind != NO_JOB)
        write_job(&worksheet.job, json);
    return true;
}

static bool blank_boards(Controller *controller, Argument argument, Text *json, Error *error) {
    return write_blank_boards(argument.chars, json, error);
}

// NOLINTEND(misc-unused-parameters)

const NamedOperation classroom_operations[] = {
    {"teaching", teaching},
    {"beginWorksheet", begin_worksheet},
    {"addToWorksheet", add_to_worksheet},
    {"blankBoards", blank_boards},
    {0},
};
