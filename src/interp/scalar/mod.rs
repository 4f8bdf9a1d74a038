//! Ops that work element by element. Each entry has a formula on bits. Poison, flags and shapes are handled
//! here, once for all of them.

mod arith;
mod elementwise;
mod float;
mod integer;
mod math;
mod rows;
mod wide;

pub(super) use elementwise::Class;
pub(crate) use elementwise::{Cast, Domain, Elementwise, Flags, Form, Frequency, Sign};

use super::code::{Action, run};
use super::compile::{Compiled, Compiler, Unsupported, form};
use super::freedom;
use super::machine::{Flow, Machine, Slot, Stop, require};
use super::table::{Entry, Table};
use super::value::{Scalar, Tensor, Val, mask, sign_extend};
use crate::ir::{Attr, FloatType, Op, Type, Value};
use elementwise::Formula;
use rustc_hash::FxHashSet;

pub(super) enum Fault {
    Poison,
    Stop(Stop),
}

pub(super) type Eval = Result<u64, Fault>;

pub(super) const TABLES: [Table; 3] = [arith::ARITH, arith::INDEX, math::MATH];

bitflags::bitflags! {
    /// What the flags on one op say.
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Flag: u16 {
        const NSW = 1;
        const NUW = 1 << 1;
        const EXACT = 1 << 2;
        const NNEG = 1 << 3;
        const NNAN = 1 << 4;
        const NINF = 1 << 5;
        const NSZ = 1 << 6;
        const REASSOC = 1 << 7;
        const CONTRACT = 1 << 8;
        const ARCP = 1 << 9;
        const AFN = 1 << 10;
        /// All from `NNAN` to `AFN`.
        const FAST = 0b111_1111 << 4;
        /// No flag of MLIR's, but of a contract: the operands may be rounded to `f16` or `bf16`.
        const NARROW = 1 << 11;
    }
}

impl Compiler<'_> {
    /// The keys of the values in the function that an op with `contract` takes, or a negation on the way to one.
    fn contractible(&mut self) -> &FxHashSet<usize> {
        self.contractible.entry(self.function.address()).or_insert_with(|| {
            let mut keys = FxHashSet::default();
            self.function.walk(&mut |op| {
                if op.name() == "arith.negf"
                    || Flag::all_of(op).is_ok_and(|flags| flags.contains(Flag::CONTRACT))
                {
                    keys.extend(op.operands.iter().map(Value::key));
                }
            });
            keys
        })
    }
}

impl Flag {
    pub(super) fn all_of(op: &Op) -> Compiled<Flag> {
        let mut flags = Flag::empty();
        for attr in &op.attrs {
            match attr.name.as_str() {
                "isExact" => flags |= Flag::EXACT,
                "nonNeg" => flags |= Flag::NNEG,
                "overflowFlags" | "fastmath" | "fastmathFlags" => {
                    // Newer releases print the overflow flags of `llvm` as a number, with the bits that they have here.
                    flags |= Flag::from_bits_truncate(attr.value.as_int().unwrap_or(0) as u16 & 3);
                    for keyword in attr.value.keywords().filter(|&keyword| keyword != "none") {
                        let flag = Flag::from_name(&keyword.to_ascii_uppercase());
                        flags |= flag.ok_or_else(|| Unsupported::Attribute(attr.value.to_string()))?;
                    }
                }
                _ => {}
            }
        }
        Ok(flags)
    }
}

/// An operand's or a result's element type.
#[derive(Clone, Copy, Hash)]
pub(super) struct Lane {
    pub width: u32,
    pub float: Option<FloatType>,
}

impl Lane {
    fn of(ty: &Type) -> Option<Lane> {
        let float = if let Type::Float(format) = ty.element() { Some(*format) } else { None };
        Some(Lane { width: ty.element().width()?, float })
    }

    /// A value of an unknown type, which only a select can take.
    const TOKEN: Lane = Lane { width: 64, float: None };

    fn format(self) -> FloatType {
        self.float.unwrap_or(FloatType::F64)
    }
}

/// One result of one op, with its types and attributes resolved.
#[derive(Clone, Copy)]
pub(super) struct Kernel {
    pub entry: &'static Entry,
    pub class: Class,
    formula: Formula,
    /// An op with fewer than three operands repeats its last.
    pub inputs: [Lane; 3],
    pub output: Lane,
    pub flags: Flag,
    is_on_index: bool,
    /// The predicate or the rounding mode.
    pub mode: u8,
    /// Which of the op's results it computes.
    pub position: u8,
    /// That of its op.
    address: usize,
}

impl Kernel {
    /// The kernel of the op's result at `position`.
    pub fn of(op: &Op, position: usize) -> Compiled<Kernel> {
        Kernel::with_entry(op, op.entry().ok_or_else(|| form(op))?, position)
    }

    fn with_entry(op: &Op, entry: &'static Entry, position: usize) -> Compiled<Kernel> {
        let &Elementwise { class, formulas, .. } = entry.elementwise().ok_or_else(|| form(op))?;
        let lane_of =
            |value: &Value| Lane::of(value.ty()).or((class == Class::Select).then_some(Lane::TOKEN));
        let lane = |i: usize| lane_of(op.operands.get(i).or(op.operands.last())?);
        let mode = match (op.attr("predicate").or(op.attr("roundingmode")), op.attr("pred")) {
            (Some(Attr::Int(mode, _)), _) => u8::try_from(*mode).ok(),
            (_, Some(predicate)) => integer::predicate_number(predicate),
            (mode, None) => mode.is_none().then_some(0),
        };
        let is_on_index = op.operands.first().is_some_and(|first| *first.ty() == Type::Index);
        let flags = Flag::all_of(op)?;
        let kernel = || {
            let (formula, output) = (*formulas.get(position)?, lane_of(op.results.get(position)?)?);
            let inputs = [lane(0)?, lane(1)?, lane(2)?];
            let (mode, position, address) = (mode?, position as u8, op.address());
            Some(Kernel {
                entry,
                class,
                formula,
                inputs,
                output,
                flags,
                is_on_index,
                mode,
                position,
                address,
            })
        };
        kernel().ok_or_else(|| form(op))
    }

    /// The op called `name`, without flags, from operands of type `from` to a result of type `to`.
    pub fn named(name: &str, from: &Type, to: &Type) -> Compiled<Kernel> {
        Kernel::of(&Op::new(name, [Value::new(from.clone())], [to.clone()]), 0)
    }

    /// The same op with the flags that `op` carries.
    pub fn with_flags_of(self, op: &Op) -> Compiled<Kernel> {
        Ok(Kernel { flags: self.flags | Flag::all_of(op)?, ..self })
    }

    /// The same op, free to skip its rounding if it is a product.
    pub fn fusable(self) -> Kernel {
        Kernel {
            flags: self.flags | if self.class == Class::Product { Flag::CONTRACT } else { Flag::empty() },
            ..self
        }
    }

    /// Drops `contract` unless a user of the result has it too, since it takes two ops to contract.
    fn among_users(self, c: &mut Compiler<'_>, op: &Op) -> Kernel {
        let is_alone = self.has(Flag::CONTRACT) && !c.contractible().contains(&op.results[0].key());
        Kernel { flags: if is_alone { self.flags - Flag::CONTRACT } else { self.flags }, ..self }
    }

    pub fn has(&self, flags: Flag) -> bool {
        self.flags.intersects(flags)
    }

    /// Those of the three operands, then that of the result.
    pub fn lanes(&self) -> impl Iterator<Item = Lane> {
        self.inputs.into_iter().chain([self.output])
    }

    /// Equal for kernels that compute the same.
    pub fn identity(&self) -> u64 {
        // Each field is named, so that a new one cannot be left out.
        let Kernel {
            entry,
            class: _,
            formula: _,
            inputs,
            output,
            flags,
            is_on_index: _,
            mode,
            position,
            address: _,
        } = *self;
        super::hash((entry.name, inputs, output, flags.bits(), mode, position))
    }

    fn signed(&self, bits: u64) -> i64 {
        sign_extend(bits, self.inputs[0].width)
    }

    fn real(&self, bits: u64) -> f64 {
        self.inputs[0].format().decode(bits)
    }

    fn round(&self, value: f64) -> Eval {
        integer::unless(!self.output.format().can_round(value), self.output.format().encode(value))
    }

    /// The result on concrete operands.
    #[inline]
    pub fn eval(&self, operands: [u64; 3]) -> Eval {
        let result = (self.formula)(self, operands)? & mask(self.output.width);
        if self.has(Flag::NNAN | Flag::NINF) {
            let lanes = self.inputs.iter().zip(operands).chain([(&self.output, result)]);
            let mut floats = lanes.filter_map(|(lane, bits)| Some(lane.float?.decode(bits)));
            if floats
                .any(|x| (x.is_nan() && self.has(Flag::NNAN)) || (x.is_infinite() && self.has(Flag::NINF)))
            {
                return Err(Fault::Poison);
            }
        }
        Ok(result)
    }

    #[inline]
    pub fn run(&self, m: &mut Machine<'_>, operands: &[Slot; 3], result: Slot) -> Flow {
        let value =
            self.apply(m, [m.scalar(operands[0])?, m.scalar(operands[1])?, m.scalar(operands[2])?])?;
        m.set_scalar(result, value);
        Ok(())
    }

    /// The result for two operands.
    pub fn combine(&self, m: &mut Machine<'_>, left: Scalar, right: Scalar) -> Flow<Scalar> {
        self.apply(m, [left, right, right])
    }

    #[inline]
    pub fn apply(&self, m: &mut Machine<'_>, operands: [Scalar; 3]) -> Flow<Scalar> {
        let [a, b, c] = operands;
        if (a.marks | b.marks | c.marks != 0 || m.rules.free_choices)
            && let Some(result) = self.apply_marked(m, operands)?
        {
            return Ok(result);
        }
        if self.is_on_index && integer::overflows(self, a.bits as i64, b.bits as i64) {
            m.seen.index_overflow = true;
            if m.rules.index_overflow_poisons {
                return Ok(Scalar::POISON);
            }
        }
        match self.eval([a.bits, b.bits, c.bits]) {
            Ok(bits) => Ok(Scalar::new(bits)),
            Err(Fault::Poison) => Ok(Scalar::POISON),
            Err(Fault::Stop(stop)) => Err(stop),
        }
    }

    /// `None` if the operands' bits alone decide the result after all.
    #[cold]
    fn apply_marked(&self, m: &mut Machine<'_>, operands: [Scalar; 3]) -> Flow<Option<Scalar>> {
        let [a, b, c] = operands;
        if operands.iter().any(|operand| operand.is_symbol()) {
            return m.apply_to_symbols(self, operands).map(Some);
        }
        m.seen.garbage |= operands.iter().any(|operand| operand.is_garbage());
        if operands.iter().any(|operand| operand.depends_on_opaque()) {
            m.seen.steered_by_opaque |= self.entry.may_trap();
            let result = self.apply(m, operands.map(Scalar::without_dependence))?;
            return Ok(Some(result.marked(Scalar::OPAQUE)));
        }
        Ok(match self.class {
            Class::Select if !a.is_poison() => Some(if a.bits == 1 { b } else { c }),
            Class::Division if b.is_poison() => return Err(Stop::Ub("a divisor is poison")),
            Class::Division if a.is_poison() => {
                // Before a pass, poison may stand for the one dividend that overflows.
                let dividend = if m.is_before() { 1 << (self.output.width - 1) } else { 0 };
                match self.eval([dividend, b.bits, b.bits]) {
                    Err(Fault::Stop(stop)) => return Err(stop),
                    _ => Some(Scalar::POISON),
                }
            }
            _ if operands.iter().any(|operand| operand.is_poison()) => Some(Scalar::POISON),
            _ if m.rules.free_choices && self.inputs[0].float.is_some() => Some(freedom::apply(
                &Kernel { flags: self.flags | m.rules.fast_math, ..*self },
                operands,
                if m.rules.not_approximated.contains(&self.address) { &[] } else { m.rules.approximated },
            )),
            _ => None,
        })
    }

    /// The result for tensors or vectors of one shape. A scalar operand counts for every element.
    pub fn map(&self, m: &mut Machine<'_>, operands: [&Val; 3]) -> Flow<Val> {
        require(!operands.contains(&&Val::Poison), "a tensor's shape is poison")?;
        let mut tensors = operands.iter().filter(|operand| matches!(operand, Val::Tensor(_)));
        let Some(first) = tensors.next() else {
            let scalars =
                operands.map(|operand| operand.elements().first().copied().unwrap_or(Scalar::POISON));
            return self.apply(m, scalars).map(Val::from);
        };
        require(tensors.all(|other| other.shape() == first.shape()), "elementwise operands differ in shape")?;
        m.spend(first.elements().len())?;
        let lists = operands.map(Val::elements);
        if m.is_bulk(lists[0].len()) && lists.iter().all(|list| list.len() == first.elements().len()) {
            let mut elements = Vec::new();
            self.apply_to_rows(m, lists, &mut elements)?;
            return Ok(Tensor::new(first.shape(), elements).into());
        }
        let at = |i: usize| lists.map(|list| list.get(i).or(list.first()).copied().unwrap_or(Scalar::POISON));
        let elements = (0..first.elements().len()).map(|i| self.apply(m, at(i))).collect::<Flow<_>>()?;
        Ok(Tensor::new(first.shape(), elements).into())
    }
}

pub(super) fn compile<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    entry: &'static Entry,
) -> Compiled<Action<'ir>> {
    if wide::is_needed(op, entry) {
        return wide::compile(c, op, entry);
    }
    let (given, (result, ty)) = (c.slots(&op.operands), c.result(op)?);
    let last = *given.last().ok_or_else(|| form(op))?;
    let operands = [0, 1, 2].map(|i| given.get(i).copied().unwrap_or(last));
    if op.results.len() == 1 && !ty.has_elements() {
        let kernel = Kernel::with_entry(op, entry, 0)?.among_users(c, op);
        let kernel = if c.fusable.contains(&result) { kernel.fusable() } else { kernel };
        return Ok(Action::Scalar(kernel, operands, result));
    }
    if entry.form() == Some(Form::Select) && !op.operands[0].ty().has_elements() {
        return run(move |m| {
            if m.is_poison(m.scalar(operands[0])?)? {
                return m.poison(ty).and_then(|poison| m.set(result, poison));
            }
            let chosen = operands[if m.control(operands[0])? == 1 { 1 } else { 2 }];
            m.set(result, m.registers[chosen].clone())
        });
    }
    let kernels: Vec<Kernel> = (0..op.results.len())
        .map(|i| Ok(Kernel::with_entry(op, entry, i)?.among_users(c, op)))
        .collect::<Compiled<_>>()?;
    let results = c.slots(&op.results);
    run(move |m| {
        let values = operands.map(|slot| m.registers[slot].clone());
        kernels.iter().zip(&results).try_for_each(|(kernel, &result)| {
            let value = kernel.map(m, values.each_ref())?;
            m.set(result, value)
        })
    })
}
