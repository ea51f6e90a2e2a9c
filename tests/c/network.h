/* Browsers and a live server in one process. The server is the real one, less its sockets, and each
 * browser does what web/src/live does, over a connection that delays, reorders and loses things. */
#pragma once

#include "device.h"

#define SITE "https://example.org/a/"
/* It shares SITE's storage, and its own server has no games. */
#define OTHER_SITE "https://example.org/b/"

enum { MOST_HOSTED = 64 };

typedef struct {
    Device device; /* its first tab is at SITE, and its second at OTHER_SITE */
    int number;    /* for traces */
    bool offline;
    char *streams[TABS];    /* the games that each tab follows, as JSON */
    int heard[MOST_HOSTED]; /* the change of each game that the stream last brought */
    char *late;             /* an answer that has yet to arrive */
} Browser;

void server_start(void);
void server_stop(void);

/* A restoration gives the server the games that it had at its last backup, or none. */
void server_back_up(void);
void server_restore(void);

/* Removes the games that have been idle for too long. */
void server_pass_days(int days);

/* Every game that the server has ever had, or NULL after the last. */
const Token *hosted_id(int index);

/* False if the server does not have it now. */
bool hosted_record(const Token *id, Record *record);

void browser_open(Browser *browser, int number, const Rules *rules);
void browser_close(Browser *browser);
void browser_reload(Browser *browser);

/* Stores a tab's changes, and sets the clocks. Call it after anything is done in a tab. */
void browser_sync(Browser *browser, int tab);

/* Each gives false if the server refused, or could not be reached. */
bool browser_invite(Browser *browser, const Rules *rules, const char *name, Random *dice);

/* `kind` is "invite", "seat", or "" to watch. */
bool browser_arrive(Browser *browser, const Token *id, const char *kind, const Token *secret,
                    Random *dice);

/* Lets some news and requests through, or with no dice, all. False if there were none. */
bool browser_exchange(Browser *browser, Random *dice);
