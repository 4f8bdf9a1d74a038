//! Terms, and the store that holds each distinct one once. Two computations that are built alike are therefore
//! the same term, and most of what a pass leaves alone never reaches a solver.

use crate::ir::FloatType;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use std::cell::RefCell;

/// A position in [`Formulas`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Term(pub u32);

impl Term {
    pub const FALSE: Term = Term(0);
    pub const TRUE: Term = Term(1);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sort {
    Bool,
    /// Of up to 128 bits.
    Bits(u32),
    Float(FloatType),
}

impl Sort {
    /// Whether SMT-LIB's floats can stand in for this format.
    pub fn has_floats_of(format: FloatType) -> bool {
        matches!(format, FloatType::F16 | FloatType::BF16 | FloatType::F32 | FloatType::F64)
    }
}

/// From two bit-vectors of one width to a third. Each has its name in SMT-LIB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", prefix = "bv")]
pub(crate) enum Arithmetic {
    Add,
    Sub,
    Mul,
    UDiv,
    URem,
    SDiv,
    SRem,
    And,
    Or,
    Xor,
    Shl,
    LShr,
    AShr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Operator {
    Variable(u32),
    Constant(u128),
    Not,
    And,
    Or,
    IfThenElse,
    /// Among floats, all NaNs are equal and the two zeros are not.
    Equal,
    UnsignedLess,
    SignedLess,
    Arithmetic(Arithmetic),
    /// The bits from this one up.
    Extract(u32),
    ZeroExtend,
    SignExtend,
    /// The float that has these bits.
    AsFloat,
    /// The bits of a float. Those of a NaN are the positive quiet one's.
    AsBits,
    /// A function of SMT-LIB's theory of floats, and its rounding mode if it takes one.
    Float(&'static str, &'static str),
    /// The same for one that is indexed by the sort of its result, such as `to_fp`.
    Convert(&'static str, &'static str),
    /// A function of which only this is known: equal operands give equal results.
    Unknown(u64),
    /// Holds its operands together for the caller. It has no text.
    Tuple,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Node {
    pub operator: Operator,
    pub operands: SmallVec<[Term; 3]>,
    pub sort: Sort,
}

#[derive(Default)]
struct Store {
    /// Each with its [`Formulas::possible_ones`].
    nodes: Vec<(Node, u128)>,
    positions: FxHashMap<Node, Term>,
}

pub(crate) struct Formulas {
    store: RefCell<Store>,
    /// What each choice has become in another sort.
    pub(super) converted: RefCell<FxHashMap<(Term, Sort), Term>>,
}

pub(super) fn all_ones(width: u32) -> u128 {
    u128::MAX >> (128 - width)
}

pub(super) fn signed(bits: u128, width: u32) -> i128 {
    (bits << (128 - width)) as i128 >> (128 - width)
}

impl Default for Formulas {
    fn default() -> Formulas {
        let formulas = Formulas { store: RefCell::default(), converted: RefCell::default() };
        for truth in [0, 1] {
            formulas.make(Operator::Constant(truth), &[], Sort::Bool);
        }
        formulas
    }
}

impl Formulas {
    /// The term as it stands, with nothing simplified.
    pub fn make(&self, operator: Operator, operands: &[Term], sort: Sort) -> Term {
        let node = Node { operator, operands: operands.into(), sort };
        if let Some(&known) = self.store.borrow().positions.get(&node) {
            return known;
        }
        let ones = self.ones_of(&node);
        let store = &mut *self.store.borrow_mut();
        let term = Term(store.nodes.len() as u32);
        store.nodes.push((node.clone(), ones));
        store.positions.insert(node, term);
        term
    }

    pub fn node(&self, term: Term) -> Node {
        self.store.borrow().nodes[term.0 as usize].0.clone()
    }

    /// The operands of a term that has this operator.
    pub fn operands_of<const N: usize>(&self, operator: Operator, term: Term) -> Option<[Term; N]> {
        let store = self.store.borrow();
        let (node, _) = store.nodes.get(term.0 as usize).filter(|(node, _)| node.operator == operator)?;
        node.operands[..].try_into().ok()
    }

    pub fn sort(&self, term: Term) -> Sort {
        self.store.borrow().nodes[term.0 as usize].0.sort
    }

    pub fn width(&self, term: Term) -> u32 {
        match self.sort(term) {
            Sort::Bool => 1,
            Sort::Bits(width) => width,
            Sort::Float(format) => format.width(),
        }
    }

    /// The bits of a constant.
    pub fn value(&self, term: Term) -> Option<u128> {
        match self.store.borrow().nodes[term.0 as usize].0.operator {
            Operator::Constant(bits) => Some(bits),
            _ => None,
        }
    }

    /// The bits of a bit-vector that are not plainly zero.
    pub fn possible_ones(&self, term: Term) -> u128 {
        self.store.borrow().nodes[term.0 as usize].1
    }

    fn ones_of(&self, node: &Node) -> u128 {
        let Sort::Bits(width) = node.sort else { return 0 };
        let ones = |at: usize| self.possible_ones(node.operands[at]);
        let amount = || self.value(node.operands[1]).filter(|&amount| amount < width.into());
        let possible = match node.operator {
            Operator::Constant(bits) => bits,
            Operator::IfThenElse => ones(1) | ones(2),
            Operator::ZeroExtend => ones(0),
            Operator::Extract(low) => ones(0) >> low,
            Operator::Arithmetic(Arithmetic::And) => ones(0) & ones(1),
            Operator::Arithmetic(Arithmetic::Or | Arithmetic::Xor) => ones(0) | ones(1),
            Operator::Arithmetic(Arithmetic::Shl) => amount().map_or(u128::MAX, |amount| ones(0) << amount),
            Operator::Arithmetic(Arithmetic::LShr) => amount().map_or(u128::MAX, |amount| ones(0) >> amount),
            _ => u128::MAX,
        };
        possible & all_ones(width)
    }

    /// All that the roots are made of, each after its operands. The order depends only on their structure.
    pub(super) fn parts(&self, roots: &[Term]) -> Vec<Term> {
        let store = self.store.borrow();
        let (mut order, mut seen) = (Vec::new(), FxHashSet::default());
        let mut stack: Vec<(Term, bool)> = roots.iter().rev().map(|&root| (root, false)).collect();
        while let Some((term, is_expanded)) = stack.pop() {
            if is_expanded {
                order.push(term);
            } else if seen.insert(term) {
                stack.push((term, true));
                stack.extend(store.nodes[term.0 as usize].0.operands.iter().rev().map(|&part| (part, false)));
            }
        }
        order
    }

    /// The numbers of the variables in these terms.
    pub fn variables(&self, roots: &[Term]) -> Vec<u32> {
        let number = |part: Term| match self.node(part).operator {
            Operator::Variable(number) => Some(number),
            _ => None,
        };
        self.parts(roots).into_iter().filter_map(number).collect()
    }
}
