//! The ops of `llvm` that make constants, and that build aggregates and vectors and take them apart.

use super::data::{Data, Leaf, width};
use super::{operand_data, produce};
use crate::interp::code::Action;
use crate::interp::compile::{Compiled, Compiler, form, int_attr, ints_attr, operand_type};
use crate::interp::machine::{Flow, Machine, Stop};
use crate::interp::scalar::Kernel;
use crate::interp::table::{Kind, Table, entry};
use crate::interp::value::{Scalar, mask};
use crate::ir::{Attr, Op, Type};
use std::ops::Range;

/// For each pair of a kind of reduction and its op of `arith`, the entries of the plain and of the predicated form.
macro_rules! reductions {
    ($($kind:literal => $combiner:literal,)*) => {
        &[$(
            entry(concat!("llvm.intr.vector.reduce.", $kind)).with("fastmathFlags").means(|c, op| reduce(c, op, $combiner)),
            entry(concat!("llvm.intr.vp.reduce.", $kind)).means(|c, op| reduce(c, op, $combiner)),
        )*]
    };
}

pub(super) const REDUCTIONS: Table = reductions! {
    "add" => "arith.addi", "mul" => "arith.muli", "and" => "arith.andi", "or" => "arith.ori", "xor" => "arith.xori",
    "smax" => "arith.maxsi", "smin" => "arith.minsi", "umax" => "arith.maxui", "umin" => "arith.minui",
    "fadd" => "arith.addf", "fmul" => "arith.mulf", "fmax" => "arith.maxnumf", "fmin" => "arith.minnumf",
};

pub(super) const OPS: Table = &[
    entry("llvm.mlir.constant").with("value").is(Kind::CONSTANT).means(constant),
    entry("llvm.mlir.zero").means(|c, op| filled(c, op, |_, _| Scalar::new(0))),
    entry("llvm.mlir.poison").means(|c, op| filled(c, op, |_, _| Scalar::POISON)),
    entry("llvm.mlir.undef").means(|c, op| filled(c, op, |m, ty| m.uninitialised(1, ty)[0])),
    entry("llvm.extractvalue").with("position").means(|c, op| {
        let (([source], _), (data, member)) = (c.operands(op)?, member(op)?);
        produce(c, op, move |m| Ok(data.get(m, source)?[member.clone()].to_vec()))
    }),
    entry("llvm.insertvalue").with("position").means(|c, op| {
        let (data, member) = member(op)?;
        overwrite(c, op, [0, 1], data, move |_| Ok(Some(member.start)))
    }),
    entry("llvm.extractelement").means(|c, op| {
        let (([source, position], _), data) = (c.operands(op)?, operand_data(op, 0)?);
        produce(c, op, move |m| {
            let (lanes, position) = (data.get(m, source)?, lane_number(m, position)?);
            Ok(vec![position.and_then(|lane| lanes.get(lane).copied()).unwrap_or(Scalar::POISON)])
        })
    }),
    entry("llvm.insertelement").means(|c, op| {
        let ([_, _, position], _) = c.operands(op)?;
        overwrite(c, op, [0, 1], operand_data(op, 0)?, move |m| lane_number(m, position))
    }),
    entry("llvm.shufflevector").with("mask").means(|c, op| {
        // A scalable vector repeats its mask, which is all zeros.
        let mask = Some(ints_attr(op, "mask")?).filter(|mask| !mask.is_empty()).ok_or_else(|| form(op))?;
        gather(c, op, move |_, lane, _| mask[lane % mask.len()] as usize)
    }),
    entry("llvm.intr.vector.interleave2")
        .means(|c, op| gather(c, op, |_, lane, count| lane / 2 + lane % 2 * (count / 2))),
    entry("llvm.intr.vector.deinterleave2").means(|c, op| {
        gather(c, op, |_, lane, count| if 2 * lane < count { 2 * lane } else { 2 * lane + 1 - count })
    }),
    entry("llvm.intr.vector.extract").with("pos").means(|c, op| {
        let first = subvector(op, c.result(op)?.1)?;
        gather(c, op, move |m, lane, _| first(m).saturating_add(lane))
    }),
    entry("llvm.intr.vector.insert").with("pos").means(|c, op| {
        // Releases order the operands in two ways.
        let whole = usize::from(operand_type(op, 0)? != c.result(op)?.1);
        let first = subvector(op, operand_type(op, 1 - whole)?)?;
        overwrite(c, op, [whole, 1 - whole], operand_data(op, whole)?, move |m| Ok(Some(first(m))))
    }),
    entry("llvm.intr.matrix.transpose").with("columns rows").means(|c, op| {
        let [rows, columns] = [dimension(op, "rows")?, dimension(op, "columns")?];
        gather(c, op, move |_, lane, _| lane % columns * rows + lane / columns)
    }),
    entry("llvm.intr.matrix.multiply").with("lhs_columns lhs_rows rhs_columns").means(matrix_product),
    entry("llvm.intr.vector.reduce.fmaximum")
        .with("fastmathFlags")
        .means(|c, op| reduce(c, op, "arith.maximumf")),
    entry("llvm.intr.vector.reduce.fminimum")
        .with("fastmathFlags")
        .means(|c, op| reduce(c, op, "arith.minimumf")),
    entry("llvm.intr.stepvector").means(steps),
    entry("llvm.intr.experimental.stepvector").means(steps),
    entry("llvm.intr.vscale").means(|c, op| {
        c.is_scalable = true;
        produce(c, op, |m| Ok(vec![Scalar::index(m.vscale())]))
    }),
];

/// The bits in a number, a string, a dense attribute, or nested lists of those. A splat has those of one element.
pub(super) fn constant_bits(attr: &Attr) -> Option<Vec<u64>> {
    match attr {
        Attr::Int(value, _) => Some(vec![*value as u64]),
        Attr::Float(bits, _) => Some(vec![*bits]),
        Attr::Str(text) => Some(unescaped(text.as_bytes())),
        Attr::Array(members) => Some(members.iter().map(constant_bits).collect::<Option<Vec<_>>>()?.concat()),
        _ => attr.as_elements().map(|(_, bits)| bits.to_vec()).or_else(|| Some(attr.as_parts()?.1)),
    }
}

fn unescaped(mut text: &[u8]) -> Vec<u64> {
    let hex = |digits: &[u8]| u64::from_str_radix(str::from_utf8(digits.get(..2)?).ok()?, 16).ok();
    let next = || {
        let (byte, length) = match text {
            [b'\\', rest @ ..] => hex(rest).map_or((b'\\'.into(), 2), |byte| (byte, 3)),
            _ => ((*text.first()?).into(), 1),
        };
        text = text.get(length..)?;
        Some(byte)
    };
    std::iter::from_fn(next).collect()
}

fn result_leaves<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Vec<Leaf>> {
    Data::of(c.result(op)?.1)?.leaves().ok_or_else(|| form(op))
}

fn constant<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let bits =
        op.attr("value").and_then(constant_bits).filter(|bits| !bits.is_empty()).ok_or_else(|| form(op))?;
    let (leaves, has_parts) = (result_leaves(c, op)?, op.attr("value").and_then(Attr::as_parts).is_some());
    produce(c, op, move |m| {
        let mut bits = bits.iter().copied().cycle();
        let mut next = || bits.next().unwrap_or(0);
        let leaf = |Leaf { ty, .. }: &Leaf| match (ty.has_parts(), next()) {
            (true, low) => {
                m.join([low, if has_parts { next() } else { (low as i64 >> 63) as u64 }].map(Scalar::new))
            }
            (false, bits) => Ok(Scalar::new(bits & mask(width(ty)))),
        };
        leaves.iter().map(leaf).collect()
    })
}

fn filled<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    leaf: fn(&mut Machine<'_>, &Type) -> Scalar,
) -> Compiled<Action<'ir>> {
    let leaves = result_leaves(c, op)?;
    produce(c, op, move |m| Ok(leaves.iter().map(|own| leaf(m, &own.ty)).collect()))
}

fn steps<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let Data::Vector(lanes, Type::Int(bits)) = Data::of_value(c.result(op)?.1)? else { return Err(form(op)) };
    produce(c, op, move |_| Ok((0..lanes as u64).map(|lane| Scalar::new(lane & mask(bits))).collect()))
}

/// The type of the op's first operand, and which of its leaves the member at `position` has.
fn member(op: &Op) -> Compiled<(Data, Range<usize>)> {
    let data = operand_data(op, 0)?;
    let found = ints_attr(op, "position")?.into_iter().try_fold((&data, 0), |(outer, skipped), position| {
        outer.member(position as usize).map(|(inner, before)| (inner, skipped + before))
    });
    let leaves = found.map(|(member, first)| first..first + member.count()).ok_or_else(|| form(op))?;
    Ok((data, leaves))
}

/// `None` for poison.
fn lane_number(m: &mut Machine<'_>, slot: usize) -> Flow<Option<usize>> {
    if m.scalar(slot)?.is_poison() { Ok(None) } else { m.control(slot).map(|lane| Some(lane as usize)) }
}

/// The lane at which a part of type `ty` starts. If it is scalable itself, so is its position.
fn subvector(op: &Op, ty: &Type) -> Compiled<impl Fn(&Machine<'_>) -> usize + use<>> {
    let (position, is_scalable) = (int_attr(op, "pos")?, ty.is_scalable());
    Ok(move |m: &Machine<'_>| position.saturating_mul(if is_scalable { m.vscale() } else { 1 }) as usize)
}

/// Writes the operand at `positions[1]` over that at `positions[0]`, from the leaf `first` on. All is poison if it
/// does not fit there.
fn overwrite<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    positions: [usize; 2],
    data: Data,
    first: impl Fn(&mut Machine<'_>) -> Flow<Option<usize>> + 'ir,
) -> Compiled<Action<'ir>> {
    let ((slots, _), inner) = (c.operands::<2>(op)?, operand_data(op, positions[1])?);
    produce(c, op, move |m| {
        let (mut leaves, new) = (data.get(m, slots[positions[0]])?, inner.get(m, slots[positions[1]])?);
        match first(m)?.and_then(|first| leaves.get_mut(first..first.checked_add(new.len())?)) {
            Some(old) => old.copy_from_slice(&new),
            None => leaves.fill(Scalar::POISON),
        }
        Ok(leaves)
    })
}

/// Picks each lane from those of all operands, or makes it poison. `source` also gets how many the result has.
fn gather<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    source: impl Fn(&Machine<'_>, usize, usize) -> usize + 'ir,
) -> Compiled<Action<'ir>> {
    let (operands, count) = (c.slots(&op.operands), Data::of_value(c.result(op)?.1)?.count());
    produce(c, op, move |m| {
        let lanes: Vec<Scalar> =
            operands.iter().flat_map(|&slot| m.registers[slot].elements()).copied().collect();
        Ok((0..count)
            .map(|lane| lanes.get(source(m, lane, count)).copied().unwrap_or(Scalar::POISON))
            .collect())
    })
}

/// The operands are a vector, perhaps after a start value, and for the predicated form a mask and a length.
fn reduce<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, combiner: &str) -> Compiled<Action<'ir>> {
    let (operands, ty) = (c.slots(&op.operands), c.result(op)?.1);
    let kernel = Kernel::named(combiner, ty, ty)?.with_flags_of(op)?;
    produce(c, op, move |m| {
        let (values, predicate) = operands.split_at(operands.len().min(2));
        let mut terms: Vec<Scalar> =
            values.iter().flat_map(|&slot| m.registers[slot].elements()).copied().collect();
        m.spend(terms.len())?;
        if let &[mask, length] = predicate {
            let length = m.control(length)? as usize;
            let lanes = terms.iter().skip(1).zip(m.registers[mask].elements()).take(length);
            let active = lanes.filter(|(_, bit)| bit.bits == 1 || bit.is_poison());
            let active = active.map(|(&lane, bit)| if bit.is_poison() { Scalar::POISON } else { lane });
            terms = terms.first().copied().into_iter().chain(active).collect();
        }
        let (&first, rest) = terms.split_first().ok_or(Stop::Malformed)?;
        rest.iter().try_fold(first, |total, &term| kernel.combine(m, total, term)).map(|total| vec![total])
    })
}

fn dimension(op: &Op, name: &str) -> Compiled<usize> {
    Some(int_attr(op, name)? as usize).filter(|size| (1..=128).contains(size)).ok_or_else(|| form(op))
}

/// The matrices lie column by column.
fn matrix_product<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([left, right], _), ty) = (c.operands(op)?, c.result(op)?.1.element());
    let [rows, inner, columns] =
        [dimension(op, "lhs_rows")?, dimension(op, "lhs_columns")?, dimension(op, "rhs_columns")?];
    let kernel =
        |name: &str| Kernel::named(&format!("arith.{name}{}", if ty.is_float() { 'f' } else { 'i' }), ty, ty);
    let (add, multiply) = (kernel("add")?, kernel("mul")?.fusable());
    produce(c, op, move |m| {
        let left = Data::Vector(rows * inner, ty.clone()).get(m, left)?;
        let right = Data::Vector(inner * columns, ty.clone()).get(m, right)?;
        m.spend(rows * inner * columns)?;
        let element = |at: usize| {
            let term = |m: &mut Machine<'_>, k: usize| {
                multiply.combine(m, left[k * rows + at % rows], right[at / rows * inner + k])
            };
            let first = term(m, 0)?;
            (1..inner).try_fold(first, |sum, k| term(m, k).and_then(|term| add.combine(m, sum, term)))
        };
        (0..rows * columns).map(element).collect()
    })
}
