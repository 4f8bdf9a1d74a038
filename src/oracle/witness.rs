//! A mismatch as people read it and findings store it.

use super::opaque::is_same_op;
use super::{Baseline, Mismatch, functions};
use crate::inputs::{Input, Literal};
use crate::interp::{Difference, Divergence, Event, Overlap, Place, Program, Val, vscale_of};
use crate::ir::{Container, Module, Op, Type, Value};
use serde::{Deserialize, Serialize};

/// Arguments on which the function before the pass is defined, and the function after it differs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Witness {
    pub arguments: Vec<Literal>,
    /// See [`Input::layout`].
    pub layout: u64,
    /// The `vscale` that the layout stands for, if the function depends on it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vscale: Option<i64>,
    pub outputs: Vec<Output>,
    /// The first element that differs, or the UB, in a sentence.
    pub difference: String,
    /// The op after the pass at which values start to go wrong, with its operands and its result.
    pub origin: Option<String>,
}

/// A result, the final contents of a memref argument or a global, or an effect.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Output {
    /// Such as `result 0`, `%arg1 afterwards` or `operand 0 of @print (effect 3)`.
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
    /// `actual` is absent if the function has UB.
    fn new(name: String, expected: &Val, actual: Option<&Val>, ty: &Type) -> Output {
        let comparable =
            actual.filter(|actual| actual.shape() == expected.shape()).map_or(&[][..], Val::elements);
        let pairs = expected.elements().iter().zip(comparable).enumerate();
        let differing = pairs.filter(|(_, (old, new))| Difference::between(**old, **new, ty).is_some());
        // The two parts of a wide integer are written as one number.
        let parts = if let Type::WideInt(_) = ty.scalar() { 2 } else { 1 };
        let mut differing: Vec<usize> = differing.map(|(at, _)| at / parts).collect();
        differing.dedup();
        Output {
            name,
            differing,
            expected: Literal::new(expected, ty),
            actual: actual.map(|value| Literal::new(value, ty)),
        }
    }

    /// The operands of an effect that happened with the wrong ones, or else the two effects in words.
    fn of_effect(divergence: &Divergence) -> Vec<Output> {
        let (Divergence { expected, actual, .. }, name) =
            (divergence, format!("effect {}", divergence.position + 1));
        if let Some((old, new)) = expected.as_ref().zip(actual.as_ref()).filter(|_| is_same_op(divergence)) {
            let operands = old.operands.iter().zip(&new.operands).zip(&old.site.types).enumerate();
            let name = |at: usize| format!("operand {at} of {} ({name})", old.site.name);
            return operands
                .map(|(at, ((old, new), ty))| Output::new(name(at), old, Some(new), ty))
                .collect();
        }
        let in_words = |event: &Option<Event>| {
            let text = event.as_ref().map_or("nothing".into(), |event| event.site.name.clone());
            Literal { ty: "effect".into(), shape: Vec::new(), elements: vec![text] }
        };
        vec![Output {
            name,
            expected: in_words(expected),
            actual: Some(in_words(actual)),
            differing: vec![0],
        }]
    }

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
        let outputs = mismatch.divergence.as_ref().map_or_else(|| self.outputs(mismatch), Output::of_effect);
        let first = outputs.iter().enumerate().find_map(|(i, output)| Some((i, output.difference()?)));
        Witness {
            arguments: mismatch
                .input
                .arguments
                .iter()
                .zip(&self.program.parameters)
                .map(|(value, ty)| Literal::new(value, ty))
                .collect(),
            layout: mismatch.input.layout,
            vscale: Some(vscale_of(mismatch.input.layout))
                .filter(|_| self.program.is_scalable || is_scalable(after)),
            origin: first
                .as_ref()
                .filter(|_| mismatch.divergence.is_none())
                .and_then(|(result, _)| self.origin(mismatch, after, *result)),
            difference: in_words(mismatch, first.map(|(_, text)| text)),
            outputs,
        }
    }

    /// The results, the memref arguments, and those globals that differ.
    fn outputs(&self, mismatch: &Mismatch) -> Vec<Output> {
        let actual = |at: usize| mismatch.actual.as_ref().ok()?.get(at);
        let outputs = self.program.outputs().zip(&mismatch.expected).enumerate().filter_map(
            |(at, ((place, ty), expected))| {
                let output = Output::new(place.to_string(), expected, actual(at), ty);
                (!matches!(place, Place::Global(_)) || output.difference().is_some()).then_some(output)
            },
        );
        outputs.collect()
    }

    /// Follows a wrong result back through operands whose values the original function never held. A wrong value
    /// is followed no further than an op that the pass made, whose operands may be new and still right.
    fn origin(&self, mismatch: &Mismatch, after: &Module, result: usize) -> Option<String> {
        // It would take two more long runs, which do not keep their large tensors.
        if self.budget.is_large {
            return None;
        }
        let function = self.function.successor(&functions(after))?.clone();
        let program = Program::compile(function.scope, function.op).ok()?;
        let original = self.program.run(&mismatch.input.arguments, self.rules(&mismatch.input, true));
        let run = program.follow(&original.trace, &mismatch.input.arguments, mismatch.rules);
        if run.outputs.is_err() || program.results.len() != self.program.results.len() {
            return None;
        }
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
            function.body.ops.last().filter(|exit| exit.successors.is_empty())?.operands.get(result)?;
        let mut at = definition(wrong)?;
        let is_kept = |op: &Op| {
            let mut is_kept = false;
            self.function.op.walk(&mut |old| is_kept |= old.name == op.name && old.attrs == op.attrs);
            is_kept
        };
        while let Some((earlier, operand)) = function.body.ops[at]
            .operands
            .iter()
            .filter(is_suspect)
            .filter(
                |operand| if is_poison(wrong) { is_poison(operand) } else { is_kept(&function.body.ops[at]) },
            )
            .find_map(|operand| Some((definition(operand).filter(|&earlier| earlier < at)?, operand)))
        {
            (at, wrong) = (earlier, operand);
        }
        let show = |value: &Value| match program.last_value(&run, value) {
            Some(Val::MemRef(_)) => value.ty().to_string(),
            held => Literal::new(held.unwrap_or(&Val::Poison), value.ty()).abridged(),
        };
        let op: &Op = &function.body.ops[at];
        // What it reads went wrong in some store, which this cannot follow.
        if is_kept(op) && op.operands.iter().any(|operand| operand.ty().is(Container::MemRef)) {
            return None;
        }
        Some(format!(
            "{}({}) gives {}",
            op.name,
            op.operands.iter().map(show).collect::<Vec<_>>().join(", "),
            show(wrong)
        ))
    }
}

/// `first` is the first element that differs.
fn in_words(mismatch: &Mismatch, first: Option<String>) -> String {
    let leaks =
        mismatch.leaks.map(|[old, new]| format!("buffers left unfreed: {new}, and {old} before the pass"));
    let difference = leaks.or(first).or(mismatch.actual.clone().err()).unwrap_or_default();
    match Overlap::of(mismatch.input.layout) {
        Some(overlap) => format!("{difference}, when {overlap}"),
        None => difference,
    }
}

/// Whether a pass has brought in scalable vectors.
fn is_scalable(module: &Module) -> bool {
    let mut found = false;
    module.body.walk(&mut |op| found |= op.results.iter().any(|result| result.ty().is_scalable()));
    found
}
