//! Chains of ops on tensors, built from the result down, that read values which others overwrite.

mod carried;
mod elements;
mod linalg;
mod reshapes;
mod slices;

use super::builder::Gen;
use super::geometry::{Packing, Reassociation, Slice, tensor_type};
use super::size::Size;
use crate::ir::{Container, Op, Type, Value};
use linalg::Init;

/// Emits an op whose result has that shape, unless it can have no such result.
pub(super) type Producer = fn(&mut Chain, &mut Gen<'_, '_>, &[Size]) -> Option<Value>;

/// Ops that patterns match together, and how often a program has them.
const GROUPS: &[(usize, &[Producer])] = &[
    (6, &[Chain::extract_slice, Chain::insert_slice, Chain::update]),
    (2, &[Chain::extract_slice]),
    (2, &[Chain::insert_slice]),
    (5, &[Chain::expand, Chain::collapse]),
    (4, &[Chain::cast]),
    (2, &[Chain::pad]),
    (2, &[Chain::pad, Chain::extract_slice]),
    (3, &[Chain::pad, Chain::insert_slice, Chain::fill]),
    (2, &[Chain::padded_part]),
    (2, &[Chain::concat]),
    (2, &[Chain::pack, Chain::unpack]),
    (1, &[Chain::pack, Chain::unpack, Chain::transpose]),
    (1, &[Chain::pack, Chain::unpack, Chain::pad, Chain::extract_slice]),
    (4, &[Chain::generic]),
    (3, &[Chain::fill]),
    (2, &[Chain::transpose, Chain::broadcast, Chain::copy]),
    (1, &[Chain::transpose]),
    (2, &[Chain::insert]),
    (3, &[Chain::convert, Chain::bitcast]),
    (2, &[Chain::generate, Chain::splat, Chain::listed]),
    (1, &[Chain::reshape, Chain::reshape, Chain::gather]),
    (13, &[Chain::for_loop]),
    (2, &[Chain::forall]),
    (2, &[Chain::branch]),
];

/// The few ops of one program, and the geometry that it has used, which a later op may undo or repeat.
pub(super) struct Chain {
    pub element: Type,
    producers: Vec<Producer>,
    /// Which of them was tried last.
    latest: usize,
    /// How many more ops it may take.
    fuel: usize,
    /// Whether the tensor under way will only be overwritten, so that its sources are empty.
    is_scratch: bool,
    slices: Vec<Slice>,
    reassociations: Vec<Reassociation>,
    packings: Vec<Packing>,
}

pub(crate) fn tensor_slices(g: &mut Gen<'_, '_>) -> Vec<Value> {
    let mut chain = Chain::draw(g);
    let (mut shape, mut results) = (g.extents(), Vec::new());
    for _ in 0..g.choose.count(1..=3, 35) {
        chain.fuel = g.choose.count(2..=6, 55);
        let tensor = chain.produced(g, &shape);
        results.push(match g.choose.below(10) {
            8 => g.element_of(tensor, &shape),
            9 => g.size_of(tensor, &shape),
            _ => tensor,
        });
        shape = g.existing(|known| known.value.ty().is(Container::Tensor)).map_or(shape, |known| known.shape);
    }
    // A bufferization must keep what is read after an op has taken it as its destination.
    if g.choose.chance(35)
        && let Some(old) =
            g.existing(|known| known.is_used && !known.is_empty && known.value.ty().is(Container::Tensor))
    {
        results.push(if g.choose.chance(30) { g.element_of(old.value, &old.shape) } else { old.value });
    }
    results
}

/// One of the things that were drawn before and fit, or else a new one.
fn recall<T: Clone>(
    g: &mut Gen<'_, '_>,
    drawn: &mut Vec<T>,
    fits: impl Fn(&T) -> bool,
    draw: impl FnOnce(&mut Gen<'_, '_>) -> T,
) -> T {
    let old = g.choose.any(drawn.iter().filter(|old| fits(old))).filter(|_| g.choose.chance(65)).cloned();
    old.unwrap_or_else(|| {
        let new = draw(g);
        drawn.push(new.clone());
        new
    })
}

/// The same shape, with some of its constant sizes static instead of dynamic or the other way round.
fn recast(g: &mut Gen<'_, '_>, shape: &[Size]) -> Vec<Size> {
    let flip = |&size: &Size| Size {
        is_static: size.is_static ^ (size.constant().is_some() && g.choose.chance(65)),
        ..size
    };
    shape.iter().map(flip).collect()
}

fn is_static(shape: &[Size]) -> bool {
    shape.iter().all(|size| size.is_static)
}

fn element_count(shape: &[Size]) -> i64 {
    Size::product(shape.iter().copied()).largest()
}

impl Gen<'_, '_> {
    pub(super) fn extents(&mut self) -> Vec<Size> {
        let rank = self.choose.weighted(&[(9, 2), (6, 1), (5, 3), (1, 4), (1, 0)]);
        (0..rank).map(|_| self.extent()).collect()
    }

    fn point_in(&mut self, shape: &[Size]) -> Vec<Value> {
        let index = |size: &Size| {
            let index = self.up_to(size.map(|size| (size - 1).max(0)));
            self.index_of(index)
        };
        shape.iter().map(index).collect()
    }

    /// One of a tensor's sizes, or now and then its rank.
    fn size_of(&mut self, tensor: Value, shape: &[Size]) -> Value {
        if shape.is_empty() || self.choose.chance(5) {
            return self.push(Op::new("tensor.rank", [tensor], [Type::Index]));
        }
        let dim = self.up_to(Size::fixed(shape.len() as i64 - 1));
        let dim = self.index_of(dim);
        self.push(Op::new("tensor.dim", [tensor, dim], [Type::Index]))
    }

    pub(super) fn element_of(&mut self, tensor: Value, shape: &[Size]) -> Value {
        let (ty, point) = (tensor.ty().element().clone(), self.point_in(shape));
        self.push(Op::new("tensor.extract", [tensor].into_iter().chain(point), [ty]))
    }
}

impl Chain {
    pub fn draw(g: &mut Gen<'_, '_>) -> Chain {
        let groups = g.choose.count(2..=4, 40);
        let producers = (0..groups).flat_map(|_| g.choose.weighted(GROUPS)).copied().collect();
        let (slices, reassociations, packings) = Default::default();
        Chain {
            element: g.scalar_type(),
            producers,
            latest: 0,
            fuel: 0,
            is_scratch: false,
            slices,
            reassociations,
            packings,
        }
    }

    /// Allows this many more ops.
    pub fn with_fuel(self, fuel: usize) -> Chain {
        Chain { fuel, ..self }
    }

    pub fn ty(&self, shape: &[Size]) -> Type {
        tensor_type(shape, &self.element)
    }

    /// A tensor of that shape: one in scope, or a new one.
    pub fn tensor(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Value {
        let ty = self.ty(shape);
        match g.existing(|known| {
            *known.value.ty() == ty && known.shape == shape && known.is_empty == self.is_scratch
        }) {
            Some(known) if g.choose.chance(if self.fuel == 0 { 70 } else { 35 }) => known.value,
            _ => self.produced(g, shape),
        }
    }

    /// The result of a new op while there is fuel, then an argument, a constant or one made of scalars.
    pub fn produced(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Value {
        if self.is_scratch {
            return g.uninitialised(Container::Tensor, shape, &self.element);
        }
        if self.fuel > 0 && shape.len() <= 5 && (1..=200).contains(&element_count(shape)) {
            self.fuel -= 1;
            for _ in 0..4 {
                // Nearly every op has a pattern that merges two of it in a row.
                if !g.choose.chance(20) {
                    self.latest = g.choose.below(self.producers.len());
                }
                if let Some(result) = self.producers[self.latest](self, g, shape) {
                    return result;
                }
            }
        }
        if g.choose.chance(10)
            && let Some(tensor) = g.choose.pick::<Producer>(&[Chain::splat, Chain::listed])(self, g, shape)
        {
            return tensor;
        }
        match g.choose.below(20) {
            15 => self.filled(g, shape),
            16..=18 if is_static(shape) => g.constant(&self.ty(shape)),
            19 if g.choose.chance(5) => g.uninitialised(Container::Tensor, shape, &self.element),
            _ => g.shaped_argument(self.ty(shape), shape),
        }
    }

    /// A tensor that is about to be overwritten, and is new `percent` times in a hundred: empty, or filled.
    fn destination(&mut self, g: &mut Gen<'_, '_>, shape: &[Size], percent: u32) -> Value {
        match g.choose.chance(percent) {
            true if g.choose.chance((100 - percent) / 2) => self.filled(g, shape),
            true => self.scratch(g, shape),
            false => self.tensor(g, shape),
        }
    }

    /// An empty tensor: a new one, one that another op has too, or a view of either.
    fn scratch(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Value {
        const VIEWS: &[Producer] = &[Chain::cast, Chain::expand, Chain::collapse, Chain::extract_slice];
        self.is_scratch = true;
        let view = g.choose.chance(20).then(|| g.choose.pick(VIEWS)(self, g, shape)).flatten();
        let tensor = view.unwrap_or_else(|| self.tensor(g, shape));
        self.is_scratch = false;
        tensor
    }

    fn filled(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Value {
        let empty = g.uninitialised(Container::Tensor, shape, &self.element);
        self.fill_into(g, empty, shape)
    }

    fn scalar(&mut self, g: &mut Gen<'_, '_>) -> Value {
        let is_source = |ty: &Type| ty.is(Container::Tensor) && *ty.element() == self.element;
        match g.existing(|known| is_source(known.value.ty())) {
            Some(source) if !source.is_empty && g.choose.chance(25) => {
                g.element_of(source.value, &source.shape)
            }
            Some(source) if g.choose.chance(10) => {
                let size = g.size_of(source.value, &source.shape);
                g.convert(size, &self.element)
            }
            // Paddings and fills merge only where their values are the same.
            _ => match g.existing(|known| *known.value.ty() == self.element) {
                Some(same) if g.choose.chance(75) => same.value,
                _ if g.choose.chance(50) => g.constant(&self.element),
                _ => g.argument(self.element.clone()),
            },
        }
    }

    /// Something to stand in the place of `old`, often the result of an op that has it as destination.
    pub fn overwritten(&mut self, g: &mut Gen<'_, '_>, old: Value, shape: &[Size]) -> Value {
        match g.choose.below(8) {
            0..=2 => self.generic_into(g, shape, Init::Given(old)),
            3 => self.insert_into(g, old, shape),
            4 => self.fill_into(g, old, shape),
            5 => old,
            _ => self.tensor(g, shape),
        }
    }
}
