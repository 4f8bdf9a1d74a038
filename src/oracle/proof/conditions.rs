//! Runs both versions on a frame, and says on which conditions the second does not refine the first.

use super::frame::Frame;
use crate::interp::{Order, Refusal, Rules, Side, Summary, Symbols, Val};
use crate::ir::Type;
use crate::oracle::pair::Pair;
use crate::smt::Term;

/// How the versions are run.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub symbols: Symbols<'a>,
    /// For each run.
    pub steps: u64,
    /// How many times a loop may ask whether to go on, if that depends on an unknown.
    pub turns: usize,
    pub layout: u64,
}

#[derive(Debug, PartialEq)]
pub(super) struct Conditions {
    /// An input counts if all of these hold: the original is defined on it, and both versions were followed to the end.
    pub assumptions: Vec<Term>,
    /// On each of these, the rewrite is wrong.
    pub faults: Vec<Term>,
    /// A loop was not followed to its end, and the original has no UB.
    pub unfinished: Term,
    /// The original has an effect, and was followed no further.
    pub has_effect: Term,
    /// Whether only some orders of parallel iterations were run.
    pub is_parallel: bool,
}

impl Pair<'_> {
    /// `excused` tells which outputs to leave out. The steps that the runs take are added to `steps`.
    pub(super) fn conditions(
        &self,
        frame: &Frame<'_>,
        excused: &[bool],
        Setting { symbols, steps: most_steps, turns, layout }: Setting<'_>,
        steps: &mut u64,
    ) -> Result<Conditions, Refusal> {
        let f = symbols.formulas;
        let rules = Rules { steps: most_steps, layout, ..self.before.rules(frame.input, false) };
        let arguments = frame.arguments(symbols).ok_or(Refusal::Unsupported)?;
        let before = self.before.program.summarize(&arguments, rules, symbols, turns, steps)?;
        let expected = before.outputs.as_ref().ok_or(Refusal::Unsupported)?;
        let arguments = self.bridge.arguments(&arguments, expected).ok_or(Refusal::Unsupported)?;

        let (mut faults, mut unfinished, mut is_parallel) = (Vec::new(), Vec::new(), false);
        for parallel in [Order::Forward, Order::Reverse, Order::Shuffled(1)] {
            let rules = Rules { side: Side::After, parallel, ..rules };
            let after = self.after.summarize(&arguments, rules, symbols, turns, steps)?;
            faults.extend(self.faults(symbols, expected, &after, excused).ok_or(Refusal::Unsupported)?);
            unfinished.extend(after.unfinished);
            is_parallel |= after.is_parallel;
            if !is_parallel {
                break;
            }
        }
        faults.retain(|&fault| fault != Term::FALSE && !before.undefined.contains(&fault));
        let ruled_out =
            [&before.undefined, &before.unfinished, &before.effects, &unfinished].into_iter().flatten();
        let assumptions = ruled_out.map(|&condition| f.not(condition)).collect();
        let only_after = f.and(f.not(f.any(before.undefined)), f.any(unfinished));
        let (unfinished, has_effect) = (f.or(f.any(before.unfinished), only_after), f.any(before.effects));
        Ok(Conditions { assumptions, faults, unfinished, has_effect, is_parallel })
    }

    /// The ordered list of refinement again: effects, UB, then poison and values.
    fn faults(
        &self,
        symbols: Symbols<'_>,
        expected: &[Val],
        after: &Summary,
        excused: &[bool],
    ) -> Option<Vec<Term>> {
        let mut faults = [&after.effects[..], &after.undefined].concat();
        let Some(outputs) = &after.outputs else { return Some(faults) };
        let actual = self.bridge.outputs(outputs, expected)?;
        for (at, ty) in self.before.output_types.iter().enumerate().filter(|(at, _)| !excused[*at]) {
            faults.extend(differences(symbols, &expected[at], &actual[at], ty.scalar())?);
        }
        Some(faults)
    }
}

/// A condition for each element.
fn differences(symbols: Symbols<'_>, before: &Val, after: &Val, ty: &Type) -> Option<Vec<Term>> {
    match (before, after) {
        (Val::Poison, _) => Some(Vec::new()),
        _ if *after == Val::Poison || before.shape() != after.shape() => Some(vec![Term::TRUE]),
        _ => before
            .elements()
            .iter()
            .zip(after.elements())
            .map(|(&a, &b)| symbols.difference(a, b, ty))
            .collect(),
    }
}
