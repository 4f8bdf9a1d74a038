//! Turns ops into actions: the walk over a function, and what the dialects need to read an op.

use super::code::{Action, BlockCode, Code, Step};
use super::dialect::{Global, IDENTITY, call_definition};
use super::foreign::dialects;
use super::machine::{Flow, Machine, Slot, Slots, Stop};
use super::opaque::{Assumption, opaque_op};
use super::scalar;
use super::table::{Entry, Kind, Meaning};
use super::value::{Dims, Scalar};
use crate::ir::{AffineMap, Attr, Block, DYNAMIC, NamedAttr, Op, Region, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};

/// What the interpreter does not know. An op that it cannot run becomes opaque.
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
    #[error("unknown contents of @{0}")]
    Contents(String),
    /// Unlike the others, this cannot be made opaque.
    #[error("unknown branch {0}")]
    Branch(String),
}

pub(crate) type Compiled<T> = Result<T, Unsupported>;

pub(super) struct Compiler<'ir> {
    /// The function that is being compiled, and the body of its module.
    pub function: &'ir Op,
    pub scope: &'ir Block,
    pub slots: FxHashMap<usize, Slot>,
    pub registers: usize,
    /// Every function, global and block that is needed so far, in the order of their numbers.
    pub functions: Vec<(&'ir Block, &'ir Op)>,
    pub globals: Vec<Global<'ir>>,
    pub blocks: Vec<&'ir Block>,
    pub assumptions: Vec<Assumption>,
    /// The ops whose meaning is what the subject lowers them to.
    pub lowered: Vec<&'ir str>,
    /// The registers that `linalg.index` reads in the innermost linalg op.
    pub loop_indices: Slots,
    /// The mask of the enclosing `vector.mask`, until the op inside takes it.
    pub mask: Option<Slot>,
    /// The registers of products that a contraction may add without rounding them first.
    pub fusable: Slots,
    /// For each function that has `contract` on an op, by its address: the values that may be contracted.
    pub contractible: FxHashMap<usize, FxHashSet<usize>>,
    /// The registers of the ids and the sizes of the enclosing launch of a kernel.
    pub launch: Slots,
    /// Whether anything so far depends on `vscale`.
    pub is_scalable: bool,
}

impl<'ir> Compiler<'ir> {
    pub fn new(scope: &'ir Block, entry: &'ir Op) -> Self {
        let slots = FxHashMap::with_capacity_and_hasher(48, Default::default());
        Compiler {
            scope,
            slots,
            registers: 0,
            function: entry,
            functions: vec![(scope, entry)],
            globals: Vec::new(),
            blocks: Vec::new(),
            assumptions: Vec::new(),
            lowered: Vec::new(),
            loop_indices: Slots::new(),
            mask: None,
            fusable: Slots::new(),
            contractible: FxHashMap::default(),
            launch: Slots::new(),
            is_scalable: false,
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
        self.is_scalable |= value.ty().is_scalable();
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

    pub fn function_number(&mut self, function: (&'ir Block, &'ir Op)) -> usize {
        number(&mut self.functions, function, |known| std::ptr::eq(known.1, function.1))
    }

    pub fn global_number(&mut self, global: Global<'ir>) -> usize {
        number(&mut self.globals, global, |known| std::ptr::eq(known.ty, global.ty))
    }

    /// The op's region at `position`.
    pub fn region(&mut self, op: &'ir Op, position: usize) -> Compiled<Code<'ir>> {
        // A terminator with another name and no operands might mean that it is never reached, so it stays opaque.
        let leaves = |exit: &Op| {
            !exit.operands.is_empty()
                || ["return", "yield", "terminator"].iter().any(|word| exit.name.ends_with(word))
        };
        self.blocks(op, position, leaves)
    }

    /// A region of an opaque op, which any unknown terminator leaves.
    pub fn foreign_region(&mut self, op: &'ir Op, position: usize) -> Compiled<Code<'ir>> {
        let (loop_indices, mask) = (std::mem::take(&mut self.loop_indices), self.mask.take());
        let code = self.blocks(op, position, |_| true);
        (self.loop_indices, self.mask) = (loop_indices, mask);
        code
    }

    /// `leaves` tells whether an unknown terminator hands its operands to the parent op.
    fn blocks(&mut self, op: &'ir Op, position: usize, leaves: fn(&Op) -> bool) -> Compiled<Code<'ir>> {
        let region: &Region = op.regions.get(position).ok_or_else(|| form(op))?;
        region.iter().map(|block| self.block(block, leaves)).collect::<Compiled<_>>().map(Code)
    }

    fn block(&mut self, block: &'ir Block, leaves: fn(&Op) -> bool) -> Compiled<BlockCode<'ir>> {
        block.args.iter().try_for_each(|arg| check_width(arg.ty()))?;
        let (number, args) = (self.blocks.len(), self.slots(&block.args));
        self.blocks.push(block);
        let (mut steps, mut yields) = (Vec::with_capacity(block.ops.len()), Slots::new());
        for (position, op) in block.ops.iter().enumerate() {
            op.results.iter().try_for_each(|result| check_width(result.ty()))?;
            let action = match op.entry() {
                Some(entry) => self.built_in(op, entry).or_else(|why| self.without_entry(op, why))?,
                None if position + 1 == block.ops.len() && may_be_exit(op) && leaves(op) => Action::Yield,
                None => self.without_entry(op, Unsupported::Op(op.name().into()))?,
            };
            if matches!(action, Action::Yield) {
                yields = self.slots(&op.operands);
            }
            steps.push(Step {
                op,
                action,
                operands: self.slots(&op.operands),
                results: self.slots(&op.results),
            });
        }
        delay_unranked_casts(&mut steps);
        Ok(BlockCode { number, args, steps, yields })
    }

    fn built_in(&mut self, op: &'ir Op, entry: &'static Entry) -> Compiled<Action<'ir>> {
        // Whoever gives an op an alias says that its other properties do not matter.
        let is_unknown = |attr: &&NamedAttr| {
            attr.is_property
                && !entry.understands(&attr.name)
                && entry.name == op.name()
                && !is_off(&attr.value)
        };
        if let Some(attr) = op.attrs.iter().find(is_unknown) {
            return Err(Unsupported::Attribute(format!("{} of {}", attr.name, op.name)));
        }
        let mut types = op.operands.iter().chain(&op.results).map(Value::ty);
        let boolean = op
            .operands
            .iter()
            .map(Value::ty)
            .find(|ty| entry.kind.contains(Kind::NO_BOOLEANS) && *ty.element() == Type::I1);
        if let Some(ty) = boolean.or_else(|| types.find(|ty| !takes_type(entry, ty))) {
            return Err(Unsupported::Type(format!("{ty} in {}", op.name)));
        }
        match entry.meaning {
            Meaning::Elementwise(_) => scalar::compile(self, op, entry),
            Meaning::Built(builder) => builder(self, op),
            Meaning::ReadByOthers => Err(form(op)),
        }
    }

    /// An op that its entry, if it has one, does not cover: a call to its definition, or else an opaque op.
    fn without_entry(&mut self, op: &'ir Op, why: Unsupported) -> Compiled<Action<'ir>> {
        if matches!(why, Unsupported::Branch(_)) {
            return Err(why);
        }
        if !op.successors.is_empty() {
            return Err(Unsupported::Branch(op.name().into()));
        }
        let Some(definition) = dialects().definition(op, self.scope) else { return opaque_op(self, op, why) };
        self.lowered.extend(definition.is_lowered.then(|| op.name()));
        call_definition(self, op, &definition)
    }
}

/// Whether the last op of a block may be a terminator that leaves the region. Some regions need none.
pub(super) fn may_be_exit(op: &Op) -> bool {
    op.results.is_empty() && op.regions.is_empty() && op.successors.is_empty()
}

/// The position of the item in `known` that `is_it`. If there is none, `new` is added.
fn number<T>(known: &mut Vec<T>, new: T, is_it: impl Fn(&T) -> bool) -> usize {
    known.iter().position(is_it).unwrap_or_else(|| {
        known.push(new);
        known.len() - 1
    })
}

/// A property that a later release adds is harmless while it is switched off.
fn is_off(value: &Attr) -> bool {
    *value == Attr::Int(0, Type::I1) || value.keywords().eq(["none"])
}

/// The parser leaves a wider integer as text, but a rewrite in Rust can build one.
fn check_width(ty: &Type) -> Compiled<()> {
    match ty.scalar().width() {
        None | Some(1..=64) => Ok(()),
        _ => Err(Unsupported::Type(ty.to_string())),
    }
}

/// A value of an unknown type is a token of 64 bits, which any op can move about, in a tensor too.
fn takes_type(entry: &Entry, ty: &Type) -> bool {
    match (ty, ty.element().has_elements()) {
        _ if entry.kind.intersects(Kind::CONTROL_FLOW) || entry.name == IDENTITY.name => true,
        // An op on a shaped type that is a token, such as a sparse tensor, would look for elements in it.
        (Type::Other(text), _) => {
            !["vector<", "tensor<", "memref<"].iter().any(|container| text.starts_with(container))
        }
        (Type::Unranked(_), false) => entry.kind.contains(Kind::ANY_SHAPED_TYPE),
        (Type::Shaped(_), true) if ty.is_memref_of_vectors() => entry.kind.contains(Kind::ANY_SHAPED_TYPE),
        (_, is_nested) => !is_nested,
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

    /// Its elements as they are, poison and symbols included.
    pub fn scalars(&self, m: &Machine<'_>) -> Flow<Vec<Scalar>> {
        let mut operands = self.operands.iter();
        let scalar = |&constant: &i64| match constant {
            DYNAMIC => m.scalar(*operands.next().ok_or(Stop::Malformed)?),
            _ => Ok(Scalar::index(constant)),
        };
        self.constants.iter().map(scalar).collect()
    }

    pub fn get(&self, m: &mut Machine<'_>) -> Flow<Dims> {
        let mut values = self.constants.clone();
        for (hole, &operand) in values.iter_mut().filter(|value| **value == DYNAMIC).zip(&self.operands) {
            *hole = m.index(operand)?;
        }
        Ok(values)
    }
}

/// A lowered unranked memref only points to its descriptor, which may be filled in after the cast that makes a memref of
/// it. So that cast runs just before its first use, or else before the terminator.
fn delay_unranked_casts(steps: &mut [Step<'_>]) {
    for at in (0..steps.len()).rev() {
        let cast = steps[at].op;
        if cast.name == "builtin.unrealized_conversion_cast"
            && cast.results.iter().any(|it| it.ty().is_unranked())
        {
            let uses_it = |step: &Step<'_>| {
                step.op.operands.iter().chain(&step.op.captures()).any(|used| cast.results.contains(used))
            };
            let end = steps[at..].iter().position(uses_it).map_or(steps.len() - 1, |later| at + later);
            steps[at..end.max(at + 1)].rotate_left(1);
        }
    }
}
