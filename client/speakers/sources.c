#include "client/speakers/sources.h"

#include <AL/al.h>
#include <AL/alext.h>
#include <AL/efx.h>

#include "common/memory.h"

/* OpenAL glides to a new gain over its next period, but it stops a source with a click. */
static const double FADE_SECONDS = 0.12;
/* Nor does it glide to a new filter, so a large step in one clicks too. */
static const double BRIGHTNESS_STEP = 0.004;

typedef struct {
    ALuint name;
    uint64_t voice; /* 0 if it has none */
    double brightness;
    bool is_listed;
    bool is_fading;
    double faded_at;
} Source;

typedef struct {
    ALuint name; /* 0 until its clip is first played */
    uint64_t edition;
} Buffer;

struct Sources {
    Source items[SOURCE_COUNT];
    ARRAY(Buffer) buffers; /* by the clip's number */
    ALuint filter, reverb, reverb_slot;
};

/* A long, dark hall. It is also what gives the one-channel clips their width. */
static void create_reverb(Sources *sources) {
    alGenEffects(1, &sources->reverb);
    alEffecti(sources->reverb, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    alEffectf(sources->reverb, AL_REVERB_DECAY_TIME, 3.4F);
    alEffectf(sources->reverb, AL_REVERB_DECAY_HFRATIO, 0.55F);
    alEffectf(sources->reverb, AL_REVERB_GAIN, 0.5F);
    alEffectf(sources->reverb, AL_REVERB_GAINHF, 0.5F);
    alEffectf(sources->reverb, AL_REVERB_REFLECTIONS_DELAY, 0.03F);
    alEffectf(sources->reverb, AL_REVERB_LATE_REVERB_DELAY, 0.04F);
    alGenAuxiliaryEffectSlots(1, &sources->reverb_slot);
    alAuxiliaryEffectSloti(sources->reverb_slot, AL_EFFECTSLOT_EFFECT, (ALint)sources->reverb);
}

Sources *sources_create(void) {
    Sources *sources = memory_new(1, sizeof *sources);
    alDistanceModel(AL_NONE); /* the mixer has to know each gain, so it sets them */
    alGenFilters(1, &sources->filter);
    alFilteri(sources->filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    create_reverb(sources);
    /* The usual one is linear, which makes a note that is played lower whistle. */
    ALint resampler = alGetInteger(AL_NUM_RESAMPLERS_SOFT) > 2 ? 2 : 0;
    for (size_t i = 0; i < SOURCE_COUNT; i++) {
        ALuint *name = &sources->items[i].name;
        alGenSources(1, name);
        alSourcei(*name, AL_SOURCE_RESAMPLER_SOFT, resampler);
    }
    return sources;
}

void sources_destroy(Sources *sources) {
    if (!sources) {
        return;
    }
    for (size_t i = 0; i < SOURCE_COUNT; i++) {
        alDeleteSources(1, &sources->items[i].name);
    }
    for (size_t i = 0; i < sources->buffers.count; i++) {
        alDeleteBuffers(1, &sources->buffers.items[i].name);
    }
    alDeleteAuxiliaryEffectSlots(1, &sources->reverb_slot);
    alDeleteEffects(1, &sources->reverb);
    alDeleteFilters(1, &sources->filter);
    free(sources->buffers.items);
    free(sources);
}

/* OpenAL deletes no buffer that a source has. */
static void delete_buffer(const Sources *sources, Buffer *buffer) {
    for (size_t i = 0; i < SOURCE_COUNT; i++) {
        ALint held = 0;
        alGetSourcei(sources->items[i].name, AL_BUFFER, &held);
        if ((ALuint)held == buffer->name) {
            alSourceStop(sources->items[i].name);
            alSourcei(sources->items[i].name, AL_BUFFER, 0);
        }
    }
    alDeleteBuffers(1, &buffer->name);
    buffer->name = 0;
}

static ALuint buffer_of(Sources *sources, const Clip *clip) {
    while (sources->buffers.count <= clip->number) {
        ARRAY_PUSH(sources->buffers, (Buffer){0});
    }
    Buffer *buffer = &sources->buffers.items[clip->number];
    if (buffer->name && buffer->edition != clip->edition) {
        delete_buffer(sources, buffer);
    }
    if (!buffer->name) {
        buffer->edition = clip->edition;
        alGenBuffers(1, &buffer->name);
        alBufferData(buffer->name, AL_FORMAT_MONO16, clip->samples,
                     (ALsizei)(clip->count * sizeof *clip->samples), SAMPLE_RATE);
    }
    return buffer->name;
}

static void steer(const Sources *sources, Source *source, const Voice *voice) {
    Vec3 way = voice->direction;
    alSourcef(source->name, AL_GAIN, (float)voice->gain);
    alSourcef(source->name, AL_PITCH, (float)voice->speed);
    alSource3f(source->name, AL_POSITION, (float)way.x, (float)way.y, (float)way.z);
    alSourcef(source->name, AL_SOURCE_RADIUS, (float)fmax(1 - vec3_length(way), 0));
    source->brightness +=
        clamp(voice->brightness - source->brightness, -BRIGHTNESS_STEP, BRIGHTNESS_STEP);
    /* A source copies the filter that it is given. */
    alFilterf(sources->filter, AL_LOWPASS_GAINHF, (float)source->brightness);
    alFilterf(sources->filter, AL_LOWPASS_GAIN, 1);
    alSourcei(source->name, AL_DIRECT_FILTER, (ALint)sources->filter);
    alFilterf(sources->filter, AL_LOWPASS_GAIN, (float)voice->reverb);
    alSource3i(source->name, AL_AUXILIARY_SEND_FILTER,
               voice->reverb > 0 ? (ALint)sources->reverb_slot : AL_EFFECTSLOT_NULL, 0,
               (ALint)sources->filter);
}

/* OpenAL fades in a source that starts anywhere but at its beginning. */
static void start(Sources *sources, Source *source, const Voice *voice) {
    source->voice = voice->id;
    source->brightness = voice->brightness;
    alSourcei(source->name, AL_BUFFER, (ALint)buffer_of(sources, voice->clip));
    alSourcei(source->name, AL_LOOPING, voice->clip->loops);
    steer(sources, source, voice);
    alSourcef(source->name, AL_SEC_OFFSET, (float)voice->seconds);
    alSourcePlay(source->name);
}

static Source *find(Sources *sources, uint64_t voice) {
    for (size_t i = 0; i < SOURCE_COUNT; i++) {
        if (sources->items[i].voice == voice && !sources->items[i].is_fading) {
            return &sources->items[i];
        }
    }
    return NULL;
}

static void release_if_unlisted(Source *source, double now) {
    if (source->voice && !source->is_listed && !source->is_fading) {
        alSourcef(source->name, AL_GAIN, 0);
        source->is_fading = true;
        source->faded_at = now + FADE_SECONDS;
    } else if (source->is_fading && now >= source->faded_at) {
        alSourceStop(source->name);
        *source = (Source){.name = source->name};
    }
    source->is_listed = false;
}

void sources_play(Sources *sources, const Voice *voices, size_t count, double now) {
    alDeferUpdatesSOFT();
    for (size_t i = 0; i < count; i++) {
        Source *playing = find(sources, voices[i].id);
        Source *source = playing ? playing : find(sources, 0);
        if (playing) {
            steer(sources, source, &voices[i]);
        } else if (source) {
            start(sources, source, &voices[i]);
        }
        if (source) {
            source->is_listed = true;
        }
    }
    for (size_t i = 0; i < SOURCE_COUNT; i++) {
        release_if_unlisted(&sources->items[i], now);
    }
    alProcessUpdatesSOFT();
}
