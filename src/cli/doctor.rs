//! `doctor`: says what was found and what is missing.

use super::solver::SolverArgs;
use super::subject::SubjectArgs;
use super::terminal::{self, inert, say};
use super::{Exit, Globals};
use crate::campaign::{Plan, TARGETS};
use crate::config;
use crate::native::Native;
use crate::solver::Installation;
use crate::subject::Subject;
use clap::Args;
use console::style;
use serde_json::json;
use std::path::PathBuf;

/// Say what this machine has for each job, and what is missing
#[derive(Args)]
pub(super) struct Doctor {
    /// The binary to look at [default: $MLIR_OPT, or else the newest mlir-opt on PATH]
    #[arg(long, value_name = "PATH")]
    mlir_opt: Option<PathBuf>,
}

impl Doctor {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let tell = |what: &str, state: Result<String, String>| {
            let (Ok(detail) | Err(detail)) = &state;
            match (globals.json, state.is_ok()) {
                (true, found) => terminal::json(&json!({"check": what, "found": found, "detail": detail})),
                (_, true) => say!("{:<8} {what:<11} {}", style("found").green(), inert(detail)),
                (_, false) => say!("{:<8} {what:<11} {}", style("missing").yellow(), inert(detail)),
            }
        };
        let subject = SubjectArgs { mlir_opt: self.mlir_opt, ..SubjectArgs::default() };
        if let Some(path) = &config::get().path {
            terminal::remark(format_args!("settings: {}", path.display()));
        }
        if subject.options().command.is_some() {
            let opened = crate::subject::open(&subject.options()).map(|(tool, _)| tool.describe());
            let exit = if opened.is_ok() { Exit::Success } else { Exit::CouldNotRun };
            tell("command", opened.map_err(|error| error.to_string()));
            tell("solver", solver());
            return Ok(exit);
        }
        let mut binary = match subject.binary(true) {
            Ok(binary) => binary,
            Err(error) => {
                tell("mlir-opt", Err(error.to_string()));
                return Ok(Exit::CouldNotRun);
            }
        };
        tell("mlir-opt", Ok(binary.describe()));
        tell(
            "worker",
            binary.notice().map_or(Ok("resident, with coverage".into()), |notice| Err(notice.into())),
        );
        let native = Native::open(binary.path()).map_err(|error| error.to_string());
        tell("mlir-runner", native.map(|_| "for `native`, `replay --native` and `export`".into()));
        let mut plan = Plan::new(&mut binary)?;
        TARGETS.iter().try_for_each(|target| plan.add_target(&mut binary, target, None, None))?;
        tell("passes", Ok(format!("{} pipelines for {} targets", plan.rows().len(), plan.lanes.len())));
        plan.notices.into_iter().for_each(|notice| tell("passes", Err(notice)));
        tell("solver", solver());
        let engine = which::which("cargo-fuzz").map(|path| path.display().to_string());
        tell("cargo-fuzz", engine.or(Err("only `cargo fuzz run` needs it: cargo install cargo-fuzz".into())));
        Ok(Exit::Success)
    }
}

fn solver() -> Result<String, String> {
    SolverArgs::default().install();
    let installed = Installation::open()?.ok_or("switched off")?;
    Ok(format!("{}, for proofs and rare inputs", installed.path.display()))
}
