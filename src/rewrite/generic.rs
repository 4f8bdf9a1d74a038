//! `linalg.generic`, taken apart and put together.

use super::build::types;
use crate::ir::{AffineMap, Attr, Block, Container, Op, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum IteratorType {
    Parallel,
    Reduction,
}

impl IteratorType {
    fn read(attr: &Attr) -> Option<IteratorType> {
        match attr.keywords().next()? {
            "parallel" => Some(IteratorType::Parallel),
            "reduction" => Some(IteratorType::Reduction),
            _ => None,
        }
    }

    fn attr(self) -> Attr {
        Attr::other(match self {
            IteratorType::Parallel => "#linalg.iterator_type<parallel>",
            IteratorType::Reduction => "#linalg.iterator_type<reduction>",
        })
    }

    /// The iterators of a named op: it reduces over the loops that do not index its output.
    pub fn implied_by(output: &AffineMap) -> Vec<IteratorType> {
        let indexes =
            |dim| output.results.iter().any(|result| result.any(&|part| part.as_dim() == Some(dim)));
        (0..output.dims)
            .map(|dim| if indexes(dim) { IteratorType::Parallel } else { IteratorType::Reduction })
            .collect()
    }
}

/// The parts of a `linalg.generic`. Maps and block arguments are in the order inputs, outputs.
pub(super) struct Generic {
    pub inputs: Vec<Value>,
    pub outputs: Vec<Value>,
    pub maps: Vec<AffineMap>,
    pub iterators: Vec<IteratorType>,
    pub body: Block,
}

impl Generic {
    /// `None` for any other op.
    pub fn read(op: &Op) -> Option<Generic> {
        if op.name() != "linalg.generic" {
            return None;
        }
        let [inputs, outputs] = op.segments()?[..] else { return None };
        let iterators = op.attr("iterator_types")?.as_array()?;
        Some(Generic {
            inputs: inputs.to_vec(),
            outputs: outputs.to_vec(),
            maps: op.attr("indexing_maps")?.as_maps()?,
            iterators: iterators.iter().map(IteratorType::read).collect::<Option<_>>()?,
            body: op.body()?.clone(),
        })
    }

    pub fn into_op(self) -> Op {
        let results = types(&self.outputs).filter(|ty| ty.is(Container::Tensor));
        Op::segmented("linalg.generic", &[&self.inputs, &self.outputs], results)
            .with("indexing_maps", Attr::maps(self.maps))
            .with("iterator_types", Attr::Array(self.iterators.into_iter().map(IteratorType::attr).collect()))
            .with_body(self.body)
    }

    pub fn operands(&self) -> impl Iterator<Item = &Value> {
        self.inputs.iter().chain(&self.outputs)
    }

    pub fn output_maps(&self) -> &[AffineMap] {
        &self.maps[self.inputs.len()..]
    }

    /// Whether it gives results and touches no memref operand.
    pub fn is_on_tensors(&self) -> bool {
        !self.outputs.is_empty() && !self.operands().any(|operand| operand.ty().is(Container::MemRef))
    }
}
