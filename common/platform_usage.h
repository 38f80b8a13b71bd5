/* What this process takes of its machine. */
#pragma once

typedef struct {
    double cpu_seconds; /* of all its threads */
    double resident_bytes, virtual_bytes;
} ProcessUsage;

ProcessUsage platform_usage(void);
/* Gives the system back the pages of what has been freed. */
void platform_trim_memory(void);
