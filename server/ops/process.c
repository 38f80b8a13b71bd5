#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "server/ops/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/log.h"
#include "common/platform_files.h"
#include "server/ops/spool.h"

#define LONGEST_DRAIN 0.5

static Spool *log_spool;
static Spool *output_spool;
static atomic_long lines_lost;
static atomic_bool is_serving;
static atomic_int stop_signals;

/* Otherwise the socket or the save would get one of their numbers, and the log would go there. */
static void fill_closed_streams(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (fcntl(descriptor, F_GETFD) < 0) {
            open("/dev/null", O_RDWR);
        }
    }
}

static void spool_log_line(const char *line) {
    if (!spool_write(log_spool, line)) {
        lines_lost++;
        return;
    }
    long lost = atomic_exchange(&lines_lost, 0);
    if (lost > 0) {
        log_event(LOG_WARNING, "log_overflow", LOG_FIELDS({"lines", .number = (double)lost}),
                  "%ld lines of this log were lost while nothing read it", lost);
        /* If there was no room for that either, it is all still to be told. */
        lines_lost += lines_lost > 0 ? lost - 1 : 0;
    }
}

static ssize_t log_library_output(void *cookie, const char *bytes, size_t size) {
    (void)cookie;
    for (size_t at = 0; at < size;) {
        const char *end = memchr(bytes + at, '\n', size - at);
        size_t length = end ? (size_t)(end - bytes) - at : size - at;
        if (length > 0) {
            log_event(LOG_WARNING, "library", NULL, "%.*s", (int)length, bytes + at);
        }
        at += length + 1;
    }
    return (ssize_t)size;
}

/* ODE, Qhull and the C library all complain through this stream. */
static void capture_stderr(void) {
    FILE *stream = fopencookie(NULL, "w", (cookie_io_functions_t){.write = log_library_output});
    if (stream) {
        setvbuf(stream, NULL, _IOLBF, BUFSIZ);
        stderr = stream;
    }
}

static void drain_log(void) {
    spool_drain(log_spool, LONGEST_DRAIN);
}

/* The last lines say why. */
static void drain_log_on_abort(int signal_number) {
    (void)signal_number;
    drain_log();
}

/* While it starts there is nobody to warn and nothing new to save, and every file that it writes is
 * made whole or not at all. */
static void request_stop(int signal_number) {
    (void)signal_number;
    if (!is_serving) {
        _exit(EXIT_SUCCESS);
    }
    stop_signals++;
}

/* PID 1 hears only the signals that it handles, and a parent may have left these blocked. */
static void handle_signals(void) {
    struct sigaction stop = {.sa_handler = request_stop, .sa_flags = SA_RESTART};
    sigaddset(&stop.sa_mask, SIGINT);
    sigaddset(&stop.sa_mask, SIGTERM);
    sigaction(SIGINT, &stop, NULL);
    sigaction(SIGTERM, &stop, NULL);
    pthread_sigmask(SIG_UNBLOCK, &stop.sa_mask, NULL);
    signal(SIGHUP, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    platform_survive_size_limits();
}

void process_begin(void) {
    handle_signals();
    fill_closed_streams();
    log_spool = spool_open(STDERR_FILENO);
    output_spool = spool_open(STDOUT_FILENO);
    log_set_output(spool_log_line);
    capture_stderr();
    atexit(drain_log);
    sigaction(SIGABRT, &(struct sigaction){.sa_handler = drain_log_on_abort}, NULL);
}

void process_announce(const char *line) {
    is_serving = true;
    drain_log();
    spool_write(output_spool, line);
}

int process_stop_signals(void) {
    return stop_signals;
}

void process_abandon(int status) {
    spool_drain(log_spool, LONGEST_LAST_WORDS);
    _exit(status);
}

/* Returns an errno, or 0. */
static int try_writing(const char *folder) {
    char path[PATH_SIZE + 16];
    snprintf(path, sizeof path, "%s/.trial-XXXXXX", folder);
    int file = mkstemp(path);
    if (file < 0) {
        return errno;
    }
    unlink(path);
    int problem = write(file, "\n", 1) == 1 ? 0 : errno;
    close(file);
    return problem;
}

bool process_claim_folder(const char *path, Error *error) {
    int problem = platform_make_folder(path, error) ? try_writing(path) : errno;
    if (!problem) {
        return true;
    }
    char folder[PATH_SIZE];
    platform_absolute_path(folder, path);
    error_set(error, "cannot write to the data folder %s as user id %u: %s", folder, geteuid(),
              strerror(problem));
    if (problem == EACCES || problem == EPERM) {
        return error_set(
            error,
            "%s; give it to that user with 'chown -R %u:%u' and 'chmod u+rwx' (for a "
            "container, on the host's side of the volume), or name another with --data",
            error->message, geteuid(), getegid());
    }
    const char *mend = problem == EROFS                         ? "mount a writable volume there"
                       : problem == ENOSPC || problem == EDQUOT ? "make room on its disk"
                                                                : "make it a folder";
    return error_set(error, "%s; %s, or name another with --data", error->message, mend);
}

void process_blame_files(const char *folder) {
    FolderEntries files = platform_list_files(folder);
    for (size_t i = 0; i < files.count; i++) {
        char path[PATH_SIZE + sizeof files.items[i].name];
        snprintf(path, sizeof path, "%s/%s", folder, files.items[i].name);
        struct stat status;
        if (access(path, R_OK | W_OK) != 0 && errno == EACCES && stat(path, &status) == 0 &&
            status.st_uid != geteuid()) {
            log_info("%s belongs to user id %u, and the server runs as user id %u; "
                     "'chown -R %u:%u %s' mends that",
                     path, status.st_uid, geteuid(), geteuid(), getegid(), folder);
            break;
        }
    }
    free(files.items);
}
