/* The only list of activities. */
#include "play/activities/activities.h"

#include "play/activities/live.h"

const Activity *find_activity(const char *id) {
    static const Activity *const all[] = {&game_activity,   &watch_activity,     &lesson_activity,
                                          &puzzle_activity, &editor_activity,    &tutorial_activity,
                                          &live_activity,   &spectator_activity, &sketch_activity,
                                          &example_activity};
    for (int i = 0; i < COUNT_OF(all); i++)
        if (same(id, all[i]->id))
            return all[i];
    return NULL;
}
