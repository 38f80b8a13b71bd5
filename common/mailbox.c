#include "common/mailbox.h"

#include <stdatomic.h>

#include "common/memory.h"

enum { COPIES = 3, UNREAD = 4 };

/* Each thread owns one copy, and swaps it for the third. */
struct Mailbox {
    char *copies;
    size_t size;
    unsigned writers, readers;
    atomic_uint spare; /* with UNREAD if it is newer than the reader's */
};

Mailbox *mailbox_create(size_t size) {
    Mailbox *mailbox = memory_new(1, sizeof *mailbox);
    mailbox->copies = memory_new(COPIES, size);
    mailbox->size = size;
    mailbox->readers = 1;
    mailbox->spare = 2;
    return mailbox;
}

void mailbox_destroy(Mailbox *mailbox) {
    free(mailbox->copies);
    free(mailbox);
}

void *mailbox_draft(Mailbox *mailbox) {
    return mailbox->copies + mailbox->writers * mailbox->size;
}

void mailbox_post(Mailbox *mailbox) {
    mailbox->writers = atomic_exchange(&mailbox->spare, mailbox->writers | UNREAD) % UNREAD;
}

const void *mailbox_latest(Mailbox *mailbox) {
    if (mailbox->spare & UNREAD) {
        mailbox->readers = atomic_exchange(&mailbox->spare, mailbox->readers) % UNREAD;
    }
    return mailbox->copies + mailbox->readers * mailbox->size;
}
