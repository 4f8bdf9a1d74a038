//! An input whose elements are unknowns.

use crate::inputs::Input;
use crate::interp::{Element, Scalar, Symbols, Val, bit_width, mask, vscale_of};
use crate::ir::{DYNAMIC, Layout, Type};
use crate::smt::{Formulas, Sort, Term};

/// An `index` below this in magnitude overflows in no ordinary formula.
const MILD_INDEX_BITS: u32 = 16;

/// All inputs that have the shapes and the layout of a given one, and its values in the pinned arguments.
pub(super) struct Frame<'a> {
    pub input: &'a Input,
    types: &'a [&'a Type],
    /// For each argument, whether it keeps its value, because a size, a loop bound or an offset depends on it.
    pinned: Vec<bool>,
    /// For each variable, the argument and the element that it stands for.
    places: Vec<(usize, usize)>,
}

impl<'a> Frame<'a> {
    pub fn new(input: &'a Input, types: &'a [&'a Type], pinned: Vec<bool>) -> Frame<'a> {
        let elements =
            |(at, argument): (usize, &Val)| (0..argument.elements().len()).map(move |element| (at, element));
        Frame {
            input,
            types,
            pinned,
            places: input.arguments.iter().enumerate().flat_map(elements).collect(),
        }
    }

    /// Whether a frame leaves nothing of an argument of this type fixed.
    pub fn holds_all_values_of(ty: &Type) -> bool {
        let has_open_layout = ty.as_shaped().is_some_and(|shaped| match &shaped.layout {
            Layout::Strided(strides, offset) => *offset == DYNAMIC || strides.contains(&DYNAMIC),
            Layout::Map(map) => map.symbols > 0,
            _ => false,
        });
        !ty.is_unranked() && !ty.shape().contains(&DYNAMIC) && !has_open_layout
    }

    /// Whether the frame of this input would be the same.
    pub fn is_same_as(&self, other: &Input) -> bool {
        let mut arguments = self.input.arguments.iter().zip(&other.arguments).zip(&self.pinned);
        vscale_of(self.input.layout) == vscale_of(other.layout)
            && arguments.all(|((own, other), &is_pinned)| {
                own.shape() == other.shape() && (!is_pinned || own == other)
            })
    }

    /// Pins the arguments that these variables belong to. Gives whether any was not pinned yet.
    pub fn pin(&mut self, variables: &[u32]) -> bool {
        let earlier = self.pinned.clone();
        variables.iter().for_each(|&number| self.pinned[self.places[number as usize].0] = true);
        self.pinned != earlier
    }

    pub fn pinned(&self) -> &[bool] {
        &self.pinned
    }

    /// `None` if an argument has a type of which there are no symbols.
    pub fn arguments(&self, symbols: Symbols<'_>) -> Option<Vec<Val>> {
        let mut arguments = self.input.arguments.clone();
        for (number, &(at, element)) in (0..).zip(&self.places).filter(|(_, (at, _))| !self.pinned[*at]) {
            let bits = symbols.formulas.variable(number, bit_width(self.types[at].scalar())?);
            arguments[at].elements_mut()[element] = symbols.scalar(Element { bits, poison: Term::FALSE });
        }
        Some(arguments)
    }

    /// The input with these values for these variables.
    pub fn filled(&self, variables: &[u32], values: &[u64]) -> Input {
        let mut input = self.input.clone();
        for (&number, value) in variables.iter().zip(values) {
            let (at, element) = self.places[number as usize];
            let ones = bit_width(self.types[at].scalar()).map_or(0, mask);
            input.arguments[at].elements_mut()[element] = Scalar::new(value & ones);
        }
        input
    }

    /// The condition that a variable is a small index or a normal float, which few free choices and readings cover.
    pub fn is_mild(&self, f: &Formulas, number: u32) -> Term {
        match *self.types[self.places[number as usize].0].scalar() {
            Type::Index => f.not(f.exceeds_signed(f.variable(number, 64), MILD_INDEX_BITS)),
            Type::Float(format) if Sort::has_floats_of(format) => {
                f.test("fp.isNormal", &[f.as_float(f.variable(number, format.width()), format)])
            }
            _ => Term::TRUE,
        }
    }
}
