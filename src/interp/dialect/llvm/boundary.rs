//! Where values of builtin types meet their lowered forms: in casts that a partial conversion leaves, at the entry
//! and the exit of a converted function, and in globals.

use super::data::{Data, Leaf, POINTER, size, width};
use super::values::constant_bits;
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form};
use crate::interp::machine::{Flow, Machine, Stop, Vals};
use crate::interp::memory::Storage;
use crate::interp::value::{Dims, Scalar, Tensor, Val, View, Window, mask};
use crate::ir::{Attr, Container, DYNAMIC, Layout, Op, Type, Value};

/// The largest rank of a descriptor in memory.
const HIGHEST_RANK: u64 = 64;

/// How a memref is lowered.
#[derive(Clone, Copy, PartialEq)]
enum Memrefs {
    /// The pointer to free, the pointer to position 0, the offset, the sizes and the strides.
    Descriptors,
    BarePointers,
}

/// What a builtin type is lowered to. A tensor counts as the memref that bufferization makes of it.
fn lowered(ty: &Type, memrefs: Memrefs) -> Option<Data> {
    let (pointer, index) = (Data::Scalar(POINTER.clone()), Data::Scalar(Type::I64));
    Some(match ty {
        Type::Index => index,
        Type::Signed(width) | Type::Unsigned(width) => Data::Scalar(Type::Int(*width)),
        Type::Float(format) if format.width() <= 8 => Data::Scalar(Type::Int(format.width())),
        Type::Complex(part) => Data::Struct(vec![lowered(part, memrefs)?; 2]),
        Type::Shaped(shaped) if ty.is(Container::Vector) => {
            let (&lanes, outer) = shaped.shape.split_last().unwrap_or((&1, &[]));
            let row = Data::Vector(lanes as usize, lowered(&shaped.element, memrefs)?.element()?.clone());
            outer.iter().rev().fold(row, |inner, &count| Data::Array(count as usize, Box::new(inner)))
        }
        Type::Shaped(shaped) | Type::Unranked(shaped) => {
            // The interpreter holds the vectors of a memref without the gaps that LLVM leaves between some.
            let element = lowered(&shaped.element, memrefs)?;
            let has_gaps = ty.is_memref_of_vectors()
                && element.size() != (element.count() as u64).saturating_mul(size(ty.scalar()));
            if has_gaps
                || element.count() > 1 << 14
                || matches!(shaped.layout, Layout::Map(_))
                || matches!(shaped.element, Type::Other(_))
            {
                return None;
            }
            match memrefs {
                _ if ty.is_unranked() => Data::Struct(vec![index, pointer]),
                Memrefs::BarePointers => Some(pointer).filter(|_| !shaped.shape.contains(&DYNAMIC))?,
                Memrefs::Descriptors => {
                    Data::Struct([vec![pointer; 2], vec![index; 1 + 2 * shaped.shape.len()]].concat())
                }
            }
        }
        _ => Data::of(ty).ok()?,
    })
}

/// How values of some builtin types are spread over values of LLVM's.
pub(in crate::interp) struct Lowering<'ir> {
    types: Vec<&'ir Type>,
    lowered: Vec<Data>,
    memrefs: Memrefs,
}

impl<'ir> Lowering<'ir> {
    /// `None` unless both have the same leaves in the same order.
    pub fn between(types: &[&'ir Type], low: &[&Type]) -> Option<Lowering<'ir>> {
        let leaves = |all: &[Data]| {
            let leaves: Vec<Vec<Leaf>> = all.iter().map(Data::leaves).collect::<Option<_>>()?;
            Some(Vec::from_iter(leaves.into_iter().flatten().map(|leaf| leaf.ty)))
        };
        let actual: Vec<Data> = low.iter().map(|ty| Data::of(ty).ok()).collect::<Option<_>>()?;
        let wanted = leaves(&actual)?;
        let fits = |&memrefs: &Memrefs| {
            let expected: Option<Vec<Data>> = types.iter().map(|ty| lowered(ty, memrefs)).collect();
            expected.and_then(|expected| leaves(&expected)).is_some_and(|expected| expected == wanted)
        };
        let memrefs = [Memrefs::Descriptors, Memrefs::BarePointers].into_iter().find(fits)?;
        Some(Lowering { types: types.to_vec(), lowered: actual, memrefs })
    }

    /// The same with the lowered values in these types, which differ only in `vscale`.
    pub fn resized(&self, low: &[&Type]) -> Flow<Lowering<'ir>> {
        let lowered =
            low.iter().map(|ty| Data::of_value(ty).map_err(|_| Stop::Malformed)).collect::<Flow<_>>()?;
        Ok(Lowering { types: self.types.clone(), lowered, memrefs: self.memrefs })
    }

    pub fn lower(&self, m: &mut Machine<'_>, values: Vals) -> Flow<Vals> {
        let mut leaves = Vec::new();
        for (value, ty) in values.into_iter().zip(&self.types) {
            match value {
                Val::Poison => leaves
                    .extend(vec![Scalar::POISON; lowered(ty, self.memrefs).map_or(0, |data| data.count())]),
                Val::MemRef(view) => leaves.extend(self.describe(m, &view, ty)?),
                Val::Tensor(tensor) if ty.is(Container::Tensor) => {
                    let shape = Window::of(&tensor).sizes;
                    let view = m.materialize(
                        &Type::shaped(Container::MemRef, &shape[..], ty.element().clone()),
                        &tensor,
                        0,
                    )?;
                    leaves.extend(self.describe(m, &view, ty)?);
                }
                Val::Scalar(whole) if matches!(ty, Type::Complex(_)) => leaves.extend(m.split(whole, ty)),
                _ => leaves.extend(value.elements()),
            }
        }
        m.spend(leaves.len())?;
        let mut rest = &leaves[..];
        self.lowered
            .iter()
            .map(|data| Ok(data.value(rest.split_off(..data.count()).ok_or(Stop::Malformed)?.into())))
            .collect()
    }

    fn describe(&self, m: &mut Machine<'_>, view: &View, ty: &Type) -> Flow<Vec<Scalar>> {
        // A memref of vectors counts in vectors, and its window in their lanes.
        let lanes = ty.at_vscale(m.vscale()).element().shape().to_vec();
        let (rank, unit) =
            (view.window.sizes.len().saturating_sub(lanes.len()), lanes.iter().product::<i64>().max(1));
        let Window { offset, sizes, strides } = &view.window;
        let steps = strides.iter().take(rank).map(|stride| stride / unit);
        let numbers = [offset / unit].into_iter().chain(sizes[..rank].iter().copied()).chain(steps);
        let pointers = [m.allocation(view.buffer), m.origin(view)].map(Scalar::new);
        let fields: Vec<Scalar> = pointers.into_iter().chain(numbers.map(Scalar::index)).collect();
        if !ty.is_unranked() {
            return Ok(if self.memrefs == Memrefs::BarePointers { vec![pointers[1]] } else { fields });
        }
        let stored = m.allocate_row(fields.len() as u64, &Type::I64, Storage::Global, 0)?;
        (0..).zip(fields).try_for_each(|(position, field)| m.write_bits(stored, 64 * position, 64, field))?;
        Ok(vec![Scalar::index(rank as i64), Scalar::new(stored)])
    }

    /// The opposite of [`Lowering::lower`]. `memref` makes the value that a descriptor stands for.
    fn raise_with(&self, m: &mut Machine<'_>, values: Vals, memref: Raise) -> Flow<Vals> {
        let mut leaves = Vec::new();
        for (value, data) in values.iter().zip(&self.lowered) {
            let is_poison = matches!(value, Val::Scalar(only) if only.is_poison());
            leaves.extend(if is_poison {
                vec![Scalar::POISON; data.count()]
            } else {
                value.elements().to_vec()
            });
        }
        let mut rest = &leaves[..];
        let raise = |ty: &&Type| {
            let ty = &*ty.at_vscale(m.vscale());
            let count = lowered(ty, self.memrefs).map_or(usize::MAX, |data| data.count());
            let descriptor = match (ty, rest.split_off(..count).ok_or(Stop::Malformed)?) {
                (Type::Complex(_), &[real, imaginary]) => return m.join([real, imaginary]).map(Val::from),
                (Type::Unranked(_), &[rank, pointer]) => descriptor_at(m, [rank, pointer])?,
                (Type::Shaped(_), lanes) if ty.is(Container::Vector) => {
                    return Ok(Tensor::new(&m.shape(ty.shape())?, lanes.into()).into());
                }
                (Type::Shaped(_), &[pointer]) => {
                    let window = Window::for_type(ty, ty.shape(), 0);
                    numbers(m, &[pointer]).map(|_| Descriptor { origin: pointer.bits, window })
                }
                (Type::Shaped(_), fields) => Descriptor::of(m, fields),
                (_, &[only]) => return Ok(only.into()),
                (_, leaves) => return Ok(Tensor::new(&[leaves.len()], leaves.into()).into()),
            };
            descriptor.map_or(Ok(Val::Poison), |descriptor| memref(descriptor, m, ty))
        };
        self.types.iter().map(raise).collect()
    }

    /// The results of a function. A memref becomes the tensor that it holds.
    pub fn raise_results(&self, m: &mut Machine<'_>, values: Vals) -> Flow<Vals> {
        self.raise_with(m, values, Descriptor::contents)
    }
}

type Raise = fn(Descriptor, &mut Machine<'_>, &Type) -> Flow<Val>;

/// What a memref descriptor says about where its elements lie.
pub(super) struct Descriptor {
    origin: u64,
    pub window: Window,
}

/// The descriptor that an unranked one, a rank and a pointer, refers to. `None` if it has poison in it.
pub(super) fn descriptor_at(m: &mut Machine<'_>, [rank, pointer]: [Scalar; 2]) -> Flow<Option<Descriptor>> {
    if numbers(m, &[rank, pointer]).is_none() || rank.bits > HIGHEST_RANK {
        return Ok(None);
    }
    let fields = (0..3 + 2 * rank.bits).map(|position| m.read_bits(pointer.bits, 64 * position, 64));
    let fields: Vec<Scalar> = fields.collect::<Flow<_>>()?;
    Ok(Descriptor::of(m, &fields))
}

/// Fields of a descriptor, which decide what is accessed. `None` if one is poison.
fn numbers(m: &mut Machine<'_>, fields: &[Scalar]) -> Option<Dims> {
    m.seen.steered_by_opaque |= fields.iter().any(|field| field.depends_on_opaque());
    fields.iter().map(|field| (!field.is_poison()).then_some(field.bits as i64)).collect()
}

impl Descriptor {
    /// `None` if a field that accesses need is poison.
    fn of(m: &mut Machine<'_>, fields: &[Scalar]) -> Option<Descriptor> {
        let numbers = numbers(m, fields.get(1..)?)?;
        let (&[origin, offset], rest) = numbers.split_first_chunk()?;
        let (sizes, strides) = rest.split_at(rest.len() / 2);
        Some(Descriptor {
            origin: origin as u64,
            window: Window { offset, sizes: sizes.into(), strides: strides.into() },
        })
    }

    /// Of the element at a point, where each takes `size` bytes.
    pub fn address(&self, point: &[i64], size: u64) -> u64 {
        self.origin.wrapping_add((self.window.position(point) as u64).wrapping_mul(size))
    }

    /// Its window in scalars, with the dimensions of its vectors last.
    fn in_scalars(self, ty: &Type) -> Descriptor {
        let (lanes, mut window) = (Window::dense(ty.element().shape().iter().copied()), self.window);
        let unit: i64 = lanes.sizes.iter().product();
        window
            .strides
            .iter_mut()
            .chain([&mut window.offset])
            .for_each(|step| *step = step.wrapping_mul(unit));
        window.sizes.extend(lanes.sizes);
        window.strides.extend(lanes.strides);
        Descriptor { window, ..self }
    }

    fn view(self, m: &mut Machine<'_>, ty: &Type) -> Flow<Val> {
        let Some((buffer, byte)) = m.resolve(self.origin) else { return Ok(Val::Poison) };
        let (held, wanted) = (&m.buffers[buffer].element, ty.scalar());
        let cells = match (size(held), size(wanted)) {
            _ if held.has_parts() != wanted.has_parts() => return Err(Stop::Malformed),
            (own, other) if own == other && byte % own == 0 => (byte / own, 1),
            (1, bytes) => (byte, bytes),
            _ => return Err(Stop::Malformed),
        };
        let bytes = (cells != (0, 1)).then_some((cells.0 as i64, cells.1 as i64));
        Ok(View { buffer, window: self.in_scalars(ty).window, bytes }.into())
    }

    fn contents(self, m: &mut Machine<'_>, ty: &Type) -> Flow<Val> {
        let (all, element) = (self.in_scalars(ty), ty.scalar());
        let is_freed =
            m.resolve(all.origin).is_some_and(|(buffer, _)| m.buffers[buffer].storage == Storage::Freed);
        let read = |m: &mut Machine<'_>, point: &[i64]| match (element, all.address(point, size(element))) {
            _ if is_freed => Ok(Scalar::POISON),
            (Type::Complex(part), address) => m.join([
                m.read_bits(address, 0, width(part))?,
                m.read_bits(address, 8 * size(part), width(part))?,
            ]),
            (_, address) => m.load_leaf(address, &Leaf { ty: element.clone(), bit: 0 }),
        };
        m.tabulate(&all.window.sizes, read).map(Val::from)
    }
}

/// A `builtin.unrealized_conversion_cast` to or from what its types are lowered to.
pub(in crate::interp::dialect) fn cast<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let [from, to] = [&op.operands, &op.results].map(|values| Vec::from_iter(values.iter().map(Value::ty)));
    let (operands, results) = (c.slots(&op.operands), c.slots(&op.results));
    match (Lowering::between(&from, &to), Lowering::between(&to, &from)) {
        _ if from.iter().chain(&to).any(|ty| ty.is(Container::Tensor)) => Err(form(op)),
        (Some(down), _) => {
            run(move |m| down.lower(m, m.get_all(&operands)).and_then(|values| m.set_all(&results, values)))
        }
        (_, Some(up)) => run(move |m| {
            let values = up.raise_with(m, m.get_all(&operands), Descriptor::view)?;
            m.set_all(&results, values)
        }),
        _ => Err(form(op)),
    }
}

/// The element type of a global of type `ty` and how many it has, if it is a scalar or nested arrays of one.
pub(in crate::interp::dialect) fn global_elements(ty: &Type) -> Option<(Type, u64)> {
    let data = Data::of(ty).ok()?;
    let (element, count) = (data.element().filter(|ty| !ty.has_parts())?, data.count() as u64);
    (data.size() == count.saturating_mul(size(element))).then(|| (element.clone(), count))
}

/// The buffer of an `llvm.mlir.global` that was never a `memref.global`.
pub(in crate::interp::dialect) fn start_global(
    m: &mut Machine<'_>,
    ty: &Type,
    initial: Option<&Attr>,
) -> Flow<View> {
    let (element, count) = global_elements(ty).ok_or(Stop::Malformed)?;
    let count = i64::try_from(count).map_err(|_| Stop::Exhausted)?;
    let view =
        m.allocate(&Type::shaped(Container::MemRef, [count], element.clone()), &[count], Storage::Global, 0)?;
    let bits = initial.and_then(constant_bits).unwrap_or_default();
    for (cell, bits) in m.buffers[view.buffer].cells.iter_mut().zip(bits.iter().cycle()) {
        *cell = Scalar::new(bits & mask(width(&element)));
    }
    Ok(view)
}
