//! What a program does for its effect: results, reads, writes, views, loops and conditionals.

use super::Scene;
use crate::generate::builder::Gen;
use crate::generate::memory::{Access, Operands, Site};
use crate::generate::ranges::{Range, scf_for, types_of};
use crate::generate::safe_scalars::binary;
use crate::generate::size::Size;
use crate::generate::terms::Term;
use crate::ir::{Op, Type, Value};

/// Emits a statement, or gives `None` if it does not apply here.
pub(in crate::generate) type Statement = fn(&mut Scene, &mut Gen<'_, '_>) -> Option<()>;

/// What stands in a loop or a conditional.
const INNER_STATEMENTS: &[(usize, Statement)] = &[
    (12, Scene::write),
    (5, Scene::update),
    (3, Scene::view),
    (1, Scene::update_slice),
    (1, Scene::for_loop),
    (1, Scene::conditional),
];
const DEEPEST: usize = 2;
const ANOTHER_STATEMENT_PERCENT: u32 = 40;
/// How many statements are drawn for each that is wanted.
const ATTEMPTS: usize = 4;

const SCALAR_RESULT_PERCENT: u32 = 25;
const EXISTING_BASE_PERCENT: u32 = 85;
const TAIL_MASK_PERCENT: u32 = 30;
const DYNAMIC_TRIPS_PERCENT: u32 = 35;

impl Scene {
    pub(in crate::generate) fn statements(
        &mut self,
        g: &mut Gen<'_, '_>,
        table: &[(usize, Statement)],
        count: usize,
    ) {
        let attempts = (0..count * ATTEMPTS).filter_map(|_| g.choose.weighted(table)(self, g));
        attempts.take(count).for_each(drop);
    }

    /// Computes a value, which the function returns unless a later statement uses it.
    pub(super) fn result(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        (0..ATTEMPTS).find_map(|_| {
            let ty = if g.choose.chance(SCALAR_RESULT_PERCENT) {
                self.element.clone()
            } else {
                self.any_vector(g)
            };
            self.fuel = g.choose.count(2..=7, super::ANOTHER_OP_PERCENT);
            self.produced(g, &ty).map(drop)
        })
    }

    pub(super) fn read(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let access =
            g.choose.any(self.accesses.iter().copied().filter(|&access| access != Access::Atomic))?;
        let site = self.memory.site_for(g, access, ty, false)?;
        self.read_at(g, access, site)
    }

    /// Reads a value whose shape suits one of the bases.
    pub(in crate::generate) fn read_any(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        let (access, site) = self.any_site(g, false)?;
        self.fuel = 0;
        self.read_at(g, access, site).map(drop)
    }

    pub(in crate::generate) fn write(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        let (access, site) = self.any_site(g, true)?;
        let value = self.expression(g, &self.memory.moved_type(access, &site), 0..=3);
        self.write_at(g, access, site, value);
        Some(())
    }

    /// Reads a site, computes with what it holds, and writes that back.
    pub(in crate::generate) fn update(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        let (access, site) = self.any_site(g, true)?;
        let old = self.read_at(g, access, site.clone())?;
        let other = self.expression(g, old.ty(), 0..=1);
        let (new, site) = (binary(g, old, other), self.memory.with_known_indices(site));
        self.write_at(g, access, site, new);
        Some(())
    }

    pub(in crate::generate) fn view(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        self.memory.add_view(g, &self.views)
    }

    /// Writes to a slice of a tensor.
    pub(super) fn update_slice(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        let mut outer = self.memory.clone();
        let done = outer.update_slice(g, |g, slice| {
            std::mem::swap(&mut self.memory, slice);
            self.write(g);
            std::mem::swap(&mut self.memory, slice);
        });
        self.memory = outer;
        done
    }

    fn any_site(&mut self, g: &mut Gen<'_, '_>, is_write: bool) -> Option<(Access, Site)> {
        let access = g.choose.any(self.accesses.iter().copied())?;
        let existing =
            g.choose.chance(EXISTING_BASE_PERCENT).then(|| self.memory.any_site(g, access, is_write));
        let site = existing.flatten().or_else(|| {
            let ty = if access.moves_vectors() { self.any_vector(g) } else { self.element.clone() };
            self.memory.site_for(g, access, &ty, is_write)
        })?;
        Some((access, site))
    }

    fn read_at(&mut self, g: &mut Gen<'_, '_>, access: Access, site: Site) -> Option<Value> {
        let ty = self.memory.moved_type(access, &site);
        let value = match access {
            Access::Scalar | Access::Block => None,
            Access::Transfer | Access::Atomic => Some(self.leaf(g, ty.element())),
            Access::Masked | Access::Packed | Access::Indexed => Some(self.minor_value(g, &ty)),
        };
        self.access(g, access, site, false, value).pop()
    }

    fn write_at(&mut self, g: &mut Gen<'_, '_>, access: Access, site: Site, value: Value) {
        let results = self.access(g, access, site.clone(), true, Some(value));
        self.memory.note_write(g, &site, &results);
    }

    /// Emits an access with the masks that it needs or draws.
    fn access(
        &mut self,
        g: &mut Gen<'_, '_>,
        access: Access,
        site: Site,
        is_write: bool,
        value: Option<Value>,
    ) -> Vec<Value> {
        let mask_type = self.memory.mask_type(access, &site);
        let has_mask = access != Access::Transfer || g.choose.chance(self.masked_percent);
        let mask = mask_type.as_ref().filter(|_| has_mask).map(|ty| {
            let needs_tail = access == Access::Masked && self.memory.overhangs(&site);
            let may_have_tail = matches!(access, Access::Masked | Access::Transfer);
            match needs_tail || (may_have_tail && g.choose.chance(TAIL_MASK_PERCENT)) {
                true => self.memory.tail_mask(g, &site, ty),
                false => self.mask(g, ty),
            }
        });
        let op = self.memory.access(g, access, site, is_write, Operands { value, mask });
        let is_maskable = access == Access::Transfer || (access == Access::Indexed && !is_write);
        self.emit_maskable(g, op, mask_type.filter(|_| is_maskable))
    }

    /// Makes sure that a region has something to write to.
    fn require_base(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        if self.memory.bases.is_empty() { self.any_site(g, true).map(drop) } else { Some(()) }
    }

    pub(in crate::generate) fn for_loop(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        self.require_base(g)?;
        self.counted_loop(g, None).map(drop)
    }

    /// The result of a loop that carries a value.
    pub(super) fn carried(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        let init = (g.depth() < DEEPEST).then(|| self.minor_value(g, ty))?;
        self.counted_loop(g, Some(init))?.pop()
    }

    pub(in crate::generate) fn conditional(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        self.require_base(g)?;
        self.branches(g, None).map(drop)
    }

    /// The result of a conditional.
    pub(super) fn chosen(&mut self, g: &mut Gen<'_, '_>, ty: &Type) -> Option<Value> {
        self.branches(g, Some(ty))?.pop()
    }

    /// The statements of a region. It gives the new versions of the tensors, and then a value of type `ty`.
    fn region(&mut self, g: &mut Gen<'_, '_>, tensors: &[Value], ty: Option<&Type>) -> Vec<Value> {
        self.memory.set_tensors(g, tensors);
        let count = g.choose.count(usize::from(ty.is_none())..=3, ANOTHER_STATEMENT_PERCENT);
        let fuel = self.fuel;
        self.statements(g, INNER_STATEMENTS, count);
        let value = ty.map(|ty| self.expression(g, ty, 0..=fuel.min(2)));
        self.fuel = fuel.saturating_sub(1);
        self.memory.tensors().into_iter().take(tensors.len()).chain(value).collect()
    }

    /// A loop that carries every tensor, and then `init`. Gives its results.
    fn counted_loop(&mut self, g: &mut Gen<'_, '_>, init: Option<Value>) -> Option<Vec<Value>> {
        if g.depth() >= DEEPEST {
            return None;
        }
        let end = if g.choose.chance(DYNAMIC_TRIPS_PERCENT) {
            g.varying(0..=3)
        } else {
            Size::fixed(g.choose.range(1..=4))
        };
        let range =
            Range::new(g.choose.pick(&[0, 0, 0, 1]), Term::of_size(g, end), g.choose.pick(&[1, 1, 2]));
        let bounds = (self.memory.affine_percent == 0).then(|| range.operands(g));
        let (outer, count) = (self.memory.clone(), self.memory.tensors().len());
        let inits: Vec<Value> = outer.tensors().into_iter().chain(init).collect();
        let body = g.block([Type::Index].into_iter().chain(types_of(&inits)), |g, args| {
            self.memory.inductions.push(range.over(&args[0]).induction);
            let (tensors, carried) = args[1..].split_at(count);
            let mut yielded = self.region(g, tensors, carried.first().map(Value::ty));
            if let Some(carried) = carried.first() {
                yielded[count] = binary(g, carried.clone(), yielded[count].clone());
            }
            Op::new(if bounds.is_some() { "scf.yield" } else { "affine.yield" }, yielded, [])
        });
        let results = g.emit(match bounds {
            Some(bounds) => scf_for(&bounds, &inits, body),
            None => range.affine_for(&inits, body),
        });
        self.memory = outer;
        self.memory.set_tensors(g, &results);
        Some(results)
    }

    /// An `scf.if` that gives every tensor, and then a value of type `ty`.
    fn branches(&mut self, g: &mut Gen<'_, '_>, ty: Option<&Type>) -> Option<Vec<Value>> {
        let condition = (g.depth() < DEEPEST).then(|| g.argument(Type::I1))?;
        let (outer, tensors) = (self.memory.clone(), self.memory.tensors());
        let mut op = Op::new("scf.if", [condition], types_of(&tensors).into_iter().chain(ty.cloned()));
        for _ in 0..2 {
            op = op.with_body(g.block([], |g, _| Op::new("scf.yield", self.region(g, &tensors, ty), [])));
            self.memory = outer.clone();
        }
        let results = g.emit(op);
        self.memory.set_tensors(g, &results);
        Some(results)
    }
}
