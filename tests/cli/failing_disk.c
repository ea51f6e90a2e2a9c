/* Preloaded into the program. While the file named by DISK_FULL exists, writes to files find no
 * room; while the one named by DISK_BROKEN does, nothing can be flushed. */
#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static bool fails(const char *variable, int cause) {
    const char *path = getenv(variable);
    if (!path || access(path, F_OK) != 0)
        return false;
    errno = cause;
    return true;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
ssize_t pwrite64(int file, const void *bytes, size_t count, off64_t offset) {
    return fails("DISK_FULL", ENOSPC) ? -1 : syscall(SYS_pwrite64, file, bytes, count, offset);
}

int fsync(int file) {
    return fails("DISK_BROKEN", EIO) ? -1 : (int)syscall(SYS_fsync, file);
}

int fdatasync(int file) {
    return fsync(file);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
