//! The ops that a user can watch: prints and assertions.

use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form};
use crate::interp::machine::{Flow, Machine, Stop};
use crate::interp::table::{Table, entry};
use crate::interp::trace::{Actor, CallSite, Timing, hash};
use crate::interp::value::{Scalar, sign_extend};
use crate::ir::{Attr, FloatType, Op, Type};
use std::sync::Arc;

pub(super) const OPS: Table = &[
    entry("vector.print").with("punctuation stringLiteral").means(print),
    entry("cf.assert").with("msg").means(assert),
];

/// How the name of a failed assertion's event starts.
pub(crate) const FAILED_ASSERTION: &str = "a failed assertion";

fn site(name: String, types: Vec<Type>) -> Arc<CallSite> {
    Arc::new(CallSite {
        key: hash((&name, &types)),
        name,
        actor: Actor::BuiltIn,
        timing: Timing::Effect,
        types,
    })
}

fn text(text: &str) -> Arc<CallSite> {
    site(format!("a print of \"{text}\""), Vec::new())
}

fn assert<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([condition], _), message) =
        (c.operands(op)?, op.attr("msg").and_then(Attr::as_str).unwrap_or_default());
    let failure = site(format!("{FAILED_ASSERTION} \"{message}\""), Vec::new());
    run(move |m| match m.control(condition)? {
        1 => Ok(()),
        // Nothing says which of the other iterations have run by then.
        _ if m.is_before() && m.recorder.is_in_parallel() => Err(Stop::Ub("an assertion fails")),
        _ => m.happen(&failure, Vec::new()).and(Err(Stop::Abort)),
    })
}

/// Prints a piece at a time, since lowering splits the print of a vector into those of its lanes and brackets.
struct Printer<'ir> {
    element: &'ir Type,
    number: Arc<CallSite>,
    brackets: [Arc<CallSite>; 2],
    comma: Arc<CallSite>,
}

impl Printer<'_> {
    fn lanes(&self, m: &mut Machine<'_>, lanes: &[Scalar], shape: &[usize]) -> Flow {
        let Some((&rows, inner)) = shape.split_first() else {
            return self.number(m, *lanes.first().ok_or(Stop::Malformed)?);
        };
        m.happen(&self.brackets[0], Vec::new())?;
        for (position, row) in lanes.chunks((lanes.len() / rows.max(1)).max(1)).enumerate() {
            if position > 0 {
                m.happen(&self.comma, Vec::new())?;
            }
            self.lanes(m, row, inner)?;
        }
        m.happen(&self.brackets[1], Vec::new())
    }

    /// Lowering also widens numbers before it prints them, so the trace has them at 64 bits.
    fn number(&self, m: &mut Machine<'_>, mut number: Scalar) -> Flow {
        number.bits = match *self.element {
            Type::Float(format) => format.decode(number.bits).to_bits(),
            Type::Int(width @ 2..) | Type::Signed(width) => sign_extend(number.bits, width) as u64,
            _ => number.bits,
        };
        m.happen(&self.number, vec![number.into()])
    }
}

fn print<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let punctuation = op.attr("punctuation").and_then(|attr| attr.keywords().next()).unwrap_or("newline");
    let ending = match (op.attr("stringLiteral").and_then(Attr::as_str), punctuation) {
        (Some(literal), _) => Some(text(literal)),
        (_, "no_punctuation") => None,
        (_, "newline") => Some(text("\\0A")),
        (_, "comma") => Some(text(", ")),
        (_, "open") => Some(text("( ")),
        (_, "close") => Some(text(" )")),
        _ => return Err(form(op)),
    };
    let printed = op.operands.first().map(|value| {
        let element = value.ty().element();
        let wide = if element.is_float() { Type::Float(FloatType::F64) } else { Type::I64 };
        let number = site("a print".into(), vec![wide]);
        (
            c.slot(value),
            value.ty(),
            Printer { element, number, brackets: ["( ", " )"].map(text), comma: text(", ") },
        )
    });
    run(move |m| {
        if let Some((slot, ty, printer)) = &printed {
            let value = m.registers[*slot].clone();
            // A vector of rank zero prints as if it had one lane.
            let shape = if ty.has_elements() && ty.shape().is_empty() { &[1] } else { value.shape() };
            printer.lanes(m, value.elements(), shape)?;
        }
        ending.iter().try_for_each(|ending| m.happen(ending, Vec::new()))
    })
}
