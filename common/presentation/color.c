#include "common/presentation/color.h"

Vec3 linear_from_srgb(Vec3 color) {
    return vec3_of(pow(fmax(color.x, 0), 2.2), pow(fmax(color.y, 0), 2.2),
                   pow(fmax(color.z, 0), 2.2));
}
