#include "client/scene/sky.h"
#include "common/sky_seed.h"
#include "testing.h"

static void the_map_lists_the_planets_that_the_sky_shows(void **state) {
    (void)state;
    static const PlanetKind kinds[] = {[SIGHT_GAS_GIANT] = PLANET_GAS,
                                       [SIGHT_RINGED_GIANT] = PLANET_GAS,
                                       [SIGHT_OCEAN] = PLANET_OCEAN,
                                       [SIGHT_BARREN] = PLANET_BARREN};
    for (uint64_t seed = 0; seed < 200; seed++) {
        Sky sky = sky_from_seed(seed);
        SkySight sight = sky_sight(seed);
        assert_int_equal(sky.planets[0].kind, kinds[sight]);
        assert_int_equal(sky.planets[0].rings > 0, sight == SIGHT_RINGED_GIANT);
        assert_int_equal(sky.planets[2].kind,
                         kinds[sight] == PLANET_GAS ? PLANET_OCEAN : PLANET_GAS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_lists_the_planets_that_the_sky_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
