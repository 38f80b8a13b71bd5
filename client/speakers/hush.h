#pragma once

/* With no device, OpenAL and ALSA write ten lines of errors. This stops both, unless the player has
 * set ALSOFT_LOGLEVEL to see them. Call it before OpenAL's first use. */
void hush_sound_libraries(void);
