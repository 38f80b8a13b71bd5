/* Writes a part's file as people write one: a key a line, and a line for each entry of a list. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */

#include <stdio.h>
#include <string.h>

#include "assets/pipeline/import/import.h"
#include "common/text.h"

Vec3 vec3_rounded(Vec3 vector, double grain) {
    Vec3 steps = {round(vector.x / grain), round(vector.y / grain), round(vector.z / grain)};
    return vec3_add(vec3_scale(steps, grain), VEC3_ZERO); /* which turns -0 into 0 */
}

json_t *json_of_vec3(Vec3 vector, double grain) {
    Vec3 rounded = vec3_rounded(vector, grain);
    return json_pack("[fff]", rounded.x, rounded.y, rounded.z);
}

static void write_value(FILE *out, const json_t *value) {
    const char *separator = "";
    const char *key = NULL;
    const json_t *item = NULL;
    size_t index = 0;
    if (json_is_object(value)) {
        fputc('{', out);
        json_object_foreach((json_t *)value, key, item) {
            fprintf(out, "%s%s: ", separator, key);
            write_value(out, item);
            separator = ", ";
        }
        fputc('}', out);
    } else if (json_is_array(value)) {
        fputc('[', out);
        json_array_foreach(value, index, item) {
            fputs(index ? ", " : "", out);
            write_value(out, item);
        }
        fputc(']', out);
    } else if (json_is_real(value)) {
        fprintf(out, "%.12g", json_real_value(value));
    } else {
        json_dumpf(value, out, JSON_ENCODE_ANY);
    }
}

static void write_list(FILE *out, const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        fputs("\n  - ", out);
        write_value(out, json_array_get(list, i));
    }
}

char *import_part_text(const Import *import, size_t *size) {
    char *text = NULL;
    FILE *out = open_memstream(&text, size);
    if (!out) {
        abort();
    }
    fputs("# Made by driftyard-tool import. Importing the model again replaces this file.\n", out);
    const char *key = NULL;
    const json_t *value = NULL;
    json_object_foreach(import->part, key, value) {
        fprintf(out, "%s:", key);
        if (text_equal(key, "model")) {
            fputs(" *hulls # for a player who lacks the mesh", out);
        } else if (json_is_array(value)) {
            fputs(text_equal(key, "collision") ? " &hulls" : "", out);
            write_list(out, value);
        } else {
            fputc(' ', out);
            write_value(out, value);
        }
        fputc('\n', out);
    }
    fclose(out);
    return text;
}
