/* What clients draw for a form in place of its own design, and an effect that it gives off. Neither
 * changes how it flies or what hits it. */
#include "common/text.h"
#include "server/game/missions/missions.h"

typedef struct {
    char design[CONTENT_ID_SIZE];
    char effect[CONTENT_ID_SIZE];
} Guise;

static const Field guise_fields[] = {
    FIELD(Guise, design, FIELD_TEXT, .seen_by = SEEN_BY_ALL),
    FIELD(Guise, effect, FIELD_TEXT, .seen_by = SEEN_BY_ALL),
};

static const State guise_state = {
    .name = "guise", .record = RECORD(Guise, guise_fields), .of_form = true};

static Guise *guise_of(const ActionCall *call) {
    return engine->add(call->world, call->user, &guise_state);
}

static ActionResult run_wear_design(const ActionCall *call) {
    text_copy_printable(guise_of(call)->design, CONTENT_ID_SIZE, call->invocation->text);
    return ACTION_DONE;
}

static ActionResult run_wear_effect(const ActionCall *call) {
    text_copy_printable(guise_of(call)->effect, CONTENT_ID_SIZE, call->invocation->text);
    return ACTION_DONE;
}

void guise_declare(World *world) {
    static const Action wear_design = {"wear_design", PHASE_AT_ONCE, .needs = {"form"},
                                       .run = run_wear_design};
    static const Action wear_effect = {"wear_effect", PHASE_AT_ONCE, .needs = {"form"},
                                       .run = run_wear_effect};
    engine->declare_state(world, &guise_state);
    engine->declare_action(world, &wear_design);
    engine->declare_action(world, &wear_effect);
}
