#include "store/live_text.h"

#include <string.h>

static void write_token(const char *name, const Token *token, Text *headers) {
    if (has_token(token))
        text_addf(headers, "%s: %s\n", name, token->chars);
}

void live_write(const Live *live, Text *headers) {
    write_token("kept-live", &live->id, headers);
    if (live->server.chars[0])
        text_addf(headers, "kept-address: %s\n", live->server.chars);
    write_token("kept-key", &live->key, headers);
    write_token("kept-invite", &live->invite, headers);
    write_token("kept-next", &live->next, headers);
    write_token("kept-players", &live->players, headers);
    write_token("kept-receipt", &live->receipt, headers);
    text_addf(headers, "kept-server: %d %d %d %d %d\n", live->revision, live->taken_back,
              live->confirmed, live->seated[0], live->seated[1]);
    text_addf(headers, "kept-offer: %d %d %d\n", live->proposal, live->proposer, live->declined);
    text_addf(headers, "kept-earlier: %d %d %d\n", live->earlier[0], live->earlier[1],
              live->earlier[DRAWN]);
    text_addf(headers, "kept-errand: %d %d %d\n", live->pending, live->pending_about,
              live->pending_revision);
}

Token token_from(const char *text) {
    Token token = {""};
    if (strspn(text, "0123456789abcdef") == TOKEN_LENGTH && !text[TOKEN_LENGTH])
        memcpy(token.chars, text, TOKEN_LENGTH);
    return token;
}

void live_read(Fields *fields, Live *live) {
    live->id = token_from(field(fields, "kept-live"));
    live->server = address_of(exact_field(fields, "kept-address"));
    live->players = token_from(field(fields, "kept-players"));
    live->receipt = token_from(field(fields, "kept-receipt"));
    live->key = token_from(field(fields, "kept-key"));
    live->invite = token_from(field(fields, "kept-invite"));
    live->next = token_from(field(fields, "kept-next"));
    const char *rest = field(fields, "kept-server");
    live->revision = (int)take_number(fields, &rest, MOST_COUNTED);
    live->taken_back = (int)take_number(fields, &rest, MOST_COUNTED);
    live->confirmed = (int)take_number(fields, &rest, MAX_PLACES);
    for (Side side = 0; side < 2; side++)
        live->seated[side] = take_number(fields, &rest, 1);
    rest = field(fields, "kept-offer");
    live->proposal = (Proposal)take_number(fields, &rest, REMATCH);
    live->proposer = (Side)take_number(fields, &rest, 1);
    live->declined = take_number(fields, &rest, 1);
    rest = field(fields, "kept-earlier");
    for (Outcome outcome = 0; outcome <= DRAWN; outcome++)
        live->earlier[outcome] = (int)take_number(fields, &rest, MOST_COUNTED);
    rest = field(fields, "kept-errand");
    live->pending = (PendingRequest)take_number(fields, &rest, SEND_WITHDRAWAL);
    live->pending_about = (Proposal)take_number(fields, &rest, REMATCH);
    live->pending_revision = (int)take_number(fields, &rest, MOST_COUNTED);
}
