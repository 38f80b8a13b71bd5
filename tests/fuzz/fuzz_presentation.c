/* The files that only the client reads, and that it takes from servers: sounds, effects, controls
 * and readouts. An input is a byte for its kind, and then a file. */
#include <assert.h>
#include <string.h>

#include "client/scene/effect.h"
#include "common/presentation/readouts.h"
#include "common/presentation/score.h"
#include "common/text.h"
#include "fuzz.h"

enum { SOUND, EFFECT, INTERFACE, KINDS };

/* Making a longer sound takes the same paths, more slowly. */
#define LONGEST_SOUND_MADE 0.05

static const char *const folders[KINDS] = {"sounds", "effects", "interface"};

static Content *base;
static Content *bare; /* the least that is a set */
static Sounds base_sounds;

void target_set_up(void) {
    Error error;
    base = content_load(NULL, &error);
    assert(base);
    PackFiles files = {0};
    for (size_t i = 0; i < content_files(base)->count; i++) {
        packs_put_copy(&files, &content_files(base)->items[i]);
    }
    packs_keep_folders(&files, (const char *[]){"materials", "rules", NULL});
    bare = content_of_files(files, &error);
    bool loaded = sounds_load(&base_sounds, base, &error);
    assert(bare && loaded);
}

void target_mutate(Writer *input, Random *random) {
    mutate_text(input, random);
}

static void make_sound(Recipe recipe) {
    recipe.seconds = fmin(recipe.seconds, LONGEST_SOUND_MADE);
    Take take = take_make(&recipe, 1);
    assert(isfinite(take.loudness) && isfinite(take_level(&take, 0)));
    take_free(&take);
}

static bool read_sound(Bytes file, const Node *root, Error *error) {
    if (node_find(root, "score")) {
        Score score;
        return score_read(&score, root, &base_sounds, error);
    }
    PackFiles files = {0};
    packs_put(&files, "sounds", "a", "a.yaml", file.data, file.size);
    Content *content = content_with(bare, &files, NULL, 0, error);
    Sounds sounds = {0};
    bool is_read = content && sounds_load(&sounds, content, error);
    for (size_t i = 0; is_read && i < sounds.count; i++) {
        make_sound(sounds.items[i].recipe);
    }
    sounds_free(&sounds);
    content_release(content);
    packs_free(&files);
    return is_read;
}

static bool read_effect(const Node *root, Error *error) {
    Effect effect;
    if (!effect_read(&effect, root, error)) {
        return false;
    }
    Scene scene = {0};
    for (int step = 0; step < 4; step++) {
        EffectShowing showing = {.axis = VEC3_NOSE,
                                 .size = effect.size,
                                 .seconds = effect.seconds,
                                 .age = effect.seconds * step / 4,
                                 .strength = 1};
        effect_draw(&effect, &showing, &scene);
    }
    free(scene.sprites.items);
    return true;
}

static bool read_interface(const Node *root, Error *error) {
    BindingList bindings = {0};
    Readouts readouts = {0};
    bool is_read = binding_list_read(&bindings, node_find(root, "controls"), error) &&
                   readouts_read(&readouts, root, error);
    free(bindings.items);
    readouts_free(&readouts);
    return is_read;
}

void target_run(Bytes input) {
    if (!input.size) {
        return;
    }
    int kind = input.data[0] % KINDS;
    Bytes file = {input.data + 1, input.size - 1};
    Error error = {""};
    Document *document = document_parse("a.yaml", file.data, file.size, &error);
    const Node *root = document ? document_root(document) : NULL;
    bool is_read = root && (kind == SOUND    ? read_sound(file, root, &error)
                            : kind == EFFECT ? read_effect(root, &error)
                                             : read_interface(root, &error));
    document_destroy(document);
    assert(is_read ||
           (error.message[0] && text_is_printable(error.message, strlen(error.message))));
}

void target_make_seeds(void) {
    const PackFiles *files = content_files(base);
    for (size_t i = 0; i < files->count; i++) {
        for (int kind = 0; kind < KINDS; kind++) {
            if (text_equal(files->items[i].folder, folders[kind])) {
                Writer seed = {0};
                ARRAY_PUSH(seed, (uint8_t)kind);
                write_raw(&seed, files->items[i].bytes, files->items[i].size);
                fuzz_save_seed(&seed);
            }
        }
    }
}
