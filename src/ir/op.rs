//! Values, ops, blocks, regions and modules, and walks over them.

use super::{Attr, Type};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// An SSA value. Clones of a value are the same value; two calls of [`Value::new`] never are.
#[derive(Clone, Debug)]
pub struct Value(Arc<Type>);

// Values hash by address, so never let the iteration order of these decide anything.
pub(crate) type ValueMap<T> = FxHashMap<Value, T>;
pub(crate) type ValueSet = FxHashSet<Value>;

impl Value {
    /// A fresh value, to be defined as an op's result or a block's argument.
    pub fn new(ty: Type) -> Value {
        Value(Arc::new(ty))
    }

    /// Its type.
    pub fn ty(&self) -> &Type {
        &self.0
    }

    /// A key that is unique among living values, for maps that borrow the IR.
    pub(crate) fn key(&self) -> usize {
        Arc::as_ptr(&self.0) as usize
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Value) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NamedAttr {
    pub name: SmolStr,
    pub value: Attr,
    /// Written in `<{...}>`, not in `{...}`.
    pub is_property: bool,
}

/// An operation.
#[derive(Clone, Debug)]
pub struct Op {
    pub(crate) name: SmolStr,
    pub(crate) attrs: Vec<NamedAttr>,
    /// The values that it uses.
    pub operands: Vec<Value>,
    /// The values that it defines.
    pub results: Vec<Value>,
    /// Its regions.
    pub regions: Vec<Region>,
    /// The blocks that it may branch to, by position in the enclosing region.
    pub successors: Vec<usize>,
}

/// The blocks of a region. The first is the entry.
pub type Region = Vec<Block>;

/// Arguments and ops. The last op is the terminator, where the parent needs one.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Block {
    /// The block arguments.
    pub args: Vec<Value>,
    /// The ops, in order.
    pub ops: Vec<Op>,
}

/// The contents of a file. Read one with `str::parse`.
#[derive(Clone, Debug, Default)]
pub struct Module {
    /// The top-level ops, usually functions.
    pub body: Block,
    pub(crate) attrs: Vec<NamedAttr>,
}

const SEGMENTS: &str = "operandSegmentSizes";

impl Op {
    /// An op with fresh results of the given types.
    pub fn new(
        name: &str,
        operands: impl IntoIterator<Item = Value>,
        result_types: impl IntoIterator<Item = Type>,
    ) -> Op {
        Op {
            name: SmolStr::new(name),
            attrs: Vec::new(),
            operands: operands.into_iter().collect(),
            results: result_types.into_iter().map(Value::new).collect(),
            regions: Vec::new(),
            successors: Vec::new(),
        }
    }

    /// An op whose operands come in groups, such as `ins` and `outs`.
    pub fn segmented(name: &str, groups: &[&[Value]], result_types: impl IntoIterator<Item = Type>) -> Op {
        let mut op = Op::new(name, [], result_types);
        op.set_segments(groups);
        op
    }

    /// A `func.func` whose type is that of `body`'s arguments and of its terminator's operands.
    pub fn function(name: &str, body: Block) -> Op {
        let mut function =
            Op::new("func.func", [], []).with("sym_name", Attr::Str(name.into())).with_body(body);
        function.update_function_type();
        function
    }

    /// An `arith.constant` of a scalar type or a static shape, with these bits in every element. A wide
    /// integer extends their sign.
    pub fn constant(ty: &Type, bits: u64) -> Op {
        let unused = 64 - ty.element().width().unwrap_or(64).clamp(1, 64);
        let value = match ty {
            _ if matches!(ty.element(), Type::WideInt(_)) => {
                Attr::of_parts(ty, &[bits, (bits as i64 >> 63) as u64])
            }
            Type::Float(format) => Attr::Float(bits, *format),
            Type::Shaped(_) => Attr::Dense(ty.clone(), vec![bits << unused >> unused]),
            Type::Int(1) => Attr::Int(bits as i64 & 1, Type::I1),
            _ => Attr::Int((bits << unused) as i64 >> unused, ty.clone()),
        };
        Op::new("arith.constant", [], [ty.clone()]).with("value", value)
    }

    /// Text in any syntax, which is printed as it is and left for MLIR to read.
    pub(crate) fn verbatim(text: String) -> Op {
        Op::new("", [], []).with("text", Attr::Str(text))
    }

    /// Its full name, such as `arith.addi`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The property or attribute of that name.
    pub fn attr(&self, name: &str) -> Option<&Attr> {
        self.attrs.iter().find(|attr| attr.name == name).map(|attr| &attr.value)
    }

    /// Whether a flag such as `disjoint` is set. Some releases print an unset one as `false`.
    pub fn has_flag(&self, name: &str) -> bool {
        self.attr(name).is_some_and(|attr| attr.as_int() != Some(0))
    }

    /// Sets a property. A name with a dialect prefix makes a discardable attribute instead.
    pub fn set_attr(&mut self, name: &str, value: Attr) {
        match self.attrs.iter_mut().find(|attr| attr.name == name) {
            Some(attr) => attr.value = value,
            None => self.attrs.push(NamedAttr { name: name.into(), value, is_property: !name.contains('.') }),
        }
    }

    /// Removes the property or attribute of that name, if there is one.
    pub fn remove_attr(&mut self, name: &str) {
        self.attrs.retain(|attr| attr.name != name);
    }

    /// [`Op::set_attr`], for building.
    pub fn with(mut self, name: &str, value: Attr) -> Op {
        self.set_attr(name, value);
        self
    }

    /// Adds a discardable attribute, for the few ops that keep their data outside properties.
    pub(crate) fn with_discardable(mut self, name: &str, value: Attr) -> Op {
        self.attrs.push(NamedAttr { name: name.into(), value, is_property: false });
        self
    }

    /// Adds a region of one block.
    pub fn with_body(mut self, body: Block) -> Op {
        self.regions.push(vec![body]);
        self
    }

    /// The entry block of the first region.
    pub fn body(&self) -> Option<&Block> {
        self.regions.first()?.first()
    }

    /// The entry block of the first region.
    pub fn body_mut(&mut self) -> Option<&mut Block> {
        self.regions.first_mut()?.first_mut()
    }

    /// The operands in their groups, if the op has valid `operandSegmentSizes`.
    pub fn segments(&self) -> Option<Vec<&[Value]>> {
        let Attr::DenseArray(_, sizes) = self.attr(SEGMENTS)? else { return None };
        let mut rest = self.operands.as_slice();
        let groups: Option<Vec<_>> =
            sizes.iter().map(|&size| rest.split_off(..usize::try_from(size).ok()?)).collect();
        groups.filter(|_| rest.is_empty())
    }

    /// Replaces the operands by these groups.
    pub fn set_segments(&mut self, groups: &[&[Value]]) {
        self.operands = groups.concat();
        self.set_attr(
            SEGMENTS,
            Attr::DenseArray(32, groups.iter().map(|group| group.len() as i64).collect()),
        );
    }

    /// The name that it defines, if it is a function or a global.
    pub fn symbol(&self) -> Option<&str> {
        // Until MLIR 22, a `tosa.variable` has its name in an attribute of its own.
        self.attr(if self.name == "tosa.variable" && self.attr("name").is_some() {
            "name"
        } else {
            "sym_name"
        })?
        .as_str()
    }

    /// Whether the symbol that it defines is public, as it is by default.
    pub(crate) fn is_public(&self) -> bool {
        self.attr("sym_visibility").is_none_or(|visibility| visibility.as_str() == Some("public"))
    }

    /// A function's argument and result types.
    pub fn signature(&self) -> Option<(&[Type], &[Type])> {
        match self.attr("function_type")? {
            Attr::Type(Type::Function(signature)) => Some((&signature.0, &signature.1)),
            _ => None,
        }
    }

    /// Whether it is a function of any dialect, with a body and a builtin function type.
    pub(crate) fn is_function(&self) -> bool {
        self.body().is_some() && self.signature().is_some() && !self.name.starts_with("transform.")
    }

    /// Whether it is named as the op that leaves a function is: `return` in its dialect.
    pub(crate) fn is_return(&self) -> bool {
        self.name.split_once('.').is_some_and(|(_, name)| name == "return")
    }

    /// Makes a function's type match its entry block and its return.
    pub(crate) fn update_function_type(&mut self) {
        let types = |values: &[Value]| values.iter().map(|value| value.ty().clone()).collect();
        let Some(entry) = self.body() else { return };
        let exit = self.regions[0].iter().filter_map(|block| block.ops.last()).find(|op| op.is_return());
        let signature = (types(&entry.args), exit.map_or(Vec::new(), |exit| types(&exit.operands)));
        self.set_attr("function_type", Attr::Type(Type::Function(Arc::new(signature))));
    }

    /// The values that its regions use and do not define, in the order of their first uses.
    pub(crate) fn captures(&self) -> Vec<Value> {
        let (mut known, mut captured) = (ValueSet::default(), Vec::new());
        self.walk(&mut |op| {
            known.extend(op.results.iter().chain(op.blocks().flat_map(|block| &block.args)).cloned())
        });
        for block in self.blocks() {
            block.walk(&mut |op| {
                captured.extend(op.operands.iter().filter(|&value| known.insert(value.clone())).cloned())
            });
        }
        captured
    }

    /// Whether it is a linalg op whose payload, if it has one, follows from its name and is never shown.
    pub(crate) fn has_implied_payload(&self) -> bool {
        self.name.starts_with("linalg.")
            && !matches!(self.name(), "linalg.generic" | "linalg.map" | "linalg.reduce")
    }

    /// Removes an operand, from its group too if the op has groups.
    pub(crate) fn remove_operand(&mut self, position: usize) -> Value {
        if let Some(Attr::DenseArray(width, mut sizes)) = self.attr(SEGMENTS).cloned() {
            let mut end = 0;
            let group = sizes.iter().position(|&size| {
                end += size as usize;
                position < end
            });
            group.into_iter().for_each(|group| sizes[group] -= 1);
            self.set_attr(SEGMENTS, Attr::DenseArray(width, sizes));
        }
        self.operands.remove(position)
    }

    pub(crate) fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.regions.iter().flatten()
    }

    pub(crate) fn blocks_mut(&mut self) -> impl Iterator<Item = &mut Block> {
        self.regions.iter_mut().flatten()
    }

    /// Visits this op, then every op inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Op)) {
        visit(self);
        self.blocks().for_each(|block| block.walk(visit));
    }

    /// Visits this op, then every op inside it.
    pub fn walk_mut(&mut self, visit: &mut impl FnMut(&mut Op)) {
        visit(self);
        self.blocks_mut().for_each(|block| block.walk_mut(visit));
    }

    /// Tells it from all other ops, as long as it stays where it is.
    pub(crate) fn address(&self) -> usize {
        std::ptr::from_ref(self).addr()
    }

    /// A copy in which every value that the op defines, at any depth, is fresh.
    pub fn duplicate(&self) -> Op {
        let mut copy = self.clone();
        copy.retype(&mut Type::clone);
        copy
    }

    /// Replaces every value defined in this op by a fresh one of the type that `convert` gives.
    pub(crate) fn retype(&mut self, convert: &mut impl FnMut(&Type) -> Type) {
        let mut fresh = ValueMap::default();
        let mut renew = |value: &mut Value| {
            let new = Value::new(convert(value.ty()));
            fresh.insert(std::mem::replace(value, new.clone()), new);
        };
        self.walk_mut(&mut |op| {
            op.results.iter_mut().for_each(&mut renew);
            op.blocks_mut().flat_map(|block| &mut block.args).for_each(&mut renew);
        });
        self.walk_mut(&mut |op| {
            for operand in &mut op.operands {
                if let Some(new) = fresh.get(operand) {
                    *operand = new.clone();
                }
            }
        });
    }
}

impl Block {
    /// An empty block with fresh arguments of the given types.
    pub fn new(arg_types: impl IntoIterator<Item = Type>) -> Block {
        Block { args: arg_types.into_iter().map(Value::new).collect(), ops: Vec::new() }
    }

    /// Appends an op and gives back its first result.
    ///
    /// # Panics
    /// If the op has no result. Push such an op onto [`Block::ops`].
    pub fn push(&mut self, op: Op) -> Value {
        let result = op.results[0].clone();
        self.ops.push(op);
        result
    }

    /// Visits every op at any depth, parents first.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Op)) {
        self.ops.iter().for_each(|op| op.walk(visit));
    }

    /// Visits every op at any depth, parents first.
    pub fn walk_mut(&mut self, visit: &mut impl FnMut(&mut Op)) {
        self.ops.iter_mut().for_each(|op| op.walk_mut(visit));
    }

    /// Visits this block and every block inside it, outer ones first.
    pub fn walk_blocks_mut(&mut self, visit: &mut impl FnMut(&mut Block)) {
        visit(self);
        self.ops.iter_mut().flat_map(Op::blocks_mut).for_each(|block| block.walk_blocks_mut(visit));
    }

    /// What each integer `arith.constant` at any depth holds.
    pub(crate) fn integer_constants(&self) -> ValueMap<i64> {
        let mut constants = ValueMap::default();
        self.walk(&mut |op| {
            if let ("arith.constant", Some(value)) = (op.name(), op.attr("value").and_then(Attr::as_int)) {
                constants.extend(op.results.iter().map(|result| (result.clone(), value)));
            }
        });
        constants
    }

    /// Whether any op at any depth has `value` as an operand.
    pub fn uses(&self, value: &Value) -> bool {
        self.ops.iter().any(|op| op.operands.contains(value) || op.blocks().any(|block| block.uses(value)))
    }

    /// Makes every use of `old`, at any depth, a use of `new`.
    pub fn replace_uses(&mut self, old: &Value, new: &Value) {
        self.walk_mut(&mut |op| {
            op.operands
                .iter_mut()
                .filter(|operand| *operand == old)
                .for_each(|operand| *operand = new.clone());
        });
    }
}

impl Module {
    /// A module of these ops.
    pub fn new(ops: Vec<Op>) -> Module {
        Module { body: Block { args: Vec::new(), ops }, attrs: Vec::new() }
    }
}
