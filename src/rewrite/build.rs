//! Builders for the small ops that several rewrites emit.

use crate::ir::{Attr, Block, DYNAMIC, Op, Type, Value};

pub(super) fn index_constant(block: &mut Block, value: i64) -> Value {
    block.push(Op::new("arith.constant", [], [Type::Index]).with("value", Attr::Int(value, Type::Index)))
}

/// An op whose two operands and result have one type.
pub(super) fn binary(name: &str, lhs: &Value, rhs: &Value) -> Op {
    Op::new(name, [lhs.clone(), rhs.clone()], [lhs.ty().clone()])
}

pub(super) fn linalg_yield(values: impl IntoIterator<Item = Value>) -> Op {
    Op::new("linalg.yield", values, [])
}

/// The positions of a type's dynamic dimensions.
pub(super) fn dynamic_dims(ty: &Type) -> Vec<usize> {
    (0..ty.shape().len()).filter(|&dim| ty.shape()[dim] == DYNAMIC).collect()
}

/// The run-time sizes of those dimensions of a tensor.
pub(super) fn sizes(block: &mut Block, tensor: &Value, dims: &[usize]) -> Vec<Value> {
    let size = |&dim: &usize| {
        let position = index_constant(block, dim as i64);
        block.push(Op::new("tensor.dim", [tensor.clone(), position], [Type::Index]))
    };
    dims.iter().map(size).collect()
}

pub(super) fn empty_tensor(block: &mut Block, ty: Type, dynamic_sizes: &[Value]) -> Value {
    block.push(Op::new("tensor.empty", dynamic_sizes.to_vec(), [ty]))
}

pub(super) fn types(values: &[Value]) -> impl Iterator<Item = Type> {
    values.iter().map(|value| value.ty().clone())
}
