//! Small changes to a program that a pass acts on, which keep it near the shapes that the pass matches.
//!
//! The program is a user's test, or a generated one on which a rare rewrite happened. No mutation knows any op's
//! rules: it goes by types and by what the [`Library`] has seen, and the subject's verifier says what is valid.

mod attributes;
mod grafts;
mod library;
mod operands;
mod types;

pub(crate) use library::Library;

use super::builder::{Case, Gen};
use super::{Choices, Features};
use crate::inputs::Pin;
use crate::ir::{Attr, Block, Module, Op, Value};
use smol_str::SmolStr;
use strum::{EnumCount, VariantArray};

/// A program to be mutated.
#[derive(Clone)]
pub(crate) struct Seed {
    pub case: Case,
    /// The position of its function in the module, and in each module around it. Empty if it has none.
    pub path: Vec<usize>,
    /// The names of the ops that a pattern was seen to match. They get most of the changes.
    pub matched: Vec<SmolStr>,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumCount, VariantArray)]
pub(crate) enum Mutation {
    /// An operand goes through generated arithmetic first.
    Compute,
    /// An operand becomes another value in scope.
    Rewire,
    /// An operand, often a constant, becomes an argument.
    ToArgument,
    /// An operand becomes a constant.
    ToConstant,
    /// An operand is returned as well.
    SecondUse,
    /// A buffer is overwritten just before an op, so that a read may not move there.
    Overwrite,
    /// An op becomes another with operands like its own.
    Replace,
    /// A number, a map, a flag or a constant changes.
    Nudge,
    /// An attribute is added, dropped or replaced, as on another op of that name.
    Borrow,
    /// An operand comes from an op of another program.
    GraftProducer,
    /// A result goes into an op of another program.
    GraftConsumer,
    Size,
    Rank,
    Element,
}

/// How often each [`Mutation`] is drawn, by its position.
pub(crate) type Odds = [usize; Mutation::COUNT];
pub(crate) const EVEN_ODDS: Odds = [16; Mutation::COUNT];

const ANOTHER_MUTATION_PERCENT: u32 = 40;
/// How often a mutation is drawn again because it does not apply.
const ATTEMPTS: usize = 12;
/// How much likelier a change is at an op that was matched, or that uses one.
const MATCHED_FACTOR: usize = 6;

/// The seed with a few changes, and which those are. It need not verify.
pub(crate) fn mutate(
    seed: &Seed,
    library: &Library,
    odds: &Odds,
    choices: &mut Choices<'_>,
    features: &Features,
) -> (Case, Vec<Mutation>) {
    let mut case = seed.case.clone();
    let mut mutator =
        Mutator { g: Gen::new(choices, features), library, matched: &seed.matched, returned: Vec::new() };
    case.seed = mutator.g.seed;
    let options = Vec::from_iter(odds.iter().copied().zip(Mutation::VARIANTS.iter().copied()));
    let (wanted, mut made) = (mutator.g.choose.count(1..=4, ANOTHER_MUTATION_PERCENT), Vec::new());
    with_function(&mut case.module, &seed.path, |function| {
        for _ in 0..ATTEMPTS {
            let mutation = mutator.g.choose.weighted(&options);
            if made.len() < wanted && mutator.apply(mutation, function).is_some() {
                made.push(mutation);
            }
        }
        if !case.pins.is_empty() {
            case.pins.resize(function.body().map_or(0, |body| body.args.len()), Pin::Free);
        }
    });
    if made.iter().any(|mutation| matches!(mutation, Mutation::Size | Mutation::Rank | Mutation::Element)) {
        case.pins.clear();
    }
    (case, made)
}

/// Without a function, the whole module stands in for one.
fn with_function(module: &mut Module, path: &[usize], edit: impl FnOnce(&mut Op)) {
    let Some((&last, around)) = path.split_last() else {
        let mut whole = Op::new("builtin.module", [], []).with_body(std::mem::take(&mut module.body));
        edit(&mut whole);
        module.body = whole.regions.remove(0).remove(0);
        return;
    };
    let scope = around.iter().fold(&mut module.body, |block, &at| &mut block.ops[at].regions[0][0]);
    edit(&mut scope.ops[last]);
}

struct Mutator<'g, 'a> {
    /// Its arguments are those that the function is yet to be given.
    g: Gen<'g, 'a>,
    library: &'g Library,
    matched: &'g [SmolStr],
    /// What the function is yet to return.
    returned: Vec<Value>,
}

/// The op that a mutation changes.
struct Site<'a> {
    block: &'a mut Block,
    at: usize,
    /// The values that it may use.
    visible: &'a [Value],
    /// Whether it lies directly in a function, which can return its results.
    is_outermost: bool,
}

impl Site<'_> {
    fn op(&mut self) -> &mut Op {
        &mut self.block.ops[self.at]
    }

    fn insert_before(&mut self, ops: Vec<Op>) {
        let count = ops.len();
        self.block.ops.splice(self.at..self.at, ops);
        self.at += count;
    }
}

impl Mutator<'_, '_> {
    /// `None` if it does not apply, and has changed nothing.
    fn apply(&mut self, mutation: Mutation, function: &mut Op) -> Option<()> {
        let edit = match mutation {
            Mutation::Size => types::change_a_size(self.g.choose, function).map(|()| None)?,
            Mutation::Rank => types::drop_a_dimension(self.g.choose, function).map(|()| None)?,
            Mutation::Element => types::change_an_element(self.g.choose, function).map(|()| None)?,
            Mutation::Compute => Some(Self::compute as fn(&mut Self, &mut Site<'_>) -> Option<()>),
            Mutation::Rewire => Some(Self::rewire as _),
            Mutation::ToArgument => Some(Self::make_argument as _),
            Mutation::ToConstant => Some(Self::make_constant as _),
            Mutation::SecondUse => Some(Self::use_again as _),
            Mutation::Overwrite => Some(Self::overwrite as _),
            Mutation::Replace => Some(Self::replace as _),
            Mutation::Nudge => Some(Self::nudge as _),
            Mutation::Borrow => Some(Self::borrow as _),
            Mutation::GraftProducer => Some(Self::graft_producer as _),
            Mutation::GraftConsumer => Some(Self::graft_consumer as _),
        };
        if let Some(edit) = edit {
            let (mut skip, mut done) = (self.choose_site(function)?, None);
            let can_return = function.is_function() && function.regions[0].len() == 1;
            visit(function, can_return, &mut Vec::new(), &mut skip, &mut |site| done = edit(self, site));
            // What the generator declared is in scope only at that site.
            self.g.scope.clear();
            if done.is_none() {
                self.g.arguments.clear();
                return None;
            }
        }
        self.update_signature(function);
        Some(())
    }

    /// How many ops [`visit`] is to pass over.
    fn choose_site(&mut self, function: &Op) -> Option<usize> {
        fn list<'a>(parent: &'a Op, ops: &mut Vec<&'a Op>) {
            for op in parent.blocks().flat_map(|block| &block.ops) {
                ops.push(op);
                if !op.has_implied_payload() {
                    list(op, ops);
                }
            }
        }
        let mut ops = Vec::new();
        list(function, &mut ops);
        let matched = Vec::from_iter(ops.iter().filter(|op| self.matched.contains(&op.name)));
        let is_near = |op: &Op| {
            matched
                .iter()
                .any(|other| other.name == op.name || op.results.iter().any(|it| other.operands.contains(it)))
        };
        let weights =
            Vec::from_iter(ops.iter().map(|op| if is_near(op) { MATCHED_FACTOR } else { 1 }).zip(0..));
        (!weights.is_empty()).then(|| self.g.choose.weighted(&weights))
    }

    fn update_signature(&mut self, function: &mut Op) {
        let (arguments, results) =
            (std::mem::take(&mut self.g.arguments), std::mem::take(&mut self.returned));
        for (name, count) in [("arg_attrs", arguments.len()), ("res_attrs", results.len())] {
            if let Some(old) = function.attr(name).and_then(Attr::as_array) {
                function.set_attr(name, Attr::Array([old.to_vec(), vec![Attr::other("{}"); count]].concat()));
            }
        }
        let entry = &mut function.regions[0][0];
        entry.args.extend(arguments);
        entry.ops.last_mut().into_iter().for_each(|exit| exit.operands.extend(results.iter().cloned()));
        if function.is_function() {
            function.update_function_type();
        }
    }
}

/// Gives `edit` the op inside `parent` that comes after `skip` others.
fn visit(
    parent: &mut Op,
    is_outermost: bool,
    visible: &mut Vec<Value>,
    skip: &mut usize,
    edit: &mut dyn FnMut(&mut Site<'_>),
) {
    for region in &mut parent.regions {
        let outside = visible.len();
        for (position, block) in region.iter_mut().enumerate() {
            let shared = visible.len();
            visible.extend(block.args.iter().cloned());
            for at in 0..block.ops.len() {
                *skip = skip.wrapping_sub(1);
                if *skip == usize::MAX {
                    edit(&mut Site { block, at, visible, is_outermost });
                    break;
                }
                let op = &mut block.ops[at];
                // The payload of a named op must stay what its name says.
                if !op.has_implied_payload() {
                    visit(op, false, visible, skip, edit);
                }
                visible.extend(op.results.iter().cloned());
            }
            // Only the entry block is sure to dominate the others.
            if position > 0 {
                visible.truncate(shared);
            }
        }
        visible.truncate(outside);
    }
}
