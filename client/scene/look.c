#include "client/scene/look.h"

static const double SCAR_REACH = 0.9; /* in the radii of a stump */
static const double STUMP_WEAR = 0.2;

Look *look_prepare(const Content *content, const Design *whole) {
    Look *look = memory_new(1, sizeof *look);
    look->model = model_with_meshes(whole, content);
    look->beacons = beacons_of(whole);
    look->shell = shell_of(whole);
    return look;
}

void look_finish(Look *look, Display *display) {
    look->mesh = display->create_mesh(display, &look->model);
    model_drop_triangles(&look->model);
}

void look_destroy(Look *look, Display *display) {
    if (display) {
        display->destroy_mesh(display, look->mesh);
    }
    model_free(&look->model);
    free(look->beacons.items);
    free(look);
}

Motion actor_point(const Actor *actor, Vec3 point) {
    return motion_at(&actor->motion, vec3_sub(point, actor->design->mass.center));
}

TurretAngles actor_turret_angles(const Actor *actor, const Gun *gun) {
    size_t yaw = 2 * gun->mount;
    bool is_known = gun->turret.turns && yaw + 1 < actor->angle_count;
    return is_known ? (TurretAngles){actor->angles[yaw], actor->angles[yaw + 1]}
                    : (TurretAngles){0};
}

static bool section_is_wound(const Section *section, const Design *design) {
    return section->is_stump && !design->parts[section->part].lost &&
           design->parts[section->neighbour].lost;
}

/* Keeps the widest. */
static void add_scar(Body *body, Scar scar) {
    Scar *narrowest = body->scars;
    for (size_t i = 1; i < MAX_SCARS; i++) {
        narrowest = body->scars[i].radius < narrowest->radius ? &body->scars[i] : narrowest;
    }
    *narrowest = scar.radius > narrowest->radius ? scar : *narrowest;
}

static Run run_of(const Section *section, const Actor *actor) {
    double wear = actor->wear ? actor->wear[section->part] : 0;
    Run run = {.triangles = section->triangles,
               .wear = section->is_stump ? STUMP_WEAR : wear,
               .turn = QUAT_IDENTITY};
    const Gun *gun =
        section->joint == JOINT_FIXED ? NULL : turret_of_part(actor->design, section->part);
    if (gun) {
        Vec3 pivot = vec3_sub(gun->turret.pivot, actor->design->whole->mass.center);
        run.turn = turret_turn(gun, section->joint, actor_turret_angles(actor, gun));
        run.shift = vec3_sub(pivot, quat_rotate(run.turn, pivot));
    }
    return run;
}

static void extend(Run *run, const Run *next) {
    for (int level = 0; level < DETAIL_LEVELS; level++) {
        for (int skin = 0; skin < SKIN_COUNT; skin++) {
            run->triangles.at[level][skin].count += next->triangles.at[level][skin].count;
        }
    }
}

void look_add_body(const Look *look, const Actor *actor, Scene *scene) {
    const Design *design = actor->design;
    Body body = {.mesh = look->mesh,
                 .position = actor_point(actor, design->whole->mass.center).position,
                 .orientation = actor->motion.orientation,
                 .paint = actor->paint,
                 .first_run = scene->runs.count};
    Run *open = NULL; /* the last run, while the next section could lengthen it */
    for (size_t i = 0; i < look->model.sections.count; i++) {
        const Section *section = &look->model.sections.items[i];
        bool is_wound = section_is_wound(section, design);
        if (section->is_stump ? !is_wound : design->parts[section->part].lost) {
            open = NULL;
            continue;
        }
        Run run = run_of(section, actor);
        bool is_fixed = section->joint == JOINT_FIXED;
        if (open && is_fixed && open->wear == run.wear) {
            extend(open, &run);
        } else {
            ARRAY_PUSH(scene->runs, run);
            open = is_fixed ? &scene->runs.items[scene->runs.count - 1] : NULL;
        }
        if (is_wound) {
            add_scar(&body, (Scar){section->at, SCAR_REACH * section->radius});
        }
        body.is_hurt |= run.wear > 0;
    }
    body.run_count = scene->runs.count - body.first_run;
    ARRAY_PUSH(scene->bodies, body);
}
