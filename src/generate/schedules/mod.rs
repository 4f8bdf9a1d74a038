//! A linalg program, and a short schedule of the transform dialect for its last op, the root.
//!
//! Each function in [`STEPS`] adds a step if that applies to what the earlier steps have left. It draws only
//! sizes that keep the step's [promise](crate::schedule).

mod layout;
mod patterns;
mod rewrites;
mod root;
mod tiling;
mod vectorize;
mod writer;

use super::builder::Gen;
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
];

const MOST_STEPS: usize = 3;
const ANOTHER_STEP_PERCENT: u32 = 45;
/// How many steps are drawn before the schedule is left shorter than was wanted.
const MOST_ATTEMPTS: usize = 24;

pub(crate) fn schedules(g: &mut Gen<'_, '_>) -> Vec<Value> {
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
