// Prints IR, and tells cheaply whether it has changed.
#pragma once

#include "mlir/IR/Operation.h"
#include <string>

namespace refute {
using namespace mlir;

inline std::string print(Operation *op, OpPrintingFlags flags) {
  std::string text;
  text.reserve(4096);
  llvm::raw_string_ostream stream(text);
  op->print(stream, flags.assumeVerified());
  return text;
}

inline std::string printGeneric(Operation *op) {
  std::string text = print(op, OpPrintingFlags().printGenericOpForm().useLocalScope());
  // A local scope leaves out the data that such an attribute refers to.
  if (StringRef(text).contains("dense_resource<"))
    return print(op, OpPrintingFlags().printGenericOpForm());
  return text;
}

/// Feeds `word` everything about an op but its locations. `id` turns a value or a block into a word.
template <typename Word, typename Id> void flatten(Operation *op, Word &&word, Id &&id) {
  auto uniqued = [&](auto handle) { word(reinterpret_cast<uintptr_t>(handle.getAsOpaquePointer())); };
  auto define = [&](Value value) {
    word(id(value.getAsOpaquePointer()));
    uniqued(value.getType());
  };
  uniqued(op->getName());
  uniqued(op->getRawDictionaryAttrs());
  if (op->getPropertiesStorageSize())
    word(op->hashProperties());
  word(op->getNumOperands());
  for (OpOperand &operand : op->getOpOperands())
    word(id(operand.get().getAsOpaquePointer()));
  for (Value result : op->getResults())
    define(result);
  for (BlockOperand &successor : op->getBlockOperands())
    word(id(successor.get()));
  for (Region &region : op->getRegions()) {
    for (Block &block : region) {
      word(id(&block));
      for (Value argument : block.getArguments())
        define(argument);
      for (Operation &inner : block)
        flatten(&inner, word, id);
    }
    word(~uintptr_t(0));
  }
}

/// Equal for two ops of one context that print alike. Unlike `OperationEquivalence` it minds the
/// order of commutative operands, and needs no copy of the IR.
using Structure = llvm::SmallVector<uintptr_t, 0>;

inline Structure structureOf(Operation *op) {
  Structure words;
  words.reserve(512);
  llvm::SmallDenseMap<void *, uintptr_t, 128> numbers;
  flatten(
      op, [&](uintptr_t word) { words.push_back(word); },
      [&](void *key) { return numbers.try_emplace(key, numbers.size()).first->second; });
  return words;
}

/// Changes when the op is modified. Faster than `structureOf`, as it knows values by address.
inline uint64_t fingerprintOf(Operation *op) {
  uint64_t hash = 0;
  flatten(
      op, [&](uintptr_t word) { hash = ((hash << 23 | hash >> 41) ^ word) * 0x9e3779b97f4a7c15; },
      [](void *key) { return reinterpret_cast<uintptr_t>(key); });
  return hash;
}
} // namespace refute
