#include "common/random.h"

Random random_stream(uint64_t seed, uint64_t key) {
    Random mixer = {seed};
    mixer.state = random_bits(&mixer) ^ key;
    return (Random){random_bits(&mixer)};
}

uint64_t random_bits(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    uint64_t bits = random->state;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

double random_between(Random *random, double low, double high) {
    return low + (high - low) * ((double)(random_bits(random) >> 11) * 0x1p-53);
}

uint32_t random_below(Random *random, uint32_t count) {
    return (uint32_t)((random_bits(random) >> 32) * count >> 32);
}

Vec3 random_direction(Random *random) {
    double height = random_between(random, -1, 1);
    double angle = random_between(random, 0, 2 * PI);
    double radius = sqrt(1 - height * height);
    return vec3_of(radius * cos(angle), height, radius * sin(angle));
}

Quat random_orientation(Random *random) {
    Vec3 nose = random_direction(random);
    return quat_look(nose, random_direction(random));
}
