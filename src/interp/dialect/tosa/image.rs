//! The ops on whole images: `resize` and the Fourier transforms.

use super::floats::Float;
use super::integers::{Integer, derived};
use super::operands::{Input, List, WRONG_SHAPE, case, result_type};
use super::tosa;
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form, operand_type};
use crate::interp::dialect::tensor::produce;
use crate::interp::machine::{Flow, Machine, require};
use crate::interp::table::Table;
use crate::interp::value::Scalar;
use crate::ir::Op;
use std::f64::consts::TAU;

pub(super) const OPS: Table = &[
    tosa("tosa.resize").with("border mode offset scale").means(resize),
    tosa("tosa.fft2d").with("inverse local_bound").means(fourier),
    tosa("tosa.rfft2d").with("local_bound").means(fourier),
];

/// Where an index of the output falls in the input, along one dimension.
#[derive(Clone, Copy)]
struct Sample {
    /// The indices on both sides, of which none leaves the input.
    neighbours: [i64; 2],
    /// Their weights, which add up to the scale's numerator.
    weights: [i64; 2],
}

impl Sample {
    fn new(position: i64, numerator: i64, size: i64) -> Sample {
        let (index, rest) = (position.div_euclid(numerator), position.rem_euclid(numerator));
        let neighbours = [index, index + 1].map(|index| index.clamp(0, size - 1));
        Sample { neighbours, weights: [numerator - rest, rest] }
    }

    /// Which neighbour is nearer. A tie goes to the second.
    fn nearest(self) -> usize {
        usize::from(self.weights[1] >= self.weights[0])
    }

    fn fraction(self, neighbour: usize) -> f64 {
        self.weights[neighbour] as f64 / (self.weights[0] + self.weights[1]) as f64
    }
}

/// Makes an element of the four around it, which are in row-major order.
type Interpolation = Box<dyn Fn(&mut Machine<'_>, [Scalar; 4], [Sample; 2], f64) -> Flow<Scalar>>;

fn resize<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([input], _), float) = (c.operands(op)?, Float::of(op, operand_type(op, 0)?).ok());
    let (scale, offset) = (List::new(c, op, "scale", 1)?, List::new(c, op, "offset", 2)?);
    let (border, interpolate) = (List::new(c, op, "border", 3)?, interpolation(op)?);
    produce(c, op, move |m, _| {
        let input = Input::get(m, input)?;
        let [batch, height, width, channels] = input.ranked()?;
        let (scale, offset, border) = (scale.exactly(m, 4)?, offset.exactly(m, 2)?, border.exactly(m, 2)?);
        require(scale.iter().all(|&part| part > 0), "a scale is not positive")?;
        let spatial = [height, width];
        let [rows, columns] = [0, 1].map(|dim| {
            ((spatial[dim] - 1) * scale[2 * dim] - offset[dim] + border[dim]).div_euclid(scale[2 * dim + 1])
                + 1
        });
        require(rows > 0 && columns > 0, "a tensor is empty")?;
        let magnitudes = float.iter().flat_map(|float| input.elements().iter().map(|&x| float.read(x).abs()));
        let largest = magnitudes.filter(|magnitude| magnitude.is_finite()).fold(0.0, f64::max);
        m.tabulate(&[batch, rows, columns, channels], |m, point| {
            let [y, x] = [0, 1].map(|dim| {
                Sample::new(point[1 + dim] * scale[2 * dim + 1] + offset[dim], scale[2 * dim], spatial[dim])
            });
            let corner =
                |nth: usize| input.at(&[point[0], y.neighbours[nth / 2], x.neighbours[nth % 2], point[3]]);
            interpolate(m, [corner(0)?, corner(1)?, corner(2)?, corner(3)?], [y, x], largest)
        })
    })
}

/// The last argument of the interpolation is the largest magnitude in the input, on which the error of floats depends.
fn interpolation(op: &Op) -> Compiled<Interpolation> {
    let is_bilinear = match case(op, "mode") {
        Some("BILINEAR") => true,
        Some("NEAREST_NEIGHBOR") => false,
        _ => return Err(form(op)),
    };
    let (from, to) = (operand_type(op, 0)?, result_type(op)?);
    if let (Ok(float), true) = (Float::of(op, from), from.element() == to.element()) {
        return Ok(if is_bilinear { bilinear_floats(float) } else { nearest_float(float) });
    }
    // Every profile gives the weighted sum a wider type.
    if is_bilinear && from.element() == to.element() {
        return Err(form(op));
    }
    let (from, to) = (Integer::of(op, from)?, Integer::of(op, to)?);
    Ok(Box::new(move |m, corners, [y, x], _| {
        if !is_bilinear {
            let nearest = corners[2 * y.nearest() + x.nearest()];
            return derived(m, &[nearest], |_| to.exact(from.read(nearest.bits)));
        }
        // The sum is not divided by the weights. A `rescale` usually follows.
        let weight = |nth: usize| i128::from(y.weights[nth / 2] * x.weights[nth % 2]);
        derived(m, &corners, |_| to.exact((0..4).map(|nth| from.read(corners[nth].bits) * weight(nth)).sum()))
    }))
}

/// The distance is compared with a half in the element type, or exactly.
fn nearest_float(float: Float) -> Interpolation {
    Box::new(move |m, corners, [y, x], _| {
        let rounds_to_tie =
            |sample: Sample| sample.nearest() == 0 && float.read(float.nearest(sample.fraction(1))) >= 0.5;
        let is_open = m.rules.free_choices && (rounds_to_tie(y) || rounds_to_tie(x));
        Ok(if is_open { Scalar::POISON } else { float.numeric(m, corners[2 * y.nearest() + x.nearest()]) })
    })
}

fn bilinear_floats(float: Float) -> Interpolation {
    Box::new(move |m, corners, [y, x], largest| {
        let terms = [0, 1, 2, 3].map(|nth| (corners[nth], y.fraction(nth / 2) * x.fraction(nth % 2)));
        weighted_sum(m, float, &terms, largest * (20.0 * float.epsilon()).max(0.006))
    })
}

/// The sum of elements times weights of at most one, to within `error`. An infinity or a NaN may meet a weight of
/// zero or not, so with one the sum may be anything.
fn weighted_sum(m: &mut Machine<'_>, float: Float, terms: &[(Scalar, f64)], error: f64) -> Flow<Scalar> {
    let elements: Vec<Scalar> = terms.iter().map(|term| term.0).collect();
    let sum: f64 = terms.iter().map(|&(element, weight)| float.read(element) * weight).sum();
    let result = derived(m, &elements, |_| Ok(float.nearest(sum).bits))?;
    let magnitudes: f64 = elements.iter().map(|&element| float.read(element).abs()).sum();
    if m.rules.free_choices && !float.read(float.nearest(2.0 * magnitudes)).is_finite() {
        return Ok(Scalar::POISON);
    }
    let inherited: f64 = elements.iter().map(|element| element.slack()).sum();
    let flushed = if magnitudes > 0.0 { terms.len() as f64 * float.smallest_normal() } else { 0.0 };
    Ok(float.numeric(m, float.within(m, result, error + inherited + flushed)))
}

/// How many units of rounding the angle of one term of a Fourier transform, and its sine, may add up to.
const TWIDDLE_ERROR: f64 = 32.0;

/// With one operand the input is real, and the half of the output that mirrors the other is left out.
fn fourier<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([real], imaginary), results) = (c.operands(op)?, c.slots(&op.results));
    let (float, sign) =
        (Float::of(op, operand_type(op, 0)?)?, if op.has_flag("inverse") { -1.0 } else { 1.0 });
    if results.len() != 2 || op.results.iter().any(|result| *result.ty().element() != float.ty()) {
        return Err(form(op));
    }
    run(move |m| {
        let real = Input::get(m, real)?;
        let imaginary = imaginary.first().map(|&slot| Input::get(m, slot)).transpose()?;
        require(imaginary.as_ref().is_none_or(|other| other.sizes() == real.sizes()), WRONG_SHAPE)?;
        let [batch, height, width] = real.ranked()?;
        let sizes = [batch, height, if imaginary.is_some() { width } else { width / 2 + 1 }];
        // The imaginary part is the real one of a quarter turn later.
        for ((&slot, result), phase) in results.iter().zip(&op.results).zip([0.0, TAU / 4.0]) {
            let part = m.tabulate(&sizes, |m, output| {
                let mut terms = Vec::new();
                m.for_each_point(&[height, width], |_, at| {
                    let turns =
                        |dim: usize, size: i64| (at[dim] * output[1 + dim] % size) as f64 / size as f64;
                    let angle = sign * TAU * (turns(0, height) + turns(1, width)) + phase;
                    let point = [output[0], at[0], at[1]];
                    terms.push((real.at(&point)?, cosine(angle)));
                    if let Some(imaginary) = &imaginary {
                        terms.push((imaginary.at(&point)?, cosine(angle - TAU / 4.0)));
                    }
                    Ok(())
                })?;
                let magnitudes: f64 = terms.iter().map(|term| float.read(term.0).abs()).sum();
                weighted_sum(
                    m,
                    float,
                    &terms,
                    magnitudes * (terms.len() as f64 + TWIDDLE_ERROR) * float.epsilon(),
                )
            })?;
            require(result.ty().is_unranked() || part.fits(result.ty().shape()), WRONG_SHAPE)?;
            m.set(slot, part)?;
        }
        Ok(())
    })
}

/// Exactly zero at odd quarter turns.
fn cosine(angle: f64) -> f64 {
    Some(libm::cos(angle)).filter(|cosine| cosine.abs() > 1e-12).unwrap_or(0.0)
}
