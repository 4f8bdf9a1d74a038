//! The ops that move vectors to and from tensors and memrefs. A lane that is masked off touches nothing.

use super::mask::Masks;
use super::{lane, lanes_of, produce_lanes};
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form, map_attr, operand_type};
use crate::interp::dialect::affine::address;
use crate::interp::dialect::tensor::integers;
use crate::interp::last_use::LastUses;
use crate::interp::machine::{Flow, Machine, Slot, Slots, Stop, point_count, require};
use crate::interp::memory::{Elements, ElementsMut};
use crate::interp::table::{Kind, Table, entry};
use crate::interp::value::{Dims, Scalar, Val, Window};
use crate::ir::{AffineExpr, AffineMap, Attr, Container, Op, Type};

pub(super) const OPS: Table = &[
    entry("vector.transfer_read").with("in_bounds permutation_map").is(Kind::READS_MEMORY).means(|c, op| {
        let [base, start, padding, mask] = c.segments(op)?;
        let (&[base], &[padding]) = (&base[..], &padding[..]) else { return Err(form(op)) };
        let pattern = transfer(op, c.result(op)?.1)?;
        Access::new(c, base, start, &mask, pattern).read(c, op, Fallback::Padding(padding))
    }),
    entry("vector.transfer_write").with("in_bounds permutation_map").is(Kind::WRITES_MEMORY).means(
        |c, op| {
            let (([value, base], _), [_, _, start, mask]) = (c.operands(op)?, c.segments(op)?);
            Access::new(c, base, start, &mask, transfer(op, operand_type(op, 0)?)?).write(c, op, value)
        },
    ),
    entry("vector.load")
        .with("alignment nontemporal")
        .is(Kind::READS_MEMORY)
        .is(Kind::ANY_SHAPED_TYPE)
        .means(load),
    entry("vector.store")
        .with("alignment nontemporal")
        .is(Kind::WRITES_MEMORY)
        .is(Kind::ANY_SHAPED_TYPE)
        .means(store),
    entry("affine.vector_load").with("map").is(Kind::READS_MEMORY).means(load),
    entry("affine.vector_store").with("map").is(Kind::WRITES_MEMORY).means(store),
    entry("vector.maskedload").with("alignment").is(Kind::READS_MEMORY).means(|c, op| {
        let (base, start, [mask, pass_through]) = masked_operands(c, op)?;
        let pattern = block(op, 0, c.result(op)?.1)?;
        Access::new(c, base, start, &[mask], pattern).read(c, op, Fallback::Lanes(pass_through))
    }),
    entry("vector.maskedstore").with("alignment").is(Kind::WRITES_MEMORY).means(|c, op| {
        let (base, start, [mask, value]) = masked_operands(c, op)?;
        let pattern = block(op, 0, operand_type(op, op.operands.len() - 1)?)?;
        Access::new(c, base, start, &[mask], pattern).write(c, op, value)
    }),
    entry("vector.expandload").with("alignment").is(Kind::READS_MEMORY).means(|c, op| {
        let (base, start, [mask, pass_through]) = masked_operands(c, op)?;
        Access::new(c, base, start, &[mask], packed(op)?).read(c, op, Fallback::Lanes(pass_through))
    }),
    entry("vector.compressstore").with("alignment").is(Kind::WRITES_MEMORY).means(|c, op| {
        let (base, start, [mask, value]) = masked_operands(c, op)?;
        Access::new(c, base, start, &[mask], packed(op)?).write(c, op, value)
    }),
    entry("vector.gather").with("alignment").is(Kind::READS_MEMORY).means(|c, op| {
        let (base, start, [offsets, mask, pass_through]) = masked_operands(c, op)?;
        let pattern = Pattern::Offsets(offsets, operand_type(op, op.operands.len() - 3)?);
        Access::new(c, base, start, &[mask], pattern).read(c, op, Fallback::Lanes(pass_through))
    }),
    entry("vector.scatter").with("alignment").is(Kind::WRITES_MEMORY).means(|c, op| {
        let (base, start, [offsets, mask, value]) = masked_operands(c, op)?;
        let pattern = Pattern::Offsets(offsets, operand_type(op, op.operands.len() - 3)?);
        Access::new(c, base, start, &[mask], pattern).write(c, op, value)
    }),
];

const OUT_OF_BOUNDS: &str = "a vector access is out of bounds";

/// Where the lanes lie, from the starting point.
enum Pattern<'ir> {
    Block(Block),
    /// A vector, of this type, of steps along the last dimension.
    Offsets(Slot, &'ir Type),
    /// The enabled ones among this many lanes, one after another.
    Packed(i64),
}

/// A box of elements.
struct Block {
    /// The vector's sizes, and the position in the mask for each lane.
    lanes: Window,
    /// For each dimension of the vector, that of the base. `None` is a broadcast.
    dims: Vec<Option<usize>>,
    /// The dimensions of the base past whose end a lane is simply off.
    clipped: Vec<usize>,
}

/// What one lane touches.
#[derive(Clone, Copy)]
enum Place {
    Nothing,
    At(i64),
    OutOfBounds,
}

/// What a lane that reads nothing holds.
#[derive(Clone, Copy)]
enum Fallback {
    Padding(Slot),
    Lanes(Slot),
    /// The op has no mask, and says that a lane out of bounds may hold anything.
    Unspecified,
}

struct Access<'ir> {
    base: Slot,
    start: Slots,
    /// For an `affine` op, what turns the operands into the starting point.
    map: Option<&'ir AffineMap>,
    masks: Masks,
    pattern: Pattern<'ir>,
}

/// The base, the starting point, and the last `N` operands.
fn masked_operands<const N: usize>(c: &mut Compiler<'_>, op: &Op) -> Compiled<(Slot, Slots, [Slot; N])> {
    let ([base], rest) = c.operands(op)?;
    let (start, last) = rest.split_last_chunk::<N>().ok_or_else(|| form(op))?;
    Ok((base, start.into(), *last))
}

fn load<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([base], start), pattern) = (c.operands(op)?, block(op, 0, c.result(op)?.1)?);
    let access = Access { map: map_attr(op, "map").ok(), ..Access::new(c, base, start, &[], pattern) };
    access.read(c, op, Fallback::Unspecified)
}

fn store<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([value, base], start), pattern) = (c.operands(op)?, block(op, 1, operand_type(op, 0)?)?);
    Access { map: map_attr(op, "map").ok(), ..Access::new(c, base, start, &[], pattern) }.write(c, op, value)
}

/// A vector that lies along the last dimensions of the operand at `base`.
fn block<'ir>(op: &Op, base: usize, vector: &Type) -> Compiled<Pattern<'ir>> {
    let (rank, lanes) = (operand_type(op, base)?.flattened().shape().len(), lanes_of(vector));
    let dims = (0..lanes.sizes.len()).map(|dim| (rank + dim).checked_sub(lanes.sizes.len())).collect();
    Ok(Pattern::Block(Block { lanes, dims, clipped: Vec::new() }))
}

fn packed<'ir>(op: &Op) -> Compiled<Pattern<'ir>> {
    let &[count] = operand_type(op, op.operands.len() - 1)?.shape() else { return Err(form(op)) };
    Ok(Pattern::Packed(count))
}

fn transfer<'ir>(op: &Op, vector: &Type) -> Compiled<Pattern<'ir>> {
    let dim = |expr: &AffineExpr| match expr {
        AffineExpr::Const(0) => Ok(None),
        _ => expr.as_dim().map(Some).ok_or_else(|| form(op)),
    };
    let dims: Vec<Option<usize>> =
        map_attr(op, "permutation_map")?.results.iter().map(dim).collect::<Compiled<_>>()?;
    let in_bounds = op.attr("in_bounds").map_or(Some(vec![0; dims.len()]), Attr::as_ints);
    let mut lanes = lanes_of(vector);
    let Some(in_bounds) = in_bounds.filter(|_| dims.len() == lanes.sizes.len()) else { return Err(form(op)) };
    // The mask has the dimensions of the base that the vector runs along, in the base's order.
    for (own, stride) in dims.iter().zip(&mut lanes.strides) {
        let inner = dims.iter().zip(vector.shape()).filter(|(other, _)| *other > own);
        *stride = inner.fold(own.is_some().into(), |stride: i64, (_, &size)| stride.wrapping_mul(size));
    }
    let clipped = dims.iter().zip(in_bounds).filter_map(|(dim, flag)| dim.filter(|_| flag == 0)).collect();
    Ok(Pattern::Block(Block { lanes, dims, clipped }))
}

impl Block {
    /// From the lanes straight to the elements of the base, if no lane is out of bounds.
    fn window(&self, base: &Window, start: &[i64]) -> Option<Window> {
        let (mut last, mut strides) = (Dims::from_slice(start), Dims::from_elem(0, self.dims.len()));
        for ((dim, size), stride) in self.dims.iter().zip(&self.lanes.sizes).zip(&mut strides) {
            if let Some(dim) = *dim {
                *stride = *base.strides.get(dim)?;
                last[dim] = last[dim].checked_add(size - 1)?;
            }
        }
        let window = Window { offset: base.position(start), sizes: self.lanes.sizes.clone(), strides };
        (base.contains(start) && base.contains(&last)).then_some(window)
    }

    fn place(&self, m: &Machine<'_>, base: &Window, start: &[i64], point: &[i64]) -> Flow<Place> {
        let mut at = Dims::from_slice(start);
        for (dim, step) in self.dims.iter().zip(point).filter_map(|(dim, step)| Some(((*dim)?, *step))) {
            let index = at.get_mut(dim).ok_or(Stop::Malformed)?;
            // As in the lowering, so a lane whose index overflows is not past the far end.
            *index = index.wrapping_add(step);
        }
        let mut outside = (0..at.len()).filter(|&dim| !(0..base.sizes[dim]).contains(&at[dim]));
        // Before a pass, every promise must hold, and only the far end of a dimension clips.
        let is_clipped = match m.is_before() {
            true => outside.all(|dim| self.clipped.contains(&dim) && at[dim] >= 0),
            false => outside.any(|dim| self.clipped.contains(&dim)),
        };
        Ok(match base.locate(&at) {
            Ok(position) => Place::At(position),
            Err(_) if is_clipped => Place::Nothing,
            Err(_) => Place::OutOfBounds,
        })
    }
}

/// The element that lies `steps` from `start` along the last dimension.
fn along_last(m: &Machine<'_>, base: &Window, start: &[i64], steps: i64) -> Place {
    let mut at = Dims::from_slice(start);
    at.last_mut().into_iter().for_each(|index| *index = index.wrapping_add(steps));
    // The vectorizer counts on running over the end of a row into the next, as the lowering does.
    let is_flat = !m.is_before() && *base.strides == *Window::dense(base.sizes.iter().copied()).strides;
    let flat = base.position(&at).wrapping_sub(base.offset);
    if base.contains(&at) || (is_flat && (flat as usize) < point_count(&base.sizes)) {
        Place::At(base.position(&at))
    } else {
        Place::OutOfBounds
    }
}

impl<'ir> Access<'ir> {
    fn new(c: &mut Compiler<'ir>, base: Slot, start: Slots, mask: &[Slot], pattern: Pattern<'ir>) -> Self {
        Access { base, start, map: None, masks: Masks::new(c, mask), pattern }
    }

    /// The elements of the base, and the starting point among them.
    fn origin(&self, m: &mut Machine<'_>) -> Flow<(Window, Dims)> {
        let window = match &m.registers[self.base] {
            Val::MemRef(view) => view.window.clone(),
            _ => Window::of(&m.tensor(self.base)?),
        };
        let mut start = match self.map {
            Some(map) => address(m, map, &self.start)?,
            None => m.indices(&self.start)?,
        };
        if start.len() > window.sizes.len() {
            return Err(Stop::Malformed);
        }
        // In a memref of vectors, an access starts at the first lane of an element.
        start.resize(window.sizes.len(), 0);
        Ok((window, start))
    }

    /// For the fast path: where the lanes lie, if they are a box of which all take part and are in bounds.
    fn whole_block(&self, m: &Machine<'_>, base: &Window, start: &[i64]) -> Option<Window> {
        let Pattern::Block(block) = &self.pattern else { return None };
        let is_whole = m.is_bulk(point_count(&block.lanes.sizes)) && self.masks.enable_all(m, &block.lanes);
        is_whole.then(|| block.window(base, start))?
    }

    /// What each lane touches.
    fn places(&self, m: &mut Machine<'_>, window: &Window, start: &[i64]) -> Flow<Vec<Place>> {
        let mut enabled = 0;
        match &self.pattern {
            Pattern::Block(block) => m.collect_points(&block.lanes.sizes, |m, point| {
                let is_on = self.masks.enable(m, block.lanes.position(point))?;
                if is_on { block.place(m, window, start, point) } else { Ok(Place::Nothing) }
            }),
            Pattern::Offsets(offsets, ty) => {
                let lanes = lanes_of(ty);
                m.collect_points(&lanes.sizes, |m, point| {
                    if !self.masks.enable(m, lanes.position(point))? {
                        return Ok(Place::Nothing);
                    }
                    match integers(m, &[lane(m, *offsets, lanes.position(point))?], ty) {
                        Ok(steps) => Ok(along_last(m, window, start, steps[0])),
                        Err(_) => Ok(Place::OutOfBounds),
                    }
                })
            }
            Pattern::Packed(count) => m.collect_points(&[*count], |m, point| {
                let is_on = self.masks.enable(m, point[0])?;
                enabled += i64::from(is_on);
                Ok(if is_on { along_last(m, window, start, enabled - 1) } else { Place::Nothing })
            }),
        }
    }

    fn read(self, c: &mut Compiler<'ir>, op: &'ir Op, fallback: Fallback) -> Compiled<Action<'ir>> {
        let on_memory = operand_type(op, 0)?.is(Container::MemRef);
        let may_overrun = !on_memory || matches!(fallback, Fallback::Unspecified);
        let read = move |m: &mut Machine<'_>| {
            let ((window, start), base) = (self.origin(m)?, m.registers[self.base].clone());
            let block = self.whole_block(m, &window, &start);
            if let Some(lanes) = block.and_then(|block| m.gather(&Elements::of(&base), &block)) {
                return Ok(lanes);
            }
            let places = self.places(m, &window, &start)?;
            let read_lane = |(position, place)| match (place, fallback) {
                (Place::At(at), _) => m.element(&base, at),
                (Place::Nothing, Fallback::Padding(padding)) => m.scalar(padding),
                // A `vector.mask` around a gather lowers to zeros here, not to the pass-through vector.
                (Place::Nothing, _) if m.is_before() && self.masks.override_lane(m, position) => {
                    Ok(Scalar::POISON)
                }
                (Place::Nothing, Fallback::Lanes(lanes)) => lane(m, lanes, position),
                _ => require(may_overrun && !m.is_before(), OUT_OF_BOUNDS).map(|()| Scalar::POISON),
            };
            (0..).zip(places).map(read_lane).collect::<Flow<_>>()
        };
        produce_lanes(c, op, move |m| read(m).map_err(|stop| if on_memory { stop.on_memory() } else { stop }))
    }

    fn write(self, c: &mut Compiler<'ir>, op: &'ir Op, value: Slot) -> Compiled<Action<'ir>> {
        let results = c.slots(&op.results);
        let is_scatter = matches!(self.pattern, Pattern::Offsets(..));
        let last_uses = LastUses::of(c, op);
        let base_position =
            op.operands.iter().position(|operand| !operand.ty().is(Container::Vector)).unwrap_or(0);
        run(move |m| {
            let (window, start) = self.origin(m)?;
            let mut base = last_uses.take(m, base_position, self.base);
            if let Val::Tensor(tensor) = &base {
                m.pay_for_update(tensor)?;
            }
            if let Some(block) = self.whole_block(m, &window, &start) {
                let lanes = m.registers[value].clone();
                m.write_window(&mut ElementsMut::of(&mut base), &block, lanes.elements())?;
                return m.set_all(&results, results.first().map(|_| base));
            }
            let places = self.places(m, &window, &start)?;
            let mut written = rustc_hash::FxHashSet::default();
            for (position, place) in (0..).zip(places) {
                require(!matches!(place, Place::OutOfBounds), OUT_OF_BOUNDS)?;
                if let Place::At(at) = place {
                    let collides = is_scatter && m.is_before() && !written.insert(at);
                    require(!collides, "a scatter writes an element twice")?;
                    m.set_element(&mut base, at, lane(m, value, position)?)?;
                }
            }
            m.set_all(&results, results.first().map(|_| base))
        })
    }
}
