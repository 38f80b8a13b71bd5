/* Allocation that never returns NULL: every size that outside input decides is bounded where it is
 * read, so running out of memory ends the program. Release with free(). */
#pragma once

#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
/* Not zeroed, so pages that are never written cost nothing. */
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_copy(const void *source, size_t size) __attribute__((returns_nonnull));
char *memory_copy_text(const char *text) __attribute__((returns_nonnull));

/* Returns `items` with room for `needed`, moving them if it must. */
void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));

/* A growing array; all zeros is an empty one. Release with free(array.items). */
#define ARRAY(Type)                                           \
    struct {                                                  \
        Type *items; /* NOLINT(bugprone-macro-parentheses) */ \
        size_t count;                                         \
        size_t capacity;                                      \
    }

#define ARRAY_RESERVE(array, needed) \
    ((array).items = memory_grow((array).items, &(array).capacity, needed, sizeof *(array).items))

#define ARRAY_PUSH(array, ...)                                                              \
    (ARRAY_RESERVE(array, (array).count + 1), (array).items[(array).count] = (__VA_ARGS__), \
     (void)(array).count++)

/* qsort, which may not be handed the NULL of an empty array. */
#define ARRAY_SORT(array, compare) \
    ((array).count ? qsort((array).items, (array).count, sizeof *(array).items, compare) : (void)0)

/* -1, 0 or 1, for comparison functions. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))
