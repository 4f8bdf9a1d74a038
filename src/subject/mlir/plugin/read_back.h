// Tells cheaply whether IR that verifies may fail to parse again.
#pragma once

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

namespace refute {
using namespace mlir;

/// Without assertions a pass can build a type or an attribute that the parser refuses, and the verifier looks
/// at neither. Both are uniqued, and the walker remembers its answers, so each is tried only once.
class ReadBack {
public:
  ReadBack() {
    walker.addWalk([](Type type) {
      bool isPlain = isBuiltin(type) && !isa<ShapedType>(type);
      return goOnIf(isPlain || parseType(text(type), type.getContext()));
    });
    walker.addWalk([](Attribute attribute) {
      if (auto elements = dyn_cast<DenseElementsAttr>(attribute))
        return goOnIf(elements.getType().hasStaticShape());
      return goOnIf(isBuiltin(attribute) || parseAttribute(text(attribute), attribute.getContext()));
    });
  }

  bool isInDoubt(Operation *module) {
    bool found = false;
    auto look = [&](auto element) { found |= element && walker.walk(element).wasInterrupted(); };
    module->walk([&](Operation *op) {
      llvm::for_each(op->getResultTypes(), look);
      look(op->getRawDictionaryAttrs());
      if (op->getPropertiesStorageSize() && seen.insert(llvm::hash_combine(op->getName(), op->hashProperties())).second)
        look(op->getPropertiesAsAttribute());
      for (Region &region : op->getRegions())
        for (Block &block : region)
          llvm::for_each(block.getArgumentTypes(), look);
    });
    if (found)
      seen.clear();
    return found;
  }

private:
  static WalkResult goOnIf(bool isSound) { return isSound ? WalkResult::advance() : WalkResult::interrupt(); }

  template <typename T> static bool isBuiltin(T element) { return element.getDialect().getNamespace() == "builtin"; }

  template <typename T> static std::string text(T element) {
    std::string text;
    llvm::raw_string_ostream(text) << element;
    return text;
  }

  AttrTypeWalker walker;
  /// The properties that were found sound, by their hashes.
  llvm::DenseSet<llvm::hash_code> seen;
};
} // namespace refute
