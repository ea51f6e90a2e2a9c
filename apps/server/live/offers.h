/* Take-backs and rematches: one side asks, and the other answers. hosted.h's rules hold here. */
#pragma once

#include "live/hosted.h"

typedef struct {
    Side side;
    OfferKind kind;
    int seen; /* the revision that the sender saw, or NOT_GIVEN */
} OfferRequest;

/* As the API writes it. */
const char *offer_id(OfferKind kind);

/* `rematch` starts zeroed, is filled in if one begins, and needs freeing. */
bool offer_make(Hosted *game, OfferRequest request, Hosted *rematch, HttpError *http_error);
bool offer_answer(Hosted *game, OfferRequest request, bool accept, Hosted *rematch,
                  HttpError *http_error);
