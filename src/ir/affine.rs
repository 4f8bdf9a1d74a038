//! Affine expressions, maps and sets, as syntax. The interpreter gives them their meaning.

/// A binary operator of an affine expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AffineOp {
    /// `+`
    Add,
    /// `*`
    Mul,
    /// `mod`
    Mod,
    /// `floordiv`
    FloorDiv,
    /// `ceildiv`
    CeilDiv,
}

/// An affine or semi-affine expression. As in MLIR, `a - b` is `a + b * -1`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AffineExpr {
    /// A dimension, by position.
    Dim(usize),
    /// A symbol, by position.
    Symbol(usize),
    /// A constant.
    Const(i64),
    /// An operator and its two operands.
    Binary(AffineOp, Box<(AffineExpr, AffineExpr)>),
}

impl AffineExpr {
    /// `self op rhs`, unsimplified.
    pub fn binary(self, op: AffineOp, rhs: AffineExpr) -> AffineExpr {
        AffineExpr::Binary(op, Box::new((self, rhs)))
    }

    /// The position, if the expression is a bare dimension.
    pub fn as_dim(&self) -> Option<usize> {
        match self {
            AffineExpr::Dim(position) => Some(*position),
            _ => None,
        }
    }

    /// Whether this expression or any part of it satisfies `test`.
    pub(crate) fn any(&self, test: &impl Fn(&AffineExpr) -> bool) -> bool {
        test(self) || matches!(self, AffineExpr::Binary(_, sides) if sides.0.any(test) || sides.1.any(test))
    }

    /// Whether it multiplies two variables or divides by one.
    pub(crate) fn is_semi_affine(&self) -> bool {
        let varies = |expr: &AffineExpr| expr.any(&|part| matches!(part, Self::Dim(_) | Self::Symbol(_)));
        self.any(&|part| match part {
            Self::Binary(AffineOp::Mul, sides) => varies(&sides.0) && varies(&sides.1),
            Self::Binary(AffineOp::Mod | AffineOp::FloorDiv | AffineOp::CeilDiv, sides) => varies(&sides.1),
            _ => false,
        })
    }

    /// Visits each constant.
    pub(crate) fn constants(&self, visit: &mut impl FnMut(i64)) {
        match self {
            AffineExpr::Const(value) => visit(*value),
            AffineExpr::Binary(_, sides) => {
                [&sides.0, &sides.1].into_iter().for_each(|side| side.constants(visit))
            }
            _ => {}
        }
    }

    /// Replaces each dimension, symbol and constant by what `leaf` makes of it.
    pub(crate) fn map_leaves(&self, leaf: &impl Fn(&AffineExpr) -> AffineExpr) -> AffineExpr {
        match self {
            AffineExpr::Binary(op, sides) => sides.0.map_leaves(leaf).binary(*op, sides.1.map_leaves(leaf)),
            _ => leaf(self),
        }
    }
}

/// `(dims)[symbols] -> (results)`
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AffineMap {
    /// The number of dimensions.
    pub dims: usize,
    /// The number of symbols.
    pub symbols: usize,
    /// One expression for each result.
    pub results: Vec<AffineExpr>,
}

impl AffineMap {
    /// The map whose results are the dimensions at `positions`.
    pub fn projection(dims: usize, positions: impl IntoIterator<Item = usize>) -> AffineMap {
        AffineMap { dims, symbols: 0, results: positions.into_iter().map(AffineExpr::Dim).collect() }
    }

    /// `(d0, ..., dn) -> (d0, ..., dn)`
    pub fn identity(dims: usize) -> AffineMap {
        AffineMap::projection(dims, 0..dims)
    }

    /// The positions, if every result is a different bare dimension.
    pub fn as_projected_permutation(&self) -> Option<Vec<usize>> {
        let positions: Vec<usize> = self.results.iter().map(AffineExpr::as_dim).collect::<Option<_>>()?;
        positions.iter().enumerate().all(|(i, dim)| !positions[..i].contains(dim)).then_some(positions)
    }
}

/// The points at which every constraint holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IntegerSet {
    /// One result for each constraint.
    pub map: AffineMap,
    /// For each constraint: `== 0` if true, `>= 0` if false.
    pub equalities: Vec<bool>,
}
