//! The failing input: what the program's values hold on it, and how plain it can be made.

use super::{Failure, Search};
use crate::inputs::Input;
use crate::interp::{Program, Rules, Scalar, Side, Val, mask};
use crate::ir::{Module, Type, ValueMap};
use crate::oracle::{Effort, Function};
use std::ops::Range;

/// What each value of the function of that name holds at the end of a run on `input`.
pub(super) fn held_on(module: &Module, name: Option<&str>, input: Option<&Input>) -> ValueMap<Val> {
    let mut held = ValueMap::default();
    let function = name.and_then(|name| Function::named(module, name));
    let (Some(function), Some(input)) = (function, input) else { return held };
    if let Ok(program) = Program::compile(function.scope, function.op) {
        let run = program.run(&input.arguments, Rules::new(Side::After, Effort::THOROUGH.steps));
        function.op.walk(&mut |op| {
            let values = op.results.iter().chain(op.blocks().flat_map(|block| &block.args));
            held.extend(
                values.filter_map(|value| Some((value.clone(), program.last_value(&run, value)?.clone()))),
            );
        });
    }
    held.extend(function.body.args.iter().cloned().zip(input.arguments.iter().cloned()));
    held
}

/// Makes elements zero or small wherever the failure stays. This needs no subject.
pub(super) fn simplify(failure: &mut Failure) {
    let (Some(mut input), Some(after)) = (failure.input().cloned(), failure.after()) else { return };
    let function = failure.function.as_ref().and_then(|name| Function::named(&failure.module, name));
    let mut judgement = failure.judgement.clone();
    let mut attempt = |input: &mut Input, change: &dyn Fn(&mut Input)| {
        let mut changed = input.clone();
        change(&mut changed);
        let search = Search { given: std::slice::from_ref(&changed), ..failure.search() };
        let found = search.judge(&failure.module, after, &failure.pipeline);
        let still_fails = (found.verdict, found.reading) == (judgement.verdict, judgement.reading);
        if still_fails {
            (*input, judgement) = (changed, found);
        }
        still_fails
    };
    attempt(&mut input, &|input| input.layout = 0);
    for (position, arg) in function.iter().flat_map(|function| &function.body.args).enumerate() {
        for part in parts(input.arguments[position].elements().len()) {
            for value in plain_values(arg.ty().element()) {
                let is_there =
                    input.arguments[position].elements()[part.clone()].iter().all(|&it| it == value);
                let fill =
                    |input: &mut Input| input.arguments[position].elements_mut()[part.clone()].fill(value);
                if is_there || attempt(&mut input, &fill) {
                    break;
                }
            }
        }
    }
    failure.judgement = judgement;
}

/// All the elements of an argument at once, and then each alone if they are few.
fn parts(count: usize) -> impl Iterator<Item = Range<usize>> {
    let alone = if (2..=64).contains(&count) { count } else { 0 };
    std::iter::once(0..count).chain((0..alone).map(|at| at..at + 1))
}

/// The plainest first.
fn plain_values(ty: &Type) -> [Scalar; 6] {
    [0.0, 1.0, 2.0, -1.0, 0.5, 3.0].map(|value| match ty {
        Type::Float(format) => Scalar::new(format.encode(value)),
        _ => Scalar::new(value as i64 as u64 & mask(ty.width().unwrap_or(64))),
    })
}
