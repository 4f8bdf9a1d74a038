//! What the blocks of a module's functions do: arithmetic, calls, accesses, and ops with regions.

use super::Program;
use crate::generate::builder::Gen;
use crate::generate::safe_scalars::{binary, from_index};
use crate::ir::{Attr, Block, Container, Op, Type, Value};

type Statement = fn(&Program, &mut Gen<'_, '_>);

const STATEMENTS: &[(usize, Statement)] = &[
    (8, Program::arithmetic),
    (9, Program::any_call),
    (4, Program::read),
    (5, Program::write),
    (2, Program::select),
    (4, Program::region),
];
const REGIONS: &[(usize, Region)] =
    &[(4, Region::If), (3, Region::Switch), (2, Region::For), (1, Region::Scope)];
const REGION_RESULT_COUNTS: &[(usize, usize)] = &[(4, 1), (2, 2), (1, 0)];
const BUFFERS: &[(usize, NewBuffer)] =
    &[(3, NewBuffer::Argument), (3, NewBuffer::Stack), (3, NewBuffer::Heap), (3, NewBuffer::Global)];
/// The cases of switches. The last differs from the first only beyond 32 bits.
const CASES: [i64; 7] = [0, 1, 2, 3, -1, 5, 1 << 32];

const DEEPEST: usize = 2;
const ANOTHER_STATEMENT_PERCENT: u32 = 55;
const ANOTHER_CASE_PERCENT: u32 = 55;
const COMPARISON_PERCENT: u32 = 40;
const COMPUTED_RESULT_PERCENT: u32 = 35;
const REUSED_SELECTOR_PERCENT: u32 = 70;
const CONSTANT_SELECTOR_PERCENT: u32 = 15;
const CONSTANT_GLOBAL_PERCENT: u32 = 25;
pub(super) const NEW_BUFFER_PERCENT: u32 = 25;

#[derive(Clone, Copy)]
enum Region {
    If,
    Switch,
    For,
    Scope,
}

#[derive(Clone, Copy)]
enum NewBuffer {
    Argument,
    Stack,
    Heap,
    Global,
}

/// Distinct small numbers.
pub(super) fn case_values(g: &mut Gen<'_, '_>, count: usize) -> Vec<i64> {
    g.choose.permutation(CASES.len() - 1).into_iter().take(count).map(|position| CASES[position]).collect()
}

/// The indices of one element, or of the element at `position` in row-major order.
fn indices(g: &mut Gen<'_, '_>, ty: &Type, position: Option<i64>) -> Vec<Value> {
    let index = |&size: &i64| {
        let index = position.unwrap_or_else(|| g.choose.range(0..=size - 1));
        let constant = g.index_constant(index);
        // Indices are not what the program is about.
        g.scope.retain(|known| known.value != constant);
        constant
    };
    ty.shape().iter().map(index).collect()
}

/// Gets a global that is constant, or one that is not.
fn global(g: &mut Gen<'_, '_>, ty: &Type, is_constant: bool) -> Option<Value> {
    let fitting = g
        .definitions
        .iter()
        .filter(|op| op.name() == "memref.global" && op.has_flag("constant") == is_constant);
    let name = g.choose.any(fitting)?.symbol()?.to_owned();
    let buffer = g.push(Op::new("memref.get_global", [], [ty.clone()]).with("name", Attr::Symbol(name)));
    // Whoever finds a memref in scope may write to it.
    g.scope.retain(|known| !is_constant || known.value != buffer);
    Some(buffer)
}

impl Program {
    pub(super) fn statements(&self, g: &mut Gen<'_, '_>) {
        (0..g.choose.count(0..=4, ANOTHER_STATEMENT_PERCENT))
            .for_each(|_| g.choose.weighted(STATEMENTS)(self, g));
    }

    fn computed(&self, g: &mut Gen<'_, '_>, ty: &Type) -> Value {
        let (first, second) = (self.value(g, ty), self.value(g, ty));
        binary(g, first, second)
    }

    fn arithmetic(&self, g: &mut Gen<'_, '_>) {
        self.computed(g, &self.element);
    }

    pub(super) fn condition(&self, g: &mut Gen<'_, '_>) -> Value {
        if !g.choose.chance(COMPARISON_PERCENT) {
            return self.value(g, &Type::I1);
        }
        let (name, predicates) =
            if self.element.is_float() { ("arith.cmpf", 16) } else { ("arith.cmpi", 10) };
        let (operands, predicate) =
            ([(); 2].map(|()| self.value(g, &self.element)), g.choose.below(predicates));
        g.push(Op::new(name, operands, [Type::I1]).with("predicate", Attr::Int(predicate as i64, Type::I64)))
    }

    /// What a switch looks at. Many rewrites look for two switches on one value.
    pub(super) fn selector(&self, g: &mut Gen<'_, '_>, ty: &Type) -> Value {
        if g.choose.chance(CONSTANT_SELECTOR_PERCENT) {
            let bits = g.choose.pick(&CASES);
            return g.constant_bits(ty, bits as u64);
        }
        let known =
            g.existing(|known| known.value.ty() == ty).filter(|_| g.choose.chance(REUSED_SELECTOR_PERCENT));
        known.map_or_else(|| g.argument(ty.clone()), |known| known.value)
    }

    fn select(&self, g: &mut Gen<'_, '_>) {
        let ty = self.any_type(g);
        let operands = [self.condition(g), self.value(g, &ty), self.value(g, &ty)];
        g.push(Op::new("arith.select", operands, [ty]));
    }

    pub(super) fn call(
        &self,
        g: &mut Gen<'_, '_>,
        name: &str,
        parameters: &[Type],
        results: &[Type],
    ) -> Vec<Value> {
        let operands: Vec<Value> = parameters.iter().map(|ty| self.value(g, ty)).collect();
        g.emit(Op::new("func.call", operands, results.to_vec()).with("callee", Attr::Symbol(name.into())))
    }

    /// Only earlier functions are there to be called, so no call recurses.
    fn any_call(&self, g: &mut Gen<'_, '_>) {
        let callee = g.choose.any(g.definitions.iter().filter_map(|op| op.symbol().zip(op.signature())));
        match callee
            .map(|(name, (parameters, results))| (name.to_owned(), parameters.to_vec(), results.to_vec()))
        {
            Some((name, parameters, results)) => drop(self.call(g, &name, &parameters, &results)),
            None => self.arithmetic(g),
        }
    }

    fn read(&self, g: &mut Gen<'_, '_>) {
        let Some(ty) = &self.shaped else { return self.arithmetic(g) };
        let constant = g.choose.chance(CONSTANT_GLOBAL_PERCENT).then(|| global(g, ty, true)).flatten();
        let operands = [vec![constant.unwrap_or_else(|| self.value(g, ty))], indices(g, ty, None)].concat();
        let name = if ty.is(Container::MemRef) { "memref.load" } else { "tensor.extract" };
        g.push(Op::new(name, operands, [self.element.clone()]));
    }

    fn write(&self, g: &mut Gen<'_, '_>) {
        let Some(ty) = &self.shaped else { return self.any_call(g) };
        let target = self.value(g, ty);
        self.set(g, target, None);
    }

    fn set(&self, g: &mut Gen<'_, '_>, target: Value, position: Option<i64>) {
        let ty = target.ty().clone();
        let operands = [vec![self.value(g, &self.element), target], indices(g, &ty, position)].concat();
        g.emit(match ty.is(Container::MemRef) {
            true => Op::new("memref.store", operands, []),
            false => Op::new("tensor.insert", operands, [ty]),
        });
    }

    fn allocation(&self, g: &mut Gen<'_, '_>, name: &str, ty: &Type) -> Value {
        let buffer = g.push(Op::segmented(name, &[&[], &[]], [ty.clone()]));
        (0..ty.shape().iter().product()).for_each(|position| self.set(g, buffer.clone(), Some(position)));
        buffer
    }

    /// All its elements have values.
    pub(super) fn new_buffer(&self, g: &mut Gen<'_, '_>, ty: &Type) -> Value {
        match g.choose.weighted(BUFFERS) {
            NewBuffer::Argument => g.argument(ty.clone()),
            NewBuffer::Stack => self.allocation(g, "memref.alloca", ty),
            NewBuffer::Heap => self.allocation(g, "memref.alloc", ty),
            NewBuffer::Global => global(g, ty, false).unwrap_or_else(|| g.argument(ty.clone())),
        }
    }

    /// What a function returns. A buffer is a new one on the heap, as the passes that free buffers assume.
    pub(super) fn returned(&self, g: &mut Gen<'_, '_>, types: &[Type]) -> Vec<Value> {
        let result = |ty: &Type| match ty.is(Container::MemRef) {
            true => self.allocation(g, "memref.alloc", ty),
            false => self.passed_on(g, ty),
        };
        types.iter().map(result).collect()
    }

    fn passed_on(&self, g: &mut Gen<'_, '_>, ty: &Type) -> Value {
        if !ty.has_elements() && g.choose.chance(COMPUTED_RESULT_PERCENT) {
            self.computed(g, ty)
        } else {
            self.value(g, ty)
        }
    }

    fn arm(&self, g: &mut Gen<'_, '_>, arguments: &[Type], results: &[Type]) -> Vec<Block> {
        vec![g.block(arguments.to_vec(), |g, arguments| {
            if let Some(induction) = arguments.first() {
                from_index(g, induction.clone(), &self.element);
            }
            self.statements(g);
            Op::new("scf.yield", results.iter().map(|ty| self.passed_on(g, ty)).collect::<Vec<_>>(), [])
        })]
    }

    fn region(&self, g: &mut Gen<'_, '_>) {
        if g.depth() >= DEEPEST {
            return self.arithmetic(g);
        }
        let types: Vec<Type> =
            (0..g.choose.weighted(REGION_RESULT_COUNTS)).map(|_| self.any_type(g)).collect();
        let (mut op, arms, arguments) = match g.choose.weighted(REGIONS) {
            Region::If => (Op::new("scf.if", [self.condition(g)], types.clone()), 2, Vec::new()),
            Region::Scope => (Op::new("scf.execute_region", [], types.clone()), 1, Vec::new()),
            Region::Switch => {
                let count = g.choose.count(0..=3, ANOTHER_CASE_PERCENT);
                let cases =
                    g.choose.permutation(CASES.len()).into_iter().take(count).map(|position| CASES[position]);
                let op = Op::new("scf.index_switch", [self.selector(g, &Type::Index)], types.clone());
                (op.with("cases", Attr::i64_array(cases)), count + 1, Vec::new())
            }
            Region::For => {
                let bounds = [0, g.choose.range(0..=3), 1].map(|bound| g.index_constant(bound));
                let inits: Vec<Value> = types.iter().map(|ty| self.value(g, ty)).collect();
                (
                    Op::new("scf.for", [&bounds[..], &inits].concat(), types.clone()),
                    1,
                    [&[Type::Index], &types[..]].concat(),
                )
            }
        };
        op.regions = (0..arms).map(|_| self.arm(g, &arguments, &types)).collect();
        g.emit(op);
    }
}
