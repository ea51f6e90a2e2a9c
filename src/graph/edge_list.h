/* What the parser of edge lists shares with its checks. All text is simplified. */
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

/* The group that begins at `start`. It goes on past a line end that follows a dash. */
Group group_at(const char *start);

/* Empty when there are no more. */
ShortString take_name(Group *group);

/* The punctuation between the name that was just taken and the next. */
ShortString gap_at(Group group);

/* Whether a dash, an arrow or "to" joins that name to the next. */
bool take_joiner(Group *group);

bool is_number(const char *name);

/* Splits a textbook's "ab" or "v1v2" into two names. "12" is split only if the points 1 and 2
 * exist. */
bool split_edge(const Graph *graph, const char *word, ShortString ends[2]);

/* How edges are written: "s-a", "(s, a)" or "s a". A line that mixes them is refused, since part of
 * it is probably a remark. */
typedef enum { NO_FORM, DASHED, BRACKETED, BARE } Form;

typedef enum { NO_SET, POINT_SET, EDGE_SET } Set;

/* An edge with no dash. */
typedef struct {
    ShortString ends[2];
    bool has_new_word; /* letters alone, more than one, that were no point's name until then */
} Pair;

/* The parser's state. */
typedef struct {
    Graph *graph;
    const char *line;
    Form form;   /* of this line */
    Set set;     /* that "V =" or "E =" has begun */
    int depth;   /* of brackets */
    char opener; /* the bracket just before this group, or 0 */
    bool has_heading;
    bool began_bare;
    Graph listed; /* the list's own edges */
    Pair first_pair;
    Pair latest_pair;
    Error *error;
} ListParser;

/* Refuses a name that is in no edge. */
bool refuse_stray(const ListParser *list, ShortString name);

/* Whether the group could be edges such as "ab, ac", or "ab 5" with a weight. A word that names a
 * point is no edge. */
bool may_be_one_word_edges(const Graph *graph, Group group);

/* These check a group before it is added. */
bool check_characters(const ListParser *list, Group group);
bool check_pairs(const ListParser *list, Group group);
bool check_paths(const ListParser *list, Group group);

/* And this checks the first and last lines, once all are added. */
bool check_whole(const ListParser *list);
