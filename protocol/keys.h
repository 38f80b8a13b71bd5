/* X25519 key pairs: what players and servers are known by. */
#pragma once

#include <stdint.h>

#include "common/error.h"

enum { KEY_BYTES = 32, KEY_TEXT_SIZE = 2 * KEY_BYTES + 1 };

typedef struct {
    uint8_t bytes[KEY_BYTES];
} PublicKey;

typedef struct KeyPair {
    PublicKey public_key;
    uint8_t secret[KEY_BYTES];
} KeyPair;

KeyPair key_pair_random(void);
/* Reads a key file, first making it and its folder if they are missing. A damaged file is an error,
 * and is never replaced. */
bool key_pair_open(const char *folder, const char *name, KeyPair *pair, Error *error);
/* Reads one that must be there, and writes nothing. */
bool key_pair_read(const char *path, KeyPair *pair, Error *error);

bool key_equal(const PublicKey *a, const PublicKey *b);
/* As 64 hexadecimal digits. */
void key_format(const PublicKey *key, char text[KEY_TEXT_SIZE]);
bool key_parse(const char *text, PublicKey *key);
