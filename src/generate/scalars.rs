//! Expressions of `arith`, `math` and `index`, built from the result down so that nothing is dead.

use super::builder::Gen;
use super::scalar_ops::{self, FLOAT, INDEX, INTEGER, ScalarOp, TRANSCENDENTAL};
use super::{Choices, Features};
use crate::interp::Form::{self, Divide, Pair, Power, Same, Shift};
use crate::interp::{Domain, Flags};
use crate::ir::{Attr, FloatType, Op, Type, Value};
use fastrand::Rng;

/// The few ops and types of one program. Patterns match nests of particular ops, which a program that
/// drew from all of them at once would seldom have.
pub(super) struct Menu {
    integer_ops: Vec<ScalarOp>,
    index_ops: Vec<ScalarOp>,
    float_ops: Vec<ScalarOp>,
    /// At least two integer types, then at least two float types.
    types: Vec<Type>,
    /// How often, in a hundred, an op gets flags, a leaf is a constant, and a node is a cast or a select.
    pub flags: u32,
    pub constants: u32,
    pub casts: u32,
    selects: u32,
    /// How often an op's second operand is made like its first.
    pub echoes: u32,
    /// How often an op joins a constant to another op's result.
    pub links: u32,
    /// How often a new integer argument is confined to a range that an analysis can see.
    pub bounded: u32,
    /// How often a divisor, or a constant that is joined to a result, is a large number like any other.
    pub ordinary: u32,
}

impl Menu {
    pub fn draw(choose: &mut Choices<'_>, features: &Features) -> Menu {
        let mut some = |tables: &[(usize, &'static [ScalarOp])]| -> Vec<ScalarOp> {
            let (count, mut table, mut at) = (choose.count(1..=6, 65), tables[0].1, 0);
            let mut row = |position| {
                if position > 0 && choose.chance(35) {
                    at = (at + choose.pick(&[1, table.len() - 1])) % table.len();
                } else {
                    table = choose.weighted(tables);
                    at = choose.below(table.len());
                }
                if features.has(table[at].name) { table[at] } else { table[0] }
            };
            (0..count).map(&mut row).collect()
        };
        let (integer_ops, index_ops) = (some(&[(1, &INTEGER)]), some(&[(1, &INDEX)]));
        let float_ops = some(&[(3, &FLOAT), (1, &TRANSCENDENTAL)]);
        let mut types = Vec::new();
        for _ in 0..choose.count(2..=3, 40) {
            let odd = Type::Int(choose.range(2..=63) as u32);
            let [i1, i8, i16] = [1, 8, 16].map(Type::Int);
            let options =
                [(5, Type::I32), (4, i8), (2, i16), (3, Type::I64), (2, Type::Index), (1, i1), (1, odd)];
            types.push(choose.weighted(&options));
        }
        for _ in 0..2 {
            use FloatType::{BF16, F16, F32, F64};
            types.push(Type::Float(choose.weighted(&[(4, F32), (2, F64), (2, F16), (1, BF16)])));
        }
        let (flags, constants) = (choose.pick(&[0, 0, 0, 25, 80]), choose.pick(&[25, 10, 40, 60]));
        let (casts, selects) = (choose.pick(&[0, 10, 30]), choose.pick(&[0, 0, 10, 35]));
        let echoes = choose.pick(&[0, 15, 50]);
        Menu {
            integer_ops,
            index_ops,
            float_ops,
            types,
            flags,
            constants,
            casts,
            selects,
            echoes,
            links: 0,
            bounded: 0,
            ordinary: 0,
        }
    }

    pub fn types(&self) -> &[Type] {
        &self.types
    }
}

/// How often a program of plain arithmetic has each kind of type that most passes seldom see.
const SMALL_FLOAT_PERCENT: u32 = 10;
const WIDE_INTEGER_PERCENT: u32 = 6;
const WIDE_WIDTHS: &[(usize, u32)] = &[(5, 128), (1, 65), (1, 96)];

/// How often an op has one value on both sides.
const SAME_OPERAND_PERCENT: u32 = 5;

impl Gen<'_, '_> {
    /// A float type of up to 8 bits that the subject has.
    pub(super) fn small_float(&mut self) -> Type {
        let known = FloatType::small().filter(|format| self.features.has(format.name()));
        self.choose.any(known).map_or(Type::F32, Type::Float)
    }

    pub(super) fn wide_integer(&mut self) -> Type {
        Type::WideInt(self.choose.weighted(WIDE_WIDTHS))
    }

    /// Now and then, adds a small float or a wide integer to this program's types.
    pub(super) fn allow_rare_types(&mut self) {
        if self.choose.chance(SMALL_FLOAT_PERCENT) {
            let ty = self.small_float();
            self.menu.types.push(ty);
        }
        if self.choose.chance(WIDE_INTEGER_PERCENT) {
            let ty = self.wide_integer();
            self.menu.types.push(ty);
        }
    }

    /// One of this program's scalar types.
    pub(super) fn scalar_type(&mut self) -> Type {
        self.choose.pick(&self.menu.types)
    }

    /// One of this program's scalar types that passes `test`, or else `fallback`.
    pub(super) fn scalar_type_where(&mut self, test: impl Fn(&Type) -> bool, fallback: Type) -> Type {
        self.choose.any(self.menu.types.iter().filter(|ty| test(ty))).cloned().unwrap_or(fallback)
    }

    /// An expression of up to `ops` ops. The type is scalar, or has a static shape.
    pub(super) fn expression(&mut self, ty: &Type, ops: usize) -> Value {
        let outer = std::mem::replace(&mut self.fuel, ops);
        let value = self.node(ty);
        self.fuel = outer;
        value
    }

    /// An operand: a leaf, or another op while there is fuel.
    pub(super) fn operand(&mut self, ty: &Type) -> Value {
        if self.choose.chance(55) { self.node(ty) } else { self.leaf(ty) }
    }

    /// A constant, a value in scope, or a new argument.
    pub(super) fn leaf(&mut self, ty: &Type) -> Value {
        if self.choose.chance(self.menu.constants) {
            return self.constant(ty);
        }
        // Inside a region, its own arguments matter more than what it can capture.
        let depth = if self.choose.chance(85) { self.depth() } else { 0 };
        let is_peer = |other: &Type| {
            let is_castable = !matches!(other.element(), Type::Complex(_));
            is_castable && other.shape() == ty.shape() && *other == ty.with_element(other.element().clone())
        };
        let same = self.existing(|known| known.depth >= depth && known.value.ty() == ty);
        let other =
            self.existing(|known| known.depth >= depth.max(1) && !known.is_used && is_peer(known.value.ty()));
        match (same, other) {
            (Some(same), _) if !same.is_used || (depth > 0 && self.choose.chance(70)) => same.value,
            (_, Some(other)) => self.convert(other.value, ty.element()),
            (Some(same), _) if self.choose.chance(60) => same.value,
            _ if self.choose.chance(self.menu.bounded) => self.bounded_argument(ty),
            _ => self.argument(ty.clone()),
        }
    }

    /// A new argument, confined if it is an integer. An analysis knows nothing of a bare one.
    pub(super) fn bounded_argument(&mut self, ty: &Type) -> Value {
        let value = self.argument(ty.clone());
        let Some(width @ 2..) = ty.element().width().filter(|_| !ty.element().is_float()) else {
            return value;
        };
        let limit = (1i64 << self.choose.range(1..=i64::from(width.min(17)) - 1)) - self.choose.range(0..=1);
        let bounds: &[(&str, i64)] = match self.choose.below(6) {
            0 => &[("arith.minui", limit)],
            1 => &[("arith.andi", limit)],
            2 => &[("arith.remui", limit)],
            3 => &[("arith.remsi", limit)],
            4 => &[("arith.maxsi", self.choose.range(-1..=1)), ("arith.minsi", limit)],
            _ => &[("arith.minsi", limit), ("arith.maxsi", self.choose.range(-limit..=limit))],
        };
        bounds.iter().fold(value, |value, &(name, bound)| {
            let bound = self.constant_bits(ty, bound as u64);
            self.push(Op::new(name, [value, bound], [ty.clone()]))
        })
    }

    /// An operand to go with `first`. Many rewrites look for the same op on both sides.
    fn partner(&mut self, first: &Value) -> Value {
        if self.choose.chance(SAME_OPERAND_PERCENT) {
            return first.clone();
        }
        let is_elementwise = |op: &&Op| ScalarOp::named(op.name()).is_some();
        let echoes = self.choose.chance(self.menu.echoes);
        let Some(model) = self.definition(first).filter(is_elementwise).filter(|_| echoes) else {
            return self.operand(first.ty());
        };
        let (mut echo, result) = (model.duplicate(), model.results.iter().position(|own| own == first));
        if self.choose.chance(85) {
            // A divisor or a shift amount was drawn with care, and stays.
            let is_free = !matches!(echo.form(), Some(Divide | Shift));
            let at = if is_free { self.choose.below(echo.operands.len()) } else { 0 };
            let ty = echo.operands[at].ty().clone();
            let other = self.leaf(&ty);
            // An op on constants alone would fold before any rewrite saw the pair.
            let folds = echo.operands.len() == 1 && self.is_constant(&other);
            echo.operands[at] = if folds { self.argument(ty) } else { other };
        }
        self.emit(echo).swap_remove(result.unwrap_or(0))
    }

    /// As often as the menu says, the bits of an integer with nothing special about it, of any magnitude.
    fn ordinary(&mut self, ty: &Type) -> Option<u64> {
        let Type::Int(width @ 8..) = *ty else { return None };
        self.choose.chance(self.menu.ordinary).then(|| {
            let unused_bits = self.choose.below(width as usize / 2) as u32;
            Rng::with_seed(self.choose.below(1 << 16) as u64).u64(..) >> (64 - width + unused_bits)
        })
    }

    fn any_constant(&mut self, ty: &Type) -> Value {
        match self.ordinary(ty.element()) {
            Some(bits) => self.constant_bits(ty, bits),
            None => self.constant(ty),
        }
    }

    /// A divisor or a shift amount that inputs decide. A constant one would too often spoil them all.
    fn variable(&mut self, ty: &Type) -> Value {
        let value = self.operand(ty);
        if self.is_constant(&value) { self.argument(ty.clone()) } else { value }
    }

    /// Less than `width`, and often what separates it from another of the program's widths.
    fn shift_amount(&mut self, width: u32) -> u64 {
        let narrower = self.menu.types.iter().filter_map(Type::width).filter(|&other| other < width);
        match (self.choose.any(narrower), self.choose.below(6)) {
            (Some(other), 4) => other.into(),
            (Some(other), 2 | 3) => (width - other).into(),
            (_, 5) => (width - 1).into(),
            _ => self.choose.below(width as usize) as u64,
        }
    }

    fn node(&mut self, ty: &Type) -> Value {
        if self.fuel == 0 {
            return self.leaf(ty);
        }
        self.fuel -= 1;
        if *ty.element() == Type::I1 && self.choose.chance(70) {
            let compared = ty.with_element(self.scalar_type());
            let first = self.operand(&compared);
            return self.comparison(first);
        }
        if self.choose.chance(self.menu.casts) {
            let from = self.scalar_type();
            let source = self.operand(&ty.with_element(from));
            return self.convert(source, ty.element());
        }
        if self.choose.chance(self.menu.selects) {
            self.fuel += usize::from(self.choose.chance(70));
            let condition = self.node(&ty.with_element(Type::I1));
            let first = self.operand(ty);
            let operands = [condition, first.clone(), self.partner(&first)];
            return self.push(Op::new("arith.select", operands, [ty.clone()]));
        }
        let row = self.row(ty);
        self.apply(row, ty, None)
    }

    /// One of this program's ops for that type.
    pub(super) fn row(&mut self, ty: &Type) -> ScalarOp {
        let has_index_ops = self.features.has("index dialect") && self.menu.index_ops.len().is_multiple_of(2);
        let op = self.choose.pick(match ty.element() {
            Type::Float(_) => &self.menu.float_ops,
            Type::Index if ty.as_shaped().is_none() && has_index_ops => &self.menu.index_ops,
            _ => &self.menu.integer_ops,
        });
        match ty.element() {
            Type::Index if op.domain == Domain::SizedInteger => INTEGER[0],
            Type::WideInt(_) if op.name == "math.ipowi" => INTEGER[0],
            // Three of the four signed divisions of bits are UB.
            Type::Int(1) if op.form == Divide && !self.choose.chance(20) => {
                ScalarOp::named("arith.xori").unwrap_or(op)
            }
            _ => op,
        }
    }

    /// Emits the op with new operands, except that one of them is `given`.
    pub(super) fn apply(
        &mut self,
        ScalarOp { name, form, .. }: ScalarOp,
        ty: &Type,
        given: Option<Value>,
    ) -> Value {
        let is_link = matches!(form, Same(2) | Pair(2)) && self.choose.chance(self.menu.links);
        let mut operands =
            vec![given.unwrap_or_else(|| if is_link { self.node(ty) } else { self.operand(ty) })];
        match form {
            _ if is_link && !self.is_constant(&operands[0]) => operands.push(self.any_constant(ty)),
            Divide if self.choose.chance(50) => {
                let bits = self.ordinary(ty.element()).unwrap_or_else(|| self.interesting(ty.element()));
                operands.push(self.constant_bits(ty, bits.max(1)));
            }
            Divide if self.choose.chance(70) => operands.push(self.argument(ty.clone())),
            Shift if self.choose.chance(55) => {
                let amount = self.shift_amount(ty.element().width().unwrap_or(64));
                operands.push(self.constant_bits(ty, amount));
            }
            Divide | Shift => operands.push(self.variable(ty)),
            Power => {
                let exponent = self.scalar_type_where(|ty| matches!(ty, Type::Int(8..)), Type::I32);
                operands.push(self.leaf(&ty.with_element(exponent)));
            }
            _ => (1..form.operand_count()).for_each(|_| operands.push(self.partner(&operands[0]))),
        }
        if form == Same(2) && self.choose.chance(30) {
            operands.swap(0, 1);
        }
        let op = self.flagged(Op::new(name, operands, form.result_types(ty)));
        let chosen = if let Pair(_) = form { self.choose.below(2) } else { 0 };
        self.emit(op).swap_remove(chosen)
    }

    /// Compares `first` with another operand, or tests its class.
    pub(super) fn comparison(&mut self, first: Value) -> Value {
        let (compared, ty) = (first.ty().clone(), first.ty().with_element(Type::I1));
        let is_float = compared.element().is_float();
        let test = self.choose.any(scalar_ops::ALL.iter().filter(|op| op.form == Form::Test));
        if let Some(test) =
            test.filter(|test| is_float && self.choose.chance(15) && self.features.has(test.name))
        {
            return self.push(Op::new(test.name, [first], [ty]));
        }
        let is_link = !self.is_constant(&first) && self.choose.chance(self.menu.links);
        let second = if is_link { self.any_constant(&compared) } else { self.partner(&first) };
        let operands = [first, second];
        let predicate = self.choose.below(if is_float { 16 } else { 10 });
        let op = if compared == Type::Index && self.features.has("index dialect") && self.choose.chance(50) {
            let name = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"][predicate];
            Op::new("index.cmp", operands, [Type::I1])
                .with("pred", Attr::other(format!("#index<cmp_predicate {name}>")))
        } else {
            let name = if is_float { "arith.cmpf" } else { "arith.cmpi" };
            Op::new(name, operands, [ty]).with("predicate", Attr::Int(predicate as i64, Type::I64))
        };
        let op = self.flagged(op);
        self.push(op)
    }

    /// Gives an op some of the flags that it can have, as often as the menu says.
    pub(super) fn flagged(&mut self, op: Op) -> Op {
        // No input can rescue an op on constants from the poison of a flag that it breaks.
        let is_constant = op.operands.iter().all(|operand| self.is_constant(operand));
        if !self.choose.chance(self.menu.flags / if is_constant { 6 } else { 1 }) {
            return op;
        }
        let flags = self.features.flags_of(&op);
        let (flag, value) = if flags.contains(Flags::OVERFLOW) {
            (
                Flags::OVERFLOW,
                Attr::other(format!("#arith.overflow<{}>", self.choose.pick(&["nsw", "nuw", "nsw, nuw"]))),
            )
        } else if flags.contains(Flags::EXACT) {
            (Flags::EXACT, Attr::Unit)
        } else if flags.contains(Flags::ROUNDING)
            && op.results[0].ty().element().width() > Some(8)
            && self.choose.chance(60)
        {
            (Flags::ROUNDING, Attr::Int(self.choose.range(0..=4), Type::I32))
        } else if flags.contains(Flags::FAST_MATH) {
            let keywords = ["nnan", "ninf", "nsz", "nnan,nsz", "contract", "reassoc", "arcp", "afn", "fast"];
            (Flags::FAST_MATH, Attr::other(format!("#arith.fastmath<{}>", self.choose.pick(&keywords))))
        } else {
            return op;
        };
        op.with(flag.property(), value)
    }
}
