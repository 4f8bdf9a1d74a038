//! Findings: what one holds, and the store that keeps them.

mod catalogue;
mod cause;
mod census;
mod describe;
mod disk;
mod duplicates;
#[cfg(feature = "cli")]
pub(crate) mod export;
mod finding;
mod footprint;
mod merge;
#[cfg(feature = "cli")]
pub(crate) mod report;
mod run_log;
mod sieve;
mod signature;
mod stack;
mod store;
#[cfg(feature = "cli")]
mod template;
mod text;
mod traits;
mod triage;

pub(crate) use catalogue::{Catalogue, Entry, Section};
pub(crate) use disk::{Damaged, StoreError};
pub(crate) use finding::{FORMAT, Finding, Footprint, Record};
pub(crate) use run_log::{Point, Row, RunLog};
pub(crate) use sieve::{Sieve, Sifted};
pub(crate) use store::{Group, Selection, Store};
pub(crate) use triage::{Decision, Status, Triage};
