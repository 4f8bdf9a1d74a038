//! Where the meaning of an op without an entry comes from. The interpreter asks, and `meanings` answers.

use super::table::Entry;
use crate::ir::{Block, Module, Op};
use std::sync::OnceLock;

/// What is known about an op that has no meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effects {
    /// Its results depend on its operands alone.
    Pure,
    /// It may be erased if it is unused, but its results may depend on earlier effects.
    Reads,
    Writes,
    /// The subject does not know it either, so no pass can assume anything about it.
    Unregistered,
}

/// A function that computes what one op does.
#[derive(Clone)]
pub(crate) struct Definition {
    /// The module that holds the function, with its callees.
    pub module: &'static Module,
    pub function: &'static Op,
    /// For each of its arguments, a position among the op's operands followed by [`Op::captures`].
    pub arguments: Vec<usize>,
    /// The op's attributes whose values are its remaining arguments.
    pub attributes: Vec<&'static str>,
    /// Whether the subject made it, and not the user.
    pub is_lowered: bool,
}

/// The project's own dialects, which extend the table of ops.
pub(crate) trait Dialects: Send + Sync {
    /// The entry of the built-in op that this one is another name for.
    fn alias(&self, name: &str) -> Option<&'static Entry>;

    /// `scope` is the body of the module that holds the op.
    fn definition(&self, op: &Op, scope: &Block) -> Option<Definition>;

    fn effects(&self, op: &Op, scope: &Block) -> Effects;

    /// Says that the ops of these programs will soon be asked about, which may be cheaper for all at once.
    fn prepare(&self, _programs: &[&Module]) {}

    /// The number by which the subject knows an `AtomicRMWKind`.
    fn atomic_number(&self, _name: &str) -> Option<i64> {
        None
    }
}

/// No aliases and no definitions, and every op may have effects.
struct NoDialects;

impl Dialects for NoDialects {
    fn alias(&self, _: &str) -> Option<&'static Entry> {
        None
    }

    fn definition(&self, _: &Op, _: &Block) -> Option<Definition> {
        None
    }

    fn effects(&self, _: &Op, _: &Block) -> Effects {
        Effects::Writes
    }
}

static DIALECTS: OnceLock<Box<dyn Dialects>> = OnceLock::new();

/// Like the table that they extend, they hold for the whole process. Only the first call counts.
pub(crate) fn install_dialects(dialects: impl Dialects + 'static) {
    DIALECTS.get_or_init(|| Box::new(dialects));
}

pub(crate) fn dialects() -> &'static dyn Dialects {
    DIALECTS.get().map_or(&NoDialects, Box::as_ref)
}
