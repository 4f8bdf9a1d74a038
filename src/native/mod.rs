//! Lowers programs to LLVM and executes them, as a second opinion on the interpreter.
//!
//! Lowering runs some of the code under test, and poison usually prints as the right number, so
//! this is never the oracle.

mod compare;
mod harness;
mod link;
mod lowering;
mod runner;
mod symbols;

pub(crate) use compare::{Confirmation, Expectation};
pub(crate) use harness::{Call, main_for};
pub(crate) use lowering::LOWERING;

use crate::interp::Val;
use crate::ir::Module;
use crate::subject::{MlirOpt, MlirOptions, Outcome, Pipeline, Source, Subject, SubjectError};
use runner::Runner;
use std::path::Path;
use std::sync::Arc;

/// Why a program gave no outputs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Failure {
    #[error("it does not verify: {0}")]
    Invalid(String),
    #[error("it cannot be lowered to LLVM: {0}")]
    Lowering(String),
    #[error("the runner failed: {0}")]
    Runner(String),
    #[error("it was ended by signal {0}")]
    Signal(i32),
}

/// The results, then the final contents of each memref argument.
pub(crate) type Outputs = Result<Vec<Val>, Failure>;

/// An `mlir-opt` and the runner of the same build.
pub(crate) struct Native {
    mlir_opt: Box<dyn Subject>,
    runner: Runner,
}

impl Native {
    /// Finds the runner and its library beside `mlir_opt`.
    pub fn open(mlir_opt: &Path) -> Result<Native, SubjectError> {
        let subject = MlirOpt::open(&MlirOptions { path: Some(mlir_opt.into()), ..MlirOptions::default() })?;
        let runner = Runner::beside(subject.path()).map_err(SubjectError::Broken)?;
        Ok(Native { mlir_opt: Box::new(subject), runner })
    }

    /// Executes each call in a process of its own. All share one start of the runner, so give it many.
    pub fn run(&mut self, calls: &[Call<'_>]) -> Result<Vec<Outputs>, SubjectError> {
        let lowered: Vec<_> = calls.iter().map(|call| self.lower(call)).collect::<Result<_, _>>()?;
        let programs: Vec<&Module> = lowered.iter().flatten().collect();
        let mut printed = self.runner.run(&programs).into_iter();
        let outputs = |(call, lowered): (&Call<'_>, &Result<Module, Failure>)| {
            lowered.as_ref().map_err(Failure::clone)?;
            let outputs = printed.next().transpose()?.and_then(|text| call.read_outputs(&text));
            outputs.ok_or_else(|| Failure::Runner("the output is incomplete".into()))
        };
        Ok(calls.iter().zip(&lowered).map(outputs).collect())
    }

    /// What a program with a `main` of its own prints. `pipeline` must end in the LLVM dialect.
    pub fn execute(
        &mut self,
        source: Source<'_>,
        pipeline: &Pipeline,
    ) -> Result<Result<String, Failure>, SubjectError> {
        let program = lowered(self.mlir_opt.rewrite_afresh(source, pipeline)?);
        Ok(program.and_then(|program| self.runner.run(&[&program]).remove(0)))
    }

    fn lower(&mut self, call: &Call<'_>) -> Result<Result<Module, Failure>, SubjectError> {
        let program = match main_for(call) {
            Ok(program) => program,
            Err(why) => return Ok(Err(Failure::Lowering(why))),
        };
        let (source, pipeline) = (Source::Ir(&program), Pipeline::new(LOWERING));
        let (mut needs_functions, mut obstacle) = (false, None);
        program.body.walk(&mut |op| {
            // `convert-math-to-funcs` remembers the functions that it made for an earlier module.
            needs_functions |= matches!(op.name(), "math.ipowi" | "math.fpowi");
            obstacle = obstacle.or(lowering::obstacle(op));
        });
        if let Some(why) = obstacle {
            return Ok(Err(Failure::Lowering(why.into())));
        }
        let outcome = match needs_functions {
            true => self.mlir_opt.rewrite_afresh(source, &pipeline)?,
            false => self.mlir_opt.rewrite_one(source, &pipeline)?,
        };
        Ok(lowered(outcome).map(link::unoptimized))
    }
}

fn lowered(outcome: Outcome) -> Result<Module, Failure> {
    Err(Failure::Lowering(match outcome {
        Outcome::Changed(lowered) => match link::foreign_op(&lowered) {
            Some(name) => format!("{name} remains"),
            None => return Ok(Arc::unwrap_or_clone(lowered)),
        },
        Outcome::Rejected(why) => return Err(Failure::Invalid(why)),
        Outcome::Declined(why) | Outcome::Unreadable(why) => why,
        Outcome::InvalidIr { message, .. } => message,
        Outcome::Crash(crash) => format!("a pass crashes: {}", crash.message),
        Outcome::Timeout => "a pass does not finish".into(),
        Outcome::Unchanged => "no pass changes it".into(),
    }))
}
