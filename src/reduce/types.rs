//! Reductions that change one type, or one size, throughout a function.

use super::edit::{Draft, Site};
use super::ops::is_scalar;
use crate::interp::Kind;
use crate::ir::{Attr, Container, DYNAMIC, Layout, Op, Shaped, Type};
use crate::retype::{Among, Extents, cap_extents, change_size, change_types, drop_dimension, infer_layouts};
use crate::schedule::{Schedule, Step};
use std::collections::BTreeSet;

/// Proposes a change of the function. If there are calls, the other functions must change with it.
fn change(site: &mut Site<'_>, edit: impl Fn(&mut Op)) {
    let mut has_calls = false;
    site.module.body.walk(&mut |op| has_calls |= op.is(Kind::CALL));
    for is_everywhere in [false, true].into_iter().filter(|&all| has_calls || !all) {
        site.propose(|draft| {
            let functions = draft.block.ops.iter_mut().enumerate().filter(|(_, op)| op.is_function());
            for (_, function) in functions.filter(|(at, _)| is_everywhere || *at == draft.at) {
                edit(function);
                infer_layouts(std::slice::from_mut(function));
            }
        });
    }
}

fn retype(site: &mut Site<'_>, convert: impl Fn(&Type) -> Type) {
    change(site, |function| change_types(function, &convert));
}

/// Up to so many shaped types are also shrunk one at a time.
const FEW_TYPES: usize = 6;

/// Makes one size of one type smaller, and leaves equal sizes elsewhere as they are.
fn shrink_alone(site: &mut Site<'_>, ty: &Type) {
    for (dim, &size) in ty.shape().iter().enumerate() {
        for new in [1, 2].into_iter().filter(|&new| new < size || size == DYNAMIC) {
            let mut shape = ty.shape().to_vec();
            shape[dim] = new;
            retype(site, |other| if other == ty { ty.with_shape(shape.clone()) } else { other.clone() });
        }
    }
}

/// Takes a dimension out of the function, and out of the tile and vector sizes of its schedule too.
fn drop_scheduled_dimension(draft: &mut Draft<'_>, rank: usize, dim: usize) {
    drop_dimension(draft.op(), Among::All, rank, dim);
    draft.block.walk_mut(&mut |op| {
        let is_step = Step::of(op).is_some();
        for attr in op.attrs.iter_mut().filter(|attr| is_step && attr.name.ends_with("sizes")) {
            if let Attr::DenseArray(_, sizes) = &mut attr.value
                && sizes.len() == rank
            {
                sizes.remove(dim);
            }
        }
    });
}

/// Makes scalars of shaped values, static sizes of scalable and dynamic ones, small sizes of large ones, lower
/// ranks, dense layouts, and fewer or plainer element types.
pub(super) fn simplify(site: &mut Site<'_>) {
    if !site.op.is_function() {
        return;
    }
    let (mut elements, mut sizes): (Vec<&Type>, Vec<i64>) = (Vec::new(), Vec::new());
    let (mut ranks, mut shaped) = (BTreeSet::new(), Vec::new());
    site.op.walk(&mut |op| {
        for ty in op.operands.iter().chain(&op.results).map(|value| value.ty()) {
            sizes.extend(ty.shape());
            ranks.insert(ty.shape().len());
            if !ty.shape().is_empty() && !shaped.contains(&ty) {
                shaped.push(ty);
            }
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
            change(site, |function| change_size(function, size, new));
        }
    }
    if let Some(&largest @ 2..) = sizes.last() {
        for (whole, part, offset) in
            [(1, 1, 0), (2, 1, 0), (2, 1, 1), (2, 2, 0), (2, 2, 1), (3, 2, 1), (4, 2, 2), (4, 3, 1)]
        {
            change(site, |function| cap_extents(function, largest, Extents { whole, part, offset }));
        }
    }
    for &rank in &ranks {
        let has = |is_vector| {
            shaped.iter().any(|ty| ty.shape().len() == rank && ty.is(Container::Vector) == is_vector)
        };
        let apart = (has(true) && has(false)).then_some([Among::Vectors, Among::TensorsAndMemrefs]);
        for among in [Among::All].into_iter().chain(apart.into_iter().flatten()) {
            (0..rank).for_each(|dim| change(site, |function| drop_dimension(function, among, rank, dim)));
        }
        // A reduction or a slice gives one rank less than it takes, and both must lose the dimension.
        for dim in (0..rank).filter(|_| rank > 1 && ranks.contains(&(rank - 1))) {
            for lower in dim.saturating_sub(1)..(dim + 1).min(rank - 1) {
                change(site, |function| {
                    drop_dimension(function, Among::All, rank - 1, lower);
                    drop_dimension(function, Among::All, rank, dim);
                });
            }
        }
        if Schedule::of(site.module).transforms().next().is_some() {
            (0..rank).for_each(|dim| site.propose(|draft| drop_scheduled_dimension(draft, rank, dim)));
        }
    }
    retype(site, |ty| {
        ty.as_shaped().map_or(ty.clone(), |own| Shaped { layout: Layout::Identity, ..own.clone() }.into())
    });
    if shaped.len() <= FEW_TYPES {
        shaped.into_iter().for_each(|ty| shrink_alone(site, ty));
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
