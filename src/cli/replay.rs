//! `replay` and `try`: run stored findings again.

use super::subject::SubjectArgs;
use super::terminal::{self, inert, paint_status, paint_verdict, say};
use super::{Exit, Globals};
use crate::campaign::{Replayed, replay};
use crate::findings::{Group, Status, Store};
use crate::native::{Confirmation, Native};
use crate::oracle::Verdict;
use anyhow::ensure;
use clap::Args;
use serde_json::json;
use std::path::{Path, PathBuf};

/// Run stored findings again, and tell which have stopped failing and which are back
#[derive(Args)]
pub(super) struct Replay {
    /// A store, or the folder of one finding
    #[arg(default_value = "crashes")]
    dir: PathBuf,
    /// Also compile and execute both versions of each finding that has a witness
    #[arg(long, conflicts_with = "builtin")]
    native: bool,
    /// Fail on disputed rewrites too
    #[arg(long)]
    strict: bool,
    /// Fail on findings that are marked known or disputed too
    #[arg(long)]
    ignore_status: bool,
    #[command(flatten)]
    subject: SubjectArgs,
}

/// Try a finding on several mlir-opt binaries, and print on which it fails
#[derive(Args)]
pub(super) struct Try {
    /// A group, a finding, a unique prefix of either, or `all`
    id: String,
    /// The binaries [default: the usual subject]
    #[arg(value_name = "MLIR_OPT")]
    binaries: Vec<PathBuf>,
    /// The store
    #[arg(long, default_value = "crashes")]
    dir: PathBuf,
    /// Note the releases that are affected in the store
    #[arg(long)]
    record: bool,
    /// For `git bisect run`: exit with 0 if it passes, 1 if it fails and 125 if that cannot be told
    #[arg(long)]
    bisect: bool,
}

/// Whether a replay says anything about the bug.
fn is_judged(replayed: &Replayed) -> bool {
    replayed.judgement.verdict != Verdict::Inconclusive
}

fn groups_in(dir: &Path, builtin: bool) -> anyhow::Result<(Vec<Group>, usize)> {
    ensure!(dir.is_dir(), "{} is not a folder", dir.display());
    if dir.join("finding.json").exists() {
        let selection = Store::new(dir).find(&dir.to_string_lossy())?;
        return Ok((vec![Group { findings: vec![selection.finding], ..selection.group }], 0));
    }
    let store = Store::new(dir);
    let contents = if builtin && store.builtin().dir().exists() { store.builtin() } else { store }.load()?;
    contents.damaged.iter().for_each(terminal::warn);
    Ok((contents.groups, contents.damaged.len()))
}

fn execute(native: &mut Native, replayed: &Replayed) -> anyhow::Result<Option<String>> {
    let Some(failure) = &replayed.failure else { return Ok(None) };
    let (Some(after), Some(function), Some(input)) = (failure.after(), &failure.function, failure.input())
    else {
        return Ok(None);
    };
    Ok(Some(match native.confirms(&failure.module, after, function, input)? {
        Confirmation::Differs => "confirmed".into(),
        Confirmation::Same => "shows no difference".into(),
        Confirmation::CouldNotRun(why) => {
            format!("could not run: {}", why.lines().next().unwrap_or_default())
        }
    }))
}

impl Replay {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let (groups, damaged) = groups_in(&self.dir, self.subject.builtin)?;
        let mut subject = self.subject.open()?;
        let mut native =
            self.native.then(|| anyhow::Ok(Native::open(self.subject.binary(false)?.path())?)).transpose()?;
        let (mut judged, mut failing, mut total) = (0, 0, 0);
        for (group, finding) in
            groups.iter().flat_map(|group| group.findings.iter().map(move |finding| (group, finding)))
        {
            let (replayed, status) = (replay(&mut *subject, finding)?, group.triage.status);
            let executed = native.as_mut().map(|native| execute(native, &replayed)).transpose()?.flatten();
            let (verdict, fails) = (replayed.judgement.verdict, replayed.failure.is_some());
            let change = match (fails, status) {
                _ if !is_judged(&replayed) => "not judged",
                (true, Status::Fixed) => "is back",
                (true, _) => "still fails",
                (false, Status::Fixed) => "still fixed",
                (false, _) => "no longer fails",
            };
            total += 1;
            judged += usize::from(is_judged(&replayed));
            failing += usize::from(
                fails && (self.ignore_status || !status.silences()) && (self.strict || verdict.is_failure()),
            );
            let (id, reason) = (&finding.record.id, replayed.judgement.reason.as_deref().filter(|_| !fails));
            if globals.json {
                terminal::json(&json!({
                    "id": id, "group": group.id, "status": status, "verdict": verdict, "fails": fails,
                    "change": change, "reason": reason, "native": executed,
                }));
                continue;
            }
            let reason = reason.and_then(|reason| reason.lines().next()).map(|reason| format!(" ({reason})"));
            let notes: String =
                reason.into_iter().chain(executed.map(|executed| format!(" (native: {executed})"))).collect();
            say!(
                "{:<8} {change:<15} {:<13} {id}{}",
                paint_status(status),
                paint_verdict(verdict),
                inert(notes)
            );
        }
        terminal::remark(format_args!(
            "{judged} of {total} findings judged; {failing} fail and are new or back"
        ));
        Ok(match (failing, judged, damaged) {
            (1.., ..) => Exit::Failed,
            (_, 0, 1..) => Exit::CouldNotRun,
            (_, 0, _) => Exit::NothingJudged,
            _ => Exit::Success,
        })
    }
}

impl Try {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let (store, groups) = if self.id == "all" {
            (Store::new(&self.dir), groups_in(&self.dir, false)?.0)
        } else {
            let selection = Store::new(&self.dir).find(&self.id)?;
            (selection.store, vec![Group { findings: vec![selection.finding], ..selection.group }])
        };
        let binaries = if self.binaries.is_empty() {
            vec![None]
        } else {
            self.binaries.iter().cloned().map(Some).collect()
        };
        let mut exit = if self.bisect { Exit::Skip } else { Exit::NothingJudged };
        for mlir_opt in binaries {
            // Each revision of a bisection would need a worker of its own.
            let mut subject =
                match (SubjectArgs { mlir_opt, no_worker: self.bisect, ..SubjectArgs::default() }).open() {
                    Err(error) if self.bisect => {
                        terminal::warn(format_args!("{error:#}"));
                        continue;
                    }
                    opened => opened?,
                };
            let version = subject.identity().version.clone();
            for group in &groups {
                let replayed = replay(&mut *subject, group.smallest())?;
                let (verdict, fails) = (replayed.judgement.verdict, replayed.failure.is_some());
                if is_judged(&replayed) {
                    exit = if fails || exit == Exit::Failed { Exit::Failed } else { Exit::Success };
                    self.record.then(|| store.record_release(&group.id, &version, fails)).transpose()?;
                }
                if globals.json {
                    let reason = &replayed.judgement.reason;
                    terminal::json(
                        &json!({"group": group.id, "subject": subject.identity(), "verdict": verdict, "fails": fails, "reason": reason}),
                    );
                } else {
                    say!("{:<10} {:<13} {}", inert(&version), paint_verdict(verdict), group.id);
                }
            }
        }
        Ok(exit)
    }
}
