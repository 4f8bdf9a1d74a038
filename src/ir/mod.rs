//! MLIR's data model, and a reader and a writer for its generic form.
//!
//! A [`Module`] is a plain tree. Edit it like any other Rust data, and print it with `to_string`.

mod affine;
mod attr;
mod float;
mod op;
mod parse;
mod print;
#[cfg(test)]
mod tests;
mod types;

pub use affine::{AffineExpr, AffineMap, AffineOp, IntegerSet};
pub use attr::Attr;
pub use float::FloatType;
pub use op::{Block, Module, Op, Region, Value};
pub(crate) use op::{NamedAttr, ValueMap, ValueSet};
pub use parse::ParseError;
pub(crate) use parse::{MAX_SOURCE_BYTES, parse_type};
pub use types::{Container, DYNAMIC, Layout, Shaped, Type};
