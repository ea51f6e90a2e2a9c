#include "live/allowance.h"

enum { MINUTE_MS = 60 * 1000, DAY_MS = 24 * 60 * MINUTE_MS, RESERVE = MOST_STORED_GAMES / 10 };

bool allow_new_game(Allowance *allowance, int64_t now, HttpError *http_error) {
    int64_t from = allowance->whole_again > now ? allowance->whole_again : now;
    int64_t whole_again = from + MINUTE_MS / NEW_GAMES_A_MINUTE;
    if (whole_again - now > MINUTE_MS)
        return http_fail(
            http_error, STATUS_TOO_MANY,
            "Too many new games have come from your address: the limit is %d a minute. "
            "Try again in a moment.",
            NEW_GAMES_A_MINUTE);
    allowance->whole_again = whole_again;
    return true;
}

/* Nothing stored says whose a game is, so after a restart whoever filled the server looks new. The
 * last tenth is therefore rationed: a day, or a restart, gives an address a hundredth of what is
 * left. In the 180 days before those games expire, that leaves a sixth of the reserve. */
bool allow_storing(Allowance *allowance, int stored, int64_t now, HttpError *http_error) {
    int room = MOST_STORED_GAMES - stored;
    if (room <= 0)
        return http_fail(
            http_error, STATUS_UNAVAILABLE,
            "This server holds all the games that it can, %d. Those already begun go on.",
            MOST_STORED_GAMES);
    if (room > RESERVE)
        return true;
    if (now >= allowance->reserve_day_ends) {
        allowance->reserve_day_ends = now + DAY_MS;
        allowance->reserve_games = 0;
    }
    if (allowance->reserve_games * 100 >= room)
        return http_fail(
            http_error, STATUS_TOO_MANY,
            "This server is nearly full, and your address has had its share of new games "
            "for today. Those already begun go on.");
    allowance->reserve_games++;
    return true;
}

bool is_within_share(int held, int left) {
    return held == 0 ? left > 0 : held + 1 <= 9 * (left - 1);
}
