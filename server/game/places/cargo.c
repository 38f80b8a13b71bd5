/* Cargo is mass in a ship's holds, so it changes how the ship flies, and goes with a lost hold. */
#include "server/game/places/places.h"

double cargo_room_of(const Design *design) {
    double room = 0;
    for (size_t i = 0; i < design->part_count; i++) {
        room += design->parts[i].lost ? 0 : design->parts[i].part->hold;
    }
    return room;
}

static void fit_cargo(World *world, Entity ship, void *state) {
    const Design *design = form_of(world, ship)->design;
    Cargo *cargo = state;
    *cargo = (Cargo){.room = cargo_room_of(design)};
    for (size_t i = 0; i < design->part_count; i++) {
        const PlacedPart *placed = &design->parts[i];
        if (!placed->lost && placed->part->hold > 0) {
            cargo->mass += placed->load;
        }
    }
}

static const Field cargo_fields[] = {
    FIELD(Cargo, mass, FIELD_NUMBER, .seen_by = SEEN_BY_OWNER),
    FIELD(Cargo, room, FIELD_NUMBER, .seen_by = SEEN_BY_OWNER),
};

const State cargo_state = {.name = "cargo",
                           .record = RECORD(Cargo, cargo_fields),
                           .of_form = true,
                           .fit = fit_cargo,
                           .in_scenes = SCENE_RESETS_STATE};

/* Takes on `amount` kg, or as much as fits; less than 0 unloads. Every hold ends equally full. */
static ActionResult run_load(const ActionCall *call) {
    const Cargo *cargo = engine->read(call->world, call->user, &cargo_state);
    const Design *design = form_of(call->world, call->user)->design;
    double mass = clamp(cargo->mass + call->invocation->amount, 0, cargo->room);
    Variation variation;
    design_variation(design, &variation);
    for (size_t i = 0; mass != cargo->mass && i < design->part_count; i++) {
        double hold = design->parts[i].part->hold;
        variation.loads[i] = hold > 0 ? hold * (mass / cargo->room) : variation.loads[i];
    }
    engine->reshape(call->world, call->user, &variation);
    return ACTION_DONE;
}

void cargo_declare(World *world) {
    static const Action load = {"load_cargo", PHASE_AT_ONCE, .needs = {"cargo"}, .run = run_load};
    engine->declare_state(world, &cargo_state);
    engine->declare_action(world, &load);
}
