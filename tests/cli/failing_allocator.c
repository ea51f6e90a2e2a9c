/* Preloaded into the program, this fails allocation number FAIL_AT and notes that on stderr. */
#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

/* The names are glibc's. */
// NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);

static bool must_fail(void) {
    static atomic_int made;
    const char *chosen = getenv("FAIL_AT");
    if (!chosen || ++made != strtol(chosen, NULL, 10))
        return false;
    bool noted = write(STDERR_FILENO, "(failed)\n", 9) > 0;
    errno = ENOMEM;
    return noted;
}

void *malloc(size_t size) {
    return must_fail() ? NULL : __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    return must_fail() ? NULL : __libc_calloc(count, size);
}

void *realloc(void *block, size_t size) {
    return must_fail() ? NULL : __libc_realloc(block, size);
}
// NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
