/* Builds each frame's scene out of designs and effects, and owns the meshes and effects in use. */
#pragma once

#include "client/scene/look.h"
#include "common/content/content.h"

typedef struct Stage Stage;

/* Borrows the content and the display. NULL if a file in effects/ is wrong. */
Stage *stage_create(const Content *content, Display *display, Error *error);
/* Borrows that one instead, between two frames. Looks that it does not change are kept, and effects
 * play on. False, with nothing changed, if its effects are wrong. */
bool stage_use_content(Stage *stage, const Content *content, Error *error);
/* Accepts NULL. */
void stage_destroy(Stage *stage);

/* For a player who has asked for fewer flashes. It holds until it is set again. */
void stage_tame_flashes(Stage *stage, bool tames);
/* Starts a frame. `time` is the clock that effects play by. */
void stage_begin(Stage *stage, Camera camera, uint64_t sky, double time);
/* For this frame. */
void stage_let_sky_lag(Stage *stage, bool may_lag);
void stage_add_actor(Stage *stage, const Actor *actor);
void stage_add_sprite(Stage *stage, Sprite sprite);
/* Everything that the replica shows, and the effects that are playing. */
void stage_add_replica(Stage *stage, const Replica *replica);
void stage_add_dust(Stage *stage, double ship_radius);
/* Frees what only earlier frames used. The scene lasts until the next stage_begin. */
const Scene *stage_finish(Stage *stage);

/* Starts the effects that came with the replica's last update. Unknown names show nothing. */
void stage_start_effects(Stage *stage, const Replica *replica);
void stage_stop_effects(Stage *stage);
size_t stage_effects_loaded(const Stage *stage);
/* See effects_shake. */
double stage_shake(const Stage *stage, Vec3 place, double radius, double time);
