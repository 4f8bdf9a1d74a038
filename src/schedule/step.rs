//! One op of a schedule: its attributes, read as its row of the table says.

use super::kinds::{Effect, Promise};
use super::{Loop, StepKind};
use crate::interp::domain;
use crate::ir::{Attr, DYNAMIC, Op};

const PREFIX: &str = "transform.";

/// The attribute that says, for each loop, whether its size is a multiple of `vscale`.
const SCALABLE: &str = "scalable_sizes";

/// An op of the transform dialect.
#[derive(Clone, Copy)]
pub(crate) struct Step<'ir> {
    pub op: &'ir Op,
    pub kind: &'static StepKind,
}

impl<'ir> Step<'ir> {
    /// `None` for an op of any other dialect.
    pub fn of(op: &'ir Op) -> Option<Self> {
        let name = op.name().strip_prefix(PREFIX)?;
        Some(Step { op, kind: StepKind::find(name, |flag| op.has_flag(flag)) })
    }

    /// The op's name without `transform.`, such as `structured.pad`.
    pub fn name(self) -> &'ir str {
        &self.op.name()[PREFIX.len()..]
    }

    /// Whether it only finds payload ops, so that it can go once its result is unused.
    pub fn is_match(self) -> bool {
        self.kind.effect == Effect::Matches
    }

    /// The names of the attributes that may have an entry for each loop of its target.
    pub fn size_lists(self) -> impl Iterator<Item = &'static str> + use<> {
        self.kind.sizes.iter().copied().chain(self.kind.thread_counts).chain([SCALABLE])
    }

    /// The name and the entries of its tile sizes, if its first result is the tiled op.
    pub fn tile_sizes(self) -> Option<(&'static str, Vec<i64>)> {
        self.written_sizes().filter(|_| self.kind.effect == Effect::TilesLoops)
    }

    /// Whether it takes tile sizes, and they leave every loop as it is.
    pub fn tiles_nothing(self) -> bool {
        let takes_tile_sizes = self.kind.tiles() && !self.kind.sizes.is_empty();
        takes_tile_sizes && self.size_lists().flat_map(|name| self.list(name)).all(|size| size == 0)
    }

    /// The integers of an attribute. An absent one is an empty list.
    fn list(self, name: &str) -> Vec<i64> {
        self.op.attr(name).and_then(Attr::as_ints).unwrap_or_default()
    }

    fn written_sizes(self) -> Option<(&'static str, Vec<i64>)> {
        self.kind.sizes.iter().map(|&name| (name, self.list(name))).find(|(_, sizes)| !sizes.is_empty())
    }

    /// The size that it gives to each of `count` loops: zero for one that it leaves alone, and [`DYNAMIC`]
    /// where the size is not known. The list may end early.
    fn sizes(self, count: usize) -> Vec<i64> {
        if self.kind.effect == Effect::PermutesLoops {
            return self.list("iterator_interchange");
        }
        let mut sizes = self.written_sizes().map_or(Vec::new(), |(_, sizes)| sizes);
        if self.kind.promise == Promise::PaddingIsDiscardedOrZero {
            self.add_padding_multiples(&mut sizes, count);
        }
        let threads = self.kind.thread_counts.map_or(Vec::new(), |name| self.list(name));
        sizes.resize(sizes.len().max(threads.len()), 0);
        for (size, threads) in sizes.iter_mut().zip(threads) {
            if *size == 0 && threads != 0 {
                *size = DYNAMIC;
            }
        }
        sizes
    }

    /// A step that pads lists the loops, or none to mean all, and may list a multiple for each of those.
    fn add_padding_multiples(self, sizes: &mut Vec<i64>, count: usize) {
        let mut dims = self.list("padding_dimensions");
        if dims.is_empty() {
            dims.extend(0..count as i64);
        }
        let mut multiples = self.list("static_pad_to_multiple_of").into_iter();
        sizes.resize(count, 0);
        for dim in dims {
            let multiple = multiples.next().unwrap_or(1);
            if let Some(size) = sizes.get_mut(dim as usize) {
                *size = if multiple > 0 { multiple } else { DYNAMIC };
            }
        }
    }

    pub(super) fn loops_after(self, loops: &[Loop]) -> Option<Vec<Loop>> {
        self.kind.loops_after(loops, &self.sizes(loops.len()))
    }

    /// The promise of its kind, as its attributes leave it.
    fn promise(self) -> Promise {
        let pads_with_zeros = || {
            let values = self.op.attr("padding_values").and_then(Attr::as_array).unwrap_or_default();
            values.iter().all(|value| value.as_int() == Some(0))
        };
        match self.kind.promise {
            // Without vector sizes, MLIR takes them from the op's static shape.
            Promise::SizesCoverLoops | Promise::SizesEqualLoops if self.written_sizes().is_none() => {
                Promise::Nothing
            }
            Promise::PaddingIsDiscardedOrZero if !pads_with_zeros() => Promise::PaddingIsDiscarded,
            promise => promise,
        }
    }

    pub(super) fn has_promise(self) -> bool {
        self.promise() != Promise::Nothing
    }

    pub(super) fn keeps_promise(self, target: &Op, loops: &[Loop]) -> bool {
        let promise = self.promise();
        loops.iter().zip(self.sizes(loops.len())).all(|(&nth, size)| promise.holds(target, nth, size))
    }

    /// Whether it makes sense for `target` on some input.
    pub(super) fn fits(self, target: &Op, loops: &[Loop]) -> bool {
        let lists_fit = self.size_lists().all(|name| self.list(name).len() <= loops.len());
        let padded_dims = self.list("padding_dimensions");
        let padding_fits = padded_dims.iter().all(|&dim| dim < loops.len() as i64)
            && padded_dims.is_sorted_by(|a, b| a < b)
            && !self.list("static_pad_to_multiple_of").contains(&0);
        let sizes_the_right_loops = loops
            .iter()
            .zip(self.sizes(loops.len()))
            .all(|(&nth, size)| size == 0 || self.kind.is_meant_for(nth));
        // A promise is easiest to keep on an input that makes each dynamic loop run once.
        let shortest: Vec<Loop> =
            loops.iter().map(|&nth| Loop { most_trips: nth.most_trips.or(Some(1)), ..nth }).collect();
        lists_fit && padding_fits && sizes_the_right_loops && self.keeps_promise(target, &shortest)
    }

    /// Whether this `match` finds `op`. Of each attribute that it asks for, only the name is compared.
    pub(super) fn matches(self, op: &Op) -> bool {
        let names = self.op.attr("ops").and_then(Attr::as_array);
        let has_name = names.map(|names| names.iter().any(|name| name.as_str() == Some(op.name())));
        match self.op.attr("op_attrs") {
            Some(Attr::Other(dictionary)) => {
                let has = |entry: &str| op.attr(entry.split('=').next().unwrap_or(entry).trim()).is_some();
                has_name.unwrap_or(true) && dictionary.trim_matches(['{', '}']).split(',').all(has)
            }
            // A match by neither names nor attributes is taken to be one by the `LinalgOp` interface.
            _ => has_name.unwrap_or_else(|| op.name().starts_with("linalg.") && domain(op).is_some()),
        }
    }
}
