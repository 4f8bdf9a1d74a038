//! The interpreter's fast paths give what its plain paths give, bit for bit and mark for mark.

use super::{files, mlir_opt};
use crate::generate::{self, Choices, Family, Features, generate};
use crate::inputs::{Input, Pin, Sampler};
use crate::interp::{Flag, Order, Program, Rules, Run, Scalar, Side, Stop};
use crate::oracle::{Function, functions};
use crate::subject::{Outcome, Source, Subject};
use fastrand::Rng;

/// Each way in which the oracle runs a function.
fn all_rules(input: &Input) -> [Rules<'static>; 6] {
    let [before, after] =
        [Side::Before, Side::After].map(|side| Rules { layout: input.layout, ..Rules::new(side, 300_000) });
    [
        before,
        Rules { free_choices: true, tracks_opaque: true, ..before },
        Rules { free_choices: true, fast_math: Flag::NSZ | Flag::REASSOC, ..before },
        Rules { parallel: Order::Reverse, reduction: Order::Shuffled(input.layout), ..before },
        after,
        Rules { parallel: Order::Shuffled(input.layout), filling: 1, ..after },
    ]
}

/// All that the oracle reads from a run, but for its steps.
fn observed(run: &Run) -> impl PartialEq + std::fmt::Debug {
    (&run.outputs, format!("{:?}", run.seen), &run.entered, &run.stopped_at, run.trace.effect_count())
}

/// Gives how many runs ended with outputs and had taken a fast path that saves steps.
fn compare_paths(function: &Function<'_>, pins: &[Pin], inputs: usize, rng: &mut Rng) -> usize {
    let Ok(program) = Program::compile(function.scope, function.op) else { return 0 };
    let (mut sampler, mut shorter) = (Sampler::new(function.scope, function.body, pins, rng.u64(..)), 0);
    for _ in 0..if sampler.is_large() { 0 } else { inputs } {
        let mut input = sampler.draw();
        if rng.u8(..4) == 0 {
            let tensors = input.arguments.iter_mut().filter(|argument| !argument.shape().is_empty());
            let elements = tensors.flat_map(|tensor| tensor.elements_mut());
            elements.filter(|_| rng.u8(..30) == 0).for_each(|element| *element = Scalar::POISON);
        }
        for rules in all_rules(&input) {
            let [plain, fast] =
                [usize::MAX, 0].map(|bulk| program.run(&input.arguments, Rules { bulk, ..rules }));
            if plain.outputs != Err(Stop::Exhausted) {
                assert_eq!(observed(&plain), observed(&fast), "{}\n{rules:?}\n{input:?}", function.module);
                assert!(fast.outputs.is_err() || fast.steps <= plain.steps);
                shorter += usize::from(fast.outputs.is_ok() && fast.steps < plain.steps);
            }
        }
    }
    shorter
}

#[test]
fn on_written_programs() {
    let (mut rng, mut shorter) = (Rng::with_seed(1), 0);
    for (folder, inputs) in [("fast-paths", 24), ("run", 6), ("pairs", 4)] {
        for file in files(folder) {
            for function in functions(&file.module) {
                shorter += compare_paths(&function, &[], inputs, &mut rng);
            }
        }
    }
    assert!(shorter > 1000, "{shorter}");
}

#[test]
fn on_generated_programs_and_what_passes_make_of_them() {
    let mut subject = mlir_opt();
    let features = Features::probe(|text| subject.read(Source::Text(text)).map(|read| read.is_ok())).unwrap();
    let bufferize = "--one-shot-bufferize=bufferize-function-boundaries";
    let families: [(Family, &[&str]); 5] = [
        (generate::generic_bodies, &[bufferize]),
        (generate::tensor_slices, &[bufferize]),
        (generate::scf_loops, &[]),
        (generate::schedules, &["--transform-interpreter"]),
        (generate::schedules, &["--transform-interpreter", bufferize]),
    ];
    let (mut rng, mut shorter) = (Rng::with_seed(2), 0);
    for (family, flags) in families {
        let flags: Vec<String> = flags.iter().chain(&["--cse"]).map(|flag| flag.to_string()).collect();
        let pipeline = subject.resolve(&flags).unwrap();
        for _ in 0..150 {
            let mut bytes = [0; 1024];
            rng.fill(&mut bytes);
            let case = generate(family, &mut Choices::new(&bytes), &features);
            let rewritten = match subject.rewrite_one(Source::Ir(&case.module), &pipeline).unwrap() {
                Outcome::Changed(module) => Some(module),
                _ => None,
            };
            for module in [&case.module].into_iter().chain(rewritten.as_deref()) {
                shorter +=
                    compare_paths(&Function::named(module, &case.function).unwrap(), &case.pins, 6, &mut rng);
            }
        }
    }
    assert!(shorter > 1000, "{shorter}");
}
