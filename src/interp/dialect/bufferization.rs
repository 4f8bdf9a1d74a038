//! The `bufferization` dialect.
//!
//! A tensor and its buffer may or may not share memory. Before a pass, a program that could tell has
//! no one meaning. After it, each conversion is a copy.

use super::tensor::{empty, produce};
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, Mixed, form};
use crate::interp::machine::require;
use crate::interp::table::{Kind, Table, entry};
use crate::interp::value::{Scalar, Tensor, Val};
use crate::ir::{Op, Value};

pub(super) const OPS: Table = &[
    entry("bufferization.alloc_tensor").with("memory_space").is(Kind::SAME_SHAPE).means(|c, op| {
        let [sizes, copy, _] = c.segments(op)?;
        if let Some(&copy) = copy.first() {
            return produce(c, op, move |m, _| m.tensor(copy));
        }
        let sizes = Mixed::new(op, c.result(op)?.1.shape(), sizes)?;
        produce(c, op, move |m, ty| sizes.get(m).and_then(|sizes| empty(m, &sizes, ty)))
    }),
    entry("bufferization.dealloc_tensor").means(dealloc_tensor),
    entry("bufferization.to_buffer")
        .with("read_only")
        .is(Kind::SAME_SHAPE)
        .is(Kind::ANY_SHAPED_TYPE)
        .means(to_buffer),
    entry("bufferization.to_memref")
        .with("read_only")
        .is(Kind::SAME_SHAPE)
        .is(Kind::ANY_SHAPED_TYPE)
        .means(to_buffer),
    entry("bufferization.to_tensor")
        .with("restrict writable")
        .is(Kind::SAME_SHAPE)
        .is(Kind::ANY_SHAPED_TYPE)
        .means(|c, op| {
            let (([source], _), writable) = (c.operands(op)?, op.has_flag("writable"));
            produce(c, op, move |m, _| {
                let view = m.view(source)?;
                let contents = m.read_all(&view)?;
                if m.is_before() {
                    if writable {
                        m.write_all(&view, &Tensor::filled(contents.shape(), Scalar::POISON))?;
                    }
                    m.lend(view.buffer);
                }
                Ok(contents)
            })
        }),
    entry("bufferization.materialize_in_destination").with("restrict writable").is(Kind::SAME_SHAPE).means(
        |c, op| {
            let ([source, destination], _) = c.operands(op)?;
            if op.results.is_empty() {
                return run(move |m| m.write_all(&*m.memory(destination)?, &m.tensor(source)?));
            }
            produce(c, op, move |m, _| {
                let source = m.tensor(source)?;
                require(source.shape() == m.tensor(destination)?.shape(), "a copy's shapes disagree")
                    .map(|()| source)
            })
        },
    ),
    entry("bufferization.clone").is(Kind::SAME_SHAPE).is(Kind::ANY_SHAPED_TYPE).means(|c, op| {
        let (([source], _), (result, ty)) = (c.operands(op)?, c.result(op)?);
        run(move |m| {
            let source = m.memory(source)?;
            let contents = m.read_all(&source)?;
            let clone = m.materialize(ty, &contents, 0)?;
            m.usage.owned.push(clone.buffer);
            if m.is_before() {
                [source.buffer, clone.buffer]
                    .into_iter()
                    .for_each(|buffer| m.buffers[buffer].read_only = true);
            }
            m.set(result, clone)
        })
    }),
    entry("bufferization.dealloc").is(Kind::ANY_SHAPED_TYPE).means(dealloc),
];

fn to_buffer<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([source], _), (result, ty)) = (c.operands(op)?, c.result(op)?);
    let (read_only, is_reused) = (op.has_flag("read_only"), may_be_overwritten(op, c.function));
    run(move |m| {
        require(!(is_reused && m.is_before()), "a later op may overwrite the buffer of a tensor")?;
        let view = m.materialize(ty, &m.tensor(source)?, m.rules.layout)?;
        m.buffers[view.buffer].read_only = read_only || m.is_before();
        m.set(result, view)
    })
}

/// Whether an op after this `to_buffer` makes another tensor from its source, and so may do it in place.
fn may_be_overwritten(to_buffer: &Op, function: &Op) -> bool {
    let (tensor, mut is_later, mut found) = (&to_buffer.operands[0], false, false);
    function.walk(&mut |op| {
        found |= is_later
            && op.operands.contains(tensor)
            && op.results.iter().any(|result| result.ty() == tensor.ty());
        is_later |= std::ptr::eq(op, to_buffer);
    });
    found
}

fn dealloc_tensor<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let ([tensor], _) = c.operands(op)?;
    if !owns_its_buffer(&op.operands[0], c.function) {
        return Err(form(op));
    }
    run(
        move |m| {
            if m.is_before() { m.tensor(tensor).and_then(|_| m.set(tensor, Val::Poison)) } else { Ok(()) }
        },
    )
}

/// Whether the tensor comes from `alloc_tensor` and no other value can come to share its buffer. What
/// freeing any other tensor does depends on how the program is bufferized.
fn owns_its_buffer(tensor: &Value, function: &Op) -> bool {
    const ONLY_READ: &[&str] =
        &["bufferization.alloc_tensor", "bufferization.dealloc_tensor", "tensor.dim", "tensor.extract"];
    let (mut is_allocated, mut is_shared) = (false, false);
    function.walk(&mut |op| {
        is_allocated |= op.name() == "bufferization.alloc_tensor" && op.results.contains(tensor);
        is_shared |= op.operands.contains(tensor) && !ONLY_READ.contains(&op.name());
    });
    is_allocated && !is_shared
}

fn dealloc<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let ([memrefs, conditions, retained], results) = (c.segments(op)?, c.slots(&op.results));
    run(move |m| {
        let mut owned = Vec::new();
        for (&memref, condition) in memrefs.iter().zip(m.controls(&conditions)?) {
            if condition == 1 && !owned.contains(&m.memory(memref)?.buffer) {
                owned.push(m.memory(memref)?.buffer);
            }
        }
        let mut kept = Vec::new();
        for (&memref, &result) in retained.iter().zip(&results) {
            kept.push(m.memory(memref)?.buffer);
            m.set(result, Scalar::new(owned.contains(&kept[kept.len() - 1]).into()))?;
        }
        owned.into_iter().filter(|buffer| !kept.contains(buffer)).try_for_each(|buffer| m.free(buffer))
    })
}
