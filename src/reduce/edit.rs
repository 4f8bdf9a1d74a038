//! What a reduction works with: one op of a program, and ways to make a copy with that op changed.

use super::measure::is_terminator;
use crate::interp::Val;
use crate::ir::{Block, Container, Module, Op, Value, ValueMap, ValueSet};
use crate::schedule::Step;

/// For each level from the module's body inwards: the position of a block in its op, and of an op in it.
pub(super) type Path = Vec<(usize, usize)>;

/// Every op that a reduction may touch, last first so that users go before what they use.
pub(super) fn paths(module: &Module) -> Vec<Path> {
    fn collect(block: &Block, position: usize, prefix: &Path, found: &mut Vec<Path>) {
        for (at, op) in block.ops.iter().enumerate().rev() {
            let path = [&prefix[..], &[(position, at)]].concat();
            found.push(path.clone());
            for (position, inner) in op.blocks().enumerate().filter(|_| !op.has_implied_payload()) {
                collect(inner, position, &path, found);
            }
        }
    }
    let mut found = Vec::new();
    collect(&module.body, 0, &Path::new(), &mut found);
    found
}

/// One op of the best program so far.
pub(super) struct Site<'a> {
    pub module: &'a Module,
    pub op: &'a Op,
    /// The ops around it, outermost first.
    pub parents: Vec<&'a Op>,
    /// The values that it could use, outermost and earliest first.
    pub visible: Vec<&'a Value>,
    /// What values held on the failing input.
    pub held: &'a ValueMap<Val>,
    path: &'a Path,
    pub proposals: Vec<Module>,
    /// Whether an op stays that a change has left without a use.
    pub keeps_dead_ops: bool,
}

/// A copy of the program, open at a site.
pub(super) struct Draft<'a> {
    pub block: &'a mut Block,
    pub at: usize,
    /// Values to be added to the enclosing function's arguments.
    pub arguments: Vec<Value>,
    /// Uses to be redirected, throughout the program.
    pub replacements: Vec<(Value, Value)>,
}

impl Draft<'_> {
    pub fn op(&mut self) -> &mut Op {
        &mut self.block.ops[self.at]
    }

    pub fn erase(&mut self) -> Op {
        self.block.ops.remove(self.at)
    }

    pub fn replace(&mut self, old: &Value, new: &Value) {
        self.replacements.push((old.clone(), new.clone()));
    }

    pub fn new_argument(&mut self, ty: crate::ir::Type) -> Value {
        self.arguments.push(Value::new(ty));
        self.arguments[self.arguments.len() - 1].clone()
    }
}

fn block_at<'a>(module: &'a mut Module, path: &[(usize, usize)]) -> &'a mut Block {
    path.windows(2).fold(&mut module.body, |block, pair| {
        block.ops[pair[0].1].blocks_mut().nth(pair[1].0).expect("the path was made from this program")
    })
}

impl<'a> Site<'a> {
    pub fn new(module: &'a Module, path: &'a Path, held: &'a ValueMap<Val>) -> Option<Site<'a>> {
        let (mut ops, mut visible): (Vec<&Op>, _) = (Vec::new(), Vec::new());
        for &(position, at) in path {
            let block = ops.last().map_or(Some(&module.body), |parent| parent.blocks().nth(position))?;
            visible.extend(block.args.iter().chain(block.ops[..at].iter().flat_map(|op| &op.results)));
            ops.push(&block.ops[at]);
        }
        Some(Site {
            module,
            op: ops.pop()?,
            parents: ops,
            visible,
            held,
            path,
            proposals: Vec::new(),
            keeps_dead_ops: false,
        })
    }

    pub fn is_used(&self, value: &Value) -> bool {
        self.module.body.uses(value)
    }

    /// Proposes the program that `change` makes.
    pub fn propose(&mut self, change: impl FnOnce(&mut Draft<'_>)) {
        let mut module = self.module.clone();
        let (block, at) = (block_at(&mut module, self.path), self.path[self.path.len() - 1].1);
        let mut draft = Draft { block, at, arguments: Vec::new(), replacements: Vec::new() };
        change(&mut draft);
        let Draft { arguments, replacements, .. } = draft;
        replacements.iter().for_each(|(old, new)| module.body.replace_uses(old, new));
        if let Some(level) = self.parents.iter().position(|parent| parent.is_function()) {
            let function = &mut block_at(&mut module, &self.path[..=level]).ops[self.path[level].1];
            function.regions[0][0].args.extend(arguments);
        }
        self.propose_module(module);
    }

    /// Proposes a program, less whatever the change has left without a use.
    pub fn propose_module(&mut self, mut module: Module) {
        let used_before = if self.keeps_dead_ops { ValueSet::default() } else { used(self.module) };
        loop {
            let (used_now, mut erased) = (used(&module), false);
            module.body.walk_blocks_mut(&mut |block| {
                block.ops.retain(|op| {
                    let was_needed = op.results.iter().any(|result| used_before.contains(result));
                    let has_effects = Step::of(op).is_some_and(|step| !step.is_match());
                    let is_dead = was_needed
                        && !has_effects
                        && !op.results.iter().any(|result| used_now.contains(result));
                    erased |= is_dead;
                    !is_dead
                });
            });
            if !erased {
                tidy_signatures(&mut module, &used_now);
                return self.proposals.push(module);
            }
        }
    }
}

fn used(module: &Module) -> ValueSet {
    let mut values = ValueSet::default();
    module.body.walk(&mut |op| values.extend(op.operands.iter().cloned()));
    values
}

/// Drops the unused arguments of each function that nothing calls, and updates its type.
fn tidy_signatures(module: &mut Module, used: &ValueSet) {
    let mut callees = Vec::new();
    module.body.walk(&mut |op| {
        callees.extend(op.attr("callee").and_then(|callee| callee.as_str()).map(String::from))
    });
    module.body.walk_mut(&mut |op| {
        if op.is_function() {
            if !callees.iter().any(|callee| op.symbol() == Some(callee)) {
                op.regions[0][0].args.retain(|arg| used.contains(arg));
                ["arg_attrs", "res_attrs"].into_iter().for_each(|name| op.remove_attr(name));
            }
            op.update_function_type();
        }
    });
}

/// The ops of a block without its terminator, and what that yields.
pub(super) fn unwrap_block(mut block: Block) -> (Vec<Op>, Vec<Value>) {
    let yields = block.ops.pop_if(|last| is_terminator(last)).map(|last| last.operands).unwrap_or_default();
    (block.ops, yields)
}

pub(super) fn is_buffer(value: &Value) -> bool {
    value.ty().is(Container::MemRef)
}
