#include "site.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_FILE_BYTES = 1024 * 1024 };

static const char *content_type(const char *name) {
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".wasm", "application/wasm"},
        {".webmanifest", "application/manifest+json"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
    };
    const char *ending = strrchr(name, '.');
    for (int i = 0; i < COUNT_OF(types) && ending && *name != '.'; i++)
        if (same(ending, types[i][0]))
            return types[i][1];
    return NULL;
}

static bool read_bytes(const char *path, Text *bytes, Error *error) {
    FILE *file = fopen(path, "rb");
    char block[16384];
    for (size_t count; file && (count = fread(block, 1, sizeof block, file)) > 0;)
        text_add_bytes(bytes, block, count);
    bool read = (file && !ferror(file)) || fail(error, "Cannot read the site's file %s: %s.",
                                                strrchr(path, '/') + 1, strerror(errno));
    if (file)
        fclose(file);
    return read && text_is_whole(bytes, error);
}

static bool load_file(Site *site, const char *folder, const char *name, Error *error) {
    Text path = {0};
    text_addf(&path, "%s/%s", folder, name);
    struct stat status;
    bool loaded = text_is_whole(&path, error);
    if (loaded && content_type(name) && lstat(path.chars, &status) == 0 &&
        S_ISREG(status.st_mode)) {
        if (site->count == MOST_SITE_FILES || status.st_size > MOST_FILE_BYTES) {
            loaded = fail(error, "The site's folder holds more than the site. Build it again.");
        } else {
            SiteFile *file = &site->files[site->count++];
            *file = (SiteFile){.name = short_printf("%s", name), .type = content_type(name)};
            loaded = read_bytes(path.chars, &file->plain.bytes, error) &&
                     representation_gzip(&file->plain, &file->gzipped, error);
            representation_tag(&file->plain);
        }
    }
    text_free(&path);
    return loaded;
}

static bool load_folder(Site *site, const char *folder, Error *error) {
    DIR *listing = opendir(folder);
    bool loaded = true;
    for (struct dirent *entry; listing && loaded && (entry = readdir(listing));)
        loaded = load_file(site, folder, entry->d_name, error);
    if (listing)
        closedir(listing);
    return loaded;
}

bool site_load(Site *site, Error *error) {
    static const char *const places[] = {SITE_FROM_PROGRAM, "web"};
    *site = (Site){0};
    char program[PATH_MAX] = "";
    const char *slash =
        readlink("/proc/self/exe", program, sizeof program - 1) > 0 ? strrchr(program, '/') : NULL;
    for (int i = 0; i < COUNT_OF(places); i++) {
        char folder[2 * PATH_MAX];
        if (slash)
            snprintf(folder, sizeof folder, "%.*s/%s", (int)(slash - program), program, places[i]);
        if (!load_folder(site, slash ? folder : INSTALLED_SITE, error))
            return false;
        if (site_find(site, "/"))
            return true;
        site_free(site);
    }
    return fail(error,
                "The site is missing: this program was built without it. Run scripts/build.");
}

void site_free(Site *site) {
    while (site->count > 0) {
        SiteFile *file = &site->files[--site->count];
        text_free(&file->plain.bytes);
        text_free(&file->gzipped.bytes);
    }
}

const SiteFile *site_find(const Site *site, const char *path) {
    if (*path++ != '/')
        return NULL;
    for (int i = 0; i < site->count; i++)
        if (same(*path ? path : "index.html", site->files[i].name.chars))
            return &site->files[i];
    return NULL;
}
