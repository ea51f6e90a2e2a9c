#include "core/arguments.h"

#include <string.h>

bool next_argument(ArgumentList *arguments, const char **name, const char **value) {
    if (!*arguments->list)
        return false;
    *name = arguments->list;
    *value = *name + strlen(*name) + 1;
    arguments->list = *value + strlen(*value) + 1;
    return true;
}

const char *argument_text(ArgumentList arguments, const char *name) {
    for (const char *each, *value; next_argument(&arguments, &each, &value);)
        if (same(each, name))
            return value;
    return "";
}

bool argument_flag(ArgumentList arguments, const char *name) {
    return same(argument_text(arguments, name), "true");
}

bool argument_number(ArgumentList arguments, const char *name, uint64_t most, uint64_t *number,
                     Error *error) {
    return read_number(argument_text(arguments, name), most, number) ||
           fail(error, "The field \"%s\" is missing or out of range.", name);
}
