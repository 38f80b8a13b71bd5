#include "protocol/keys.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "common/files.h"
#include "common/log.h"
#include "common/platform.h"

enum { LARGEST_KEY_FILE = 1024 };

/* Some editors put it before what they save. */
static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

KeyPair key_pair_random(void) {
    /* This picks the fast ciphers for the processor. It fails only with no source of randomness. */
    if (sodium_init() < 0) {
        log_error("cannot start libsodium");
        abort();
    }
    KeyPair pair;
    crypto_box_keypair(pair.public_key.bytes, pair.secret);
    return pair;
}

static bool parse_hex(const char *text, size_t length, uint8_t bytes[KEY_BYTES]) {
    size_t count = 0;
    return sodium_hex2bin(bytes, KEY_BYTES, text, length, " \t\r\n", &count, NULL) == 0 &&
           count == KEY_BYTES;
}

static bool read_key_file(const char *path, KeyPair *pair, Error *error) {
    size_t size = 0;
    char *text = file_read(path, LARGEST_KEY_FILE, &size, error);
    if (!text) {
        return false;
    }
    size_t mark =
        strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) ? 0 : strlen(BYTE_ORDER_MARK);
    bool parsed = parse_hex(text + mark, size - mark, pair->secret) &&
                  crypto_scalarmult_base(pair->public_key.bytes, pair->secret) == 0;
    sodium_memzero(text, size);
    free(text);
    return parsed || error_set(error,
                               "%s:1: a key file holds 64 hexadecimal digits and nothing else; "
                               "restore it, or delete it to get a new identity",
                               path);
}

bool key_pair_read(const char *path, KeyPair *pair, Error *error) {
    *pair = key_pair_random(); /* which starts libsodium */
    return read_key_file(path, pair, error);
}

bool key_pair_open(const char *folder, const char *name, KeyPair *pair, Error *error) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    char text[KEY_TEXT_SIZE + 1] = "";
    *pair = key_pair_random();
    sodium_bin2hex(text, sizeof text, pair->secret, KEY_BYTES);
    text[KEY_TEXT_SIZE - 1] = '\n';
    return platform_make_folder(folder, error) && platform_create_private_file(path, text, error) &&
           read_key_file(path, pair, error);
}

bool key_equal(const PublicKey *a, const PublicKey *b) {
    return memcmp(a->bytes, b->bytes, KEY_BYTES) == 0;
}

void key_format(const PublicKey *key, char text[KEY_TEXT_SIZE]) {
    sodium_bin2hex(text, KEY_TEXT_SIZE, key->bytes, KEY_BYTES);
}

bool key_parse(const char *text, PublicKey *key) {
    return parse_hex(text, strlen(text), key->bytes);
}
