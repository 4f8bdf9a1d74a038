//! What one run of the fuzzer did, as a file in `runs/` holds it.

use crate::subject::Identity;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RunLog {
    pub format: u32,
    /// In RFC 3339 form and UTC.
    pub started: String,
    pub seed: u64,
    pub seconds: f64,
    pub subject: Identity,
    pub rows: Vec<Row>,
    pub timeline: Vec<Point>,
    /// How many programs failed in each group.
    pub hits: BTreeMap<String, u64>,
}

/// What became of one target's programs in one pipeline.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Row {
    pub target: String,
    pub pipeline: String,
    pub programs: u64,
    pub rejected: u64,
    pub changed: u64,
    pub agreed: u64,
    pub declined: u64,
    pub disputed: u64,
    pub failed: u64,
    /// By reason.
    pub inconclusive: BTreeMap<String, u64>,
}

impl Row {
    /// Adds the counts of another.
    pub fn add(&mut self, other: Row) {
        self.programs += other.programs;
        self.rejected += other.rejected;
        self.changed += other.changed;
        self.agreed += other.agreed;
        self.declined += other.declined;
        self.disputed += other.disputed;
        self.failed += other.failed;
        for (reason, count) in other.inconclusive {
            *self.inconclusive.entry(reason).or_default() += count;
        }
    }
}

/// The totals at one moment of a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Point {
    pub seconds: f64,
    pub programs: u64,
    pub groups: u64,
}
