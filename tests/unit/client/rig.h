/* The whole game on the base pack, with every service replaced: no display, files or server. */
#pragma once

#include "client/app/app.h"
#include "fake_replica.h"

enum { RIG_WIDTH = 1280, RIG_HEIGHT = 720 };

typedef struct {
    Content *content;
    App *app;
    double now;
    bool is_running;

    /* The display. */
    const Scene *scene; /* NULL if the last frame drew none */
    Canvas canvas;      /* a copy of the last frame's */
    int meshes_made, meshes_alive;
    const char *picture_path;

    /* The input: what the next frame gets. */
    InputFrame input;
    InputMode mode;

    /* The storage, which holds one file. */
    char file[512];

    /* The network. */
    bool is_open;
    Visit visit;
    Link link;
    Replica replica;
    Controls controls;
    bool is_shooting, wants_pause;
    char requests[256]; /* each followed by a space */
    Vec3 lead;
} Rig;

extern Rig rig;

#define RIG_TEST(test) cmocka_unit_test_teardown(test, rig_stop)

/* Starts the game as `launch` says, and runs one frame. False with `error` set if it refuses. */
bool rig_try_start(Launch launch, const Words *mods, Error *error);
void rig_start(Launch launch);
/* Starts in flight in the interceptor, at the origin and at rest. */
void rig_start_flying(void);
/* A cmocka teardown, which also checks that no mesh or visit is left. */
int rig_stop(void **state);

/* Lets the open visit in, with a game, a player and a ship. */
void rig_admit(const char *ship);
const Design *rig_design(const char *id);

void rig_frame(void);
void rig_wait(double seconds);
/* Each of these runs the frames that show its result. */
void rig_gesture(Gesture gesture);
void rig_type(const char *text);
void rig_click(const char *label);
void rig_key(const char *name, bool down);

const char *rig_screen(void);
/* The first label on screen that has `text` in it, or NULL. */
const Label *rig_label(const char *text);
