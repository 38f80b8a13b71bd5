/* The flight's cameras: which one is in use, and keeping it on the replica's subject. */
#pragma once

#include "client/app/app.h"
#include "client/input/steering.h"
#include "client/scene/viewpoint.h"
#include "client/screens/arrival.h"
#include "common/platform.h"

typedef struct {
    Viewpoint viewpoint;
    Arrival arrival;
    bool wants_photo;
    char caption[PATH_SIZE + 32]; /* names a new camera, or where a photo went */
    double caption_until;
} Following;

/* With the camera that the launch asks for. */
Following following_begin(const App *app);
/* Takes the camera's share of a frame's input. Returns what is left of `controls` for the ship. */
Controls following_take_input(Following *following, const Steering *steering, const App *app,
                              const InputFrame *input, Controls controls);
/* The replica's subject must have a design. */
void follow_subject(Following *following, Steering *steering, const App *app, double seconds);
/* Drifts on after the ship is gone. */
void follow_nothing(Following *following, double seconds);
/* These need a replica. While a launch waits for its one frame, the scene is NULL. */
bool following_awaits_moment(const App *app);
const Scene *following_compose(Following *following, Quat view, App *app);
/* Before anything is drawn over the scene, so that the photo has no HUD. */
void following_take_photo(Following *following, const App *app);
/* The two texts, joined, for a few seconds. */
void following_show_caption(Following *following, const App *app, const char *start,
                            const char *end);
void following_draw_caption(const Following *following, const App *app, Ui *ui);
