/* Screens, and the stack of them that drives each frame. */
#pragma once

#include "client/ui/widgets.h"

typedef struct App App;
typedef struct Screen Screen;

/* A set of the frame's components. */
typedef enum {
    RUN_INPUT = 1 << 0,
    RUN_NETWORK = 1 << 1,
    RUN_SCENE = 1 << 2,
    RUN_INTERFACE = 1 << 3,
} ComponentFlag;

typedef struct {
    unsigned components; /* that run for this screen */
    unsigned beneath;    /* that it lets run for the screen under it; the network always runs */
    InputMode input;     /* while it is on top */
} FramePlan;

typedef enum {
    SCREEN_STAY,
    SCREEN_PUSH,
    SCREEN_POP,     /* closes this screen and any above it */
    SCREEN_REPLACE, /* the same, and then opens the next */
    SCREEN_HOME,    /* closes all but the bottom one */
    SCREEN_QUIT,
} TransitionKind;

typedef struct {
    TransitionKind kind;
    Screen *next;
} Transition;

typedef struct {
    const char *name;
    /* Before the frame. */
    FramePlan (*plan)(const Screen *screen, const App *app);
    /* One for each component, called if the plan has it. */
    void (*control)(Screen *screen, App *app);
    void (*listen)(Screen *screen, App *app);
    const Scene *(*compose)(Screen *screen, App *app); /* NULL if there is nothing to show */
    void (*present)(Screen *screen, App *app, Ui *ui);
    /* After a frame in which any of its components ran. If NULL, Screen.chosen is taken. */
    Transition (*next)(Screen *screen, App *app);
    /* Frees all but the screen itself. May be NULL. */
    void (*close)(Screen *screen, App *app);
    /* After the app has taken other content, to show that. May be NULL: what a screen borrowed from
     * the content when it was opened lasts until it is closed. */
    void (*renew)(Screen *screen, App *app);
} ScreenKind;

/* The first member of each screen's own struct. */
struct Screen {
    const ScreenKind *kind;
    UiMemory widgets;
    Transition chosen; /* by the player, during this frame */
    unsigned running;  /* its components in this frame */
    bool is_outdated;  /* the app has taken other content since it was opened */
};

/* All zeros is an empty one. It owns its screens. */
typedef ARRAY(Screen *) ScreenStack;

/* A zeroed screen of `size` bytes. */
void *screen_new(const ScreenKind *kind, size_t size);

void screens_push(ScreenStack *stack, Screen *screen);
Screen *screens_top(const ScreenStack *stack);
/* Sets each screen's `running`, and returns how the top one wants its input. */
InputMode screens_plan(ScreenStack *stack, const App *app);
/* Makes the change that the lowest screen to want one asks for. False if that is to quit. */
bool screens_advance(ScreenStack *stack, App *app);
/* Closes all but the bottom one. */
void screens_go_home(ScreenStack *stack, App *app);
void screens_free(ScreenStack *stack, App *app);
