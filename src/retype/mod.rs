//! Changes the types throughout a function, and with them the constants and attributes that depend on them.
//!
//! The reducer and the mutator both use this. It knows MLIR's customs and not each op, so the result need not verify.

mod dimensions;
mod extents;

pub(crate) use dimensions::{Among, drop_dimension};
pub(crate) use extents::{Extents, cap_extents, infer_layouts};

use crate::interp::{Form, Kind, sign_extend};
use crate::ir::{Attr, Block, DYNAMIC, Op, Type};

/// Gives each value the type that `convert` makes of its own.
pub(crate) fn change_types(function: &mut Op, convert: impl Fn(&Type) -> Type) {
    function.retype(&mut |ty| convert(ty));
    function.walk_mut(&mut convert_constant);
    function.blocks_mut().for_each(|block| block.walk_blocks_mut(&mut mend));
}

/// Gives every dimension of size `old` the size `new`.
pub(crate) fn change_size(function: &mut Op, old: i64, new: i64) {
    let replace = |size: &i64| if *size == old { new } else { *size };
    change_types(function, |ty| ty.with_shape(Vec::from_iter(ty.shape().iter().map(replace))));
    // A dynamic size has an operand to go with it.
    if old == DYNAMIC || new == DYNAMIC {
        return;
    }
    function.walk_mut(&mut |op| {
        let is_sizes = |name: &str| ["sizes", "shape", "basis"].iter().any(|end| name.ends_with(end));
        for attr in op.attrs.iter_mut().filter(|attr| is_sizes(&attr.name)) {
            match &mut attr.value {
                Attr::DenseArray(_, sizes) => sizes.iter_mut().for_each(|size| *size = replace(size)),
                Attr::Array(sizes) => sizes.iter_mut().for_each(|size| {
                    if let Attr::Int(size, _) = size {
                        *size = replace(size);
                    }
                }),
                _ => {}
            }
        }
    });
}

fn convert_constant(op: &mut Op) {
    let name = if op.attr("values").is_some() { "values" } else { "value" };
    let (Some(value), [result]) = (op.attr(name).filter(|_| op.is(Kind::CONSTANT)), &op.results[..]) else {
        return;
    };
    // Many folds take another way for a splat, so elements that differ stay different.
    if let Attr::Dense(old, bits) = value
        && old.element() == result.ty().element()
        && !old.element().has_parts()
        && let count @ 2.. =
            result.ty().shape().iter().fold(1, |all: i64, &size| all.saturating_mul(size.max(0)))
        && count < bits.len() as i64
    {
        let value = Attr::Dense(result.ty().clone(), bits[..count as usize].to_vec());
        return op.set_attr(name, value);
    }
    let (old, bits) = match value {
        Attr::Int(value, ty) => (ty.clone(), *value as u64),
        Attr::Float(bits, format) => (Type::Float(*format), *bits),
        Attr::Dense(ty, bits) => (ty.clone(), bits.first().copied().unwrap_or(0)),
        _ => return,
    };
    let bits = match (old.element(), result.ty().element()) {
        _ if old == *result.ty() || result.ty().element().width().is_none() => return,
        (Type::Float(from), Type::Float(to)) => to.encode(from.decode(bits)),
        (from, _) => sign_extend(bits, from.width().unwrap_or(64)) as u64,
    };
    if let Some(value) = Op::constant(result.ty(), bits).attr("value") {
        op.set_attr(name, value.clone());
    }
}

/// Erases the casts that now do nothing, and gives sums and products the names for their new types.
fn mend(block: &mut Block) {
    let is_idle_cast = |op: &Op| {
        matches!(op.form(), Some(Form::Cast(..)))
            && matches!((&op.operands[..], &op.results[..]), ([from], [to]) if from.ty() == to.ty())
    };
    while let Some(at) =
        block.ops.iter().position(|op| is_idle_cast(op) && op.results[0].ty().as_shaped().is_none())
    {
        let cast = block.ops.remove(at);
        block.replace_uses(&cast.results[0], &cast.operands[0]);
    }
    for op in &mut block.ops {
        let stem = ["arith.add", "arith.sub", "arith.mul"]
            .into_iter()
            .find(|stem| op.name.strip_suffix(['i', 'f']) == Some(stem));
        if let (Some(stem), [result]) = (stem, &op.results[..]) {
            let name = format!("{stem}{}", if result.ty().element().is_float() { 'f' } else { 'i' });
            if op.name != name {
                (op.name, op.attrs) = (name.into(), Vec::new());
            }
        }
    }
}
