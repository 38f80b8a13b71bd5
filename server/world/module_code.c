#include "server/world/module_code.h"

#include <string.h>

#include "common/content/catalog.h"
#include "common/files.h"
#include "common/platform_files.h"
#include "common/platform_private_file.h"

enum { MAX_MODULE_BYTES = 256 << 20 };

struct ModuleCode {
    size_t users;
    char *path;
    uint64_t hash;
    bool is_private;
    PrivateFile copy;
    Library *library;
};

ModuleCode *code_read(const char *path, bool is_private, Error *error) {
    if (!platform_is_file(path)) {
        error_set(error, platform_is_absent(path) ? "there is no such file"
                                                  : "it is not a file; name the .so itself");
        return NULL;
    }
    size_t size = 0;
    char *bytes = file_read(path, MAX_MODULE_BYTES, &size, error);
    const char *slash = strrchr(path, '/');
    ModuleCode code = {.users = 1, .is_private = is_private};
    bool is_read = bytes && library_check(bytes, size, error) &&
                   (!is_private ||
                    private_file_create(&code.copy, slash ? slash + 1 : path, bytes, size, error));
    if (is_read) {
        code.path = memory_copy_text(path);
        code.hash = hash_bytes(bytes, size);
    }
    free(bytes);
    return is_read ? memory_copy(&code, sizeof code) : NULL;
}

ModuleCode *code_retain(ModuleCode *code) {
    code->users++;
    return code;
}

void code_release(ModuleCode *code) {
    if (!code || --code->users) {
        return;
    }
    if (code->library) {
        library_close(code->library);
    }
    if (code->is_private) {
        private_file_close(&code->copy);
    }
    free(code->path);
    free(code);
}

const char *code_path(const ModuleCode *code) {
    return code->path;
}

uint64_t code_hash(const ModuleCode *code) {
    return code->hash;
}

Library *code_library(ModuleCode *code, Error *error) {
    const char *path = code->is_private ? code->copy.path : code->path;
    code->library = code->library ? code->library : library_open(path, error);
    size_t length = strlen(path);
    if (!code->library && strncmp(error->message, path, length) == 0 &&
        error->message[length] == ':') {
        error_set(error, "%s", error->message + length + 2); /* the caller names the file */
    }
    return code->library;
}
