//! The worker and the plain binary, tried on a real `mlir-opt`.

mod misbehaving;

use super::*;
use rustc_hash::FxHashSet;

const ADD_ZERO: &str = "func.func @f(%a: i32) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  %0 = arith.addi %a, %c0_i32 : i32
  return %0 : i32
}
";
const IDENTITY: &str = "func.func @f(%arg0: i32) -> i32 {\n  return %arg0 : i32\n}\n";
const ILL_TYPED: &str = "func.func @f(%a: i32) -> i64 {\n  return %a : i32\n}";

fn open(no_worker: bool) -> MlirOpt {
    let subject = MlirOpt::open(&MlirOptions { no_worker, ..<_>::default() }).unwrap();
    assert_eq!(subject.notice(), None);
    subject
}

/// The worker, batches on a fork server, and batches with a process each.
fn all_ways() -> [MlirOpt; 3] {
    let forked = open(true);
    assert_eq!(forked.plain.server.is_some(), cfg!(target_os = "linux"));
    let unforked =
        MlirOpt { plain: forked.plain.without_server(), worker: None, forking: None, notice: None };
    [open(false), forked, unforked]
}

fn summary(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Changed(module) => module.to_string(),
        Outcome::Crash(crash) => format!("Crash({})", crash.message),
        other => format!("{other:?}"),
    }
}

#[test]
fn a_batch_keeps_its_outcomes_apart() {
    let pipelines = ["canonicalize", "cse", "transform-interpreter"].map(Pipeline::new);
    let results = all_ways().map(|mut subject| {
        let modules = [ADD_ZERO, IDENTITY].map(|text| subject.read(Source::Text(text)).unwrap().unwrap());
        let mut sources: Vec<Source<'_>> = modules.iter().cycle().take(40).map(Source::Ir).collect();
        sources.insert(2, Source::Text(ILL_TYPED));
        sources.insert(2, Source::Text(ILL_TYPED));
        let jobs: Vec<Job<'_>> =
            sources.into_iter().map(|source| Job { source, pipelines: &pipelines }).collect();
        let outcomes = subject.rewrite(&jobs).unwrap();
        assert!(matches!(outcomes[0][..], [Outcome::Changed(_), Outcome::Unchanged, Outcome::Declined(_)]));
        assert!(matches!(outcomes[1][0], Outcome::Unchanged));
        assert!(matches!(&outcomes[3][1], Outcome::Rejected(why) if why.starts_with("2:3: ")));
        outcomes.iter().flatten().map(summary).collect::<Vec<_>>()
    });
    assert_eq!(results[0], results[1]);
    assert_eq!(results[0], results[2]);
}

#[test]
fn flags_resolve_to_what_the_user_typed() {
    let mut subject = open(true);
    let mut resolve = |flags: &str| subject.resolve(&shlex::split(flags).unwrap());
    let pipeline = resolve("--canonicalize -affine-loop-tile=tile-size=3 --mlir-timing -o out").unwrap();
    assert_eq!(
        String::from(pipeline.clone()),
        "builtin.module(canonicalize,func.func(affine-loop-tile{tile-size=3}))"
    );
    assert_eq!(resolve(&pipeline.command_line()).unwrap(), pipeline);
    assert_eq!(
        resolve("--buffer-deallocation-pipeline").unwrap(),
        Pipeline::new("buffer-deallocation-pipeline")
    );
    assert!(resolve("--no-such-pass").unwrap_err().to_string().contains("no-such-pass"));
    assert!(resolve("--mlir-timing").unwrap_err().to_string().contains("names no pass"));
    assert!(resolve("--load-pass-plugin=x.so --cse").unwrap_err().to_string().contains("--subject-arg"));
}

#[test]
fn a_tool_option_reaches_the_passes() {
    let text = "func.func @f(%a: i32, %b: i32) -> i32 {
      %0 = arith.addi %a, %b : i32
      %1 = arith.extsi %0 : i32 to i64
      %2 = arith.index_cast %1 : i64 to index
      %3 = arith.index_cast %2 : index to i32
      return %3 : i32
    }";
    for mut subject in all_ways() {
        let mut run = |flags: &str| {
            let pipeline = subject.resolve(&shlex::split(flags).unwrap()).unwrap();
            subject.rewrite_one(Source::Text(text), &pipeline).unwrap()
        };
        assert!(matches!(run("--canonicalize"), Outcome::Changed(_)));
        let without_patterns = run("--mlir-debug-counter apply-pattern-skip=999 --canonicalize");
        assert!(matches!(without_patterns, Outcome::Unchanged), "{without_patterns:?}");
    }
}

#[test]
fn a_registered_pipeline_that_nests_implicitly_runs_as_a_flag() {
    for mut subject in all_ways() {
        let pipeline =
            subject.resolve(&["--test-options-pass-pipeline".into(), "--canonicalize".into()]).unwrap();
        assert_eq!(pipeline.command_line(), "--test-options-pass-pipeline --canonicalize");
        assert!(matches!(
            subject.rewrite_one(Source::Text(ADD_ZERO), &pipeline).unwrap(),
            Outcome::Changed(_)
        ));
    }
}

#[test]
fn a_preloaded_library_serves_every_program_and_no_other_pipeline() {
    let library = tempfile::NamedTempFile::with_suffix(".mlir").unwrap();
    let schedule = r#"module attributes {transform.with_named_sequence} {
      transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
        transform.annotate %root "a.mark" : !transform.any_op
        transform.yield
      }
    }"#;
    std::fs::write(&library, schedule).unwrap();
    let preload =
        format!("transform-preload-library{{transform-library-paths={}}}", library.path().display());
    let pipelines = [&format!("{preload},transform-interpreter"), "transform-interpreter"].map(Pipeline::new);
    for mut subject in all_ways() {
        let module = subject.read(Source::Text(IDENTITY)).unwrap().unwrap();
        let jobs: Vec<_> =
            (0..20).map(|_| Job { source: Source::Ir(&module), pipelines: &pipelines }).collect();
        for outcomes in subject.rewrite(&jobs).unwrap() {
            assert!(matches!(outcomes[..], [Outcome::Changed(_), Outcome::Declined(_)]), "{outcomes:?}");
        }
    }
}

/// This pass remembers in a member that it has added a function for the op, and does not add it again.
#[test]
fn a_pass_that_keeps_state_meets_each_program_as_its_first() {
    let program = "func.func @f(%x: i32) -> i32 {\n  %y = math.ctlz %x : i32\n  return %y : i32\n}";
    let pipelines = [Pipeline::new("convert-math-to-funcs{convert-ctlz=true}")];
    for mut subject in all_ways() {
        let module = subject.read(Source::Text(program)).unwrap().unwrap();
        let jobs: Vec<_> =
            (0..5).map(|_| Job { source: Source::Ir(&module), pipelines: &pipelines }).collect();
        for outcomes in subject.rewrite(&jobs).unwrap() {
            assert!(matches!(outcomes[..], [Outcome::Changed(_)]), "{outcomes:?}");
        }
    }
}

#[test]
fn a_bad_pipeline_is_explained() {
    for mut subject in all_ways() {
        subject.validate(&Pipeline::new("cse,func.func(canonicalize{top-down=false})")).unwrap();
        for (text, word) in
            [("nonesuch", "nonesuch"), ("cse{odd=1}", "odd"), ("affine-loop-tile", "func.func")]
        {
            let pipeline = Pipeline::new(text);
            let on_use = subject.rewrite_one(Source::Text(IDENTITY), &pipeline).unwrap_err();
            for error in [subject.validate(&pipeline).unwrap_err(), on_use] {
                assert!(matches!(&error, SubjectError::BadPipeline(why) if why.contains(word)), "{error}");
            }
        }
    }
}

#[test]
fn pretty_text_has_aliases_and_no_outer_module() {
    let text = "#map = affine_map<(d0) -> (d0 * 2)>\nfunc.func @f(%arg0: index) -> index {\n  \
                %0 = affine.apply #map(%arg0)\n  return %0 : index\n}\n";
    let nested = "module {\n  module {\n  }\n}\n";
    for mut subject in all_ways() {
        let module = subject.read(Source::Text(text)).unwrap().unwrap();
        assert_eq!(subject.pretty(Source::Ir(&module)).unwrap().unwrap(), text);
        assert_eq!(subject.pretty(Source::Text(nested)).unwrap().unwrap(), nested);
        assert!(subject.read(Source::Text("module { oops }")).unwrap().unwrap_err().0.starts_with("1:10: "));
    }
}

#[test]
fn a_trace_names_patterns_and_folds() {
    let text = "func.func @f(%a: i32) -> i32 {
      %c0 = arith.constant 0 : i32
      %c1 = arith.constant 1 : i32
      %0 = arith.ori %a, %c0 : i32
      %1 = arith.addi %0, %c1 : i32
      %2 = arith.addi %1, %c1 : i32
      return %2 : i32
    }";
    let pipeline = Pipeline::new("canonicalize");
    for mut subject in all_ways() {
        let module = subject.read(Source::Text(text)).unwrap().unwrap();
        let steps = subject.trace(Source::Ir(&module), &pipeline).unwrap();
        let named: Vec<&str> = steps.iter().filter_map(|step| step.pattern.as_deref()).collect();
        assert_eq!(named, ["fold of arith.ori", "AddIAddConstant"]);
        let last = steps.last().unwrap().module.as_ref().unwrap();
        assert_eq!(last.to_string(), summary(&subject.rewrite_one(Source::Text(text), &pipeline).unwrap()));
    }
}

#[test]
fn the_data_of_a_dense_resource_is_printed() {
    let text = r#"func.func @f() -> tensor<1xi32> {
      %dead = arith.constant 0 : i8
      %0 = arith.constant dense_resource<blob> : tensor<1xi32>
      return %0 : tensor<1xi32>
    }
    {-# dialect_resources: { builtin: { blob: "0x040000002A000000" } } #-}"#;
    for mut subject in all_ways() {
        // The worker's context renames a resource that it has seen before, so it is asked more than once.
        for _ in 0..2 {
            let printed = subject.print(Task::Generic, Source::Text(text)).unwrap().unwrap();
            assert!(printed.contains("0x040000002A000000"), "{printed}");
            assert!(subject.pretty(Source::Text(text)).unwrap().unwrap().contains("0x040000002A000000"));
        }
    }
}

#[test]
fn feedback_tells_blocks_once_and_patterns_each_time() {
    let text = "func.func @f(%a: i32) -> i32 {
      %c1 = arith.constant 1 : i32
      %0 = arith.addi %a, %c1 : i32
      %1 = arith.addi %0, %c1 : i32
      return %1 : i32
    }";
    let mut subject = MlirOpt::open(&MlirOptions { coverage: true, ..<_>::default() }).unwrap();
    let pipeline = Pipeline::new("canonicalize");
    let [first, second] = [(); 2].map(|()| {
        assert!(matches!(subject.rewrite_one(Source::Text(text), &pipeline).unwrap(), Outcome::Changed(_)));
        // A trace that fails ends the child, so the second run is in a new one.
        subject.tracer().unwrap().trace(Source::Text(ILL_TYPED), &pipeline).unwrap();
        subject.coverage().unwrap().take_feedback()
    });
    assert_eq!(first.patterns, ["AddIAddConstant"]);
    assert_eq!(second.patterns, first.patterns);
    let registered =
        subject.coverage().unwrap().canonicalization_patterns(&["arith.addi", "no.such_op"]).unwrap();
    assert!(registered.contains(&first.patterns[0]));
    assert!(registered.iter().all(|name| first.tried.contains(name)), "{registered:?} {:?}", first.tried);
    if cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        let reached: FxHashSet<u32> = first.blocks.into_iter().collect();
        assert!(reached.len() > 1000 && !second.blocks.iter().any(|block| reached.contains(block)));
    }
}
