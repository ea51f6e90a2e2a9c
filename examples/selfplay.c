/* Plays one game of Crossways, Expert against Hard, and prints each move's exact value.
 * Build: cc selfplay.c $(pkg-config --cflags --libs crisscross) */
#include <crisscross.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    crisscross_error error;
    crisscross_game *game = crisscross_new("crossways", &error);
    bool playing = game != NULL;

    for (const char *side; playing && (side = crisscross_to_move(game));) {
        const char *level = strcmp(side, "red") == 0 ? "expert" : "hard";
        const char *chosen = crisscross_choose(game, level, 7, &error);
        /* The string is borrowed until the next call, so keep a copy. */
        char move[16];
        snprintf(move, sizeof move, "%s", chosen ? chosen : "");
        const char *value = chosen ? crisscross_value(game, move, &error) : NULL;
        playing = value && crisscross_play(game, move, &error);
        if (playing)
            printf("%-4s %s (%s)\n", side, move, value);
    }

    if (playing)
        printf("Result: %s\n", crisscross_result(game));
    else
        fprintf(stderr, "%s\n", error.message);
    crisscross_free(game);
    return playing ? 0 : 1;
}
