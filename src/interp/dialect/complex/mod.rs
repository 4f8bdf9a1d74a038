//! The ops of `complex`. Those that work on each part alone are exact, and the rest are functions with an error.

mod freedom;
mod functions;

use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form, operand_type};
use crate::interp::machine::{Flow, Machine};
use crate::interp::scalar::{Flag, Kernel};
use crate::interp::table::{Entry, Table, entry};
use crate::interp::value::{Scalar, sign_extend};
use crate::ir::{FloatType, Op, Type};
use freedom::Evaluation;
use functions::Function;

const fn op(name: &'static str) -> Entry {
    entry(name).with("fastmath")
}

pub(super) const OPS: Table = &[
    op("complex.create").means(|c, op| on_parts(c, op, |_, [real, _], [imaginary, _]| Ok([real, imaginary]))),
    op("complex.re").means(|c, op| on_parts(c, op, |_, [real, _], _| Ok([real; 2]))),
    op("complex.im").means(|c, op| on_parts(c, op, |_, [_, imaginary], _| Ok([imaginary; 2]))),
    op("complex.bitcast").means(bitcast),
    op("complex.add").means(|c, op| on_each_part(c, op, "arith.addf")),
    op("complex.sub").means(|c, op| on_each_part(c, op, "arith.subf")),
    op("complex.neg").means(|c, op| on_each_part(c, op, "arith.negf")),
    op("complex.conj").means(|c, op| {
        let negate = kernel(op, "arith.negf")?;
        on_parts(c, op, move |m, [real, imaginary], _| Ok([real, negate.apply(m, [imaginary; 3])?]))
    }),
    op("complex.eq").means(|c, op| compare(c, op, true)),
    op("complex.neq").means(|c, op| compare(c, op, false)),
    op("complex.mul").means(|c, op| function(c, op, functions::MUL)),
    op("complex.div").means(|c, op| function(c, op, functions::DIV)),
    op("complex.abs").means(|c, op| function(c, op, functions::ABS)),
    op("complex.angle").means(|c, op| function(c, op, functions::ANGLE)),
    op("complex.sign").means(|c, op| function(c, op, functions::SIGN)),
    op("complex.sqrt").means(|c, op| function(c, op, functions::SQRT)),
    op("complex.rsqrt").means(|c, op| function(c, op, functions::RSQRT)),
    op("complex.exp").means(|c, op| function(c, op, functions::EXP)),
    op("complex.expm1").means(|c, op| function(c, op, functions::EXPM1)),
    op("complex.log").means(|c, op| function(c, op, functions::LOG)),
    op("complex.log1p").means(|c, op| function(c, op, functions::LOG1P)),
    op("complex.sin").means(|c, op| function(c, op, functions::SIN)),
    op("complex.cos").means(|c, op| function(c, op, functions::COS)),
    op("complex.tan").means(|c, op| function(c, op, functions::TAN)),
    op("complex.tanh").means(|c, op| function(c, op, functions::TANH)),
    op("complex.pow").means(|c, op| function(c, op, functions::POW)),
    op("complex.powi").means(|c, op| function(c, op, functions::POW)),
    op("complex.atan2").means(|c, op| function(c, op, functions::ATAN2)),
];

/// The real part, then the imaginary one. A value that is not complex is the first.
type Parts = [Scalar; 2];

/// The format of the parts of the op's first operand.
fn format(op: &Op) -> Compiled<FloatType> {
    if let Type::Float(format) = operand_type(op, 0)?.part() { Ok(*format) } else { Err(form(op)) }
}

/// The op of `arith` called `name`, on parts and with the flags of `op`.
fn kernel(op: &Op, name: &str) -> Compiled<Kernel> {
    let part = Type::Float(format(op)?);
    Kernel::named(name, &part, &part)?.with_flags_of(op)
}

/// An op that `compute` defines on the parts of its first and its last operand.
fn on_parts<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    compute: impl Fn(&mut Machine<'_>, Parts, Parts) -> Flow<Parts> + 'ir,
) -> Compiled<Action<'ir>> {
    let ((result, ty), flags) = (c.result(op)?, Flag::all_of(op)?);
    let (first, last) = op.operands.first().zip(op.operands.last()).ok_or_else(|| form(op))?;
    let operands = [first, last].map(|operand| (c.slot(operand), operand.ty()));
    run(move |m| {
        let read = |(slot, ty): (usize, &Type)| {
            m.scalar(slot)
                .map(|whole| if ty.has_parts() { m.split(whole, ty) } else { [whole, Scalar::new(0)] })
        };
        let (z, w) = (read(operands[0])?, read(operands[1])?);
        let mut parts = compute(m, z, w)?;
        let flags = if m.rules.free_choices { flags | m.rules.fast_math } else { flags };
        let typed = [(z, operands[0].1), (w, operands[1].1), (parts, ty)];
        if typed.into_iter().any(|(parts, ty)| breaks(flags, parts, ty)) {
            parts = [Scalar::POISON; 2];
        }
        m.seen.garbage |= z.iter().chain(&w).any(|part| part.is_garbage());
        let dependence = z.iter().chain(&w).fold(0, |marks, part| marks | part.marks) & Scalar::OPAQUE;
        let whole = if ty.has_parts() { m.join(parts)? } else { parts[0] };
        m.set(result, whole.marked(dependence))
    })
}

/// Whether a value holds what `nnan` or `ninf` rules out. A part that is poison may be anything, and so may be that.
fn breaks(flags: Flag, parts: Parts, ty: &Type) -> bool {
    let Type::Float(format) = ty.part() else { return false };
    parts.iter().any(|part| {
        let may_be = |test: fn(f64) -> bool| part.is_poison() || test(format.decode(part.bits));
        (flags.contains(Flag::NNAN) && may_be(f64::is_nan))
            || (flags.contains(Flag::NINF) && may_be(f64::is_infinite))
    })
}

fn on_each_part<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, name: &str) -> Compiled<Action<'ir>> {
    let kernel = kernel(op, name)?;
    on_parts(c, op, move |m, z, w| Ok([kernel.combine(m, z[0], w[0])?, kernel.combine(m, z[1], w[1])?]))
}

fn compare<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, wanted: bool) -> Compiled<Action<'ir>> {
    let format = format(op)?;
    on_parts(c, op, move |_, z, w| {
        let is_zero = |part: Scalar| format.decode(part.bits) == 0.0;
        let is_unsure = |&part: &Scalar| {
            part.is_poison() || part.has_slack() || (part.has(Scalar::FREE_SIGN) && !is_zero(part))
        };
        let is_equal = z.iter().zip(w).all(|(a, b)| format.decode(a.bits) == format.decode(b.bits));
        Ok([if z.iter().chain(&w).any(is_unsure) {
            Scalar::POISON
        } else {
            Scalar::new((is_equal == wanted).into())
        }; 2])
    })
}

/// The real part has the low bits, as in the memory of a little-endian machine.
fn bitcast<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (from, to) = (operand_type(op, 0)?, c.result(op)?.1);
    let half = |ty: &Type| if ty.has_parts() { ty.part().width() } else { ty.width().map(|width| width / 2) };
    let width = half(from).filter(|&width| width > 0 && half(to) == Some(width)).ok_or_else(|| form(op))?;
    on_parts(c, op, move |_, z, _| {
        let [low, high] =
            if from.has_parts() { z.map(Scalar::as_bits) } else { [0, width].map(|at| z[0].part(at, width)) };
        Ok(match to {
            _ if from == to => z,
            Type::Complex(_) => [low, high],
            _ if low.is_poison() || high.is_poison() => [Scalar::POISON; 2],
            Type::WideInt(_) => [low, high],
            _ => [low.joined(high, width); 2],
        })
    })
}

fn function<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, function: Function) -> Compiled<Action<'ir>> {
    let (format, flags, is_unary) = (format(op)?, Flag::all_of(op)?, op.operands.len() == 1);
    let exponent_width = match op.operands.last().map(|operand| operand.ty()) {
        Some(Type::Int(width)) => Some(*width),
        Some(Type::Complex(_)) => None,
        _ => return Err(form(op)),
    };
    on_parts(c, op, move |m, z, w| {
        // An op with one operand gets one for the second.
        let w = if is_unary { [format.encode(1.0), 0].map(Scalar::new) } else { w };
        let operands = [z[0], z[1], w[0], w[1]];
        if operands.iter().any(|part| part.is_poison()) {
            return Ok([Scalar::POISON; 2]);
        }
        let mut values = operands.map(|part| format.decode(part.bits));
        if let Some(width) = exponent_width {
            values[2] = sign_extend(w[0].bits, width) as f64;
        }
        let evaluation = Evaluation { function, format, flags: flags | m.rules.fast_math, values };
        Ok(if m.rules.free_choices { evaluation.loose(operands) } else { evaluation.concrete() })
    })
}
