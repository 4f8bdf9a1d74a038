//! The entries of `arith` and `index`.
//!
//! Ops that rewrites combine are neighbours here, because the generators often draw neighbours together.

use super::elementwise::Cast::{self, Bits, ExtendFloat, ExtendInteger, FloatToInteger, IntegerToFloat};
use super::elementwise::Class::{Bitwise, Erratic, NumberChoice, Product, Quotient, Sum};
use super::elementwise::Domain::{Any, Float, Index, Integer, SizedInteger};
use super::elementwise::Form::{self, Carry, Compare, Divide, Pair, Same, Select, Shift};
use super::elementwise::Frequency::{Common, Never};
use super::elementwise::Sign::{Either, Signed, Unsigned};
use super::elementwise::{Flags, cast, op};
use super::{float, integer as int};
use crate::interp::table::{Kind, Table};

#[rustfmt::skip]
pub(super) const ARITH: Table = &[
    op("arith.addi", Integer, Same(2), &[int::add]).class(Sum).takes(Flags::OVERFLOW).drawn(Common).plain(),
    op("arith.subi", Integer, Same(2), &[int::sub]).class(Sum).takes(Flags::OVERFLOW).drawn(Common).plain(),
    op("arith.muli", Integer, Same(2), &[int::mul]).class(Product).takes(Flags::OVERFLOW).drawn(Common),
    op("arith.andi", Integer, Same(2), &[|_, [a, b, _]| Ok(a & b)]),
    op("arith.ori", Integer, Same(2), &[|_, [a, b, _]| Ok(a | b)]),
    op("arith.xori", Integer, Same(2), &[|_, [a, b, _]| Ok(a ^ b)]),
    op("arith.maxsi", Integer, Same(2), &[int::max_signed]),
    op("arith.minsi", Integer, Same(2), &[int::min_signed]),
    op("arith.maxui", Integer, Same(2), &[|_, [a, b, _]| Ok(a.max(b))]),
    op("arith.minui", Integer, Same(2), &[|_, [a, b, _]| Ok(a.min(b))]),
    op("arith.divsi", Integer, Divide, &[int::div_signed]).takes(Flags::EXACT),
    op("arith.divui", Integer, Divide, &[int::div_unsigned]).takes(Flags::EXACT),
    op("arith.remsi", Integer, Divide, &[int::rem_signed]),
    op("arith.remui", Integer, Divide, &[int::rem_unsigned]),
    op("arith.ceildivsi", Integer, Divide, &[int::ceil_div_signed]),
    op("arith.ceildivui", Integer, Divide, &[int::ceil_div_unsigned]),
    op("arith.floordivsi", Integer, Divide, &[int::floor_div]),
    op("arith.shli", Integer, Shift, &[int::shl]).takes(Flags::OVERFLOW),
    op("arith.shrsi", Integer, Shift, &[int::shr_signed]).takes(Flags::EXACT),
    op("arith.shrui", Integer, Shift, &[int::shr_unsigned]).takes(Flags::EXACT),
    op("arith.mulsi_extended", SizedInteger, Pair(2), &[int::mul, int::mul_high_signed]),
    op("arith.mului_extended", SizedInteger, Pair(2), &[int::mul, int::mul_high_unsigned]),
    op("arith.addui_extended", SizedInteger, Carry, &[int::add, int::carry]),
    op("arith.cmpi", Integer, Compare, &[int::compare]).with("predicate"),

    op("arith.addf", Float, Same(2), &[|k, [a, b, _]| k.round(k.real(a) + k.real(b))]).class(Sum).drawn(Common).plain(),
    op("arith.subf", Float, Same(2), &[|k, [a, b, _]| k.round(k.real(a) - k.real(b))]).class(Sum).drawn(Common).plain(),
    op("arith.mulf", Float, Same(2), &[|k, [a, b, _]| k.round(k.real(a) * k.real(b))]).class(Product).drawn(Common),
    op("arith.negf", Float, Same(1), &[float::negate]).class(Bitwise).drawn(Common).plain(),
    op("arith.divf", Float, Same(2), &[|k, [a, b, _]| k.round(k.real(a) / k.real(b))]).class(Quotient),
    op("arith.remf", Float, Same(2), &[|k, [a, b, _]| k.round(k.real(a) % k.real(b))]).class(Erratic),
    op("arith.maximumf", Float, Same(2), &[float::maximum]),
    op("arith.minimumf", Float, Same(2), &[float::minimum]),
    op("arith.maxnumf", Float, Same(2), &[float::maximum_number]).class(NumberChoice),
    op("arith.minnumf", Float, Same(2), &[float::minimum_number]).class(NumberChoice),
    op("arith.cmpf", Float, Compare, &[float::compare]).with("predicate"),

    op("arith.select", Any, Select, &[|_, [condition, a, b]| Ok(if condition == 1 { a } else { b })]).is(Kind::ANY_SHAPED_TYPE),

    // `nonNeg` and `isExact` on casts are newer than any release that programs are generated for.
    cast("arith.extsi", ExtendInteger, Signed, &[int::cast_signed]),
    cast("arith.extui", ExtendInteger, Unsigned, &[int::cast_unsigned]).with("nonNeg"),
    cast("arith.trunci", Cast::TruncateInteger, Either, &[int::truncate]).takes(Flags::OVERFLOW),
    cast("arith.index_cast", Cast::Index, Signed, &[int::cast_signed]).with("isExact"),
    cast("arith.index_castui", Cast::Index, Unsigned, &[int::cast_unsigned]).with("isExact nonNeg"),
    cast("arith.extf", ExtendFloat, Either, &[float::convert]).takes(Flags::FAST_MATH),
    cast("arith.truncf", Cast::TruncateFloat, Either, &[float::convert]).takes(Flags::FAST_MATH.union(Flags::ROUNDING)),
    cast("arith.sitofp", IntegerToFloat, Signed, &[float::from_signed]),
    cast("arith.uitofp", IntegerToFloat, Unsigned, &[float::from_unsigned]).with("nonNeg"),
    cast("arith.fptosi", FloatToInteger, Signed, &[float::to_signed]),
    cast("arith.fptoui", FloatToInteger, Unsigned, &[float::to_unsigned]),
    cast("arith.bitcast", Bits, Either, &[|_, [a, ..]| Ok(a)]),
    cast("tensor.bitcast", Bits, Either, &[|_, [a, ..]| Ok(a)]).drawn(Never),
];

pub(super) const INDEX: Table = &[
    op("index.add", Index, Same(2), &[int::add]),
    op("index.sub", Index, Same(2), &[int::sub]),
    op("index.mul", Index, Same(2), &[int::mul]),
    op("index.and", Index, Same(2), &[|_, [a, b, _]| Ok(a & b)]),
    op("index.or", Index, Same(2), &[|_, [a, b, _]| Ok(a | b)]),
    op("index.xor", Index, Same(2), &[|_, [a, b, _]| Ok(a ^ b)]),
    op("index.maxs", Index, Same(2), &[int::max_signed]),
    op("index.mins", Index, Same(2), &[int::min_signed]),
    op("index.maxu", Index, Same(2), &[|_, [a, b, _]| Ok(a.max(b))]),
    op("index.minu", Index, Same(2), &[|_, [a, b, _]| Ok(a.min(b))]),
    op("index.divs", Index, Divide, &[int::div_signed]),
    op("index.divu", Index, Divide, &[int::div_unsigned]),
    op("index.rems", Index, Divide, &[int::rem_signed]),
    op("index.remu", Index, Divide, &[int::rem_unsigned]),
    op("index.ceildivs", Index, Divide, &[int::ceil_div_signed]),
    op("index.ceildivu", Index, Divide, &[int::ceil_div_unsigned]),
    op("index.floordivs", Index, Divide, &[int::floor_div]),
    op("index.shl", Index, Shift, &[int::shl]),
    op("index.shrs", Index, Shift, &[int::shr_signed]),
    op("index.shru", Index, Shift, &[int::shr_unsigned]),
    op("index.cmp", Index, Compare, &[int::compare]).with("pred"),
    op("index.casts", Index, Form::Cast(Cast::Index, Signed), &[int::cast_signed]),
    op("index.castu", Index, Form::Cast(Cast::Index, Unsigned), &[int::cast_unsigned]),
];
