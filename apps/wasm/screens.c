/* Operations that change no game. Each describes one screen or dialog of the page. */
#include "call.h"
#include "core/json.h"
#include "core/registry.h"
#include "record/link.h"
#include "view/board.h"
#include "view/page.h"
#include "view/worksheet.h"

OPERATION(tidy) {
    Text fragment = {0};
    text_add(&fragment, argument(call, "fragment"));
    if (!text_is_whole(&fragment, call->error))
        return false;
    tidy_fragment(fragment.chars);
    json_string(call->json, "fragment", fragment.chars);
    text_free(&fragment);
    return true;
}

OPERATION(catalogue) {
    write_catalogue(call->json);
    return true;
}

OPERATION(progress) {
    write_progress(call->session, call->json);
    return true;
}

OPERATION(today) {
    write_today(call->session, call->json);
    return true;
}

OPERATION(calendar) {
    const Game *game;
    uint64_t date;
    if (!find_game(argument(call, "game"), &game, call->error) ||
        !argument_number(call->arguments, "date", INT32_MAX, &date, call->error))
        return false;
    write_calendar(call->session, game, (int)date, call->json);
    return true;
}

OPERATION(climbs) {
    write_climbs(call->session, call->json);
    return true;
}

/* Gives what has changed since the last call; or with `all`, the whole board. */
OPERATION(draw) {
    static Drawn drawn;
    if (argument_flag(call->arguments, "all"))
        drawn.rules.game = NULL;
    write_changes_to_draw(call->session, &drawn, call->json);
    return true;
}

OPERATION(help) {
    const Game *game;
    if (!find_game(argument(call, "game"), &game, call->error))
        return false;
    write_help(game, open_rules(call->session), call->json);
    return true;
}

OPERATION(menu) {
    write_menu(call->session, call->json);
    return true;
}

OPERATION(choices) {
    write_choices(call->session, call->json);
    return true;
}

OPERATION(share) {
    write_shared(call->session, call->json);
    return true;
}

OPERATION(printout) {
    write_printout(call->session, call->json);
    return true;
}

OPERATION(teaching) {
    write_teaching(call->json);
    return true;
}

OPERATION(blankBoards) {
    return write_blank_boards(call->arguments, call->json, call->error);
}

static Worksheet worksheet;

/* This and the next give the job that is wanted now, until there is none. */
OPERATION(beginWorksheet) {
    if (!worksheet_begin(&worksheet, call->arguments, call->json, call->error))
        return false;
    write_job(&worksheet.job, call->json);
    return true;
}

OPERATION(addToWorksheet) {
    const Answer *answer = read_answer(call);
    if (!answer || !worksheet_accept(&worksheet, answer, call->json, call->error))
        return false;
    if (worksheet.job.kind != NO_JOB)
        write_job(&worksheet.job, call->json);
    return true;
}
