/* The controls that the packs' interface/ files list, and what the player has bound to each. */
#pragma once

#include "client/app/services.h"
#include "client/input/hardware.h"
#include "common/presentation/binding.h"

#define LEAST_SENSITIVITY 0.1
#define MAX_SENSITIVITY 5.0

/* Where a control works. Two that never work together may share a key. */
typedef enum {
    SCOPE_FLYING = 1,
    SCOPE_WATCHING = 2,
    SCOPE_EDITING = 4,
    SCOPE_BOTH = SCOPE_FLYING | SCOPE_WATCHING,
    SCOPE_OWN_GAME = SCOPE_FLYING | SCOPE_EDITING,
    SCOPE_ANYWHERE = SCOPE_BOTH | SCOPE_EDITING,
} BindingScope;

typedef struct {
    double sensitivity;
    bool invert;
} MouseSettings;

/* A growing array, and what its bindings share. Release with free(items). */
typedef struct {
    Binding *items;
    size_t count, capacity;
    MouseSettings mouse;
    Hardware hardware;
} Bindings;

/* Takes over the list. */
Bindings bindings_of(BindingList list);
/* NULL if there is none. */
Binding *bindings_find(const Bindings *bindings, const char *id);
/* Whether it works while a key is down, and not once a press. */
bool binding_is_sustained(const Binding *binding);
/* Whether it is a key that a pack gives the flight stick, and the player has left as it was. */
bool binding_is_stick_default(const Binding *binding, const Assignment *assignment);
BindingScope binding_scope(const Binding *binding);
/* Its label, or else its id. */
const char *binding_title(const Binding *binding);

/* The key to show, or KEY_NONE: one of the device that the player used last if there is one, and
 * otherwise the keyboard's. `skip` passes over that many. An axis gives the half to move. */
Key binding_shown_key(const Bindings *bindings, const Binding *binding, bool opposite, size_t skip);
/* The same, for the control that holds, requests or prompts for the action, or has that id. */
Key bindings_key_for(const Bindings *bindings, const char *action);

typedef struct {
    Binding *binding; /* NULL if there is no conflict */
    Key key;          /* of that binding */
} Conflict;

/* Another control that would also answer to this key of `owner`, or it to theirs. */
Conflict bindings_conflict(const Bindings *bindings, const Binding *owner, Key key);

/* Fills in the frame's reactions, and applies the mouse's settings to its motion. A menu, a lost
 * focus or a pulled plug lets go of everything. */
void bindings_react(Bindings *bindings, InputFrame *frame, InputMode mode, double seconds);

/* These read a frame's reactions, so an empty frame is hands off. */

/* The six axes, with no aim. */
Controls bindings_controls(const Bindings *bindings, const InputFrame *frame);
/* Holds, lets go of and requests the bound actions. */
void bindings_send_actions(const Bindings *bindings, const InputFrame *frame, Network *network);
bool bindings_command_given(const Bindings *bindings, const InputFrame *frame,
                            ClientCommand command);
bool bindings_command_held(const Bindings *bindings, const InputFrame *frame,
                           ClientCommand command);
/* The binding whose key has just asked for a line to be typed, or NULL. */
const Binding *bindings_prompt(const Bindings *bindings, const InputFrame *frame);
