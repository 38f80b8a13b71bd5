#include "common/mailbox.h"
#include "common/platform.h"
#include "testing.h"

enum { VERSIONS = 20000, WORDS = 64 };

static void post_all(void *mailbox) {
    for (int version = 1; version <= VERSIONS; version++) {
        int *draft = mailbox_draft(mailbox);
        for (int i = 0; i < WORDS; i++) {
            draft[i] = version;
        }
        mailbox_post(mailbox);
    }
}

static void versions_arrive_whole_and_in_order_and_the_last_is_kept(void **state) {
    (void)state;
    Mailbox *mailbox = mailbox_create(WORDS * sizeof(int));
    Thread *writer = thread_start(post_all, mailbox);
    for (int seen = 0; seen < VERSIONS;) {
        const int *latest = mailbox_latest(mailbox);
        assert_true(latest[0] >= seen);
        seen = latest[0];
        for (int i = 0; i < WORDS; i++) {
            assert_int_equal(latest[i], seen);
        }
    }
    thread_join(writer);
    assert_int_equal(*(const int *)mailbox_latest(mailbox), VERSIONS);
    mailbox_destroy(mailbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(versions_arrive_whole_and_in_order_and_the_last_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
