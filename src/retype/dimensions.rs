//! Takes one dimension out of the types of a function, and out of the lists, maps and indices that go with them.

use super::change_types;
use crate::interp::Kind;
use crate::ir::{AffineExpr, Attr, Container, DYNAMIC, Layout, Op, Shaped, Type, Value};

/// Which types of a rank lose a dimension. A transfer's vector and its base need not have the same rank.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Among {
    All,
    Vectors,
    TensorsAndMemrefs,
}

#[derive(Clone, Copy)]
struct Cut {
    among: Among,
    rank: usize,
    dim: usize,
}

impl Cut {
    fn affects(self, ty: &Type) -> bool {
        let is_vector = ty.is(Container::Vector);
        ty.shape().len() == self.rank
            && (self.among == Among::All || is_vector == (self.among == Among::Vectors))
    }
}

pub(crate) fn drop_dimension(function: &mut Op, among: Among, rank: usize, dim: usize) {
    let (cut, tosa_shape) =
        (Cut { among, rank, dim }, |rank| Type::Other(format!("!tosa.shape<{rank}>").into()));
    function.walk_mut(&mut |op| {
        let is_affected = op.operands.iter().chain(&op.results).any(|value| cut.affects(value.ty()));
        if op.name == "linalg.generic" && is_affected {
            drop_from_generic(op, rank, dim);
        } else if op.results.iter().any(|result| *result.ty() == tosa_shape(rank)) {
            drop_from_shape(op, cut);
        } else if is_affected && op.attr("permutation_map").is_some() {
            drop_from_transfer(op, cut);
            drop_index(op, cut);
        } else if is_affected && !op.is(Kind::STRUCTURED) {
            drop_from_lists(op, cut);
            drop_index(op, cut);
        }
    });
    change_types(function, |ty| match ty.as_shaped().filter(|_| cut.affects(ty)) {
        None if *ty == tosa_shape(rank) => tosa_shape(rank - 1),
        None => ty.clone(),
        Some(own) => {
            let below = (1 << dim) - 1;
            let mut new =
                Shaped { scalable: (own.scalable & below) | (own.scalable >> 1 & !below), ..own.clone() };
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

fn drop_from_shape(op: &mut Op, Cut { rank, dim, .. }: Cut) -> Option<()> {
    let (ty, bits) = op.attr("values")?.as_elements()?;
    let mut sizes = Vec::from_iter(bits.iter().copied().cycle().take(rank));
    (dim < sizes.len()).then(|| sizes.remove(dim))?;
    op.set_attr("values", Attr::Dense(ty.with_shape(vec![sizes.len() as i64]), sizes));
    Some(())
}

/// The map of a transfer goes from the dimensions of its base to those of its vector.
fn drop_from_transfer(op: &mut Op, cut: Cut) -> Option<()> {
    let mut map = op.attr("permutation_map")?.as_map()?.clone();
    if cut.among != Among::TensorsAndMemrefs && map.results.len() == cut.rank {
        map.results.remove(cut.dim);
        let mut in_bounds = op.attr("in_bounds")?.as_array()?.to_vec();
        (cut.dim < in_bounds.len()).then(|| in_bounds.remove(cut.dim));
        op.set_attr("in_bounds", Attr::Array(in_bounds));
    }
    if cut.among != Among::Vectors && map.dims == cut.rank {
        map.dims -= 1;
        for result in &mut map.results {
            *result = match result.as_dim() {
                Some(other) if other != cut.dim => AffineExpr::Dim(other - usize::from(other > cut.dim)),
                _ => AffineExpr::Const(0),
            };
        }
    }
    op.set_attr("permutation_map", Attr::Map(map));
    Some(())
}

/// The lists whose dynamic entries are the last operands of their op, in this order.
const MIXED_LISTS: [&str; 5] =
    ["static_offsets", "static_sizes", "static_strides", "static_low", "static_high"];

fn drop_from_lists(op: &mut Op, Cut { rank, dim, .. }: Cut) {
    let mut end = op.operands.len();
    for list in Vec::from_iter(MIXED_LISTS.iter().rev().filter_map(|name| op.attr(name)?.as_ints())) {
        let dynamic = |entries: &[i64]| entries.iter().filter(|&&entry| entry == DYNAMIC).count();
        end = end.saturating_sub(dynamic(&list));
        if list.len() == rank && list[dim] == DYNAMIC && end + dynamic(&list) <= op.operands.len() {
            op.remove_operand(end + dynamic(&list[..dim]));
        }
    }
    for attr in op.attrs.iter_mut().filter(|attr| attr.name != "operandSegmentSizes") {
        let may_be_dynamic = MIXED_LISTS.contains(&attr.name.as_str());
        match &mut attr.value {
            Attr::DenseArray(_, order) if order.len() == rank && attr.name.contains("perm") => {
                order.retain(|&other| other != dim as i64);
                order.iter_mut().for_each(|other| *other -= i64::from(*other > dim as i64));
            }
            Attr::DenseArray(_, list) if list.len() == rank && (may_be_dynamic || list[dim] != DYNAMIC) => {
                list.remove(dim);
            }
            Attr::Array(list) if list.len() == rank => drop(list.remove(dim)),
            Attr::Map(map) if map.results.len() == rank => drop(map.results.remove(dim)),
            _ => {}
        }
    }
    // The region of a pad or the like gets a position.
    let is_position = |args: &[Value]| args.len() == rank && args.iter().all(|arg| *arg.ty() == Type::Index);
    if op.name.starts_with("tensor.")
        && let Some(body) =
            op.body_mut().filter(|body| is_position(&body.args) && !body.uses(&body.args[dim]))
    {
        body.args.remove(dim);
    }
}

/// An access has an index for each dimension, right after what it accesses. A mask has only its bounds.
fn drop_index(op: &mut Op, cut: Cut) {
    let are_indices = |from: usize| {
        op.operands[from..].iter().take_while(|index| *index.ty() == Type::Index).count() == cut.rank
    };
    let accessed =
        (0..op.operands.len()).find(|&at| cut.affects(op.operands[at].ty()) && are_indices(at + 1));
    let first = accessed.map(|at| at + 1).or((op.name == "vector.create_mask").then_some(0));
    if let Some(first) =
        first.filter(|_| op.attr("map").is_none() && MIXED_LISTS.iter().all(|name| op.attr(name).is_none()))
    {
        op.remove_operand(first + cut.dim);
    }
}
