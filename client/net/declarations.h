/* The states, actions and effects that a server has declared. */
#pragma once

#include "protocol/messages.h"

enum { MAX_DECLARED_STATES = 1024, MAX_DECLARED_FIELDS = 128, MAX_DECLARED_ACTIONS = 1024 };
enum { MAX_DECLARED_EFFECTS = 16384 };

typedef struct DeclaredState DeclaredState;

typedef struct {
    char name[WIRE_NAME_SIZE];
    int64_t type;       /* a WireType, or one that a newer server knows */
    bool holds_numbers; /* a list of bare ones */
    bool sampled;
    double min, max;
    DeclaredState *row; /* the items of any other list */
} DeclaredField;

struct DeclaredState {
    char name[WIRE_NAME_SIZE];
    ARRAY(DeclaredField) fields;
};

typedef struct {
    char name[WIRE_NAME_SIZE];
    uint32_t held_bit; /* 0 unless it is a held one */
} DeclaredAction;

typedef struct {
    char name[CONTENT_ID_SIZE];
} DeclaredEffect;

/* All zeros is none. */
typedef struct {
    ARRAY(DeclaredState) states;
    ARRAY(DeclaredAction) actions;
    ARRAY(DeclaredEffect) effects;
} Declarations;

void declarations_read(Declarations *declarations, Reader *reader);
void declarations_free(Declarations *declarations);

/* Indices, or SIZE_MAX. The name of a state may be followed by ".FIELD". */
size_t declarations_state(const Declarations *declarations, const char *name);
size_t declarations_field(const DeclaredState *state, const char *name);
size_t declarations_action(const Declarations *declarations, const char *name);
