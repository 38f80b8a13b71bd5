#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#define _DEFAULT_SOURCE   /* NOLINT(bugprone-reserved-identifier) */

#include "common/platform.h"

#include <dlfcn.h>
#include <errno.h>
#include <ifaddrs.h>
#include <link.h>
#include <net/if.h>
#include <netinet/in.h>
#include <pthread.h>
#include <pwd.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "common/log.h"
#include "common/memory.h"

struct Thread {
    pthread_t handle;
    void (*run)(void *context);
    void *context;
};

static volatile sig_atomic_t stop_requested;
static pthread_mutex_t process_lock = PTHREAD_MUTEX_INITIALIZER;

double platform_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double platform_thread_seconds(void) {
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

void platform_sleep(double seconds) {
    if (seconds > 0) {
        time_t whole = (time_t)seconds;
        struct timespec span = {whole, (long)((seconds - (double)whole) * 1e9)};
        nanosleep(&span, NULL);
    }
}

void platform_timestamp(char text[TIMESTAMP_SIZE]) {
    struct timespec now;
    struct tm utc;
    clock_gettime(CLOCK_REALTIME, &now);
    size_t length = strftime(text, TIMESTAMP_SIZE, "%FT%T", gmtime_r(&now.tv_sec, &utc));
    snprintf(text + length, TIMESTAMP_SIZE - length, ".%03dZ", (int)(now.tv_nsec / 1000000));
}

void platform_absolute_path(char path[PATH_SIZE], const char *given) {
    size_t used = given[0] != '/' && getcwd(path, PATH_SIZE) ? strlen(path) : 0;
    snprintf(path + used, PATH_SIZE - used, "%s%s", used > 1 ? "/" : "", given);
}

void platform_installed_path(char path[PATH_SIZE], const char *relative) {
    ssize_t length = readlink("/proc/self/exe", path, PATH_SIZE - 1);
    path[length > 0 ? length : 0] = '\0';
    for (int level = 0; level < 2; level++) {
        char *slash = strrchr(path, '/');
        *(slash ? slash : path) = '\0';
    }
    size_t used = strlen(path);
    snprintf(path + used, PATH_SIZE - used, "/%s", relative);
}

void platform_user_folder(char path[PATH_SIZE], UserFolder kind) {
    static const struct {
        const char *variable, *usual;
    } folders[] = {
        [USER_FOLDER_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
        [USER_FOLDER_DATA] = {"XDG_DATA_HOME", ".local/share"},
        [USER_FOLDER_CACHE] = {"XDG_CACHE_HOME", ".cache"},
    };
    const char *chosen = getenv(folders[kind].variable);
    const char *home = getenv("HOME");
    if (chosen && chosen[0] == '/') {
        snprintf(path, PATH_SIZE, "%s/driftyard", chosen);
    } else {
        snprintf(path, PATH_SIZE, "%s/%s/driftyard", home ? home : ".", folders[kind].usual);
    }
}

void platform_ensure_home(void) {
    const char *home = getenv("HOME");
    struct stat status;
    bool is_folder = home && stat(home, &status) == 0 && S_ISDIR(status.st_mode);
    if (!is_folder && !getpwuid(getuid())) {
        setenv("HOME", "/", 1);
    }
}

bool platform_make_folder(const char *path, Error *error) {
    char partial[PATH_SIZE];
    snprintf(partial, sizeof partial, "%s/", path);
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(partial, 0700) != 0 && errno != EEXIST) {
            return error_set(error, "cannot make the folder %s: %s", partial, strerror(errno));
        }
        *slash = '/';
    }
    if (!path[0] || access(partial, W_OK) != 0) {
        return error_set(error, "cannot write to the folder '%s': %s", path,
                         strerror(path[0] ? errno : ENOENT));
    }
    return true;
}

bool platform_is_terminal(FILE *file) {
    return isatty(fileno(file));
}

bool platform_sync(FILE *file) {
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}

bool platform_create_private_file(const char *path, const char *text, Error *error) {
    if (access(path, F_OK) == 0) {
        return true;
    }
    char draft[PATH_SIZE + 8];
    snprintf(draft, sizeof draft, "%s.XXXXXX", path);
    int file = mkstemp(draft);
    if (file < 0) {
        return error_set(error, "cannot write %s: %s", path, strerror(errno));
    }
    /* A link, unlike a rename, never replaces what another process has just made. */
    bool made = write(file, text, strlen(text)) == (ssize_t)strlen(text) && fsync(file) == 0 &&
                (link(draft, path) == 0 || errno == EEXIST || rename(draft, path) == 0);
    if (!made) {
        error_set(error, "cannot write %s: %s", path, strerror(errno));
    }
    close(file);
    unlink(draft);
    return made;
}

static uint32_t host_of(const struct sockaddr *address) {
    return ((const struct sockaddr_in *)(const void *)address)->sin_addr.s_addr;
}

size_t platform_interfaces(NetworkInterface *interfaces, size_t capacity) {
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) != 0) {
        return 0;
    }
    size_t count = 0;
    for (const struct ifaddrs *each = all; each && count < capacity; each = each->ifa_next) {
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP) {
            uint32_t host = host_of(each->ifa_addr);
            bool broadcasts = each->ifa_flags & IFF_BROADCAST;
            interfaces[count++] =
                (NetworkInterface){host, broadcasts ? host | ~host_of(each->ifa_netmask) : 0};
        }
    }
    freeifaddrs(all);
    return count;
}

static void request_stop(int signal_number) {
    (void)signal_number;
    stop_requested = 1;
}

void platform_catch_stop_signals(void) {
    struct sigaction action = {.sa_handler = request_stop};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
}

void platform_survive_size_limits(void) {
    signal(SIGXFSZ, SIG_IGN);
}

bool platform_stop_requested(void) {
    return stop_requested;
}

static void *thread_main(void *argument) {
    Thread *thread = argument;
    thread->run(thread->context);
    return NULL;
}

Thread *thread_start(void (*run)(void *context), void *context) {
    Thread *thread = memory_new(1, sizeof *thread);
    thread->run = run;
    thread->context = context;
    int problem = pthread_create(&thread->handle, NULL, thread_main, thread);
    if (problem) {
        log_error("cannot start a thread: %s", strerror(problem));
        abort();
    }
    return thread;
}

void thread_join(Thread *thread) {
    pthread_join(thread->handle, NULL);
    free(thread);
}

struct Bell {
    sem_t rings;
};

Bell *bell_create(void) {
    Bell *bell = memory_new(1, sizeof *bell);
    sem_init(&bell->rings, 0, 0);
    return bell;
}

void bell_destroy(Bell *bell) {
    sem_destroy(&bell->rings);
    free(bell);
}

void bell_ring(Bell *bell) {
    sem_post(&bell->rings);
}

void bell_wait(Bell *bell) {
    while (sem_wait(&bell->rings) != 0 && errno == EINTR) {
    }
}

bool bell_has_rung(Bell *bell) {
    int rings = 0;
    return sem_getvalue(&bell->rings, &rings) == 0 && rings > 0;
}

void platform_lock(void) {
    pthread_mutex_lock(&process_lock);
}

void platform_unlock(void) {
    pthread_mutex_unlock(&process_lock);
}

bool library_check(const void *bytes, size_t size, Error *error) {
    if (size < SELFMAG || memcmp(bytes, ELFMAG, SELFMAG) != 0) {
        return error_set(error, "it is not a shared library, such as the .so that the SDK builds");
    }
    ElfW(Ehdr) head = {0};
    memcpy(&head, bytes, size < sizeof head ? size : sizeof head);
    /* The table of sections is the last thing in the file. */
    size_t table = (size_t)head.e_shnum * head.e_shentsize;
    return (size >= sizeof head && head.e_shoff <= size && table <= size - head.e_shoff) ||
           error_set(error, "the file is cut short, or is for another kind of machine");
}

Library *library_open(const char *path, Error *error) {
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!handle) {
        error_set(error, "%s", dlerror());
    }
    return handle;
}

void *library_find(Library *library, const char *name) {
    return dlsym(library, name);
}

void library_close(Library *library) {
    dlclose(library);
}
