//! `fuzz --reach`: the patterns that no program made apply.

use super::terminal::{inert, say};
use crate::campaign::Tally;
use crate::interp::covered_ops;
use crate::subject::{Subject, SubjectError};
use serde::Serialize;
use std::collections::BTreeSet;

#[derive(Serialize)]
pub(super) struct Unreached {
    /// How many canonicalization patterns the subject registers for the covered ops of the dialects that
    /// the generators aim at.
    registered: usize,
    /// Those of them that never applied.
    canonicalizations: Vec<String>,
    /// Any other pattern that a pass tried in vain.
    others: Vec<String>,
    applied: usize,
}

impl Unreached {
    pub fn new(subject: &mut dyn Subject, tally: &Tally) -> anyhow::Result<Unreached> {
        let is_aimed_at = |name: &&str| {
            ["arith.", "affine.", "linalg.", "tensor.", "scf."]
                .iter()
                .any(|dialect| name.starts_with(dialect))
        };
        let names: Vec<&str> = covered_ops().into_iter().filter(is_aimed_at).collect();
        let registered = subject.coverage().map(|coverage| coverage.canonicalization_patterns(&names));
        let missing = || SubjectError::Broken("--reach needs the resident worker".into());
        let registered: BTreeSet<String> = registered.ok_or_else(missing)??.into_iter().collect();
        let (applied, tried) = (&tally.reach.applied, &tally.reach.tried);
        Ok(Unreached {
            registered: registered.len(),
            canonicalizations: registered.difference(applied).cloned().collect(),
            others: (&(tried - applied) - &registered).into_iter().collect(),
            applied: applied.len(),
        })
    }

    pub fn print(&self) {
        let reached = self.registered - self.canonicalizations.len();
        say!("\n{reached} of {} canonicalization patterns applied.", self.registered);
        // For a pass that does not canonicalize, the full list would bury its own patterns.
        if reached > 0 {
            print_patterns("These did not:", &self.canonicalizations);
        }
        print_patterns("Other patterns that were tried and never applied:", &self.others);
    }
}

fn print_patterns(heading: &str, names: &[String]) {
    say!("{heading}{}", if names.is_empty() { " none" } else { "" });
    names.iter().for_each(|name| say!("  {}", inert(name)));
}
