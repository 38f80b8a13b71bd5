/* Whether the interface can be read: by colour-blind eyes, against the sun, and on any screen. */
#include <stdio.h>
#include <string.h>

#include "client/app/careers.h"
#include "common/platform_files.h"
#include "rig.h"
#include "testing.h"

/* Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB. */
static const Mat3 PROTANOPIA = {{{0.152286, 1.052583, -0.204868},
                                 {0.114503, 0.786281, 0.099216},
                                 {-0.003882, -0.048116, 1.051998}}};
static const Mat3 DEUTERANOPIA = {{{0.367322, 0.860646, -0.227968},
                                   {0.280085, 0.672501, 0.047413},
                                   {-0.011820, 0.042940, 0.968881}}};
static const Mat3 TRITANOPIA = {{{1.255528, -0.076749, -0.178779},
                                 {-0.078411, 0.930809, 0.147602},
                                 {0.004733, 0.691367, 0.303900}}};
static const Mat3 TRICHROMACY = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
static const Vec3 LUMINANCE = {0.2126, 0.7152, 0.0722};

static double decode(double value) {
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static Vec3 linear(Color color) {
    return vec3_of(decode(color.r), decode(color.g), decode(color.b));
}

/* CIELAB, for colours that are not very dark. */
static Vec3 as_seen(Color color, const Mat3 *eye) {
    Vec3 rgb = vec3_of(clamp(vec3_dot(eye->row[0], linear(color)), 0, 1),
                       clamp(vec3_dot(eye->row[1], linear(color)), 0, 1),
                       clamp(vec3_dot(eye->row[2], linear(color)), 0, 1));
    double x = cbrt(vec3_dot(rgb, vec3_of(0.4124, 0.3576, 0.1805)) / 0.9505);
    double y = cbrt(vec3_dot(rgb, LUMINANCE));
    double z = cbrt(vec3_dot(rgb, vec3_of(0.0193, 0.1192, 0.9505)) / 1.089);
    return vec3_of(116 * y - 16, 500 * (x - y), 200 * (y - z));
}

static double nearest_meanings(Vision vision, const Mat3 *eye) {
    theme_set_vision(vision);
    const Color colors[] = {COLOR_TEXT, COLOR_ACCENT, COLOR_GOOD, COLOR_TARGET, COLOR_DANGER};
    double least = INFINITY;
    for (size_t i = 0; i < COUNT_OF(colors); i++) {
        for (size_t j = 0; j < i; j++) {
            least = fmin(least, vec3_distance(as_seen(colors[i], eye), as_seen(colors[j], eye)));
        }
    }
    return least;
}

static void each_eye_has_colours_as_far_apart_as_the_usual_eye_has(void **state) {
    (void)state;
    double usual = nearest_meanings(VISION_USUAL, &TRICHROMACY);
    assert_true(usual > 30);
    assert_true(nearest_meanings(VISION_USUAL, &TRITANOPIA) < usual / 2);
    assert_true(nearest_meanings(VISION_RED_GREEN, &PROTANOPIA) > usual);
    assert_true(nearest_meanings(VISION_RED_GREEN, &DEUTERANOPIA) > usual);
    assert_true(nearest_meanings(VISION_BLUE_YELLOW, &TRITANOPIA) > usual);
}

static double width_of(const Label *label) {
    Display *display = rig.app->services.display;
    return display->text_width(display, label->text, label->style, 1);
}

static double left_of(const Label *label) {
    return label->at.x - width_of(label) * label->style.align / 2;
}

/* As WCAG has it, with pure white behind the interface. */
static double contrast_on_the_sun(const Label *label) {
    Point middle = {left_of(label) + width_of(label) / 2, label->at.y};
    Color ground = {1, 1, 1, 1};
    for (size_t i = 0; i < rig.canvas.plates.count; i++) {
        const Plate *plate = &rig.canvas.plates.items[i];
        if (plate->stroke == 0 && plate->heading.y == 0 &&
            fabs(middle.x - plate->center.x) < plate->half.x &&
            fabs(middle.y - plate->center.y) < plate->half.y) {
            ground = color_mixed(ground, plate->color, plate->color.a);
        }
    }
    Color ink = color_mixed(ground, label->style.color, label->style.color.a);
    return (vec3_dot(linear(ink), LUMINANCE) + 0.05) / (vec3_dot(linear(ground), LUMINANCE) + 0.05);
}

static void stage_a_fight(void) {
    ReplicaEntity *ship = rig.replica.avatar;
    for (int i = 0; i < 2; i++) {
        ReplicaEntity *foe =
            fake_spawn(&rig.replica, rig_design("gunship"), vec3_of(150 * i - 60, 0, -600));
        fake_field(foe, "quarry.points")->number = 1;
        fake_field(foe, "label.text")->text = i ? "Marked" : "Bandit";
        fake_field(ship, "targeting.target")->link = foe;
    }
    fake_field(ship, "missiles.lock")->number = 1;
    fake_field(ship, "guns.overheated")->number = 1;
    fake_field(rig.replica.game, "match.objective")->text = "Win";
    rig_notify("chat", "Wren", "hello");
    rig_notify("kill", "", "Wren destroyed Ash");
    rig_notify("radio", "Control", "Go");
}

static void all_the_hud_s_text_can_be_read_against_the_sun(void **state) {
    (void)state;
    rig_start((Launch){.scenario = "void", .ai_pilot = true});
    rig_admit("interceptor");
    stage_a_fight();
    for (Vision vision = VISION_USUAL; vision <= VISION_BLUE_YELLOW; vision++) {
        rig.app->settings.vision = vision;
        rig_frame();
        assert_true(rig_label("Bandit") && rig_label("LOCK") && rig_label("Win"));
        assert_memory_equal(&rig_label("overheated")->style.color, (Color[]){COLOR_DANGER},
                            sizeof(Color));
        for (size_t i = 0; i < rig.canvas.labels.count; i++) {
            const Label *label = &rig.canvas.labels.items[i];
            if (contrast_on_the_sun(label) < 4.5) {
                fail_msg("'%s' has a contrast of %.2f", label->text, contrast_on_the_sun(label));
            }
        }
    }
}

static bool overlap(const Label *a, const Label *b) {
    return fabs(a->at.y - b->at.y) < 0.45 * (a->style.size + b->style.size) &&
           left_of(a) < left_of(b) + width_of(b) && left_of(b) < left_of(a) + width_of(a);
}

static void check_labels(void) {
    const Canvas *canvas = &rig.app->canvas;
    for (size_t i = 0; i < canvas->labels.count; i++) {
        const Label *label = &canvas->labels.items[i];
        if (left_of(label) < 0 || left_of(label) + width_of(label) > canvas->width ||
            label->at.y < label->style.size / 2 ||
            label->at.y > canvas->height - label->style.size / 2) {
            fail_msg("'%s' is off the %s screen", label->text, rig_screen());
        }
        for (size_t j = 0; j < i; j++) {
            if (overlap(label, &canvas->labels.items[j])) {
                fail_msg("'%s' is on '%s'", label->text, canvas->labels.items[j].text);
            }
        }
    }
}

static void check_every_size(void) {
    static const Extent sizes[] = {{1024, 600}, {1024, 768}, {3840, 2160}, {5120, 1440}};
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        double scale = i % 2 ? 0.7 : 1.3;
        rig.size = sizes[i / 2];
        rig.app->settings.interface_scale = scale;
        rig_frame();
        Canvas expected = {0};
        canvas_begin(&expected, rig.size.width, rig.size.height);
        assert_true((rig.app->canvas.scale > expected.scale) == (scale > 1));
        check_labels();
    }
    rig.size = (Extent){0};
    rig.app->settings.interface_scale = 1;
    rig_frame();
}

static void every_menu_fits_every_screen(void **state) {
    (void)state;
    static const char *const way[] = {
        "Play",    "Training",    "Back",  "Back",    "Join a server", "Your key", "Back",
        "Back",    "Host a game", "Back",  "Options", "Interface",     "Sound",    "Controls",
        "Display", "Vsync",       "Apply", "Go back", "Cancel"};
    rig_start((Launch){0});
    for (size_t i = 0; i < COUNT_OF(way); i++) {
        rig_click(way[i]);
        check_every_size();
    }
}

static void the_console_fits_for_admins_and_others(void **state) {
    (void)state;
    rig_start_flying();
    rig_tap("`");
    transcript_add(&rig.app->console.transcript, TONE_ANSWER,
                   "Key  " RIG_OWN_KEY "  " RIG_OWN_KEY "  and a reason " RIG_OWN_KEY RIG_OWN_KEY);
    check_every_size();
    rig.app->console.rights = RIGHTS_NONE;
    check_every_size();
}

static void the_menus_of_careers_fit_with_the_longest_name(void **state) {
    (void)state;
    static const char *const way[] = {"Career",           "New career", "Back",  "WWW",
                                      "Host for friends", "Back",       "Delete"};
    char name[CAREER_NAME_SIZE] = "";
    char folder[PATH_SIZE];
    memset(name, 'W', sizeof name - 1);
    career_folder(&(Services){.data_folder = rig_data_folder()}, name, folder);
    assert_true(platform_make_folder(folder, &(Error){{0}}));
    rig_start((Launch){0});
    check_every_size();
    for (size_t i = 0; i < COUNT_OF(way); i++) {
        rig_click(way[i]);
        check_every_size();
    }
}

static void the_screens_of_mods_fit(void **state) {
    (void)state;
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/mods/a/pack.yaml", rig_data_folder());
    platform_write_file(path,
                        "{name: A mod with a name that is far too long for any row of the list,"
                        " version: 1.2.3, author: Ada, description: Words., needs: {core: 1.2}}",
                        WRITE_HASTILY, &(Error){{0}});
    rig_start((Launch){0});
    rig_click("Mods");
    check_every_size();
    rig_click("A mod with");
    check_every_size();
}

static void the_screens_of_replays_fit(void **state) {
    (void)state;
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/replays/kept/a.replay", rig_data_folder());
    platform_write_file(path, "duel recorded", WRITE_HASTILY, &(Error){{0}});
    rig_start((Launch){0});
    rig_click("Replays");
    check_every_size();
    rig_click("Duel");
    check_every_size();
    rig_click("Watch");
    rig.replica.game = fake_spawn(&rig.replica, NULL, VEC3_ZERO);
    rig.replay = (ReplayStatus){.last = 400000, .speed = 0.25, .warning = "It is cut short."};
    rig.link = (Link){.status = SESSION_PLAYING, .replica = &rig.replica, .replay = &rig.replay};
    rig_wait(0.3);
    assert_non_null(rig_label("Play/pause"));
    check_every_size();
}

static void a_launch_shows_progress_while_it_makes_its_meshes(void **state) {
    (void)state;
    rig_start((Launch){.scenario = "void"});
    assert_non_null(rig_label("Starting the world"));
    Replica *replica = &rig.replica;
    replica->game = fake_spawn(replica, NULL, VEC3_ZERO);
    replica->player = fake_spawn(replica, NULL, VEC3_ZERO);
    replica->avatar = fake_spawn(replica, rig_design("gunship"), VEC3_ZERO);
    fake_spawn(replica, rig_design("freighter"), vec3_of(0, 0, -500));
    rig.link = (Link){.status = SESSION_PLAYING, .replica = replica};
    rig_frame();
    assert_non_null(rig_label("Painting the sky"));
    int before = rig.meshes_made;
    rig_frame();
    assert_non_null(rig_label("0 of 2"));
    assert_int_equal(rig.meshes_made, before);
    rig_wait(0.07);
    assert_non_null(rig_label("1 of 2"));
    rig_wait(0.1);
    assert_null(rig_label("Launching"));
    assert_int_equal(rig.meshes_made - before, rig.meshes_alive); /* none was made twice */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_eye_has_colours_as_far_apart_as_the_usual_eye_has),
        RIG_TEST(all_the_hud_s_text_can_be_read_against_the_sun),
        RIG_TEST(every_menu_fits_every_screen),
        RIG_TEST(the_console_fits_for_admins_and_others),
        RIG_TEST(the_menus_of_careers_fit_with_the_longest_name),
        RIG_TEST(the_screens_of_mods_fit),
        RIG_TEST(the_screens_of_replays_fit),
        RIG_TEST(a_launch_shows_progress_while_it_makes_its_meshes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
