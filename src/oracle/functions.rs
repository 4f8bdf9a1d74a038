//! Finds the functions of a module that can be judged on their own.

use crate::ir::{Attr, Block, Module, Op};
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone)]
pub(crate) struct Function<'ir> {
    /// Its symbol. A later function of the same name, in another nested module, gets `#2` and so on.
    pub name: String,
    /// The body of the module that holds it.
    pub scope: &'ir Block,
    pub op: &'ir Op,
    pub body: &'ir Block,
    /// A private function with callers, which a pass may rightly specialize to them.
    pub is_internal: bool,
}

impl<'ir> Function<'ir> {
    /// The one of the module's [`functions`] that has this name.
    pub fn named(module: &'ir Module, name: &str) -> Option<Function<'ir>> {
        functions(module).into_iter().find(|function| function.name == name)
    }
}

/// Every `func.func` that has a body, in nested modules too.
pub(crate) fn functions(module: &Module) -> Vec<Function<'_>> {
    let mut found = Vec::new();
    collect(&module.body, &mut found);
    if found.len() > 1 {
        let mut seen: FxHashMap<String, usize> = FxHashMap::default();
        for function in &mut found {
            let count = seen.entry(function.name.clone()).and_modify(|count| *count += 1).or_insert(1);
            if *count > 1 {
                function.name = format!("{}#{count}", function.name);
            }
        }
    }
    found
}

fn collect<'ir>(scope: &'ir Block, found: &mut Vec<Function<'ir>>) {
    let mut called = None;
    for op in &scope.ops {
        match (op.name(), op.body(), op.symbol()) {
            ("builtin.module", Some(inner), _) => collect(inner, found),
            ("func.func", Some(body), Some(name)) => {
                let is_private = op.attr("sym_visibility").and_then(Attr::as_str) == Some("private");
                let is_internal =
                    is_private && called.get_or_insert_with(|| referenced(scope)).contains(name);
                found.push(Function { name: name.into(), scope, op, body, is_internal });
            }
            _ => {}
        }
    }
}

fn referenced(scope: &Block) -> FxHashSet<&str> {
    let mut symbols = FxHashSet::default();
    scope.walk(&mut |op| {
        let references = op.attrs.iter().filter(|attr| matches!(attr.value, Attr::Symbol(_)));
        symbols.extend(references.filter_map(|attr| attr.value.as_str()));
    });
    symbols
}
