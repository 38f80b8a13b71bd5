/* Which keys do what, as the `controls` of the packs' interface/ files say. */
#pragma once

#include "client/app/services.h"
#include "common/document.h"
#include "common/memory.h"

enum { MAX_BOUND_KEYS = 4, LABEL_SIZE = 48 };

typedef enum {
    BINDING_AXIS,
    BINDING_HOLD,
    BINDING_REQUEST,
    BINDING_PROMPT,
    BINDING_COMMAND
} BindingKind;

/* What a key can ask of the client itself. */
typedef enum {
    COMMAND_TOGGLE_KEYS,
    COMMAND_TOGGLE_HUD,
    COMMAND_TOGGLE_CONNECTION,
    COMMAND_SHOW_SCORES,
    COMMAND_ZOOM,
    COMMAND_NEXT_CAMERA,
    COMMAND_PHOTO
} ClientCommand;

typedef struct {
    Key items[MAX_BOUND_KEYS];
    size_t count;
} Keys;

typedef struct {
    BindingKind kind;
    char label[LABEL_SIZE];
    char group[LABEL_SIZE];       /* on the page of keys */
    char hint[LABEL_SIZE];        /* a word for the line of first keys */
    char action[CONTENT_ID_SIZE]; /* to hold, request or prompt for */
    int axis;                     /* along x, y and z, then about them */
    ClientCommand command;
    Keys keys;
    Keys opposite; /* drive an axis the other way */
} Binding;

typedef ARRAY(Binding) Bindings;

/* Adds the list's bindings. `list` may be NULL. */
bool bindings_read(Bindings *bindings, const Node *list, Input *input, Error *error);

/* The six axes as the keys set them, with no aim. */
Controls bindings_controls(const Bindings *bindings, const InputFrame *frame);
/* Holds, lets go of and requests the bound actions. */
void bindings_send_actions(const Bindings *bindings, const InputFrame *frame, Network *network);
bool bindings_command_given(const Bindings *bindings, const InputFrame *frame,
                            ClientCommand command);
bool bindings_command_held(const Bindings *bindings, const InputFrame *frame,
                           ClientCommand command);
/* The first that holds, requests or prompts for the action, or KEY_NONE. */
Key bindings_key_for(const Bindings *bindings, const char *action);
/* The binding whose key has just asked for a line to be typed, or NULL. */
const Binding *bindings_prompt(const Bindings *bindings, const InputFrame *frame);
