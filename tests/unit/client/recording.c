#include "recording.h"

#include <stdio.h>

#include "client/speakers/speakers.h"
#include "testing.h"

enum { FRAME_SIZE = SAMPLE_RATE / 50, MOST_FRAMES = 500 };

static Audio *loopback;
static float pairs[MOST_FRAMES * FRAME_SIZE][2];
static size_t recorded, voice_count;
static double before[2];
static Camera camera;
static Replica first_replica;

static bool is_open(Audio *audio, double now) {
    (void)audio;
    return loopback && loopback->is_open(loopback, now);
}

static void play(Audio *audio, const Voice *voices, size_t count, double now) {
    (void)audio;
    voice_count = count;
    loopback->play(loopback, voices, count, now);
}

int recording_start(void **state) {
    (void)state;
    static Audio counter = {is_open, play};
    Error error;
    rig.audio = &counter;
    if (!rig_try_start((Launch){.scenario = "void"}, &(Words){{"data/client/sound-mod"}, 1},
                       &error)) {
        fail_msg("%s", error.message);
    }
    rig_admit("interceptor");
    first_replica = rig.replica;
    return 0;
}

int recording_plug_in(void **state) {
    (void)state;
    loopback = speakers_open_loopback();
    assert_non_null(loopback);
    before[0] = before[1] = 0;
    rig.replica = first_replica;
    rig.link.status = SESSION_PLAYING;
    rig.link.paused = false;
    rig.app->settings.volumes = (Volumes){1, 1, 1, 0};
    record(0.1);
    return 0;
}

int recording_unplug(void **state) {
    (void)state;
    speakers_close(loopback);
    loopback = NULL;
    rig.link.status = SESSION_RECONNECTING;
    rig_wait(1);
    return 0;
}

Heard record(double seconds) {
    recorded = (size_t)lround(seconds * 50) * FRAME_SIZE;
    assert_true(recorded <= COUNT_OF(pairs));
    for (size_t i = 0; i < recorded; i += FRAME_SIZE) {
        rig_frame();
        speakers_render(loopback, pairs[i], FRAME_SIZE);
    }
    camera = rig.scene ? rig.scene->camera : camera;
    Heard heard = {0};
    for (size_t i = 0; i < recorded; i++) {
        double left = pairs[i][0];
        double right = pairs[i][1];
        heard.left += left * left / (double)recorded;
        heard.right += right * right / (double)recorded;
        heard.peak = fmax(heard.peak, fmax(fabs(left), fabs(right)));
        heard.jolt = fmax(heard.jolt, fabs(left - 2 * before[0] + before[1]));
        before[1] = before[0];
        before[0] = left;
    }
    return (Heard){sqrt(heard.left), sqrt(heard.right), sqrt(heard.left + heard.right), heard.peak,
                   heard.jolt};
}

double recorded_at(double hertz) {
    double real = 0;
    double imaginary = 0;
    for (size_t i = 0; i < recorded; i++) {
        double angle = 2 * PI * hertz * (double)i / SAMPLE_RATE;
        real += (pairs[i][0] + pairs[i][1]) * cos(angle);
        imaginary += (pairs[i][0] + pairs[i][1]) * sin(angle);
    }
    return hypot(real, imaginary) / (double)recorded;
}

size_t recorded_voices(void) {
    return voice_count;
}

void ask_for_effect(const char *name, Vec3 place) {
    assert_true(rig.replica.effect_count < COUNT_OF(rig.replica.effects));
    ReplicaEffect *effect = &rig.replica.effects[rig.replica.effect_count++];
    *effect = (ReplicaEffect){
        .time = rig.replica.time,
        .position = vec3_add(camera.position, quat_rotate(camera.orientation, place))};
    snprintf(effect->name, sizeof effect->name, "%s", name);
}
