//! The blocks of one function and the branches between them. Every loop counts its trips, so every run ends.

use super::Program;
use crate::generate::builder::{Gen, Known};
use crate::ir::{Attr, Container, Op, Type, Value};

const BLOCK_COUNTS: &[(usize, usize)] = &[(5, 1), (2, 2), (3, 3), (5, 4), (3, 5), (2, 6), (1, 8)];
const ARGUMENT_COUNTS: &[(usize, usize)] = &[(4, 0), (4, 1), (2, 2), (1, 3)];
const EXITS: &[(usize, Exit)] =
    &[(7, Exit::Jump), (7, Exit::Branch), (2, Exit::Switch), (2, Exit::Loop), (1, Exit::Return)];
/// How often a block that no branch leads to stays so.
const UNREACHABLE_PERCENT: u32 = 8;
const ANOTHER_CASE_PERCENT: u32 = 50;
const SWITCH_TYPES: &[(usize, Type)] = &[(6, Type::I32), (1, Type::Int(8)), (1, Type::I64)];
const MOST_TRIPS: i64 = 3;

/// A predicate of `arith.cmpi`.
const SIGNED_LESS: i64 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Exit {
    Jump,
    Branch,
    Switch,
    /// Back to its first successor a few times, and then on to its second.
    Loop,
    Return,
}

struct Node {
    exit: Exit,
    successors: Vec<usize>,
    arguments: Vec<Type>,
    /// The blocks that dominate it, a bit for each.
    dominators: u32,
    /// Whether it has one more argument, which counts the branches back to it.
    counts: bool,
}

fn plan(program: &Program, g: &mut Gen<'_, '_>) -> Vec<Node> {
    let (count, mut nodes) = (g.choose.weighted(BLOCK_COUNTS), Vec::<Node>::new());
    for block in 0..count {
        // No branch may lead to the entry.
        let exit = match g.choose.weighted(EXITS) {
            _ if block + 1 == count => Exit::Return,
            Exit::Loop | Exit::Return if block == 0 => Exit::Jump,
            exit => exit,
        };
        let is_next_reached = nodes.iter().any(|node| node.successors.contains(&(block + 1)));
        let exit =
            if exit == Exit::Return && block + 1 < count && !is_next_reached { Exit::Branch } else { exit };
        let forward = match exit {
            Exit::Return => 0,
            Exit::Jump | Exit::Loop => 1,
            Exit::Branch => 2,
            Exit::Switch => g.choose.count(1..=4, ANOTHER_CASE_PERCENT) + g.choose.below(2),
        };
        let mut successors: Vec<usize> =
            (0..forward).map(|_| block + 1 + g.choose.below(count - block - 1)).collect();
        if forward > 0 && !is_next_reached && !g.choose.chance(UNREACHABLE_PERCENT) {
            successors[g.choose.below(forward)] = block + 1;
        }
        if exit == Exit::Loop {
            successors.insert(0, block - g.choose.below(block));
        }
        let arguments = if block == 0 { 0 } else { g.choose.weighted(ARGUMENT_COUNTS) };
        let arguments = (0..arguments).map(|_| program.any_type(g)).collect();
        nodes.push(Node { exit, successors, arguments, dominators: 0, counts: false });
    }
    for block in 0..count {
        nodes[block].dominators =
            (0..=block).filter(|&other| dominates(&nodes, other, block)).map(|other| 1 << other).sum();
        if let (Exit::Loop, Some(&header)) = (nodes[block].exit, nodes[block].successors.first()) {
            nodes[header].counts |= nodes[block].dominators >> header & 1 == 1;
        }
    }
    nodes
}

/// Whether every path from the entry to `block` goes through `other`.
fn dominates(nodes: &[Node], other: usize, block: usize) -> bool {
    let (mut seen, mut pending) = (1u32 << other, vec![0]);
    while let Some(next) = pending.pop() {
        if seen >> next & 1 == 0 {
            seen |= 1 << next;
            pending.extend(&nodes[next].successors);
        }
    }
    other == block || seen >> block & 1 == 0
}

/// A function whose blocks are being emitted.
struct Graph<'p> {
    program: &'p Program,
    nodes: Vec<Node>,
    /// For each block so far, the argument that counts the branches back to it.
    counters: Vec<Option<Value>>,
    /// Counts the trips of all loops that can be entered in the middle, where no argument can.
    cell: Option<Value>,
}

impl Program {
    /// Emits the blocks of a function with results of these types. Gives what the last one returns.
    pub(super) fn blocks(&self, g: &mut Gen<'_, '_>, results: &[Type]) -> Vec<Value> {
        let nodes = plan(self, g);
        let is_irreducible =
            |node: &Node| node.exit == Exit::Loop && node.dominators >> node.successors[0] & 1 == 0;
        let cell = nodes.iter().any(is_irreducible).then(|| {
            let cell = g.push(Op::segmented(
                "memref.alloca",
                &[&[], &[]],
                [Type::shaped(Container::MemRef, [], Type::I32)],
            ));
            let zero = g.constant_bits(&Type::I32, 0);
            g.emit(Op::new("memref.store", [zero, cell.clone()], []));
            g.scope.retain(|known| known.value != cell);
            cell
        });
        let mut graph = Graph { program: self, nodes, counters: vec![None], cell };
        // For each finished block, the values that it defines.
        let mut defined: Vec<Vec<Known>> = Vec::new();
        for block in 0..graph.nodes.len() - 1 {
            self.statements(g);
            let (terminator, next) = (graph.terminator(g, block, results), &graph.nodes[block + 1]);
            let is_own = |known: &&Known| {
                !g.arguments.contains(&known.value)
                    && defined.iter().flatten().all(|old| old.value != known.value)
            };
            defined.push(g.scope.iter().filter(is_own).cloned().collect());
            g.scope.retain(|known| g.arguments.contains(&known.value));
            let dominating = (0..=block).filter(|other| next.dominators >> other & 1 == 1);
            g.scope.extend(dominating.flat_map(|other| defined[other].clone()));
            let types = [&next.arguments[..], next.counts.then_some(Type::I32).as_slice()].concat();
            graph.counters.push(g.next_block(terminator, &types).pop().filter(|_| next.counts));
        }
        self.statements(g);
        self.returned(g, results)
    }
}

impl Graph<'_> {
    /// The operands of a branch to `target`. `count` is what a branch back gives its counter.
    fn edge(&self, g: &mut Gen<'_, '_>, target: usize, count: Option<&Value>) -> Vec<Value> {
        let node = &self.nodes[target];
        let mut operands: Vec<Value> = node.arguments.iter().map(|ty| self.program.value(g, ty)).collect();
        operands
            .extend(node.counts.then(|| count.cloned().unwrap_or_else(|| g.constant_bits(&Type::I32, 0))));
        operands
    }

    fn terminator(&self, g: &mut Gen<'_, '_>, block: usize, results: &[Type]) -> Op {
        let Node { exit, successors, .. } = &self.nodes[block];
        let trip = (*exit == Exit::Loop).then(|| self.next_trip(g, block));
        let edge = |(position, &target): (usize, &usize)| {
            self.edge(g, target, trip.as_ref().filter(|_| position == 0))
        };
        let edges: Vec<Vec<Value>> = successors.iter().enumerate().map(edge).collect();
        let mut op = match (exit, trip) {
            (Exit::Return, _) => Op::new("func.return", self.program.returned(g, results), []),
            (Exit::Jump, _) => Op::new("cf.br", edges.concat(), []),
            (Exit::Switch, _) => self.switch(g, &edges),
            (_, None) => {
                Op::segmented("cf.cond_br", &[&[self.program.condition(g)], &edges[0], &edges[1]], [])
            }
            (_, Some(trip)) => {
                let trips = g.choose.range(1..=MOST_TRIPS);
                let operands = [trip, g.constant_bits(&Type::I32, trips as u64)];
                let less = Op::new("arith.cmpi", operands, [Type::I1])
                    .with("predicate", Attr::Int(SIGNED_LESS, Type::I64));
                Op::segmented("cf.cond_br", &[&[g.push(less)], &edges[0], &edges[1]], [])
            }
        };
        op.successors.clone_from(successors);
        op
    }

    /// How many trips the loop that `block` closes has made.
    fn next_trip(&self, g: &mut Gen<'_, '_>, block: usize) -> Value {
        let header = self.nodes[block].successors[0];
        let counter =
            self.counters[header].clone().filter(|_| self.nodes[block].dominators >> header & 1 == 1);
        let cell = self.cell.clone().filter(|_| counter.is_none());
        let before = counter.unwrap_or_else(|| g.push(Op::new("memref.load", cell.clone(), [Type::I32])));
        let operands = [before, g.constant_bits(&Type::I32, 1)];
        let after = g.push(Op::new("arith.addi", operands, [Type::I32]));
        if let Some(cell) = cell {
            g.emit(Op::new("memref.store", [after.clone(), cell], []));
        }
        after
    }

    /// The first edge is the default.
    fn switch(&self, g: &mut Gen<'_, '_>, edges: &[Vec<Value>]) -> Op {
        let (ty, cases) = (g.choose.weighted(SWITCH_TYPES), &edges[1..]);
        let flag = self.program.selector(g, &ty);
        let sizes = cases.iter().map(|edge| edge.len() as i64).collect();
        let op = Op::segmented("cf.switch", &[&[flag], &edges[0], &cases.concat()], [])
            .with("case_operand_segments", Attr::DenseArray(32, sizes));
        let ones = crate::interp::mask(ty.width().unwrap_or(64));
        let values =
            super::statements::case_values(g, cases.len()).into_iter().map(|value| value as u64 & ones);
        let values = Attr::Dense(Type::shaped(Container::Vector, [cases.len() as i64], ty), values.collect());
        if cases.is_empty() { op } else { op.with("case_values", values) }
    }
}
