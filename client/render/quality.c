#include "client/render/quality.h"

#include <glad/gl.h>
#include <stdlib.h>
#include <string.h>

#include "common/log.h"
#include "common/text.h"

static const Quality LOW = {.samples = 1, .shadow_maps = 1, .shadow_size = 512, .sky_size = 640};
static const Quality HIGH = {
    .samples = 4, .shadow_maps = MAX_SHADOW_MAPS, .shadow_size = 2048, .sky_size = 1536};

Quality quality_choose(void) {
    const char *asked = getenv("DRIFTYARD_QUALITY");
    if (asked && (text_equal(asked, "low") || text_equal(asked, "high"))) {
        return text_equal(asked, "low") ? LOW : HIGH;
    }
    if (asked && asked[0]) {
        log_warning("DRIFTYARD_QUALITY is low or high, not '%s'", asked);
    }
    const char *name = (const char *)glGetString(GL_RENDERER);
    return strstr(name, "llvmpipe") || strstr(name, "softpipe") ? LOW : HIGH;
}
