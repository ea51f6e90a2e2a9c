#include "opponent.h"

static bool is_one_move_on(const Job *job, const Job *known) {
    return job->seed == known->seed && job->history.count == known->history.count + 1 &&
           history_begins_with(&job->history, &known->history);
}

void opponent_move(Opponent *opponent, const Job *job, Answer *answer) {
    MatchPlayer *player = &opponent->player;
    const History *history = &job->history;
    /* An engine is told the rules only as it starts, and need not know how to undo. */
    if (player->child.pid && !rules_equal(&job->rules, &opponent->known.rules))
        stop_player(player);
    player->in_game = player->in_game && is_one_move_on(job, &opponent->known);
    Position position = position_before(&job->rules, history, history->count);
    *answer = (Answer){.job = *job};
    answer->failed = !check_player_setup(player, &job->rules, history->first, &answer->error) ||
                     !choose_player_move(player, &job->rules, &position, history, job->seed, NULL,
                                         &answer->move, &answer->error);
    opponent->known = *job;
    if (answer->failed) {
        stop_player(player);
        error_add(&answer->error, "The game is as it was. Type play on to try the engine again, or "
                                  "level to see other opponents.");
    } else if (answer->move == NO_MOVE) {
        player->in_game = false;
    } else {
        opponent->known.history.moves[opponent->known.history.count++] = (uint16_t)answer->move;
    }
}
