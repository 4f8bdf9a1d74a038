//! A tool that reads and prints MLIR but lacks `mlir-opt`'s flags, run through a command that the user writes.

use super::binary::START_LIMIT;
use super::output::{MODULE_START, generic_module};
use super::printed::{self, Printed};
use super::process::{self, DEFAULT_MEMORY_MB, Finished};
use super::{MlirOptions, crash, excerpt, rejection};
use crate::ir::Module;
use crate::subject::pipeline::shell_words;
use crate::subject::{
    Batching, Crash, Flag, Identity, Job, Outcome, Patience, Pipeline, Rejected, Source, Subject,
    SubjectError, Tracer, flags,
};
use std::path::PathBuf;
use std::time::{Duration, Instant};

const EMPTY_MODULE: &str = "builtin.module {\n}\n";
/// A command that has this flag is given many programs at once, with `MARKER` between them.
const SPLIT_FLAG: &str = "--split-input-file";
const MARKER: &str = "// -----";

#[derive(Clone)]
pub(crate) struct Template {
    identity: Identity,
    program: PathBuf,
    /// They may hold `{pipeline}`, `{passes}` and `{input}`.
    arguments: Vec<String>,
    memory_mb: u32,
    patience: Patience,
    /// How long a process may take to start, on top of the time for its programs.
    start_allowance: Duration,
}

impl Template {
    /// Checks that the command prints an empty module in generic form when it is given one.
    pub fn open(command: &str, options: &MlirOptions) -> Result<Template, SubjectError> {
        let bad = |why: &str| SubjectError::Broken(format!("cannot use the command `{command}`: {why}"));
        let words = shlex::split(command).ok_or_else(|| bad("a quote is not closed"))?;
        let (name, arguments) = words.split_first().ok_or_else(|| bad("it is empty"))?;
        if !arguments.iter().any(|word| word.contains("{pipeline}") || word.contains("{passes}")) {
            return Err(bad("it needs {passes} or {pipeline} where the passes go"));
        }
        let program = which::which(name).map_err(|_| bad(&format!("there is no executable {name}")))?;
        let mut template = Template {
            identity: identity(&program),
            program,
            arguments: [arguments, &options.args].concat(),
            memory_mb: options.memory_mb.map_or(DEFAULT_MEMORY_MB, Into::into),
            patience: options.patience(),
            start_allowance: START_LIMIT,
        };
        let started = Instant::now();
        let finished = template.run_process(EMPTY_MODULE, &Pipeline::PARSER)?;
        if !finished.succeeded() || !finished.text.contains(MODULE_START) {
            return Err(bad(&format!(
                "given an empty module and no pass, it must print it in generic form\n{finished}"
            )));
        }
        template.start_allowance = Duration::from_secs(1) + 2 * started.elapsed();
        Ok(template)
    }

    fn splits(&self) -> bool {
        self.arguments.iter().any(|word| word == SPLIT_FLAG)
    }

    fn run_process(&self, input: &str, pipeline: &Pipeline) -> Result<Finished, SubjectError> {
        let run = || {
            let takes_file = self.arguments.iter().any(|word| word.contains("{input}"));
            let file = takes_file.then(|| tempfile::NamedTempFile::with_suffix(".mlir")).transpose()?;
            file.iter().try_for_each(|file| std::fs::write(file, input))?;
            let path = file.as_ref().map(|file| file.path().to_string_lossy()).unwrap_or_default();
            let fill = |word: &String| {
                let word = word.replace("{input}", &path).replace("{pipeline}", &pipeline.anchored());
                word.replace("{passes}", &pipeline.to_string())
            };
            let mut command = process::confined(&self.program, self.memory_mb, true);
            command.args(self.arguments.iter().map(fill)).args(pipeline.tool_options());
            let silence = self.patience.time.saturating_add(self.start_allowance);
            process::run_apart(command, if takes_file { "" } else { input }, silence, MARKER)
        };
        run().map_err(|error| SubjectError::Broken(format!("cannot run {}: {error}", self.program.display())))
    }

    fn run_all(&self, texts: &[&str], pipeline: &Pipeline) -> Result<Vec<Printed>, SubjectError> {
        let mut results = Vec::with_capacity(texts.len());
        while results.len() < texts.len() {
            let rest = &texts[results.len()..];
            results.extend(self.run_until_death(if self.splits() { rest } else { &rest[..1] }, pipeline)?);
        }
        // A tool in Python refuses a program that it cannot read with an exception, like any other.
        let as_rejection = |outcome| match outcome {
            Outcome::Declined(why) | Outcome::Crash(Crash { message: why, .. })
                if *pipeline == Pipeline::PARSER =>
            {
                Outcome::Rejected(why)
            }
            other => other,
        };
        Ok(results.into_iter().map(|printed: Printed| printed.map_err(as_rejection)).collect())
    }

    /// The results of the first programs, at least one.
    fn run_until_death(&self, texts: &[&str], pipeline: &Pipeline) -> Result<Vec<Printed>, SubjectError> {
        let chunks: Vec<String> = texts.iter().map(|text| as_chunk(text)).collect();
        let finished = self.run_process(&chunks.join(&format!("\n{MARKER}\n")), pipeline)?;
        let pieces: Vec<&str> = finished.text.splitn(texts.len(), MARKER).collect();
        let result = |(at, piece): (usize, &&str)| {
            let is_where_it_ended = at + 1 == pieces.len() && !finished.succeeded();
            // Python flushes its output as it dies. Another tool may have died further on.
            let is_certain = texts.len() == 1 || crash::python(&finished.errors).is_some();
            match (is_where_it_ended, piece.trim().is_empty()) {
                (true, _) if is_certain => Ok(Err(failure(&finished))),
                (false, false) => Ok(module_in(piece)),
                _ if texts.len() == 1 => Ok(Err(Outcome::Unreadable("the subject printed no module".into()))),
                _ => Ok(self.run_until_death(&texts[at..=at], pipeline)?.swap_remove(0)),
            }
        };
        pieces.iter().enumerate().map(result).collect()
    }

    fn print(&self, source: Source<'_>) -> Result<Result<String, Rejected>, SubjectError> {
        Ok(self
            .run_all(&[&source.text()], &Pipeline::PARSER)?
            .swap_remove(0)
            .map_err(|outcome| rejection(Some(outcome))))
    }
}

/// The name and the version are stored in findings. A tool need not have `--version`.
fn identity(program: &std::path::Path) -> Identity {
    let mut command = std::process::Command::new(program);
    command.arg("--version");
    let answer =
        process::run(command, START_LIMIT).ok().filter(Finished::succeeded).map(|finished| finished.text);
    let is_version = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit()) && word.contains('.');
    let version = answer.as_deref().and_then(|text| text.split_whitespace().find(is_version));
    Identity {
        name: program.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        version: version.unwrap_or("unknown").to_owned(),
        ..Identity::default()
    }
}

/// A program that the tool will not split, and that is not empty, which some tools refuse.
fn as_chunk(text: &str) -> String {
    let is_empty = text.lines().all(|line| line.trim().is_empty() || line.trim().starts_with("//"));
    if is_empty { EMPTY_MODULE.to_owned() } else { text.replace(MARKER, "//") }
}

/// A tool may print a diagnostic in place of a module, and quote the module in it.
fn module_in(piece: &str) -> Printed {
    let module = generic_module(piece);
    let is_module = module.contains(MODULE_START)
        && (piece.trim_start().starts_with(&*module) && !module.contains("^^^")
            || module.parse::<Module>().is_ok());
    if is_module { Ok(module.into_owned()) } else { Err(Outcome::Declined(excerpt(piece))) }
}

/// The outcome of a process that did not succeed.
fn failure(finished: &Finished) -> Outcome {
    let Some(status) = finished.status else { return Outcome::Timeout };
    match crash::python(&finished.errors) {
        Some(crash) if crash.message.starts_with("NotImplementedError") => Outcome::Declined(crash.message),
        Some(crash) => Outcome::Crash(crash),
        None if crash::is_crash(status, &finished.errors) => {
            Outcome::Crash(crash::read(status, &finished.errors))
        }
        None => Outcome::Declined(excerpt(if finished.errors.is_empty() {
            &finished.text
        } else {
            &finished.errors
        })),
    }
}

impl Subject for Template {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn describe(&self) -> String {
        format!(
            "{} {} (version {})",
            self.program.display(),
            shell_words(&self.arguments),
            self.identity.version
        )
    }

    fn connect(&self) -> Result<Box<dyn Subject>, SubjectError> {
        Ok(Box::new(self.clone()))
    }

    fn patience(&self) -> Patience {
        self.patience
    }

    fn set_patience(&mut self, patience: Patience) {
        self.patience = patience;
    }

    /// Beside a textual pipeline, other flags are options of the tool. Without one, each is a pass.
    fn resolve(&mut self, words: &[String]) -> Result<Pipeline, SubjectError> {
        let (textual, others): (Vec<Flag>, Vec<Flag>) =
            flags::choosing_passes(words)?.into_iter().partition(|flag| flag.pipeline().is_some());
        let pipeline = match textual.is_empty() {
            true => Pipeline::sequence(&others.iter().map(Flag::pass).collect::<Vec<_>>()),
            false => Pipeline::sequence(&textual.iter().filter_map(Flag::pipeline).collect::<Vec<_>>())
                .with_tool_options(others.iter().map(Flag::to_string).collect()),
        };
        self.validate(&pipeline)?;
        Ok(pipeline)
    }

    /// A pass may well fail on an empty module. The pipeline is refused only if the error names a part of it.
    fn validate(&mut self, pipeline: &Pipeline) -> Result<(), SubjectError> {
        let finished = self.run_process(EMPTY_MODULE, pipeline)?;
        let complaint =
            crash::python(&finished.errors).map_or(finished.errors.clone(), |crash| crash.message);
        let passes = pipeline.passes();
        let parts = passes.iter().flat_map(|pass| pass.options().into_iter().chain([pass.name()]));
        let mut names = parts
            .chain(pipeline.tool_options().iter().map(String::as_str))
            .filter_map(|part| part.split('=').next());
        match !finished.succeeded() && names.any(|name| complaint.contains(name)) {
            true => Err(SubjectError::BadPipeline(format!("the subject refuses `{pipeline}`\n{finished}"))),
            false => Ok(()),
        }
    }

    fn rewrite(&mut self, jobs: &[Job<'_>]) -> Result<Vec<Vec<Outcome>>, SubjectError> {
        printed::outcomes(jobs, |texts, pipeline| self.run_all(texts, pipeline))
    }

    fn rewrite_afresh(&mut self, source: Source<'_>, pipeline: &Pipeline) -> Result<Outcome, SubjectError> {
        Ok(printed::outcome(self.run_all(&[&source.text()], pipeline)?.remove(0)))
    }

    fn read(&mut self, source: Source<'_>) -> Result<Result<Module, Rejected>, SubjectError> {
        Ok(self.print(source)?.and_then(|text| super::parse_generic(&text)))
    }

    fn pretty(&mut self, source: Source<'_>) -> Result<Result<String, Rejected>, SubjectError> {
        Ok(self.print(source)?.map(|text| text + "\n"))
    }

    fn batching(&self) -> Batching {
        // Such a tool is taken to be ten times slower than an `mlir-opt`, as one in Python is.
        match self.splits() {
            true => Batching { programs: 100, slowdown: 30, ..Batching::PROCESSES },
            false => Batching { programs: 4, candidates: 1, slowdown: 30, ..Batching::PROCESSES },
        }
    }

    fn tracer(&mut self) -> Option<&mut dyn Tracer> {
        None
    }
}
