/* Small pieces of the chronicle's sentences. */
#include <inttypes.h>
#include <stdarg.h>

#include "server/game/universe/politics/private.h"

Phrase phrase(const char *format, ...) {
    Phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

Phrase phrase_number(int64_t count) {
    static const char *const words[] = {"no",    "one",   "two",  "three", "four",   "five",  "six",
                                        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    return (size_t)count < COUNT_OF(words) ? phrase("%s", words[count]) : phrase("%" PRId64, count);
}

Phrase phrase_count(int64_t count, const char *noun) {
    return phrase("%s %s%s", phrase_number(count).text, noun, count == 1 ? "" : "s");
}

const char *phrase_choose(World *world, Entity entity, const char *const *ways, size_t count) {
    return ways[random_below(random_of(world, entity), (uint32_t)count)];
}
