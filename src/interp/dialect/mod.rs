//! The ops that are more than a formula on elements, a file for each dialect or family.

mod affine;
mod basis;
mod bufferization;
mod constants;
mod control;
mod linalg;
mod loops;
mod memref;
mod pack;
mod reductions;
mod slices;
mod softmax;
mod structured_ops;
mod tensor;
mod vector;
mod views;

pub(crate) use linalg::indexing_maps;
pub(super) use memref::initialize_global;

use super::table::Table;

pub(super) fn tables() -> impl Iterator<Item = Table> {
    let tables: [Table; _] = [
        affine::OPS,
        basis::OPS,
        bufferization::OPS,
        constants::OPS,
        control::OPS,
        linalg::OPS,
        loops::OPS,
        memref::OPS,
        pack::OPS,
        softmax::OPS,
        structured_ops::OPS,
        tensor::OPS,
        views::OPS,
    ];
    tables.into_iter().chain(vector::TABLES)
}
