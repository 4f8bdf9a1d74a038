//! Says what a reduced step did, coarsely enough to tell one cause from another and no more.

use super::census::{Census, KINDS};
use super::traits::{Tells, is_structured, traits};
use crate::interp::indexing_maps;
use crate::ir::{Attr, Container, DYNAMIC, Module, Op};

/// How the signature of a step starts that turns a generic into a named op.
pub(super) const MATCHED: &str = "makes ";

/// What a reduced step did, in words that are the same for every program with its cause. A step without
/// a named pattern needs more words to tell it from others. `program` is what the pass was given.
pub(super) fn signature(
    program: &Module,
    (before, after): (&Module, &Module),
    is_named: bool,
) -> Vec<String> {
    let (old, new) = (Census::of(before), Census::of(after));
    let changes = old.changes(&new, 1);
    let lost = |name: &str| changes.get(name).is_some_and(|&change| change < 0);
    let matched = changes
        .iter()
        .find(|(name, change)| **change > 0 && KINDS.contains(name))
        .filter(|_| new.count("generic") < old.count("generic"));
    // The reducer cannot take away what earlier steps bring in.
    let (given, finest) = (traits(program), if is_named { Tells::Causes } else { Tells::CausesOfAPass });
    let needed = old.traits.iter().filter(|(name, tells)| given.contains_key(*name) && **tells <= finest);
    let mut words: Vec<String> = needed.map(|(name, _)| format!("with {name}")).collect();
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
    if is_named {
        words.extend(rewritten_slice(before, after));
    } else {
        words.extend(old.kinds().into_iter().map(|kind| format!("with {kind}")));
    }
    let is_telling = |name: &&str| lost(name) && !KINDS.contains(name) && !(is_named && name.contains('.'));
    words.extend(changes.keys().copied().filter(is_telling).map(|name| format!("rewrites {name}")));
    words
}

fn slices(module: &Module) -> Vec<&Op> {
    let mut found = Vec::new();
    module
        .body
        .walk(&mut |op| found.extend(op.attr("static_strides").and(op.attr("static_sizes")).map(|_| op)));
    found
}

/// The last slice that a pattern replaced. One pattern often serves tensors, buffers and other ops alike,
/// with separate code for steps and for dropped dimensions.
fn rewritten_slice(before: &Module, after: &Module) -> Option<String> {
    let kept = slices(after);
    let is_same = |old: &Op, new: &Op| {
        let types = |op: &Op| op.results.iter().map(|result| result.ty().clone()).collect::<Vec<_>>();
        old.name == new.name && old.attrs == new.attrs && types(old) == types(new)
    };
    let slice = slices(before).into_iter().rfind(|old| !kept.iter().any(|new| is_same(old, new)))?;
    let steps = slice.attr("static_strides").and_then(Attr::as_ints)?;
    let mut shaped =
        slice.operands.iter().chain(&slice.results).filter(|value| value.ty().as_shaped().is_some());
    let kind = if slice.operands.first()?.ty().is(Container::MemRef) { "subview" } else { "slice" };
    Some(if steps.iter().any(|&step| step != 1 && step != DYNAMIC) {
        format!("on a {kind} with steps")
    } else if shaped.any(|value| value.ty().shape().len() != steps.len()) {
        format!("on a {kind} of another rank")
    } else {
        format!("on a {kind}")
    })
}

/// The words for those of a program's maps under which a tile's image is not the box between its corners.
pub(super) fn awkward_maps(program: &Module) -> Vec<String> {
    traits(program)
        .into_keys()
        .filter(|name| name.ends_with(" map"))
        .map(|name| format!("with {name}"))
        .collect()
}

/// Whether a structured op indexes an operand by anything but plain loops.
pub(super) fn has_compound_map(program: &Module) -> bool {
    let mut found = false;
    program.body.walk(&mut |op| {
        if is_structured(op) {
            let maps = indexing_maps(op).unwrap_or_default();
            found |= maps.iter().flat_map(|map| &map.results).any(|expr| expr.as_dim().is_none());
        }
    });
    found
}

/// The op of a program, if any, that is tiled by code of its own and not by that of the structured ops.
pub(super) fn own_tiler(program: &Module) -> Option<&'static str> {
    let census = Census::of(program);
    ["tensor.pad", "linalg.pack", "linalg.unpack", "linalg.softmax"]
        .into_iter()
        .find(|name| census.count(name) > 0)
}
