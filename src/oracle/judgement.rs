//! A verdict with its grounds.

use super::{Proof, Reading, Verdict};
use crate::inputs::Input;
use crate::interp::{Assumption, Divergence, Rules, Unsupported, Val};

#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub verdict: Verdict,
    /// Why it is `inconclusive`, or what the subject said when it declined or failed.
    pub reason: Option<String>,
    /// Present if it is `disputed`.
    pub reading: Option<Reading>,
    /// Present if the two versions were run and differ.
    pub mismatch: Option<Box<Mismatch>>,
    /// The names of the ops that were opaque, sorted.
    pub assumed: Vec<String>,
    /// The names of the ops whose meaning is what the subject lowers them to, sorted.
    pub lowered: Vec<String>,
    /// The names of the ops for lack of whose meaning it is `inconclusive`.
    pub blockers: Vec<String>,
    /// Present if it `agrees` on more than the inputs that were run.
    pub proof: Option<Proof>,
    /// Whether it took a solver to find the input of `mismatch`.
    pub is_from_solver: bool,
    /// Present if a user's function `agrees`.
    pub tested: Option<Tested>,
}

/// How much the inputs on which two versions agree have shown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tested {
    /// Those on which something was compared.
    pub inputs: u32,
    pub ran_changed_code: bool,
}

/// An input on which the two versions differ.
#[derive(Clone, Debug)]
pub(crate) struct Mismatch {
    pub input: Input,
    pub(super) expected: Vec<Val>,
    /// The outputs, or the UB that was met instead. A run that aborts has no outputs.
    pub(super) actual: Result<Vec<Val>, String>,
    pub(super) divergence: Option<Divergence>,
    pub(super) rules: Rules<'static>,
    /// How many buffers each version leaks, if that is the difference.
    pub(super) leaks: Option<[usize; 2]>,
}

impl From<Verdict> for Judgement {
    fn from(verdict: Verdict) -> Judgement {
        let (assumed, lowered, blockers) = Default::default();
        Judgement {
            verdict,
            reason: None,
            reading: None,
            mismatch: None,
            assumed,
            lowered,
            blockers,
            proof: None,
            is_from_solver: false,
            tested: None,
        }
    }
}

impl Judgement {
    pub fn because(verdict: Verdict, reason: impl Into<String>) -> Judgement {
        Judgement { reason: Some(reason.into()), ..verdict.into() }
    }

    pub fn inconclusive(reason: impl Into<String>) -> Judgement {
        Judgement::because(Verdict::Inconclusive, reason)
    }

    /// `inconclusive` because of `trouble`, which a meaning for these opaque ops may remove.
    pub(super) fn blocked<'a>(trouble: &str, ops: impl IntoIterator<Item = &'a Assumption>) -> Judgement {
        let describe = |op: &Assumption| match &op.why {
            Unsupported::Op(_) | Unsupported::Undefined(_) => op.site.name.clone(),
            why => format!("{} ({why})", op.site.name),
        };
        let ops = Vec::from_iter(ops);
        let mut described = sorted_names(ops.iter().map(|op| describe(op)));
        if described.len() > 3 {
            described.splice(3.., [format!("{} more", described.len() - 3)]);
        }
        let reason = format!("{trouble} {}; {HOW_TO_GIVE_MEANING}", described.join(", "));
        Judgement {
            blockers: sorted_names(ops.iter().map(|op| &op.site.name)),
            ..Judgement::inconclusive(reason)
        }
    }

    pub(super) fn disputed(self, reading: Reading) -> Judgement {
        Judgement { verdict: Verdict::Disputed, reading: Some(reading), ..self }
    }
}

const HOW_TO_GIVE_MEANING: &str = "give it a meaning with an alias, a definition or --lower-with";

impl From<Unsupported> for Judgement {
    fn from(unknown: Unsupported) -> Judgement {
        match &unknown {
            Unsupported::Branch(name) => Judgement {
                blockers: vec![name.clone()],
                ..Judgement::inconclusive(format!("{unknown}; give it a meaning with an alias"))
            },
            _ => Judgement::inconclusive(unknown.to_string()),
        }
    }
}

pub(super) fn sorted_names(names: impl IntoIterator<Item = impl Into<String>>) -> Vec<String> {
    let mut names: Vec<String> = names.into_iter().map(Into::into).collect();
    names.sort_unstable();
    names.dedup();
    names
}
