//! A mismatch as people read it and findings store it.

use super::refine::Difference;
use super::{Baseline, Function, Mismatch};
use crate::inputs::{Input, Literal};
use crate::interp::{Program, Val};
use crate::ir::{Module, Op, Value};
use serde::{Deserialize, Serialize};

/// Arguments on which the function before the pass is defined, and the function after it differs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Witness {
    pub arguments: Vec<Literal>,
    /// Chooses the strides and offsets that the types of memref arguments leave open.
    pub layout: u64,
    pub outputs: Vec<Output>,
    /// The first element that differs, or the UB, in a sentence.
    pub difference: String,
    /// The op after the pass at which values start to go wrong, with its operands and its result.
    pub origin: Option<String>,
}

/// A result, or the final contents of a memref argument.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Output {
    /// `result 0` or `%arg1 afterwards`
    pub name: String,
    /// An element that could be anything is `poison`.
    pub expected: Literal,
    /// Absent if the function has UB.
    pub actual: Option<Literal>,
    /// The positions of the elements that differ, in row-major order.
    pub differing: Vec<usize>,
}

impl Witness {
    pub fn input(&self) -> Result<Input, String> {
        let arguments = self.arguments.iter().map(Literal::value).collect::<Result<_, _>>()?;
        Ok(Input { arguments, layout: self.layout })
    }
}

impl Output {
    fn difference(&self) -> Option<String> {
        let (name, expected, actual) = (&self.name, &self.expected, self.actual.as_ref()?);
        if actual.elements.is_empty() && actual.shape.is_empty() {
            return Some(format!("{name} is poison"));
        }
        if expected.shape != actual.shape {
            return Some(format!("{name} has the shape {:?}, not {:?}", actual.shape, expected.shape));
        }
        let &at = self.differing.first()?;
        let place = format!("{name} {}", expected.subscript(at));
        Some(format!("{} is {}, not {}", place.trim_end(), actual.elements[at], expected.elements[at]))
    }
}

impl Baseline<'_> {
    /// Spells out a mismatch that [`Baseline::judge`] found in `after`.
    pub fn witness(&self, mismatch: &Mismatch, after: &Module) -> Witness {
        let output = |(i, name): (usize, String)| {
            let (expected, ty) = (&mismatch.expected[i], self.output_types[i]);
            let actual = mismatch.actual.as_ref().ok().map(|outputs| &outputs[i]);
            let comparable =
                actual.filter(|actual| actual.shape() == expected.shape()).map_or(&[][..], Val::elements);
            let differs =
                |&at: &usize| Difference::between(expected.elements()[at], comparable[at], ty).is_some();
            let differing = (0..comparable.len().min(expected.elements().len())).filter(differs).collect();
            Output {
                name,
                expected: Literal::new(expected, ty),
                actual: actual.map(|value| Literal::new(value, ty)),
                differing,
            }
        };
        let outputs: Vec<Output> = self.program.output_names().enumerate().map(output).collect();
        let first = outputs.iter().enumerate().find_map(|(i, output)| Some((i, output.difference()?)));
        Witness {
            arguments: mismatch
                .input
                .arguments
                .iter()
                .zip(self.program.parameters)
                .map(|(value, ty)| Literal::new(value, ty))
                .collect(),
            layout: mismatch.input.layout,
            origin: first.as_ref().and_then(|(result, _)| self.origin(mismatch, after, *result)),
            difference: first.map(|(_, text)| text).or(mismatch.actual.clone().err()).unwrap_or_default(),
            outputs,
        }
    }

    /// Follows a wrong result back through operands whose values the original function never held.
    fn origin(&self, mismatch: &Mismatch, after: &Module, result: usize) -> Option<String> {
        let function = Function::named(after, &self.function.name)?;
        let program = Program::compile(function.scope, function.op).ok()?;
        let run = program.run(&mismatch.input.arguments, mismatch.rules);
        let original = self.program.run(&mismatch.input.arguments, self.rules(&mismatch.input, true));
        let mut familiar: Vec<&Val> = mismatch.input.arguments.iter().collect();
        self.function.op.walk(&mut |op| {
            familiar.extend(op.results.iter().filter_map(|value| self.program.last_value(&original, value)))
        });
        let definition = |value: &Value| function.body.ops.iter().position(|op| op.results.contains(value));
        let is_poison = |value: &Value| {
            program.last_value(&run, value).is_none_or(|held| held.elements().iter().any(|x| x.is_poison()))
        };
        let is_suspect = |value: &&Value| {
            let computed = definition(value).is_some_and(|at| !function.body.ops[at].operands.is_empty());
            computed && program.last_value(&run, value).is_none_or(|held| !familiar.contains(&held))
        };
        let mut wrong =
            function.body.ops.last().filter(|exit| exit.name == "func.return")?.operands.get(result)?;
        let mut at = definition(wrong)?;
        // Poison has one source to find. A wrong value is best shown where it first is unfamiliar.
        while let Some((earlier, operand)) = function.body.ops[at]
            .operands
            .iter()
            .filter(is_suspect)
            .filter(|operand| is_poison(operand) || !is_poison(wrong))
            .find_map(|operand| Some((definition(operand).filter(|&earlier| earlier < at)?, operand)))
        {
            (at, wrong) = (earlier, operand);
        }
        let show = |value: &Value| match program.last_value(&run, value) {
            Some(Val::MemRef(_)) => value.ty().to_string(),
            held => Literal::new(held.unwrap_or(&Val::Poison), value.ty()).to_string(),
        };
        let op: &Op = &function.body.ops[at];
        Some(format!(
            "{}({}) gives {}",
            op.name,
            op.operands.iter().map(show).collect::<Vec<_>>().join(", "),
            show(wrong)
        ))
    }
}
