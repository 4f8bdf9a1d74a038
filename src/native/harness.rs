//! Wraps a function in a `main` that calls it on a given input and prints what it computes.
//!
//! Each output is printed as its dynamic sizes and then its elements, one number to a line. A float
//! is printed as its bits.

use super::{lowering, symbols};
use crate::inputs::Input;
use crate::interp::{MAX_ELEMENTS, Scalar, Tensor, Val, lay_out, mask, sign_extend};
use crate::ir::{Attr, Container, DYNAMIC, Layout, Module, Op, Shaped, Type};
use std::fmt::Display;

/// Keeps the program's symbols apart from `main` and from those of the C library.
const SUFFIX: &str = "_0";

/// A top-level function and the input to call it on.
#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    pub module: &'a Module,
    pub function: &'a str,
    pub input: &'a Input,
}

impl<'a> Call<'a> {
    pub(super) fn definition(&self) -> Option<&'a Op> {
        self.module.body.ops.iter().find(|op| op.symbol() == Some(self.function) && op.body().is_some())
    }

    /// The types of the results, then of the memref arguments.
    pub(super) fn output_types(&self) -> Vec<&'a Type> {
        let (parameters, results) = self.definition().and_then(Op::signature).unwrap_or_default();
        results.iter().chain(parameters.iter().filter(|ty| ty.is(Container::MemRef))).collect()
    }

    /// The outputs, from what `main` printed.
    pub(super) fn read_outputs(&self, printed: &str) -> Option<Vec<Val>> {
        let mut numbers = printed.split_whitespace().map_while(|word| word.parse::<i64>().ok());
        self.output_types().iter().map(|ty| read_value(ty, &mut numbers)).collect()
    }
}

fn read_value(ty: &Type, numbers: &mut impl Iterator<Item = i64>) -> Option<Val> {
    let (high, ty) =
        (if let Type::WideInt(width) = ty.element() { mask(width - 64) } else { u64::MAX }, ty.in_parts());
    let size = |&size: &i64| usize::try_from(if size == DYNAMIC { numbers.next()? } else { size }).ok();
    let shape: Vec<usize> = ty.shape().iter().map(size).collect::<Option<_>>()?;
    shape.iter().try_fold(1usize, |n, &size| n.checked_mul(size.max(1))).filter(|&n| n <= MAX_ELEMENTS)?;
    let ones = mask(ty.element().width()?);
    let element =
        |at: usize| numbers.next().map(|number| Scalar::new(number as u64 & ones & [ones, high][at % 2]));
    let elements: Vec<Scalar> = (0..shape.iter().product()).map(element).collect::<Option<_>>()?;
    Some(if ty.as_shaped().is_some() { Tensor::new(&shape, elements).into() } else { elements[0].into() })
}

/// A module that holds the function, what it needs, and a `main` that makes the call. `Err` says why
/// there can be none.
pub(crate) fn main_for(call: &Call<'_>) -> Result<Module, String> {
    let signature = call.definition().and_then(Op::signature);
    let (parameters, results) = signature.ok_or(format!("there is no top-level @{}", call.function))?;
    if let Some(ty) = parameters
        .iter()
        .chain(results)
        .find(|ty| ty.part().width().is_none() || ty.is_memref_of_vectors() || ty.is_scalable())
    {
        return Err(format!("a value of type {ty} cannot be passed or printed"));
    }
    let is_strided = |ty: &Type| ty.as_shaped().is_some_and(|shaped| shaped.layout != Layout::Identity);
    if let Some(ty) = parameters.iter().find(|ty| ty.has_parts() && is_strided(ty)) {
        return Err(format!("a value of type {ty} cannot be passed"));
    }
    let ranks = call.input.arguments.iter().map(|value| value.shape().len());
    if !ranks.eq(parameters.iter().map(|ty| ty.in_parts().shape().len())) {
        return Err(format!("the arguments do not suit @{}", call.function));
    }
    if crate::interp::Overlap::of(call.input.layout).is_some() {
        return Err("its arguments overlap".into());
    }
    let mut ops = symbols::reachable(call.module, call.function);
    let mut prints = false;
    ops.iter()
        .for_each(|op| op.walk(&mut |op| prints |= op.name == "vector.print" || symbols::is_printer(op)));
    if prints {
        return Err("what it prints cannot be told from its outputs".into());
    }
    symbols::rename(&mut ops, SUFFIX);
    ops.iter_mut().for_each(|op| op.walk_mut(&mut lowering::prepare));

    let mut main = Writer::default();
    let arguments = call.input.arguments.iter().zip(parameters);
    let arguments: Vec<String> =
        arguments.map(|(value, ty)| main.argument(value, ty, call.input.layout)).collect();
    let returned: Vec<String> = results.iter().map(|_| main.fresh()).collect();
    main.line(format!(
        "{}{}func.call {}({}) : ({}) -> ({})",
        list(&returned),
        if returned.is_empty() { "" } else { " = " },
        Attr::Symbol(format!("{}{SUFFIX}", call.function)),
        list(&arguments),
        list(parameters),
        list(results)
    ));
    let buffers = arguments.iter().zip(parameters).filter(|(_, ty)| ty.is(Container::MemRef));
    returned.iter().zip(results).chain(buffers).for_each(|(value, ty)| main.print(value, ty));
    let (Writer { globals, body, .. }, schedule) = (main, lowering::schedule(&ops));
    ops.push(Op::verbatim(format!("{globals}func.func @main() {{\n{body}  return\n}}\n{schedule}")));
    Ok(Module::new(ops))
}

fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

fn dense(ty: Type, bits: Vec<u64>) -> Attr {
    if ty.has_parts() { Attr::of_parts(&ty, &bits) } else { Attr::Dense(ty, bits) }
}

/// The text of one function's body, and of the globals that it reads.
#[derive(Default)]
struct Writer {
    body: String,
    globals: String,
    values: usize,
}

impl Writer {
    fn line(&mut self, line: impl Display) {
        self.body += &format!("  {line}\n");
    }

    fn fresh(&mut self) -> String {
        self.values += 1;
        format!("%{}", self.values)
    }

    fn value(&mut self, op: impl Display) -> String {
        let name = self.fresh();
        self.line(format!("{name} = {op}"));
        name
    }

    fn index(&mut self, value: i64) -> String {
        self.value(format!("arith.constant {value} : index"))
    }

    fn cast(&mut self, op: &str, value: String, from: &Type, to: &Type) -> String {
        if from == to { value } else { self.value(format!("{op} {value} : {from} to {to}")) }
    }

    fn argument(&mut self, value: &Val, ty: &Type, variation: u64) -> String {
        let sizes: Vec<i64> = value.shape().iter().take(ty.shape().len()).map(|&size| size as i64).collect();
        let (exact, bits) =
            (ty.with_shape(sizes.clone()), value.elements().iter().map(|element| element.bits));
        let Some(shaped) = exact.as_shaped() else {
            let parts: Vec<u64> = bits.collect();
            let bits = parts.first().copied().unwrap_or(0);
            let constant = match ty {
                Type::Complex(_) => {
                    return self.value(format!("complex.constant {} : {ty}", Attr::of_parts(ty, &parts)));
                }
                Type::WideInt(_) => Attr::of_parts(ty, &parts),
                Type::Float(format) => Attr::Float(bits, *format),
                _ => Attr::Int(
                    if *ty == Type::I1 { bits as i64 } else { sign_extend(bits, ty.width().unwrap_or(64)) },
                    ty.clone(),
                ),
            };
            return self.value(format!("arith.constant {constant}"));
        };
        let made = match (shaped.container, &shaped.layout) {
            (Container::MemRef, Layout::Strided(..)) => return self.strided_buffer(value, ty, variation),
            (Container::MemRef, _) => self.buffer(&exact, bits.collect()),
            _ if sizes.contains(&0) => self.value(format!("tensor.empty() : {exact}")),
            _ => self.value(format!("arith.constant {}", dense(exact.clone(), bits.collect()))),
        };
        self.cast(if ty.is(Container::MemRef) { "memref.cast" } else { "tensor.cast" }, made, &exact, ty)
    }

    /// A buffer on the heap, since the function may free it.
    fn buffer(&mut self, ty: &Type, bits: Vec<u64>) -> String {
        let buffer = self.value(format!("memref.alloc() : {ty}"));
        if !bits.is_empty() {
            let name = format!("@contents.{}", self.values);
            let contents = dense(Type::tensor(ty.shape(), ty.element().clone()), bits).to_string();
            let (contents, _) = contents.rsplit_once(" : ").unwrap_or_default();
            self.globals += &format!("memref.global \"private\" constant {name} : {ty} = {contents}\n");
            let global = self.value(format!("memref.get_global {name} : {ty}"));
            self.line(format!("memref.copy {global}, {buffer} : {ty} to {ty}"));
        }
        buffer
    }

    /// A memref with the offset and the strides that the interpreter gives it.
    fn strided_buffer(&mut self, value: &Val, ty: &Type, variation: u64) -> String {
        let (cells, offset, strides) = lay_out(value, ty, variation);
        let Some(shaped @ Shaped { layout: Layout::Strided(fixed_strides, fixed_offset), .. }) =
            ty.as_shaped()
        else {
            unreachable!("the caller saw a strided layout")
        };
        let flat =
            Shaped { shape: vec![cells.len() as i64], layout: Layout::Identity, ..shaped.clone() }.into();
        let buffer = self.buffer(&flat, cells);
        let mut mixed = |fixed: &[i64], actual: &[i64]| {
            let entry = |(&fixed, &actual): (&i64, &i64)| {
                if fixed == DYNAMIC { self.index(actual) } else { actual.to_string() }
            };
            list(fixed.iter().zip(actual).map(entry))
        };
        let sizes: Vec<i64> = value.shape().iter().map(|&size| size as i64).collect();
        let (offset, sizes, strides) =
            (mixed(&[*fixed_offset], &[offset]), mixed(ty.shape(), &sizes), mixed(fixed_strides, &strides));
        self.value(format!(
            "memref.reinterpret_cast {buffer} to offset: [{offset}], sizes: [{sizes}], strides: [{strides}] : {flat} to {ty}"
        ))
    }

    fn print(&mut self, value: &str, ty: &Type) {
        let Some(shaped) = ty.as_shaped() else { return self.print_scalar(value.into(), ty) };
        if shaped.container == Container::Vector && shaped.shape.len() != 1 {
            let flat = ty.with_shape([shaped.shape.iter().product()]);
            let lanes = self.cast("vector.shape_cast", value.into(), ty, &flat);
            return self.print(&lanes, &flat);
        }
        let (zero, one, mut sizes) = (self.index(0), self.index(1), Vec::new());
        for (dim, &size) in (0..).zip(&shaped.shape) {
            let mut bound = self.index(if size == DYNAMIC { dim } else { size });
            if size == DYNAMIC {
                let dialect = if ty.is(Container::MemRef) { "memref" } else { "tensor" };
                bound = self.value(format!("{dialect}.dim {value}, {bound} : {ty}"));
                self.print_scalar(bound.clone(), &Type::Index);
            }
            sizes.push(bound);
        }
        let indices: Vec<String> = sizes.iter().map(|_| self.fresh()).collect();
        for (index, size) in indices.iter().zip(&sizes) {
            self.line(format!("scf.for {index} = {zero} to {size} step {one} {{"));
        }
        let at = list(&indices);
        let element = self.value(match shaped.container {
            Container::MemRef => format!("memref.load {value}[{at}] : {ty}"),
            Container::Tensor => format!("tensor.extract {value}[{at}] : {ty}"),
            Container::Vector => format!("vector.extract {value}[{at}] : {} from {ty}", shaped.element),
        });
        self.print_scalar(element, &shaped.element);
        indices.iter().for_each(|_| self.line("}"));
    }

    fn print_scalar(&mut self, value: String, ty: &Type) {
        match ty {
            Type::Complex(part) => {
                for op in ["re", "im"] {
                    let value = self.value(format!("complex.{op} {value} : {ty}"));
                    self.print_scalar(value, part);
                }
            }
            Type::WideInt(_) => {
                for shift in [0, 64] {
                    let shift = self.value(format!("arith.constant {shift} : {ty}"));
                    let shifted = self.value(format!("arith.shrui {value}, {shift} : {ty}"));
                    let part = self.cast("arith.trunci", shifted, ty, &Type::I64);
                    self.print_bits(part, &Type::I64);
                }
            }
            _ => self.print_bits(value, ty),
        }
    }

    fn print_bits(&mut self, value: String, ty: &Type) {
        let integer = Type::Int(ty.width().unwrap_or(64));
        let bits =
            self.cast(if ty.is_float() { "arith.bitcast" } else { "arith.index_cast" }, value, ty, &integer);
        let extend = if ty.is_float() || *ty == Type::I1 { "arith.extui" } else { "arith.extsi" };
        let wide = self.cast(extend, bits, &integer, &Type::I64);
        self.line(format!("vector.print {wide} : i64"));
    }
}
