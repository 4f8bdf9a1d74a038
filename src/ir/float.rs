//! The floating-point formats, and exact conversion between their bits and `f64`.

/// A binary floating-point format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FloatType {
    /// IEEE half precision.
    F16,
    /// The upper half of an `f32`.
    BF16,
    /// IEEE single precision.
    F32,
    /// IEEE double precision.
    F64,
}

impl FloatType {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::F16 => "f16",
            Self::BF16 => "bf16",
            Self::F32 => "f32",
            Self::F64 => "f64",
        }
    }

    pub(crate) fn width(self) -> u32 {
        match self {
            Self::F16 | Self::BF16 => 16,
            Self::F32 => 32,
            Self::F64 => 64,
        }
    }

    /// Stored bits of the significand, without the implicit one.
    pub(crate) fn fraction_bits(self) -> u32 {
        match self {
            Self::F16 => 10,
            Self::BF16 => 7,
            Self::F32 => 23,
            Self::F64 => 52,
        }
    }

    /// The exponent bias, which is also the largest exponent.
    pub(crate) fn bias(self) -> i32 {
        (1 << (self.width() - self.fraction_bits() - 2)) - 1
    }

    pub(crate) fn sign_bit(self) -> u64 {
        1 << (self.width() - 1)
    }

    pub(crate) fn infinity(self) -> u64 {
        (self.sign_bit() - 1) >> self.fraction_bits() << self.fraction_bits()
    }

    pub(crate) fn quiet_nan(self) -> u64 {
        self.infinity() | 1 << (self.fraction_bits() - 1)
    }

    pub(crate) fn is_nan(self, bits: u64) -> bool {
        bits & (self.sign_bit() - 1) > self.infinity()
    }

    /// The value of `bits`. Every format fits in `f64`, so nothing is rounded.
    #[inline]
    pub(crate) fn decode(self, bits: u64) -> f64 {
        match self {
            Self::F64 => f64::from_bits(bits),
            Self::F32 => f64::from(f32::from_bits(bits as u32)),
            Self::BF16 => f64::from(f32::from_bits((bits as u32) << 16)),
            Self::F16 => {
                let magnitude = match bits & 0x7fff {
                    0x7c00 => f64::INFINITY,
                    0x7c01.. => f64::NAN,
                    // The same fields in an f64, then the difference of the two biases.
                    finite => f64::from_bits(finite << 42) * f64::from_bits((1023 + 1008) << 52),
                };
                if bits & 0x8000 == 0 { magnitude } else { -magnitude }
            }
        }
    }

    /// Rounds once, to nearest with ties to even. Every NaN becomes the positive quiet one.
    #[inline]
    pub(crate) fn encode(self, value: f64) -> u64 {
        match self {
            _ if value.is_nan() => self.quiet_nan(),
            Self::F64 => value.to_bits(),
            Self::F32 => u64::from((value as f32).to_bits()),
            Self::F16 | Self::BF16 => {
                let sign = if value.is_sign_negative() { self.sign_bit() } else { 0 };
                let exponent = ((value.abs().to_bits() >> 52) as i32 - 1023).max(1 - self.bias());
                if exponent > self.bias() {
                    return sign | self.infinity();
                }
                let scale = f64::from_bits(((1023 + self.fraction_bits() as i32 - exponent) as u64) << 52);
                let significand = (value.abs() * scale).round_ties_even() as u64;
                // The implicit one, and any carry out of the rounding, add into the exponent field.
                sign | ((((exponent + self.bias() - 1) as u64) << self.fraction_bits()) + significand)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::FloatType;
    use rustc_apfloat::ieee::{BFloat, Double, Half};
    use rustc_apfloat::{Float, FloatConvert};

    fn reference<T: Float>(value: f64) -> u64
    where
        Double: FloatConvert<T>,
    {
        Double::from_bits(value.to_bits().into()).convert(&mut false).value.to_bits() as u64
    }

    #[test]
    fn narrow_formats_round_like_llvm_at_and_around_every_tie() {
        for (format, reference) in
            [(FloatType::F16, reference::<Half> as fn(f64) -> u64), (FloatType::BF16, reference::<BFloat>)]
        {
            for bits in 0..format.infinity() {
                let value = format.decode(bits);
                assert_eq!(reference(value), bits);
                let gap =
                    (format.decode(bits + 1) - value).min(value.max(1.0) - format.decode(bits.max(1) - 1));
                let tie = value + gap / 2.0;
                for probe in [value, -value, tie, tie.next_up(), tie.next_down(), value * 4.0] {
                    assert_eq!(format.encode(probe), reference(probe), "{probe:e} as {format:?}");
                }
            }
        }
    }
}
