//! The functions of the C library and of MLIR's runner that lowerings call. A declaration that has the name and the
//! types of one is taken to be it.

use super::arithmetic::like;
use super::boundary::descriptor_at;
use super::data::POINTER;
use super::pointers::MALLOC_PADDING;
use super::produce;
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form};
use crate::interp::dialect::output::{fail_assertion, print_number, text};
use crate::interp::machine::{Flow, Machine, Slot, Stop};
use crate::interp::memory::Storage;
use crate::interp::table::{Entry, Meaning};
use crate::interp::value::Scalar;
use crate::ir::{Attr, FloatType, Op, Type, Value};

/// The functions on `double` that the op of `math` with the same name computes.
const REAL_FUNCTIONS: &str = "acos acosh asin asinh atan atan2 atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 floor fma \
    log log10 log1p log2 round roundeven rsqrt sin sinh sqrt tan tanh trunc";
/// Those on `double complex` whose name is a `c` and that of an op of `complex`.
const COMPLEX_FUNCTIONS: &str = "abs cos exp log pow sin sqrt tan tanh";

/// The meaning of a call to the declared function `name`, if it is one of these.
pub(in crate::interp::dialect) fn call<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    name: &str,
) -> Option<Action<'ir>> {
    let types = |values: &'ir [Value]| values.iter().map(Value::ty).collect::<Vec<_>>();
    let (operands, results, pointer) = (types(&op.operands), types(&op.results), &*POINTER);
    let action = match (name, &operands[..], &results[..]) {
        ("malloc", [Type::Int(64)], &[result]) if result == pointer => allocate(c, op, MALLOC_PADDING),
        ("aligned_alloc", [Type::Int(64), Type::Int(64)], &[result]) if result == pointer => {
            allocate(c, op, 0)
        }
        ("free", &[operand], []) if operand == pointer => free(c, op),
        ("memrefCopy", &[Type::Int(64), from, to], []) if [from, to] == [pointer; 2] => copy_memref(c, op),
        ("printString", &[operand], []) if operand == pointer => {
            let string = c.slot(&op.operands[0]);
            run(move |m| read_string(m, string).and_then(|string| m.happen(&text(&string), Vec::new())))
        }
        ("puts", &[operand], []) if operand == pointer && precedes_abort(c.function, op) => {
            let message = c.slot(&op.operands[0]);
            run(move |m| read_string(m, message).and_then(|message| fail_assertion(m, &message)))
        }
        ("abort", [], []) => run(|m| fail_assertion(m, "")),
        (_, [], []) => {
            let mark = text(punctuation(name)?);
            run(move |m| m.happen(&mark, Vec::new()))
        }
        (_, &[operand], []) => {
            let ty = printed_type(name).filter(|ty| ty.width() == operand.width())?;
            let value = c.slot(&op.operands[0]);
            run(move |m| print_number(m, m.scalar(value)?, &ty))
        }
        (_, [first, rest @ ..], [_]) if rest.iter().all(|other| other == first) => {
            let entry = mathematical(name, first)?;
            match entry.meaning {
                Meaning::Built(builder) => builder(c, op),
                _ if entry.form()?.operand_count() == operands.len() && results[0] == *first => {
                    like(c, op, entry.name)
                }
                _ => Err(form(op)),
            }
        }
        _ => return None,
    };
    action.ok()
}

fn punctuation(name: &str) -> Option<&'static str> {
    let marks = [("printNewline", "\\0A"), ("printComma", ", "), ("printOpen", "( "), ("printClose", " )")];
    marks.into_iter().find(|(function, _)| *function == name).map(|(_, mark)| mark)
}

fn printed_type(name: &str) -> Option<Type> {
    match name.strip_prefix("print")? {
        "I64" | "U64" => Some(Type::I64),
        format @ ("F16" | "BF16" | "F32" | "F64") => {
            FloatType::named(&format.to_lowercase()).map(Type::Float)
        }
        _ => None,
    }
}

/// The op that the function of `<math.h>` or `<complex.h>` called `name` computes, on operands of type `ty`.
fn mathematical(name: &str, ty: &Type) -> Option<&'static Entry> {
    let name = match ty.part() {
        Type::Float(FloatType::F32) => name.strip_suffix('f')?,
        Type::Float(FloatType::F64) => name,
        _ => return None,
    };
    let listed = |list: &'static str, name: &str| list.split(' ').find(|known| *known == name);
    Entry::named(&match (ty, name) {
        (Type::Float(_), "fabs") => "math.absf".into(),
        (Type::Float(_), "pow") => "math.powf".into(),
        (Type::Float(_), _) => format!("math.{}", listed(REAL_FUNCTIONS, name)?),
        (Type::Complex(_), "conj") => "complex.conj".into(),
        (Type::Complex(_), "carg") => "complex.angle".into(),
        (Type::Complex(_), _) => format!("complex.{}", listed(COMPLEX_FUNCTIONS, name.strip_prefix('c')?)?),
        _ => return None,
    })
}

/// The last operand is the size.
fn allocate<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, padding: u8) -> Compiled<Action<'ir>> {
    let size = c.slot(op.operands.last().ok_or_else(|| form(op))?);
    produce(c, op, move |m| {
        let size = m.control(size)? as u64;
        Ok(vec![Scalar::new(m.allocate_row(size, &Type::Int(8), Storage::Heap, padding)?)])
    })
}

fn free<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let ([pointer], _) = c.operands(op)?;
    run(move |m| {
        let pointer = m.control(pointer)? as u64;
        match m.resolve(pointer) {
            Some((buffer, _)) if m.allocation(buffer) == pointer => m.free(buffer),
            _ if pointer == 0 => Ok(()),
            _ => Err(Stop::Ub("a pointer that no allocation gave is freed")),
        }
    })
}

/// Takes the size of an element and pointers to two unranked descriptors.
fn copy_memref<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let ([size, from, to], _) = c.operands(op)?;
    run(move |m| {
        let size = m.control(size)? as u64;
        let mut read = |slot: Slot| {
            let unranked = m.control(slot)? as u64;
            descriptor_at(m, [m.read_bits(unranked, 0, 64)?, m.read_bits(unranked, 64, 64)?])
        };
        let (from, to) = (
            read(from)?.ok_or(Stop::Ub("a memref is poison"))?,
            read(to)?.ok_or(Stop::Ub("a memref is poison"))?,
        );
        m.for_each_point(&from.window.sizes, |m, point| {
            m.copy_bytes(to.address(point, size), from.address(point, size), size)
        })
    })
}

/// Whether the op after this one calls `abort`. That is how a failed assertion is lowered.
fn precedes_abort(function: &Op, op: &Op) -> bool {
    let is_pair = |pair: &[Op]| {
        std::ptr::eq(&pair[0], op) && pair[1].attr("callee").and_then(Attr::as_str) == Some("abort")
    };
    let mut found = false;
    function.walk(&mut |parent| found |= parent.blocks().any(|block| block.ops.windows(2).any(is_pair)));
    found
}

/// A string that ends in a zero byte, with the escapes that MLIR would print.
fn read_string(m: &mut Machine<'_>, pointer: Slot) -> Flow<String> {
    let (mut address, mut string) = (m.control(pointer)? as u64, String::new());
    loop {
        m.spend(1)?;
        match m.decide(m.read_bits(address, 0, 8)?)? as u8 {
            0 => return Ok(string),
            b'\\' => string.push_str("\\\\"),
            byte @ b' '..=b'~' if byte != b'"' => string.push(byte.into()),
            byte => string.push_str(&format!("\\{byte:02X}")),
        }
        address += 1;
    }
}
