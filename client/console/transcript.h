/* A console's scrollback: blocks of text, set in rows to fit a width. Servers line tables up with
 * spaces, which a proportional font would undo, so their columns are found and placed anew. */
#pragma once

#include "client/ui/widgets.h"

enum { TRANSCRIPT_BLOCKS = 500, TRANSCRIPT_BYTES = 1 << 20 };

#define STYLE_TRANSCRIPT ((TextStyle){14, FONT_REGULAR, COLOR_TEXT, ALIGN_LEFT})

typedef enum { TONE_ANSWER, TONE_COMMAND, TONE_FAILURE, TONE_ASIDE } Tone;

/* Bytes of a block's text that are drawn as one label. */
typedef struct {
    size_t start, length;
    size_t row;
    double x;
} Stretch;

typedef struct {
    Tone tone;
    char *text;
    /* As last set: */
    double width, scale;
    ARRAY(Stretch) runs;
    size_t rows;
} Block;

/* All zeros is an empty one. The oldest come first, and go when it is past either limit. */
typedef struct {
    Block *items;
    size_t count, capacity;
    size_t bytes;
} Transcript;

/* Copies the text, which is printable but for its newlines. */
void transcript_add(Transcript *transcript, Tone tone, const char *text);
void transcript_clear(Transcript *transcript);

/* Brings the block's runs and rows up to date. */
void block_set(Block *block, const Ui *ui, double width);
