//! Shares time among sources of programs. Each has a clock that runs while it is fuzzed, the slower the larger its share,
//! and the source whose clock is furthest behind is next.

/// After so many seconds of its own, what a source brought counts half.
const HALF_LIFE: f64 = 4.0;
/// By what factor a source's share may fall below what the plan gives it, or rise above.
const MOST_CHANGE: f64 = 5.0;
/// What a source is charged as it is handed out, so that the next thread or streak takes another.
const DEPOSIT: f64 = 0.002;

struct Source {
    planned: f64,
    clock: f64,
    /// Lately.
    seconds: f64,
    gains: f64,
}

impl Source {
    fn rate(&self) -> f64 {
        (self.gains + 0.1) / (self.seconds + 0.1)
    }
}

pub(super) struct Shares(Vec<Source>);

impl Shares {
    pub fn new(planned: Vec<f64>) -> Shares {
        Shares(
            planned
                .into_iter()
                .map(|planned| Source { planned, clock: 0.0, seconds: 0.0, gains: 0.0 })
                .collect(),
        )
    }

    pub fn next(&mut self, is_ready: impl Fn(usize) -> bool) -> usize {
        let sources = &self.0;
        let by_clock = |&a: &usize, &b: &usize| {
            sources[a]
                .clock
                .total_cmp(&sources[b].clock)
                .then(sources[b].planned.total_cmp(&sources[a].planned))
        };
        let next = (0..sources.len()).filter(|&it| is_ready(it)).min_by(by_clock).unwrap_or(0);
        // One that has to wait saves up no time.
        let now = sources[next].clock;
        self.0.iter_mut().for_each(|source| source.clock = source.clock.max(now));
        self.charge(next, DEPOSIT);
        next
    }

    pub fn charge(&mut self, source: usize, seconds: f64) {
        let sum = |value: fn(&Source) -> f64| {
            self.0.iter().map(|source| source.planned * value(source)).sum::<f64>()
        };
        let usual_rate = sum(Source::rate) / sum(|_| 1.0);
        let source = &mut self.0[source];
        let factor = (source.rate() / usual_rate).clamp(1.0 / MOST_CHANGE, MOST_CHANGE);
        source.clock += seconds / (source.planned * factor);
        let kept = 0.5f64.powf(seconds / HALF_LIFE);
        (source.seconds, source.gains) = (source.seconds * kept + seconds, source.gains * kept);
    }

    pub fn reward(&mut self, source: usize, gain: f64) {
        self.0[source].gains += gain;
    }
}

#[cfg(test)]
mod tests {
    use super::Shares;

    #[test]
    fn a_source_that_brings_something_gets_most_of_the_time_and_starves_no_other() {
        let (mut shares, mut turns) = (Shares::new(vec![1.0; 3]), [0; 3]);
        for _ in 0..1000 {
            let source = shares.next(|_| true);
            turns[source] += 1;
            shares.charge(source, 0.1);
            shares.reward(source, if source == 2 { 5.0 } else { 0.0 });
        }
        assert!(turns[2] > 800 && turns[0] > 40 && turns[1] > 40, "{turns:?}");
    }
}
