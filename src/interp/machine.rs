//! The state of one run, the rules that it follows, and the ways in which it can stop.

use super::code::Function;
use super::memory::Buffer;
use super::opaque::Handout;
use super::scalar::Flag;
use super::symbolic::Explorer;
use super::trace::Recorder;
use super::value::{Dims, Scalar, Tensor, Val, View, mask};
use crate::ir::{Container, DYNAMIC, Type};
use smallvec::SmallVec;
use smol_str::SmolStr;
use std::sync::Arc;

/// The most elements in one tensor or buffer.
pub(crate) const MAX_ELEMENTS: usize = 1 << 24;

/// The most elements that the buffers and the trace of a run hold at one time. Each takes 16 bytes.
pub(crate) const MAX_HELD: usize = 6 * MAX_ELEMENTS;

/// Why a run ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The program has undefined behaviour.
    Ub(&'static str),
    /// An op on values broke a bound or a hint. After a pass, that only makes its results poison.
    Violation(&'static str),
    /// An assertion failed. That is the last effect of the trace.
    Abort,
    /// The program needs more steps, memory or depth than a run has.
    Exhausted,
    /// The IR is not what the op's verifier promises. This says nothing about its behaviour.
    Malformed,
}

pub(super) type Flow<T = ()> = Result<T, Stop>;

/// Fails with [`Stop::Violation`] unless `holds`.
pub(super) fn require(holds: bool, otherwise: &'static str) -> Flow {
    if holds { Ok(()) } else { Err(Stop::Violation(otherwise)) }
}

/// Which program of a pair is running. The interpreter is lenient with one and concrete with the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Before,
    After,
}

/// An order for iterations that have none of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Forward,
    Reverse,
    Shuffled(u64),
}

impl Order {
    pub(super) fn arrange(self, count: usize) -> Vec<usize> {
        let mut positions: Vec<usize> = (0..count).collect();
        match self {
            Order::Forward => {}
            Order::Reverse => positions.reverse(),
            Order::Shuffled(seed) => fastrand::Rng::with_seed(seed).shuffle(&mut positions),
        }
        positions
    }
}

/// How one run settles what the op descriptions leave open.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules<'a> {
    pub side: Side,
    /// How many ops and elements the run may go through.
    pub steps: u64,
    /// From this many elements on, an op takes its fast path. That changes no result.
    pub bulk: usize,
    /// Track how far the free choices of float ops could move each value.
    pub free_choices: bool,
    pub parallel: Order,
    pub reduction: Order,
    /// Chooses what uninitialised memory holds after a pass.
    pub filling: u64,
    /// Chooses all that an input leaves open: the strides and offsets of memref arguments, the alignment of
    /// buffers, `vscale`, and what unknown code gives.
    pub layout: u64,
    /// Let public globals start with other contents than their initial values.
    pub varies_globals: bool,
    /// Mark each value that depends on an opaque op.
    pub tracks_opaque: bool,
    /// Fast-math flags that every float op has, besides its own.
    pub fast_math: Flag,
    /// Ignore outer bounds and overflow in `affine.[de]linearize_index`.
    pub literal_indices: bool,
    /// Let the intermediate values of an affine expression exceed 64 bits.
    pub unbounded_affine: bool,
    /// Take a slice of negative size for an empty one.
    pub clamped_slices: bool,
    /// Transcendental ops that need be only roughly right, and only for ordinary operands.
    pub approximated: &'a [&'a str],
    /// The [addresses](crate::ir::Op::address) of ops that are exempt from that.
    pub not_approximated: &'a [usize],
    /// Let a sequential loop's sum or product have any order, as if it had `reassoc`.
    pub reorders_loop_sums: bool,
    /// Run sequential loops backward.
    pub reversed_loops: bool,
    /// Make poison of a sum or a product of `index` values that overflows.
    pub index_overflow_poisons: bool,
}

impl Rules<'_> {
    pub fn new(side: Side, steps: u64) -> Self {
        Rules {
            side,
            steps,
            bulk: 16,
            free_choices: false,
            parallel: Order::Forward,
            reduction: Order::Forward,
            filling: 0,
            layout: 0,
            varies_globals: false,
            tracks_opaque: false,
            fast_math: Flag::empty(),
            literal_indices: false,
            unbounded_affine: false,
            clamped_slices: false,
            approximated: &[],
            not_approximated: &[],
            reorders_loop_sums: false,
            reversed_loops: false,
            index_overflow_poisons: false,
        }
    }
}

/// What a run met that other [`Rules`] could have settled differently.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Seen {
    pub parallel: bool,
    pub reduction: bool,
    pub garbage: bool,
    /// An outer bound or an overflow that [`Rules::literal_indices`] would ignore.
    pub index_precondition: bool,
    pub affine_overflow: bool,
    /// Signed overflow in `arith` on `index`, which is what affine expressions lower to.
    pub index_overflow: bool,
    pub negative_slice: bool,
    /// An op that a pass may know more about than we do.
    pub opaque: bool,
    /// A branch, a bound, an address or a shape that depends on such an op. Found only while that is tracked.
    pub steered_by_opaque: bool,
    /// How many buffers it left on the heap and did not return.
    pub leaks: usize,
}

/// The register of an SSA value.
pub(super) type Slot = usize;
pub(super) type Slots = SmallVec<[Slot; 4]>;
pub(super) type Vals = SmallVec<[Val; 4]>;
pub(crate) type Entered = SmallVec<[bool; 32]>;
pub(super) type Shape = SmallVec<[usize; 6]>;

pub(super) struct Machine<'p> {
    pub rules: Rules<'p>,
    pub seen: Seen,
    pub registers: Vec<Val>,
    pub buffers: Vec<Buffer>,
    pub globals: Vec<Val>,
    /// See [`super::parts`].
    pub parts: Vec<[Scalar; 2]>,
    pub recorder: Recorder<'p>,
    pub handouts: Vec<Handout>,
    /// For each block, whether it has run.
    pub entered: Entered,
    pub functions: &'p [Function<'p>],
    /// The innermost op at which the run stopped.
    pub stopped_at: Option<SmolStr>,
    pub depth: usize,
    pub usage: Usage,
    /// Present in a run on symbols.
    pub explorer: Option<Box<Explorer<'p>>>,
}

/// What a run has allocated.
#[derive(Clone, Default)]
pub(super) struct Usage {
    /// The elements that count toward [`MAX_HELD`].
    pub held: usize,
    /// How many uninitialised tensors and buffers it has made.
    blanks: u64,
    /// The buffers that the program has put on the heap, and so has to free or to return.
    pub owned: Vec<usize>,
}

impl Machine<'_> {
    pub fn is_before(&self) -> bool {
        self.rules.side == Side::Before
    }

    pub fn vscale(&self) -> i64 {
        super::vscale_of(self.rules.layout)
    }

    /// Takes steps from the budget.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Flow {
        self.rules.steps = self.rules.steps.checked_sub(steps as u64).ok_or(Stop::Exhausted)?;
        Ok(())
    }

    /// Accounts for memory that outlives the op which fills it.
    pub fn hold(&mut self, elements: usize) -> Flow {
        self.usage.held += elements;
        if self.usage.held > MAX_HELD { Err(Stop::Exhausted) } else { Ok(()) }
    }

    /// Pays for the copy that changing this tensor takes, if it takes one.
    pub fn pay_for_update(&mut self, tensor: &Tensor) -> Flow {
        self.spend(if tensor.is_shared() { tensor.len() } else { 0 })
    }

    #[inline]
    pub fn set(&mut self, slot: Slot, value: impl Into<Val>) -> Flow {
        self.registers[slot] = value.into();
        Ok(())
    }

    /// [`Machine::set`] for the innermost loops, where the register nearly always holds a scalar already.
    #[inline]
    pub fn set_scalar(&mut self, slot: Slot, scalar: Scalar) {
        match &mut self.registers[slot] {
            Val::Scalar(held) => *held = scalar,
            other => *other = scalar.into(),
        }
    }

    pub fn get_all(&self, slots: &[Slot]) -> Vals {
        slots.iter().map(|&slot| self.registers[slot].clone()).collect()
    }

    pub fn set_all(&mut self, slots: &[Slot], values: impl IntoIterator<Item = Val>) -> Flow {
        let mut values = values.into_iter();
        slots.iter().try_for_each(|&slot| self.set(slot, values.next().ok_or(Stop::Malformed)?))
    }

    #[inline]
    pub fn scalar(&self, slot: Slot) -> Flow<Scalar> {
        if let Val::Scalar(scalar) = self.registers[slot] { Ok(scalar) } else { Err(Stop::Malformed) }
    }

    /// The bits of a scalar that decides what happens next.
    pub fn decide(&mut self, scalar: Scalar) -> Flow<u64> {
        if scalar.is_symbol() {
            return self.decide_by_symbol(scalar);
        }
        self.seen.garbage |= scalar.is_garbage();
        self.seen.steered_by_opaque |= scalar.depends_on_opaque();
        if scalar.is_poison() {
            Err(Stop::Ub("a branch, bound or address is poison"))
        } else {
            Ok(scalar.bits)
        }
    }

    /// A branch condition, a loop bound or an index into memory, for which poison is UB.
    pub fn control(&mut self, slot: Slot) -> Flow<i64> {
        Ok(self.decide(self.scalar(slot)?)? as i64)
    }

    pub fn controls(&mut self, slots: &[Slot]) -> Flow<Dims> {
        slots.iter().map(|&slot| self.control(slot)).collect()
    }

    /// An `index` operand of an op on values, for which poison is a violation.
    pub fn index(&mut self, slot: Slot) -> Flow<i64> {
        require(!self.is_poison(self.scalar(slot)?)?, "an index or size is poison")?;
        self.control(slot)
    }

    pub fn indices(&mut self, slots: &[Slot]) -> Flow<Dims> {
        slots.iter().map(|&slot| self.index(slot)).collect()
    }

    pub fn tensor(&self, slot: Slot) -> Flow<Tensor> {
        self.registers[slot].clone().into_tensor()
    }

    /// A memref whose descriptor alone is needed.
    pub fn view(&self, slot: Slot) -> Flow<Arc<View>> {
        match &self.registers[slot] {
            Val::MemRef(view) => Ok(view.clone()),
            Val::Poison => Err(Stop::Violation("a memref is poison")),
            _ => Err(Stop::Malformed),
        }
    }

    /// A memref that is about to be read or written.
    pub fn memory(&self, slot: Slot) -> Flow<Arc<View>> {
        self.view(slot).map_err(Stop::on_memory)
    }

    /// Checks the sizes of a new tensor or buffer, and pays for its elements.
    pub fn shape(&mut self, sizes: &[i64]) -> Flow<Shape> {
        require(sizes.iter().all(|&size| size >= 0), "a size is negative")?;
        let bound = sizes.iter().fold(1usize, |count, &size| count.saturating_mul(size.max(1) as usize));
        if bound > MAX_ELEMENTS {
            return Err(Stop::Exhausted);
        }
        self.spend(bound)?;
        Ok(sizes.iter().map(|&size| size as usize).collect())
    }

    /// What `count` elements hold before anything writes them.
    pub fn uninitialised(&mut self, count: usize, element: &Type) -> Vec<Scalar> {
        // A proof must hold for any contents, and none is worse than poison.
        if self.is_before() || self.explorer.is_some() {
            return vec![Scalar::POISON; count];
        }
        self.usage.blanks += 1;
        let mut random = fastrand::Rng::with_seed(self.rules.filling ^ self.usage.blanks << 8);
        let width = mask(element.width().unwrap_or(64));
        // All ones is a NaN, which shows through a product with zero.
        let mut next = || if self.rules.filling == 1 { u64::MAX } else { random.u64(..) };
        (0..count).map(|_| Scalar::new(next() & width).marked(Scalar::GARBAGE)).collect()
    }

    pub fn poison(&mut self, ty: &Type) -> Flow<Val> {
        Ok(match ty.as_shaped() {
            None if ty.is_unranked() => Val::Poison,
            None => Scalar::POISON.into(),
            Some(shaped) if shaped.container == Container::MemRef || shaped.shape.contains(&DYNAMIC) => {
                Val::Poison
            }
            Some(shaped) => Tensor::filled(&self.shape(&shaped.shape)?, Scalar::POISON).into(),
        })
    }

    /// Visits every point of a box, in row-major order.
    pub fn for_each_point(
        &mut self,
        sizes: &[i64],
        mut visit: impl FnMut(&mut Self, &[i64]) -> Flow,
    ) -> Flow {
        let count = point_count(sizes);
        self.spend(count)?;
        let point = &mut Dims::from_elem(0, sizes.len())[..];
        for _ in 0..count {
            visit(self, point)?;
            for (index, &size) in point.iter_mut().zip(sizes).rev() {
                *index += 1;
                if *index < size {
                    break;
                }
                *index = 0;
            }
        }
        Ok(())
    }

    /// Visits every point of an iteration space in the order that the rules choose.
    pub fn for_each_iteration(
        &mut self,
        sizes: &[i64],
        is_reduction: impl Fn(usize) -> bool,
        visit: impl FnMut(&mut Self, &[i64]) -> Flow,
    ) -> Flow {
        self.without_order(|m| m.in_chosen_order(sizes, is_reduction, visit))
    }

    fn in_chosen_order(
        &mut self,
        sizes: &[i64],
        is_reduction: impl Fn(usize) -> bool,
        mut visit: impl FnMut(&mut Self, &[i64]) -> Flow,
    ) -> Flow {
        if (self.rules.parallel, self.rules.reduction) == (Order::Forward, Order::Forward)
            || point_count(sizes) == 0
        {
            return self.for_each_point(sizes, visit);
        }
        self.spend(point_count(sizes))?;
        let (inner, outer): (Shape, Shape) = (0..sizes.len()).partition(|&dim| is_reduction(dim));
        let count = |dims: &Shape| dims.iter().map(|&dim| sizes[dim] as usize).product();
        let place = |point: &mut Dims, dims: &Shape, mut position: usize| {
            for &dim in dims.iter().rev() {
                point[dim] = (position % sizes[dim] as usize) as i64;
                position /= sizes[dim] as usize;
            }
        };
        let reductions = self.rules.reduction.arrange(count(&inner));
        let mut point = Dims::from_elem(0, sizes.len());
        for parallel in self.rules.parallel.arrange(count(&outer)) {
            place(&mut point, &outer, parallel);
            for &reduction in &reductions {
                place(&mut point, &inner, reduction);
                visit(self, &point)?;
            }
        }
        Ok(())
    }
}

impl Val {
    /// The tensor that an op on values expects it to be.
    #[inline]
    pub(super) fn into_tensor(self) -> Flow<Tensor> {
        match self {
            Val::Tensor(tensor) => Ok(tensor),
            Val::Poison => Err(Stop::Violation("a tensor's shape is poison")),
            _ => Err(Stop::Malformed),
        }
    }
}

impl Stop {
    /// What is only a violation for an op on values is UB for an op on memory.
    pub(super) fn on_memory(self) -> Stop {
        if let Stop::Violation(why) = self { Stop::Ub(why) } else { self }
    }
}

pub(super) fn point_count(sizes: &[i64]) -> usize {
    sizes.iter().fold(1, |count: usize, &size| count.saturating_mul(size.max(0) as usize))
}
