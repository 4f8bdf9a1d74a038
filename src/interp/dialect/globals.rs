//! Globals: the buffers of `memref` and `llvm`, and the values of `ml_program` and `tosa`.

use super::constants::literal;
use super::llvm;
use crate::interp::alignment::declared_alignment;
use crate::interp::arbitrary::Arbitrary;
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, Unsupported, form};
use crate::interp::machine::{Flow, Machine};
use crate::interp::memory::{ElementsMut, Storage};
use crate::interp::opaque::{Assumption, own_attributes};
use crate::interp::table::{Kind, Table, entry};
use crate::interp::trace::{Actor, CallSite, Timing, hash};
use crate::interp::value::Val;
use crate::ir::{Attr, Container, Op, Type};
use std::sync::Arc;

pub(super) const OPS: Table = &[
    entry("memref.global").is(Kind::GLOBAL),
    entry("memref.get_global").with("name").means(|c, op| load(c, op, "name")),
    entry("ml_program.global").is(Kind::GLOBAL),
    entry("ml_program.global_load").with("global").means(|c, op| load(c, op, "global")),
    entry("ml_program.global_load_const").with("global").means(|c, op| load(c, op, "global")),
    entry("ml_program.global_store").with("global").means(|c, op| store(c, op, "global")),
    entry("tosa.variable").is(Kind::GLOBAL),
    entry("tosa.variable_read").with("name").means(|c, op| load(c, op, "name")),
    entry("tosa.variable.read").with("name").means(|c, op| load(c, op, "name")),
    entry("tosa.variable_write").with("name").means(|c, op| store(c, op, "name")),
    entry("tosa.variable.write").with("name").means(|c, op| store(c, op, "name")),
];

/// The definition of a global.
#[derive(Clone, Copy)]
pub(crate) struct Global<'ir> {
    pub name: &'ir str,
    pub ty: &'ir Type,
    pub is_mutable: bool,
    pub is_public: bool,
    /// Whether a function that is no part of the program refers to it, and so may have written to it.
    pub is_shared: bool,
    /// Whether its op is an alias. Its dialect may have code of its own that initializes it.
    is_foreign: bool,
    /// Whether it has a type of LLVM's, and so is held as a row of scalars.
    is_lowered: bool,
    /// `None` if it is defined elsewhere, and a unit if it is uninitialised.
    initial: Option<&'ir Attr>,
    alignment: u64,
}

impl<'ir> Global<'ir> {
    pub fn of(op: &'ir Op) -> Option<Global<'ir>> {
        let entry = op.entry().filter(|entry| entry.kind.contains(Kind::GLOBAL))?;
        if entry.name == "tosa.variable" {
            return Global::of_variable(op);
        }
        let is_lowered = entry.name == "llvm.mlir.global";
        let Attr::Type(ty) = op.attr(if is_lowered { "global_type" } else { "type" })? else { return None };
        let initial = match op.body().map(|initializer| &initializer.ops[..]) {
            Some([only, _]) if only.name == "llvm.mlir.undef" => Some(&Attr::Unit),
            Some(_) if is_lowered => return None,
            _ => op.attr("initial_value").or(op.attr("value")),
        };
        if is_lowered {
            llvm::global_elements(ty)?;
        }
        Some(Global {
            name: op.symbol()?,
            ty,
            is_mutable: if entry.name == "memref.global" || is_lowered {
                !op.has_flag("constant")
            } else {
                op.has_flag("is_mutable")
            },
            is_public: !is_lowered && op.is_public(),
            is_shared: false,
            is_foreign: entry.name != op.name(),
            is_lowered,
            initial,
            alignment: declared_alignment(op).ok()?,
        })
    }

    /// A `tosa.variable`. From MLIR 21 on, its `type` is only that of the elements.
    fn of_variable(op: &'ir Op) -> Option<Global<'ir>> {
        let initial = op.attr("initial_value");
        let ty = match op.attr("type")? {
            Attr::Type(ty) if ty.has_elements() => ty,
            _ => initial?.as_elements()?.0,
        };
        let name = op.symbol()?;
        Some(Global {
            name,
            ty,
            is_mutable: true,
            is_public: false,
            is_shared: false,
            is_foreign: false,
            is_lowered: false,
            alignment: declared_alignment(op).ok()?,
            initial,
        })
    }

    /// If it is what a conversion to LLVM made of `original`, it is held and compared as that was.
    pub(in crate::interp) fn stand_for(&mut self, original: &Global<'ir>) {
        if self.is_lowered && !original.is_lowered && self.name == original.name {
            *self = Global { is_mutable: self.is_mutable, initial: self.initial, ..*original };
        }
    }

    /// Whether we can read what it starts out holding.
    fn is_known(&self) -> bool {
        self.initial.is_some_and(|initial| {
            matches!(initial, Attr::Int(..) | Attr::Float(..))
                || initial.as_elements().is_some()
                || initial.as_parts().is_some()
        })
    }

    /// Whether a pass may know more than we do about what it starts out holding.
    fn is_assumed(&self) -> bool {
        match self.initial {
            _ if self.is_known() => self.is_foreign && self.is_mutable,
            Some(Attr::Str(_)) if self.is_lowered => false,
            None | Some(Attr::Unit) => self.is_foreign,
            Some(_) => true,
        }
    }

    /// What it holds when the function is called.
    pub(in crate::interp) fn start(&self, m: &mut Machine<'_>) -> Flow<Val> {
        if self.is_lowered {
            let view = llvm::start_global(m, self.ty, self.initial)?;
            m.buffers[view.buffer].read_only = !self.is_mutable;
            return Ok(view.into());
        }
        let is_uninitialised = self.initial == Some(&Attr::Unit) && !self.is_public;
        // Other code may have written to it, so half of all inputs give it other contents. A pass may know what
        // the functions of this module write.
        let may_change = self.is_mutable && (self.is_public || self.is_shared);
        let is_changed = may_change && m.rules.varies_globals && m.rules.layout % 2 == 1;
        let marks =
            if self.is_assumed() || (is_changed && !self.is_public) { m.note_dependence(false) } else { 0 };
        let mut arbitrary = Arbitrary::new(m.rules.layout, hash((self.name, m.rules.layout)), 0);
        let held = Type::tensor(self.ty.shape(), self.ty.element().clone());
        let held = if self.ty.has_elements() { &held } else { self.ty };
        let mut value = match self.initial.filter(|_| self.is_known() && !is_changed) {
            Some(initial) => literal(m, initial)?,
            None => arbitrary.value(m, held, &[])?,
        };
        value.elements_mut().iter_mut().for_each(|element| *element = element.marked(marks));
        if !self.ty.is(Container::MemRef) {
            return Ok(value);
        }
        let view = m.allocate(self.ty, self.ty.shape(), Storage::Global, 0)?;
        if !is_uninitialised {
            m.write_window(&mut ElementsMut::Memory(&view), &view.window, value.elements())?;
        }
        m.align(view.buffer, self.alignment);
        m.buffers[view.buffer].read_only = !self.is_mutable;
        Ok(view.into())
    }
}

/// The number of the global that the op's attribute `name` refers to.
pub(super) fn number<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, name: &str) -> Compiled<usize> {
    let definition = c.lookup(op, name)?;
    let global = Global::of(definition).ok_or_else(|| form(op))?;
    if global.is_assumed() {
        let (name, key) = (definition.name().to_owned(), hash(own_attributes(definition)));
        let site =
            Arc::new(CallSite { name, key, actor: Actor::Opaque, timing: Timing::Free, types: Vec::new() });
        c.assumptions.push(Assumption {
            site,
            why: Unsupported::Contents(global.name.into()),
            has_results: true,
        });
    }
    Ok(c.global_number(global))
}

fn load<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, name: &str) -> Compiled<Action<'ir>> {
    let (number, (result, _)) = (number(c, op, name)?, c.result(op)?);
    run(move |m| m.set(result, m.globals[number].clone()))
}

fn store<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, name: &str) -> Compiled<Action<'ir>> {
    let (([value], _), number) = (c.operands(op)?, number(c, op, name)?);
    run(move |m| {
        m.globals[number] = m.registers[value].clone();
        Ok(())
    })
}
