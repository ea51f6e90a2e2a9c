/* `crisscross play` on a real pseudo-terminal. */
#include "support.h"

#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "words/narration.h"

static int keyboard; /* our end of the terminal */
static int device;   /* the program's end, kept open to read its modes */
static pid_t program;
static Text screen;
static size_t seen;

static void start(char *variable, char *option) {
    struct winsize window = {.ws_row = 40, .ws_col = 60};
    assert_int_equal(openpty(&keyboard, &device, NULL, NULL, &window), 0);
    text_clear(&screen);
    seen = 0;
    program = fork();
    if (program > 0)
        return;
    setsid();
    ioctl(device, TIOCSCTTY, 0);
    signal(SIGINT, SIG_DFL);
    for (int stream = 0; stream < 3; stream++)
        dup2(device, stream);
    char known_leaks[] = "LSAN_OPTIONS=suppressions=" DATA_FOLDER "/leaks.txt";
    execve(PROGRAM, (char *[]){"crisscross", "play", "crossways", "--seed=1", option, NULL},
           (char *[]){"TERM=xterm", "LANG=C.UTF-8", known_leaks, variable, NULL});
    _exit(127);
}

/* Reads until `wanted` appears after whatever was last expected. */
static void wait_for(const char *wanted) {
    const char *found;
    while (!(found = strstr(text_chars(&screen) + seen, wanted))) {
        char bytes[4096];
        bool ready = poll(&(struct pollfd){keyboard, POLLIN, 0}, 1, 30000) == 1;
        ssize_t count = ready ? read(keyboard, bytes, sizeof bytes) : 0;
        if (count <= 0)
            assert_contains(text_chars(&screen) + seen, wanted);
        text_add_bytes(&screen, bytes, (size_t)count);
    }
    seen = (size_t)(found - screen.chars) + strlen(wanted);
}

static bool is_in_line_mode(void) {
    struct termios modes;
    assert_int_equal(tcgetattr(device, &modes), 0);
    return (modes.c_lflag & ICANON) && (modes.c_lflag & ECHO);
}

static void press(const char *keys) {
    assert_int_equal(write(keyboard, keys, strlen(keys)), strlen(keys));
}

/* The editor shows its prompt just before it takes over the keyboard. */
static void press_at_prompt(const char *keys) {
    wait_for("> ");
    for (int tries = 0; tries < 3000 && is_in_line_mode(); tries++)
        poll(NULL, 0, 10);
    assert_false(is_in_line_mode());
    press(keys);
}

static int finish(void) {
    int status;
    assert_int_equal(waitpid(program, &status, 0), program);
    assert_true(is_in_line_mode());
    close(keyboard);
    close(device);
    return status;
}

TEST(editing_history_and_completion_work) {
    start(NULL, NULL);
    wait_for("\033[31m●");
    press_at_prompt("3-c4\001c\r"); /* Ctrl-A, to put the first letter in last */
    wait_for("◆ last move");
    wait_for("C3 to C4");
    press_at_prompt("hist\t\r");
    wait_for("1: ");
    wait_for("C3 to C4");
    press_at_prompt("\033[A\r");
    wait_for("1: ");
    wait_for("C3 to C4");
    press_at_prompt("re\t");
    wait_for("redo resign rematch review");
    press("\025\004"); /* Ctrl-U, then Ctrl-D */
    assert_int_equal(finish(), 0);
}

TEST(ctrl_c_leaves_the_terminal_sane) {
    start(NULL, NULL);
    press_at_prompt("c3");
    wait_for("c3");
    press("\003");
    int status = finish();
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
}

TEST(without_colour_everything_still_has_its_own_shape) {
    start("NO_COLOR=1", NULL);
    press_at_prompt("c3-c4\r");
    press_at_prompt("quit\r");
    const char *shapes[] = {"●", "○", "┃", "═", "◆", "·", "┄", "┆"};
    for (int i = 0; i < COUNT_OF(shapes); i++)
        assert_contains(screen.chars, shapes[i]);
    assert_lacks(screen.chars, "\033[3");
    assert_int_equal(finish(), 0);
}

TEST(plain_is_sentences_only_and_enter_pauses_a_watched_game) {
    start(NULL, "--plain");
    press("watch\nplay\n");
    wait_for("Red drew");
    press("\n");
    wait_for(fixed_phrase(EVENT_PAUSED));
    press("quit\n");
    assert_int_equal(finish(), 0);
    assert_lacks(screen.chars, "\033");
    assert_lacks(screen.chars, "●");
}

static bool file_starts(const char *path, const char *wanted) {
    char line[80] = "";
    FILE *file = fopen(path, "r");
    assert_non_null(fgets(line, sizeof line, file));
    fclose(file);
    return starts_with(line, wanted);
}

TEST(save_asks_before_it_replaces_something_else) {
    char path[] = "/tmp/crisscross-notes-XXXXXX";
    int file = mkstemp(path);
    assert_int_equal(write(file, "my notes\n", 9), 9);
    close(file);
    ShortString save = short_printf("save %s\n", path);
    start(NULL, "--plain");
    press(short_printf("c3-c4\n%sno\n", save.chars).chars);
    wait_for("holds something else. Replace it?");
    wait_for("Nothing was saved");
    assert_true(file_starts(path, "my notes"));
    press(short_printf("%sYes\n", save.chars).chars);
    wait_for("Saved 2 moves.");
    assert_true(file_starts(path, "format: 1"));
    /* An earlier state of this game is not something else, but another game is. */
    press(short_printf("a1-a2\n%s", save.chars).chars);
    wait_for("Saved 4 moves.");
    press(short_printf("new\n%s\nquit\n", save.chars).chars);
    wait_for("Nothing was saved");
    assert_int_equal(finish(), 0);
    unlink(path);
}

TEST(save_asks_before_it_drops_the_comments_of_the_loaded_game) {
    static const char record[] = "# For Monday\ngame: crossways\nc3-c4 c4-d4\n";
    char path[] = "/tmp/crisscross-notes-XXXXXX";
    int file = mkstemp(path);
    assert_int_equal(write(file, record, strlen(record)), strlen(record));
    close(file);
    start(NULL, "--plain");
    press(short_printf("load %s\nsave %s\nno\n", path, path).chars);
    wait_for("has comments or other text that saving would drop. Replace it?");
    wait_for("Nothing was saved");
    assert_true(file_starts(path, "# For Monday"));
    press(short_printf("save %s\nyes\nquit\n", path).chars);
    wait_for("Saved 2 moves.");
    assert_int_equal(finish(), 0);
    assert_true(file_starts(path, "format: 1"));
    unlink(path);
}

TEST(a_tab_in_a_pasted_edge_list_completes_nothing) {
    start(NULL, NULL);
    char path[] = "/tmp/crisscross-network-XXXXXX";
    int file = mkstemp(path);
    assert_int_equal(write(file, "game: switching\nedges: 1-3", 26), 26);
    close(file);
    press_at_prompt(short_printf("load %s\r", path).chars);

    press_at_prompt("setup\r");

    press_at_prompt("1\t2\r");
    wait_for("1 to 2");
    press_at_prompt("quit\r");
    assert_int_equal(finish(), 0);
    unlink(path);
}

TEST(the_c_locale_loses_no_letters_and_keeps_its_ascii_board) {
    char folder[] = "/tmp/crisscross-accent-XXXXXX";
    assert_non_null(mkdtemp(folder));
    ShortString path = short_printf("%s/café.txt", folder);
    start("LC_ALL=C", NULL);
    press_at_prompt("жc3-c4\r"); /* without its Cyrillic letter, this would be played */
    wait_for("Cannot read \"жc3-c4\"");
    press_at_prompt("c3–c4\r"); /* an en dash */
    wait_for("C3 to C4");
    /* Backspace takes both bytes. */
    press_at_prompt(short_printf("save %sé\177\r", path.chars).chars);
    wait_for("Saved 2 moves.");
    assert_int_equal(unlink(path.chars), 0);
    press_at_prompt("\033[A\r");
    wait_for("Saved 2 moves.");
    assert_int_equal(unlink(path.chars), 0);
    press_at_prompt("quit\r");
    assert_int_equal(finish(), 0);
    assert_lacks(screen.chars, "●");
    rmdir(folder);
}

/* The refusal to load a file repeats its name, and so shows what the line came to. */
static void expect_name(const char *before, const char *key, const char *after, const char *name) {
    press_at_prompt(short_printf("load %s\033%s%s\r", before, key, after).chars);
    wait_for("Cannot read ");
    size_t from = seen;
    wait_for(":");
    assert_string_equal(short_printf("%.*s", (int)(seen - from), screen.chars + from).chars,
                        short_printf("\"%s\":", name).chars);
}

TEST(keys_with_modifiers_edit_as_usual) {
    start(NULL, NULL);
    const char *word_left[] = {"[1;5D", "[1;3D", "[1;6D", "[1;9D", "Od", "[5D", "\033[D"};
    for (int i = 0; i < COUNT_OF(word_left); i++)
        expect_name("one two", word_left[i], "X", "one Xtwo");
    expect_name("one two", "[1;2D", "X", "one twXo");
    expect_name("one two\033b\033b", "[1;5C", "X", "oneX two");
    expect_name("one two\033b", "[3;5~", "X", "one X");
    expect_name("one two\033b", "[3^", "X", "one X");
    expect_name("one two\033b", "[3~", "X", "one Xwo");
    expect_name("one\001", "[1;5F", "X", "oneX");
    expect_name("one\001", "[4~", "X", "oneX");
    expect_name("one", "[1;2H", "load ", "load one");
    expect_name("one", "[1~", "load ", "load one");
    press_at_prompt("quit\r");
    assert_int_equal(finish(), 0);
}

TEST(other_special_keys_type_nothing) {
    const char *keys[] = {"[5~",   "[6;5~", "[2~",    "[2;2~",     "OP",      "[1;2P",  "[1;5S",
                          "O2Q",   "[15~",  "[24;8~", "[[A",       "[11^",    "[23$",   "[Z",
                          "[1;5E", "[200~", "[13;2u", "[27;5;13~", "\033[5~", "\033OP", "O1;2P"};
    start(NULL, NULL);
    for (int i = 0; i < COUNT_OF(keys); i++)
        expect_name("one", keys[i], "two", "onetwo");
    press_at_prompt("quit\r");
    assert_int_equal(finish(), 0);
}

MAIN(RUN(editing_history_and_completion_work), RUN(ctrl_c_leaves_the_terminal_sane),
     RUN(without_colour_everything_still_has_its_own_shape),
     RUN(plain_is_sentences_only_and_enter_pauses_a_watched_game),
     RUN(save_asks_before_it_replaces_something_else),
     RUN(save_asks_before_it_drops_the_comments_of_the_loaded_game),
     RUN(a_tab_in_a_pasted_edge_list_completes_nothing),
     RUN(the_c_locale_loses_no_letters_and_keeps_its_ascii_board),
     RUN(keys_with_modifiers_edit_as_usual), RUN(other_special_keys_type_nothing))
