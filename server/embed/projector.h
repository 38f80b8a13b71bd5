/* Serves a recording to spectators, at the pace that another thread orders. */
#pragma once

#include "common/replay_control.h"
#include "server/net/net_server.h"
#include "server/replay/recording.h"

typedef struct Projector Projector;

/* It stands paused at the start. NULL on failure. */
Projector *projector_open(const PlaybackDef *recording, const NetServerDef *net, Error *error);
void projector_close(Projector *projector);
Address projector_address(const Projector *projector);
/* Serves until the next beat is due, and then plays or seeks for one. */
void projector_step(Projector *projector);

/* These two are for the other thread. The warning lasts as long as the projector. */
void projector_order(Projector *projector, ReplayOrder order, double amount);
ReplayStatus projector_status(const Projector *projector);
