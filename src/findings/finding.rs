//! One reduced failure, as `finding.json`, `before.mlir` and `after.mlir` hold it.

use super::cause::digest;
use super::{Footprint, Shipped};
use crate::oracle::{Reading, Verdict, Witness};
use crate::subject::{Identity, Pipeline};
use serde::{Deserialize, Serialize};

/// The version of `finding.json` that this release writes.
pub(crate) const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub record: Record,
    /// In MLIR's usual syntax, ending in a reproducer block that names the pipeline.
    pub before: String,
    /// Absent after a crash or a timeout. Invalid IR is in generic form.
    pub after: Option<String>,
}

impl Finding {
    /// `before` without its reproducer block.
    pub fn program(&self) -> &str {
        self.before.rsplit_once("{-#").map_or(&*self.before, |(program, _)| program).trim_end()
    }

    /// The ops of its program, apart from those that are written without their dialect.
    pub fn op_names(&self) -> impl Iterator<Item = &str> {
        self.program().lines().filter_map(op_on)
    }

    /// The same variant in another group.
    pub fn moved_to(mut self, group: &str) -> Finding {
        let record = &mut self.record;
        record.id = record.id.replacen(&record.group, group, 1);
        record.group = group.into();
        self
    }

    /// The same finding under another id in its group.
    pub fn with_next_id(mut self) -> Finding {
        self.record.id = format!("{}-{}", self.record.group, digest(&self.record.id, 4));
        self
    }
}

/// The name of the op that a line of printed IR starts, if it is written with its dialect.
pub(super) fn op_on(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let op = if line.starts_with('%') { line.split_once(" = ")?.1 } else { line };
    let is_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.');
    op.trim_start_matches('"').split(|c| !is_name(c)).next().filter(|name| name.contains('.'))
}

/// The contents of `finding.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub format: u32,
    /// The name of its folder: `group`, a hyphen, and four hexadecimal digits for the variant.
    pub id: String,
    /// Shared by the findings that have one cause. Only lower-case letters, digits and hyphens.
    pub group: String,
    /// The id of its cause, which is that of its group unless the store already had a group for it. The
    /// first release wrote none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause_id: Option<String>,
    /// Whether its run ended before it could be reduced and confirmed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unreduced: bool,
    pub verdict: Verdict,
    /// Present if the verdict is `disputed`.
    pub reading: Option<Reading>,
    /// One line on what the pass did.
    pub title: String,
    pub subject: Identity,
    /// Almost always a single pass.
    pub pipeline: Pipeline,
    /// The pattern, fold, transform op or planted fault that is to blame, where the subject can tell.
    pub pattern: Option<String>,
    /// Present if a closer look put the blame elsewhere than the run did at first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_blame: Option<Blame>,
    /// Whether the pass that was under test is innocent: the program has only upstream's ops, and fails in the
    /// parser, or in a fold or a pattern that `canonicalize` applies as well.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub inherited: bool,
    pub footprint: Footprint,
    /// The function that differs.
    pub function: Option<String>,
    /// Present if the two versions were run.
    pub witness: Option<Witness>,
    /// The verifier's error, or the assertion or signal of a crash.
    pub message: Option<String>,
    /// The innermost frames of a crash.
    pub frames: Vec<String>,
    /// The ops in `before.mlir`, without constants, terminators, functions and modules.
    pub ops: usize,
    /// The target that found it, or the name of the user's file.
    pub origin: String,
    /// When it was found, in RFC 3339 form and UTC.
    pub found: String,
}

/// A pipeline, and the pattern in it that seems to be at fault.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Blame {
    pub pipeline: Pipeline,
    pub pattern: Option<String>,
}

impl Record {
    /// How a run blames a repeat of this finding, since it gives a repeat no closer look.
    pub fn blame_of_repeats(&self) -> Blame {
        let own = || Blame { pipeline: self.pipeline.clone(), pattern: self.pattern.clone() };
        self.first_blame.clone().unwrap_or_else(own)
    }

    /// Whether it is inherited, or has a cause that this project has found in upstream MLIR.
    pub fn is_upstream(&self) -> bool {
        self.inherited || Shipped::with_cause_of(self).is_some()
    }

    /// Orders findings: silent ones first, and of each kind those in production passes.
    pub fn importance(&self) -> impl Ord + use<> {
        (!self.verdict.is_silent(), self.pipeline.is_test() && !self.subject.builtin)
    }
}
