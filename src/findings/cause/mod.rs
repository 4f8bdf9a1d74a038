//! The cause of a reduced failure, as a typed key. Failures with equal keys share a group.
//!
//! [`facts`] reads what may matter off a failure, and [`rules`] picks from that what does.

mod change;
mod facts;
mod first_release;
mod rules;
mod stack;
#[cfg(test)]
mod tests;
mod title;

pub(super) use facts::Facts;
pub(super) use first_release::first_release_id;
pub(super) use stack::Site;

use super::traits::Trait;
use crate::oracle::{Reading, Verdict};
use change::{Overlooked, Slice};
use heck::ToKebabCase;
use serde::Serialize;
use strum::Display;

/// Its id is a hash of its JSON form, so renaming a field or a variant makes every stored cause new.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Cause {
    owner: Owner,
    effect: Effect,
    trigger: Option<Trigger>,
    /// Whether it is in the Rust rewrites, whose passes have the names of MLIR's.
    is_builtin: bool,
}

/// The code that is at fault.
#[derive(Clone, Debug, PartialEq, Serialize, Display)]
enum Owner {
    /// A pattern or a fold. It has the same fault in every pass that runs it.
    #[strum(to_string = "{0}")]
    Pattern(String),
    /// An op of the transform dialect.
    #[strum(to_string = "transform.{0}")]
    Step(String),
    /// A pass's own code, or several passes if none fails alone.
    #[strum(to_string = "{0}")]
    Pass(String),
    #[strum(to_string = "the parser")]
    Parser,

    // Code that many patterns, steps and passes call.
    #[strum(to_string = "the affine simplifier")]
    AffineSimplifier,
    #[strum(to_string = "the dropped dimensions of a subview")]
    DroppedDims,
    #[strum(to_string = "a linalg matcher")]
    LinalgMatcher,
    #[strum(to_string = "the linalg verifier")]
    LinalgVerifier,
    #[strum(to_string = "tiling")]
    Tiling,
    /// The tiling of an op that is not a structured one, and so has code of its own.
    #[strum(to_string = "tiling of {0}")]
    TilingOf(String),
    #[strum(to_string = "reduction tiling")]
    ReductionTiling,
    #[strum(to_string = "the vectorizer")]
    Vectorizer,
}

/// What goes wrong, told no more finely than one fault keeps to.
#[derive(Clone, Debug, PartialEq, Serialize)]
enum Effect {
    /// A wrong value, poison or UB. Which of them shows depends on the input.
    WrongResult,
    /// No input shows more than a zero of the other sign. Such a slip must not hide a gross one.
    SignOfZero,
    /// A loop gets bounds or a step with which it has UB.
    BadLoop,
    /// A signal, or a use of a value that is erased or not yet defined. Which it is depends on the heap.
    Corruption,
    /// A failed assertion or a panic, with its message.
    Assertion(String),
    /// An affine op gets an operand that is no valid symbol or dimension.
    InvalidAffineOperand,
    /// Any other complaint of the verifier. The words vary with the ops around the mistake.
    InvalidIr,
    /// A pattern dies or leaves invalid IR.
    Broken,
    /// A pattern puts a use before its definition.
    MisplacedUse,
    Hang,
    Disputed(Reading),
    /// A wrong size or type, which gives invalid IR where it is static and a wrong result where it is not.
    Any,
    /// A run ended before it could tell more.
    Unreduced(Class),
}

/// What a program needs for the fault to show.
#[derive(Clone, Debug, PartialEq, Serialize)]
enum Trigger {
    Trait(Trait),
    /// Unit attributes of a step. Each chooses another algorithm.
    Switches(Vec<String>),
    /// An indexing map with a result that is no plain loop.
    CompoundMap,
    /// A generic becomes a named op of this family.
    Match(&'static str, Option<Overlooked>),
    Slice(Slice),
    /// Ops, families or classes of ops, as the census names them.
    Ops(Vec<String>),
}

/// Verdicts that one fault can show as, on one input or in one process and another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Class {
    Silent,
    Broken,
    Timeout,
    Disputed,
}

impl Class {
    pub fn of(verdict: Verdict) -> Class {
        match verdict {
            Verdict::Crash | Verdict::InvalidIr => Class::Broken,
            Verdict::Timeout => Class::Timeout,
            _ if verdict.is_failure() => Class::Silent,
            _ => Class::Disputed,
        }
    }
}

impl Cause {
    /// The owner's name and a hash of the whole key. It is the same from any seed and on any machine.
    pub fn id(&self) -> String {
        let key = serde_json::to_string(self).expect("a cause holds no map");
        group_id(&self.owner.to_string().to_kebab_case(), &key)
    }

    /// A key holds no frames, since they cannot always be read. A pattern is too small to need them. A whole
    /// pass has room for many crashes, so there the store keeps those in different functions apart.
    pub fn is_split_by_site(&self) -> bool {
        !matches!(self.owner, Owner::Pattern(_))
            && matches!(self.effect, Effect::Corruption | Effect::Assertion(_))
    }
}

/// The first words of `name` in lower case, and six digits of the hash of `key`.
fn group_id(name: &str, key: &str) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.take(6).collect::<Vec<_>>().join("-").to_ascii_lowercase();
    format!("{name:.48}-{}", digest(key, 6)).trim_start_matches('-').to_owned()
}

/// That many hexadecimal digits of a hash.
pub(super) fn digest(text: &str, digits: usize) -> String {
    sha1_smol::Sha1::from(text).digest().to_string()[..digits].into()
}
