//! Subjects that crash, hang, flood, lie or change, and a harness that is killed.

use super::*;
use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use tempfile::TempDir;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);

/// Its constant takes 16 GB once it is no longer a splat.
const HUNGRY: &str = "func.func @f() -> vector<2000000000xi64> {
  %v = arith.constant dense<0> : vector<2000000000xi64>
  %one = arith.constant 1 : i64
  %0 = vector.insert %one, %v[5] : i64 into vector<2000000000xi64>
  return %0 : vector<2000000000xi64>
}";

/// A schedule that applies `body` to the module around it.
fn schedule(body: &str) -> String {
    format!(
        "{IDENTITY} module attributes {{transform.with_named_sequence}} {{
          transform.named_sequence @__transform_main(%root: !transform.any_op) {{
            {body}
            transform.yield
          }}
        }}"
    )
}

/// A shell script that stands in for `mlir-opt`, in a folder with a space in its name.
struct Fake {
    dir: TempDir,
}

impl Fake {
    fn new(script: &str) -> Fake {
        let fake = Fake { dir: TempDir::with_prefix("fake subject").unwrap() };
        fake.write(script);
        fake
    }

    /// The real binary, except that it runs `misdeed` in place of the pass `cse`.
    fn on_cse(misdeed: &str) -> Fake {
        Fake::new(&format!("case \"$*\" in *'(cse)'*) {misdeed}; exit;; esac\nexec \"$real\" \"$@\""))
    }

    fn write(&self, script: &str) {
        let real = Binary::find(None).unwrap().path;
        let real = shlex::try_quote(real.to_str().unwrap()).unwrap();
        fs::write(self.path(), format!("#!/bin/sh\nreal={real}\n{script}\n")).unwrap();
        fs::set_permissions(self.path(), fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn path(&self) -> PathBuf {
        self.dir.path().join("mlir-opt")
    }

    fn open(&self, timeout: Duration) -> Result<MlirOpt, SubjectError> {
        let options = MlirOptions { path: Some(self.path()), timeout: Some(timeout), ..<_>::default() };
        MlirOpt::open(&options)
    }

    fn run_cse(&self, timeout: Duration) -> String {
        let outcome = self.open(timeout).unwrap().rewrite_one(Source::Text(IDENTITY), &Pipeline::new("cse"));
        summary(&outcome.unwrap())
    }
}

/// The outcome of `text` in the middle of a batch whose other programs must not suffer.
fn amid_others(subject: &mut MlirOpt, text: &str, pipeline: &str) -> Outcome {
    let pipelines = [Pipeline::new(pipeline)];
    let bystander = schedule("");
    let jobs =
        [&bystander, text, &bystander].map(|text| Job { source: Source::Text(text), pipelines: &pipelines });
    let mut outcomes = subject.rewrite(&jobs).unwrap().concat();
    assert!(matches!(outcomes[..], [Outcome::Unchanged, _, Outcome::Unchanged]), "{outcomes:?}");
    outcomes.swap_remove(1)
}

#[test]
fn running_out_of_memory_is_a_crash_of_that_program() {
    for mut subject in all_ways() {
        let outcome = amid_others(&mut subject, HUNGRY, "canonicalize");
        assert_eq!(summary(&outcome), "Crash(LLVM ERROR: out of memory)");
    }
}

#[test]
fn a_crash_has_the_same_frames_each_time_and_ends_its_trace() {
    let (mut subject, pipeline) = (open(false), Pipeline::new("canonicalize"));
    let [first, second] = [(); 2].map(|()| match subject.rewrite_afresh(Source::Text(HUNGRY), &pipeline) {
        Ok(Outcome::Crash(crash)) => crash.frames,
        other => panic!("{other:?}"),
    });
    assert!(first.iter().any(|frame| frame.starts_with("mlir::")) && first == second, "{first:?}");
    let last = subject.tracer().unwrap().trace(Source::Text(HUNGRY), &pipeline).unwrap().pop().unwrap();
    assert!(last.module.is_none() && last.pattern.is_some(), "{last:?}");
}

/// What becomes of unrolling a loop two billion times.
fn unroll_for_ever(subject: &mut MlirOpt, patience: Patience) -> Outcome {
    let endless = "func.func @f(%a: i32) -> i32 {
      %r = affine.for %i = 0 to 4000000000 iter_args(%x = %a) -> i32 {
        %y = arith.addi %x, %a : i32
        affine.yield %y : i32
      }
      return %r : i32
    }";
    subject.set_patience(patience);
    amid_others(subject, endless, "func.func(affine-loop-unroll{unroll-factor=2000000000})")
}

#[test]
fn a_hang_is_a_timeout_of_that_program() {
    for mut subject in all_ways() {
        let outcome =
            unroll_for_ever(&mut subject, Patience { time: Duration::from_millis(500), if_growing: None });
        assert!(matches!(outcome, Outcome::Timeout), "{outcome:?}");
    }
}

/// Left alone, it would crash at the cap on memory long before an hour is up.
#[test]
#[cfg(target_os = "linux")]
fn a_pass_that_keeps_growing_can_be_ended_early() {
    for mut subject in all_ways() {
        let outcome = unroll_for_ever(
            &mut subject,
            Patience { time: Duration::from_secs(3600), if_growing: Some(Duration::ZERO) },
        );
        assert!(matches!(outcome, Outcome::Timeout), "{outcome:?}");
    }
}

#[test]
fn a_pass_may_grow_for_as_long_as_it_is_given() {
    let grow = "sleep 0.3; held=$(head -c 200000000 /dev/zero | tr '\\0' x); sleep 0.3; \"$real\" \"$@\"";
    let (fake, hour) = (Fake::on_cse(grow), Duration::from_secs(3600));
    let mut subject = fake.open(hour).unwrap();
    subject.set_patience(Patience { time: hour, if_growing: Some(hour) });
    let outcome = subject.rewrite_afresh(Source::Text(IDENTITY), &Pipeline::new("cse")).unwrap();
    assert!(matches!(outcome, Outcome::Changed(_)), "{outcome:?}");
}

#[test]
fn crashes_among_nested_programs_fall_to_their_own_and_keep_their_frames() {
    let (mut worker, mut subject, pipelines) = (open(false), open(true), [Pipeline::new("canonicalize")]);
    let [hungry, harmless] = [HUNGRY, ADD_ZERO].map(|text| worker.read(Source::Text(text)).unwrap().unwrap());
    let Ok(Outcome::Crash(alone)) = open(true).rewrite_afresh(Source::Ir(&hungry), &pipelines[0]) else {
        panic!()
    };
    let is_hungry = |index: usize| [3, 4, 47, 60].contains(&index);
    let job = |index| Job {
        source: Source::Ir(if is_hungry(index) { &hungry } else { &harmless }),
        pipelines: &pipelines,
    };
    for (index, outcome) in
        subject.rewrite(&Vec::from_iter((0..96).map(job))).unwrap().concat().iter().enumerate()
    {
        match outcome {
            Outcome::Crash(crash) if is_hungry(index) => assert_eq!(crash.frames, alone.frames),
            _ => assert!(matches!(outcome, Outcome::Changed(_)) && !is_hungry(index), "{index}: {outcome:?}"),
        }
    }
    assert!(!alone.frames.is_empty());
}

#[test]
fn invalid_ir_is_told_from_failure_and_stops_the_pipeline() {
    // The attributes of a module must belong to a dialect.
    let spoiler = schedule(r#"transform.annotate %root "no_dialect_prefix" : !transform.any_op"#);
    for mut subject in all_ways() {
        let outcome = amid_others(&mut subject, &spoiler, "cse,transform-interpreter,canonicalize");
        let Outcome::InvalidIr { message, text: Some(text) } = outcome else { panic!("{outcome:?}") };
        assert!(message.contains("dialect-prefixed") && text.contains("no_dialect_prefix"), "{message}");
        let outcome = amid_others(&mut subject, IDENTITY, "cse,transform-interpreter,canonicalize");
        assert!(matches!(outcome, Outcome::Declined(_)), "{outcome:?}");
    }
}

#[test]
fn what_a_pass_prints_is_not_its_result() {
    let printer = schedule("transform.print %root : !transform.any_op");
    for mut subject in all_ways() {
        let outcome = amid_others(&mut subject, &printer, "print-op-stats,transform-interpreter,print-ir");
        assert!(matches!(outcome, Outcome::Unchanged), "{outcome:?}");
    }
}

#[test]
fn a_wrapper_without_headers_runs_in_batches_and_its_misdeeds_are_outcomes() {
    assert!(Fake::on_cse(":").open(DEFAULT_TIMEOUT).unwrap().describe().contains("batches"));
    for (misdeed, expected) in [
        ("kill -s SEGV $$", "Crash(segmentation fault)"),
        ("exit 7", "Crash(exited with status 7)"),
        ("yes", "Unreadable(\"the subject floods its output\")"),
        ("yes >&2", "Unreadable(\"the subject floods its output\")"),
        ("printf 'rub\\377bish'", "Unreadable(\"the subject printed no module: rub\u{fffd}bish\")"),
        (":", "Unreadable(\"the subject printed no module\")"),
    ] {
        assert_eq!(Fake::on_cse(misdeed).run_cse(DEFAULT_TIMEOUT), expected);
    }
    assert_eq!(Fake::on_cse("while echo busy; do sleep 0.1; done").run_cse(Duration::ZERO), "Timeout");
}

#[test]
fn what_a_wrapper_prints_is_no_part_of_a_program() {
    let text = "#map = affine_map<(d0) -> (d0 * 2)>\nfunc.func @f(%arg0: index) -> index {\n  \
                %0 = affine.apply #map(%arg0)\n  return %0 : index\n}\n";
    let expected = summary(&open(true).rewrite_afresh(Source::Text(text), &Pipeline::new("cse")).unwrap());
    for noise in ["echo '# toolchain 22' >&2", "echo '!done'", "echo 'module loaded'", "printf 'wait...' >&2"]
    {
        let fake = Fake::new(&format!("{noise}\n\"$real\" \"$@\"; status=$?\n{noise}\nexit $status"));
        let mut subject = fake.open(DEFAULT_TIMEOUT).unwrap();
        assert_eq!(subject.pretty(Source::Text(text)).unwrap().unwrap(), text, "{noise}");
        let outcome = subject.rewrite_afresh(Source::Text(text), &Pipeline::new("cse")).unwrap();
        assert_eq!(summary(&outcome), expected, "{noise}");
    }
}

#[test]
fn a_binary_that_needs_more_address_space_than_the_cap_still_starts() {
    let fake = Fake::new("[ \"$(ulimit -d)\" = 2097152 ] && exit 1\nexec \"$real\" \"$@\"");
    assert_eq!(fake.run_cse(DEFAULT_TIMEOUT), "Unchanged");
}

#[test]
fn a_named_subject_that_does_not_work_is_an_error() {
    for (script, expected) in
        [("echo oh no; exit 3", "oh no"), ("echo hello", "does not work as an mlir-opt")]
    {
        let error = Fake::new(script).open(DEFAULT_TIMEOUT).err().unwrap().to_string();
        assert!(error.contains(expected) && error.contains("command: '/"), "{error}");
    }
    let missing = MlirOpt::open(&MlirOptions { path: Some("no-such-opt".into()), ..<_>::default() });
    assert_eq!(missing.err().unwrap().to_string(), "cannot run no-such-opt: no such executable");
}

#[test]
fn the_newest_binary_that_works_is_found() {
    let fakes = ["echo LLVM version 9.0.0", "echo LLVM version 21.1.8", "exit 1"].map(Fake::new);
    let numbered = fakes[1].dir.path().join("mlir-opt-21");
    fs::rename(fakes[1].path(), &numbered).unwrap();
    let found = binary::newest(fakes.iter().map(|fake| fake.dir.path().to_owned())).unwrap();
    assert_eq!((found.path, found.identity.version.as_str()), (numbered, "21.1.8"));
}

#[test]
fn a_failed_build_of_the_worker_is_remembered_but_missing_headers_are_not() {
    let (fake, cache) = (Fake::on_cse(":"), TempDir::new().unwrap());
    let path = fake.dir.path().join("bin/mlir-opt");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::rename(fake.path(), &path).unwrap();
    let binary = Binary::find(Some(&path)).unwrap();
    let obtain = || plugin::obtain(&binary, cache.path(), |_| Ok(())).unwrap_err();
    assert!(matches!(obtain(), plugin::Unavailable::NoHeaders));

    for header in plugin::KEY_HEADERS.map(|header| fake.dir.path().join("include").join(header)) {
        fs::create_dir_all(header.parent().unwrap()).unwrap();
        fs::write(header, "#error unusable header\n#include <stop here>").unwrap();
    }
    let plugin::Unavailable::Failed(log) = obtain() else { panic!("the build should fail") };
    assert!(fs::read_to_string(&log).unwrap().contains("unusable header"));
    fs::write(&log, "kept").unwrap();
    assert!(matches!(obtain(), plugin::Unavailable::Failed(_)));
    assert_eq!(fs::read_to_string(&log).unwrap(), "kept");
}

#[test]
fn a_rebuilt_subject_ends_the_run() {
    let fake = Fake::on_cse(":");
    let mut subject = fake.open(DEFAULT_TIMEOUT).unwrap();
    fake.write("exit 139");
    let error = subject.rewrite_one(Source::Text(IDENTITY), &Pipeline::new("cse")).unwrap_err();
    assert!(error.to_string().contains("was rebuilt"), "{error}");
}

#[test]
fn a_worker_outlives_the_thread_that_started_it() {
    let mut subject = open(false);
    let mut run = || subject.rewrite_one(Source::Text(ADD_ZERO), &Pipeline::new("canonicalize")).unwrap();
    let in_thread = std::thread::scope(|scope| scope.spawn(&mut run).join().unwrap());
    assert_eq!(summary(&in_thread), summary(&run()));
}

/// Runs twice: as the test, and as the harness that the test kills.
#[test]
#[cfg(target_os = "linux")]
fn no_process_outlives_a_killed_harness_or_shares_its_group() {
    const MARK: &str = "REFUTE_TEST_VICTIM";
    if let Some(path) = std::env::var_os(MARK) {
        let mut worker = open(false);
        worker.validate(&Pipeline::new("cse")).unwrap();
        let options = MlirOptions { path: Some(path.into()), ..<_>::default() };
        let mut hanging = MlirOpt::open(&options).unwrap();
        hanging.rewrite_one(Source::Text(IDENTITY), &Pipeline::new("cse")).unwrap();
        return;
    }
    let fake = Fake::on_cse("sleep 600 & echo hanging >\"/proc/$PPID/fd/1\"; wait");
    let mut victim = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap()])
        .env(MARK, fake.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().ends_with("hanging")));

    let mark = format!("{MARK}={}", fake.path().display());
    let groups = || -> Vec<String> {
        let group_if_marked = |dir: PathBuf| {
            memchr::memmem::find(&fs::read(dir.join("environ")).ok()?, mark.as_bytes())?;
            let status = fs::read_to_string(dir.join("stat")).ok()?;
            Some(status.rsplit_once(") ")?.1.split(' ').nth(2)?.to_owned())
        };
        fs::read_dir("/proc").unwrap().filter_map(|entry| group_if_marked(entry.ok()?.path())).collect()
    };
    // The harness, the worker and the hanging script.
    assert_eq!(groups().into_iter().collect::<FxHashSet<_>>().len(), 3);
    victim.kill().unwrap();
    victim.wait().unwrap();
    let are_gone = |_| {
        std::thread::sleep(Duration::from_millis(10));
        groups().is_empty()
    };
    assert!((0..3000).any(are_gone));
}
