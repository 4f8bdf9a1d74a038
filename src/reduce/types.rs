//! Reductions that change one type, or one size, throughout a function.

use super::edit::Site;
use super::ops::is_scalar;
use crate::ir::{DYNAMIC, Shaped, Type};
use crate::retype::{change_size, change_types, drop_dimension};
use std::collections::BTreeSet;

fn retype(site: &mut Site<'_>, convert: impl Fn(&Type) -> Type) {
    site.propose(|draft| change_types(draft.op(), &convert));
}

/// Makes scalars of shaped values, static sizes of scalable and dynamic ones, small sizes of large ones, lower
/// ranks, and fewer or plainer element types.
pub(super) fn simplify(site: &mut Site<'_>) {
    if !site.op.is_function() {
        return;
    }
    let (mut elements, mut sizes): (Vec<&Type>, Vec<i64>) = (Vec::new(), Vec::new());
    let mut ranks = BTreeSet::new();
    site.op.walk(&mut |op| {
        for ty in op.operands.iter().chain(&op.results).map(|value| value.ty()) {
            sizes.extend(ty.shape());
            ranks.insert(ty.shape().len());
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
            site.propose(|draft| change_size(draft.op(), size, new));
        }
    }
    for rank in ranks {
        (0..rank).for_each(|dim| site.propose(|draft| drop_dimension(draft.op(), rank, dim)));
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
