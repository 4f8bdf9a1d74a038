//! LLVM's types, and how a 64-bit little-endian machine lays them out in memory.
//!
//! A vector or an aggregate is held as one row of its scalars, which we call its leaves.

use crate::interp::compile::{Compiled, Unsupported};
use crate::interp::machine::{Flow, Machine, Slot, Stop};
use crate::interp::value::{Scalar, Tensor, Val};
use crate::ir::{Container, Type, parse_type};
use std::sync::LazyLock;

/// The most leaves in a value. A type that is only indexed into may have more.
const MOST_LEAVES: usize = 1 << 14;
const DEEPEST: usize = 16;

/// Stands for a pointer of any address space.
pub(super) static POINTER: LazyLock<Type> = LazyLock::new(|| Type::Other("!llvm.ptr".into()));

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Data {
    Scalar(Type),
    Vector(usize, Type),
    Array(usize, Box<Data>),
    Struct(Vec<Data>),
}

/// A leaf, and the bit at which it starts in memory.
pub(super) struct Leaf {
    pub ty: Type,
    pub bit: u64,
}

/// The bits of a scalar. A token counts as a pointer.
pub(super) fn width(ty: &Type) -> u32 {
    if let Type::WideInt(width) = *ty { width } else { ty.width().unwrap_or(64) }
}

/// The bytes that a scalar takes in an array.
pub(super) fn size(ty: &Type) -> u64 {
    if ty.has_parts() { 2 * size(ty.part()) } else { u64::from(width(ty)).div_ceil(8).next_power_of_two() }
}

impl Data {
    pub fn of(ty: &Type) -> Compiled<Data> {
        Data::read(ty).ok_or_else(|| Unsupported::Type(ty.to_string()))
    }

    /// [`Data::of`] for the type of a value.
    pub fn of_value(ty: &Type) -> Compiled<Data> {
        Data::read(ty)
            .filter(|data| data.count() <= MOST_LEAVES)
            .ok_or_else(|| Unsupported::Type(ty.to_string()))
    }

    fn read(ty: &Type) -> Option<Data> {
        match ty {
            Type::Int(_) | Type::WideInt(_) => Some(Data::Scalar(ty.clone())),
            Type::Float(format) if format.width() > 8 => Some(Data::Scalar(ty.clone())),
            Type::Shaped(shaped) if ty.is(Container::Vector) => {
                match (&shaped.shape[..], Data::read(&shaped.element)?) {
                    (&[lanes @ (1..)], Data::Scalar(element)) => Some(Data::Vector(lanes as usize, element)),
                    _ => None,
                }
            }
            Type::Other(text) if text.starts_with("!llvm.") => Data::parse(&mut &**text, 0),
            _ => None,
        }
    }

    /// Reads one type off the front of `text`.
    fn parse(text: &mut &str, depth: usize) -> Option<Data> {
        let whole = Some(text.trim_start().trim_start_matches("!llvm.")).filter(|_| depth < DEEPEST)?;
        let (word, rest) =
            whole.split_at(whole.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(whole.len()));
        *text = rest;
        match word {
            "array" | "vec" => {
                let (count, rest) = rest.strip_prefix('<')?.split_once('x')?;
                *text = rest;
                let (count, element) =
                    (count.trim().parse().ok().filter(|&count| count > 0)?, Data::parse(text, depth + 1)?);
                *text = text.strip_prefix('>')?;
                match (word, element) {
                    ("vec", Data::Scalar(element)) => Some(Data::Vector(count, element)),
                    (_, element) => Some(Data::Array(count, Box::new(element))),
                }
            }
            "struct" => {
                *text = rest.strip_prefix("<(")?;
                let mut fields = vec![Data::parse(text, depth + 1)?];
                while let Some(rest) = text.strip_prefix(',') {
                    *text = rest;
                    fields.push(Data::parse(text, depth + 1)?);
                }
                *text = text.strip_prefix(")>")?;
                Some(Data::Struct(fields))
            }
            _ => {
                let end = word.len() + if rest.starts_with('<') { rest.find('>')? + 1 } else { 0 };
                *text = &whole[end..];
                if word == "ptr" {
                    Some(Data::Scalar(POINTER.clone()))
                } else {
                    Data::read(&parse_type(&whole[..end]).ok()?)
                }
            }
        }
    }

    /// How many leaves it has.
    pub fn count(&self) -> usize {
        match self {
            Data::Scalar(_) => 1,
            Data::Vector(lanes, _) => *lanes,
            Data::Array(count, element) => count.saturating_mul(element.count()),
            Data::Struct(fields) => fields.iter().map(Data::count).fold(0, usize::saturating_add),
        }
    }

    fn alignment(&self) -> u64 {
        match self {
            Data::Array(_, element) => element.alignment(),
            Data::Struct(fields) => fields.iter().map(Data::alignment).max().unwrap_or(1),
            _ => self.size(),
        }
    }

    /// The bytes that it takes in an array. The lanes of a vector have no gaps, whatever their width.
    pub fn size(&self) -> u64 {
        const LARGEST: u64 = 1 << 48;
        match self {
            Data::Scalar(ty) => size(ty),
            Data::Vector(lanes, ty) => {
                (*lanes as u64).saturating_mul(width(ty).into()).div_ceil(8).min(LARGEST).next_power_of_two()
            }
            Data::Array(count, element) => (*count as u64).saturating_mul(element.size()).min(LARGEST),
            Data::Struct(fields) => {
                let place = |end: u64, field: &Data| {
                    end.min(LARGEST).next_multiple_of(field.alignment()) + field.size()
                };
                fields.iter().fold(0, place).next_multiple_of(self.alignment())
            }
        }
    }

    /// The byte at which a field of a struct starts.
    pub fn field_offset(fields: &[Data], position: usize) -> u64 {
        let mut ends = fields[..=position].iter().scan(0u64, |end, field| {
            let start = end.next_multiple_of(field.alignment());
            *end = start.wrapping_add(field.size()) % (1 << 62);
            Some(start)
        });
        ends.nth(position).unwrap_or(0)
    }

    /// The member at a position in an aggregate, and how many leaves come before it.
    pub fn member(&self, position: usize) -> Option<(&Data, usize)> {
        match self {
            Data::Array(count, element) if position < *count => Some((element, position * element.count())),
            Data::Struct(fields) => {
                Some((fields.get(position)?, fields[..position].iter().map(Data::count).sum()))
            }
            _ => None,
        }
    }

    /// `None` if they are too many.
    pub fn leaves(&self) -> Option<Vec<Leaf>> {
        let mut leaves = Vec::new();
        (self.count() <= MOST_LEAVES).then(|| self.collect(0, &mut leaves)).map(|()| leaves)
    }

    fn collect(&self, byte: u64, leaves: &mut Vec<Leaf>) {
        match self {
            Data::Scalar(ty) => leaves.push(Leaf { ty: ty.clone(), bit: 8 * byte }),
            Data::Vector(lanes, ty) => leaves.extend(
                (0..*lanes as u64)
                    .map(|lane| Leaf { ty: ty.clone(), bit: 8 * byte + lane * u64::from(width(ty)) }),
            ),
            Data::Array(count, element) => {
                (0..*count as u64)
                    .for_each(|position| element.collect(byte + position * element.size(), leaves));
            }
            Data::Struct(fields) => (0..fields.len()).for_each(|position| {
                fields[position].collect(byte + Data::field_offset(fields, position), leaves)
            }),
        }
    }

    /// The type of its leaves, if it has no struct in it.
    pub fn element(&self) -> Option<&Type> {
        match self {
            Data::Scalar(ty) | Data::Vector(_, ty) => Some(ty),
            Data::Array(_, element) => element.element(),
            Data::Struct(_) => None,
        }
    }

    /// The value that has these leaves.
    pub fn value(&self, leaves: Vec<Scalar>) -> Val {
        match (self, &leaves[..]) {
            (Data::Scalar(_), &[only]) => only.into(),
            _ => Tensor::new(&[leaves.len()], leaves).into(),
        }
    }

    /// The leaves of the value in a register. Other dialects make a poison aggregate as one scalar.
    pub fn get(&self, m: &mut Machine<'_>, slot: Slot) -> Flow<Vec<Scalar>> {
        let count = self.count();
        m.spend(count / 4)?;
        match m.registers[slot].elements() {
            leaves if leaves.len() == count => Ok(leaves.to_vec()),
            &[only] if only.is_poison() => Ok(vec![only; count]),
            _ => Err(Stop::Malformed),
        }
    }
}
