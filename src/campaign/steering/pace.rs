//! Keeps rounds short. A round cannot be broken off, and steering learns nothing until it ends.

use super::STREAK;
use std::time::Duration;

/// Long enough for a subject that starts a process for each call.
const ROUND: Duration = Duration::from_secs(8);
/// By what factor a round may be larger than the last.
const MOST_GROWTH: f64 = 4.0;

/// How many programs a thread takes for its next round.
pub(crate) struct Pace {
    programs: usize,
    least: usize,
    most: usize,
}

impl Pace {
    /// Without steering a round has programs of every lane, and a smaller one would take nearly as long.
    pub fn new(most: usize, steers: bool) -> Pace {
        let least = if steers { STREAK.min(most) } else { most };
        Pace { programs: least, least, most }
    }

    pub fn programs(&self) -> usize {
        self.programs
    }

    pub fn note(&mut self, last_round: Duration) {
        let fitting = self.programs as f64 * ROUND.div_duration_f64(last_round).min(MOST_GROWTH);
        self.programs = (fitting as usize).clamp(self.least, self.most);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_grow_to_the_limit_of_a_quick_subject_and_stay_short_with_a_slow_one() {
        let settled = |milliseconds_each: u64| {
            let mut pace = Pace::new(1000, true);
            (0..5).for_each(|_| pace.note(Duration::from_millis(milliseconds_each * pace.programs() as u64)));
            pace.programs()
        };
        assert_eq!([1, 125, 1000].map(settled), [1000, 64, STREAK]);
    }
}
