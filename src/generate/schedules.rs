//! A linalg program, and a short schedule for its last op.

use super::builder::Gen;
use super::idioms::Idiom;
use super::size::Size;
use super::structured::Site;
use super::tensors::{Chain, Producer};
use super::transforms::{MARK, schedule_for};
use crate::ir::{Attr, Container, Value};

pub(crate) fn schedules(g: &mut Gen<'_, '_>) -> Vec<Value> {
    let result = root(g);
    let Some(last) = g.last_op() else { return vec![result] };
    *last = last.clone().with_discardable(MARK, Attr::Unit);
    let root = last.clone();
    let results = root.results.clone();
    let schedule = schedule_for(g, root);
    g.definitions.push(schedule);
    results
}

/// Emits the program, which ends in the op to be transformed.
fn root(g: &mut Gen<'_, '_>) -> Value {
    let mut shape = g.extents();
    if g.choose.chance(45) {
        shape.iter_mut().for_each(|size| *size = Size::fixed(size.largest()));
    }
    if g.choose.chance(28) {
        let mut chain = Chain::draw(g).with_fuel(g.choose.count(0..=2, 35));
        let producer = g.choose.pick::<Producer>(&[Chain::pack, Chain::unpack, Chain::pad, Chain::generic]);
        if let Some(result) = producer(&mut chain, g, &shape) {
            return result;
        }
    }
    let container = if g.choose.chance(8) { Container::MemRef } else { Container::Tensor };
    let producers = usize::from(g.choose.chance(30));
    let element = g.scalar_type();
    // Most transforms treat reductions and named contractions apart. Whatever splits a loop has to work
    // out what each part reads.
    let skews = g.choose.pick(&[0, 0, 60]);
    let site = Site { named: 60, reductions: 50, skews, ..g.site(container, producers) };
    if g.choose.chance(20) {
        let site = Site { casts: g.choose.pick(&[0, 60]), ..site };
        return g.idiom(Idiom::Contraction, &site, &shape, &element);
    }
    g.structured(&site, &shape, &element)
}
