//! The ops of `memref` that make, free, read and write buffers.

use super::control::{enter, leave};
use super::reductions::{Reduction, atomic_kind};
use super::tensor::{dim, rank};
use crate::interp::alignment::{Claim, MISALIGNED, declared_alignment, natural_alignment};
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, Mixed, form, int_attr, operand_type};
use crate::interp::machine::{Flow, Machine, Slot, Stop};
use crate::interp::memory::Storage;
use crate::interp::table::{Kind, Table, entry};
use crate::interp::value::Val;
use crate::ir::Op;

pub(super) const OPS: Table = &[
    entry("memref.alloc")
        .with("alignment")
        .is(Kind::ANY_SHAPED_TYPE)
        .means(|c, op| alloc(c, op, Storage::Heap)),
    entry("memref.alloca")
        .with("alignment")
        .is(Kind::ANY_SHAPED_TYPE)
        .means(|c, op| alloc(c, op, Storage::Stack)),
    entry("memref.alloca_scope").is(Kind::SCOPE).means(|c, op| {
        let (body, results) = (c.region(op, 0)?, c.slots(&op.results));
        run(move |m| m.with_stack_frame(|m| enter(m, &body, &results)))
    }),
    entry("memref.alloca_scope.return").is(Kind::TERMINATOR).means(leave),
    entry("memref.realloc").with("alignment").means(realloc),
    entry("memref.dealloc").is(Kind::ANY_SHAPED_TYPE).means(|c, op| {
        let ([memref], _) = c.operands(op)?;
        run(move |m| m.free(m.memory(memref)?.buffer))
    }),
    entry("memref.load")
        .is(Kind::AT_POSITION)
        .with("alignment nontemporal")
        .is(Kind::READS_MEMORY)
        .is(Kind::INDEXED_READ)
        .is(Kind::ANY_SHAPED_TYPE)
        .means(|c, op| {
            let (([memref], indices), (result, ty)) = (c.operands(op)?, c.result(op)?);
            let (is_scalar, claim) = (ty.as_shaped().is_none(), Claim::of(op, operand_type(op, 0)?)?);
            run(move |m| {
                claim.map_or(Ok(()), |claim| check_alignment(m, claim, memref, &indices))?;
                if let Some((buffer, cell)) = m.plain_address(memref, &indices).filter(|_| is_scalar) {
                    let buffer = &m.buffers[buffer];
                    m.set_scalar(result, buffer.cells[cell].marked(buffer.marks));
                    return Ok(());
                }
                let (view, point) = (m.memory(memref)?, m.controls(&indices)?);
                m.load(&view, &point, ty).and_then(|element| m.set(result, element))
            })
        }),
    entry("memref.store")
        .is(Kind::AT_POSITION)
        .with("alignment nontemporal")
        .is(Kind::WRITES_MEMORY)
        .is(Kind::ANY_SHAPED_TYPE)
        .means(|c, op| {
            let (([value, memref], indices), claim) = (c.operands(op)?, Claim::of(op, operand_type(op, 1)?)?);
            run(move |m| {
                claim.map_or(Ok(()), |claim| check_alignment(m, claim, memref, &indices))?;
                if let (Some((buffer, cell)), Ok(element)) =
                    (m.plain_address(memref, &indices), m.scalar(value))
                    && !m.buffers[buffer].read_only
                {
                    m.buffers[buffer].cells[cell] = element;
                    return Ok(());
                }
                let (view, point) = (m.memory(memref)?, m.controls(&indices)?);
                m.store(&view, &point, &m.registers[value].clone())
            })
        }),
    entry("memref.copy")
        .is(Kind::READS_MEMORY)
        .is(Kind::WRITES_MEMORY)
        .is(Kind::SAME_SHAPE)
        .is(Kind::ANY_SHAPED_TYPE)
        .means(copy),
    entry("memref.atomic_rmw").with("kind").is(Kind::READS_MEMORY).is(Kind::WRITES_MEMORY).means(|c, op| {
        let (([value, memref], indices), (result, ty)) = (c.operands(op)?, c.result(op)?);
        let kernel = match atomic_kind(op, int_attr(op, "kind")?, ty)? {
            "assign" => None,
            name => Some(Reduction::of_atomic_name(op, name, ty)?.kernel),
        };
        run(move |m| {
            let (view, point) = (m.memory(memref)?, m.controls(&indices)?);
            let (old, given) = (m.load_scalar(&view, &point)?, m.scalar(value)?);
            let new = kernel.map_or(Ok(given), |kernel| kernel.combine(m, old, given))?;
            m.store(&view, &point, &new.into()).and_then(|()| m.set(result, old))
        })
    }),
    entry("memref.generic_atomic_rmw").is(Kind::READS_MEMORY).is(Kind::WRITES_MEMORY).means(|c, op| {
        let (([memref], indices), (result, _), body) = (c.operands(op)?, c.result(op)?, c.region(op, 0)?);
        run(move |m| {
            let (view, point) = (m.memory(memref)?, m.controls(&indices)?);
            let old = m.load_scalar(&view, &point)?;
            let [Val::Scalar(new)] = body.call(m, [old.into()])?[..] else { return Err(Stop::Malformed) };
            m.store(&view, &point, &new.into()).and_then(|()| m.set(result, old))
        })
    }),
    entry("memref.atomic_yield").is(Kind::TERMINATOR).means(leave),
    entry("memref.prefetch").with("isDataCache isWrite localityHint").means(|_, _| run(|_| Ok(()))),
    entry("memref.dim").is(Kind::SHAPE_ONLY).is(Kind::ANY_SHAPED_TYPE).means(dim),
    entry("memref.rank").is(Kind::SHAPE_ONLY).is(Kind::ANY_SHAPED_TYPE).means(rank),
];

fn check_alignment(m: &mut Machine<'_>, claim: Claim, memref: Slot, indices: &[Slot]) -> Flow {
    let (view, point) = (m.memory(memref)?, m.controls(indices)?);
    if claim.holds_at(m, &view, view.window.position(&point)) { Ok(()) } else { Err(Stop::Ub(MISALIGNED)) }
}

fn alloc<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, storage: Storage) -> Compiled<Action<'ir>> {
    let ([sizes, symbols], (result, ty)) = (c.segments(op)?, c.result(op)?);
    let (alignment, ty) = (declared_alignment(op)?.max(natural_alignment(ty.element())), ty.flattened());
    let sizes = if symbols.is_empty() { Mixed::new(op, ty.shape(), sizes)? } else { return Err(form(op)) };
    run(move |m| {
        let sizes = sizes.get(m).map_err(Stop::on_memory)?;
        let view = m.allocate(&ty, &sizes, storage, 0)?;
        m.align(view.buffer, alignment);
        m.usage.owned.extend((storage == Storage::Heap).then_some(view.buffer));
        m.set(result, view)
    })
}

fn realloc<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([source], size), (result, ty)) = (c.operands(op)?, c.result(op)?);
    let (size, alignment) = (Mixed::new(op, ty.shape(), size)?, declared_alignment(op)?);
    run(move |m| {
        let (old, size) = (m.memory(source)?, size.get(m).map_err(Stop::on_memory)?);
        let (kept, new) = (m.read_all(&old)?, m.allocate(ty, &size, Storage::Heap, 0)?);
        m.buffers[new.buffer]
            .cells
            .iter_mut()
            .zip(kept.elements())
            .for_each(|(cell, element)| *cell = *element);
        m.align(new.buffer, alignment);
        m.usage.owned.push(new.buffer);
        m.free(old.buffer).and_then(|()| m.set(result, new))
    })
}

fn copy<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let ([source, target], _) = c.operands(op)?;
    run(move |m| {
        let (source, target) = (m.memory(source)?, m.memory(target)?);
        let contents = m.read_all(&source)?;
        m.write_all(&target, &contents)?;
        // It lowers to `memcpy` or to a loop, so a partial overlap has no one meaning.
        if m.is_before() && source.buffer == target.buffer && source != target {
            let mut read = rustc_hash::FxHashSet::default();
            m.for_each_point(&source.window.sizes, |_, point| {
                read.insert(source.window.position(point));
                Ok(())
            })?;
            return m.for_each_point(&target.window.sizes, |_, point| {
                match read.contains(&target.window.position(point)) {
                    true => Err(Stop::Ub("a copy's operands overlap")),
                    false => Ok(()),
                }
            });
        }
        Ok(())
    })
}
