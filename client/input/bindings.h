/* The controls that the packs' interface/ files list, and what the player has bound to each. */
#pragma once

#include "client/input/assignment.h"
#include "client/input/hardware.h"
#include "common/memory.h"

enum { LABEL_SIZE = 48, CONTROL_ID_SIZE = CONTENT_ID_SIZE + 16 };

#define LEAST_SENSITIVITY 0.1
#define MAX_SENSITIVITY 5.0

typedef enum {
    BINDING_AXIS,
    BINDING_HOLD,
    BINDING_REQUEST,
    BINDING_PROMPT,
    BINDING_COMMAND,
    BINDING_ABSENT, /* no pack has it now, and the player's keys for it are only kept */
} BindingKind;

/* What a key can ask of the client itself. */
typedef enum {
    COMMAND_TOGGLE_KEYS,
    COMMAND_TOGGLE_HUD,
    COMMAND_TOGGLE_CONNECTION,
    COMMAND_SHOW_SCORES,
    COMMAND_ZOOM,
    COMMAND_NEXT_CAMERA,
    COMMAND_PHOTO,
    COMMAND_SHIPYARD,
    COMMAND_CONSOLE,
    COMMAND_CAREER,
    COMMAND_GAME_MASTER,
    /* For watching. */
    COMMAND_FREE_CAMERA,
    COMMAND_NEXT_SHIP,
    COMMAND_PREVIOUS_SHIP,
    COMMAND_PAUSE,
    COMMAND_SLOWER,
    COMMAND_FASTER,
    COMMAND_SKIP_BACK,
    COMMAND_SKIP_ON,
    COMMAND_STEP_BACK,
    COMMAND_STEP_ON,
    /* For the game master's view. */
    COMMAND_EDIT_POINT,
    COMMAND_EDIT_HEIGHT,
    COMMAND_EDIT_PANELS,
    COMMAND_EDIT_UNDO,
    COMMAND_EDIT_LOOK,
    COMMAND_EDIT_TURN_LEFT,
    COMMAND_EDIT_TURN_RIGHT,
    COMMAND_EDIT_ROUTE,
    COMMAND_EDIT_DELETE,
    COMMAND_EDIT_SAVE,
    COMMAND_EDIT_PAUSE,
    COMMAND_EDIT_STEP,
    COMMAND_EDIT_SLOWER,
    COMMAND_EDIT_FASTER,
} ClientCommand;

/* Where a control works. Two that never work together may share a key. */
typedef enum {
    SCOPE_FLYING = 1,
    SCOPE_WATCHING = 2,
    SCOPE_EDITING = 4,
    SCOPE_BOTH = SCOPE_FLYING | SCOPE_WATCHING,
    SCOPE_OWN_GAME = SCOPE_FLYING | SCOPE_EDITING,
    SCOPE_ANYWHERE = SCOPE_BOTH | SCOPE_EDITING,
} BindingScope;

/* What an assignment remembers between frames. */
typedef struct {
    bool is_engaged; /* its key went down in flight, with just its modifiers, and is still down */
    bool is_latched; /* toggled on */
    double held_for; /* seconds */
    bool is_parked;  /* a throttle that counts as closed until it leaves `parked_at` */
    double parked_at;
} Grip;

typedef struct {
    char id[CONTROL_ID_SIZE]; /* such as "hold/shoot"; the player's file goes by it */
    BindingKind kind;
    char label[LABEL_SIZE];
    char group[LABEL_SIZE];       /* on the page of keys */
    char hint[LABEL_SIZE];        /* a word for the line of first keys */
    char action[CONTENT_ID_SIZE]; /* to hold, request or prompt for */
    int axis;                     /* along x, y and z, then about them */
    ClientCommand command;
    bool parks_throttle;
    bool gives_way; /* it lets go of any default key that another control has */

    Assignments defaults; /* the packs' */
    Assignments assigned; /* in force */
    Assignments refused;  /* defaults that the player took away, of packs that are not here now */

    Grip grips[2 * MAX_ASSIGNED]; /* by assignment */
    double due_in;                /* seconds until a request that waits on the throttle goes */
} Binding;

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

/* Adds a pack's list, which may be NULL. An entry for a known control adds keys to it. */
bool bindings_read(Bindings *bindings, const Node *list, Input *input, Error *error);
/* NULL if there is none. */
Binding *bindings_find(const Bindings *bindings, const char *id);
/* Whether it works while a key is down, and not once a press. */
bool binding_is_sustained(const Binding *binding);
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
