//! The ops of `llvm` that make and use pointers.

use super::data::{Data, Leaf, size, width};
use super::pointers::address;
use super::{map_lanes, operand_data, produce};
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, form, int_attr, ints_attr, operand_type};
use crate::interp::dialect::globals;
use crate::interp::machine::{Flow, Machine, Slot, Stop};
use crate::interp::memory::Storage;
use crate::interp::scalar::Kernel;
use crate::interp::table::{Entry, Kind, Table, entry};
use crate::interp::value::{Scalar, Val, mask, sign_extend};
use crate::ir::{Attr, Op, Type, Value};

const fn access(name: &'static str, kind: Kind) -> Entry {
    entry(name).with("alignment nontemporal ordering").is(kind)
}

const READS: Kind = Kind::READS_MEMORY;
const WRITES: Kind = Kind::WRITES_MEMORY;

pub(super) const OPS: Table = &[
    entry("llvm.mlir.global").is(Kind::GLOBAL),
    entry("llvm.mlir.addressof").with("global_name").means(|c, op| {
        let number = globals::number(c, op, "global_name")?;
        produce(c, op, move |m| match &m.globals[number] {
            Val::MemRef(view) => Ok(vec![Scalar::new(m.origin(view))]),
            _ => Err(Stop::Malformed),
        })
    }),
    entry("llvm.alloca").with("alignment elem_type").means(alloca),
    entry("llvm.intr.stacksave")
        .means(|c, op| produce(c, op, |m| Ok(vec![Scalar::new(address(m.buffers.len(), 0))]))),
    entry("llvm.intr.stackrestore").means(|c, op| {
        let ([saved], _) = c.operands(op)?;
        run(move |m| {
            let first = m.control(saved)? as u64;
            m.resolve(first).into_iter().for_each(|(buffer, _)| m.unwind(buffer));
            Ok(())
        })
    }),
    entry("llvm.getelementptr")
        .with("elem_type inbounds noWrapFlags rawConstantIndices")
        .means(element_pointer),
    entry("llvm.ptrtoint").means(resize),
    entry("llvm.inttoptr").means(resize),
    entry("llvm.addrspacecast").means(resize),
    access("llvm.load", READS).means(|c, op| {
        let (([pointer], _), leaves) = (c.operands(op)?, leaves(op, op.results.first())?);
        produce(c, op, move |m| {
            let address = m.control(pointer)? as u64;
            leaves.iter().map(|leaf| m.load_leaf(address, leaf)).collect()
        })
    }),
    access("llvm.store", WRITES).means(|c, op| {
        let (([value, pointer], _), data, mut leaves) =
            (c.operands(op)?, operand_data(op, 0)?, leaves(op, op.operands.first())?);
        // A narrow integer takes whole bytes, unlike the lanes of a vector.
        if let Data::Scalar(ty @ Type::Int(_)) = &data {
            leaves[0].ty = Type::Int(8 * size(ty) as u32);
        }
        // Narrow lanes share their bytes, and nothing that those held before is left.
        let shared_bytes = match &data {
            Data::Vector(lanes, ty) if !width(ty).is_multiple_of(8) => {
                (*lanes as u64 * u64::from(width(ty))).div_ceil(8)
            }
            _ => 0,
        };
        run(move |m| {
            let (address, values) = (m.control(pointer)? as u64, data.get(m, value)?);
            (0..shared_bytes).try_for_each(|byte| m.write_bits(address, 8 * byte, 8, Scalar::new(0)))?;
            leaves.iter().zip(values).try_for_each(|(leaf, value)| m.store_leaf(address, leaf, value))
        })
    }),
    access("llvm.intr.masked.load", READS).means(|c, op| masked_load(c, op, Lanes::InPlace)),
    access("llvm.intr.masked.store", WRITES).means(|c, op| masked_store(c, op, Lanes::InPlace)),
    access("llvm.intr.masked.gather", READS).means(|c, op| masked_load(c, op, Lanes::Scattered)),
    access("llvm.intr.masked.scatter", WRITES).means(|c, op| masked_store(c, op, Lanes::Scattered)),
    entry("llvm.intr.masked.expandload")
        .with("arg_attrs")
        .is(READS)
        .means(|c, op| masked_load(c, op, Lanes::Compressed)),
    entry("llvm.intr.masked.compressstore")
        .with("arg_attrs")
        .is(WRITES)
        .means(|c, op| masked_store(c, op, Lanes::Compressed)),
    entry("llvm.intr.memcpy").is(READS).is(WRITES).means(|c, op| copy(c, op, false)),
    entry("llvm.intr.memmove").is(READS).is(WRITES).means(|c, op| copy(c, op, true)),
    entry("llvm.intr.prefetch").with("cache hint rw").means(|_, _| run(|_| Ok(()))),
    entry("llvm.atomicrmw").with("alignment bin_op ordering").is(READS).is(WRITES).means(atomic_update),
    entry("llvm.cmpxchg")
        .with("alignment failure_ordering success_ordering")
        .is(READS)
        .is(WRITES)
        .means(exchange),
];

fn leaves(op: &Op, value: Option<&Value>) -> Compiled<Vec<Leaf>> {
    Data::of(value.ok_or_else(|| form(op))?.ty())?.leaves().ok_or_else(|| form(op))
}

fn pointee(op: &Op) -> Compiled<Data> {
    if let Some(Attr::Type(ty)) = op.attr("elem_type") { Data::of(ty) } else { Err(form(op)) }
}

/// Between a pointer and an integer of any width.
fn resize<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (from, to) = (operand_type(op, 0)?, c.result(op)?.1);
    let bits =
        Some(width(to.element())).filter(|_| !from.has_parts() && !to.has_parts()).ok_or_else(|| form(op))?;
    map_lanes(c, op, move |_, lane| Ok(lane.part(0, bits)))
}

fn alloca<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([count], _), data) = (c.operands(op)?, pointee(op)?);
    // Whole elements keep what is known of a float. Anything else is held as bytes.
    let (element, each) = match &data {
        Data::Scalar(ty) => (ty.clone(), 1),
        _ => (Type::Int(8), data.size()),
    };
    produce(c, op, move |m| {
        let count = (m.control(count)? as u64).saturating_mul(each);
        Ok(vec![Scalar::new(m.allocate_row(count, &element, Storage::Stack, 0)?)])
    })
}

/// What `rawConstantIndices` has in the place of an operand.
const DYNAMIC_INDEX: i64 = i32::MIN as i64;
/// The bits of `noWrapFlags`.
const INBOUNDS: i64 = 1;
const NO_UNSIGNED_WRAP: i64 = 4;

/// A term of an offset: an index, and the bytes that it counts.
enum Term {
    Constant(i64, u64),
    Operand { slot: Slot, width: u32, bytes: u64 },
}

fn offset_terms(c: &mut Compiler<'_>, op: &Op) -> Compiled<Vec<Term>> {
    // The first index counts whole values, as if they were the elements of an array.
    let (mut within, mut operands) = (Data::Array(1, Box::new(pointee(op)?)), op.operands.iter().skip(1));
    let mut term = |index: i64| {
        within = match within.clone() {
            Data::Array(_, element) => *element,
            Data::Vector(_, element) => Data::Scalar(element),
            Data::Struct(fields) => {
                within = fields.get(usize::try_from(index).ok()?)?.clone();
                return Some(Term::Constant(1, Data::field_offset(&fields, index as usize)));
            }
            Data::Scalar(_) => return None,
        };
        if index != DYNAMIC_INDEX {
            return Some(Term::Constant(index, within.size()));
        }
        let operand = operands.next()?;
        Some(Term::Operand {
            slot: c.slot(operand),
            width: operand.ty().element().width()?,
            bytes: within.size(),
        })
    };
    ints_attr(op, "rawConstantIndices")?
        .into_iter()
        .map(|index| term(index).ok_or_else(|| form(op)))
        .collect()
}

fn element_pointer<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([base], _), terms, lanes) =
        (c.operands(op)?, offset_terms(c, op)?, Data::of_value(c.result(op)?.1)?.count());
    let flags = int_attr(op, "noWrapFlags").unwrap_or(op.has_flag("inbounds").into());
    let lane_of = |m: &Machine<'_>, slot: Slot, lane: usize| {
        let lanes = m.registers[slot].elements();
        lanes.get(lane).or(lanes.first()).copied().ok_or(Stop::Malformed)
    };
    let pointer = move |m: &Machine<'_>, lane: usize| {
        let start = lane_of(m, base, lane)?;
        let mut pointer = start;
        for term in &terms {
            let (index, bytes) = match *term {
                Term::Constant(index, bytes) => (index, bytes),
                Term::Operand { slot, width, bytes } => {
                    let index = lane_of(m, slot, lane)?;
                    pointer = pointer.marked(index.marks);
                    (sign_extend(index.bits, width), bytes)
                }
            };
            pointer.bits = pointer.bits.wrapping_add((index as u64).wrapping_mul(bytes));
            let leaves_buffer =
                flags & INBOUNDS != 0 && index != 0 && !m.stays_inside(start.bits, pointer.bits);
            if leaves_buffer || (flags & NO_UNSIGNED_WRAP != 0 && index < 0) {
                return Ok(Scalar::POISON);
            }
        }
        Ok(pointer)
    };
    produce(c, op, move |m| (0..lanes).map(|lane| pointer(m, lane)).collect())
}

/// Where the lanes of a masked access lie.
#[derive(Clone, Copy)]
enum Lanes {
    /// As in a plain vector.
    InPlace,
    /// Each has its own pointer.
    Scattered,
    /// Those that are on follow each other.
    Compressed,
}

impl Lanes {
    /// Each lane that is on, with its address and its place from there.
    fn locate(
        self,
        m: &mut Machine<'_>,
        [pointers, mask]: [Slot; 2],
        leaves: &[Leaf],
    ) -> Flow<Vec<(usize, u64, Leaf)>> {
        let ([pointers, mask], mut found) =
            ([pointers, mask].map(|slot| m.registers[slot].clone()), Vec::new());
        for (lane, (&bit, leaf)) in mask.elements().iter().zip(leaves).enumerate() {
            if m.decide(bit)? == 1 {
                let (pointer, bit) = match self {
                    Lanes::InPlace => (0, leaf.bit),
                    Lanes::Scattered => (lane, 0),
                    Lanes::Compressed => (0, 8 * size(&leaf.ty) * found.len() as u64),
                };
                let address = m.decide(*pointers.elements().get(pointer).ok_or(Stop::Malformed)?)?;
                found.push((lane, address, Leaf { ty: leaf.ty.clone(), bit }));
            }
        }
        Ok(found)
    }
}

fn masked_load<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, lanes: Lanes) -> Compiled<Action<'ir>> {
    let ((access, passed), leaves) = (c.operands(op)?, leaves(op, op.results.first())?);
    let data = Data::of(c.result(op)?.1)?;
    produce(c, op, move |m| {
        let mut values =
            passed.first().map_or(Ok(vec![Scalar::POISON; leaves.len()]), |&slot| data.get(m, slot))?;
        for (lane, address, leaf) in lanes.locate(m, access, &leaves)? {
            values[lane] = m.load_leaf(address, &leaf)?;
        }
        Ok(values)
    })
}

fn masked_store<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, lanes: Lanes) -> Compiled<Action<'ir>> {
    let (([value, pointers, mask], _), leaves) = (c.operands(op)?, leaves(op, op.operands.first())?);
    let data = operand_data(op, 0)?;
    run(move |m| {
        let (values, found) = (data.get(m, value)?, lanes.locate(m, [pointers, mask], &leaves)?);
        found.into_iter().try_for_each(|(lane, address, leaf)| m.store_leaf(address, &leaf, values[lane]))
    })
}

fn copy<'ir>(c: &mut Compiler<'ir>, op: &'ir Op, may_overlap: bool) -> Compiled<Action<'ir>> {
    let ([to, from, count], _) = c.operands(op)?;
    run(move |m| {
        let count @ 1.. = m.control(count)? as u64 else { return Ok(()) };
        let (to, from) = (m.control(to)? as u64, m.control(from)? as u64);
        if !may_overlap && to != from && to.abs_diff(from) < count & mask(32) {
            return Err(Stop::Ub("a copy's operands overlap"));
        }
        m.copy_bytes(to, from, count)
    })
}

/// The op of `arith` for each number of `bin_op`. The first only exchanges, and those that are blank are not covered.
const UPDATES: [&str; 21] = [
    "", "addi", "subi", "andi", "", "ori", "xori", "maxsi", "minsi", "maxui", "minui", "addf", "subf",
    "maxnumf", "minnumf", "", "", "", "", "maximumf", "minimumf",
];

fn atomic_update<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([pointer, value], _), ty) = (c.operands(op)?, c.result(op)?.1);
    let kernel = match int_attr(op, "bin_op")? as usize {
        0 => None,
        kind => {
            Some(Kernel::named(&format!("arith.{}", UPDATES.get(kind).ok_or_else(|| form(op))?), ty, ty)?)
        }
    };
    let leaf = Leaf { ty: ty.clone(), bit: 0 };
    produce(c, op, move |m| {
        let (address, value) = (m.control(pointer)? as u64, m.scalar(value)?);
        let old = m.load_leaf(address, &leaf)?;
        let new = kernel.map_or(Ok(value), |kernel| kernel.combine(m, old, value))?;
        m.store_leaf(address, &leaf, new).map(|()| vec![old])
    })
}

fn exchange<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let ([pointer, expected, new], _) = c.operands(op)?;
    let ty = Some(operand_type(op, 1)?).filter(|ty| !ty.has_parts()).ok_or_else(|| form(op))?;
    let leaf = Leaf { ty: ty.clone(), bit: 0 };
    produce(c, op, move |m| {
        let address = m.control(pointer)? as u64;
        let old = m.load_leaf(address, &leaf)?;
        let is_equal = m.decide(old)? == m.control(expected)? as u64;
        if is_equal {
            m.store_leaf(address, &leaf, m.scalar(new)?)?;
        }
        Ok(vec![old, Scalar::new(is_equal.into())])
    })
}
