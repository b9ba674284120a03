// Preloaded into a server, this makes its disk slow. Each flush takes FLUSH_MS longer. While the file FLUSH_GATE exists,
// a flush appends a byte to it and then waits for it to go.
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static void hold(void) {
  const char *delay = getenv("FLUSH_MS"), *gate = getenv("FLUSH_GATE");
  if (delay) usleep(atoi(delay) * 1000);
  int file = gate ? open(gate, O_WRONLY | O_APPEND) : -1;
  if (file < 0) return;
  if (write(file, "x", 1) != 1) abort();
  close(file);
  while (access(gate, F_OK) == 0) usleep(1000);
}

int fsync(int file) {
  hold();
  return syscall(SYS_fsync, file);
}

int fdatasync(int file) {
  hold();
  return syscall(SYS_fdatasync, file);
}
