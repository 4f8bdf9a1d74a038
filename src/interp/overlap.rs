//! Memref arguments that share memory.

use super::machine::{Flow, Machine};
use super::value::{Scalar, View};
use crate::ir::Type;

/// Where in a layout the choice of arguments starts, how many can be chosen, and where the arrangement is.
const FIRST_BIT: u32 = 32;
const MOST_ARGUMENTS: usize = 12;
const ARRANGEMENT_BIT: u32 = FIRST_BIT + MOST_ARGUMENTS as u32;

/// Which arguments share a buffer, and how. It is part of an input's layout, so that a witness keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Overlap {
    /// A bit for each position.
    arguments: u64,
    arrangement: Arrangement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arrangement {
    SameStart,
    /// Each starts one element after the one before it.
    Ascending,
    Descending,
}

impl Arrangement {
    const ALL: [Arrangement; 3] = [Arrangement::SameStart, Arrangement::Ascending, Arrangement::Descending];
}

impl Overlap {
    /// Each arrangement of each pair of these arguments, and of all that have one element type.
    pub fn all(arguments: &[(usize, &Type)]) -> Vec<Overlap> {
        let arguments = Vec::from_iter(arguments.iter().filter(|(position, _)| *position < MOST_ARGUMENTS));
        let mut choices = Vec::new();
        for (own, ty) in &arguments {
            let others = arguments.iter().filter(|(other, its)| other > own && its.element() == ty.element());
            choices.extend(others.clone().map(|(other, _)| 1 << own | 1 << other));
            if others.clone().count() > 1 {
                choices.push(others.fold(1 << own, |all, (other, _)| all | 1 << other));
            }
        }
        let each_choice =
            |arrangement| choices.iter().map(move |&arguments| Overlap { arguments, arrangement });
        Arrangement::ALL.into_iter().flat_map(each_choice).collect()
    }

    pub fn of(layout: u64) -> Option<Overlap> {
        let arguments = layout >> FIRST_BIT & ((1 << MOST_ARGUMENTS) - 1);
        let arrangement = *Arrangement::ALL.get((layout >> ARRANGEMENT_BIT & 3) as usize)?;
        (arguments != 0).then_some(Overlap { arguments, arrangement })
    }

    /// `layout`, which has no overlap, with this one.
    pub fn added_to(self, layout: u64) -> u64 {
        layout | self.arguments << FIRST_BIT | (self.arrangement as u64) << ARRANGEMENT_BIT
    }

    fn positions(self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..MOST_ARGUMENTS).filter(move |position| self.arguments >> position & 1 == 1)
    }

    /// By how many elements the argument at this position is moved, if it takes part.
    pub(super) fn shift(self, position: usize) -> Option<i64> {
        let shift = match self.arrangement {
            Arrangement::SameStart => self.positions().find(|&own| own == position).map(|_| 0),
            Arrangement::Ascending => self.positions().position(|own| own == position),
            Arrangement::Descending => self.positions().rev().position(|own| own == position),
        };
        shift.map(|shift| shift as i64)
    }
}

impl std::fmt::Display for Overlap {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let names = Vec::from_iter(self.positions().map(|position| format!("%arg{position}")));
        let how = match self.arrangement {
            Arrangement::SameStart => "at the same address",
            Arrangement::Ascending => "each one element after the one before",
            Arrangement::Descending => "each one element before the one before",
        };
        write!(f, "{} share a buffer, {how}, and are filled in that order", names.join(" and "))
    }
}

impl Machine<'_> {
    /// Moves what `view` shows into the buffer `shared`, so many elements further on.
    pub(super) fn move_into(&mut self, view: &View, shared: usize, shift: i64) -> Flow<View> {
        let contents = self.read_all(view)?;
        let needed = self.buffers[view.buffer].cells.len() + shift as usize;
        let cells = &mut self.buffers[shared].cells;
        cells.resize(cells.len().max(needed), Scalar::new(0));
        self.hold(needed)?;
        let moved = View { buffer: shared, bytes: (shift > 0).then_some((shift, 1)), ..view.clone() };
        self.write_all(&moved, &contents).map(|()| moved)
    }
}
