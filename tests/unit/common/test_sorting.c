#include "testing.h"

#include "common/random.h"
#include "common/sorting.h"

typedef struct {
    uint32_t key;
    uint32_t turn;
} Item;

static int compare_keys(const void *a, const void *b) {
    return COMPARE(((const Item *)a)->key, ((const Item *)b)->key);
}

static int compare_keys_then_turns(const void *a, const void *b) {
    int order = compare_keys(a, b);
    return order ? order : COMPARE(((const Item *)a)->turn, ((const Item *)b)->turn);
}

static void test_it_agrees_with_qsort_and_keeps_equals_in_order(void **state) {
    (void)state;
    Random random = random_stream(1, 0);
    for (uint32_t count = 0; count < 200; count++) {
        ARRAY(Item) array = {0};
        for (uint32_t turn = 0; turn < count; turn++) {
            ARRAY_PUSH(array, (Item){random_below(&random, 20), turn});
        }
        Item *truth = memory_copy(array.items, count * sizeof(Item));
        qsort(truth, count, sizeof(Item), compare_keys_then_turns);
        ARRAY_SORT_IN_ROOM(array, compare_keys);
        assert_memory_equal(array.items, truth, count * sizeof(Item));
        free(truth);
        free(array.items);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_it_agrees_with_qsort_and_keeps_equals_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
