//! Elementwise ops, with operands that broadcast.

use super::menu::cast_target;
use super::syntax::{Release, flag};
use super::values::storage;
use super::{Graph, Node, op_on};
use crate::generate::size::Size;
use crate::interp::{mask, sign_extend};
use crate::ir::{Attr, FloatType, Op, Type};

/// How often an op broadcasts, and then how often along each dimension.
const BROADCAST_PERCENT: u32 = 35;
const BROADCAST_DIMENSION_PERCENT: u32 = 55;
/// How often a broadcast operand has a lower rank, in the release that allows it.
const LOWER_RANK_PERCENT: u32 = 25;
/// How often a further operand is an earlier tensor, which may be the first operand itself.
const EARLIER_PERCENT: u32 = 35;
/// How often it is a constant, even in a program that has few.
const CONSTANT_PERCENT: u32 = 25;
const SWAP_PERCENT: u32 = 35;
/// How often a product of `i32` is shifted, and then by a power of two that makes up for it.
const SHIFT_PERCENT: u32 = 45;
const UNIT_PERCENT: u32 = 25;
const PRODUCT_SHIFTS: &[i64] = &[1, 2, 3, 7, 15, 30, 31, 32, 33, 62, 63];
/// How often a product of narrow integers has 32 bits.
const WIDENING_PERCENT: u32 = 70;
/// How often a cast goes back to the program's main type.
const CAST_BACK_PERCENT: u32 = 35;
/// How often a bound of a clamp is an end of its type or a zero point, and how often an older one lies beyond.
const NEUTRAL_BOUND_PERCENT: u32 = 30;
const LOOSE_BOUND_PERCENT: u32 = 15;
const LOOSENESS: i64 = 300;

/// The shape that two others broadcast to, if they do in every world.
fn joint_shape(left: &[Size], right: &[Size]) -> Option<Vec<Size>> {
    let rank = left.len().max(right.len());
    let at = |shape: &[Size], dim: usize| {
        (dim + shape.len()).checked_sub(rank).map_or(Size::ONE, |dim| shape[dim])
    };
    let joint = |dim| {
        let (a, b) = (at(left, dim), at(right, dim));
        let agree = a.at.iter().zip(b.at).all(|(&a, b)| a == b || a == 1 || b == 1);
        let is_static = (a.is_static && b.is_static) || a.declared() > 1 || b.declared() > 1;
        agree.then_some(Size { is_static, ..a.zip(b, i64::max) })
    };
    (0..rank).map(joint).collect()
}

impl Graph<'_, '_, '_> {
    /// A shape that broadcasts with this one.
    fn partner_shape(&mut self, shape: &[Size]) -> Vec<Size> {
        if !self.chance(BROADCAST_PERCENT) {
            return shape.to_vec();
        }
        let partner = |&size: &Size| match self.chance(BROADCAST_DIMENSION_PERCENT) {
            false => size,
            true if size == Size::ONE => self.size(shape.len()),
            // Whether a dynamic dimension is broadcast shows only at run time.
            true if self.chance(self.menu.dynamic_sizes) => {
                Size::dynamic(size.at.map(|size| if self.g.rng.bool() { 1 } else { size }))
            }
            true => Size::ONE,
        };
        let mut partner: Vec<Size> = shape.iter().map(partner).collect();
        if !self.since(Release::V20) && self.chance(LOWER_RANK_PERCENT) {
            partner.drain(..self.g.choose.below(shape.len() + 1));
        }
        partner
    }

    /// The same, for a constant.
    fn static_partner_shape(&mut self, shape: &[Size]) -> Vec<Size> {
        self.partner_shape(shape)
            .into_iter()
            .map(|size| if size.is_static { size } else { Size::ONE })
            .collect()
    }

    /// A further operand for an op whose others broadcast to `shape`.
    fn partner(&mut self, shape: &[Size], element: &Type) -> Node {
        let suits = |node: &Node| {
            node.element() == *element
                && node.rank() == shape.len()
                && joint_shape(&node.shape, shape).is_some()
        };
        let fitting: Vec<Node> = self.nodes.iter().filter(|node| suits(node)).cloned().collect();
        if !fitting.is_empty() && self.chance(EARLIER_PERCENT) {
            self.g.choose.pick(&fitting)
        } else if self.chance(CONSTANT_PERCENT) {
            let shape = self.static_partner_shape(shape);
            self.constant(&shape, element)
        } else {
            let shape = self.partner_shape(shape);
            self.leaf(&shape, element)
        }
    }

    /// The operands of a binary op, of which `input` is one.
    fn pair(&mut self, input: Node) -> [Node; 2] {
        let other = self.partner(&input.shape, &input.element());
        if self.chance(SWAP_PERCENT) { [other, input] } else { [input, other] }
    }

    /// Emits an op on `operands`, whose result has the shape that they broadcast to.
    fn emit_broadcast(&mut self, op: Op, operands: &[Node], element: &Type) -> Node {
        let shape =
            operands.iter().fold(Vec::new(), |shape, node| joint_shape(&shape, &node.shape).unwrap_or(shape));
        self.emit(op, &shape, element)
    }

    /// A second operand that must not be just anything: a constant whose elements `draw` gives, or an argument.
    fn restricted(&mut self, input: &Node, draw: impl FnMut(&mut Self) -> u64) -> Node {
        if self.chance(self.menu.constants.max(CONSTANT_PERCENT)) {
            let shape = self.static_partner_shape(&input.shape);
            return self.constant_of(&shape, &input.element(), draw);
        }
        let shape = self.partner_shape(&input.shape);
        self.argument(&shape, &input.element())
    }

    /// A clamp between elements with these bits. Before MLIR 21 its integer bounds have 64 bits, and if it
    /// `is_loose` they are moved apart, perhaps beyond the type.
    pub(super) fn clamp_between(&mut self, input: &Node, bounds: [u64; 2], is_loose: bool) -> Node {
        let (element, mut op) = (storage(&input.element()), op_on("tosa.clamp", &[input]));
        for ((side, outward), bits) in [("min", -1), ("max", 1)].into_iter().zip(bounds) {
            let (integer, float) = match element {
                Type::Float(format) => (0, Attr::Float(bits, format)),
                _ => (number(bits, &element), Attr::Float(0, FloatType::F32)),
            };
            if self.since(Release::V21) {
                let bound = if element.is_float() { float } else { Attr::Int(integer, element.clone()) };
                op.set_attr(&format!("{side}_val"), bound);
            } else {
                let moved = integer.saturating_add(if is_loose { outward * LOOSENESS } else { 0 });
                op.set_attr(&format!("{side}_int"), Attr::Int(moved, Type::I64));
                op.set_attr(&format!("{side}_fp"), float);
            }
        }
        let op = self.with_nan_mode(op);
        self.emit_like(op, input)
    }
}

/// The value of an integer element.
fn number(bits: u64, element: &Type) -> i64 {
    match *element {
        Type::Int(width @ 2..) => sign_extend(bits, width),
        _ => bits as i64,
    }
}

pub(super) fn unary(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    graph.emit_like(op_on(name, &[&input]), &input)
}

pub(super) fn binary(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let pair = graph.pair(input);
    graph.emit_broadcast(op_on(name, &pair.each_ref()), &pair, &pair[0].element())
}

pub(super) fn extremum(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let pair = graph.pair(input);
    let op = graph.with_nan_mode(op_on(name, &pair.each_ref()));
    graph.emit_broadcast(op, &pair, &pair[0].element())
}

pub(super) fn compare(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let pair = graph.pair(input);
    graph.emit_broadcast(op_on(name, &pair.each_ref()), &pair, &Type::I1)
}

/// A boolean input is the condition, and any other is one of the choices.
pub(super) fn select(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let (condition, choice) = match input.element() {
        Type::I1 => (Some(input.clone()), graph.partner(&input.shape, &graph.menu.element)),
        _ => (None, input),
    };
    let shape = condition
        .iter()
        .find_map(|known| joint_shape(&known.shape, &choice.shape))
        .unwrap_or(choice.shape.clone());
    let other = graph.partner(&shape, &choice.element());
    let shape = joint_shape(&shape, &other.shape).unwrap_or(shape);
    let condition = condition.unwrap_or_else(|| graph.partner(&shape, &Type::I1));
    let operands =
        if graph.chance(SWAP_PERCENT) { [condition, other, choice] } else { [condition, choice, other] };
    graph.emit_broadcast(op_on(name, &operands.each_ref()), &operands, &operands[1].element())
}

pub(super) fn divide(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let divisor = graph.restricted(&input, |graph| graph.element(&Type::I32).max(1));
    let pair = [input, divisor];
    graph.emit_broadcast(op_on(graph.menu.release.name(name), &pair.each_ref()), &pair, &Type::I32)
}

pub(super) fn shift(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let (element, width) = (input.element(), u64::from(input.element().width().unwrap_or(8)));
    let amount = graph.restricted(&input, |graph| {
        let any = graph.g.rng.u64(..width);
        graph.g.rng.choice([0, 1, width - 1, any, any]).unwrap_or(0)
    });
    let pair = [input, amount];
    let mut op = op_on(name, &pair.each_ref());
    if name == "tosa.arithmetic_right_shift" {
        op.set_attr("round", flag(graph.g.rng.bool()));
    }
    graph.emit_broadcast(op, &pair, &element)
}

pub(super) fn multiply(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let (element, i8) = (input.element(), Type::Int(8));
    let shift = if element == Type::I32 && graph.chance(SHIFT_PERCENT) {
        graph.g.choose.pick(PRODUCT_SHIFTS)
    } else {
        0
    };
    let pair = if shift > 0 && graph.chance(UNIT_PERCENT) {
        let shape = graph.static_partner_shape(&input.shape);
        [input, graph.constant_of(&shape, &element, |_| 1 << shift & mask(32))]
    } else {
        graph.pair(input)
    };
    let mut op = op_on(name, &pair.each_ref());
    match graph.menu.release {
        Release::V19 => op.set_attr("shift", Attr::Int(shift, i8)),
        Release::V20 if shift == 0 && graph.g.rng.bool() => {}
        _ if element == Type::I32 => op.operands.push(graph.parameter(&[shift], &i8)),
        _ => op.operands.push(graph.integers(&[1], &[0], &i8)),
    }
    let widens = matches!(element, Type::Int(8 | 16)) && graph.chance(WIDENING_PERCENT);
    graph.emit_broadcast(op, &pair, if widens { &Type::I32 } else { &element })
}

pub(super) fn cast(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let main = storage(&graph.menu.element);
    let goes_back = input.element() != main && graph.chance(CAST_BACK_PERCENT);
    let element = if goes_back { main } else { cast_target(graph.g.choose) };
    graph.emit(op_on(name, &[&input]), &input.shape, &element)
}

pub(super) fn clamp(graph: &mut Graph<'_, '_, '_>, _: &str, input: Node) -> Node {
    let element = storage(&input.element());
    let mut bounds = [(); 2].map(|()| match graph.chance(NEUTRAL_BOUND_PERCENT) {
        true => graph.neutral_element(&element),
        false => graph.element(&element),
    });
    if let Type::Float(format) = element {
        bounds = bounds.map(|bits| if format.is_nan(bits) { 0 } else { bits });
        bounds.sort_by(|&a, &b| format.decode(a).total_cmp(&format.decode(b)));
    } else {
        bounds.sort_by_key(|&bits| number(bits, &element));
    }
    let is_loose = graph.chance(LOOSE_BOUND_PERCENT);
    graph.clamp_between(&input, bounds, is_loose)
}
