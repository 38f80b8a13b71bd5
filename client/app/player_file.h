/* What the player's own YAML files have in common. A mistake costs only the entry that has it, and
 * saving loses nothing: what this release does not know is written back, and a file that has more
 * than can be written back is kept under another name. */
#pragma once

#include "client/app/services.h"
#include "common/document.h"
#include "common/text_buffer.h"

typedef struct {
    Storage *storage;
    const char *name;
    Node root;       /* the entries that are YAML; none if there is no file */
    bool was_read;   /* false if it is missing or unreadable */
    bool is_damaged; /* a save would lose some of it */
    size_t mistake_count;
    Error mistakes; /* the first few */
    Error stranger; /* the first key that may be a later release's; "" if there is none */
    ARRAY(Document *) documents;
    ARRAY(Node) entries;
} PlayerFile;

/* `kind` is what its root should be. It changes and logs nothing. */
PlayerFile player_file_open(Storage *storage, const char *name, NodeKind kind);
void player_file_close(PlayerFile *file);

/* A mistake that a save will write back as it is. */
void player_file_note(PlayerFile *file, const Error *mistake);
/* Unless `is_sound`, one that a save will not. Returns `is_sound`. */
bool player_file_check(PlayerFile *file, bool is_sound, const Error *mistake);
/* A key that is nearly one of `known`, which ends with NULL, counts as a mistake. */
void player_file_check_keys(PlayerFile *file, const Node *map, const char *const *known);
/* Closes it. False, with the words for the player, if it had mistakes. One that could not be read
 * at all is set aside. */
bool player_file_report(PlayerFile *file, Error *mistakes);

/* Adds a map's value with its key, or a list's item, as it was read. */
void player_file_echo(TextBuffer *text, const Node *node);
/* The same for each key that is not among `known`, with text before and after. */
void player_file_echo_strangers(TextBuffer *text, const Node *map, const char *const *known,
                                const char *before, const char *after);
/* Replaces the file, and frees the text. */
bool player_file_save(const PlayerFile *file, TextBuffer *text, Error *error);
