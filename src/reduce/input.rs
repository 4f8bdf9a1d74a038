//! The failing input: what the program's values hold on it, and how plain it can be made.

use super::{Failure, Search};
use crate::inputs::Input;
use crate::interp::{Scalar, Val, mask};
use crate::ir::{Module, Type, ValueMap};
use crate::oracle::Function;
use std::ops::Range;

/// What each value of the function of that name holds at the end of a run on `input`.
pub(super) fn held_on(module: &Module, name: Option<&str>, input: Option<&Input>) -> ValueMap<Val> {
    let function = name.and_then(|name| Function::named(module, name));
    function.zip(input).map(|(function, input)| function.values_on(input)).unwrap_or_default()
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
            for value in plain_values(arg.ty().part()) {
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
