//! What the entry of an elementwise op holds: its typing, its flags, its formula and how often to draw it.

use super::{Eval, Kernel};
use crate::interp::table::{Entry, Kind, Meaning, entry};
use crate::ir::Type;
use std::cmp::Ordering::{Greater, Less};

/// One result from the bits of up to three operands, none of which is poison.
pub(super) type Formula = fn(&Kernel, [u64; 3]) -> Eval;

#[derive(Clone, Copy)]
pub(crate) struct Elementwise {
    pub domain: Domain,
    pub form: Form,
    pub flags: Flags,
    pub frequency: Frequency,
    /// Any op of its form would often do in a reproducer, and then the reducer writes this one.
    pub is_plain: bool,
    pub(in crate::interp) class: Class,
    /// One for each result.
    pub(super) formulas: &'static [Formula],
}

/// The element types that an op computes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Domain {
    /// Integers of any width, and `index`.
    Integer,
    /// Integers, but not `index`.
    SizedInteger,
    /// Scalars of type `index`.
    Index,
    Float,
    /// Whatever its [`Form`] allows.
    Any,
}

/// How the types of an op's operands and results follow from one type `T` of its [`Domain`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// From that many `T` to one.
    Same(usize),
    /// From two `T` to one. The second should not be zero.
    Divide,
    /// From two `T` to one. The second should be less than the width.
    Shift,
    /// From that many `T` to two.
    Pair(usize),
    /// From two `T` to a `T` and a carry bit.
    Carry,
    /// From a `T` and an integer to a `T`.
    Power,
    /// From two `T` and a predicate to a bit.
    Compare,
    /// From a `T` to a bit.
    Test,
    /// From a bit and two `T` to one.
    Select,
    Cast(Cast, Sign),
}

impl Form {
    pub fn operand_count(self) -> usize {
        match self {
            Form::Same(count) | Form::Pair(count) => count,
            Form::Test | Form::Cast(..) => 1,
            Form::Divide | Form::Shift | Form::Carry | Form::Power | Form::Compare => 2,
            Form::Select => 3,
        }
    }

    /// The types of the results, where `T` is `ty`. For a cast, `T` is the type that it gives.
    pub fn result_types(self, ty: &Type) -> Vec<Type> {
        match self {
            Form::Pair(_) => vec![ty.clone(), ty.clone()],
            Form::Carry => vec![ty.clone(), ty.with_element(Type::I1)],
            Form::Compare | Form::Test => vec![ty.with_element(Type::I1)],
            _ => vec![ty.clone()],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cast {
    ExtendInteger,
    TruncateInteger,
    ExtendFloat,
    TruncateFloat,
    IntegerToFloat,
    FloatToInteger,
    /// To or from `index`.
    Index,
    /// To another type of the same width, keeping the bits.
    Bits,
}

/// How a cast reads or writes integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Signed,
    Unsigned,
    Either,
}

impl Cast {
    /// The cast that keeps the number, as far as the new type can.
    pub fn between(from: &Type, to: &Type) -> Option<Cast> {
        if matches!(from, Type::WideInt(_)) || matches!(to, Type::WideInt(_)) {
            let plain =
                |ty: &Type| if let Type::WideInt(width) = *ty { Type::Int(width) } else { ty.clone() };
            return Cast::between(&plain(from), &plain(to));
        }
        Some(match (from, to, from.width().cmp(&to.width())) {
            (Type::Int(_), Type::Int(_), Less) => Cast::ExtendInteger,
            (Type::Int(_), Type::Int(_), Greater) => Cast::TruncateInteger,
            (Type::Float(_), Type::Float(_), Less) => Cast::ExtendFloat,
            (Type::Float(_), Type::Float(_), Greater) => Cast::TruncateFloat,
            (Type::Int(_), Type::Float(_), _) => Cast::IntegerToFloat,
            (Type::Float(_), Type::Int(_), _) => Cast::FloatToInteger,
            (Type::Int(_), Type::Index, _) | (Type::Index, Type::Int(_), _) => Cast::Index,
            _ => return None,
        })
    }
}

bitflags::bitflags! {
    /// The optional properties that change what an elementwise op computes.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Flags: u8 {
        const OVERFLOW = 1;
        const EXACT = 1 << 1;
        const FAST_MATH = 1 << 2;
        const ROUNDING = 1 << 3;
    }
}

impl Flags {
    /// The name of the property that holds a single flag.
    pub fn property(self) -> &'static str {
        match self {
            Flags::OVERFLOW => "overflowFlags",
            Flags::EXACT => "isExact",
            Flags::FAST_MATH => "fastmath",
            _ => "roundingmode",
        }
    }
}

/// How often the generators draw an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Frequency {
    /// It does not take scalars.
    Never,
    Usual,
    /// Twice as often as usual.
    Common,
}

/// What sets an op apart from one that simply passes on poison and computes one exact result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::interp) enum Class {
    Exact,
    /// Poison in the divisor is UB.
    Division,
    /// Zero to a negative power has no value.
    IntegerPower,
    /// Poison in the arm not taken is ignored.
    Select,
    /// Moves bits about, so a NaN keeps its payload.
    Bitwise,
    /// `addf`, `subf`, `addi`
    Sum,
    /// `mulf`, `muli`
    Product,
    /// `divf`
    Quotient,
    /// `maxnumf`, `minnumf`
    NumberChoice,
    /// A small change of an operand can move the result anywhere.
    Erratic,
    Transcendental,
    /// Transcendental, and not monotonic over long distances.
    Periodic,
    /// Transcendental, and approximations need not take a negative base.
    Power,
}

impl Class {
    pub fn is_transcendental(self) -> bool {
        matches!(self, Class::Transcendental | Class::Periodic | Class::Power)
    }
}

/// Starts the entry of an elementwise op. One on floats takes fast-math flags.
pub(super) const fn op(
    name: &'static str,
    domain: Domain,
    form: Form,
    formulas: &'static [Formula],
) -> Entry {
    let flags = if matches!(domain, Domain::Float) { Flags::FAST_MATH } else { Flags::empty() };
    let class = match form {
        Form::Divide => Class::Division,
        Form::Select => Class::Select,
        Form::Cast(Cast::Bits, _) => Class::Bitwise,
        _ => Class::Exact,
    };
    let frequency = Frequency::Usual;
    entry(name).is(Kind::SAME_SHAPE).computes(Elementwise {
        domain,
        form,
        flags,
        frequency,
        is_plain: false,
        class,
        formulas,
    })
}

pub(super) const fn cast(name: &'static str, cast: Cast, sign: Sign, formula: &'static [Formula]) -> Entry {
    op(name, Domain::Any, Form::Cast(cast, sign), formula)
}

/// These go on from [`op`] or [`cast`].
impl Entry {
    const fn computes(mut self, elementwise: Elementwise) -> Entry {
        self.meaning = Meaning::Elementwise(elementwise);
        self
    }

    const fn so_far(&self) -> Elementwise {
        let Meaning::Elementwise(elementwise) = self.meaning else { panic!("the op is not elementwise") };
        elementwise
    }

    pub(super) const fn class(self, class: Class) -> Entry {
        self.computes(Elementwise { class, ..self.so_far() })
    }

    pub(super) const fn takes(self, flags: Flags) -> Entry {
        self.computes(Elementwise { flags, ..self.so_far() })
    }

    pub(super) const fn drawn(self, frequency: Frequency) -> Entry {
        self.computes(Elementwise { frequency, ..self.so_far() })
    }

    pub(super) const fn plain(self) -> Entry {
        self.computes(Elementwise { is_plain: true, ..self.so_far() })
    }
}
