#include "qr_code.h"

#include <qrencode.h>

enum { QUIET_ZONE = 4 };

static bool is_dark(const QRcode *code, int x, int y) {
    return x >= 0 && y >= 0 && x < code->width && y < code->width &&
           (code->data[y * code->width + x] & 1);
}

void write_qr_code(const char *content, bool colour, Text *text) {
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
