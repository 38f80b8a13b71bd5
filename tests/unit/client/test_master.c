/* The game master's view, against a server that is a few canned answers. Its game is not the base
 * game: the states are made up. */
#include <stdio.h>
#include <string.h>

#include "client/master/lore.h"
#include "client/master/values.h"
#include "client/ui/marks.h"
#include "common/text.h"
#include "rig.h"
#include "testing.h"

static const char DECLARATIONS[] =
    "{'states': [{'name': 'form', 'fields': ["
    "  {'name': 'position', 'type': 'vector', 'editable': true},"
    "  {'name': 'orientation', 'type': 'rotation', 'editable': true}]},"
    " {'name': 'kettle', 'fields': ["
    "  {'name': 'litres', 'type': 'number', 'editable': true, 'min': 0, 'max': 3},"
    "  {'name': 'whistles', 'type': 'flag', 'editable': true},"
    "  {'name': 'blend', 'type': 'choice', 'editable': true, 'choices': ['assam', 'sencha']},"
    "  {'name': 'boiled_at', 'type': 'integer', 'editable': false}]},"
    " {'name': 'cosy', 'fields': []},"
    " {'name': 'route', 'fields': [{'name': 'waypoints', 'type': 'list', 'editable': true}]}],"
    " 'actions': [], 'behaviours': []}";
static const char DOSSIER[] =
    "{'serial': 77, 'name': '', 'states': {"
    " 'form': {'position': [30.0, 0.0, -40.0], 'orientation': [0.0, 0.0, 0.0]},"
    " 'kettle': {'litres': 1.25, 'whistles': false, 'blend': 'assam', 'boiled_at': 9}}}";
static const char ENTITIES[] =
    "{'entities': [{'serial': 77, 'name': '', 'design': 'interceptor', 'states': ['kettle']},"
    " {'serial': 78, 'name': 'pantry', 'design': null, 'states': ['cosy']}]}";
static const char TEMPLATES[] =
    "{'templates': [{'id': 'teapot', 'has_form': true, 'design': 'drone'}], 'ships': []}";

enum { QUEUE = 64 };

static struct {
    Network network;
    Link (*update)(Network *network, double now);
    SessionAnswer queued[QUEUE], given[QUEUE];
    char json[QUEUE][2048];
    size_t count;
    int64_t made;
    const char *refusal; /* of each edit, while it is set */
    bool is_gone, is_stranger;
    char edits[4096]; /* a line for each, with its words parted by | */
} server;

static ReplicaEntity *ship;

static int64_t queue(bool ok, const char *text, const char *json) {
    char *quoted = server.json[++server.made % QUEUE];
    snprintf(quoted, sizeof server.json[0], "%s", json);
    for (char *letter = quoted; (letter = strchr(letter, '\''));) {
        *letter = '"';
    }
    server.queued[server.count++] = (SessionAnswer){server.made, ok, text, quoted};
    return server.made;
}

static int64_t take_command(Network *network, const char *const *words, size_t count) {
    (void)network;
    static const char *const canned[][2] = {{"declarations", DECLARATIONS},
                                            {"inspect", DOSSIER},
                                            {"entities", ENTITIES},
                                            {"templates", TEMPLATES}};
    for (size_t i = 0; i < COUNT_OF(canned); i++) {
        if (text_equal(words[0], canned[i][0])) {
            return queue(!server.is_gone || canned[i][1] != DOSSIER, "", canned[i][1]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        size_t used = strlen(server.edits);
        snprintf(server.edits + used, sizeof server.edits - used, "%s%s", words[i],
                 i + 1 < count ? "|" : "\n");
    }
    char json[256];
    snprintf(json, sizeof json, "{'ok': true, 'serial': 77, 'path': '%s', 'paused': %s}",
             count > 2 ? words[2] : "", count == 1 ? "true" : "false");
    return server.refusal ? queue(false, server.refusal, "{'ok': false}")
                          : queue(true, "Done so.", json);
}

static int64_t take_completion(Network *network, const char *const *words, size_t count) {
    (void)network;
    (void)words;
    (void)count;
    return queue(!server.is_stranger, "", "{'candidates': ['pour']}");
}

static Link update(Network *network, double now) {
    Link link = server.update(network, now);
    memcpy(server.given, server.queued, sizeof server.given);
    link.answers = server.given;
    link.answer_count = server.count;
    server.count = 0;
    return link;
}

static void start_flying(void) {
    rig_start_flying();
    memset(&server, 0, sizeof server);
    server.network = *rig.app->services.network;
    server.update = server.network.update;
    server.network.update = update;
    server.network.command = take_command;
    server.network.complete = take_completion;
    rig.app->services.network = &server.network;
    rig.link.clock.speed = 1;
    ship = fake_spawn(&rig.replica, rig_design("interceptor"), vec3_of(30, 0, -40));
    ship->key = 77;
    fake_field(ship, "label.text")->text = "Polly";
}

static void open_view(void) {
    start_flying();
    rig_tap("F7");
    assert_screen("game master");
    rig_wait(0.1);
}

static void point_at(Vec3 place) {
    Point point;
    assert_true(mark_project(&rig.scene->camera, &rig.app->canvas, place, &point));
    rig.input.pointer_x = point.x / rig.app->canvas.width;
    rig.input.pointer_y = point.y / rig.app->canvas.height;
    rig_frame();
}

static void click_at(Vec3 place) {
    point_at(place);
    rig_gesture(GESTURE_PRESS);
    rig_gesture(GESTURE_RELEASE);
}

static void select_ship(void) {
    open_view();
    click_at(ship->motion.position);
    assert_non_null(rig_label("kettle"));
    assert_string_equal(server.edits, "");
}

static const char *last_edit(void) {
    const char *line = server.edits;
    while (strchr(line, '\n') && strchr(line, '\n')[1]) {
        line = strchr(line, '\n') + 1;
    }
    return line;
}

/* The three numbers that follow `start` in the last edit. */
static Vec3 last_vector(const char *start) {
    assert_contains(last_edit(), start);
    char *rest = (char *)last_edit() + strlen(start);
    double numbers[3];
    for (int i = 0; i < 3; i++) {
        numbers[i] = strtod(rest + strspn(rest, "|[, "), &rest);
    }
    return vec3_of(numbers[0], numbers[1], numbers[2]);
}

static void a_player_who_is_no_admin_is_told_why_not(void **state) {
    (void)state;
    start_flying();
    server.is_stranger = true;
    rig_gesture(GESTURE_BACK);
    rig_click("Game master");
    rig_wait(0.1);
    assert_non_null(rig_label("only this server's admins"));
    assert_non_null(rig_label(RIG_OWN_KEY));
    assert_int_equal(server.made, 1);
    rig_click("Back");
    assert_screen("flight");
}

static void a_refused_value_stays_to_be_mended_and_a_good_one_is_undone(void **state) {
    (void)state;
    select_ship();
    rig_click("kettle");
    rig_click("litres");
    assert_int_equal(rig.mode, INPUT_MENU);
    assert_non_null(rig_label("number from 0 to 3"));
    server.refusal = "That is more than it holds.";
    rig_type("7");
    rig_gesture(GESTURE_ACCEPT);
    assert_string_equal(last_edit(), "set|77|kettle.litres|7\n");
    double below = rig_label("more than it holds")->at.y - rig_label("litres")->at.y;
    assert_true(below > 0 && rig_label("more than it holds")->at.y < rig_label("whistles")->at.y);
    server.refusal = NULL;
    rig_gesture(GESTURE_HOME);
    rig_type("0.");
    rig_gesture(GESTURE_ACCEPT);
    rig_wait(0.1);
    assert_string_equal(last_edit(), "set|77|kettle.litres|0.7\n");
    assert_null(rig_label("more than it holds"));
    assert_int_equal(rig.mode, INPUT_POINT);
    server.edits[0] = '\0';
    rig_tap("Backspace");
    rig_tap("Backspace");
    assert_string_equal(server.edits, "set|77|kettle.litres|1.25\n");
}

static void each_type_has_its_control(void **state) {
    (void)state;
    select_ship();
    rig_click("kettle");
    rig_click("whistles");
    rig_click("blend");
    rig_click("sencha");
    rig_click("boiled_at");
    rig_click("Remove");
    rig_click("Add a state");
    rig_type("co");
    rig_gesture(GESTURE_ACCEPT);
    rig_click("Invoke");
    rig_click("pour");
    rig_click("position: [30"); /* the folded state's gist */
    rig_click("position");
    rig_type("1, 2, 3");
    rig_click("kettle");
    assert_string_equal(server.edits, "set|77|kettle.whistles|true\n"
                                      "set|77|kettle.blend|sencha\n"
                                      "state|remove|77|kettle\n"
                                      "state|add|77|cosy\n"
                                      "invoke|77|pour\n"
                                      "set|77|form.position|[1, 2, 3]\n");
}

static void a_drag_puts_it_under_the_pointer(void **state) {
    (void)state;
    select_ship();
    rig_gesture(GESTURE_PRESS);
    point_at(vec3_of(-20, 0, -90));
    rig_key("Left Shift", true);
    point_at(vec3_of(-20, 35, -90));
    rig_gesture(GESTURE_RELEASE);
    assert_vec3_near(last_vector("move|77"), vec3_of(-20, 35, -90), 1e-3);
    rig_key("Left Shift", false);
    rig_tap("Backspace");
    assert_vec3_near(last_vector("move|77"), ship->motion.position, 1e-6);
}

static void keys_turn_it_and_delete_it_at_the_second_asking(void **state) {
    (void)state;
    select_ship();
    rig_tap("E");
    assert_vec3_near(last_vector("turn|77"), vec3_of(0, -15, 0), 1e-6);
    rig_tap("Delete");
    assert_non_null(rig_label("Once more to delete Polly"));
    assert_null(strstr(server.edits, "delete"));
    rig_tap("Delete");
    assert_string_equal(last_edit(), "delete|77\n");
    assert_non_null(rig_label("The world is yours"));
}

static void a_template_goes_where_the_grid_is_clicked(void **state) {
    (void)state;
    open_view();
    rig_click("Place");
    rig_click("teapot");
    click_at(vec3_of(-50, 0, -120));
    assert_vec3_near(last_vector("spawn|teapot"), vec3_of(-50, 0, -120), 1e-3);
    rig_gesture(GESTURE_BACK);
    assert_screen("game master");
    rig_tap("Backspace");
    assert_string_equal(last_edit(), "delete|77\n");
}

static void a_waypoint_gives_it_a_route_first(void **state) {
    (void)state;
    select_ship();
    rig_tap("T");
    assert_non_null(rig_label("Nothing will fly this route"));
    click_at(vec3_of(-50, 0, -120));
    assert_contains(server.edits, "state|add|77|route\nset|");
    assert_vec3_near(last_vector("set|77|route.waypoints.0"), vec3_of(-50, 0, -120), 0.1);
}

static void the_clock_runs_again_and_the_view_returns_on_leaving(void **state) {
    (void)state;
    open_view();
    rig_tap("=");
    rig_tap("Space");
    rig.link.paused = true;
    rig_tap(".");
    Vec3 eye = rig.eye;
    rig_key("W", true);
    rig_wait(0.5);
    rig_key("W", false);
    assert_true(rig.eye.z < eye.z - 10);
    assert_near(rig.eye.y, eye.y, 1e-6);
    assert_true(vec3_is_zero(rig.controls.thrust));
    assert_int_equal(rig.followed, 0);
    rig_tap("F7");
    assert_screen("flight");
    assert_string_equal(server.edits, "speed|2\npause\nstep\nresume\n");
    assert_int_equal(rig.followed, rig.replica.player->key);
}

static void keys_alone_find_an_entity_and_one_that_goes_is_let_go(void **state) {
    (void)state;
    open_view();
    rig_tap("Tab");
    rig_gesture(GESTURE_DOWN);
    rig_gesture(GESTURE_DOWN);
    rig_type("kettle");
    assert_null(rig_label("pantry"));
    rig_gesture(GESTURE_DOWN);
    rig_gesture(GESTURE_ACCEPT);
    rig_gesture(GESTURE_RIGHT);
    rig_gesture(GESTURE_DOWN);
    rig_gesture(GESTURE_ACCEPT);
    assert_non_null(rig_label("Nothing will fly this route"));
    rig_gesture(GESTURE_BACK);
    assert_int_equal(rig.mode, INPUT_POINT);
    server.is_gone = true;
    rig_wait(0.5);
    assert_non_null(rig_label("Polly is gone"));
}

static void a_scene_is_saved_and_played(void **state) {
    (void)state;
    open_view();
    rig_tap("F6");
    rig_type("tea ");
    server.refusal = "That id is taken. Add --replace.";
    rig_gesture(GESTURE_ACCEPT);
    assert_non_null(rig_label("That id is taken."));
    assert_null(rig_label("Play it now"));
    server.refusal = NULL;
    rig_click("Replace it");
    rig_click("Play it now");
    rig_wait(0.1);
    assert_string_equal(server.edits,
                        "scene|save|tea\nscene|save|tea|--replace\nreload\nscenario|tea\n");
    assert_screen("flight");
}

static void degrees_give_back_the_rotation(void **state) {
    (void)state;
    for (int i = 0; i < 13 * 13 * 13; i++) {
        int steps[] = {i % 13, i / 13 % 13, i / 169};
        Quat turn = quat_from_degrees(vec3_of(30.0 * steps[0], 30.0 * steps[1], 29.0 * steps[2]));
        Quat error = quat_mul(quat_inverse(turn), quat_from_degrees(rotation_value(turn)));
        assert_near(vec3_length(quat_to_turn(error)), 0, 1e-6);
    }
}

static void a_mistake_in_the_packs_lore_is_named(void **state) {
    (void)state;
    static const char text[] = "titles: [flag.name]\nroutes:\n  - {points: waypoints}\n";
    Error error;
    Document *document = document_parse("lore.yaml", text, strlen(text), &error);
    Lore lore = {0};
    assert_false(lore_read(&lore, document_root(document), &error));
    assert_string_equal(error.message, "lore.yaml:3: 'waypoints' should be STATE.FIELD");
    document_destroy(document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_player_who_is_no_admin_is_told_why_not),
        RIG_TEST(a_refused_value_stays_to_be_mended_and_a_good_one_is_undone),
        RIG_TEST(each_type_has_its_control),
        RIG_TEST(a_drag_puts_it_under_the_pointer),
        RIG_TEST(keys_turn_it_and_delete_it_at_the_second_asking),
        RIG_TEST(a_template_goes_where_the_grid_is_clicked),
        RIG_TEST(a_waypoint_gives_it_a_route_first),
        RIG_TEST(the_clock_runs_again_and_the_view_returns_on_leaving),
        RIG_TEST(keys_alone_find_an_entity_and_one_that_goes_is_let_go),
        RIG_TEST(a_scene_is_saved_and_played),
        cmocka_unit_test(degrees_give_back_the_rotation),
        cmocka_unit_test(a_mistake_in_the_packs_lore_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
