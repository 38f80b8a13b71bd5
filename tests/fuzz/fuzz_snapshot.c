/* The snapshot decoder, and the reader of the datagrams that travel outside ENet. */
#include <assert.h>
#include <string.h>

#include "common/text.h"
#include "protocol/messages.h"
#include "protocol/query.h"
#include "script.h"

enum { SNAPSHOT, DATAGRAM, KINDS };
enum { FORMS = 4, SNAPSHOTS = 6 };

void target_set_up(void) {
}

void target_mutate(Writer *input, Random *random) {
    script_mutate(input, random);
}

/* Whatever was decoded is a sound motion, which the encoder can send on against any baseline. */
static void check_sample(const Sample *sample, const Sample *baseline) {
    Motion motion = sample_motion(sample);
    assert(vec3_is_finite(motion.position));
    assert(fabs(vec3_length(quat_rotate(motion.orientation, VEC3_NOSE)) - 1) < 1e-9);
    if (baseline && (baseline->fine != sample->fine || baseline->epoch != sample->epoch)) {
        baseline = NULL;
    }
    MotionRecord record;
    sample_encode(sample, baseline, &record);
    BitReader bits = {.bytes = {record.bits, sizeof record.bits}};
    Sample again = {.tick = sample->tick, .fine = sample->fine};
    sample_decode(&bits, baseline, &again);
    assert(!bits.failed && bits.taken == record.bit_count);
    for (int i = 0; i < 3; i++) {
        assert(again.position[i] == sample->position[i] && again.turn[i] == sample->turn[i]);
        assert(again.acceleration[i] == sample->acceleration[i]);
        assert(again.velocity[i] == sample->velocity[i] && again.spin[i] == sample->spin[i]);
    }
}

static void read_snapshot(SnapshotDecoder *decoder, Bytes message, int64_t age) {
    Unpacked unpacked;
    Reader reader = unpack(&unpacked, message, MAX_SERVER_ELEMENTS);
    int64_t tick = 0;
    message_type(&reader);
    if (snapshot_decode(decoder, &reader, &tick)) {
        assert(receipts_have(decoder->receipts, tick));
        for (size_t i = 0; i < decoder->decoded.count; i++) {
            const DecodedSample *decoded = &decoder->decoded.items[i];
            check_sample(&decoded->sample,
                         history_at(decoder->histories.items[decoded->id], tick - age));
        }
    }
    unpacked_free(&unpacked);
}

static void read_roll(const Query *query) {
    static Roll roll;
    query_read_roll(query, &roll);
    for (size_t i = 0; i < roll.count; i++) {
        assert(text_is_printable(roll.items[i].name, strlen(roll.items[i].name)));
    }
}

static void read_datagram(Bytes datagram) {
    Query query = query_read(datagram);
    if (query.kind == QUERY_NONE || query.kind == QUERY_UNKNOWN) {
        return;
    }
    if (query.kind == QUERY_PLAYERS) {
        read_roll(&query);
        return;
    }
    assert(text_is_printable(query.info.name, strlen(query.info.name)));
    Writer written = {0};
    query_write(&written, &query);
    Query again = query_read(bytes_of(&written));
    assert(again.kind == query.kind && again.cookie == query.cookie);
    assert(text_equal(again.info.name, query.info.name) && again.info.bots == query.info.bots);
    free(written.items);
}

void target_run(Bytes input) {
    SnapshotDecoder decoder = {0};
    for (Step step; script_next(&input, &step);) {
        uint8_t *body = memory_copy(step.body.data, step.body.size);
        if (step.kind % KINDS == SNAPSHOT) {
            read_snapshot(&decoder, (Bytes){body, step.body.size},
                          1 + step.argument % OLDEST_BASELINE);
        } else {
            read_datagram((Bytes){body, step.body.size});
        }
        free(body);
    }
    snapshot_decoder_free(&decoder);
}

static void seed_snapshots(int64_t age, double scale) {
    Random random = random_stream(1, (uint64_t)age);
    Writer seed = {0};
    Writer motion = {0};
    Writer message = {0};
    Sample last[FORMS];
    for (int64_t tick = age; tick <= SNAPSHOTS * age; tick += age) {
        MotionRecord records[FORMS];
        SnapshotEntry entries[FORMS];
        for (size_t i = 0; i < FORMS; i++) {
            Vec3 velocity = vec3_scale(random_direction(&random), scale);
            Motion now = {velocity, random_orientation(&random), velocity, velocity};
            Sample sample = sample_of(&now, tick, 1, i == 0);
            sample_set_acceleration(&sample, velocity, age);
            sample_encode(&sample, tick > age ? &last[i] : NULL, &records[i]);
            entries[i] = (SnapshotEntry){i * i, &records[i]};
            last[i] = sample;
        }
        snapshot_pack(&motion, entries, FORMS);
        snapshot_begin(&message, tick, 0, FORMS, &motion);
        write_array(&message, 0);
        write_array(&message, 0);
        script_add(&seed, (Step){SNAPSHOT, (uint8_t)(age - 1), bytes_of(&message)});
    }
    fuzz_save_seed(&seed);
    free(motion.items);
    free(message.items);
}

void target_make_seeds(void) {
    for (int64_t age = 1; age <= OLDEST_BASELINE; age += 1 + age / 2) {
        seed_snapshots(age, 2);
    }
    seed_snapshots(OLDEST_BASELINE, 1e15);
    Writer seed = {0};
    Writer datagram = {0};
    for (QueryKind kind = QUERY_KNOCK; kind <= QUERY_INFO; kind++) {
        query_write(&datagram, &(Query){.kind = kind,
                                        .has_cookie = true,
                                        .cookie = 7,
                                        .info = {"Café", "arena", 3, 8, 2, true}});
        script_add(&seed, (Step){DATAGRAM, 0, bytes_of(&datagram)});
        fuzz_save_seed(&seed);
    }
    free(datagram.items);
}
