/* libFuzzer's entry points. With --seeds=FOLDER, which libFuzzer passes over, a target first writes
 * its seeds there. */
#include "fuzz.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "common/platform.h"

static const char *seed_folder;

void fuzz_save_seed(Writer *seed) {
    static int count;
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/seed-%03d", seed_folder, count++);
    FILE *file = fopen(path, "wb");
    assert(file);
    fwrite(seed->items, 1, seed->count, file);
    fclose(file);
    free(seed->items);
    *seed = (Writer){0};
}

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    static const char flag[] = "--seeds=";
    target_set_up();
    for (int i = 1; i < *count; i++) {
        if (strncmp((*arguments)[i], flag, strlen(flag)) == 0) {
            seed_folder = (*arguments)[i] + strlen(flag);
            target_make_seeds();
        }
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    target_run((Bytes){data, size});
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t largest, unsigned seed) {
    Random random = random_stream(seed, 0);
    Writer input = {0};
    write_raw(&input, data, size);
    target_mutate(&input, &random);
    size = input.count < largest ? input.count : largest;
    if (size) {
        memcpy(data, input.items, size);
    }
    free(input.items);
    return size;
}
