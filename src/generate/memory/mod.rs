//! The tensors and memrefs that a program of vectors or views reads and writes. As in the `vector` dialect, such an
//! operand is called a base. A [`Site`] is a place in a base, and may be accessed several times.

mod accesses;
mod roots;
mod sites;
mod views;

pub(super) use accesses::Operands;
pub(super) use roots::{Root, Roots};
pub(super) use sites::{Access, Site};
pub(super) use views::View;

use super::builder::Gen;
use super::lanes::Dimensions;
use super::size::{Size, declared};
use super::terms::Term;
use crate::ir::{Container, Layout, Shaped, Type, Value};

/// How often a choice among the bases takes the newest, which makes chains of views.
const NEWEST_BASE_PERCENT: u32 = 60;

/// Where the elements of a memref lie. What is static here is static in its type.
#[derive(Clone)]
pub(super) struct Strides {
    offset: Size,
    strides: Vec<Size>,
    /// Whether the numbers that are not static are right too. Those of an argument are the oracle's choice.
    is_exact: bool,
    /// How many elements its buffer has in every world, if there are no gaps between them.
    dense_cells: Option<i64>,
}

impl Strides {
    fn dense(shape: &[Size]) -> Strides {
        let from = |dim: usize| Size::product(shape[dim..].iter().copied());
        let strides = (1..=shape.len()).map(from).collect();
        Strides { offset: Size::fixed(0), strides, is_exact: true, dense_cells: Some(from(0).smallest()) }
    }

    fn layout(&self) -> Layout {
        Layout::Strided(declared(&self.strides), self.offset.declared())
    }
}

#[derive(Clone)]
pub(super) struct Base {
    /// For a tensor, its latest version.
    pub value: Value,
    /// No size is zero.
    pub shape: Vec<Size>,
    /// `None` for a tensor, and for a memref whose layout is an affine map.
    strides: Option<Strides>,
    /// The memref that it is a view of, or itself.
    root: Value,
}

impl Base {
    fn new(g: &mut Gen<'_, '_>, value: Value, shape: &[Size], strides: Option<Strides>) -> Base {
        Base { value: g.with_shape(value.clone(), shape), shape: shape.to_vec(), strides, root: value }
    }

    pub fn element(&self) -> &Type {
        self.value.ty().element()
    }

    pub fn is_tensor(&self) -> bool {
        self.value.ty().is(Container::Tensor)
    }

    /// MLIR counts `strided<[1]>` and `strided<[]>` as the identity too.
    fn has_identity_layout(&self) -> bool {
        match self.value.ty().as_shaped().map(|shaped| &shaped.layout) {
            Some(Layout::Strided(strides, 0)) => matches!(strides[..], [] | [1]),
            layout => layout == Some(&Layout::Identity),
        }
    }

    /// Its own type with another shape and layout.
    fn retyped(&self, shape: &[Size], layout: Layout) -> Type {
        let own = self.value.ty().as_shaped().expect("a base is ranked");
        Shaped { shape: declared(shape), layout, ..own.clone() }.into()
    }
}

/// What is in scope at one point of the program, and how more of it is drawn.
#[derive(Clone)]
pub(super) struct Memory {
    pub bases: Vec<Base>,
    sites: Vec<Site>,
    /// The induction variables of the enclosing loops.
    pub inductions: Vec<Term>,
    /// The buffers that the function allocates, whose contents its caller must get to see.
    temporaries: Vec<Base>,
    pub dimensions: Dimensions,
    /// The kinds of base that this program has.
    roots: Vec<Root>,
    /// How often an access that has a twin in `affine` is that twin. If ever, all loops are affine too.
    pub affine_percent: u32,
}

impl Memory {
    pub fn new(g: &mut Gen<'_, '_>, roots: Roots, affine_percent: u32) -> Memory {
        let (bases, sites, inductions, temporaries) = Default::default();
        let (dimensions, roots) = (Dimensions::draw(g), g.choose.weighted(roots).to_vec());
        Memory { bases, sites, inductions, temporaries, dimensions, roots, affine_percent }
    }

    /// The position of one of the bases that pass `test`.
    pub fn any_base(&self, g: &mut Gen<'_, '_>, test: impl Fn(&Base) -> bool) -> Option<usize> {
        let mut fitting = (0..self.bases.len()).filter(|&nth| test(&self.bases[nth]));
        if g.choose.chance(NEWEST_BASE_PERCENT) { fitting.next_back() } else { g.choose.any(fitting) }
    }

    /// The latest version of each tensor.
    pub fn tensors(&self) -> Vec<Value> {
        self.bases.iter().filter(|base| base.is_tensor()).map(|base| base.value.clone()).collect()
    }

    /// Makes these values the latest versions of the tensors, in the order of [`Memory::tensors`].
    pub fn set_tensors(&mut self, g: &mut Gen<'_, '_>, versions: &[Value]) {
        for (base, version) in self.bases.iter_mut().filter(|base| base.is_tensor()).zip(versions) {
            base.value = g.with_shape(version.clone(), &base.shape);
        }
    }
}
