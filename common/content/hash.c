#include <sodium.h>

#include "common/content/catalog.h"

/* Starting libsodium changes the functions that hash, so every program and test does it before it
 * can have a thread. Only keys need it to succeed, and they ask again. */
__attribute__((constructor)) static void start_libsodium(void) {
    int status = sodium_init();
    (void)status;
}

uint64_t hash_bytes(const void *bytes, size_t size) {
    unsigned char digest[crypto_generichash_BYTES_MIN];
    crypto_generichash(digest, sizeof digest, bytes, size, NULL, 0);
    uint64_t hash = 0;
    for (int i = 0; i < 8; i++) {
        hash |= (uint64_t)digest[i] << 8 * i;
    }
    return hash;
}
