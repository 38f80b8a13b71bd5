#include "common/content/turret.h"

const Gun *turret_of_part(const Design *design, size_t part) {
    for (size_t i = 0; i < design->gun_count; i++) {
        if (design->guns[i].part == part && design->guns[i].turret.turns) {
            return &design->guns[i];
        }
    }
    return NULL;
}

Quat turret_turn(const Gun *gun, Joint joint, TurretAngles angles) {
    Vec3 right = vec3_cross(gun->direction, gun->turret.up);
    Quat yaw = quat_from_turn(vec3_scale(gun->turret.up, joint >= JOINT_YAW ? angles.yaw : 0));
    Quat pitch = quat_from_turn(vec3_scale(right, joint == JOINT_PITCH ? angles.pitch : 0));
    return quat_mul(yaw, pitch);
}

Vec3 turret_point(const Gun *gun, Joint joint, TurretAngles angles, Vec3 point) {
    Vec3 arm = vec3_sub(point, gun->turret.pivot);
    return vec3_add(gun->turret.pivot, quat_rotate(turret_turn(gun, joint, angles), arm));
}

TurretAngles turret_angles_for(const Gun *gun, Vec3 direction) {
    double ahead = vec3_dot(direction, gun->direction);
    double left = vec3_dot(direction, vec3_cross(gun->turret.up, gun->direction));
    return (TurretAngles){atan2(left, ahead), atan2(vec3_dot(direction, gun->turret.up),
                                                    sqrt(left * left + ahead * ahead))};
}

bool turret_can_reach(const Gun *gun, TurretAngles angles) {
    const Turret *turret = &gun->turret;
    return fabs(angles.yaw) <= turret->yaw_limit && angles.pitch >= turret->lowest &&
           angles.pitch <= turret->highest;
}

static double step_by(double wanted, double most) {
    return clamp(wanted, -most, most);
}

/* Into half a turn either way. Most angles are there already, and remainder() is slow. */
static double wrapped(double angle) {
    return fabs(angle) <= PI ? angle : remainder(angle, 2 * PI);
}

TurretAngles turret_slew(const Gun *gun, TurretAngles from, TurretAngles to, double seconds) {
    const Turret *turret = &gun->turret;
    double yaw = step_by(to.yaw, turret->yaw_limit) - from.yaw;
    double pitch = clamp(to.pitch, turret->lowest, turret->highest) - from.pitch;
    if (turret->yaw_limit >= PI) {
        yaw = wrapped(yaw); /* with no stop, it goes the short way round */
    }
    return (TurretAngles){wrapped(from.yaw + step_by(yaw, turret->yaw_rate * seconds)),
                          from.pitch + step_by(pitch, turret->pitch_rate * seconds)};
}

/* With every face moved out by `margin`. A direction of zero asks whether it holds the point. */
static bool ray_meets(const Hull *hull, Vec3 from, Vec3 direction, double margin) {
    double enter = 0;
    double leave = INFINITY;
    for (size_t i = 0; i < hull->face_count && enter <= leave; i++) {
        double outside = vec3_dot(hull->faces[i].normal, from) - hull->faces[i].offset - margin;
        double rate = vec3_dot(hull->faces[i].normal, direction);
        if (rate > 0) {
            leave = fmin(leave, -outside / rate);
        } else if (rate < 0) {
            enter = fmax(enter, -outside / rate);
        } else if (outside > 0) {
            return false;
        }
    }
    return enter <= leave;
}

bool turret_line_is_clear(const Design *design, const Gun *gun, Vec3 from, Vec3 direction,
                          double margin) {
    for (size_t i = 0; i < design->hull_count; i++) {
        const Hull *hull = &design->hulls[i].hull;
        bool is_housing = design->hulls[i].part == gun->part &&
                          ray_meets(hull, gun->turret.pivot, VEC3_ZERO, 1e-6);
        if (!is_housing && ray_meets(hull, from, direction, margin)) {
            return false;
        }
    }
    return true;
}
