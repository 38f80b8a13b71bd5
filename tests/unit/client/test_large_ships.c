#include <string.h>

#include "common/platform.h"
#include "common/text_buffer.h"
#include "rig.h"
#include "testing.h"

/* A cabin and a row of cubes. The caller releases it. */
static const Design *rod(int length) {
    TextBuffer text = {0};
    text_append(&text, "custom_parts:\n"
                       "  cabin: {cockpit: true, solids: [{box: [2, 2, 1], material: airframe}]}\n"
                       "  cube: {solids: [{box: [2, 2, 1], material: airframe}]}\nparts:\n");
    for (int i = 0; i < length; i++) {
        text_append(&text, "  - {part: %s, at: [0, 0, %d]}\n", i ? "cube" : "cabin", i);
    }
    Content *content = content_load(NULL, &(Error){{0}});
    const Design *design =
        design_parse_ship(content, "rod", text.items, strlen(text.items), &(Error){{0}});
    assert_non_null(design);
    content_release(content);
    free(text.items);
    return design;
}

static void a_large_ship_appears_later_even_behind_one_that_has_gone(void **state) {
    const Design *designs[] = {rod(100), rod(101)};
    rig_start((Launch){.scenario = "void"});
    rig_admit("interceptor");
    rig_wait(1);
    int meshes = rig.meshes_made;
    size_t bodies = rig.scene->bodies.count;
    ReplicaEntity *ship = fake_spawn(&rig.replica, designs[0], vec3_of(0, 0, -300));
    rig_frame();
    assert_int_equal(rig.scene->bodies.count, bodies);
    ship->design = designs[1];
    for (int i = 0; i < 3000 && rig.scene->bodies.count == bodies; i++) {
        platform_sleep(0.01);
        rig_frame();
    }
    assert_int_equal(rig.scene->bodies.count, bodies + 1);
    assert_int_equal(rig.meshes_made, meshes + 1);
    assert_int_equal(rig_stop(state), 0);
    design_release(designs[0]);
    design_release(designs[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_ship_appears_later_even_behind_one_that_has_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
