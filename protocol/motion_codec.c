#include "protocol/motion_codec.h"

#include <string.h>

#include "protocol/messages.h"

#define ORIENTATION_STEPS 32767.0
#define SPIN_STEPS 512.0 /* to a rad/s */

void motion_write(Writer *writer, const Motion *motion) {
    write_array(writer, 4);
    write_vec3(writer, motion->position);
    write_quat(writer, motion->orientation);
    write_float_vec3(writer, motion->velocity);
    write_float_vec3(writer, motion->spin);
}

Motion motion_read(Reader *reader) {
    Reader parts = read_array(reader);
    Motion motion;
    motion.position = read_vec3(&parts, LARGEST_COORDINATE);
    motion.orientation = read_quat(&parts);
    motion.velocity = read_vec3(&parts, LARGEST_COORDINATE);
    motion.spin = read_vec3(&parts, LARGEST_COORDINATE);
    return motion;
}

/* Least significant byte first. */
static void put_bits(Writer *writer, uint64_t bits, size_t bytes) {
    for (size_t i = 0; i < bytes; i++) {
        ARRAY_PUSH(*writer, (uint8_t)(bits >> 8 * i));
    }
}

static uint64_t take_bits(Bytes *rest, size_t bytes) {
    uint64_t bits = 0;
    for (size_t i = 0; i < bytes; i++) {
        bits |= (uint64_t)rest->data[i] << 8 * i;
    }
    rest->data += bytes;
    rest->size -= bytes;
    return bits;
}

static void put_short(Writer *writer, double value, double steps) {
    put_bits(writer, (uint16_t)lround(clamp(value * steps, -INT16_MAX, INT16_MAX)), 2);
}

static double take_short(Bytes *rest, double steps) {
    return (int16_t)take_bits(rest, 2) / steps;
}

static void put_floats(Writer *writer, Vec3 v) {
    for (int axis = 0; axis < 3; axis++) {
        float value = (float)vec3_get(v, axis);
        uint32_t bits;
        memcpy(&bits, &value, sizeof bits);
        put_bits(writer, bits, sizeof bits);
    }
}

static Vec3 take_floats(Bytes *rest) {
    float parts[3];
    for (int axis = 0; axis < 3; axis++) {
        uint32_t bits = (uint32_t)take_bits(rest, sizeof bits);
        memcpy(&parts[axis], &bits, sizeof bits);
    }
    return vec3_of(parts[0], parts[1], parts[2]);
}

static bool is_in_range(Vec3 v) {
    return vec3_length(v) <= LARGEST_COORDINATE;
}

void motion_encode_header(Writer *writer, Vec3 origin) {
    for (int axis = 0; axis < 3; axis++) {
        put_bits(writer, (uint64_t)llround(vec3_get(origin, axis)), 8);
    }
}

bool motion_decode_header(Bytes *rest, Vec3 *origin) {
    if (rest->size < MOTION_HEADER_BYTES) {
        return false;
    }
    origin->x = (double)(int64_t)take_bits(rest, 8);
    origin->y = (double)(int64_t)take_bits(rest, 8);
    origin->z = (double)(int64_t)take_bits(rest, 8);
    return is_in_range(*origin);
}

void motion_encode(Writer *writer, Vec3 origin, uint16_t id, const Motion *motion) {
    Vec3 whole = {round(origin.x), round(origin.y), round(origin.z)};
    Quat q = motion->orientation;
    const double turn[] = {q.x, q.y, q.z, q.w};
    put_bits(writer, id, 2);
    put_floats(writer, vec3_sub(motion->position, whole));
    put_floats(writer, motion->velocity);
    for (int i = 0; i < 4; i++) {
        put_short(writer, turn[i], ORIENTATION_STEPS);
    }
    for (int axis = 0; axis < 3; axis++) {
        put_short(writer, vec3_get(motion->spin, axis), SPIN_STEPS);
    }
}

bool motion_decode(Bytes *rest, Vec3 origin, uint16_t *id, Motion *motion) {
    if (rest->size < MOTION_RECORD_BYTES) {
        return false;
    }
    double parts[7];
    *id = (uint16_t)take_bits(rest, 2);
    motion->position = vec3_add(origin, take_floats(rest));
    motion->velocity = take_floats(rest);
    for (int i = 0; i < 7; i++) {
        parts[i] = take_short(rest, i < 4 ? ORIENTATION_STEPS : SPIN_STEPS);
    }
    motion->orientation = quat_unit((Quat){parts[0], parts[1], parts[2], parts[3]});
    motion->spin = vec3_of(parts[4], parts[5], parts[6]);
    return is_in_range(motion->position) && is_in_range(motion->velocity);
}
