//! Ops without a meaning, and calls to declared functions. Each is an arbitrary function of its name, its
//! attributes and its operands, the same before and after a pass.

use super::arbitrary::Arbitrary;
use super::code::{Action, Code, run};
use super::compile::{Compiled, Compiler, Unsupported, may_be_exit};
use super::foreign::{Effects, dialects};
use super::machine::{Flow, Machine, Slots, Stop};
use super::memory::Storage;
use super::table::Kind;
use super::trace::{Actor, Answer, CallSite, Timing, hash};
use super::value::{Scalar, Tensor, Val, View};
use crate::ir::{Attr, Block, Container, Layout, Op, Region, Type, Value};
use std::sync::Arc;

/// How often each region of an opaque op is run on arbitrary arguments, to see what it yields.
const REGION_RUNS: u64 = 2;

/// An op or a declared function whose meaning a program's verdict assumes to be arbitrary.
#[derive(Clone, Debug)]
pub(crate) struct Assumption {
    pub site: Arc<CallSite>,
    /// What is unknown about it.
    pub why: Unsupported,
    pub has_results: bool,
}

/// A buffer that unknown code handed out. What it holds at the end is observable.
pub(super) struct Handout {
    answer: u64,
    view: Arc<View>,
    ty: Type,
    initial: Tensor,
    site: Arc<CallSite>,
}

struct Opaque<'ir> {
    site: Arc<CallSite>,
    operands: Slots,
    results: Slots,
    op: &'ir Op,
    regions: Vec<(Code<'ir>, &'ir Block)>,
    /// Whether its regions do more than compute.
    regions_act: bool,
    may_write: bool,
}

fn types(values: &[Value]) -> impl Iterator<Item = &Type> {
    values.iter().map(Value::ty)
}

/// An attribute with a dialect's prefix is an annotation, which no built-in op is affected by either.
pub(crate) fn own_attributes(op: &Op) -> Vec<(&str, &Attr)> {
    let own = op.attrs.iter().filter(|attr| !attr.name.contains('.'));
    own.map(|attr| (attr.name.as_str(), &attr.value)).collect()
}

pub(super) fn opaque_op<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, why: Unsupported) -> Compiled<Action<'ir>> {
    let (actor, timing) = match dialects().effects(op, c.scope) {
        Effects::Pure => (Actor::Opaque, Timing::Free),
        Effects::Reads => (Actor::Opaque, Timing::AfterEffects),
        Effects::Writes => (Actor::Opaque, Timing::Effect),
        // An op that we know, in a form that we do not, is no call to unknown code even if the subject lacks it.
        Effects::Unregistered if op.entry().is_some() => (Actor::Opaque, Timing::Effect),
        Effects::Unregistered => (Actor::Unknowable, Timing::Effect),
    };
    let (mut regions, mut observed, mut outline) =
        (Vec::new(), Vec::from_iter(types(&op.operands).cloned()), Vec::new());
    for (position, region) in op.regions.iter().enumerate() {
        let Some(entry) = region.first() else { continue };
        let code = c.foreign_region(op, position)?;
        let exit =
            region.iter().zip(&code.0).find_map(|(block, code)| block.ops.last().filter(|_| code.leaves()));
        (0..REGION_RUNS)
            .for_each(|_| observed.extend(exit.into_iter().flat_map(|exit| types(&exit.operands)).cloned()));
        outline.push((
            position,
            Vec::from_iter(types(&entry.args)),
            exit.map(|exit| (exit.name(), own_attributes(exit))),
        ));
        regions.push((code, entry));
    }
    let key = hash((op.name(), own_attributes(op), &observed, Vec::from_iter(types(&op.results)), outline));
    let site = CallSite { name: op.name().into(), key, actor, timing, types: observed };
    Opaque::action(c, op, site, why, regions, timing == Timing::Effect)
}

/// A call to a function without a body. It stays the same call if a pass turns its tensors into memrefs.
pub(super) fn declared_call<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, callee: &Op) -> Compiled<Action<'ir>> {
    const SAY_NOTHING: [&str; 4] = ["sym_name", "sym_visibility", "function_type", "llvm.emit_c_interface"];
    let name = callee.symbol().unwrap_or_default();
    // An attribute, such as `llvm.readnone`, may tell a pass what the function does.
    let is_bare = callee.attrs.iter().all(|attr| SAY_NOTHING.contains(&attr.name.as_str()));
    let outline = |values| {
        Vec::from_iter(
            types(values).map(|ty| (ty.element(), ty.shape().len(), ty.is_unranked(), layout_map(ty))),
        )
    };
    let site = CallSite {
        name: format!("@{name}"),
        key: hash((name, outline(&op.operands), outline(&op.results))),
        actor: if is_bare { Actor::Unknowable } else { Actor::Opaque },
        timing: Timing::Effect,
        types: types(&op.operands).cloned().collect(),
    };
    // The functions of the runner's library that print only read their buffers.
    let may_write = !name.starts_with("print");
    Opaque::action(c, op, site, Unsupported::Undefined(name.into()), Vec::new(), may_write)
}

/// A pass that changes a layout map may change the shape with it.
fn layout_map(ty: &Type) -> Option<&Layout> {
    ty.as_shaped().map(|shaped| &shaped.layout).filter(|layout| matches!(layout, Layout::Map(_)))
}

/// Whether running it does no more than compute what it yields.
fn only_computes(region: &Region) -> bool {
    let mut only_computes = true;
    for block in region {
        let has_exit = block.ops.last().is_some_and(may_be_exit);
        for op in &block.ops[..block.ops.len() - usize::from(has_exit)] {
            op.walk(&mut |op| {
                let has_buffer = op.operands.iter().any(|operand| operand.ty().is(Container::MemRef));
                let gives_values = !op.results.is_empty() || op.is(Kind::TERMINATOR);
                only_computes &= op.entry().is_some() && gives_values && !has_buffer && !op.is(Kind::CALL);
            });
        }
    }
    only_computes
}

impl<'ir> Opaque<'ir> {
    fn action(
        c: &mut Compiler<'ir>,
        op: &'ir Op,
        site: CallSite,
        why: Unsupported,
        regions: Vec<(Code<'ir>, &'ir Block)>,
        may_write: bool,
    ) -> Compiled<Action<'ir>> {
        let site = Arc::new(site);
        c.assumptions.push(Assumption { site: site.clone(), why, has_results: !op.results.is_empty() });
        let opaque = Opaque {
            site,
            operands: c.slots(&op.operands),
            results: c.slots(&op.results),
            op,
            regions,
            regions_act: !op.regions.iter().all(only_computes),
            may_write,
        };
        run(move |m| opaque.run(m).map_err(Stop::on_memory))
    }

    fn run(&self, m: &mut Machine<'_>) -> Flow {
        let operands = m.get_all(&self.operands);
        let observe = |(operand, ty)| self.observe(m, operand, ty);
        let mut observed: Vec<Val> =
            operands.iter().zip(types(&self.op.operands)).map(observe).collect::<Flow<_>>()?;
        self.run_regions(m, &mut observed)?;
        let is_dependent = self.site.actor == Actor::Opaque
            || observed.iter().flat_map(Val::elements).any(|element| element.depends_on_opaque());
        let Answer { seed: answer, overwrites } =
            m.ask(&self.site, observed, self.overwrites(m, &operands))?;
        // Once the effects have diverged, the two runs get unrelated answers.
        let marks = match is_dependent || m.recorder.divergence.is_some() {
            true => m.note_dependence(is_dependent && self.may_steer(m)),
            false => 0,
        };
        let typed: Vec<(&Val, &Type)> = operands.iter().zip(types(&self.op.operands)).collect();
        for (position, &(operand, ty)) in typed.iter().enumerate() {
            if let Val::MemRef(view) = operand {
                m.buffers[view.buffer].marks |= marks;
                if position < 64 && overwrites >> position & 1 == 1 {
                    let mut arbitrary =
                        Arbitrary::new(m.rules.layout, hash((answer, "operand", position)), 0);
                    let contents = arbitrary.tensor(m, &view.window.sizes, ty.scalar())?;
                    m.write_all(view, &contents)?;
                }
            }
        }
        for (position, (ty, &slot)) in types(&self.op.results).zip(&self.results).enumerate() {
            let result = self.result(m, ty, &typed, hash((answer, position)), marks)?;
            m.set(slot, result)?;
        }
        Ok(())
    }

    /// Whether what it does may decide which code runs, or what shapes are. An op without results may state
    /// a fact about a condition, or that it is never reached. One with effects may change globals.
    fn may_steer(&self, m: &Machine<'_>) -> bool {
        let Op { operands, results, .. } = self.op;
        let states_fact =
            results.is_empty() && (operands.is_empty() || types(operands).any(|ty| *ty == Type::I1));
        let is_open = |ty: &Type| ty.is_unranked() || ty.shape().iter().any(|&size| size < 0);
        states_fact
            || types(results).any(is_open)
            || (self.site.timing == Timing::Effect && !m.globals.is_empty())
    }

    /// What the op can see of an operand. One without effects cannot look into a buffer.
    fn observe(&self, m: &mut Machine<'_>, operand: &Val, ty: &Type) -> Flow<Val> {
        let (Val::MemRef(view), Timing::Free) = (operand, self.site.timing) else {
            return m.contents(operand.clone()).map(|held| m.export(held, ty));
        };
        let (identity, window) = (m.buffers[view.buffer].identity as i64, &view.window);
        let numbers = [&[identity, window.offset][..], &window.sizes, &window.strides].concat();
        Ok(Tensor::new(&[numbers.len()], numbers.into_iter().map(Scalar::index).collect()).into())
    }

    /// Adds what each region yields to what the op sees.
    fn run_regions(&self, m: &mut Machine<'_>, observed: &mut Vec<Val>) -> Flow {
        for (position, (code, entry)) in self.regions.iter().enumerate() {
            // A pass may know when the region runs, and on what.
            let marks =
                if self.site.actor == Actor::Opaque { m.note_dependence(self.regions_act) } else { 0 };
            for turn in 0..REGION_RUNS {
                let seed = hash((self.site.key, position, turn, m.rules.layout));
                let mut arbitrary = Arbitrary::new(m.rules.layout, seed, marks);
                let args: Vec<Val> =
                    types(&entry.args).map(|ty| arbitrary.value(m, ty, &[])).collect::<Flow<_>>()?;
                let yielded = code.call(m, args.clone())?;
                for value in yielded {
                    let (held, ty) = (m.contents(value)?, self.site.types.get(observed.len()));
                    observed.push(m.export(held, ty.unwrap_or(&Type::I64)));
                }
                for (nth, (arg, ty)) in args.into_iter().zip(types(&entry.args)).enumerate() {
                    m.hand_out(&self.site, hash((seed, nth)), arg, ty)?;
                }
            }
        }
        Ok(())
    }

    /// See [`Answer::overwrites`]. On half of all inputs it writes nothing, so that what its buffers hold goes on to
    /// show in later outputs.
    fn overwrites(&self, m: &Machine<'_>, operands: &[Val]) -> u64 {
        let is_writable = |operand: &Val| {
            let Val::MemRef(view) = operand else { return false };
            !m.buffers[view.buffer].read_only && m.buffers[view.buffer].storage != Storage::Freed
        };
        let writable = operands
            .iter()
            .take(64)
            .rev()
            .fold(0, |bits, operand| bits << 1 | u64::from(is_writable(operand)));
        if self.may_write && m.rules.layout % 2 == 1 { writable } else { 0 }
    }

    fn result(
        &self,
        m: &mut Machine<'_>,
        ty: &Type,
        operands: &[(&Val, &Type)],
        seed: u64,
        marks: u8,
    ) -> Flow<Val> {
        // An op without effects gives the same buffer each time.
        let earlier =
            m.handouts.iter().find(|handout| handout.answer == seed && self.site.timing != Timing::Effect);
        if let Some(handout) = earlier.filter(|_| ty.is(Container::MemRef)) {
            return Ok(Val::MemRef(handout.view.clone()));
        }
        let value = Arbitrary::new(m.rules.layout, seed, marks).value(m, ty, operands)?;
        if let Val::MemRef(view) = &value {
            m.buffers[view.buffer].marks = marks;
            m.hand_out(&self.site, seed, value.clone(), ty)?;
        }
        Ok(value)
    }
}

impl Machine<'_> {
    /// Notes that something depends on an opaque op. Gives the mark for such values, if the run tracks them.
    pub fn note_dependence(&mut self, steers: bool) -> u8 {
        self.seen.opaque = true;
        self.seen.steered_by_opaque |= steers;
        if self.rules.tracks_opaque { Scalar::OPAQUE } else { 0 }
    }

    /// Does nothing for a value that is no memref.
    fn hand_out(&mut self, site: &Arc<CallSite>, answer: u64, memref: Val, ty: &Type) -> Flow {
        let Val::MemRef(view) = memref else { return Ok(()) };
        self.spend(self.handouts.len())?;
        self.buffers[view.buffer].identity = answer;
        let initial = self.read_all(&view)?;
        self.handouts.push(Handout { answer, view, ty: ty.clone(), initial, site: site.clone() });
        Ok(())
    }

    /// Makes an effect of the final contents of each buffer that unknown code handed out and the program changed.
    pub fn show_handouts(&mut self) -> Flow {
        let handouts = std::mem::take(&mut self.handouts);
        self.without_order(|m| handouts.into_iter().try_for_each(|handout| m.show_handout(handout)))
    }

    fn show_handout(&mut self, Handout { answer, view, ty, initial, site }: Handout) -> Flow {
        let expected = self.recorder.expected_operands(answer);
        let operands = match self.buffers[view.buffer].storage {
            // A pass may know that the program owns it, and free it.
            Storage::Freed => expected,
            _ if !self.recorder.watches(answer) => None,
            _ => {
                let [initial, contents] =
                    [initial, self.read_all(&view)?].map(|held| self.export(held.into(), &ty));
                let is_same = |(old, new): (&Scalar, &Scalar)| old.bits == new.bits && !new.is_poison();
                let is_untouched = initial.elements().iter().zip(contents.elements()).all(is_same);
                (!is_untouched || expected.is_some()).then(|| vec![contents])
            }
        };
        let (name, types) = (format!("the buffer from {}", site.name), vec![ty]);
        let site = Arc::new(CallSite { name, key: answer, actor: site.actor, timing: Timing::Effect, types });
        operands.map_or(Ok(()), |operands| self.happen(&site, operands))
    }
}
