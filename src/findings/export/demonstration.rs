//! A program with a `main` that has been seen to print the right result without the pass, and a wrong
//! one with it.

use super::{comment, quote, rewrite_command, summary, tool};
use crate::findings::{Finding, Group};
use crate::interp::{Scalar, sign_extend};
use crate::ir::{Attr, Block, DYNAMIC, Module, Op, Type, parse_type};
use crate::native::{Call, Failure, LOWERING, Native, main_for};
use crate::oracle::{Output, Witness};
use crate::schedule::Step;
use crate::subject::{Pipeline, Source, Subject, SubjectError};

/// The finding may have a schedule of its own under the usual name.
const LOWERING_ENTRY: &str = "lower";
const SCHEDULE_MARK: &str = "transform.with_named_sequence";

pub(crate) struct Demonstration {
    /// In MLIR's usual syntax.
    pub(super) program: String,
    /// For each output, its lines. `None` stands for a number that may be anything.
    pub(super) expected: Vec<(String, Vec<Option<i64>>)>,
    /// What it printed after the pass, or how it ended.
    wrong: String,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum NotShown {
    /// Native code cannot show this finding. Says why.
    #[error("{0}")]
    Because(String),
    #[error(transparent)]
    Subject(#[from] SubjectError),
}

fn because(why: impl ToString) -> NotShown {
    NotShown::Because(why.to_string())
}

pub(super) fn lowering() -> Pipeline {
    let entry = format!("transform-interpreter{{entry-point={LOWERING_ENTRY}}}");
    Pipeline::new(&LOWERING.replacen("transform-interpreter", &entry, 1))
}

impl Demonstration {
    /// Builds the program and executes it, with the pass and without.
    pub fn new(finding: &Finding, subject: &mut dyn Subject, native: &mut Native) -> Result<Self, NotShown> {
        let record = &finding.record;
        let (Some(witness), Some(function)) = (&record.witness, &record.function) else {
            return Err(because(format!(
                "the verdict is {}, so there is no result to print",
                record.verdict
            )));
        };
        let program = build(finding.program(), function, witness, subject)?;
        let lines = |output: &Output| Ok((format!("{} is {}", output.name, output.expected), lines(output)?));
        let expected: Vec<_> = witness.outputs.iter().map(lines).collect::<Result<_, NotShown>>()?;
        let is_right = |printed: &str| {
            let wanted: Vec<Option<i64>> = expected.iter().flat_map(|(_, lines)| lines).copied().collect();
            let agrees =
                |(line, wanted): (&str, &Option<i64>)| wanted.is_none_or(|it| it.to_string() == line);
            printed.lines().count() == wanted.len() && printed.lines().zip(&wanted).all(agrees)
        };
        let source = Source::Text(&program);
        match native.execute(source, &lowering())? {
            Ok(printed) if is_right(&printed) => {}
            Ok(_) => {
                return Err(because("it is wrong without the pass too, so the lowering may share the bug"));
            }
            Err(why) => return Err(because(format!("without the pass, {why}"))),
        }
        let wrong = match native.execute(source, &Pipeline::sequence([&record.pipeline, &lowering()]))? {
            Ok(printed) if is_right(&printed) => {
                return Err(because(format!("it prints the right result on {}", subject.identity())));
            }
            Ok(printed) => format!("it prints: {}", printed.split_whitespace().collect::<Vec<_>>().join(" ")),
            Err(signal @ Failure::Signal(_)) => signal.to_string(),
            Err(why) => return Err(because(format!("after the pass, {why}"))),
        };
        Ok(Demonstration { program, expected, wrong })
    }

    /// The program, under a comment with the commands that run it from `main.mlir`.
    pub fn main(&self, finding: &Finding, group: &Group) -> String {
        let record = &finding.record;
        let show = |line: &Option<i64>| line.map_or("(anything)".into(), |number| number.to_string());
        let right: Vec<String> = self.expected.iter().flat_map(|(_, lines)| lines).map(show).collect();
        let manual = format!(
            "\n@main prints each output's dynamic sizes and then its elements; a float is printed as its bits.\n\
             Without the pass it prints: {right}\nWith the pass {wrong}\n\n\
             Save this as main.mlir, and set LLVM_LIB to the lib folder of the LLVM build:\n\n  \
             lower() {{ {tool} {lowering}; }}\n  \
             run() {{ mlir-runner -entry-point-result=void -shared-libs=\"$LLVM_LIB/libmlir_c_runner_utils.so\"; }}\n  \
             lower < main.mlir | run\n  \
             {rewrite} | lower | run",
            right = right.join(" "),
            wrong = self.wrong,
            tool = tool(record),
            lowering = quote(&lowering().flag()),
            rewrite = rewrite_command(record, "main.mlir"),
        );
        format!("{}{}\n{}\n", summary(finding, group), comment(&manual), self.program.trim_end())
    }
}

fn build(
    text: &str,
    function: &str,
    witness: &Witness,
    subject: &mut dyn Subject,
) -> Result<String, NotShown> {
    let module = subject.read(Source::Text(text))?.map_err(because)?;
    let input = witness.input().map_err(because)?;
    let program = main_for(&Call { module: &module, function, input: &input }).map_err(because)?;
    let mut program = subject.read(Source::Ir(&program))?.map_err(because)?;
    program.body.walk_mut(&mut |op| {
        if op.name() == "transform.named_sequence" {
            op.set_attr("sym_name", Attr::Str(LOWERING_ENTRY.into()));
        }
    });
    program.body.ops.extend(schedule(module));
    subject.pretty(Source::Ir(&program))?.map_err(because)
}

/// The finding's transform ops, in a private module, which the lowering drops.
fn schedule(module: Module) -> Option<Op> {
    let is_schedule = |op: &Op| Step::of(op).is_some() || op.attr(SCHEDULE_MARK).is_some();
    let ops: Vec<Op> = module.body.ops.into_iter().filter(is_schedule).collect();
    (!ops.is_empty()).then(|| {
        Op::new("builtin.module", [], [])
            .with("sym_name", Attr::Str("schedule".into()))
            .with("sym_visibility", Attr::Str("private".into()))
            .with(SCHEDULE_MARK, Attr::Unit)
            .with_body(Block { args: Vec::new(), ops })
    })
}

/// What `main` may print for an output. A NaN may have any payload.
fn lines(output: &Output) -> Result<Vec<Option<i64>>, NotShown> {
    let value = output.expected.value().map_err(because)?;
    let ty = parse_type(&output.expected.ty).map_err(because)?;
    let sizes = ty.shape().iter().zip(value.shape()).filter(|(declared, _)| **declared == DYNAMIC);
    let number = |element: &Scalar| match ty.part() {
        _ if element.is_poison() => None,
        Type::Float(format) if format.is_nan(element.bits) => None,
        Type::Float(_) | Type::Int(1) => Some(element.bits as i64),
        integer => Some(sign_extend(element.bits, integer.width().unwrap_or(64))),
    };
    Ok(sizes.map(|(_, &size)| Some(size as i64)).chain(value.elements().iter().map(number)).collect())
}
