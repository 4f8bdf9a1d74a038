//! The options that choose what is under test.

use super::terminal;
use crate::campaign::OldSubject;
use crate::config::{self, duration};
use crate::meanings;
use crate::subject::{self, Builtin, MlirOpt, MlirOptions, Pipeline, Subject, SubjectError};
use anyhow::Context;
use clap::Args;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Subject")]
pub(super) struct SubjectArgs {
    /// The binary under test [default: that of mlir-refute.toml, $MLIR_OPT, or else the newest mlir-opt on PATH]
    #[arg(long, value_name = "PATH", conflicts_with = "builtin")]
    pub mlir_opt: Option<PathBuf>,
    /// Run a tool that lacks mlir-opt's flags, such as 'xdsl-opt --print-op-generic -p {passes}'
    #[arg(long, value_name = "TEMPLATE", conflicts_with_all = ["mlir_opt", "builtin"])]
    pub command: Option<String>,
    /// An argument for each process of the subject, such as --load-dialect-plugin=FILE; may be repeated
    #[arg(long = "subject-arg", value_name = "ARG", allow_hyphen_values = true, conflicts_with = "builtin")]
    pub args: Vec<String>,
    /// Test the rewrites written in Rust, which need no MLIR
    #[arg(long)]
    pub builtin: bool,
    /// Switch on a planted fault; `faults` lists them
    #[arg(long = "fault", value_name = "NAME", requires = "builtin")]
    pub faults: Vec<String>,
    /// Run the plain binary in batches instead of loading the resident worker into it
    #[arg(long, conflicts_with = "builtin")]
    pub no_worker: bool,
    /// How long one pipeline may take on one program [default: 5s]
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    pub timeout: Option<Duration>,
    /// Give unknown ops the meaning of what this pipeline lowers each of them to; may be repeated
    #[arg(long, value_name = "PIPELINE", allow_hyphen_values = true, conflicts_with = "builtin")]
    pub lower_with: Vec<String>,
}

impl SubjectArgs {
    /// Says on standard error which subject it is.
    pub fn open(&self) -> anyhow::Result<Box<dyn Subject>> {
        self.open_with_coverage(false)
    }

    /// For commands that only parse. Without MLIR, files in generic form can still be read.
    pub fn open_for_reading(&self) -> anyhow::Result<Box<dyn Subject>> {
        match self.open() {
            Err(error) if matches!(error.downcast_ref(), Some(SubjectError::NotFound)) => {
                Ok(Box::new(Builtin::new(&[])?))
            }
            opened => opened,
        }
    }

    /// The configuration's subject, with whatever the flags say instead.
    pub fn options(&self) -> MlirOptions {
        let configured = config::get().mlir_options();
        MlirOptions {
            path: self.mlir_opt.clone().or(configured.path),
            command: self.command.clone().or(configured.command.filter(|_| self.mlir_opt.is_none())),
            args: if self.args.is_empty() { configured.args } else { self.args.clone() },
            no_worker: self.no_worker || configured.no_worker,
            timeout: self.timeout.or(configured.timeout),
            ..configured
        }
    }

    /// Another build of the subject, run in the same way.
    pub fn open_baseline(&self, path: &Path) -> anyhow::Result<OldSubject> {
        let options = MlirOptions { path: Some(path.into()), command: None, ..self.options() };
        let (old, notice) = with_spinner(|| subject::open(&options)).context("cannot use the baseline")?;
        terminal::remark(format_args!("baseline: {}", old.describe()));
        notice.into_iter().for_each(terminal::warn);
        Ok(OldSubject::new(old))
    }

    /// For the commands that need an `mlir-opt` itself.
    pub fn binary(&self, coverage: bool) -> Result<MlirOpt, SubjectError> {
        with_spinner(|| MlirOpt::open(&MlirOptions { coverage, ..self.options() }))
    }

    fn install_meanings(&self, subject: &mut dyn Subject) -> anyhow::Result<()> {
        let (mut sources, options) = (config::get().meanings.clone(), self.options());
        // Those of the command line are tried first.
        sources.lower_with.splice(0..0, self.lower_with.iter().cloned());
        meanings::install(&sources, subject, move || Ok(subject::open(&options)?.0))
    }

    pub fn open_with_coverage(&self, coverage: bool) -> anyhow::Result<Box<dyn Subject>> {
        let (subject, notice): (Box<dyn Subject>, _) = if self.builtin {
            (Box::new(Builtin::new(&self.faults)?), None)
        } else {
            let (mut subject, notice) =
                with_spinner(|| subject::open(&MlirOptions { coverage, ..self.options() }))?;
            self.install_meanings(&mut *subject)?;
            (subject, notice)
        };
        if let Some(path) = &config::get().path {
            terminal::remark(format_args!("settings: {}", path.display()));
        }
        terminal::remark(format_args!("subject: {}", subject.describe()));
        notice.into_iter().for_each(terminal::warn);
        Ok(subject)
    }
}

/// Opening takes a while only when the worker has to be compiled. The spinner shows on a terminal alone.
fn with_spinner<T>(open: impl FnOnce() -> T) -> T {
    let spinner = indicatif::ProgressBar::new_spinner()
        .with_message("starting the subject; its first use compiles a worker");
    spinner.enable_steady_tick(Duration::from_millis(400));
    let opened = open();
    spinner.finish_and_clear();
    opened
}

/// The pipeline that the flags after `--` stand for, if there are any.
pub(super) fn given_pipeline(
    subject: &mut dyn Subject,
    flags: &[String],
) -> Result<Option<Pipeline>, SubjectError> {
    (!flags.is_empty()).then(|| subject.resolve(flags)).transpose()
}
