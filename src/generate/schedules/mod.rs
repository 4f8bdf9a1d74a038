//! A linalg program, and a short schedule of the transform dialect for its last op, the root. Or else a program of
//! vectors or views, and sets of patterns for the whole of it.
//!
//! Each function in [`STEPS`] adds a step if that applies to what the earlier steps have left. It draws only
//! sizes that keep the step's [promise](crate::schedule).

mod layout;
mod patterns;
mod rewrites;
mod root;
mod tiling;
mod vector_patterns;
mod vectorize;
mod writer;

pub(super) use vector_patterns::pattern_sets;

use super::builder::{Family, Gen};
use crate::ir::{Attr, Op, Value};
use writer::{ROOT_ATTRIBUTE, Writer};

/// Adds a step to the schedule, or gives `None` if it does not apply.
type AddStep = fn(&mut Writer<'_>, &mut Gen<'_, '_>) -> Option<()>;

/// Each step with its weight. Those that seldom apply weigh more.
const STEPS: &[(usize, AddStep)] = &[
    (7, tiling::tile),
    (4, tiling::tile_to_threads),
    (4, tiling::fuse),
    (2, rewrites::interchange),
    (1, rewrites::specialize),
    (2, tiling::split),
    (6, tiling::split_reduction),
    (8, tiling::tile_reduction),
    (4, layout::pad),
    (3, layout::pack),
    (8, layout::lower_packs),
    (8, rewrites::rewrite_named_op),
    (8, tiling::peel),
    (7, vectorize::vectorize),
    (3, vectorize::vectorize_function),
    (3, patterns::linalg_patterns),
    (12, patterns::layout_patterns),
    (30, vector_patterns::after_vectorizing),
];

/// The family of the program, where it is not a linalg program.
const PAYLOADS: &[(usize, Option<Family>)] =
    &[(13, None), (6, Some(super::vectors)), (1, Some(super::memref_views))];

const MOST_STEPS: usize = 3;
const ANOTHER_STEP_PERCENT: u32 = 45;
/// How many steps are drawn before the schedule is left shorter than was wanted.
const MOST_ATTEMPTS: usize = 24;

pub(crate) fn schedules(g: &mut Gen<'_, '_>) -> Vec<Value> {
    match g.choose.weighted(PAYLOADS) {
        Some(family) => with_patterns(g, family),
        None => with_root(g),
    }
}

fn with_patterns(g: &mut Gen<'_, '_>, family: Family) -> Vec<Value> {
    let (results, exit) = (family(g), Op::new("func.return", [], []));
    let mut names = vec![exit.name.clone()];
    g.body().walk(&mut |op| names.push(op.name.clone()));
    let (names, mut writer) =
        (Vec::from_iter(names.iter().map(|name| name.as_str())), Writer::without_root(&exit));
    for _ in 0..g.choose.count(1..=MOST_STEPS, ANOTHER_STEP_PERCENT) {
        vector_patterns::add_step(&mut writer, g, &names);
    }
    g.definitions.push(writer.finish());
    results
}

fn with_root(g: &mut Gen<'_, '_>) -> Vec<Value> {
    let result = root::emit(g);
    let Some(last) = g.last_op() else { return vec![result] };
    *last = last.clone().with_discardable(ROOT_ATTRIBUTE, Attr::Unit);
    let root = last.clone();
    let schedule = schedule_for(g, &root);
    g.definitions.push(schedule);
    root.results
}

fn schedule_for(g: &mut Gen<'_, '_>, root: &Op) -> Op {
    let mut writer = Writer::new(g, root);
    let mut wanted = g.choose.count(1..=MOST_STEPS, ANOTHER_STEP_PERCENT);
    for _ in 0..MOST_ATTEMPTS {
        if wanted > 0 && g.choose.weighted(STEPS)(&mut writer, g).is_some() {
            wanted -= 1;
        }
    }
    writer.finish()
}
