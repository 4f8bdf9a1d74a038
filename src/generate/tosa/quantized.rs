//! The elementwise ops of quantized arithmetic.

use super::syntax::{Release, flag};
use super::values::storage;
use super::{Graph, Node, op_on};
use crate::generate::size::Size;
use crate::interp::mask;
use crate::ir::{Attr, Op, Type};

const PER_CHANNEL_PERCENT: u32 = 35;
/// How often the multiplier has 32 bits, and then how often the product is rounded twice.
const WIDE_PERCENT: u32 = 75;
const DOUBLE_ROUND_PERCENT: u32 = 45;
const INEXACT_ROUND_PERCENT: u32 = 4;
/// How often a signless type of 8 or 16 bits is flagged as unsigned.
const UNSIGNED_PERCENT: u32 = 20;
/// How far a shift lies from the one at which the largest multiplier is about 2.
const SHIFT_OFFSETS: &[i64] = &[0, 1, 2, 3, -1, -2, 4, 7, 10, 16, 20, 32, -4];
const RESULT_TYPES: &[(usize, Type)] =
    &[(6, Type::Int(8)), (3, Type::Int(16)), (4, Type::I32), (2, Type::Unsigned(8)), (1, Type::Unsigned(16))];
/// How often a table is an argument.
const ARGUMENT_TABLE_PERCENT: u32 = 30;

pub(super) fn negate(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let element = input.element();
    let op = graph.with_zero_points(
        op_on(name, &[&input]),
        "unary_quant",
        [("input_zp", &element), ("output_zp", &element)],
    );
    graph.emit_like(op, &input)
}

impl Graph<'_, '_, '_> {
    /// Multipliers of this width, and their shifts.
    fn scales(&mut self, count: i64, width: u32) -> (Vec<i64>, Vec<i64>) {
        let one = 1i64 << (width - 2);
        let scale = |_| {
            let normal = self.g.rng.i64(one..2 * one);
            let multiplier = self.g.choose.pick(&[one, normal, normal, normal, 2 * one - 1, 1, 0]);
            (multiplier, i64::from(width) - 2 + self.g.choose.pick(SHIFT_OFFSETS))
        };
        (0..count).map(scale).unzip()
    }

    fn with_rounding(&mut self, op: Op, is_wide: bool) -> Op {
        let rounds_twice = is_wide && self.chance(DOUBLE_ROUND_PERCENT);
        let case = match rounds_twice {
            _ if !self.since(Release::V21) => return op.with("double_round", flag(rounds_twice)),
            true => "DOUBLE_ROUND",
            false if self.chance(INEXACT_ROUND_PERCENT) => "INEXACT_ROUND",
            false => "SINGLE_ROUND",
        };
        op.with("rounding_mode", self.menu.release.case("rounding_mode", case))
    }

    fn is_unsigned(&mut self, element: &Type) -> bool {
        match element {
            Type::Int(8 | 16) => self.since(Release::V20) && self.chance(UNSIGNED_PERCENT),
            _ => matches!(element, Type::Unsigned(_)),
        }
    }

    fn rescale_zero_point(&mut self, element: &Type, is_unsigned: bool) -> i64 {
        match (element.width(), is_unsigned) {
            (Some(8), true) => self.zero_point(element) & 0xff,
            (Some(16), true) => self.g.choose.pick(&[0, 1 << 15]),
            _ => self.zero_point(element),
        }
    }
}

pub(super) fn rescale(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let from = storage(&input.element());
    let from_unsigned = graph.is_unsigned(&from);
    // At most one side is unsigned, and then both are narrow.
    let (to, to_unsigned) = match graph.g.choose.weighted(RESULT_TYPES) {
        to if from_unsigned => (if to.width() == Some(8) { Type::Int(8) } else { Type::Int(16) }, false),
        to if from.width() > Some(16) => (Type::Int(to.width().unwrap_or(8)), false),
        to => (to.clone(), graph.is_unsigned(&to)),
    };
    let is_wide = from.width() <= Some(32) && graph.chance(WIDE_PERCENT);
    let channels = input.shape.last().filter(|size| size.is_static && graph.chance(PER_CHANNEL_PERCENT));
    let width = if is_wide { 32 } else { 16 };
    let (multipliers, shifts) = graph.scales(channels.map_or(1, |size| size.largest()), width);
    let zeros = [graph.rescale_zero_point(&from, from_unsigned), graph.rescale_zero_point(&to, to_unsigned)];

    let mut op =
        op_on(name, &[&input]).with("scale32", flag(is_wide)).with("per_channel", flag(channels.is_some()));
    if graph.since(Release::V21) {
        op.operands.push(graph.parameter(&multipliers, &Type::Int(width)));
        op.operands.push(graph.integers(&[shifts.len() as i64], &shifts, &Type::Int(8)));
        op.operands
            .extend([graph.zero_point_operand(zeros[0], &from), graph.zero_point_operand(zeros[1], &to)]);
    } else {
        op.set_attr("multiplier", Attr::DenseArray(32, multipliers));
        op.set_attr("shift", Attr::DenseArray(8, shifts));
        op.set_attr("input_zp", Attr::Int(zeros[0], Type::I32));
        op.set_attr("output_zp", Attr::Int(zeros[1], Type::I32));
    }
    if graph.since(Release::V20) {
        op = op.with("input_unsigned", flag(from_unsigned)).with("output_unsigned", flag(to_unsigned));
    }
    let op = graph.with_rounding(op, is_wide);
    graph.emit(op, &input.shape, &to)
}

/// Its operands all have one shape, so it needs a static one.
pub(super) fn apply_scale(graph: &mut Graph<'_, '_, '_>, name: &str, mut input: Node) -> Node {
    if input.value.ty().is_unranked() || input.shape.iter().any(|size| !size.is_static) {
        input = graph.leaf(&[Size::fixed(2)], &Type::I32);
    }
    let ((multipliers, shifts), shape) = (graph.scales(1, 32), input.value.ty().shape());
    let parameters =
        [graph.integers(shape, &multipliers, &Type::I32), graph.integers(shape, &shifts, &Type::Int(8))];
    let operands = [input.value.clone()].into_iter().chain(parameters);
    let op = graph.with_rounding(Op::new(name, operands, [input.value.ty().clone()]), true);
    let node = Node { value: graph.g.push(op), ..input };
    graph.nodes.push(node.clone());
    node
}

/// Neighbours in a table of 16 bits must differ by a number of 16 bits, so its entries take half the range.
pub(super) fn table(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let element = input.element();
    let (length, limit, result) =
        if element == Type::Int(8) { (256, 128, element.clone()) } else { (513, 1 << 14, Type::I32) };
    let table = if graph.chance(ARGUMENT_TABLE_PERCENT) {
        graph.argument(&[Size::fixed(length)], &element).value
    } else {
        let ones = mask(element.width().unwrap_or(16));
        let entries = (0..length).map(|_| graph.g.rng.i64(-limit..limit) as u64 & ones).collect();
        graph.dense(&[length], entries, &element)
    };
    graph.emit(Op::new(name, [input.value, table], []), &input.shape, &result)
}
