//! The steps that pad and pack the operands of an op.

use super::root;
use super::writer::{Writer, handle_type};
use crate::generate::builder::Gen;
use crate::ir::{Type, Value};
use crate::schedule::StepKind;

/// How often the `unpack` ops that packing has made are lowered, and not the `pack` ops.
const LOWER_UNPACK_PERCENT: u32 = 50;

/// The ops that each lowering gives handles to.
const LOWERED_PACK: &[&str] = &["tensor.pad", "tensor.expand_shape", "linalg.transpose"];
const LOWERED_UNPACK: &[&str] =
    &["tensor.empty", "linalg.transpose", "tensor.collapse_shape", "tensor.extract_slice"];

fn can_change_layout(writer: &Writer<'_>) -> bool {
    root::is_structured_on_tensors(writer.root) && root::has_plain_maps(writer.root)
}

pub(super) fn pad(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>) -> Option<()> {
    let (name, op) = ("structured.pad", writer.root);
    let has_scalar = op.operands.iter().any(|operand| operand.ty().as_shaped().is_none());
    if has_scalar || !can_change_layout(writer) {
        return None;
    }
    // MLIR pads a loop up to its static bound, so it needs one.
    let kind = StepKind::named(name);
    let sizes = writer.draw_sizes_where(g, |nth| nth.static_bound.is_some() && kind.may_change(op, nth))?;
    let (dims, multiples): (Vec<usize>, Vec<i64>) =
        sizes.iter().enumerate().filter(|(_, size)| **size != 0).unzip();
    let zeros = op.operands.iter().map(zero_element).collect::<Vec<_>>().join(", ");
    let nofold: Vec<usize> = op.operands.iter().map(|_| g.choose.below(2)).collect();
    let copy = g.choose.pick(&["none", "linalg.copy", "bufferization.materialize_in_destination"]);
    let syntax = format!(
        "pad_to_multiple_of {multiples:?} {{padding_values = [{zeros}], padding_dimensions = {dims:?}, \
         nofold_flags = {nofold:?}, copy_back_op = \"{copy}\"}}"
    );
    writer.step(name, &syntax, &sizes, 3).map(drop)
}

fn zero_element(operand: &Value) -> String {
    match operand.ty().element() {
        ty @ Type::Float(_) => format!("0.0 : {ty}"),
        ty => format!("0 : {ty}"),
    }
}

pub(super) fn pack(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>) -> Option<()> {
    if !can_change_layout(writer) {
        return None;
    }
    let name = "structured.pack";
    let sizes = writer.draw_sizes(g, StepKind::named(name))?;
    writer.has_packs = true;
    writer.last_step(name, &format!("packed_sizes = {sizes:?}"), 1)
}

/// Lowers every `pack` of the function, or every `unpack`.
pub(super) fn lower_packs(writer: &mut Writer<'_>, g: &mut Gen<'_, '_>) -> Option<()> {
    if !std::mem::take(&mut writer.has_packs) {
        return None;
    }
    let lowers_unpack = writer.root.name().ends_with("unpack")
        || (root::is_structured(writer.root) && g.choose.chance(LOWER_UNPACK_PERCENT));
    let (name, lowered) = if lowers_unpack { ("unpack", LOWERED_UNPACK) } else { ("pack", LOWERED_PACK) };
    let op_name = format!("{}.{name}", g.pack_dialect());
    let ty = handle_type(&op_name);
    let result_types = lowered.iter().map(|name| handle_type(name)).collect::<Vec<_>>().join(", ");
    let handle = writer.match_all(&op_name, &ty);
    writer.line(format!("transform.structured.lower_{name} {handle} : ({ty}) -> ({result_types})"));
    Some(())
}
