/* What word processors and web pages put in place of the characters that YAML needs. */
#pragma once

/* Names the one in a key or a bare value, made to end an error message; "" if it has none. */
const char *lookalike_hint(const char *text);
