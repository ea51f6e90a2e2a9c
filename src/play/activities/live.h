/* Games on a server: one that the person plays, and one that they watch or are invited to. */
#pragma once

#include "play/session.h"

extern const Activity live_activity, spectator_activity;

/* Whether the person could still accept an invitation to it. */
bool is_invited(const Kept *game);

/* What the friend has asked, and the person has yet to answer. */
Proposal proposal_to_answer(const Kept *game);

/* What the person has asked, or is about to. */
Proposal own_proposal(const Kept *game);

/* Of the friend, or for a spectator, of side 1. */
Company company_in(const Session *session, const Kept *game);

/* Whether the person has invited someone, and nobody has accepted. */
bool awaits_friend(const Kept *game);

/* Whether a game that its server has not ended could go on by links, as that server cannot help. */
bool may_leave_server(const Session *session, const Kept *game);
