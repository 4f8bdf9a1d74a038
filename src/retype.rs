//! Changes the types throughout a function, and with them the constants and attributes that depend on them.
//!
//! The reducer and the mutator both use this. It knows MLIR's customs and not each op, so the result need not verify.

use crate::interp::{Form, Kind, sign_extend};
use crate::ir::{AffineExpr, Attr, Block, DYNAMIC, Layout, Op, Shaped, Type};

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

/// Takes dimension `dim` out of every type of this rank, and out of the lists and indices that go with those.
pub(crate) fn drop_dimension(function: &mut Op, rank: usize, dim: usize) {
    function.walk_mut(&mut |op| {
        if op.name == "linalg.generic" {
            drop_from_generic(op, rank, dim);
        } else if has_rank(op, rank) && !op.is(Kind::STRUCTURED) {
            drop_from_op(op, rank, dim);
        }
    });
    change_types(function, |ty| match ty.as_shaped().filter(|own| own.shape.len() == rank) {
        None => ty.clone(),
        Some(own) => {
            let mut new = Shaped { scalable: 0, ..own.clone() };
            new.shape.remove(dim);
            if let Layout::Strided(strides, _) = &mut new.layout
                && strides.len() == rank
            {
                strides.remove(dim);
            }
            new.into()
        }
    });
}

fn has_rank(op: &Op, rank: usize) -> bool {
    op.operands.iter().chain(&op.results).any(|value| value.ty().shape().len() == rank)
}

/// Takes a result out of the maps of that rank, and with it a loop that no map then has.
fn drop_from_generic(op: &mut Op, rank: usize, dim: usize) -> Option<()> {
    let mut maps = op.attr("indexing_maps")?.as_maps()?;
    let shortened = maps.iter_mut().filter(|map| map.results.len() == rank);
    let gone = shortened.map(|map| map.results.remove(dim)).last()?.as_dim();
    let is_used = |gone: &usize| {
        let without = |leaf: &AffineExpr| {
            if leaf.as_dim() == Some(*gone) { AffineExpr::Const(0) } else { leaf.clone() }
        };
        maps.iter().flat_map(|map| &map.results).any(|result| result.map_leaves(&without) != *result)
    };
    if let Some(gone) = gone.filter(|gone| !is_used(gone)) {
        let renumber = |leaf: &AffineExpr| match leaf.as_dim() {
            Some(other) if other > gone => AffineExpr::Dim(other - 1),
            _ => leaf.clone(),
        };
        for map in &mut maps {
            map.dims -= 1;
            map.results.iter_mut().for_each(|result| *result = result.map_leaves(&renumber));
        }
        let iterators = op.attr("iterator_types")?.as_array()?.iter().enumerate();
        let iterators = iterators.filter(|(at, _)| *at != gone).map(|(_, kind)| kind.clone()).collect();
        op.set_attr("iterator_types", Attr::Array(iterators));
        for index in op.body_mut()?.ops.iter_mut().filter(|inner| inner.name == "linalg.index") {
            let own = index.attr("dim")?.as_int()?;
            index.set_attr("dim", Attr::Int(own - i64::from(own > gone as i64), Type::I64));
        }
    }
    op.set_attr("indexing_maps", Attr::maps(maps));
    Some(())
}

fn drop_from_op(op: &mut Op, rank: usize, dim: usize) {
    for attr in op.attrs.iter_mut().filter(|attr| attr.name != "operandSegmentSizes") {
        match &mut attr.value {
            Attr::DenseArray(_, order) if order.len() == rank && attr.name.contains("perm") => {
                order.retain(|&other| other != dim as i64);
                order.iter_mut().for_each(|other| *other -= i64::from(*other > dim as i64));
            }
            Attr::DenseArray(_, list) if list.len() == rank && list[dim] != DYNAMIC => drop(list.remove(dim)),
            Attr::Array(list) if list.len() == rank => drop(list.remove(dim)),
            Attr::Map(map)
                if map.results.len() == rank && attr.name == "permutation_map" && map.dims == rank =>
            {
                map.dims -= 1;
                map.results = (0..map.dims).map(AffineExpr::Dim).collect();
            }
            Attr::Map(map) if map.results.len() == rank => drop(map.results.remove(dim)),
            _ => {}
        }
    }
    // An access has an index for each dimension, right after what it accesses.
    let is_accessed = |at: &usize| {
        let indices = op.operands[at + 1..].iter().take_while(|index| *index.ty() == Type::Index);
        op.operands[*at].ty().shape().len() == rank && indices.count() == rank
    };
    let is_access = op.attr("map").is_none() && op.attr("static_sizes").is_none();
    if let Some(at) = (0..op.operands.len()).find(is_accessed).filter(|_| is_access) {
        op.remove_operand(at + 1 + dim);
    }
}

fn convert_constant(op: &mut Op) {
    let name = if op.attr("values").is_some() { "values" } else { "value" };
    let (Some(value), [result]) = (op.attr(name).filter(|_| op.is(Kind::CONSTANT)), &op.results[..]) else {
        return;
    };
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
