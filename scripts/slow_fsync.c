/* Makes the disk as slow as a bad SD card: each fsync and fdatasync waits FSYNC_DELAY_MS first.
 *
 *     cc -shared -fPIC -o slow_fsync.so scripts/slow_fsync.c -ldl
 *     FSYNC_DELAY_MS=300 LD_PRELOAD=$PWD/slow_fsync.so companion
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

static _Thread_local int on_this_thread;
static atomic_int on_all_threads;

/* With these a test can tell who waited, without timing anything. */
int syncs_on_this_thread(void) { return on_this_thread; }
int syncs_on_all_threads(void) { return on_all_threads; }

static int slowly(const char *name, int descriptor) {
    const char *setting = getenv("FSYNC_DELAY_MS");
    long delay = setting ? atol(setting) : 0;
    struct timespec left = {delay / 1000, delay % 1000 * 1000000};
    int (*real)(int) = (int (*)(int))dlsym(RTLD_NEXT, name);

    on_this_thread++;
    on_all_threads++;
    while (nanosleep(&left, &left) == -1 && errno == EINTR) {
    }
    return real(descriptor);
}

int fsync(int descriptor) { return slowly("fsync", descriptor); }
int fdatasync(int descriptor) { return slowly("fdatasync", descriptor); }
