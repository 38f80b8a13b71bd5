#include "script.h"

enum { HEADER_BYTES = 4 };

void script_add(Writer *script, Step step) {
    size_t size = step.body.size < UINT16_MAX ? step.body.size : UINT16_MAX;
    const uint8_t header[] = {step.kind, step.argument, (uint8_t)size, (uint8_t)(size >> 8)};
    write_raw(script, header, sizeof header);
    write_raw(script, step.body.data, size);
}

bool script_next(Bytes *script, Step *step) {
    if (script->size < HEADER_BYTES) {
        return false;
    }
    const uint8_t *header = script->data;
    size_t left = script->size - HEADER_BYTES;
    size_t size = header[2] | (size_t)header[3] << 8;
    size = size < left ? size : left;
    *step = (Step){header[0], header[1], {header + HEADER_BYTES, size}};
    *script = (Bytes){step->body.data + size, left - size};
    return true;
}

static void add_mutated(Writer *script, Step step, Random *random) {
    Writer body = {0};
    write_raw(&body, step.body.data, step.body.size);
    if (body.count && random_below(random, 12)) {
        mutate_message(&body, random);
    } else {
        *(random_below(random, 2) ? &step.kind : &step.argument) = (uint8_t)random_bits(random);
    }
    script_add(script, (Step){step.kind, step.argument, bytes_of(&body)});
    free(body.items);
}

void script_mutate(Writer *script, Random *random) {
    enum { DROP, COPY, MOVE, FATES = 12 };
    ARRAY(Step) steps = {0};
    Bytes rest = bytes_of(script);
    for (Step step; script_next(&rest, &step);) {
        ARRAY_PUSH(steps, step);
    }
    if (!steps.count) {
        mutate_bytes(script, random);
        return;
    }
    size_t chosen = random_below(random, (uint32_t)steps.count);
    size_t place = random_below(random, (uint32_t)steps.count);
    uint32_t fate = random_below(random, FATES);
    Writer result = {0};
    for (size_t i = 0; i < steps.count; i++) {
        if (i != chosen || fate == COPY) {
            script_add(&result, steps.items[i]);
        } else if (fate != DROP && fate != MOVE) {
            add_mutated(&result, steps.items[i], random);
        }
        if (i == place && (fate == COPY || fate == MOVE)) {
            script_add(&result, steps.items[chosen]);
        }
    }
    free(steps.items);
    free(script->items);
    *script = result;
}
