#include "protocol/messages.h"

enum { CONTROL_STEPS = 127, AIM_STEPS = 32767, CODEC_BITS = 32 };

void message_begin(Writer *writer, MessageType type, size_t elements) {
    writer->count = 0;
    write_array(writer, elements + 1);
    write_integer(writer, type);
}

int64_t message_type(Reader *reader) {
    return read_integer(reader, 0, INT32_MAX);
}

void hello_write(Writer *writer, const Hello *hello) {
    message_begin(writer, MESSAGE_HELLO, 6);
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

void input_write(Writer *writer, const InputMessage *input) {
    message_begin(writer, MESSAGE_INPUT, 3);
    write_integer(writer, input->changes_seen);
    write_integer(writer, input->sequence);
    write_array(writer, input->frame_count);
    for (size_t i = 0; i < input->frame_count; i++) {
        const InputFrame *frame = &input->frames[i];
        write_array(writer, 10);
        write_steps(writer, frame->controls.thrust, CONTROL_STEPS);
        write_steps(writer, frame->controls.turn, CONTROL_STEPS);
        write_steps(writer, frame->controls.aim, AIM_STEPS);
        write_integer(writer, frame->held);
    }
}

void input_read(Reader *reader, InputMessage *input) {
    input->changes_seen = read_integer(reader, 0, LARGEST_TICK);
    input->sequence = read_integer(reader, 1, LARGEST_TICK);
    input->frame_count = 0;
    Reader frames = read_array(reader);
    while (reader_more(&frames) && input->frame_count < INPUT_REPEATS) {
        InputFrame *frame = &input->frames[input->frame_count++];
        Reader parts = read_array(&frames);
        frame->controls.thrust = read_steps(&parts, CONTROL_STEPS);
        frame->controls.turn = read_steps(&parts, CONTROL_STEPS);
        frame->controls.aim = read_steps(&parts, AIM_STEPS);
        frame->held = (uint32_t)read_count(&parts, UINT32_MAX);
    }
}

void request_write(Writer *writer, const Request *request) {
    message_begin(writer, MESSAGE_REQUEST, 6);
    write_integer(writer, request->id);
    write_count(writer, request->action);
    write_integer(writer, request->target);
    write_double(writer, request->amount);
    write_vec3(writer, request->point);
    write_text(writer, request->word);
}

void request_read(Reader *reader, Request *request) {
    request->id = read_integer(reader, 0, INT64_MAX);
    request->action = read_count(reader, INT32_MAX);
    request->target = read_integer(reader, 0, INT64_MAX);
    request->amount = read_number(reader, LARGEST_COORDINATE);
    request->point = read_vec3(reader, LARGEST_COORDINATE);
    read_text(reader, request->word, sizeof request->word);
}

void wire_effect_write(Writer *writer, const WireEffect *effect) {
    write_array(writer, 8);
    write_text(writer, effect->name);
    write_float(writer, effect->age);
    write_float_vec3(writer, effect->position);
    write_float_vec3(writer, effect->velocity);
    write_float(writer, effect->size);
    write_float(writer, effect->seconds);
    write_integer(writer, effect->tag);
    write_integer(writer, effect->ends);
}

void wire_effect_read(Reader *reader, WireEffect *effect) {
    Reader parts = read_array(reader);
    read_text(&parts, effect->name, sizeof effect->name);
    effect->age = read_number(&parts, 60);
    effect->position = read_vec3(&parts, LARGEST_COORDINATE);
    effect->velocity = read_vec3(&parts, LARGEST_COORDINATE);
    effect->size = read_number(&parts, LARGEST_COORDINATE);
    effect->seconds = read_number(&parts, LARGEST_COORDINATE);
    effect->tag = (uint32_t)read_count(&parts, UINT32_MAX);
    effect->ends = (uint32_t)read_count(&parts, UINT32_MAX);
}
