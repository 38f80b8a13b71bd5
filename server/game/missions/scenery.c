/* What a scenario is furnished with. */
#include "server/game/missions/missions.h"

enum { TRIES_FOR_A_PLACE = 20 };

/* Strews things at random through a shell, clear of each other and of what is there. */
typedef struct {
    char entity[CONTENT_ID_SIZE];     /* a template */
    LIST(const Design *, 32) designs; /* one is drawn for each; a repeat makes it commoner */
    int64_t count;
    Vec3 center;
    double inner, outer;
    double height;    /* the share of a sphere's; less than 1 flattens it to a belt */
    double gap;       /* metres between them */
    double per_pilot; /* more, for each pilot by which an `arena` has grown */
    int64_t added;
} Scatter;

static const Field label_fields[] = {FIELD(Label, text, FIELD_TEXT, .seen_by = SEEN_BY_ALL)};

const State label_state = {.name = "label", .record = RECORD(Label, label_fields)};

static const Field paint_fields[] = {
    FIELD(Paint, color, FIELD_VECTOR, .max = 1, .seen_by = SEEN_BY_ALL),
};

const State paint_state = {.name = "paint", .record = RECORD(Paint, paint_fields), .of_form = true};

static const Field a_design[] = {VALUE(const Design *, FIELD_DESIGN)};

static const Field scatter_fields[] = {
    FIELD(Scatter, entity, FIELD_TEXT, .folder = "entities"),
    LIST_FIELD(Scatter, designs, a_design, ),
    FIELD(Scatter, count, FIELD_INTEGER, .max = 2000),
    FIELD(Scatter, center, FIELD_VECTOR),
    FIELD(Scatter, inner, FIELD_NUMBER, .max = 1e7),
    FIELD(Scatter, outer, FIELD_NUMBER, .initial = 1000, .max = 1e7),
    FIELD(Scatter, height, FIELD_NUMBER, .initial = 1, .max = 1),
    FIELD(Scatter, gap, FIELD_NUMBER, .initial = 40, .max = 1e5),
    FIELD(Scatter, per_pilot, FIELD_NUMBER, .max = 2),
    FIELD(Scatter, added, FIELD_INTEGER, .internal = true),
};

static const State scatter_state = {
    .name = "scatter", .record = RECORD(Scatter, scatter_fields), .in_scenes = SCENE_OMITS_STATE};

static bool is_clear(World *world, Entity space, Vec3 center, double radius) {
    StateArray all = engine->all(world, engine->form_state);
    const Form *forms = all.items;
    for (size_t i = 0; i < all.count; i++) {
        double reach = forms[i].design ? forms[i].design->radius + radius : 0;
        if (fabs(forms[i].position.x - center.x) < reach && forms[i].physical &&
            vec3_distance(forms[i].position, center) < reach &&
            entity_equal(identity_of(world, all.entities[i])->space, space)) {
            return false;
        }
    }
    return true;
}

Vec3 scenery_find_room(World *world, Entity space, Vec3 near, double radius, Random *random) {
    /* The steps lengthen, so that even the inside of a vast form is left in the end. */
    double step = radius;
    while (!is_clear(world, space, near, radius)) {
        near = vec3_add_scaled(near, random_direction(random), step);
        step *= 1.05;
    }
    return near;
}

static void strew_one(World *world, const Scatter *scatter, Random *random) {
    uint32_t choice = random_below(random, (uint32_t)scatter->designs.count);
    Placement placement = {.design = scatter->designs.items[choice],
                           .orientation = random_orientation(random)};
    double radius = placement.design->radius;
    for (int attempt = 0; attempt < TRIES_FOR_A_PLACE; attempt++) {
        Vec3 direction = random_direction(random);
        direction.y *= scatter->height;
        double distance = random_between(random, scatter->inner + radius, scatter->outer);
        placement.position = vec3_add_scaled(scatter->center, vec3_unit(direction), distance);
        if (is_clear(world, engine->game(world), placement.position, radius + scatter->gap)) {
            engine->spawn(world, scatter->entity, &placement);
            return;
        }
    }
}

static const char *refuse_scatter(const ActionCall *call) {
    const Scatter *scatter = engine->read(call->world, call->user, &scatter_state);
    if (form_of(call->world, call->user)) {
        /* What it strews has a form, so this also keeps a template from strewing itself forever. */
        return "What scatters may have no form.";
    }
    return scatter->entity[0] && scatter->designs.count ? NULL : "It needs an entity and designs.";
}

static ActionResult run_scatter(const ActionCall *call) {
    const Scatter *scatter = engine->read(call->world, call->user, &scatter_state);
    for (int64_t i = 0; i < scatter->count; i++) {
        strew_one(call->world, scatter, random_of(call->world, call->user));
    }
    return ACTION_DONE;
}

/* One a tick for each, so that no tick is long. */
void scenery_spread(World *world, int64_t extra_pilots, double radius) {
    StateArray all = engine->all(world, &scatter_state);
    for (size_t i = 0; i < all.count; i++) {
        Scatter shell = ((const Scatter *)all.items)[i];
        bool is_owed = (double)shell.added + 1 <= shell.per_pilot * (double)extra_pilots;
        if (is_owed && !refuse_scatter(&(ActionCall){.world = world, .user = all.entities[i]})) {
            shell.inner = radius > shell.outer ? shell.outer : shell.inner;
            shell.outer = fmax(radius, shell.outer);
            strew_one(world, &shell, random_of(world, all.entities[i]));
            ((Scatter *)engine->write(world, all.entities[i], &scatter_state))->added++;
        }
    }
}

void scenery_declare(World *world) {
    static const Action scatter = {"scatter", PHASE_AT_ONCE, .needs = {"scatter"},
                                   .refuse = refuse_scatter, .run = run_scatter};
    engine->declare_state(world, &label_state);
    engine->declare_state(world, &paint_state);
    engine->declare_state(world, &scatter_state);
    engine->declare_action(world, &scatter);
}
