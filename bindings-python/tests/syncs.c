// Preloaded, it prints the path of all that is synced. While $FAIL_SYNCS is set, each sync fails.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

int fsync(int descriptor) {
  char link[32], path[4096] = {0};
  snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
  if (getenv("FAIL_SYNCS") || readlink(link, path, sizeof path - 1) < 0) {
    errno = EIO;
    return -1;
  }
  dprintf(STDOUT_FILENO, "%s\n", path);
  return syscall(SYS_fsync, descriptor);
}

int fdatasync(int descriptor) { return fsync(descriptor); }
