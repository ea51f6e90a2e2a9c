/* Preloaded into the program. The file named by FALSE_CLOCK holds three numbers of seconds, which
 * are added to the date, to the time since boot, and to the clock of libevent's timers. */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* It must not allocate, since an allocator may ask for the time. */
static long offset_of(clockid_t clock) {
    char line[100] = "";
    const char *path = getenv("FALSE_CLOCK");
    int file = path ? open(path, O_RDONLY) : -1;
    if (read(file, line, sizeof line - 1) <= 0)
        abort();
    close(file);
    char *rest;
    long date = strtol(line, &rest, 10);
    long since_boot = strtol(rest, &rest, 10);
    if (clock == CLOCK_REALTIME)
        return date;
    return clock == CLOCK_BOOTTIME ? since_boot : strtol(rest, NULL, 10);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
int clock_gettime(clockid_t clock, struct timespec *now) {
    int result = (int)syscall(SYS_clock_gettime, clock, now);
    now->tv_sec += offset_of(clock);
    return result;
}

time_t time(time_t *copy) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (copy)
        *copy = now.tv_sec;
    return now.tv_sec;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
