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
    /// `f8E5M2`
    F8E5M2,
    /// `f8E4M3`
    F8E4M3,
    /// `f8E3M4`
    F8E3M4,
    /// `f8E4M3FN`
    F8E4M3Fn,
    /// `f8E5M2FNUZ`
    F8E5M2Fnuz,
    /// `f8E4M3FNUZ`
    F8E4M3Fnuz,
    /// `f8E4M3B11FNUZ`
    F8E4M3B11Fnuz,
    /// `f6E2M3FN`
    F6E2M3Fn,
    /// `f6E3M2FN`
    F6E3M2Fn,
    /// `f4E2M1FN`
    F4E2M1Fn,
    /// `f8E8M0FNU`
    F8E8M0Fnu,
}

/// Which bits stand for infinities and NaNs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Specials {
    /// Those with the largest exponent.
    Ieee,
    /// All ones are a NaN, with either sign.
    NanOnly,
    /// The sign bit alone is a NaN, so there is one zero.
    NanForNegativeZero,
    Finite,
    /// All ones are a NaN. The rest are powers of two, without a sign or a zero.
    OnlyPowers,
}

struct Format {
    ty: FloatType,
    name: &'static str,
    width: u32,
    fraction_bits: u32,
    bias: i32,
    specials: Specials,
}

/// In the order of [`FloatType`].
#[rustfmt::skip]
const FORMATS: [Format; 15] = [
    Format { ty: FloatType::F16, name: "f16", width: 16, fraction_bits: 10, bias: 15, specials: Specials::Ieee },
    Format { ty: FloatType::BF16, name: "bf16", width: 16, fraction_bits: 7, bias: 127, specials: Specials::Ieee },
    Format { ty: FloatType::F32, name: "f32", width: 32, fraction_bits: 23, bias: 127, specials: Specials::Ieee },
    Format { ty: FloatType::F64, name: "f64", width: 64, fraction_bits: 52, bias: 1023, specials: Specials::Ieee },
    Format { ty: FloatType::F8E5M2, name: "f8E5M2", width: 8, fraction_bits: 2, bias: 15, specials: Specials::Ieee },
    Format { ty: FloatType::F8E4M3, name: "f8E4M3", width: 8, fraction_bits: 3, bias: 7, specials: Specials::Ieee },
    Format { ty: FloatType::F8E3M4, name: "f8E3M4", width: 8, fraction_bits: 4, bias: 3, specials: Specials::Ieee },
    Format { ty: FloatType::F8E4M3Fn, name: "f8E4M3FN", width: 8, fraction_bits: 3, bias: 7, specials: Specials::NanOnly },
    Format { ty: FloatType::F8E5M2Fnuz, name: "f8E5M2FNUZ", width: 8, fraction_bits: 2, bias: 16, specials: Specials::NanForNegativeZero },
    Format { ty: FloatType::F8E4M3Fnuz, name: "f8E4M3FNUZ", width: 8, fraction_bits: 3, bias: 8, specials: Specials::NanForNegativeZero },
    Format { ty: FloatType::F8E4M3B11Fnuz, name: "f8E4M3B11FNUZ", width: 8, fraction_bits: 3, bias: 11, specials: Specials::NanForNegativeZero },
    Format { ty: FloatType::F6E2M3Fn, name: "f6E2M3FN", width: 6, fraction_bits: 3, bias: 1, specials: Specials::Finite },
    Format { ty: FloatType::F6E3M2Fn, name: "f6E3M2FN", width: 6, fraction_bits: 2, bias: 3, specials: Specials::Finite },
    Format { ty: FloatType::F4E2M1Fn, name: "f4E2M1FN", width: 4, fraction_bits: 1, bias: 1, specials: Specials::Finite },
    Format { ty: FloatType::F8E8M0Fnu, name: "f8E8M0FNU", width: 8, fraction_bits: 0, bias: 127, specials: Specials::OnlyPowers },
];

impl FloatType {
    #[inline]
    fn format(self) -> &'static Format {
        &FORMATS[self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<FloatType> {
        FORMATS.iter().find(|format| format.name == name).map(|format| format.ty)
    }

    /// The formats of up to 8 bits.
    pub(crate) fn small() -> impl Iterator<Item = FloatType> {
        FORMATS.iter().filter(|format| format.width <= 8).map(|format| format.ty)
    }

    pub(crate) fn name(self) -> &'static str {
        self.format().name
    }

    pub(crate) fn width(self) -> u32 {
        self.format().width
    }

    /// Stored bits of the significand, without the implicit one.
    pub(crate) fn fraction_bits(self) -> u32 {
        self.format().fraction_bits
    }

    /// The smallest exponent is one minus this.
    pub(crate) fn bias(self) -> i32 {
        self.format().bias
    }

    #[inline(always)]
    pub(crate) fn largest_exponent(self) -> i32 {
        ((self.infinity() - 1) >> self.fraction_bits()) as i32 - self.bias()
    }

    /// For a format without a sign, this is the bit above its width.
    pub(crate) fn sign_bit(self) -> u64 {
        1 << (self.width() - u32::from(self != Self::F8E8M0Fnu))
    }

    /// The bits that follow those of the largest number. They are an infinity if the format has one.
    #[inline(always)]
    pub(crate) fn infinity(self) -> u64 {
        match self.format().specials {
            Specials::Ieee => (self.sign_bit() - 1) >> self.fraction_bits() << self.fraction_bits(),
            Specials::NanOnly | Specials::OnlyPowers => self.sign_bit() - 1,
            Specials::NanForNegativeZero | Specials::Finite => self.sign_bit(),
        }
    }

    /// For a format without NaNs, these are the bits of no value.
    pub(crate) fn quiet_nan(self) -> u64 {
        match self.format().specials {
            Specials::Ieee => self.infinity() | 1 << (self.fraction_bits() - 1),
            Specials::NanOnly | Specials::NanForNegativeZero | Specials::OnlyPowers => self.infinity(),
            Specials::Finite => u64::MAX,
        }
    }

    #[inline(always)]
    pub(crate) fn is_nan(self, bits: u64) -> bool {
        match self.format().specials {
            Specials::Ieee => bits & (self.sign_bit() - 1) > self.infinity(),
            Specials::NanOnly => bits & (self.sign_bit() - 1) == self.infinity(),
            _ => bits == self.quiet_nan(),
        }
    }

    /// `bits` with the sign bit of `sign`. The only zero and the only NaN of a format stay what they are.
    #[inline(always)]
    pub(crate) fn with_sign(self, bits: u64, sign: u64) -> u64 {
        let magnitude = bits & !self.sign_bit();
        let is_unsigned = magnitude == 0 && self.format().specials == Specials::NanForNegativeZero;
        if is_unsigned || self == Self::F8E8M0Fnu { bits } else { magnitude | sign & self.sign_bit() }
    }

    /// Whether rounding `value` gives one answer. Without infinities, what is too large may saturate or be a NaN.
    #[inline]
    pub(crate) fn can_round(self, value: f64) -> bool {
        match self.format().specials {
            Specials::Ieee => true,
            specials if value.is_nan() => specials != Specials::Finite,
            // Some round to the nearest power, and some drop the fraction.
            Specials::OnlyPowers => self.decode(self.encode(value)) == value,
            _ => self.magnitude_bits(value) < self.infinity(),
        }
    }

    /// The value of `bits`. Every format fits in `f64`, so nothing is rounded.
    #[inline]
    pub(crate) fn decode(self, bits: u64) -> f64 {
        match self {
            Self::F64 => f64::from_bits(bits),
            Self::F32 => f64::from(f32::from_bits(bits as u32)),
            Self::BF16 => f64::from(f32::from_bits((bits as u32) << 16)),
            // Naming the format lets its constants fold.
            Self::F16 => Self::F16.decode_narrow(bits),
            Self::F8E8M0Fnu if bits as u8 != u8::MAX => power_of_two(i32::from(bits as u8) - self.bias()),
            _ => self.decode_narrow(bits),
        }
    }

    #[inline(always)]
    fn decode_narrow(self, bits: u64) -> f64 {
        let magnitude = match bits & (self.sign_bit() - 1) {
            _ if self.is_nan(bits) => f64::NAN,
            fields if fields == self.infinity() => f64::INFINITY,
            // The same fields in an f64, then the difference of the two biases.
            fields => {
                f64::from_bits(fields << (52 - self.fraction_bits())) * power_of_two(1023 - self.bias())
            }
        };
        if bits & self.sign_bit() == 0 { magnitude } else { -magnitude }
    }

    /// Rounds once, to nearest with ties to even. Every NaN becomes the positive quiet one. Where the format
    /// [cannot round](Self::can_round), this saturates.
    #[inline]
    pub(crate) fn encode(self, value: f64) -> u64 {
        match self {
            _ if value.is_nan() && self.can_round(value) => self.quiet_nan(),
            Self::F64 => value.to_bits(),
            Self::F32 => u64::from((value as f32).to_bits()),
            Self::F16 => Self::F16.encode_narrow(value),
            Self::BF16 => Self::BF16.encode_narrow(value),
            Self::F8E8M0Fnu => (value.abs().log2().round() + 127.0).clamp(0.0, 254.0) as u64,
            _ => self.encode_narrow(value),
        }
    }

    #[inline(always)]
    fn encode_narrow(self, value: f64) -> u64 {
        let limit = self.infinity() - u64::from(self.format().specials != Specials::Ieee);
        let sign = if value.is_sign_negative() { self.sign_bit() } else { 0 };
        self.with_sign(self.magnitude_bits(value).min(limit), sign)
    }

    /// The exponent and fraction of the nearest number. They are at least [`Self::infinity`] if it is too large.
    #[inline(always)]
    fn magnitude_bits(self, value: f64) -> u64 {
        let exponent = ((value.abs().to_bits() >> 52) as i32 - 1023).max(1 - self.bias());
        if exponent > self.largest_exponent() {
            return self.infinity();
        }
        let significand =
            (value.abs() * power_of_two(self.fraction_bits() as i32 - exponent)).round_ties_even() as u64;
        // The implicit one, and any carry out of the rounding, add into the exponent field.
        (((exponent + self.bias() - 1) as u64) << self.fraction_bits()) + significand
    }
}

fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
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
    fn small_formats_have_the_published_ranges_and_keep_every_value() {
        let ranges = [
            ("f8E5M2", 57344.0, -16),
            ("f8E4M3", 240.0, -9),
            ("f8E3M4", 15.5, -6),
            ("f8E4M3FN", 448.0, -9),
            ("f8E5M2FNUZ", 57344.0, -17),
            ("f8E4M3FNUZ", 240.0, -10),
            ("f8E4M3B11FNUZ", 30.0, -13),
            ("f6E2M3FN", 7.5, -3),
            ("f6E3M2FN", 28.0, -4),
            ("f4E2M1FN", 6.0, -1),
            ("f8E8M0FNU", super::power_of_two(127), -126),
        ];
        for (name, largest, least_exponent) in ranges {
            let format = FloatType::named(name).unwrap();
            assert_eq!(format.name(), name);
            assert_eq!(format.decode(format.infinity() - 1), largest, "{name}");
            assert_eq!(format.decode(1), super::power_of_two(least_exponent), "{name}");
            assert_eq!(
                format.can_round(largest * 2.0),
                format.decode(format.infinity()).is_infinite(),
                "{name}"
            );
            for bits in (0..1 << format.width()).filter(|&bits| !format.is_nan(bits)) {
                assert_eq!(format.encode(format.decode(bits)), bits, "{name}");
            }
        }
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
