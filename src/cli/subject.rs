//! The options that choose what is under test.

use super::terminal;
use crate::subject::{Builtin, MlirOpt, MlirOptions, Pipeline, Subject, SubjectError};
use clap::Args;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Subject")]
pub(super) struct SubjectArgs {
    /// The binary under test [default: $MLIR_OPT, or else the newest mlir-opt on PATH]
    #[arg(long, value_name = "PATH", conflicts_with = "builtin")]
    pub mlir_opt: Option<PathBuf>,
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
}

/// A bare number is in seconds, as for libFuzzer.
pub(super) fn duration(text: &str) -> Result<Duration, humantime::DurationError> {
    text.parse().map(Duration::from_secs).or_else(|_| humantime::parse_duration(text))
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

    pub fn binary(&self, coverage: bool) -> Result<MlirOpt, SubjectError> {
        let (path, no_worker, timeout) = (self.mlir_opt.clone(), self.no_worker, self.timeout);
        // This takes a while only when the worker has to be compiled. It shows on a terminal alone.
        let spinner = indicatif::ProgressBar::new_spinner()
            .with_message("starting mlir-opt; its first use compiles a worker");
        spinner.enable_steady_tick(Duration::from_millis(400));
        let binary = MlirOpt::open(&MlirOptions { path, no_worker, timeout, coverage });
        spinner.finish_and_clear();
        binary
    }

    pub fn open_with_coverage(&self, coverage: bool) -> anyhow::Result<Box<dyn Subject>> {
        let (subject, notice): (Box<dyn Subject>, _) = if self.builtin {
            (Box::new(Builtin::new(&self.faults)?), None)
        } else {
            let binary = self.binary(coverage)?;
            let notice = binary.notice().map(String::from);
            (Box::new(binary), notice)
        };
        terminal::remark(format_args!("subject: {}", subject.describe()));
        notice.into_iter().for_each(terminal::warn);
        Ok(subject)
    }
}

/// The pipeline that the flags after `--` stand for, if there are any.
pub(super) fn given_pipeline(
    subject: &mut dyn Subject,
    flags: &[String],
) -> Result<Option<Pipeline>, SubjectError> {
    (!flags.is_empty()).then(|| subject.resolve(flags)).transpose()
}
