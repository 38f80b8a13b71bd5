#include "client/render/quality.h"

#include <stdlib.h>
#include <string.h>

#include "client/render/graphics.h"
#include "common/log.h"
#include "common/text.h"

static const struct {
    const char *name;
    Quality quality;
} presets[] = {
    [PRESET_LOW] = {"low",
                    {.samples = 1,

                     .detail = 0.65,
                     .shadow_maps = 1,
                     .shadow_size = 512,
                     .sky_size = 768}},
    [PRESET_MEDIUM] = {"medium",
                       {.samples = 1,

                        .is_fine = true,
                        .detail = 1,
                        .shadow_maps = 2,
                        .shadow_size = 1024,
                        .sky_size = 1024}},
    [PRESET_HIGH] = {"high",
                     {.samples = 4,
                      .is_fine = true,
                      .detail = 1.4,
                      .shadow_maps = MAX_SHADOW_MAPS,
                      .shadow_size = 2048,
                      .sky_size = 1536}},
};

Preset quality_automatic(void) {
    const char *asked = getenv("DRIFTYARD_QUALITY");
    for (Preset preset = PRESET_LOW; asked && preset <= PRESET_HIGH; preset++) {
        if (text_equal(asked, presets[preset].name)) {
            return preset;
        }
    }
    if (asked && asked[0]) {
        log_warning("DRIFTYARD_QUALITY is low, medium or high, not '%s'", asked);
    }
    const char *name = (const char *)glGetString(GL_RENDERER);
    return strstr(name, "llvmpipe") || strstr(name, "softpipe") ? PRESET_LOW : PRESET_HIGH;
}

Quality quality_of(Preset preset) {
    return presets[preset].quality;
}

const char *quality_name(Preset preset) {
    return presets[preset].name;
}
