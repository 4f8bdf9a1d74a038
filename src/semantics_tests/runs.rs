//! `// run: @f(arguments) -> outputs`, in the interpreter and natively.

use super::{TestFile, assert_none, files, mlir_opt};
use crate::inputs::{Input, Literal};
use crate::interp::{Kind, Program, Rules, Side, Stop, Val, entries};
use crate::ir::{Container, DYNAMIC, Op, Type};
use crate::native::{Call, Confirmation, Expectation, Native};
use crate::subject::{Source, Subject};
use std::collections::BTreeSet;

pub(super) struct RunLine<'a> {
    text: &'a str,
    pub function: &'a Op,
    pub input: Input,
    types: Vec<&'a Type>,
    /// `None` for UB.
    expected: Option<Vec<Val>>,
}

/// Values separated by commas.
fn values(text: &str, types: &[&Type]) -> Vec<Val> {
    let mut depth = 0;
    let items = text.split(|c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        c == ',' && depth == 0
    });
    let items: Vec<&str> = items.map(str::trim).filter(|item| !item.is_empty()).collect();
    assert_eq!(items.len(), types.len(), "the number of values in `{text}`");
    let value = |(item, ty): (&&str, &&Type)| match *item {
        "poison" if ty.shape().contains(&DYNAMIC) => Val::Poison,
        _ => Literal::parse(item, ty).and_then(|literal| literal.value()).unwrap(),
    };
    items.iter().zip(types).map(value).collect()
}

pub(super) fn run_lines<'a>(file: &'a TestFile, keyword: &str) -> Vec<RunLine<'a>> {
    let parse = |text: &'a str| {
        let (name, rest) = text.strip_prefix('@').and_then(|rest| rest.split_once('(')).expect(text);
        let (arguments, outputs) = rest.split_once(") ->").expect(text);
        let function = file.module.body.ops.iter().find(|op| op.symbol() == Some(name)).expect(text);
        let (parameters, results) = function.signature().expect(text);
        let types: Vec<&Type> =
            results.iter().chain(parameters.iter().filter(|ty| ty.is(Container::MemRef))).collect();
        let input = Input { arguments: values(arguments, &Vec::from_iter(parameters)), layout: 7 };
        RunLine {
            text,
            function,
            input,
            expected: (outputs.trim() != "ub").then(|| values(outputs, &types)),
            types,
        }
    };
    file.directives(keyword).map(parse).collect()
}

/// Exact text, except that every NaN reads the same.
fn show(outputs: &[Val], types: &[&Type]) -> String {
    let show = |(value, ty): (&Val, &&Type)| {
        let literal = Literal::new(value, ty);
        let elements = literal.render(&|_, text| if text.starts_with("0x") { "nan" } else { text }.into());
        if literal.shape.contains(&0) { format!("an empty {:?}", literal.shape) } else { elements }
    };
    outputs.iter().zip(types).map(show).collect::<Vec<_>>().join(", ")
}

#[test]
fn the_interpreter_gives_what_each_run_line_expects() {
    let mut problems = Vec::new();
    for file in files("run") {
        for (keyword, side) in [("run", Side::Before), ("run-after", Side::After)] {
            for line in run_lines(&file, keyword) {
                let rules = Rules { layout: line.input.layout, ..Rules::new(side, 100_000) };
                let run = Program::compile(&file.module.body, line.function)
                    .map(|program| program.run(&line.input.arguments, rules).outputs);
                let actual = match run {
                    // Globals come last, and a line does not list them.
                    Ok(Ok(outputs)) => show(&outputs, &line.types),
                    Ok(Err(Stop::Ub(_) | Stop::Abort)) if line.expected.is_none() => "ub".into(),
                    other => format!("{other:?}"),
                };
                if actual != line.expected.as_ref().map_or("ub".into(), |outputs| show(outputs, &line.types))
                {
                    problems.push(format!("{}: {}\n    gave {actual}", file.name, line.text));
                }
            }
        }
    }
    assert_none(&problems);
}

#[test]
fn every_covered_op_is_in_a_function_that_is_run() {
    let mut untested = BTreeSet::from_iter(
        entries().filter(|entry| !entry.kind.intersects(Kind::DEFINITION)).map(|entry| entry.name),
    );
    for file in files("run") {
        for line in run_lines(&file, "run").iter().filter(|line| line.expected.is_some()) {
            let callees = Program::compile(&file.module.body, line.function).map(|program| program.blocks);
            callees.iter().flatten().for_each(|block| block.walk(&mut |op| _ = untested.remove(op.name())));
        }
    }
    assert!(untested.is_empty(), "{untested:?}");
}

#[test]
fn native_code_gives_what_each_defined_run_line_expects() {
    let files = files("run");
    let mut lines = Vec::new();
    for file in files.iter().filter(|file| !file.name.ends_with(".generic.mlir")) {
        let exempt: Vec<&str> =
            file.directives("not-native").filter_map(|rest| rest[1..].split(' ').next()).collect();
        let is_native = |line: &RunLine<'_>| {
            line.expected.is_some() && !exempt.contains(&line.function.symbol().unwrap())
        };
        lines.extend(run_lines(file, "run").into_iter().filter(is_native).map(|line| (file, line)));
    }
    let calls: Vec<Call<'_>> = lines
        .iter()
        .map(|(file, line)| Call {
            module: &file.module,
            function: line.function.symbol().unwrap(),
            input: &line.input,
        })
        .collect();
    let outcomes = Native::open(mlir_opt().path()).unwrap().run(&calls).unwrap();
    let mut problems = Vec::new();
    for (((file, line), call), outcome) in lines.iter().zip(&calls).zip(outcomes) {
        // The other test shows that this is what the line expects, with room for free choices.
        let allowed = Expectation::new(call, &[]).expect(line.text);
        match outcome {
            Ok(actual) if allowed.first_difference(&actual).is_none() => {}
            Ok(actual) => problems.push(format!(
                "{}: {}\n    gave {}",
                file.name,
                line.text,
                show(&actual, &line.types)
            )),
            Err(why) => problems.push(format!("{}: {}\n    {why}", file.name, line.text)),
        }
    }
    assert_none(&problems);
}

#[test]
fn native_execution_confirms_wrong_values_and_traps_but_not_poison() {
    let mut subject = mlir_opt();
    let mut native = Native::open(subject.path()).unwrap();
    let mut confirms = |bodies: [&str; 2], arguments: &str| {
        let [before, after] = bodies.map(|body| {
            let text =
                format!("func.func @main(%a: i32, %b: i32) -> i32 {{ %0 = {body}\n return %0 : i32 }}");
            subject.read(Source::Text(&text)).unwrap().unwrap()
        });
        let input = Input { arguments: values(arguments, &[&Type::I32; 2]), layout: 0 };
        native.confirms(&before, &after, "main", &input).unwrap()
    };
    let (add, subtract) = ("arith.addi %a, %b overflow<nsw> : i32", "arith.subi %a, %b : i32");
    assert_eq!(confirms([add, subtract], "1, 2"), Confirmation::Differs);
    assert_eq!(confirms([add, subtract], "1, 0"), Confirmation::Same);
    assert_eq!(confirms([add, subtract], "2147483647, 2"), Confirmation::Same);
    assert_eq!(confirms([add, "arith.divsi %a, %b : i32"], "1, 0"), Confirmation::Differs);
    let unknown = confirms([add, "\"some.op\"() : () -> i32"], "1, 0");
    assert!(matches!(&unknown, Confirmation::CouldNotRun(why) if why.contains("some.op")), "{unknown:?}");
}
