//! The steps that apply a set of patterns to the whole function.

use super::root;
use super::writer::Writer;
use crate::generate::builder::Gen;

const LINALG_PATTERNS: &[&str] = &[
    "canonicalization",
    "linalg.tiling_canonicalization",
    "linalg.erase_unnecessary_inputs",
    "linalg.fold_unit_extent_dims_via_reshapes",
    "linalg.fold_unit_extent_dims_via_slices",
    "linalg.fold_add_into_dest",
    "scf.for_loop_canonicalization",
    "tensor.fold_tensor_subset_ops",
    "tensor.merge_consecutive_insert_extract_slice",
];

/// The sets that match `pad`, `pack` and `unpack`, or what those are lowered to.
const LAYOUT_PATTERNS: &[&str] = &[
    "linalg.decompose_pack_unpack",
    "linalg.decompose_pack_unpack",
    "linalg.decompose_pad",
    "linalg.pad_vectorization",
    "tensor.fold_into_pack_and_unpack",
    "tensor.fold_tensor_empty",
    "tensor.bubble_up_extract_slice",
    "tensor.reassociative_reshape_folding",
    "tensor.decompose_concat",
    "tensor.rewrite_as_constant",
];

pub(super) fn linalg_patterns(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>) -> Option<()> {
    apply_one_of(writer, g, LINALG_PATTERNS)
}

pub(super) fn layout_patterns(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>) -> Option<()> {
    if !writer.has_packs && root::is_structured(writer.root) {
        return None;
    }
    apply_one_of(writer, g, LAYOUT_PATTERNS)
}

fn apply_one_of(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>, sets: &[&str]) -> Option<()> {
    let set = Some(g.choose.pick(sets)).filter(|set| g.features.has(set))?;
    writer.apply_patterns(set);
    Some(())
}
