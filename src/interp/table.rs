//! The table of ops. Each op has one entry, in its dialect's file, and every other module asks the entry.

use super::code::Action;
use super::compile::{Compiled, Compiler};
use super::foreign::dialects;
use super::scalar::{self, Class, Elementwise, Flags, Form};
use crate::ir::Op;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

bitflags::bitflags! {
    /// What kind of op it is, for code that treats all ops of a kind alike.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Kind: u32 {
        const CONSTANT = 1;
        const TERMINATOR = 1 << 1;
        /// It gives a size, a rank or an uninitialised tensor, and computes with no element.
        const SHAPE_ONLY = 1 << 2;
        /// Its result is another memref into the buffer of its first operand.
        const VIEW = 1 << 3;
        const READS_MEMORY = 1 << 4;
        const WRITES_MEMORY = 1 << 5;
        /// It reads one element, at indices that may be out of bounds.
        const INDEXED_READ = 1 << 6;
        /// All its shaped operands and results have the same sizes.
        const SAME_SHAPE = 1 << 7;
        const LOOP = 1 << 8;
        /// It runs at most one of its regions.
        const CONDITIONAL = 1 << 9;
        /// It runs its region once.
        const SCOPE = 1 << 10;
        /// A linalg op with indexing maps and a payload.
        const STRUCTURED = 1 << 11;
        const CONTRACTION = 1 << 12;
        const CONVOLUTION = 1 << 13;
        const POOLING = 1 << 14;
        /// Its meaning covers unranked types and memrefs of vectors too.
        const ANY_SHAPED_TYPE = 1 << 15;
        const CALL = 1 << 16;
        const MODULE = 1 << 17;
        const FUNCTION = 1 << 18;
        const GLOBAL = 1 << 19;
        /// It has no meaning for operands of `i1`, though its verifier takes them.
        const NO_BOOLEANS = 1 << 20;
        /// Its indices are a position in its last shaped operand, and all positions out of bounds mean the same.
        const AT_POSITION = 1 << 30;
        /// It stands in a module, and is never run.
        const DEFINITION = Kind::MODULE.bits() | Kind::FUNCTION.bits() | Kind::GLOBAL.bits();
        /// It only hands values on, so their types do not matter.
        const CONTROL_FLOW = Kind::TERMINATOR.bits() | Kind::LOOP.bits() | Kind::CONDITIONAL.bits()
            | Kind::SCOPE.bits() | Kind::CALL.bits();
    }
}

/// Reads an op once, and returns what runs it.
pub(super) type Builder = for<'ir> fn(&mut Compiler<'ir>, &'ir Op) -> Compiled<Action<'ir>>;

/// What a built-in op computes. For other ops, see [`super::foreign`].
#[derive(Clone, Copy)]
pub(super) enum Meaning {
    /// A formula on the bits of single elements.
    Elementwise(Elementwise),
    Built(Builder),
    /// It never runs: another op reads it.
    ReadByOthers,
}

/// All that the project knows about one op.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub name: &'static str,
    pub kind: Kind,
    /// The properties that its meaning reads or may ignore, with spaces between them.
    properties: &'static str,
    pub(super) meaning: Meaning,
}

/// The entries of one file.
pub(super) type Table = &'static [Entry];

/// Starts an entry, as in `entry("memref.load").with("alignment").is(Kind::READS_MEMORY).means(load)`.
pub(super) const fn entry(name: &'static str) -> Entry {
    Entry { name, kind: Kind::empty(), properties: "", meaning: Meaning::ReadByOthers }
}

impl Entry {
    pub(super) const fn with(self, properties: &'static str) -> Entry {
        Entry { properties, ..self }
    }

    /// Adds to its kind.
    pub(super) const fn is(self, kind: Kind) -> Entry {
        Entry { kind: self.kind.union(kind), ..self }
    }

    pub(super) const fn means(self, builder: Builder) -> Entry {
        Entry { meaning: Meaning::Built(builder), ..self }
    }

    pub fn named(name: &str) -> Option<&'static Entry> {
        static BY_NAME: LazyLock<FxHashMap<&str, &Entry>> =
            LazyLock::new(|| entries().map(|entry| (entry.name, entry)).collect());
        BY_NAME.get(name).copied()
    }

    /// Whether its meaning takes this property into account. A later release may add one that changes
    /// the result, and ignoring that could raise a false alarm.
    pub(super) fn understands(&self, property: &str) -> bool {
        let is_flag = |op: &Elementwise| op.flags.iter().any(|flag| flag.property() == property);
        property == "operandSegmentSizes"
            || self.properties.split(' ').any(|known| known == property)
            || self.elementwise().is_some_and(is_flag)
    }

    /// Its typing and its formula, if it works element by element.
    pub fn elementwise(&self) -> Option<&Elementwise> {
        if let Meaning::Elementwise(elementwise) = &self.meaning { Some(elementwise) } else { None }
    }

    pub fn form(&self) -> Option<Form> {
        self.elementwise().map(|op| op.form)
    }

    /// The flags that it can carry.
    pub fn flags(&self) -> Flags {
        self.elementwise().map_or(Flags::empty(), |op| op.flags)
    }

    /// Whether the last bits of its result are a free choice.
    pub fn is_transcendental(&self) -> bool {
        self.elementwise().is_some_and(|op| op.class.is_transcendental())
    }

    /// Whether some values of its operands are UB.
    pub fn may_trap(&self) -> bool {
        let is_partial = |op: &Elementwise| matches!(op.class, Class::Division | Class::IntegerPower);
        self.kind.contains(Kind::INDEXED_READ) || self.elementwise().is_some_and(is_partial)
    }
}

/// Every entry, in the order of the dialects' tables.
pub(crate) fn entries() -> impl Iterator<Item = &'static Entry> {
    scalar::TABLES.into_iter().chain(super::dialect::tables()).flatten()
}

/// The name of every op that has an entry, sorted.
pub(crate) fn covered_ops() -> Vec<&'static str> {
    let mut names: Vec<&str> = entries().map(|entry| entry.name).collect();
    names.sort_unstable();
    names
}

impl Op {
    /// Its entry in the table of ops. An op of a dialect that we do not know has one only through an alias.
    pub(crate) fn entry(&self) -> Option<&'static Entry> {
        Entry::named(self.name()).or_else(|| dialects().alias(self.name()))
    }

    /// Whether it is of any of these kinds.
    pub(crate) fn is(&self, kinds: Kind) -> bool {
        self.entry().is_some_and(|entry| entry.kind.intersects(kinds))
    }

    /// How its operands and results are typed, if it works element by element.
    pub(crate) fn form(&self) -> Option<Form> {
        self.entry()?.form()
    }
}
