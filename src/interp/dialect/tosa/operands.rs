//! Reads what an op is given. Later releases turned many attributes into operands, and either form is read here.

use super::expect;
use super::integers::Integer;
use crate::interp::compile::{Compiled, Compiler, form, operand_type};
use crate::interp::dialect::tensor::integers;
use crate::interp::machine::{Flow, Machine, Slot, Stop, require};
use crate::interp::value::{Dims, Scalar, Tensor, Val, Window};
use crate::ir::{Attr, Op, Type};

/// A tensor operand, with its sizes and strides.
pub(super) struct Input {
    pub tensor: Tensor,
    pub window: Window,
}

impl Input {
    pub fn get(m: &Machine<'_>, slot: Slot) -> Flow<Input> {
        let tensor = m.tensor(slot)?;
        require(!tensor.elements().is_empty(), "a tensor is empty")?;
        Ok(Input { window: Window::of(&tensor), tensor })
    }

    pub fn sizes(&self) -> &[i64] {
        &self.window.sizes
    }

    /// The sizes of an operand that must have this rank.
    pub fn ranked<const RANK: usize>(&self) -> Flow<[i64; RANK]> {
        self.sizes().try_into().or(Err(Stop::Violation(WRONG_SHAPE)))
    }

    pub fn elements(&self) -> &[Scalar] {
        self.tensor.elements()
    }

    pub fn at(&self, point: &[i64]) -> Flow<Scalar> {
        Ok(self.elements()[self.window.locate(point)? as usize])
    }

    /// The dimension that an `axis` attribute names.
    pub fn axis(&self, axis: i64) -> Flow<usize> {
        require((0..self.sizes().len() as i64).contains(&axis), "an axis is out of range")?;
        Ok(axis as usize)
    }

    /// The element of an operand that must have just one.
    pub fn only(&self) -> Flow<Scalar> {
        if let &[only] = self.elements() { Ok(only) } else { Err(Stop::Violation(WRONG_SHAPE)) }
    }
}

pub(super) const WRONG_SHAPE: &str = "an operand has the wrong shape";

pub(super) fn result_type(op: &Op) -> Compiled<&Type> {
    op.results.first().map(|result| result.ty()).ok_or_else(|| form(op))
}

/// The numbers in a `!tosa.shape`, which is held as a tensor of indices, or in a tensor of type `ty`.
pub(super) fn numbers(m: &mut Machine<'_>, slot: Slot, ty: &Type) -> Flow<Dims> {
    require(!matches!(m.registers[slot], Val::Scalar(token) if token.is_poison()), "a shape is poison")?;
    integers(m, m.tensor(slot)?.elements(), if ty.has_elements() { ty } else { &Type::Index })
}

/// Sizes, offsets, multipliers or the like.
pub(super) enum List<'ir> {
    Attribute(Dims),
    Operand(Slot, &'ir Type),
}

impl<'ir> List<'ir> {
    /// The attribute `name`, or else the operand at `position`.
    pub fn new(c: &mut Compiler<'ir>, op: &'ir Op, name: &str, position: usize) -> Compiled<List<'ir>> {
        match (op.attr(name), op.operands.get(position)) {
            (Some(Attr::Int(only, _)), _) => Ok(List::Attribute(Dims::from_elem(*only, 1))),
            (None, Some(operand)) => Ok(List::Operand(c.slot(operand), operand.ty())),
            _ => List::attribute(op, name),
        }
    }

    pub fn attribute(op: &Op, name: &str) -> Compiled<List<'ir>> {
        Ok(List::Attribute(op.attr(name).and_then(Attr::as_ints).ok_or_else(|| form(op))?.into()))
    }

    /// Its numbers, of which each fits in 32 bits.
    pub fn get(&self, m: &mut Machine<'_>) -> Flow<Dims> {
        let values = match self {
            List::Attribute(values) => values.clone(),
            List::Operand(slot, ty) => numbers(m, *slot, ty)?,
        };
        require(values.iter().all(|&value| i32::try_from(value).is_ok()), "a parameter is too large")?;
        Ok(values)
    }

    /// The same, for a list that must be this long.
    pub fn exactly(&self, m: &mut Machine<'_>, length: usize) -> Flow<Dims> {
        let values = self.get(m)?;
        require(values.len() == length, "a list has the wrong length").map(|()| values)
    }
}

/// The integer that stands for zero in a quantized tensor.
pub(super) enum ZeroPoint<'ir> {
    Attribute(i128),
    Operand(Slot, &'ir Type),
}

impl<'ir> ZeroPoint<'ir> {
    /// The operand at `position`, or else the attribute or the field of `quantization_info` called `name`.
    pub fn new(c: &mut Compiler<'ir>, op: &'ir Op, name: &str, position: usize) -> Compiled<ZeroPoint<'ir>> {
        if let Some(operand) = op.operands.get(position) {
            return Ok(ZeroPoint::Operand(c.slot(operand), operand.ty()));
        }
        let value = match (op.attr(name), op.attr("quantization_info")) {
            (Some(attr), _) => attr.as_int(),
            (None, Some(info)) => info.keywords().find_map(|field| {
                field.strip_prefix(name)?.trim_start().strip_prefix('=')?.trim().parse().ok()
            }),
            (None, None) => Some(0),
        };
        Ok(ZeroPoint::Attribute(value.ok_or_else(|| form(op))?.into()))
    }

    /// Its value, for a tensor of `integer`. The specification gives one other than 0 only to 8 bits, and to 16
    /// unsigned bits their middle. The releases with attributes take any.
    pub fn get(&self, m: &mut Machine<'_>, integer: Integer) -> Flow<i128> {
        let (value, is_allowed) = match *self {
            ZeroPoint::Attribute(value) => (value, integer.holds(value)),
            ZeroPoint::Operand(slot, _) => {
                let value = integer.read(decided(m, slot)?);
                (value, value == 0 || integer.width == 8 || (integer.width == 16 && value == 1 << 15))
            }
        };
        expect(m, is_allowed, BAD_ZERO_POINT).map(|()| value)
    }

    /// Floats have no zero point but zero.
    pub fn require_zero(&self, m: &mut Machine<'_>) -> Flow {
        let is_zero = match *self {
            ZeroPoint::Attribute(value) => value == 0,
            ZeroPoint::Operand(slot, ty) => match (decided(m, slot)?, ty.element()) {
                (bits, Type::Float(format)) => format.decode(bits) == 0.0,
                (bits, _) => bits == 0,
            },
        };
        require(is_zero, BAD_ZERO_POINT)
    }
}

const BAD_ZERO_POINT: &str = "a zero point is not one that its type allows";

/// The bits of an operand of one element that decides what an op does.
pub(super) fn decided(m: &mut Machine<'_>, slot: Slot) -> Flow<u64> {
    let element = Input::get(m, slot)?.only()?;
    require(!element.is_poison(), "a parameter is poison")?;
    m.decide(element)
}

/// The case of an enumeration, which is a string until MLIR 22.
pub(super) fn case<'ir>(op: &'ir Op, name: &str) -> Option<&'ir str> {
    let attr = op.attr(name)?;
    attr.as_str().or_else(|| attr.keywords().next()?.rsplit(' ').next())
}

/// Whether a number wins over a NaN, by the op's `nan_mode`.
pub(super) fn ignores_nans(op: &Op) -> Compiled<bool> {
    match case(op, "nan_mode") {
        None | Some("PROPAGATE") => Ok(false),
        Some("IGNORE") => Ok(true),
        Some(_) => Err(form(op)),
    }
}

/// Whether the first operand holds floats.
pub(super) fn is_on_floats(op: &Op) -> Compiled<bool> {
    Ok(operand_type(op, 0)?.element().is_float())
}

/// The type that `acc_type` names, or else that of the result.
pub(super) fn accumulator_type(op: &Op) -> Compiled<&Type> {
    if let Some(Attr::Type(ty)) = op.attr("acc_type") { Ok(ty) } else { result_type(op) }
}
