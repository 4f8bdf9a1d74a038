//! Chooses where an access goes: the base, the starting point, and the dimensions that its vector runs along.

use super::{Base, Memory, Root};
use crate::generate::Features;
use crate::generate::buffers::shifted;
use crate::generate::builder::Gen;
use crate::generate::lanes::{is_fixed, is_small, lanes_of, scalable};
use crate::generate::size::Size;
use crate::generate::terms::Term;
use crate::ir::{Type, Value};

/// A pair of ops that read and write in the same way.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::generate) enum Access {
    /// One element, by `memref`, `affine` or `tensor`.
    Scalar,
    Atomic,
    Transfer,
    /// `vector.load` and `vector.store`, or their twins in `affine`.
    Block,
    /// `vector.maskedload` and `vector.maskedstore`.
    Masked,
    /// `vector.expandload` and `vector.compressstore`.
    Packed,
    /// `vector.gather` and `vector.scatter`.
    Indexed,
}

/// How often an access starts where an earlier one did. Forwarding and dead-store elimination need that.
const RECALLED_SITE_PERCENT: u32 = 55;
/// How often it then also has the same vector shape.
const SAME_LANES_PERCENT: u32 = 65;
const NEW_BASE_PERCENT: u32 = 15;
const ATTEMPTS: usize = 4;

const PERMUTED_PERCENT: u32 = 35;
const BROADCAST_PERCENT: u32 = 12;
const WHOLE_DIMENSION_PERCENT: u32 = 40;
/// How often a dimension that may run past the end of its base is free to.
const OVERHANG_PERCENT: u32 = 25;
const ZERO_START_PERCENT: u32 = 30;
const INDUCTION_START_PERCENT: u32 = 65;
const DYNAMIC_SIZE_PERCENT: u32 = 22;
/// By how much a new base is longer than the vector that it is made for.
const SLACKS: &[i64] = &[0, 0, 0, 1, 2, 4];
const VECTOR_RANKS: &[(usize, usize)] = &[(20, 1), (14, 2), (5, 3), (1, 0)];

#[derive(Clone)]
pub(in crate::generate) struct Site {
    /// The position of its base.
    pub(super) base: usize,
    pub(super) start: Vec<Term>,
    /// The values of `start`, once an access has needed them.
    pub(super) indices: Option<Vec<Value>>,
    pub lanes: Vec<Size>,
    /// For each dimension of the vector, that of the base. `None` is a broadcast. The lanes of a gather have none.
    pub(super) dims: Vec<Option<usize>>,
}

impl Site {
    /// How many elements it covers in one dimension of its base.
    fn extent(&self, dim: usize) -> Size {
        self.dims.iter().position(|&own| own == Some(dim)).map_or(Size::ONE, |nth| self.lanes[nth])
    }

    /// Whether all lanes are in bounds in this dimension of the base.
    pub(super) fn is_inside(&self, base: &Base, dim: usize) -> bool {
        let end = self.start[dim].high.zip(self.extent(dim), |start, extent| start + extent);
        base.shape[dim].zip(end, |size, end| size - end).smallest() >= 0
    }

    /// The dimensions of the base that the vector runs along, in the order of the base, each with its lanes.
    pub(super) fn spans(&self) -> Vec<(usize, Size)> {
        let mut spans: Vec<_> =
            self.dims.iter().zip(&self.lanes).filter_map(|(dim, &size)| Some(((*dim)?, size))).collect();
        spans.sort_by_key(|span| span.0);
        spans
    }
}

impl Access {
    pub fn moves_vectors(self) -> bool {
        !matches!(self, Access::Scalar | Access::Atomic)
    }

    /// Whether lanes may lie past the end of the base, because a mask or the op itself turns them off.
    fn may_overhang(self) -> bool {
        matches!(self, Access::Transfer | Access::Masked)
    }

    fn takes_tensors(self, features: &Features, is_write: bool) -> bool {
        match self {
            Access::Scalar | Access::Transfer => true,
            Access::Indexed => !is_write || features.has("scatter on tensors"),
            _ => false,
        }
    }

    fn takes_base(self, features: &Features, base: &Base, is_write: bool) -> bool {
        let last_stride = base.strides.as_ref().map(|own| own.strides.last().copied().unwrap_or(Size::ONE));
        match (self, last_stride) {
            (Access::Indexed | Access::Masked | Access::Packed, _) if base.shape.is_empty() => false,
            (Access::Atomic, _) if *base.element() == Type::Index => false,
            _ if base.is_tensor() => self.takes_tensors(features, is_write),
            (Access::Scalar, _) | (Access::Atomic | Access::Transfer, Some(_)) => true,
            (Access::Indexed, Some(_)) if !is_write => true,
            (_, stride) => stride == Some(Size::ONE),
        }
    }

    fn takes_lanes(self, features: &Features, lanes: &[Size], is_write: bool) -> bool {
        let is_row_or_may_be_more = |feature| lanes.len() == 1 || (lanes.len() > 1 && features.has(feature));
        is_small(lanes)
            && match self {
                Access::Scalar | Access::Atomic => lanes.is_empty(),
                Access::Transfer | Access::Block => true,
                Access::Masked => is_row_or_may_be_more("maskedload of any rank"),
                Access::Packed => lanes.len() == 1 && is_fixed(lanes),
                Access::Indexed if is_write => {
                    is_fixed(lanes) && is_row_or_may_be_more("scatter of any rank")
                }
                Access::Indexed => !lanes.is_empty(),
            }
    }

    /// The dimension of a base of that rank for each of a vector's.
    fn draw_dims(
        self,
        g: &mut Gen<'_, '_>,
        rank: usize,
        vector_rank: usize,
        is_write: bool,
    ) -> Option<Vec<Option<usize>>> {
        if self == Access::Indexed {
            return Some(Vec::new());
        }
        let is_transfer = self == Access::Transfer;
        let is_permuted = is_transfer && g.choose.chance(PERMUTED_PERCENT);
        let mut unused = if is_permuted { g.choose.permutation(rank) } else { (0..rank).collect() };
        let mut dims = Vec::new();
        for _ in 0..vector_rank {
            let dim = unused.pop();
            let is_broadcast =
                is_transfer && !is_write && (dim.is_none() || g.choose.chance(BROADCAST_PERCENT));
            dims.insert(0, if is_broadcast { None } else { Some(dim?) });
        }
        Some(dims)
    }
}

/// What a site is wanted for.
#[derive(Clone, Copy)]
struct Request<'a> {
    access: Access,
    is_write: bool,
    /// The vector's shape, unless that is to be drawn to suit the base.
    lanes: Option<&'a [Size]>,
}

impl Memory {
    /// A site in one of the bases, with lanes that suit it.
    pub fn any_site(&self, g: &mut Gen<'_, '_>, access: Access, is_write: bool) -> Option<Site> {
        self.existing_site(g, Request { access, is_write, lanes: None }, |_| true)
    }

    /// A site for a value of this type, in a new base if need be.
    pub fn site_for(
        &mut self,
        g: &mut Gen<'_, '_>,
        access: Access,
        ty: &Type,
        is_write: bool,
    ) -> Option<Site> {
        let lanes = lanes_of(ty);
        let request = Request { access, is_write, lanes: Some(&lanes) };
        if access.moves_vectors() != ty.has_elements() || !access.takes_lanes(g.features, &lanes, is_write) {
            return None;
        }
        if !g.choose.chance(NEW_BASE_PERCENT)
            && let Some(site) = self.existing_site(g, request, |base| base.element() == ty.element())
        {
            return Some(site);
        }
        let (shape, takes_tensors) =
            (self.shape_around(g, access, &lanes), access.takes_tensors(g.features, is_write));
        // A region yields only the tensors that it was given.
        let would_be_lost = is_write && g.depth() > 0;
        let is_wanted = |root| match root {
            Root::TensorArgument | Root::ComputedTensor => takes_tensors && !would_be_lost,
            Root::Mapped => access == Access::Scalar,
            _ => true,
        };
        let base = self.add_root(g, &shape, ty.element(), is_wanted);
        let attempts = if access.takes_base(g.features, &self.bases[base], is_write) { ATTEMPTS } else { 0 };
        (0..attempts).find_map(|_| self.draw_site(g, request, base, None))
    }

    /// The site as the latest access to it left it, so that the next takes the same values for its indices.
    pub fn with_known_indices(&self, site: Site) -> Site {
        let same = self.sites.iter().rfind(|other| other.base == site.base && other.start == site.start);
        Site { indices: same.and_then(|same| same.indices.clone()), ..site }
    }

    /// The shape of a base with room for these lanes.
    fn shape_around(&self, g: &mut Gen<'_, '_>, access: Access, lanes: &[Size]) -> Vec<Size> {
        let mut shape = match access {
            Access::Indexed => vec![Size::product(lanes.iter().copied())],
            _ => lanes.to_vec(),
        };
        for _ in 0..g.choose.count(0..=2, 35) {
            shape.insert(0, self.dimensions.fixed(g).map(|size| size.min(3)));
        }
        let with_slack = |size: Size| {
            let slack = g.choose.pick(SLACKS);
            match g.choose.chance(DYNAMIC_SIZE_PERCENT) {
                true if g.choose.pick(&[true, false]) => {
                    size.zip(g.varying(0..=slack), |size, more| size + more)
                }
                true => Size::dynamic(size.map(|size| size + slack).at),
                false => Size::fixed(size.largest() + slack),
            }
        };
        shape.into_iter().map(with_slack).collect()
    }

    fn existing_site(
        &self,
        g: &mut Gen<'_, '_>,
        request: Request<'_>,
        test: impl Fn(&Base) -> bool,
    ) -> Option<Site> {
        let features = g.features;
        let fits = |base: &Base| test(base) && request.access.takes_base(features, base, request.is_write);
        (0..ATTEMPTS).find_map(|_| {
            let recalled = g.choose.any(self.sites.iter().filter(|site| fits(&self.bases[site.base])));
            let recalled = recalled.filter(|_| g.choose.chance(RECALLED_SITE_PERCENT)).cloned();
            let base = recalled.as_ref().map(|site| site.base).or_else(|| self.any_base(g, fits))?;
            self.draw_site(g, request, base, recalled)
        })
    }

    /// A site in this base, which starts where `old` does if there is one.
    fn draw_site(
        &self,
        g: &mut Gen<'_, '_>,
        request: Request<'_>,
        nth: usize,
        old: Option<Site>,
    ) -> Option<Site> {
        let (Request { access, is_write, .. }, base) = (request, &self.bases[nth]);
        let model = old.as_ref().filter(|_| g.choose.chance(SAME_LANES_PERCENT));
        let given = request.lanes.or(model.map(|old| &old.lanes[..]));
        let rank = match given {
            Some(lanes) => lanes.len(),
            None if access.moves_vectors() => g.choose.weighted(VECTOR_RANKS).min(base.shape.len().max(1)),
            None => 0,
        };
        let is_reusable = |dims: &Vec<Option<usize>>| {
            access == Access::Transfer && dims.len() == rank && !(is_write && dims.contains(&None))
        };
        let dims = model.map(|old| old.dims.clone()).filter(is_reusable);
        let dims = dims.or_else(|| access.draw_dims(g, base.shape.len(), rank, is_write))?;
        let lanes = given.map(<[Size]>::to_vec).unwrap_or_else(|| {
            let along = |nth: usize| dims.get(nth).copied().flatten().map(|dim| base.shape[dim]);
            (0..rank).map(|nth| self.lanes_along(g, access, along(nth))).collect()
        });
        if !access.takes_lanes(g.features, &lanes, is_write) {
            return None;
        }
        let mut site = Site { base: nth, start: Vec::new(), indices: None, lanes, dims };
        let may_overhang = |site: &Site, dim| access.may_overhang() && site.dims.contains(&Some(dim));
        // A scatter needs an element of the last dimension for each lane.
        let scattered =
            Size::product(site.lanes.iter().copied().filter(|_| access == Access::Indexed && is_write));
        let room = |site: &Site, dim: usize| {
            let extent = if dim + 1 == base.shape.len() {
                site.extent(dim).zip(scattered, i64::max)
            } else {
                site.extent(dim)
            };
            base.shape[dim].zip(extent, |size, extent| size - extent)
        };
        let dims = 0..base.shape.len();
        if !dims.clone().all(|dim| room(&site, dim).smallest() >= 0 || may_overhang(&site, dim)) {
            return None;
        }
        (site.start, site.indices) = match old {
            Some(old) => (old.start, old.indices),
            None => {
                let start = |dim: usize| {
                    let overhangs = may_overhang(&site, dim)
                        && (room(&site, dim).smallest() < 0 || g.choose.chance(OVERHANG_PERCENT));
                    self.start(g, if overhangs { base.shape[dim] } else { room(&site, dim) })
                };
                (dims.clone().map(start).collect(), None)
            }
        };
        let is_legal = |dim| {
            may_overhang(&site, dim)
                || room(&site, dim).zip(site.start[dim].high, |room, start| room - start).smallest() >= 0
        };
        dims.clone().all(is_legal).then_some(site)
    }

    /// How many lanes a vector has along a dimension of this size.
    fn lanes_along(&self, g: &mut Gen<'_, '_>, access: Access, size: Option<Size>) -> Size {
        let Some(size) = size.filter(|_| !(access.may_overhang() && g.choose.chance(OVERHANG_PERCENT)))
        else {
            return self.dimensions.one(g);
        };
        let is_scalable = size.zip(scalable(1), |size, lanes| size - lanes).smallest() >= 0;
        if is_scalable && g.choose.chance(self.dimensions.scalable_percent) {
            return scalable(size.zip(scalable(1), |size, vscale| size / vscale).smallest());
        }
        let is_whole = g.choose.chance(WHOLE_DIMENSION_PERCENT);
        Size::fixed(if is_whole {
            size.smallest()
        } else {
            self.dimensions.fixed(g).smallest().min(size.smallest())
        })
    }

    /// An index from zero up to `limit`.
    fn start(&self, g: &mut Gen<'_, '_>, limit: Size) -> Term {
        let induction = g.choose.any(&self.inductions).filter(|_| g.choose.chance(INDUCTION_START_PERCENT));
        induction.and_then(|induction| shifted(g, induction, limit.map(|limit| limit + 1))).unwrap_or_else(
            || {
                let start = if g.choose.chance(ZERO_START_PERCENT) { Size::fixed(0) } else { g.up_to(limit) };
                Term::of_size(g, start)
            },
        )
    }
}
