//! Says what a reduced step did, coarsely enough to tell one cause from another and no more.

use super::census::{Census, KINDS};
use crate::ir::Module;

/// How the signature of a step starts that turns a generic into a named op.
pub(super) const MATCHED: &str = "makes ";

/// What a reduced step did, in words that are the same for every program with its cause. A step without
/// a named pattern needs more words to tell it from others.
pub(crate) fn signature(before: &Module, after: &Module, is_named: bool) -> Vec<String> {
    let (old, new) = (Census::of(before), Census::of(after));
    let changes = old.changes(&new, 1);
    let lost = |name: &str| changes.get(name).is_some_and(|&change| change < 0);
    let matched = changes
        .iter()
        .find(|(name, change)| **change > 0 && KINDS.contains(name))
        .filter(|_| lost("generic"));
    let mut words: Vec<String> = old.traits.iter().map(|name| format!("with {name}")).collect();
    if let Some((kind, _)) = matched {
        // A matcher can overlook several things at once. The first of them is cause enough.
        let fine = old.changes(&new, 0);
        let overlooked = [
            (old.is_remapped(&new), "changes the maps"),
            (lost("unary op"), "drops a unary op"),
            (lost("bitcast"), "drops a bitcast"),
            (lost("cast"), "drops a cast"),
            (changes.contains_key("cast") || old.casts_inside, "moves a cast"),
            (fine.keys().any(|name| name.ends_with(" cast") || name.contains(" to ")), "changes a cast"),
            (old.reduces_booleans, "on booleans"),
        ];
        let first = overlooked.into_iter().find(|entry| entry.0);
        first.into_iter().for_each(|(_, what)| words = vec![what.into()]);
        words.insert(0, format!("{MATCHED}{kind}"));
        return words;
    }
    if !is_named {
        words.extend(old.kinds().into_iter().map(|kind| format!("with {kind}")));
    }
    let is_telling = |name: &&str| lost(name) && !KINDS.contains(name) && !(is_named && name.contains('.'));
    words.extend(changes.keys().copied().filter(is_telling).map(|name| format!("rewrites {name}")));
    words
}
