#include "client/speakers/speakers.h"

#include <AL/alc.h>
#include <AL/alext.h>
#include <stdatomic.h>

#include "client/speakers/hush.h"
#include "client/speakers/sources.h"
#include "common/log.h"
#include "common/memory.h"
#include "common/platform.h"

static const double RETRY_SECONDS = 2;

typedef struct {
    Audio audio;
    /* While there is a search, these three are its own. */
    ALCdevice *device;
    ALCcontext *context;
    Sources *sources;
    Thread *search;
    atomic_bool is_search_over;
    double next_search; /* infinite until a device has been missed */
    bool was_open;
} Speakers;

static void close_device(Speakers *speakers) {
    sources_destroy(speakers->sources);
    if (speakers->context) {
        alcMakeContextCurrent(NULL);
        alcDestroyContext(speakers->context);
    }
    if (speakers->device) {
        alcCloseDevice(speakers->device);
    }
    speakers->sources = NULL;
    speakers->context = NULL;
    speakers->device = NULL;
}

static void take_device(Speakers *speakers, ALCdevice *device, const ALCint *attributes) {
    speakers->device = device;
    speakers->context = device ? alcCreateContext(device, attributes) : NULL;
    if (speakers->context && alcMakeContextCurrent(speakers->context)) {
        speakers->sources = sources_create();
    }
}

/* A sound server can take seconds to answer. */
static void search(void *context) {
    static const ALCint attributes[] = {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};
    Speakers *speakers = context;
    close_device(speakers);
    take_device(speakers, alcOpenDevice(NULL), attributes);
    speakers->is_search_over = true;
}

static void start_search(Speakers *speakers) {
    speakers->is_search_over = false;
    speakers->search = thread_start(search, speakers);
}

static bool is_connected(const Speakers *speakers) {
    ALCint connected = ALC_FALSE;
    if (speakers->sources) {
        alcGetIntegerv(speakers->device, ALC_CONNECTED, 1, &connected);
    }
    return connected;
}

static void end_search(Speakers *speakers, double now) {
    thread_join(speakers->search);
    speakers->search = NULL;
    if (speakers->sources) {
        log_info("sound: %s", alcGetString(speakers->device, ALC_ALL_DEVICES_SPECIFIER));
    } else if (isinf(speakers->next_search)) {
        log_info("sound: no device");
        speakers->next_search = now + RETRY_SECONDS;
    }
}

static bool is_open(Audio *audio, double now) {
    Speakers *speakers = (Speakers *)audio;
    if (speakers->search && !speakers->is_search_over) {
        return false;
    }
    if (speakers->search) {
        end_search(speakers, now);
    }
    bool is_there = is_connected(speakers);
    if (speakers->was_open && !is_there) {
        log_warning("the sound device has gone; looking for another");
        speakers->next_search = now + RETRY_SECONDS;
    } else if (!is_there && now >= speakers->next_search) {
        speakers->next_search = now + RETRY_SECONDS;
        start_search(speakers);
    }
    speakers->was_open = is_there;
    return is_there;
}

static void play(Audio *audio, const Voice *voices, size_t count, double now) {
    sources_play(((Speakers *)audio)->sources, voices, count, now);
}

static Speakers *create(void) {
    Speakers *speakers = memory_new(1, sizeof *speakers);
    speakers->audio = (Audio){is_open, play};
    speakers->next_search = INFINITY;
    return speakers;
}

Audio *speakers_open(void) {
    Speakers *speakers = create();
    hush_sound_libraries();
    start_search(speakers);
    return &speakers->audio;
}

Audio *speakers_open_loopback(void) {
    static const ALCint attributes[] = {
        ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
        ALC_FLOAT_SOFT,           ALC_FREQUENCY,   SAMPLE_RATE,
        ALC_OUTPUT_LIMITER_SOFT,  ALC_TRUE,        0};
    Speakers *speakers = create();
    take_device(speakers, alcLoopbackOpenDeviceSOFT(NULL), attributes);
    if (!speakers->sources) {
        speakers_close(&speakers->audio);
        return NULL;
    }
    return &speakers->audio;
}

void speakers_render(Audio *loopback, float *pairs, size_t count) {
    alcRenderSamplesSOFT(((Speakers *)loopback)->device, pairs, (ALCsizei)count);
}

void speakers_close(Audio *audio) {
    Speakers *speakers = (Speakers *)audio;
    if (speakers->search) {
        thread_join(speakers->search);
    }
    close_device(speakers);
    free(speakers);
}
