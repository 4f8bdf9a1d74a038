//! What the targets of `cargo fuzz` call. Their options come from the environment.

use crate::campaign::{Ledger, Origin, Plan, Quiet, Single, Target};
use crate::config;
use crate::findings::Store;
use crate::ir::Module;
use crate::oracle::{Baseline, Effort, Question, functions};
use crate::subject::{self, Builtin, Feedback, MlirOptions, Pipeline, Subject, resolve_all};
use anyhow::{Context, ensure};
use std::hash::BuildHasher;
use std::path::Path;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};

/// One fuzz target, which connects to its subject at first use.
pub struct FuzzTarget {
    name: &'static str,
    /// Where findings go unless the environment says otherwise.
    crashes: &'static str,
    single: OnceLock<Mutex<Single>>,
}

fn option(name: &str) -> Option<String> {
    std::env::var(format!("MLIR_REFUTE_{name}")).ok().filter(|value| !matches!(value.as_str(), "" | "0"))
}

/// Ends the process without an artifact, since no input is to blame.
fn give_up(error: &anyhow::Error) -> ! {
    eprintln!("mlir-refute: error: {error:#}");
    // SAFETY: it takes no pointer. `exit` would run libFuzzer's handler, which reports a crash.
    unsafe { libc::_exit(2) }
}

fn open_subject() -> anyhow::Result<Box<dyn Subject>> {
    let faults: Vec<String> =
        option("FAULT").iter().flat_map(|names| names.split(',')).map(String::from).collect();
    if option("BUILTIN").is_some() || !faults.is_empty() {
        return Ok(Box::new(Builtin::new(&faults)?));
    }
    let (mut subject, notice) =
        subject::open(&MlirOptions { coverage: true, ..config::get().mlir_options() })?;
    let connect = || Ok(subject::open(&config::get().mlir_options())?.0);
    crate::meanings::install(&config::get().meanings, &mut *subject, connect)?;
    if let Some(notice) = notice {
        eprintln!("mlir-refute: {notice}");
    }
    Ok(subject)
}

/// The pipeline in `MLIR_REFUTE_PIPELINE`, or else those that the configuration has for this generator.
fn given_pipelines(subject: &mut dyn Subject, generator: &str) -> anyhow::Result<Vec<Pipeline>> {
    let texts = match option("PIPELINE") {
        Some(text) => vec![text],
        None if subject.identity().builtin => Vec::new(),
        None => config::get().pipelines_for(generator),
    };
    Ok(resolve_all(subject, &texts)?)
}

/// Marks each block, pattern and kind of rewrite that the subject reached in one of libFuzzer's extra counters.
fn report_coverage(feedback: &Feedback, counters: &[AtomicU8]) {
    let hasher = rustc_hash::FxBuildHasher;
    let names = feedback.patterns.iter().map(|name| hasher.hash_one(name));
    for feature in feedback
        .blocks
        .iter()
        .map(|block| hasher.hash_one(block))
        .chain(names)
        .chain(feedback.kinds.iter().copied())
    {
        // libFuzzer tells eight ranges of a count apart, so each counter can stand for eight features.
        let count = [1, 2, 3, 4, 8, 16, 32, 128][(feature >> 40) as usize % 8];
        counters[feature as usize % counters.len()].store(count, Ordering::Relaxed);
    }
}

impl FuzzTarget {
    /// For the generator called `name`.
    pub const fn new(name: &'static str, crashes: &'static str) -> FuzzTarget {
        FuzzTarget { name, crashes, single: OnceLock::new() }
    }

    fn connect(&self) -> anyhow::Result<Single> {
        config::load(option("CONFIG").as_deref().map(Path::new))?;
        let mut subject = open_subject()?;
        eprintln!("mlir-refute: subject: {}", subject.describe());
        let pipelines = given_pipelines(&mut *subject, self.name)?;
        let target = Target::named(self.name).context("there is no such target")?;
        let mut plan = Plan::new(&mut *subject)?;
        match pipelines.is_empty() {
            true => plan.add_target(&mut *subject, target, None, None)?,
            false => plan.add_all(target.name, Origin::Target(target), &pipelines),
        }
        plan.notices.iter().for_each(|notice| eprintln!("mlir-refute: {notice}"));
        ensure!(
            !plan.lanes.is_empty(),
            "the subject has none of this target's passes; set MLIR_REFUTE_PIPELINE"
        );
        let store = Store::new(option("OUT").as_deref().map_or(Path::new(self.crashes), Path::new));
        let quiet = if option("IGNORE_STATUS").is_some() {
            Quiet::None
        } else {
            Quiet::new(config::get().findings.ignore_upstream)
        };
        let ledger = Ledger::open(&store, subject.identity(), quiet)?;
        ledger.damaged.iter().for_each(|damaged| eprintln!("mlir-refute: {damaged}"));
        Ok(Single::new(subject, plan, ledger))
    }

    fn with<T>(&self, act: impl FnOnce(&mut Single) -> T) -> T {
        let single =
            self.single.get_or_init(|| Mutex::new(self.connect().unwrap_or_else(|error| give_up(&error))));
        act(&mut single.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// The program that the bytes stand for.
    pub fn show(&self, bytes: &[u8]) -> String {
        self.with(|single| single.plan.show(&mut *single.subject, 0, bytes))
            .unwrap_or_else(|error| give_up(&error.into()))
    }

    /// Tests one program, and reports what the subject did in libFuzzer's extra `counters`.
    ///
    /// # Panics
    /// After storing a finding that is neither known nor disputed.
    pub fn run(&self, bytes: &[u8], counters: &[AtomicU8]) {
        let (ran, store) = self.with(|single| (single.run(bytes, false), single.ledger.store.clone()));
        let (groups, feedback) = ran.unwrap_or_else(|error| give_up(&error.into()));
        report_coverage(&feedback, counters);
        let keeps_going = option("KEEP_GOING").is_some();
        for sighting in
            groups.iter().filter(|sighting| sighting.fails(false) && (sighting.hits == 1 || !keeps_going))
        {
            let finding = sighting.latest();
            let folder = store.as_ref().map(|store| store.folder(finding)).unwrap_or_default();
            eprintln!("\n{finding}\nstored in {}", folder.display());
            assert!(keeps_going, "{}", finding.record.title);
        }
    }
}

/// Reads any text, and judges each function in it against itself. IR that does not verify may mean
/// anything, so all that counts is that this never panics.
pub fn interpret(text: &str) {
    let Ok(module) = text.parse::<Module>() else { return };
    for function in functions(&module).iter().take(4) {
        if let Ok(baseline) = Baseline::new(function, &[], &[], Effort::FUZZING, 0) {
            baseline.judge_function(function, Question::default());
        }
    }
}
