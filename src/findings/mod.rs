//! Findings: what one holds, and the store that keeps them.

mod finding;

pub(crate) use finding::{FORMAT, Finding, Footprint, Record};
