//! Meanings from the subject: what a reference pipeline makes of one op.

use super::alone::{Alone, NAME, caller_on_tensors};
use crate::interp::Definition;
use crate::ir::{Block, Module, Op};
use crate::subject::{Job, Outcome, Pipeline, Source, Subject};
use rustc_hash::FxHashMap;
use std::sync::{Arc, Mutex};

/// A constant operand or capture of an op: its position among those, and the op that gives it.
type Constant<'ir> = (usize, &'ir Op);

pub(super) struct Lowerings {
    pipelines: Vec<Pipeline>,
    /// For the text of each function that has been tried, the lowered module. The interpreter borrows from it for
    /// as long as the process lives.
    lowered: Mutex<FxHashMap<String, Option<&'static Module>>>,
}

impl Lowerings {
    pub fn new(pipelines: Vec<Pipeline>) -> Lowerings {
        Lowerings { pipelines, lowered: Mutex::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.pipelines.is_empty()
    }

    /// Tries the op on arguments alone, then on buffers, and then with as few of its constants as it needs.
    pub fn of(&self, op: &Op, scope: &Block, subject: &mut dyn Subject) -> Option<Definition> {
        let mut lower = |alone: Alone, caller: Option<Op>| {
            let module = self.lower(op, &alone, caller, subject)?;
            let (function, attributes) = (module.body.ops.last()?, Vec::new());
            Some(Definition { module, function, arguments: alone.arguments, attributes, is_lowered: true })
        };
        let plain = lower(Alone::new(op, &[]), None);
        if let Some(definition) = plain.or_else(|| lower(Alone::on_buffers(op)?, Some(caller_on_tensors(op))))
        {
            return Some(definition);
        }
        let mut needed = Some(constants(op, scope)).filter(|all| !all.is_empty())?;
        let mut definition = lower(Alone::new(op, &needed), None)?;
        for candidate in (0..needed.len()).rev() {
            let fewer = [&needed[..candidate], &needed[candidate + 1..]].concat();
            if let Some(freer) = lower(Alone::new(op, &fewer), None) {
                (needed, definition) = (fewer, freer);
            }
        }
        Some(definition)
    }

    /// What the first pipeline that gets rid of the op makes of it. The module ends in the function to call.
    fn lower(
        &self,
        op: &Op,
        alone: &Alone,
        caller: Option<Op>,
        subject: &mut dyn Subject,
    ) -> Option<&'static Module> {
        let text = alone.module().to_string();
        let key = format!("{text}{}", caller.as_ref().map(Op::to_string).unwrap_or_default());
        *self.lowered.lock().expect("no lowering panics").entry(key).or_insert_with(|| {
            let job = Job { source: Source::Text(&text), pipelines: &self.pipelines };
            let outcomes = subject.rewrite(&[job]).ok()?.concat();
            let mut module = outcomes.into_iter().find_map(|outcome| without_op(outcome, op, alone))?;
            module.body.ops.extend(caller);
            Some(Box::leak(Box::new(module)))
        })
    }
}

/// The lowered module with the function last, if the op is gone and the function is still called in the same way.
fn without_op(outcome: Outcome, op: &Op, alone: &Alone) -> Option<Module> {
    let Outcome::Changed(module) = outcome else { return None };
    let (mut module, mut remains) = (Arc::unwrap_or_clone(module), false);
    module.body.walk(&mut |other| remains |= other.name == op.name);
    module.body.ops.sort_by_key(|other| other.symbol() == Some(NAME));
    let function = module.body.ops.last().filter(|function| function.symbol() == Some(NAME))?;
    // A pipeline also erases an op that it takes to have no effect, such as one that has no form on buffers.
    let body = function.body()?;
    let fills_buffers =
        alone.destinations.clone().all(|at| body.args.get(at).is_some_and(|buffer| body.uses(buffer)));
    (!remains && fills_buffers && function.signature() == alone.function.signature()).then_some(module)
}

/// By MLIR's customs, a constant of any dialect has no operands, and an attribute `value` or `values`.
fn constants<'ir>(op: &Op, scope: &'ir Block) -> Vec<Constant<'ir>> {
    let (values, mut found) = ([op.operands.clone(), op.captures()].concat(), Vec::new());
    scope.walk(&mut |source| {
        if source.operands.is_empty() && source.attr("value").or(source.attr("values")).is_some() {
            let uses = values.iter().enumerate().filter(|(_, value)| source.results.first() == Some(value));
            found.extend(uses.map(|(position, _)| (position, source)));
        }
    });
    found.sort_by_key(|&(position, _)| position);
    found
}
