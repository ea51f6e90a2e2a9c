/* Refuses whatever in a list of edges could mean two things. */
#pragma once

#include "core/error.h"
#include "graph/list_words.h"

/* How edges are written: "s-a", "(s, a)" or "s a". A line that mixes them has a remark in it. */
typedef enum { NO_FORM, DASHED, BRACKETED, BARE } Form;

typedef enum { NO_SET, POINT_SET, EDGE_SET } Set;

/* An edge with no dash. */
typedef struct {
    ShortString ends[2];
    bool has_new_word; /* letters alone, more than one, that were no point's name until then */
} Pair;

/* What has been read so far. */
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
} List;

/* Refuses a name that is in no edge. */
bool refuse_stray(const List *list, ShortString name);

/* "ab, ac", or "ab 5" with a weight. A word that is a point's name is no edge. */
bool may_be_one_word_edges(const Graph *graph, Group group);

/* These check a group before it is added. */
bool check_characters(const List *list, Group group);
bool check_pairs(const List *list, Group group);
bool check_paths(const List *list, Group group);

/* And this checks the first and last lines, once all are added. */
bool check_whole(const List *list);

/* Whether the first edge is two numbers that count the points and the edges after it. */
bool first_edge_counts_rest(const Graph *graph);
