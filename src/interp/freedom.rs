//! How far the free choices of a program could move each of its values, on one input.
//!
//! A float carries a slack and marks. An op is evaluated at the extremes that its operands allow, and
//! adds the freedom of its own. A result that could be anything becomes poison, which admits anything.

use super::compile::Compiler;
use super::machine::Slot;
use super::scalar::{Cast, Class, Flag, Form, Kernel, Lane};
use super::value::{Scalar, sign_extend};
use crate::ir::{Block, FloatType, Value};
use smallvec::{SmallVec, smallvec};

/// How many units in the last place a transcendental op may be off. Two sound C libraries, each
/// within two of the truth, differ by no more.
const TRANSCENDENTAL_ULPS: f64 = 4.0;

/// The gap between floats at this magnitude.
pub(super) fn ulp(magnitude: f64, format: FloatType) -> f64 {
    libm::ldexp(
        1.0,
        libm::ilogb(magnitude).clamp(1 - format.bias(), format.largest_exponent())
            - format.fraction_bits() as i32,
    )
}

pub(super) fn largest(format: FloatType) -> f64 {
    format.decode(format.infinity() - 1)
}

/// The operand's own bits first, then the extremes of what it stands for.
fn extremes(operand: Scalar, lane: Lane, zero_sign_is_free: bool) -> SmallVec<[u64; 8]> {
    let mut all = smallvec![operand.bits];
    let Some(format) = lane.float else { return all };
    let (value, slack) = (format.decode(operand.bits), operand.slack());
    if slack > 0.0 {
        all.extend([value - slack, value + slack].map(|end| format.encode(end)));
        if value.abs() <= slack {
            all.extend([0, format.sign_bit()]);
        }
    }
    if operand.has(Scalar::FREE_NAN) {
        all.push(operand.bits ^ 1);
    }
    if operand.has(Scalar::FREE_SIGN | Scalar::FREE_NAN) || (zero_sign_is_free && value == 0.0) {
        all.extend(all.clone().into_iter().map(|bits| bits ^ format.sign_bit()));
    }
    all
}

/// The operand, widened to hold what rounding it to `f16` or `bf16` gives.
fn narrowed(operand: Scalar, lane: Lane) -> Scalar {
    let Some(format) = lane.float else { return operand };
    let value = format.decode(operand.bits);
    let is_exact = |narrow: FloatType| narrow.decode(narrow.encode(value)) == value;
    let magnitude = value.abs() + operand.slack();
    if !value.is_finite() || (is_exact(FloatType::F16) && is_exact(FloatType::BF16) && !operand.has_slack()) {
        operand
    } else if magnitude > largest(FloatType::F16) {
        Scalar::POISON
    } else {
        // Half an ulp of `bf16`, and the smallest `f16`.
        operand.widened(libm::ldexp(magnitude, -8) + libm::ldexp(1.0, -24), format)
    }
}

/// The result of an op with float operands, none of which is poison.
pub(super) fn apply(k: &Kernel, operands: [Scalar; 3], approximated: &[&str]) -> Scalar {
    let may_narrow = k.has(Flag::NARROW) && k.class != Class::Sum;
    let operands = if may_narrow { [0, 1, 2].map(|i| narrowed(operands[i], k.inputs[i])) } else { operands };
    if may_narrow && operands.iter().any(|operand| operand.is_poison()) {
        return Scalar::POISON;
    }
    let slack = operands[0].slack().max(operands[1].slack());
    let wanders = match k.class {
        Class::Erratic => slack > 0.0,
        Class::Periodic => slack > 0.01,
        _ => false,
    };
    // An equality can hold inside a range and at neither end.
    let may_meet = slack > 0.0 && k.entry.form() == Some(Form::Compare) && {
        let [a, b, _] =
            operands.map(|operand| k.inputs[0].float.map_or(0.0, |format| format.decode(operand.bits)));
        (a.abs() - b.abs()).abs() <= 2.0 * slack
    };
    let result = if wanders || may_meet { None } else { inherit(k, operands) };
    match (result, k.output.float) {
        (Some(result), Some(format)) => own_freedom(k, operands, result, format, approximated),
        _ => result,
    }
    .unwrap_or(Scalar::POISON)
}

/// The result with the freedom that it inherits from its operands.
fn inherit(k: &Kernel, operands: [Scalar; 3]) -> Option<Scalar> {
    if !k.has(Flag::NSZ) && !operands.iter().any(|operand| operand.is_loose()) {
        return k.eval(operands.map(|operand| operand.bits)).ok().map(Scalar::new);
    }
    let [firsts, seconds, thirds] = [0, 1, 2].map(|i| extremes(operands[i], k.inputs[i], k.has(Flag::NSZ)));
    let mut results: SmallVec<[u64; 8]> = SmallVec::new();
    for &a in &firsts {
        for &b in &seconds {
            for &c in &thirds {
                results.push(k.eval([a, b, c]).ok()?);
            }
        }
    }
    let own = Scalar::new(results[0]);
    if results.iter().all(|&bits| bits == own.bits) {
        return Some(own);
    }
    let format = k.output.float.filter(|&format| {
        !matches!(k.entry.form(), Some(Form::Cast(Cast::Bits, _))) || k.inputs[0].float == Some(format)
    })?;
    if results.iter().all(|&bits| format.is_nan(bits)) {
        return Some(own.marked(Scalar::FREE_NAN));
    }
    let free_sign = results.iter().any(|bits| (bits ^ own.bits) & format.sign_bit() != 0);
    let magnitude = |bits: u64| format.decode(bits).abs();
    let mut distance = 0.0f64;
    for &bits in results.iter().filter(|&&bits| magnitude(bits) != magnitude(own.bits)) {
        let gap = (magnitude(bits) - magnitude(own.bits)).abs();
        if !gap.is_finite() {
            return None;
        }
        distance = distance.max(gap);
    }
    // A range that reaches from one sign to the other holds everything between.
    if free_sign && distance > 0.0 {
        distance += 2.0 * magnitude(own.bits);
    }
    Some(own.widened(distance, format).marked(if free_sign { Scalar::FREE_SIGN } else { 0 }))
}

/// Adds what the op itself and its fast-math flags leave open.
fn own_freedom(
    k: &Kernel,
    operands: [Scalar; 3],
    mut result: Scalar,
    format: FloatType,
    approximated: &[&str],
) -> Option<Scalar> {
    let from = k.inputs[0].float?;
    let [a, b] = [0, 1].map(|i| match k.inputs[i].float {
        Some(format) => format.decode(operands[i].bits),
        None => sign_extend(operands[i].bits, k.inputs[i].width) as f64,
    });
    let (class, value) = (k.class, format.decode(result.bits));
    let is_transcendental = class.is_transcendental();
    let is_signalling =
        |operand: &Scalar| from.is_nan(operand.bits) && operand.bits & from.quiet_nan() != from.quiet_nan();
    // These ops can ignore a NaN, and may or may not do so for one that signals.
    if (class == Class::NumberChoice || is_transcendental)
        && !value.is_nan()
        && operands.iter().any(is_signalling)
    {
        return None;
    }
    // Its description calls it a clamp, and gives a formula that is always the upper bound.
    if k.entry.name == "math.clampf" && result.bits != operands[2].bits {
        return None;
    }
    if value.is_nan() && class != Class::Bitwise {
        result = result.marked(Scalar::FREE_NAN);
    }
    let may_differ = a.to_bits() != b.to_bits() || operands.iter().any(|it| it.has(Scalar::FREE_SIGN));
    let two_zeros = class == Class::NumberChoice && a == 0.0 && b == 0.0 && may_differ;
    if value == 0.0 && (k.has(Flag::NSZ) || two_zeros) {
        result = result.marked(Scalar::FREE_SIGN);
    }
    let point = Point { a, b, value, format };
    let is_replaced_by_formula = approximated.contains(&k.entry.name);
    let transcendental = if !is_transcendental {
        0.0
    } else if is_replaced_by_formula && format.width() <= 8 {
        // Such a format has neither the digits nor the range for a formula to come close.
        return None;
    } else if is_replaced_by_formula || k.has(Flag::AFN) {
        point.approximation_slack(k)?.max(point.library_slack(k))
    } else {
        point.library_slack(k)
    };
    let flags = point.regrouping_slack(k)? + point.contraction_slack(k)? + point.splitting_slack(k)?;
    Some(result.widened(transcendental + flags, format))
}

/// An op's first two operands and its result. Each method gives how far one kind of freedom could move
/// the result, or `None` if there is no bound.
struct Point {
    a: f64,
    b: f64,
    value: f64,
    format: FloatType,
}

impl Point {
    /// An approximation of a transcendental op need only be roughly right, and only on ordinary numbers.
    fn approximation_slack(&self, k: &Kernel) -> Option<f64> {
        let ordinary = |x: f64| (0.125..=4.0).contains(&x.abs());
        let has_negative_base = k.class == Class::Power && self.a < 0.0;
        let is_bounded = ordinary(self.a) && ordinary(self.b) && self.value.abs() <= 100.0;
        (is_bounded && !has_negative_base).then(|| (self.value.abs() + 1.0) / 16.0)
    }

    /// What two sound implementations of a transcendental op may differ by.
    fn library_slack(&self, k: &Kernel) -> f64 {
        if self.a == 0.0 {
            return 0.0;
        }
        let magnitude = self.value.abs();
        let multiplications = if k.inputs[1].float.is_none() { self.b.abs() } else { 0.0 };
        let slack = (TRANSCENDENTAL_ULPS + multiplications) * ulp(magnitude, self.format);
        // A negative power is the reciprocal of a positive one, which may overflow first.
        let may_vanish = multiplications > 0.0 && self.b < 0.0 && magnitude * largest(self.format) < 2.0;
        if may_vanish { slack + magnitude } else { slack }
    }

    /// `reassoc` may regroup, and `arcp` may multiply by a reciprocal.
    fn regrouping_slack(&self, k: &Kernel) -> Option<f64> {
        let class = k.class;
        let regroups = k.has(Flag::REASSOC) && matches!(class, Class::Sum | Class::Product | Class::Quotient);
        if !(regroups || (k.has(Flag::ARCP) && class == Class::Quotient)) {
            return Some(0.0);
        }
        // Far enough from both ends of the format that no regrouping overflows or underflows.
        let moderate = |x: f64| x == 0.0 || (x.is_finite() && libm::ilogb(x).abs() <= self.format.bias() / 4);
        let scale = if class == Class::Sum { self.a.abs() + self.b.abs() } else { self.value.abs() };
        (moderate(self.a) && moderate(self.b)).then(|| 2.0 * ulp(scale, self.format))
    }

    /// `reassoc` may split a fused multiply-add, which rounds its product too.
    fn splitting_slack(&self, k: &Kernel) -> Option<f64> {
        let Point { a, b, value, format } = *self;
        if !(k.has(Flag::REASSOC) && k.entry.name.ends_with(".fma") && a.is_finite() && b.is_finite()) {
            return Some(0.0);
        }
        let product = format.decode(format.encode(a * b));
        let is_exact = a.mul_add(b, -product) == 0.0;
        let slack = || if is_exact { 0.0 } else { ulp(product.abs(), format) + ulp(value.abs(), format) };
        (product.is_finite() && value.is_finite()).then(slack)
    }

    /// `contract` may skip the rounding of a product or of a narrowing.
    fn contraction_slack(&self, k: &Kernel) -> Option<f64> {
        let Point { a, b, value, format } = *self;
        let rounded = match k.class {
            Class::Product => a.mul_add(b, -value) != 0.0 || (value == 0.0 && a != 0.0 && b != 0.0),
            _ => matches!(k.entry.form(), Some(Form::Cast(Cast::TruncateFloat, _))) && a != value,
        };
        if !(k.has(Flag::CONTRACT) && rounded && a.is_finite() && b.is_finite()) {
            return Some(0.0);
        }
        value.is_finite().then(|| ulp(value.abs(), format))
    }
}

/// The op of a loop body that adds or multiplies a term into a carried value.
pub(super) struct Combiner {
    pub kernel: Kernel,
    /// The register of the term.
    pub term: Slot,
}

impl Combiner {
    /// Recognizes `yielded = carried op term`, in either operand order.
    pub fn find(c: &mut Compiler<'_>, body: &Block, carried: &Value, yielded: &Value) -> Option<Combiner> {
        let op = body.ops.iter().find(|op| op.results.first() == Some(yielded))?;
        let [own, term] = op.operands.first_chunk::<2>()?;
        let term = if own == carried { term } else { Some(own).filter(|_| term == carried)? };
        let kernel =
            Kernel::of(op, 0).ok().filter(|kernel| matches!(kernel.class, Class::Sum | Class::Product))?;
        Some(Combiner { kernel, term: c.slot(term) })
    }
}
