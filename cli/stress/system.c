#include "stress/system.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __linux__

#include <sys/mman.h>
#include <sys/syscall.h>

int open_nameless_file(void) {
    return memfd_create("input", MFD_CLOEXEC);
}

bool open_pipe(int ends[2]) {
    return pipe2(ends, O_CLOEXEC) == 0;
}

int open_exit_watch(pid_t process) {
    return (int)syscall(SYS_pidfd_open, process, 0);
}

#else

int open_nameless_file(void) {
    FILE *stream = tmpfile();
    if (!stream)
        return -1;
    int descriptor = fcntl(fileno(stream), F_DUPFD_CLOEXEC, 0);
    fclose(stream);
    return descriptor;
}

bool open_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

int open_exit_watch(pid_t process) {
    (void)process;
    return -1;
}

#endif

uint64_t peak_memory(const struct rusage *usage) {
#ifdef __APPLE__
    return (uint64_t)usage->ru_maxrss;
#else
    return (uint64_t)usage->ru_maxrss * 1024;
#endif
}

/* Counting in /proc/PID/stat from the space after the program's name. */
enum { RESIDENT_FIELD = 21 };

static uint64_t resident_pages(pid_t process) {
    char text[1024];
    snprintf(text, sizeof text, "/proc/%ld/stat", (long)process);
    int descriptor = open(text, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return 0;
    ssize_t size = read(descriptor, text, sizeof text - 1);
    close(descriptor);
    text[size > 0 ? size : 0] = '\0';
    /* The name may hold spaces and brackets of its own. */
    const char *field = strrchr(text, ')');
    for (int i = 0; field && i <= RESIDENT_FIELD; i++)
        field = strchr(field + 1, ' ');
    return field ? strtoull(field, NULL, 10) : 0;
}

uint64_t group_memory(pid_t group) {
    DIR *processes = opendir("/proc");
    if (!processes)
        return 0;
    uint64_t pages = 0;
    for (const struct dirent *entry; (entry = readdir(processes)) != NULL;) {
        pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        if (process > 0 && getpgid(process) == group)
            pages += resident_pages(process);
    }
    closedir(processes);
    return pages * (uint64_t)sysconf(_SC_PAGESIZE);
}
