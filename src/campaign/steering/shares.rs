//! Shares time among lanes. Each has a clock that runs while it is fuzzed, the slower the larger its share,
//! and the lane whose clock is furthest behind is next.

/// After so many seconds of its own, what a lane brought counts half.
const HALF_LIFE: f64 = 3.0;
/// By what factor a lane's share may fall below what the plan gives it, or rise above.
const MOST_CHANGE: f64 = 5.0;
/// What a lane is charged as it is handed out, so that the next thread or streak takes another.
const DEPOSIT: f64 = 0.002;

struct Lane {
    planned: f64,
    clock: f64,
    /// Lately.
    seconds: f64,
    gains: f64,
}

impl Lane {
    fn rate(&self) -> f64 {
        (self.gains + 1.0) / (self.seconds + 0.2)
    }
}

pub(super) struct Shares(Vec<Lane>);

impl Shares {
    pub fn new(planned: Vec<f64>) -> Shares {
        Shares(
            planned
                .into_iter()
                .map(|planned| Lane { planned, clock: 0.0, seconds: 0.0, gains: 0.0 })
                .collect(),
        )
    }

    pub fn next(&mut self) -> usize {
        let lanes = &self.0;
        let by_clock = |&a: &usize, &b: &usize| {
            lanes[a].clock.total_cmp(&lanes[b].clock).then(lanes[b].planned.total_cmp(&lanes[a].planned))
        };
        let next = (0..lanes.len()).min_by(by_clock).unwrap_or(0);
        self.charge(next, DEPOSIT);
        next
    }

    pub fn charge(&mut self, lane: usize, seconds: f64) {
        let sum = |value: fn(&Lane) -> f64| self.0.iter().map(|lane| lane.planned * value(lane)).sum::<f64>();
        let usual_rate = sum(Lane::rate) / sum(|_| 1.0);
        let lane = &mut self.0[lane];
        let factor = (lane.rate() / usual_rate).clamp(1.0 / MOST_CHANGE, MOST_CHANGE);
        lane.clock += seconds / (lane.planned * factor);
        let kept = 0.5f64.powf(seconds / HALF_LIFE);
        (lane.seconds, lane.gains) = (lane.seconds * kept + seconds, lane.gains * kept);
    }

    pub fn reward(&mut self, lane: usize, gain: f64) {
        self.0[lane].gains += gain;
    }
}

#[cfg(test)]
mod tests {
    use super::Shares;

    #[test]
    fn a_lane_that_brings_something_gets_most_of_the_time_and_starves_no_other() {
        let (mut shares, mut turns) = (Shares::new(vec![1.0; 3]), [0; 3]);
        for _ in 0..1000 {
            let lane = shares.next();
            turns[lane] += 1;
            shares.charge(lane, 0.1);
            shares.reward(lane, if lane == 2 { 5.0 } else { 0.0 });
        }
        assert!(turns[2] > 800 && turns[0] > 40 && turns[1] > 40, "{turns:?}");
    }
}
