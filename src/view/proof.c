#include "view/proof.h"

#include "play/activities/activities.h"
#include "play/session_private.h"
#include "view/action.h"

const char *forest_words(Mark marked, const char *usual) {
    if (marked == MARK_TREE_1 || marked == MARK_TREE_2)
        return marked == MARK_TREE_1 ? "forest 1" : "forest 2";
    return marked == MARK_CUT ? "tried" : marked == MARK_MEND ? "answer" : usual;
}

void write_proof_key(const Overlay *overlay, Text *json) {
    json_open_object(json, "key");
    json_string(json, "hint", ""); /* the winner's first move is drawn as played, and is named */
    if (overlay->demonstration.proof.forests) {
        json_string(json, "tree-1", forest_words(MARK_TREE_1, ""));
        json_string(json, "tree-2", forest_words(MARK_TREE_2, ""));
        json_string(json, "mend", forest_words(MARK_MEND, ""));
        json_string(json, "cut", ""); /* it is drawn as a secured edge, with no sign */
    }
    json_close_object(json);
}

/* One tree at a time. The other joins it only while a mend is to be found in it. */
static void draw_trees(Scene *scene, const Demonstration *shown) {
    const Proof *proof = &shown->proof;
    scene->forests = proof->forests;
    scene->prefix = shown->awaits_mend ? "mend " : "cut ";
    for (Move place = 0; place < scene->rules->places; place++) {
        int tree = proof->tree[place];
        if (tree == shown->tree || (tree && shown->awaits_mend))
            mark_move(scene, proof->side, place, tree == 1 ? MARK_TREE_1 : MARK_TREE_2);
    }
    mark(scene, shown->first_move, MARK_HINT);
    mark(scene, shown->cut, MARK_CUT);
    mark(scene, shown->mend, MARK_MEND);
    if (shown->loose_count > 0 && shown->position.outcome == ONGOING) {
        scene->loose = shown->loose;
        scene->loose_side = proof->side;
    }
}

void show_proof_in(Scene *scene, const Overlay *overlay) {
    if (overlay->proof == PROOF_TREES) {
        draw_trees(scene, &overlay->demonstration);
        return;
    }
    scene->duals = true;
    scene->prefix = "proof duals ";
    mark(scene, overlay->crossing, MARK_DUAL);
}

void write_proof_bar(const Session *session, Text *json) {
    const Overlay *overlay = &session->state.overlay;
    const Demonstration *shown = &overlay->demonstration;
    bool forests = shown->proof.forests;
    if (overlay->proof == PROOF_DUALS) {
        write_action(json, "Trees", "proof");
    } else {
        Emphasis emphasis = idle_if(shown->position.outcome != ONGOING);
        write_button(json,
                     short_printf("%s %d", forests ? "Forest" : "Tree", 3 - shown->tree).chars,
                     short_printf("trees %d", 3 - shown->tree).chars, emphasis);
        if (shown->awaits_mend)
            write_action(json, "Show me", "mend");
        else
            write_button(json, forests ? "Secure one" : "Cut one", "cut", emphasis);
        write_action(json, "Restart", "proof");
    }
    if (is_only_proof(session))
        write_way_back(json, session_tab(session));
    else
        write_action(json, "Close", "close");
}

void write_proof_actions(const Session *session, Text *json) {
    const Rules *rules = open_rules(session);
    int example = example_on_board(rules);
    if (example < 1)
        write_action(json, example < 0 ? "Start small" : "Next example", "proof small");
    if (notation_of(rules)->own_grids && session->state.overlay.proof != PROOF_DUALS)
        write_action(json, "Both grids", "proof duals");
}
