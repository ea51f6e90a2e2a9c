#include "model.h"

#include "support.h"

Outcome model_outcome(const ModelGame *game) {
    if (game->resigned != NOBODY)
        return other_side(game->resigned);
    return position_after(&game->rules, &game->history, game->history.count).outcome;
}

int model_add(Model *model, const Rules *rules, Side first, Side own, int opponent) {
    assert_true(model->count < MOST_MODELS);
    model->games[model->count] = (ModelGame){.rules = *rules,
                                             .history = {.first = first},
                                             .resigned = NOBODY,
                                             .own = own,
                                             .opponent = opponent,
                                             .counts = !has_setup(rules)};
    return model->count++;
}

int model_find(const Model *model, GameId id) {
    for (int game = 0; game < model->count; game++)
        if (id_equal(model->games[game].id, id))
            return game;
    return AWAY;
}

void model_open(const Model *model, ModelTab *tab, int game, bool visit) {
    if (tab->game != AWAY && tab->game != game && (visit || model->games[tab->game].saved))
        tab->back_to = tab->game;
    if (tab->back_to == game)
        tab->back_to = AWAY;
    tab->game = game;
    tab->cursor = -1;
}

static int shown(const Model *model, const ModelTab *tab) {
    return tab->cursor < 0 ? model->games[tab->game].history.count : tab->cursor;
}

static bool is_persons_turn(const ModelGame *game, int plies) {
    return game->opponent < 0 || mover_after(&game->history, plies) == game->own;
}

static ModelGame *branch(Model *model, ModelTab *tab, int opponent) {
    const ModelGame *old = &model->games[tab->game];
    int number = model_add(model, &old->rules, 0, old->own, opponent);
    ModelGame *game = &model->games[number];
    game->history = old->history;
    game->history.count = shown(model, tab);
    game->counts = false;
    model_open(model, tab, number, false);
    return game;
}

void model_play_on(Model *model, ModelTab *tab) {
    if (tab->cursor >= 0)
        branch(model, tab, model->games[tab->game].opponent);
}

static ModelGame *act(Model *model, ModelTab *tab) {
    model_play_on(model, tab);
    ModelGame *game = &model->games[tab->game];
    game->helped |= game->undone > 0;
    game->undone = 0;
    game->cleared = false;
    return game;
}

void model_move(Model *model, ModelTab *tab, Move move) {
    ModelGame *game = act(model, tab);
    History *history = &game->history;
    if (game->opponent == BY_LINK && history->count < 2 &&
        mover_after(history, history->count) != game->own) {
        game->opponent = TWO_HERE;
        game->own = 0;
    }
    history->moves[history->count++] = (uint16_t)move;
    game->saved |= model_is_played(game);
    /* The computer may win before the person has had a turn. */
    if (game->opponent >= 0 && history->count == 1 && history->first != game->own &&
        model_outcome(game) != ONGOING)
        game->counts = false;
}

void model_resign(Model *model, ModelTab *tab) {
    ModelGame *game = act(model, tab);
    game->resigned =
        game->opponent == TWO_HERE ? mover_after(&game->history, game->history.count) : game->own;
    game->saved = true;
}

void model_look(const Model *model, ModelTab *tab, int plies) {
    tab->cursor = plies < model->games[tab->game].history.count ? plies : -1;
}

static void go_to(Model *model, ModelTab *tab, int plies) {
    ModelGame *game = &model->games[tab->game];
    if (tab->cursor >= 0) {
        model_look(model, tab, plies);
        return;
    }
    game->undone += game->history.count - plies;
    game->history.count = plies;
}

void model_undo(Model *model, ModelTab *tab) {
    ModelGame *game = &model->games[tab->game];
    if (tab->cursor < 0 && game->resigned != NOBODY) {
        game->resigned = NOBODY;
        game->helped = true;
        return;
    }
    game->helped |= tab->cursor < 0 && model_outcome(game) == ONGOING;
    int plies = shown(model, tab) - 1;
    go_to(model, tab, is_persons_turn(game, plies) ? plies : plies - 1);
}

void model_redo(Model *model, ModelTab *tab) {
    const ModelGame *game = &model->games[tab->game];
    int plies = shown(model, tab) + 1;
    int end = game->history.count + (tab->cursor < 0 ? game->undone : 0);
    go_to(model, tab, plies < end && !is_persons_turn(game, plies) ? plies + 1 : plies);
}

bool model_is_played(const ModelGame *game) {
    int plies = game->history.count + game->undone;
    return plies > 1 || model_outcome(game) != ONGOING || (plies == 1 && is_persons_turn(game, 0));
}

bool model_is_ordinary(const Rules *rules) {
    if (same(rules->game->id, "crossways"))
        return !has_pieces(rules);
    Rules usual = rules_preset(rules->game);
    Rules listed =
        same(rules->game->id, "switching") ? rules_for("switching", "network twins") : usual;
    return rules_equal(rules, &usual) || rules_equal(rules, &listed);
}

void model_new_game(Model *model, ModelTab *tab, const Rules *rules, Side first, Side own) {
    int opponent = model->games[tab->game].opponent;
    model_open(model, tab, model_add(model, rules, first, own, opponent < 0 ? TWO_HERE : opponent),
               false);
}

void model_level(Model *model, ModelTab *tab, int opponent) {
    const ModelGame *old = &model->games[tab->game];
    if (opponent == old->opponent || (opponent < 0 && old->opponent < 0))
        return;
    if (tab->cursor < 0 && model_outcome(old) != ONGOING) {
        model_new_game(model, tab, &old->rules, other_side(old->history.first), old->own);
        model->games[tab->game].opponent = opponent;
        return;
    }
    ModelGame *game = branch(model, tab, opponent);
    game->counts = game->history.count == 0 ? !has_setup(&game->rules) : !old->saved && old->counts;
    game->helped = !old->saved && old->helped;
}

void model_score(const Model *model, int opponent, int score[7]) {
    memset(score, 0, 7 * sizeof *score);
    for (const ModelGame *game = model->games; game < model->games + model->count; game++) {
        Outcome outcome = game->opponent == opponent ? model_outcome(game) : ONGOING;
        Side side = opponent == TWO_HERE ? 0 : game->own;
        if (outcome == ONGOING || !game->counts || game->cleared)
            continue;
        score[3 * (game->history.first != side) + (outcome == DRAWN ? 2 : outcome != side)]++;
        score[6] += opponent >= 0 && game->helped && outcome == side;
    }
}
