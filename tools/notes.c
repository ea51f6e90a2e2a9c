#include "notes.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

void *map_notes(const char *path, size_t size, Error *error) {
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file >= 0 && ftruncate(file, (off_t)size) == 0) {
        void *notes = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        if (notes != MAP_FAILED)
            return notes;
    }
    error_set(error, "Cannot keep notes in %s: %s.", path, strerror(errno));
    return NULL;
}

bool save_bytes(const char *path, Bytes bytes, Error *error) {
    FILE *file = fopen(path, "wb");
    return (file && fwrite(bytes.bytes, bytes.size, 1, file) == 1 && fclose(file) == 0) ||
           fail(error, "Cannot write %s: %s.", path, strerror(errno));
}
