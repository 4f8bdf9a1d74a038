//! Constants and control flow. Variables are with the other globals.

use super::operands::Input;
use super::tosa;
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form};
use crate::interp::dialect::constants::literal;
use crate::interp::dialect::control::leave;
use crate::interp::machine::{Flow, Machine, Slot, Stop};
use crate::interp::table::{Kind, Table};
use crate::ir::Op;

pub(super) const OPS: Table = &[
    tosa("tosa.const").with("value values").is(Kind::CONSTANT).means(constant),
    tosa("tosa.yield").is(Kind::TERMINATOR).means(leave),
    tosa("tosa.cond_if").is(Kind::CONDITIONAL).means(cond_if),
    tosa("tosa.while_loop").is(Kind::LOOP).means(while_loop),
];

/// The attribute of a quantized constant has the storage type.
fn constant<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let ((result, ty), value) =
        (c.result(op)?, op.attr("values").or(op.attr("value")).ok_or_else(|| form(op))?);
    match value.as_elements() {
        Some((own, _)) if own.element().width() == ty.element().width() => {
            run(move |m| literal(m, value).and_then(|tensor| m.set(result, tensor)))
        }
        _ => Err(form(op)),
    }
}

fn is_true(m: &mut Machine<'_>, condition: Slot) -> Flow<bool> {
    let element = Input::get(m, condition).and_then(|tensor| tensor.only()).map_err(Stop::on_memory)?;
    Ok(m.decide(element)? == 1)
}

/// A region takes the op's inputs as arguments, or has no arguments and uses values from outside.
fn cond_if<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([condition], inputs), results) = (c.operands(op)?, c.slots(&op.results));
    let (then, otherwise) = (c.region(op, 0)?, c.region(op, 1)?);
    run(move |m| {
        let taken = if is_true(m, condition)? { &then } else { &otherwise };
        let values = taken.call(m, m.get_all(&inputs))?;
        m.set_all(&results, values)
    })
}

fn while_loop<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (inits, results) = (c.slots(&op.operands), c.slots(&op.results));
    let (test, body) = (c.region(op, 0)?, c.region(op, 1)?);
    run(move |m| {
        let mut carried = m.get_all(&inits);
        loop {
            m.spend(1)?;
            m.set_all(test.args(), carried.clone())?;
            let condition = *test.run(m)?.first().ok_or(Stop::Malformed)?;
            if !is_true(m, condition)? {
                return m.set_all(&results, carried);
            }
            carried = body.call(m, carried)?;
        }
    })
}
