//! Puts one op alone in a function, for the subject to lower.
//!
//! Lowering a whole function would run the folders first, and so hide the very folds that are under test.

use crate::ir::{Attr, Block, Container, DYNAMIC, Module, Op, Type, Value};
use std::ops::Range;

/// The symbol of the function.
pub(super) const NAME: &str = "op";

/// A function that does what one op does.
pub(super) struct Alone {
    pub function: Op,
    /// For each of its arguments, a position among the op's operands followed by its captures.
    pub arguments: Vec<usize>,
    /// The arguments that are buffers in place of the op's results.
    pub destinations: Range<usize>,
}

impl Alone {
    /// The operands at the positions of `constants` go into the function with the op. All others are arguments,
    /// even those that are one value.
    pub fn new(op: &Op, constants: &[(usize, &Op)]) -> Alone {
        let (mut body, mut arguments, mut inside) = (Block::default(), Vec::new(), Vec::new());
        let captures = op.captures();
        for (position, value) in op.operands.iter().chain(&captures).enumerate() {
            inside.push(match constants.iter().find(|(at, _)| *at == position) {
                Some((_, constant)) => body.push(constant.duplicate()),
                None => {
                    arguments.push(position);
                    body.args.push(Value::new(value.ty().clone()));
                    body.args[body.args.len() - 1].clone()
                }
            });
        }
        let mut copy = op.duplicate();
        for (old, new) in captures.iter().zip(inside.split_off(op.operands.len())) {
            copy.blocks_mut().for_each(|block| block.replace_uses(old, &new));
        }
        copy.operands = inside;
        let exit = Op::new("func.return", copy.results.clone(), []);
        body.ops.extend([copy, exit]);
        Alone { function: Op::function(NAME, body), arguments, destinations: 0..0 }
    }

    /// The same for the op's form on buffers, if it is in destination-passing style: its results have the types
    /// of its last operands, and on buffers it writes to those. Many lowerings to loops take only that form.
    pub fn on_buffers(op: &Op) -> Option<Alone> {
        let destinations = &op.operands[op.operands.len().checked_sub(op.results.len())?..];
        let is_tied = |(result, destination): (&Value, &Value)| {
            result.ty() == destination.ty() && is_tensor(result.ty())
        };
        if op.results.is_empty() || !op.results.iter().zip(destinations).all(is_tied) {
            return None;
        }
        let operands = op.operands.iter().map(|operand| Value::new(buffer_type(operand.ty()))).collect();
        let destinations = op.operands.len() - destinations.len()..op.operands.len();
        Some(Alone { destinations, ..Alone::new(&Op { operands, results: Vec::new(), ..op.clone() }, &[]) })
    }

    pub fn module(&self) -> Module {
        Module::new(vec![self.function.clone()])
    }
}

fn is_tensor(ty: &Type) -> bool {
    ty.is(Container::Tensor) && !ty.is_unranked()
}

fn buffer_type(ty: &Type) -> Type {
    if is_tensor(ty) { Type::shaped(Container::MemRef, ty.shape(), ty.element().clone()) } else { ty.clone() }
}

/// A function with the op's own signature, which calls that of [`Alone::on_buffers`] on copies of its tensors.
/// Only the interpreter reads it.
pub(super) fn caller_on_tensors(op: &Op) -> Op {
    let mut body = Block::new(op.operands.iter().chain(&op.captures()).map(|value| value.ty().clone()));
    let mut passed = body.args.clone();
    for operand in passed[..op.operands.len()].iter_mut().filter(|operand| is_tensor(operand.ty())) {
        *operand = copy_to_buffer(&mut body, operand);
    }
    body.ops.push(Op::new("func.call", passed.clone(), []).with("callee", Attr::Symbol(NAME.into())));
    let written = passed[op.operands.len() - op.results.len()..].iter().zip(&op.results);
    let results: Vec<Value> = written
        .map(|(buffer, result)| {
            body.push(Op::new("bufferization.to_tensor", [buffer.clone()], [result.ty().clone()]))
        })
        .collect();
    body.ops.push(Op::new("func.return", results, []));
    Op::function("op_on_tensors", body)
}

fn copy_to_buffer(body: &mut Block, tensor: &Value) -> Value {
    let mut sizes = Vec::new();
    for dim in (0..tensor.ty().shape().len()).filter(|&dim| tensor.ty().shape()[dim] == DYNAMIC) {
        let dim = body.push(Op::constant(&Type::Index, dim as u64));
        sizes.push(body.push(Op::new("tensor.dim", [tensor.clone(), dim], [Type::Index])));
    }
    let buffer = body.push(Op::segmented("memref.alloc", &[&sizes, &[]], [buffer_type(tensor.ty())]));
    body.ops.push(Op::new("bufferization.materialize_in_destination", [tensor.clone(), buffer.clone()], []));
    buffer
}
