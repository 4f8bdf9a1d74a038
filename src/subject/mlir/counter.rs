//! Traces a pass in the plain binary, through two of MLIR's debugging flags that release builds have too.
//!
//! `--log-actions-to` names each pattern that is tried, but not whether it matched. `--mlir-debug-counter` lets
//! only the first N be tried. Where the output for N differs from that for fewer, a pattern has applied, and
//! bisection finds those places. Folds and the pass's own code run whatever N is, so a step here includes the
//! folds that its pattern made possible.

use super::batch::Chunk;
use super::names;
use super::output::generic_module;
use super::plain::Plain;
use crate::ir::Module;
use crate::subject::{Outcome, Pipeline, Source, Step, SubjectError};
use std::collections::BTreeMap;

/// After this many processes, the patterns that are still to be told apart become steps without a name.
const MAX_PROCESSES: usize = 64;

/// One try of a pattern, with any that it started in turn.
struct Attempt {
    /// The op's name, a tab and the pattern's name, as [`names::pattern`] takes it.
    cause: String,
    /// The op as it was printed.
    op: String,
    /// The value of the debug counter once it is over.
    count: usize,
    is_finished: bool,
}

/// What a run left.
#[derive(Clone, PartialEq)]
enum Snapshot {
    Ir(String),
    Died,
    /// The pass failed, as a dialect conversion does when its patterns are withheld.
    Missing,
}

impl Snapshot {
    fn of(chunk: Chunk) -> Snapshot {
        match chunk {
            Chunk::Printed(text) => Snapshot::Ir(generic_module(&text).into_owned()),
            Chunk::Lost(Outcome::Crash(_)) => Snapshot::Died,
            _ => Snapshot::Missing,
        }
    }

    fn module(&self) -> Option<Module> {
        if let Snapshot::Ir(text) = self { text.parse().ok() } else { None }
    }
}

pub(super) fn trace(
    plain: &Plain,
    source: Source<'_>,
    pipeline: &Pipeline,
) -> Result<Vec<Step>, SubjectError> {
    let text = source.text();
    let (end, log) = plain.run_unverified(&text, pipeline, "--log-actions-to=-")?;
    let (end, mut attempts) = (Snapshot::of(end), attempts(&log));
    let fatal = attempts.pop_if(|last| !last.is_finished);
    // Without the greedy driver and without patterns, all is the pass's own work.
    let has_folds = log.contains("Action GreedyPatternRewriteIteration");
    if end == Snapshot::Missing || (attempts.is_empty() && fatal.is_none() && !has_folds) {
        return Ok(Vec::new());
    }

    let mut search = Bisection {
        plain,
        text: &text,
        pipeline,
        attempts: possible_matches(attempts),
        known: BTreeMap::new(),
    };
    let count = search.attempts.len();
    if fatal.is_none() {
        search.known.insert(count, end);
    }
    let mut steps = Vec::from_iter(search.first_step(source, has_folds)?);
    search.add_steps(0, count, &mut steps)?;
    if let Some(fatal) = fatal.filter(|_| steps.last().is_none_or(|last| last.module.is_some())) {
        steps.push(Step { pattern: names::pattern(&fatal.cause), module: None });
    }
    Ok(steps)
}

struct Bisection<'a> {
    plain: &'a Plain,
    text: &'a str,
    pipeline: &'a Pipeline,
    attempts: Vec<Attempt>,
    /// By how many of `attempts` were let through.
    known: BTreeMap<usize, Snapshot>,
}

impl Bisection<'_> {
    fn after(&mut self, attempts: usize) -> Result<Snapshot, SubjectError> {
        if !self.known.contains_key(&attempts) {
            let count = attempts.checked_sub(1).map_or(0, |last| self.attempts[last].count);
            let flag = format!("--mlir-debug-counter=apply-pattern-skip=0,apply-pattern-count={count}");
            let (chunk, _) = self.plain.run_unverified(self.text, self.pipeline, &flag)?;
            self.known.insert(attempts, Snapshot::of(chunk));
        }
        Ok(self.known[&attempts].clone())
    }

    /// What the pass does with no pattern at all, if it does anything.
    fn first_step(&mut self, source: Source<'_>, has_folds: bool) -> Result<Option<Step>, SubjectError> {
        let start = self.after(0)?;
        let (Source::Ir(before), Some(after)) = (source, start.module()) else {
            return Ok((start != Snapshot::Missing).then(|| Step { pattern: None, module: start.module() }));
        };
        let pattern =
            only_folded_op(before, &after).filter(|_| has_folds).map(|name| format!("fold of {name}"));
        Ok(Some(Step { pattern, module: Some(after) }))
    }

    /// Adds a step for each of the attempts `from..to` that changed the output.
    fn add_steps(&mut self, from: usize, to: usize, steps: &mut Vec<Step>) -> Result<(), SubjectError> {
        let (before, after) = (self.after(from)?, self.after(to)?);
        if before == after || after == Snapshot::Missing {
            return Ok(());
        }
        if before == Snapshot::Missing || self.known.len() >= MAX_PROCESSES && to > from + 1 {
            steps.push(Step { pattern: None, module: after.module() });
        } else if to == from + 1 {
            steps.push(Step { pattern: names::pattern(&self.attempts[from].cause), module: after.module() });
        } else {
            self.add_steps(from, from.midpoint(to), steps)?;
            self.add_steps(from.midpoint(to), to, steps)?;
        }
        Ok(())
    }
}

/// Reads lines such as ``begins (no breakpoint) Action `apply-pattern pattern: Name (%0 = "a.b"() ...)` ``.
fn attempts(log: &str) -> Vec<Attempt> {
    let (mut attempts, mut count, mut depth) = (Vec::<Attempt>::new(), 0, 0usize);
    for line in log.lines() {
        if let Some((_, action)) = line.split_once("Action `apply-pattern pattern: ") {
            // The op starts with its results or its quoted name. A pattern's name has neither.
            let (name, op) = action
                .split_at([" (%", " (\""].iter().filter_map(|start| action.find(start)).min().unwrap_or(0));
            let cause = format!("{}\t{}", op.split('"').nth(1).unwrap_or_default(), name.trim());
            attempts.extend((depth == 0).then(|| Attempt {
                cause,
                op: op.to_owned(),
                count,
                is_finished: false,
            }));
            (count, depth) = (count + 1, depth + 1);
        } else if line.ends_with("completed `apply-pattern`") {
            depth = depth.saturating_sub(1);
            if let Some(last) = attempts.last_mut().filter(|_| depth == 0) {
                (last.count, last.is_finished) = (count, true);
            }
        }
    }
    attempts
}

/// The patterns for an op are tried in turn until one matches. So an attempt has failed if the next is on the
/// same op, unless the next starts over with a pattern that was tried already.
fn possible_matches(attempts: Vec<Attempt>) -> Vec<Attempt> {
    let (mut possible, mut tried) = (Vec::<Attempt>::new(), Vec::new());
    for attempt in attempts {
        let goes_on =
            possible.last().is_some_and(|last| last.op == attempt.op) && !tried.contains(&attempt.cause);
        if goes_on {
            possible.pop();
        } else {
            tried.clear();
        }
        tried.push(attempt.cause.clone());
        possible.push(attempt);
    }
    possible
}

/// The log does not show folds. But if ops of only one name are gone, apart from constants, those were folded.
fn only_folded_op(before: &Module, after: &Module) -> Option<String> {
    let mut gone: BTreeMap<String, isize> = BTreeMap::new();
    for (module, sign) in [(before, 1), (after, -1)] {
        module.body.walk(&mut |op| {
            if !op.operands.is_empty() {
                *gone.entry(op.name().to_owned()).or_default() += sign;
            }
        });
    }
    gone.retain(|_, count| *count > 0);
    (gone.len() == 1).then(|| gone.into_keys().collect())
}
