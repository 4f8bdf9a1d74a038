//! Small changes to the loops and indexing maps of a structured op, after which it still verifies.

use super::Choices;
use super::nest::{Access, Nest};
use crate::ir::AffineExpr::{Const, Dim};
use crate::ir::AffineOp::{Add, CeilDiv, FloorDiv, Mod, Mul};

#[derive(Clone, Copy)]
enum AccessMutation {
    Permute,
    DropSubscript,
    DropAllSubscripts,
    ZeroSubscript,
    InsertSubscript,
    CompoundSubscript,
}

const ACCESS_MUTATIONS: &[(usize, AccessMutation)] = &[
    (6, AccessMutation::Permute),
    (4, AccessMutation::DropSubscript),
    (2, AccessMutation::DropAllSubscripts),
    (1, AccessMutation::ZeroSubscript),
    (1, AccessMutation::InsertSubscript),
    (2, AccessMutation::CompoundSubscript),
];

/// How often an input without subscripts is a scalar, and not a tensor or memref of rank 0.
const SCALAR_PERCENT: u32 = 75;
/// How often an inserted subscript is a loop's index, and not a constant.
const INSERTED_INDEX_PERCENT: u32 = 50;
const EVEN_ODDS: u32 = 50;

impl Nest {
    /// Mutates each input's map and the order of the loops, each `percent` times in a hundred. More rarely it
    /// declares a loop to be a reduction.
    pub fn mutate(&mut self, choose: &mut Choices<'_>, percent: u32) {
        for position in 0..self.inputs.len() {
            if choose.chance(percent) {
                let mut mutated = self.clone();
                mutated.inputs[position].mutate(choose, self);
                if mutated.unbounded_loop().is_none() {
                    *self = mutated;
                }
            }
        }
        if choose.chance(percent) {
            self.interchange(&choose.permutation(self.sizes.len()));
        }
        if choose.chance(percent / 3) && !self.sizes.is_empty() {
            self.is_reduction[choose.below(self.sizes.len())] = true;
        }
    }
}

impl Access {
    /// Changes how an input of `nest` is indexed, in one way.
    pub fn mutate(&mut self, choose: &mut Choices<'_>, nest: &Nest) {
        if self.is_scalar {
            return;
        }
        let (rank, position) = (self.exprs.len(), choose.below(self.exprs.len()));
        match choose.weighted(ACCESS_MUTATIONS) {
            AccessMutation::Permute => self.permute(choose),
            AccessMutation::DropAllSubscripts => {
                self.exprs.clear();
                self.is_scalar = choose.chance(SCALAR_PERCENT);
            }
            _ if rank == 0 => {}
            AccessMutation::DropSubscript => drop(self.exprs.remove(position)),
            _ if !nest.has_no_empty_loop() => {}
            AccessMutation::ZeroSubscript => self.exprs[position] = Const(0),
            AccessMutation::InsertSubscript => {
                let subscript = match choose.chance(INSERTED_INDEX_PERCENT) {
                    true => Dim(choose.below(nest.sizes.len())),
                    false => Const(choose.range(0..=1)),
                };
                self.exprs.insert(position, subscript);
            }
            AccessMutation::CompoundSubscript => self.make_compound(choose, nest),
        }
    }

    pub fn permute(&mut self, choose: &mut Choices<'_>) {
        let order = choose.permutation(self.exprs.len());
        self.exprs = order.into_iter().map(|position| self.exprs[position].clone()).collect();
    }

    /// Turns one subscript from a loop's index into a compound subscript, an expression of that index.
    pub fn make_compound(&mut self, choose: &mut Choices<'_>, nest: &Nest) {
        let plain = self.exprs.iter_mut().filter_map(|expr| Some((expr.as_dim()?, expr)));
        let Some((dim, subscript)) = choose.any(plain).filter(|_| nest.has_no_empty_loop()) else { return };
        let (index, size) = (Dim(dim), nest.sizes[dim]);
        let other = choose.below(nest.sizes.len());
        *subscript = match choose.pick(&[Add, Mul, FloorDiv, CeilDiv, Mod, Add, Mul]) {
            Add if other != dim && choose.chance(EVEN_ODDS) => index.binary(Add, Dim(other)),
            Add => index.binary(Add, Const(1)),
            // A negative factor needs an offset, which has to be a constant.
            Mul if size.is_static && choose.chance(EVEN_ODDS) => {
                index.binary(Mul, Const(-1)).binary(Add, Const(size.at[0] - 1))
            }
            op => index.binary(op, Const(choose.range(2..=3))),
        };
    }
}
