/* The tree of spots, and the choice of the lowest ranks, against brute force. */
#include "common/random.h"
#include "server/net/spots.h"
#include "testing.h"

enum { MOST = 700 };

static int compare_ranked(const void *a, const void *b) {
    return COMPARE(*(const Ranked *)a, *(const Ranked *)b);
}

static size_t below(Random *random, size_t limit) {
    return random_below(random, (uint32_t)limit);
}

/* Many share a coordinate, or the whole of a place. */
static Vec3 some_place(Random *random, double size) {
    return vec3_of(size * (double)below(random, 5), random_between(random, 0, size),
                   size * (double)below(random, 2));
}

static void the_tree_finds_what_a_walk_does(void **state) {
    (void)state;
    Random random = {1};
    Vec3 places[MOST];
    Entity spaces[MOST];
    for (int round = 0; round < 200; round++) {
        double size = round % 10 ? pow(10, round % 9) : 0;
        size_t count = below(&random, MOST);
        Spots spots = {0};
        for (size_t i = 0; i < count; i++) {
            places[i] = i % 97 == 5 ? vec3_of(NAN, 0, 0) : some_place(&random, size);
            spaces[i] = (Entity){(uint32_t)below(&random, 1 + round % 4), 1};
            spots_add(&spots, i, spaces[i], places[i]);
        }
        spots_arrange(&spots);
        Vec3 center = some_place(&random, size);
        double radius = random_between(&random, 0, 2 * size + 1);
        Ranking found = {0};
        spots_find(&spots, (Entity){0, 1}, center, radius, &found);
        int times[MOST] = {0};
        for (size_t i = 0; i < found.count; i++) {
            size_t item = ranked_item(found.items[i]);
            times[item]++;
            assert_near(ranked_rank(found.items[i]), vec3_distance(places[item], center),
                        1e-6 * radius);
        }
        for (size_t i = 0; i < count; i++) {
            assert_int_equal(times[i],
                             !spaces[i].slot && vec3_distance(places[i], center) < radius);
        }
        free(found.items);
        free(spots.items);
    }
}

static void the_lowest_are_kept_in_their_order_and_then_sorted(void **state) {
    (void)state;
    Random random = {2};
    Ranked sorted[MOST];
    for (int round = 0; round < 500; round++) {
        size_t count = below(&random, round % 2 ? 40 : MOST);
        Ranking ranking = {0};
        for (size_t i = 0; i < count; i++) {
            ranking_add(&ranking, i,
                        i % 31 == 7 ? INFINITY : (double)below(&random, 1 + round) / 3);
            sorted[i] = ranking.items[i];
        }
        qsort(sorted, count, sizeof *sorted, compare_ranked);
        size_t most = below(&random, count + 3);
        ranking_keep(&ranking, most);
        assert_int_equal(ranking.count, most < count ? most : count);
        for (size_t i = 1; i < ranking.count; i++) {
            assert_true(ranked_item(ranking.items[i - 1]) < ranked_item(ranking.items[i]));
        }
        ranking_sort(&ranking);
        for (size_t i = 0; i < ranking.count; i++) {
            assert_int_equal(ranking.items[i], sorted[i]);
            assert_true(!i || ranked_rank(ranking.items[i - 1]) <= ranked_rank(ranking.items[i]));
        }
        free(ranking.items);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tree_finds_what_a_walk_does),
        cmocka_unit_test(the_lowest_are_kept_in_their_order_and_then_sorted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
