//! The tensors that a graph starts from: arguments and constants.

use super::{Graph, Node};
use crate::generate::size::{Size, declared};
use crate::inputs::{Palette, Style};
use crate::interp::mask;
use crate::ir::{Attr, Op, Type, Value};

/// Static sizes, for tensors of low rank and for the others.
const SIZES: &[(usize, i64)] = &[(5, 2), (5, 3), (5, 1), (2, 4), (1, 5), (1, 8)];
const SMALL_SIZES: &[(usize, i64)] = &[(4, 2), (6, 1), (3, 3), (1, 4)];
const HIGHEST_LOW_RANK: usize = 2;

const SPLAT_PERCENT: u32 = 55;
/// How often a constant is an `arith.constant`.
const ARITH_PERCENT: u32 = 8;
/// How often an element is an end of its type.
const EXTREME_PERCENT: u32 = 15;
/// How often a further operand is an earlier tensor, if one has the right sizes.
const REUSE_PERCENT: u32 = 50;

/// The styles of the elements of a constant that is no splat.
const STYLES: &[(usize, Style)] =
    &[(4, Style::Small), (3, Style::Moderate), (3, Style::Mixed), (1, Style::Random)];

/// The integer type that stores a quantized one. Any other stores itself.
pub(super) fn storage(element: &Type) -> Type {
    element.quantized_storage().unwrap_or(element.clone())
}

/// The bits of the lowest and the highest value of a type, and for floats of the infinities.
fn extremes(element: &Type) -> Vec<u64> {
    let ones = mask(element.width().unwrap_or(64));
    match element {
        Type::Float(format) => {
            let ends = [format.infinity() - 1, format.encode(f64::INFINITY)];
            ends.into_iter().flat_map(|end| [end | format.sign_bit(), end]).collect()
        }
        Type::Unsigned(_) | Type::Int(1) => vec![0, ones],
        _ => vec![ones ^ ones >> 1, ones >> 1],
    }
}

impl Graph<'_, '_, '_> {
    /// A size for a tensor of this rank. TOSA has no empty tensors.
    pub(super) fn size(&mut self, rank: usize) -> Size {
        let largest = if rank > HIGHEST_LOW_RANK { 3 } else { 4 };
        match self.chance(self.menu.dynamic_sizes) {
            true if self.g.rng.bool() => self.g.varying(1..=largest),
            true => self.g.varying(2..=largest),
            false => {
                Size::fixed(self.g.choose.weighted(if rank > HIGHEST_LOW_RANK { SMALL_SIZES } else { SIZES }))
            }
        }
    }

    /// The bits of an interesting element.
    pub(super) fn element(&mut self, element: &Type) -> u64 {
        let element = storage(element);
        if self.chance(EXTREME_PERCENT) {
            self.g.choose.pick(&extremes(&element))
        } else {
            self.g.interesting(&element)
        }
    }

    /// The bits of an element of which rewrites take special note: an end of its type, or a zero point.
    pub(super) fn neutral_element(&mut self, element: &Type) -> u64 {
        let zero = self.zero_point(element) as u64 & mask(element.width().unwrap_or(64));
        if self.g.rng.bool() { zero } else { self.g.choose.pick(&extremes(&storage(element))) }
    }

    /// A constant with the bits of each element, or of one for all.
    pub(super) fn dense(&mut self, shape: &[i64], bits: Vec<u64>, element: &Type) -> Value {
        let (ty, elements) =
            (Type::tensor(shape, element.clone()), Attr::Dense(Type::tensor(shape, storage(element)), bits));
        let constant = match matches!(element, Type::Int(_) | Type::Float(_)) && self.chance(ARITH_PERCENT) {
            true => Op::new("arith.constant", [], [ty]).with("value", elements),
            false => Op::new("tosa.const", [], [ty]).with(self.menu.release.values(), elements),
        };
        self.g.push(constant)
    }

    pub(super) fn integers(&mut self, shape: &[i64], values: &[i64], element: &Type) -> Value {
        let ones = mask(element.width().unwrap_or(64));
        self.dense(shape, values.iter().map(|&value| value as u64 & ones).collect(), element)
    }

    /// A constant of this static shape, whose elements `draw` gives.
    pub(super) fn constant_of(
        &mut self,
        shape: &[Size],
        element: &Type,
        mut draw: impl FnMut(&mut Self) -> u64,
    ) -> Node {
        let count =
            if self.chance(SPLAT_PERCENT) { 1 } else { Size::product(shape.iter().copied()).largest() };
        let bits = (0..count).map(|_| draw(self)).collect();
        Node { value: self.dense(&declared(shape), bits, element), shape: shape.to_vec() }
    }

    /// An interesting constant of this static shape. Only its first element spends the fuzzer's bytes.
    pub(super) fn constant(&mut self, shape: &[Size], element: &Type) -> Node {
        let (mut first, style, ty) =
            (Some(self.element(element)), self.g.choose.weighted(STYLES), storage(element));
        let palette = Palette::with_types(std::slice::from_ref(&ty));
        self.constant_of(shape, element, |graph| {
            first.take().unwrap_or_else(|| palette.draw(&mut graph.g.rng, style, &ty))
        })
    }

    pub(super) fn argument(&mut self, shape: &[Size], element: &Type) -> Node {
        let value = self.g.shaped_argument(Type::tensor(declared(shape), element.clone()), shape);
        Node { value, shape: shape.to_vec() }
    }

    /// A new argument or constant, which later ops may take too.
    pub(super) fn leaf(&mut self, shape: &[Size], element: &Type) -> Node {
        let is_constant = shape.iter().all(|size| size.is_static) && self.chance(self.menu.constants);
        let leaf = if is_constant { self.constant(shape, element) } else { self.argument(shape, element) };
        // At the front, so that the last op's result stays last.
        self.nodes.insert(0, leaf.clone());
        leaf
    }

    /// A tensor with these sizes, old or new.
    pub(super) fn operand(&mut self, shape: &[Size], element: &Type) -> Node {
        let old = self
            .chance(REUSE_PERCENT)
            .then(|| self.earlier(|node| node.element() == *element && node.has_sizes(shape)));
        old.flatten().unwrap_or_else(|| self.leaf(shape, element))
    }
}
