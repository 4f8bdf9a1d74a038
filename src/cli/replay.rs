//! `replay` and `try`: run stored findings again.

use super::store::StoreArgs;
use super::subject::SubjectArgs;
use super::terminal::{self, inert, paint_status, paint_verdict, say};
use super::{Exit, Globals};
use crate::campaign::{Pool, Replayed, replay};
use crate::config;
use crate::findings::{Finding, Group, Record, Selection, Status, Store};
use crate::native::{Confirmation, Native};
use crate::subject::Subject;
use anyhow::ensure;
use clap::Args;
use serde::Serialize;
use serde_json::json;
use std::num::NonZero;
use std::path::{Path, PathBuf};

/// Run stored findings again, and tell which have stopped failing and which are back
#[derive(Args)]
pub(super) struct Replay {
    /// The id of a group or a finding, a prefix of one, a finding's folder, or a store [default: all of --dir]
    id: Option<String>,
    #[command(flatten)]
    store: StoreArgs,
    /// Also compile and execute both versions of each finding that has a witness
    #[arg(long, conflicts_with = "builtin")]
    native: bool,
    /// Note in the store whether native code confirms each group
    #[arg(long, requires = "native")]
    record: bool,
    /// Fail on disputed rewrites too
    #[arg(long)]
    strict: bool,
    /// Fail on findings that are marked known or disputed too
    #[arg(long)]
    ignore_status: bool,
    /// How many threads to use, each with a process of the subject [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZero<usize>>,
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
    #[command(flatten)]
    store: StoreArgs,
    /// Note the releases that are affected in the store
    #[arg(long)]
    record: bool,
    /// For `git bisect run`: exit with 0 if it passes, 1 if it fails and 125 if that cannot be told
    #[arg(long)]
    bisect: bool,
}

/// How a finding fares now, given its status. JSON has these in kebab case.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Change {
    NotJudged,
    IsBack,
    StillFails,
    StillFixed,
    NoLongerFails,
}

impl Change {
    fn of(replayed: &Replayed, status: Status) -> Change {
        match (replayed.failure.is_some(), status) {
            _ if !replayed.is_judged() => Change::NotJudged,
            (true, Status::Fixed) => Change::IsBack,
            (true, _) => Change::StillFails,
            (false, Status::Fixed) => Change::StillFixed,
            (false, _) => Change::NoLongerFails,
        }
    }

    fn phrase(self) -> &'static str {
        match self {
            Change::NotJudged => "not judged",
            Change::IsBack => "is back",
            Change::StillFails => "still fails",
            Change::StillFixed => "still fixed",
            Change::NoLongerFails => "no longer fails",
        }
    }
}

/// The findings that a command is to run.
struct Chosen {
    store: Store,
    groups: Vec<Group>,
    /// How many things in the store cannot be read.
    damaged: usize,
}

impl Chosen {
    fn all(store: Store, builtin: bool) -> anyhow::Result<Chosen> {
        ensure!(store.dir().is_dir(), "{} is not a folder", store.dir().display());
        let store = if builtin && store.builtin().dir().exists() { store.builtin() } else { store };
        let contents = store.load()?;
        contents.damaged.iter().for_each(terminal::warn);
        Ok(Chosen { store, groups: contents.groups, damaged: contents.damaged.len() })
    }

    fn one(store: &Store, id: &str) -> anyhow::Result<Chosen> {
        let Selection { store, group, finding, .. } = store.find(id)?;
        Ok(Chosen { store, groups: vec![Group { findings: vec![finding], ..group }], damaged: 0 })
    }
}

/// What native code makes of a failure, if it has a witness.
fn execute(native: &mut Native, replayed: &Replayed) -> anyhow::Result<Option<Confirmation>> {
    let Some(failure) = &replayed.failure else { return Ok(None) };
    let (Some(after), Some(function), Some(input)) = (failure.after(), &failure.function, failure.input())
    else {
        return Ok(None);
    };
    Ok(Some(native.confirms(&failure.module, after, function, input)?))
}

/// The first line of each note, to follow a verdict.
fn parenthesized<'a>(notes: impl IntoIterator<Item = &'a str>) -> String {
    notes.into_iter().filter_map(|note| Some(format!(" ({})", inert(note.lines().next()?)))).collect()
}

/// One finding of `replay`.
struct Line<'a> {
    group: &'a Group,
    finding: &'a Finding,
    replayed: &'a Replayed,
    executed: Option<Confirmation>,
}

impl Line<'_> {
    /// Why it does not fail, where the judgement says.
    fn reason(&self) -> Option<&str> {
        self.replayed.judgement.reason.as_deref().filter(|_| self.replayed.failure.is_none())
    }

    fn print(&self) {
        let status = self.group.triage.status;
        let executed = self.executed.as_ref().map(|executed| match executed {
            Confirmation::Differs => "native: confirmed".into(),
            Confirmation::Same => "native: shows no difference".into(),
            Confirmation::CouldNotRun(why) => format!("native: could not run: {why}"),
        });
        say!(
            "{:<8} {:<15} {:<13} {}{}",
            paint_status(status),
            Change::of(self.replayed, status).phrase(),
            paint_verdict(self.replayed.judgement.verdict),
            self.finding.record.id,
            parenthesized(self.reason().into_iter().chain(executed.as_deref()))
        );
    }

    fn print_json(&self) {
        let status = self.group.triage.status;
        let (native, native_reason) = match &self.executed {
            None => (None, None),
            Some(Confirmation::Differs) => (Some("confirmed"), None),
            Some(Confirmation::Same) => (Some("no-difference"), None),
            Some(Confirmation::CouldNotRun(why)) => (Some("could-not-run"), Some(why)),
        };
        terminal::json(&json!({
            "id": self.finding.record.id,
            "group": self.group.id,
            "status": status,
            "verdict": self.replayed.judgement.verdict,
            "fails": self.replayed.failure.is_some(),
            "change": Change::of(self.replayed, status),
            "reason": self.reason(),
            "native": native,
            "native_reason": native_reason,
        }));
    }
}

impl Replay {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let is_store = |path: &Path| path.is_dir() && !path.join("finding.json").exists();
        let Chosen { store, groups, damaged } = match self.id.as_deref() {
            None => Chosen::all(self.store.store(), self.subject.builtin)?,
            Some(path) if is_store(path.as_ref()) => Chosen::all(Store::new(path), self.subject.builtin)?,
            Some(id) => Chosen::one(&self.store.store(), id)?,
        };
        let mut pool = Pool::new(&*self.subject.open()?, config::get().limits.jobs(self.jobs))?;
        let mut native =
            self.native.then(|| anyhow::Ok(Native::open(self.subject.binary(false)?.path())?)).transpose()?;
        let findings: Vec<(&Group, &Finding)> = groups
            .iter()
            .flat_map(|group| group.findings.iter().map(move |finding| (group, finding)))
            .collect();
        let (mut judged, mut failing, total) = (0, 0, findings.len());
        let run = |subject: &mut dyn Subject, (_, finding): &(&Group, &Finding)| replay(subject, finding);
        pool.map_in_order(&findings, run, |&(group, finding), replayed| {
            let replayed = replayed?;
            let executed = native.as_mut().map_or(Ok(None), |native| execute(native, &replayed))?;
            if let Some(seen @ (Confirmation::Differs | Confirmation::Same)) =
                executed.as_ref().filter(|_| self.record)
            {
                store.record_native(&group.id, matches!(seen, Confirmation::Differs))?;
            }
            judged += usize::from(replayed.is_judged());
            failing += usize::from(self.fails(&replayed, &finding.record, group.triage.status));
            let line = Line { group, finding, replayed: &replayed, executed };
            if globals.json {
                line.print_json()
            } else {
                line.print()
            }
            anyhow::Ok(())
        })?;
        terminal::remark(format_args!(
            "{judged} of {} judged, {failing} to triage",
            terminal::count(total, "finding")
        ));
        Ok(match (failing, judged, damaged) {
            (1.., ..) => Exit::Failed,
            (_, 0, 1..) => Exit::CouldNotRun,
            (_, 0, _) => Exit::NothingJudged,
            _ => Exit::Success,
        })
    }

    /// Whether a finding makes the command fail.
    fn fails(&self, replayed: &Replayed, record: &Record, status: Status) -> bool {
        let is_silenced =
            status.silences() || (config::get().findings.ignore_upstream && record.is_upstream());
        replayed.failure.is_some()
            && (self.ignore_status || !is_silenced)
            && (self.strict || replayed.judgement.verdict.is_failure())
    }
}

impl Try {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let Chosen { store, groups, .. } = match self.id.as_str() {
            "all" => Chosen::all(self.store.store(), false)?,
            id => Chosen::one(&self.store.store(), id)?,
        };
        let binaries = if self.binaries.is_empty() {
            vec![None]
        } else {
            self.binaries.iter().cloned().map(Some).collect()
        };
        let mut exit = if self.bisect { Exit::Skip } else { Exit::NothingJudged };
        for mlir_opt in binaries {
            let Some(mut subject) = self.open(mlir_opt)? else { continue };
            let version = subject.identity().version.clone();
            for group in &groups {
                let replayed = replay(&mut *subject, group.smallest())?;
                let (verdict, fails) = (replayed.judgement.verdict, replayed.failure.is_some());
                if replayed.is_judged() {
                    exit = if fails || exit == Exit::Failed { Exit::Failed } else { Exit::Success };
                }
                if self.record {
                    store.record_release(&group.id, &version, replayed.is_judged().then_some(fails))?;
                }
                if globals.json {
                    terminal::json(&json!({
                        "group": group.id, "subject": subject.identity(), "verdict": verdict, "fails": fails,
                        "reason": replayed.judgement.reason,
                    }));
                } else {
                    let reason = replayed.judgement.reason.as_deref().filter(|_| !replayed.is_judged());
                    let why = parenthesized(reason);
                    say!("{:<10} {:<13} {}{why}", inert(&version), paint_verdict(verdict), group.id);
                }
            }
        }
        Ok(exit)
    }

    /// `None` for a revision that a bisection has to skip.
    fn open(&self, mlir_opt: Option<PathBuf>) -> anyhow::Result<Option<Box<dyn Subject>>> {
        // Each revision of a bisection would need a worker of its own.
        match (SubjectArgs { mlir_opt, no_worker: self.bisect, ..SubjectArgs::default() }).open() {
            Err(error) if self.bisect => {
                terminal::warn(format_args!("{error:#}"));
                Ok(None)
            }
            opened => opened.map(Some),
        }
    }
}
