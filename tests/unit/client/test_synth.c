/* The synthesiser, the base pack's sounds, and its music. */
#include <string.h>

#include "client/audio/music.h"
#include "rig.h"
#include "testing.h"

static Content *content;
static Sounds sounds;

static int load(void **state) {
    (void)state;
    Error error;
    content = content_load(NULL, &error);
    return content && sounds_load(&sounds, content, &error) ? 0 : -1;
}

static int unload(void **state) {
    (void)state;
    sounds_free(&sounds);
    content_release(content);
    return 0;
}

static Document *parse(const char *text) {
    Error error;
    Document *document = document_parse("s.yaml", text, strlen(text), &error);
    assert_non_null(document);
    return document;
}

static Take make(const char *text) {
    Document *document = parse(text);
    Recipe recipe;
    Error error;
    if (!recipe_read(&recipe, document_root(document), &error)) {
        fail_msg("%s", error.message);
    }
    document_destroy(document);
    return take_make(&recipe, 1);
}

/* Through a Hann window of a tenth of a second, from that time on. */
static double amplitude(const Take *take, double hertz, double from) {
    enum { COUNT = SAMPLE_RATE / 10 };
    double real = 0;
    double imaginary = 0;
    for (size_t i = 0; i < COUNT; i++) {
        double sample = take->clip.samples[(size_t)(from * SAMPLE_RATE) + i] / 32768.0 *
                        (1 - cos(2 * PI * (double)i / COUNT));
        real += sample * cos(2 * PI * hertz * (double)i / SAMPLE_RATE);
        imaginary += sample * sin(2 * PI * hertz * (double)i / SAMPLE_RATE);
    }
    return 2 * hypot(real, imaginary) / COUNT;
}

static double decibels(double ratio) {
    return 20 * log10(ratio);
}

static void a_sine_is_pure_and_decays_as_it_says(void **state) {
    (void)state;
    Take take = make("{seconds: 2, layers: [{pitch: 1000, hold: 0.2, decay: 1}]}");
    assert_near(amplitude(&take, 1000, 0.05), 1, 0.03);
    assert_true(decibels(amplitude(&take, 3000, 0.05)) < -70);
    assert_near(decibels(amplitude(&take, 1000, 0.8) / amplitude(&take, 1000, 0.3)), -30, 0.1);
    take_free(&take);
}

static void waves_and_filters_have_their_spectra(void **state) {
    (void)state;
    Take saw = make("layers: [{wave: saw, pitch: 400, hold: 1}]");
    Take square = make("layers: [{wave: square, pitch: 400, hold: 1}]");
    Take dull = make("layers: [{wave: saw, pitch: 400, hold: 1, low_pass: 400, resonance: 1}]");
    assert_near(amplitude(&saw, 1200, 0.2) / amplitude(&saw, 400, 0.2), 1.0 / 3, 0.01);
    assert_near(amplitude(&square, 800, 0.2), 0, 0.001);
    /* The 109th harmonic would fold back to here, at -41 dB. */
    assert_true(decibels(amplitude(&saw, 500, 0.2) / amplitude(&saw, 400, 0.2)) < -70);
    assert_near(amplitude(&dull, 1200, 0.2) / amplitude(&dull, 400, 0.2), 1 / hypot(8, 3) / 3,
                0.001);
    take_free(&saw);
    take_free(&square);
    take_free(&dull);
}

static void layers_stand_at_their_levels(void **state) {
    (void)state;
    Take take = make("layers: [{pitch: 2000, hold: 1}, {pitch: 3000, hold: 1, level: -12}]");
    assert_near(decibels(amplitude(&take, 3000, 0.2) / amplitude(&take, 2000, 0.2)), -12, 0.1);
    take_free(&take);
}

static int bend_at(const Clip *clip, size_t i) {
    return abs(clip->samples[(i + clip->count - 1) % clip->count] - 2 * clip->samples[i] +
               clip->samples[(i + 1) % clip->count]);
}

static void a_loop_has_no_seam(void **state) {
    (void)state;
    Take take = make("{loop: true, seconds: 0.77, layers: ["
                     "{pitch: 101.3, fm: [1.41, 1], vibrato: [3.3, 2], tremolo: [2.1, 0.5]},"
                     "{wave: pink, low_pass: 60, resonance: 3}]}");
    int most = 0;
    for (size_t i = 1; i + 1 < take.clip.count; i++) {
        most = (int)fmax(most, bend_at(&take.clip, i));
    }
    assert_in_range(bend_at(&take.clip, 0), 0, most);
    assert_in_range(bend_at(&take.clip, take.clip.count - 1), 0, most);
    take_free(&take);
}

static void each_stock_sound_opens_and_closes_softly_with_no_offset(void **state) {
    (void)state;
    for (size_t i = 0; i < sounds.count; i++) {
        const Clip *clip = &sound_take(&sounds.items[i], 0)->clip;
        double sum = 0;
        for (size_t j = 0; j < clip->count; j++) {
            sum += clip->samples[j] / 32768.0;
        }
        bool is_soft =
            clip->loops || (abs(clip->samples[0]) < 3 && !clip->samples[clip->count - 1]);
        if (!is_soft || fabs(sum / (double)clip->count) > 0.001) {
            fail_msg("%s", sounds.items[i].name);
        }
    }
}

static void a_gun_never_sounds_the_same_twice_running(void **state) {
    (void)state;
    Random random = random_stream(1, 1);
    const Take *last = sound_next_take(sounds_find(&sounds, "shot"), &random);
    for (int i = 0; i < 20; i++) {
        const Take *take = sound_next_take(sounds_find(&sounds, "shot"), &random);
        assert_memory_not_equal(take->clip.samples, last->clip.samples, 2000);
        last = take;
    }
}

static void every_stock_gun_has_a_sound_of_its_kind(void **state) {
    (void)state;
    size_t count = 0;
    const ContentItem *ships = content_items(content, "ships", &count);
    for (size_t i = 0; i < count; i++) {
        const Design *ship = content_design(content, ships[i].id, NULL);
        for (size_t j = 0; j < ship->gun_count; j++) {
            const Sound *sound = sounds_find(&sounds, ship->guns[j].effect);
            assert_non_null(sound);
            assert_int_equal(sound->recipe.loops, ship->guns[j].kind == GUN_BEAM);
        }
    }
}

static void the_music_is_slow_in_key_and_does_not_repeat_in_an_hour(void **state) {
    (void)state;
    enum { BARS = 300 };
    Music music = {0};
    Mixer mixer = {0};
    Error error;
    assert_true(
        score_read(&music.score, content_item(content, "sounds", "music", NULL), &sounds, &error));
    uint64_t bars[BARS] = {0};
    size_t notes = 0;
    for (size_t step = 0; step < BARS * 48; step++) {
        music_play(&music, &mixer, 0.25);
        for (size_t i = 0; i < mixer.sounding.count; i++, notes++) {
            int pitch = (int)mixer.sounding.items[i].cue.semitones + 24;
            assert_int_equal("D.EF.G.AB.C."[pitch % 12] == '.', false);
            bars[step / 48] = bars[step / 48] * 1000003 + (uint64_t)pitch * 48 + step % 48;
        }
        mixer.sounding.count = 0;
    }
    assert_in_range(notes, 4 * BARS, 9 * BARS);
    for (size_t i = 0; i + 8 < BARS; i++) {
        for (size_t j = i + 1; j + 8 <= BARS; j++) {
            assert_memory_not_equal(bars + i, bars + j, 8 * sizeof *bars);
        }
    }
    music_free(&music);
    mixer_free(&mixer);
}

static void wrong_files_are_refused_with_their_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"seconds: 21\nlayers: []", "s.yaml:1:"},
        {"seconds: 20\nlayers: [{notes: [0, 1, 2, 3, 4, 5, 6]}]", "140, over 120"},
        {"layers:\n- {pitch: 0}", "s.yaml:2:"},
        {"layers:\n- {pitch: [1, 2, 3]}", "s.yaml:2:"},
        {"layers:\n- {pich: 3}", "'pitch'"},
        {"layers:\n- {tremolo: [3, 2]}", "s.yaml:2:"},
        {"layers:\n- {low_pass: 90, high_pass: 40}", "one filter"},
        {"layers:\n- {notes: [0, 0], every: 1}", "a note at 1 s"},
        {"loop: true\nlayers:\n- {decay: 1}", "s.yaml:3: a loop is steady"},
        {"loop: true\nlayers:\n- {pitch: [90, 40]}", "cannot sweep"},
        {"layers: []\ntrigger: {every: 1}", "s.yaml:2: a trigger needs"},
        {"layers: []\ntrigger: {when: health.points}", "must start with"},
        {"layers: []\ntrigger: {rises: ship.a.b, below: 1}", "go with 'when'"},
        {"score: {chords: [[0]], parts: [{sound: harp}]}", "no sound 'harp'"},
        {"score: {chords: [[0]], parts: [{sound: engine}]}", "is a loop"},
        {"score: {parts: [{sound: shot}]}", "needs 'chords'"},
        {"score: {chords: [[]]}", "needs a note"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Document *document = parse(cases[i][0]);
        const Node *root = document_root(document);
        Error error;
        Sound sound;
        Music music = {0};
        assert_false(node_find(root, "score")
                         ? score_read(&music.score, root, &sounds, &error)
                         : recipe_read(&sound.recipe, root, &error) &&
                               trigger_read(&sound.trigger, node_find(root, "trigger"), &error));
        assert_contains(error.message, cases[i][1]);
        document_destroy(document);
    }
}

static void a_wrong_sound_stops_the_game_even_with_no_device(void **state) {
    (void)state;
    Error error;
    assert_false(rig_try_start((Launch){0}, &(Words){{"data/client/wrong-sound"}, 1}, &error));
    assert_contains(error.message, "wrong-sound/sounds/horn.yaml:4:");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sine_is_pure_and_decays_as_it_says),
        cmocka_unit_test(waves_and_filters_have_their_spectra),
        cmocka_unit_test(layers_stand_at_their_levels),
        cmocka_unit_test(a_loop_has_no_seam),
        cmocka_unit_test(each_stock_sound_opens_and_closes_softly_with_no_offset),
        cmocka_unit_test(a_gun_never_sounds_the_same_twice_running),
        cmocka_unit_test(every_stock_gun_has_a_sound_of_its_kind),
        cmocka_unit_test(the_music_is_slow_in_key_and_does_not_repeat_in_an_hour),
        cmocka_unit_test(wrong_files_are_refused_with_their_line),
        RIG_TEST(a_wrong_sound_stops_the_game_even_with_no_device),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
