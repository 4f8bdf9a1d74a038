//! How far the free choices of a program could move the result of a complex function.

use super::functions::{Function, Point, Z};
use crate::interp::freedom::ulp;
use crate::interp::scalar::Flag;
use crate::interp::value::Scalar;
use crate::ir::FloatType;

/// How many ulps of a function's error scale each part of its result may be off. Its formula takes about ten real
/// ops, each of which rounds.
const ULPS: f64 = 16.0;

/// A result that could move by more than this share of its size could be anything. That is so near a pole, and
/// across a branch cut.
const LARGEST_SHARE: f64 = 0.25;

/// Where an operand is tried, as shares of its slack. With several, a period of the function cannot hide a change.
const PROBES: [f64; 6] = [-1.0, -0.37, -0.11, 0.11, 0.37, 1.0];

/// One op on operands, none of which is poison.
pub(super) struct Evaluation {
    pub function: Function,
    pub format: FloatType,
    pub flags: Flag,
    /// The real and the imaginary part of the first operand, then those of the second.
    pub values: [f64; 4],
}

impl Evaluation {
    fn at(&self, [a, b, c, d]: [f64; 4]) -> Z {
        (self.function.value)(Z(a, b), Z(c, d))
    }

    /// The result as one implementation computes it.
    pub fn concrete(&self) -> [Scalar; 2] {
        let Z(real, imaginary) = self.at(self.values);
        let round = |part: f64| match self.format.can_round(part) {
            true => Scalar::new(self.format.encode(part)),
            false => Scalar::POISON,
        };
        [real, imaginary].map(round)
    }

    /// The result with all that other implementations may give. `operands` are the parts that hold the values.
    pub fn loose(&self, operands: [Scalar; 4]) -> [Scalar; 2] {
        let has_divisor = self.values[2] != 0.0 || self.values[3] != 0.0;
        let has = |test: fn(f64) -> bool| self.values.into_iter().any(test);
        if has(f64::is_nan) && !has(f64::is_infinite) && self.function.spreads_nan && has_divisor {
            return [Scalar::new(self.format.quiet_nan()).marked(Scalar::FREE_NAN); 2];
        }
        let parts = self.concrete();
        let is_finite = parts.iter().all(|part| self.format.decode(part.bits).is_finite());
        match self.slack(operands).filter(|_| is_finite && !has(|value| !value.is_finite())) {
            Some(slack) => parts.map(|part| part.widened(slack, self.format)),
            None => [Scalar::POISON; 2],
        }
    }

    /// `None` if there is no bound.
    fn slack(&self, operands: [Scalar; 4]) -> Option<f64> {
        let ([a, b, c, d], format) = (self.values, self.format);
        let point = Point { z: Z(a, b), w: Z(c, d), result: self.at(self.values), format };
        let moduli = [point.z.abs(), point.w.abs()];
        if moduli.iter().any(|&modulus| modulus != 0.0 && !point.is_in_range(modulus)) {
            return None;
        }
        let scale = (self.function.error_scale)(&point).filter(|scale| !scale.is_nan())?;
        let mut inherited = 0.0;
        for (position, operand) in operands.into_iter().enumerate() {
            if operand.slack() > LARGEST_SHARE * moduli[position / 2] {
                return None;
            }
            inherited += self.movement(position, operand, point.result)?;
        }
        let size = point.result.abs().max(scale.min(1.0));
        let own = ULPS * ulp(scale, format);
        let is_bounded =
            inherited <= LARGEST_SHARE * size && (scale <= 2.0 * size || own <= LARGEST_SHARE * size);
        is_bounded.then_some(own + 2.0 * inherited + self.traded_for_speed(&point)?)
    }

    /// How far `result` moves while one part of an operand goes through what it stands for.
    fn movement(&self, position: usize, operand: Scalar, result: Z) -> Option<f64> {
        let value = self.values[position];
        // On a branch cut, C lets -0.0 choose the lower side, and mathematics knows only one zero.
        let is_either_zero = value == 0.0 && (value.is_sign_negative() || self.flags.contains(Flag::NSZ));
        let opposite = (is_either_zero || operand.has(Scalar::FREE_SIGN)).then_some(-value);
        let near = PROBES.iter().filter(|_| operand.has_slack()).map(|share| value + share * operand.slack());
        near.chain(opposite).try_fold(0.0f64, |most, other| {
            let mut values = self.values;
            values[position] = other;
            Some(self.at(values).minus(result).abs()).filter(|gap| gap.is_finite()).map(|gap| most.max(gap))
        })
    }

    /// What fast-math flags add. They promise nothing for operands of unusual sizes.
    fn traded_for_speed(&self, point: &Point) -> Option<f64> {
        if !self.flags.intersects(Flag::AFN | Flag::REASSOC | Flag::ARCP | Flag::NARROW) {
            return Some(0.0);
        }
        let is_ordinary = [point.z, point.w].iter().all(|operand| (0.125..=4.0).contains(&operand.abs()));
        is_ordinary.then(|| (point.result.abs() + 1.0) / 16.0)
    }
}
