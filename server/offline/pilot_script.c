#include "server/offline/pilot_script.h"

#include <stdio.h>

enum { MAX_STEPS = 100000, SAME_MODE = -1 };

static const char *const modes[] = {"newtonian", "assist", "dampener", NULL};

typedef struct {
    double at;
    int line;
    int mode;
    Controls controls;
    bool fire;
    bool has_destination;
    Vec3 destination;
} Step;

struct PilotScript {
    ARRAY(Step) steps;
    size_t begun;
};

static bool read_step(const Node *node, Step *step, Error *error) {
    static const char *const keys[] = {"at", "mode", "thrust", "turn", "fire", "goto", NULL};
    const Node *destination = node_find(node, "goto");
    *step = (Step){.line = node->line, .mode = SAME_MODE, .has_destination = destination};
    bool ok = node_expect_map(node, keys, error) && node_require(node, "at", error) &&
              node_number(node_find(node, "at"), 0, 1e9, &step->at, error) &&
              node_choice(node_find(node, "mode"), modes, &step->mode, error) &&
              node_vec3(node_find(node, "thrust"), 1, &step->controls.thrust, error) &&
              node_vec3(node_find(node, "turn"), 1, &step->controls.turn, error) &&
              node_bool(node_find(node, "fire"), &step->fire, error) &&
              node_vec3(destination, 1e9, &step->destination, error);
    bool hands_on = !vec3_is_zero(step->controls.thrust) || !vec3_is_zero(step->controls.turn);
    if (ok && destination && hands_on) {
        return node_fail(destination, error, "a step with 'goto' cannot also thrust or turn");
    }
    return ok;
}

static bool read_steps(const Node *list, PilotScript *script, Error *error) {
    if (!node_expect_list(list, MAX_STEPS, error)) {
        return false;
    }
    for (size_t i = 0; i < list->count; i++) {
        Step step;
        if (!read_step(&list->items[i], &step, error)) {
            return false;
        }
        if (i && step.at < script->steps.items[i - 1].at) {
            return node_fail(&list->items[i], error,
                             "this step, at %g s, is before the one above it", step.at);
        }
        ARRAY_PUSH(script->steps, step);
    }
    return true;
}

PilotScript *pilot_script_load(const char *path, Error *error) {
    Document *document = document_load(path, error);
    PilotScript *script = memory_new(1, sizeof *script);
    if (!document || !read_steps(document_root(document), script, error)) {
        pilot_script_destroy(script);
        script = NULL;
    }
    if (document) {
        document_destroy(document);
    }
    return script;
}

void pilot_script_destroy(PilotScript *script) {
    if (script) {
        free(script->steps.items);
        free(script);
    }
}

/* A request's id is the line of its step, so that a refusal can name it. */
static void begin_step(const Step *step, World *world, int64_t player) {
    Input input = {.kind = INPUT_REQUEST, .player.number = player, .request_id = step->line};
    if (step->mode != SAME_MODE) {
        input.invocation.action = world_action(world, "set_flight_mode");
        snprintf(input.invocation.text, TEXT_SIZE, "%s", modes[step->mode]);
        world_input(world, &input);
    }
    input.kind = step->has_destination ? INPUT_REQUEST : INPUT_CANCEL;
    input.invocation =
        (Invocation){.action = world_action(world, "goto"), .point = step->destination};
    world_input(world, &input);
}

void pilot_script_play(PilotScript *script, World *world, int64_t player, double seconds) {
    const Step *steps = script->steps.items;
    while (script->begun < script->steps.count &&
           steps[script->begun].at <= seconds + TICK_SECONDS / 2) {
        begin_step(&steps[script->begun++], world, player);
    }
    if (script->begun) {
        const Step *step = &steps[script->begun - 1];
        uint32_t held = step->fire ? world_held_bit(world, world_action(world, "shoot")) : 0;
        world_input(world, &(Input){.kind = INPUT_CONTROLS,
                                    .player.number = player,
                                    .controls = step->controls,
                                    .held = held});
    }
}
