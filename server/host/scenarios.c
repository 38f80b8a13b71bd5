/* Changing what a running server plays. */
#include "common/content/playable.h"
#include "common/text.h"
#include "server/host/host.h"

const char *host_scenario(const Host *host) {
    return world_text(host->world, engine_services.game(host->world), "level.scenario");
}

bool host_has_scenario(const Host *host, const char *id, Error *error) {
    WorldDef def = world_def_of(host->world);
    return scenario_is_playable(def.content, &def.modules, id, error);
}

bool host_check_scenario(const Host *host, const char *id, Error *error) {
    Content *content = world_content(host->world);
    if (!host_has_scenario(host, id, error)) {
        return false;
    }
    if (scenario_is_saved(content, host_scenario(host))) {
        return error_set(error, "'%s' is a saved scenario, which a running server cannot leave",
                         host_scenario(host));
    }
    return !scenario_is_saved(content, id) ||
           error_set(error,
                     "'%s' is a saved scenario, which a running server cannot change to; start "
                     "one with --scenario %s",
                     id, id);
}

bool host_try_scenario(const Host *host, const char *id, Error *error) {
    if (!host_check_scenario(host, id, error)) {
        return false;
    }
    WorldDef def = world_def_of(host->world);
    World *trial = world_create(&def, error);
    bool loads = trial && world_load_level(trial, id, error);
    world_destroy(trial);
    return loads;
}

bool host_change_scenario(Host *host, const char *id, Error *error) {
    if (!host_try_scenario(host, id, error)) {
        return false;
    }
    Input input = {.kind = INPUT_LEVEL};
    text_copy_printable(input.invocation.text, sizeof input.invocation.text, id);
    world_input(host->world, &input);
    host->scenario_changes++;
    net_server_unpause(host->net);
    return true;
}
