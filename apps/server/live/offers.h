/* Take-backs and rematches, which one side offers and the other answers. */
#pragma once

#include "live/game.h"

typedef struct {
    Side side;
    OfferKind kind;
    int seen; /* the revision that the sender saw, or NOT_GIVEN */
} OfferRequest;

/* As the API writes it. */
const char *offer_id(OfferKind kind);

/* `rematch` starts zeroed, is filled in if one begins, and needs freeing. */
bool offer_make(ServerGame *game, OfferRequest request, ServerGame *rematch, HttpError *error);
bool offer_answer(ServerGame *game, OfferRequest request, bool accept, ServerGame *rematch,
                  HttpError *error);
