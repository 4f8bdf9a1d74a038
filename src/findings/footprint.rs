//! Describes a wrong rewrite by what it did, finely.
//!
//! A failure whose footprint contains a finding's is taken for a repeat of it.

use super::Footprint;
use super::census::{Census, KINDS};
use super::traits::tells_causes;
use crate::ir::Module;
use crate::oracle::Verdict;
use std::collections::BTreeSet;

impl Footprint {
    pub fn contains(&self, other: &Footprint) -> bool {
        self.0.is_superset(&other.0)
    }

    pub fn shared_with(&self, other: &Footprint) -> Footprint {
        Footprint(&self.0 & &other.0)
    }

    /// One expansion of a scalar op can have two faults, which only the inputs and so the verdicts tell apart.
    pub(super) fn with_verdict(mut self, verdict: Verdict) -> Footprint {
        if self.0.iter().any(|entry| entry.starts_with("-math.") || entry == "-float function")
            && !self.0.contains("-generic")
        {
            self.0.insert(format!("={}", verdict.name()));
        }
        self
    }

    /// Whether it tells what a step did, and not only what the program had.
    pub(super) fn has_changes(&self) -> bool {
        self.0.iter().any(|entry| !entry.starts_with('='))
    }

    /// The entries for traits that may be causes of their own.
    pub(super) fn suspects(&self) -> impl Iterator<Item = &String> {
        self.0.iter().filter(|entry| entry.strip_prefix('=').is_some_and(tells_causes))
    }

    /// Whether a smaller program has picked up something that could be a cause of its own. The reducer
    /// itself brings in generics, plain ops and static sizes.
    pub(super) fn strays_from(&self, outset: &Footprint) -> bool {
        let is_innocent = |entry: &str| {
            entry.contains('.')
                || entry.starts_with('+')
                || ["-generic", "-negation", "=an empty dimension"].contains(&entry)
        };
        self.0.difference(&outset.0).any(|entry| !is_innocent(entry))
    }

    /// The entries for what happened to the payload and the maps of a generic that went, which a matcher with several faults tells apart.
    pub(super) fn particulars(&self) -> impl Iterator<Item = &String> {
        let is_matcher = self.0.contains("-generic");
        let is_about_payload = |entry: &str| {
            !entry.starts_with('=')
                && !entry.contains('.')
                && !KINDS.contains(&entry.trim_start_matches(['+', '-']))
        };
        self.0.iter().filter(move |entry| is_matcher && is_about_payload(entry))
    }
}

/// `-name` for what went, `+name` for what came to a payload or took its op's place, and `=name` for
/// what was there to begin with.
pub(crate) fn footprint(before: &Module, after: &Module) -> Footprint {
    let (old, new) = (Census::of(before), Census::of(after));
    let mut entries: BTreeSet<String> = schedule(before).into_iter().map(String::from).collect();
    for (name, change) in old.changes(&new, 0) {
        if change < 0 || !name.contains('.') {
            entries.insert(format!("{}{name}", if change < 0 { '-' } else { '+' }));
        }
    }
    entries.extend(old.traits.keys().chain(&old.kinds()).map(|name| format!("={name}")));
    if !new.reductions.is_empty() {
        let casts = old.changes(&new, 1).get("cast").copied();
        entries.extend(casts.map(|change| if change < 0 { "-casts" } else { "+casts" }.to_owned()));
    }
    entries.extend((old.reduces_booleans && entries.contains("-generic")).then(|| "=booleans".into()));
    entries.extend((old.casts_inside && entries.contains("-generic")).then(|| "inner cast".into()));
    // The reducer writes any function of a float as a negation where it can.
    if entries.contains("-negation") {
        entries.insert("-float function".into());
    }
    entries.extend(old.is_remapped(&new).then(|| "other maps".into()));
    Footprint(entries)
}

/// The transform ops of a schedule that change the program.
pub(crate) fn schedule(module: &Module) -> Vec<&str> {
    let is_plumbing = |name: &str| {
        let last_word = name.rsplit('.').next().unwrap_or_default();
        matches!(last_word, "named_sequence" | "yield" | "match" | "apply_patterns" | "cast")
            || last_word.starts_with("get_")
            || last_word.contains("_handle")
    };
    let mut names = Vec::new();
    module
        .body
        .walk(&mut |op| names.extend(op.name().strip_prefix("transform.").filter(|name| !is_plumbing(name))));
    names
}
