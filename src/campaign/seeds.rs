//! Makes seeds for the mutator of a user's programs.

use crate::generate::{Case, Seed};
use crate::ir::{Block, Module, Op};
use crate::oracle::{Function, functions};

/// A program with no more functions than this stays whole, since other ops may refer to them.
const FEW_FUNCTIONS: usize = 3;

/// A seed for each function that is not private to its callers, or one for the whole program if it has none.
/// A function stays in its modules, where a nested pipeline looks for it.
pub(crate) fn seeds(module: &Module) -> Vec<Seed> {
    let all = functions(module);
    let seed = |module: Module, function: String, path| Seed {
        case: Case { module, function, pins: Vec::new(), seed: 0 },
        path,
        matched: Vec::new(),
    };
    let of_function = |function: &Function<'_>| {
        let (needed, text) = (function.with_dependencies(), function.op.to_string());
        let is_kept = |op: &Op| {
            all.len() <= FEW_FUNCTIONS
                || !op.is_function()
                || needed.iter().any(|other| std::ptr::eq(*other, op))
                || op.symbol().is_some_and(|name| text.contains(&format!("@{name}")))
        };
        let mut path = Vec::new();
        let module = Module {
            body: prune(&module.body, function.op, &is_kept, &mut path),
            attrs: module.attrs.clone(),
        };
        // Its name counts its namesakes, of which there may now be fewer.
        let name = functions(&module).into_iter().find(|other| other.path == function.path).map(|it| it.name);
        seed(module, name.unwrap_or(function.name.clone()), path)
    };
    let found =
        Vec::from_iter(all.iter().filter(|it| it.op.is_function() && !it.is_internal).map(of_function));
    if found.is_empty() && !module.body.ops.is_empty() {
        let name = all.first().map(|function| function.name.clone());
        return vec![seed(module.clone(), name.unwrap_or_default(), Vec::new())];
    }
    found
}

/// A copy of a module's body with only the ops that are kept. If it holds `function`, sets `path` to where.
fn prune(scope: &Block, function: &Op, is_kept: &dyn Fn(&Op) -> bool, path: &mut Vec<usize>) -> Block {
    let mut ops = Vec::new();
    for op in scope.ops.iter().filter(|op| is_kept(op)) {
        let mut inner = Vec::new();
        ops.push(match &op.regions[..] {
            [region] if region.len() == 1 && !op.is_function() => Op {
                regions: vec![vec![prune(&region[0], function, is_kept, &mut inner)]],
                name: op.name.clone(),
                attrs: op.attrs.clone(),
                operands: op.operands.clone(),
                results: op.results.clone(),
                successors: op.successors.clone(),
            },
            _ => op.clone(),
        });
        if std::ptr::eq(op, function) || !inner.is_empty() {
            *path = [vec![ops.len() - 1], inner].concat();
        }
    }
    Block { args: scope.args.clone(), ops }
}
