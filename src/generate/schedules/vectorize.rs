//! The steps that vectorize.

use super::root;
use super::writer::{ANY_OP, Writer, bound, draw_flags};
use crate::generate::builder::Gen;
use crate::ir::{Attr, DYNAMIC, Value};
use crate::schedule::Loop;

/// How often an op of static shape, which needs no vector sizes, gets them.
const NEEDLESS_SIZES_PERCENT: u32 = 35;
/// By how much a vector is longer than its loop. The lanes beyond the loop are masked.
const SPARE_LANES: &[i64] = &[0, 0, 1, 2];

const OP_FLAGS: &[&str] = &["create_named_contraction", "vectorize_nd_extract"];
const FUNCTION_FLAGS: &[&str] = &[
    "vectorize_padding",
    "fold_type_extensions_into_contract",
    "flatten_1d_depthwise_conv",
    "disable_multi_reduction_to_contract_patterns",
    "disable_transfer_permutation_map_lowering_patterns",
];

pub(super) fn vectorize(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>) -> Option<()> {
    let loops = writer.loops().filter(|loops| can_vectorize(writer, loops))?;
    let op = writer.root;
    let takes_sizes = root::is_structured(op) && root::has_plain_maps(op);
    let has_sizes = op.name() == "tensor.pad"
        || (takes_sizes && (!is_static(&loops) || g.choose.chance(NEEDLESS_SIZES_PERCENT)));
    let sizes: Vec<i64> = loops.iter().map(|&nth| bound(nth) + g.choose.pick(SPARE_LANES)).collect();
    let sizes = if has_sizes { format!("vector_sizes {sizes:?}") } else { String::new() };
    let flags = draw_flags(g, OP_FLAGS);
    let target = writer.take_target()?;
    writer.line(format!("transform.structured.vectorize {target} {sizes} {flags} : {ANY_OP}"));
    writer.has_vectors = true;
    Some(())
}

fn is_static(loops: &[Loop]) -> bool {
    loops.iter().all(|nth| nth.is_static)
}

/// Whether the target meets the vectorizer's preconditions. The step fails if it does not.
fn can_vectorize(writer: &Writer<'_>, loops: &[Loop]) -> bool {
    let op = writer.root;
    if root::is_structured(op) {
        let is_static_1d_window = is_static(loops) && op.name().contains("wc");
        let reduces = loops.iter().any(|nth| nth.is_reduction);
        return (root::has_plain_maps(op) || is_static_1d_window)
            && loops.iter().all(|&nth| bound(nth) > 0)
            && (!reduces || root::accumulates(op));
    }
    // What is left is a `pad`, a `pack` or an `unpack`.
    let low_padding = op.attr("static_low").and_then(Attr::as_ints).unwrap_or_default();
    let has_static_shape = |value: &Value| !value.ty().shape().contains(&DYNAMIC);
    writer.is_at_start()
        && low_padding.iter().all(|&low| low == 0)
        && (op.name() == "tensor.pad" || op.operands.iter().all(has_static_shape))
}

/// Vectorizes every op of the function that can be.
pub(super) fn vectorize_function(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>) -> Option<()> {
    let function = writer.match_all("func.func", ANY_OP);
    let flags = draw_flags(g, FUNCTION_FLAGS);
    writer.step_on(&function, "structured.vectorize_children_and_apply_patterns", &flags, 1);
    (writer.has_packs, writer.has_vectors) = (false, true);
    Some(())
}
