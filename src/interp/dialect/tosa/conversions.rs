//! The ops that change the element type: `cast`, `rescale`, `apply_scale` and `table`.

use super::elementwise::{Formula, map, on_integers};
use super::floats::{Float, Predicate};
use super::integers::{Integer, OVERFLOW, Scale, derived};
use super::operands::{Input, List, ZeroPoint, case, result_type};
use super::{expect, tosa};
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form, operand_type};
use crate::interp::dialect::tensor::produce;
use crate::interp::freedom::ulp;
use crate::interp::machine::{Flow, Machine, Stop, require};
use crate::interp::scalar::Kernel;
use crate::interp::table::{Kind, Table};
use crate::interp::value::{Scalar, Val};
use crate::ir::{Op, Type};

pub(super) const OPS: Table = &[
    tosa("tosa.cast").is(Kind::SAME_SHAPE).means(|c, op| map(c, op, 1, cast(op)?)),
    tosa("tosa.rescale")
        .with(
            "double_round input_unsigned input_zp multiplier output_unsigned output_zp per_channel rounding_mode \
             scale32 shift",
        )
        .means(rescale),
    tosa("tosa.apply_scale").with("double_round rounding_mode").is(Kind::SAME_SHAPE).means(apply_scale),
    tosa("tosa.table").means(table),
];

fn cast<'ir>(op: &Op) -> Compiled<Formula<'ir>> {
    let (from, to) = (operand_type(op, 0)?, result_type(op)?);
    match (Float::of(op, from), Float::of(op, to)) {
        (Ok(from), Ok(to)) => between_floats(from, to),
        (Ok(from), Err(_)) => to_integer(from, Integer::of(op, to)?),
        (Err(_), Ok(to)) => {
            let from = Integer::of(op, from)?;
            let name = if from.is_signed { "arith.sitofp" } else { "arith.uitofp" };
            let kernel = Kernel::named(name, &Type::Int(from.width), &to.ty())?;
            Ok(Box::new(move |m, operands| kernel.apply(m, operands)))
        }
        _ => on_integers(op, |[a, _], to| Ok(if to.width == 1 { (a != 0).into() } else { to.wrap(a) })),
    }
}

/// It may round to the nearest number or toward zero.
fn between_floats<'ir>(from: Float, to: Float) -> Compiled<Formula<'ir>> {
    let convert = from.conversion(to)?;
    Ok(Box::new(move |m, [x, ..]| {
        let result = convert.apply(m, [from.flushable(m, x); 3])?;
        let magnitude = to.read(result).abs();
        let error = if magnitude > from.read(x).abs() { ulp(magnitude, to.0) } else { 0.0 };
        Ok(to.flushable(m, to.within(m, result, error)))
    }))
}

/// It rounds to even and saturates. A NaN gives anything, except as a boolean.
fn to_integer<'ir>(from: Float, to: Integer) -> Compiled<Formula<'ir>> {
    if to.width == 1 {
        let differs = from.comparison(Predicate::NotEqual)?;
        return Ok(Box::new(move |m, [x, ..]| differs.combine(m, from.flushable(m, x), Scalar::new(0))));
    }
    let round = from.kernel("math.roundeven")?;
    Ok(Box::new(move |m, operands| {
        let whole = round.apply(m, operands)?;
        if whole.has_slack() || from.read(whole).is_nan() {
            return Ok(Scalar::POISON.marked(whole.marks & Scalar::OPAQUE));
        }
        derived(m, &[whole], |_| Ok(to.saturate(from.read(whole) as i128)))
    }))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rounding {
    Single,
    Double,
    /// The product may be worked out in `f32`.
    Inexact,
}

impl Rounding {
    fn of(op: &Op) -> Compiled<Rounding> {
        match case(op, "rounding_mode") {
            None if op.has_flag("double_round") => Ok(Rounding::Double),
            None | Some("SINGLE_ROUND") => Ok(Rounding::Single),
            Some("DOUBLE_ROUND") => Ok(Rounding::Double),
            Some("INEXACT_ROUND") => Ok(Rounding::Inexact),
            Some(_) => Err(form(op)),
        }
    }
}

/// Whether inexact rounding may give more than one integer for `value`, scaled and then added to `zero`.
fn is_near_tie(value: i128, scale: Scale, zero: i128) -> bool {
    let exact = libm::ldexp(value as f64 * scale.multiplier as f64, -(scale.shift.clamp(0, 64) as i32));
    let error = 0.5 + libm::ldexp(3.0 * exact.abs() + (exact + zero as f64).abs(), -24);
    (exact - error).ceil() != (exact + error).floor()
}

fn rescale<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let ([input], parameters) = c.operands(op)?;
    // While the parameters are attributes, an unsigned type counts without the flag. Later only the flag does.
    let integer = |ty: &Type, flag: &str| {
        let own = Integer::of(op, ty)?;
        Ok(Integer { is_signed: !op.has_flag(flag) && (own.is_signed || !parameters.is_empty()), ..own })
    };
    let from = integer(operand_type(op, 0)?, "input_unsigned")?;
    let to = integer(result_type(op)?, "output_unsigned")?;
    let (multipliers, shifts) = (List::new(c, op, "multiplier", 1)?, List::new(c, op, "shift", 2)?);
    let zeros = [ZeroPoint::new(c, op, "input_zp", 3)?, ZeroPoint::new(c, op, "output_zp", 4)?];
    let (is_wide, per_channel, rounding) =
        (op.has_flag("scale32"), op.has_flag("per_channel"), Rounding::of(op)?);
    produce(c, op, move |m, _| {
        let input = Input::get(m, input)?;
        let channels = input.sizes().last().filter(|_| per_channel).map_or(1, |&size| size as usize);
        let (multipliers, shifts) = (multipliers.exactly(m, channels)?, shifts.exactly(m, channels)?);
        let (input_zero, output_zero) = (zeros[0].get(m, from)?, zeros[1].get(m, to)?);
        m.tabulate(input.sizes(), |m, point| {
            let (element, channel) =
                (input.at(point)?, point.last().map_or(0, |&last| last as usize % channels));
            let scale = Scale { multiplier: multipliers[channel].into(), shift: shifts[channel].into() };
            let value = from.read(element.bits) - input_zero;
            let result = derived(m, &[element], |_| {
                let scaled = scale.apply_checked(value, is_wide, rounding == Rounding::Double)? + output_zero;
                require(Integer::I32.holds(scaled), OVERFLOW).map(|()| to.saturate(scaled))
            })?;
            let is_open = m.rules.free_choices && rounding == Rounding::Inexact;
            Ok(if is_open && is_near_tie(value, scale, output_zero) { Scalar::POISON } else { result })
        })
    })
}

/// The lowerings use it for `mul` too, with operands that `rescale` rules out. So after a pass it takes any.
fn apply_scale<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let ((slots, _), (result, ty), rounding) = (c.operands::<3>(op)?, c.result(op)?, Rounding::of(op)?);
    let signed = |position| Ok(Integer { is_signed: true, ..Integer::of(op, operand_type(op, position)?)? });
    let (types, to) = ([signed(0)?, signed(1)?, signed(2)?], Integer::of(op, ty)?);
    let scaled = move |m: &mut Machine<'_>, operands: [Scalar; 3]| -> Flow<Scalar> {
        let [value, multiplier, shift] = [0, 1, 2].map(|nth| types[nth].read(operands[nth].bits));
        let (scale, rounds_twice) = (Scale { multiplier, shift }, rounding == Rounding::Double);
        let result = derived(m, &operands, |m| match m.is_before() {
            true => {
                let is_wide = rounds_twice || (types[0].width <= 32 && types[1].width > 16);
                to.exact(scale.apply_checked(value, is_wide, rounds_twice)?)
            }
            false => Ok(to.wrap(scale.apply(value, rounds_twice)?)),
        })?;
        let is_open = m.rules.free_choices && rounding == Rounding::Inexact;
        Ok(if is_open && is_near_tie(value, scale, 0) { Scalar::POISON } else { result })
    };
    run(move |m| {
        let [mut values, multipliers, shifts] = slots.map(|slot| m.registers[slot].clone());
        let fits = |other: &Val| *other != Val::Poison && other.shape() == values.shape();
        require(
            [&values, &multipliers, &shifts].into_iter().all(fits),
            "elementwise operands differ in shape",
        )?;
        m.spend(values.elements().len())?;
        let parameters = multipliers.elements().iter().zip(shifts.elements());
        for (value, (&multiplier, &shift)) in values.elements_mut().iter_mut().zip(parameters) {
            *value = scaled(m, [*value, multiplier, shift])?;
        }
        m.set(result, values)
    })
}

/// The low bits of a 16-bit input, which lie between two entries of its table.
const FRACTION_BITS: u32 = 7;

fn table<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let ([input, table], _) = c.operands(op)?;
    let (from, to) = (Integer::of(op, operand_type(op, 0)?)?, Integer::of(op, result_type(op)?)?);
    let entries = Integer::of(op, operand_type(op, 1)?)?;
    if !from.is_signed || entries.width != from.width || !matches!((from.width, to.width), (8, 8) | (16, 32))
    {
        return Err(form(op));
    }
    produce(c, op, move |m, _| {
        let (input, table) = (Input::get(m, input)?, Input::get(m, table)?);
        m.tabulate(input.sizes(), |m, point| {
            let element = input.at(point)?;
            expect(m, !element.is_poison(), "an index or size is poison")?;
            let offset = (from.read(element.bits) - from.min()) as i64;
            if from.width == 8 {
                let entry = table.at(&[offset])?;
                return derived(m, &[element, entry], |_| Ok(entry.bits));
            }
            let (index, fraction) = (offset >> FRACTION_BITS, offset % (1 << FRACTION_BITS));
            let (base, next) = (table.at(&[index])?, table.at(&[index + 1])?);
            derived(m, &[element, base, next], |_| {
                let (base, next) = (from.read(base.bits), from.read(next.bits));
                match from.holds(next - base) {
                    true => Ok(to.wrap((base << FRACTION_BITS) + (next - base) * i128::from(fraction))),
                    false => Err(Stop::Violation("a table is too steep")),
                }
            })
        })
    })
}
