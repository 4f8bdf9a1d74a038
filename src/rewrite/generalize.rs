//! Turns a named linalg op into the `linalg.generic` with the same region.

use super::driver::Replacement;
use super::generic::{Generic, IteratorType};
use super::{Fault, Faults};
use crate::ir::{AffineMap, Block, Container, Op, Value};

/// The ops that read each shaped operand at the position that they write.
const ELEMENTWISE: [&str; 26] = [
    "abs",
    "add",
    "ceil",
    "copy",
    "div",
    "div_unsigned",
    "elementwise",
    "erf",
    "exp",
    "fill",
    "floor",
    "log",
    "map",
    "max",
    "min",
    "mul",
    "negf",
    "powf",
    "reciprocal",
    "round",
    "rsqrt",
    "select",
    "sqrt",
    "square",
    "sub",
    "tanh",
];

pub(super) fn generalize(op: &Op, faults: &Faults) -> Option<Replacement> {
    let name = op.name().strip_prefix("linalg.").filter(|&name| name != "generic")?;
    let mut body = op.body()?.clone();
    let (inputs, outputs) = match name {
        "map" | "transpose" | "broadcast" => op.operands.split_at(op.operands.len().checked_sub(1)?),
        "reduce" => op.operands.split_at(op.operands.len() / 2),
        _ => <[&[Value]; 2]>::try_from(op.segments()?).ok()?.into(),
    };
    let output = outputs.first()?;
    let maps = stated_maps(op, faults).or_else(|| implied_maps(op, name, output, faults))?;
    let iterators = IteratorType::implied_by(maps.get(inputs.len())?);

    // Before release 22 the body of a map has no argument for the destination.
    if body.args.len() == inputs.len() {
        body.args.push(Value::new(output.ty().element().clone()));
    }
    if let ([lhs, rhs, _], [_]) = (&mut body.args[..], outputs)
        && lhs.ty() == rhs.ty()
        && faults.strikes(Fault::GeneralizeSwappedArguments)
    {
        std::mem::swap(lhs, rhs);
    }
    for statement in &mut body.ops {
        if let Some(signed) = signed_twin(statement.name())
            && faults.strikes(Fault::GeneralizeSignedCasts)
        {
            statement.name = signed.into();
        }
    }
    let generic = Generic { inputs: inputs.to_vec(), outputs: outputs.to_vec(), maps, iterators, body };
    Some(Replacement::ending_in(Block::default(), generic.into_op()))
}

/// The maps of a contraction that does not state any.
pub(super) fn default_maps(name: &str) -> Option<Vec<AffineMap>> {
    let (loops, operands): (usize, [&[usize]; 3]) = match name {
        "linalg.dot" => (1, [&[0], &[0], &[]]),
        "linalg.matvec" => (2, [&[0, 1], &[1], &[0]]),
        "linalg.vecmat" => (2, [&[1], &[1, 0], &[0]]),
        "linalg.matmul" => (3, [&[0, 2], &[2, 1], &[0, 1]]),
        "linalg.batch_matmul" => (4, [&[0, 1, 3], &[0, 3, 2], &[0, 1, 2]]),
        _ => return None,
    };
    Some(operands.map(|dims| AffineMap::projection(loops, dims.iter().copied())).into())
}

fn stated_maps(op: &Op, faults: &Faults) -> Option<Vec<AffineMap>> {
    let stated = op.attr("indexing_maps").or_else(|| op.attr("linalg.memoized_indexing_maps"));
    match (stated.and_then(|maps| maps.as_maps()), default_maps(op.name())) {
        (Some(stated), Some(defaults)) => Some(faults.pick(Fault::GeneralizeDefaultMaps, stated, defaults)),
        (stated, defaults) => stated.or(defaults),
    }
}

fn implied_maps(op: &Op, name: &str, output: &Value, faults: &Faults) -> Option<Vec<AffineMap>> {
    // A vector is passed to the body whole, like a scalar.
    let rank = |value: &Value| if value.ty().is(Container::Vector) { 0 } else { value.ty().shape().len() };
    let dims = |attr: &str| -> Option<Vec<usize>> {
        op.attr(attr)?.as_ints()?.into_iter().map(|dim| usize::try_from(dim).ok()).collect()
    };
    let without = |loops: usize, dropped: &[usize]| {
        AffineMap::projection(loops, (0..loops).filter(|dim| !dropped.contains(dim)))
    };
    let loops = rank(output);
    match name {
        "transpose" => {
            let permutation = dims("permutation")?;
            let inverse = (0..loops).map(|dim| permutation.iter().position(|&source| source == dim));
            let read =
                faults.pick(Fault::GeneralizeInvertedTranspose, inverse.collect::<Option<_>>()?, permutation);
            Some(vec![AffineMap::projection(loops, read), AffineMap::identity(loops)])
        }
        "broadcast" => {
            let added = dims("dimensions")?;
            let leading = (0..added.len()).collect();
            let added = faults.pick(Fault::GeneralizeLeadingBroadcast, added, leading);
            Some(vec![without(loops, &added), AffineMap::identity(loops)])
        }
        "reduce" => {
            let (loops, count) = (rank(&op.operands[0]), op.operands.len() / 2);
            let written = without(loops, &dims("dimensions")?);
            Some([vec![AffineMap::identity(loops); count], vec![written; count]].concat())
        }
        _ if ELEMENTWISE.contains(&name) => {
            Some(op.operands.iter().map(|operand| AffineMap::projection(loops, 0..rank(operand))).collect())
        }
        _ => None,
    }
}

fn signed_twin(cast: &str) -> Option<&'static str> {
    match cast {
        "arith.extui" => Some("arith.extsi"),
        "arith.uitofp" => Some("arith.sitofp"),
        "arith.fptoui" => Some("arith.fptosi"),
        _ => None,
    }
}
