//! The fast path for moving many elements at once: a window is checked once, and then copied row by row.
//!
//! Each function here declines unless the plain path, which goes element by element, would meet no trouble.

use super::machine::{Machine, Slot, point_count};
use super::memory::{Elements, ElementsMut, Storage};
use super::value::{Scalar, Val, View, Window};
use smallvec::SmallVec;

/// One dimension of a window.
#[derive(Clone, Copy)]
struct Dim {
    size: i64,
    stride: i64,
}

impl Dim {
    fn positions(self, start: i64) -> impl Iterator<Item = i64> {
        (0..self.size).map(move |index| start.wrapping_add(index.wrapping_mul(self.stride)))
    }
}

impl Window {
    /// Its dimensions, without those of size one, and with neighbours joined where they form one longer row.
    fn joined_dims(&self) -> SmallVec<[Dim; 6]> {
        let mut dims = SmallVec::<[Dim; 6]>::new();
        for (&size, &stride) in self.sizes.iter().zip(&self.strides).filter(|(size, _)| **size != 1) {
            match dims.last_mut() {
                Some(outer) if outer.stride == stride.wrapping_mul(size) => {
                    *outer = Dim { size: outer.size * size, stride };
                }
                _ => dims.push(Dim { size, stride }),
            }
        }
        dims
    }

    /// The dimension along a row, and where each row starts.
    fn rows(&self) -> (Dim, impl Iterator<Item = i64> + use<>) {
        let mut outer = self.joined_dims();
        let row = outer.pop().unwrap_or(Dim { size: 1, stride: 0 });
        let count: i64 = outer.iter().map(|dim| dim.size).product();
        let (mut point, mut next) = (SmallVec::<[i64; 6]>::from_elem(0, outer.len()), self.offset);
        let starts = (0..count).map(move |_| {
            let start = next;
            for (index, dim) in point.iter_mut().zip(&outer).rev() {
                (*index, next) = (*index + 1, next.wrapping_add(dim.stride));
                if *index < dim.size {
                    break;
                }
                (*index, next) = (0, next.wrapping_sub(dim.stride.wrapping_mul(dim.size)));
            }
            start
        });
        (row, starts)
    }

    /// Where each point lies, in row-major order.
    pub(super) fn positions(&self) -> impl Iterator<Item = i64> + use<> {
        let (row, starts) = self.rows();
        starts.flat_map(move |start| row.positions(start))
    }

    /// Whether it has points, and all lie among the first `count` elements.
    pub(super) fn lies_within(&self, count: usize) -> bool {
        let (mut low, mut high) = (self.offset, self.offset);
        for (&size, &stride) in self.sizes.iter().zip(&self.strides) {
            let reach = size.saturating_sub(1).saturating_mul(stride);
            (low, high) = (low.saturating_add(reach.min(0)), high.saturating_add(reach.max(0)));
        }
        self.sizes.len() == self.strides.len()
            && point_count(&self.sizes) > 0
            && low >= 0
            && high < count as i64
    }

    /// Whether its strides alone show that no two points lie in one place.
    pub(super) fn is_one_to_one(&self) -> bool {
        let mut dims = self.joined_dims();
        dims.sort_by_key(|dim| dim.stride.unsigned_abs());
        let extend = |reach: u64, dim: &Dim| {
            let stride = dim.stride.unsigned_abs();
            (stride > reach).then(|| reach.saturating_add(stride.saturating_mul(dim.size as u64 - 1)))
        };
        dims.iter().try_fold(0, extend).is_some()
    }
}

/// Elements that can be read without a check.
#[derive(Clone, Copy)]
pub(super) struct Cells<'a> {
    pub cells: &'a [Scalar],
    /// Put on all that is read.
    pub marks: u8,
}

impl Cells<'_> {
    /// Makes `row` hold the elements that lie `shift` past each of these positions.
    pub fn pick(self, positions: &[i64], shift: i64, row: &mut Vec<Scalar>) {
        row.clear();
        row.extend(positions.iter().map(|position| self.cells[(position + shift) as usize]));
        self.mark(row);
    }

    pub fn mark(self, elements: &mut [Scalar]) {
        if self.marks != 0 {
            elements.iter_mut().for_each(|element| *element = element.marked(self.marks));
        }
    }
}

impl Machine<'_> {
    /// Whether a fast path pays off for this many elements.
    #[inline]
    pub fn is_bulk(&self, count: usize) -> bool {
        count >= self.rules.bulk
    }

    /// The buffer of a memref, if it is alive and has one cell for each element.
    #[inline]
    pub fn plain_cells(&self, view: &View) -> Option<Cells<'_>> {
        let buffer = &self.buffers[view.buffer];
        (buffer.storage != Storage::Freed && view.bytes.is_none())
            .then_some(Cells { cells: &buffer.cells, marks: buffer.marks })
    }

    #[inline]
    pub fn readable<'a>(&'a self, holder: &Elements<'a>) -> Option<Cells<'a>> {
        match holder {
            Elements::Value(cells) => Some(Cells { cells, marks: 0 }),
            Elements::Memory(view) => self.plain_cells(view),
        }
    }

    pub fn writable<'a>(&'a mut self, holder: &'a mut ElementsMut<'_>) -> Option<&'a mut [Scalar]> {
        match holder {
            ElementsMut::Value(cells) => Some(cells),
            ElementsMut::Memory(view) => {
                self.plain_cells(view)?;
                let buffer = &mut self.buffers[view.buffer];
                (!buffer.read_only).then_some(&mut buffer.cells[..])
            }
        }
    }

    /// The elements in a window, in row-major order. The caller has paid for them.
    #[inline]
    pub fn gather(&self, from: &Elements<'_>, window: &Window) -> Option<Vec<Scalar>> {
        let count = Some(point_count(&window.sizes)).filter(|&count| self.is_bulk(count))?;
        let source = self.readable(from).filter(|source| window.lies_within(source.cells.len()))?;
        let ((row, starts), cells) = (window.rows(), source.cells);
        let mut elements = Vec::with_capacity(count);
        for start in starts {
            match row.stride {
                1 => elements.extend_from_slice(&cells[start as usize..][..row.size as usize]),
                _ => elements.extend(row.positions(start).map(|position| cells[position as usize])),
            }
        }
        source.mark(&mut elements);
        Some(elements)
    }

    /// The opposite of [`Machine::gather`].
    #[inline]
    pub fn scatter(&mut self, to: &mut ElementsMut<'_>, window: &Window, elements: &[Scalar]) -> Option<()> {
        if !self.is_bulk(elements.len()) || elements.len() != point_count(&window.sizes) {
            return None;
        }
        let cells = self.writable(to).filter(|cells| window.lies_within(cells.len()))?;
        let (row, starts) = window.rows();
        for (start, elements) in starts.zip(elements.chunks(row.size as usize)) {
            row.positions(start)
                .zip(elements)
                .for_each(|(position, element)| cells[position as usize] = *element);
        }
        Some(())
    }

    /// The buffer and the cell that a memref and its indices stand for, if all are in order. This spares
    /// the loads and stores of an innermost loop most of their work.
    #[inline]
    pub fn plain_address(&self, memref: Slot, indices: &[Slot]) -> Option<(usize, usize)> {
        let Val::MemRef(view) = &self.registers[memref] else { return None };
        let (sizes, strides) = (&view.window.sizes[..], &view.window.strides[..]);
        let count = self.plain_cells(view).filter(|_| sizes.len() == indices.len())?.cells.len();
        let mut position = view.window.offset;
        for ((&slot, &size), &stride) in indices.iter().zip(sizes).zip(strides) {
            let index = self.scalar(slot).ok().filter(|index| index.marks == 0)?.bits as i64;
            if !(0..size).contains(&index) {
                return None;
            }
            position = position.wrapping_add(index.wrapping_mul(stride));
        }
        ((position as usize) < count && self.is_bulk(count)).then_some((view.buffer, position as usize))
    }
}
