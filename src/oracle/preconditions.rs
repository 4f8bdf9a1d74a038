//! Whether a program meets what a contract asks of those who run the pass. If not, a wrong result is not the
//! pass's own fault.

use super::baseline::{Baseline, Sample};
use super::contract::{Clause, Contract};
use super::{Effort, Function};
use crate::inputs::Input;
use crate::interp::{Program, Rules, Side, Val};
use crate::ir::{AffineExpr, Attr, Type, ValueMap, ValueSet};
use crate::schedule::Schedule;

pub(super) fn are_met(contract: Contract, original: &Baseline<'_>, sample: &Sample) -> bool {
    let (function, input) = (&original.function, &sample.input);
    let keeps_promises = || Schedule::of(function.module).keeps_promises(&function.values_on(input));
    let is_private = || function.op.attr("sym_visibility").and_then(Attr::as_str) == Some("private");
    let is_broken = contract.has(Clause::CallerChecksLegality)
        || (contract.has(Clause::NeedsCallers) && is_private())
        || (contract.has(Clause::NeedsAffineSets) && has_semi_affine_set(&original.program))
        || (contract.has(Clause::NeedsIndependentIterations) && original.has_dependent_iterations(sample))
        || (contract.has(Clause::NeedsSoundSchedule) && !keeps_promises());
    !is_broken
}

/// Whether every element of type `ty` ends a run on `input` as a number of at most 31 bits and a sign. One that is
/// cast as unsigned is huge if it has the sign.
pub(super) fn are_small(ty: &Type, function: &Function<'_>, input: &Input) -> bool {
    let held = function.values_on(input);
    let mut unsigned = ValueSet::default();
    function.op.walk(&mut |op| {
        if ["arith.index_castui", "index.castu"].contains(&op.name()) {
            unsigned.extend(op.operands.iter().chain(&op.results).cloned());
        }
    });
    held.iter().filter(|(value, _)| value.ty().scalar() == ty).all(|(value, held)| {
        let least = if unsigned.contains(value) { 0 } else { i32::MIN.into() };
        held.elements().iter().all(|element| (least..=i32::MAX.into()).contains(&(element.bits as i64)))
    })
}

fn has_semi_affine_set(program: &Program<'_>) -> bool {
    program.blocks.iter().flat_map(|block| &block.ops).any(|op| match op.attr("condition") {
        Some(Attr::Set(set)) => set.map.results.iter().any(AffineExpr::is_semi_affine),
        _ => false,
    })
}

impl Function<'_> {
    /// What each of its values holds at the end of a run on `input`.
    pub fn values_on(&self, input: &Input) -> ValueMap<Val> {
        let mut held = ValueMap::default();
        if let Ok(program) = Program::compile(self.scope, self.op) {
            let rules = Rules { layout: input.layout, ..Rules::new(Side::After, Effort::THOROUGH.steps) };
            let run = program.run(&input.arguments, rules);
            self.op.walk(&mut |op| {
                let values = op.results.iter().chain(op.blocks().flat_map(|block| &block.args));
                held.extend(
                    values
                        .filter_map(|value| Some((value.clone(), program.last_value(&run, value)?.clone()))),
                );
            });
        }
        held.extend(self.body.args.iter().cloned().zip(input.arguments.iter().cloned()));
        held
    }
}
