//! Splits an all-parallel `linalg.generic` into one op for each statement of its body.

use super::build::{dynamic_dims, empty_tensor, linalg_yield, sizes, types};
use super::driver::Replacement;
use super::generic::{Generic, IteratorType};
use super::{Fault, Faults};
use crate::ir::{AffineMap, Block, Op, Value, ValueMap};

pub(super) fn decompose(op: &Op, faults: &Faults) -> Option<Replacement> {
    let mut rest = Generic::read(op)?;
    let (_, statements) = rest.body.ops.split_last()?;
    let splits = statements.len() > 1
        && rest.is_on_tensors()
        && statements.iter().all(|statement| is_pure(statement) && gives_scalars(statement))
        && rest.output_maps().iter().all(|map| map.as_projected_permutation().is_some())
        && faults.check(Fault::DecomposeReduction, writes_each_element_once(&rest));
    if !splits {
        return None;
    }

    // Intermediate tensors are laid out like the first output, which has an element for each iteration.
    let mut prelude = Block::default();
    let dims = dynamic_dims(rest.outputs[0].ty());
    let dims = faults.pick(Fault::DecomposeSizePosition, dims.clone(), (0..dims.len()).collect());
    let dynamic_sizes = sizes(&mut prelude, &rest.outputs[0], &dims);
    for _ in 1..statements.len() {
        let statement = rest.body.ops.remove(0);
        let defined = statement.results.clone();
        let destinations = types(&defined)
            .map(|ty| empty_tensor(&mut prelude, rest.outputs[0].ty().with_element(ty), &dynamic_sizes))
            .collect();
        let peeled = peel(&rest, statement, destinations, faults).into_op();
        feed(&mut rest, &defined, &peeled.results, faults);
        prelude.ops.push(peeled);
    }
    Some(Replacement::ending_in(prelude, rest.into_op()))
}

fn writes_each_element_once(generic: &Generic) -> bool {
    generic.iterators.iter().all(|&iterator| iterator == IteratorType::Parallel)
        && generic.output_maps().iter().all(|map| map.results.len() == map.dims)
}

/// Splitting runs one statement on all elements before the next, which would reorder memory effects.
fn is_pure(op: &Op) -> bool {
    let known = match op.name().split_once('.') {
        Some(("arith" | "math" | "index" | "ub", _)) => true,
        Some(("affine", name)) => {
            matches!(name, "apply" | "min" | "max" | "linearize_index" | "delinearize_index")
        }
        Some(("scf", name)) => matches!(name, "if" | "for" | "yield"),
        _ => matches!(op.name(), "linalg.index" | "tensor.extract" | "tensor.dim"),
    };
    known && op.blocks().all(|block| block.ops.iter().all(is_pure))
}

fn gives_scalars(op: &Op) -> bool {
    !op.results.is_empty() && op.results.iter().all(|result| result.ty().width().is_some())
}

/// The op that runs only `statement`. It reads every operand of `whole`, so its loops are the same.
fn peel(whole: &Generic, mut statement: Op, destinations: Vec<Value>, faults: &Faults) -> Generic {
    let mut body = Block::new(types(&whole.body.args).chain(types(&statement.results)));
    let mut arguments: ValueMap<Value> = whole.body.args.iter().cloned().zip(body.args.clone()).collect();
    let (output, destination) = (&whole.body.args[whole.inputs.len()], &body.args[whole.body.args.len()]);
    let confusable = statement.operands.contains(output) && output.ty() == destination.ty();
    if confusable && faults.strikes(Fault::DecomposeFreshOutput) {
        arguments.insert(output.clone(), destination.clone());
    }
    if let [lhs, rhs] = &mut statement.operands[..]
        && lhs.ty() == rhs.ty()
        && faults.strikes(Fault::DecomposeSwappedOperands)
    {
        std::mem::swap(lhs, rhs);
    }
    statement.walk_mut(&mut |op| substitute(op, &arguments));
    let terminator = linalg_yield(statement.results.clone());
    body.ops = vec![statement, terminator];

    let mut maps = whole.maps.clone();
    maps.extend(destinations.iter().map(|_| whole.output_maps()[0].clone()));
    let inputs = whole.operands().cloned().collect();
    Generic { inputs, outputs: destinations, maps, iterators: whole.iterators.clone(), body }
}

/// Makes `rest` read the values `defined` from `tensors`, which become its last inputs.
fn feed(rest: &mut Generic, defined: &[Value], tensors: &[Value], faults: &Faults) {
    let first_output = rest.inputs.len();
    let layout = rest.output_maps()[0].clone();
    let in_loop_order = AffineMap::projection(layout.dims, 0..layout.results.len());
    let layout = faults.pick(Fault::DecomposeIdentityRead, layout, in_loop_order);
    let outputs = rest.body.args[first_output..].to_vec();
    let added: Vec<Value> = types(defined).map(Value::new).collect();

    rest.inputs.extend_from_slice(tensors);
    rest.maps.splice(first_output..first_output, vec![layout; added.len()]);
    rest.body.args.splice(first_output..first_output, added.clone());

    let mut arguments: ValueMap<Value> = defined.iter().cloned().zip(added).collect();
    if outputs.iter().any(|output| rest.body.uses(output)) && faults.strikes(Fault::DecomposeOutputArgument) {
        arguments.extend(outputs.into_iter().zip(rest.body.args[first_output..].iter().cloned()));
    }
    rest.body.walk_mut(&mut |op| substitute(op, &arguments));
}

fn substitute(op: &mut Op, replacements: &ValueMap<Value>) {
    for operand in &mut op.operands {
        if let Some(replacement) = replacements.get(operand) {
            *operand = replacement.clone();
        }
    }
}
