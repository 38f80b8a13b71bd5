#include "protocol/noise.h"

#include <sodium.h>
#include <string.h>

static const char protocol_name[] = "Noise_XX_25519_ChaChaPoly_SHA256";
static const char prologue[] = "driftyard";

typedef enum { TOKEN_END, TOKEN_E, TOKEN_S, TOKEN_EE, TOKEN_ES, TOKEN_SE } Token;

static const Token pattern[3][5] = {
    {TOKEN_E},
    {TOKEN_E, TOKEN_EE, TOKEN_S, TOKEN_ES},
    {TOKEN_S, TOKEN_SE},
};

static void spell_nonce(uint64_t nonce, uint8_t bytes[12]) {
    memset(bytes, 0, 4);
    for (int i = 0; i < 8; i++) {
        bytes[4 + i] = (uint8_t)(nonce >> 8 * i);
    }
}

void noise_encrypt(const uint8_t key[KEY_BYTES], uint64_t nonce, Bytes data, Bytes text,
                   uint8_t *out) {
    uint8_t spelt[12];
    spell_nonce(nonce, spelt);
    crypto_aead_chacha20poly1305_ietf_encrypt(out, NULL, text.data, text.size, data.data, data.size,
                                              NULL, spelt, key);
}

bool noise_decrypt(const uint8_t key[KEY_BYTES], uint64_t nonce, Bytes data, Bytes sealed,
                   uint8_t *out) {
    uint8_t spelt[12];
    spell_nonce(nonce, spelt);
    return sealed.size >= TAG_BYTES &&
           crypto_aead_chacha20poly1305_ietf_decrypt(out, NULL, NULL, sealed.data, sealed.size,
                                                     data.data, data.size, spelt, key) == 0;
}

static void mix_hash(Handshake *handshake, Bytes data) {
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, handshake->hash, KEY_BYTES);
    crypto_hash_sha256_update(&state, data.data, data.size);
    crypto_hash_sha256_final(&state, handshake->hash);
}

/* HKDF with two outputs. */
static void derive(const uint8_t chaining_key[KEY_BYTES], Bytes input, uint8_t first[KEY_BYTES],
                   uint8_t second[KEY_BYTES]) {
    uint8_t key[KEY_BYTES];
    uint8_t block[KEY_BYTES + 1] = {1};
    crypto_auth_hmacsha256(key, input.data, input.size, chaining_key);
    crypto_auth_hmacsha256(first, block, 1, key);
    memcpy(block, first, KEY_BYTES);
    block[KEY_BYTES] = 2;
    crypto_auth_hmacsha256(second, block, sizeof block, key);
    sodium_memzero(key, sizeof key);
    sodium_memzero(block, sizeof block);
}

/* A token's first letter names the client's key, and its second the server's. */
static bool mix_agreement(Handshake *handshake, Token token) {
    bool own_is_static = token == (handshake->is_client ? TOKEN_SE : TOKEN_ES);
    bool remote_is_static = token == (handshake->is_client ? TOKEN_ES : TOKEN_SE);
    const KeyPair *own = own_is_static ? &handshake->own : &handshake->own_ephemeral;
    const PublicKey *remote = remote_is_static ? &handshake->remote : &handshake->remote_ephemeral;
    uint8_t shared[KEY_BYTES];
    if (crypto_scalarmult(shared, own->secret, remote->bytes) != 0) {
        return false;
    }
    derive(handshake->chaining_key, (Bytes){shared, KEY_BYTES}, handshake->chaining_key,
           handshake->key);
    sodium_memzero(shared, sizeof shared);
    handshake->has_key = true;
    handshake->nonce = 0;
    return true;
}

void handshake_begin(Handshake *handshake, bool is_client, const KeyPair *own) {
    *handshake = (Handshake){.is_client = is_client, .own = *own};
    /* The name is exactly as long as a hash, so it stands for itself. */
    memcpy(handshake->hash, protocol_name, KEY_BYTES);
    memcpy(handshake->chaining_key, protocol_name, KEY_BYTES);
    mix_hash(handshake, (Bytes){(const uint8_t *)prologue, strlen(prologue)});
}

bool handshake_is_complete(const Handshake *handshake) {
    return handshake->messages_done == COUNT_OF(pattern);
}

/* At most a key's worth. */
static void put(Handshake *handshake, Writer *message, Bytes text, bool may_encrypt) {
    uint8_t sealed[KEY_BYTES + TAG_BYTES];
    if (may_encrypt && handshake->has_key) {
        noise_encrypt(handshake->key, handshake->nonce++, (Bytes){handshake->hash, KEY_BYTES}, text,
                      sealed);
        text = (Bytes){sealed, text.size + TAG_BYTES};
    }
    write_raw(message, text.data, text.size);
    mix_hash(handshake, text);
}

bool handshake_write(Handshake *handshake, Writer *message) {
    message->count = 0;
    for (const Token *token = pattern[handshake->messages_done++]; *token; token++) {
        if (*token == TOKEN_E) {
            handshake->own_ephemeral = key_pair_random();
            put(handshake, message, (Bytes){handshake->own_ephemeral.public_key.bytes, KEY_BYTES},
                false);
        } else if (*token == TOKEN_S) {
            put(handshake, message, (Bytes){handshake->own.public_key.bytes, KEY_BYTES}, true);
        } else if (!mix_agreement(handshake, *token)) {
            return false;
        }
    }
    put(handshake, message, (Bytes){(const uint8_t *)"", 0}, true);
    return true;
}

/* Takes `size` bytes, as they are on the wire, from the front of the message. */
static bool take(Handshake *handshake, Bytes *message, size_t size, bool encrypted, uint8_t *out) {
    Bytes piece = {message->data, size};
    if (size > message->size) {
        return false;
    }
    if (!encrypted) {
        memcpy(out, piece.data, size);
    } else if (!noise_decrypt(handshake->key, handshake->nonce++,
                              (Bytes){handshake->hash, KEY_BYTES}, piece, out)) {
        return false;
    }
    mix_hash(handshake, piece);
    *message = (Bytes){message->data + size, message->size - size};
    return true;
}

static bool read_token(Handshake *handshake, Token token, Bytes *message) {
    if (token == TOKEN_E) {
        return take(handshake, message, KEY_BYTES, false, handshake->remote_ephemeral.bytes);
    }
    if (token == TOKEN_S) {
        return take(handshake, message, KEY_BYTES + TAG_BYTES, true, handshake->remote.bytes);
    }
    return mix_agreement(handshake, token);
}

/* A payload is checked and ignored, which leaves later versions a place to say something. */
bool handshake_read(Handshake *handshake, Bytes message) {
    uint8_t payload[LARGEST_HANDSHAKE_MESSAGE];
    bool ok = message.size <= sizeof payload;
    for (const Token *token = pattern[handshake->messages_done++]; ok && *token; token++) {
        ok = read_token(handshake, *token, &message);
    }
    return ok && take(handshake, &message, message.size, handshake->has_key, payload);
}

void handshake_split(Handshake *handshake, uint8_t sending[KEY_BYTES],
                     uint8_t receiving[KEY_BYTES]) {
    derive(handshake->chaining_key, (Bytes){(const uint8_t *)"", 0},
           handshake->is_client ? sending : receiving, handshake->is_client ? receiving : sending);
    sodium_memzero(handshake, sizeof *handshake);
}
