/* What a model's URIs lead to: data that they hold, or a file in or below the model's folder. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */

#include <ctype.h>
#include <errno.h>
#include <libgen.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "assets/pipeline/import/gltf.h"
#include "common/files.h"
#include "common/platform.h"

void blob_append(Blob *blob, const void *bytes, size_t size) {
    ARRAY_RESERVE(*blob, blob->count + size + 1);
    if (size > 0) {
        memcpy(blob->items + blob->count, bytes, size);
    }
    blob->count += size;
}

static bool read_data(const char *uri, const char *noun, Blob *bytes, Error *error) {
    const char *text = strchr(uri, ',');
    size_t length = text ? strlen(++text) : 0;
    while (length > 0 && text[length - 1] == '=') {
        length--;
    }
    size_t size = 0;
    ARRAY_RESERVE(*bytes, bytes->count + length + 1);
    if (!text || sodium_base642bin(bytes->items + bytes->count, length, text, length, " \r\n",
                                   &size, NULL, sodium_base64_VARIANT_ORIGINAL_NO_PADDING) != 0) {
        return error_set(error, "an embedded %s is damaged: it is not base64", noun);
    }
    bytes->count += size;
    return true;
}

/* Some exporters leave a name as it is, so a '%' that escapes nothing is itself. */
static void unescape(char name[PATH_SIZE], const char *uri) {
    size_t length = 0;
    for (; *uri && length + 1 < PATH_SIZE; uri++) {
        char letter = (char)(*uri == '\\' ? '/' : *uri);
        if (*uri == '%' && isxdigit((unsigned char)uri[1]) && isxdigit((unsigned char)uri[2])) {
            letter = (char)strtol((char[]){uri[1], uri[2], '\0'}, NULL, 16);
            uri += 2;
        }
        name[length++] = letter;
    }
    name[length] = '\0';
}

static bool climbs_out(const char *name) {
    int depth = 0;
    while (*name && depth >= 0) {
        size_t length = strcspn(name, "/");
        if (length == 2 && strncmp(name, "..", 2) == 0) {
            depth--;
        } else if (length > 1 || (length == 1 && *name != '.')) {
            depth++;
        }
        name += length + (name[length] == '/');
    }
    return depth < 0;
}

static bool refuse_outside(const char *name, const char *noun, Error *error) {
    return error_set(error,
                     "the %s '%.200s' is outside the model's folder, and is not read; copy it "
                     "beside the model, or export a .glb",
                     noun, name);
}

/* Links are followed before the place is judged. */
static bool locate(const char *model, const char *name, const char *noun, char path[PATH_SIZE],
                   Error *error) {
    char given[2 * PATH_SIZE];
    char folder[PATH_SIZE] = "";
    snprintf(given, PATH_SIZE, "%s", model);
    bool found = realpath(dirname(given), folder) != NULL;
    snprintf(given, sizeof given, "%s/%s", folder, name);
    struct stat status;
    if (!found || !realpath(given, path) || stat(path, &status) != 0) {
        return error_set(error, "the %s '%.200s' is missing: %s", noun, name, strerror(errno));
    }
    size_t length = strlen(folder);
    if (length > 1 && (strncmp(path, folder, length) != 0 || path[length] != '/')) {
        return refuse_outside(name, noun, error);
    }
    return S_ISREG(status.st_mode) ||
           error_set(error, "the %s '%.200s' is not an ordinary file", noun, name);
}

bool uri_read(const char *model, const char *uri, const char *noun, Blob *bytes, Error *error) {
    if (strncmp(uri, "data:", strlen("data:")) == 0) {
        return read_data(uri, noun, bytes, error);
    }
    char name[PATH_SIZE] = "";
    char path[PATH_SIZE];
    unescape(name, uri);
    bool has_scheme = uri[strcspn(uri, ":/")] == ':';
    if (has_scheme || name[0] == '/' || climbs_out(name)) {
        return refuse_outside(name, noun, error);
    }
    size_t size = 0;
    char *file = locate(model, name, noun, path, error)
                     ? file_read(path, GLTF_MAX_BYTES, &size, error)
                     : NULL;
    bool found = file != NULL;
    blob_append(bytes, file, found ? size : 0);
    free(file);
    return found;
}
