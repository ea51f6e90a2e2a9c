/* Crossways in words. An opposing line is always told as the listener's line that it blocks,
 * since the same name means a different crossing in the other grid. */
#include "core/speech.h"
#include "core/notation.h"
#include "core/sets.h"
#include "crossways/crossways.h"

/* Past these, a list in the status becomes a count. */
enum { MOST_GROUPS = 2, MOST_DOTS = 6, MOST_BLOCKED = 4 };

static const char *const edge_names[2][2] = {{"bottom", "top"}, {"left", "right"}};

static ShortString aim(const Rules *rules, Side side) {
    (void)rules;
    return short_printf("%s to %s", edge_names[side][0], edge_names[side][1]);
}

static ShortString goal(const Rules *rules, Side side) {
    static const char *const goals[] = {
        [RED] = "Join the bottom edge to the top with red lines.",
        [BLUE] = "Join the left edge to the right with blue lines.",
        [NOBODY] = "Red joins bottom to top, and Blue joins left to right."};
    (void)rules;
    return short_printf("%s", goals[side]);
}

/* "yours" or "Red's". */
static ShortString listeners_own(const Rules *rules, Perspective pov) {
    return pov.personal ? short_printf("yours") : possessive(rules, pov.listener, pov);
}

static ShortString state(const Rules *rules, const Position *position, Move crossing,
                         Perspective pov) {
    Side owner = position->owner[crossing];
    if (owner == NOBODY)
        return short_printf("open");
    if (owner == pov.listener)
        return short_printf("already drawn");
    return short_printf("blocked by %s", side_name(rules, owner));
}

static void describe_move(const Rules *rules, Side mover, Move move, Perspective pov, Text *text) {
    ShortString line = move_name(rules, move, pov);
    if (mover == pov.listener)
        say(text, "%s drew %s.", subject(rules, mover, pov), line.chars);
    else
        say(text, "%s blocks %s %s.", side_name(rules, mover),
            possessive(rules, pov.listener, pov).chars, line.chars);
}

/* Lists the lines with one owner that touch an area, and returns how many there were. */
static int list_lines(const Rules *rules, const Position *position, Area area, Side owner,
                      const char *heading, Perspective pov, Text *text) {
    int count = 0;
    for (Move line = 0; line < rules->places; line++) {
        Point ends[2];
        line_ends(board_size(rules), pov.listener, line, ends);
        if (position->owner[line] != owner || !(in_area(area, ends[0]) || in_area(area, ends[1])))
            continue;
        if (count++ == 0)
            say(text, "%s: %s", heading, move_name(rules, line, pov).chars);
        else
            text_addf(text, ", %s", move_name(rules, line, pov).chars);
    }
    if (count > 0)
        text_add(text, ".");
    return count;
}

static void describe_dot(const Rules *rules, const Position *position, Point dot, Perspective pov,
                         Text *text) {
    static const char *const ways[] = {"left", "up", "right", "down"};
    Size size = board_size(rules);
    int index = dot_index(size, pov.listener, dot);
    say(text, "%s", point_name(dot, pov).chars);
    if (on_first_edge(size, pov.listener, index) || on_second_edge(size, index))
        text_addf(text, ", on the %s edge", edge_names[pov.listener][on_second_edge(size, index)]);
    const char *separator = ":";
    for (int way = 0; way < 4; way++) {
        Move line = line_from(size, pov.listener, dot, directions[way]);
        if (line == NO_MOVE)
            continue;
        Side owner = position->owner[line];
        ShortString state = owner == pov.listener
                                ? listeners_own(rules, pov)
                                : short_printf(owner == NOBODY ? "open" : "blocked");
        text_addf(text, "%s %s %s", separator, ways[way], state.chars);
        separator = ",";
    }
    text_add(text, ".");
}

static void describe_area(const Rules *rules, const Position *position, Area area, Perspective pov,
                          Text *text) {
    if (area.column != EVERY && area.row != EVERY) {
        describe_dot(rules, position, area, pov, text);
        return;
    }
    Size size = board_size(rules);
    Side side = pov.listener;
    if (area.row != EVERY)
        say(text, "Row %d.", area.row + 1);
    else if (area.column != EVERY)
        say(text, "Column %s.", column_name(area.column, pov).chars);
    else
        say(text, "%s dots run from %s to %s.", capitalized(possessive(rules, side, pov)).chars,
            point_name((Point){0, 0}, pov).chars,
            point_name(dot_at(size, side, dot_count(size, side) - 1), pov).chars);
    ShortString own = capitalized(listeners_own(rules, pov));
    int taken = list_lines(rules, position, area, side, own.chars, pov, text);
    taken += list_lines(rules, position, area, other_side(side), "Blocked", pov, text);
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

static void describe_group(const Rules *rules, Groups *groups, int group, Perspective pov,
                           Text *text) {
    Size size = board_size(rules);
    Side side = pov.listener;
    int first = 0;
    while (sets_find(groups->parent, first) != group)
        first++;
    if (groups->dots[group] > MOST_DOTS) {
        text_addf(text, " %d dots from %s to %s,", groups->dots[group],
                  point_name(dot_at(size, side, first), pov).chars,
                  point_name(dot_at(size, side, group), pov).chars);
    } else {
        for (int dot = first; dot <= group; dot++)
            if (sets_find(groups->parent, dot) == group)
                text_addf(text, " %s,", point_name(dot_at(size, side, dot), pov).chars);
    }
    bool at_first = on_first_edge(size, side, first);
    bool at_second = on_second_edge(size, group);
    if (at_first == at_second)
        text_add(text, at_first ? " touching both edges." : " touching neither edge.");
    else
        text_addf(text, " touching the %s edge.", edge_names[side][at_second]);
}

static void describe_groups(const Rules *rules, const Position *position, Perspective pov,
                            Text *text) {
    Groups groups;
    find_groups(rules, position, pov.listener, &groups);
    ShortString whose = capitalized(possessive(rules, pov.listener, pov));
    if (groups.count == 0)
        return;
    if (groups.count > MOST_GROUPS)
        say(text, "%s largest of %d groups:", whose.chars, groups.count);
    else
        say(text, "%s group:", whose.chars);
    describe_group(rules, &groups, groups.largest, pov, text);
    for (int group = 0; group < MAX_DOTS && groups.count <= MOST_GROUPS; group++) {
        if (groups.dots[group] > 1 && group != groups.largest) {
            say(text, "Another:");
            describe_group(rules, &groups, group, pov, text);
        }
    }
}

static void describe_win(const Rules *rules, const Position *position, Perspective pov,
                         Text *text) {
    say(text, "%s chain runs %s.", capitalized(possessive(rules, position->outcome, pov)).chars,
        aim(rules, position->outcome).chars);
}

static void describe_status(const Rules *rules, const Position *position, Perspective pov,
                            Text *text) {
    Side side = pov.listener;
    Side opponent = other_side(side);
    int needed = lines_needed(rules, position, side);
    if (position->outcome == ONGOING)
        say(text, "%s %d more line%s; %s needs %d.", subject_does(rules, side, pov, "need").chars,
            needed, plural(needed), side_name(rules, opponent),
            lines_needed(rules, position, opponent));
    else if (needed == 0 || needed == NO_ROUTE)
        describe_win(rules, position, pov, text);
    describe_groups(rules, position, pov, text);
    int blocked = count_owned(rules, position, opponent);
    if (blocked > MOST_BLOCKED)
        say(text, "Blocked: %d lines.", blocked);
    else
        list_lines(rules, position, (Area){EVERY, EVERY}, opponent, "Blocked", pov, text);
}

const Speech crossways_speech = {
    .submit = "Play",
    .controls = "To draw a line, type its two dots, as in c3-c4, or a dot and a "
                "direction, as in c3 up. Dot a1 is at the bottom left of your own grid.",
    .pointing = "Tap the gap between two of your dots to draw a line.",
    .dragging = "Or drag from one dot to the next, or tap one and then the other.",
    .keys = {{"Arrows", "Go from dot to dot."},
             {"Enter", "Picks a dot. The next arrow draws a line that way."},
             {"Shift+arrow", "Draws a line that way at once."}},
    .setup_title = "Set up a position",
    .piece = "line",
    .verb = "draw",
    .point = "dot",
    .aim = aim,
    .goal = goal,
    .state = state,
    .describe_move = describe_move,
    .describe_area = describe_area,
    .describe_status = describe_status,
    .describe_win = describe_win,
};
