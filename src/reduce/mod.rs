//! Finds the step to blame for a failure, and shrinks the failure: its pipeline to one pass, its program to a few ops, its input to plain values.
//!
//! A reduction only proposes programs. [`search`] alone orders, tests and accepts them.

mod attributes;
mod blame;
mod blocks;
mod control;
mod edit;
mod failure;
mod input;
mod isolate;
mod linalg;
mod measure;
pub(crate) mod oddities;
mod ops;
mod schedule;
mod search;
mod stretches;
mod types;
mod unpack;

pub(crate) use blame::{Blamed, Culprit, blame, can_trace_cheaply, first_culprit, second_opinion};
pub(crate) use failure::{Failure, Search, assess, gist, question};
pub(crate) use isolate::{blame_folds, in_context, isolate};
pub(crate) use measure::op_count;
pub(crate) use search::{Bounds, reduce};
pub(crate) use unpack::unpack;
