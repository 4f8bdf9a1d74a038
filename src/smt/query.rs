//! One question for a solver, in each of the encodings that may suit it.

use super::{Formulas, Term, bits, integers};
use std::time::Duration;

/// Declarations and one assertion in SMT-LIB. Its variables are `v0`, `v1` and so on, in the order of their first use.
/// So its text holds only what the assertion depends on, and is the same wherever in a program that came from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Script {
    pub logic: &'static str,
    pub text: String,
    pub variables: usize,
    /// If not, it leaves facts out: it can prove that there is no model, but its models mean nothing.
    pub is_exact: bool,
    /// About how long a solver needs just to take it in.
    pub least_time: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Unsatisfiable,
    /// The low 64 bits of each variable.
    Model(Vec<u64>),
    Unknown,
}

/// A solver.
pub(crate) trait Solve {
    /// Gives up after about `limit`. Also gives the time that it took.
    fn solve(&mut self, script: &Script, limit: Duration) -> (Answer, Duration);
}

/// Can this condition hold?
pub(crate) struct Query {
    /// The most promising first.
    pub scripts: Vec<Script>,
    /// For each variable of a script, its number in the formulas.
    pub variables: Vec<u32>,
}

impl Query {
    /// The length of all its scripts.
    pub fn bytes(&self) -> usize {
        self.scripts.iter().map(|script| script.text.len()).sum()
    }

    pub fn new(formulas: &Formulas, condition: Term) -> Query {
        let parts = formulas.parts(&[condition]);
        let scripts = [
            integers::script(formulas, &parts),
            bits::script_without_costly_operators(formulas, &parts),
            Some(bits::script(formulas, &parts)),
        ];
        Query {
            scripts: scripts.into_iter().flatten().collect(),
            variables: formulas.variables(&[condition]),
        }
    }
}
