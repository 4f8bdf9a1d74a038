//! Formulas over bit-vectors and floats, and their text in SMT-LIB. Nothing here knows about ops or starts a solver.

mod bits;
mod integers;
mod query;
mod simplify;
mod term;

pub(crate) use query::{Answer, Query, Script, Solve};
pub(crate) use term::{Arithmetic, Formulas, Operator, Sort, Term};
