// Preloaded into a worker. For each of the store's files, the directory $LAYER_DISK has:
//   NAME           what has reached the disk
//   NAME.dirty     the start and end of each write since the last sync
//   NAME.failures  a byte for each sync that failed
// A sync fails if the file `fail` is there. As on Linux, the writes then count as clean and never reach the disk, and
// each descriptor of the file reports the failure once.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { FILES = 3, DESCRIPTORS = 1024, PATH = 4096 };
static const char *const NAMES[FILES] = {"keepfor.db", "keepfor.db-wal", "erasure-ledger.jsonl"};
static off_t reported[DESCRIPTORS][FILES];

static int on_disk(const char *name, const char *suffix, int flags) {
  char path[PATH];
  snprintf(path, PATH, "%s/%s%s", getenv("LAYER_DISK"), name, suffix);
  return open(path, O_RDWR | O_CREAT | O_CLOEXEC | flags, 0600);
}

static off_t size_of(int descriptor) {
  struct stat status;
  return fstat(descriptor, &status) ? 0 : status.st_size;
}

static int named(const char *path) {
  const char *slash = strrchr(path, '/');
  for (int file = 0; slash && file < FILES; file++)
    if (!strcmp(slash + 1, NAMES[file])) return file;
  return -1;
}

static int file_of(int descriptor) {
  char link[64], path[PATH] = {0};
  snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
  return readlink(link, path, PATH - 1) < 0 ? -1 : named(path);
}

// Closing the result lets the next writer or sync of the file go on.
static int lock_dirty(int file) {
  int dirty = on_disk(NAMES[file], ".dirty", O_APPEND);
  flock(dirty, LOCK_EX);
  return dirty;
}

// A process hears nothing of failures before its start.
__attribute__((constructor)) static void start(void) {
  for (int file = 0; file < FILES; file++) {
    int failures = on_disk(NAMES[file], ".failures", 0);
    off_t count = size_of(failures);
    for (int descriptor = 0; descriptor < DESCRIPTORS; descriptor++) reported[descriptor][file] = count;
    close(failures);
  }
}

static ssize_t noted_write(long call, int descriptor, const void *bytes, size_t length, off_t offset) {
  int file = file_of(descriptor);
  if (file < 0) return syscall(call, descriptor, bytes, length, offset);
  int dirty = lock_dirty(file);
  uint64_t from = call == SYS_write ? lseek(descriptor, 0, SEEK_CUR) : offset, range[2] = {from, from + length};
  syscall(SYS_write, dirty, range, sizeof range);
  ssize_t written = syscall(call, descriptor, bytes, length, offset);
  close(dirty);
  return written;
}

ssize_t write(int descriptor, const void *bytes, size_t length) {
  return noted_write(SYS_write, descriptor, bytes, length, 0);
}

ssize_t pwrite(int descriptor, const void *bytes, size_t length, off_t offset) {
  return noted_write(SYS_pwrite64, descriptor, bytes, length, offset);
}

ssize_t pwrite64(int descriptor, const void *bytes, size_t length, off64_t offset) {
  return noted_write(SYS_pwrite64, descriptor, bytes, length, offset);
}

static void copy_dirty(int descriptor, int file, int dirty) {
  int disk = on_disk(NAMES[file], "", 0);
  uint64_t range[2];
  for (off_t at = 0; pread(dirty, range, sizeof range, at) == sizeof range; at += sizeof range) {
    char *bytes = malloc(range[1] - range[0] + 1);
    ssize_t length = pread(descriptor, bytes, range[1] - range[0], range[0]);
    if (length > 0) syscall(SYS_pwrite64, disk, bytes, length, range[0]);
    free(bytes);
  }
  syscall(SYS_ftruncate, disk, size_of(descriptor));
  close(disk);
}

int fsync(int descriptor) {
  int file = file_of(descriptor);
  if (file < 0 || descriptor >= DESCRIPTORS) return 0;
  char order[PATH];
  snprintf(order, PATH, "%s/fail", getenv("LAYER_DISK"));
  int dirty = lock_dirty(file), failures = on_disk(NAMES[file], ".failures", O_APPEND);
  if (!unlinkat(AT_FDCWD, order, 0))
    syscall(SYS_write, failures, "x", 1);
  else
    copy_dirty(descriptor, file, dirty);
  syscall(SYS_ftruncate, dirty, 0);
  int has_failed = reported[descriptor][file] != size_of(failures);
  reported[descriptor][file] = size_of(failures);
  close(failures);
  close(dirty);
  if (has_failed) errno = EIO;
  return -has_failed;
}

int fdatasync(int descriptor) { return fsync(descriptor); }

int unlink(const char *path) {
  int file = named(path);
  if (file >= 0) {
    close(on_disk(NAMES[file], "", O_TRUNC));
    close(on_disk(NAMES[file], ".dirty", O_TRUNC));
  }
  return unlinkat(AT_FDCWD, path, 0);
}
