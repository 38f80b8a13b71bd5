#include "common/lookalikes.h"

#include <stdbool.h>
#include <string.h>

#include "common/memory.h"

typedef struct {
    const char *characters[7];
    bool only_first; /* further in, it is ordinary prose */
    const char *hint;
} Lookalike;

static const Lookalike LOOKALIKES[] = {
    {{"\u00a0", "\u202f"}, false, "; a no-break space is no space to YAML, so type a plain one"},
    {{"\u200b", "\u2060", "\ufeff", "\u00ad"},
     false,
     "; it has an invisible character, so type it again"},
    {{"“", "”", "„", "‘", "’", "«"}, true, "; curly quotes are no quotes to YAML, so type \" or '"},
    {{"−", "–", "—", "•"}, true, "; it starts with a dash or a bullet where YAML needs a plain -"},
};

const char *lookalike_hint(const char *text) {
    for (const Lookalike *kind = LOOKALIKES; kind < LOOKALIKES + COUNT_OF(LOOKALIKES); kind++) {
        for (const char *const *character = kind->characters; *character; character++) {
            const char *found = strstr(text, *character);
            if (found && (found == text || !kind->only_first)) {
                return kind->hint;
            }
        }
    }
    return "";
}
