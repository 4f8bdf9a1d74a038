//! What the logged runs did: totals, plots over time, and how often each pipeline changed its input.

use crate::findings::{Point, RunLog};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// More lines than this cannot be told apart.
const PLOTTED_RUNS: usize = 8;

#[derive(Serialize)]
pub(super) struct Activity<'a> {
    builtin: bool,
    subjects: BTreeSet<String>,
    runs: usize,
    duration: String,
    programs: u64,
    /// The runs that are plotted, oldest first.
    legend: Vec<String>,
    plots: [Plot; 2],
    targets: BTreeMap<&'a str, BTreeMap<&'a str, Rate>>,
}

/// One pipeline's counts, over all runs.
#[derive(Default, Serialize)]
struct Rate {
    programs: u64,
    changed: u64,
    failed: u64,
    inconclusive: u64,
}

/// Coordinates are percentages of the axes, from the top left.
#[derive(Serialize)]
struct Plot {
    title: &'static str,
    x_ticks: Vec<(f64, String)>,
    y_ticks: Vec<(f64, String)>,
    /// The `points` of a `polyline` for each run.
    lines: Vec<String>,
}

impl<'a> Activity<'a> {
    /// Of the runs on the Rust rewrites, or of the others, if there are any.
    pub fn new(runs: &'a [RunLog], builtin: bool) -> Option<Activity<'a>> {
        let runs: Vec<&RunLog> = runs.iter().filter(|run| run.subject.builtin == builtin).collect();
        let mut targets: BTreeMap<&str, BTreeMap<&str, Rate>> = BTreeMap::new();
        for row in runs.iter().flat_map(|run| &run.rows) {
            let rate = targets.entry(&row.target).or_default().entry(&row.pipeline).or_default();
            rate.programs += row.programs;
            rate.changed += row.changed;
            rate.failed += row.failed;
            rate.inconclusive += row.inconclusive.values().sum::<u64>();
        }
        let plotted = runs.rchunks(PLOTTED_RUNS).next()?;
        let seconds: f64 = runs.iter().map(|run| run.seconds).sum();
        Some(Activity {
            builtin,
            subjects: runs.iter().map(|run| run.subject.to_string()).collect(),
            runs: runs.len(),
            duration: humantime::format_duration(std::time::Duration::from_secs(seconds.round() as u64))
                .to_string(),
            programs: runs.iter().filter_map(|run| run.timeline.last()).map(|point| point.programs).sum(),
            legend: plotted.iter().map(|run| format!("{}, seed {}", run.started, run.seed)).collect(),
            plots: [
                Plot::new("Groups met", plotted, |point| point.groups),
                Plot::new("Programs", plotted, |point| point.programs),
            ],
            targets,
        })
    }
}

impl Plot {
    fn new(title: &'static str, runs: &[&RunLog], count: fn(&Point) -> u64) -> Plot {
        let points = || runs.iter().flat_map(|run| &run.timeline);
        let x =
            Axis::new(points().map(|point| point.seconds), &[(1.0, " s"), (60.0, " min"), (3600.0, " h")]);
        let y = Axis::new(points().map(|point| count(point) as f64), &[(1.0, ""), (1e3, "k"), (1e6, "M")]);
        let vertex = |point: &Point| {
            format!("{:.2},{:.2}", x.percent(point.seconds), 100.0 - y.percent(count(point) as f64))
        };
        let line = |run: &&RunLog| {
            [Point::default()].iter().chain(&run.timeline).map(vertex).collect::<Vec<_>>().join(" ")
        };
        Plot {
            title,
            x_ticks: x.ticks().collect(),
            y_ticks: y.ticks().map(|(at, label)| (100.0 - at, label)).collect(),
            lines: runs.iter().map(line).collect(),
        }
    }
}

/// From zero to a round number of units, in at most five whole steps.
struct Axis {
    unit: (f64, &'static str),
    step: f64,
    steps: u32,
}

impl Axis {
    fn new(values: impl Iterator<Item = f64>, units: &[(f64, &'static str)]) -> Axis {
        let largest = values.fold(1.0, f64::max);
        let unit = *units.iter().rfind(|(size, _)| largest >= 3.0 * size).unwrap_or(&units[0]);
        let least = (largest / unit.0 / 5.0).max(1.0);
        let power = 10f64.powf(least.log10().floor());
        let step =
            [1.0, 2.0, 5.0].map(|it| it * power).into_iter().find(|&it| it >= least).unwrap_or(10.0 * power);
        Axis { unit, step, steps: (largest / unit.0 / step).ceil() as u32 }
    }

    fn percent(&self, value: f64) -> f64 {
        100.0 * value / (self.unit.0 * self.step * f64::from(self.steps))
    }

    fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        (0..=self.steps).map(|i| {
            let label =
                if i == 0 { "0".into() } else { format!("{}{}", self.step * f64::from(i), self.unit.1) };
            (100.0 * f64::from(i) / f64::from(self.steps), label)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Axis;

    #[test]
    fn axes_end_on_a_round_number_past_the_data() {
        let labels = |largest: f64| {
            let axis = Axis::new([largest].into_iter(), &[(1.0, ""), (1e3, "k")]);
            axis.ticks().map(|(_, label)| label).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(labels(0.0), "0 1");
        assert_eq!(labels(7.0), "0 2 4 6 8");
        assert_eq!(labels(2600.0), "0 1000 2000 3000");
        assert_eq!(labels(81_000.0), "0 20k 40k 60k 80k 100k");
    }
}
