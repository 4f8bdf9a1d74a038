//! The elementwise ops on integers of 65 to 128 bits. They have formulas of their own, so that those of the common
//! types need no more than a machine word.

use super::{Class, Fault, Flag};
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form};
use crate::interp::machine::{Flow, Machine, Stop, require};
use crate::interp::table::Entry;
use crate::interp::value::{Scalar, Tensor, Val};
use crate::ir::{Attr, FloatType, Op, Type, Value};

type Eval = Result<u128, Fault>;
type Formula = fn(&Wide<'_>, u128, u128) -> Eval;

/// One result of one op.
struct Wide<'ir> {
    formula: Formula,
    /// The element types of the operands and of the result.
    from: &'ir Type,
    to: &'ir Type,
    flags: Flag,
    predicate: i64,
    is_division: bool,
}

/// One for each result of the op called `name`.
fn formulas(name: &str) -> &'static [Formula] {
    match name {
        "arith.addi" => &[add],
        "arith.subi" => {
            &[|k, a, b| k.wrap(a.wrapping_sub(b), k.signed(a).checked_sub(k.signed(b)), a.checked_sub(b))]
        }
        "arith.muli" => &[mul],
        "arith.andi" => &[|_, a, b| Ok(a & b)],
        "arith.ori" => &[|_, a, b| Ok(a | b)],
        "arith.xori" => &[|_, a, b| Ok(a ^ b)],
        "arith.maxsi" => &[|k, a, b| Ok(k.signed(a).max(k.signed(b)) as u128)],
        "arith.minsi" => &[|k, a, b| Ok(k.signed(a).min(k.signed(b)) as u128)],
        "arith.maxui" => &[|_, a, b| Ok(a.max(b))],
        "arith.minui" => &[|_, a, b| Ok(a.min(b))],
        "arith.divsi" => {
            &[|k, a, b| k.divide(a, b).and_then(|(quotient, rest)| k.exact(quotient as u128, rest as u128))]
        }
        "arith.remsi" => &[|k, a, b| Ok(k.divide(a, b)?.1 as u128)],
        "arith.floordivsi" => &[|k, a, b| k.divide_toward(a, b, -1)],
        "arith.ceildivsi" => &[|k, a, b| k.divide_toward(a, b, 1)],
        "arith.divui" => &[|k, a, b| k.exact(a / divisor(b)?, a % b)],
        "arith.remui" => &[|_, a, b| Ok(a % divisor(b)?)],
        "arith.ceildivui" => &[|_, a, b| Ok(a.div_ceil(divisor(b)?))],
        "arith.shli" => &[shift_left],
        "arith.shrui" => &[|k, a, b| k.exact(a >> k.amount(b)?, a & !(u128::MAX << b))],
        "arith.shrsi" => &[|k, a, b| k.exact((k.signed(a) >> k.amount(b)?) as u128, a & !(u128::MAX << b))],
        "arith.mului_extended" => &[mul, mul_high],
        "arith.mulsi_extended" => &[mul, mul_high_signed],
        "arith.addui_extended" => &[add, |k, a, b| Ok((a > ones(k.from) - b).into())],
        "arith.cmpi" => &[compare],
        "arith.extsi" | "arith.index_cast" | "index.casts" => &[|k, a, _| Ok(k.signed(a) as u128)],
        "arith.extui" | "arith.index_castui" | "index.castu" => &[|k, a, _| k.unsigned(a)],
        "arith.trunci" => &[|k, a, _| k.wrap(a, Some(k.signed(a)), Some(a))],
        "arith.bitcast" => &[|_, a, _| Ok(a)],
        "arith.sitofp" => &[|k, a, _| k.to_float(k.signed(a).unsigned_abs(), k.signed(a) < 0)],
        "arith.uitofp" => &[|k, a, _| k.to_float(k.unsigned(a)?, false)],
        "arith.fptosi" => &[|k, a, _| k.truncated(a, -0.5..0.5)],
        "arith.fptoui" => &[|k, a, _| k.truncated(a, 0.0..1.0)],
        "math.absi" => &[|k, a, _| Ok(k.signed(a).unsigned_abs())],
        "math.ctlz" => &[|k, a, _| Ok((a.leading_zeros() - (128 - width(k.from))).into())],
        "math.cttz" => &[|k, a, _| Ok(a.trailing_zeros().min(width(k.from)).into())],
        "math.ctpop" => &[|_, a, _| Ok(a.count_ones().into())],
        _ => &[],
    }
}

fn width(ty: &Type) -> u32 {
    if let Type::WideInt(width) = *ty { width.clamp(1, 128) } else { ty.width().unwrap_or(64) }
}

fn ones(ty: &Type) -> u128 {
    u128::MAX >> (128 - width(ty))
}

fn signed(bits: u128, ty: &Type) -> i128 {
    (bits << (128 - width(ty))) as i128 >> (128 - width(ty))
}

fn unless(is_poison: bool, bits: u128) -> Eval {
    if is_poison { Err(Fault::Poison) } else { Ok(bits) }
}

fn divisor(bits: u128) -> Eval {
    if bits == 0 { Err(Fault::Stop(Stop::Ub("division by zero"))) } else { Ok(bits) }
}

fn add(k: &Wide<'_>, a: u128, b: u128) -> Eval {
    k.wrap(a.wrapping_add(b), k.signed(a).checked_add(k.signed(b)), a.checked_add(b))
}

fn mul(k: &Wide<'_>, a: u128, b: u128) -> Eval {
    k.wrap(a.wrapping_mul(b), k.signed(a).checked_mul(k.signed(b)), a.checked_mul(b))
}

fn mul_high(k: &Wide<'_>, a: u128, b: u128) -> Eval {
    // With one factor moved to the top, the wanted bits are the upper 128 of the product.
    let halves = |bits: u128| (bits >> 64, u128::from(bits as u64));
    let ((a_high, a_low), (b_high, b_low)) = (halves(a << (128 - width(k.from))), halves(b));
    let (carry, middle) = halves(a_high * b_low + ((a_low * b_low) >> 64));
    Ok(a_high * b_high + carry + ((a_low * b_high + middle) >> 64))
}

fn mul_high_signed(k: &Wide<'_>, a: u128, b: u128) -> Eval {
    let excess = |own: u128, other: u128| if k.signed(own) < 0 { other } else { 0 };
    Ok(mul_high(k, a, b)?.wrapping_sub(excess(a, b)).wrapping_sub(excess(b, a)))
}

fn shift_left(k: &Wide<'_>, a: u128, b: u128) -> Eval {
    let (bits, signed) = (a << k.amount(b)?, k.signed(a) << b);
    k.wrap(bits, (signed >> b == k.signed(a)).then_some(signed), (bits >> b == a).then_some(bits))
}

fn compare(k: &Wide<'_>, a: u128, b: u128) -> Eval {
    let order = if k.predicate < 6 { k.signed(a).cmp(&k.signed(b)) } else { a.cmp(&b) };
    Ok(super::integer::holds(k.predicate as u8, order).into())
}

impl Wide<'_> {
    fn signed(&self, bits: u128) -> i128 {
        signed(bits, self.from)
    }

    fn unsigned(&self, bits: u128) -> Eval {
        unless(self.flags.contains(Flag::NNEG) && self.signed(bits) < 0, bits)
    }

    /// The exact results for signed and for unsigned operands are `None` if they need more than 128 bits.
    fn wrap(&self, bits: u128, as_signed: Option<i128>, as_unsigned: Option<u128>) -> Eval {
        let bits = bits & ones(self.to);
        let breaks_nsw = self.flags.contains(Flag::NSW) && as_signed != Some(signed(bits, self.to));
        unless(breaks_nsw || (self.flags.contains(Flag::NUW) && as_unsigned != Some(bits)), bits)
    }

    fn exact(&self, bits: u128, lost: u128) -> Eval {
        unless(self.flags.contains(Flag::EXACT) && lost != 0, bits)
    }

    fn amount(&self, bits: u128) -> Eval {
        unless(bits >= width(self.from).into(), bits)
    }

    /// The truncated quotient and the remainder.
    fn divide(&self, a: u128, b: u128) -> Result<(i128, i128), Fault> {
        if divisor(b)? == ones(self.from) && a == 1 << (width(self.from) - 1) {
            return Err(Fault::Stop(Stop::Ub("signed division overflows")));
        }
        Ok((self.signed(a) / self.signed(b), self.signed(a) % self.signed(b)))
    }

    /// The quotient, rounded up if `direction` is 1 and down if it is -1.
    fn divide_toward(&self, a: u128, b: u128, direction: i128) -> Eval {
        let (quotient, rest) = self.divide(a, b)?;
        let is_short = rest.signum() * self.signed(b).signum() == direction;
        Ok((if is_short { quotient + direction } else { quotient }) as u128)
    }

    fn to_float(&self, magnitude: u128, is_negative: bool) -> Eval {
        let Type::Float(format) = *self.to else { return Err(Fault::Stop(Stop::Malformed)) };
        // On the way to a narrower format, one set bit stands for all that an `f64` cannot hold.
        let dropped =
            if format == FloatType::F64 { 0 } else { 75u32.saturating_sub(magnitude.leading_zeros()) };
        let kept = magnitude >> dropped | u128::from(magnitude.trailing_zeros() < dropped);
        let value = libm::ldexp(if is_negative { -(kept as f64) } else { kept as f64 }, dropped as i32);
        unless(!format.can_round(value), format.encode(value).into())
    }

    /// `range` is that of the result, as a share of two to the power of its width.
    fn truncated(&self, bits: u128, range: std::ops::Range<f64>) -> Eval {
        let Type::Float(format) = *self.from else { return Err(Fault::Stop(Stop::Malformed)) };
        let whole = format.decode(bits as u64).trunc();
        let fits = range.contains(&libm::ldexp(whole, -(width(self.to) as i32)));
        unless(!fits, if whole < 0.0 { whole as i128 as u128 } else { whole as u128 })
    }

    fn apply(&self, m: &mut Machine<'_>, operands: [Scalar; 2]) -> Flow<Scalar> {
        let parts = operands.map(|operand| match self.from {
            Type::WideInt(_) => m.split(operand, self.from),
            _ => [operand.as_bits(), Scalar::new(0)],
        });
        let marks = parts.as_flattened().iter().fold(0, |marks, part| marks | part.marks);
        m.seen.garbage |= marks & Scalar::GARBAGE != 0;
        m.seen.steered_by_opaque |= self.is_division && marks & Scalar::OPAQUE != 0;
        let [a, b] = parts.map(|[low, high]| {
            let bits = (u128::from(high.bits) << 64 | u128::from(low.bits)) & ones(self.from);
            (!low.is_poison() && !high.is_poison()).then_some(bits)
        });
        let result = match (a, b) {
            (Some(a), Some(b)) => (self.formula)(self, a, b),
            (_, None) if self.is_division => Err(Fault::Stop(Stop::Ub("a divisor is poison"))),
            // Before a pass, poison may stand for the one dividend that overflows.
            (None, Some(b)) if self.is_division => {
                (self.formula)(self, u128::from(m.is_before()) << (width(self.from) - 1), b)
                    .and(Err(Fault::Poison))
            }
            _ => Err(Fault::Poison),
        };
        let element = match result.map(|bits| bits & ones(self.to)) {
            Ok(bits) if self.to.has_parts() => m.join([bits as u64, (bits >> 64) as u64].map(Scalar::new))?,
            Ok(bits) => Scalar::new(bits as u64),
            Err(Fault::Poison) => Scalar::POISON,
            Err(Fault::Stop(stop)) => return Err(stop),
        };
        Ok(element.marked(marks & Scalar::OPAQUE))
    }
}

/// Whether the op computes with a wide integer. A select only moves one.
pub(super) fn is_needed(op: &Op, entry: &Entry) -> bool {
    op.operands.iter().chain(&op.results).any(|value| matches!(value.ty().element(), Type::WideInt(_)))
        && entry.elementwise().is_some_and(|op| op.class != Class::Select)
}

pub(super) fn compile<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, entry: &Entry) -> Compiled<Action<'ir>> {
    let (formulas, results) = (formulas(entry.name), c.slots(&op.results));
    let (Some(first), Some(last), true) =
        (op.operands.first(), op.operands.last(), formulas.len() == results.len())
    else {
        return Err(form(op));
    };
    let (operands, flags) = ([c.slot(first), c.slot(last)], Flag::all_of(op)?);
    let predicate = op.attr("predicate").and_then(Attr::as_int).unwrap_or(0);
    let is_division = entry.elementwise().is_some_and(|op| op.class == Class::Division);
    let kernel = |(&formula, result): (&Formula, &'ir Value)| {
        let (from, to) = (first.ty().element(), result.ty().element());
        Wide { formula, from, to, flags, predicate, is_division }
    };
    let kernels: Vec<Wide<'ir>> = formulas.iter().zip(&op.results).map(kernel).collect();
    run(move |m| {
        let [a, b] = operands.map(|slot| m.registers[slot].clone());
        require(a != Val::Poison && b != Val::Poison, "a tensor's shape is poison")?;
        require(a.shape() == b.shape(), "elementwise operands differ in shape")?;
        kernels.iter().zip(&results).try_for_each(|(kernel, &result)| {
            m.spend(a.elements().len())?;
            let pairs = a.elements().iter().zip(b.elements());
            let elements: Vec<Scalar> = pairs.map(|(&a, &b)| kernel.apply(m, [a, b])).collect::<Flow<_>>()?;
            match (&a, &b) {
                (Val::Scalar(_), Val::Scalar(_)) => m.set(result, elements[0]),
                (Val::Tensor(_), Val::Tensor(_)) => m.set(result, Tensor::new(a.shape(), elements)),
                _ => Err(Stop::Malformed),
            }
        })
    })
}
