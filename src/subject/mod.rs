//! What is under test, behind one trait: an `mlir-opt`, or rewrites written in Rust.

mod builtin;
mod capabilities;
mod flags;
mod mlir;
mod pipeline;
mod stages;

pub(crate) use builtin::Builtin;
pub(crate) use capabilities::{
    Catalogue, Coverage, Feedback, OptionKind, Pass, PassOption, Step, Tracer, take_feedback,
};
pub(crate) use flags::Flag;
pub(crate) use mlir::{MlirOpt, MlirOptions, cache_dir, open, process};
pub(crate) use pipeline::Pipeline;
pub(crate) use stages::Stage;

use crate::ir::{Module, ParseError};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

/// A program for the subject.
#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Ir(&'a Module),
    /// In any syntax that the subject reads.
    Text(&'a str),
}

impl<'a> Source<'a> {
    /// As MLIR reads it. MLIR's own lexer stumbles over a byte-order mark.
    fn text(self) -> Cow<'a, str> {
        match self {
            Source::Ir(module) => module.to_string().into(),
            Source::Text(text) => text.trim_start_matches('\u{feff}').into(),
        }
    }
}

/// One program and the pipelines to run on it, each on a copy of its own.
pub(crate) struct Job<'a> {
    pub source: Source<'a>,
    pub pipelines: &'a [Pipeline],
}

/// What one pipeline did with one program.
#[derive(Clone, Debug)]
pub(crate) enum Outcome {
    /// The program itself does not parse or verify. Holds the diagnostic.
    Rejected(String),
    Unchanged,
    /// Pipelines that make the same of one program may share it.
    Changed(Arc<Module>),
    /// A pass reported failure. Holds the diagnostic.
    Declined(String),
    /// A pass reported success and left IR that does not verify.
    InvalidIr {
        /// The verifier's first error, without its location.
        message: String,
        /// The IR in generic form, if it could be printed.
        text: Option<String>,
    },
    Crash(Crash),
    Timeout,
    /// The subject answered with something that we cannot read. Says why.
    Unreadable(String),
}

/// When one pipeline on one program is an [`Outcome::Timeout`].
#[derive(Clone, Copy)]
pub(crate) struct Patience {
    pub time: Duration,
    /// A shorter time, for one that has grown by far more memory than any generated program calls for.
    pub if_growing: Option<Duration>,
}

impl Default for Patience {
    fn default() -> Patience {
        Patience { time: Duration::from_secs(5), if_growing: None }
    }
}

/// How much work to give the subject in one call, so that the cost of the call itself does not matter.
#[derive(Clone, Copy)]
pub(crate) struct Batching {
    /// Generated programs in one call.
    pub programs: usize,
    /// How many random sequences of passes a target may draw from.
    pub pipelines: usize,
    /// How many candidates the reducer should gather for one call.
    pub candidates: usize,
    /// How many times as long as with a resident subject a reduction may take.
    pub slowdown: u32,
}

impl Batching {
    /// For a subject that stays in memory, so that a call costs next to nothing.
    pub const RESIDENT: Batching = Batching { programs: 32, pipelines: 48, candidates: 1, slowdown: 1 };
    /// For a subject that forks and builds a context for each pipeline of each call.
    pub const FORKS: Batching = Batching { programs: 1000, pipelines: 2, candidates: 8, slowdown: 4 };
    /// For a subject that starts a process for each pipeline of each call.
    pub const PROCESSES: Batching = Batching { programs: 1000, pipelines: 2, candidates: 32, slowdown: 8 };
}

/// How the subject died. Nothing here holds an address or a local path.
#[derive(Clone, Debug, Default)]
pub(crate) struct Crash {
    /// The failed assertion, fatal error or panic message, or else the signal.
    pub message: String,
    /// The innermost frames that have a name, without signal handlers, `abort` and argument lists.
    /// Only [`Subject::rewrite_afresh`] need fill them in.
    pub frames: Vec<String>,
}

/// Which subject a run used. It is stored in findings, so it holds no local path.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Identity {
    /// The binary's file name, or the name of the Rust rewrites.
    pub name: String,
    /// Such as `22.1.8`.
    pub version: String,
    /// Whether these are rewrites in Rust, whose findings are never findings in MLIR.
    pub builtin: bool,
    /// The planted faults that are switched on.
    pub faults: Vec<String>,
}

impl std::fmt::Display for Identity {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.name, self.version)?;
        match (self.builtin, &self.faults[..]) {
            (false, _) => Ok(()),
            (true, []) => write!(f, " (rewrites in Rust, not MLIR)"),
            (true, faults) => write!(f, " (rewrites in Rust, not MLIR; planted: {})", faults.join(", ")),
        }
    }
}

/// Why the subject cannot be used at all. What it does with one program is an [`Outcome`].
#[derive(Debug, thiserror::Error)]
pub(crate) enum SubjectError {
    #[error("no mlir-opt was found on PATH; install MLIR, name one with --mlir-opt, or try --builtin")]
    NotFound,
    /// It lacks a pass or an option of a pipeline. Holds its own explanation.
    #[error("{0}")]
    BadPipeline(String),
    /// Holds flags among which there is no pass.
    #[error("`{0}` names no pass")]
    NoPass(String),
    #[error("{0}")]
    Broken(String),
}

/// Text that is not valid IR for the subject. Holds the diagnostic, with its line and column.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Rejected(pub String);

/// One thread's connection to the code under test.
pub(crate) trait Subject: Send {
    fn identity(&self) -> &Identity;

    /// The path or name and the way in which it is driven, for the first line of a run.
    fn describe(&self) -> String;

    /// Another connection to the same subject, for another thread.
    fn connect(&self) -> Result<Box<dyn Subject>, SubjectError>;

    /// Whether it was built with assertions, which lit knows as the feature `asserts`.
    fn has_assertions(&self) -> bool {
        false
    }

    fn patience(&self) -> Patience {
        Patience::default()
    }

    /// For this connection, and for those that are made from it.
    fn set_patience(&mut self, _patience: Patience) {}

    /// The pipeline that these `mlir-opt` flags stand for.
    fn resolve(&mut self, flags: &[String]) -> Result<Pipeline, SubjectError>;

    /// Fails with [`SubjectError::BadPipeline`] if a pass or an option is unknown.
    fn validate(&mut self, pipeline: &Pipeline) -> Result<(), SubjectError>;

    /// For each job, the outcome of each of its pipelines.
    fn rewrite(&mut self, jobs: &[Job<'_>]) -> Result<Vec<Vec<Outcome>>, SubjectError>;

    /// Runs one pipeline in a fresh process of the plain binary, as a maintainer would. The program must
    /// verify, and may be called changed though it is untouched.
    fn rewrite_afresh(&mut self, source: Source<'_>, pipeline: &Pipeline) -> Result<Outcome, SubjectError>;

    /// Like [`Subject::rewrite_afresh`] at a tenth of the cost, in a fork of a process that has just started. `None` if the
    /// subject cannot fork. The heap differs, so a pass that reads stray memory may behave differently.
    fn rewrite_in_fork(&mut self, _: Source<'_>, _: &Pipeline) -> Result<Option<Outcome>, SubjectError> {
        Ok(None)
    }

    /// The outcomes of the first of these programs, at least one, for a caller who looks only for a crash, a
    /// timeout or invalid IR. Other outcomes may be mistaken for each other.
    fn seek_breakage(&mut self, texts: &[&str], pipeline: &Pipeline) -> Result<Vec<Outcome>, SubjectError> {
        Ok(vec![self.rewrite_one(Source::Text(texts[0]), pipeline)?])
    }

    /// Parses and verifies a program, and gives it back as the subject understands it.
    fn read(&mut self, source: Source<'_>) -> Result<Result<Module, Rejected>, SubjectError>;

    /// The program in MLIR's usual syntax, or in generic form if the subject knows no other.
    fn pretty(&mut self, source: Source<'_>) -> Result<Result<String, Rejected>, SubjectError>;

    fn batching(&self) -> Batching {
        Batching::RESIDENT
    }

    fn tracer(&mut self) -> Option<&mut dyn Tracer>;

    fn coverage(&mut self) -> Option<&mut dyn Coverage> {
        None
    }

    fn catalogue(&mut self) -> Option<&mut dyn Catalogue> {
        None
    }

    /// The program that `text` is to `pipeline`. Only if the subject's parser is on trial do we read it
    /// ourselves, and then it must be in generic form.
    fn read_for(
        &mut self,
        text: &str,
        pipeline: &Pipeline,
    ) -> Result<Result<Module, Rejected>, SubjectError> {
        match *pipeline == Pipeline::PARSER {
            true => Ok(text.parse().map_err(|error: ParseError| Rejected(error.to_string()))),
            false => self.read(Source::Text(text)),
        }
    }

    /// [`Subject::rewrite`] for one program and one pipeline.
    fn rewrite_one(&mut self, source: Source<'_>, pipeline: &Pipeline) -> Result<Outcome, SubjectError> {
        let job = Job { source, pipelines: std::slice::from_ref(pipeline) };
        let outcome = self.rewrite(&[job])?.into_iter().flatten().next();
        outcome.ok_or_else(|| SubjectError::Broken("the subject gave no answer".into()))
    }
}

/// The pipelines for texts that each hold a textual pipeline, or pass flags as one would type them in a shell.
pub(crate) fn resolve_all(
    subject: &mut dyn Subject,
    texts: &[String],
) -> Result<Vec<Pipeline>, SubjectError> {
    let resolve = |text: &String| {
        let unclosed = || SubjectError::BadPipeline(format!("a quote in `{text}` is not closed"));
        let flags = match text.trim_start().starts_with('-') {
            true => shlex::split(text).ok_or_else(unclosed)?,
            false => vec![format!("--pass-pipeline={}", Pipeline::new(text).anchored())],
        };
        subject.resolve(&flags)
    };
    texts.iter().map(resolve).collect()
}

/// The pipeline that folds and does nothing else, if the subject has it.
pub(crate) fn folding(subject: &mut dyn Subject) -> Option<Pipeline> {
    let pipeline = Pipeline::new("canonicalize{enable-patterns=none region-simplify=disabled}");
    subject.validate(&pipeline).ok().map(|()| pipeline)
}

/// Does `work` with a time limit of at most `limit`.
pub(crate) fn within<T>(
    subject: &mut dyn Subject,
    limit: Duration,
    work: impl FnOnce(&mut dyn Subject) -> T,
) -> T {
    let usual = subject.patience();
    subject.set_patience(Patience { time: usual.time.min(limit), ..usual });
    let result = work(subject);
    subject.set_patience(usual);
    result
}
