// Parses programs and runs pipelines on them, in a context of its own.
#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "read_back.h"
#include "tracer.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/SaveAndRestore.h"

namespace refute {

struct Answer {
  Reply kind;
  std::string text = {};
};

class Runner {
public:
  Runner(const DialectRegistry &registry, Channel &channel, bool reportsPatterns)
      : context(registry, MLIRContext::Threading::DISABLED), channel(channel),
        reportsPatterns(reportsPatterns) {
    instance = this;
    context.allowUnregisteredDialects();
    context.printOpOnDiagnostic(false);
    context.getDiagEngine().registerHandler([this](Diagnostic &diagnostic) { note(diagnostic); });
    context.registerActionHandler(
        [this](function_ref<void()> work, const tracing::Action &action) { intercept(work, action); });
    // Canonicalization takes patterns from every loaded dialect. Loading the usual ones now keeps
    // a program's outcome from depending on the programs before it.
    for (StringRef name : {"affine", "arith", "bufferization", "cf", "complex", "func", "index", "linalg",
                           "math", "memref", "scf", "tensor", "tosa", "ub", "vector"})
      context.getOrLoadDialect(name);
  }

  MLIRContext context;

  /// Does the channel's current task.
  Answer perform() {
    StringRef argument = channel.argument();
    if (channel.task() == Task::Patterns)
      return canonicalizationPatterns(argument);
    if (channel.task() == Task::Validate)
      return {prepare(argument) ? Reply::Text : Reply::BadPipeline};
    if (!parseSource())
      return {Reply::Rejected, errorPosition + error};
    if (channel.task() == Task::Generic)
      return {Reply::Text, printGeneric(*source)};
    if (channel.task() == Task::Pretty)
      return {Reply::Text, print(*source, OpPrintingFlags())};
    PassManager *passes = prepare(argument);
    if (!passes)
      return {Reply::BadPipeline};
    OwningOpRef<ModuleOp> copy = channel.isLastTaskOfSource() ? source.release() : source->clone();
    if (channel.task() == Task::Trace)
      tracer.emplace(channel, *copy);
    Answer answer = run(*passes, *copy);
    tracer.reset();
    // Destroying IR that is not valid may crash.
    if (answer.kind == Reply::Declined || answer.kind == Reply::Invalid)
      copy.release();
    return answer;
  }

  /// The pipeline, with its dialects loaded and its passes initialized. Null if it is not valid.
  PassManager *prepare(StringRef pipeline) {
    if (auto known = pipelines.find(pipeline); known != pipelines.end())
      return known->second.get();
    auto passes = std::make_unique<PassManager>(&context, ModuleOp::getOperationName());
    passes->enableVerifier(false);
    if (failed(parsePassPipeline(pipeline, *passes, llvm::nulls())) || failed(initialize(*passes)))
      return nullptr;
    if (pipelines.size() == maxPipelines)
      pipelines.clear();
    return (pipelines[pipeline] = std::move(passes)).get();
  }

  /// Runs everything but the passes themselves.
  LogicalResult initialize(PassManager &passes) {
    OwningOpRef<ModuleOp> empty = ModuleOp::create(UnknownLoc::get(&context));
    llvm::SaveAndRestore skip(skipsPasses, true);
    return passes.run(*empty);
  }

  /// Names the pattern or fold that is running, without allocating.
  static void describeActivity(char *text, size_t capacity) {
    Runner &self = *instance;
    llvm::SmallString<1024> cause;
    if (self.pattern)
      self.describePattern(cause);
    else if (!Tracer::folding().empty())
      cause.append({Tracer::folding(), "\tfold"});
    memcpy(text, cause.data(), std::min(cause.size(), capacity - 1));
  }

private:
  static constexpr size_t maxPipelines = 256;

  void note(Diagnostic &diagnostic) {
    if (diagnostic.getSeverity() != DiagnosticSeverity::Error || !error.empty())
      return;
    error = diagnostic.str();
    errorPosition.clear();
    if (auto at = diagnostic.getLocation()->findInstanceOf<FileLineColLoc>())
      errorPosition = std::to_string(at.getLine()) + ":" + std::to_string(at.getColumn()) + ": ";
  }

  bool parseSource() {
    if (source && sourceId == channel.sourceId())
      return true;
    error.clear();
    // The lexer needs the terminating zero.
    source = parseSourceString<ModuleOp>(channel.source().str(), &context);
    sourceId = channel.sourceId();
    outputs.clear();
    if (source)
      sourceStructure = structureOf(*source);
    return bool(source);
  }

  Answer run(PassManager &passes, Operation *op) {
    module = op;
    unverified = nullptr;
    skipsPasses = false;
    error.clear();
    LogicalResult result = passes.run(module);
    if (tracer)
      tracer->finish();
    if (!skipsPasses) {
      if (failed(result))
        return {Reply::Declined, error};
      Structure structure = structureOf(module);
      if (structure == sourceStructure)
        return {Reply::Unchanged};
      for (const auto &[known, text] : outputs)
        if (known == structure)
          return {Reply::Text, text};
      if (verifies(module) && parsesAgain(module))
        return {Reply::Text, outputs.emplace_back(std::move(structure), printGeneric(module)).second};
    }
    return {Reply::Invalid, StringRef(error).split('\n').first.str() + "\n" + printGeneric(module)};
  }

  bool verifies(Operation *op) {
    error.clear();
    return succeeded(verify(op));
  }

  /// A source that does not survive printing either leaves the pass without blame.
  bool parsesAgain(Operation *op) {
    auto survivesPrinting = [&](Operation *op) { return bool(parseSourceString<ModuleOp>(printGeneric(op), &context)); };
    error.clear();
    if (!readBack.isInDoubt(op) || survivesPrinting(op))
      return true;
    error = "the output does not parse again: " + error;
    OwningOpRef<ModuleOp> original = parseSourceString<ModuleOp>(channel.source().str(), &context);
    return !original || !survivesPrinting(*original);
  }

  void intercept(function_ref<void()> work, const tracing::Action &action) {
    StringRef tag = action.getTag();
    if (tag == ApplyPatternAction::tag)
      return applyPattern(work, action);
    if (tag == PassExecutionAction::tag)
      return runPass(work, static_cast<const PassExecutionAction &>(action));
    work();
  }

  /// Verifies before the next pass instead of after each. That tells a pass that fails from one
  /// that leaves invalid IR, and saves verifying a program that has not changed.
  void runPass(function_ref<void()> work, const PassExecutionAction &action) {
    if (insidePass)
      return work();
    if (Operation *op = std::exchange(unverified, nullptr); op && !skipsPasses)
      skipsPasses = !verifies(op);
    if (skipsPasses)
      return;
    // Only the adaptor that runs nested passes has no name.
    StringRef name = action.getPass().getArgument();
    if (name.empty())
      return work();
    if (tracer)
      tracer->watchesFolds = name != "sccp";
    insidePass = true;
    work();
    insidePass = false;
    unverified = action.getOp();
    if (tracer)
      tracer->mark();
  }

  void applyPattern(function_ref<void()> work, const tracing::Action &action) {
    bool isOutermost = !pattern;
    auto *root = cast<Operation *>(action.getContextIRUnits().front());
    llvm::SaveAndRestore currentPattern(pattern, &action);
    llvm::SaveAndRestore currentRoot(rootName, root->getName().getStringRef());
    if (tracer && isOutermost)
      return tracePattern(work);
    if (!reportsPatterns || tracer)
      return work();
    // The action does not tell whether the pattern matched.
    uint64_t before = fingerprintOf(module);
    work();
    llvm::SmallString<256> cause;
    describePattern(cause);
    if (fingerprintOf(module) != before)
      channel.send(Reply::Applied, cause);
    else if (tried.insert(cause).second)
      channel.send(Reply::Tried, cause);
  }

  void tracePattern(function_ref<void()> work) {
    llvm::SmallString<256> cause;
    describePattern(cause);
    llvm::SaveAndRestore folds(tracer->watchesFolds, false);
    tracer->mark(cause.str().str());
    work();
    tracer->mark();
  }

  /// The root op's name, a tab, and the pattern's debug name behind the action's own words.
  void describePattern(SmallVectorImpl<char> &cause) const {
    llvm::raw_svector_ostream stream(cause);
    stream << rootName << '\t';
    pattern->print(stream);
  }

  Answer canonicalizationPatterns(StringRef opNames) {
    std::string lines;
    for (StringRef opName : llvm::split(opNames, ' ')) {
      context.getOrLoadDialect(opName.split('.').first);
      RewritePatternSet patterns(&context);
      if (auto name = RegisteredOperationName::lookup(opName, &context))
        name->getCanonicalizationPatterns(patterns, &context);
      for (auto &each : patterns.getNativePatterns()) {
        std::optional<OperationName> root = each->getRootKind();
        lines += ((root ? root->getStringRef() : opName) + "\t" + each->getDebugName() + "\n").str();
      }
    }
    return {Reply::Text, lines};
  }

  static inline Runner *instance;
  Channel &channel;
  bool reportsPatterns;
  llvm::StringMap<std::unique_ptr<PassManager>> pipelines;
  llvm::StringSet<> tried;
  std::optional<Tracer> tracer;
  ReadBack readBack;

  OwningOpRef<ModuleOp> source;
  uint64_t sourceId = 0;
  Structure sourceStructure;
  /// What pipelines have made of the source. Many do no more than fold it, and so give the same.
  std::vector<std::pair<Structure, std::string>> outputs;

  /// The first error since it was cleared.
  std::string error, errorPosition;
  Operation *module = nullptr, *unverified = nullptr;
  bool insidePass = false, skipsPasses = false;
  const tracing::Action *pattern = nullptr;
  StringRef rootName;
};
} // namespace refute
