//! Shares time among sources of programs. Each has a clock that runs while it is fuzzed, the slower the larger its share,
//! and the source whose clock is furthest behind is next.

/// After so many seconds of its own, what a source brought counts half.
const HALF_LIFE: f64 = 4.0;
/// By what factor a source's share may fall below what the plan gives it, or rise above.
const MOST_CHANGE: f64 = 5.0;
/// A source's share goes by what it brought over what an average one brings in as much time. This much is added to
/// both, so that one which has hardly run keeps the share that the plan gives it.
const DOUBT: f64 = 0.1;
/// What a source is charged as it is handed out, so that the next thread or streak takes another.
const DEPOSIT: f64 = 0.002;

struct Source {
    planned: f64,
    clock: f64,
    /// Lately.
    seconds: f64,
    gains: f64,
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
        let sum = |value: fn(&Source) -> f64| self.0.iter().map(value).sum::<f64>();
        let usual_rate = sum(|source| source.gains) / (sum(|source| source.seconds) + DEPOSIT);
        let source = &mut self.0[source];
        let factor = (source.gains + DOUBT) / (source.seconds * usual_rate + DOUBT);
        let factor = factor.clamp(1.0 / MOST_CHANGE, MOST_CHANGE);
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

    #[test]
    fn sources_that_bring_nothing_get_no_more_than_planned() {
        let mut planned = vec![1.0; 11];
        planned[0] = 90.0;
        let (mut shares, mut turns) = (Shares::new(planned), 0);
        shares.reward(0, 3.0);
        for _ in 0..2000 {
            let source = shares.next(|_| true);
            shares.charge(source, 0.02);
            turns += usize::from(source == 0);
        }
        assert!(turns >= 1780, "{turns}");
    }
}
