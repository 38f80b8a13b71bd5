/* The whole game on the base pack, with every service replaced: no display or server. */
#pragma once

#include "client/app/app.h"
#include "fake_replica.h"

enum { RIG_WIDTH = 1280, RIG_HEIGHT = 720, RIG_FILE_SIZE = 4096 };

#define RIG_OWN_KEY "00112233445566778899aabbccddeeff0123456789abcdef0123456789abcdef"

typedef struct {
    Content *content;     /* at the start */
    Content *own_content; /* that the network was last given */
    struct Mods *mods;
    App *app;
    double now;
    bool is_running;

    /* The display. */
    const Scene *scene; /* NULL if the last frame drew none */
    Canvas canvas;      /* a copy of the last frame's */
    int meshes_made, meshes_alive;
    const char *picture_path;
    int photos;
    Extent size; /* zeros for the usual one */
    DisplaySettings display;
    Preset quality;
    char clipboard[256];

    /* The input: what the next frame gets. */
    InputFrame input;
    InputMode mode;
    Input *real_input; /* if set before the start, the game uses this instead */

    /* The storage. An empty file is one that is not there. */
    char profile[RIG_FILE_SIZE], servers[RIG_FILE_SIZE], settings[RIG_FILE_SIZE];
    char bindings[RIG_FILE_SIZE], mod_choices[RIG_FILE_SIZE];
    char set_aside[RIG_FILE_SIZE];
    bool has_kept, is_disk_full;
    char data_folder[64]; /* a real one, which rig_stop removes */

    /* The audio: set it before the start. NULL is a computer with no sound device. */
    Audio *audio;

    /* The scout. */
    int searches;
    bool is_searching;
    Sighting sightings[4];
    size_t sighting_count;
    Sighting checked; /* what any remembered server answers */
    SightedPlayer players[16];
    size_t player_count;

    /* The network. */
    bool is_open;
    Visit visit;
    char save_folder[PATH_SIZE];
    char chosen_ship[CONTENT_ID_SIZE];
    Link link;
    Replica replica;
    Controls controls;
    bool is_shooting, is_holding_another, wants_pause;
    int sends;
    char requests[256]; /* each followed by a space */
    char request_text[512];
    Particulars asked;                  /* its text is gone */
    char *refitted;                     /* the ship file that was last sent */
    char command[256], completion[256]; /* the last of each, with its words in brackets */
    int64_t questions;
    SessionNotice notice;
    Vec3 lead;
    char recording[PATH_SIZE]; /* that the visit asked for */
    ReplayStatus replay;       /* for a test to point the link to */
    Vec3 eye;
    uint64_t followed;
} Rig;

extern Rig rig;

#define assert_screen(name) assert_string_equal(rig_screen(), name)
#define RIG_TEST(test) cmocka_unit_test_teardown(test, rig_stop)

/* Starts the game as `launch` says, and runs one frame. False with `error` set if it refuses. */
bool rig_try_start(Launch launch, const Words *mods, Error *error);
void rig_start(Launch launch);
/* Starts in flight in the interceptor, at the origin and at rest. */
void rig_start_flying(void);
/* A cmocka teardown, which also checks that no mesh or visit is left. */
int rig_stop(void **state);

/* Makes it if need be, so a test can fill it before the start. */
const char *rig_data_folder(void);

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
void rig_tap(const char *name);
void rig_notify(const char *kind, const char *from, const char *text);

const char *rig_screen(void);
/* The first label on screen that has `text` in it, or NULL. */
const Label *rig_label(const char *text);
