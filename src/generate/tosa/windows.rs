//! The ops in which an element of the result depends on a window of the input: convolutions, pools, `resize`,
//! `matmul` and the Fourier transforms.

use super::syntax::{Release, flag};
use super::{Graph, Node, op_on};
use crate::generate::size::Size;
use crate::ir::FloatType::{BF16, F16};
use crate::ir::{Attr, Op, Type};

const KERNELS: &[(usize, i64)] = &[(4, 1), (4, 2), (3, 3)];
const STRIDES: &[(usize, i64)] = &[(6, 1), (3, 2), (1, 3)];
const DILATIONS: &[(usize, i64)] = &[(4, 1), (1, 2)];
const PADS: &[(usize, i64)] = &[(5, 0), (3, 1), (1, 2)];
const CHANNELS: &[(usize, i64)] = &[(4, 1), (4, 2), (1, 3)];
/// How often a kernel covers one element and moves by one.
const POINTWISE_PERCENT: u32 = 15;
/// How often one bias serves all channels.
const SHARED_BIAS_PERCENT: u32 = 20;
const FOUR_BIT_WEIGHTS_PERCENT: u32 = 5;

/// The parts of a resize's scale.
const SCALES: &[(usize, i64)] = &[(4, 1), (4, 2), (2, 3), (2, 4), (1, 8)];
/// How often a resize scales a dimension by one, and how often it has no offset.
const UNIT_SCALE_PERCENT: u32 = 30;
const NO_OFFSET_PERCENT: u32 = 50;
const FOURIER_SIZES: &[i64] = &[2, 4, 1];

/// How a kernel slides along one dimension.
#[derive(Clone, Copy)]
struct Axis {
    kernel: i64,
    stride: i64,
    dilation: i64,
    pads: [i64; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sliding {
    Convolution,
    Transposed,
    Pool,
}

impl Axis {
    const POINTWISE: Axis = Axis { kernel: 1, stride: 1, dilation: 1, pads: [0, 0] };

    /// The size of the result, if the specification allows this axis in every world.
    fn output(self, input: Size, sliding: Sliding) -> Option<Size> {
        let padding = self.pads[0] + self.pads[1];
        if sliding == Sliding::Transposed {
            let output = input.map(|size| (size - 1) * self.stride + padding + self.kernel);
            return (output.smallest() > 0).then_some(output);
        }
        let travel = input.map(|size| size - 1 + padding - (self.kernel - 1) * self.dilation);
        let is_whole = travel.at.iter().all(|&travel| travel >= 0 && travel % self.stride == 0);
        let meets_input = sliding != Sliding::Pool || self.pads.iter().all(|&pad| pad < self.kernel);
        (is_whole && meets_input).then(|| travel.map(|travel| travel / self.stride + 1))
    }
}

impl Graph<'_, '_, '_> {
    /// Draws an axis, and then pads it further or shortens its stride until it fits.
    fn axis(&mut self, input: Size, sliding: Sliding) -> (Axis, Size) {
        let choose = &mut self.g.choose;
        let (kernel, stride) = (choose.weighted(KERNELS), choose.weighted(STRIDES));
        let dilation = if sliding == Sliding::Convolution { choose.weighted(DILATIONS) } else { 1 };
        let [before, after] = [(); 2].map(|()| match choose.weighted(PADS) {
            pad if sliding == Sliding::Transposed && self.g.rng.bool() => -pad.min(kernel - 1),
            pad if sliding == Sliding::Pool => pad.min(kernel - 1),
            pad => pad,
        });
        let padded =
            |stride| (0..4).map(move |more| Axis { kernel, stride, dilation, pads: [before, after + more] });
        let mut candidates = padded(stride).chain(padded(1));
        candidates
            .find_map(|axis| Some((axis, axis.output(input, sliding)?)))
            .unwrap_or((Axis::POINTWISE, input))
    }

    /// Gives the op the attributes that place a kernel on the spatial dimensions of `input`. Also gives the sizes of
    /// the kernel and of the result.
    fn slide(&mut self, mut op: Op, input: &Node, sliding: Sliding) -> (Op, Vec<Size>, Vec<Size>) {
        let is_pointwise = self.chance(POINTWISE_PERCENT);
        let draw = |&size: &Size| match self.axis(size, sliding) {
            (Axis { pads, .. }, _) if is_pointwise && sliding == Sliding::Convolution => {
                (Axis { pads, ..Axis::POINTWISE }, size.map(|size| size + pads[0] + pads[1]))
            }
            _ if is_pointwise => (Axis::POINTWISE, size),
            drawn => drawn,
        };
        let (axes, outputs): (Vec<Axis>, Vec<Size>) =
            input.shape[1..input.rank() - 1].iter().map(draw).unzip();
        let list = |part: fn(&Axis) -> i64| Attr::i64_array(axes.iter().map(part));
        if !axes.is_empty() {
            let pads = Attr::i64_array(axes.iter().flat_map(|axis| axis.pads));
            op.set_attr(if sliding == Sliding::Transposed { "out_pad" } else { "pad" }, pads);
            op.set_attr("stride", list(|axis| axis.stride));
            match sliding {
                Sliding::Convolution => op.set_attr("dilation", list(|axis| axis.dilation)),
                Sliding::Pool => op.set_attr("kernel", list(|axis| axis.kernel)),
                Sliding::Transposed => {}
            }
        }
        (op, axes.iter().map(|axis| Size::fixed(axis.kernel)).collect(), outputs)
    }

    /// A type that the specification lets sums of products of `element` have.
    fn accumulator(&mut self, element: &Type) -> Type {
        match element {
            Type::Int(8) => Type::I32,
            Type::Int(16) => Type::Int(48),
            Type::Float(BF16) => Type::F32,
            Type::Float(F16) if self.g.rng.bool() => Type::F32,
            _ => element.clone(),
        }
    }
}

/// Any convolution, or `fully_connected`, which is one without spatial dimensions.
pub(super) fn convolve(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let (element, channels) = (input.element(), input.shape[input.rank() - 1]);
    let sliding = if name == "tosa.transpose_conv2d" { Sliding::Transposed } else { Sliding::Convolution };
    let (mut op, kernel, spatial) = graph.slide(op_on(name, &[&input]), &input, sliding);
    let drawn = Size::fixed(graph.g.choose.weighted(CHANNELS));
    let (weight_shape, outputs) = match name {
        "tosa.depthwise_conv2d" => {
            ([&kernel[..], &[channels, drawn]].concat(), Size::product([channels, drawn]))
        }
        _ => ([&[drawn], &kernel[..], &[channels]].concat(), drawn),
    };
    let accumulator = graph.accumulator(&element);
    let (weight_type, result) = match element {
        Type::Float(_) => (element.clone(), element.clone()),
        Type::Int(8) if graph.chance(FOUR_BIT_WEIGHTS_PERCENT) => (Type::Int(4), accumulator.clone()),
        _ => (Type::Int(8), accumulator.clone()),
    };
    let biases = if graph.chance(SHARED_BIAS_PERCENT) { Size::ONE } else { outputs };
    op.operands
        .extend([graph.operand(&weight_shape, &weight_type).value, graph.operand(&[biases], &result).value]);
    op = graph.with_zero_points(op, "conv_quant", [("input_zp", &element), ("weight_zp", &weight_type)]);
    let shape = [&input.shape[..1], &spatial, &[outputs]].concat();
    if graph.since(Release::V20) && !kernel.is_empty() {
        op.set_attr("acc_type", Attr::Type(accumulator));
    }
    if sliding == Sliding::Transposed && !graph.since(Release::V21) {
        op.set_attr("out_shape", Attr::i64_array(shape.iter().map(|size| size.declared().max(-1))));
    }
    graph.emit(op, &shape, &result)
}

pub(super) fn pool(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let (element, (op, _, spatial)) =
        (input.element(), graph.slide(op_on(name, &[&input]), &input, Sliding::Pool));
    let op = if name == "tosa.max_pool2d" {
        graph.with_nan_mode(op)
    } else {
        let accumulator = if element.is_float() { graph.accumulator(&element) } else { Type::I32 };
        let op = op.with("acc_type", Attr::Type(accumulator));
        graph.with_zero_points(op, "unary_quant", [("input_zp", &element), ("output_zp", &element)])
    };
    graph.emit(op, &[input.shape[0], spatial[0], spatial[1], input.shape[3]], &element)
}

pub(super) fn matmul(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let (element, columns) = (input.element(), graph.size(3));
    let other = graph.operand(&[input.shape[0], input.shape[2], columns], &element);
    let op = graph.with_zero_points(
        op_on(name, &[&input, &other]),
        "matmul_quant",
        [("a_zp", &element), ("b_zp", &element)],
    );
    let result = graph.accumulator(&element);
    graph.emit(op, &[input.shape[0], input.shape[1], columns], &result)
}

/// How a resize samples one dimension.
struct Sampling {
    scale: [i64; 2],
    offset: i64,
    border: i64,
    output: Size,
}

impl Graph<'_, '_, '_> {
    /// Draws a sampling, and then moves its border until the last sample falls on it.
    fn sampling(&mut self, input: Size) -> Sampling {
        let choose = &mut self.g.choose;
        let numerator = choose.weighted(SCALES);
        let denominator = if choose.chance(UNIT_SCALE_PERCENT) { numerator } else { choose.weighted(SCALES) };
        let [offset, border] = match choose.chance(NO_OFFSET_PERCENT) {
            true => [0, 0],
            false => [choose.range(-numerator..=numerator), choose.range(-numerator..=numerator - 1)],
        };
        let fitted = |border: i64| {
            let travel = input.map(|size| (size - 1) * numerator - offset + border);
            let is_whole = travel.at.iter().all(|&travel| travel >= 0 && travel % denominator == 0);
            let output = travel.map(|travel| travel / denominator + 1);
            (is_whole && output.largest() <= 4 * input.largest()).then_some(Sampling {
                scale: [numerator, denominator],
                offset,
                border,
                output,
            })
        };
        let found = (border..numerator).chain((-denominator..border).rev()).find_map(fitted);
        found.unwrap_or(Sampling { scale: [1, 1], offset: 0, border: 0, output: input })
    }
}

pub(super) fn resize(graph: &mut Graph<'_, '_, '_>, name: &str, input: Node) -> Node {
    let ([y, x], is_bilinear) = ([1, 2].map(|dim| graph.sampling(input.shape[dim])), graph.g.rng.bool());
    let mode =
        graph.menu.release.case("resize_mode", if is_bilinear { "BILINEAR" } else { "NEAREST_NEIGHBOR" });
    let op = op_on(name, &[&input]).with("mode", mode);
    let op = graph.with_list(op, "scale", &[y.scale, x.scale].concat(), Release::V21);
    let op = graph.with_list(op, "offset", &[y.offset, x.offset], Release::V21);
    let op = graph.with_list(op, "border", &[y.border, x.border], Release::V21);
    let element = input.element();
    let result = if is_bilinear && !element.is_float() { graph.accumulator(&element) } else { element };
    graph.emit(op, &[input.shape[0], y.output, x.output, input.shape[3]], &result)
}

/// The height and the width must be powers of two.
pub(super) fn fourier(graph: &mut Graph<'_, '_, '_>, name: &str, mut input: Node) -> Node {
    if !input.shape[1..].iter().all(|size| size.at.iter().all(|size| FOURIER_SIZES.contains(size))) {
        let [height, width] = [(); 2].map(|()| Size::fixed(graph.g.choose.pick(FOURIER_SIZES)));
        input = graph.leaf(&[input.shape[0], height, width], &Type::F32);
    }
    let (mut op, mut shape) = (op_on(name, &[&input]), input.shape.clone());
    if name == "tosa.fft2d" {
        op.operands.push(graph.operand(&shape, &Type::F32).value);
        op.set_attr("inverse", flag(graph.g.rng.bool()));
    } else {
        shape[2] = shape[2].map(|width| width / 2 + 1);
    }
    graph.emit_all(op, &[&shape, &shape], &Type::F32).swap_remove(0)
}
