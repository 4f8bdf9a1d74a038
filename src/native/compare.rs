//! Compares what native code printed with what the interpreter allows.

use super::{Call, Failure, Native};
use crate::inputs::Input;
use crate::interp::{Program, Rules, Scalar, Side, Val};
use crate::ir::{Container, Module, Op, Type};
use crate::subject::SubjectError;

/// Whether native execution bears out a finding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Confirmation {
    Differs,
    Same,
    CouldNotRun(String),
}

/// What the interpreter allows a function's outputs to be, on one input.
pub(crate) struct Expectation<'ir> {
    pub outputs: Vec<Val>,
    pub types: Vec<&'ir Type>,
    /// The names of the ops in the blocks that the run is known to have entered.
    pub executed: Vec<&'ir str>,
}

impl<'ir> Expectation<'ir> {
    /// `None` if the interpreter does not know the function, or finds it undefined on this input.
    pub fn new(call: &Call<'ir>, approximated: &[&str]) -> Option<Self> {
        let program = Program::compile(&call.module.body, call.definition()?)
            .ok()
            .filter(|program| program.assumptions.is_empty())?;
        let rules = Rules {
            layout: call.input.layout,
            free_choices: true,
            approximated,
            ..Rules::new(Side::Before, 30_000_000)
        };
        let (run, mut executed) = (program.run(&call.input.arguments, rules), Vec::new());
        call.definition()?.walk(&mut |op| {
            for block in op.blocks() {
                let mut values = block.args.iter().chain(block.ops.iter().flat_map(|op| &op.results));
                if values.any(|value| program.last_value(&run, value).is_some()) {
                    // The block of an `in_parallel` defines no value, and runs whenever the op does.
                    let combining = block.ops.iter().filter(|op| op.name() == "scf.forall.in_parallel");
                    let inner = combining.flat_map(Op::blocks).flat_map(|block| &block.ops);
                    executed.extend(block.ops.iter().chain(inner).map(Op::name));
                }
            }
        });
        Some(Expectation { outputs: run.outputs.ok()?, types: call.output_types(), executed })
    }

    /// How many elements are other than poison.
    pub fn known_elements(&self) -> usize {
        self.outputs.iter().flat_map(Val::elements).filter(|element| !element.is_poison()).count()
    }

    /// The position of the first output that `actual` gets wrong.
    pub fn first_difference(&self, actual: &[Val]) -> Option<usize> {
        self.outputs.iter().zip(actual).zip(&self.types).position(|((expected, actual), ty)| {
            let admits = |(own, other): (&Scalar, &Scalar)| own.is_poison() || own.admits(*other, ty.part());
            expected.shape() != actual.shape()
                || !expected.elements().iter().zip(actual.elements()).all(admits)
        })
    }
}

impl Native {
    /// Executes a function before and after a pass. A difference counts only in an element that is
    /// not poison, and only if no free choice explains it.
    pub fn confirms(
        &mut self,
        before: &Module,
        after: &Module,
        function: &str,
        input: &Input,
    ) -> Result<Confirmation, SubjectError> {
        let calls = [before, after].map(|module| Call { module, function, input });
        let (old, new) = match &self.run(&calls)?[..] {
            [
                Ok(_),
                Err(Failure::Signal(
                    libc::SIGFPE | libc::SIGSEGV | libc::SIGBUS | libc::SIGILL | libc::SIGABRT,
                )),
            ] => {
                return Ok(Confirmation::Differs);
            }
            [Err(why), _] => return Ok(Confirmation::CouldNotRun(format!("before the pass, {why}"))),
            [_, Err(why)] => return Ok(Confirmation::CouldNotRun(format!("after the pass, {why}"))),
            [Ok(old), Ok(new)] => (old.clone(), shared_outputs(&calls, new.clone())),
            _ => unreachable!("there is an answer for each call"),
        };
        let printed = Expectation { outputs: old, types: calls[0].output_types(), executed: Vec::new() };
        let differs = printed.first_difference(&new).is_some()
            && Expectation::new(&calls[0], &[])
                .is_none_or(|allowed| allowed.first_difference(&new).is_some());
        Ok(if differs { Confirmation::Differs } else { Confirmation::Same })
    }
}

/// Leaves out the arguments that bufferization turned into memrefs.
fn shared_outputs(calls: &[Call<'_>; 2], mut outputs: Vec<Val>) -> Vec<Val> {
    let [(before, _), (after, results)] =
        calls.map(|call| call.definition().and_then(Op::signature).unwrap_or_default());
    let buffers = before.iter().zip(after).filter(|(_, after)| after.is(Container::MemRef));
    let mut kept =
        results.iter().map(|_| true).chain(buffers.map(|(before, _)| before.is(Container::MemRef)));
    outputs.retain(|_| kept.next() == Some(true));
    outputs
}
