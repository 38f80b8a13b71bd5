#include "server/host/code_trial.h"

#include <stdatomic.h>

#include "common/platform_rehearsal.h"
#include "common/text.h"
#include "server/world/modules.h"

#define LONGEST_START 5.0 /* seconds */

struct CodeTrial {
    WorldDef def;       /* it retains the content */
    ModuleCodes wanted; /* the running ones, whose files are to be read */
    bool skips_unchanged;
    Thread *thread;
    atomic_bool is_done;
    ModuleCodes codes;
    bool is_sound;
    Error error;
};

/* If they are refused without harm, that is said again when the swap begins. */
static bool start_modules(void *context, Error *error) {
    World *world = world_create(context, error);
    return !world || world_check_content(world, error) ||
           error_set(error, "the packs do not suit it: %s", error->message);
}

static bool survives(CodeTrial *trial, const char *path) {
    Error *error = &trial->error;
    swap_substitute(&trial->def, &trial->codes);
    switch (platform_rehearse(start_modules, &trial->def, LONGEST_START, error)) {
    case REHEARSAL_CRASHED:
        return error_set(
            error, "cannot load the module %s: it crashes as it starts, or is half written", path);
    case REHEARSAL_OVERRAN:
        return error_set(error, "cannot load the module %s: it hangs as it starts", path);
    case REHEARSAL_FAILED:
        return error_set(error, "cannot load the module %s: %s", path, error->message);
    default:
        return true;
    }
}

static bool read_codes(CodeTrial *trial) {
    Error *error = &trial->error;
    const char *changed = NULL;
    for (size_t i = 0; i < trial->wanted.count; i++) {
        const char *path = code_path(trial->wanted.items[i]);
        ModuleCode *code = code_read(path, true, error);
        if (!code) {
            return error_set(error, "cannot load the module %s: %s", path, error->message);
        }
        bool is_same = code_hash(code) == code_hash(trial->wanted.items[i]);
        changed = is_same ? changed : path;
        if (is_same && trial->skips_unchanged) {
            code_release(code);
        } else {
            trial->codes.items[trial->codes.count++] = code;
        }
    }
    return !changed || survives(trial, changed);
}

static void run(void *context) {
    CodeTrial *trial = context;
    trial->is_sound = read_codes(trial);
    trial->is_done = true;
}

CodeTrial *code_trial_start(World *world, const char *name, bool skips_unchanged) {
    CodeTrial *trial = memory_new(1, sizeof *trial);
    trial->def = world_def_of(world);
    content_retain(trial->def.content);
    trial->skips_unchanged = skips_unchanged;
    size_t count = 0;
    const LoadedModule *modules = world_modules(world, &count);
    for (size_t i = 0; i < count; i++) {
        if (modules[i].code && (!name[0] || text_equal(name, modules[i].name))) {
            trial->wanted.items[trial->wanted.count++] = modules[i].code;
        }
    }
    trial->thread = thread_start(run, trial);
    return trial;
}

bool code_trial_is_done(const CodeTrial *trial) {
    return trial->is_done;
}

bool code_trial_finish(CodeTrial *trial, ModuleCodes *codes, Error *error) {
    thread_join(trial->thread);
    bool is_sound = trial->is_sound;
    *codes = trial->codes;
    *error = trial->error;
    content_release(trial->def.content);
    free(trial);
    return is_sound;
}
