#include "protocol/messages.h"

#include <string.h>

enum { CONTROL_STEPS = 127, AIM_STEPS = 32767, CODEC_BITS = 32 };
/* Of effects: steps to a second, a metre and a metre a second. */
enum { AGE_STEPS = 1200, METRE_STEPS = 16, SPEED_STEPS = 4 };

void message_begin(Writer *writer, MessageType type, size_t elements) {
    writer->count = 0;
    write_array(writer, elements + 1);
    write_integer(writer, type);
}

int64_t message_type(Reader *reader) {
    return read_integer(reader, 0, INT32_MAX);
}

void hello_write(Writer *writer, const Hello *hello) {
    message_begin(writer, MESSAGE_HELLO, 10 + (size_t)hello->fetches);
    write_integer(writer, hello->protocol);
    write_array(writer, (size_t)__builtin_popcount(hello->codecs));
    for (int codec = 0; codec < CODEC_BITS; codec++) {
        if (hello->codecs >> codec & 1) {
            write_integer(writer, codec);
        }
    }
    write_text(writer, hello->name);
    write_text(writer, hello->ship);
    if (hello->ship_file.data) {
        write_bytes(writer, hello->ship_file.data, hello->ship_file.size);
    } else {
        write_nil(writer);
    }
    write_flag(writer, hello->watching);
    write_text(writer, hello->password);
    write_integer(writer, hello->resume);
    write_array(writer, hello->design_count);
    for (size_t i = 0; i < hello->design_count; i++) {
        write_integer(writer, (int64_t)hello->designs[i]);
    }
    write_flag(writer, hello->spectates);
    if (hello->fetches) {
        write_bytes(writer, hello->content.bytes, sizeof hello->content.bytes);
    }
}

FileHash file_hash_read(Reader *reader) {
    FileHash hash = {{0}};
    Bytes bytes = read_bytes(reader);
    if (bytes.size == sizeof hash.bytes) {
        memcpy(hash.bytes, bytes.data, bytes.size);
    } else {
        reader_fail(reader);
    }
    return hash;
}

void hello_read(Reader *reader, Hello *hello) {
    *hello = (Hello){.protocol = read_integer(reader, 0, INT32_MAX)};
    if (hello->protocol < OLDEST_PROTOCOL_VERSION) {
        return;
    }
    for (Reader codecs = read_array(reader); reader_more(&codecs);) {
        size_t codec = read_count(&codecs, INT32_MAX);
        hello->codecs |= codec < CODEC_BITS ? 1U << codec : 0;
    }
    read_text(reader, hello->name, sizeof hello->name);
    read_text(reader, hello->ship, sizeof hello->ship);
    if (!read_nil(reader)) {
        hello->ship_file = read_bytes(reader);
    }
    hello->watching = read_flag(reader);
    read_text(reader, hello->password, sizeof hello->password);
    hello->resume = read_integer(reader, 0, INT64_MAX);
    Reader designs = read_array(reader);
    while (reader_more(&designs) && hello->design_count < MAX_OWN_DESIGNS) {
        hello->designs[hello->design_count++] =
            (uint64_t)read_integer(&designs, INT64_MIN, INT64_MAX);
    }
    /* These are optional, so whatever else stands here is skipped as a trailing element. */
    bool has_flag = reader_more(reader) && reader->items->type == MSGPACK_OBJECT_BOOLEAN;
    hello->spectates = has_flag && read_flag(reader);
    hello->fetches = has_flag && reader_more(reader) && reader->items->type == MSGPACK_OBJECT_BIN;
    if (hello->fetches) {
        hello->content = file_hash_read(reader);
    }
}

static void write_steps(Writer *writer, Vec3 v, int steps) {
    for (int axis = 0; axis < 3; axis++) {
        double value = vec3_get(v, axis);
        write_integer(writer, isfinite(value) ? lround(clamp(value, -1, 1) * steps) : 0);
    }
}

static Vec3 read_steps(Reader *reader, int steps) {
    double parts[3];
    for (int axis = 0; axis < 3; axis++) {
        parts[axis] = clamp((double)read_integer(reader, INT64_MIN, INT64_MAX) / steps, -1, 1);
    }
    return vec3_of(parts[0], parts[1], parts[2]);
}

void input_advance(InputMessage *input, Controls controls, uint32_t held) {
    memmove(input->held + 1, input->held, (INPUT_REPEATS - 1) * sizeof *input->held);
    input->held[0] = held;
    input->held_count += input->held_count < INPUT_REPEATS;
    input->sequence++;
    input->controls = controls;
}

void input_write(Writer *writer, const InputMessage *input) {
    message_begin(writer, MESSAGE_INPUT, 6);
    write_integer(writer, input->changes_seen);
    write_integer(writer, input->receipts.newest);
    write_integer(writer, input->receipts.before);
    write_integer(writer, input->sequence);
    write_array(writer, 9);
    write_steps(writer, input->controls.thrust, CONTROL_STEPS);
    write_steps(writer, input->controls.turn, CONTROL_STEPS);
    write_steps(writer, input->controls.aim, AIM_STEPS);
    write_array(writer, input->held_count);
    for (size_t i = 0; i < input->held_count; i++) {
        write_integer(writer, input->held[i]);
    }
}

void input_read(Reader *reader, InputMessage *input) {
    *input = (InputMessage){.changes_seen = read_integer(reader, 0, LARGEST_TICK)};
    input->receipts.newest = read_integer(reader, 0, LARGEST_TICK);
    input->receipts.before = (uint32_t)read_count(reader, UINT32_MAX);
    input->sequence = read_integer(reader, 1, LARGEST_TICK);
    Reader controls = read_array(reader);
    input->controls.thrust = read_steps(&controls, CONTROL_STEPS);
    input->controls.turn = read_steps(&controls, CONTROL_STEPS);
    input->controls.aim = read_steps(&controls, AIM_STEPS);
    Reader held = read_array(reader);
    while (reader_more(&held) && input->held_count < INPUT_REPEATS) {
        input->held[input->held_count++] = (uint32_t)read_count(&held, UINT32_MAX);
    }
}

void request_write(Writer *writer, const Request *request) {
    message_begin(writer, MESSAGE_REQUEST, 6);
    write_integer(writer, request->id);
    write_count(writer, request->action);
    write_integer(writer, request->target);
    write_double(writer, request->amount);
    write_vec3(writer, request->point);
    write_text(writer, request->text);
}

void request_read(Reader *reader, Request *request) {
    request->id = read_integer(reader, 0, INT64_MAX);
    request->action = read_count(reader, INT32_MAX);
    request->target = read_integer(reader, 0, INT64_MAX);
    request->amount = read_number(reader, LARGEST_COORDINATE);
    request->point = read_vec3(reader, LARGEST_COORDINATE);
    read_text(reader, request->text, sizeof request->text);
}

void offer_write(Writer *writer, const Offer *offer) {
    message_begin(writer, MESSAGE_OFFER, 4);
    write_integer(writer, offer->id);
    write_count(writer, offer->action);
    write_text(writer, offer->name);
    write_bytes(writer, offer->file.data, offer->file.size);
}

void offer_read(Reader *reader, Offer *offer) {
    offer->id = read_integer(reader, 0, INT64_MAX);
    offer->action = read_count(reader, INT32_MAX);
    read_text(reader, offer->name, sizeof offer->name);
    offer->file = read_bytes(reader);
    if (offer->file.size > MAX_SHIP_FILE_BYTES) {
        reader_fail(reader);
    }
}

void refusal_write(Writer *writer, int64_t request_id, const char *reason) {
    message_begin(writer, MESSAGE_REFUSAL, 2);
    write_integer(writer, request_id);
    write_text(writer, reason);
}

void bye_write(Writer *writer, ByeCode code, const char *reason) {
    message_begin(writer, MESSAGE_BYE, 2);
    write_integer(writer, code);
    write_text(writer, reason);
}

void notice_write(Writer *writer, const WireNotice *notice) {
    message_begin(writer, MESSAGE_NOTICE, 3);
    write_text(writer, notice->kind);
    write_text(writer, notice->from);
    write_text(writer, notice->text);
}

void notice_read(Reader *reader, WireNotice *notice) {
    read_text(reader, notice->kind, sizeof notice->kind);
    read_text(reader, notice->from, sizeof notice->from);
    read_text(reader, notice->text, sizeof notice->text);
}

/* Rounded so, most numbers fit a float. */
static double in_steps(double value, double steps) {
    return isnan(value)
               ? 0
               : round(clamp(value, -LARGEST_COORDINATE, LARGEST_COORDINATE) * steps) / steps + 0.0;
}

static void write_rounded(Writer *writer, Vec3 v) {
    write_vec3(writer, vec3_of(in_steps(v.x, 1024), in_steps(v.y, 1024), in_steps(v.z, 1024)));
}

void motion_write(Writer *writer, const Motion *motion) {
    const double steps = 1 << 20;
    Quat q = quat_unit(motion->orientation);
    write_array(writer, 4);
    write_rounded(writer, motion->position);
    write_quat(writer, (Quat){in_steps(q.x, steps), in_steps(q.y, steps), in_steps(q.z, steps),
                              in_steps(q.w, steps)});
    write_rounded(writer, motion->velocity);
    write_rounded(writer, motion->spin);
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

void lost_parts_write(Writer *writer, const Design *design) {
    uint8_t bits[MAX_PARTS / 8 + 1] = {0};
    for (size_t i = 0; i < design->part_count; i++) {
        bits[i / 8] |= (uint8_t)(design->parts[i].lost << i % 8);
    }
    write_bytes(writer, bits, (design->part_count + 7) / 8);
}

void lost_parts_read(Reader *reader, const Design *design, bool lost[MAX_PARTS]) {
    Bytes bits = read_bytes(reader);
    bool any_left = false;
    for (size_t i = 0; i < design->part_count && bits.size == (design->part_count + 7) / 8; i++) {
        lost[i] = bits.data[i / 8] >> i % 8 & 1;
        any_left |= !lost[i];
    }
    if (!any_left) {
        reader_fail(reader);
    }
}

static void write_fixed(Writer *writer, double value, double steps) {
    double scaled = isnan(value) ? 0 : value * steps;
    write_integer(writer, llround(clamp(scaled, -LARGEST_COORDINATE, LARGEST_COORDINATE)));
}

static double read_fixed(Reader *reader, double steps) {
    return read_number(reader, LARGEST_COORDINATE) / steps;
}

static void write_fixed_vec3(Writer *writer, Vec3 v, double steps) {
    for (int axis = 0; axis < 3; axis++) {
        write_fixed(writer, vec3_get(v, axis), steps);
    }
}

static Vec3 read_fixed_vec3(Reader *reader, double steps) {
    Vec3 v;
    v.x = read_fixed(reader, steps);
    v.y = read_fixed(reader, steps);
    v.z = read_fixed(reader, steps);
    return v;
}

static Vec3 in_whole_metres(Vec3 v) {
    return vec3_of(round(v.x), round(v.y), round(v.z));
}

void wire_origin_write(Writer *writer, Vec3 origin) {
    write_array(writer, 3);
    write_fixed_vec3(writer, in_whole_metres(origin), 1);
}

Vec3 wire_origin_read(Reader *reader) {
    return read_vec3(reader, LARGEST_COORDINATE);
}

void wire_effect_write(Writer *writer, Vec3 origin, const WireEffect *effect) {
    write_array(writer, 12);
    write_count(writer, effect->name);
    write_fixed(writer, effect->age, AGE_STEPS);
    write_fixed_vec3(writer, vec3_sub(effect->position, in_whole_metres(origin)), METRE_STEPS);
    write_fixed_vec3(writer, effect->velocity, SPEED_STEPS);
    write_fixed(writer, effect->size, METRE_STEPS);
    write_fixed(writer, effect->seconds, TICKS_PER_SECOND);
    write_integer(writer, effect->tag);
    write_integer(writer, effect->ends);
}

void wire_effect_read(Reader *reader, Vec3 origin, WireEffect *effect) {
    Reader parts = read_array(reader);
    effect->name = read_count(&parts, INT32_MAX);
    effect->age = (double)read_integer(&parts, -AGE_STEPS, 60 * AGE_STEPS) / AGE_STEPS;
    effect->position = vec3_add(origin, read_fixed_vec3(&parts, METRE_STEPS));
    effect->velocity = read_fixed_vec3(&parts, SPEED_STEPS);
    effect->size = fabs(read_fixed(&parts, METRE_STEPS));
    effect->seconds = fabs(read_fixed(&parts, TICKS_PER_SECOND));
    effect->tag = (uint32_t)read_count(&parts, UINT32_MAX);
    effect->ends = (uint32_t)read_count(&parts, UINT32_MAX);
}
