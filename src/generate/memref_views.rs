//! Chains of views of memrefs, under scalar, affine and vector accesses, copies and queries of their metadata.

use super::builder::Gen;
use super::memory::{Access, Root, Roots, View};
use super::size::Size;
use super::vectors::{Scene, Statement};
use crate::ir::Value;

const ROOTS: Roots = &[
    (8, &[Root::DenseArgument]),
    (3, &[Root::StridedArgument]),
    (4, &[Root::OpenArgument]),
    (4, &[Root::Heap, Root::Stack]),
    (2, &[Root::DenseArgument, Root::Heap, Root::Global, Root::OpenArgument]),
    (1, &[Root::Bytes]),
    (1, &[Root::Reallocated]),
    (1, &[Root::Mapped]),
];

const ACCESSES: &[(usize, Access)] = &[
    (12, Access::Scalar),
    (6, Access::Block),
    (7, Access::Transfer),
    (2, Access::Masked),
    (1, Access::Packed),
    (1, Access::Indexed),
    (1, Access::Atomic),
];

const STATEMENTS: &[(usize, Statement)] = &[
    (6, Scene::read_any),
    (5, Scene::write),
    (1, Scene::update),
    (4, |scene, g| scene.memory.query(g)),
    (2, |scene, g| scene.memory.copy(g)),
    (2, Scene::view),
    (3, Scene::for_loop),
    (1, Scene::conditional),
];

const RANKS: &[(usize, usize)] = &[(10, 2), (8, 1), (6, 3), (1, 4), (1, 0)];
/// Many have factors, for reshapes.
const SIZES: &[i64] = &[4, 2, 1, 6, 3, 4, 1, 8];
/// In a memref of higher rank.
const LARGEST_OF_MANY_SIZES: i64 = 4;
/// How often a size is dynamic, in each kind of program.
const DYNAMIC_PERCENTS: &[(usize, u32)] = &[(3, 0), (2, 50)];
const ANOTHER_KIND_PERCENT: u32 = 45;
const ANOTHER_VIEW_PERCENT: u32 = 50;
const ANOTHER_STATEMENT_PERCENT: u32 = 50;
const NO_VIEW_PERCENT: u32 = 10;

pub(crate) fn memref_views(g: &mut Gen<'_, '_>) -> Vec<Value> {
    let accesses =
        (0..g.choose.count(1..=3, ANOTHER_KIND_PERCENT)).map(|_| g.choose.weighted(ACCESSES)).collect();
    let views =
        (0..g.choose.count(1..=4, ANOTHER_KIND_PERCENT)).map(|_| g.choose.weighted(View::ALL)).collect();
    let (mut scene, shape) = (Scene::new(g, ROOTS, accesses, views), shape(g));
    scene.memory.add_root(g, &shape, &scene.element, |_| true);
    let count =
        if g.choose.chance(NO_VIEW_PERCENT) { 0 } else { g.choose.count(1..=4, ANOTHER_VIEW_PERCENT) };
    scene.statements(g, &[(1, Scene::view)], count);
    let count = g.choose.count(1..=5, ANOTHER_STATEMENT_PERCENT);
    scene.statements(g, STATEMENTS, count);
    scene.results(g)
}

fn shape(g: &mut Gen<'_, '_>) -> Vec<Size> {
    let (rank, dynamic_percent) = (g.choose.weighted(RANKS), g.choose.weighted(DYNAMIC_PERCENTS));
    let size = |_| {
        let size = g.choose.pick(SIZES).min(if rank > 2 { LARGEST_OF_MANY_SIZES } else { i64::MAX });
        match g.choose.chance(dynamic_percent) {
            true if g.choose.pick(&[true, false]) => g.varying(1..=2).map(|times| times * size.min(4)),
            true => Size::dynamic(Size::fixed(size).at),
            false => Size::fixed(size),
        }
    };
    (0..rank).map(size).collect()
}
