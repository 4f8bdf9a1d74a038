//! Builds the op that reads or writes at a site.

use super::{Access, Base, Memory, Site};
use crate::generate::builder::Gen;
use crate::generate::lanes::{is_fixed, vector_or_scalar, vector_type};
use crate::generate::safe_scalars::binary;
use crate::generate::size::Size;
use crate::generate::terms::{Term, map_of};
use crate::interp::ATOMIC_KINDS;
use crate::ir::{AffineExpr, AffineMap, Attr, Op, Type, Value};

/// How often a dimension of a transfer that is in bounds says so.
const IN_BOUNDS_PERCENT: u32 = 75;
const ALIGNMENT_PERCENT: u32 = 12;
/// The most elements to whose size an access claims to be aligned.
const MOST_ALIGNED_ELEMENTS: i64 = 4;
const GENERIC_ATOMIC_PERCENT: u32 = 25;
const OFFSET_TYPES: &[(usize, Type)] =
    &[(3, Type::Index), (3, Type::I32), (1, Type::I64), (1, Type::Int(16))];

/// The offsets of a gather or a scatter.
#[derive(Clone, Copy)]
enum Offsets {
    /// Consecutive from zero, by a constant or by `vector.step`.
    Consecutive,
    Step,
    Shuffled,
    /// The remainders of an argument. They may repeat.
    Remainders,
}
const OFFSETS: &[(usize, Offsets)] =
    &[(3, Offsets::Consecutive), (2, Offsets::Step), (3, Offsets::Shuffled), (3, Offsets::Remainders)];

/// The values that an access takes besides its base and its indices.
pub(in crate::generate) struct Operands {
    /// What it writes. For a read, the padding or the pass-through vector, if it has one.
    pub value: Option<Value>,
    pub mask: Option<Value>,
}

impl Base {
    /// An alignment in bytes that the element at `start` has, if its buffer is well aligned.
    pub(super) fn alignment_at(&self, g: &mut Gen<'_, '_>, start: &[Term]) -> Option<i64> {
        let own = self.strides.as_ref()?;
        let bytes =
            i64::from(self.element().width().filter(|width| *width >= 8 && width.is_power_of_two())? / 8);
        let terms = start.iter().zip(&own.strides);
        let position = terms.fold(own.offset, |sum, (index, &stride)| {
            sum.zip(index.low.zip(stride, |a, b| a * b), |a, b| a + b)
        });
        let is_known = own.is_exact && start.iter().all(|index| index.low.at == index.high.at);
        let divides = |count: &i64| {
            *count == 1 || (is_known && position.at.iter().all(|position| position % count == 0))
        };
        let counts = std::iter::successors(Some(1), |count| Some(count * 2))
            .take_while(|&count| count <= MOST_ALIGNED_ELEMENTS);
        Some(bytes * g.choose.any(counts.filter(divides))?)
    }
}

impl Memory {
    /// The type of what an access moves.
    pub fn moved_type(&self, access: Access, site: &Site) -> Type {
        let element = self.bases[site.base].element();
        if access.moves_vectors() { vector_type(&site.lanes, element) } else { element.clone() }
    }

    /// The type of an access's mask, if it can have one.
    pub fn mask_type(&self, access: Access, site: &Site) -> Option<Type> {
        let lanes = match access {
            Access::Transfer => site.spans().into_iter().map(|(_, lanes)| lanes).collect(),
            Access::Masked | Access::Packed | Access::Indexed => site.lanes.clone(),
            _ => Vec::new(),
        };
        Some(vector_or_scalar(&lanes, &Type::I1)).filter(Type::has_elements)
    }

    pub fn overhangs(&self, site: &Site) -> bool {
        !site.spans().iter().all(|&(dim, _)| site.is_inside(&self.bases[site.base], dim))
    }

    /// The mask that turns off just those lanes which lie past the end of the base.
    pub fn tail_mask(&self, g: &mut Gen<'_, '_>, site: &Site, ty: &Type) -> Value {
        let rest = |(dim, _): (usize, Size)| {
            let operands = [g.index_of(self.bases[site.base].shape[dim]), site.start[dim].compute(g)];
            g.push(Op::new("arith.subi", operands, [Type::Index]))
        };
        let bounds: Vec<Value> = site.spans().into_iter().map(rest).collect();
        g.push(Op::new("vector.create_mask", bounds, [ty.clone()]))
    }

    /// The op for an access, with all that it needs emitted before it. The site is remembered for later ones.
    pub fn access(
        &mut self,
        g: &mut Gen<'_, '_>,
        access: Access,
        mut site: Site,
        is_write: bool,
        operands: Operands,
    ) -> Op {
        let (base, ty) = (self.bases[site.base].clone(), self.moved_type(access, &site));
        let result = if is_write { base.is_tensor().then(|| base.value.ty().clone()) } else { Some(ty) };
        let name = |read: &'static str, write: &'static str| if is_write { write } else { read };
        let (value, mask) = (operands.value.as_slice(), operands.mask.as_slice());
        let (source, written) = (std::slice::from_ref(&base.value), if is_write { value } else { &[] });
        let has_twin = access == Access::Scalar || (access == Access::Block && !site.lanes.is_empty());
        if has_twin
            && !base.is_tensor()
            && (base.strides.is_none() || g.choose.chance(self.affine_percent))
            && self.is_affine()
        {
            let ((map, subscripts), scalar) = (map_of(&site.start), name("affine.load", "affine.store"));
            let name = if access == Access::Scalar {
                scalar
            } else {
                name("affine.vector_load", "affine.vector_store")
            };
            self.sites.push(site);
            return Op::new(name, [written, source, &subscripts].concat(), result)
                .with("map", Attr::Map(map));
        }
        let indices =
            site.indices.clone().unwrap_or_else(|| site.start.iter().map(|term| term.compute(g)).collect());
        site.indices = Some(indices.clone());
        let plain = |name| Op::new(name, [written, source, &indices].concat(), result.clone());
        let masked = |name, offsets: &[Value]| {
            Op::new(name, [source, &indices, offsets, mask, value].concat(), result.clone())
        };
        let mut op = match access {
            Access::Scalar if base.is_tensor() => plain(name("tensor.extract", "tensor.insert")),
            Access::Scalar => plain(name("memref.load", "memref.store")),
            Access::Atomic => atomic(g, &base, &indices, value),
            Access::Block => plain(name("vector.load", "vector.store")),
            Access::Masked => masked(name("vector.maskedload", "vector.maskedstore"), &[]),
            Access::Packed => masked(name("vector.expandload", "vector.compressstore"), &[]),
            Access::Indexed => {
                masked(name("vector.gather", "vector.scatter"), &[offsets(g, &base, &site, is_write)])
            }
            Access::Transfer => {
                let groups =
                    if is_write { [value, source, &indices, mask] } else { [source, &indices, value, mask] };
                let op = Op::segmented(
                    name("vector.transfer_read", "vector.transfer_write"),
                    &groups,
                    result.clone(),
                );
                with_transfer_attributes(g, op, &base, &site)
            }
        };
        if matches!(access, Access::Scalar | Access::Block | Access::Masked | Access::Packed)
            && g.choose.chance(ALIGNMENT_PERCENT)
            && g.features.has("aligned accesses")
            && let Some(bytes) = base.alignment_at(g, &site.start)
        {
            op.set_attr("alignment", Attr::Int(bytes, Type::I64));
        }
        self.sites.push(site);
        op
    }

    /// Whether every index here may be a subscript of an `affine` op.
    fn is_affine(&self) -> bool {
        self.affine_percent > 0 || self.inductions.is_empty()
    }

    /// Makes the result of a write at this site the latest version of its base, if that is a tensor.
    pub fn note_write(&mut self, g: &mut Gen<'_, '_>, site: &Site, results: &[Value]) {
        let base = &mut self.bases[site.base];
        if let Some(version) = results.first().filter(|_| base.is_tensor()) {
            base.value = g.with_shape(version.clone(), &base.shape);
        }
    }
}

fn with_transfer_attributes(g: &mut Gen<'_, '_>, op: Op, base: &Base, site: &Site) -> Op {
    let results = site.dims.iter().map(|dim| dim.map_or(AffineExpr::Const(0), AffineExpr::Dim)).collect();
    let is_stated = g.choose.chance(IN_BOUNDS_PERCENT);
    let flag = |dim: &Option<usize>| {
        let is_in_bounds =
            dim.is_none_or(|dim| site.is_inside(base, dim) && (is_stated || g.choose.pick(&[false, true])));
        Attr::Int(is_in_bounds.into(), Type::I1)
    };
    op.with("in_bounds", Attr::Array(site.dims.iter().map(flag).collect()))
        .with("permutation_map", Attr::Map(AffineMap { dims: base.shape.len(), symbols: 0, results }))
}

/// Offsets that stay in the row where the site starts, and that differ if they are for a scatter.
fn offsets(g: &mut Gen<'_, '_>, base: &Base, site: &Site, is_write: bool) -> Value {
    let last = base.shape.len() - 1;
    let room = base.shape[last].zip(site.start[last].high, |size, start| size - start).smallest();
    let count = Size::product(site.lanes.iter().copied()).largest();
    let ty = vector_type(&site.lanes, &g.choose.weighted(OFFSET_TYPES));
    let listed: Vec<usize> = match g.choose.weighted(OFFSETS) {
        Offsets::Step if site.lanes.len() == 1 && count <= room && g.features.has("vector.step") => {
            let step = g.push(Op::new("vector.step", [], [ty.with_element(Type::Index)]));
            return g.convert(step, ty.element());
        }
        Offsets::Consecutive if is_fixed(&site.lanes) && count <= room => (0..count as usize).collect(),
        Offsets::Consecutive | Offsets::Step | Offsets::Shuffled if is_fixed(&site.lanes) => {
            g.choose.permutation(room.min(count + 2) as usize)
        }
        _ if is_write => (0..count as usize).rev().collect(),
        _ => {
            let operands = [g.argument(ty.clone()), g.constant_bits(&ty, room as u64)];
            return g.push(Op::new("arith.remui", operands, [ty]));
        }
    };
    let bits = listed.into_iter().cycle().take(count as usize).map(|offset| offset as u64).collect();
    g.push(Op::new("arith.constant", [], [ty.clone()]).with("value", Attr::Dense(ty, bits)))
}

fn atomic(g: &mut Gen<'_, '_>, base: &Base, indices: &[Value], value: &[Value]) -> Op {
    let (source, ty) = (std::slice::from_ref(&base.value), base.element());
    if g.choose.chance(GENERIC_ATOMIC_PERCENT) {
        let body = g.block([ty.clone()], |g, old| {
            let new = binary(g, old[0].clone(), value[0].clone());
            Op::new("memref.atomic_yield", [new], [])
        });
        return Op::new("memref.generic_atomic_rmw", [source, indices].concat(), [ty.clone()])
            .with_body(body);
    }
    let names = ATOMIC_KINDS[usize::from(g.features.has("atomic xori"))];
    let kinds =
        (0..).zip(names).filter(|(_, name)| **name == "assign" || name.ends_with('f') == ty.is_float());
    let kind = g.choose.any(kinds).map_or(0, |(number, _)| number);
    Op::new("memref.atomic_rmw", [value, source, indices].concat(), [ty.clone()])
        .with("kind", Attr::Int(kind, Type::I64))
}
