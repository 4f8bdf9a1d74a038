//! A real tool as the subject.
//!
//! An `mlir-opt` runs through the resident `worker` if one can be built for it, and otherwise as the `plain`
//! binary, in `nests` of programs and if possible on a `fork_server`. A tool with other flags runs through the user's command `template`.

mod batch;
mod binary;
mod blocks;
mod counter;
mod crash;
mod fork_server;
mod help;
mod names;
mod nests;
mod output;
mod plain;
mod plugin;
mod printed;
pub(crate) mod process;
mod resolve;
mod runaway;
mod template;
#[cfg(test)]
mod tests;
mod worker;

pub(crate) use binary::cache_dir;

use super::{
    Batching, Catalogue, Coverage, Identity, Job, Outcome, Pass, Patience, Pipeline, Rejected, Source, Step,
    Subject, SubjectError, Tracer,
};
use crate::ir::Module;
use binary::Binary;
use fork_server::ForkServer;
use plain::Plain;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use template::Template;
use worker::{Launch, Task, Worker};

/// A pass that takes much memory at once may yet finish or crash. A fresh process gets this long to show it.
const BURST: Duration = Duration::from_millis(1500);
const COMMON_FLAGS: [&str; 4] = [
    "--mlir-disable-threading",
    "--allow-unregistered-dialect",
    "--mlir-print-op-on-diagnostic=false",
    "--mlir-print-elementsattrs-with-hex-if-larger=-1",
];

/// Which `mlir-opt` to use, and how.
#[derive(Clone, Default)]
pub(crate) struct MlirOptions {
    /// A path, or a name to look up on `PATH`.
    pub path: Option<PathBuf>,
    /// A command line with placeholders, which [`open`] runs in place of an `mlir-opt`.
    pub command: Option<String>,
    /// Arguments for each of its processes, such as `--load-dialect-plugin=FILE`.
    pub args: Vec<String>,
    /// Use the plain binary even if the worker could be built.
    pub no_worker: bool,
    /// For one pipeline on one program. Five seconds if not given.
    pub timeout: Option<Duration>,
    /// How much a process may allocate. 2 GB if not given.
    pub memory_mb: Option<NonZero<u32>>,
    /// Collect [`Coverage`], which takes the worker.
    pub coverage: bool,
}

impl MlirOptions {
    fn patience(&self) -> Patience {
        Patience { time: self.timeout.unwrap_or(Patience::default().time), if_growing: None }
    }
}

/// The subject that the options describe, and why it runs in a slower or blinder way than it could, if it does.
pub(crate) fn open(options: &MlirOptions) -> Result<(Box<dyn Subject>, Option<String>), SubjectError> {
    if let Some(command) = &options.command {
        return Ok((Box::new(Template::open(command, options)?), None));
    }
    let binary = MlirOpt::open(options)?;
    let notice = binary.notice.clone();
    Ok((Box::new(binary), notice))
}

/// A connection to an `mlir-opt`.
pub(crate) struct MlirOpt {
    plain: Plain,
    worker: Option<Worker>,
    /// For [`Subject::rewrite_in_fork`], set up at its first call.
    forking: Option<Plain>,
    notice: Option<String>,
}

impl MlirOpt {
    /// Finds the binary, and compiles the worker for it unless that is in the cache.
    pub fn open(options: &MlirOptions) -> Result<MlirOpt, SubjectError> {
        let binary = Binary::find(options.path.as_deref())?.with(options);
        let mut subject = MlirOpt {
            plain: Plain::new(binary, options.patience()),
            worker: None,
            forking: None,
            notice: None,
        };
        // A bad argument must not pass for a worker that does not work, which the cache would remember.
        let has_arguments = !options.args.is_empty();
        if has_arguments {
            subject.plain.self_test()?;
        }
        if !options.no_worker {
            subject.set_up_worker(options.coverage);
        }
        if subject.worker.is_none() {
            if !has_arguments {
                subject.plain.self_test()?;
            }
            subject.plain.server = ForkServer::new(&subject.plain.binary);
        }
        Ok(subject)
    }

    pub fn path(&self) -> &Path {
        &self.plain.binary.path
    }

    /// Why it runs in a slower or blinder way than was asked for.
    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    fn set_up_worker(&mut self, coverage: bool) {
        let binary = &self.plain.binary;
        let name = &binary.identity.name;
        let launch = |plugin: &Path| Launch {
            binary: Arc::clone(binary),
            plugin: plugin.to_owned(),
            patience: Patience::default(),
            reports_patterns: false,
            block_table: None,
            histories: <_>::default(),
        };
        let self_test = |plugin: &Path| Worker::new(launch(plugin)).self_test();
        let cache = binary::cache_dir().ok_or(plugin::Unavailable::NoHome);
        match cache.and_then(|cache| plugin::obtain(binary, &cache, self_test)) {
            Ok(plugin) => {
                let launch =
                    Launch { patience: self.plain.patience, reports_patterns: coverage, ..launch(&plugin) };
                self.worker = Some(Worker::new(launch.clone()));
                if coverage {
                    match Worker::with_breakpoints(launch) {
                        Ok(worker) => self.worker = Some(worker),
                        Err(why) => self.notice = Some(format!("no block coverage of {name}: {why}")),
                    }
                }
            }
            Err(why) => {
                self.notice = Some(format!("running {name} in batches, which is slower: {why}"));
            }
        }
    }

    fn rewrite_plainly(&self, jobs: &[Job<'_>]) -> Result<Vec<Vec<Outcome>>, SubjectError> {
        let outcomes = self.plain.rewrite(jobs)?;
        // A pipeline that is not valid fails on every program, as if it had declined.
        for (job, outcomes) in jobs.iter().zip(&outcomes) {
            for (pipeline, outcome) in job.pipelines.iter().zip(outcomes) {
                if matches!(outcome, Outcome::Declined(_)) {
                    self.plain.resolver.validate(pipeline)?;
                }
            }
        }
        Ok(outcomes)
    }

    fn help(&self) -> Result<String, SubjectError> {
        let binary = &self.plain.binary;
        let finished = process::run(binary.command(&["--help"])?, binary::START_LIMIT);
        Ok(finished.map_err(|error| binary.broken(format!("cannot be started: {error}")))?.text)
    }

    /// Has `plain` run one program in a process of its own.
    fn rewrite_alone(
        &mut self,
        plain: &mut Plain,
        source: Source<'_>,
        pipeline: &Pipeline,
    ) -> Result<Outcome, SubjectError> {
        let if_growing = self.plain.patience.if_growing.map(|time| time.max(BURST));
        plain.patience = Patience { if_growing, ..self.plain.patience };
        if self.worker.is_some() {
            match plain.rewrite_trustingly(&source.text(), pipeline)? {
                Outcome::Changed(after) if self.read(Source::Ir(&after))?.is_err() => {}
                Outcome::Unreadable(_) => {}
                outcome => return Ok(outcome),
            }
        }
        Ok(plain.rewrite_until_death(&[&source.text()], pipeline)?.swap_remove(0))
    }

    fn print(&mut self, form: Task, source: Source<'_>) -> Result<Result<String, Rejected>, SubjectError> {
        match &mut self.worker {
            Some(worker) => worker.print(form, source),
            None if matches!(form, Task::Generic) => self.plain.print_generic(source),
            None => self.plain.print_usual_syntax(source),
        }
    }
}

impl Subject for MlirOpt {
    fn identity(&self) -> &Identity {
        &self.plain.binary.identity
    }

    fn describe(&self) -> String {
        let way = match (&self.worker, &self.plain.server) {
            (Some(_), _) => "resident worker",
            (None, Some(_)) => "batches, forked",
            (None, None) => "batches",
        };
        format!("{} (LLVM {}, {way})", self.path().display(), self.identity().version)
    }

    fn connect(&self) -> Result<Box<dyn Subject>, SubjectError> {
        Ok(Box::new(MlirOpt {
            plain: self.plain.connect(),
            worker: self.worker.as_ref().map(|worker| Worker::new(worker.launch.clone())),
            forking: None,
            notice: self.notice.clone(),
        }))
    }

    fn has_assertions(&self) -> bool {
        self.plain.binary.has_assertions
    }

    fn patience(&self) -> Patience {
        self.plain.patience
    }

    fn set_patience(&mut self, patience: Patience) {
        self.plain.patience = patience;
        if let Some(worker) = &mut self.worker {
            worker.launch.patience = patience;
        }
    }

    fn batching(&self) -> Batching {
        match (&self.worker, &self.plain.server) {
            (Some(_), _) => Batching::RESIDENT,
            (None, Some(_)) => Batching::FORKS,
            (None, None) => Batching::PROCESSES,
        }
    }

    fn resolve(&mut self, flags: &[String]) -> Result<Pipeline, SubjectError> {
        self.plain.resolver.resolve(flags)
    }

    fn validate(&mut self, pipeline: &Pipeline) -> Result<(), SubjectError> {
        // The worker is quicker to say yes, and the plain binary better at saying why not.
        if let Some(worker) = &mut self.worker
            && pipeline.is_textual()
            && worker.accepts(pipeline)?
        {
            return Ok(());
        }
        self.plain.resolver.validate(pipeline)
    }

    fn rewrite(&mut self, jobs: &[Job<'_>]) -> Result<Vec<Vec<Outcome>>, SubjectError> {
        // Tool options are global to a process, so the worker cannot take them.
        let are_textual = jobs.iter().flat_map(|job| job.pipelines).all(Pipeline::is_textual);
        let Some(worker) = self.worker.as_mut().filter(|_| are_textual) else {
            return self.rewrite_plainly(jobs);
        };
        let mut outcomes = worker.rewrite(jobs)?.into_iter();
        let mut next = |pipeline: &Pipeline| match outcomes.next().flatten() {
            Some(outcome) => Ok(outcome),
            None => {
                self.plain.resolver.validate(pipeline)?;
                Err(SubjectError::BadPipeline(format!("the passes of `{pipeline}` fail to initialize")))
            }
        };
        jobs.iter().map(|job| job.pipelines.iter().map(&mut next).collect()).collect()
    }

    fn rewrite_afresh(&mut self, source: Source<'_>, pipeline: &Pipeline) -> Result<Outcome, SubjectError> {
        self.rewrite_alone(&mut self.plain.without_server(), source, pipeline)
    }

    fn rewrite_in_fork(
        &mut self,
        source: Source<'_>,
        pipeline: &Pipeline,
    ) -> Result<Option<Outcome>, SubjectError> {
        // Without the worker, a fork is what showed the failure in the first place.
        if self.worker.is_none() {
            return Ok(None);
        }
        let start = || Plain { server: ForkServer::new(&self.plain.binary), ..self.plain.without_server() };
        let mut forking = self.forking.take().unwrap_or_else(start);
        let outcome = self.rewrite_alone(&mut forking, source, pipeline);
        self.forking = Some(forking);
        outcome.map(Some)
    }

    fn seek_breakage(&mut self, texts: &[&str], pipeline: &Pipeline) -> Result<Vec<Outcome>, SubjectError> {
        match self.worker {
            Some(_) if pipeline.is_textual() => Ok(vec![self.rewrite_one(Source::Text(texts[0]), pipeline)?]),
            _ => self.plain.rewrite_until_death(texts, pipeline),
        }
    }

    fn read(&mut self, source: Source<'_>) -> Result<Result<Module, Rejected>, SubjectError> {
        Ok(self.print(Task::Generic, source)?.and_then(|text| parse_generic(&text)))
    }

    fn pretty(&mut self, source: Source<'_>) -> Result<Result<String, Rejected>, SubjectError> {
        Ok(self.print(Task::Pretty, source)?.map(|text| without_outer_module(&text)))
    }

    fn tracer(&mut self) -> Option<&mut dyn Tracer> {
        Some(self)
    }

    fn coverage(&mut self) -> Option<&mut dyn Coverage> {
        Some(self.worker.as_mut()?)
    }

    fn catalogue(&mut self) -> Option<&mut dyn Catalogue> {
        Some(self)
    }
}

impl Catalogue for MlirOpt {
    fn passes(&mut self) -> Result<Vec<Pass>, SubjectError> {
        Ok(help::passes(&self.help()?))
    }

    fn unpacked(&mut self, pipeline: &Pipeline) -> Result<Option<Pipeline>, SubjectError> {
        let known = &self.plain.binary.pipelines;
        let names = match known.get() {
            Some(names) => names,
            None => self.help().map(|help| known.get_or_init(|| help::pipelines(&help)))?,
        };
        names.iter().any(|name| name == pipeline.name()).then(|| self.with_defaults(pipeline)).transpose()
    }

    fn accepts(&mut self, pipeline: &Pipeline) -> bool {
        match &mut self.worker {
            Some(worker) => worker.accepts(pipeline).unwrap_or(false),
            None => self.plain.resolver.validate(pipeline).is_ok(),
        }
    }

    fn with_defaults(&mut self, pipeline: &Pipeline) -> Result<Pipeline, SubjectError> {
        self.plain.resolver.dump(&pipeline.arguments())
    }

    fn cache_folder(&self) -> Option<PathBuf> {
        Some(binary::cache_dir()?.join("subjects").join(self.plain.binary.fingerprint()))
    }
}

impl Tracer for MlirOpt {
    fn trace(&mut self, source: Source<'_>, pipeline: &Pipeline) -> Result<Vec<Step>, SubjectError> {
        match &mut self.worker {
            Some(worker) if pipeline.is_textual() => worker.trace(source, pipeline),
            _ => counter::trace(&self.plain, source, pipeline),
        }
    }

    fn is_cheap(&self) -> bool {
        self.worker.is_some()
    }
}

fn parse_generic(text: &str) -> Result<Module, Rejected> {
    text.parse().map_err(|error| Rejected(format!("its generic form cannot be read: {error}")))
}

/// The outcome for a module that the subject printed in generic form.
fn changed(text: &str) -> Outcome {
    match text.parse::<Module>() {
        Ok(module) => Outcome::Changed(module.into()),
        Err(error) => Outcome::Unreadable(error.to_string()),
    }
}

/// Why a program could not even be printed.
fn rejection(outcome: Option<Outcome>) -> Rejected {
    Rejected(match outcome {
        Some(Outcome::Rejected(why)) if why.is_empty() => {
            "the subject rejects it and gives no reason".to_owned()
        }
        Some(Outcome::Rejected(why) | Outcome::Unreadable(why)) => why,
        Some(Outcome::Crash(crash)) => format!("the subject crashes on reading it: {}", crash.message),
        Some(Outcome::Timeout) => "the subject hangs on reading it".to_owned(),
        _ => "the subject gave no answer".to_owned(),
    })
}

/// The start of what a process printed, fit for one line of a message.
fn excerpt(text: &str) -> String {
    let words = text.split_whitespace().flat_map(|word| word.chars().chain([' ']));
    words.filter(|c| !c.is_control()).take(300).collect::<String>().trim_end().to_owned()
}

/// Takes off the `module { }` that MLIR would put back by itself.
fn without_outer_module(text: &str) -> String {
    let text = format!("\n{}\n", text.trim());
    let inside = || {
        let (aliases, rest) = text.split_once("\nmodule {\n")?;
        let (body, resources) = rest.split_once("\n}\n")?;
        let lines: Vec<&str> = body.lines().map(|line| line.strip_prefix("  ").unwrap_or(line)).collect();
        // MLIR would take a lone inner module for the outer one.
        let mut ops = lines.iter().filter(|line| !line.starts_with([' ', '}']));
        let is_lone_module = ops.next()?.starts_with("module ") && ops.next().is_none();
        (!is_lone_module).then(|| format!("{aliases}\n{}\n{resources}", lines.join("\n")))
    };
    inside().as_deref().unwrap_or(&text).trim_start().to_owned()
}
