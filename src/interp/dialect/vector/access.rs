//! The ops that move vectors to and from tensors and memrefs. A lane that is masked off touches nothing.

use super::mask::Masks;
use super::pattern::{Pattern, Place, along_last, block, packed, transfer};
use super::{lane, lanes_of, produce_lanes};
use crate::interp::alignment::{Claim, MISALIGNED};
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form, map_attr, operand_type};
use crate::interp::dialect::affine::address;
use crate::interp::dialect::tensor::integers;
use crate::interp::last_use::LastUses;
use crate::interp::machine::{Flow, Machine, Slot, Slots, Stop, point_count, require};
use crate::interp::memory::{Elements, ElementsMut};
use crate::interp::table::{Kind, Table, entry};
use crate::interp::value::{Dims, Scalar, Val, Window};
use crate::ir::{AffineMap, Container, Op};

pub(super) const OPS: Table = &[
    entry("vector.transfer_read")
        .with("in_bounds permutation_map")
        .is(Kind::READS_MEMORY)
        .is(Kind::ANY_SHAPED_TYPE)
        .means(|c, op| {
            let [base, start, padding, mask] = c.segments(op)?;
            let (&[base], &[padding]) = (&base[..], &padding[..]) else { return Err(form(op)) };
            let pattern = transfer(op, 0, c.result(op)?.1)?;
            Access::new(c, base, start, &mask, pattern).read(c, op, Fallback::Padding(padding))
        }),
    entry("vector.transfer_write")
        .with("in_bounds permutation_map")
        .is(Kind::WRITES_MEMORY)
        .is(Kind::ANY_SHAPED_TYPE)
        .means(|c, op| {
            let (([value, base], _), [_, _, start, mask]) = (c.operands(op)?, c.segments(op)?);
            Access::new(c, base, start, &mask, transfer(op, 1, operand_type(op, 0)?)?).write(c, op, value)
        }),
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

    /// Checks what the op claims of its first address, or for a gather or a scatter of each.
    fn check_alignment(&self, m: &mut Machine<'_>, claim: Option<Claim>, start: &[i64]) -> Flow {
        let (Some(claim), Val::MemRef(view)) = (claim, m.registers[self.base].clone()) else { return Ok(()) };
        let places = self.places(m, &view.window, start)?;
        let mut touched =
            places.iter().filter_map(|place| if let Place::At(at) = place { Some(*at) } else { None });
        let holds = match self.pattern {
            Pattern::Offsets(..) => touched.all(|at| claim.holds_at(m, &view, at)),
            _ if !m.is_before() && touched.next().is_none() => true,
            _ => claim.holds_at(m, &view, view.window.position(start)),
        };
        if holds { Ok(()) } else { Err(Stop::Ub(MISALIGNED)) }
    }

    fn read(self, c: &mut Compiler<'ir>, op: &'ir Op, fallback: Fallback) -> Compiled<Action<'ir>> {
        let on_memory = operand_type(op, 0)?.is(Container::MemRef);
        let may_overrun = !on_memory || matches!(fallback, Fallback::Unspecified);
        let claim = Claim::of(op, operand_type(op, 0)?)?;
        let read = move |m: &mut Machine<'_>| {
            let ((window, start), base) = (self.origin(m)?, m.registers[self.base].clone());
            self.check_alignment(m, claim, &start)?;
            let block = self.whole_block(m, &window, &start);
            if let Some(lanes) = block.and_then(|block| m.gather(&Elements::of(&base), &block)) {
                return Ok(lanes);
            }
            let places = self.places(m, &window, &start)?;
            let read_lane = |(position, place)| match (place, fallback) {
                (Place::At(at), _) => m.element(&base, at),
                (Place::Nothing, Fallback::Padding(padding)) => {
                    // The padding of a memref of vectors is one such vector.
                    lane(m, padding, position % m.registers[padding].elements().len().max(1) as i64)
                }
                // A `vector.mask` around a gather lowers to zeros here, not to the pass-through vector.
                (Place::Nothing, _) if m.is_before() && self.masks.override_lane(m, position)? => {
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
        let claim = Claim::of(op, operand_type(op, base_position)?)?;
        run(move |m| {
            let (window, start) = self.origin(m)?;
            self.check_alignment(m, claim, &start)?;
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
                    let collides = is_scatter && !written.insert(at);
                    require(!collides, "a scatter writes an element twice")?;
                    m.set_element(&mut base, at, lane(m, value, position)?)?;
                }
            }
            m.set_all(&results, results.first().map(|_| base))
        })
    }
}
