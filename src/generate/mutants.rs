//! Small changes to a user's program, which keep it near the shapes that their pass matches.

use super::builder::{Case, Gen};
use super::{Choices, Features};
use crate::interp::Form;
use crate::ir::{AffineExpr, Attr, Block, DYNAMIC, Module, Op, Type, Value};

/// One of the seeds with a few changes to its first op, which is a function. It need not verify.
pub(crate) fn mutate(seeds: &[Module], choices: &mut Choices<'_>, features: &Features) -> Case {
    let mut g = Gen::new(choices, features);
    let mut module = seeds[g.choose.below(seeds.len())].clone();
    let mut name = String::new();
    if let Some(function) = module.body.ops.first_mut().filter(|function| function.body().is_some()) {
        name = function.symbol().unwrap_or_default().into();
        if g.choose.chance(25) {
            g.resize(function);
        }
        for _ in 0..g.choose.count(1..=4, 45) {
            let mut count = 0;
            function.walk(&mut |_| count += 1);
            let mut skip = g.choose.below(count - 1);
            g.mutate_within(&mut function.regions[0][0], &mut Vec::new(), &mut skip);
        }
        function.regions[0][0].args.append(&mut g.arguments);
        function.update_function_type();
    }
    Case { module, function: name, pins: Vec::new(), seed: g.seed }
}

impl Gen<'_, '_> {
    /// Gives every dimension of one size another, or makes it dynamic.
    fn resize(&mut self, function: &mut Op) {
        let sizes = function.regions[0][0].args.iter().flat_map(|arg| arg.ty().shape());
        let Some(&old) = self.choose.any(sizes) else { return };
        let new = self.choose.pick(&[1, 2, 3, 5, DYNAMIC]);
        function.retype(&mut |ty| {
            ty.with_shape(
                ty.shape().iter().map(|&size| if size == old { new } else { size }).collect::<Vec<_>>(),
            )
        });
    }

    /// Changes the op that comes after `skip` others. `visible` holds the values in scope.
    fn mutate_within(&mut self, block: &mut Block, visible: &mut Vec<Value>, skip: &mut usize) {
        let outer = visible.len();
        visible.extend(block.args.iter().cloned());
        for at in 0..block.ops.len() {
            *skip = skip.wrapping_sub(1);
            if *skip == usize::MAX {
                let before = self.mutate_op(&mut block.ops[at], visible);
                block.ops.splice(at..at, before);
                break;
            }
            let op = &mut block.ops[at];
            // The payload of a named op must stay what its name says.
            if !op.has_implied_payload() {
                op.blocks_mut().for_each(|inner| self.mutate_within(inner, visible, skip));
            }
            visible.extend(op.results.iter().cloned());
        }
        visible.truncate(outer);
    }

    /// Changes an op, and gives any ops that must come before it.
    fn mutate_op(&mut self, op: &mut Op, visible: &[Value]) -> Vec<Op> {
        let position = self.choose.below(op.operands.len());
        match (self.choose.below(8), op.operands.get(position).cloned()) {
            (0 | 1, Some(operand)) if operand.ty().width().is_some() => {
                let mut changed = operand.clone();
                let mut ops = self
                    .block([], |g, _| {
                        g.fuel = 0;
                        changed = match (g.choose.below(3), g.row(operand.ty())) {
                            (0, _) => g.cast_chain(operand.clone(), 1, operand.ty()),
                            (1, row) => g.apply(row, operand.ty(), Some(operand.clone())),
                            _ => g.leaf(operand.ty()),
                        };
                        Op::new("", [], [])
                    })
                    .ops;
                ops.pop();
                op.operands[position] = changed;
                return ops;
            }
            (2, Some(operand)) => {
                let others = visible.iter().filter(|other| other.ty() == operand.ty());
                op.operands[position] = self.choose.any(others).cloned().unwrap_or(operand);
            }
            (3, Some(operand)) if matches!(op.form(), Some(Form::Same(_) | Form::Divide | Form::Shift)) => {
                let other = self.row(operand.ty());
                if op.operands.len() == other.form.operand_count() {
                    (op.name, op.attrs) = (other.name.into(), Vec::new());
                }
            }
            (4, Some(_)) if op.form().is_some() => {
                self.menu.flags = 100;
                *op = self.flagged(op.clone());
            }
            _ if op.name == "arith.constant" && op.results[0].ty().element().width().is_some() => {
                let bits = self.interesting(op.results[0].ty().element());
                op.attrs = Op::constant(op.results[0].ty(), bits).attrs;
            }
            _ if op.has_implied_payload() && op.body().is_some() => {}
            _ => {
                let attrs = op.attrs.iter_mut().filter(|attr| attr.name != "operandSegmentSizes");
                self.choose.any(attrs).into_iter().for_each(|attr| self.nudge(&mut attr.value));
            }
        }
        Vec::new()
    }

    fn nudge(&mut self, attr: &mut Attr) {
        let step = self.choose.pick(&[1, -1, 2]);
        match attr {
            Attr::Int(value, ty) if *ty != Type::I1 => *value = value.wrapping_add(step),
            Attr::DenseArray(_, values) => {
                self.choose
                    .any(values.iter_mut().filter(|value| **value != DYNAMIC))
                    .into_iter()
                    .for_each(|value| *value = value.saturating_add(step));
            }
            Attr::Array(elements) => {
                self.choose.any(elements.iter_mut()).into_iter().for_each(|element| self.nudge(element))
            }
            Attr::Map(map) | Attr::Set(crate::ir::IntegerSet { map, .. }) if !map.results.is_empty() => {
                let (first, second) =
                    (self.choose.below(map.results.len()), self.choose.below(map.results.len()));
                let shifted = |leaf: &AffineExpr| match leaf {
                    AffineExpr::Const(value) => AffineExpr::Const(value.saturating_add(step)),
                    _ => leaf.clone(),
                };
                if first == second {
                    map.results[first] = map.results[first].map_leaves(&shifted)
                } else {
                    map.results.swap(first, second)
                }
            }
            _ => {}
        }
    }
}
