//! The verdicts, and the readings under which one is disputed.

use serde::{Deserialize, Serialize};
use std::fmt;

/// What a pipeline did to a function.
///
/// Failures sort after all others. Nothing else about the order is promised.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// It changed the function, and every compared result is the same.
    Agrees,
    /// It left the function as it was.
    Unchanged,
    /// A pass reported failure.
    Declined,
    /// No result could be compared.
    Inconclusive,
    /// The results differ only on a strict reading of the op descriptions.
    Disputed,
    /// A result has another value or shape.
    WrongValue,
    /// A result that had a value is poison.
    MorePoison,
    /// The function has undefined behaviour on an input on which it had none.
    IntroducesUb,
    /// A pass left IR that does not verify.
    InvalidIr,
    /// The subject died.
    Crash,
    /// The subject did not finish.
    Timeout,
}

impl Verdict {
    /// Whether this shows a bug in the subject.
    pub fn is_failure(self) -> bool {
        self >= Verdict::WrongValue
    }

    /// Whether the IR verifies and computes something else.
    pub(crate) fn is_silent(self) -> bool {
        (Verdict::WrongValue..=Verdict::IntroducesUb).contains(&self)
    }

    /// Whether the two count as one kind of failure. A pass that corrupts memory crashes on one run
    /// and leaves invalid IR on the next.
    pub(crate) fn is_like(self, other: Verdict) -> bool {
        let is_broken = |verdict| matches!(verdict, Verdict::InvalidIr | Verdict::Crash);
        self == other || (is_broken(self) && is_broken(other))
    }

    /// Its name in JSON and on the terminal, such as `wrong-value`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The strict reading on which a `disputed` rewrite is wrong.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Reading {
    LiteralIndexFormulas,
    AffineOverflow,
    ApproximateMath,
    NegativeSliceSize,
    LegalityLeftToCaller,
    OpaqueOps,
    ArgumentsAlias,
    LeaksMemory,
    ReorderedLoopSum,
}
