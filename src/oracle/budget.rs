//! How many steps a run may take. That follows from the work which the function's text shows, so a large
//! function gets what it needs, and a small one that never ends still stops soon.

use super::work::{Work, largest_size};
use super::{Effort, Function, Judgement};
use crate::interp::MAX_HELD;
use std::sync::OnceLock;

/// The most steps of any run, unless the user says otherwise. A 256x512x1024 matmul takes a quarter of them,
/// and up to three quarters once it is vectorized or lowered to loops.
const DEFAULT_MAX_STEPS: u64 = 2_000_000_000;

/// From this many steps on, a function gets too few inputs to meet every usual style of them.
const LARGE: u64 = 1_500_000;

/// Lowering makes a function take more steps, by a factor and not by an order of growth.
const LOWERING_FACTOR: u64 = 100;
const LOWERING_EXTRA: u64 = 20_000;

/// Beyond this many steps, the rewritten function's own text must show that it needs them.
const AFTER_UNSEEN: u64 = 200_000_000;

/// The guess for a size or a trip count that an integer argument may decide.
const DRAWN_SIZE: u64 = 4;

pub(super) const BEFORE_EXHAUSTED: &str =
    "the function needs too many steps or too much memory; --max-steps sets the steps";
pub(super) const AFTER_EXHAUSTED: &str =
    "the rewritten function needs too many steps or too much memory; --max-steps sets the steps";

static MAX_STEPS: OnceLock<u64> = OnceLock::new();

/// Gives each run on a user's file this many steps, whatever its text shows. Only the first call counts.
pub(crate) fn install_max_steps(steps: u64) {
    MAX_STEPS.get_or_init(|| steps);
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    /// The steps of one run before the pass.
    pub steps: u64,
    /// Whether there is time for only a few inputs.
    pub is_large: bool,
    /// What the user has set.
    chosen: Option<u64>,
}

impl Budget {
    /// `Err` is `inconclusive`: the function cannot end within any budget that it may have.
    pub fn new(function: &Function<'_>, effort: Effort) -> Result<Budget, Box<Judgement>> {
        if !effort.follows_work {
            return Ok(Budget { steps: effort.steps, is_large: false, chosen: None });
        }
        let has_integers =
            function.body.args.iter().any(|arg| arg.ty().width().is_some() && !arg.ty().is_float());
        let work = Work::of(function, if has_integers { DRAWN_SIZE } else { largest_size(function) });
        let chosen = MAX_STEPS.get().copied();
        let (least, most) = (work.least.0, chosen.unwrap_or(DEFAULT_MAX_STEPS));
        if least > most {
            let reason =
                format!("the function needs too many steps: at least {least}, and --max-steps is {most}");
            return Err(Judgement::inconclusive(reason).into());
        }
        let steps = match chosen {
            // The usual steps are too few to fill the memory.
            _ if !fits_in_memory(work) => effort.steps.min(most),
            Some(steps) => steps,
            None => work.ample.0.saturating_mul(2).clamp(effort.steps, most),
        };
        Ok(Budget { steps, is_large: least >= LARGE, chosen })
    }

    /// The steps of a run after the pass, on one of `inputs` inputs, on which the original took `spent`.
    pub fn after(&self, rewritten: &Function<'_>, spent: u64, inputs: usize) -> u64 {
        let lowered = spent.saturating_mul(LOWERING_FACTOR).saturating_add(LOWERING_EXTRA);
        let steps = match self.chosen {
            Some(chosen) => lowered.max(chosen / inputs as u64).min(chosen),
            None => lowered.min(DEFAULT_MAX_STEPS),
        };
        if steps <= AFTER_UNSEEN {
            return steps;
        }
        let work = Work::of(rewritten, largest_size(rewritten));
        match self.chosen {
            _ if work.least.0 > steps => 0,
            _ if !fits_in_memory(work) => AFTER_UNSEEN / 2,
            Some(_) => steps,
            None => steps.min(work.ample.0.saturating_mul(2).saturating_add(AFTER_UNSEEN)),
        }
    }
}

fn fits_in_memory(work: Work) -> bool {
    work.held.0 <= MAX_HELD as u64
}
