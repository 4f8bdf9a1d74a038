//! Draws single elements, rich in the values at which rewrites go wrong.

use super::{mask, sign_extend};
use crate::ir::{Attr, Block, FloatType, Op, Type};
use fastrand::Rng;

/// The kind of values in one input. Mild ones avoid UB and make every order of a reduction exact;
/// harsh ones show a dropped cast or a wrong flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// Whole numbers from 1 to 7.
    Positive,
    /// All zeros or all ones, which survive almost any cast and flag.
    Uniform(bool),
    /// Whole numbers around zero.
    Small,
    /// Never zero: fractions and ties for floats, a few hundred at most for integers.
    Moderate,
    /// The ends of each type in the program, the program's constants, and the neighbours of both.
    Boundary,
    /// Any bits for integers. For floats, a full significand at a middling exponent.
    Random,
    /// Mostly zero, so that a reduction has one term.
    Sparse,
    /// Any of the above for each element.
    Mixed,
}

impl Style {
    /// The mildest come first, so that a witness is as plain as it can be.
    pub const USUAL: [Style; 8] = {
        use Style::{Boundary, Mixed, Moderate, Positive, Random, Small, Sparse};
        [Positive, Moderate, Small, Boundary, Random, Sparse, Mixed, Mixed]
    };
}

/// The constants and the types of a program, whose boundaries matter for every value in it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Palette {
    integers: Vec<i64>,
    floats: Vec<f64>,
    widths: Vec<u32>,
    formats: Vec<FloatType>,
    has_complex: bool,
}

fn note<T: PartialEq>(list: &mut Vec<T>, item: T) {
    // A long list of constants would only dilute the first few.
    if list.len() < 64 && !list.contains(&item) {
        list.push(item);
    }
}

/// A part of a complex number at which formulas go wrong: its exponential or its square leaves the format, it
/// vanishes beside one, or it is an angle on an axis or a diagonal.
fn complex_landmark(rng: &mut Rng, format: FloatType) -> f64 {
    let largest = format.decode(format.infinity() - 1);
    match rng.u8(..6) {
        0 | 1 => largest.ln() + rng.f64() * 0.4,
        2 => largest.sqrt() * (0.5 + rng.f64()),
        3 => largest.sqrt().recip() * rng.f64(),
        4 => libm::ldexp(1.0 + rng.f64(), -rng.i32(0..=format.fraction_bits() as i32 + 4)),
        _ => std::f64::consts::FRAC_PI_4 * f64::from(rng.u8(1..=8)),
    }
}

/// Whether an attribute of this name is a constant's value or a bound on elements.
fn holds_elements(name: &str) -> bool {
    matches!(name, "value" | "values") || name.starts_with("min_") || name.starts_with("max_")
}

impl Palette {
    pub fn of(scope: &Block) -> Palette {
        let mut palette = Palette::default();
        scope.ops.iter().for_each(|op| palette.add(op));
        palette
    }

    /// Adds the constants and the types in an op, at any depth.
    pub fn add(&mut self, outer: &Op) {
        outer.walk(&mut |op| {
            op.results.iter().for_each(|result| self.note_type(result.ty()));
            self.has_complex |= op.name.starts_with("complex.");
            op.attrs.iter().for_each(|attr| match (attr.name.as_str(), &attr.value) {
                (name, Attr::Int(value, _)) if holds_elements(name) => note(&mut self.integers, *value),
                (name, Attr::Float(bits, format)) if holds_elements(name) => {
                    note(&mut self.floats, format.decode(*bits))
                }
                (name, Attr::Dense(ty, bits)) if holds_elements(name) => {
                    bits.iter().take(8).for_each(|&bits| match ty.element() {
                        Type::Float(format) => note(&mut self.floats, format.decode(bits)),
                        other => note(&mut self.integers, sign_extend(bits, other.width().unwrap_or(64))),
                    })
                }
                (_, Attr::Map(map) | Attr::Set(crate::ir::IntegerSet { map, .. })) => {
                    map.results
                        .iter()
                        .for_each(|expr| expr.constants(&mut |value| note(&mut self.integers, value)));
                }
                ("cases" | "static_basis", Attr::DenseArray(_, values)) => {
                    values.iter().for_each(|&value| note(&mut self.integers, value));
                }
                _ => {}
            });
        });
    }

    pub fn with_types(types: &[Type]) -> Palette {
        let mut palette = Palette::default();
        types.iter().for_each(|ty| palette.note_type(ty));
        palette
    }

    fn note_type(&mut self, ty: &Type) {
        match ty.element() {
            Type::Int(width) | Type::Signed(width) | Type::Unsigned(width) => note(&mut self.widths, *width),
            Type::Float(format) => note(&mut self.formats, *format),
            _ => {}
        }
    }

    /// The bits of an element of the scalar type `ty`.
    pub fn draw(&self, rng: &mut Rng, style: Style, ty: &Type) -> u64 {
        use Style::{Boundary, Moderate, Positive, Random, Small};
        let style = match style {
            Style::Uniform(one) => {
                return if let Type::Float(format) = ty { format.encode(one.into()) } else { one.into() };
            }
            Style::Sparse if rng.u8(..3) > 0 => return 0,
            Style::Sparse | Style::Mixed => {
                [Positive, Small, Moderate, Boundary, Boundary, Random][rng.usize(..6)]
            }
            style => style,
        };
        match ty {
            Type::Float(format) => format.encode(self.float(rng, style, *format)),
            _ => {
                let width = ty.width().unwrap_or(64);
                self.integer(rng, style, width) as u64 & mask(width)
            }
        }
    }

    /// The bits of the two parts of a complex number or of a wide integer.
    pub fn draw_parts(&self, rng: &mut Rng, style: Style, ty: &Type) -> [u64; 2] {
        let first = self.draw(rng, style, ty.part());
        let Type::WideInt(width) = *ty.scalar() else { return [first, self.draw(rng, style, ty.part())] };
        let is_harsh = matches!(style, Style::Boundary | Style::Random | Style::Mixed) && rng.u8(..3) > 0;
        let high = if is_harsh {
            self.draw(rng, style, &Type::Int(width - 64))
        } else {
            (first as i64 >> 63) as u64
        };
        [first, high & mask(width - 64)]
    }

    fn integer(&self, rng: &mut Rng, style: Style, width: u32) -> i64 {
        let sign = if rng.bool() { 1 } else { -1 };
        match style {
            Style::Positive if width > 3 => rng.i64(1..=7),
            Style::Positive | Style::Small => rng.i64(-4..=9),
            Style::Moderate if rng.bool() => sign * rng.i64(1..=40),
            Style::Moderate => sign * rng.i64(1..=300),
            Style::Random => rng.i64(..) >> if rng.bool() { 0 } else { 64 - rng.u32(1..=width) },
            _ => {
                let center = match rng.u8(..8) {
                    0 => 0,
                    1 | 2 if !self.integers.is_empty() => {
                        let (constant, top) =
                            (self.integers[rng.usize(..self.integers.len())], 1i64 << (width - 1));
                        // Where adding, subtracting or multiplying by the constant starts to overflow.
                        let near =
                            [top.wrapping_sub(constant), top.wrapping_add(constant), top / constant.max(2)];
                        rng.choice(near)
                            .filter(|_| rng.u8(..3) == 0)
                            .unwrap_or(constant.wrapping_mul(rng.i64(1..=2)))
                    }
                    3 if !self.widths.is_empty() => {
                        1i64.wrapping_shl(self.widths[rng.usize(..self.widths.len())] - rng.u32(..2))
                    }
                    4 if !self.formats.is_empty() => {
                        // Halfway between two floats, where rounding twice goes wrong.
                        let precision = self.formats[rng.usize(..self.formats.len())].fraction_bits() + 1;
                        ((1i64 << precision) + rng.i64(0..2) * 2 + 1)
                            << rng.u32(..=width.saturating_sub(precision + 2))
                    }
                    5 => 1 << rng.u32(..width),
                    _ => 1 << (width - 1),
                };
                center
                    .wrapping_mul(if rng.u8(..3) == 0 { -1 } else { 1 })
                    .wrapping_add([0, 0, -1, 1][rng.usize(..4)])
            }
        }
    }

    fn float(&self, rng: &mut Rng, style: Style, format: FloatType) -> f64 {
        let magnitude = match style {
            Style::Positive => return f64::from(rng.u8(1..=7)),
            Style::Small => return f64::from(rng.i8(-4..=9)),
            Style::Moderate if rng.bool() => f64::from(rng.u8(1..=40)) / 8.0,
            Style::Moderate => rng.f64() * 4.0 + 0.01,
            Style::Random => libm::ldexp(1.0 + rng.f64(), rng.i32(-8..=12)),
            _ if self.has_complex && rng.u8(..4) == 0 => complex_landmark(rng, format),
            _ => {
                let other = rng.choice(&self.formats).copied().unwrap_or(format);
                let (precision, width) =
                    (other.fraction_bits() as i32, rng.choice(&self.widths).copied().unwrap_or(64));
                let center = match rng.u8(..12) {
                    0 | 1 => return if rng.bool() { 0.0 } else { -0.0 },
                    2 => return [f64::INFINITY, f64::NEG_INFINITY, f64::NAN][rng.usize(..3)],
                    3 if !self.floats.is_empty() => self.floats[rng.usize(..self.floats.len())],
                    3 | 4 => f64::from(rng.u8(..6)) / 2.0,
                    5 => other.decode(other.infinity() - 1),
                    6 => other.decode([1, 1 << precision][rng.usize(..2)]),
                    // The end of an integer type, and the first floats without a fraction.
                    7 => libm::ldexp(1.0, width as i32 - rng.i32(0..2)),
                    8 => libm::ldexp(1.0, precision + rng.i32(-1..=1)) + 0.5 * f64::from(rng.u8(..3)),
                    // Halfway between two floats of another format.
                    9 => 1.0 + libm::ldexp(f64::from(1 + 2 * rng.u8(..2)), -precision - 1),
                    _ => format.decode(rng.u64(..format.infinity())),
                };
                let bits = format.encode(center.abs()).saturating_add_signed([0, 0, -1, 1][rng.usize(..4)]);
                format.decode(bits.min(format.infinity()))
            }
        };
        if rng.u8(..5) < 2 { -magnitude } else { magnitude }
    }
}
