#include "live/allowance.h"

enum { MINUTE_MS = 60 * 1000 };

bool allow_new_game(Allowance *allowance, int64_t now, Denial *denial) {
    int64_t from = allowance->whole_again > now ? allowance->whole_again : now;
    int64_t whole_again = from + MINUTE_MS / NEW_GAMES_A_MINUTE;
    if (whole_again - now > MINUTE_MS)
        return deny(denial, STATUS_TOO_MANY,
                    "Too many new games have come from your address: the limit is %d a minute. "
                    "Try again in a moment.",
                    NEW_GAMES_A_MINUTE);
    allowance->whole_again = whole_again;
    return true;
}

bool is_within_share(int held, int left) {
    return held == 0 ? left > 0 : held + 1 <= 9 * (left - 1);
}
