//! The steps that cut loops into parts.

use super::root;
use super::writer::{ANY_OP, Writer, bound, draw_flags, handle_type};
use crate::generate::builder::Gen;
use crate::schedule::{Loop, StepKind};

const TILE_USING_FOR: &str = "structured.tile_using_for";

const INTERCHANGE_PERCENT: u32 = 25;
/// How often `tile_using_forall` gets numbers of threads in place of tile sizes.
const THREAD_COUNTS_PERCENT: u32 = 40;
const FUSE_INTO_FORALL_PERCENT: u32 = 25;
const REDUCE_IN_FORALL_PERCENT: u32 = 35;
const PEEL_FRONT_PERCENT: u32 = 30;

fn tiled_dims(sizes: &[i64]) -> impl DoubleEndedIterator<Item = usize> {
    (0..sizes.len()).filter(|&dim| sizes[dim] != 0)
}

/// Remembers the innermost new loop whose last tile may be partial, for [`peel`]. `handles` has one for each
/// tiled loop, or none if the new loops cannot be peeled.
fn note_uneven_loop(writer: &mut Writer<'_>, sizes: &[i64], handles: &[String]) -> Option<()> {
    let loops = writer.loops()?;
    let uneven = tiled_dims(sizes).enumerate().filter(|&(_, dim)| !loops[dim].is_static);
    if let Some((position, dim)) = uneven.last() {
        writer.uneven_loop = handles.get(position).filter(|_| sizes[dim] > 1 && !writer.has_packs).cloned();
    }
    Some(())
}

/// Applies `tile_using_for`, and gives the handles to the new loops.
pub(super) fn tile_by(writer: &mut Writer<'_>, sizes: &[i64], options: &str) -> Option<Vec<String>> {
    let syntax = format!("tile_sizes {sizes:?} {options}");
    Some(writer.step(TILE_USING_FOR, &syntax, sizes, 1 + tiled_dims(sizes).count())?.split_off(1))
}

pub(super) fn tile(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>) -> Option<()> {
    let sizes = writer.draw_sizes(g, StepKind::named(TILE_USING_FOR))?;
    if g.choose.chance(INTERCHANGE_PERCENT) {
        tile_by(writer, &sizes, &format!("interchange = {:?}", g.choose.permutation(sizes.len())))?;
        return note_uneven_loop(writer, &sizes, &[]);
    }
    let handles = tile_by(writer, &sizes, "")?;
    note_uneven_loop(writer, &sizes, &handles)
}

pub(super) fn tile_to_threads(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>) -> Option<()> {
    let name = "structured.tile_using_forall";
    let sizes = writer.draw_sizes(g, StepKind::named(name))?;
    if g.choose.chance(THREAD_COUNTS_PERCENT) {
        return writer.last_step(name, &format!("num_threads {sizes:?}"), 2);
    }
    writer.step(name, &format!("tile_sizes {sizes:?}"), &sizes, 2)?;
    note_uneven_loop(writer, &sizes, &[])
}

pub(super) fn fuse(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>) -> Option<()> {
    if writer.root.results.is_empty() {
        return None;
    }
    let name = "structured.fuse";
    let has_keywords = g.features.has("fuse with keywords");
    let uses_forall = has_keywords && g.choose.chance(FUSE_INTO_FORALL_PERCENT);
    let sizes = writer.draw_sizes(g, StepKind::find(name, |flag| uses_forall && flag == "use_forall"))?;
    let syntax = match has_keywords {
        true if uses_forall => format!("tile_sizes {sizes:?} {{use_forall}}"),
        true => format!("tile_sizes {sizes:?} {}", draw_flags(g, &["apply_cleanup"])),
        false if g.features.has("fuse with a list") => format!("{sizes:?}"),
        false => format!("{{tile_sizes = {sizes:?}}}"),
    };
    let new_loops = if uses_forall { 1 } else { tiled_dims(&sizes).count() };
    writer.step(name, &syntax, &sizes, 1 + new_loops)?;
    note_uneven_loop(writer, &sizes, &[])
}

pub(super) fn split(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>) -> Option<()> {
    let loops = writer.loops().filter(|_| root::is_structured(writer.root))?;
    let dim = g.choose.any((0..loops.len()).filter(|&dim| bound(loops[dim]) > 1))?;
    let point = g.choose.range(1..=bound(loops[dim]) - 1);
    let target = writer.take_target()?;
    writer
        .line(format!("transform.structured.split {target} after {point} {{dimension = {dim}}} : {ANY_OP}"));
    Some(())
}

/// The loops of the target, if it accumulates into a single tensor.
fn loops_of_reduction(writer: &Writer<'_>) -> Option<Vec<Loop>> {
    let op = writer.root;
    writer.loops().filter(|_| root::is_structured(op) && op.results.len() == 1 && root::accumulates(op))
}

pub(super) fn split_reduction(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>) -> Option<()> {
    let mut reductions = loops_of_reduction(writer)?;
    reductions.retain(|nth| nth.is_reduction);
    let [Loop { is_static: true, static_bound: Some(trips), .. }] = reductions[..] else { return None };
    let factor = g.choose.any((2..=trips).filter(|factor| trips % factor == 0))?;
    let dim = g.choose.below(writer.root.results[0].ty().shape().len() + 1);
    let option = g.choose.pick(&["", "", ", inner_parallel", ", use_scaling_algorithm", ", use_alloc"]);
    let syntax = format!("{{split_factor = {factor}, insert_split_dimension = {dim}{option}}}");
    writer.last_step("structured.split_reduction", &syntax, 4)
}

pub(super) fn tile_reduction(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>) -> Option<()> {
    loops_of_reduction(writer)?;
    let name = "structured.tile_reduction_using_for";
    let sizes = writer.draw_sizes(g, StepKind::named(name))?;
    if g.choose.chance(REDUCE_IN_FORALL_PERCENT) {
        let syntax = format!("by num_threads = {sizes:?}");
        return writer.last_step("structured.tile_reduction_using_forall", &syntax, 4);
    }
    writer.last_step(name, &format!("by tile_sizes = {sizes:?}"), 4)
}

pub(super) fn peel(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>) -> Option<()> {
    let uneven_loop = writer.uneven_loop.take()?;
    let (typed_loop, ty) = (writer.next_handle(), handle_type("scf.for"));
    let front = g.choose.chance(PEEL_FRONT_PERCENT);
    writer.line(format!("{typed_loop} = transform.cast {uneven_loop} : {ANY_OP} to {ty}"));
    writer.line(format!(
        "transform.loop.peel {typed_loop} {{peel_front = {front}}} : ({ty}) -> ({ANY_OP}, {ANY_OP})"
    ));
    // Peeling copies the target, so there are two of it now.
    writer.take_target();
    Some(())
}
