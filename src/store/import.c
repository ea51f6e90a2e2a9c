#include "store/import.h"

#include <string.h>

#include "core/unicode.h"
#include "play/opening.h"
#include "play/returning.h"
#include "record/collection.h"
#include "store/exchange.h"
#include "store/salvage.h"
#include "store/saved_game_text.h"

/* Pasting may add blank lines. */
static const char *skip_space(const Text *text) {
    return text_chars(text) + strspn(text_chars(text), " \n");
}

/* Also true when memory runs out, which the import will then report. */
static bool starts_as(bool (*kind)(const char *), const char *bytes, size_t length) {
    enum { ENOUGH_TO_TELL = 256 };
    Text start = {0};
    text_add_decoded(&start, bytes, length < ENOUGH_TO_TELL ? length : ENOUGH_TO_TELL);
    bool is_so = start.failed || kind(skip_space(&start));
    text_free(&start);
    return is_so;
}

bool opens_no_game(const char *bytes, size_t length) {
    return starts_as(is_backup, bytes, length) ||
           (!starts_as(is_set_aside, bytes, length) && is_collection(bytes, length));
}

size_t import_limit(const char *bytes, size_t length) {
    if (starts_as(is_set_aside, bytes, length) || opens_no_game(bytes, length))
        return MAX_BACKUP;
    return record_fits(bytes, MAX_WRITTEN) ? MAX_WRITTEN : MAX_RECORD;
}

static void report_intake(Session *session, EventKind kind, const Intake *intake) {
    emit(session, (Event){kind, .number = intake->added, .total = intake->total});
    *session_error(session) = intake->first_fault; /* so that the note outlasts this call */
    if (intake->unreadable > 0)
        emit(session, (Event){EVENT_UNREADABLE, .number = intake->unreadable,
                              .note = session_error(session)->message});
    if (intake->cut_short)
        announce(session, kind == EVENT_RECOVERED ? EVENT_MOVES_MISSING : EVENT_CUT_SHORT);
}

static bool import_record(Session *session, Record record, bool visiting) {
    SavedGame game;
    if (!saved_game_from_record(record, &game, session_error(session)))
        return false;
    if (!game.id.family) {
        game.seed = seed_for_visit(session);
        if (!visiting)
            saved_game_seat(&game, own_game(session_tab(session))->own,
                            usual_opponent(session, record.rules.game));
    }
    announce(session, EVENT_LOADED);
    return open_imported(session, game, visiting);
}

static bool import_one(Session *session, const char *bytes, size_t length, bool visiting,
                       Reading *reading) {
    Record record;
    if (!record_read_noting(bytes, length, &record, reading, session_error(session))) {
        with_line_number(session_error(session));
        return false;
    }
    return reading->link.length > 0 ? open_link(session, reading->link.chars)
                                    : import_record(session, record, visiting);
}

static bool take_in_record(Session *session, Record record, Intake *intake, Error *error) {
    SavedGame game;
    if (!saved_game_from_record(record, &game, error))
        return false;
    if (!identify_imported(session, &game, error)) {
        saved_game_free(&game);
        return false;
    }
    game.seed = game.bare ? game.id.family : game.seed;
    return take_in(library_to_change(session), &game, intake, error);
}

/* Fails only for lack of memory. */
static bool take_in_next(Session *session, Collection *games, Intake *intake, Warnings *warnings) {
    Record record;
    Reading reading = {0};
    Error fault;
    bool taken = collection_next(games, &record, &reading, &fault) &&
                 take_in_record(session, record, intake, &fault);
    if (taken)
        warnings_add(warnings, &reading.warnings);
    reading_free(&reading);
    if (taken || is_out_of_memory(&fault))
        return taken || out_of_memory(session_error(session));
    int line = fault.line ? fault.line : games->line;
    if (intake->unreadable++ == 0)
        error_set(&intake->first_fault, "Line %d: Game %d was left out. %s", line, games->number,
                  fault.message);
    else
        add_warning(warnings, line, "Game %d was left out. %s", games->number, fault.message);
    return true;
}

static bool import_games(Session *session, Collection *games, Warnings *warnings) {
    Intake intake = {0};
    while (games->number < games->count)
        if (!take_in_next(session, games, &intake, warnings))
            return false;
    warnings_finish(warnings);
    report_intake(session, EVENT_IMPORTED, &intake);
    /* If no game could be read, the first fault is the cause of the refusal. */
    return text_is_whole(&warnings->text, session_error(session)) &&
           (intake.total > 0 || intake.unreadable == 0) &&
           catch_up(session, EVENT_CHANGED_BY_BACKUP);
}

static bool import_backup(Session *session, const char *text, Text *device) {
    Intake intake = {0};
    if (!backup_restore(library_to_change(session), text, &intake, device, session_error(session)))
        return false;
    report_intake(session, EVENT_RESTORED, &intake);
    return catch_up(session, EVENT_CHANGED_BY_BACKUP);
}

static bool import_set_aside(Session *session, const char *text, bool visiting) {
    Intake intake = {0};
    if (!salvage(library_to_change(session), text, session_host(session)->now, &intake,
                 session_error(session)))
        return false;
    if (intake.total == 0)
        return refuse(session, REFUSED_NOTHING_TO_RECOVER);
    report_intake(session, EVENT_RECOVERED, &intake);
    if (intake.total > 1)
        return true;
    if (!open_saved(session, intake.last, visiting))
        return false;
    introduce(session);
    return true;
}

bool import_whole_file(Session *session, const char *bytes, size_t length, bool visiting,
                       Text *device) {
    Collection games;
    Reading reading = {0};
    bool imported = collection_open(&games, bytes, length, session_error(session));
    const char *start = skip_space(&games.text);
    if (imported && is_backup(start))
        imported = import_backup(session, start, device);
    else if (imported && is_set_aside(start))
        imported = import_set_aside(session, start, visiting);
    else if (imported)
        imported = games.count > 1 ? import_games(session, &games, &reading.warnings)
                                   : import_one(session, bytes, length, visiting, &reading);
    if (imported && reading.warnings.count > 0)
        emit_with_note(session, (Event){.kind = EVENT_RECORD_WARNINGS}, &reading.warnings.text);
    reading_free(&reading);
    collection_close(&games);
    return imported;
}

bool import_file(Session *session, const char *bytes, size_t length, bool visiting, Text *device) {
    if (length > MAX_RECORD && length > import_limit(bytes, length))
        return refuse(session, REFUSED_TOO_LARGE);
    return import_whole_file(session, bytes, length, visiting, device);
}
