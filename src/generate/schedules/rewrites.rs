//! The steps that replace a structured op by other structured ops.

use super::writer::Writer;
use super::{root, tiling};
use crate::generate::builder::Gen;
use crate::interp::{Kind, indexing_maps};

/// How often a convolution takes each rewrite that applies to it, before the next is considered.
const CONVOLUTION_REWRITE_PERCENT: u32 = 50;

/// Makes the target a `linalg.generic`, if it is not one yet.
fn generalize(writer: &mut Writer<'_>) -> Option<()> {
    writer.loops().filter(|_| root::is_structured(writer.root) && writer.root.name() != "linalg.map")?;
    if !std::mem::replace(&mut writer.is_generic, true) {
        writer.step("structured.generalize", "", &[], 1)?;
    }
    Some(())
}

pub(super) fn interchange(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>) -> Option<()> {
    let loops = writer.loops().filter(|loops| loops.len() > 1)?;
    generalize(writer)?;
    let order: Vec<i64> = g.choose.permutation(loops.len()).into_iter().map(|dim| dim as i64).collect();
    writer.step("structured.interchange", &format!("iterator_interchange = {order:?}"), &order, 1).map(drop)
}

/// Generalizes a named op and specializes it again. The step fails on a generic that no named op matches.
pub(super) fn specialize(writer: &mut Writer<'_>, _: &mut Gen<'_, '_>) -> Option<()> {
    if matches!(writer.root.name(), "linalg.generic" | "linalg.reduce") {
        return None;
    }
    generalize(writer)?;
    writer.last_step("structured.specialize", "", 1)
}

/// The transforms that each apply to a few named ops.
pub(super) fn rewrite_named_op(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>) -> Option<()> {
    let loops = writer.loops().filter(|_| !writer.is_generic)?;
    let op = writer.root;
    let has_2d_window = ["nhwc", "nchw"].iter().any(|layout| op.name().contains(layout));
    let has_img2col = has_2d_window && op.is(Kind::CONVOLUTION) && loops.iter().all(|nth| nth.is_static);
    match op.name() {
        "linalg.matmul" | "linalg.batch_matmul" if !op.results.is_empty() => {
            writer.last_step("structured.transpose_matmul", g.choose.pick(&["<lhs>", "<rhs>"]), 1)
        }
        "linalg.conv_2d_nhwc_fhwc" if g.choose.chance(CONVOLUTION_REWRITE_PERCENT) => {
            writer.last_step("structured.transpose_conv2d", "", 1)
        }
        _ if has_img2col && g.choose.chance(CONVOLUTION_REWRITE_PERCENT) => {
            writer.last_step("structured.convert_conv2d_to_img2col", "", 2)
        }
        _ if has_2d_window => decompose_window(writer, loops.len()),
        _ => None,
    }
}

/// Turns a 2-D convolution or pooling into a 1-D one. That needs a window and an output of one row, so the
/// two loops over rows are tiled by 1 first.
fn decompose_window(writer: &mut Writer<'_>, loop_count: usize) -> Option<()> {
    let maps = indexing_maps(writer.root).ok()?;
    let input_row = maps.first()?.results.iter().find(|subscript| subscript.as_dim().is_none())?;
    let runs_over_rows = |dim| input_row.any(&|expr| expr.as_dim() == Some(dim));
    let sizes: Vec<i64> = (0..loop_count).map(|dim| runs_over_rows(dim).into()).collect();
    tiling::tile_by(writer, &sizes, "")?;
    writer.last_step("structured.decompose", "", 1)
}
