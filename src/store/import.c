#include "store/import.h"

#include <string.h>

#include "core/unicode.h"
#include "play/opening.h"
#include "play/returning.h"
#include "record/intake.h"
#include "store/exchange.h"
#include "store/kept_text.h"
#include "store/salvage.h"

/* Pasting may add blank lines. */
static const char *skip_space(const Text *text) {
    return text_chars(text) + strspn(text_chars(text), " \n");
}

/* A backup, or what was set aside. */
static bool holds_many(const char *bytes, size_t length, Text *start) {
    enum { ENOUGH_TO_TELL = 256 };
    text_add_decoded(start, bytes, length < ENOUGH_TO_TELL ? length : ENOUGH_TO_TELL);
    return is_backup(skip_space(start)) || is_set_aside(skip_space(start));
}

bool fits_import(const char *bytes, size_t length) {
    Text start = {0};
    bool fits = record_fits(bytes, length) ||
                (length <= MAX_BACKUP && (holds_many(bytes, length, &start) || start.failed));
    text_free(&start);
    return fits;
}

static bool import_record(Session *session, Record record, bool visiting) {
    Kept game;
    if (!kept_from_record(record, &game, &session->error))
        return false;
    if (!game.id.family) {
        game.seed = seed_for_visit(session);
        if (!visiting)
            kept_seat(&game, own_game(&session->state.bookmark)->own,
                      usual_opponent(session, record.rules.game));
    }
    announce(session, EVENT_LOADED);
    return open_imported(session, game, visiting);
}

static bool import_one(Session *session, const char *bytes, size_t length, bool visiting) {
    Record record;
    Reading reading = {0};
    bool imported = record_read_noting(bytes, length, &record, &reading, &session->error);
    if (!imported)
        with_line_number(&session->error);
    else if (reading.link.length > 0)
        imported = open_link(session, reading.link.chars);
    else
        imported = import_record(session, record, visiting);
    if (imported && reading.warnings.count > 0) {
        text_free(&session->warnings);
        session->warnings = reading.warnings.text;
        reading.warnings.text = (Text){0};
        announce(session, EVENT_RECORD_WARNINGS);
    }
    reading_free(&reading);
    return imported;
}

static bool import_backup(Session *session, const char *text, Text *device) {
    Intake intake = {0};
    if (!backup_restore(&session->library, text, &intake, device, &session->error))
        return false;
    emit(session, (Event){EVENT_RESTORED, .number = intake.added, .total = intake.total});
    session->error = intake.first_fault;
    if (intake.unreadable > 0)
        emit(session, (Event){EVENT_UNREADABLE, .number = intake.unreadable});
    if (intake.cut_short)
        announce(session, EVENT_CUT_SHORT);
    return catch_up(session, EVENT_CHANGED_BY_BACKUP);
}

static bool import_set_aside(Session *session, const char *text, bool visiting) {
    Intake intake = {0};
    if (!salvage(&session->library, text, session->host.now, &intake, &session->error))
        return false;
    if (intake.total == 0)
        return refuse(session, REFUSED_NOTHING_TO_RECOVER);
    emit(session, (Event){EVENT_RECOVERED, .number = intake.added, .total = intake.total});
    if (intake.cut_short)
        announce(session, EVENT_MOVES_MISSING);
    if (intake.total > 1)
        return true;
    if (!open_kept(session, intake.last, visiting))
        return false;
    introduce(session);
    return true;
}

bool import_file(Session *session, const char *bytes, size_t length, bool visiting, Text *device) {
    if (!fits_import(bytes, length))
        return refuse(session, REFUSED_TOO_LARGE);
    Text text = {0};
    bool many = holds_many(bytes, length, &text);
    if (many) {
        text_truncate(&text, 0);
        text_add_decoded(&text, bytes, length);
    }
    const char *start = skip_space(&text);
    bool imported = text_is_whole(&text, &session->error) &&
                    (!many              ? import_one(session, bytes, length, visiting)
                     : is_backup(start) ? import_backup(session, start, device)
                                        : import_set_aside(session, start, visiting));
    text_free(&text);
    return imported;
}
