/* A control, as the `controls` of the packs' interface/ files list it. */
#pragma once

#include "common/content/part.h"
#include "common/memory.h"
#include "common/presentation/assignment.h"

enum { LABEL_SIZE = 48, CONTROL_ID_SIZE = CONTENT_ID_SIZE + 16 };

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

/* Release with free(items). */
typedef ARRAY(Binding) BindingList;

/* Adds a pack's list, which may be NULL. An entry for a known control adds keys to it. */
bool binding_list_read(BindingList *bindings, const Node *list, Error *error);
/* NULL if there is none. */
Binding *binding_with_id(Binding *bindings, size_t count, const char *id);
