//! What programs show of their ops, whatever the dialect: types, attributes, regions and usual neighbours.

use crate::generate::Choices;
use crate::ir::{Block, Module, Op, Type, Value, ValueMap};
use crate::schedule::Step;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use std::mem::discriminant;

/// A larger op is not kept, since each would hold a copy of all those inside it.
const MOST_OPS_INSIDE: usize = 24;

const FAVOURED_PERCENT: u32 = 50;

/// One op as it stood in a program.
pub(super) struct Example {
    pub op: Op,
    /// Its operands, and then the values that its regions capture.
    pub inputs: Vec<Value>,
}

#[derive(Default)]
pub(crate) struct Library {
    examples: Vec<Example>,
    /// How many of the first examples are only there to stand around the others.
    extras: usize,
    by_name: FxHashMap<SmolStr, Vec<usize>>,
    definitions: ValueMap<usize>,
    users: ValueMap<Vec<usize>>,
}

impl Library {
    pub fn learn(&mut self, module: &Module) {
        self.learn_block(&module.body);
    }

    /// What it learns from now on is drawn more often than what it has.
    pub fn favour_what_follows(&mut self) {
        self.extras = self.examples.len();
    }

    fn learn_block(&mut self, block: &Block) {
        for op in block.ops.iter().filter(|op| Step::of(op).is_none() && !op.name.starts_with("pdl")) {
            if !op.has_implied_payload() {
                op.blocks().for_each(|inner| self.learn_block(inner));
            }
            let mut size = 0;
            op.walk(&mut |_| size += 1);
            let is_last = block.ops.last().is_some_and(|last| std::ptr::eq(last, op));
            let is_frame = (is_last && op.results.is_empty()) || op.symbol().is_some();
            if is_frame || size > MOST_OPS_INSIDE || (op.operands.is_empty() && op.results.is_empty()) {
                continue;
            }
            let (id, inputs) = (self.examples.len(), [op.operands.clone(), op.captures()].concat());
            self.by_name.entry(op.name.clone()).or_default().push(id);
            self.definitions.extend(op.results.iter().map(|result| (result.clone(), id)));
            op.operands.iter().for_each(|operand| self.users.entry(operand.clone()).or_default().push(id));
            self.examples.push(Example { op: op.clone(), inputs });
        }
    }

    pub(super) fn any(&self, choose: &mut Choices<'_>) -> Option<&Example> {
        let drawn = &self.examples[if choose.chance(FAVOURED_PERCENT) { self.extras } else { 0 }..];
        drawn.get(choose.below(drawn.len()))
    }

    pub(super) fn any_named(&self, choose: &mut Choices<'_>, name: &str) -> Option<&Example> {
        Some(&self.examples[choose.pick(self.by_name.get(name)?)])
    }

    /// The example that defines a value of another example.
    pub(super) fn producer(&self, value: &Value) -> Option<&Example> {
        Some(&self.examples[*self.definitions.get(value)?])
    }

    pub(super) fn any_consumer(&self, choose: &mut Choices<'_>, value: &Value) -> Option<&Example> {
        Some(&self.examples[choose.pick(self.users.get(value)?)])
    }

    /// One example of each other op of its dialect that has no region, and operands and results like those of `op`.
    pub(super) fn alike(&self, op: &Op) -> Vec<&Op> {
        let dialect = |op: &Op| op.name.split('.').next().map(SmolStr::new);
        let are_alike = |one: &[Value], other: &[Value]| {
            one.len() == other.len() && one.iter().zip(other).all(|(a, b)| is_same_kind(a.ty(), b.ty()))
        };
        let mut found =
            Vec::from_iter(self.by_name.values().map(|ids| &self.examples[ids[0]].op).filter(|other| {
                other.name != op.name
                    && other.regions.is_empty()
                    && op.regions.is_empty()
                    && are_alike(&other.operands, &op.operands)
                    && are_alike(&other.results, &op.results)
                    && dialect(other) == dialect(op)
            }));
        found.sort_by_key(|other| other.name());
        found
    }
}

/// Whether an op that takes one type may well take the other.
pub(super) fn is_same_kind(one: &Type, other: &Type) -> bool {
    match (one.as_shaped(), other.as_shaped()) {
        (Some(a), Some(b)) => a.container == b.container,
        _ => discriminant(one) == discriminant(other) && (one == other || !matches!(one, Type::Other(_))),
    }
}
