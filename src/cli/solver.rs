//! The options that choose the solver, and say how much time it gets.

use super::terminal;
use crate::config::{self, duration};
use crate::solver::{self, Settings};
use clap::Args;
use std::path::PathBuf;
use std::time::Duration;

const DEFAULT_TIME: Duration = Duration::from_secs(5);
const DEFAULT_SHARE: u8 = 15;

#[derive(Args, Default)]
#[command(next_help_heading = "Solver")]
pub(super) struct SolverArgs {
    /// The z3 or cvc5 that looks for rare inputs and for proofs, or `none` [default: that of mlir-refute.toml,
    /// $MLIR_REFUTE_SOLVER, or else the one that is installed]
    #[arg(long, value_name = "PATH")]
    solver: Option<PathBuf>,
    /// The most time that the solver gets for one function under one pass [default: 5s]
    #[arg(long, value_name = "DURATION", value_parser = duration)]
    solver_time: Option<Duration>,
}

impl SolverArgs {
    pub fn install(&self) {
        self.install_with_share(None);
    }

    pub fn install_with_share(&self, share: Option<u8>) {
        let configured = &config::get().solver;
        solver::install(Settings {
            program: self.solver.clone().or(configured.program.clone()),
            time: self.solver_time.or(configured.time).unwrap_or(DEFAULT_TIME),
            share: share.or(configured.share).unwrap_or(DEFAULT_SHARE),
            notify: |notice| terminal::warn(notice),
        });
    }
}
