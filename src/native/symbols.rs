//! Picks out and renames the symbols of a module, so that several modules can become one.

use crate::ir::{Attr, Module, Op};
use rustc_hash::FxHashSet;

/// The definition called `root`, then everything that it needs.
pub(super) fn reachable(module: &Module, root: &str) -> Vec<Op> {
    let (mut names, mut found) = (vec![root], Vec::new());
    let mut seen = FxHashSet::from_iter([root]);
    while let Some(name) = names.pop() {
        let Some(definition) = module.body.ops.iter().find(|op| op.symbol() == Some(name)) else { continue };
        definition.walk(&mut |op| {
            let references = op.attrs.iter().filter(|attr| matches!(attr.value, Attr::Symbol(_)));
            names.extend(references.filter_map(|attr| attr.value.as_str()).filter(|name| seen.insert(name)));
        });
        found.push(definition.clone());
    }
    found
}

/// Whether the op only names a function that is defined elsewhere.
pub(super) fn is_declaration(op: &Op) -> bool {
    op.name().ends_with(".func") && op.body().is_none()
}

/// Appends `suffix` to the name of every definition, wherever it appears.
pub(super) fn rename(ops: &mut [Op], suffix: &str) {
    let definitions = ops.iter().filter(|op| !is_declaration(op));
    let defined: FxHashSet<String> = definitions.filter_map(Op::symbol).map(String::from).collect();
    for op in ops {
        op.walk_mut(&mut |op| {
            for attr in &mut op.attrs {
                if let (Attr::Symbol(name), _) | (Attr::Str(name), "sym_name") =
                    (&mut attr.value, attr.name.as_str())
                    && defined.contains(name)
                {
                    name.push_str(suffix);
                }
            }
        });
    }
}

/// Whether it declares one of the runner's functions that print.
pub(super) fn is_printer(op: &Op) -> bool {
    is_declaration(op) && op.symbol().is_some_and(|name| name.starts_with("print"))
}
