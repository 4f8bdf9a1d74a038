// A dialect with one op and two passes, as a plugin for mlir-opt. `toy-fuse` has two faults for the fuzzer to find.

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

using namespace mlir;

namespace toy {

/// `toy.madd(a, b, c)` is `a * b + c`, on integers.
struct MaddOp : Op<MaddOp, OpTrait::OneResult, OpTrait::NOperands<3>::Impl, OpTrait::SameOperandsAndResultType> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(MaddOp)
  using Op::Op;
  static StringRef getOperationName() { return "toy.madd"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
};

struct ToyDialect : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ToyDialect)
  static StringRef getDialectNamespace() { return "toy"; }
  explicit ToyDialect(MLIRContext *context) : Dialect(getDialectNamespace(), context, TypeID::get<ToyDialect>()) {
    addOperations<MaddOp>();
    context->getOrLoadDialect("arith");
  }
};

/// Ops go by their names here, since the headers of `arith` would double the time to compile.
Value createOp(PatternRewriter &rewriter, Operation *at, StringRef name, ValueRange operands) {
  return rewriter.create(at->getLoc(), rewriter.getStringAttr(name), operands, at->getResultTypes())->getResult(0);
}

struct FuseMultiplyAdd : RewritePattern {
  FuseMultiplyAdd(MLIRContext *context, StringRef root) : RewritePattern(root, 1, context) {}

  LogicalResult matchAndRewrite(Operation *sum, PatternRewriter &rewriter) const override {
    Operation *product = sum->getOperand(0).getDefiningOp();
    if (!product || product->getName().getStringRef() != "arith.muli")
      return failure();
    // The first fault: nothing ensures this.
    assert(sum->getOperand(1) != product->getResult(0) && "a product is added to itself");
    Value operands[] = {product->getOperand(0), product->getOperand(1), sum->getOperand(1)};
    rewriter.replaceOp(sum, createOp(rewriter, sum, "toy.madd", operands));
    return success();
  }
};

struct FusePass : PassWrapper<FusePass, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FusePass)
  StringRef getArgument() const override { return "toy-fuse"; }
  void getDependentDialects(DialectRegistry &registry) const override { registry.insert<ToyDialect>(); }

  void runOnOperation() override {
    RewritePatternSet patterns(&getContext());
    patterns.add<FuseMultiplyAdd>(&getContext(), "arith.addi");
    // The second fault: a difference is no sum.
    patterns.add<FuseMultiplyAdd>(&getContext(), "arith.subi");
    (void)applyPatternsGreedily(getOperation(), std::move(patterns));
  }
};

struct LowerMadd : OpRewritePattern<MaddOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(MaddOp op, PatternRewriter &rewriter) const override {
    Value product = createOp(rewriter, op, "arith.muli", op->getOperands().take_front(2));
    rewriter.replaceOp(op, createOp(rewriter, op, "arith.addi", {product, op->getOperand(2)}));
    return success();
  }
};

struct LowerPass : PassWrapper<LowerPass, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LowerPass)
  StringRef getArgument() const override { return "toy-lower"; }

  void runOnOperation() override {
    RewritePatternSet patterns(&getContext());
    patterns.add<LowerMadd>(&getContext());
    (void)applyPatternsGreedily(getOperation(), std::move(patterns));
  }
};
} // namespace toy

extern "C" DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "toy", "1", [](DialectRegistry *registry) {
            registry->insert<toy::ToyDialect>();
            PassRegistration<toy::FusePass>();
            PassRegistration<toy::LowerPass>();
          }};
}
