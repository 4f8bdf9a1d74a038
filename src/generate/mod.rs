//! Generators of programs that are valid by construction, a file for each family.
//!
//! A generator picks eight sets of arguments first, which we call worlds, and tracks each size and index in
//! all eight while it builds. It emits an access only if that is in bounds in every world, so programs need
//! no guards against UB. No generator knows of any particular bug.
//!
//! A constant named `..._PERCENT` is how often, in a hundred, a choice is taken. A table of pairs has a weight
//! and then the option.

mod affine_loops;
mod affine_maps;
mod arithmetic;
mod bases;
mod buffers;
mod builder;
mod casts;
mod choices;
mod complex;
mod features;
mod folds;
mod geometry;
mod idioms;
mod lanes;
mod memory;
mod memref_views;
mod modules;
mod mutants;
mod nest;
mod nest_mutations;
mod place;
mod ranges;
mod safe_scalars;
mod scalar_ops;
mod scalars;
mod scf_loops;
mod schedules;
mod size;
mod structured;
mod tensors;
mod terms;
#[cfg(test)]
mod tests;
mod tosa;
mod vectors;

pub(crate) use builder::{Case, Family, generate};
pub(crate) use choices::Choices;
pub(crate) use features::Features;
pub(crate) use mutants::{EVEN_ODDS, Library, Mutation, Odds, Seed, mutate};

pub(crate) use affine_loops::affine_loops;
pub(crate) use affine_maps::affine_maps;
pub(crate) use arithmetic::arithmetic;
pub(crate) use bases::dynamic_bases;
pub(crate) use casts::cast_chains;
pub(crate) use complex::complex_arithmetic;
pub(crate) use memref_views::memref_views;
pub(crate) use modules::modules;
pub(crate) use scf_loops::scf_loops;
pub(crate) use schedules::schedules;
pub(crate) use structured::generic_bodies;
pub(crate) use tensors::tensor_slices;
pub(crate) use tosa::tosa_graphs;
pub(crate) use vectors::vectors;
