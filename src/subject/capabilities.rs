//! What only some subjects can do: show the steps inside a pass, report coverage, and list their passes.

use super::{Outcome, Pipeline, Source, Subject, SubjectError};
use crate::ir::Module;
use std::path::PathBuf;

/// Shows the IR after each pattern that a pass applies.
pub(crate) trait Tracer {
    /// Every change that the pipeline makes, in order.
    fn trace(&mut self, source: Source<'_>, pipeline: &Pipeline) -> Result<Vec<Step>, SubjectError>;

    /// For a subject in which several named faults may act in one step: the outcome with each of those that
    /// did, alone. Empty if there is only one.
    fn each_alone(
        &mut self,
        _source: Source<'_>,
        _pipeline: &Pipeline,
    ) -> Result<Vec<(String, Outcome)>, SubjectError> {
        Ok(Vec::new())
    }

    /// Whether a trace costs no more than a few dozen rewrites. Otherwise each step costs a process.
    fn is_cheap(&self) -> bool {
        true
    }
}

/// The IR at one moment inside a pass.
#[derive(Debug)]
pub(crate) struct Step {
    /// The pattern that led here from the step before. `None` if something else did: a fold, or the
    /// pass's own code.
    pub pattern: Option<String>,
    /// `None` if the subject died in this step, or left IR that cannot be read. The IR need not verify.
    pub module: Option<Module>,
}

/// Reports which of the subject's code the programs have reached.
pub(crate) trait Coverage {
    fn take_feedback(&mut self) -> Feedback;

    /// The canonicalization patterns that these ops register, sorted and named as in [`Feedback`].
    fn canonicalization_patterns(&mut self, op_names: &[&str]) -> Result<Vec<String>, SubjectError>;
}

/// What the subject did since it was last asked.
#[derive(Debug, Default)]
pub(crate) struct Feedback {
    /// The basic blocks of MLIR that this connection reached for the first time. Ids are dense, and
    /// stay the same for one binary.
    pub blocks: Vec<u32>,
    /// The patterns that changed the IR, sorted. Unlike in a [`Step`], they keep their template arguments.
    pub patterns: Vec<String>,
    /// Patterns that were tried and did not match, sorted. One that was reported may be left out later.
    pub tried: Vec<String>,
    /// Hashes of the kinds of rewrite that were seen. The harness fills these in, from the subject's output.
    pub kinds: Vec<u64>,
}

/// What the subject has reached since the last call. Empty if it reports no coverage.
pub(crate) fn take_feedback(subject: &mut dyn Subject) -> Feedback {
    subject.coverage().map(Coverage::take_feedback).unwrap_or_default()
}

/// Lists the subject's passes.
pub(crate) trait Catalogue {
    /// Registered pipelines are among them.
    fn passes(&mut self) -> Result<Vec<Pass>, SubjectError>;

    /// [`Subject::validate`] without the reason, which may cost a process.
    fn accepts(&mut self, pipeline: &Pipeline) -> bool;

    /// The pipeline with every option of every pass spelled out.
    fn with_defaults(&mut self, pipeline: &Pipeline) -> Result<Pipeline, SubjectError>;

    /// The passes that a registered pipeline stands for. `None` for anything else.
    fn unpacked(&mut self, pipeline: &Pipeline) -> Result<Option<Pipeline>, SubjectError>;

    /// Where to keep what holds for this very build of the subject.
    fn cache_folder(&self) -> Option<PathBuf>;
}

pub(crate) struct Pass {
    pub name: String,
    pub options: Vec<PassOption>,
}

pub(crate) struct PassOption {
    pub name: String,
    pub kind: OptionKind,
    pub default: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum OptionKind {
    Switch,
    Choice(Vec<String>),
    /// Or a list of integers.
    Integer,
    Text,
}
