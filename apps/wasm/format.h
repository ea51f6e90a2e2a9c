#pragma once

#include <stdarg.h>
#include <stddef.h>

/* As vsnprintf, for the conversions that format.c lists. Any other one aborts. */
int small_vsnprintf(char *chars, size_t room, const char *format, va_list given);
