#include "tests/frames/plates.h"

enum { COLUMNS = 6, ROWS = 2, LAYERS = 2, PLATES = COLUMNS * ROWS * LAYERS };

/* Shares of a plate's distance. The gap is 20 cm at 100 km. */
static const double GAP = 2e-6;
static const double HALF_SIDE = 0.12;

static const Triangles WHOLE = {{{{0, 6}}, {{0, 6}}, {{0, 6}}, {{0, 6}}}};

struct Plates {
    Mesh *meshes[PLATES];
    Scene scene;
};

typedef struct {
    Vec3 center; /* in the camera's axes */
    bool is_upper, is_front;
} Placing;

/* A plate behind is the one in front, scaled about the eye, so both cover the same pixels. */
static Placing placing_of(int index) {
    int column = index / (ROWS * LAYERS);
    bool is_upper = index / LAYERS % ROWS == 0;
    bool is_front = is_upper == (index % LAYERS == 1);
    Vec3 toward = {(column - 2.5) * 0.3, is_upper ? 0.25 : -0.25, -1};
    return (Placing){vec3_scale(toward, pow(10, column) * (is_front ? 1 : 1 + GAP)), is_upper,
                     is_front};
}

static Mesh *create_plate(Display *display, Placing placing) {
    float half = (float)(-placing.center.z * HALF_SIDE);
    Model model = {.has_hull = true, .radius = 1.5 * half};
    for (int i = 0; i < 4; i++) {
        float x = i & 1 ? half : -half;
        float y = i & 2 ? half : -half;
        ARRAY_PUSH(model.vertices, (ModelVertex){.position = {x, y, 0.002F * y},
                                                 .normal = {0, 0, 1},
                                                 .color = {placing.is_front ? 0 : 0.2F,
                                                           placing.is_front ? 0.2F : 0, 0, 0},
                                                 .finish = {1, 1, 2, 0}});
    }
    static const uint32_t corners[] = {0, 1, 3, 0, 3, 2};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        ARRAY_PUSH(model.indices, corners[i]);
    }
    ARRAY_PUSH(model.sections, (Section){.triangles = WHOLE});
    Mesh *mesh = display->create_mesh(display, &model);
    model_free(&model);
    return mesh;
}

Plates *plates_create(Display *display) {
    Plates *plates = memory_new(1, sizeof *plates);
    for (int i = 0; i < PLATES; i++) {
        plates->meshes[i] = create_plate(display, placing_of(i));
    }
    ARRAY_PUSH(plates->scene.runs, (Run){.triangles = WHOLE, .turn = QUAT_IDENTITY});
    return plates;
}

void plates_destroy(Plates *plates, Display *display) {
    if (!plates) {
        return;
    }
    for (int i = 0; i < PLATES; i++) {
        display->destroy_mesh(display, plates->meshes[i]);
    }
    free(plates->scene.bodies.items);
    free(plates->scene.runs.items);
    free(plates->scene.sprites.items);
    free(plates);
}

static Vec3 in_world(const Camera *camera, Vec3 place) {
    return vec3_add(camera->position, quat_rotate(camera->orientation, place));
}

static Sprite glow_of(const Camera *camera, Placing placing) {
    Vec3 at = in_world(camera, vec3_scale(placing.center, placing.is_upper ? 1.0005 : 0.9995));
    return (Sprite){.shape = SPRITE_GLOW,
                    .head = at,
                    .tail = at,
                    .least_radius = 0.04,
                    .color = placing.is_upper ? vec3_of(1, 0, 0) : vec3_of(0, 0, 1),
                    .strength = 1.5,
                    .tail_strength = 1};
}

const Scene *plates_compose(Plates *plates, Camera camera, uint64_t sky) {
    Scene *scene = &plates->scene;
    scene->camera = camera;
    scene->sky = sky;
    scene->bodies.count = 0;
    scene->sprites.count = 0;
    for (int i = 0; i < PLATES; i++) {
        Placing placing = placing_of(i);
        ARRAY_PUSH(scene->bodies, (Body){.mesh = plates->meshes[i],
                                         .position = in_world(&camera, placing.center),
                                         .orientation = camera.orientation,
                                         .run_count = 1});
        if (placing.is_front) {
            ARRAY_PUSH(scene->sprites, glow_of(&camera, placing));
        }
    }
    return scene;
}
