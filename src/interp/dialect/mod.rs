//! The ops that are more than a formula on elements, a file for each dialect or family.

mod affine;
mod basis;
mod bufferization;
mod complex;
mod constants;
mod control;
mod dma;
mod globals;
mod gpu;
mod linalg;
mod llvm;
mod loops;
mod memref;
mod output;
mod pack;
mod reductions;
mod slices;
mod softmax;
mod structured_ops;
mod tensor;
mod tosa;
mod vector;
mod views;

pub(crate) use control::IDENTITY;
pub(super) use control::call_definition;
pub(crate) use globals::Global;
pub(crate) use linalg::indexing_maps;
pub(super) use llvm::Lowering;
pub(crate) use output::FAILED_ASSERTION;
pub(crate) use reductions::ATOMIC_KINDS;

use super::table::Table;

pub(super) fn tables() -> impl Iterator<Item = Table> {
    let tables: [Table; _] = [
        affine::OPS,
        basis::OPS,
        bufferization::OPS,
        complex::OPS,
        constants::OPS,
        control::OPS,
        dma::OPS,
        globals::OPS,
        gpu::OPS,
        linalg::OPS,
        output::OPS,
        loops::OPS,
        memref::OPS,
        pack::OPS,
        softmax::OPS,
        structured_ops::OPS,
        tensor::OPS,
        views::OPS,
    ];
    tables.into_iter().chain(tosa::TABLES).chain(vector::TABLES).chain(llvm::TABLES)
}
