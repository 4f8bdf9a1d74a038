//! Turns ops into actions: the walk over a function, and what the dialects need to read an op.

use super::code::{BlockCode, Code, Step};
use super::machine::{Flow, Machine, Slot, Slots};
use super::scalar;
use super::table::Meaning;
use super::value::Dims;
use crate::ir::{AffineMap, Attr, Block, DYNAMIC, Op, Region, Type, Value};
use rustc_hash::FxHashMap;

/// What the interpreter does not know. It makes a verdict `inconclusive`, never a failure.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unsupported {
    #[error("unknown op {0}")]
    Op(String),
    #[error("unknown type {0}")]
    Type(String),
    #[error("unknown attribute {0}")]
    Attribute(String),
    #[error("unknown form of {0}")]
    Form(String),
    #[error("@{0} has no body")]
    Undefined(String),
}

pub(crate) type Compiled<T> = Result<T, Unsupported>;

pub(super) struct Compiler<'ir> {
    scope: &'ir Block,
    pub slots: FxHashMap<usize, Slot>,
    pub registers: usize,
    /// Every function and every global that is needed so far, in the order of their numbers.
    pub functions: Vec<&'ir Op>,
    pub globals: Vec<&'ir Op>,
    /// The registers that `linalg.index` reads in the innermost linalg op.
    pub loop_indices: Slots,
    /// The mask of the enclosing `vector.mask`, until the op inside takes it.
    pub mask: Option<Slot>,
    /// The registers of products that a contraction may add without rounding them first.
    pub fusable: Slots,
}

impl<'ir> Compiler<'ir> {
    pub fn new(scope: &'ir Block, entry: &'ir Op) -> Self {
        let slots = FxHashMap::with_capacity_and_hasher(48, Default::default());
        Compiler {
            scope,
            slots,
            registers: 0,
            functions: vec![entry],
            globals: Vec::new(),
            loop_indices: Slots::new(),
            mask: None,
            fusable: Slots::new(),
        }
    }

    pub fn fresh_slot(&mut self) -> Slot {
        self.registers += 1;
        self.registers - 1
    }

    pub fn slot(&mut self, value: &Value) -> Slot {
        let next = self.registers;
        let slot = *self.slots.entry(value.key()).or_insert(next);
        self.registers += usize::from(slot == next);
        slot
    }

    pub fn slots(&mut self, values: &[Value]) -> Slots {
        values.iter().map(|value| self.slot(value)).collect()
    }

    /// The registers of the first `N` operands, and those of the rest.
    pub fn operands<const N: usize>(&mut self, op: &Op) -> Compiled<([Slot; N], Slots)> {
        let (first, rest) = op.operands.split_first_chunk::<N>().ok_or_else(|| form(op))?;
        Ok((first.each_ref().map(|value| self.slot(value)), self.slots(rest)))
    }

    /// The registers of each of exactly `N` groups of operands.
    pub fn segments<const N: usize>(&mut self, op: &Op) -> Compiled<[Slots; N]> {
        let groups: [&[Value]; N] =
            op.segments().and_then(|groups| groups.try_into().ok()).ok_or_else(|| form(op))?;
        Ok(groups.map(|group| self.slots(group)))
    }

    /// The register and the type of the first result.
    pub fn result(&mut self, op: &'ir Op) -> Compiled<(Slot, &'ir Type)> {
        let result = op.results.first().ok_or_else(|| form(op))?;
        Ok((self.slot(result), result.ty()))
    }

    /// The definition that the op's attribute `name` refers to.
    pub fn lookup(&self, op: &Op, name: &str) -> Compiled<&'ir Op> {
        let symbol = op.attr(name).and_then(Attr::as_str).ok_or_else(|| form(op))?;
        let definition = self.scope.ops.iter().find(|candidate| candidate.symbol() == Some(symbol));
        definition.ok_or_else(|| Unsupported::Undefined(symbol.into()))
    }

    /// The op's region at `position`.
    pub fn region(&mut self, op: &'ir Op, position: usize) -> Compiled<Code<'ir>> {
        let region: &Region = op.regions.get(position).ok_or_else(|| form(op))?;
        region.iter().map(|block| self.block(block)).collect::<Compiled<_>>().map(Code)
    }

    fn block(&mut self, block: &'ir Block) -> Compiled<BlockCode<'ir>> {
        block.args.iter().try_for_each(|arg| check_type(arg.ty()))?;
        let args = self.slots(&block.args);
        let mut steps = Vec::with_capacity(block.ops.len());
        for op in &block.ops {
            let entry = op.entry().ok_or_else(|| Unsupported::Op(op.name().into()))?;
            op.results.iter().try_for_each(|result| check_type(result.ty()))?;
            if let Some(attr) =
                op.attrs.iter().find(|attr| attr.is_property && !entry.understands(&attr.name))
            {
                return Err(Unsupported::Attribute(format!("{} of {}", attr.name, op.name)));
            }
            let action = match entry.meaning {
                Meaning::Elementwise(_) => scalar::compile(self, op, entry)?,
                Meaning::Built(builder) => builder(self, op)?,
                Meaning::PartOfParent => return Err(form(op)),
            };
            steps.push(Step { op, action, results: self.slots(&op.results) });
        }
        let yields = block.ops.last().map(|last| self.slots(&last.operands)).unwrap_or_default();
        Ok(BlockCode { args, steps, yields })
    }
}

fn check_type(ty: &Type) -> Compiled<()> {
    // The parser leaves a wider integer as text, but a rewrite in Rust can build one.
    match ty.element().width() {
        Some(1..=64) => Ok(()),
        _ => Err(Unsupported::Type(ty.to_string())),
    }
}

/// The op is known, but not in this form.
pub(super) fn form(op: &Op) -> Unsupported {
    Unsupported::Form(op.name().into())
}

pub(super) fn int_attr(op: &Op, name: &str) -> Compiled<i64> {
    op.attr(name).and_then(Attr::as_int).ok_or_else(|| form(op))
}

pub(super) fn ints_attr(op: &Op, name: &str) -> Compiled<Vec<i64>> {
    op.attr(name).and_then(Attr::as_ints).ok_or_else(|| form(op))
}

/// A list of distinct dimensions, each below `rank`.
pub(super) fn dims_attr(op: &Op, name: &str, rank: usize) -> Compiled<Vec<usize>> {
    let dims: Vec<usize> = ints_attr(op, name)?.into_iter().map(|dim| dim as usize).collect();
    let valid = dims.iter().enumerate().all(|(i, dim)| *dim < rank && !dims[..i].contains(dim));
    if valid { Ok(dims) } else { Err(form(op)) }
}

pub(super) fn map_attr<'ir>(op: &'ir Op, name: &str) -> Compiled<&'ir AffineMap> {
    op.attr(name).and_then(Attr::as_map).ok_or_else(|| form(op))
}

/// The type of the operand at `position`.
pub(super) fn operand_type(op: &Op, position: usize) -> Compiled<&Type> {
    op.operands.get(position).map(Value::ty).ok_or_else(|| form(op))
}

/// A list of constants in which each [`DYNAMIC`] stands for the next operand.
pub(super) struct Mixed {
    pub constants: Dims,
    operands: Slots,
}

impl Mixed {
    pub fn new(op: &Op, constants: &[i64], operands: Slots) -> Compiled<Mixed> {
        let holes = constants.iter().filter(|&&constant| constant == DYNAMIC).count();
        if holes == operands.len() {
            Ok(Mixed { constants: constants.into(), operands })
        } else {
            Err(form(op))
        }
    }

    pub fn from_attr(op: &Op, name: &str, operands: Slots) -> Compiled<Mixed> {
        Mixed::new(op, &ints_attr(op, name)?, operands)
    }

    pub fn get(&self, m: &mut Machine<'_>) -> Flow<Dims> {
        let mut values = self.constants.clone();
        for (hole, &operand) in values.iter_mut().filter(|value| **value == DYNAMIC).zip(&self.operands) {
            *hole = m.index(operand)?;
        }
        Ok(values)
    }
}
