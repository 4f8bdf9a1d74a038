//! Moves the permutations and projections of a generic's input maps into ops of their own.

use super::build::{empty_tensor, linalg_yield};
use super::driver::Replacement;
use super::generic::Generic;
use super::{Fault, Faults};
use crate::ir::{AffineMap, Attr, Block, Container, DYNAMIC, Op, Type, Value};

pub(super) fn unfold(op: &Op, faults: &Faults) -> Option<Replacement> {
    let mut generic = Generic::read(op).filter(Generic::is_on_tensors)?;
    let loops = static_loop_sizes(&generic)?;
    let identity = AffineMap::identity(loops.len());
    let has_only_tensors = generic.operands().all(|operand| operand.ty().is(Container::Tensor));
    if !faults.check(Fault::UnfoldScalarOperand, has_only_tensors) {
        return None;
    }

    let mut prelude = Block::default();
    for (input, map) in generic.inputs.iter_mut().zip(&mut generic.maps) {
        let Some(dims) = map.as_projected_permutation().filter(|_| *map != identity) else { continue };
        let is_broadcast = dims.len() < loops.len();
        let is_permuted = !dims.is_sorted();
        if is_permuted && !(is_broadcast && faults.strikes(Fault::UnfoldBroadcastOnly)) {
            *input = transpose(&mut prelude, input, &dims, faults);
        }
        if is_broadcast {
            *input = broadcast(&mut prelude, input, &dims, &loops, faults);
        }
        if is_broadcast || !faults.strikes(Fault::UnfoldStaleMap) {
            *map = identity.clone();
        }
    }
    (!prelude.ops.is_empty()).then(|| Replacement::ending_in(prelude, generic.into_op()))
}

/// The trip count of each loop, if every shape is static and they all agree.
fn static_loop_sizes(generic: &Generic) -> Option<Vec<i64>> {
    let mut loops = vec![None; generic.iterators.len()];
    for (operand, map) in generic.operands().zip(&generic.maps) {
        for (&size, result) in operand.ty().shape().iter().zip(&map.results) {
            if size == DYNAMIC || result.as_dim().is_some_and(|dim| *loops[dim].get_or_insert(size) != size) {
                return None;
            }
        }
    }
    loops.into_iter().collect()
}

/// Puts the dimensions of `input`, which the loops `dims` index, in the order of those loops.
fn transpose(block: &mut Block, input: &Value, dims: &[usize], faults: &Faults) -> Value {
    let permutation = sorting_permutation(dims);
    let inverse = sorting_permutation(&permutation);
    let permutation = faults.pick(Fault::UnfoldInvertedPermutation, permutation, inverse);
    let shape = permutation.iter().map(|&dim| input.ty().shape()[dim]).collect();
    copy(block, "linalg.transpose", ("permutation", permutation), input, shape)
}

/// Repeats `input` along the loops that are not among `dims`.
fn broadcast(block: &mut Block, input: &Value, dims: &[usize], loops: &[i64], faults: &Faults) -> Value {
    let added: Vec<usize> = (0..loops.len()).filter(|dim| !dims.contains(dim)).collect();
    let leading = (0..added.len()).collect();
    let added = faults.pick(Fault::UnfoldLeadingBroadcast, added, leading);
    copy(block, "linalg.broadcast", ("dimensions", added), input, loops.to_vec())
}

/// The positions of `keys`, from that of the smallest to that of the largest.
fn sorting_permutation(keys: &[usize]) -> Vec<usize> {
    let mut positions: Vec<usize> = (0..keys.len()).collect();
    positions.sort_by_key(|&position| keys[position]);
    positions
}

/// A named op that copies `input` into a fresh tensor, as its attribute directs.
fn copy(block: &mut Block, name: &str, attr: (&str, Vec<usize>), input: &Value, shape: Vec<i64>) -> Value {
    let element = &input.ty().as_shaped().expect("an unfolded operand is a ranked tensor").element;
    let ty = Type::tensor(shape, element.clone());
    let destination = empty_tensor(block, ty.clone(), &[]);
    let mut body = Block::new([element.clone(), element.clone()]);
    body.ops.push(linalg_yield([body.args[0].clone()]));
    let dims = Attr::i64_array(attr.1.into_iter().map(|dim| dim as i64));
    block.push(Op::new(name, [input.clone(), destination], [ty]).with(attr.0, dims).with_body(body))
}
