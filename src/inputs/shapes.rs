//! Works out which dynamic sizes of a function's arguments must be equal, or must be some constant.

use crate::interp::{Kind, indexing_maps};
use crate::ir::{Block, DYNAMIC, Op, Value};
use rustc_hash::FxHashMap;

/// A size of an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Size {
    Fixed(i64),
    /// A dimension of a value, by the value's key. It stands for every size that must equal it.
    Free(usize, usize),
}

/// Union-find, in which a fixed size always represents its class.
#[derive(Default)]
struct Classes(FxHashMap<Size, Size>);

impl Classes {
    fn find(&mut self, value: &Value, dim: usize) -> Size {
        let own = match value.ty().shape().get(dim) {
            Some(&size) if size != DYNAMIC => return Size::Fixed(size),
            _ => Size::Free(value.key(), dim),
        };
        let root = std::iter::successors(Some(own), |size| self.0.get(size).copied()).last().unwrap_or(own);
        if root != own {
            self.0.insert(own, root);
        }
        root
    }

    fn unite(&mut self, a: (&Value, usize), b: (&Value, usize)) {
        match (self.find(a.0, a.1), self.find(b.0, b.1)) {
            (a, b) if a == b => {}
            (root, free @ Size::Free(..)) | (free @ Size::Free(..), root) => drop(self.0.insert(free, root)),
            _ => {}
        }
    }

    fn same_shape(&mut self, a: &Value, b: &Value) {
        (0..a.ty().shape().len().min(b.ty().shape().len())).for_each(|dim| self.unite((a, dim), (b, dim)));
    }

    fn learn(&mut self, op: &Op) {
        if op.is(Kind::STRUCTURED) {
            let mut loops: FxHashMap<usize, (&Value, usize)> = FxHashMap::default();
            for (map, operand) in indexing_maps(op).unwrap_or_default().iter().zip(&op.operands) {
                for (dim, position) in
                    map.results.iter().enumerate().filter_map(|(i, expr)| Some((i, expr.as_dim()?)))
                {
                    self.unite(*loops.entry(position).or_insert((operand, dim)), (operand, dim));
                }
            }
            op.results
                .iter()
                .rev()
                .zip(op.operands.iter().rev())
                .for_each(|(result, init)| self.same_shape(result, init));
        } else if op.is(Kind::SAME_SHAPE) {
            let shaped: Vec<_> =
                op.operands.iter().chain(&op.results).filter(|v| !v.ty().shape().is_empty()).collect();
            shaped.windows(2).for_each(|pair| self.same_shape(pair[0], pair[1]));
        }
    }
}

/// The sizes of each argument of a function.
pub(super) fn argument_sizes(body: &Block) -> Vec<Vec<Size>> {
    let mut classes = Classes::default();
    if body.args.iter().any(|arg| arg.ty().shape().contains(&DYNAMIC)) {
        body.walk(&mut |op| classes.learn(op));
    }
    body.args
        .iter()
        .map(|arg| (0..arg.ty().shape().len()).map(|dim| classes.find(arg, dim)).collect())
        .collect()
}
