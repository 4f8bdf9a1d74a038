//! The geometry of a kernel that slides over an input, which convolutions and pools share.

use super::operands::List;
use crate::interp::compile::Compiled;
use crate::interp::machine::{Flow, Machine, require};
use crate::interp::value::Dims;
use crate::ir::Op;
use smallvec::SmallVec;

/// The attributes that place the kernel.
pub(super) struct Sliding<'ir> {
    /// `out_pad`, if it is transposed.
    pad: List<'ir>,
    stride: List<'ir>,
    dilation: Option<List<'ir>>,
    is_transposed: bool,
}

/// One spatial dimension.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    input: i64,
    kernel: i64,
    pub output: i64,
    stride: i64,
    dilation: i64,
    before: i64,
    is_transposed: bool,
}

pub(super) type Axes = SmallVec<[Axis; 3]>;

impl<'ir> Sliding<'ir> {
    pub fn of(op: &Op) -> Compiled<Sliding<'ir>> {
        let is_transposed = op.attr("out_pad").is_some();
        Ok(Sliding {
            pad: List::attribute(op, if is_transposed { "out_pad" } else { "pad" })?,
            stride: List::attribute(op, "stride")?,
            dilation: op.attr("dilation").map(|_| List::attribute(op, "dilation")).transpose()?,
            is_transposed,
        })
    }

    /// The axes for these spatial sizes. A last stride may be incomplete, as MLIR allows until release 21.
    pub fn axes(&self, m: &mut Machine<'_>, input: &[i64], kernel: &[i64]) -> Flow<Axes> {
        let rank = input.len();
        let (pads, strides) = (self.pad.exactly(m, 2 * rank)?, self.stride.exactly(m, rank)?);
        let dilations =
            self.dilation.as_ref().map_or(Ok(Dims::from_elem(1, rank)), |list| list.exactly(m, rank))?;
        let axis = |(dim, (&input, &kernel)): (usize, (&i64, &i64))| {
            let (before, after, stride, dilation) =
                (pads[2 * dim], pads[2 * dim + 1], strides[dim], dilations[dim]);
            require(
                kernel > 0 && stride > 0 && dilation > 0,
                "a kernel, stride or dilation is not positive",
            )?;
            let least_pad = if self.is_transposed { 1 - kernel } else { 0 };
            require(before.min(after) >= least_pad, "a padding is out of range")?;
            let output = match self.is_transposed {
                true => (input - 1) * stride + before + after + kernel,
                false => (input - 1 + before + after - (kernel - 1) * dilation).div_euclid(stride) + 1,
            };
            require(output > 0, "a kernel is larger than its padded input")?;
            Ok(Axis { input, kernel, output, stride, dilation, before, is_transposed: self.is_transposed })
        };
        input.iter().zip(kernel).enumerate().map(axis).collect()
    }
}

impl Axis {
    /// The index into the input that this index into the kernel meets, unless it meets padding.
    fn source(&self, output: i64, kernel: i64) -> Option<i64> {
        let index = match self.is_transposed {
            true => {
                Some(output - self.before - kernel).filter(|spread| spread % self.stride == 0)? / self.stride
            }
            false => output * self.stride - self.before + kernel * self.dilation,
        };
        (0..self.input).contains(&index).then_some(index)
    }
}

/// Where the kernel meets the input for one point of the output: pairs of row-major positions among the spatial
/// points of the input and of the kernel.
pub(super) fn taps(m: &mut Machine<'_>, axes: &[Axis], output: &[i64]) -> Flow<Vec<(usize, usize)>> {
    let (kernel, mut taps): (Dims, _) = (axes.iter().map(|axis| axis.kernel).collect(), Vec::new());
    m.for_each_point(&kernel, |_, point| {
        let tap =
            axes.iter().zip(output).zip(point).try_fold((0, 0), |(input, kernel), ((axis, &out), &at)| {
                Some((input * axis.input + axis.source(out, at)?, kernel * axis.kernel + at))
            });
        taps.extend(tap.map(|(input, kernel)| (input as usize, kernel as usize)));
        Ok(())
    })?;
    Ok(taps)
}

/// The sizes of a result with these axes between its batch and its channels.
pub(super) fn output_sizes(batch: i64, axes: &[Axis], channels: i64) -> Dims {
    [batch].into_iter().chain(axes.iter().map(|axis| axis.output)).chain([channels]).collect()
}
