//! The functions of a complex variable, from their definitions, and the error that each is allowed.

use crate::interp::freedom::largest;
use crate::ir::FloatType;
use libm::{atan2, cos, exp, expm1, hypot, log, log1p, sin, sinh, tan};

/// The real and the imaginary part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Z(pub f64, pub f64);

impl Z {
    pub fn abs(self) -> f64 {
        hypot(self.0, self.1)
    }

    pub fn minus(self, other: Z) -> Z {
        Z(self.0 - other.0, self.1 - other.1)
    }

    fn plus(self, other: Z) -> Z {
        Z(self.0 + other.0, self.1 + other.1)
    }

    fn times(self, other: Z) -> Z {
        Z(self.0 * other.0 - self.1 * other.1, self.0 * other.1 + self.1 * other.0)
    }

    fn times_i(self) -> Z {
        Z(-self.1, self.0)
    }

    fn over_i(self) -> Z {
        Z(self.1, -self.0)
    }

    fn over(self, Z(c, d): Z) -> Z {
        let (Z(a, b), scale) = (self, c.abs().max(d.abs()));
        let (c, d) = (c / scale, d / scale);
        let norm = (c * c + d * d) * scale;
        Z((a * c + b * d) / norm, (b * c - a * d) / norm)
    }

    /// Itself times `e^x`, which may be in range although `e^x` is not.
    fn times_exp(self, x: f64) -> Z {
        let [first, second] = if exp(x).is_finite() { [exp(x), 1.0] } else { [exp(x / 2.0); 2] };
        Z(self.0 * first * second, self.1 * first * second)
    }

    fn exp(self) -> Z {
        Z(cos(self.1), sin(self.1)).times_exp(self.0)
    }

    fn expm1(self) -> Z {
        let (Z(x, y), half_sine) = (self, sin(self.1 / 2.0));
        if x > 1.0 {
            self.exp().minus(ONE)
        } else {
            Z(expm1(x) * cos(y) - 2.0 * half_sine * half_sine, exp(x) * sin(y))
        }
    }

    fn log(self) -> Z {
        Z(log(self.abs()), atan2(self.1, self.0))
    }

    fn log1p(self) -> Z {
        let (Z(x, y), far) = (self, Z(1.0 + self.0, self.1).log());
        if self.abs() < 0.5 { Z(log1p(x * (2.0 + x) + y * y) / 2.0, far.1) } else { far }
    }

    fn sqrt(self) -> Z {
        let (Z(x, y), larger) = (self, (self.0.abs() / 2.0 + self.abs() / 2.0).sqrt());
        let smaller = if larger == 0.0 { 0.0 } else { y.abs() / (2.0 * larger) };
        if x >= 0.0 { Z(larger, smaller.copysign(y)) } else { Z(smaller, larger.copysign(y)) }
    }

    /// `(a cosh y, b sinh y)`
    fn hyperbolic(Z(a, b): Z, y: f64) -> Z {
        let fading = expm1(-2.0 * y.abs()) / 2.0;
        Z(a * (1.0 + fading), b * (-fading).copysign(y)).times_exp(y.abs())
    }

    fn tanh(self) -> Z {
        let Z(x, y) = self;
        if x.abs() > 22.0 {
            return Z(x.signum(), 4.0 * sin(y) * cos(y) * exp(-2.0 * x.abs()));
        }
        let (t, s) = (tan(y), sinh(x));
        let (secant_squared, cosh) = (1.0 + t * t, hypot(1.0, s));
        let denominator = 1.0 + secant_squared * s * s;
        Z(secant_squared * cosh * s / denominator, t / denominator)
    }

    fn pow(self, exponent: Z) -> Z {
        match (self == ZERO, exponent) {
            (_, ZERO) => ONE,
            (true, Z(c, 0.0)) if c > 0.0 => ZERO,
            _ => exponent.times(self.log()).exp(),
        }
    }
}

const ZERO: Z = Z(0.0, 0.0);
const ONE: Z = Z(1.0, 0.0);

/// The finite operands and the result of one op. One with a single operand has it twice.
pub(super) struct Point {
    pub z: Z,
    pub w: Z,
    pub result: Z,
    pub format: FloatType,
}

impl Point {
    /// Whether a formula can hold a number of this magnitude at full precision, and add a few such.
    pub fn is_in_range(&self, magnitude: f64) -> bool {
        let smallest = self.format.decode(1 << self.format.fraction_bits());
        (smallest..=largest(self.format) / 4.0).contains(&magnitude)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Function {
    /// A real result is the first part.
    pub value: fn(Z, Z) -> Z,
    /// The magnitude in whose ulps the error is counted. `None` if the result may be anything.
    pub error_scale: fn(&Point) -> Option<f64>,
    /// Whether a NaN in one part of an operand makes the whole result NaN, unless a part is infinite. All customary
    /// formulas agree on that. On most other special values they do not, and the descriptions are silent.
    pub spreads_nan: bool,
}

/// A function whose error is small beside the modulus of its result.
const fn accurate(value: fn(Z, Z) -> Z) -> Function {
    Function { value, error_scale: |p| Some(p.result.abs()), spreads_nan: false }
}

/// A function whose usual formula subtracts numbers near one, so a small result has no small error.
const fn cancelling(value: fn(Z, Z) -> Z) -> Function {
    Function { error_scale: |p| Some(p.result.abs().max(1.0)), ..accurate(value) }
}

/// A quotient whose denominator has such an error, which a pole magnifies.
const fn with_poles(value: fn(Z, Z) -> Z) -> Function {
    Function { error_scale: |p| Some(p.result.abs().max(1.0).powi(2)), ..accurate(value) }
}

/// A function that exists in order to be accurate near zero.
const fn accurate_near_zero(value: fn(Z, Z) -> Z) -> Function {
    Function { error_scale: |p| Some(p.result.abs().max(p.z.abs().min(1.0))), ..accurate(value) }
}

pub(super) const ABS: Function = Function { spreads_nan: true, ..accurate(|z, _| Z(z.abs(), 0.0)) };
pub(super) const ANGLE: Function = accurate(|z, _| Z(z.log().1, 0.0));
pub(super) const SIGN: Function =
    accurate(|z, _| if z == ZERO { z } else { Z(z.0 / z.abs(), z.1 / z.abs()) });
pub(super) const SQRT: Function = accurate(|z, _| z.sqrt());
pub(super) const RSQRT: Function = accurate(|z, _| ONE.over(z.sqrt()));
pub(super) const EXP: Function = accurate(|z, _| z.exp());
pub(super) const EXPM1: Function = accurate_near_zero(|z, _| z.expm1());
pub(super) const LOG: Function = cancelling(|z, _| z.log());
pub(super) const LOG1P: Function = accurate_near_zero(|z, _| z.log1p());
pub(super) const SIN: Function = cancelling(|Z(x, y), _| Z::hyperbolic(Z(sin(x), cos(x)), y));
pub(super) const COS: Function = cancelling(|Z(x, y), _| Z::hyperbolic(Z(cos(x), -sin(x)), y));
pub(super) const TANH: Function = with_poles(|z, _| z.tanh());
pub(super) const TAN: Function = with_poles(|z, _| z.times_i().tanh().over_i());

pub(super) const MUL: Function = Function {
    value: Z::times,
    // Beyond that, one of the four products may overflow before they are added.
    error_scale: |p| Some(p.result.abs()).filter(|&modulus| modulus <= largest(p.format)),
    spreads_nan: true,
};

pub(super) const DIV: Function = Function {
    value: Z::over,
    // MLIR offers the textbook formula as a lowering, so its products must be in range.
    error_scale: |p| {
        let (z, w) = (p.z.abs(), p.w.abs());
        (p.is_in_range(w * w) && (z == 0.0 || p.is_in_range(z * w))).then(|| p.result.abs())
    },
    spreads_nan: true,
};

pub(super) const POW: Function = Function {
    value: Z::pow,
    // The exponent multiplies the error of the logarithm. The modulus is a product of two powers.
    error_scale: |p| {
        if p.z == ZERO {
            return Some(p.result.abs());
        }
        let logarithm = p.z.log();
        let powers = [exp(p.w.0 * logarithm.0), exp(-p.w.1 * logarithm.1), p.result.abs()];
        let scale = p.result.abs() * (1.0 + p.w.abs() * (1.0 + logarithm.abs()));
        powers.iter().all(|&power| p.is_in_range(power)).then_some(scale)
    },
    spreads_nan: false,
};

/// The sum of squares in the description of `complex.atan2`, and the number whose logarithm it takes.
fn atan2_steps(y: Z, x: Z) -> [Z; 2] {
    let squares = x.times(x).plus(y.times(y));
    [squares, x.plus(y.times_i()).over(squares.sqrt())]
}

pub(super) const ATAN2: Function = Function {
    value: |y, x| atan2_steps(y, x)[1].log().over_i(),
    // The squares may cancel, and rounding may move either step across its branch cut.
    error_scale: |p| {
        let (steps, size) = (atan2_steps(p.z, p.w), p.z.abs().powi(2) + p.w.abs().powi(2));
        let loss = 4.0 * size / steps[0].abs();
        let margin = libm::ldexp(16.0 * loss, -(p.format.fraction_bits() as i32));
        let is_clear = |step: &Z| step.0 > margin * step.abs() || step.1.abs() > margin * step.abs();
        (p.is_in_range(size) && p.is_in_range(steps[0].abs()) && steps.iter().all(is_clear))
            .then(|| loss * p.result.abs().max(1.0))
    },
    spreads_nan: false,
};
