//! What the library's functions give when a rewrite is not seen to be right.

use crate::Verdict;
use crate::findings::Finding;
use crate::inputs::Literal;
use std::fmt;

/// Why a rewrite was not seen to be right. `Display` and `Debug` both show all of it.
#[derive(Clone)]
#[non_exhaustive]
pub enum Objection {
    /// It is wrong.
    Refuted(Counterexample),
    /// It could not be judged.
    NotJudged(Vec<Unjudged>),
}

/// Something that is `inconclusive`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unjudged {
    /// The name of the function, if it is one that the caller wrote.
    pub function: Option<String>,
    /// A sentence for people.
    pub reason: String,
    /// The ops without a meaning that stood in the way, where those are known.
    pub ops: Vec<String>,
}

/// A program on which a rewrite is wrong. `Display` and `Debug` both show all of it.
#[derive(Clone)]
pub struct Counterexample(Box<Finding>);

/// An input on which two versions of a function differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Witness {
    /// One for each parameter.
    pub arguments: Vec<Concrete>,
    /// The original's results, followed by what it leaves in memory.
    pub expected: Vec<Concrete>,
    /// The same for the rewritten function. Absent if that has undefined behaviour.
    pub actual: Option<Vec<Concrete>>,
}

/// A value of a [`Witness`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Concrete {
    /// Its type, as MLIR writes it.
    pub ty: String,
    /// Empty for a scalar.
    pub shape: Vec<usize>,
    /// In row-major order, each as MLIR writes a constant, or `poison`.
    pub elements: Vec<String>,
}

fn concrete(Literal { ty, shape, elements }: &Literal) -> Concrete {
    Concrete { ty: ty.clone(), shape: shape.clone(), elements: elements.clone() }
}

impl Counterexample {
    pub(crate) fn new(finding: Finding) -> Counterexample {
        Counterexample(Box::new(finding))
    }

    /// How the rewrite is wrong.
    pub fn verdict(&self) -> Verdict {
        self.0.record.verdict
    }

    /// The program, in MLIR's generic form.
    pub fn before(&self) -> &str {
        self.0.program()
    }

    /// What the rewrite made of it, unless it panicked.
    pub fn after(&self) -> Option<&str> {
        self.0.after.as_deref()
    }

    /// The input that shows it, unless the rewrite panicked or left invalid IR.
    pub fn witness(&self) -> Option<Witness> {
        let witness = self.0.record.witness.as_ref()?;
        Some(Witness {
            arguments: witness.arguments.iter().map(concrete).collect(),
            expected: witness.outputs.iter().map(|output| concrete(&output.expected)).collect(),
            actual: (witness
                .outputs
                .iter()
                .map(|output| output.actual.as_ref().map(concrete))
                .collect::<Option<_>>())
            .filter(|_| self.verdict() != Verdict::IntroducesUb),
        })
    }
}

impl fmt::Display for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Objection::Refuted(counterexample) => counterexample.fmt(f),
            Objection::NotJudged(all) => {
                write!(f, "not judged")?;
                all.iter().try_for_each(|Unjudged { function, reason, .. }| match function {
                    Some(name) => write!(f, "\n@{name}: {reason}"),
                    None => write!(f, "\n{reason}"),
                })
            }
        }
    }
}

impl fmt::Debug for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl fmt::Debug for Objection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl std::error::Error for Counterexample {}

impl std::error::Error for Objection {}
