//! The function under construction: its arguments, its open blocks and the values in scope.

use super::scalars::Menu;
use super::size::{Size, declared};
use super::{Choices, Features};
use crate::inputs::{Palette, Pin, Style};
use crate::ir::{Attr, Block, Container, Module, Op, Type, Value};
use fastrand::Rng;

/// A generated program, and what it takes to make inputs for it.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub module: Module,
    /// The function to compare.
    pub function: String,
    /// One for each of its arguments, or none if nothing is known of them.
    pub pins: Vec<Pin>,
    pub seed: u64,
}

/// Builds the body of `f`, and gives the values that it returns.
pub(crate) type Family = fn(&mut Gen<'_, '_>) -> Vec<Value>;

pub(crate) fn generate(family: Family, choices: &mut Choices<'_>, features: &Features) -> Case {
    let mut g = Gen::new(choices, features);
    let results = family(&mut g);
    let ops = [g.function("f", results)].into_iter().chain(g.definitions).collect();
    Case { module: Module::new(ops), function: "f".into(), pins: g.pins, seed: g.seed }
}

/// A value in scope.
#[derive(Clone, Debug)]
pub(super) struct Known {
    pub value: Value,
    /// The sizes of a tensor, memref or vector, where they are tracked.
    pub shape: Vec<Size>,
    /// The value of an index, where it is tracked.
    pub index: Option<Size>,
    /// How many regions enclose it. An argument of the function has none.
    pub depth: usize,
    pub is_used: bool,
    /// Whether it is computed from constants alone.
    pub is_constant: bool,
    /// Whether it is a tensor with nothing in it, of which only the shape is worth reading.
    pub is_empty: bool,
}

pub(crate) struct Gen<'g, 'a> {
    pub(super) choose: &'g mut Choices<'a>,
    pub(super) features: &'g Features,
    pub(super) seed: u64,
    /// For numbers that differ between worlds, which would waste the fuzzer's bytes.
    pub(super) rng: Rng,
    pub(super) menu: Menu,
    /// How many more ops the scalar expression under way may take.
    pub(super) fuel: usize,
    pub(super) scope: Vec<Known>,
    /// What follows `f` in the module: callees, globals, a schedule.
    pub(super) definitions: Vec<Op>,
    pub(super) arguments: Vec<Value>,
    pins: Vec<Pin>,
    blocks: Vec<Block>,
    /// The blocks of the function that come before the one that is open.
    finished: Vec<Block>,
}

impl<'g, 'a> Gen<'g, 'a> {
    pub(super) fn new(choose: &'g mut Choices<'a>, features: &'g Features) -> Self {
        let (seed, menu) = (choose.seed(), Menu::draw(choose, features));
        let (scope, definitions, arguments, pins, finished) = Default::default();
        let (rng, blocks) = (Rng::with_seed(seed), vec![Block::default()]);
        Gen {
            choose,
            features,
            seed,
            rng,
            menu,
            fuel: 0,
            scope,
            definitions,
            arguments,
            pins,
            blocks,
            finished,
        }
    }

    /// How many regions are open.
    pub(super) fn depth(&self) -> usize {
        self.blocks.len() - 1
    }

    fn declare(&mut self, value: &Value, depth: usize) {
        let shape = value.ty().shape().iter().map(|&size| Size::fixed(size)).collect();
        self.scope.push(Known {
            value: value.clone(),
            shape,
            index: None,
            depth,
            is_used: false,
            is_constant: false,
            is_empty: false,
        });
    }

    pub(super) fn known(&mut self, value: &Value) -> Option<&mut Known> {
        self.scope.iter_mut().rev().find(|known| known.value == *value)
    }

    pub(super) fn is_constant(&mut self, value: &Value) -> bool {
        self.known(value).is_some_and(|known| known.is_constant)
    }

    /// Records the sizes of a value whose type has dynamic ones.
    pub(super) fn with_shape(&mut self, value: Value, shape: &[Size]) -> Value {
        self.known(&value).into_iter().for_each(|known| known.shape = shape.to_vec());
        value
    }

    /// Records what an index is in each world.
    pub(super) fn with_index(&mut self, value: Value, index: Size) -> Value {
        self.known(&value).into_iter().for_each(|known| known.index = Some(index));
        value
    }

    /// Appends an op to the innermost open block, and brings its results into scope.
    pub(super) fn emit(&mut self, op: Op) -> Vec<Value> {
        op.operands
            .iter()
            .for_each(|operand| self.known(operand).into_iter().for_each(|known| known.is_used = true));
        let is_constant =
            op.regions.is_empty() && op.operands.iter().all(|operand| self.is_constant(operand));
        let is_empty = match op.name() {
            "tensor.cast" | "tensor.expand_shape" | "tensor.collapse_shape" | "tensor.extract_slice" => {
                self.known(&op.operands[0]).is_some_and(|source| source.is_empty)
            }
            name => name == "tensor.empty",
        };
        for result in &op.results {
            self.declare(result, self.depth());
            if let Some(known) = self.known(result) {
                (known.is_constant, known.is_empty) = (is_constant, is_empty);
            }
        }
        let (results, innermost) = (op.results.clone(), self.depth());
        self.blocks[innermost].ops.push(op);
        results
    }

    /// [`Gen::emit`] for an op with one result.
    pub(super) fn push(&mut self, op: Op) -> Value {
        self.emit(op).swap_remove(0)
    }

    /// The op that was emitted last in the innermost open block.
    pub(super) fn last_op(&mut self) -> Option<&mut Op> {
        self.blocks.last_mut()?.ops.last_mut()
    }

    /// The ops of the function so far.
    pub(super) fn body(&self) -> &Block {
        &self.blocks[0]
    }

    /// The op that gives a value in scope.
    pub(super) fn definition(&self, value: &Value) -> Option<&Op> {
        self.blocks.iter().flat_map(|block| &block.ops).rfind(|op| op.results.contains(value))
    }

    /// Builds a block. `build` gets its arguments and gives its terminator.
    pub(super) fn block(
        &mut self,
        arg_types: impl IntoIterator<Item = Type>,
        build: impl FnOnce(&mut Self, &[Value]) -> Op,
    ) -> Block {
        let block = Block::new(arg_types);
        let (args, outer) = (block.args.clone(), self.depth());
        self.blocks.push(block);
        args.iter().for_each(|arg| self.declare(arg, outer + 1));
        let terminator = build(self, &args);
        self.emit(terminator);
        self.scope.retain(|known| known.depth <= outer);
        self.blocks.pop().unwrap_or_default()
    }

    /// Ends the open block of the function with `terminator`, and opens the next. Gives its arguments. The caller
    /// takes what does not dominate it out of scope.
    pub(super) fn next_block(&mut self, terminator: Op, arg_types: &[Type]) -> Vec<Value> {
        self.emit(terminator);
        let block = Block::new(arg_types.iter().cloned());
        let args = block.args.clone();
        args.iter().for_each(|arg| self.declare(arg, 0));
        self.finished.push(std::mem::replace(&mut self.blocks[0], block));
        args
    }

    /// Returns `results` from the open block, and gives the whole function.
    pub(super) fn function(&mut self, name: &str, results: Vec<Value>) -> Op {
        self.next_block(Op::new("func.return", results, []), &[]);
        let mut blocks = std::mem::take(&mut self.finished).into_iter();
        let entry = Block { args: self.arguments.clone(), ..blocks.next().unwrap_or_default() };
        let mut function = Op::function(name, entry);
        function.regions[0].extend(blocks);
        function.update_function_type();
        function
    }

    fn add_argument(&mut self, ty: Type, pin: Pin) -> Value {
        let value = Value::new(ty);
        self.declare(&value, 0);
        self.arguments.push(value.clone());
        self.pins.push(pin);
        value
    }

    /// A new argument of `f` that may hold anything. Its type has no dynamic size.
    pub(super) fn argument(&mut self, ty: Type) -> Value {
        let shape: Vec<Size> = ty.shape().iter().map(|&size| Size::fixed(size)).collect();
        self.shaped_argument(ty, &shape)
    }

    /// A new argument of `f` with these sizes.
    pub(super) fn shaped_argument(&mut self, ty: Type, shape: &[Size]) -> Value {
        let pin =
            if shape.is_empty() { Pin::Free } else { Pin::Shape(shape.iter().map(|size| size.at).collect()) };
        let value = self.add_argument(ty, pin);
        self.with_shape(value, shape)
    }

    /// A new integer or index argument of `f` with these values.
    pub(super) fn pinned_argument(&mut self, ty: Type, values: Size) -> Value {
        let value = self.add_argument(ty, Pin::Value(values.at));
        self.with_index(value, values)
    }

    /// A value in scope that passes `test`. Recent and unused ones are likelier.
    pub(super) fn existing(&mut self, test: impl Fn(&Known) -> bool) -> Option<Known> {
        let wants_unused =
            self.choose.chance(60) && self.scope.iter().any(|known| !known.is_used && test(known));
        let fitting: Vec<&Known> =
            self.scope.iter().rev().filter(|known| !(wants_unused && known.is_used) && test(known)).collect();
        let (first, second) = (self.choose.below(fitting.len()), self.choose.below(fitting.len()));
        fitting.get(first.min(second)).map(|&known| known.clone())
    }

    /// A constant with these bits in every element.
    pub(super) fn constant_bits(&mut self, ty: &Type, bits: u64) -> Value {
        self.push(Op::constant(ty, bits))
    }

    pub(super) fn index_constant(&mut self, value: i64) -> Value {
        let constant = self.constant_bits(&Type::Index, value as u64);
        self.with_index(constant, Size::fixed(value))
    }

    /// The bits of an interesting element of a scalar type.
    pub(super) fn interesting(&mut self, ty: &Type) -> u64 {
        let neutral = |value: i64| match ty {
            Type::Float(format) => format.encode(value as f64),
            _ => value as u64 & crate::interp::mask(ty.width().unwrap_or(64)),
        };
        let style = match self.choose.below(12) {
            plain @ 0..=3 => return neutral([1, 0, -1, 2][plain]),
            4 | 5 => Style::Small,
            6 | 7 => Style::Moderate,
            8 => Style::Random,
            _ => Style::Boundary,
        };
        let mut rng = Rng::with_seed(self.choose.below(1 << 16) as u64);
        Palette::with_types(self.menu.types()).draw(&mut rng, style, ty)
    }

    /// An interesting constant of a scalar type or of a static shape.
    pub(super) fn constant(&mut self, ty: &Type) -> Value {
        let count: i64 = ty.shape().iter().product();
        if let Type::WideInt(width) = *ty.element() {
            let (low, high) = (self.interesting(&Type::I64), self.interesting(&Type::Int(width - 64)));
            let value = Attr::of_parts(ty, &[low, self.choose.pick(&[(low as i64 >> 63) as u64, high])]);
            return self.push(Op::new("arith.constant", [], [ty.clone()]).with("value", value));
        }
        if (2..=24).contains(&count) && !ty.is_scalable() && self.choose.chance(50) {
            let bits = (0..count).map(|_| self.interesting(ty.element())).collect();
            return self.push(
                Op::new("arith.constant", [], [ty.clone()]).with("value", Attr::Dense(ty.clone(), bits)),
            );
        }
        let bits = self.interesting(ty.element());
        self.constant_bits(ty, bits)
    }

    /// A number in the range for each world.
    pub(super) fn varying(&mut self, range: std::ops::RangeInclusive<i64>) -> Size {
        Size::dynamic(std::array::from_fn(|_| self.rng.i64(range.clone())))
    }

    /// The size of a dimension: static, unit, empty or dynamic.
    pub(super) fn size(&mut self) -> Size {
        match self.choose.below(64) {
            0..=35 => Size::fixed(self.choose.pick(&[2, 3, 2, 3, 4, 5])),
            36..=47 => Size::ONE,
            48 => Size::fixed(0),
            49..=51 => Size::dynamic(Size::fixed(self.choose.range(1..=4)).at),
            _ => {
                let mut size = self.varying(1..=4);
                size.at[5] *= i64::from(self.rng.bool());
                size
            }
        }
    }

    pub(super) fn shape(&mut self, rank: usize) -> Vec<Size> {
        (0..rank).map(|_| self.size()).collect()
    }

    /// An `index` value that equals `size` in every world.
    pub(super) fn index_of(&mut self, size: Size) -> Value {
        let has_size = |known: &Known| known.shape.iter().position(|own| own.at == size.at);
        let source = self.existing(|known| {
            let is_index =
                *known.value.ty() == Type::Index && known.index.is_some_and(|index| index.at == size.at);
            is_index
                || (!size.is_static && !known.value.ty().is(Container::Vector) && has_size(known).is_some())
        });
        let value =
            match (source.as_ref().map(|known| (known.value.clone(), has_size(known))), size.constant()) {
                (Some((index, None)), _) => return index,
                (Some((shaped, Some(dim))), _) => {
                    let name = if shaped.ty().is(Container::MemRef) { "memref.dim" } else { "tensor.dim" };
                    let dim = self.index_constant(dim as i64);
                    self.push(Op::new(name, [shaped, dim], [Type::Index]))
                }
                (None, Some(constant)) if size.is_static || self.choose.chance(60) => {
                    return self.index_constant(constant);
                }
                (None, _) => self.pinned_argument(Type::Index, size),
            };
        self.with_index(value, size)
    }

    /// The operands and the static attribute of a list of sizes, offsets or strides.
    pub(super) fn mixed(&mut self, sizes: &[Size]) -> (Vec<Value>, Attr) {
        let operands = sizes.iter().filter(|size| !size.is_static).map(|&size| self.index_of(size)).collect();
        (operands, Attr::i64_array(declared(sizes)))
    }

    /// `tensor.empty` or `memref.alloc`.
    pub(super) fn uninitialised(&mut self, container: Container, shape: &[Size], element: &Type) -> Value {
        let (sizes, ty) = (self.mixed(shape).0, Type::shaped(container, declared(shape), element.clone()));
        let value = self.push(match container {
            Container::MemRef => Op::segmented("memref.alloc", &[&sizes, &[]], [ty]),
            _ => Op::new("tensor.empty", sizes, [ty]),
        });
        self.with_shape(value, shape)
    }

    /// Every result of an op at this depth that nothing uses, other than constants and memrefs.
    pub(super) fn unused_results(&self) -> Vec<Value> {
        let ops = self.blocks[self.depth()].ops.iter().filter(|op| !op.operands.is_empty());
        let is_unused =
            |value: &&Value| self.scope.iter().any(|known| known.value == **value && !known.is_used);
        ops.flat_map(|op| &op.results)
            .filter(|value| !value.ty().is(Container::MemRef))
            .filter(is_unused)
            .cloned()
            .collect()
    }
}
