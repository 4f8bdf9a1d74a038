//! Finds out what effects an op has, from what the subject's `cse` does to copies of it.

use crate::interp::{Effects, own_attributes};
use crate::ir::{Attr, Block, Container, Module, Op, Type};
use crate::subject::{Outcome, Pipeline, Source, Subject};
use rustc_hash::FxHashMap;
use std::sync::Mutex;

/// Marks the copy whose results are unused. It is erased unless the op may write.
const UNUSED: &str = "refute.unused";
/// Marks two copies with an unknown effect between them. They are merged only if the op is pure.
const TWIN: &str = "refute.twin";
/// Marks two copies side by side. They stay apart if the op allocates, and each must then give a value of its own.
const NEIGHBOUR: &str = "refute.neighbour";

#[derive(Default)]
pub(super) struct EffectProbe {
    /// By [`kind_of`].
    known: Mutex<FxHashMap<String, Effects>>,
}

/// What commonly decides an op's effects: its name, whether it works on buffers, and which attributes it and the
/// symbols that it names have.
fn kind_of(op: &Op, scope: &Block) -> String {
    let is_buffer = |ty: &Type| {
        ty.is(Container::MemRef) || matches!(ty, Type::Other(text) if text.starts_with("memref<"))
    };
    let has_buffers = op.operands.iter().chain(&op.results).any(|value| is_buffer(value.ty()));
    let is_named = |other: &&Op| {
        op.attrs.iter().any(|attr| matches!(&attr.value, Attr::Symbol(name) if other.symbol() == Some(name)))
    };
    let attributes = [op].into_iter().chain(scope.ops.iter().filter(is_named)).flat_map(own_attributes);
    format!(
        "{} {has_buffers} {} {:?}",
        op.name(),
        op.results.is_empty(),
        Vec::from_iter(attributes.map(|(name, _)| name))
    )
}

impl EffectProbe {
    pub fn of(&self, op: &Op, scope: &Block, subject: &mut dyn Subject) -> Effects {
        let mut known = self.known.lock().expect("no probe panics");
        *known.entry(kind_of(op, scope)).or_insert_with(|| match is_registered(op, subject) {
            true => probe(op, scope, subject).unwrap_or(Effects::Writes),
            false => Effects::Unregistered,
        })
    }
}

/// The verifier lets only an unregistered op have any number of regions and results.
fn is_registered(op: &Op, subject: &mut dyn Subject) -> bool {
    let mut absurd = Op::new(op.name(), [], vec![Type::Other("none".into()); 7]);
    absurd.regions = vec![Vec::new(); 9];
    !matches!(subject.read(Source::Ir(&Module::new(vec![absurd]))), Ok(Ok(_)))
}

/// The copies stand right before the op, where all that it needs around it is there.
fn probe(op: &Op, scope: &Block, subject: &mut dyn Subject) -> Option<Effects> {
    let mut module = Module::new(scope.ops.clone());
    let mut is_done = false;
    module.body.walk_blocks_mut(&mut |block| {
        let is_it = |other: &Op| {
            other.name == op.name && other.operands == op.operands && other.results == op.results
        };
        if let Some(at) = block.ops.iter().position(is_it).filter(|_| !is_done) {
            block.ops.splice(at..at, copies(op));
            is_done = true;
        }
    });
    let after = match subject.rewrite_one(Source::Ir(&module), &Pipeline::new("cse")).ok()? {
        Outcome::Changed(after) => after,
        _ => return None,
    };
    let count = |mark: &str| {
        let mut count = 0;
        after.body.walk(&mut |op| count += usize::from(op.attr(mark).is_some()));
        count
    };
    Some(match (count(UNUSED), count(NEIGHBOUR), count(TWIN)) {
        (0, 0 | 1, 0 | 1) => Effects::Pure,
        (0, 0 | 1, _) => Effects::Reads,
        _ => Effects::Writes,
    })
}

fn copies(op: &Op) -> Vec<Op> {
    let mut copies = vec![op.duplicate().with(UNUSED, Attr::Unit)];
    let neighbours = [(); 2].map(|()| op.duplicate().with(NEIGHBOUR, Attr::Unit));
    let user = Op::new("refute.use", neighbours.iter().flat_map(|copy| copy.results.clone()), []);
    copies.extend(neighbours.into_iter().chain([user]));
    for _ in 0..2 {
        let twin = op.duplicate().with(TWIN, Attr::Unit);
        let user = Op::new("refute.use", twin.results.clone(), []);
        copies.extend([twin, user]);
    }
    copies
}
