//! Chains of ops on tensors, built from the result down, that read values which others overwrite.

use super::builder::Gen;
use super::geometry::{Packing, Reassociation, Slice, dims_attr, tensor_type};
use super::size::Size;
use super::structured::{Access, Nest, Operands, generic};
use crate::ir::{Attr, Container, Op, Type, Value};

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
    (2, &[Chain::pad, Chain::insert_slice, Chain::fill]),
    (2, &[Chain::concat]),
    (3, &[Chain::pack, Chain::unpack]),
    (4, &[Chain::generic]),
    (3, &[Chain::fill]),
    (2, &[Chain::transpose, Chain::broadcast, Chain::copy]),
    (1, &[Chain::transpose]),
    (2, &[Chain::insert]),
    (2, &[Chain::generate, Chain::splat, Chain::listed]),
    (1, &[Chain::reshape, Chain::reshape, Chain::gather]),
    (11, &[Chain::for_loop]),
    (2, &[Chain::forall]),
    (2, &[Chain::branch]),
];

/// What a generic writes to.
enum Init {
    Any,
    Empty,
    Given(Value),
}

/// The few ops of one program, and the geometry that it has used, which a later op may undo or repeat.
pub(super) struct Chain {
    pub element: Type,
    producers: Vec<Producer>,
    /// How many more ops it may take.
    fuel: usize,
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
            9 if !shape.is_empty() => {
                let dim = g.up_to(Size::fixed(shape.len() as i64 - 1));
                let dim = g.index_of(dim);
                g.push(Op::new("tensor.dim", [tensor, dim], [Type::Index]))
            }
            _ => tensor,
        });
        shape = g.existing(|known| known.value.ty().is(Container::Tensor)).map_or(shape, |known| known.shape);
    }
    // A bufferization must keep what is read after an op has taken it as its destination.
    if g.choose.chance(35)
        && let Some(old) = g.existing(|known| known.is_used && known.value.ty().is(Container::Tensor))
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

    fn element_of(&mut self, tensor: Value, shape: &[Size]) -> Value {
        let (ty, point) = (tensor.ty().element().clone(), self.point_in(shape));
        self.push(Op::new("tensor.extract", [tensor].into_iter().chain(point), [ty]))
    }
}

impl Chain {
    pub fn draw(g: &mut Gen<'_, '_>) -> Chain {
        let groups = g.choose.count(2..=4, 40);
        let producers = (0..groups).flat_map(|_| g.choose.weighted(GROUPS)).copied().collect();
        let (slices, reassociations, packings) = Default::default();
        Chain { element: g.scalar_type(), producers, fuel: 0, slices, reassociations, packings }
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
        match g.existing(|known| *known.value.ty() == ty && known.shape == shape) {
            Some(known) if g.choose.chance(if self.fuel == 0 { 70 } else { 35 }) => known.value,
            _ => self.produced(g, shape),
        }
    }

    /// The result of a new op while there is fuel, then an argument or a constant.
    pub fn produced(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Value {
        if self.fuel > 0 && shape.len() <= 5 && (1..=200).contains(&element_count(shape)) {
            self.fuel -= 1;
            for _ in 0..4 {
                if let Some(result) = g.choose.pick(&self.producers)(self, g, shape) {
                    return result;
                }
            }
        }
        match g.choose.below(20) {
            16..=18 if is_static(shape) => g.constant(&self.ty(shape)),
            19 if g.choose.chance(20) => g.uninitialised(Container::Tensor, shape, &self.element),
            _ => g.shaped_argument(self.ty(shape), shape),
        }
    }

    /// A tensor that is about to be overwritten, and is empty `percent` times in a hundred.
    fn destination(&mut self, g: &mut Gen<'_, '_>, shape: &[Size], percent: u32) -> Value {
        match g.choose.chance(percent) {
            true => g.uninitialised(Container::Tensor, shape, &self.element),
            false => self.tensor(g, shape),
        }
    }

    fn scalar(&mut self, g: &mut Gen<'_, '_>) -> Value {
        let is_source = |ty: &Type| ty.is(Container::Tensor) && *ty.element() == self.element;
        match g.existing(|known| is_source(known.value.ty())) {
            Some(source) if g.choose.chance(25) => g.element_of(source.value, &source.shape),
            // Paddings and fills merge only where their values are the same.
            _ => match g.existing(|known| *known.value.ty() == self.element) {
                Some(same) if g.choose.chance(60) => same.value,
                _ if g.choose.chance(50) => g.constant(&self.element),
                _ => g.argument(self.element.clone()),
            },
        }
    }

    fn slice_within(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Slice {
        recall(g, &mut self.slices, |old| old.whole == shape, |g| Slice::within(g, shape)).nudged(g)
    }

    fn extract_slice(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let slice =
            recall(g, &mut self.slices, |old| old.part == shape, |g| Slice::around(g, shape)).nudged(g);
        let source =
            Some(&slice.whole).filter(|whole| !whole.is_empty()).map(|whole| self.tensor(g, whole))?;
        Some(slice.extract(g, source))
    }

    fn insert_slice(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        shape.first()?;
        let slice = self.slice_within(g, shape);
        let (source, destination) = if g.choose.chance(35) {
            // What is computed in a fresh tensor could be computed in place instead.
            let destination = self.destination(g, shape, 15);
            let source = match g.choose.chance(40) {
                true => self.fill(g, &slice.part)?,
                false => self.generic_into(g, &slice.part, Init::Empty),
            };
            (source, destination)
        } else if g.choose.chance(60) {
            (self.tensor(g, &slice.part), self.destination(g, shape, 15))
        } else {
            let destination = self.destination(g, shape, 15);
            (self.tensor(g, &slice.part), destination)
        };
        Some(slice.insert(g, source, destination))
    }

    fn update(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        shape.first()?;
        let whole = self.tensor(g, shape);
        Some(self.updated(g, whole, shape))
    }

    /// Takes a slice out of `whole`, changes it, and puts it back in the same place or nearly.
    pub fn updated(&mut self, g: &mut Gen<'_, '_>, whole: Value, shape: &[Size]) -> Value {
        let slice = self.slice_within(g, shape);
        let part = slice.extract(g, whole.clone());
        let part = self.overwritten(g, part, &slice.part);
        slice.nudged(g).insert(g, part, whole)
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

    fn insert(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let destination = self.tensor(g, shape);
        Some(self.insert_into(g, destination, shape))
    }

    fn insert_into(&mut self, g: &mut Gen<'_, '_>, destination: Value, shape: &[Size]) -> Value {
        let operands = [self.scalar(g), destination].into_iter().chain(g.point_in(shape));
        g.push_shaped(Op::new("tensor.insert", operands, [self.ty(shape)]), shape)
    }

    fn expand(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let (collapsed, groups) = if shape.iter().all(|&size| size == Size::ONE) && !shape.is_empty() {
            (Vec::new(), Attr::Array(Vec::new()))
        } else {
            shape.get(1)?;
            let fits = |old: &Reassociation| old.expanded() == shape;
            let groups = recall(g, &mut self.reassociations, fits, |g| Reassociation::merging(g, shape));
            (groups.collapsed(), groups.attr())
        };
        let (source, (sizes, output)) = (self.tensor(g, &collapsed), g.mixed(shape));
        let op = Op::new("tensor.expand_shape", [source].into_iter().chain(sizes), [self.ty(shape)]);
        Some(g.push_shaped(op.with("reassociation", groups).with("static_output_shape", output), shape))
    }

    fn collapse(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let (expanded, groups) = if shape.is_empty() {
            (vec![Size::ONE; g.choose.count(1..=2, 40)], Attr::Array(Vec::new()))
        } else {
            let fits = |old: &Reassociation| old.collapsed() == shape;
            let groups = recall(g, &mut self.reassociations, fits, |g| Reassociation::splitting(g, shape));
            (groups.expanded(), groups.attr())
        };
        let op = Op::new("tensor.collapse_shape", [self.tensor(g, &expanded)], [self.ty(shape)]);
        Some(g.push_shaped(op.with("reassociation", groups), shape))
    }

    fn reshape(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        shape.first()?;
        let mut other = Reassociation::merging(g, shape).collapsed();
        if g.choose.chance(50) {
            other = g.choose.permutation(shape.len()).into_iter().map(|dim| shape[dim]).collect();
        }
        let source = self.tensor(g, &other);
        let sizes: Vec<Value> = shape.iter().map(|&size| g.index_of(size)).collect();
        let sizes =
            g.push(Op::new("tensor.from_elements", sizes, [Type::tensor([shape.len() as i64], Type::Index)]));
        Some(g.push_shaped(Op::new("tensor.reshape", [source, sizes], [self.ty(shape)]), shape))
    }

    fn cast(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let other = Some(recast(g, shape)).filter(|other| other != shape)?;
        let source = self.tensor(g, &other);
        Some(g.push_shaped(Op::new("tensor.cast", [source], [self.ty(shape)]), shape))
    }

    /// Gives `op` a region that computes an element from its indices, or yields the same everywhere.
    fn with_elements(&mut self, g: &mut Gen<'_, '_>, op: Op, shape: &[Size], is_uniform: bool) -> Value {
        let uniform = is_uniform.then(|| self.scalar(g));
        let body = g.block(vec![Type::Index; shape.len()], |g, _| {
            let ops = g.choose.count(0..=2, 60);
            Op::new("tensor.yield", [uniform.unwrap_or_else(|| g.expression(&self.element, ops))], [])
        });
        g.push_shaped(op.with_body(body), shape)
    }

    pub fn pad(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        shape.first()?;
        let mut inner = shape.to_vec();
        let [low, high] = [35, 65].map(|percent| {
            let amount = |size: &mut Size| {
                let limit = size.map(|size| (size - 1).max(0));
                let amount = if g.choose.chance(percent) { g.up_to(limit) } else { Size::fixed(0) };
                *size = size.zip(amount, |size, amount| size - amount);
                amount
            };
            inner.iter_mut().map(amount).collect::<Vec<_>>()
        });
        for (size, (low, high)) in inner.iter_mut().zip(low.iter().zip(&high)) {
            size.is_static |= size.constant().is_some() && !(low.is_static && high.is_static);
        }
        let (source, low, high) = (self.tensor(g, &inner), g.mixed(&low), g.mixed(&high));
        let mut op = Op::segmented("tensor.pad", &[&[source], &low.0, &high.0], [self.ty(shape)]);
        if g.choose.chance(12) {
            op.set_attr("nofold", Attr::Unit);
        }
        let is_uniform = !g.choose.chance(15);
        Some(self.with_elements(
            g,
            op.with("static_low", low.1).with("static_high", high.1),
            shape,
            is_uniform,
        ))
    }

    fn concat(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let may_be_empty = g.choose.chance(10);
        let dim = g.choose.any((0..shape.len()).filter(|&dim| may_be_empty || shape[dim].largest() > 1))?;
        let (mut sizes, mut parts) = (vec![shape[dim]], Vec::new());
        for _ in 0..g.choose.weighted(&[(6, 1), (2, 2), (1, 0)]) {
            let least = i64::from(sizes[0].smallest() > 1);
            if sizes[0].largest() == 1 && !may_be_empty {
                break;
            }
            let size = g.up_to(sizes[0].map(|rest| rest - 2 * least)).map(|size| size + least);
            sizes[0] = sizes[0].zip(size, |rest, size| rest - size);
            sizes.push(size);
        }
        for size in sizes {
            let mut part = [&shape[..dim], &[size], &shape[dim + 1..]].concat();
            // A part may know more of a size than the result does, or less.
            if g.choose.chance(20) {
                part = recast(g, &part);
            }
            parts.push(self.tensor(g, &part));
        }
        let op =
            Op::new("tensor.concat", parts, [self.ty(shape)]).with("dim", Attr::Int(dim as i64, Type::I64));
        Some(g.push_shaped(op, shape))
    }

    pub fn pack(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        shape.get(1)?;
        let packing =
            recall(g, &mut self.packings, |old| old.packed == shape, |g| Packing::of_packed(g, shape));
        let (source, destination) = (self.tensor(g, &packing.plain), self.destination(g, shape, 75));
        let padding = (packing.needs_padding() || g.choose.chance(20)).then(|| self.scalar(g));
        let op = packing.op(g, source, destination, Some(padding.as_slice()));
        Some(g.push_shaped(op, shape))
    }

    pub fn unpack(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        shape.first()?;
        let packing =
            recall(g, &mut self.packings, |old| old.plain == shape, |g| Packing::of_plain(g, shape));
        let (source, destination) = (self.tensor(g, &packing.packed), self.destination(g, shape, 75));
        let op = packing.op(g, source, destination, None);
        Some(g.push_shaped(op, shape))
    }

    fn generate(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let (op, is_uniform) =
            (Op::new("tensor.generate", g.mixed(shape).0, [self.ty(shape)]), g.choose.chance(20));
        Some(self.with_elements(g, op, shape, is_uniform))
    }

    fn splat(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let operands = [self.scalar(g)].into_iter().chain(g.mixed(shape).0);
        Some(g.push_shaped(Op::new("tensor.splat", operands, [self.ty(shape)]), shape))
    }

    fn listed(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let count = Some(element_count(shape)).filter(|&count| count <= 8 && is_static(shape))?;
        let elements: Vec<Value> = (0..count).map(|_| self.scalar(g)).collect();
        Some(g.push(Op::new("tensor.from_elements", elements, [self.ty(shape)])))
    }

    fn gather(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let (count, rest) = shape.split_first().filter(|_| is_static(shape))?;
        let (dim, size) = (g.choose.below(rest.len() + 1), g.choose.range(1..=4));
        let source = self.tensor(g, &[&rest[..dim], &[Size::fixed(size)], &rest[dim..]].concat());
        let ty = Type::tensor([count.at[0], 1], Type::Index);
        let rows = Attr::Dense(ty.clone(), (0..count.at[0]).map(|_| g.rng.u64(..size as u64)).collect());
        let rows = g.push(Op::new("arith.constant", [], [ty]).with("value", rows));
        Some(g.push(
            Op::new("tensor.gather", [source, rows], [self.ty(shape)]).with("gather_dims", dims_attr(&[dim])),
        ))
    }

    /// Emits a named linalg op whose payload yields its input.
    fn forwarding(&self, g: &mut Gen<'_, '_>, op: Op, shape: &[Size]) -> Value {
        let body =
            g.block(vec![self.element.clone(); 2], |_, args| Op::new("linalg.yield", [args[0].clone()], []));
        g.push_shaped(op.with_body(body), shape)
    }

    fn fill(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let init = self.destination(g, shape, 60);
        Some(self.fill_into(g, init, shape))
    }

    fn fill_into(&mut self, g: &mut Gen<'_, '_>, init: Value, shape: &[Size]) -> Value {
        let op = Op::segmented("linalg.fill", &[&[self.scalar(g)], &[init]], [self.ty(shape)]);
        self.forwarding(g, op, shape)
    }

    fn copy(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let input = self.tensor(g, shape);
        if g.choose.chance(25) {
            let op = Op::segmented("bufferization.alloc_tensor", &[&[], &[input], &[]], [self.ty(shape)]);
            return Some(g.push_shaped(op, shape));
        }
        let init = self.destination(g, shape, 40);
        Some(self.forwarding(g, Op::segmented("linalg.copy", &[&[input], &[init]], [self.ty(shape)]), shape))
    }

    fn transpose(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        shape.first()?;
        let (permutation, mut input) = (g.choose.permutation(shape.len()), shape.to_vec());
        permutation.iter().zip(shape).for_each(|(&dim, &size)| input[dim] = size);
        let operands = [self.tensor(g, &input), self.destination(g, shape, 60)];
        let op = Op::new("linalg.transpose", operands, [self.ty(shape)]);
        Some(self.forwarding(g, op.with("permutation", dims_attr(&permutation)), shape))
    }

    fn broadcast(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        let (added, kept): (Vec<usize>, _) = (0..shape.len()).partition(|_| g.choose.chance(40));
        let input: Vec<Size> = kept.into_iter().map(|dim| shape[dim]).collect();
        let operands = [self.tensor(g, &input), self.destination(g, shape, 60)];
        let op = Op::new("linalg.broadcast", operands, [self.ty(shape)]);
        Some(self.forwarding(g, op.with("dimensions", dims_attr(&added)), shape))
    }

    pub fn generic(&mut self, g: &mut Gen<'_, '_>, shape: &[Size]) -> Option<Value> {
        Some(self.generic_into(g, shape, Init::Any))
    }

    fn generic_into(&mut self, g: &mut Gen<'_, '_>, shape: &[Size], init: Init) -> Value {
        let mut nest = Nest::parallel(shape, &self.element);
        let reduces = !matches!(init, Init::Empty) && g.choose.chance(15);
        if reduces {
            nest.add_reduction(g.extent());
        }
        for position in 0..g.choose.count(1..=2, 35) {
            let mut access = Access::new(0..nest.sizes.len(), &self.element);
            // The first input of a reduction bounds the loop that the output lacks.
            if g.choose.chance(35) && (position > 0 || !reduces) {
                g.disturb_access(&nest, &mut access);
            }
            nest.inputs.push(access);
        }
        let input = |access: &Access| match access.is_scalar {
            true => self.scalar(g),
            false => self.tensor(g, &nest.shape(access)),
        };
        let inputs = nest.inputs.iter().map(input).collect();
        let is_fresh =
            matches!(init, Init::Empty) || (matches!(init, Init::Any) && g.choose.chance(35) && !reduces);
        let init = match init {
            Init::Given(init) => init,
            _ if is_fresh => g.uninitialised(Container::Tensor, shape, &self.element),
            _ => self.tensor(g, shape),
        };
        // A payload that read an empty tensor would leave nothing to compare.
        let mut readable = nest.element_types();
        let unread = readable.pop_if(|_| is_fresh);
        let mut payload = g.any_payload(&nest, readable);
        payload.args.extend(unread.map(Value::new));
        let operands = Operands { inputs, inits: vec![init] };
        g.finish(&nest, &operands, generic(&nest, &operands).with_body(payload))
    }
}
