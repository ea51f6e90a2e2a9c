/* The server logs no requests. It tells its host only of trouble, and of games that it removes. */
#pragma once

#include <stdio.h>

#define notice(...)                                                                                \
    (fputs("crisscross: ", stderr), fprintf(stderr, __VA_ARGS__), fputc('\n', stderr))
