//! The ops of `vector` that move lanes about.

use super::{lane, lanes_of, lanewise, operand_lanes, produce_lanes};
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, Mixed, dims_attr, form, ints_attr, operand_type};
use crate::interp::dialect::tensor::{from_elements, integers};
use crate::interp::machine::{Flow, Machine, Slot, Stop, point_count, require};
use crate::interp::memory::{Elements, ElementsMut};
use crate::interp::table::{Kind, Table, entry};
use crate::interp::value::{Dims, Scalar, Window};
use crate::ir::{Op, Type};

pub(super) const OPS: Table = &[
    entry("vector.broadcast").means(broadcast),
    entry("vector.splat").means(broadcast),
    entry("vector.shape_cast").means(|c, op| {
        let lanes = lanes_of(c.result(op)?.1);
        view(c, op, lanes)
    }),
    entry("vector.transpose").with("permutation").means(|c, op| {
        let source = operand_lanes(op, 0)?;
        view(c, op, source.select(&dims_attr(op, "permutation", source.sizes.len())?))
    }),
    entry("vector.extract_strided_slice").with("offsets sizes strides").means(|c, op| {
        let (source, ty) = (operand_lanes(op, 0)?, c.result(op)?.1);
        view(c, op, strided_slice(op, &source, ty.shape())?)
    }),
    entry("vector.insert_strided_slice").with("offsets strides").means(insert_strided_slice),
    entry("vector.extract").with("static_position").is(Kind::AT_POSITION).means(extract),
    entry("vector.extractelement").means(extract),
    entry("vector.insert").with("static_position").is(Kind::AT_POSITION).means(insert),
    entry("vector.insertelement").means(insert),
    entry("vector.from_elements").means(from_elements),
    entry("vector.to_elements").means(|c, op| {
        let (([source], _), results) = (c.operands(op)?, c.slots(&op.results));
        run(move |m| m.set_all(&results, m.tensor(source)?.elements().iter().map(|&lane| lane.into())))
    }),
    entry("vector.step").means(|c, op| {
        let ones = crate::interp::mask(c.result(op)?.1.element().width().ok_or_else(|| form(op))?);
        lanewise(c, op, move |_, point| Ok(Scalar::new(point.iter().sum::<i64>() as u64 & ones)))
    }),
    entry("vector.shuffle").with("mask").means(shuffle),
    entry("vector.interleave").means(|c, op| {
        let ((sources, _), lanes) = (c.operands::<2>(op)?, lanes_of(c.result(op)?.1));
        lanewise(c, op, move |m, point| {
            let position = lanes.position(point);
            lane(m, sources[position as usize % 2], position / 2)
        })
    }),
    entry("vector.deinterleave").means(|c, op| {
        let (([source], _), results, ty) = (c.operands(op)?, c.slots(&op.results), c.result(op)?.1);
        let lanes = lanes_of(ty);
        run(move |m| {
            results.iter().zip(0..).try_for_each(|(&result, parity)| {
                let half =
                    m.tabulate(ty.shape(), |m, at| lane(m, source, 2 * lanes.position(at) + parity))?;
                m.set(result, half)
            })
        })
    }),
    entry("vector.bitcast").means(bitcast),
];

/// The index that stands for poison.
const POISON_INDEX: i64 = -1;

/// An op whose result is its first operand seen through `window`.
fn view<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, window: Window) -> Compiled<Action<'ir>> {
    let ([source], _) = c.operands(op)?;
    let window = Window { sizes: c.result(op)?.1.shape().into(), ..window };
    produce_lanes(c, op, move |m| lanes_in(m, source, &window))
}

/// The lanes of `source` that a window shows.
pub(super) fn lanes_in(m: &mut Machine<'_>, source: Slot, window: &Window) -> Flow<Vec<Scalar>> {
    match m.gather(&Elements::Value(m.registers[source].elements()), window) {
        Some(lanes) => Ok(lanes),
        None => m.collect_points(&window.sizes, |m, point| lane(m, source, window.position(point))),
    }
}

fn broadcast<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (source, mut window) = (operand_lanes(op, 0)?, lanes_of(c.result(op)?.1));
    let mut own = source.sizes.iter().zip(&source.strides).rev();
    for stride in window.strides.iter_mut().rev() {
        *stride = own.next().filter(|(size, _)| **size != 1).map_or(0, |(_, stride)| *stride);
    }
    view(c, op, window)
}

/// The part of `whole` that the op's offsets start. It has the trailing `sizes`, and 1 before them.
fn strided_slice(op: &Op, whole: &Window, sizes: &[i64]) -> Compiled<Window> {
    let (mut offsets, rank) = (ints_attr(op, "offsets")?, whole.sizes.len());
    if sizes.len() > rank || ints_attr(op, "strides")?.iter().any(|&stride| stride != 1) {
        return Err(form(op));
    }
    offsets.resize(rank, 0);
    let sizes: Dims = std::iter::repeat_n(1, rank - sizes.len()).chain(sizes.iter().copied()).collect();
    whole.slice(&offsets, &sizes, &vec![1; rank]).map_err(|_| form(op))
}

/// The lanes of `destination`, with those of `source` written over `part`.
pub(super) fn overwrite(
    m: &mut Machine<'_>,
    [source, destination]: [Slot; 2],
    part: &Window,
) -> Flow<Vec<Scalar>> {
    let (mut lanes, source) = (m.registers[destination].elements().to_vec(), m.registers[source].clone());
    m.write_window(&mut ElementsMut::Value(&mut lanes), part, source.elements())?;
    Ok(lanes)
}

fn insert_strided_slice<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (operands, _) = c.operands(op)?;
    let part = strided_slice(op, &operand_lanes(op, 1)?, operand_type(op, 0)?.shape())?;
    produce_lanes(c, op, move |m| overwrite(m, operands, &part))
}

/// The leading indices that pick a lane or a smaller vector out of a vector.
enum Position<'ir> {
    Mixed(Mixed),
    /// The operand of `extractelement` or `insertelement`, which can be any integer.
    Integer(Slot, &'ir Type),
}

impl<'ir> Position<'ir> {
    fn new(c: &mut Compiler<'ir>, op: &'ir Op, first: usize) -> Compiled<Self> {
        let operands = op.operands.get(first..).ok_or_else(|| form(op))?;
        Ok(match (op.name().ends_with("element"), operands) {
            (true, [index]) => Position::Integer(c.slot(index), index.ty()),
            (true, _) => Position::Mixed(Mixed::new(op, &[], c.slots(operands))?),
            (false, _) => Position::Mixed(Mixed::from_attr(op, "static_position", c.slots(operands))?),
        })
    }

    /// The lanes that it picks, or `None` if an index stands for poison.
    fn within(&self, m: &mut Machine<'_>, whole: &Window) -> Flow<Option<Window>> {
        let indices = match self {
            Position::Mixed(indices) => indices.get(m)?,
            Position::Integer(slot, ty) => integers(m, &[m.scalar(*slot)?], ty)?,
        };
        if indices.contains(&POISON_INDEX) {
            return Ok(None);
        }
        let inside = indices.iter().zip(&whole.sizes).all(|(index, &size)| (0..size).contains(index));
        require(inside, "a position is out of bounds")?;
        let rest: Vec<usize> = (indices.len()..whole.sizes.len()).collect();
        Ok(Some(Window { offset: whole.position(&indices), ..whole.select(&rest) }))
    }
}

fn extract<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([source], _), whole, position) = (c.operands(op)?, operand_lanes(op, 0)?, Position::new(c, op, 1)?);
    let count = point_count(c.result(op)?.1.shape());
    produce_lanes(c, op, move |m| match position.within(m, &whole)? {
        Some(part) => lanes_in(m, source, &part),
        None => Ok(vec![Scalar::POISON; count]),
    })
}

fn insert<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let ((operands, _), whole, position) = (c.operands(op)?, operand_lanes(op, 1)?, Position::new(c, op, 2)?);
    let count = point_count(c.result(op)?.1.shape());
    produce_lanes(c, op, move |m| match position.within(m, &whole)? {
        Some(part) => overwrite(m, operands, &part),
        None => Ok(vec![Scalar::POISON; count]),
    })
}

fn shuffle<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([first, second], _), rows) = (c.operands(op)?, ints_attr(op, "mask")?);
    let first_rows = operand_type(op, 0)?.shape().first().copied().unwrap_or(1);
    let lanes = lanes_of(c.result(op)?.1);
    lanewise(c, op, move |m, point| {
        let mut point = Dims::from_slice(point);
        let row = point.first_mut().ok_or(Stop::Malformed)?;
        *row = *rows.get(*row as usize).ok_or(Stop::Malformed)?;
        let source = match *row {
            POISON_INDEX => return Ok(Scalar::POISON),
            chosen if chosen < first_rows => first,
            _ => {
                *row = row.wrapping_sub(first_rows);
                second
            }
        };
        lane(m, source, lanes.position(&point))
    })
}

/// Lanes with lower positions hold the lower bits.
fn bitcast<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([source], _), ty) = (c.operands(op)?, c.result(op)?.1);
    let width = |ty: &Type| ty.element().width().map(i64::from).ok_or_else(|| form(op));
    let (from, to, lanes) = (width(operand_type(op, 0)?)?, width(ty)?, lanes_of(ty));
    lanewise(c, op, move |m, point| {
        let first = lanes.position(point) * to;
        (0..to).try_fold(Scalar::new(0), |low, bit| {
            let part = lane(m, source, (first + bit) / from)?.part(((first + bit) % from) as u32, 1);
            Ok(low.joined(part, bit as u32))
        })
    })
}
