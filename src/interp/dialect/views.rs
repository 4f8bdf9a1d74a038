//! The ops of `memref` that make another view of the same buffer.

use super::slices::{Reassociation, Slice, kept_dims, require_static};
use super::tensor::integers;
use crate::interp::alignment::{Claim, MISALIGNED};
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, Mixed, form, map_attr, operand_type};
use crate::interp::machine::{Flow, Machine, Stop, point_count, require};
use crate::interp::table::{Kind, Table, entry};
use crate::interp::value::{Dims, Scalar, View, Window};
use crate::ir::{DYNAMIC, Layout, Op, Type};
use std::sync::Arc;

pub(super) const OPS: Table = &[
    entry("memref.cast").is(Kind::VIEW).is(Kind::SAME_SHAPE).is(Kind::ANY_SHAPED_TYPE).means(same),
    entry("memref.memory_space_cast").is(Kind::VIEW).is(Kind::ANY_SHAPED_TYPE).means(same),
    entry("memref.assume_alignment")
        .with("alignment")
        .is(Kind::VIEW)
        .is(Kind::ANY_SHAPED_TYPE)
        .means(assume_alignment),
    entry("memref.distinct_objects").is(Kind::VIEW).is(Kind::ANY_SHAPED_TYPE).means(distinct_objects),
    entry("vector.type_cast").is(Kind::VIEW).is(Kind::ANY_SHAPED_TYPE).means(same),
    entry("memref.subview")
        .with("static_offsets static_sizes static_strides")
        .is(Kind::VIEW)
        .is(Kind::ANY_SHAPED_TYPE)
        .means(subview),
    entry("memref.reinterpret_cast")
        .with("static_offsets static_sizes static_strides")
        .is(Kind::VIEW)
        .is(Kind::ANY_SHAPED_TYPE)
        .means(|c, op| {
            let (slice, lanes) = (Slice::new(c, op)?, lanes(op)?);
            rewindow(c, op, move |m, _| {
                let [offset, sizes, strides] = slice.get(m)?;
                require(sizes.iter().all(|&size| size >= 0), "a size is negative")?;
                let scale = |step: &i64| step.wrapping_mul(point_count(lanes) as i64);
                let (offset, strides) =
                    (scale(offset.first().ok_or(Stop::Malformed)?), strides.iter().map(scale).collect());
                Ok(with_lanes(Window { offset, sizes, strides }, lanes))
            })
        }),
    entry("memref.transpose").with("permutation").is(Kind::VIEW).means(|c, op| {
        let (map, rank) = (map_attr(op, "permutation")?, operand_type(op, 0)?.shape().len());
        let dims = map.as_projected_permutation().filter(|_| map.dims == rank).ok_or_else(|| form(op))?;
        rewindow(c, op, move |_, source| Ok(source.select(&dims)))
    }),
    entry("memref.collapse_shape").with("reassociation").is(Kind::VIEW).means(collapse),
    entry("memref.expand_shape").with("reassociation static_output_shape").is(Kind::VIEW).means(expand),
    entry("memref.reshape").is(Kind::VIEW).is(Kind::ANY_SHAPED_TYPE).means(|c, op| {
        let (([_, shape], _), ty, lanes) = (c.operands(op)?, operand_type(op, 1)?, lanes(op)?);
        rewindow(c, op, move |m, source| {
            let shape = m.read_all(&*m.memory(shape)?)?;
            let mut sizes = integers(m, shape.elements(), ty)?;
            sizes.extend_from_slice(lanes);
            m.shape(&sizes)?;
            require(
                point_count(&sizes) == point_count(&source.sizes),
                "a reshape changes the element count",
            )?;
            Ok(Window { offset: source.offset, ..Window::dense(sizes) })
        })
    }),
    entry("memref.view").is(Kind::VIEW).means(byte_view),
    // Passes only compare these, to tell whether two memrefs share a buffer.
    entry("memref.extract_aligned_pointer_as_index").is(Kind::ANY_SHAPED_TYPE).means(|c, op| {
        let (([source], _), (result, _)) = (c.operands(op)?, c.result(op)?);
        if returns_address(c.function, op) {
            return Err(form(op));
        }
        run(move |m| {
            let buffer = m.view(source)?.buffer;
            // An opaque op may write through the pointer.
            m.buffers[buffer].marks |= if m.rules.tracks_opaque { Scalar::OPAQUE } else { 0 };
            m.set(result, Scalar::new(((buffer as u64 + 1) << 32).wrapping_add(m.alignment(buffer))))
        })
    }),
    entry("memref.extract_strided_metadata").is(Kind::VIEW).means(|c, op| {
        require_strides(op)?;
        let (([source], _), results) = (c.operands(op)?, c.slots(&op.results));
        run(move |m| {
            let view = m.view(source)?;
            let base = View { window: Window::dense([]), ..View::clone(&view) };
            let Window { offset, sizes, strides } = &view.window;
            let number = |&n: &i64| if n == ANY_STRIDE { Scalar::POISON } else { Scalar::index(n) }.into();
            let numbers = [offset].into_iter().chain(sizes).chain(strides).map(number);
            m.set_all(&results, [base.into()].into_iter().chain(numbers))
        })
    }),
];

/// Whether a function returns a number that it computes from the address that `source` gives. No two runs need agree on that.
fn returns_address(function: &Op, source: &Op) -> bool {
    let mut addresses = Vec::from_iter(&source.results);
    let mut is_returned = false;
    function.walk(&mut |op| {
        if op.operands.iter().any(|operand| addresses.contains(&operand)) {
            is_returned |= op.is_return();
            let is_number = |ty: &Type| matches!(ty, Type::Index | Type::Int(2..));
            addresses.extend(op.results.iter().filter(|result| is_number(result.ty())));
        }
    });
    is_returned
}

/// The stride of a dimension of size one, where an op's description allows several. No access depends on it,
/// and `extract_strided_metadata` gives poison for it. Only programs before a pass have it.
const ANY_STRIDE: i64 = i64::MIN;

/// Requires that a window is one that a memref of type `ty` can have, and gives it the type's strides.
fn conform(m: &Machine<'_>, window: &mut Window, ty: &Type) -> Flow {
    const MISMATCH: &str = "a memref disagrees with its type";
    if ty.is_unranked() {
        return Ok(());
    }
    require_static(ty.shape(), &window.sizes, MISMATCH)?;
    let (strides, offset) = match ty.as_shaped().map(|shaped| &shaped.layout) {
        Some(Layout::Strided(strides, offset)) => (Dims::from_slice(strides), *offset),
        Some(Layout::Identity) => (Window::dense(window.sizes.iter().copied()).strides, 0),
        _ => return Ok(()),
    };
    // A stride or an offset that no element depends on cannot be observed by an access.
    if !m.is_before() && window.sizes.contains(&0) {
        return Ok(());
    }
    let observable =
        |list: &Dims| -> Dims { list.iter().zip(&window.sizes).filter(|x| *x.1 > 1).map(|x| *x.0).collect() };
    require_static(&observable(&strides), &observable(&window.strides), MISMATCH)?;
    // Only the type can tell which of several dimensions of size one a subview kept.
    let fixed = window.strides.iter_mut().zip(strides).filter(|(_, fixed)| *fixed != DYNAMIC);
    fixed.for_each(|(stride, fixed)| *stride = fixed);
    require_static(&[offset], &[window.offset], MISMATCH)
}

/// A memref whose layout is an affine map is held as if it were dense, which only loads and stores
/// cannot tell.
fn require_strides(op: &Op) -> Compiled<()> {
    let mut types = op.operands.iter().chain(&op.results).filter_map(|value| value.ty().as_shaped());
    if types.any(|shaped| matches!(shaped.layout, Layout::Map(_))) { Err(form(op)) } else { Ok(()) }
}

/// An op that gives its first operand another window.
fn rewindow<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    compute: impl Fn(&mut Machine<'_>, &Window) -> Flow<Window> + 'ir,
) -> Compiled<Action<'ir>> {
    require_strides(op)?;
    let (([source], _), (result, ty)) = (c.operands(op)?, c.result(op)?);
    let (from, ty) = (operand_type(op, 0)?.flattened(), ty.flattened());
    run(move |m| {
        let has_its_rank =
            |view: &Arc<View>| from.is_unranked() || view.window.sizes.len() == from.shape().len();
        let source = Some(m.view(source)?).filter(has_its_rank).ok_or(Stop::Malformed)?;
        let mut window = compute(m, &source.window)?;
        conform(m, &mut window, &ty)?;
        m.set(result, View { window, buffer: source.buffer, bytes: source.bytes })
    })
}

/// The shape of the vectors that the op's first operand holds. It is empty if that holds scalars.
fn lanes(op: &Op) -> Compiled<&[i64]> {
    Ok(operand_type(op, 0)?.element().shape())
}

/// Appends the dimensions of the vectors to the window of a memref of vectors.
fn with_lanes(mut window: Window, lanes: &[i64]) -> Window {
    let inner = Window::dense(lanes.iter().copied());
    window.sizes.extend(inner.sizes);
    window.strides.extend(inner.strides);
    window
}

fn same<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    rewindow(c, op, |_, source| Ok(source.clone()))
}

/// Releases up to 20 give it no result.
fn assume_alignment<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([source], _), results) = (c.operands(op)?, c.slots(&op.results));
    let claim = Claim::of(op, operand_type(op, 0)?)?;
    run(move |m| {
        let view = m.view(source)?;
        if let Some(claim) = claim {
            // The description speaks of the buffer, and the lowering of the first element.
            let [buffer, first] =
                [claim.holds_for_buffer(m, &view), claim.holds_at(m, &view, view.window.offset)];
            require(if m.is_before() { first } else { buffer }, MISALIGNED)?;
        }
        m.set_all(&results, m.get_all(&[source]))
    })
}

fn distinct_objects<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (operands, results) = (c.slots(&op.operands), c.slots(&op.results));
    run(move |m| {
        let views: Vec<Arc<View>> = operands.iter().map(|&slot| m.view(slot)).collect::<Flow<_>>()?;
        for (nth, view) in views.iter().enumerate() {
            for other in views[..nth].iter().filter(|other| other.buffer == view.buffer) {
                let is_comparable = other.bytes == view.bytes;
                m.for_each_point(&view.window.sizes, |m, point| {
                    let is_shared = other.window.shows(view.window.position(point));
                    require(
                        if is_comparable { !is_shared } else { !m.is_before() },
                        "distinct objects overlap",
                    )
                })?;
            }
        }
        m.set_all(&results, m.get_all(&operands))
    })
}

fn subview<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let slice = Slice::new(c, op)?;
    let sizes = &slice.sizes.constants;
    let (kept, rank, lanes) = (kept_dims(op, sizes, c.result(op)?.1.shape())?, sizes.len(), lanes(op)?);
    // Of neighbouring dimensions of size one, any may be the one that is kept.
    let has_dropped_twin = |&dim: &usize| {
        let mut ones_after = (dim..rank).take_while(|&other| sizes[other] == 1);
        ones_after.any(|other| !kept.contains(&other))
    };
    let ambiguous: Vec<usize> = kept.iter().copied().filter(has_dropped_twin).collect();
    rewindow(c, op, move |m, source| {
        let source = source.select(&Vec::from_iter(0..rank.min(source.sizes.len())));
        let mut part = slice.of(m, &source)?;
        for (dim, stride) in part.strides.iter_mut().enumerate() {
            if source.strides[dim] == ANY_STRIDE || (m.is_before() && ambiguous.contains(&dim)) {
                *stride = ANY_STRIDE;
            }
        }
        Ok(with_lanes(part.select(&kept), lanes))
    })
}

fn collapse<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let groups = Reassociation::new(op, operand_type(op, 0)?.shape().len())?;
    rewindow(c, op, move |m, source| {
        let (sizes, mut strides) = (groups.collapse(&source.sizes)?, Dims::new());
        for group in &groups.0 {
            let moving: Vec<usize> = group.iter().copied().filter(|&dim| source.sizes[dim] != 1).collect();
            let touches = |pair: &[usize]| {
                source.strides[pair[0]] == source.strides[pair[1]].wrapping_mul(source.sizes[pair[1]])
            };
            require(
                sizes.contains(&0) || moving.windows(2).all(touches),
                "collapsed dimensions are not contiguous",
            )?;
            let innermost = *moving.last().or(group.last()).ok_or(Stop::Malformed)?;
            let is_ambiguous = m.is_before() && moving.is_empty() && group.len() > 1;
            strides.push(if is_ambiguous { ANY_STRIDE } else { source.strides[innermost] });
        }
        Ok(Window { offset: source.offset, sizes, strides })
    })
}

fn expand<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let output = Mixed::from_attr(op, "static_output_shape", c.operands::<1>(op)?.1)?;
    let groups = Reassociation::new(op, output.constants.len())?;
    rewindow(c, op, move |m, source| {
        let sizes = groups.expand(m, &output, &source.sizes)?;
        let mut strides = Dims::from_elem(1, sizes.len());
        for (group, &innermost) in groups.0.iter().zip(&source.strides) {
            group.iter().rev().fold(innermost, |stride, &dim| {
                strides[dim] = stride;
                stride.wrapping_mul(sizes[dim])
            });
        }
        Ok(Window { offset: source.offset, sizes, strides })
    })
}

fn byte_view<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([source, shift], sizes), (result, ty)) = (c.operands(op)?, c.result(op)?);
    let sizes = Mixed::new(op, ty.shape(), sizes)?;
    let width =
        ty.element().width().filter(|width| [8, 16, 32, 64].contains(width)).ok_or_else(|| form(op))?;
    run(move |m| {
        let (source, shift, sizes) = (m.view(source)?, m.index(shift)?, sizes.get(m)?);
        m.shape(&sizes)?;
        let bytes = i64::from(width / 8);
        let part = source.window.slice(&[shift], &[point_count(&sizes) as i64 * bytes], &[1])?;
        let first = source.bytes.map_or(0, |(first, _)| first) + part.offset;
        m.set(
            result,
            View { buffer: source.buffer, window: Window::dense(sizes), bytes: Some((first, bytes)) },
        )
    })
}
