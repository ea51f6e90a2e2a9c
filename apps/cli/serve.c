/* crisscross serve: starts the server, and tells whoever started it where it is. */
#include <qrencode.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli.h"
#include "files.h"
#include "server.h"

enum { USUAL_STREAMS = 15000, QUIET_ZONE = 4 };

static bool is_dark(const QRcode *code, int x, int y) {
    return x >= 0 && y >= 0 && x < code->width && y < code->width &&
           (code->data[y * code->width + x] & 1);
}

/* Draws it in half blocks. Without colour, it assumes light text on a dark background. */
static void write_qr_code(const char *content, bool colour, Text *text) {
    static const char *const blocks[2][2] = {{"█", "▀"}, {"▄", " "}};
    QRcode *code = QRcode_encodeString8bit(content, 0, QR_ECLEVEL_M);
    if (!code)
        return;
    for (int y = -QUIET_ZONE; y < code->width + QUIET_ZONE; y += 2) {
        text_add(text, colour ? "\033[97;40m" : "");
        for (int x = -QUIET_ZONE; x < code->width + QUIET_ZONE; x++)
            text_add(text, blocks[is_dark(code, x, y)][is_dark(code, x, y + 1)]);
        text_add(text, colour ? "\033[0m\n" : "\n");
    }
    QRcode_free(code);
}

static void write_invitation(const Server *server, Text *text) {
    const char *shared = server->addresses.shared.chars;
    const char *no_colour = getenv("NO_COLOR");
    if (!*shared) {
        text_add(text, "This computer is on no network, so nobody else can reach it yet.\n");
        return;
    }
    text_addf(text, "Others on your network can open %s\n", shared);
    write_qr_code(shared, isatty(STDERR_FILENO) && !(no_colour && *no_colour), text);
    if (server->services.live.database && server->most_streams < USUAL_STREAMS)
        text_addf(text, "The limit on open files (ulimit -Hn) leaves room for %d browsers.\n",
                  server->most_streams);
}

/* Programs read the address from stdout. The rest is for people. */
static int announce_server(const Server *server, const ServerOptions *options) {
    const LiveService *live = &server->services.live;
    Text text = {0};
    text_addf(&text, "%s\n", server->addresses.own.chars);
    int status = print_result(&text);
    if (options->live && !live->database) {
        text_addf(&text, "crisscross: Live play is off: %s.", live->why_off.message);
        if (server->data.path[0])
            say(&text, "The file is %s; --data chooses another.",
                shown_path(server->data.path).chars);
        text_add(&text, "\n");
    }
    if (!server->addresses.is_local)
        write_invitation(server, &text);
    fputs(text_chars(&text), stderr);
    text_free(&text);
    return status;
}

static int run(const Arguments *arguments) {
    const char *host = arguments->options[OPTION_HOST];
    const char *data = arguments->options[OPTION_DATA];
    bool live = !arguments->options[OPTION_NO_LIVE];
    uint64_t port = 8080;
    Error error;
    if (!read_number_option(arguments, OPTION_PORT, 0, UINT16_MAX, &port, &error) ||
        (data && !*data && !fail(&error, "--data needs the name of a file.")))
        return report_usage(arguments, &error);
    ServerOptions options = {host ? host : "127.0.0.1", (int)port, live, data};
    Server server;
    int status = server_open(&server, &options, &error) ? announce_server(&server, &options)
                                                        : report_failure(&error);
    if (status == EXIT_DONE && !server_run(&server, &error))
        status = report_failure(&error);
    server_close(&server);
    return status;
}

const Subcommand serve_command = {
    .name = "serve",
    .summary = "Serve the games to a browser, and host live ones",
    .operands = "",
    .options = TAKES(HOST) | TAKES(PORT) | TAKES(DATA) | TAKES(NO_LIVE),
    .details = "It prints the address and runs until Ctrl-C. It stores only live games, and logs "
               "no requests.",
    .example = "crisscross serve --host 0.0.0.0",
    .run = run,
};
