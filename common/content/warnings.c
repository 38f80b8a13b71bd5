#include "common/content/warnings.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/content/assembly.h"
#include "common/error.h"
#include "common/memory.h"
#include "common/text.h"

static const double WEAK_SHARE = 0.15;    /* of the yardstick */
static const double LEAST_OFFSET = 0.005; /* metres */
static const double WOBBLE = 0.25;        /* of a turn, the share about other axes that is felt */
static const double PLUME_ROOM = 0.25;    /* metres behind a nozzle */

static void warn(Warnings *warnings, Severity severity, Way way, const char *format, ...)
    PRINTF_LIKE(4);

/* It goes after all that are as bad, unless it has been said. */
static void warn(Warnings *warnings, Severity severity, Way way, const char *format, ...) {
    Warning warning = {.severity = severity, .way = way};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning.text, sizeof warning.text, format, arguments);
    va_end(arguments);
    size_t place = 0;
    for (; place < warnings->count && warnings->items[place].severity <= severity; place++) {
        if (text_equal(warnings->items[place].text, warning.text)) {
            return;
        }
    }
    if (place < MAX_WARNINGS) {
        warnings->count += warnings->count < MAX_WARNINGS;
        memmove(&warnings->items[place + 1], &warnings->items[place],
                (warnings->count - 1 - place) * sizeof warning);
        warnings->items[place] = warning;
    }
}

/* Some of the twelve ways, as verbs: "pitch, roll left or slide up". */
typedef struct {
    Way first; /* WAYS if there is none */
    char text[128];
} WayList;

typedef bool WayTest(const Figures *figures, Way way);

static WayList list_ways(const Figures *figures, WayTest *test, const char *last_joint) {
    static const struct {
        Way way;
        const char *verb, *opposite, *both;
    } pairs[] = {
        {WAY_FORWARD, "fly forward", "brake", NULL},
        {WAY_PITCH_UP, "pitch up", "pitch down", "pitch"},
        {WAY_YAW_LEFT, "yaw left", "yaw right", "yaw"},
        {WAY_ROLL_LEFT, "roll left", "roll right", "roll"},
        {WAY_LEFT, "slide left", "slide right", "slide sideways"},
        {WAY_UP, "slide up", "slide down", "slide vertically"},
    };
    WayList list = {.first = WAYS};
    const char *verbs[WAYS];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        bool one = test(figures, pairs[i].way);
        bool other = test(figures, way_opposite(pairs[i].way));
        bool merges = one && other && pairs[i].both;
        if (count == 0 && (one || other)) {
            list.first = one ? pairs[i].way : way_opposite(pairs[i].way);
        }
        if (one) {
            verbs[count++] = merges ? pairs[i].both : pairs[i].verb;
        }
        if (other && !merges) {
            verbs[count++] = pairs[i].opposite;
        }
    }
    for (size_t i = 0; i < count; i++) {
        size_t used = strlen(list.text);
        const char *joint = i == 0 ? "" : (i + 1 == count ? last_joint : ", ");
        snprintf(list.text + used, sizeof list.text - used, "%s%s", joint, verbs[i]);
    }
    return list;
}

static bool is_lost_turn(const Figures *figures, Way way) {
    return way_turns(way) && !figures_can(figures, way);
}

static bool is_lost_slide(const Figures *figures, Way way) {
    return way < WAY_BACK && !figures_can(figures, way);
}

static bool is_unstoppable(const Figures *figures, Way way) {
    return way_turns(way) && figures_can(figures, way) && !figures_can(figures, way_opposite(way));
}

static bool drifts(const Figures *figures, Way way) {
    return figures_can(figures, way) && !figures_is_clean(figures, way);
}

static bool is_weak(const Figures *figures, Way way) {
    return figures_can(figures, way) && figures_is_clean(figures, way) &&
           figures->ways[way].clean < WEAK_SHARE * figures_yardstick(way);
}

static void warn_of_ways(const Figures *figures, Warnings *warnings) {
    static const struct {
        WayTest *test;
        Severity severity;
        const char *before, *last_joint, *after;
    } kinds[] = {
        {is_lost_turn, SEVERITY_FAULT, "Cannot ", " or ", ""},
        {is_lost_slide, SEVERITY_FAULT, "Cannot ", " or ", ""},
        {drifts, SEVERITY_WEAKNESS, "Drifts aside when asked to ", " or ", ""},
        {is_weak, SEVERITY_WEAKNESS, "Slow to ", " and ", ""},
        {is_unstoppable, SEVERITY_NOTE, "Assist will not ", " or ", ": it could not stop the turn"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        WayList list = list_ways(figures, kinds[i].test, kinds[i].last_joint);
        if (list.first != WAYS) {
            warn(warnings, kinds[i].severity, list.first, "%s%s%s", kinds[i].before, list.text,
                 kinds[i].after);
        }
    }
}

bool warnings_describe_offset(const Drive *drive, char *text, size_t size) {
    Vec3 offset = drive->offset;
    const char *vertical = offset.y > 0 ? "above" : "below";
    const char *sideways = offset.x > 0 ? "right of" : "left of";
    snprintf(text, size, "%.2f m %s", vec3_length(offset),
             fabs(offset.y) >= fabs(offset.x) ? vertical : sideways);
    return vec3_length(offset) >= LEAST_OFFSET;
}

static void warn_of_drive(const Figures *figures, Warnings *warnings) {
    const Drive *drive = &figures->drive;
    char offset[48];
    char cause[96] = "";
    if (warnings_describe_offset(drive, offset, sizeof offset)) {
        snprintf(cause, sizeof cause, ": thrust passes %s the centre of mass", offset);
    }
    if (drive->count == 0 && !figures_can(figures, WAY_FORWARD)) {
        warn(warnings, SEVERITY_FAULT, WAY_FORWARD, "Cannot fly forward: no engine points aft");
    } else if (!figures_can(figures, WAY_FORWARD)) {
        warn(warnings, SEVERITY_FAULT, WAY_FORWARD, "Cannot fly forward without spinning%s", cause);
    } else if (drive_is_held(drive) && drive->throttle < 0.005) {
        warn(warnings, SEVERITY_WEAKNESS, WAY_FORWARD, "The main %s shut off to fly straight%s",
             drive->count > 1 ? "engines are" : "engine is", cause);
    } else if (drive_is_held(drive)) {
        warn(warnings, SEVERITY_WEAKNESS, WAY_FORWARD,
             "The main %s held to %.0f%% to fly straight%s",
             drive->count > 1 ? "engines are" : "engine is", 100 * drive->throttle, cause);
    }
    if (!figures_can(figures, WAY_BACK)) {
        warn(warnings, SEVERITY_FAULT, WAY_BACK, "Cannot brake");
    }
}

/* Products of inertia turn a torque about one axis into a spin about others too. */
static void warn_of_wobble(const Figures *figures, Warnings *warnings) {
    static const char *const turns[] = {"pitch", "yaw", "roll"};
    double worst = WOBBLE;
    int asked = -1;
    int given = -1;
    for (int axis = 0; axis < 3; axis++) {
        Vec3 response = figures->body.inverse_inertia.row[axis];
        for (int other = 0; other < 3 && vec3_get(figures->handling.agility, axis) > 0; other++) {
            double share = fabs(vec3_get(response, other)) / vec3_get(response, axis);
            if (other != axis && share > worst) {
                worst = share;
                asked = axis;
                given = other;
            }
        }
    }
    if (asked >= 0) {
        warn(warnings, SEVERITY_NOTE, (Way)(WAY_PITCH_UP + 2 * asked),
             "The mass is lopsided: without assist, %s brings %.0f%% as much %s", turns[asked],
             100 * worst, turns[given]);
    }
}

static bool hull_holds(const Hull *hull, Vec3 point) {
    for (size_t i = 0; i < hull->face_count; i++) {
        if (vec3_dot(hull->faces[i].normal, point) >= hull->faces[i].offset) {
            return false;
        }
    }
    return true;
}

static bool part_holds(const PlacedPart *placed, Vec3 point) {
    Mat3 back = mat3_transpose(&placed->basis);
    Vec3 own = mat3_apply(&back, vec3_sub(point, placed->at));
    for (size_t i = 0; i < placed->part->hull_count; i++) {
        const Hull *hull = &placed->part->hulls[i];
        Vec3 offset = vec3_sub(own, hull->center);
        if (vec3_dot(offset, offset) < hull->radius * hull->radius && hull_holds(hull, own)) {
            return true;
        }
    }
    return false;
}

/* NULL if its exhaust is clear. */
static const PlacedPart *part_behind(const Design *body, const PlacedPart *owner,
                                     const Thruster *thruster) {
    Vec3 plume =
        placed_point(owner, vec3_add_scaled(thruster->at, vec3_unit(thruster->force), -PLUME_ROOM));
    for (const PlacedPart *other = body->parts; other < body->parts + body->part_count; other++) {
        if (other != owner && part_holds(other, plume)) {
            return other;
        }
    }
    return NULL;
}

/* Of the first only, since it costs the ship nothing. */
static void warn_of_exhaust(const Design *body, Warnings *warnings) {
    for (const PlacedPart *owner = body->parts; owner < body->parts + body->part_count; owner++) {
        for (size_t i = 0; i < owner->part->thruster_count; i++) {
            const Thruster *thruster = &owner->part->thrusters[i];
            const PlacedPart *other = part_behind(body, owner, thruster);
            if (other) {
                warn(warnings, SEVERITY_NOTE,
                     way_nearest(mat3_apply(&owner->basis, thruster->force)),
                     "The exhaust of %.64s is buried in %.64s: it pushes, but shows no flame",
                     owner->part->name, other->part->name);
                return;
            }
        }
    }
}

static void warn_of_equipment(const Figures *figures, Warnings *warnings) {
    const Design *body = &figures->body;
    const Outfit *outfit = &figures->outfit;
    for (size_t i = 0; i < body->gun_count; i++) {
        const Gun *gun = &body->guns[i];
        const char *name = body->parts[gun->part].part->name;
        if (gun->energy > 0 && outfit->watts == 0) {
            warn(warnings, SEVERITY_FAULT, WAYS, "%s needs energy, and there is no reactor", name);
        }
        if (gun->ammunition[0] && outfit_rounds(body, gun) == 0) {
            warn(warnings, SEVERITY_FAULT, WAYS, "%s cannot fire: no magazine holds '%s'", name,
                 gun->ammunition);
        }
    }
    if (outfit->shield_points > 0 && outfit->watts == 0) {
        warn(warnings, SEVERITY_WEAKNESS, WAYS,
             "The shield will not recharge: there is no reactor");
    }
    if (outfit->watts > 0 && figures->gun_watts > outfit_even_watts(outfit)) {
        warn(warnings, SEVERITY_NOTE, WAYS,
             "The guns draw %.2f MW and get %.2f MW, a third of the power, so they fire in bursts",
             figures->gun_watts / 1e6, outfit_even_watts(outfit) / 1e6);
    }
}

void warnings_find(const Figures *figures, Warnings *warnings) {
    warnings->count = 0;
    if (figures->body.part_count == 0) {
        return;
    }
    if (figures->spare_thrusters > 0) {
        warn(warnings, SEVERITY_FAULT, WAYS, "Too many thrusters: %zu over the limit of %d",
             figures->spare_thrusters, MAX_THRUSTERS);
    }
    if (figures->body.thrust.count == 0) {
        warn(warnings, SEVERITY_FAULT, WAY_FORWARD, "Cannot move: it has no engine or thruster");
    } else {
        warn_of_drive(figures, warnings);
        warn_of_ways(figures, warnings);
        warn_of_wobble(figures, warnings);
        warn_of_exhaust(&figures->body, warnings);
    }
    warn_of_equipment(figures, warnings);
}
