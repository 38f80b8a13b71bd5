/* Saving the running scene as a scenario, in a pack of the mods folder. */
#include <ctype.h>
#include <string.h>

#include "common/log.h"
#include "common/packs_survey.h"
#include "common/platform_files.h"
#include "common/text.h"
#include "server/admin/orders.h"
#include "server/world/scene.h"

#define REPLACE "--replace"

typedef struct {
    Errand errand;
    Order order;
    char id[CONTENT_ID_SIZE];
    char pack[PATH_SIZE];
    char path[PATH_SIZE + CONTENT_ID_SIZE + 16];
    bool replaces;
    Scene *scene; /* NULL until its turn has come, and after a failure to capture it */
    bool is_saved;
    Error error;
} SceneSaving;

static bool capture(Errand *errand) {
    SceneSaving *saving = (SceneSaving *)errand;
    saving->scene = scene_capture(saving->order.admin->host->world, &saving->error);
    return true;
}

static void write_file(Errand *errand) {
    SceneSaving *saving = (SceneSaving *)errand;
    char *text = saving->scene ? scene_write(saving->scene, saving->id, &saving->error) : NULL;
    WriteMode mode = saving->replaces ? WRITE_OVER : WRITE_NEW;
    WriteResult result =
        text ? platform_write_file(saving->path, text, mode, &saving->error) : WRITE_FAILED;
    if (result == WRITE_NAME_TAKEN) {
        error_set(&saving->error,
                  "there is one named '%s' already. Choose another name, or add " REPLACE,
                  saving->id);
    }
    saving->is_saved = result == WRITE_DONE;
    free(text);
}

static void answer(Errand *errand, bool worked) {
    SceneSaving *saving = (SceneSaving *)errand;
    size_t entities = saving->scene ? scene_entity_count(saving->scene) : 0;
    scene_destroy(saving->scene);
    if (!saving->is_saved) {
        error_set(&saving->error, "The scene was not saved: %s.", saving->error.message);
        order_fail(&saving->order, worked ? saving->error.message : CALLED_OFF);
        return;
    }
    reloader_add_pack(saving->order.admin->host->reloader, saving->pack);
    char path[PATH_SIZE];
    text_copy_printable(path, sizeof path, saving->path);
    log_event(LOG_INFO, "scene_saved", LOG_FIELDS({"file", .text = path}),
              "saved the scene as the scenario '%s'", saving->id);
    order_answer(&saving->order,
                 json_pack("{ss ss sI}", "scenario", saving->id, "file", path, "entities",
                           (json_int_t)entities),
                 "Saved the scenario '%s' to %s", saving->id, path);
}

static bool check_id(const char *id, Error *error) {
    bool is_plain = isalnum((unsigned char)id[0]) && strlen(id) < CONTENT_ID_SIZE;
    for (const char *at = id; *at; at++) {
        is_plain &= isalnum((unsigned char)*at) || *at == '-' || *at == '_';
    }
    return is_plain ||
           error_set(error,
                     "A scene's id is 1 to %d letters, digits, '-' and '_', such as ambush-2.",
                     CONTENT_ID_SIZE - 1);
}

/* Its file would take the place of another pack's, unasked. */
static bool check_not_taken(const Host *host, const SceneSaving *saving, Error *error) {
    return !platform_is_absent(saving->path) ||
           !content_item(world_content(host->world), "scenarios", saving->id, NULL) ||
           error_set(error, "A pack already has a scenario named '%s'. Choose another name.",
                     saving->id);
}

static bool run_scene_save(const Order *order, Error *error) {
    const Admin *admin = order->admin;
    const char *id = order_argument(order, 0);
    SceneSaving saving = {.errand = {capture, write_file, answer},
                          .order = *order,
                          .replaces = order_argument_count(order) > 1};
    if (saving.replaces && !text_equal(order_argument(order, 1), REPLACE)) {
        return error_set(error, "A scene's id is one word, and only " REPLACE " may follow it.");
    }
    if (!admin->mods_folder) {
        return error_set(error, "This server has no folder to keep scenes in.");
    }
    if (scenario_is_saved(world_content(admin->host->world), host_scenario(admin->host))) {
        return error_set(error, "'%s' is a saved world, which no scenario can hold; use 'backup'.",
                         host_scenario(admin->host));
    }
    if (!check_id(id, error)) {
        return false;
    }
    text_copy_printable(saving.id, sizeof saving.id, id);
    snprintf(saving.pack, sizeof saving.pack, "%s/" SCENES_PACK, admin->mods_folder);
    snprintf(saving.path, sizeof saving.path, "%s/scenarios/%s.yaml", saving.pack, saving.id);
    return check_not_taken(admin->host, &saving, error) &&
           order_queue(&order->admin->save_errands, &saving.errand, sizeof saving, error);
}

const Verb SCENE_VERBS[] = {
    {"scene save",
     "ID [" REPLACE "]",
     "Write the running scene as a scenario",
     1,
     2,
     run_scene_save,
     {0}},
    {0},
};
