#include "server/host/reading.h"

#include <stdatomic.h>

#include "common/platform.h"
#include "common/text.h"

struct Reading {
    Words mods;
    char scenario[CONTENT_ID_SIZE];
    /* An empty world to try the files in. ODE lets only one thread make and destroy worlds. */
    World *trial;
    DesignList *designs;
    Thread *thread;
    atomic_bool is_done;
    bool is_sound;
    Renewal *renewal;
    Error error;
};

/* Some faults show only when a level is loaded, as it is again for the next round. A saved one is
 * loaded only once. */
static bool try_content(Reading *reading, Content *content) {
    World *trial = reading->trial;
    bool is_saved = scenario_is_saved(world_content(trial), reading->scenario);
    world_use_content(trial, content);
    return world_check_content(trial, &reading->error) &&
           (is_saved || world_load_level(trial, reading->scenario, &reading->error));
}

static void read_packs(void *context) {
    Reading *reading = context;
    Content *content = reading->trial ? content_load(&reading->mods, &reading->error) : NULL;
    bool differs = content && content_hash(content) != content_hash(world_content(reading->trial));
    reading->is_sound = differs ? try_content(reading, content) : content != NULL;
    reading->renewal = differs && reading->is_sound ? renewal_create(content) : NULL;
    renewal_prepare(reading->renewal, reading->designs);
    content_release(content);
    reading->is_done = true;
}

Reading *reading_start(World *world, const Words *mods) {
    Reading *reading = memory_new(1, sizeof *reading);
    WorldDef def = world_def_of(world);
    reading->mods = *mods;
    text_copy_printable(reading->scenario, sizeof reading->scenario,
                        world_text(world, engine_services.game(world), "level.scenario"));
    reading->trial = world_create(&def, &reading->error);
    reading->designs = renewal_list_designs(world);
    reading->thread = thread_start(read_packs, reading);
    return reading;
}

bool reading_is_done(const Reading *reading) {
    return reading->is_done;
}

bool reading_finish(Reading *reading, Renewal **renewal, Error *error) {
    thread_join(reading->thread);
    bool is_sound = reading->is_sound;
    *renewal = reading->renewal;
    *error = reading->error;
    world_destroy(reading->trial);
    free(reading);
    return is_sound;
}
