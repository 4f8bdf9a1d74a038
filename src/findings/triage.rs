//! What people have decided about a group, and which releases have it.

use super::{FORMAT, duplicates};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Status {
    #[default]
    New,
    Known,
    Disputed,
    Fixed,
}

impl Status {
    /// Whether a run that meets the group still succeeds.
    pub fn silences(self) -> bool {
        matches!(self, Status::Known | Status::Disputed)
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The contents of `<group>.status.json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Triage {
    pub format: u32,
    pub status: Status,
    /// In RFC 3339 form and UTC. Absent if nobody has decided anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decided: Option<String>,
    /// Another group with the same cause, whose status then holds for both.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duplicate_of: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// What is wrong in the subject, in a sentence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub labelled_by: Option<String>,
    /// Whether compiling and executing both versions shows the difference, if that was tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub native_confirms: Option<bool>,
    /// Whether a search for an upstream report came up empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub no_report_found: Option<bool>,
    /// For each version that could judge the group, whether it fails there.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub releases: BTreeMap<String, bool>,
    /// The versions that were tried and could not, as when they lack the pass.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub unjudged_on: BTreeSet<String>,
}

/// What `mark` was told. A field that is absent stays as it was, and an empty text is removed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Decision {
    pub status: Option<Status>,
    pub duplicate_of: Option<String>,
    pub link: Option<String>,
    pub note: Option<String>,
    pub cause: Option<String>,
    pub labelled_by: Option<String>,
    pub native_confirms: Option<bool>,
    pub no_report_found: Option<bool>,
}

impl Default for Triage {
    fn default() -> Triage {
        Triage {
            format: FORMAT,
            status: Status::New,
            decided: None,
            duplicate_of: None,
            link: None,
            note: None,
            cause: None,
            labelled_by: None,
            native_confirms: None,
            no_report_found: None,
            releases: BTreeMap::new(),
            unjudged_on: BTreeSet::new(),
        }
    }
}

impl Triage {
    /// The first release had no fields for these facts, and kept them as sentences of the note.
    pub(super) fn with_facts_from_note(mut self) -> Triage {
        let says = |sentence: &str| self.note.as_ref().is_some_and(|note| note.contains(sentence));
        let native = says("Native code confirms it.").then_some(true);
        let native = native.or(says("Native code does not show it.").then_some(false));
        let no_report_found = says("No report found.").then_some(true);
        self.native_confirms = self.native_confirms.or(native);
        self.no_report_found = self.no_report_found.or(no_report_found);
        self
    }

    /// What native code and a search for reports have shown, in a few words each.
    pub fn evidence(&self) -> Vec<&'static str> {
        let native = self.native_confirms.map(|confirms| match confirms {
            true => "native code confirms it",
            false => "native code does not show it",
        });
        native.into_iter().chain((self.no_report_found == Some(true)).then_some("no report found")).collect()
    }

    /// Notes whether the group fails on a version, or with `None` that the version cannot tell.
    pub(super) fn record_release(&mut self, version: &str, fails: Option<bool>) {
        self.releases.extend(fails.map(|fails| (version.to_owned(), fails)));
        self.unjudged_on.insert(version.to_owned());
        self.unjudged_on.retain(|version| !self.releases.contains_key(version));
    }

    /// Takes the later decision. A version fails if it failed for either.
    pub(super) fn merge(&mut self, mut other: Triage) {
        if other.precedence() > self.precedence() {
            std::mem::swap(self, &mut other);
        }
        for (version, fails) in other.releases {
            *self.releases.entry(version).or_default() |= fails;
        }
        self.native_confirms = self.native_confirms.max(other.native_confirms);
        self.unjudged_on.extend(other.unjudged_on);
        self.unjudged_on.retain(|version| !self.releases.contains_key(version));
    }

    /// Every field of the decision breaks ties, so that the order of merging never does.
    fn precedence(&self) -> impl Ord {
        (
            &self.decided,
            self.status,
            &self.duplicate_of,
            &self.link,
            &self.note,
            &self.cause,
            &self.labelled_by,
            self.no_report_found,
        )
    }

    pub(super) fn decide(&mut self, decision: &Decision) {
        self.status = decision.status.unwrap_or(self.status);
        self.decided = Some(humantime::format_rfc3339_millis(std::time::SystemTime::now()).to_string());
        self.native_confirms = decision.native_confirms.or(self.native_confirms);
        let has_report_now = decision.link.as_ref().is_some_and(|link| !link.is_empty());
        self.no_report_found =
            decision.no_report_found.or(self.no_report_found.map(|was| was && !has_report_now));
        // Such a note would make it a duplicate again when it is next read.
        if decision.duplicate_of.as_deref() == Some("")
            && let Some((_, rest)) = self.note.as_deref().and_then(duplicates::same_cause_as)
        {
            self.note = (!rest.is_empty()).then(|| rest.to_owned());
        }
        for (field, text) in [
            (&mut self.duplicate_of, &decision.duplicate_of),
            (&mut self.link, &decision.link),
            (&mut self.note, &decision.note),
            (&mut self.cause, &decision.cause),
            (&mut self.labelled_by, &decision.labelled_by),
        ] {
            if let Some(text) = text {
                *field = (!text.is_empty()).then(|| text.clone());
            }
        }
    }
}
