/* Loads the site's files, and answers requests for them. */
#include "site.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "http_messages.h"

enum { MOST_FILE_BYTES = 4 * 1024 * 1024, WITH_GZIP_HEADER = 16, DEFAULT_MEMORY_LEVEL = 8 };

/* The ETag depends only on the bytes, so it stays the same after a restart. */
static void set_etag(Representation *representation) {
    const Text *bytes = &representation->bytes;
    representation->etag =
        short_printf("\"%zx-%08lx\"", bytes->length,
                     crc32_z(0, (const Bytef *)text_chars(bytes), bytes->length));
}

static bool gzip_into(const Representation *plain, Representation *gzipped, Error *error) {
    z_stream stream = {.next_in = (Bytef *)plain->bytes.chars,
                       .avail_in = (uInt)plain->bytes.length};
    int result = deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS + WITH_GZIP_HEADER,
                              DEFAULT_MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    while (result == Z_OK) {
        Bytef piece[16384];
        stream.next_out = piece;
        stream.avail_out = sizeof piece;
        result = deflate(&stream, Z_FINISH);
        text_add_bytes(&gzipped->bytes, (const char *)piece, sizeof piece - stream.avail_out);
    }
    deflateEnd(&stream);
    if (result != Z_STREAM_END)
        return out_of_memory(error);
    set_etag(gzipped);
    return text_is_whole(&gzipped->bytes, error);
}

static const char *content_type(const char *name) {
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".wasm", "application/wasm"},
        {".bin", "application/octet-stream"},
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
    char path[2 * PATH_MAX + NAME_MAX + 1];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    struct stat status;
    if (!content_type(name) || lstat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return true;
    if (site->count == MOST_SITE_FILES || status.st_size > MOST_FILE_BYTES)
        return fail(error, "The site's folder holds more than the site. Build it again.");
    SiteFile *file = &site->files[site->count++];
    *file = (SiteFile){.name = short_printf("%s", name), .type = content_type(name)};
    if (!read_bytes(path, &file->plain.bytes, error))
        return false;
    set_etag(&file->plain);
    return gzip_into(&file->plain, &file->gzipped, error);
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

/* The file at a URL path, or NULL. */
static const SiteFile *site_find(const Site *site, const char *path) {
    if (*path++ != '/')
        return NULL;
    for (int i = 0; i < site->count; i++)
        if (same(*path ? path : "index.html", site->files[i].name.chars))
            return &site->files[i];
    return NULL;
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
    return fail(
        error,
        "The site is missing. Run scripts/build, and keep its web folder beside this program.");
}

void site_free(Site *site) {
    while (site->count > 0) {
        SiteFile *file = &site->files[--site->count];
        text_free(&file->plain.bytes);
        text_free(&file->gzipped.bytes);
    }
}

static bool add_policy(struct evhttp_request *request, const char *caching, bool framable) {
    return (framable ? http_add_framable_policy : http_add_policy)(request, caching) &&
           http_add_header(request, "Allow", "GET, HEAD");
}

static void refuse(struct evhttp_request *request, int status, const char *why) {
    http_send(request, status,
              add_policy(request, "no-cache", false) &&
                  http_add_static(request, "text/plain; charset=utf-8", why, strlen(why)));
}

static void send_file(struct evhttp_request *request, const SiteFile *file) {
    const struct evkeyvalq *asked = evhttp_request_get_input_headers(request);
    bool gzip = file->gzipped.bytes.length < file->plain.bytes.length && prefers_gzip(asked);
    const Representation *sent = gzip ? &file->gzipped : &file->plain;
    /* The names of the engine and of a game's data change with their content. */
    bool lasts =
        same(file->type, "application/wasm") || same(file->type, "application/octet-stream");
    const char *caching = lasts ? "max-age=31536000" : "no-cache";
    /* Any site may frame embed.html, which has no seats or stored games to be clickjacked. */
    bool framable = same(file->name.chars, "embed.html");
    bool is_complete = add_policy(request, caching, framable) &&
                       http_add_header(request, "ETag", sent->etag.chars) &&
                       http_add_header(request, "Vary", "Accept-Encoding");
    if (already_has(asked, sent->etag.chars))
        http_send(request, HTTP_NOTMODIFIED, is_complete);
    else
        http_send(
            request, HTTP_OK,
            is_complete && (!gzip || http_add_header(request, "Content-Encoding", "gzip")) &&
                http_add_static(request, file->type, text_chars(&sent->bytes), sent->bytes.length));
}

void answer_from_site(struct evhttp_request *request, const char *path, const Site *site) {
    enum evhttp_cmd_type method = evhttp_request_get_command(request);
    const SiteFile *file = site_find(site, path);
    if (method != EVHTTP_REQ_GET && method != EVHTTP_REQ_HEAD)
        refuse(request, HTTP_BADMETHOD, "Only GET and HEAD are served.\n");
    else if (!file)
        refuse(request, HTTP_NOTFOUND, "There is no such file.\n");
    else
        send_file(request, file);
}
