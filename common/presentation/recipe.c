#include "common/presentation/recipe.h"

#include "common/memory.h"

static const double LONGEST_SOUND = 20; /* seconds */
static const double MOST_WORK = 120;    /* seconds times notes, which bounds the time to make one */
static const double HIGHEST_FREQUENCY = 16000;

static bool read_time(const Node *map, const char *key, double least, double *out, Error *error) {
    return node_number(node_find(map, key), least, 2 * LONGEST_SOUND, out, error);
}

/* One frequency, or two. */
static bool read_sweep(const Node *node, bool loops, Sweep *sweep, Error *error) {
    double ends[2] = {sweep->from, sweep->to};
    bool is_pair = node && node->kind == NODE_LIST;
    if (is_pair && loops) {
        return node_fail(node, error, "'%s' must be one number, since a loop cannot sweep",
                         node->key);
    }
    bool good = is_pair ? node_numbers(node, 2, 1, HIGHEST_FREQUENCY, ends, error)
                        : node_number(node, 1, HIGHEST_FREQUENCY, ends, error);
    *sweep = (Sweep){ends[0], ends[is_pair]};
    return good;
}

static bool read_wobble(const Node *node, double deepest, Wobble *wobble, Error *error) {
    double pair[2] = {0};
    if (!node_numbers(node, 2, 0, 200, pair, error)) {
        return false;
    }
    *wobble = (Wobble){pair[0], pair[1]};
    return !node || node_number(&node->items[1], 0, deepest, &wobble->depth, error);
}

static bool read_filter(Layer *layer, const Node *map, bool loops, Error *error) {
    static const char *const keys[] = {
        [FILTER_LOW] = "low_pass", [FILTER_BAND] = "band_pass", [FILTER_HIGH] = "high_pass"};
    for (FilterKind kind = FILTER_LOW; kind < COUNT_OF(keys); kind++) {
        const Node *node = node_find(map, keys[kind]);
        if (node && layer->filter != FILTER_NONE) {
            return node_fail(node, error, "a layer has one filter, and this has '%s' already",
                             keys[layer->filter]);
        }
        if (node && !read_sweep(node, loops, &layer->cutoff, error)) {
            return false;
        }
        layer->filter = node ? kind : layer->filter;
    }
    return node_number(node_find(map, "resonance"), 0.3, 40, &layer->resonance, error);
}

static bool read_notes(Layer *layer, const Node *list, Error *error) {
    layer->note_count = node_count(list) ? node_count(list) : 1;
    return node_expect_list(list, MAX_LAYER_NOTES, error) &&
           (!node_count(list) || node_numbers(list, list->count, -48, 48, layer->notes, error));
}

static bool read_timing(Layer *layer, const Node *map, const Recipe *recipe, Error *error) {
    static const char *const keys[] = {"start", "attack", "hold", "decay", "glide", "every"};
    for (size_t i = 0; recipe->loops && i < COUNT_OF(keys); i++) {
        if (node_find(map, keys[i])) {
            return node_fail(node_find(map, keys[i]), error, "a loop is steady, and has no '%s'",
                             keys[i]);
        }
    }
    if (!read_time(map, "start", 0, &layer->start, error) ||
        !read_time(map, "attack", 0.0005, &layer->attack, error) ||
        !read_time(map, "hold", 0, &layer->hold, error) ||
        !read_time(map, "decay", 0.005, &layer->decay, error) ||
        !read_time(map, "glide", 0.001, &layer->glide, error) ||
        !read_time(map, "every", 0, &layer->every, error)) {
        return false;
    }
    double last = layer->start + layer->every * (double)(layer->note_count - 1);
    return last < recipe->seconds ||
           node_fail(map, error, "this layer has a note at %g s, but the sound lasts %g s", last,
                     recipe->seconds);
}

static bool read_layer(Layer *layer, const Node *map, const Recipe *recipe, Error *error) {
    static const char *const keys[] = {"wave",      "level",     "pitch", "low_pass", "band_pass",
                                       "high_pass", "resonance", "glide", "start",    "attack",
                                       "hold",      "decay",     "fm",    "vibrato",  "tremolo",
                                       "scatter",   "notes",     "every", NULL};
    static const char *const waves[] = {"sine",  "triangle", "saw",     "square",
                                        "noise", "pink",     "crackle", NULL};
    *layer = (Layer){.pitch = {440, 440},
                     .resonance = 0.7,
                     .glide = 0.1,
                     .attack = 0.002,
                     .decay = recipe->seconds};
    int wave = WAVE_SINE;
    bool good = node_expect_map(map, keys, error) &&
                node_choice(node_find(map, "wave"), waves, &wave, error) &&
                node_number(node_find(map, "level"), -60, 0, &layer->level, error) &&
                read_sweep(node_find(map, "pitch"), recipe->loops, &layer->pitch, error) &&
                read_filter(layer, map, recipe->loops, error) &&
                read_wobble(node_find(map, "fm"), 20, &layer->fm, error) &&
                read_wobble(node_find(map, "vibrato"), 24, &layer->vibrato, error) &&
                read_wobble(node_find(map, "tremolo"), 1, &layer->tremolo, error) &&
                node_number(node_find(map, "scatter"), 0, 12, &layer->scatter, error) &&
                read_notes(layer, node_find(map, "notes"), error) &&
                read_timing(layer, map, recipe, error);
    layer->wave = (Wave)wave;
    return good;
}

bool recipe_read(Recipe *recipe, const Node *root, Error *error) {
    const Node *layers = node_find(root, "layers");
    *recipe = (Recipe){.seconds = 1};
    if (!node_require(root, "layers", error) ||
        !node_expect_list(layers, MAX_SOUND_LAYERS, error) ||
        !node_number(node_find(root, "seconds"), 0.02, LONGEST_SOUND, &recipe->seconds, error) ||
        !node_bool(node_find(root, "loop"), &recipe->loops, error) ||
        !node_number(node_find(root, "drive"), 0, 20, &recipe->drive, error)) {
        return false;
    }
    double work = 0;
    for (size_t i = 0; i < layers->count; i++) {
        if (!read_layer(&recipe->layers[recipe->layer_count++], &layers->items[i], recipe, error)) {
            return false;
        }
        work += recipe->seconds * (double)recipe->layers[i].note_count;
    }
    return work <= MOST_WORK ||
           node_fail(layers, error, "its seconds times the notes of all its layers is %g, over %g",
                     work, MOST_WORK);
}
