#include "server/host/pack_reading.h"

#include <stdatomic.h>

#include "common/content/part_mesh.h"
#include "common/platform.h"
#include "common/presentation/check.h"
#include "common/text.h"

/* For a trial that loads no level. Room takes time to reserve. */
enum { ROOM_TO_CHECK = 64 };

struct PackReading {
    Words mods;
    char scenario[CONTENT_ID_SIZE];
    /* An empty world to try the files in. */
    World *trial;
    DesignList *designs;
    Thread *thread;
    atomic_bool is_done;
    bool is_sound;
    Renewal *renewal;
    Error error;
};

static bool can_draw(const Content *content, const char *id, Error *error) {
    const Part *part = content_part(content, id);
    PartMesh mesh = {0};
    bool can = !part || !part->mesh.id[0] || part_mesh_load(content, &part->mesh, &mesh, error);
    part_mesh_free(&mesh);
    return can;
}

/* A part whose model does not match it would quietly be drawn as its bare shapes. */
static bool check_models(const Content *old, const Content *content, Error *error) {
    size_t count = 0;
    const ContentItem *parts = content_items(content, "parts", &count);
    bool differ = content_hash_of(old, "models", NULL) != content_hash_of(content, "models", NULL);
    for (size_t i = 0; differ && i < count; i++) {
        if (!can_draw(content, parts[i].id, error) && can_draw(old, parts[i].id, &(Error){{0}})) {
            return node_fail(node_find(parts[i].root, "mesh"), error, "%s; import the model again",
                             error->message);
        }
    }
    return true;
}

/* Some faults show only when a level is loaded, as it is again for the next round. A saved one is
 * loaded only once. */
static bool try_content(PackReading *reading, Content *content) {
    World *trial = reading->trial;
    bool is_saved = scenario_is_saved(world_content(trial), reading->scenario);
    if (!check_models(world_content(trial), content, &reading->error) ||
        !presentation_check(content, &reading->error)) {
        return false;
    }
    world_use_content(trial, content);
    return world_check_content(trial, &reading->error) &&
           (is_saved || world_load_level(trial, reading->scenario, &reading->error));
}

static void read_packs(void *context) {
    PackReading *reading = context;
    Content *content = reading->trial ? content_load(&reading->mods, &reading->error) : NULL;
    bool differs = content && content_hash(content) != content_hash(world_content(reading->trial));
    reading->is_sound = differs ? try_content(reading, content) : content != NULL;
    reading->renewal = differs && reading->is_sound ? renewal_create(content) : NULL;
    renewal_prepare(reading->renewal, reading->designs);
    content_release(content);
    reading->is_done = true;
}

PackReading *pack_reading_start(World *world, const Words *mods) {
    PackReading *reading = memory_new(1, sizeof *reading);
    WorldDef def = world_def_of(world);
    reading->mods = *mods;
    text_copy_printable(reading->scenario, sizeof reading->scenario,
                        world_text(world, engine_services.game(world), "level.scenario"));
    if (scenario_is_saved(def.content, reading->scenario)) {
        def.max_entities = ROOM_TO_CHECK;
    }
    reading->trial = world_create(&def, &reading->error);
    reading->designs = renewal_list_designs(world);
    reading->thread = thread_start(read_packs, reading);
    return reading;
}

bool pack_reading_is_done(const PackReading *reading) {
    return reading->is_done;
}

bool pack_reading_finish(PackReading *reading, Renewal **renewal, Error *error) {
    thread_join(reading->thread);
    bool is_sound = reading->is_sound;
    *renewal = reading->renewal;
    *error = reading->error;
    world_destroy(reading->trial);
    free(reading);
    return is_sound;
}
