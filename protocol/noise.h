/* The handshake Noise_XX_25519_ChaChaPoly_SHA256, on libsodium's primitives:
 *   -> e      <- e, ee, s, es      -> s, se */
#pragma once

#include "protocol/keys.h"
#include "protocol/packing.h"

enum { TAG_BYTES = 16, LARGEST_HANDSHAKE_MESSAGE = 256 };

/* Noise's ENCRYPT and DECRYPT. `out` takes the text's size plus, or less, TAG_BYTES. */
void noise_encrypt(const uint8_t key[KEY_BYTES], uint64_t nonce, Bytes data, Bytes text,
                   uint8_t *out);
bool noise_decrypt(const uint8_t key[KEY_BYTES], uint64_t nonce, Bytes data, Bytes sealed,
                   uint8_t *out);

typedef struct {
    bool is_client;
    int messages_done; /* 3 when it is complete */
    KeyPair own, own_ephemeral;
    PublicKey remote, remote_ephemeral;
    uint8_t chaining_key[KEY_BYTES];
    uint8_t hash[KEY_BYTES];
    uint8_t key[KEY_BYTES];
    bool has_key;
    uint64_t nonce;
} Handshake;

void handshake_begin(Handshake *handshake, bool is_client, const KeyPair *own);
bool handshake_is_complete(const Handshake *handshake);
/* The two sides take turns, the client first. After a failure the handshake is of no more use. */
bool handshake_write(Handshake *handshake, Writer *message);
bool handshake_read(Handshake *handshake, Bytes message);
/* Gives the transport keys of a complete handshake, and wipes it. */
void handshake_split(Handshake *handshake, uint8_t sending[KEY_BYTES],
                     uint8_t receiving[KEY_BYTES]);
