//! The payload of an idiom: exact for a named op, and mutated for a `linalg.generic`.
//!
//! The payload is an expression tree. The mutations know nothing of the idiom: any op may get another type,
//! name, operand order or flags, and any use of a value may go through casts or another op, or be replaced.

use crate::generate::builder::Gen;
use crate::generate::scalar_ops::{FLOAT, INTEGER, ScalarOp, numeric_casts};
use crate::interp::{Domain, Form};
use crate::ir::{FloatType, Op, Type, Value};

/// The name of an op on floats and on integers. It is empty where there is no such op.
pub(super) type Spellings = [&'static str; 2];

pub(super) const ADD: Spellings = ["arith.addf", "arith.addi"];
pub(super) const MUL: Spellings = ["arith.mulf", "arith.muli"];
pub(super) const MAX: Spellings = ["arith.maximumf", "arith.maxsi"];
pub(super) const MIN: Spellings = ["arith.minimumf", "arith.minsi"];

pub(super) fn spelling(spellings: Spellings, ty: &Type) -> Option<&'static str> {
    Some(spellings[usize::from(!ty.is_float())]).filter(|name| !name.is_empty())
}

/// What a payload yields.
pub(super) enum Expr {
    /// The block argument at that position. The inputs come first, and the output last.
    Argument(usize),
    Op(Spellings, Vec<Expr>),
    /// The output combined with a term, by any op that reductions use.
    Accumulate(Box<Expr>),
}

impl Expr {
    /// How many nodes it has. The value of each has one use.
    pub fn size(&self) -> usize {
        match self {
            Expr::Argument(_) => 1,
            Expr::Op(_, operands) => 1 + operands.iter().map(Expr::size).sum::<usize>(),
            Expr::Accumulate(term) => 1 + term.size(),
        }
    }
}

/// What may happen to a value on the way to one of its uses.
#[derive(Clone, Copy)]
enum UseMutation {
    InsertCasts,
    InsertOp,
    Replace,
}

const USE_MUTATIONS: &[(usize, UseMutation)] =
    &[(2, UseMutation::InsertCasts), (2, UseMutation::InsertOp), (1, UseMutation::Replace)];
const LONGER_CAST_CHAIN_PERCENT: u32 = 20;
/// How often an inserted op takes one more operand.
const ANOTHER_OPERAND_PERCENT: u32 = 50;
/// How often a replacement is another value of the payload, and not any scalar.
const LOCAL_REPLACEMENT_PERCENT: u32 = 70;
const SWAPPED_OPERANDS_PERCENT: u32 = 25;
/// How often a generic converts a value as the named op would, and not by any cast.
const USUAL_CAST_PERCENT: u32 = 60;
/// How often a generic on `i1` adds and multiplies as the named op would, by `ori` and `andi`.
const LOGICAL_OP_PERCENT: u32 = 50;
/// How often an input has the type of the input before it.
const SAME_TYPE_PERCENT: u32 = 65;

/// How the types and the payload of one idiom are drawn.
#[derive(Clone, Copy)]
pub(super) struct Variation {
    /// Whether it is a named op, which has just the payload that its name implies.
    pub is_named: bool,
    /// Whether its casts take integers to be unsigned.
    pub is_unsigned: bool,
    /// How often each use and each op is mutated.
    pub mutation_percent: u32,
    /// If one use is sure to be mutated, how many are emitted before it.
    pub uses_before_mutation: Option<usize>,
    pub mixed_types_percent: u32,
}

impl Variation {
    /// The element types of `count` inputs, for an output of type `output`.
    pub fn input_types(self, g: &mut Gen<'_, '_>, count: usize, output: &Type) -> Vec<Type> {
        let mut types: Vec<Type> = Vec::new();
        for _ in 0..count {
            let previous = types.last().filter(|_| g.choose.chance(SAME_TYPE_PERCENT)).cloned();
            types.push(previous.unwrap_or_else(|| self.input_type(g, output)));
        }
        types
    }

    /// Real programs mix types mostly to compute wide results from narrow inputs.
    fn input_type(self, g: &mut Gen<'_, '_>, output: &Type) -> Type {
        let narrower =
            g.choose.chance(self.mixed_types_percent).then(|| g.choose.any(narrower_types(output)));
        narrower.flatten().unwrap_or_else(|| self.other_type(g, output, self.mixed_types_percent))
    }

    /// `ty`, or `percent` times in a hundred another type that the op can convert to it.
    fn other_type(self, g: &mut Gen<'_, '_>, ty: &Type, percent: u32) -> Type {
        let named_ops_convert =
            |other: &Type| numeric_casts(other, ty).is_some() && !matches!(*other, Type::Index | Type::I1);
        let other = g.choose.chance(percent).then(|| g.cast_type(ty));
        other.filter(|other| !self.is_named || named_ops_convert(other)).unwrap_or_else(|| ty.clone())
    }

    /// Emits `expr` on the block arguments `args`, and gives it as a value of type `wanted`.
    pub fn emit(&mut self, g: &mut Gen<'_, '_>, expr: &Expr, args: &[Value], wanted: &Type) -> Value {
        let value = match expr {
            Expr::Argument(position) => args[*position].clone(),
            Expr::Op(spellings, operands) => {
                let own_type = Some(self.op_type(g, operands, args, wanted));
                let ty = own_type.filter(|ty| spelling(*spellings, ty).is_some()).unwrap_or(wanted.clone());
                let operands = operands.iter().map(|operand| self.emit(g, operand, args, &ty)).collect();
                self.emit_op(g, *spellings, operands, &ty)
            }
            Expr::Accumulate(term) => {
                let output = &args[args.len() - 1];
                let term = self.emit(g, term, args, output.ty());
                g.accumulate(output.clone(), term)
            }
        };
        let is_due = self.uses_before_mutation == Some(0);
        self.uses_before_mutation = self.uses_before_mutation.and_then(|uses| uses.checked_sub(1));
        if is_due || g.choose.chance(self.mutation_percent) {
            mutate_use(g, value, wanted)
        } else {
            self.cast(g, value, wanted)
        }
    }

    /// The type that an op computes in. In a named op that is the type of its use. In a generic it may also be
    /// that of a block argument that it reads, or any other.
    fn op_type(self, g: &mut Gen<'_, '_>, operands: &[Expr], args: &[Value], wanted: &Type) -> Type {
        if self.is_named {
            return wanted.clone();
        }
        let argument_types = operands.iter().filter_map(|operand| match operand {
            Expr::Argument(position) => Some(args[*position].ty()),
            _ => None,
        });
        let inherited = g.choose.chance(self.mixed_types_percent).then(|| g.choose.any(argument_types));
        self.other_type(g, inherited.flatten().unwrap_or(wanted), self.mixed_types_percent / 3)
    }

    fn emit_op(
        self,
        g: &mut Gen<'_, '_>,
        spellings: Spellings,
        mut operands: Vec<Value>,
        ty: &Type,
    ) -> Value {
        let mut name = match spellings {
            ADD if *ty == Type::I1 && g.choose.chance(LOGICAL_OP_PERCENT) => "arith.ori",
            MUL if *ty == Type::I1 && g.choose.chance(LOGICAL_OP_PERCENT) => "arith.andi",
            _ => spelling(spellings, ty).unwrap_or_default(),
        };
        if self.is_named {
            return g.push(Op::new(name, operands, [ty.clone()]));
        }
        if g.choose.chance(SWAPPED_OPERANDS_PERCENT) {
            operands.reverse();
        }
        if g.choose.chance(self.mutation_percent / 2) {
            let other = g.row(ty);
            if other.form == Form::Same(operands.len()) {
                name = other.name;
            }
        }
        // `flagged` leaves most ops as they are, so it is asked more often.
        let op = Op::new(name, operands, [ty.clone()]);
        let op = if g.choose.chance(self.mutation_percent * 3) { g.flagged(op) } else { op };
        g.push(op)
    }

    fn cast(self, g: &mut Gen<'_, '_>, value: Value, to: &Type) -> Value {
        match numeric_casts(value.ty(), to).filter(|_| self.is_named || g.choose.chance(USUAL_CAST_PERCENT)) {
            Some(casts) => g.push(Op::new(casts[usize::from(self.is_unsigned)], [value], [to.clone()])),
            None => g.convert(value, to),
        }
    }
}

/// Gives a value of type `wanted` to be used in place of `value`.
fn mutate_use(g: &mut Gen<'_, '_>, value: Value, wanted: &Type) -> Value {
    let ty = value.ty().clone();
    let mutated = match g.choose.weighted(USE_MUTATIONS) {
        UseMutation::InsertCasts => {
            let detours = g.choose.count(1..=2, LONGER_CAST_CHAIN_PERCENT);
            g.cast_chain(value, detours, wanted)
        }
        UseMutation::InsertOp => {
            let op = any_op(g, &ty);
            g.apply(op, &ty, Some(value))
        }
        UseMutation::Replace => {
            let depth = g.depth();
            match g.existing(|known| known.depth == depth && known.value != value) {
                Some(local) if g.choose.chance(LOCAL_REPLACEMENT_PERCENT) => local.value,
                _ => g.leaf(&ty),
            }
        }
    };
    g.convert(mutated, wanted)
}

/// Any arithmetic op on that type. Its number of operands is drawn first, so that each number is well
/// represented however few ops have it.
fn any_op(g: &mut Gen<'_, '_>, ty: &Type) -> ScalarOp {
    let operand_count = |op: &ScalarOp| match op.form {
        Form::Same(count) | Form::Pair(count) => count,
        _ => 2,
    };
    let wanted = g.choose.count(1..=3, ANOTHER_OPERAND_PERCENT);
    let takes_type = |op: &ScalarOp| *ty != Type::Index || op.domain != Domain::SizedInteger;
    let ops = if ty.is_float() { &FLOAT } else { &INTEGER };
    let fitting =
        ops.iter().filter(|op| operand_count(op) == wanted && takes_type(op) && g.features.has(op.name));
    g.choose.any(fitting).copied().unwrap_or_else(|| g.row(ty))
}

fn narrower_types(ty: &Type) -> impl Iterator<Item = Type> {
    let floats = [FloatType::F16, FloatType::BF16, FloatType::F32].map(Type::Float);
    let is_narrower = move |other: &Type| match (other, ty) {
        (Type::Int(_), Type::Int(_)) | (Type::Float(_), Type::Float(_)) => other.width() < ty.width(),
        _ => false,
    };
    [8, 16, 32].map(Type::Int).into_iter().chain(floats).filter(is_narrower)
}
