//! Conditionals, loops and variables.

use super::syntax::Release;
use super::{Graph, Node, op_on};
use crate::generate::size::{Size, declared};
use crate::ir::{Attr, Block, Op, Type, Value};

const DEEPEST: usize = 2;
const MOST_INNER_STEPS: usize = 3;
const FURTHER_INNER_STEP_PERCENT: u32 = 50;
/// How often a conditional's regions use values from outside, and take no arguments.
const CAPTURE_PERCENT: u32 = 35;
/// How often a region carries a second tensor.
const SECOND_TENSOR_PERCENT: u32 = 40;
const MOST_TRIPS: i64 = 3;

impl Graph<'_, '_, '_> {
    /// A block whose arguments are like `inputs`. `build` gets a graph of them, and gives what the block yields.
    fn region(
        &mut self,
        inputs: &[Node],
        build: impl FnOnce(&mut Graph<'_, '_, '_>, Vec<Node>) -> Vec<Value>,
    ) -> Block {
        let menu = self.menu;
        self.g.block(inputs.iter().map(|input| input.value.ty().clone()), |g, args| {
            let like =
                |(arg, input): (&Value, &Node)| Node { value: arg.clone(), shape: input.shape.clone() };
            let args = args.iter().zip(inputs).map(like).collect();
            Op::new(
                "tosa.yield",
                build(&mut Graph { g, menu, nodes: Vec::new(), last_order: Vec::new() }, args),
                [],
            )
        })
    }

    /// Grows the graph from `inputs`, and gives for each a tensor of its type and sizes. Two may change places.
    fn transform(&mut self, inputs: &[Node]) -> Vec<Value> {
        self.nodes.extend(inputs.iter().rev().cloned());
        if self.g.depth() <= DEEPEST {
            (0..self.g.choose.count(1..=MOST_INNER_STEPS, FURTHER_INNER_STEP_PERCENT))
                .for_each(|_| self.step());
        }
        let like = |input: &Node| {
            let found =
                self.earlier(|node| node.value.ty() == input.value.ty() && node.has_sizes(&input.shape));
            found.map_or(input.value.clone(), |node| node.value)
        };
        inputs.iter().map(like).collect()
    }

    /// `input`, and now and then another tensor like it.
    fn carried(&mut self, input: Node) -> Vec<Node> {
        let second = self.chance(SECOND_TENSOR_PERCENT).then(|| self.operand(&input.shape, &input.element()));
        [input].into_iter().chain(second).collect()
    }

    /// Emits an op with a result like each of `inputs`, of which later ops may take all but the first `hidden`.
    fn emit_results(&mut self, mut op: Op, inputs: &[Node], hidden: usize) -> Node {
        let like =
            |input: &Node| Node { value: Value::new(input.value.ty().clone()), shape: input.shape.clone() };
        let results: Vec<Node> = inputs.iter().map(like).collect();
        op.results = results.iter().map(|result| result.value.clone()).collect();
        self.g.emit(op);
        self.nodes.extend(results[hidden..].iter().rev().cloned());
        results[hidden].clone()
    }

    /// The shape of a condition or a counter, which has one element.
    fn single(&mut self) -> Vec<Size> {
        vec![Size::ONE; self.g.choose.pick(&[0, 0, 0, 1])]
    }
}

pub(super) fn conditional(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let (inputs, shape, captures) = (graph.carried(input), graph.single(), graph.chance(CAPTURE_PERCENT));
    let (condition, passed) = (graph.operand(&shape, &Type::I1), if captures { &[] } else { &inputs[..] });
    let mut op = op_on(name, &Vec::from_iter([&condition].into_iter().chain(passed)));
    for _ in 0..2 {
        op = op.with_body(
            graph.region(passed, |inner, args| inner.transform(if captures { &inputs } else { &args })),
        );
    }
    graph.emit_results(op, &inputs, 0)
}

/// A loop that counts its trips in the first tensor that it carries.
pub(super) fn repeat(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let (shape, trips) = (graph.single(), graph.g.choose.range(0..=MOST_TRIPS));
    let sizes = declared(&shape);
    let counter = Node { value: graph.integers(&sizes, &[0], &Type::I32), shape };
    let inputs = [vec![counter], graph.carried(input)].concat();
    let with_counter =
        |inner: &mut Graph<'_, '_, '_>, name: &str, constant: i64, counter: &Node, result: Type| {
            let operands = [inner.integers(&sizes, &[constant], &Type::I32), counter.value.clone()];
            inner.g.push(Op::new(name, operands, [Type::tensor(sizes.clone(), result)]))
        };
    let test = graph
        .region(&inputs, |inner, args| vec![with_counter(inner, "tosa.greater", trips, &args[0], Type::I1)]);
    let body = graph.region(&inputs, |inner, args| {
        [vec![with_counter(inner, "tosa.add", 1, &args[0], Type::I32)], inner.transform(&args[1..])].concat()
    });
    graph.emit_results(op_on(name, &Vec::from_iter(&inputs)).with_body(test).with_body(body), &inputs, 1)
}

/// Declares a variable, reads it, writes `input` to it and reads it again.
pub(super) fn variable(graph: &mut Graph<'_, '_, '_>, name: &str, mut input: Node) -> Node {
    if input.value.ty().is_unranked() || input.shape.iter().any(|size| !size.is_static) {
        input = graph.leaf(&[Size::fixed(2)], &input.element());
    }
    let (release, ty) = (graph.menu.release, input.value.ty().clone());
    let symbol = Attr::Str(format!("v{}", graph.g.definitions.len()));
    let mut declaration = Op::new(name, [], [])
        .with(if graph.since(Release::V22) { "sym_name" } else { "name" }, symbol.clone())
        .with("initial_value", Attr::Dense(ty.clone(), vec![graph.element(ty.element())]))
        .with("type", Attr::Type(if graph.since(Release::V21) { input.element() } else { ty.clone() }));
    if graph.since(Release::V21) {
        let sizes = ty.shape().iter().map(|&size| size as u64).collect();
        declaration
            .set_attr("var_shape", Attr::Dense(Type::tensor([input.rank() as i64], Type::Index), sizes));
    }
    graph.g.definitions.push(declaration);
    let read = || op_on(release.name("tosa.variable_read"), &[]).with("name", symbol.clone());
    graph.emit_results(read(), std::slice::from_ref(&input), 0);
    graph.g.emit(op_on(release.name("tosa.variable_write"), &[&input]).with("name", symbol.clone()));
    graph.emit_results(read(), &[input], 0)
}
