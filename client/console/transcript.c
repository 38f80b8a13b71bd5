#include "client/console/transcript.h"

#include <string.h>

static void forget_oldest(Transcript *transcript) {
    transcript->bytes -= strlen(transcript->items[0].text);
    free(transcript->items[0].text);
    free(transcript->items[0].runs.items);
    memmove(transcript->items, transcript->items + 1, --transcript->count * sizeof(Block));
}

void transcript_add(Transcript *transcript, Tone tone, const char *text) {
    transcript->bytes += strlen(text);
    while (transcript->count > 0 &&
           (transcript->count >= TRANSCRIPT_BLOCKS || transcript->bytes > TRANSCRIPT_BYTES)) {
        forget_oldest(transcript);
    }
    ARRAY_PUSH(*transcript, (Block){.tone = tone, .text = memory_copy_text(text)});
}

void transcript_clear(Transcript *transcript) {
    while (transcript->count > 0) {
        forget_oldest(transcript);
    }
    free(transcript->items);
    *transcript = (Transcript){0};
}
