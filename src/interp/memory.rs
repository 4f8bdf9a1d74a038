//! Buffers, and the strided windows through which memrefs and tensor slices see their elements.

use super::alignment::natural_alignment;
use super::machine::{Flow, MAX_ELEMENTS, Machine, Stop, point_count, require};
use super::value::{Dims, Scalar, Tensor, Val, View, Window};
use crate::ir::{DYNAMIC, Layout, Type};
use ndarray::Dimension;

/// Who may free a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Storage {
    Heap,
    /// Freed when its function or `memref.alloca_scope` ends.
    Stack,
    Global,
    /// On the heap, but a tensor may live in it.
    Lent,
    Freed,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Buffer {
    pub cells: Vec<Scalar>,
    pub storage: Storage,
    pub read_only: bool,
    /// Put on all that is read from it.
    pub marks: u8,
    /// The same before and after a pass, for a buffer that the function did not allocate. Otherwise 0.
    pub identity: u64,
    /// In bytes: what its type and the op that made it promise.
    pub alignment: u64,
    /// The type of its cells, for a pointer that counts in bytes.
    pub element: Type,
    /// How many cells at its start lie before the allocation.
    pub padding: u8,
}

/// The size of a [`Buffer`] itself, in elements. It stays after a free.
const BUFFER_OVERHEAD: usize = size_of::<Buffer>().div_ceil(size_of::<Scalar>());

impl Buffer {
    /// Gives how many cells that frees.
    fn release(&mut self) -> usize {
        self.storage = Storage::Freed;
        std::mem::take(&mut self.cells).len()
    }
}

const OUT_OF_BOUNDS: &str = "an access is out of bounds";

impl Window {
    /// Row-major, from the first element.
    pub(super) fn dense(sizes: impl IntoIterator<Item = i64>) -> Window {
        let sizes: Dims = sizes.into_iter().collect();
        let mut strides = Dims::from_elem(1, sizes.len());
        for dim in (1..sizes.len()).rev() {
            strides[dim - 1] = strides[dim].wrapping_mul(sizes[dim]);
        }
        Window { offset: 0, sizes, strides }
    }

    pub(super) fn of(tensor: &Tensor) -> Window {
        Window::dense(tensor.shape().iter().map(|&size| size as i64))
    }

    /// A layout that `ty` allows. `variation` spreads out whatever the type leaves dynamic.
    pub(super) fn for_type(ty: &Type, sizes: &[i64], variation: u64) -> Window {
        let mut window = Window::dense(sizes.iter().copied());
        let Some(Layout::Strided(strides, offset)) = ty.as_shaped().map(|shaped| &shaped.layout) else {
            return window;
        };
        window.offset = if *offset == DYNAMIC { (variation % 4) as i64 } else { *offset };
        let fixed = strides.iter().zip(sizes).filter(|(stride, _)| **stride != DYNAMIC);
        let mut extent = fixed.map(|(stride, size)| stride.saturating_mul(*size)).max().unwrap_or(1).max(1);
        for (dim, (&stride, actual)) in strides.iter().zip(&mut window.strides).enumerate().rev() {
            *actual = stride;
            if stride == DYNAMIC {
                *actual = extent.saturating_add((variation >> (dim % 8) & 1) as i64);
                extent = actual.saturating_mul(sizes[dim].max(1));
            }
        }
        window
    }

    /// Where a point lies, with no check.
    #[inline]
    pub(super) fn position(&self, point: &[i64]) -> i64 {
        let terms = point.iter().zip(&self.strides);
        terms.fold(self.offset, |sum, (index, stride)| sum.wrapping_add(index.wrapping_mul(*stride)))
    }

    pub(super) fn contains(&self, point: &[i64]) -> bool {
        point.len() == self.sizes.len()
            && point.iter().zip(&self.sizes).all(|(index, &size)| (0..size).contains(index))
    }

    /// Whether one of its points lies at this position. That may be missed if two of them share a position.
    pub(super) fn shows(&self, position: i64) -> bool {
        let mut dims: Vec<(i64, i64)> =
            self.strides.iter().copied().zip(self.sizes.iter().copied()).collect();
        dims.sort_unstable();
        let take_steps = |rest: i64, &(stride, size): &(i64, i64)| {
            if stride > 0 && rest > 0 { rest - (rest / stride).min(size - 1) * stride } else { rest }
        };
        point_count(&self.sizes) > 0
            && dims.iter().rev().fold(position.wrapping_sub(self.offset), take_steps) == 0
    }

    pub(super) fn locate(&self, point: &[i64]) -> Flow<i64> {
        require(self.contains(point), OUT_OF_BOUNDS).map(|()| self.position(point))
    }

    /// The part that starts at `offsets` and takes `sizes` elements, `steps` apart.
    pub(super) fn slice(&self, offsets: &[i64], sizes: &[i64], steps: &[i64]) -> Flow<Window> {
        if [offsets, sizes, steps].iter().any(|list| list.len() != self.sizes.len()) {
            return Err(Stop::Malformed);
        }
        for (dim, &bound) in self.sizes.iter().enumerate() {
            let (first, size) = (offsets[dim], sizes[dim]);
            let last = i128::from(first) + (i128::from(size) - 1) * i128::from(steps[dim]);
            let inside = (0..bound).contains(&first) && (0..i128::from(bound)).contains(&last);
            let empty = size == 0 && (0..=bound).contains(&first);
            require(empty || (size > 0 && inside), "a slice is out of bounds")?;
        }
        let strides =
            self.strides.iter().zip(steps).map(|(stride, step)| stride.wrapping_mul(*step)).collect();
        Ok(Window { offset: self.position(offsets), sizes: sizes.into(), strides })
    }

    /// The given dimensions, in that order.
    pub(super) fn select(&self, dims: &[usize]) -> Window {
        let pick = |list: &Dims| dims.iter().map(|&dim| list[dim]).collect();
        Window { offset: self.offset, sizes: pick(&self.sizes), strides: pick(&self.strides) }
    }
}

impl View {
    /// The view of the remaining dimensions, at a point in the leading ones.
    fn at(&self, point: &[i64]) -> Flow<View> {
        let dims: Vec<usize> = (0..self.window.sizes.len()).collect();
        let (leading, rest) = dims.split_at_checked(point.len()).ok_or(Stop::Malformed)?;
        let offset = self.window.select(leading).locate(point).map_err(Stop::on_memory)?;
        Ok(View { window: Window { offset, ..self.window.select(rest) }, ..self.clone() })
    }
}

/// The bits of a flat buffer that holds `contents` as a memref argument of type `ty` does, with the
/// offset and the strides.
pub(crate) fn lay_out(contents: &Val, ty: &Type, variation: u64) -> (Vec<u64>, i64, Vec<i64>) {
    let sizes: Dims = contents.shape().iter().map(|&size| size as i64).collect();
    let (window, mut cells) = (Window::for_type(ty, &sizes, variation), Vec::new());
    for (point, element) in ndarray::indices(contents.shape()).into_iter().zip(contents.elements()) {
        let position =
            window.position(&point.slice().iter().map(|&index| index as i64).collect::<Dims>()) as usize;
        if position < MAX_ELEMENTS {
            cells.resize(cells.len().max(position + 1), 0);
            cells[position] = element.bits;
        }
    }
    (cells, window.offset, window.strides.to_vec())
}

/// The elements of a scalar, a tensor or a memref, found once for many accesses.
pub(super) enum Elements<'a> {
    Value(&'a [Scalar]),
    Memory(&'a View),
}

impl<'a> Elements<'a> {
    pub fn of(holder: &'a Val) -> Self {
        if let Val::MemRef(view) = holder {
            Elements::Memory(view)
        } else {
            Elements::Value(holder.elements())
        }
    }

    #[inline]
    pub fn get(&self, m: &mut Machine<'_>, position: i64) -> Flow<Scalar> {
        match self {
            Elements::Value(elements) => elements.get(position as usize).copied().ok_or(Stop::Malformed),
            Elements::Memory(view) => m.read(view, position),
        }
    }
}

/// [`Elements`] that can be written. A tensor that shares its elements gets its own.
pub(super) enum ElementsMut<'a> {
    Value(&'a mut [Scalar]),
    Memory(&'a View),
}

impl<'a> ElementsMut<'a> {
    pub fn of(holder: &'a mut Val) -> Self {
        match holder {
            Val::MemRef(view) => ElementsMut::Memory(view),
            _ => ElementsMut::Value(holder.elements_mut()),
        }
    }

    #[inline]
    pub fn as_shared(&self) -> Elements<'_> {
        match self {
            ElementsMut::Value(elements) => Elements::Value(elements),
            ElementsMut::Memory(view) => Elements::Memory(view),
        }
    }

    #[inline]
    pub fn get(&self, m: &mut Machine<'_>, position: i64) -> Flow<Scalar> {
        self.as_shared().get(m, position)
    }

    #[inline]
    pub fn set(&mut self, m: &mut Machine<'_>, position: i64, element: Scalar) -> Flow {
        match self {
            ElementsMut::Value(elements) => {
                elements.get_mut(position as usize).map(|cell| *cell = element).ok_or(Stop::Malformed)
            }
            ElementsMut::Memory(view) => m.write(view, position, element),
        }
    }
}

impl Machine<'_> {
    /// A new buffer with uninitialised elements.
    pub fn allocate(&mut self, ty: &Type, sizes: &[i64], storage: Storage, variation: u64) -> Flow<View> {
        self.shape(sizes).map_err(Stop::on_memory)?;
        let window = Window::for_type(ty, sizes, variation);
        let reach =
            window.sizes.iter().zip(&window.strides).map(|(size, stride)| (size - 1).saturating_mul(*stride));
        let extent =
            reach.fold(window.offset.saturating_add(1), |extent, reach| extent.saturating_add(reach.max(0)));
        // With its offset and its gaps, a buffer may have more cells than a tensor has elements.
        let count = usize::try_from(if sizes.contains(&0) { 0 } else { extent });
        let count = count.map_err(|_| Stop::Ub("a size is negative"))?;
        self.spend(count)?;
        self.hold(count + BUFFER_OVERHEAD)?;
        let (cells, alignment) = (self.uninitialised(count, ty.scalar()), natural_alignment(ty.scalar()));
        let element = ty.scalar().clone();
        self.buffers.push(Buffer {
            cells,
            storage,
            read_only: false,
            marks: 0,
            identity: 0,
            alignment,
            element,
            padding: 0,
        });
        Ok(View { buffer: self.buffers.len() - 1, window, bytes: None })
    }

    /// A new buffer of type `ty` that holds a tensor's elements.
    pub fn materialize(&mut self, ty: &Type, tensor: &Tensor, variation: u64) -> Flow<View> {
        let view = self.allocate(&ty.flattened(), &Window::of(tensor).sizes, Storage::Heap, variation)?;
        self.align(view.buffer, natural_alignment(ty.element()));
        self.write_all(&view, tensor).map(|()| view)
    }

    /// Forbids changing or freeing a buffer that a tensor may share from now on.
    pub fn lend(&mut self, buffer: usize) {
        let buffer = &mut self.buffers[buffer];
        buffer.read_only = true;
        if buffer.storage == Storage::Heap {
            buffer.storage = Storage::Lent;
        }
    }

    pub fn free(&mut self, buffer: usize) -> Flow {
        let storage = self.buffers[buffer].storage;
        self.usage.held -= self.buffers[buffer].release();
        match storage {
            Storage::Heap => Ok(()),
            Storage::Freed => Err(Stop::Ub("a buffer is freed twice")),
            Storage::Lent => Err(Stop::Ub("a buffer that a tensor may share is freed")),
            Storage::Stack | Storage::Global => Err(Stop::Ub("a buffer that is not on the heap is freed")),
        }
    }

    /// Runs `body`, then frees what it allocated on the stack.
    pub fn with_stack_frame<T>(&mut self, body: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        let first = self.buffers.len();
        let result = body(self)?;
        self.unwind(first);
        Ok(result)
    }

    /// Frees the buffers on the stack, from the one with the number `first` on.
    pub fn unwind(&mut self, first: usize) {
        let on_stack = self.buffers[first..].iter_mut().filter(|buffer| buffer.storage == Storage::Stack);
        self.usage.held -= on_stack.map(Buffer::release).sum::<usize>();
    }

    /// The cells of the element at `position`: one, or one for each byte.
    #[inline]
    fn cells(&mut self, view: &View, position: i64) -> Flow<&mut [Scalar]> {
        let buffer = &mut self.buffers[view.buffer];
        if buffer.storage == Storage::Freed {
            return Err(Stop::Ub("a buffer is used after it is freed"));
        }
        let (first, count) = view.bytes.unwrap_or((0, 1));
        let start = first.wrapping_add(position.wrapping_mul(count)) as usize;
        buffer.cells.get_mut(start..start.wrapping_add(count as usize)).ok_or(Stop::Ub(OUT_OF_BOUNDS))
    }

    /// The element at a position that [`Window::position`] gave.
    #[inline]
    pub fn read(&mut self, view: &View, position: i64) -> Flow<Scalar> {
        let marks = self.buffers[view.buffer].marks;
        let element = match self.cells(view, position)? {
            [whole] => *whole,
            bytes => bytes.iter().rev().fold(Scalar::new(0), |high, byte| {
                Scalar::new(high.bits << 8 | byte.bits).marked(high.marks | byte.marks)
            }),
        };
        Ok(element.marked(marks))
    }

    #[inline]
    pub fn write(&mut self, view: &View, position: i64, element: Scalar) -> Flow {
        if self.buffers[view.buffer].read_only {
            return Err(Stop::Ub("a read-only buffer is written"));
        }
        match self.cells(view, position)? {
            [whole] => *whole = element,
            bytes => bytes.iter_mut().zip(element.bits.to_le_bytes()).for_each(|(cell, byte)| {
                *cell = Scalar::new(byte.into()).marked(element.as_bits().marks);
            }),
        }
        Ok(())
    }

    /// The element at a position in a scalar, a tensor or a memref.
    pub fn element(&mut self, holder: &Val, position: i64) -> Flow<Scalar> {
        Elements::of(holder).get(self, position)
    }

    pub fn set_element(&mut self, holder: &mut Val, position: i64, element: Scalar) -> Flow {
        ElementsMut::of(holder).set(self, position, element)
    }

    pub fn load_scalar(&mut self, view: &View, point: &[i64]) -> Flow<Scalar> {
        self.read(view, view.window.locate(point).map_err(Stop::on_memory)?)
    }

    /// The element of type `ty` at a point. A memref of vectors is held with the vectors' dimensions last.
    #[inline]
    pub fn load(&mut self, view: &View, point: &[i64], ty: &Type) -> Flow<Val> {
        match ty {
            Type::Shaped(_) => self.read_all(&view.at(point)?).map(Val::from),
            _ => self.load_scalar(view, point).map(Val::from),
        }
    }

    #[inline]
    pub fn store(&mut self, view: &View, point: &[i64], element: &Val) -> Flow {
        match element {
            Val::Scalar(scalar) => {
                self.write(view, view.window.locate(point).map_err(Stop::on_memory)?, *scalar)
            }
            Val::Tensor(lanes) => self.write_all(&view.at(point)?, lanes),
            _ => Err(Stop::Malformed),
        }
    }

    /// A memref as a tensor of what it holds. That is poison once it is freed, and for the base buffer of an empty one.
    /// Any other value as it is.
    pub fn contents(&mut self, value: Val) -> Flow<Val> {
        let Val::MemRef(view) = value else { return Ok(value) };
        let buffer = &self.buffers[view.buffer];
        let is_base_of_empty = buffer.cells.is_empty() && view.window.sizes.is_empty();
        if buffer.storage == Storage::Freed || is_base_of_empty {
            return Ok(Tensor::filled(&self.shape(&view.window.sizes)?, Scalar::POISON).into());
        }
        Ok(self.read_all(&view)?.into())
    }

    pub fn read_all(&mut self, view: &View) -> Flow<Tensor> {
        self.read_window(&Elements::Memory(view), &view.window)
    }

    /// The elements in a window, as a tensor of its shape.
    pub fn read_window(&mut self, from: &Elements<'_>, window: &Window) -> Flow<Tensor> {
        let shape = self.shape(&window.sizes)?;
        let elements = match self.gather(from, window) {
            Some(elements) => elements,
            None => self.collect_points(&window.sizes, |m, point| from.get(m, window.position(point)))?,
        };
        Ok(Tensor::new(&shape, elements))
    }

    pub fn write_all(&mut self, view: &View, tensor: &Tensor) -> Flow {
        if Window::of(tensor).sizes != view.window.sizes {
            return Err(Stop::Ub("a copy's shapes disagree"));
        }
        self.write_window(&mut ElementsMut::Memory(view), &view.window, tensor.elements())
    }

    /// Writes elements over a window, in row-major order.
    pub fn write_window(&mut self, to: &mut ElementsMut<'_>, window: &Window, elements: &[Scalar]) -> Flow {
        if self.scatter(to, window, elements).is_some() {
            return self.spend(elements.len());
        }
        let mut elements = elements.iter();
        self.for_each_point(&window.sizes, |m, point| {
            to.set(m, window.position(point), *elements.next().ok_or(Stop::Malformed)?)
        })
    }

    /// A tensor with the element that `element` gives for each point.
    pub fn tabulate(
        &mut self,
        sizes: &[i64],
        element: impl FnMut(&mut Self, &[i64]) -> Flow<Scalar>,
    ) -> Flow<Tensor> {
        let shape = self.shape(sizes)?;
        Ok(Tensor::new(&shape, self.collect_points(sizes, element)?))
    }

    /// What `item` gives for each point of a box, in row-major order.
    pub fn collect_points<T>(
        &mut self,
        sizes: &[i64],
        mut item: impl FnMut(&mut Self, &[i64]) -> Flow<T>,
    ) -> Flow<Vec<T>> {
        let count = point_count(sizes);
        if count > MAX_ELEMENTS {
            return Err(Stop::Exhausted);
        }
        let mut items = Vec::with_capacity(count);
        self.for_each_point(sizes, |m, point| item(m, point).map(|item| items.push(item)))?;
        Ok(items)
    }
}
