/* Hands the latest version of a value from one thread to one other. Neither ever waits, so either
 * may hang without holding up the other. */
#pragma once

#include <stddef.h>

typedef struct Mailbox Mailbox;

/* The value is all zeros until the first is posted. */
Mailbox *mailbox_create(size_t size);
void mailbox_destroy(Mailbox *mailbox);

/* The writer's. A draft holds some stale version, so fill in all of it. */
void *mailbox_draft(Mailbox *mailbox);
void mailbox_post(Mailbox *mailbox);

/* The reader's. It lasts until the next call. */
const void *mailbox_latest(Mailbox *mailbox);
