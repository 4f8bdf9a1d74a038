//! Meanings from the subject: what a reference pipeline makes of one op.

use super::alone::{Alone, NAME, caller_on_tensors};
use crate::interp::Definition;
use crate::ir::{Block, Module, Op};
use crate::subject::{Job, Outcome, Pipeline, Source, Subject};
use rustc_hash::{FxHashMap, FxHashSet};
use sha1_smol::{Digest, Sha1};
use std::ptr;
use std::sync::{Arc, Mutex};

/// A constant operand or capture of an op: its position among those, and the op that gives it.
type Constant<'ir> = (usize, &'ir Op);

pub(super) struct Lowerings {
    pipelines: Vec<Pipeline>,
    /// For the key of each [`Attempt`] so far, the lowered module. The interpreter borrows from it for
    /// as long as the process lives.
    lowered: Mutex<FxHashMap<Digest, Option<&'static Module>>>,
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
        let mut lower = |attempt: Attempt<'_>| {
            let module = self.lower(std::slice::from_ref(&attempt), subject)[0]?;
            let (function, arguments) = (module.body.ops.last()?, attempt.alone.arguments);
            Some(Definition { module, function, arguments, attributes: Vec::new(), is_lowered: true })
        };
        if let Some(definition) = lower(Attempt::new(op, &[])).or_else(|| lower(Attempt::on_buffers(op)?)) {
            return Some(definition);
        }
        let mut needed = constants(op, scope);
        let mut definition = lower(Attempt::new(op, &needed))?;
        for candidate in (0..needed.len()).rev() {
            let fewer = [&needed[..candidate], &needed[candidate + 1..]].concat();
            if let Some(freer) = lower(Attempt::new(op, &fewer)) {
                (needed, definition) = (fewer, freer);
            }
        }
        Some(definition)
    }

    /// Makes the first attempts of [`Lowerings::of`] for many ops at once, each with its scope. Without the worker, the
    /// subject takes several processes for each call, however few its programs.
    pub fn prepare(&self, mut ops: Vec<(&Op, &Block)>, subject: &mut dyn Subject) {
        let ways: [for<'ir> fn(&'ir Op, &'ir Block) -> Option<Attempt<'ir>>; 3] = [
            |op, _| Some(Attempt::new(op, &[])),
            |op, _| Attempt::on_buffers(op),
            |op, scope| Some(Attempt::new(op, &constants(op, scope))),
        ];
        for way in ways {
            let attempts = Vec::from_iter(ops.iter().filter_map(|(op, scope)| way(op, scope)));
            let results = attempts.iter().zip(self.lower(&attempts, subject));
            let done =
                FxHashSet::from_iter(results.filter_map(|(it, module)| module.map(|_| ptr::from_ref(it.op))));
            ops.retain(|(op, _)| !done.contains(&ptr::from_ref(*op)));
        }
    }

    /// For each attempt, what the first pipeline that gets rid of the op makes of it. The module ends in the function to call.
    fn lower(&self, attempts: &[Attempt<'_>], subject: &mut dyn Subject) -> Vec<Option<&'static Module>> {
        let mut lowered = self.lowered.lock().expect("no lowering panics");
        let untried = Vec::from_iter(attempts.iter().filter(|it| {
            let is_new = !lowered.contains_key(&it.key);
            lowered.entry(it.key).or_default();
            is_new
        }));
        if !untried.is_empty() {
            let jobs =
                untried.iter().map(|it| Job { source: Source::Text(&it.text), pipelines: &self.pipelines });
            let all_outcomes = subject.rewrite(&Vec::from_iter(jobs)).unwrap_or_default();
            for (Attempt { op, alone, caller, key, .. }, outcomes) in untried.into_iter().zip(all_outcomes) {
                if let Some(mut module) = outcomes.into_iter().find_map(|it| without_op(it, op, alone)) {
                    module.body.ops.extend(caller.clone());
                    lowered.insert(*key, Some(Box::leak(Box::new(module))));
                }
            }
        }
        attempts.iter().map(|it| lowered[&it.key]).collect()
    }
}

/// One way to put an op before the subject.
struct Attempt<'ir> {
    op: &'ir Op,
    alone: Alone,
    /// A function with the op's own signature, if the subject's has another.
    caller: Option<Op>,
    text: String,
    key: Digest,
}

impl<'ir> Attempt<'ir> {
    fn new(op: &'ir Op, constants: &[Constant<'_>]) -> Self {
        Attempt::with(op, Alone::new(op, constants), None)
    }

    fn on_buffers(op: &'ir Op) -> Option<Self> {
        Some(Attempt::with(op, Alone::on_buffers(op)?, Some(caller_on_tensors(op))))
    }

    fn with(op: &'ir Op, alone: Alone, caller: Option<Op>) -> Self {
        let text = alone.module().to_string();
        let key =
            Sha1::from(format!("{text}{}", caller.as_ref().map(Op::to_string).unwrap_or_default())).digest();
        Attempt { op, alone, caller, text, key }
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
