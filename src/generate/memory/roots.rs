//! Where a base that is no view comes from, and how the contents of a temporary get in and out.

use super::{Base, Memory, Strides};
use crate::generate::buffers::Buffer;
use crate::generate::builder::Gen;
use crate::generate::lanes::{is_small, vector_type};
use crate::generate::ranges::Range;
use crate::generate::size::{Size, declared};
use crate::generate::tensors::Chain;
use crate::generate::terms::{Term, map_of};
use crate::ir::{AffineExpr, AffineMap, AffineOp, Attr, Container, Layout, Op, Shaped, Type, Value};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::generate) enum Root {
    TensorArgument,
    /// The result of the ops of the family `tensor_slices`.
    ComputedTensor,
    DenseArgument,
    /// An argument with gaps, an offset or permuted strides, which its type states.
    StridedArgument,
    /// An argument whose type leaves its offset and strides open.
    OpenArgument,
    Heap,
    Stack,
    Global,
    Reallocated,
    /// A `memref.view` of an argument of bytes.
    Bytes,
    /// An allocation whose layout is an affine map.
    Mapped,
}

/// The sets of roots that a program may have, each with its weight.
pub(in crate::generate) type Roots = &'static [(usize, &'static [Root])];

const ALIGNED_ALLOCATION_PERCENT: u32 = 25;
const UNIT_LAST_STRIDE_PERCENT: u32 = 55;
const PERMUTED_STRIDES_PERCENT: u32 = 25;
/// The unused elements after each row of a strided layout.
const GAPS: &[i64] = &[0, 0, 0, 1, 2];
const FREED_PERCENT: u32 = 50;
const RETURNED_PERCENT: u32 = 15;

/// How a whole buffer is copied to another.
#[derive(Clone, Copy, PartialEq)]
enum Copy {
    OneOp,
    OneVector,
    Loops,
}
const COPIES: &[(usize, Copy)] = &[(3, Copy::OneVector), (3, Copy::OneOp), (1, Copy::Loops)];

fn memref(shape: &[Size], element: &Type, layout: Layout) -> Type {
    let (container, shape, element) = (Container::MemRef, declared(shape), element.clone());
    Shaped { container, shape, element, layout, space: None, scalable: 0 }.into()
}

/// Strides with gaps and in any order, under which no two elements share a cell.
pub(super) fn spread_strides(g: &mut Gen<'_, '_>, shape: &[Size]) -> Vec<Size> {
    let is_permuted = g.choose.chance(PERMUTED_STRIDES_PERCENT);
    let order = if is_permuted { g.choose.permutation(shape.len()) } else { (0..shape.len()).collect() };
    let mut strides = vec![Size::ONE; shape.len()];
    let mut next = if g.choose.chance(UNIT_LAST_STRIDE_PERCENT) { 1 } else { g.choose.range(1..=3) };
    for dim in order.into_iter().rev() {
        strides[dim] = Size::fixed(next);
        next = next * shape[dim].largest() + g.choose.pick(GAPS);
    }
    strides
}

impl Base {
    pub fn dense_argument(g: &mut Gen<'_, '_>, shape: &[Size], element: &Type) -> Base {
        let value = Buffer::argument(g, shape, element).value;
        Base::new(g, value, shape, Some(Strides::dense(shape)))
    }

    fn strided_argument(g: &mut Gen<'_, '_>, shape: &[Size], element: &Type, is_open: bool) -> Base {
        let (mut strides, mut offset) = (spread_strides(g, shape), Size::fixed(g.choose.range(0..=3)));
        if is_open {
            let keeps_last = strides.last() == Some(&Size::ONE) && g.choose.chance(UNIT_LAST_STRIDE_PERCENT);
            strides.iter_mut().rev().skip(keeps_last.into()).for_each(|stride| stride.is_static = false);
            offset.is_static = false;
        }
        let strides = Strides { offset, strides, is_exact: !is_open, dense_cells: None };
        let value = g.shaped_argument(memref(shape, element, strides.layout()), shape);
        Base::new(g, value, shape, Some(strides))
    }

    fn allocation(g: &mut Gen<'_, '_>, name: &str, shape: &[Size], element: &Type) -> Base {
        let value = Buffer::allocation(g, name, shape, element).value;
        if g.choose.chance(ALIGNED_ALLOCATION_PERCENT) {
            g.last_op().into_iter().for_each(|op| op.set_attr("alignment", Attr::Int(64, Type::I64)));
        }
        Base::new(g, value, shape, Some(Strides::dense(shape)))
    }

    fn reallocated(g: &mut Gen<'_, '_>, size: Size, element: &Type) -> Base {
        let (change, is_static) = (g.choose.range(-1..=2), g.choose.pick(&[true, false]));
        let old_size = size.map(|size| (size + change).max(1));
        let old_size = if is_static { Size::fixed(old_size.largest()) } else { Size::dynamic(old_size.at) };
        let old = Base::allocation(g, "memref.alloc", &[old_size], element);
        old.fill(g);
        let operands = [vec![old.value.clone()], g.mixed(&[size]).0].concat();
        // Nothing may take a size from the old buffer any more.
        g.with_shape(old.value, &[]);
        let value = g.push(Op::new("memref.realloc", operands, [memref(&[size], element, Layout::Identity)]));
        Base::new(g, value, &[size], Some(Strides::dense(&[size])))
    }

    fn view_of_bytes(g: &mut Gen<'_, '_>, shape: &[Size], element: &Type, width: i64) -> Base {
        let shift = g.up_to(Size::fixed(2)).map(|elements| elements * width);
        let count = Size::product(shape.iter().copied()).largest() * width + shift.largest();
        let bytes = Base::dense_argument(g, &[Size::fixed(count)], &Type::Int(8));
        let operands = [vec![bytes.value, g.index_of(shift)], g.mixed(shape).0].concat();
        let value = g.push(Op::new("memref.view", operands, [memref(shape, element, Layout::Identity)]));
        Base::new(
            g,
            value,
            shape,
            Some(Strides { is_exact: false, dense_cells: None, ..Strides::dense(shape) }),
        )
    }

    /// Its layout tiles, shifts, spreads or permutes the dimensions.
    fn mapped(g: &mut Gen<'_, '_>, shape: &[Size], element: &Type) -> Base {
        let mut results = Vec::new();
        for dim in (0..shape.len()).map(AffineExpr::Dim) {
            let number = AffineExpr::Const(g.choose.range(2..=4));
            let with = |op: AffineOp| dim.clone().binary(op, number.clone());
            let tiled = vec![with(AffineOp::FloorDiv), with(AffineOp::Mod)];
            let options = [
                (2, vec![dim.clone()]),
                (4, tiled),
                (1, vec![with(AffineOp::Add)]),
                (1, vec![with(AffineOp::Mul)]),
            ];
            results.extend(g.choose.weighted(&options));
        }
        let results =
            g.choose.permutation(results.len()).into_iter().map(|nth| results[nth].clone()).collect();
        let ty = memref(shape, element, Layout::Map(AffineMap { dims: shape.len(), symbols: 0, results }));
        let sizes = g.mixed(shape).0;
        let value = g.push(Op::segmented("memref.alloc", &[&sizes, &[]], [ty]));
        Base::new(g, value, shape, None)
    }

    /// How its contents are moved, and the one vector that holds them if that is how.
    fn whole_copy(&self, g: &mut Gen<'_, '_>) -> (Copy, Option<Type>) {
        let lanes: Option<Vec<Size>> =
            self.shape.iter().map(|size| size.constant().map(Size::fixed)).collect();
        let vector = lanes.filter(|lanes| is_small(lanes)).map(|lanes| vector_type(&lanes, self.element()));
        match g.choose.weighted(COPIES) {
            _ if self.strides.is_none() => (Copy::Loops, None),
            Copy::OneVector if vector.is_none() => (Copy::OneOp, None),
            copy => (copy, vector.filter(|_| copy == Copy::OneVector)),
        }
    }

    fn with_origin(&self, g: &mut Gen<'_, '_>) -> Vec<Value> {
        let zeros = self.shape.iter().map(|_| g.index_of(Size::fixed(0)));
        [self.value.clone()].into_iter().chain(zeros).collect()
    }

    /// Gives every element a value from a new argument.
    fn fill(&self, g: &mut Gen<'_, '_>) {
        match self.whole_copy(g) {
            (_, Some(ty)) => {
                let operands = [vec![g.argument(ty)], self.with_origin(g)].concat();
                g.emit(Op::new("vector.store", operands, []));
            }
            (copy, None) => Base::dense_argument(g, &self.shape, self.element()).copy_to(g, self, copy),
        }
    }

    /// Shows every element to the caller, in a result or in a new argument.
    fn show(&self, g: &mut Gen<'_, '_>) {
        match self.whole_copy(g) {
            (_, Some(ty)) => {
                let operands = self.with_origin(g);
                g.push(Op::new("vector.load", operands, [ty]));
            }
            (copy, None) => {
                let target = Base::dense_argument(g, &self.shape, self.element());
                self.copy_to(g, &target, copy);
            }
        }
    }

    fn copy_to(&self, g: &mut Gen<'_, '_>, target: &Base, copy: Copy) {
        match copy {
            Copy::Loops => self.copy_in_loops(g, target, &[]),
            _ => drop(g.emit(Op::new("memref.copy", [self.value.clone(), target.value.clone()], []))),
        }
    }

    /// Copies the elements whose subscripts start with `prefix`.
    fn copy_in_loops(&self, g: &mut Gen<'_, '_>, target: &Base, prefix: &[Term]) {
        let Some(&size) = self.shape.get(prefix.len()) else {
            let (map, subscripts) = map_of(prefix);
            let access = |name, first: &[Value], result: Option<Type>| {
                Op::new(name, [first, &subscripts].concat(), result).with("map", Attr::Map(map.clone()))
            };
            let element = g.push(access(
                "affine.load",
                std::slice::from_ref(&self.value),
                Some(self.element().clone()),
            ));
            g.emit(access("affine.store", &[element, target.value.clone()], None));
            return;
        };
        let range = Range::new(0, Term::of_size(g, size), 1);
        let body = g.block([Type::Index], |g, args| {
            self.copy_in_loops(g, target, &[prefix, &[range.over(&args[0]).induction]].concat());
            Op::new("affine.yield", [], [])
        });
        g.emit(range.affine_for(&[], body));
    }
}

impl Memory {
    /// Adds a base of one of the program's kinds, and gives its position. `is_wanted` may rule out some kinds.
    pub fn add_root(
        &mut self,
        g: &mut Gen<'_, '_>,
        shape: &[Size],
        element: &Type,
        is_wanted: impl Fn(Root) -> bool,
    ) -> usize {
        let bytes = element.width().filter(|width| [8, 16, 32, 64].contains(width)).map(|width| width / 8);
        let root = g.choose.any(self.roots.iter().copied().filter(|&root| is_wanted(root)));
        let base = match (root.unwrap_or(Root::DenseArgument), shape, bytes) {
            (Root::TensorArgument, ..) => {
                let value = g.shaped_argument(Type::tensor(declared(shape), element.clone()), shape);
                Base::new(g, value, shape, None)
            }
            (Root::ComputedTensor, ..) => {
                let mut chain = Chain::draw(g).with_fuel(g.choose.count(1..=2, 30));
                chain.element = element.clone();
                let value = chain.produced(g, shape);
                Base::new(g, value, shape, None)
            }
            (Root::StridedArgument, ..) => Base::strided_argument(g, shape, element, false),
            (Root::OpenArgument, ..) => Base::strided_argument(g, shape, element, true),
            (Root::Bytes, _, Some(bytes)) => Base::view_of_bytes(g, shape, element, bytes.into()),
            // Only what the function's own block makes can be shown at its end.
            _ if g.depth() > 0 => Base::dense_argument(g, shape, element),
            (Root::Global, ..) => {
                let Buffer { value, shape, .. } = Buffer::global(g, shape, element);
                Base::new(g, value, &shape, Some(Strides::dense(&shape)))
            }
            (Root::Reallocated, &[size], _) => {
                let base = Base::reallocated(g, size, element);
                self.temporaries.push(base.clone());
                base
            }
            (root @ (Root::Heap | Root::Stack | Root::Reallocated | Root::Mapped), ..) => {
                let base = match root {
                    Root::Mapped if !shape.is_empty() => Base::mapped(g, shape, element),
                    Root::Stack => Base::allocation(g, "memref.alloca", shape, element),
                    _ => Base::allocation(g, "memref.alloc", shape, element),
                };
                base.fill(g);
                self.temporaries.push(base.clone());
                base
            }
            _ => Base::dense_argument(g, shape, element),
        };
        self.bases.push(base);
        self.bases.len() - 1
    }

    /// Copies between a memref and another of its shape, in either direction.
    pub fn copy(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        let is_strided = |base: &Base| base.strides.is_some();
        let one = self.bases[self.any_base(g, is_strided)?].clone();
        let fits = |other: &Base| {
            is_strided(other)
                && other.root != one.root
                && other.shape == one.shape
                && other.element() == one.element()
        };
        let is_argument =
            |root| matches!(root, Root::StridedArgument | Root::OpenArgument | Root::DenseArgument);
        let other = self
            .any_base(g, fits)
            .unwrap_or_else(|| self.add_root(g, &one.shape, one.element(), is_argument));
        let mut ends = [&one, &self.bases[other]];
        ends.rotate_left(g.choose.below(2));
        ends[0].copy_to(g, ends[1], Copy::OneOp);
        Some(())
    }

    /// What the function returns: every value that nothing uses, and the contents of its temporaries.
    pub fn results(self, g: &mut Gen<'_, '_>) -> Vec<Value> {
        let mut buffers = Vec::new();
        for base in self.temporaries {
            let is_on_heap = g.definition(&base.value).is_some_and(|op| op.name() != "memref.alloca");
            if is_on_heap && base.strides.is_some() && g.choose.chance(RETURNED_PERCENT) {
                buffers.push(base.value);
                continue;
            }
            base.show(g);
            if is_on_heap && g.choose.chance(FREED_PERCENT) {
                g.emit(Op::new("memref.dealloc", [base.value], []));
            }
        }
        [g.unused_results(), buffers].concat()
    }
}
