/* Parts that are drawn from imported meshes, with the stock ion engine for an example. */
#include "client/scene/model.h"
#include "testing.h"

static int load(void **state) {
    *state = content_load(NULL, &(Error){{0}});
    return !*state;
}

static int unload(void **state) {
    content_release(*state);
    return 0;
}

static Vec3 position_of(const Model *model, size_t index) {
    const float *at = model->vertices.items[model->indices.items[index]].position;
    return vec3_of(at[0], at[1], at[2]);
}

/* Negative if the triangles face inward. */
static double volume_of(const Model *model, int level) {
    IndexRange range = model->sections.items[0].triangles.at[level][SKIN_HULL];
    double volume = 0;
    for (size_t i = range.first; i < range.first + range.count; i += 3) {
        Vec3 across = vec3_cross(position_of(model, i + 1), position_of(model, i + 2));
        volume += vec3_dot(position_of(model, i), across) / 6;
    }
    return volume;
}

static size_t corners_of(const Model *model, int level) {
    return model->sections.items[0].triangles.at[level][SKIN_HULL].count;
}

static void mirrored_or_distant_it_keeps_its_bulk(void **state) {
    const Part *part = content_part(*state, "ion-engine");
    const Design *plain = design_of_part(part, false);
    const Design *mirrored = design_of_part(part, true);
    Model model = model_with_meshes(plain, *state);
    Model mirror = model_with_meshes(mirrored, *state);
    assert_int_equal(model.images.count, 1);
    assert_true(volume_of(&model, 0) > 3);
    assert_true(fabs(volume_of(&mirror, 0) - volume_of(&model, 0)) < 1e-4);
    assert_true(corners_of(&model, DETAIL_LEVELS - 1) < corners_of(&model, 0) / 2);
    for (int level = 1; level < DETAIL_LEVELS; level++) {
        assert_true(fabs(volume_of(&model, level) / volume_of(&model, 0) - 1) < 0.25);
    }
    for (size_t i = 0; i < model.indices.count; i++) {
        assert_true(vec3_length(position_of(&model, i)) <= model.radius);
    }
    model_free(&model);
    model_free(&mirror);
    design_release(plain);
    design_release(mirrored);
}

static void another_mesh_by_the_same_name_is_not_drawn(void **state) {
    const Design *design = design_of_part(content_part(*state, "ion-engine"), false);
    Part other = *design->parts[0].part;
    other.mesh.hash++;
    PlacedPart placed = design->parts[0];
    placed.part = &other;
    Design changed = *design;
    changed.parts = &placed;
    Model model = model_with_meshes(&changed, *state);
    Model shapes = model_from_design(design);
    assert_int_equal(model.images.count, 0);
    assert_true(corners_of(&model, 0) > 0);
    assert_int_equal(corners_of(&model, 0), corners_of(&shapes, 0));
    model_free(&model);
    model_free(&shapes);
    design_release(design);
}

static void a_crowd_of_meshes_stays_within_bounds(void **state) {
    const Design *one = design_of_part(content_part(*state, "ion-engine"), false);
    Design crowd = *one;
    crowd.parts = memory_new(MAX_PARTS, sizeof *crowd.parts);
    for (crowd.part_count = 0; crowd.part_count < MAX_PARTS / 2; crowd.part_count++) {
        crowd.parts[crowd.part_count] = one->parts[0];
    }
    crowd.radius = 40;
    Model model = model_with_meshes(&crowd, *state);
    assert_in_range(corners_of(&model, 0) / 3 * crowd.part_count, 100000, 400000);
    model_free(&model);
    free(crowd.parts);
    design_release(one);
}

static void a_file_that_is_cut_or_changed_is_refused_or_sound(void **state) {
    const PackFile *file = content_raw_file(*state, "models/ion-engine/part.mesh");
    unsigned char *bytes = memory_copy(file->bytes, file->size);
    for (size_t at = 0; at < file->size; at += 1 + at / 16) {
        PartMesh mesh;
        assert_false(part_mesh_parse(bytes, at, &mesh));
        part_mesh_free(&mesh);
        bytes[at] ^= 0x7f;
        bool is_read = part_mesh_parse(bytes, file->size, &mesh);
        for (size_t i = 0; is_read && i < mesh.groups.count; i++) {
            const MeshLevel *level = &mesh.groups.items[i].levels[0];
            for (size_t j = 0; j < level->indices.count; j++) {
                assert_true(level->indices.items[j] < level->vertices.count);
            }
        }
        part_mesh_free(&mesh);
        bytes[at] ^= 0x7f;
    }
    free(bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mirrored_or_distant_it_keeps_its_bulk),
        cmocka_unit_test(another_mesh_by_the_same_name_is_not_drawn),
        cmocka_unit_test(a_crowd_of_meshes_stays_within_bounds),
        cmocka_unit_test(a_file_that_is_cut_or_changed_is_refused_or_sound),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
