//! Graphs of TOSA ops, in the syntax of the subject's release.
//!
//! A graph grows forward. Each step takes an op from the program's short menu, and gives it a tensor that is already
//! there, mostly the last. So chains of the same op and of related ops are common.

mod control;
mod elementwise;
mod layout;
mod menu;
mod quantized;
mod syntax;
mod values;
mod windows;

use super::builder::Gen;
use super::size::{Size, declared};
use crate::ir::{Op, Type, Value};
use menu::{Menu, Row};
use syntax::Release;

pub(super) use syntax::PROBES;

const MOST_STEPS: usize = 7;
const FURTHER_STEP_PERCENT: u32 = 62;
/// How often an op takes the last tensor that suits it, and not just any.
const LAST_TENSOR_PERCENT: u32 = 75;
/// How often the function also returns a tensor that another op uses.
const SHARED_RESULT_PERCENT: u32 = 12;
/// No op takes a tensor of more elements than this, so that a graph cannot keep growing.
const MOST_ELEMENTS: i64 = 160;

pub(crate) fn tosa_graphs(g: &mut Gen<'_, '_>) -> Vec<Value> {
    let menu = Menu::draw(g.choose, Release::of(g.features));
    let steps = g.choose.count(1..=MOST_STEPS, FURTHER_STEP_PERCENT);
    let mut graph = Graph { g, menu: &menu, nodes: Vec::new(), last_order: Vec::new() };
    (0..steps).for_each(|_| graph.step());
    let mut results = Vec::new();
    for node in graph.nodes {
        let is_used = g.known(&node.value).is_some_and(|known| known.is_used);
        if !is_used || g.choose.chance(SHARED_RESULT_PERCENT) {
            results.push(node.value);
        }
    }
    results
}

/// A tensor, with its sizes in each world.
#[derive(Clone)]
struct Node {
    value: Value,
    shape: Vec<Size>,
}

impl Node {
    fn element(&self) -> Type {
        self.value.ty().element().clone()
    }

    fn rank(&self) -> usize {
        self.shape.len()
    }

    fn has_sizes(&self, shape: &[Size]) -> bool {
        self.shape.iter().map(|size| size.at).eq(shape.iter().map(|size| size.at))
    }
}

/// The graph of one block.
struct Graph<'r, 'g, 'a> {
    g: &'r mut Gen<'g, 'a>,
    menu: &'r Menu,
    /// The tensors that later ops may take. Parameters, such as zero points, are not among them.
    nodes: Vec<Node>,
    /// The permutation of the last transpose.
    last_order: Vec<usize>,
}

impl Graph<'_, '_, '_> {
    fn chance(&mut self, percent: u32) -> bool {
        self.g.choose.chance(percent)
    }

    fn step(&mut self) {
        let row = self.g.choose.pick(&self.menu.rows);
        self.apply(row);
    }

    /// Adds the op of this row, on an earlier tensor if one suits it.
    fn apply(&mut self, row: Row) {
        let is_small = |node: &Node| Size::product(node.shape.iter().copied()).largest() <= MOST_ELEMENTS;
        let suits = |node: &Node| (row.takes)(&node.element()) && row.has_rank(node.rank()) && is_small(node);
        let input = self.earlier(suits).unwrap_or_else(|| {
            let (element, rank) = (self.menu.element_for(self.g.choose, row), self.menu.rank_for(row));
            let shape: Vec<Size> = (0..rank).map(|_| self.size(rank)).collect();
            self.leaf(&shape, &element)
        });
        (row.build)(self, row.name, input);
    }

    fn earlier(&mut self, suits: impl Fn(&Node) -> bool) -> Option<Node> {
        let wants_last = self.chance(LAST_TENSOR_PERCENT);
        let mut fitting = self.nodes.iter().rev().filter(|node| suits(node));
        if wants_last { fitting.next() } else { self.g.choose.any(fitting) }.cloned()
    }

    /// Emits an op that has no results yet, and gives it one for each shape. Its type may tell less than is known.
    fn emit_all(&mut self, mut op: Op, shapes: &[&[Size]], element: &Type) -> Vec<Node> {
        let mut nodes = Vec::new();
        let (hides, is_unranked) =
            (self.chance(self.menu.hidden_sizes), self.chance(self.menu.unranked_results));
        for shape in shapes {
            let mut hide =
                |size: &Size| Size { is_static: size.is_static && !(hides && self.g.rng.bool()), ..*size };
            let shape: Vec<Size> = shape.iter().map(&mut hide).collect();
            let ty = match Type::tensor([], element.clone()) {
                Type::Shaped(scalar) if is_unranked && self.menu.release.allows_unranked(&op) => {
                    Type::Unranked(scalar)
                }
                _ => Type::tensor(declared(&shape), element.clone()),
            };
            nodes.push(Node { value: Value::new(ty), shape });
        }
        op.results = nodes.iter().map(|node| node.value.clone()).collect();
        self.g.emit(op);
        self.nodes.extend(nodes.clone());
        nodes
    }

    fn emit(&mut self, op: Op, shape: &[Size], element: &Type) -> Node {
        self.emit_all(op, &[shape], element).swap_remove(0)
    }

    /// Emits an op whose result is like `input`.
    fn emit_like(&mut self, op: Op, input: &Node) -> Node {
        self.emit(op, &input.shape, &input.element())
    }
}

/// An op on these tensors, without results yet.
fn op_on(name: &str, operands: &[&Node]) -> Op {
    Op::new(name, operands.iter().map(|node| node.value.clone()), [])
}
