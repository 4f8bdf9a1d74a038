//! The `tensor` dialect.

use super::control::leave;
use super::slices::{Insertion, Reassociation, Slice, kept_dims};
use crate::interp::code::{Action, Code, run};
use crate::interp::compile::{Compiled, Compiler, Mixed, dims_attr, form, int_attr, operand_type};
use crate::interp::last_use::LastUses;
use crate::interp::machine::{Flow, Machine, Stop, require};
use crate::interp::memory::Elements;
use crate::interp::table::{Kind, Table, entry};
use crate::interp::value::{Dims, Scalar, Tensor, Val, Window, sign_extend};
use crate::ir::{Op, Type};
use ndarray::Axis;

pub(super) const OPS: Table = &[
    entry("tensor.empty").is(Kind::SHAPE_ONLY).means(|c, op| {
        let sizes = dynamic_sizes(c, op, 0)?;
        produce(c, op, move |m, ty| sizes.get(m).and_then(|sizes| empty(m, &sizes, ty)))
    }),
    entry("tensor.splat").means(|c, op| {
        let (([element], _), sizes) = (c.operands(op)?, dynamic_sizes(c, op, 1)?);
        produce(c, op, move |m, _| {
            sizes.get(m).and_then(|sizes| m.tabulate(&sizes, |m, _| m.scalar(element)))
        })
    }),
    entry("tensor.from_elements").means(from_elements),
    entry("tensor.generate").means(|c, op| {
        let (sizes, body) = (dynamic_sizes(c, op, 0)?, c.region(op, 0)?);
        produce(c, op, move |m, _| {
            let sizes = sizes.get(m)?;
            m.without_order(|m| m.tabulate(&sizes, |m, point| element_at(m, &body, point)))
        })
    }),
    entry("tensor.yield").is(Kind::TERMINATOR).means(leave),
    entry("tensor.cast").is(Kind::SAME_SHAPE).is(Kind::ANY_SHAPED_TYPE).means(|c, op| {
        let ([source], _) = c.operands(op)?;
        produce(c, op, move |m, _| m.tensor(source))
    }),
    entry("tensor.dim").is(Kind::SHAPE_ONLY).is(Kind::ANY_SHAPED_TYPE).means(dim),
    entry("tensor.rank").is(Kind::SHAPE_ONLY).is(Kind::ANY_SHAPED_TYPE).means(rank),
    entry("tensor.extract").is(Kind::INDEXED_READ).is(Kind::AT_POSITION).means(|c, op| {
        let (([source], indices), (result, _)) = (c.operands(op)?, c.result(op)?);
        run(move |m| {
            let source = m.tensor(source)?;
            let position = Window::of(&source).locate(&m.indices(&indices)?)?;
            m.set(result, source.elements()[position as usize])
        })
    }),
    entry("tensor.insert").is(Kind::SAME_SHAPE).is(Kind::AT_POSITION).means(|c, op| {
        let (([element, destination], indices), last_uses) = (c.operands(op)?, LastUses::of(c, op));
        produce(c, op, move |m, _| {
            let mut tensor = last_uses.take(m, 1, destination).into_tensor()?;
            let position = Window::of(&tensor).locate(&m.indices(&indices)?)?;
            m.pay_for_update(&tensor)?;
            tensor.elements_mut()[position as usize] = m.scalar(element)?;
            Ok(tensor)
        })
    }),
    entry("tensor.extract_slice").with("static_offsets static_sizes static_strides").means(|c, op| {
        let (([source], _), slice) = (c.operands(op)?, Slice::new(c, op)?);
        let kept = kept_dims(op, &slice.sizes.constants, c.result(op)?.1.shape())?;
        produce(c, op, move |m, _| {
            let source = m.tensor(source)?;
            let window = match slice.of(m, &Window::of(&source)) {
                Err(Stop::Violation(_)) if !m.is_before() => return overhanging(m, &slice, &source, &kept),
                window => window?.select(&kept),
            };
            m.read_window(&Elements::Value(source.elements()), &window)
        })
    }),
    entry("tensor.insert_slice").with("static_offsets static_sizes static_strides").means(|c, op| {
        let (([source, destination], _), insertion) = (c.operands(op)?, Insertion::new(c, op)?);
        let last_uses = LastUses::of(c, op);
        produce(c, op, move |m, _| {
            let (source, destination) = (m.tensor(source)?, last_uses.take(m, 1, destination).into_tensor()?);
            insertion.apply(m, &source, destination)
        })
    }),
    entry("tensor.collapse_shape").with("reassociation").means(|c, op| {
        let (([source], _), groups) =
            (c.operands(op)?, Reassociation::new(op, operand_type(op, 0)?.shape().len())?);
        produce(c, op, move |m, _| {
            let source = m.tensor(source)?;
            reshape(m, &source, &groups.collapse(&Window::of(&source).sizes)?)
        })
    }),
    entry("tensor.expand_shape").with("reassociation static_output_shape").means(|c, op| {
        let ([source], sizes) = c.operands(op)?;
        let output = Mixed::from_attr(op, "static_output_shape", sizes)?;
        let groups = Reassociation::new(op, output.constants.len())?;
        produce(c, op, move |m, _| {
            let source = m.tensor(source)?;
            groups
                .expand(m, &output, &Window::of(&source).sizes)
                .and_then(|sizes| reshape(m, &source, &sizes))
        })
    }),
    entry("tensor.reshape").is(Kind::ANY_SHAPED_TYPE).means(|c, op| {
        let (([source, shape], _), ty) = (c.operands(op)?, operand_type(op, 1)?);
        produce(c, op, move |m, _| {
            let sizes = integers(m, m.tensor(shape)?.elements(), ty)?;
            reshape(m, &m.tensor(source)?, &sizes)
        })
    }),
    entry("tensor.pad").with("nofold static_high static_low").means(pad),
    entry("tensor.concat").with("dim").means(|c, op| concat_along(c, op, "dim")),
    entry("tensor.gather").with("gather_dims unique").means(|c, op| gather_or_scatter(c, op, "gather_dims")),
    entry("tensor.scatter")
        .with("scatter_dims unique")
        .means(|c, op| gather_or_scatter(c, op, "scatter_dims")),
];

/// An op with one tensor or vector result, whose shape must be one that its type allows.
pub(super) fn produce<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    compute: impl Fn(&mut Machine<'_>, &Type) -> Flow<Tensor> + 'ir,
) -> Compiled<Action<'ir>> {
    let (result, ty) = c.result(op)?;
    run(move |m| {
        let tensor = compute(m, ty)?;
        require(ty.is_unranked() || tensor.fits(ty.shape()), "a shape disagrees with its type")?;
        m.set(result, tensor)
    })
}

/// A slice out of bounds that has more elements than this and than its source is no tile.
const LARGEST_OVERHANG: i64 = 1 << 22;

/// A slice that leaves its source, with poison for the elements outside. Tiling takes such slices for
/// tiles that are empty, and never reads them.
fn overhanging(m: &mut Machine<'_>, slice: &Slice, source: &Tensor, kept: &[usize]) -> Flow<Tensor> {
    let ([offsets, sizes, strides], whole) = (slice.get(m)?, Window::of(source));
    // A size that is wildly wrong must not pass for a run that needs too many steps.
    let count = sizes.iter().fold(1i64, |count, &size| count.saturating_mul(size.max(1)));
    require(count <= LARGEST_OVERHANG.max(source.len() as i64), "a slice is out of bounds")?;
    let part = m.tabulate(&sizes, |_, point| {
        let steps = point.iter().zip(&strides).map(|(index, stride)| index.saturating_mul(*stride));
        let at: Dims = steps.zip(&offsets).map(|(step, offset)| offset.saturating_add(step)).collect();
        Ok(whole.locate(&at).map_or(Scalar::POISON, |position| source.elements()[position as usize]))
    })?;
    reshape(m, &part, &kept.iter().map(|&dim| sizes[dim]).collect::<Dims>())
}

/// The sizes of the result, with its dynamic ones taken from the operands after the first `skip`.
fn dynamic_sizes<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, skip: usize) -> Compiled<Mixed> {
    Mixed::new(op, c.result(op)?.1.shape(), c.slots(op.operands.get(skip..).unwrap_or_default()))
}

pub(super) fn empty(m: &mut Machine<'_>, sizes: &[i64], ty: &Type) -> Flow<Tensor> {
    let shape = m.shape(sizes)?;
    Ok(Tensor::new(&shape, m.uninitialised(shape.iter().product(), ty.element())))
}

pub(super) fn reshape(m: &mut Machine<'_>, source: &Tensor, sizes: &[i64]) -> Flow<Tensor> {
    let shape = m.shape(sizes)?;
    require(
        shape.iter().product::<usize>() == source.elements().len(),
        "a reshape changes the element count",
    )?;
    Ok(Tensor::new(&shape, source.elements().to_vec()))
}

/// Elements of `ty` that serve as sizes or indices.
pub(super) fn integers(m: &mut Machine<'_>, elements: &[Scalar], ty: &Type) -> Flow<Dims> {
    elements.iter().try_for_each(|&element| require(!m.is_poison(element)?, "an index or size is poison"))?;
    let width = ty.element().width().ok_or(Stop::Malformed)?;
    elements.iter().map(|&element| Ok(sign_extend(m.decide(element)?, width))).collect()
}

pub(super) fn from_elements<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let elements = c.slots(&op.operands);
    produce(c, op, move |m, ty| {
        let mut elements = elements.iter();
        m.tabulate(ty.shape(), |m, _| m.scalar(*elements.next().ok_or(Stop::Malformed)?))
    })
}

fn element_at(m: &mut Machine<'_>, body: &Code<'_>, point: &[i64]) -> Flow<Scalar> {
    m.set_all(body.args(), point.iter().map(|&index| Scalar::index(index).into()))?;
    let yielded = *body.run(m)?.first().ok_or(Stop::Malformed)?;
    m.scalar(yielded)
}

/// `tensor.dim` and `memref.dim`.
pub(super) fn dim<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([source, dim], _), (result, _)) = (c.operands(op)?, c.result(op)?);
    run(move |m| {
        let dim = m.index(dim)? as usize;
        let size = match &m.registers[source] {
            Val::MemRef(view) => view.window.sizes.get(dim).copied(),
            _ => m.tensor(source)?.shape().get(dim).map(|&size| size as i64),
        };
        m.set(result, Scalar::index(size.ok_or(Stop::Violation("a dimension is out of bounds"))?))
    })
}

/// `tensor.rank` and `memref.rank`.
pub(super) fn rank<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([source], _), ty, (result, _)) = (c.operands(op)?, operand_type(op, 0)?, c.result(op)?);
    run(move |m| {
        let rank = match &m.registers[source] {
            _ if !ty.is_unranked() => ty.shape().len(),
            Val::MemRef(view) => view.window.sizes.len(),
            _ => m.tensor(source)?.shape().len(),
        };
        m.set(result, Scalar::new(rank as u64))
    })
}

fn pad<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([source], _), [_, low, high], body) = (c.operands(op)?, c.segments(op)?, c.region(op, 0)?);
    let (low, high) = (Mixed::from_attr(op, "static_low", low)?, Mixed::from_attr(op, "static_high", high)?);
    produce(c, op, move |m, _| {
        let (source, low, high) = (m.tensor(source)?, low.get(m)?, high.get(m)?);
        require(low.iter().chain(&high).all(|&amount| amount >= 0), "a padding is negative")?;
        let window = Window::of(&source);
        let amounts = window.sizes.iter().zip(&low).zip(&high);
        let sizes: Dims =
            amounts.map(|((size, low), high)| size.saturating_add(*low).saturating_add(*high)).collect();
        let element = |m: &mut Machine<'_>, point: &[i64]| match window
            .locate(&point.iter().zip(&low).map(|(index, low)| index - low).collect::<Dims>())
        {
            Ok(position) => Ok(source.elements()[position as usize]),
            Err(_) => element_at(m, &body, point),
        };
        m.without_order(|m| m.tabulate(&sizes, element))
    })
}

/// Joins all operands along the dimension that the attribute `name` gives.
pub(super) fn concat_along<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, name: &str) -> Compiled<Action<'ir>> {
    let (parts, dim) = (c.slots(&op.operands), int_attr(op, name)? as usize);
    produce(c, op, move |m, _| {
        let parts: Vec<Tensor> = parts.iter().map(|&part| m.tensor(part)).collect::<Flow<_>>()?;
        m.shape(&[parts.iter().map(|part| part.elements().len() as i64).sum()])?;
        let views: Vec<_> = parts.iter().map(|part| part.array().view()).collect();
        let joined = ndarray::concatenate(Axis(dim), &views);
        Ok(joined.map_err(|_| Stop::Violation("concatenated tensors differ in shape"))?.into())
    })
}

fn gather_or_scatter<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, attr: &str) -> Compiled<Action<'ir>> {
    let (operands, is_gather) = (c.slots(&op.operands), attr == "gather_dims");
    let [.., whole, coordinates] = operands[..] else { return Err(form(op)) };
    let (rank, index_type) =
        (operand_type(op, operands.len() - 2)?.shape().len(), operand_type(op, operands.len() - 1)?);
    let dims = Some(dims_attr(op, attr, rank)?).filter(|dims| !dims.is_empty()).ok_or_else(|| form(op))?;
    let is_unique = !is_gather || op.has_flag("unique");
    produce(c, op, move |m, ty| {
        let (mut whole, coordinates) = (m.tensor(whole)?, m.tensor(coordinates)?);
        let (window, mut positions) = (Window::of(&whole), Vec::new());
        let mut sizes =
            Some(window.sizes.clone()).filter(|sizes| sizes.len() == rank).ok_or(Stop::Malformed)?;
        dims.iter().for_each(|&dim| sizes[dim] = 1);
        for coordinate in coordinates.elements().chunks(dims.len()) {
            let mut offsets = Dims::from_elem(0, rank);
            dims.iter()
                .zip(integers(m, coordinate, index_type)?)
                .for_each(|(&dim, index)| offsets[dim] = index);
            let part = window.slice(&offsets, &sizes, &Dims::from_elem(1, rank))?;
            m.for_each_point(&sizes, |_, point| {
                positions.push(part.position(point) as usize);
                Ok(())
            })?;
        }
        let mut seen = rustc_hash::FxHashSet::default();
        require(!is_unique || positions.iter().all(|at| seen.insert(at)), "coordinates are not unique")?;
        if is_gather {
            let mut shape = Window::of(&coordinates).sizes;
            shape.pop();
            let keeps_rank = ty.shape().len() == shape.len() + rank;
            shape.extend((0..rank).filter(|dim| keeps_rank || !dims.contains(dim)).map(|dim| sizes[dim]));
            let gathered =
                Tensor::new(&[positions.len()], positions.iter().map(|&at| whole.elements()[at]).collect());
            return reshape(m, &gathered, &shape);
        }
        let source = m.tensor(operands[0])?;
        require(source.elements().len() == positions.len(), "a scatter's sizes disagree")?;
        for (&position, &element) in positions.iter().zip(source.elements()) {
            whole.elements_mut()[position] = element;
        }
        Ok(whole)
    })
}
