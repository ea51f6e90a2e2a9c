#include "core/greetings.h"

#include "core/typed.h"

const char *const greeting_words[GREETINGS] = {"",          "Hello",     "Good luck",
                                               "Nice move", "Good game", "Thanks"};

static ShortString simplified(const char *words) {
    ShortString simple = short_printf("%s", words);
    simplify(simple.chars);
    return simple;
}

Greeting find_greeting(const char *words) {
    Greeting greeting = GREETINGS - 1;
    while (greeting && !same(simplified(words).chars, simplified(greeting_words[greeting]).chars))
        greeting--;
    return greeting;
}

ShortString greeting_list(void) {
    ShortString list = {""};
    for (int i = HELLO; i < GREETINGS; i++)
        short_list_add(&list, greeting_words[i], i - HELLO, GREETINGS - HELLO);
    return list;
}
