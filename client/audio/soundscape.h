/* All that the player hears: it turns each frame's world and interface into voices. */
#pragma once

#include "client/app/services.h"
#include "client/app/settings.h"
#include "common/content/content.h"

typedef struct Soundscape Soundscape;

/* Borrows the content and the service. NULL if a file in sounds/ is wrong. */
Soundscape *soundscape_create(const Content *content, Audio *audio, double now, Error *error);
/* For one that is new: destroys `old`, and plays on whatever is the same in both. */
void soundscape_take_over(Soundscape *soundscape, Soundscape *old);
/* Accepts NULL. */
void soundscape_destroy(Soundscape *soundscape);

/* Plays a sound that has no place, and does not pause. NULL and unknown names play nothing. */
void soundscape_cue(Soundscape *soundscape, const char *name);
/* After each update of the link, while it still has all its notices. */
void soundscape_take_news(Soundscape *soundscape, const Link *link);
void soundscape_place_listener(Soundscape *soundscape, const Camera *camera);
/* Once a frame, after those. */
void soundscape_play(Soundscape *soundscape, const Link *link, const Volumes *volumes, double now);
