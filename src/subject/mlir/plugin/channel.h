// The worker's end of the protocol that `../worker.rs` describes.
#pragma once

#include "llvm/ADT/StringRef.h"
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace refute {
using llvm::StringRef;

enum class Task : char {
  Source = 'S',
  Run = 'R',
  Trace = 'T',
  Validate = 'V',
  Generic = 'G',
  Pretty = 'P',
  Patterns = 'C',
  Retire = 'Q',
};

enum class Reply : char {
  // One of these ends each task.
  Text = 'K',
  Unchanged = 'U',
  Rejected = 'J',
  Declined = 'D',
  Invalid = 'I',
  BadPipeline = 'B',
  Crash = 'X',
  Timeout = 'H',
  Retired = 'Q',
  // Any number of these may come first.
  Step = 's',
  Died = 'x',
  Applied = 'a',
  Tried = 't',
  Blocks = 'b',
};

/// Zeroed memory that a process shares with its forks. Pages cost nothing until they are touched.
template <typename T> T &mapShared() {
  void *memory =
      mmap(nullptr, sizeof(T), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED)
    _exit(1);
  return *static_cast<T *>(memory);
}

/// Lives in shared memory, so that a new child goes on where the last one died.
class Channel {
public:
  /// Moves the protocol off the standard streams, where passes may read and print.
  void open() {
    input = dup(STDIN_FILENO);
    output = dup(STDOUT_FILENO);
    dup2(::open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
  }

  /// Moves to the next task, and waits for a request if there is none. False if the harness has gone.
  bool awaitTask() {
    for (; cursor == requestSize || task() == Task::Source; cursor = next()) {
      if (cursor == requestSize && !receive())
        return false;
      if (task() != Task::Source)
        break;
      sourceAt = cursor;
      ++sourceCount;
    }
    return busy = true;
  }

  bool isBusy() const { return busy; }
  bool isClosed() const { return closed; }
  /// How many milliseconds each task of the request may take.
  unsigned timeout() const { return milliseconds; }
  Task task() const { return Task(request[cursor]); }
  StringRef argument() const { return payloadAt(cursor); }
  StringRef source() const { return payloadAt(sourceAt); }
  /// Changes whenever the source does.
  uint64_t sourceId() const { return sourceCount; }
  bool isLastTaskOfSource() const { return next() == requestSize || Task(request[next()]) == Task::Source; }

  void send(Reply kind, StringRef payload) {
    char header[headerSize] = {char(kind)};
    uint32_t size = payload.size();
    memcpy(header + 1, &size, sizeof size);
    if (replySize + headerSize + size > sizeof replies) {
      flush();
      writeAll({header, headerSize});
      return writeAll(payload);
    }
    memcpy(replies + replySize, header, headerSize);
    std::copy(payload.begin(), payload.end(), replies + replySize + headerSize);
    replySize += headerSize + size;
  }

  void finishTask(Reply kind, StringRef payload) {
    send(kind, payload);
    cursor = next();
    busy = false;
  }

  void flush() {
    writeAll({replies, replySize});
    replySize = 0;
  }

private:
  static constexpr size_t headerSize = 5;

  StringRef payloadAt(size_t frame) const {
    uint32_t size;
    memcpy(&size, request + frame + 1, sizeof size);
    return {request + frame + headerSize, size};
  }

  size_t next() const { return argument().end() - request; }

  /// Reads a whole request before any reply is written, so that neither side blocks the other.
  bool receive() {
    flush();
    uint32_t size;
    closed = !readAll(reinterpret_cast<char *>(&milliseconds), sizeof milliseconds) ||
             !readAll(reinterpret_cast<char *>(&size), sizeof size) || size > sizeof request ||
             !readAll(request, size);
    cursor = 0;
    requestSize = closed ? 0 : size;
    return !closed;
  }

  bool readAll(char *into, size_t size) {
    while (size > 0) {
      ssize_t count = read(input, into, size);
      if (count < 0 && errno == EINTR)
        continue;
      if (count <= 0)
        return false;
      into += count;
      size -= count;
    }
    return true;
  }

  void writeAll(StringRef bytes) {
    while (!bytes.empty() && !closed) {
      ssize_t count = write(output, bytes.data(), bytes.size());
      if (count >= 0)
        bytes = bytes.drop_front(count);
      else
        closed = errno != EINTR;
    }
  }

  int input, output;
  bool busy, closed;
  size_t cursor, sourceAt, requestSize, replySize;
  uint64_t sourceCount;
  uint32_t milliseconds;
  char replies[60 << 10];
  char request[256 << 20];
};
} // namespace refute
