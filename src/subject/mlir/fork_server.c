// Preloaded into a plain mlir-opt, this stops it where it first reads its input, and forks it there for each
// request. It uses nothing of MLIR, so it needs no headers. `fork_server.rs` has the protocol.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <execinfo.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static ssize_t (*real_read)(int, void *, size_t);
/// In a child, the part of the request that it has yet to read.
static char *input;
static uint64_t input_size;

/// Ends the server if the harness has gone.
static void receive(void *into, size_t size) {
  for (ssize_t count; size > 0; into = (char *)into + count, size -= count)
    if ((count = real_read(STDIN_FILENO, into, size)) <= 0)
      _exit(0);
}

/// Returns only in a child.
static void serve(void) {
  unsetenv("LD_PRELOAD");
  // The first backtrace loads a library, which each child that crashes would otherwise do again.
  void *frame;
  backtrace(&frame, 1);
  for (;;) {
    receive(&input_size, sizeof input_size);
    if (!(input = realloc(input, input_size + 1)))
      _exit(1);
    receive(input, input_size);
    int status;
    pid_t child = fork();
    if (child == 0)
      return;
    if (child < 0 || waitpid(child, &status, 0) != child)
      _exit(1);
    dprintf(STDOUT_FILENO, "\n// mlir-refute: ended with %08x\n", status);
  }
}

ssize_t read(int file, void *into, size_t size) {
  if (!real_read)
    real_read = dlsym(RTLD_NEXT, "read");
  if (file != STDIN_FILENO)
    return real_read(file, into, size);
  if (!input)
    serve();
  size = size < input_size ? size : input_size;
  memcpy(into, input, size);
  input += size;
  input_size -= size;
  return size;
}
