#include "server/replay/landmarks.h"

/* Larger worlds take longer to save, and so are saved less often. */
enum { LEAST_SPACING = 2 * TICKS_PER_SECOND, BYTES_A_TICK = 4096 };
/* With the trees, parts and designs that are made of it. */
enum { BYTES_A_BYTE_OF_YAML = 32 };

static size_t size_of(const Landmark *landmark) {
    return landmark->world.capacity + landmark->sticks.capacity * sizeof(Stick) +
           landmark->content_bytes;
}

static size_t weigh_content(const Content *content) {
    const PackFiles *files = content_files(content);
    size_t bytes = 0;
    for (size_t i = 0; i < files->count; i++) {
        bytes += files->items[i].size * (files->items[i].is_yaml ? BYTES_A_BYTE_OF_YAML : 1);
    }
    return bytes;
}

static void release(Landmarks *landmarks, Landmark *landmark) {
    landmarks->bytes -= size_of(landmark);
    content_release(landmark->content);
    free(landmark->world.items);
    free(landmark->sticks.items);
}

static void thin_out(Landmarks *landmarks) {
    Landmark *items = landmarks->kept.items;
    size_t kept = 1;
    landmarks->spacing *= 2;
    for (size_t i = 1; i < landmarks->kept.count; i++) {
        if (items[i].tick - items[kept - 1].tick >= landmarks->spacing) {
            items[kept++] = items[i];
        } else {
            release(landmarks, &items[i]);
        }
    }
    landmarks->kept.count = kept;
}

void landmarks_pass(Landmarks *landmarks, World *world, long offset, const Sticks *sticks) {
    int64_t tick = engine_services.tick(world);
    size_t count = landmarks->kept.count;
    if (count && (!landmarks->most_bytes ||
                  tick - landmarks->kept.items[count - 1].tick < landmarks->spacing)) {
        return;
    }
    Landmark landmark = {.tick = tick, .offset = offset, .sticks = sticks_copy(sticks)};
    landmark.content = content_retain(world_content(world));
    if (count && landmarks->kept.items[count - 1].content != landmark.content) {
        landmark.content_bytes = weigh_content(landmark.content);
    }
    world_save(world, &landmark.world);
    landmark.world.capacity = landmark.world.count;
    landmark.world.items = memory_resize(landmark.world.items, landmark.world.count, 1);
    if (!count) {
        landmarks->spacing = LEAST_SPACING + (int64_t)(landmark.world.count / BYTES_A_TICK);
    }
    ARRAY_PUSH(landmarks->kept, landmark);
    landmarks->bytes += size_of(&landmark);
    while (landmarks->bytes > landmarks->most_bytes && landmarks->kept.count > 1) {
        thin_out(landmarks);
    }
}

const Landmark *landmarks_find(const Landmarks *landmarks, int64_t tick) {
    size_t index = landmarks->kept.count - 1;
    while (index && landmarks->kept.items[index].tick > tick) {
        index--;
    }
    return &landmarks->kept.items[index];
}

void landmarks_free(Landmarks *landmarks) {
    for (size_t i = 0; i < landmarks->kept.count; i++) {
        release(landmarks, &landmarks->kept.items[i]);
    }
    free(landmarks->kept.items);
}
