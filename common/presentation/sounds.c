#include "common/presentation/sounds.h"

#include <string.h>

static bool check_loop(const Sound *sound, const Node *root, Error *error) {
    if (sound->follows[0] && !sound->recipe.loops) {
        return node_fail(node_find(root, "follows"), error, "'follows' needs 'loop: true'");
    }
    if (sound->recipe.loops && (sound->trigger.change[0] || sound->trigger.every > 0)) {
        return node_fail(node_find(root, "trigger"), error,
                         "a loop plays while its trigger holds, so it needs 'when' and no 'every'");
    }
    return true;
}

static bool read_sound(Sound *sound, const Node *root, Error *error) {
    static const char *const keys[] = {"seconds", "loop",     "drive",   "layers",  "takes",
                                       "group",   "loudness", "reach",   "size",    "vary",
                                       "bend",    "reverb",   "follows", "trigger", NULL};
    static const char *const groups[] = {"effects", "interface", "music", NULL};
    int group = GROUP_EFFECTS;
    int takes = 1;
    bool good =
        node_expect_map(root, keys, error) && recipe_read(&sound->recipe, root, error) &&
        node_integer(node_find(root, "takes"), 1, MAX_TAKES, &takes, error) &&
        node_choice(node_find(root, "group"), groups, &group, error) &&
        node_number(node_find(root, "loudness"), -60, -6, &sound->loudness, error) &&
        node_number(node_find(root, "reach"), 1, 10000, &sound->reach, error) &&
        node_number(node_find(root, "size"), 0.001, 10000, &sound->size, error) &&
        node_number(node_find(root, "vary"), 0, 12, &sound->vary, error) &&
        node_number(node_find(root, "bend"), 0, 24, &sound->bend, error) &&
        node_number(node_find(root, "reverb"), 0, 1, &sound->reverb, error) &&
        node_text(node_find(root, "follows"), sound->follows, sizeof sound->follows, error) &&
        trigger_read(&sound->trigger, node_find(root, "trigger"), error) &&
        check_loop(sound, root, error);
    sound->group = (SoundGroup)group;
    sound->take_count = (size_t)takes;
    return good;
}

bool sounds_load(Sounds *sounds, const Content *content, Error *error) {
    size_t count = 0;
    const ContentItem *items = content_items(content, "sounds", &count);
    double seconds = 0;
    for (size_t i = 0; i < count; i++) {
        if (node_find(items[i].root, "score")) {
            continue;
        }
        Sound sound = {.name = items[i].id, .number = sounds->count, .loudness = -20, .reach = 60};
        sound.hash = content_hash_of(content, "sounds", sound.name);
        if (!read_sound(&sound, items[i].root, error)) {
            return false;
        }
        seconds += sound.recipe.seconds * (double)sound.take_count;
        if (seconds > MAX_SECONDS_OF_SOUNDS) {
            return node_fail(items[i].root, error,
                             "with this one, the takes of all sounds last more than %d s",
                             MAX_SECONDS_OF_SOUNDS);
        }
        ARRAY_PUSH(*sounds, sound);
    }
    return true;
}

void sounds_free(Sounds *sounds) {
    for (size_t i = 0; i < sounds->count; i++) {
        for (size_t j = 0; j < sounds->items[i].take_count; j++) {
            take_free(&sounds->items[i].takes[j]);
        }
    }
    free(sounds->items);
}

Sound *sounds_find(const Sounds *sounds, const char *name) {
    for (size_t i = 0; i < sounds->count; i++) {
        if (strcmp(sounds->items[i].name, name) == 0) {
            return &sounds->items[i];
        }
    }
    return NULL;
}

Sound *sounds_find_same(const Sounds *sounds, const Sound *other) {
    Sound *sound = other ? sounds_find(sounds, other->name) : NULL;
    return sound && sound->hash == other->hash ? sound : NULL;
}

/* The sound that has the number now is left with this one's. */
static void renumber(Sounds *sounds, Sound *sound, size_t number) {
    for (size_t i = 0; i < sounds->count; i++) {
        if (sounds->items[i].number == number) {
            sounds->items[i].number = sound->number;
        }
    }
    sound->number = number;
}

void sounds_inherit(Sounds *sounds, Sounds *old) {
    for (Sound *elder = old->items; elder < old->items + old->count; elder++) {
        Sound *heir = sounds_find_same(sounds, elder);
        if (heir) {
            renumber(sounds, heir, elder->number);
            memcpy(heir->takes, elder->takes, sizeof heir->takes);
            heir->trigger = elder->trigger;
            elder->take_count = 0;
        }
    }
}

void sounds_make_next(Sounds *sounds) {
    for (size_t take = 0; take < MAX_TAKES; take++) {
        for (size_t i = 0; i < sounds->count; i++) {
            Sound *sound = &sounds->items[i];
            if (take < sound->take_count && !sound->takes[take].clip.samples) {
                sound_take(sound, take);
                return;
            }
        }
    }
}

/* By name, so that a mod's new file changes no other sound. */
static uint64_t seed_of(const char *name, size_t take) {
    uint64_t seed = take;
    for (const char *letter = name; *letter; letter++) {
        seed = seed * 131 + (unsigned char)*letter;
    }
    return seed;
}

const Take *sound_take(Sound *sound, size_t index) {
    Take *take = &sound->takes[index];
    if (!take->clip.samples) {
        *take = take_make(&sound->recipe, seed_of(sound->name, index));
        take->clip.number = sound->number * MAX_TAKES + index;
        take->clip.edition = sound->hash;
    }
    return take;
}

const Take *sound_next_take(Sound *sound, Random *random) {
    if (sound->take_count > 1) {
        size_t step = 1 + random_below(random, (uint32_t)sound->take_count - 1);
        sound->last_take = (sound->last_take + step) % sound->take_count;
    }
    return sound_take(sound, sound->last_take);
}
