//! The table of what each op of the transform dialect takes, does and leaves to its caller.

use super::Loop;
use crate::interp::{ignores_zeros, may_trap};
use crate::ir::Op;

/// What is known of the steps of one name.
pub(crate) struct StepKind {
    /// The op's name without `transform.`.
    name: &'static str,
    /// A unit attribute that a step must have for this row to apply.
    flag: Option<&'static str>,
    pub role: Role,
    /// The attribute with a size for each loop, under each name that it has had in some release.
    pub(super) sizes: &'static [&'static str],
    /// The attribute with a number of threads for each loop, which a step may have in place of sizes.
    pub(super) thread_counts: Option<&'static str>,
    pub(super) effect: Effect,
    pub(super) promise: Promise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Holds other steps, or finds and passes on handles. It changes nothing in the payload.
    Plumbing,
    /// Asks its target for the ops that compute a part of the iteration domain.
    Tiling,
    /// The same for reduction loops alone, with a partial result for each tile.
    ReductionTiling,
    /// Changes the payload in any other way.
    Rewrite,
}

/// How the loops of a step's first result follow from those of its target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    /// They do not: the result is several ops, or an op of another kind, or there is none.
    Unknown,
    /// The result is the payload ops that meet the step's conditions.
    Matches,
    KeepsLoops,
    /// Each loop that has a size runs over one tile of that size.
    TilesLoops,
    /// The sizes are a permutation of the loops.
    PermutesLoops,
    /// Each loop that has a size grows to a multiple of it.
    PadsLoops,
}

/// What a step leaves to its caller to make sure of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Promise {
    Nothing,
    /// The tiles run in parallel, so no reduction loop may be tiled.
    OnlyParallelLoops,
    /// No loop is longer than its vector size.
    SizesCoverLoops,
    /// Each loop is as long as its vector size.
    SizesEqualLoops,
    /// What the op computes from padding is thrown away, and computing it has no UB.
    PaddingIsDiscarded,
    /// The same, or else the op is one whose result a padding of zeros does not change.
    PaddingIsDiscardedOrZero,
}

/// The row of a step of which nothing is known.
const REWRITE: StepKind = StepKind {
    name: "",
    flag: None,
    role: Role::Rewrite,
    sizes: &[],
    thread_counts: None,
    effect: Effect::Unknown,
    promise: Promise::Nothing,
};
const PLUMBING: StepKind = StepKind { role: Role::Plumbing, ..REWRITE };
const TILING: StepKind = StepKind { role: Role::Tiling, ..REWRITE };

const FUSE: StepKind = StepKind {
    name: "structured.fuse",
    sizes: &["static_tile_sizes", "tile_sizes"],
    effect: Effect::TilesLoops,
    ..TILING
};
const VECTORIZE: StepKind = StepKind {
    name: "structured.vectorize",
    sizes: &["static_vector_sizes"],
    promise: Promise::SizesCoverLoops,
    ..REWRITE
};

/// The first row that applies to a step is its kind.
const KINDS: &[StepKind] = &[
    StepKind { name: "named_sequence", ..PLUMBING },
    StepKind { name: "sequence", ..PLUMBING },
    StepKind { name: "yield", ..PLUMBING },
    // The patterns are steps of their own, in its region.
    StepKind { name: "apply_patterns", ..PLUMBING },
    StepKind { name: "cast", effect: Effect::KeepsLoops, ..PLUMBING },
    StepKind { name: "structured.match", effect: Effect::Matches, ..PLUMBING },
    StepKind {
        name: "structured.tile_using_for",
        sizes: &["static_sizes"],
        effect: Effect::TilesLoops,
        ..TILING
    },
    StepKind {
        name: "structured.tile_using_forall",
        sizes: &["static_tile_sizes"],
        thread_counts: Some("static_num_threads"),
        effect: Effect::TilesLoops,
        promise: Promise::OnlyParallelLoops,
        ..TILING
    },
    StepKind { flag: Some("use_forall"), promise: Promise::OnlyParallelLoops, ..FUSE },
    FUSE,
    StepKind { name: "structured.fuse_into_containing_op", ..TILING },
    StepKind { name: "structured.split", ..TILING },
    StepKind {
        name: "structured.tile_reduction_using_for",
        role: Role::ReductionTiling,
        sizes: &["tile_sizes"],
        ..REWRITE
    },
    StepKind {
        name: "structured.tile_reduction_using_forall",
        role: Role::ReductionTiling,
        sizes: &["tile_sizes"],
        thread_counts: Some("num_threads"),
        ..REWRITE
    },
    StepKind { name: "structured.generalize", effect: Effect::KeepsLoops, ..REWRITE },
    StepKind { name: "structured.interchange", effect: Effect::PermutesLoops, ..REWRITE },
    StepKind { name: "structured.pack", sizes: &["static_packed_sizes"], ..REWRITE },
    StepKind {
        name: "structured.pad",
        effect: Effect::PadsLoops,
        promise: Promise::PaddingIsDiscardedOrZero,
        ..REWRITE
    },
    StepKind {
        name: "structured.pad_tiling_interface",
        sizes: &["static_padding_sizes"],
        promise: Promise::PaddingIsDiscardedOrZero,
        ..REWRITE
    },
    StepKind {
        flag: Some("assume_dynamic_dims_match_vec_sizes"),
        promise: Promise::SizesEqualLoops,
        ..VECTORIZE
    },
    VECTORIZE,
];

impl StepKind {
    /// The kind of the op `transform.NAME`, when it has the unit attributes for which `has_flag` is true.
    pub fn find(name: &str, has_flag: impl Fn(&str) -> bool) -> &'static StepKind {
        let applies = |kind: &&StepKind| kind.name == name && kind.flag.is_none_or(&has_flag);
        KINDS.iter().find(applies).unwrap_or_else(|| {
            // The dialect has dozens of ops like `get_parent_op` and `split_handle`.
            let last_word = name.rsplit('.').next().unwrap_or(name);
            if last_word.starts_with("get_") || last_word.contains("_handle") { &PLUMBING } else { &REWRITE }
        })
    }

    /// The kind of the op `transform.NAME` without unit attributes.
    pub fn named(name: &str) -> &'static StepKind {
        StepKind::find(name, |_| false)
    }

    /// Whether it tiles loops of either sort.
    pub fn tiles(&self) -> bool {
        matches!(self.role, Role::Tiling | Role::ReductionTiling)
    }

    /// Whether a caller may have it tile, or pad with zeros, this loop of `target`.
    pub fn may_change(&self, target: &Op, nth: Loop) -> bool {
        self.is_meant_for(nth) && self.promise.holds(target, nth, 1)
    }

    pub(super) fn is_meant_for(&self, nth: Loop) -> bool {
        nth.is_reduction || self.role != Role::ReductionTiling
    }

    /// The loops of its first result, if they are known. A size of zero leaves a loop alone.
    pub fn loops_after(&self, loops: &[Loop], sizes: &[i64]) -> Option<Vec<Loop>> {
        let resized = |resize: fn(Loop, i64) -> Loop| {
            let resize_nth = |(dim, &nth): (usize, &Loop)| match sizes.get(dim) {
                None | Some(0) => nth,
                Some(&size) => resize(nth, size),
            };
            loops.iter().enumerate().map(resize_nth).collect()
        };
        match self.effect {
            Effect::Unknown | Effect::Matches => None,
            Effect::KeepsLoops => Some(loops.to_vec()),
            Effect::TilesLoops => Some(resized(Loop::tiled)),
            Effect::PadsLoops => Some(resized(Loop::padded)),
            Effect::PermutesLoops => sizes.iter().map(|&dim| loops.get(dim as usize).copied()).collect(),
        }
    }
}

impl Promise {
    /// Whether it is known to hold for one loop of `target`, to which the step gives that size.
    pub(super) fn holds(self, target: &Op, nth: Loop, size: i64) -> bool {
        let spares_reductions = size == 0 || !nth.is_reduction;
        match self {
            Promise::Nothing => true,
            Promise::OnlyParallelLoops => spares_reductions,
            Promise::SizesCoverLoops => nth.most_trips.is_some_and(|trips| trips <= size),
            Promise::SizesEqualLoops => nth.most_trips == Some(size),
            Promise::PaddingIsDiscarded => spares_reductions && !may_trap(target),
            Promise::PaddingIsDiscardedOrZero => {
                ignores_zeros(target) || Promise::PaddingIsDiscarded.holds(target, nth, size)
            }
        }
    }
}
