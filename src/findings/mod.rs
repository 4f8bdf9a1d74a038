//! Findings: what one holds, which group it belongs to, and the store that keeps them.
//!
//! `campaign::stages` shows how the parts are used, in order.

mod catalogue;
mod cause;
mod census;
mod confirm;
mod describe;
mod disk;
mod duplicates;
#[cfg(feature = "cli")]
pub(crate) mod export;
mod finding;
mod footprint;
mod index;
mod merge;
mod recognise;
#[cfg(feature = "cli")]
pub(crate) mod report;
mod run_log;
mod selection;
mod shipped;
mod store;
#[cfg(feature = "cli")]
mod template;
mod text;
mod traits;
mod triage;

pub(crate) use catalogue::{Catalogue, Entry, Section};
pub(crate) use confirm::{Portable, confirm};
pub(crate) use describe::{Draft, describe, describe_unreduced};
pub(crate) use disk::{Damaged, StoreError};
pub(crate) use finding::{FORMAT, Finding, Record};
pub(crate) use footprint::{Footprint, adds_no_suspect};
pub(crate) use index::Index;
pub(crate) use recognise::{Appearance, Conclusion, Recogniser, Scrutiny};
pub(crate) use run_log::{Point, Row, RunLog};
pub(crate) use selection::Selection;
pub(crate) use shipped::Shipped;
pub(crate) use store::{Group, Store};
pub(crate) use triage::{Decision, Status, Triage};
