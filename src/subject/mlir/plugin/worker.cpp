// The resident worker: a pass plugin whose one pass serves the harness and never returns.
//
// The parent process runs no pass. It forks children that do, and answers for those that die.

#include "breakpoints.h"
#include "channel.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "runner.h"
#include "supervisor.h"
#include <chrono>

namespace refute {
namespace {

/// A context never frees a type or an attribute, so a child retires after this many tasks.
constexpr int tasksPerChild = 2000;
/// More than the harness reads, so that it refuses a text that was cut.
constexpr size_t maxAnswerSize = 65 << 20;

/// The pipelines that children have run, each ended by a zero. The parent prepares them for later children.
struct Experience {
  void add(StringRef pipeline) {
    if (size + pipeline.size() >= sizeof text || llvm::is_contained(pipelines(), pipeline))
      return;
    *std::copy(pipeline.begin(), pipeline.end(), text + size) = '\0';
    size += pipeline.size() + 1;
  }

  llvm::iterator_range<llvm::SplittingIterator> pipelines() const {
    return llvm::split({text, size}, '\0');
  }

  size_t size;
  char text[8192];
};

class Server {
public:
  Server(const DialectRegistry &registry, bool reportsPatterns) : runner(registry, channel, reportsPatterns) {}

  [[noreturn]] void serve(const char *blockTable) {
    channel.open();
    if (blockTable)
      breakpoints.arm(blockTable);
    while (!channel.isClosed()) {
      Ending ending = supervisor.runChild([this] { work(); });
      breakpoints.catchUp();
      if (channel.isBusy())
        answerFor(ending);
      warmUp();
    }
    _exit(0);
  }

private:
  void work() {
    using Clock = std::chrono::steady_clock;
    Clock::time_point flushed = Clock::now();
    for (int tasks = 0; tasks < tasksPerChild && channel.awaitTask(); ++tasks) {
      Task task = channel.task();
      if (task == Task::Retire) {
        channel.finishTask(Reply::Retired, {});
        break;
      }
      setAlarm(channel.timeout());
      Answer answer = runner.perform();
      setAlarm(0);
      bool wentWell = answer.kind == Reply::Text || answer.kind == Reply::Unchanged;
      if (task == Task::Run && wentWell)
        experience.add(channel.argument());
      breakpoints.report(channel);
      channel.finishTask(answer.kind, StringRef(answer.text).take_front(maxAnswerSize));
      // A pass that leaves invalid IR may have damaged the heap too, and its reduction runs it many times.
      if (task == Task::Trace && !wentWell)
        break;
      // The harness takes a long silence for a hang.
      if (Clock::now() - flushed > std::chrono::seconds(1)) {
        channel.flush();
        flushed = Clock::now();
      }
    }
    channel.flush();
  }

  void answerFor(const Ending &ending) {
    breakpoints.report(channel);
    channel.send(Reply::Died, supervisor.activity());
    if (ending.timedOut())
      channel.finishTask(Reply::Timeout, {});
    else
      channel.finishTask(Reply::Crash,
                         std::to_string(ending.status) + "\n" + ending.output + supervisor.stackDump());
    channel.flush();
  }

  void warmUp() {
    if (std::exchange(warmedSize, experience.size) == experience.size)
      return;
    for (StringRef pipeline : experience.pipelines())
      runner.prepare(pipeline);
    // A dialect that a later pipeline loaded has undone the initialization of the earlier ones.
    for (StringRef pipeline : experience.pipelines())
      if (PassManager *passes = runner.prepare(pipeline))
        (void)runner.initialize(*passes);
  }

  Channel &channel = mapShared<Channel>();
  Experience &experience = mapShared<Experience>();
  size_t warmedSize = 0;
  Runner runner;
  Supervisor supervisor{Runner::describeActivity};
  Breakpoints breakpoints;
};

struct WorkerPass : PassWrapper<WorkerPass, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(WorkerPass)

  StringRef getArgument() const override { return "mlir-refute-worker"; }

  void runOnOperation() override {
    Server server(getContext().getDialectRegistry(), getenv("REFUTE_WORKER_PATTERNS"));
    server.serve(getenv("REFUTE_WORKER_BLOCKS"));
  }
};
} // namespace
} // namespace refute

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "mlir-refute", "1", [] { mlir::PassRegistration<refute::WorkerPass>(); }};
}
