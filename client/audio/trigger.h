/* Tries a sound's trigger on the replica. */
#pragma once

#include "client/ui/template.h"
#include "common/presentation/trigger.h"

/* Measures again, and says whether the sound should start now. */
bool trigger_fires(Trigger *trigger, const Subjects *subjects);
/* As it last measured. */
bool trigger_holds(const Trigger *trigger);
