// Runs work in a forked child, and tells how that child died.
#pragma once

#include "channel.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <csignal>
#include <cxxabi.h>
#include <dlfcn.h>
#include <execinfo.h>
#include <string>
#include <sys/time.h>
#include <sys/wait.h>

namespace refute {

/// Kills this process with SIGALRM after that long. Zero cancels it.
inline void setAlarm(unsigned milliseconds) {
  itimerval timer{};
  timer.it_value.tv_sec = milliseconds / 1000;
  timer.it_value.tv_usec = milliseconds % 1000 * 1000;
  setitimer(ITIMER_REAL, &timer, nullptr);
}

struct Ending {
  int status = 0;
  /// The end of what the child printed.
  std::string output;

  bool timedOut() const { return WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM; }
};

class Supervisor {
public:
  /// `describeActivity` runs in the dying child's signal handler.
  explicit Supervisor(void (*describeActivity)(char *text, size_t capacity)) {
    describe = describeActivity;
    remains = &mapShared<Remains>();
    // The first call loads the unwinder, which is too slow and unsafe for a signal handler.
    backtrace(remains->frames, maxFrames);

    // These replace LLVM's handlers, which start a symbolizer.
    static char handlerStack[256 << 10];
    stack_t stack{};
    stack.ss_sp = handlerStack;
    stack.ss_size = sizeof handlerStack;
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = die;
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    for (int number : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGALRM})
      sigaction(number, &action, nullptr);
  }

  Ending runChild(llvm::function_ref<void()> work) {
    *remains = {};
    int ends[2];
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0) {
      perror("cannot fork");
      _exit(1);
    }
    if (child == 0) {
      dup2(ends[1], STDOUT_FILENO);
      dup2(ends[1], STDERR_FILENO);
      work();
      _exit(0);
    }
    close(ends[1]);
    Ending ending;
    ending.output = readTail(ends[0]);
    close(ends[0]);
    while (waitpid(child, &ending.status, 0) < 0 && errno == EINTR) {
    }
    return ending;
  }

  /// What the last child was doing when it died.
  StringRef activity() const { return remains->activity; }

  /// Its stack, laid out like LLVM's own dump so that one reader serves both.
  std::string stackDump() {
    std::string dump;
    for (int i = 0; i < remains->depth; ++i)
      dump += "\n0 - 0x0 " + nameOf(remains->frames[i]);
    return dump;
  }

  /// Notes the stack and dies of the signal.
  static void die(int number) {
    signal(number, SIG_DFL);
    // The unwinder and `describe` may hang on a damaged heap.
    signal(SIGALRM, SIG_DFL);
    setAlarm(1000);
    remains->depth = backtrace(remains->frames, maxFrames);
    describe(remains->activity, sizeof remains->activity);
    raise(number);
  }

private:
  static constexpr int maxFrames = 48;
  static constexpr size_t tailSize = 32 << 10;

  struct Remains {
    void *frames[maxFrames];
    int depth;
    char activity[1024];
  };

  static std::string readTail(int descriptor) {
    std::string tail;
    char buffer[tailSize];
    while (ssize_t count = read(descriptor, buffer, sizeof buffer)) {
      if (count < 0 && errno != EINTR)
        break;
      tail.append(buffer, std::max<ssize_t>(count, 0));
      if (tail.size() > 2 * tailSize)
        tail.erase(0, tail.size() - tailSize);
    }
    return tail;
  }

  /// Cached, because `dladdr` scans every symbol of the library.
  const std::string &nameOf(void *address) {
    auto [entry, isNew] = names.try_emplace(address);
    Dl_info info;
    if (isNew && dladdr(address, &info) && info.dli_sname) {
      char *demangled = abi::__cxa_demangle(info.dli_sname, nullptr, nullptr, nullptr);
      entry->second = demangled ? demangled : info.dli_sname;
      free(demangled);
    }
    return entry->second;
  }

  static inline Remains *remains;
  static inline void (*describe)(char *, size_t);
  llvm::DenseMap<void *, std::string> names;
};
} // namespace refute
