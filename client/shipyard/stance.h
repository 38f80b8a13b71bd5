/* How a part sits on a surface until the player turns it. Engines point aft, guns point forward,
 * and whatever has a foot stands on it. */
#pragma once

#include "common/content/part.h"

/* The way out of the face that it stands on, in its own axes; zero if it has none. */
Vec3 stance_foot(const Part *part);
/* Its basis on a face with that normal. The ship's left is the mirror image of its right. */
Mat3 stance_on(const Part *part, Vec3 normal);
