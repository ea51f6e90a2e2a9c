/* The names in a list of edges, and what parts them. It is simplified text. */
#pragma once

#include "core/graph.h"

#define LINE_END "; "
#define GAPS " -.,;:!?<>|"

/* The names between two brackets or line ends. */
typedef struct {
    const char *start;
    const char *end;
} Group;

bool is_in(const char *set, char character);
bool starts_comment(const char *at);
const char *end_of_line(const char *at);

/* A line may break after the dash of an edge. */
Group group_at(const char *start);

/* Empty when there are no more. */
ShortString take_name(Group *group);

/* What parts the name that was just taken from the next. */
ShortString gap_at(Group group);

/* Whether a dash, an arrow or "to" joins those two. */
bool take_joiner(Group *group);

bool is_number(const char *name);

/* A number, or a letter and any digits: "12", "a" or "v1". */
bool is_short_name(const char *name);

/* Parts a textbook's "ab" or "v1v2". Its "12" is an edge only between points that are there. */
bool split_edge(const Graph *graph, const char *word, ShortString ends[2]);
