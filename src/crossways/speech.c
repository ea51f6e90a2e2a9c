#include "crossways/speech.h"

#include "core/notation.h"
#include "core/sets.h"
#include "crossways/distance.h"

/* Past these, a list in the status becomes a count. */
enum { MOST_GROUPS = 2, MOST_DOTS = 6, MOST_BLOCKED = 4 };

static const char *const edge_names[2][2] = {{"bottom", "top"}, {"left", "right"}};

Name crossways_aim(const Rules *rules, Side side) {
    (void)rules;
    return name_of("%s to %s", edge_names[side][0], edge_names[side][1]);
}

/* "yours" or "Red's". */
static Name listeners(const Rules *rules, Voice voice) {
    return voice.personal ? name_of("yours") : possessive(rules, voice.listener, voice);
}

Name crossways_state(const Rules *rules, const Position *position, Move crossing, Voice voice) {
    Side owner = position->owner[crossing];
    if (owner == NOBODY)
        return name_of("open");
    if (owner == voice.listener)
        return name_of("already drawn");
    return name_of("blocked by %s", side_name(rules, owner));
}

void crossways_describe_move(const Rules *rules, Side mover, Move move, Voice voice, Text *text) {
    Name line = move_name(rules, move, voice);
    if (mover == voice.listener)
        say(text, "%s drew %s.", subject(rules, mover, voice), line.chars);
    else
        say(text, "%s blocks %s %s.", side_name(rules, mover),
            possessive(rules, voice.listener, voice).chars, line.chars);
}

/* Lists the lines with one owner that touch an area, and returns how many there were. */
static int list_lines(const Rules *rules, const Position *position, Area area, Side owner,
                      const char *heading, Voice voice, Text *text) {
    int count = 0;
    for (Move line = 0; line < rules->places; line++) {
        Point ends[2];
        line_ends(board_size(rules), voice.listener, line, ends);
        if (position->owner[line] != owner || !(in_area(area, ends[0]) || in_area(area, ends[1])))
            continue;
        if (count++ == 0)
            say(text, "%s: %s", heading, move_name(rules, line, voice).chars);
        else
            text_addf(text, ", %s", move_name(rules, line, voice).chars);
    }
    if (count > 0)
        text_add(text, ".");
    return count;
}

static void describe_dot(const Rules *rules, const Position *position, Point dot, Voice voice,
                         Text *text) {
    static const char *const ways[] = {"left", "up", "right", "down"};
    Size size = board_size(rules);
    int index = dot_index(size, voice.listener, dot);
    say(text, "%s", point_name(dot, voice).chars);
    if (on_first_edge(size, voice.listener, index) || on_second_edge(size, index))
        text_addf(text, ", on the %s edge",
                  edge_names[voice.listener][on_second_edge(size, index)]);
    const char *separator = ":";
    for (int way = 0; way < 4; way++) {
        Move line = line_from(size, voice.listener, dot, directions[way]);
        if (line == NO_MOVE)
            continue;
        Side owner = position->owner[line];
        Name state = owner == voice.listener ? listeners(rules, voice)
                                             : name_of(owner == NOBODY ? "open" : "blocked");
        text_addf(text, "%s %s %s", separator, ways[way], state.chars);
        separator = ",";
    }
    text_add(text, ".");
}

void crossways_describe_area(const Rules *rules, const Position *position, Area area, Voice voice,
                             Text *text) {
    if (area.column != EVERY && area.row != EVERY) {
        describe_dot(rules, position, area, voice, text);
        return;
    }
    Size size = board_size(rules);
    Side side = voice.listener;
    if (area.row != EVERY)
        say(text, "Row %d.", area.row + 1);
    else if (area.column != EVERY)
        say(text, "Column %s.", column_name(area.column, voice).chars);
    else
        say(text, "%s dots run from %s to %s.", capitalized(possessive(rules, side, voice)).chars,
            point_name((Point){0, 0}, voice).chars,
            point_name(dot_at(size, side, dot_count(size, side) - 1), voice).chars);
    Name own = capitalized(listeners(rules, voice));
    int taken = list_lines(rules, position, area, side, own.chars, voice, text);
    taken += list_lines(rules, position, area, other_side(side), "Blocked", voice, text);
    say(text, taken ? "Any other line is open." : "Every line is open.");
}

/* The listener's dots, joined by drawn lines. A lone dot is no group. */
typedef struct {
    int parent[MAX_DOTS];
    int dots[MAX_DOTS]; /* by the dot that stands for the group */
    int count;
    int largest;
} Groups;

static void find_groups(const Rules *rules, const Position *position, Side side, Groups *groups) {
    Size size = board_size(rules);
    *groups = (Groups){0};
    sets_init(groups->parent, MAX_DOTS);
    for (Move line = 0; line < rules->places; line++) {
        Point ends[2];
        line_ends(size, side, line, ends);
        if (position->owner[line] == side)
            sets_join(groups->parent, dot_index(size, side, ends[0]),
                      dot_index(size, side, ends[1]));
    }
    for (int dot = 0; dot < dot_count(size, side); dot++) {
        int group = sets_find(groups->parent, dot);
        groups->count += ++groups->dots[group] == 2;
        if (groups->dots[group] > groups->dots[groups->largest])
            groups->largest = group;
    }
}

static void describe_group(const Rules *rules, Groups *groups, int group, Voice voice, Text *text) {
    Size size = board_size(rules);
    Side side = voice.listener;
    int first = 0;
    while (sets_find(groups->parent, first) != group)
        first++;
    if (groups->dots[group] > MOST_DOTS) {
        text_addf(text, " %d dots from %s to %s,", groups->dots[group],
                  point_name(dot_at(size, side, first), voice).chars,
                  point_name(dot_at(size, side, group), voice).chars);
    } else {
        for (int dot = first; dot <= group; dot++)
            if (sets_find(groups->parent, dot) == group)
                text_addf(text, " %s,", point_name(dot_at(size, side, dot), voice).chars);
    }
    bool at_first = on_first_edge(size, side, first);
    bool at_second = on_second_edge(size, group);
    if (at_first == at_second)
        text_add(text, at_first ? " touching both edges." : " touching neither edge.");
    else
        text_addf(text, " touching the %s edge.", edge_names[side][at_second]);
}

static void describe_groups(const Rules *rules, const Position *position, Voice voice, Text *text) {
    Groups groups;
    find_groups(rules, position, voice.listener, &groups);
    Name whose = capitalized(possessive(rules, voice.listener, voice));
    if (groups.count == 0)
        return;
    if (groups.count > MOST_GROUPS)
        say(text, "%s largest of %d groups:", whose.chars, groups.count);
    else
        say(text, "%s group:", whose.chars);
    describe_group(rules, &groups, groups.largest, voice, text);
    for (int group = 0; group < MAX_DOTS && groups.count <= MOST_GROUPS; group++) {
        if (groups.dots[group] > 1 && group != groups.largest) {
            say(text, "Another:");
            describe_group(rules, &groups, group, voice, text);
        }
    }
}

void crossways_describe_win(const Rules *rules, const Position *position, Voice voice, Text *text) {
    say(text, "%s chain runs %s.", capitalized(possessive(rules, position->outcome, voice)).chars,
        crossways_aim(rules, position->outcome).chars);
}

void crossways_describe_status(const Rules *rules, const Position *position, Voice voice,
                               Text *text) {
    Side side = voice.listener;
    Side opponent = other_side(side);
    int needed = lines_needed(rules, position, side);
    if (position->outcome == ONGOING)
        say(text, "%s %d more line%s; %s needs %d.", subject_does(rules, side, voice, "need").chars,
            needed, plural(needed), side_name(rules, opponent),
            lines_needed(rules, position, opponent));
    else if (needed == 0 || needed == NO_ROUTE)
        crossways_describe_win(rules, position, voice, text);
    describe_groups(rules, position, voice, text);
    int blocked = count_owned(rules, position, opponent);
    if (blocked > MOST_BLOCKED)
        say(text, "Blocked: %d lines.", blocked);
    else
        list_lines(rules, position, (Area){EVERY, EVERY}, opponent, "Blocked", voice, text);
}
