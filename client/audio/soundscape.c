#include "client/audio/soundscape.h"

#include <stdio.h>

#include "client/audio/machinery.h"
#include "client/audio/music.h"
#include "client/audio/trigger.h"
#include "common/text.h"

static const double MAKING_INTERVAL = 0.2; /* seconds between takes that are made ahead of need */
static const double STALE_SECONDS = 0.5;   /* an effect that is older has been missed */

struct Soundscape {
    Audio *audio;
    Sounds sounds;
    Mixer mixer;
    Music music;
    uint64_t score_hash;
    Camera ear;
    bool is_open;
    bool has_news; /* the replica's effects have not been heard yet */
    int64_t jumps;
    double now, next_making;
};

/* Every score is checked, and the one named "music" is played. */
static bool read_scores(Soundscape *soundscape, const Content *content, Error *error) {
    size_t count = 0;
    const ContentItem *items = content_items(content, "sounds", &count);
    for (size_t i = 0; i < count; i++) {
        Score other;
        Score *score = text_equal(items[i].id, "music") ? &soundscape->music.score : &other;
        if (node_find(items[i].root, "score") &&
            !score_read(score, items[i].root, &soundscape->sounds, error)) {
            return false;
        }
    }
    return true;
}

Soundscape *soundscape_create(const Content *content, Audio *audio, double now, Error *error) {
    Soundscape *soundscape = memory_new(1, sizeof *soundscape);
    *soundscape = (Soundscape){.audio = audio, .ear.orientation = QUAT_IDENTITY, .now = now};
    if (!sounds_load(&soundscape->sounds, content, error) ||
        !read_scores(soundscape, content, error)) {
        soundscape_destroy(soundscape);
        return NULL;
    }
    soundscape->score_hash = content_hash_of(content, "sounds", "music");
    uint64_t seed = (uint64_t)fabs(now * 1e6);
    soundscape->mixer.random = random_stream(seed, 0);
    soundscape->music.random = random_stream(seed, 1);
    return soundscape;
}

void soundscape_destroy(Soundscape *soundscape) {
    if (soundscape) {
        music_free(&soundscape->music);
        mixer_free(&soundscape->mixer);
        sounds_free(&soundscape->sounds);
        free(soundscape);
    }
}

static void carry_on_sounding(Soundscape *soundscape, Soundscape *old) {
    Mixer *mixer = &soundscape->mixer;
    mixer->started = old->mixer.started;
    mixer->squeeze = old->mixer.squeeze;
    for (size_t i = 0; i < old->mixer.sounding.count; i++) {
        Sounding sounding = old->mixer.sounding.items[i];
        Sound *heir = sounds_find_same(&soundscape->sounds, sounding.cue.sound);
        if (heir) {
            sounding.take = &heir->takes[sounding.take - sounding.cue.sound->takes];
            sounding.voice.clip = &sounding.take->clip;
            sounding.cue.sound = heir;
            ARRAY_PUSH(mixer->sounding, sounding);
        }
    }
}

static void carry_on_music(Soundscape *soundscape, Soundscape *old) {
    Music *music = &old->music;
    for (size_t i = 0; i < music->score.part_count; i++) {
        music->score.parts[i].sound = soundscape->music.score.parts[i].sound;
    }
    for (size_t i = 0; i < music->coming.count; i++) {
        Cue *cue = &music->coming.items[i].cue;
        cue->sound = sounds_find_same(&soundscape->sounds, cue->sound);
    }
    soundscape->music = *music;
    *music = (Music){0};
}

void soundscape_take_over(Soundscape *soundscape, Soundscape *old) {
    sounds_inherit(&soundscape->sounds, &old->sounds);
    carry_on_sounding(soundscape, old);
    if (soundscape->score_hash == old->score_hash) {
        carry_on_music(soundscape, old);
    }
    soundscape->ear = old->ear;
    soundscape->is_open = old->is_open;
    soundscape->jumps = old->jumps;
    soundscape_destroy(old);
}

void soundscape_cue(Soundscape *soundscape, const char *name) {
    if (name && soundscape->is_open) {
        mixer_start(&soundscape->mixer,
                    (Cue){.sound = sounds_find(&soundscape->sounds, name), .level = 1});
    }
}

/* Notices of one kind that come together sound once. */
static bool repeats_a_kind(const Link *link, size_t index) {
    for (size_t i = 0; i < index; i++) {
        if (text_equal(link->notices[i].kind, link->notices[index].kind)) {
            return true;
        }
    }
    return false;
}

void soundscape_take_news(Soundscape *soundscape, const Link *link) {
    soundscape->has_news = true;
    soundscape_cue(soundscape, link->refusal ? "refusal" : NULL);
    for (size_t i = 0; i < link->notice_count; i++) {
        char name[sizeof "notice-" + sizeof link->notices[i].kind];
        snprintf(name, sizeof name, "notice-%s", link->notices[i].kind);
        soundscape_cue(soundscape, repeats_a_kind(link, i) ? NULL : name);
    }
}

void soundscape_place_listener(Soundscape *soundscape, const Camera *camera) {
    soundscape->ear = *camera;
}

/* Each keeps the bearing and distance at which it began: its velocity is a shot's, not a gun's. */
static void start_effects(Soundscape *soundscape, const Replica *replica) {
    size_t count = 0;
    const ReplicaEffect *effects = replica_effects(replica, &count);
    for (size_t i = 0; i < count; i++) {
        double age = replica_time(replica) - effects[i].time;
        Vec3 ear = vec3_add_scaled(soundscape->ear.position, soundscape->ear.velocity, -age);
        if (age < STALE_SECONDS) {
            mixer_start(&soundscape->mixer,
                        (Cue){.sound = sounds_find(&soundscape->sounds, effects[i].name),
                              .in_world = true,
                              .offset = vec3_sub(effects[i].position, ear),
                              .size = effects[i].size,
                              .level = 1});
        }
    }
}

static void follow_triggers(Soundscape *soundscape, const Replica *replica) {
    Subjects subjects = subjects_of(replica);
    for (size_t i = 0; i < soundscape->sounds.count; i++) {
        Sound *sound = &soundscape->sounds.items[i];
        Cue cue = {.sound = sound, .in_world = true, .level = 1};
        bool fires = trigger_fires(&sound->trigger, &subjects);
        if (sound->recipe.loops && trigger_holds(&sound->trigger)) {
            mixer_hold(&soundscape->mixer, 0, cue);
        } else if (fires) {
            mixer_start(&soundscape->mixer, cue);
        }
    }
}

/* Nothing in the next replica follows on from the last. */
static void leave_world(Soundscape *soundscape) {
    mixer_stop_world(&soundscape->mixer);
    for (size_t i = 0; i < soundscape->sounds.count; i++) {
        trigger_forget(&soundscape->sounds.items[i].trigger);
    }
}

static void hear_world(Soundscape *soundscape, const Link *link) {
    if (!link->replica || link->status != SESSION_PLAYING) {
        leave_world(soundscape);
        return;
    }
    if (link->clock.jumps != soundscape->jumps) {
        soundscape->jumps = link->clock.jumps;
        leave_world(soundscape); /* the effects that come with a jump are long under way */
    } else if (soundscape->has_news) {
        start_effects(soundscape, link->replica);
    }
    machinery_hold(&soundscape->mixer, &soundscape->sounds, link->replica, &soundscape->ear);
    follow_triggers(soundscape, link->replica);
}

/* A third as far as a tape would go, which keeps the slowest sounds above a rumble. */
static double pitch_of_pace(const Link *link) {
    return link->clock.speed > 0 ? 4 * log2(link->clock.speed) : 0;
}

void soundscape_play(Soundscape *soundscape, const Link *link, const Volumes *volumes, double now) {
    Mixer *mixer = &soundscape->mixer;
    double seconds = now - soundscape->now;
    soundscape->now = now;
    soundscape->is_open = soundscape->audio->is_open(soundscape->audio, now);
    mixer_advance(mixer, seconds, link->paused);
    if (!soundscape->is_open) {
        leave_world(soundscape);
        return;
    }
    hear_world(soundscape, link);
    soundscape->has_news = false;
    if (volumes->master * volumes->music > 0) {
        music_play(&soundscape->music, mixer, seconds);
    }
    Listener listener = {soundscape->ear.orientation, *volumes, link->paused, pitch_of_pace(link)};
    mixer_choose_voices(mixer, &listener, seconds);
    soundscape->audio->play(soundscape->audio, mixer->voices, mixer->voice_count, now);
    if (now >= soundscape->next_making) {
        soundscape->next_making = now + MAKING_INTERVAL;
        sounds_make_next(&soundscape->sounds);
    }
}
