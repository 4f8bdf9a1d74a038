//! What people have decided about a group, and which releases have it.

use super::{FORMAT, duplicates};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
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
    /// For each version that was tried, whether the group fails there.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub releases: BTreeMap<String, bool>,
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
            releases: BTreeMap::new(),
        }
    }
}

impl Triage {
    /// Takes the later decision. A version fails if it failed for either.
    pub(super) fn merge(&mut self, mut other: Triage) {
        if other.precedence() > self.precedence() {
            std::mem::swap(self, &mut other);
        }
        for (version, fails) in other.releases {
            *self.releases.entry(version).or_default() |= fails;
        }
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
        )
    }

    pub(super) fn decide(&mut self, decision: &Decision) {
        self.status = decision.status.unwrap_or(self.status);
        self.decided = Some(humantime::format_rfc3339_millis(std::time::SystemTime::now()).to_string());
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
