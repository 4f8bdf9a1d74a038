//! Reductions that change one type, or one size, throughout a function.

use super::edit::Site;
use super::ops::is_scalar;
use crate::interp::{Form, sign_extend};
use crate::ir::{Attr, Block, DYNAMIC, Op, Shaped, Type};

fn convert_constant(op: &mut Op) {
    let (Some(value), [result]) = (op.attr("value").filter(|_| op.name == "arith.constant"), &op.results[..])
    else {
        return;
    };
    let (old, bits) = match value {
        Attr::Int(value, ty) => (ty.clone(), *value as u64),
        Attr::Float(bits, format) => (Type::Float(*format), *bits),
        Attr::Dense(ty, bits) => (ty.clone(), bits.first().copied().unwrap_or(0)),
        _ => return,
    };
    let bits = match (old.element(), result.ty().element()) {
        _ if old == *result.ty() => return,
        (Type::Float(from), Type::Float(to)) => to.encode(from.decode(bits)),
        (from, _) => sign_extend(bits, from.width().unwrap_or(64)) as u64,
    };
    op.attrs = Op::constant(result.ty(), bits).attrs;
}

/// Erases the casts that now do nothing, and gives sums and products the names for their new types.
fn mend(block: &mut Block) {
    let is_idle_cast = |op: &Op| {
        matches!(op.form(), Some(Form::Cast(..)))
            && matches!((&op.operands[..], &op.results[..]), ([from], [to]) if from.ty() == to.ty())
    };
    while let Some(at) = block.ops.iter().position(|op| is_idle_cast(op) && is_scalar(op.results[0].ty())) {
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

fn retype(site: &mut Site<'_>, convert: impl Fn(&Type) -> Type) {
    site.propose(|draft| {
        draft.op().retype(&mut |ty| convert(ty));
        draft.op().walk_mut(&mut convert_constant);
        draft.op().blocks_mut().for_each(|block| block.walk_blocks_mut(&mut mend));
    });
}

/// Makes scalars of shaped values, static sizes of scalable and dynamic ones, small sizes of large ones, and fewer
/// or plainer element types.
pub(super) fn simplify(site: &mut Site<'_>) {
    if !site.op.is_function() {
        return;
    }
    let (mut elements, mut sizes): (Vec<&Type>, Vec<i64>) = (Vec::new(), Vec::new());
    site.op.walk(&mut |op| {
        for ty in op.operands.iter().chain(&op.results).map(|value| value.ty()) {
            sizes.extend(ty.shape());
            if is_scalar(ty.element()) && !elements.contains(&ty.element()) {
                elements.push(ty.element());
            }
        }
    });
    sizes.sort_unstable();
    sizes.dedup();
    retype(site, |ty| ty.element().clone());
    retype(site, |ty| ty.as_shaped().map_or(ty.clone(), |own| Shaped { scalable: 0, ..own.clone() }.into()));
    for &size in &sizes {
        let smaller: &[i64] = if size == DYNAMIC { &[1, 2, 3, 4] } else { &[1, 2, size / 2, size - 1] };
        for &new in smaller.iter().filter(|&&new| new > 0 && new != size) {
            let replace = |old: &i64| if *old == size { new } else { *old };
            retype(site, |ty| ty.with_shape(ty.shape().iter().map(replace).collect::<Vec<_>>()));
        }
    }
    retype(site, |ty| if *ty.element() == Type::Index { ty.clone() } else { ty.with_element(Type::I32) });
    for &element in &elements {
        let plain = if element.is_float() { Type::F32 } else { Type::I32 };
        for other in elements.iter().copied().chain([&plain]).filter(|&other| other != element).take(5) {
            retype(
                site,
                |ty| if ty.element() == element { ty.with_element(other.clone()) } else { ty.clone() },
            );
        }
    }
}
