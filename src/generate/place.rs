//! A point in a program with loops, and the straight-line code that is safe there: loads, stores,
//! arithmetic and temporaries.

use super::buffers::Buffer;
use super::builder::Gen;
use super::ranges::{Loop, Range, scf_for, types_of};
use super::safe_scalars::{binary, from_index, value};
use super::size::Size;
use super::terms::{Term, map_of};
use crate::ir::{Attr, Container, Op, Type, Value};

/// How often the innermost statement of a nest may run.
const MOST_VISITS: i64 = 64;

// A program.
const ELEMENT_TYPES: &[(usize, Type)] =
    &[(6, Type::I32), (2, Type::F32), (1, Type::Index), (1, Type::Int(8))];
const DYNAMIC_EXTENT_PERCENT: u32 = 25;
/// The values of [`Place::sparse_percent`].
const SPARSE_PERCENTS: &[(usize, u32)] = &[(11, 0), (1, 85)];
/// The values of [`Place::rare_access_percent`].
const RARE_ACCESS_PERCENTS: &[(usize, u32)] = &[(15, 0), (1, 25)];

// Its buffers.
const BUFFER_RANKS: &[(usize, usize)] = &[(6, 1), (5, 2), (1, 0)];
const STATIC_BUFFER_PERCENT: u32 = 60;
const NEW_BUFFERS: &[(usize, NewBuffer)] =
    &[(3, NewBuffer::Heap), (4, NewBuffer::Stack), (1, NewBuffer::Global), (2, NewBuffer::View)];
/// How often the function returns an element of a buffer that its caller cannot see.
const RETURNED_TEMPORARY_PERCENT: u32 = 60;
const SMALL_ALLOCA_PERCENT: u32 = 70;
const COPY_OF_VIEW_PERCENT: u32 = 50;
const COPY_OUT_PERCENT: u32 = 35;

// Its accesses.
const ANOTHER_OWNED_BUFFER_PERCENT: u32 = 30;
const READ_OF_OWNED_CELL_PERCENT: u32 = 35;
const MEMREF_ACCESS_IN_AFFINE_PERCENT: u32 = 3;
const APPLIED_SUBSCRIPT_PERCENT: u32 = 6;
const READ_BEFORE_STORE_PERCENT: u32 = 25;

// Its values.
const LOADED_OPERAND_PERCENT: u32 = 55;
const INDEX_OPERAND_PERCENT: u32 = 35;
const ANOTHER_OP_PERCENT: u32 = 55;
const UPDATES: &[(usize, Update)] = &[
    (7, Update::Combined),
    (1, Update::Unchanged),
    (1, Update::Init),
    (1, Update::AnyCarried),
    (2, Update::AnyOperand),
];

/// What a loop yields for a value that it carries.
#[derive(Clone, Copy)]
enum Update {
    Combined,
    Unchanged,
    Init,
    AnyCarried,
    AnyOperand,
}

#[derive(Clone, Copy)]
enum NewBuffer {
    Heap,
    Stack,
    Global,
    View,
}

/// The dialect of a program's loops and accesses.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    Scf,
    Affine,
}

/// What is known at one point of the program. A region starts with a copy of its parent's place.
#[derive(Clone)]
pub(super) struct Place {
    dialect: Dialect,
    /// The type of every buffer's elements and of most values.
    pub element: Type,
    /// The upper bound that most loops share.
    extent: Term,
    /// How often a loop just runs from zero to the extent. Only loops with the same bounds can be fused.
    pub regular_percent: u32,
    /// How often a region leaves out each thing that it can do without: its statements, and the ops that compute
    /// an operand or a yielded value, for which it takes any value in scope. Other passes leave such regions.
    sparse_percent: u32,
    /// How often an affine access is prefetched, and how often it moves a vector. Most programs have
    /// neither, since many passes give up on them.
    rare_access_percent: u32,
    pub loops: Vec<Loop>,
    /// What subscripts are made of, outermost first.
    pub indices: Vec<Term>,
    /// At most how often this point is reached.
    pub visits: Size,
    buffers: Vec<Buffer>,
    /// Inside a parallel loop, the only cells that the iteration may write. A cell is one element of a buffer.
    owned: Option<Vec<(Buffer, Vec<Term>)>>,
}

impl Place {
    /// The start of a function that has `buffers` memref arguments.
    pub fn entry(g: &mut Gen<'_, '_>, dialect: Dialect, buffers: usize) -> Place {
        let element = g.choose.weighted(ELEMENT_TYPES);
        let extent = if g.choose.chance(DYNAMIC_EXTENT_PERCENT) {
            g.varying(0..=5)
        } else {
            Size::fixed(g.choose.pick(&[4, 3, 2, 4, 5, 6]))
        };
        let (extent, (loops, indices, owned)) = (Term::of_size(g, extent), Default::default());
        let mut place = Place {
            dialect,
            element,
            extent,
            regular_percent: 0,
            sparse_percent: g.choose.weighted(SPARSE_PERCENTS),
            rare_access_percent: g.choose.weighted(RARE_ACCESS_PERCENTS),
            loops,
            indices,
            visits: Size::ONE,
            buffers: Vec::new(),
            owned,
        };
        for _ in 0..buffers {
            let shape = place.shape(g);
            place.buffers.push(Buffer::argument(g, &shape, &place.element));
        }
        place
    }

    /// A shape that most loops can run over, with room for shifted subscripts.
    fn shape(&self, g: &mut Gen<'_, '_>) -> Vec<Size> {
        let (rank, slack) = (g.choose.weighted(BUFFER_RANKS), g.choose.pick(&[0, 0, 1, 2, 4]));
        let size = self.extent.high.map(|extent| (extent + slack).max(1));
        vec![if g.choose.chance(STATIC_BUFFER_PERCENT) { Size::fixed(size.largest()) } else { size }; rank]
    }

    /// A range that keeps the nest short.
    pub fn range(&self, g: &mut Gen<'_, '_>) -> Range {
        let range = match g.choose.chance(self.regular_percent) {
            true => Range::new(0, self.extent.clone(), 1),
            false => Range::draw(g, &self.extent, &self.loops),
        };
        if self.visits.largest() * range.trips().largest() <= MOST_VISITS {
            range
        } else {
            Range::new(0, 2, 1)
        }
    }

    /// The place in the body of a loop.
    pub fn inside(&self, range: &Range, induction: &Value) -> Place {
        let (mut inner, own) = (self.clone(), range.over(induction));
        inner.visits = Size::product([self.visits, range.trips()]);
        inner.indices.push(own.induction.clone());
        inner.loops.push(own);
        inner
    }

    /// The place in the body of a parallel loop, where no two iterations race.
    pub fn inside_parallel(&self, g: &mut Gen<'_, '_>, ranges: &[Range], inductions: &[Value]) -> Place {
        let mut inner = ranges
            .iter()
            .zip(inductions)
            .fold(self.clone(), |outer, (range, value)| outer.inside(range, value));
        let mut owned: Vec<(Buffer, Vec<Term>)> = Vec::new();
        for position in g.choose.permutation(self.buffers.len()) {
            let buffer = &self.buffers[position];
            let is_free = self.owned.is_none() && owned.iter().all(|(other, _)| other.root != buffer.root);
            if is_free && (owned.is_empty() || g.choose.chance(ANOTHER_OWNED_BUFFER_PERCENT)) {
                let cell = buffer.own_cell(g, &inner.indices[self.indices.len()..]);
                owned.extend(cell.map(|cell| (buffer.clone(), cell)));
            }
        }
        inner.buffers.retain(|buffer| owned.iter().all(|(other, _)| other.root != buffer.root));
        inner.owned = Some(owned);
        inner
    }

    /// Whether to leave out something that the region can do without.
    fn is_sparse(&self, g: &mut Gen<'_, '_>) -> bool {
        self.sparse_percent > 0 && g.choose.chance(self.sparse_percent)
    }

    /// How many statements a region gets, from `least` to three.
    pub fn statement_count(&self, g: &mut Gen<'_, '_>, least: usize, another_percent: u32) -> usize {
        if self.is_sparse(g) { least } else { g.choose.count(least..=3, another_percent) }
    }

    /// The type of a value that a region takes or yields.
    pub fn carried_type(&self, g: &mut Gen<'_, '_>) -> Type {
        g.choose.weighted(&[(8, self.element.clone()), (1, Type::Index), (1, Type::I1)])
    }

    /// The first values of what a loop carries. A sparse loop gets one more, since it has little else to do.
    pub fn inits(&self, g: &mut Gen<'_, '_>, count: usize) -> Vec<Value> {
        let count = count + usize::from(self.is_sparse(g));
        let init = |_| {
            let ty = self.carried_type(g);
            value(g, &ty)
        };
        (0..count).map(init).collect()
    }

    fn cell(&self, g: &mut Gen<'_, '_>, is_written: bool) -> Option<(Buffer, Vec<Term>)> {
        if let Some(owned) =
            self.owned.as_ref().filter(|_| is_written || g.choose.chance(READ_OF_OWNED_CELL_PERCENT))
        {
            return g.choose.any(owned).cloned();
        }
        let buffer = g.choose.any(&self.buffers)?;
        Some((buffer.clone(), buffer.subscripts(g, &self.indices)))
    }

    /// A load, or with `stored` a store. A few in an affine program are `memref` ops, which its analyses cannot follow.
    fn access(
        &self,
        g: &mut Gen<'_, '_>,
        (buffer, cell): &(Buffer, Vec<Term>),
        stored: Option<Value>,
    ) -> Option<Value> {
        let result = stored.is_none().then(|| self.element.clone());
        let verb = if stored.is_some() { "store" } else { "load" };
        if self.dialect == Dialect::Scf || g.choose.chance(MEMREF_ACCESS_IN_AFFINE_PERCENT) {
            let subscripts = cell.iter().map(|term| term.compute(g));
            let operands = stored.into_iter().chain([buffer.value.clone()]).chain(subscripts);
            let op = Op::new(&format!("memref.{verb}"), operands, result);
            return g.emit(op).pop();
        }
        let named = |term: &Term| {
            if g.choose.chance(APPLIED_SUBSCRIPT_PERCENT) { term.named(term.apply(g)) } else { term.clone() }
        };
        let (map, subscripts) = map_of(&cell.iter().map(named).collect::<Vec<_>>());
        let affine = |verb: &str, stored: Option<Value>, result: Option<Type>| {
            let operands = stored.into_iter().chain([buffer.value.clone()]).chain(subscripts.clone());
            Op::new(&format!("affine.{verb}"), operands, result).with("map", Attr::Map(map.clone()))
        };
        if g.choose.chance(self.rare_access_percent) {
            g.emit(
                affine("prefetch", None, None)
                    .with("isWrite", Attr::Int(stored.is_some().into(), Type::I1))
                    .with("isDataCache", Attr::Int(1, Type::I1))
                    .with("localityHint", Attr::Int(3, Type::I32)),
            );
        }
        let Some(lanes) = self.lanes(g, buffer, cell) else {
            return g.emit(affine(verb, stored, result)).pop();
        };
        let ty = Type::shaped(Container::Vector, [lanes], self.element.clone());
        if let Some(element) = stored {
            let vector = g.push(Op::new("vector.broadcast", [element], [ty]));
            return g.emit(affine("vector_store", Some(vector), None)).pop();
        }
        let vector = g.push(affine("vector_load", None, Some(ty)));
        let lane = Attr::i64_array([g.choose.range(0..=lanes - 1)]);
        Some(g.push(Op::new("vector.extract", [vector], result).with("static_position", lane)))
    }

    /// How many elements an access takes at once, if it is to move a vector.
    fn lanes(&self, g: &mut Gen<'_, '_>, buffer: &Buffer, cell: &[Term]) -> Option<i64> {
        // The elements of a view need not be next to each other.
        if !g.choose.chance(self.rare_access_percent) || buffer.value != buffer.root {
            return None;
        }
        let room = buffer.shape.last()?.zip(cell.last()?.high, |size, last| size - last).smallest();
        Some(if self.owned.is_some() { 1 } else { g.choose.range(1..=room.min(4)) })
    }

    /// An element of a buffer, an index, or another value in scope.
    pub fn operand(&self, g: &mut Gen<'_, '_>, ty: &Type) -> Value {
        if self.is_sparse(g) {
            return value(g, ty);
        }
        let loaded = (*ty == self.element && g.choose.chance(LOADED_OPERAND_PERCENT))
            .then(|| self.cell(g, false))
            .flatten();
        match (loaded.and_then(|cell| self.access(g, &cell, None)), g.choose.any(&self.indices)) {
            (Some(element), _) => element,
            (_, Some(index)) if *ty != Type::I1 && g.choose.chance(INDEX_OPERAND_PERCENT) => {
                let index = index.compute(g);
                from_index(g, index, ty)
            }
            _ => value(g, ty),
        }
    }

    /// An op on `first` and another operand, or in a sparse region any value of that type.
    pub fn combined(&self, g: &mut Gen<'_, '_>, first: Value) -> Value {
        let ty = first.ty().clone();
        if self.is_sparse(g) {
            return value(g, &ty);
        }
        let second = self.operand(g, &ty);
        binary(g, first, second)
    }

    pub fn computed(&self, g: &mut Gen<'_, '_>, ty: &Type) -> Value {
        let first = self.operand(g, ty);
        (0..g.choose.count(0..=2, ANOTHER_OP_PERCENT)).fold(first, |value, _| self.combined(g, value))
    }

    /// What a loop yields for each of its arguments: mostly an update, else any value of that type.
    pub fn updates(&self, g: &mut Gen<'_, '_>, carried: &[Value], inits: &[Value]) -> Vec<Value> {
        let update = |(own, init): (&Value, &Value)| match g.choose.weighted(UPDATES) {
            Update::Combined => self.combined(g, own.clone()),
            Update::Unchanged => own.clone(),
            Update::Init => init.clone(),
            Update::AnyCarried => {
                g.choose.any(carried.iter().filter(|other| other.ty() == own.ty())).unwrap_or(own).clone()
            }
            Update::AnyOperand => self.operand(g, own.ty()),
        };
        carried.iter().zip(inits).map(update).collect()
    }

    /// Stores a new value, or updates a cell. Where nothing may be written, only computes.
    pub fn store(&self, g: &mut Gen<'_, '_>) {
        let cell = self.cell(g, true);
        let old = cell
            .as_ref()
            .filter(|_| g.choose.chance(READ_BEFORE_STORE_PERCENT))
            .and_then(|cell| self.access(g, cell, None));
        let new = match old {
            Some(old) => self.combined(g, old),
            None => self.computed(g, &self.element),
        };
        if let Some(cell) = cell {
            self.access(g, &cell, Some(new));
        }
    }

    /// A division whose divisor may be zero in the worlds that never get here.
    pub fn division(&self, g: &mut Gen<'_, '_>) {
        let ty = if self.element.is_float() { Type::I32 } else { self.element.clone() };
        let divisors = g.varying(1..=5).zip(self.visits, |divisor, visits| divisor * visits.min(1));
        let operands = [value(g, &ty), g.pinned_argument(ty.clone(), divisors)];
        let kind =
            g.choose.pick(&["divsi", "divui", "remsi", "remui", "ceildivsi", "ceildivui", "floordivsi"]);
        g.push(Op::new(&format!("arith.{kind}"), operands, [ty]));
    }

    /// Brings a global, a view or a filled temporary into scope.
    pub fn declare_buffer(&mut self, g: &mut Gen<'_, '_>) {
        let mut shape = self.shape(g);
        let name = match g.choose.weighted(NEW_BUFFERS) {
            NewBuffer::Heap => "memref.alloc",
            NewBuffer::Stack => "memref.alloca",
            NewBuffer::Global => return self.buffers.push(Buffer::global(g, &shape, &self.element)),
            NewBuffer::View => {
                let view = g.choose.any(&self.buffers).and_then(|buffer| buffer.view(g));
                return self.buffers.extend(view);
            }
        };
        if self.visits.largest() > 1 || (name == "memref.alloca" && g.choose.chance(SMALL_ALLOCA_PERCENT)) {
            shape = vec![Size::fixed(g.choose.range(1..=2)); g.choose.pick(&[1, 1, 0])];
        }
        let buffer = Buffer::allocation(g, name, &shape, &self.element);
        self.fill(g, &buffer, Vec::new());
        self.buffers.push(buffer);
    }

    /// Writes every element of `buffer` whose subscripts start with `prefix`.
    fn fill(&self, g: &mut Gen<'_, '_>, buffer: &Buffer, prefix: Vec<Term>) {
        let extended = |term: Term| [prefix.clone(), vec![term]].concat();
        match buffer.shape.get(prefix.len()) {
            None => {
                let element = self.computed(g, &self.element);
                self.access(g, &(buffer.clone(), prefix), Some(element));
            }
            Some(size) if size.is_static && size.largest() <= 2 && buffer.shape.len() == 1 => {
                (0..size.largest()).for_each(|index| self.fill(g, buffer, extended(index.into())));
            }
            Some(&size) => {
                let range = Range::new(0, Term::of_size(g, size), 1);
                self.for_loop(g, &range, &[], |g, inner, _| {
                    inner.fill(g, buffer, extended(inner.indices[self.indices.len()].clone()));
                    Vec::new()
                });
            }
        }
    }

    /// Copies between a buffer, or a view of it, and another of that shape.
    pub fn copy(&self, g: &mut Gen<'_, '_>) {
        let Some(buffer) = g.choose.any(&self.buffers).filter(|_| self.owned.is_none()) else { return };
        let one =
            g.choose.chance(COPY_OF_VIEW_PERCENT).then(|| buffer.view(g)).flatten().unwrap_or(buffer.clone());
        let fitting = self.buffers.iter().filter(|other| other.root != one.root && other.shape == one.shape);
        let other =
            g.choose.any(fitting).cloned().unwrap_or_else(|| Buffer::argument(g, &one.shape, &self.element));
        let mut operands = [other.value, one.value];
        operands.rotate_left(usize::from(g.choose.chance(COPY_OUT_PERCENT)));
        g.emit(Op::new("memref.copy", operands, []));
    }

    /// The terminator of this dialect's regions.
    pub fn yielding(&self, values: Vec<Value>) -> Op {
        Op::new(if self.dialect == Dialect::Affine { "affine.yield" } else { "scf.yield" }, values, [])
    }

    /// `scf.for` or `affine.for`. `build` gets the carried values and gives their successors.
    pub fn for_loop(
        &self,
        g: &mut Gen<'_, '_>,
        range: &Range,
        inits: &[Value],
        build: impl FnOnce(&mut Gen<'_, '_>, &mut Place, &[Value]) -> Vec<Value>,
    ) {
        let bounds = (self.dialect == Dialect::Scf).then(|| range.operands(g));
        let body = g.block([Type::Index].into_iter().chain(types_of(inits)), |g, args| {
            self.yielding(build(g, &mut self.inside(range, &args[0]), &args[1..]))
        });
        g.emit(match bounds {
            Some(bounds) => scf_for(&bounds, inits, body),
            None => range.affine_for(inits, body),
        });
    }

    /// What the function returns. A few results stay dead, for the rewrites that remove them.
    pub fn results(&self, g: &mut Gen<'_, '_>) -> Vec<Value> {
        let temporaries = self.buffers.iter().filter(|buffer| !g.arguments.contains(&buffer.root));
        for buffer in temporaries.cloned().collect::<Vec<_>>() {
            if g.choose.chance(RETURNED_TEMPORARY_PERCENT) {
                let cell = buffer.subscripts(g, &[]);
                self.access(g, &(buffer, cell), None);
            }
        }
        let mut results = g.unused_results();
        let dead = g.choose.below(4 * results.len());
        if results.len() > dead.max(1) {
            results.remove(dead);
        }
        if results.is_empty() && !self.buffers.iter().any(|buffer| g.arguments.contains(&buffer.root)) {
            results.push(self.computed(g, &self.element));
        }
        results
    }
}
