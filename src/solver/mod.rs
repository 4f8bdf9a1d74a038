//! An SMT solver as an external program: z3 or cvc5. Whatever goes wrong with it costs a notice, and no more.

mod session;

use crate::smt::{Answer, Script, Solve};
use crate::subject::cache_dir;
use rustc_hash::FxHashMap;
use session::{Session, Trouble};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once, OnceLock, PoisonError};
use std::time::{Duration, Instant};

/// The name that stands for no solver.
const NONE: &str = "none";

/// Names the solver, unless a flag or the configuration does.
const VARIABLE: &str = "MLIR_REFUTE_SOLVER";

/// How many answers a [`Solver`] remembers.
const MOST_ANSWERS: usize = 20_000;

/// What the user has chosen.
pub(crate) struct Settings {
    /// A path, a name on `PATH`, or `none`.
    pub program: Option<PathBuf>,
    /// For one function under one pass, in `check` and `compare`.
    pub time: Duration,
    /// The part of its time that `fuzz` gives the solver, in percent.
    pub share: u8,
    /// Tells the user something.
    pub notify: fn(&str),
}

static SETTINGS: OnceLock<Settings> = OnceLock::new();

/// Lets this process use a solver. Only the first call counts.
pub(crate) fn install(settings: Settings) {
    SETTINGS.get_or_init(|| settings);
}

/// A solver that has answered a first question rightly.
pub(crate) struct Installation {
    pub path: PathBuf,
    pub settings: &'static Settings,
    /// Processes that wait for a question.
    idle: Mutex<Vec<Session>>,
    /// Once it has printed nonsense, it is asked no more.
    is_broken: AtomicBool,
    notice_of_hang: Once,
}

/// The named program, else the z3 from `scripts/install-solver`, else z3 or cvc5 on `PATH`. `Ok(None)` if the user
/// wants none.
fn find(named: Option<&Path>) -> Result<Option<PathBuf>, String> {
    let from_environment = std::env::var_os(VARIABLE).filter(|name| !name.is_empty()).map(PathBuf::from);
    let found = match named.or(from_environment.as_deref()) {
        Some(name) if name == Path::new(NONE) => return Ok(None),
        Some(name) => which::which(name)
            .map_err(|_| format!("cannot run the solver {}: no such executable", name.display())),
        None => {
            let cached = cache_dir().map(|cache| cache.join("z3/bin/z3"));
            let mut candidates = cached.into_iter().chain(["z3".into(), "cvc5".into()]);
            let found = candidates.find_map(|name| which::which(name).ok());
            found.ok_or("no solver was found: install z3 or cvc5, as scripts/install-solver does".into())
        }
    };
    found.map(Some)
}

impl Installation {
    /// `Ok(None)` if the user wants no solver, or this process has none installed.
    pub fn open() -> Result<Option<Installation>, String> {
        SETTINGS.get().map_or(Ok(None), Installation::with)
    }

    fn with(settings: &'static Settings) -> Result<Option<Installation>, String> {
        let Some(path) = find(settings.program.as_deref())? else { return Ok(None) };
        let session = Session::start(&path).and_then(Session::tried);
        let session = session.map_err(|trouble| format!("the solver {} {trouble}", path.display()))?;
        let (idle, is_broken, notice_of_hang) = (Mutex::new(vec![session]), false.into(), Once::new());
        Ok(Some(Installation { path, settings, idle, is_broken, notice_of_hang }))
    }

    /// The solver of this process, if it has one that works. The first call starts it.
    pub fn get() -> Option<&'static Installation> {
        static OPENED: OnceLock<Option<Installation>> = OnceLock::new();
        let settings = SETTINGS.get()?;
        let open = || Installation::open().inspect_err(|why| settings.go_on_without(why)).ok().flatten();
        OPENED.get_or_init(open).as_ref().filter(|opened| !opened.is_broken.load(Ordering::Relaxed))
    }

    /// The same, unless `fuzz` has no time for it.
    pub fn for_fuzzing() -> Option<&'static Installation> {
        SETTINGS.get().filter(|settings| settings.share > 0).and_then(|_| Installation::get())
    }

    /// Also gives the time that the work stands for, if the solver counts its work.
    fn ask(
        &self,
        script: &Script,
        limit: Duration,
        meter: Meter,
    ) -> Result<(Answer, Option<Duration>), Trouble> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let waiting = idle().pop();
        let mut session = waiting.map_or_else(|| Session::start(&self.path), Ok)?;
        let answer = session.ask(script, limit, meter)?;
        idle().push(session);
        Ok(answer)
    }

    fn report(&self, trouble: &Trouble) {
        let message = format!("the solver {} {trouble}", self.path.display());
        match trouble {
            // A sound solver may overrun its time, or its memory, on a large question.
            Trouble::Hangs | Trouble::Ends => {
                self.notice_of_hang.call_once(|| (self.settings.notify)(&message))
            }
            _ if self.is_broken.swap(true, Ordering::Relaxed) => {}
            _ => self.settings.go_on_without(&message),
        }
    }
}

impl Settings {
    fn go_on_without(&self, why: &str) {
        (self.notify)(&format!("{why}; going on with tests alone"));
    }
}

/// How the solver's time is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meter {
    Clock,
    /// By the work that z3 counts, which is the same on every run. Another solver is timed by the clock.
    Work,
}

/// Asks the solver of this process, and remembers its answers. A script holds only the code that its condition depends
/// on, so the same change gives the same script in any program.
pub(crate) struct Solver {
    installation: &'static Installation,
    meter: Meter,
    /// By the hash of the script, each with the time that the solver had for it.
    answers: FxHashMap<[u8; 20], (Answer, Duration)>,
}

impl Solver {
    pub fn new(installation: &'static Installation, meter: Meter) -> Solver {
        Solver { installation, meter, answers: FxHashMap::default() }
    }
}

#[cfg(test)]
impl Solver {
    /// The installed solver, whatever the rest of this process uses. `notify` gets whatever goes wrong with it.
    pub fn for_tests(notify: fn(&str)) -> Solver {
        let settings = Settings { program: None, time: Duration::MAX, share: 0, notify };
        let installation = Installation::with(Box::leak(settings.into())).unwrap().unwrap();
        Solver::new(Box::leak(installation.into()), Meter::Work)
    }
}

impl Solve for Solver {
    fn solve(&mut self, script: &Script, limit: Duration) -> (Answer, Duration) {
        let key = sha1_smol::Sha1::from(&script.text).digest().bytes();
        match self.answers.get(&key) {
            Some((Answer::Unknown, earlier)) if 2 * *earlier < limit => {}
            Some((answer, _)) => return (answer.clone(), Duration::ZERO),
            None => {}
        }
        if self.installation.is_broken.load(Ordering::Relaxed) {
            return (Answer::Unknown, limit);
        }
        let started = Instant::now();
        let (answer, work) = self.installation.ask(script, limit, self.meter).unwrap_or_else(|trouble| {
            self.installation.report(&trouble);
            (Answer::Unknown, Some(limit.max(started.elapsed())))
        });
        if self.answers.len() == MOST_ANSWERS {
            self.answers.clear();
        }
        self.answers.insert(key, (answer.clone(), limit));
        (answer, work.unwrap_or_else(|| started.elapsed()))
    }
}
