/* What a model's empties and properties make the part do. */
#include <ctype.h>
#include <string.h>

#include "assets/pipeline/import/import.h"
#include "assets/pipeline/import/properties.h"
#include "common/content/placement.h"

static const double DIRECTION_GRAIN = 1e-8;

/* A property that is a key of the part's file. */
typedef struct {
    const char *key;
    bool is_text;
    const char *unit;
} Key;

static const Key GUN_KEYS[] = {{"kind", true, NULL},     {"ammunition", true, NULL},
                               {"effect", true, NULL},   {"speed", false, NULL},
                               {"range", false, "m"},    {"damage", false, NULL},
                               {"interval", false, "s"}, {"gimbal", false, NULL},
                               {"spread", false, NULL},  {"shot_mass", false, "kg"},
                               {"energy", false, "J"},   {"heat", false, NULL},
                               {"cooling", false, NULL}, {0}};
static const Key JOINT_KEYS[] = {{.key = "yaw_rate"}, {.key = "pitch_rate"}, {.key = "yaw_limit"},
                                 {.key = "lowest"},   {.key = "highest"},    {0}};
static const Key LABEL_KEYS[] = {{"name", true, NULL},
                                 {"description", true, NULL},
                                 {"maker", true, NULL},
                                 {"category", true, NULL},
                                 {0}};

/* A number that any object may give: the key itself, or an entry of it. */
static const struct {
    const char *property, *unit, *key, *entry;
} EQUIPMENT[] = {
    {"hold", "kg", "hold", NULL},
    {"reactor", "W", "reactor", "output"},
    {"shield", NULL, "shield", "points"},
    {"drag", NULL, "dampener", "drag"},
    {"spin_drag", NULL, "dampener", "spin_drag"},
};

static bool copy_properties(const json_t *properties, const char *owner, const Key *keys,
                            json_t *map, Error *error) {
    bool ok = true;
    for (const Key *key = keys; ok && key->key; key++) {
        char text[CONTENT_DESCRIPTION_SIZE] = "";
        double number = 0;
        if (property_find(properties, key->key)) {
            ok = key->is_text
                     ? property_text(properties, owner, key->key, text, sizeof text, error)
                     : property_number(properties, owner, key->key, key->unit, &number, error);
            json_object_set_new(map, key->key,
                                key->is_text ? json_string(text) : json_real(number));
        }
    }
    return ok;
}

/* The part's map or list of that name, which is `empty` if it is new. */
static json_t *holder_of(json_t *part, const char *key, json_t *(*empty)(void)) {
    if (!json_object_get(part, key)) {
        json_object_set_new(part, key, empty());
    }
    return json_object_get(part, key);
}

static bool read_equipment(json_t *part, const json_t *properties, const char *owner,
                           Error *error) {
    bool cockpit = false;
    bool ok = property_truth(properties, owner, "cockpit", &cockpit, error);
    if (cockpit) {
        json_object_set_new(part, "cockpit", json_true());
    }
    for (size_t i = 0; ok && i < COUNT_OF(EQUIPMENT); i++) {
        double number = 0;
        ok = property_number(properties, owner, EQUIPMENT[i].property, EQUIPMENT[i].unit, &number,
                             error);
        if (ok && number != 0) {
            json_t *map =
                EQUIPMENT[i].entry ? holder_of(part, EQUIPMENT[i].key, json_object) : part;
            const char *key = EQUIPMENT[i].entry ? EQUIPMENT[i].entry : EQUIPMENT[i].key;
            json_object_set_new(map, key,
                                json_real(number + json_number_value(json_object_get(map, key))));
        }
    }
    return ok;
}

static bool read_axis(const Object *object, Vec3 own, Vec3 *axis, Error *error) {
    *axis = vec3_unit(mat3_apply(&object->basis, own));
    return (vec3_length(*axis) > 0.5 && vec3_length(object->at) <= MAX_LENGTH) ||
           error_set(error, "'%s' has a scale of zero, or is too far away", object->name);
}

static bool add_thruster(json_t *part, const Object *object, Error *error) {
    double newtons = 0;
    Vec3 push;
    if (!property_find(object->properties, "newtons")) {
        if (object->patches.count == 0 && !object->has_children) {
            log_warning("'%s' has no 'newtons' property, so it gives no thrust; if it has one in "
                        "Blender, export with Include > Custom Properties",
                        object->name);
        }
        return true;
    }
    if (!property_number(object->properties, object->name, "newtons", "N", &newtons, error) ||
        !read_axis(object, VEC3_NOSE, &push, error)) {
        return false;
    }
    if (!(newtons >= 1e-3 && newtons <= 1e12)) {
        return error_set(error, "the 'newtons' of '%s' is %g, and must be from 0.001 to 1e12",
                         object->name, newtons);
    }
    Vec3 force = vec3_scale(push, newtons);
    json_array_append_new(holder_of(part, "thrusters", json_array),
                          json_pack("{so so}", "at", json_of_vec3(object->at, IMPORT_GRAIN),
                                    "force",
                                    json_of_vec3(force, pow(10, floor(log10(newtons)) - 5))));
    return true;
}

/* The nearest joint that the object is or hangs from. NULL if there is none. */
static const Object *joint_over(const Object *object) {
    while (object && !name_starts_with(object->name, "joint")) {
        object = object->parent;
    }
    return object;
}

static bool hangs_from(const Object *object, const Object *ancestor) {
    while (object && object != ancestor) {
        object = object->parent;
    }
    return object != NULL;
}

/* A lone joint does both. */
static const Object *yaw_joint_of(const Object *pitch) {
    const Object *yaw = joint_over(pitch->parent);
    return yaw ? yaw : pitch;
}

Joint import_joint_of(const Import *import, const Object *object) {
    const Object *pitch = joint_over(import->turret);
    if (!pitch || !hangs_from(object, yaw_joint_of(pitch))) {
        return JOINT_FIXED;
    }
    return hangs_from(object, pitch) ? JOINT_PITCH : JOINT_YAW;
}

static bool add_turret(json_t *gun, const Object *object, Vec3 direction, Error *error) {
    const Object *pitch = joint_over(object);
    const Object *yaw = yaw_joint_of(pitch);
    Vec3 axis;
    if (!read_axis(yaw, VEC3_UP, &axis, error)) {
        return false;
    }
    double slope = vec3_dot(axis, direction);
    Vec3 up = fabs(slope) > 0.999 ? vec3_perpendicular(direction)
                                  : vec3_unit(vec3_add_scaled(axis, direction, -slope));
    if (fabs(slope) > 0.01) {
        log_warning("'%s' is not level on '%s', so the turret's axis is tilted to suit it",
                    object->name, yaw->name);
    }
    Vec3 pivot = vec3_add_scaled(yaw->at, up, vec3_dot(vec3_sub(pitch->at, yaw->at), up));
    if (vec3_distance(pivot, pitch->at) > 0.01) {
        log_warning("'%s' is %.2g m off the axis of '%s'; a turret's joints cross, so it lifts "
                    "about that axis",
                    pitch->name, vec3_distance(pivot, pitch->at), yaw->name);
    }
    json_t *turret = json_pack("{so so}", "pivot", json_of_vec3(pivot, IMPORT_GRAIN), "up",
                               json_of_vec3(up, DIRECTION_GRAIN));
    json_object_set_new(gun, "turret", turret);
    return copy_properties(yaw->properties, yaw->name, JOINT_KEYS, turret, error) &&
           copy_properties(pitch->properties, pitch->name, JOINT_KEYS, turret, error);
}

static bool add_gun(Import *import, const Object *object, Error *error) {
    Vec3 direction;
    if (!read_axis(object, VEC3_NOSE, &direction, error)) {
        return false;
    }
    json_t *gun = json_pack("{so so}", "at", json_of_vec3(object->at, IMPORT_GRAIN), "direction",
                            json_of_vec3(direction, DIRECTION_GRAIN));
    json_array_append_new(holder_of(import->part, "guns", json_array), gun);
    const Object *joint = joint_over(object);
    if (joint && !import->turret) {
        import->turret = object;
    } else if (joint && joint != joint_over(import->turret)) {
        log_warning("'%s' aims, but what is drawn under '%s' stays still: a part shows only its "
                    "first turret turning",
                    object->name, joint->name);
    }
    return copy_properties(object->properties, object->name, GUN_KEYS, gun, error) &&
           (!joint || add_turret(gun, object, direction, error));
}

/* A mesh named "gun barrel" is only drawn, and "Guns" or "Gunship" only holds other objects. */
static bool is_hardpoint(const Object *object) {
    if (object->patches.count > 0 || !name_starts_with(object->name, "gun")) {
        return false;
    }
    char next = object->name[strspn(object->name, " ") + strlen("gun")];
    return !object->has_children || !islower((unsigned char)next);
}

static bool read_object(Import *import, const Object *object, Error *error) {
    return read_equipment(import->part, object->properties, object->name, error) &&
           (!name_starts_with(object->name, "part") ||
            copy_properties(object->properties, object->name, LABEL_KEYS, import->part, error)) &&
           (!name_starts_with(object->name, "thruster") ||
            add_thruster(import->part, object, error)) &&
           (!is_hardpoint(object) || add_gun(import, object, error));
}

static void warn_of_idle_joints(const Import *import) {
    for (size_t i = 0; !import->turret && i < import->objects.count; i++) {
        const Object *object = &import->objects.items[i];
        if (joint_over(object)) {
            log_warning("no gun hangs from '%s', so it does not turn", object->name);
            return;
        }
    }
}

bool import_fittings(Import *import, Error *error) {
    json_t *part = import->part;
    json_object_set_new(part, "name", json_string(import->id));
    const json_t *properties = json_object_get(gltf_scene(&import->gltf), "extras");
    bool ok = copy_properties(properties, "the scene", LABEL_KEYS, part, error) &&
              read_equipment(part, properties, "the scene", error);
    for (size_t i = 0; ok && i < import->objects.count; i++) {
        ok = read_object(import, &import->objects.items[i], error);
    }
    if (ok) {
        warn_of_idle_joints(import);
    }
    return ok;
}
