//! Works out which groups are duplicates, and of which.

use super::Triage;
use std::collections::{BTreeMap, BTreeSet};

/// Fills in `duplicate_of` where a note says as much. The first release had no such field.
///
/// A note was only a remark then, so it must not change what fails a run. It counts only if the two groups
/// are both silenced or both not.
pub(super) fn read_from_notes(triages: &mut BTreeMap<String, Triage>, stored: &BTreeSet<String>) {
    let is_silenced = |group: &str| triages.get(group).is_some_and(|triage| triage.status.silences());
    let mut noted = Vec::new();
    for (group, triage) in triages.iter().filter(|(_, triage)| triage.duplicate_of.is_none()) {
        if let Some((original, _)) = triage.note.as_deref().and_then(same_cause_as)
            && stored.contains(original)
            && is_silenced(original) == is_silenced(group)
        {
            noted.push((group.clone(), original.to_owned()));
        }
    }
    for (group, original) in noted {
        triages.entry(group).or_default().duplicate_of = Some(original);
    }
}

/// The id in a note that starts with "The same cause as ID.", and the rest of the note.
pub(super) fn same_cause_as(note: &str) -> Option<(&str, &str)> {
    let starts = ["The same cause as ", "the same cause as ", "Same cause as ", "same cause as "];
    let text = starts.iter().find_map(|start| note.strip_prefix(start))?;
    let (id, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    Some((id.trim_matches(|c: char| c.is_ascii_punctuation()), rest))
}

/// For each duplicate, its original: the group at the end of its chain of `duplicate_of`.
///
/// A chain ends before a group that is not `stored`. Merging two stores can close a chain to a circle,
/// and then the first id in the circle is the original.
pub(super) fn originals(
    triages: &BTreeMap<String, Triage>,
    stored: &BTreeSet<String>,
) -> BTreeMap<String, String> {
    let next = |group: &str| triages.get(group)?.duplicate_of.as_ref().filter(|id| stored.contains(*id));
    let original = |start: &String| {
        let mut chain = vec![start];
        while let Some(group) = next(chain[chain.len() - 1]) {
            if let Some(circle) = chain.iter().position(|seen| *seen == group) {
                return chain[circle..].iter().fold(group, |first, id| first.min(id)).clone();
            }
            chain.push(group);
        }
        chain[chain.len() - 1].clone()
    };
    let pairs = triages.keys().map(|group| (group.clone(), original(group)));
    pairs.filter(|(group, original)| group != original).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chains_end_at_a_stored_group_and_circles_at_their_first_id() {
        let links = [("a", "b"), ("b", "c"), ("d", "gone"), ("w", "z"), ("y", "z"), ("z", "y")];
        let triage = |original: &str| Triage { duplicate_of: Some(original.into()), ..Triage::default() };
        let triages = BTreeMap::from(links.map(|(group, original)| (group.to_owned(), triage(original))));
        let stored = triages.keys().cloned().chain(["c".into()]).collect();
        let expected = [("a", "c"), ("b", "c"), ("w", "y"), ("z", "y")];
        assert_eq!(originals(&triages, &stored), expected.map(|(a, b)| (a.into(), b.into())).into());
    }
}
