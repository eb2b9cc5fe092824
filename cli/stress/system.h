/* What the runner needs beyond POSIX. Linux has each of these; elsewhere they do what they can. */
#ifndef CLI_STRESS_SYSTEM_H
#define CLI_STRESS_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/types.h>

/* These make descriptors that close on exec, or give -1 or false and set errno. */
int open_nameless_file(void);
bool open_pipe(int ends[2]);

/* A descriptor that becomes readable when the process exits, or -1. */
int open_exit_watch(pid_t process);

/* The resident bytes of all processes in a group, or 0 where there is no /proc. */
uint64_t group_memory(pid_t group);

uint64_t peak_memory(const struct rusage *usage);

#endif
