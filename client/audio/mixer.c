#include "client/audio/mixer.h"

enum { MAX_SOUNDING = 256 };

static const double FARTHEST = 30;   /* in reaches; nothing is heard beyond it */
static const double FAINTEST = 1e-4; /* RMS that is worth a voice */
static const double FAINTEST_LEVEL = 0.004;
static const double INCUMBENCY = 1.25;    /* so that two equal sounds do not trade one voice */
static const double LOUDEST_WORLD = 0.2;  /* RMS; peaks are four or five times that */
static const double NEAR_METRES = 6;      /* anything closer is all round the listener */
static const double DOPPLER_SPEED = 1100; /* m/s; high, so that fast ships do not wail */
static const double STAGGER = 0.03;       /* seconds */
/* Time constants, in seconds. */
static const double SWELL = 0.04;
static const double EBB = 0.07;
static const double RECOVERY = 0.5;

void mixer_free(Mixer *mixer) {
    free(mixer->sounding.items);
}

static double scale_of(const Cue *cue) {
    double usual = cue->sound->size;
    return usual > 0 && cue->size > 0 ? clamp(cue->size / usual, 1.0 / 16, 16) : 1;
}

/* In its reaches, which grow with its size. */
static double remoteness(const Cue *cue) {
    return vec3_length(cue->offset) / (cue->sound->reach * sqrt(scale_of(cue)));
}

bool cue_is_in_earshot(const Cue *cue) {
    return cue->sound && cue->level > FAINTEST_LEVEL && remoteness(cue) < FARTHEST &&
           vec3_is_finite(cue->velocity);
}

/* Copies of one clip that were in step would add up to a far higher peak than the mixer expects. */
static double starting_point(Mixer *mixer, const Take *take) {
    double share = random_between(&mixer->random, 0.1, 0.9);
    if (take->clip.loops) {
        return share * take_seconds(take);
    }
    for (size_t i = 0; i < mixer->sounding.count; i++) {
        const Sounding *other = &mixer->sounding.items[i];
        if (other->take == take && other->voice.seconds == 0) {
            return share * fmin(STAGGER, take_seconds(take));
        }
    }
    return 0;
}

static void add(Mixer *mixer, uint64_t owner, Cue cue) {
    Sound *sound = cue.sound;
    const Take *take = sound_next_take(sound, &mixer->random);
    bool loops = take->clip.loops;
    cue.semitones += sound->vary * random_between(&mixer->random, -1, 1);
    if (!loops && sound->vary > 0) {
        cue.level *= random_between(&mixer->random, 0.8, 1);
    }
    double start = starting_point(mixer, take);
    Voice voice = {.id = ++mixer->started, .clip = &take->clip, .seconds = start};
    ARRAY_PUSH(mixer->sounding, (Sounding){.cue = cue,
                                           .take = take,
                                           .owner = owner,
                                           .is_held = true,
                                           .level = loops ? 0 : cue.level,
                                           .voice = voice});
}

void mixer_start(Mixer *mixer, Cue cue) {
    if (cue_is_in_earshot(&cue)) {
        add(mixer, 0, cue);
    }
}

void mixer_hold(Mixer *mixer, uint64_t owner, Cue cue) {
    if (!cue_is_in_earshot(&cue) || !cue.sound->recipe.loops) {
        return;
    }
    for (size_t i = 0; i < mixer->sounding.count; i++) {
        Sounding *loop = &mixer->sounding.items[i];
        if (loop->owner == owner && loop->cue.sound == cue.sound) {
            cue.semitones = loop->cue.semitones;
            loop->cue = cue;
            loop->is_held = true;
            return;
        }
    }
    add(mixer, owner, cue);
}

static void drop(Mixer *mixer, size_t index) {
    mixer->sounding.items[index] = mixer->sounding.items[--mixer->sounding.count];
}

void mixer_stop_world(Mixer *mixer) {
    for (size_t i = mixer->sounding.count; i-- > 0;) {
        if (mixer->sounding.items[i].cue.in_world) {
            drop(mixer, i);
        }
    }
}

/* False once it is over. */
static bool advance(Sounding *sounding, double seconds) {
    double length = take_seconds(sounding->take);
    sounding->voice.seconds += seconds * sounding->voice.speed;
    if (!sounding->take->clip.loops) {
        return sounding->voice.seconds < length;
    }
    sounding->voice.seconds = fmod(sounding->voice.seconds, length);
    bool goes_on = sounding->is_held || sounding->level > FAINTEST_LEVEL;
    sounding->is_held = false;
    return goes_on;
}

void mixer_advance(Mixer *mixer, double seconds, bool is_paused) {
    for (size_t i = mixer->sounding.count; i-- > 0;) {
        Sounding *sounding = &mixer->sounding.items[i];
        if (!(is_paused && sounding->cue.in_world) && !advance(sounding, seconds)) {
            drop(mixer, i);
        }
    }
}

static void follow_level(Sounding *loop, double seconds) {
    double wanted = loop->is_held ? loop->cue.level : 0;
    loop->level +=
        (wanted - loop->level) * (1 - exp(-seconds / (wanted > loop->level ? SWELL : EBB)));
}

/* A slider's middle should sound about half as loud. */
static double volume_of(SoundGroup group, const Volumes *volumes) {
    const double by_group[] = {volumes->effects, volumes->interface, volumes->music};
    return pow(clamp(volumes->master, 0, 1) * clamp(by_group[group], 0, 1), 2);
}

static Vec3 direction_of(const Cue *cue, const Listener *listener) {
    if (vec3_is_zero(cue->offset)) {
        return (Vec3){cue->pan, 0, -0.5 * fabs(cue->pan)};
    }
    Vec3 there = quat_unrotate(listener->orientation, cue->offset);
    return vec3_scale(there, 1 / hypot(vec3_length(there), NEAR_METRES));
}

/* All but the player's volumes. Bigger things are louder and deeper; far ones are duller. */
static void shape_voice(Sounding *sounding, const Listener *listener) {
    const Cue *cue = &sounding->cue;
    const Sound *sound = cue->sound;
    double scale = scale_of(cue);
    double away = remoteness(cue);
    double falloff = fmax(1 - pow(away / FARTHEST, 2), 0) / hypot(1, away);
    double strength = gain_of_decibels(sound->loudness) / sounding->take->loudness;
    double slack = sound->recipe.loops ? 1 - sounding->level : 0;
    double receding = vec3_dot(cue->velocity, vec3_unit(cue->offset));
    Voice *voice = &sounding->voice;
    voice->gain = fmin(strength * pow(scale, 0.25), 1) * falloff * sounding->level;
    double semitones = cue->semitones + (cue->in_world ? listener->semitones : 0);
    voice->speed = ratio_of_semitones(semitones - sound->bend * slack) * pow(scale, -0.25) /
                   (1 + clamp(receding / DOPPLER_SPEED, -0.3, 0.3));
    voice->brightness = 1 / (1 + away / 3);
    voice->reverb = fmin(sound->reverb * (1 + away / 5), 1);
    voice->direction = direction_of(cue, listener);
    sounding->audibility = voice->gain * take_level(sounding->take, voice->seconds);
}

/* Turns the world down at once when it is too loud together, and slowly up again. */
static void leave_headroom(Mixer *mixer, double seconds) {
    double power = 0;
    for (size_t i = 0; i < mixer->sounding.count; i++) {
        const Sounding *sounding = &mixer->sounding.items[i];
        power += vec3_is_zero(sounding->cue.offset) ? 0 : pow(sounding->audibility, 2);
    }
    double needed = 1 - LOUDEST_WORLD / fmax(sqrt(power), LOUDEST_WORLD);
    mixer->squeeze = fmax(needed, mixer->squeeze * exp(-seconds / RECOVERY));
}

static void apply_volumes(Sounding *sounding, const Volumes *volumes, double squeeze) {
    double gain = volume_of(sounding->cue.sound->group, volumes) *
                  (vec3_is_zero(sounding->cue.offset) ? 1 : 1 - squeeze);
    sounding->voice.gain *= gain;
    sounding->audibility *= gain * (sounding->has_voice ? INCUMBENCY : 1);
}

static int most_audible_first(const void *a, const void *b) {
    return COMPARE(((const Sounding *)b)->audibility, ((const Sounding *)a)->audibility);
}

void mixer_choose_voices(Mixer *mixer, const Listener *listener, double seconds) {
    for (size_t i = 0; i < mixer->sounding.count; i++) {
        Sounding *sounding = &mixer->sounding.items[i];
        if (sounding->take->clip.loops && !(listener->is_paused && sounding->cue.in_world)) {
            follow_level(sounding, seconds);
        }
        shape_voice(sounding, listener);
    }
    leave_headroom(mixer, seconds);
    for (size_t i = 0; i < mixer->sounding.count; i++) {
        apply_volumes(&mixer->sounding.items[i], &listener->volumes, mixer->squeeze);
    }
    ARRAY_SORT(mixer->sounding, most_audible_first);
    if (mixer->sounding.count > MAX_SOUNDING) {
        mixer->sounding.count = MAX_SOUNDING;
    }
    mixer->voice_count = 0;
    for (size_t i = 0; i < mixer->sounding.count; i++) {
        Sounding *sounding = &mixer->sounding.items[i];
        sounding->has_voice = mixer->voice_count < MAX_VOICES && sounding->audibility > FAINTEST &&
                              !(listener->is_paused && sounding->cue.in_world);
        if (sounding->has_voice) {
            mixer->voices[mixer->voice_count++] = sounding->voice;
        }
    }
}
