/* Each step has a caption for the eye, and for the log its whole argument and what is drawn. */
#include "words/proof_steps.h"

#include "core/speech.h"

/* A longer list is left for a listener to ask for. */
enum { MOST_LISTED = 12 };

static const char *piece_of(const Narration *t) {
    return speech_of(t->rules)->piece;
}

static const char *point_of(const Narration *t) {
    return speech_of(t->rules)->point;
}

static ShortString aim_of(const Narration *t) {
    return speech_of(t->rules)->aim(t->rules, connecting_side(t->event->proof));
}

static void list_places(const Narration *t, const bool *listed) {
    for (Move place = 0, said = 0; place < t->rules->places; place++)
        if (listed[place])
            text_addf(t->text, "%s %s", said++ ? "," : "",
                      move_name(t->rules, place, t->pov).chars);
    text_add(t->text, ".");
}

void say_tree(const Narration *t, int tree) {
    const Demonstration *shown = t->event->proof;
    ShortString name = capitalized(short_printf("%s %d", tree_word(t), tree));
    bool listed[MAX_PLACES];
    for (Move place = 0; place < t->rules->places; place++)
        listed[place] = shown->proof.tree[place] == tree;
    if (count_in_tree(t->rules, shown, tree) == 0) {
        say(t->text, "%s is empty.", name.chars);
        return;
    }
    if (shown->proof.side != t->pov.listener && notation_of(t->rules)->own_grids)
        say(t->text, "%s crosses %s lines:", name.chars,
            possessive(t->rules, t->pov.listener, t->pov).chars);
    else
        say(t->text, "%s:", name.chars);
    list_places(t, listed);
}

static void say_short_tree(const Narration *t, int tree) {
    int count = count_in_tree(t->rules, t->event->proof, tree);
    if (count <= MOST_LISTED)
        say_tree(t, tree);
    else
        say(t->text, "It has %d %ss. Choose %s %d to hear them.", count, piece_of(t), tree_word(t),
            tree);
}

static void tell_first_move(const Narration *t, bool at_once) {
    const Demonstration *shown = t->event->proof;
    ShortString move = move_name(t->rules, shown->first_move, t->pov);
    if (named_alike(t->rules, shown->proof.side, t->pov.listener, shown->first_move))
        say(t->text, at_once ? "%s wins at once with %s." : "%s wins with %s.", winner_name(t),
            move.chars);
    else
        say(t->text, at_once ? "%s wins at once by blocking %s %s." : "%s wins by blocking %s %s.",
            winner_name(t), possessive(t->rules, t->pov.listener, t->pov).chars, move.chars);
    caption(t,
            at_once ? "%s wins at once with the glowing %s."
                    : "%s can always win, starting with the glowing %s. Here is why.",
            winner_name(t), piece_of(t));
}

static void tell_claim(const Narration *t) {
    const Demonstration *shown = t->event->proof;
    if (shown->first_move != NO_MOVE) {
        tell_first_move(t, shown->position.outcome != ONGOING);
    } else {
        say(t->text, "%s wins, even moving second.", winner_name(t));
        caption(t, "%s can always win, even though it is %s's turn. Here is why.", winner_name(t),
                loser_name(t));
    }
    if (shown->position.outcome != ONGOING)
        return;
    say(t->text, "The proof is by two %ss, in %d steps. Next and previous go through them.",
        tree_word(t), count_proof_steps(shown, STEP_TEST));
    say(t->text, t->event->number ? "Choose back to leave."
                                  : "Choose proof small for a small example, or close to leave.");
}

static void tell_no_draws(const Narration *t) {
    if (notation_of(t->rules)->own_grids) {
        caption(
            t,
            "However the board gets filled, one side always gets through. There is never a tie.");
        say(t->text,
            "There are no draws. Only a wall right across the board can stop one side, and "
            "that wall is a winning chain for the other.");
    } else {
        caption(t, "In the end the goals are either joined or cut apart. Somebody always wins.");
        say(t->text, "There are no draws. Once every edge is taken, the terminals are either "
                     "joined or cut apart.");
    }
    say(t->text, "Here is a full board.");
    speech_of(t->rules)->describe_win(t->rules, &t->event->proof->position, t->pov, t->text);
}

static void tell_strategy(const Narration *t) {
    caption(t,
            "A strategy is a plan that always wins. Let us pretend that %s, going second, has one.",
            loser_name(t));
    say(t->text,
        "A winning strategy is a plan that wins whatever the other side does. Suppose that %s, "
        "who moves second, had one.",
        loser_name(t));
}

static void tell_stealing(const Narration *t) {
    caption(t,
            "%s draws any line, then copies the plan sideways. Both cannot win, so %s has no such "
            "plan!",
            winner_name(t), loser_name(t));
    say(t->text,
        "%s could steal that strategy: make any move, and then follow it as the second player, "
        "since the board is the same for both and a spare %s never hurts. Both cannot win, so %s "
        "has no such strategy. With no draws, %s must have one. The next steps find it.",
        winner_name(t), piece_of(t), loser_name(t), winner_name(t));
}

static void tell_goals(const Narration *t) {
    caption(t, "%s can reach any dot on an edge, so think of each glowing edge as one big dot.",
            winner_name(t));
    say(t->text,
        "%s must join %s, and any dot on a goal edge will do. So count each goal edge as one "
        "point.",
        winner_name(t), aim_of(t).chars);
}

static void tell_joined(const Narration *t) {
    const char *side = side_name(t->rules, connecting_side(t->event->proof));
    caption(t, "The %ss that %s has joined act like one big %s.", point_of(t), side, point_of(t));
    say(t->text, "Nobody can part %ss that %s has joined. So count each such group as one point.",
        speech_of(t->rules)->point, side);
}

static void tell_grant(const Narration *t) {
    bool granted[MAX_PLACES];
    for (Move place = 0; place < t->rules->places; place++)
        granted[place] = is_granted(t->event->proof, place);
    caption(t, "%s can win even after giving %s all the dotted edges.", winner_name(t),
            loser_name(t));
    say(t->text, "%s never needs to cut some edges, so count them as %s's already. They are:",
        winner_name(t), loser_name(t));
    list_places(t, granted);
}

static void tell_one_tree(const Narration *t) {
    if (t->event->proof->proof.forests) {
        caption(t, "A forest is edges that make no loop. This one gives %s no way through.",
                loser_name(t));
        say(t->text,
            "A forest is a set of edges with no loop in it. Even with all of forest 1, %s could "
            "not join %s.",
            loser_name(t), aim_of(t).chars);
    } else {
        caption(t,
                "The green %ss are %s's plan. They link %ss with no loops: that is called a tree.",
                piece_of(t), winner_name(t), point_of(t));
        say(t->text,
            "A tree is a set of %ss that links some points, with no loop in it. Tree 1 is made of "
            "open %ss, and joins %s.",
            piece_of(t), piece_of(t), aim_of(t).chars);
    }
    say_short_tree(t, 1);
}

static void tell_two_trees(const Narration *t) {
    if (t->event->proof->proof.forests) {
        caption(t, "The other open edges make a second forest, with no way through either.");
        say(t->text,
            "The other open edges make forest 2. There are two forests, and neither joins %s.",
            aim_of(t).chars);
    } else {
        caption(t, "The dashes are tree 2, a backup. It links the same %ss with different %ss.",
                point_of(t), piece_of(t));
        say(t->text, "Tree 2 links the same points. The two trees share no %s, and each joins %s.",
            piece_of(t), aim_of(t).chars);
    }
    say_short_tree(t, 2);
}

void caption_test(const Narration *t) {
    const Demonstration *shown = t->event->proof;
    if (!shown->awaits_mend && shown->proof.forests)
        caption(t, "Try to win as %s: tap any edge of this forest to take it.", loser_name(t));
    else if (!shown->awaits_mend)
        caption(t, "Try to stop %s: tap any %s of this tree to cut it. Will the backup save it?",
                winner_name(t), piece_of(t));
    else if (!shown->proof.forests)
        caption(t,
                "The glowing part came loose. Now mend it: tap a %s of tree %d that joins it back.",
                piece_of(t), 3 - shown->tree);
    else if (shown->opens_way)
        caption(t, "Now forest %d gives %s a way through. Tap an edge that cuts it.",
                3 - shown->tree, loser_name(t));
    else
        caption(t, "Now forest %d makes a loop with %s's edges. Tap an edge that cuts it.",
                3 - shown->tree, loser_name(t));
}

static void tell_test(const Narration *t) {
    caption_test(t);
    if (t->event->proof->proof.forests)
        say(t->text,
            "Whatever %s secures in one of the two forests, %s can answer in the other. Test it: "
            "tap an edge of forest 1, or type secure and its name. Forests lists both.",
            loser_name(t), winner_name(t));
    else
        say(t->text,
            "Whatever %s cuts from one of the two trees, %s can mend from the other. Test it: tap "
            "any %s of tree 1, or type cut and its name. Trees lists both.",
            loser_name(t), winner_name(t), piece_of(t));
}

void tell_proof_step(const Narration *t) {
    static Tell *const tellers[NO_STEP] = {
        [STEP_CLAIM] = tell_claim,         [STEP_NO_DRAWS] = tell_no_draws,
        [STEP_STRATEGY] = tell_strategy,   [STEP_STEALING] = tell_stealing,
        [STEP_GOALS] = tell_goals,         [STEP_JOINED] = tell_joined,
        [STEP_GRANT] = tell_grant,         [STEP_TREE] = tell_one_tree,
        [STEP_TWO_TREES] = tell_two_trees, [STEP_TEST] = tell_test,
    };
    const Demonstration *shown = t->event->proof;
    if (shown->step != STEP_CLAIM)
        say(t->text, "Step %d of %d.", count_proof_steps(shown, shown->step),
            count_proof_steps(shown, STEP_TEST));
    tellers[shown->step](t);
}
