#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#include "common/platform_usage.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static void read_memory(ProcessUsage *usage) {
    FILE *file = fopen("/proc/self/statm", "r");
    if (!file) {
        return;
    }
    char pages[128];
    if (fgets(pages, sizeof pages, file)) {
        double page_size = (double)sysconf(_SC_PAGESIZE);
        char *rest = NULL;
        usage->virtual_bytes = strtod(pages, &rest) * page_size;
        usage->resident_bytes = strtod(rest, NULL) * page_size;
    }
    fclose(file);
}

ProcessUsage platform_usage(void) {
    struct timespec cpu = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &cpu);
    ProcessUsage usage = {.cpu_seconds = (double)cpu.tv_sec + (double)cpu.tv_nsec * 1e-9};
    read_memory(&usage);
    return usage;
}

void platform_trim_memory(void) {
    malloc_trim(0);
}
