//! Control flow other than counted loops: `func`, `cf`, and the conditionals of `scf`.

use super::constants::literal;
use super::llvm;
use crate::interp::code::{Action, Code, run};
use crate::interp::compile::{Compiled, Compiler, form, ints_attr, operand_type};
use crate::interp::foreign::Definition;
use crate::interp::machine::{Flow, Machine, Slot, Slots, Stop};
use crate::interp::opaque::declared_call;
use crate::interp::table::{Entry, Kind, Table, entry};
use crate::interp::value::mask;
use crate::ir::{Attr, Container, DYNAMIC, Op, Type, Value};

pub(super) const OPS: Table = &[
    entry("builtin.module").is(Kind::MODULE),
    entry("func.func").is(Kind::FUNCTION),
    entry("func.return").is(Kind::TERMINATOR).means(leave),
    entry("func.call").with("arg_attrs callee no_inline res_attrs").is(Kind::CALL).means(call),
    entry("builtin.unrealized_conversion_cast").is(Kind::ANY_SHAPED_TYPE).means(|c, op| {
        let keeps_bits = |(from, to): (&Value, &Value)| is_same_but_for_sign(from.ty(), to.ty());
        let is_plain =
            op.operands.len() == op.results.len() && op.operands.iter().zip(&op.results).all(keeps_bits);
        if is_plain { identity(c, op) } else { llvm::cast(c, op) }
    }),
    entry("cf.br").is(Kind::TERMINATOR).means(br),
    entry("cf.cond_br").with("branch_weights").is(Kind::TERMINATOR).means(cond_br),
    entry("cf.switch").with("case_operand_segments case_values").is(Kind::TERMINATOR).means(switch),
    entry("scf.yield").is(Kind::TERMINATOR).means(leave),
    entry("scf.condition").is(Kind::TERMINATOR).means(leave),
    entry("scf.execute_region").with("no_inline").is(Kind::SCOPE).means(|c, op| {
        let (body, results) = (c.region(op, 0)?, c.slots(&op.results));
        run(move |m| enter(m, &body, &results))
    }),
    entry("scf.if").is(Kind::CONDITIONAL).means(|c, op| {
        let (([condition], _), results) = (c.operands(op)?, c.slots(&op.results));
        let (then, otherwise) = (c.region(op, 0)?, c.region(op, 1)?);
        run(move |m| {
            let taken = if m.control(condition)? == 1 { &then } else { &otherwise };
            enter(m, taken, &results)
        })
    }),
    entry("scf.index_switch").with("cases").is(Kind::CONDITIONAL).means(index_switch),
    entry("scf.while").is(Kind::LOOP).means(while_loop),
];

/// What the alias `identity` stands for.
pub(crate) const IDENTITY: &Entry = &entry("identity").means(|c, op| {
    let fits = |(from, to): (&Type, &Type)| {
        let (old, new) = (from.shape(), to.shape());
        from.element() == to.element()
            && (from.has_elements(), from.is(Container::MemRef), old.len())
                == (to.has_elements(), to.is(Container::MemRef), new.len())
            && old.iter().zip(new).all(|(old, new)| old == new || [old, new].contains(&&DYNAMIC))
    };
    let mut types = op.operands.iter().map(Value::ty).zip(op.results.iter().map(Value::ty));
    if op.operands.len() >= op.results.len() && types.all(fits) { identity(c, op) } else { Err(form(op)) }
});

/// Each result is the operand at its position.
fn identity<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (operands, results) = (c.slots(&op.operands), c.slots(&op.results));
    run(move |m| m.set_all(&results, m.get_all(&operands)))
}

fn is_same_but_for_sign(from: &Type, to: &Type) -> bool {
    let signless = |ty: &Type| match *ty.element() {
        Type::Signed(width) | Type::Unsigned(width) => ty.with_element(Type::Int(width)),
        _ => ty.clone(),
    };
    signless(from) == signless(to)
}

/// A terminator that hands its operands to the parent op.
pub(super) fn leave<'ir>(_: &mut Compiler<'ir>, _: &'ir Op) -> Compiled<Action<'ir>> {
    Ok(Action::Yield)
}

/// Runs a region without arguments, and puts what it yields into `results`.
pub(super) fn enter(m: &mut Machine<'_>, region: &Code<'_>, results: &[Slot]) -> Flow {
    let values = region.call(m, [])?;
    m.set_all(results, values)
}

pub(super) fn call<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    match c.lookup(op, "callee")? {
        declared if declared.body().is_none() => {
            let known = llvm::library_call(c, op, declared.symbol().unwrap_or_default());
            known.map_or_else(|| declared_call(c, op, declared), Ok)
        }
        callee => {
            let (args, results) = (c.slots(&op.operands), c.slots(&op.results));
            run(call_function(c.function_number((c.scope, callee)), args, results))
        }
    }
}

/// Runs an op through its definition.
pub(in crate::interp) fn call_definition<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    definition: &Definition,
) -> Compiled<Action<'ir>> {
    let available = [op.operands.clone(), op.captures()].concat();
    let attributes: Vec<(Slot, &Attr)> = definition
        .attributes
        .iter()
        .filter_map(|name| op.attr(name))
        .map(|attr| (c.fresh_slot(), attr))
        .collect();
    let args = definition.arguments.iter().map(|&at| c.slot(&available[at]));
    let args = args.chain(attributes.iter().map(|&(slot, _)| slot)).collect();
    let call = call_function(
        c.function_number((&definition.module.body, definition.function)),
        args,
        c.slots(&op.results),
    );
    run(move |m| {
        attributes
            .iter()
            .try_for_each(|&(slot, attr)| literal(m, attr).and_then(|value| m.set(slot, value)))?;
        call(m)
    })
}

fn call_function(callee: usize, args: Slots, results: Slots) -> impl Fn(&mut Machine<'_>) -> Flow {
    move |m| {
        let function = &m.functions[callee];
        // A function has one set of registers, which a recursive call must not disturb.
        let saved = m.registers[function.registers.clone()].to_vec();
        m.spend(saved.len())?;
        let values = m.with_stack_frame(|m| function.code.call(m, m.get_all(&args)))?;
        m.registers[function.registers.clone()].clone_from_slice(&saved);
        m.set_all(&results, values)
    }
}

pub(super) fn br<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (args, &[next]) = (c.slots(&op.operands), &op.successors[..]) else { return Err(form(op)) };
    Ok(Action::Jump(Box::new(move |_| Ok((next, args.clone())))))
}

pub(super) fn cond_br<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([condition], _), [_, then_args, else_args]) = (c.operands(op)?, c.segments(op)?);
    let &[then, otherwise] = &op.successors[..] else { return Err(form(op)) };
    Ok(Action::Jump(Box::new(move |m| {
        Ok(if m.control(condition)? == 1 {
            (then, then_args.clone())
        } else {
            (otherwise, else_args.clone())
        })
    })))
}

pub(super) fn switch<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([flag], _), [_, default_args, case_args]) = (c.operands(op)?, c.segments(op)?);
    let width = operand_type(op, 0)?.width().ok_or_else(|| form(op))?;
    let (&default, blocks) = op.successors.split_first().ok_or_else(|| form(op))?;
    let values = if blocks.is_empty() { Vec::new() } else { ints_attr(op, "case_values")? };
    let mut rest = case_args.as_slice();
    let mut cases = Vec::new();
    for ((value, &block), count) in
        values.into_iter().zip(blocks).zip(ints_attr(op, "case_operand_segments")?)
    {
        let args = rest.split_off(..count as usize).ok_or_else(|| form(op))?;
        cases.push((value & mask(width) as i64, (block, Slots::from(args))));
    }
    Ok(Action::Jump(Box::new(move |m| {
        let taken = m.switch(flag, cases.iter().map(|case| case.0))?;
        Ok(taken.map_or((default, default_args.clone()), |at| cases[at].1.clone()))
    })))
}

fn index_switch<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([flag], _), results, cases) = (c.operands(op)?, c.slots(&op.results), ints_attr(op, "cases")?);
    let regions: Vec<Code<'_>> = (0..=cases.len()).map(|i| c.region(op, i)).collect::<Compiled<_>>()?;
    run(move |m| {
        let taken = m.switch(flag, cases.iter().copied())?;
        enter(m, &regions[taken.map_or(0, |at| at + 1)], &results)
    })
}

fn while_loop<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (inits, results) = (c.slots(&op.operands), c.slots(&op.results));
    let (test, body) = (c.region(op, 0)?, c.region(op, 1)?);
    run(move |m| {
        let mut carried = m.get_all(&inits);
        loop {
            m.spend(1)?;
            m.set_all(test.args(), carried)?;
            let (&condition, forwarded) = test.run(m)?.split_first().ok_or(Stop::Malformed)?;
            if m.control(condition)? == 0 {
                return m.set_all(&results, m.get_all(forwarded));
            }
            carried = body.call(m, m.get_all(forwarded))?;
        }
    })
}
