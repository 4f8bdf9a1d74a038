// Block coverage of a stock binary: a breakpoint on each basic block, removed at its first hit.
#pragma once

#include "channel.h"
#include "supervisor.h"

#if defined(__linux__) && defined(__x86_64__)
#include "mlir/IR/Verifier.h"
#include "llvm/ADT/ArrayRef.h"
#include <algorithm>
#include <sys/stat.h>
#include <ucontext.h>
#include <vector>

namespace refute {

class Breakpoints {
public:
  /// `tablePath` has the sorted 32-bit offsets of the blocks in the file that holds MLIR's core.
  void arm(const char *tablePath) {
    int file = open(tablePath, O_RDONLY);
    struct stat status;
    Dl_info core;
    if (file < 0 || fstat(file, &status) != 0 || !dladdr(reinterpret_cast<void *>(&mlir::verify), &core))
      return fail();
    void *table = mmap(nullptr, status.st_size, PROT_READ, MAP_PRIVATE, file, 0);
    if (table == MAP_FAILED)
      return fail();
    offsets = {static_cast<const uint32_t *>(table), std::min(status.st_size / sizeof(uint32_t), maxBlocks)};
    base = static_cast<uint8_t *>(core.dli_fbase);
    size_t start = offsets.front() & -getpagesize();
    if (mprotect(base + start, offsets.back() + 1 - start, PROT_READ | PROT_WRITE | PROT_EXEC) != 0)
      return fail();

    instance = this;
    hits = &mapShared<Hits>();
    struct sigaction action {};
    action.sa_sigaction = onTrap;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    sigaction(SIGTRAP, &action, nullptr);
    originals.reserve(offsets.size());
    for (uint32_t offset : offsets)
      originals.push_back(base[offset]);
    for (uint32_t offset : offsets)
      base[offset] = int3;
  }

  /// Removes from this process the breakpoints that its children have hit.
  void catchUp() {
    for (; hits && removed < hits->count; ++removed)
      remove(hits->blocks[removed]);
  }

  /// Sends the blocks first reached since the last report.
  void report(Channel &channel) {
    if (!hits || hits->reported == hits->count)
      return;
    size_t first = std::exchange(hits->reported, hits->count);
    channel.send(Reply::Blocks, {reinterpret_cast<char *>(hits->blocks + first),
                                 (hits->reported - first) * sizeof(uint32_t)});
  }

private:
  static constexpr uint8_t int3 = 0xcc;
  static constexpr size_t maxBlocks = 32 << 20;

  struct Hits {
    size_t count, reported;
    uint32_t blocks[maxBlocks];
  };

  static void fail() {
    perror("cannot set breakpoints");
    _exit(1);
  }

  void remove(uint32_t block) { base[offsets[block]] = originals[block]; }

  /// Flattened, since a call to an inline function might bind to the host's copy, which may trap.
  __attribute__((flatten)) static void onTrap(int number, siginfo_t *, void *context) {
    Breakpoints &self = *instance;
    greg_t &next = static_cast<ucontext_t *>(context)->uc_mcontext.gregs[REG_RIP];
    uintptr_t offset = next - 1 - reinterpret_cast<uintptr_t>(self.base);
    const uint32_t *found = std::lower_bound(self.offsets.begin(), self.offsets.end(), offset);
    if (found == self.offsets.end() || *found != offset)
      return Supervisor::die(number);
    uint32_t block = found - self.offsets.begin();
    self.remove(block);
    self.hits->blocks[self.hits->count++] = block;
    --next;
  }

  static inline Breakpoints *instance;
  uint8_t *base = nullptr;
  llvm::ArrayRef<uint32_t> offsets;
  std::vector<uint8_t> originals;
  Hits *hits = nullptr;
  size_t removed = 0;
};
} // namespace refute
#else
namespace refute {
struct Breakpoints {
  void arm(const char *) {}
  void catchUp() {}
  void report(Channel &) {}
};
} // namespace refute
#endif
