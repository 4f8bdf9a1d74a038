//! Values that stand for what unknown code gives. Any would be right. These are chosen so that a program which
//! takes its sizes and indices from such code is still defined on many inputs.

use super::machine::{Flow, Machine};
use super::memory::Storage;
use super::palette::{Palette, Style};
use super::value::{Dims, Scalar, Tensor, Val, Window, mask};
use crate::ir::{Container, DYNAMIC, Type};
use fastrand::Rng;

/// The largest operand that is taken for a size of the result.
const LARGEST_SIZE: u64 = 64;

/// How scalar integers are chosen, since they are mostly sizes, counts and positions.
#[derive(Clone, Copy)]
enum Integers {
    /// All are the common size.
    Equal,
    /// 0, 1 or the common size.
    Extremes,
    /// Up to the common size.
    Small,
    /// Like any element.
    Any,
}

/// Draws the values of one answer.
pub(super) struct Arbitrary {
    rng: Rng,
    style: Style,
    integers: Integers,
    /// The dynamic size that all answers of a run share.
    size: u64,
    /// Put on every element.
    marks: u8,
}

impl Arbitrary {
    /// `layout` chooses the kind of values for the whole run, and `seed` the values.
    pub fn new(layout: u64, seed: u64, marks: u8) -> Arbitrary {
        let pick = |shift: u64, count: u64| ((layout >> shift) % count) as usize;
        Arbitrary {
            rng: Rng::with_seed(seed),
            style: Style::USUAL[pick(0, 7)],
            integers: [Integers::Equal, Integers::Extremes, Integers::Small, Integers::Any][pick(1, 4)],
            size: [2, 3, 1, 4, 5, 8, 16, 4][pick(3, 8)],
            marks,
        }
    }

    pub fn element(&mut self, ty: &Type) -> Scalar {
        let bits = match ty.width() {
            None => self.rng.u64(..),
            Some(1) => self.rng.u64(..2),
            Some(_) => Palette::default().draw(&mut self.rng, self.style, ty),
        };
        Scalar::new(bits).marked(self.marks)
    }

    fn scalar(&mut self, ty: &Type) -> Scalar {
        let Some(width @ 2..) = ty.width().filter(|_| !ty.is_float()) else { return self.element(ty) };
        let bits = match self.integers {
            Integers::Equal => self.size,
            Integers::Extremes => [0, 0, 1, self.size][self.rng.usize(..4)],
            Integers::Small => self.rng.u64(..=self.size),
            Integers::Any => return self.element(ty),
        };
        Scalar::new(bits & mask(width)).marked(self.marks)
    }

    pub fn tensor(&mut self, m: &mut Machine<'_>, sizes: &[i64], element: &Type) -> Flow<Tensor> {
        if element.has_parts() {
            let parts = self.tensor(m, &[sizes, &[2]].concat(), element.part())?;
            return m.import(parts.into(), &Type::tensor(sizes, element.clone()))?.into_tensor();
        }
        let shape = m.shape(sizes)?;
        Ok(Tensor::new(&shape, (0..shape.iter().product()).map(|_| self.element(element)).collect()))
    }

    /// A value of type `ty`, as a result of an op with these operands. A memref gets a new buffer.
    pub fn value(&mut self, m: &mut Machine<'_>, ty: &Type, operands: &[(&Val, &Type)]) -> Flow<Val> {
        if !ty.has_elements() && ty.has_parts() {
            return m.join([(); 2].map(|()| self.element(ty.part()))).map(Val::from);
        }
        if !ty.has_elements() {
            return Ok(self.scalar(ty).into());
        }
        let ty = ty.flattened();
        let contents = self.tensor(m, &self.sizes(&ty, operands), ty.element())?;
        if !ty.is(Container::MemRef) {
            return Ok(contents.into());
        }
        let view = m.allocate(&ty, &Window::of(&contents).sizes, Storage::Heap, m.rules.layout)?;
        m.write_all(&view, &contents).map(|()| view.into())
    }

    /// By MLIR's customs, a result has the shape of an operand of its type, or takes its dynamic sizes from
    /// the last operands of type `index`.
    fn sizes(&self, ty: &Type, operands: &[(&Val, &Type)]) -> Dims {
        let is_twin = |other: &Type| {
            other.has_elements()
                && (other.shape(), other.element(), other.is_unranked())
                    == (ty.shape(), ty.element(), ty.is_unranked())
        };
        match operands.iter().rfind(|(_, other)| is_twin(other)) {
            Some((Val::Tensor(twin), _)) => return Window::of(twin).sizes,
            Some((Val::MemRef(twin), _)) => return twin.window.sizes.clone(),
            _ => {}
        }
        let mut sizes = Dims::from_slice(if ty.is_unranked() { &[DYNAMIC] } else { ty.shape() });
        let indices = operands.iter().rev().filter(|(_, ty)| **ty == Type::Index);
        let mut given = indices.flat_map(|(index, _)| index.elements()).map(|index| index.bits);
        for size in sizes.iter_mut().rev().filter(|size| **size == DYNAMIC) {
            *size = given.next().filter(|&size| size <= LARGEST_SIZE).unwrap_or(self.size) as i64;
        }
        sizes
    }
}
