//! Rewrites written in Rust: the trait for your own, and the built-in passes with their faults.

mod build;
mod contraction;
mod decompose;
mod driver;
mod fault;
mod generalize;
mod generic;
mod index;
mod map;
mod pass;
mod strength;
mod unfold;
mod verify;

pub(crate) use fault::{Fault, Faults};
pub(crate) use pass::Pass;
pub(crate) use verify::verify;

use crate::ir::Module;

/// A transformation that should keep the meaning of every program.
pub trait Rewrite: Send + Sync {
    /// The name of its pass in pipelines and findings, such as `fold-double-negation`.
    fn name(&self) -> &str;

    /// Edits the module in place. Where there is nothing to do, leave it alone and return `Ok`.
    ///
    /// A panic is caught and reported as a crash.
    ///
    /// # Errors
    /// If the rewrite gives up. That is no failure, and whatever it did to the module is discarded.
    fn rewrite(&self, module: &mut Module) -> Result<(), Declined>;
}

/// Why a [`Rewrite`] gave up on a program.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Declined(String);

impl Declined {
    /// A refusal with this explanation.
    pub fn new(message: impl Into<String>) -> Declined {
        Declined(message.into())
    }
}
