#include "common/presentation/score.h"

static bool read_chord(Chord *chord, const Node *list, Error *error) {
    if (!node_expect_list(list, MAX_CHORD_NOTES, error)) {
        return false;
    }
    for (size_t i = 0; i < list->count; i++) {
        if (!node_integer(&list->items[i], 0, 11, &chord->notes[chord->count++], error)) {
            return false;
        }
    }
    return chord->count > 0 || node_fail(list, error, "a chord needs a note");
}

static bool read_instrument(MusicPart *part, const Node *node, const Sounds *sounds, Error *error) {
    char name[CONTENT_ID_SIZE];
    if (!node_text(node, name, sizeof name, error)) {
        return false;
    }
    part->sound = sounds_find(sounds, name);
    if (!part->sound) {
        return node_fail(node, error, "there is no sound '%s'", name);
    }
    return !part->sound->recipe.loops ||
           node_fail(node, error, "'%s' is a loop, and a note must end", name);
}

static bool read_part(MusicPart *part, const Node *map, const Sounds *sounds, Error *error) {
    static const char *const keys[] = {"sound", "plays", "lowest", "highest", "chance", NULL};
    static const char *const roles[] = {"root", "chord", "melody", NULL};
    *part = (MusicPart){.lowest = -5, .chance = 1};
    int role = PLAYS_MELODY;
    if (!node_expect_map(map, keys, error) || !node_require(map, "sound", error) ||
        !read_instrument(part, node_find(map, "sound"), sounds, error) ||
        !node_choice(node_find(map, "plays"), roles, &role, error) ||
        !node_number(node_find(map, "chance"), 0, 1, &part->chance, error) ||
        !node_integer(node_find(map, "lowest"), -24, 12, &part->lowest, error)) {
        return false;
    }
    part->role = (Role)role;
    part->highest = part->lowest + 11; /* so that every note has a place */
    return node_integer(node_find(map, "highest"), part->highest, 24, &part->highest, error);
}

bool score_read(Score *score, const Node *root, const Sounds *sounds, Error *error) {
    static const char *const root_keys[] = {"score", NULL};
    static const char *const keys[] = {"beat", "beats", "chords", "parts", NULL};
    const Node *map = node_find(root, "score");
    const Node *chords = node_find(map, "chords");
    const Node *parts = node_find(map, "parts");
    *score = (Score){.beat = 1, .beats = 12};
    if (!node_expect_map(root, root_keys, error) || !node_expect_map(map, keys, error) ||
        !node_number(node_find(map, "beat"), 0.2, 10, &score->beat, error) ||
        !node_integer(node_find(map, "beats"), 2, 64, &score->beats, error) ||
        !node_expect_list(chords, MAX_CHORDS, error) ||
        !node_expect_list(parts, MAX_MUSIC_PARTS, error)) {
        return false;
    }
    for (size_t i = 0; i < node_count(chords); i++) {
        if (!read_chord(&score->chords[score->chord_count++], &chords->items[i], error)) {
            return false;
        }
    }
    for (size_t i = 0; i < node_count(parts); i++) {
        if (!read_part(&score->parts[score->part_count++], &parts->items[i], sounds, error)) {
            return false;
        }
    }
    return score->chord_count > 0 || score->part_count == 0 ||
           node_fail(map, error, "a score with parts needs 'chords'");
}
