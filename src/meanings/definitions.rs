//! Meanings that the user wrote in MLIR: functions that are named after the ops which they define.

use crate::interp::{Definition, own_attributes};
use crate::ir::{Attr, Container, DYNAMIC, Module, Op, Type};
use crate::subject::{Source, Subject};
use anyhow::Context;
use std::path::PathBuf;

/// A list of the op's attributes whose values follow its operands as arguments.
const PASSED: &str = "refute.arguments";
/// A list of the op's attributes that make no difference.
const IGNORED: &str = "refute.ignores";

/// The files, which the interpreter borrows from for as long as the process lives.
pub(super) struct Definitions(Vec<&'static Module>);

impl Definitions {
    pub fn read(paths: &[PathBuf], subject: &mut dyn Subject) -> anyhow::Result<Definitions> {
        let read = |path: &PathBuf| -> anyhow::Result<&'static Module> {
            let module = std::fs::read_to_string(path)
                .map_err(anyhow::Error::from)
                .and_then(|text| Ok(subject.read(Source::Text(&text))??));
            let module =
                module.with_context(|| format!("cannot read the definitions in {}", path.display()))?;
            Ok(Box::leak(Box::new(module)))
        };
        paths.iter().map(read).collect::<anyhow::Result<_>>().map(Definitions)
    }

    /// The first function that has the op's name, its types and its attributes.
    pub fn of(&self, op: &Op) -> Option<Definition> {
        let mut functions =
            self.0.iter().flat_map(|&module| module.body.ops.iter().map(move |function| (module, function)));
        let (module, function) = functions.find(|(_, function)| defines(function, op))?;
        let (arguments, attributes) = ((0..op.operands.len()).collect(), names(function, PASSED));
        Some(Definition { module, function, arguments, attributes, is_lowered: false })
    }
}

fn names<'a>(function: &'a Op, list: &str) -> Vec<&'a str> {
    function.attr(list).and_then(Attr::as_array).unwrap_or_default().iter().filter_map(Attr::as_str).collect()
}

fn defines(function: &Op, op: &Op) -> bool {
    // Whatever follows a `$` only keeps the symbols of several definitions of one op apart.
    let is_namesake = function.symbol().and_then(|name| name.split('$').next()) == Some(op.name());
    let Some((parameters, results)) =
        function.signature().filter(|_| is_namesake && function.body().is_some() && op.regions.is_empty())
    else {
        return false;
    };
    let passed = names(function, PASSED);
    let attributes: Option<Vec<Type>> = passed.iter().map(|name| literal_type(op.attr(name)?)).collect();
    let given =
        op.operands.iter().map(|operand| operand.ty().clone()).chain(attributes.iter().flatten().cloned());
    let wanted = Vec::from_iter(op.results.iter().map(|result| result.ty().clone()));
    all_fit(&Vec::from_iter(given), parameters)
        && all_fit(&wanted, results)
        && has_attributes(function, op, &passed)
}

/// The op's attributes are those of the function, besides any that the function takes or ignores.
fn has_attributes(function: &Op, op: &Op, passed: &[&str]) -> bool {
    let ignored = names(function, IGNORED);
    let is_fixed =
        |name: &str| name != "operandSegmentSizes" && !passed.contains(&name) && !ignored.contains(&name);
    let mut own = own_attributes(op);
    own.retain(|(name, _)| is_fixed(name));
    let is_required =
        |name: &str| !name.contains('.') && !["sym_name", "sym_visibility", "function_type"].contains(&name);
    let required = function.attrs.iter().filter(|attr| is_required(&attr.name));
    own.len() == required.count() && own.iter().all(|&(name, value)| function.attr(name) == Some(value))
}

fn literal_type(attr: &Attr) -> Option<Type> {
    match attr {
        Attr::Int(_, ty) => Some(ty.clone()),
        Attr::Float(_, format) => Some(Type::Float(*format)),
        _ => attr.as_elements().map(|(ty, _)| ty.clone()),
    }
}

/// A dynamic size of the function stands for any size of the op.
fn all_fit(actual: &[Type], declared: &[Type]) -> bool {
    let fits = |(actual, declared): (&Type, &Type)| {
        let (sizes, allowed) = (actual.shape(), declared.shape());
        actual == declared
            || (!actual.is(Container::Vector)
                && actual.with_shape(allowed) == *declared
                && sizes.len() == allowed.len()
                && sizes.iter().zip(allowed).all(|(size, allowed)| size == allowed || *allowed == DYNAMIC))
    };
    actual.len() == declared.len() && actual.iter().zip(declared).all(fits)
}
