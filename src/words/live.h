/* A live game in words. */
#pragma once

#include "words/topics.h"

TopicTitle spectator_title;
StepAfter step_after_live;

/* A word for beside a player's name: "online", "away", "invited". It may be empty, and
 * always is in a game that is not live. */
const char *presence_word(const Session *session, const SavedGame *game, Side side);

/* "4 minutes 10 seconds". */
ShortString duration_phrase(int64_t seconds);

/* Who invites the person, and to what. */
void say_invitation(const SavedGame *game, Text *text);

/* Where the friend is, as a sentence for a list of games. */
void say_presence(const Session *session, const SavedGame *game, Text *text);

/* "Your turn", for the title of a tab. */
ShortString live_headline(const SavedGame *game);

/* Refuses to delete a game in play, which would lose its seat and leave the friend waiting. */
bool check_deletable(const Session *session, const SavedGame *game, Error *error);

/* What a live game needs from the person: an answer, or else a move. */
void say_reminder(const Session *session, const SavedGame *game, Text *text);
