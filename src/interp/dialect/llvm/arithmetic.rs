//! The ops of `llvm` that work lane by lane. Nearly all have a twin in `arith` or `math` with the same poison and UB.

use super::data::{Data, width};
use super::{map_lanes, operand_data, produce};
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form, int_attr, operand_type};
use crate::interp::scalar::{self, Kernel};
use crate::interp::table::{Entry, Table, entry};
use crate::interp::value::{Scalar, Val};
use crate::ir::{Attr, FloatType, Op, Type};

const FLAGS: &str = "fastmathFlags isExact nonNeg overflowFlags predicate";

/// An entry for each pair of an op and its twin, and then the other entries.
macro_rules! twins {
    ($($name:literal => $twin:literal,)*; $($other:expr,)*) => {
        &[$(entry(concat!("llvm.", $name)).with(FLAGS).means(|c, op| like(c, op, $twin)),)* $($other,)*]
    };
}

pub(super) const OPS: Table = twins! {
    "add" => "arith.addi", "sub" => "arith.subi", "mul" => "arith.muli",
    "sdiv" => "arith.divsi", "udiv" => "arith.divui", "srem" => "arith.remsi", "urem" => "arith.remui",
    "and" => "arith.andi", "or" => "arith.ori", "xor" => "arith.xori",
    "shl" => "arith.shli", "lshr" => "arith.shrui", "ashr" => "arith.shrsi",
    "icmp" => "arith.cmpi", "fcmp" => "arith.cmpf",
    "fadd" => "arith.addf", "fsub" => "arith.subf", "fmul" => "arith.mulf", "fdiv" => "arith.divf",
    "frem" => "arith.remf", "fneg" => "arith.negf",
    "sext" => "arith.extsi", "zext" => "arith.extui", "trunc" => "arith.trunci",
    "fpext" => "arith.extf", "fptrunc" => "arith.truncf",
    "sitofp" => "arith.sitofp", "uitofp" => "arith.uitofp", "fptosi" => "arith.fptosi", "fptoui" => "arith.fptoui",
    "intr.smax" => "arith.maxsi", "intr.smin" => "arith.minsi", "intr.umax" => "arith.maxui", "intr.umin" => "arith.minui",
    "intr.maximum" => "arith.maximumf", "intr.minimum" => "arith.minimumf",
    "intr.maxnum" => "arith.maxnumf", "intr.minnum" => "arith.minnumf",
    "intr.ctpop" => "math.ctpop", "intr.fabs" => "math.absf", "intr.copysign" => "math.copysign",
    "intr.fma" => "math.fma", "intr.fmuladd" => "math.fma", "intr.sqrt" => "math.sqrt",
    "intr.ceil" => "math.ceil", "intr.floor" => "math.floor", "intr.trunc" => "math.trunc",
    "intr.round" => "math.round", "intr.roundeven" => "math.roundeven",
    "intr.exp" => "math.exp", "intr.exp2" => "math.exp2", "intr.pow" => "math.powf", "intr.powi" => "math.fpowi",
    "intr.log" => "math.log", "intr.log2" => "math.log2", "intr.log10" => "math.log10",
    "intr.sin" => "math.sin", "intr.cos" => "math.cos", "intr.tan" => "math.tan",
    "intr.asin" => "math.asin", "intr.acos" => "math.acos", "intr.atan" => "math.atan", "intr.atan2" => "math.atan2",
    "intr.sinh" => "math.sinh", "intr.cosh" => "math.cosh", "intr.tanh" => "math.tanh",
    ;
    entry("llvm.intr.abs").with("is_int_min_poison").means(|c, op| with_poison_case(c, op, "math.absi")),
    entry("llvm.intr.ctlz").with("is_zero_poison").means(|c, op| with_poison_case(c, op, "math.ctlz")),
    entry("llvm.intr.cttz").with("is_zero_poison").means(|c, op| with_poison_case(c, op, "math.cttz")),
    entry("llvm.intr.uadd.with.overflow").means(|c, op| pair(c, op, "arith.addui_extended")),
    entry("llvm.intr.sincos").with(FLAGS).means(|c, op| pair(c, op, "math.sincos")),
    entry("llvm.intr.experimental.constrained.fptrunc").with("fpExceptionBehavior roundingmode").means(rounded),
    entry("llvm.intr.is.fpclass").with("bit").means(is_of_class),
    entry("llvm.select").with(FLAGS).means(select),
    entry("llvm.bitcast").means(bitcast),
};

/// Compiles `op` as the op called `twin`.
pub(super) fn like<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, twin: &str) -> Compiled<Action<'ir>> {
    scalar::compile(c, op, Entry::named(twin).ok_or_else(|| form(op))?)
}

/// A flag may make poison of zero or of the least integer.
fn with_poison_case<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, twin: &str) -> Compiled<Action<'ir>> {
    let ty = operand_type(op, 0)?.element();
    let poisonous = match (op.has_flag("is_zero_poison"), op.has_flag("is_int_min_poison")) {
        (false, false) => return like(c, op, twin),
        (true, _) => 0,
        (_, true) => 1 << (ty.width().ok_or_else(|| form(op))? - 1),
    };
    let kernel = Kernel::named(twin, ty, ty)?;
    map_lanes(
        c,
        op,
        move |m, lane| if lane.bits == poisonous { Ok(Scalar::POISON) } else { kernel.apply(m, [lane; 3]) },
    )
}

/// An op whose twin has two results, which it gives as a struct.
fn pair<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, twin: &str) -> Compiled<Action<'ir>> {
    let (ty, operands) = (operand_type(op, 0)?, c.slots(&op.operands));
    let types = Entry::named(twin).and_then(Entry::form).ok_or_else(|| form(op))?.result_types(ty);
    let twin = Op::new(twin, op.operands.clone(), types);
    let kernels = [Kernel::of(&twin, 0)?.with_flags_of(op)?, Kernel::of(&twin, 1)?.with_flags_of(op)?];
    produce(c, op, move |m| {
        let [a, b] = [0, operands.len() - 1].map(|position| m.registers[operands[position]].clone());
        Ok([kernels[0].map(m, [&a, &b, &b])?.elements(), kernels[1].map(m, [&a, &b, &b])?.elements()]
            .concat())
    })
}

fn rounded<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    /// For each of LLVM's rounding modes, the number that `arith` has for it.
    const MODES: [i64; 5] = [3, 0, 2, 1, 4];
    let mode = MODES.get(int_attr(op, "roundingmode")? as usize).ok_or_else(|| form(op))?;
    let twin = Op::new("arith.truncf", op.operands.clone(), [c.result(op)?.1.clone()]);
    let kernel = Kernel::of(&twin.with("roundingmode", Attr::Int(*mode, Type::I32)), 0)?;
    map_lanes(c, op, move |m, lane| kernel.apply(m, [lane; 3]))
}

/// The bit that stands for a float's class: two kinds of NaN, then from minus infinity up to plus infinity.
fn class(bits: u64, format: FloatType) -> u32 {
    let magnitude = bits & !format.sign_bit();
    let from_zero = [1, 1 << format.fraction_bits(), format.infinity()]
        .iter()
        .filter(|&&least| magnitude >= least)
        .count();
    match format.is_nan(bits) {
        true => (magnitude & format.quiet_nan() == format.quiet_nan()).into(),
        false if bits == magnitude => 6 + from_zero as u32,
        false => 5 - from_zero as u32,
    }
}

fn is_of_class<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (&Type::Float(format), classes) = (operand_type(op, 0)?.element(), int_attr(op, "bit")?) else {
        return Err(form(op));
    };
    map_lanes(c, op, move |_, lane| {
        let mut answer = lane.as_bits();
        answer.bits = (classes >> class(lane.bits, format) & 1) as u64;
        Ok(answer)
    })
}

fn select<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let data @ (Data::Array(..) | Data::Struct(_)) = operand_data(op, 1)? else {
        return like(c, op, "arith.select");
    };
    let ([condition, chosen, other], _) = c.operands(op)?;
    produce(c, op, move |m| match m.scalar(condition)?.is_poison() {
        true => Ok(vec![Scalar::POISON; data.count()]),
        false => m.control(condition).and_then(|bit| data.get(m, if bit == 1 { chosen } else { other })),
    })
}

/// The first lane has the lowest bits.
fn bitcast<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([source], _), (result, ty), from) = (c.operands(op)?, c.result(op)?, operand_type(op, 0)?);
    if from == ty {
        return run(move |m| m.set(result, Val::clone(&m.registers[source])));
    }
    if from.shape() == ty.shape() {
        return like(c, op, "arith.bitcast");
    }
    let (data, [old, new]) = (operand_data(op, 0)?, [from, ty].map(|ty| width(ty.element())));
    let piece = (1..=old).rfind(|piece| old % piece == 0 && new % piece == 0).filter(|_| old.max(new) <= 64);
    let piece = piece.ok_or_else(|| form(op))?;
    produce(c, op, move |m| {
        let split = |lane: Scalar| (0..old / piece).map(move |at| lane.part(at * piece, piece));
        let pieces: Vec<Scalar> = data.get(m, source)?.into_iter().flat_map(split).collect();
        let join = |pieces: &[Scalar]| {
            pieces.iter().zip(0..).fold(Scalar::new(0), |low, (&high, at)| low.joined(high, at * piece))
        };
        Ok(pieces.chunks((new / piece) as usize).map(join).collect())
    })
}
