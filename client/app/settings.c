#include "client/app/settings.h"

Settings settings_default(void) {
    return (Settings){.display = {.width = 1280, .height = 720, .vsync = true},
                      .field_of_view = 58,
                      .interface_scale = 1,
                      .record_matches = true,
                      .volumes = {.master = 0.8, .effects = 1, .interface = 1, .music = 0.5}};
}
