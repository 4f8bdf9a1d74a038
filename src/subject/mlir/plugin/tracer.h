// Sends a snapshot of a module after each pattern or fold that changes it.
#pragma once

#include "channel.h"
#include "mlir/IR/OpDefinition.h"
#include "snapshot.h"

namespace refute {

class Tracer {
public:
  /// Hooks every fold for the life of the process. Without a tracer, a hook only passes the call on.
  Tracer(Channel &channel, Operation *module)
      : channel(channel), module(module), last(structureOf(module)) {
    instance = this;
    for (RegisteredOperationName name : module->getContext()->getRegisteredOperations())
      // Matchers fold a constant merely to read it.
      if (!folds.count(name.getAsOpaquePointer()) && !name.hasTrait<OpTrait::ConstantLike>())
        hookFold(name);
  }

  ~Tracer() { instance = nullptr; }

  /// Ends the current step, if the module has changed. What follows is the work of `nextCause`.
  void mark(std::string nextCause = {}) {
    if (steps < maxSteps && bytes < maxBytes)
      sendIfChanged();
    else
      nextCause.clear();
    cause = std::move(nextCause);
  }

  void finish() {
    if (steps >= maxSteps || bytes >= maxBytes)
      cause.clear();
    sendIfChanged();
  }

  /// The op whose fold is running, if any.
  static StringRef folding() { return instance ? instance->foldedOp : StringRef(); }

  /// Folds that a pattern or an analysis asks for are no steps of their own.
  bool watchesFolds = true;

private:
  using Fold = LogicalResult (*)(const void *, Operation *, ArrayRef<Attribute>,
                                 SmallVectorImpl<OpFoldResult> &);
  static constexpr size_t maxSteps = 1000, maxBytes = 16 << 20;

  void sendIfChanged() {
    Structure now = structureOf(module);
    if (now == last)
      return;
    last = std::move(now);
    std::string step = cause + "\n" + printGeneric(module);
    channel.send(Reply::Step, step);
    ++steps;
    bytes += step.size();
  }

  /// MLIR has no action for a fold, so this replaces the entry in the op's virtual table. In the
  /// Itanium ABI a pointer to a virtual method starts with its offset there, give or take a flag bit.
  void hookFold(OperationName name) {
    auto method = &OperationName::InterfaceConcept::foldHook;
    uintptr_t offset;
    memcpy(&offset, &method, sizeof offset);
    const void *model = name.getAsOpaquePointer();
    Fold *slot = *static_cast<Fold *const *>(model) + offset / sizeof(Fold);
    uintptr_t page = reinterpret_cast<uintptr_t>(slot) & -uintptr_t(getpagesize());
    if (mprotect(reinterpret_cast<void *>(page), 1, PROT_READ | PROT_WRITE) == 0)
      folds[model] = std::exchange(*slot, fold);
  }

  static LogicalResult fold(const void *model, Operation *op, ArrayRef<Attribute> operands,
                            SmallVectorImpl<OpFoldResult> &results) {
    Fold original = folds.lookup(model);
    // An op without uses is still being built, by `createOrFold` in the pass's own code.
    bool isBeingBuilt = op->getNumResults() > 0 && op->use_empty();
    if (!instance || !instance->watchesFolds || isBeingBuilt)
      return original(model, op, operands, results);
    Tracer &self = *instance;
    self.mark();
    self.watchesFolds = false;
    self.foldedOp = op->getName().getStringRef();
    LogicalResult result = original(model, op, operands, results);
    // The caller has yet to replace the op, so the step stays open until the next mark.
    if (succeeded(result))
      self.cause = foldCause(self.foldedOp);
    self.foldedOp = {};
    self.watchesFolds = true;
    return result;
  }

  static std::string foldCause(StringRef opName) { return (opName + "\tfold").str(); }

  static inline Tracer *instance;
  static inline llvm::DenseMap<const void *, Fold> folds{0};
  Channel &channel;
  Operation *module;
  Structure last;
  std::string cause;
  StringRef foldedOp;
  size_t steps = 0, bytes = 0;
};
} // namespace refute
