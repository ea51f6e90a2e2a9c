#include "view/invitation.h"

#include "core/notation.h"
#include "play/activities/live.h"
#include "store/exchange.h"
#include "view/action.h"
#include "view/links.h"
#include "words/live.h"

static void write_sheet(const char *title, const char *note, Text *link, Text *json) {
    json_string(json, "title", title);
    json_string(json, "note", note);
    write_fitting_link(link, json);
}

void write_invitation(const Session *session, const char *kind, Text *json) {
    const Kept *game = open_game(session);
    const Live *live = &game->live;
    Text link = {0};
    json_bool(json, "awaited", is_live(game) && !(live->seated[0] && live->seated[1]));
    if (!is_live(game)) {
        write_link(session, &link);
        write_sheet("Invite a friend",
                    game->record.history.first == game->own
                        ? "This game is by links: after each move, send your friend the new one. "
                          "You start, so you can close this and move first."
                        : "This game is by links: after each move, send your friend the new one.",
                    &link, json);
        return;
    }
    if (same(kind, "accept")) {
        Text note = {0};
        say_invitation(game, &note);
        json_take_text(json, "note", &note);
        return;
    }
    write_live_link(game, &link);
    if (same(kind, "seat") && has_seat(game)) {
        text_addf(&link, "/seat/%s", live->key.chars);
        write_sheet("Your private link",
                    "Open it in another browser to play from there. Anyone who has it can move "
                    "for you, so send it to nobody else.",
                    &link, json);
    } else if (same(kind, "invite") && has_token(&live->invite)) {
        text_addf(&link, "/invite/%s", live->invite.chars);
        write_sheet("Invite a friend",
                    "Send the link, or let them scan the code. The first to accept plays you, and "
                    "anyone after that watches.",
                    &link, json);
    } else {
        write_sheet("Invite others to watch", "Anyone with this link can watch, and cannot move.",
                    &link, json);
    }
}

static bool awaits_friend(const Kept *game) {
    return has_seat(game) && has_token(&game->live.invite) &&
           !game->live.seated[other_side(game->own)] && game->outcome == ONGOING;
}

bool write_live_actions(const Session *session, Text *json) {
    const Kept *game = open_game(session);
    Proposal asked = proposal_to_answer(game);
    if (company_in(session, game) == GAME_GONE) {
        if (game->outcome != ONGOING)
            return false;
        write_button(json, "Go on by links", "play", PRIMARY);
    } else if (asked) {
        write_button(json, asked == REMATCH ? "Accept the rematch" : "Allow the take-back",
                     "accept", PRIMARY);
        write_action(json, "Decline", "decline");
    } else if (own_proposal(game)) {
        write_action(
            json, own_proposal(game) == REMATCH ? "Withdraw the rematch" : "Withdraw the take-back",
            "decline");
    } else if (is_invited(game)) {
        write_button(json, "Accept the invitation", OPEN_ACCEPT, PRIMARY);
    } else if (awaits_friend(game)) {
        write_button(json, "Show the invitation", OPEN_LINK " invite", PRIMARY);
    } else {
        return false;
    }
    return true;
}

void write_live_menu(const Kept *game, Text *json) {
    write_action(json, "Invite others to watch", OPEN_LINK " watch");
    if (has_seat(game))
        write_action(json, "Move to another browser", OPEN_LINK " seat");
}
