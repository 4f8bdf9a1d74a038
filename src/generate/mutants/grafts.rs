//! Mutations that bring in an op of another program, with its types changed to fit.
//!
//! Mostly it is one that stood next to an op of the same name there, as in SynthFuzz.

use super::library::{Example, is_same_kind};
use super::types::keeps_payloads;
use super::{Mutator, Site};
use crate::ir::{Block, Op, Type, Value};
use crate::retype::{change_size, change_types};

const USUAL_NEIGHBOUR_PERCENT: u32 = 65;
/// How often an input of a graft is a value that is already in scope, where there is one of its type.
const REUSE_PERCENT: u32 = 75;
/// How many ops a graft may bring along, one behind the other, to compute its inputs.
const DEPTH: usize = 2;
/// How many examples are drawn in search of one that fits.
const DRAWS: usize = 24;

impl<'g> Mutator<'g, '_> {
    pub(super) fn graft_producer(&mut self, site: &mut Site<'_>) -> Option<()> {
        let (position, old) = self.any_operand(site, |_| true)?;
        let (library, name) = (self.library, site.op().name.clone());
        let donor = self.find(old.ty(), |g, is_usual| {
            let example = match is_usual {
                true => library.producer(library.any_named(g.choose, &name)?.op.operands.get(position)?)?,
                false => library.any(g.choose)?,
            };
            Some((example, example.op.results.first()?))
        })?;
        let ops = self.fit(donor, &old, site.visible)?;
        site.op().operands[position] = ops.last()?.results[0].clone();
        site.insert_before(ops);
        Some(())
    }

    pub(super) fn graft_consumer(&mut self, site: &mut Site<'_>) -> Option<()> {
        let (library, name, old) = (self.library, site.op().name.clone(), site.op().results.first()?.clone());
        let donor = self.find(old.ty(), |g, is_usual| {
            if is_usual {
                let result = library.any_named(g.choose, &name)?.op.results.first()?;
                return Some((library.any_consumer(g.choose, result)?, result));
            }
            let example = library.any(g.choose)?;
            Some((example, g.choose.any(&example.op.operands)?))
        })?;
        let ops = self.fit(donor, &old, site.visible)?;
        let mut rest = Block { args: Vec::new(), ops: site.block.ops.split_off(site.at + 1) };
        match ops.last().and_then(|graft| graft.results.first()) {
            Some(new) if new.ty() == old.ty() && self.g.choose.chance(60) => rest.replace_uses(&old, new),
            Some(new) if site.is_outermost => self.returned.push(new.clone()),
            _ => {}
        }
        site.block.ops.extend(ops.into_iter().chain(rest.ops));
        Some(())
    }

    /// An example, and its value that is to stand where one of type `wanted` does. `draw` is told whether to
    /// draw a usual neighbour.
    fn find(
        &mut self,
        wanted: &Type,
        draw: impl Fn(&mut super::Gen<'_, '_>, bool) -> Option<(&'g Example, &'g Value)>,
    ) -> Option<(&'g Example, &'g Value)> {
        let is_usual = self.g.choose.chance(USUAL_NEIGHBOUR_PERCENT);
        let drawn = (0..DRAWS).filter_map(|attempt| draw(&mut self.g, is_usual && attempt < DRAWS / 2));
        let mut fitting = drawn.filter(|(_, joint)| is_same_kind(joint.ty(), wanted));
        // Another rank seldom verifies.
        fitting.find(|(_, joint)| joint.ty().shape().len() == wanted.shape().len())
    }

    /// Copies of an example and of what it needs, typed so that its value `joint` has the type of `host`. If
    /// that is an operand, `host` takes its place.
    fn fit(
        &mut self,
        (example, joint): (&Example, &Value),
        host: &Value,
        visible: &[Value],
    ) -> Option<Vec<Op>> {
        let mut fragment = Block { args: vec![joint.clone()], ops: Vec::new() };
        if !example.inputs.contains(joint) {
            fragment.args.clear();
        }
        let takes_host = !fragment.args.is_empty();
        self.gather(example, DEPTH, &mut fragment);

        let mut holder = Op::new("", [], []).with_body(fragment);
        let (from, to) = (joint.ty(), host.ty());
        if !keeps_payloads(&holder, from.element(), to.element()) {
            return None;
        }
        let with_element = |ty: &Type| {
            if ty.element() == from.element() { ty.with_element(to.element().clone()) } else { ty.clone() }
        };
        change_types(&mut holder, |ty| if ty == from { to.clone() } else { with_element(ty) });
        for (&old, &new) in from.shape().iter().zip(to.shape()).filter(|(old, _)| !to.shape().contains(old)) {
            change_size(&mut holder, old, new);
        }

        let mut fragment = holder.regions.remove(0).remove(0);
        for (position, input) in std::mem::take(&mut fragment.args).iter().enumerate() {
            let is_host = if takes_host {
                position == 0
            } else {
                input.ty() == to && self.g.choose.chance(REUSE_PERCENT)
            };
            let known = self.g.choose.any(visible.iter().filter(|value| value.ty() == input.ty()));
            let value = match known.filter(|_| self.g.choose.chance(REUSE_PERCENT)) {
                _ if is_host => host.clone(),
                Some(value) => value.clone(),
                None => self.new_argument(input.ty()),
            };
            fragment.replace_uses(input, &value);
        }
        Some(fragment.ops)
    }

    /// Appends an example to a block, after the ops that compute some of its inputs. The other inputs become
    /// arguments of the block. An index is always computed, since most values would be out of bounds.
    fn gather(&mut self, example: &Example, depth: usize, fragment: &mut Block) {
        for input in &example.inputs {
            if fragment.args.contains(input) || fragment.ops.iter().any(|op| op.results.contains(input)) {
                continue;
            }
            let producer = self.library.producer(input).filter(|it| depth > 0 || it.inputs.is_empty());
            match producer
                .filter(|_| matches!(input.ty(), Type::Index | Type::Other(_)) || self.g.choose.chance(50))
            {
                Some(producer) => self.gather(producer, depth.saturating_sub(1), fragment),
                None => fragment.args.push(input.clone()),
            }
        }
        fragment.ops.push(example.op.clone());
    }
}
