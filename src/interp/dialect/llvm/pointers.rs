//! Pointers, and the buffers of the interpreter as bytes.
//!
//! A pointer has the number of its buffer, plus one, in its upper half and a byte offset in its lower half. A buffer
//! keeps its elements whole, and an access of another size takes them apart.

use super::data::{Data, Leaf, size, width};
use crate::interp::machine::{Flow, Machine, Stop};
use crate::interp::memory::Storage;
use crate::interp::value::{Scalar, Tensor, Val, View, mask};
use crate::ir::{Container, Type};

/// What `malloc` returns lies this many bytes past a page, so that code which aligns it has work to do.
pub(super) const MALLOC_PADDING: u8 = 16;

const OUT_OF_BOUNDS: Stop = Stop::Ub("an access is out of bounds");

pub(super) fn address(buffer: usize, byte: u64) -> u64 {
    ((buffer as u64 + 1) << 32).wrapping_add(byte)
}

impl Machine<'_> {
    /// The buffer and the byte that an address stands for.
    pub(super) fn resolve(&self, address: u64) -> Option<(usize, u64)> {
        let buffer =
            ((address >> 32) as usize).checked_sub(1).filter(|&buffer| buffer < self.buffers.len())?;
        Some((buffer, address & mask(32)))
    }

    /// The pointer that frees a buffer.
    pub(super) fn allocation(&self, buffer: usize) -> u64 {
        address(buffer, self.buffers[buffer].padding.into())
    }

    /// Where position 0 of a view lies.
    pub(super) fn origin(&self, view: &View) -> u64 {
        let first = view.bytes.map_or(0, |(first, _)| first as u64);
        address(view.buffer, first.wrapping_mul(size(&self.buffers[view.buffer].element)))
    }

    /// Whether a pointer lies in the buffer of `base` or just past it. A freed buffer has lost its size.
    pub(super) fn stays_inside(&self, base: u64, pointer: u64) -> bool {
        self.resolve(base).is_some_and(|(number, _)| {
            let buffer = &self.buffers[number];
            let inside =
                self.allocation(number)..=address(number, buffer.cells.len() as u64 * size(&buffer.element));
            buffer.storage == Storage::Freed || (inside.contains(&base) && inside.contains(&pointer))
        })
    }

    /// A pointer to `count` uninitialised elements, after `padding` of them that may not be used.
    pub(super) fn allocate_row(
        &mut self,
        count: u64,
        element: &Type,
        storage: Storage,
        padding: u8,
    ) -> Flow<u64> {
        let count = i64::try_from(count.saturating_add(padding.into())).map_err(|_| Stop::Exhausted)?;
        let view =
            self.allocate(&Type::shaped(Container::MemRef, [count], element.clone()), &[count], storage, 0)?;
        self.buffers[view.buffer].padding = padding;
        // Whatever alignment the op asks for, it has.
        self.align(view.buffer, 1 << 32);
        Ok(self.allocation(view.buffer))
    }

    /// Checks an access of `bits` bits that starts `shift` bits past an address. Gives its buffer and its first bit.
    fn locate(&self, address: u64, shift: u64, bits: u32) -> Flow<(usize, u64)> {
        let (number, byte) = self.resolve(address).ok_or(OUT_OF_BOUNDS)?;
        let (buffer, first) = (&self.buffers[number], 8 * byte + shift);
        if buffer.storage == Storage::Freed {
            return Err(Stop::Ub("a buffer is used after it is freed"));
        }
        let end = 8 * size(&buffer.element) * buffer.cells.len() as u64;
        let is_inside = first >= 8 * u64::from(buffer.padding) && first + u64::from(bits) <= end;
        if is_inside { Ok((number, first)) } else { Err(OUT_OF_BOUNDS) }
    }

    /// A unit is an element of a buffer, or one part of an element that has two.
    fn unit(&self, buffer: usize, position: usize) -> Scalar {
        let buffer = &self.buffers[buffer];
        match buffer.element.has_parts() {
            true => self.split(buffer.cells[position / 2], &buffer.element)[position % 2],
            false => buffer.cells[position],
        }
        .marked(buffer.marks)
    }

    fn set_unit(&mut self, buffer: usize, position: usize, mut unit: Scalar) -> Flow {
        let element = &self.buffers[buffer].element;
        unit.bits &= mask(width(element.part()));
        let (cell, whole) = match element.has_parts() {
            true => {
                let mut parts = self.split(self.buffers[buffer].cells[position / 2], element);
                parts[position % 2] = unit;
                (position / 2, self.join(parts)?)
            }
            false => (position, unit),
        };
        self.buffers[buffer].cells[cell] = whole;
        Ok(())
    }

    /// For each unit that an access touches: its position, the first bit in it, the first bit in the access, and how
    /// many bits they share. The last is `None` if the access is just that unit.
    fn overlaps(
        &self,
        buffer: usize,
        first: u64,
        bits: u32,
    ) -> impl Iterator<Item = (usize, u32, u32, Option<u32>)> + use<> {
        let part = self.buffers[buffer].element.part();
        let (step, end) = (8 * size(part), first + u64::from(bits));
        let is_whole = first.is_multiple_of(step) && bits == width(part);
        (first / step..end.div_ceil(step)).map(move |unit| {
            let (low, high) = (first.max(unit * step), end.min((unit + 1) * step));
            (
                unit as usize,
                (low % step) as u32,
                (low - first) as u32,
                (!is_whole).then_some((high - low) as u32),
            )
        })
    }

    /// Reads up to 64 bits.
    pub(super) fn read_bits(&self, address: u64, shift: u64, bits: u32) -> Flow<Scalar> {
        let (buffer, first) = self.locate(address, shift, bits)?;
        Ok(self.overlaps(buffer, first, bits).fold(Scalar::new(0), |read, (position, own, at, shared)| {
            let unit = self.unit(buffer, position);
            shared.map_or(unit, |shared| read.joined(unit.part(own, shared), at))
        }))
    }

    pub(super) fn write_bits(&mut self, address: u64, shift: u64, bits: u32, value: Scalar) -> Flow {
        let (buffer, first) = self.locate(address, shift, bits)?;
        if self.buffers[buffer].read_only {
            return Err(Stop::Ub("a read-only buffer is written"));
        }
        let unit_width = width(self.buffers[buffer].element.part());
        self.overlaps(buffer, first, bits).try_for_each(|(position, own, at, shared)| {
            let Some(shared) = shared else { return self.set_unit(buffer, position, value) };
            let mut rest = self.unit(buffer, position).as_bits();
            rest.bits &= !(mask(shared) << own);
            let rest = if own == 0 && shared >= unit_width { Scalar::new(0) } else { rest };
            self.set_unit(buffer, position, rest.joined(value.part(at, shared), own))
        })
    }

    pub(super) fn load_leaf(&mut self, address: u64, Leaf { ty, bit }: &Leaf) -> Flow<Scalar> {
        self.spend(1)?;
        let Type::WideInt(bits @ 65..=128) = *ty else {
            return self.read_bits(address, *bit, width(ty).min(64));
        };
        self.join([self.read_bits(address, *bit, 64)?, self.read_bits(address, bit + 64, bits - 64)?])
    }

    pub(super) fn store_leaf(&mut self, address: u64, Leaf { ty, bit }: &Leaf, value: Scalar) -> Flow {
        self.spend(1)?;
        let Type::WideInt(bits @ 65..=128) = *ty else {
            return self.write_bits(address, *bit, width(ty).min(64), value);
        };
        let [low, high] = self.split(value, ty);
        self.write_bits(address, *bit, 64, low)
            .and_then(|()| self.write_bits(address, bit + 64, bits - 64, high))
    }

    /// Copies bytes as `memmove` does, in pieces that keep the elements of both buffers whole where that can be.
    pub(super) fn copy_bytes(&mut self, to: u64, from: u64, count: u64) -> Flow {
        let unit = |address| {
            self.resolve(address).map_or(1, |(buffer, _)| size(self.buffers[buffer].element.part()))
        };
        let step = Some(unit(to).max(unit(from))).filter(|&step| count.is_multiple_of(step)).unwrap_or(1);
        let (shifts, bits) = ((0..count / step).map(|piece| 8 * step * piece), 8 * step as u32);
        let pieces: Vec<Scalar> =
            shifts.clone().map(|shift| self.read_bits(from, shift, bits)).collect::<Flow<_>>()?;
        self.spend(pieces.len())?;
        shifts.zip(pieces).try_for_each(|(shift, piece)| self.write_bits(to, shift, bits, piece))
    }

    /// What can be observed of a pointer or an aggregate. Addresses are a free choice, so a pointer into a buffer
    /// stands for the contents from there on. A wide integer gives its two parts.
    pub(in crate::interp) fn without_addresses(&self, value: Val, ty: &Type) -> Val {
        let hide =
            |leaf: &Scalar| if self.resolve(leaf.bits).is_some() { Scalar::POISON } else { leaf.as_bits() };
        let (leaves, types): (_, Vec<Type>) = match &value {
            Val::Tensor(aggregate) => {
                let leaves = Data::of(ty).ok().and_then(|data| data.leaves()).unwrap_or_default();
                (aggregate.elements(), leaves.into_iter().map(|leaf| leaf.ty).collect())
            }
            Val::Scalar(pointer) => {
                let Some((buffer, byte)) = self.resolve(pointer.bits) else { return value };
                let buffer = &self.buffers[buffer];
                let cells = buffer.cells.get((byte / size(&buffer.element)) as usize..).unwrap_or_default();
                (cells, vec![buffer.element.clone()])
            }
            _ => return value,
        };
        let show = |(position, leaf): (usize, &Scalar)| match types.get(position).or(types.last()) {
            Some(ty) if ty.has_parts() => self.split(*leaf, ty).map(Scalar::as_bits).to_vec(),
            _ => vec![hide(leaf)],
        };
        let leaves: Vec<Scalar> = leaves.iter().enumerate().flat_map(show).collect();
        if leaves.iter().all(|leaf| leaf.is_poison()) {
            Val::Poison
        } else {
            Tensor::new(&[leaves.len()], leaves).into()
        }
    }
}
