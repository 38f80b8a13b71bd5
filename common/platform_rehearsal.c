#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "common/platform_rehearsal.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/log.h"
#include "common/memory.h"
#include "common/platform.h"

/* Real seconds to each of CPU: the machine may be busy, or the copy may wait for ever on a lock
 * that some other thread held. */
enum { PATIENCE = 8 };

/* In memory that both share. */
typedef struct {
    RehearsalResult result;
    Error error;
} Verdict;

static void drop_line(const char *line) {
    (void)line;
}

/* A crash here must reach no handler and leave no core. The copy shares the locks on its maker's
 * files, so it must not outlive that. */
static void isolate(double seconds) {
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGPROF, SIGALRM};
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < COUNT_OF(fatal); i++) {
        signal(fatal[i], SIG_DFL);
        sigaddset(&set, fatal[i]);
    }
    sigprocmask(SIG_UNBLOCK, &set, NULL);
    prctl(PR_SET_DUMPABLE, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    log_set_output(drop_line);
    close(STDERR_FILENO);
    time_t whole = (time_t)seconds;
    struct itimerval limit = {.it_value = {whole, (suseconds_t)((seconds - (double)whole) * 1e6)}};
    setitimer(ITIMER_PROF, &limit, NULL);
    alarm((unsigned)(seconds * PATIENCE) + 1);
}

/* What only the way of its ending can tell. */
static void await_end(pid_t child, Verdict *verdict) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    int ending = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (ending == SIGPROF || ending == SIGALRM) {
        verdict->result = REHEARSAL_OVERRAN;
    } else if (ending == SIGKILL) {
        verdict->result = REHEARSAL_FAILED;
        error_set(&verdict->error, "the process that tried it was killed, as for lack of memory");
    }
}

RehearsalResult platform_rehearse(bool (*act)(void *context, Error *error), void *context,
                                  double seconds, Error *error) {
    Verdict *verdict =
        mmap(NULL, sizeof *verdict, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (verdict == MAP_FAILED) {
        error_set(error, "there is no memory to try it in: %s", strerror(errno));
        return REHEARSAL_FAILED;
    }
    verdict->result = REHEARSAL_CRASHED;
    platform_lock(); /* or the copy might find it held by a thread that it does not have */
    pid_t child = fork();
    platform_unlock();
    if (child == 0) {
        isolate(seconds);
        verdict->result = act(context, &verdict->error) ? REHEARSAL_PASSED : REHEARSAL_FAILED;
        _exit(0);
    }
    if (child < 0) {
        verdict->result = REHEARSAL_FAILED;
        error_set(&verdict->error, "no process can be made to try it in: %s", strerror(errno));
    } else {
        await_end(child, verdict);
    }
    RehearsalResult result = verdict->result;
    *error = verdict->error;
    munmap(verdict, sizeof *verdict);
    return result;
}
