//! Finds the functions of a module, in any dialect, and pairs them with those of another module.

use crate::interp::Kind;
use crate::ir::{Attr, Block, Module, Op};
use rustc_hash::{FxHashMap, FxHashSet};

/// An op that stands in a module and holds code.
#[derive(Clone)]
pub(crate) struct Function<'ir> {
    /// Its symbol, or else the name of its op. A later function of the same name gets `#2` and so on.
    pub name: String,
    /// Its symbol after those of the modules around it, such as `@a::@f`.
    pub path: String,
    pub module: &'ir Module,
    /// The body of the innermost module around it.
    pub scope: &'ir Block,
    pub op: &'ir Op,
    pub body: &'ir Block,
    /// It is private and only calls refer to it. A pass may specialize it, so it is judged through its callers.
    pub is_internal: bool,
    /// It is not public, and this op refers to it in a way that we cannot follow.
    pub opaque_caller: Option<&'ir Op>,
}

impl<'ir> Function<'ir> {
    /// The one of the module's [`functions`] that has this name.
    pub fn named(module: &'ir Module, name: &str) -> Option<Function<'ir>> {
        functions(module).into_iter().find(|function| function.name == name)
    }

    /// What has become of it among the functions of a rewritten module: the one with the same path. A pass may
    /// also move a function to another module, which is plain as long as no other function has its symbol.
    pub fn successor<'a, 'new>(&self, rewritten: &'a [Function<'new>]) -> Option<&'a Function<'new>> {
        let is_only = |all: &[Function<'_>]| {
            all.iter().filter(|other| other.op.symbol() == self.op.symbol()).count() == 1
        };
        let moved = || {
            let found = rewritten.iter().find(|other| other.name == self.name)?;
            (is_only(rewritten) && is_only(&functions(self.module))).then_some(found)
        };
        rewritten.iter().find(|other| other.path == self.path).or_else(moved)
    }

    /// Itself, and the functions and globals that running it may use.
    pub fn with_dependencies(&self) -> Vec<&'ir Op> {
        let (mut needed, mut seen, mut next) = (vec![self.op], FxHashSet::from_iter(self.op.symbol()), 0);
        while let Some(&definition) = needed.get(next) {
            definition.walk(&mut |op| {
                for symbol in references(op).filter(|symbol| op.entry().is_some() && seen.insert(symbol)) {
                    needed.extend(self.scope.ops.iter().find(|other| other.symbol() == Some(symbol)));
                }
            });
            next += 1;
        }
        needed
    }
}

/// Every function that has a body, in nested modules too.
pub(crate) fn functions(module: &Module) -> Vec<Function<'_>> {
    let mut found = Vec::new();
    collect(module, &module.body, "", &mut found);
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

/// Whether an op with a region holds definitions, and not code.
fn is_module_like(op: &Op) -> bool {
    match op.entry() {
        Some(entry) => entry.kind.contains(Kind::MODULE),
        None if op.attr("function_type").is_some() => false,
        None => op.body().is_some_and(|body| {
            body.args.is_empty()
                && body.ops.iter().any(|inner| inner.symbol().is_some() || inner.is(Kind::MODULE))
        }),
    }
}

/// Ops that tell a pass what to do, and are no part of the program.
fn is_instruction(op: &Op) -> bool {
    ["transform.", "pdl.", "pdl_interp.", "irdl."].iter().any(|dialect| op.name.starts_with(dialect))
}

fn collect<'ir>(module: &'ir Module, scope: &'ir Block, prefix: &str, found: &mut Vec<Function<'ir>>) {
    let mut users = None;
    for (position, op) in scope.ops.iter().enumerate() {
        let Some(body) = op.body().filter(|_| !is_instruction(op)) else { continue };
        let path = format!("{prefix}{}", segment(scope, position));
        if is_module_like(op) {
            collect(module, body, &format!("{path}::"), found);
        } else if op.is(Kind::FUNCTION)
            || (op.entry().is_none() && op.operands.is_empty() && op.captures().is_empty())
        {
            let visibility = op.attr("sym_visibility").and_then(Attr::as_str);
            let (is_called, opaque_caller) = match op.symbol().zip(visibility) {
                Some((symbol, "private")) => users.get_or_insert_with(|| Users::of(scope)).find(symbol),
                // Code outside its module may call it.
                Some((_, "nested")) => (false, Some(op)),
                _ => (false, None),
            };
            let (name, is_internal) =
                (op.symbol().unwrap_or(op.name()).into(), is_called && opaque_caller.is_none());
            found.push(Function { name, path, module, scope, op, body, is_internal, opaque_caller });
        }
    }
}

/// An op's part of a path. One without a symbol is known by its place among its like, which means nothing once
/// their number changes.
fn segment(scope: &Block, position: usize) -> String {
    let op = &scope.ops[position];
    let count =
        |ops: &[Op]| ops.iter().filter(|other| other.name == op.name && other.symbol().is_none()).count();
    match op.symbol() {
        Some(symbol) => format!("@{symbol}"),
        None => format!("{}[{}/{}]", op.name, count(&scope.ops[..=position]), count(&scope.ops)),
    }
}

/// The symbols that an op's attributes name.
fn references(op: &Op) -> impl Iterator<Item = &str> {
    let attrs =
        op.attrs.iter().flat_map(|attr| attr.value.as_array().unwrap_or(std::slice::from_ref(&attr.value)));
    attrs.filter_map(|attr| if let Attr::Symbol(name) = attr { Some(name.as_str()) } else { None })
}

/// The symbols of a module that are called, and those that other ops refer to.
#[derive(Default)]
struct Users<'ir> {
    called: FxHashSet<&'ir str>,
    referred: FxHashMap<&'ir str, &'ir Op>,
}

impl<'ir> Users<'ir> {
    fn of(scope: &'ir Block) -> Users<'ir> {
        let mut users = Users::default();
        scope.walk(&mut |op| match op.is(Kind::CALL) {
            true => users.called.extend(references(op)),
            false => users.referred.extend(references(op).map(|symbol| (symbol, op))),
        });
        users
    }

    fn find(&self, symbol: &str) -> (bool, Option<&'ir Op>) {
        (self.called.contains(symbol), self.referred.get(symbol).copied())
    }
}
