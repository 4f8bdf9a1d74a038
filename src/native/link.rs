//! Joins lowered programs into one, in which each runs in a process of its own.

use super::{Failure, symbols};
use crate::ir::{Attr, Module, Op};
use rustc_hash::FxHashSet;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

/// An op that the runner would refuse.
pub(super) fn foreign_op(lowered: &Module) -> Option<&str> {
    let mut names = Vec::new();
    lowered.body.walk(&mut |op| names.extend(Some(op.name()).filter(|name| !name.starts_with("llvm."))));
    // Casts remain only because some other op does.
    names.into_iter().min_by_key(|name| name.starts_with("builtin."))
}

/// The same program, which LLVM compiles in half the time. The runner optimizes machine code even at
/// `-O0`, and wraps each function that is not internal in another.
pub(super) fn unoptimized(mut program: Module) -> Module {
    let attributes = Attr::Array(["noinline", "optnone"].map(|name| Attr::Str(name.into())).into());
    for function in program.body.ops.iter_mut().filter(|op| op.body().is_some() && op.name() == "llvm.func") {
        function.set_attr("passthrough", attributes.clone());
        function.set_attr("linkage", Attr::other("#llvm.linkage<internal>"));
    }
    program
}

/// A module whose `main` runs the `main` of each program.
pub(super) fn link(programs: &[&Module]) -> String {
    let (mut text, mut main) = (include_str!("isolate.mlir").to_owned(), String::new());
    let mut declared = FxHashSet::default();
    for (number, program) in programs.iter().enumerate() {
        let mut ops = program.body.ops.clone();
        symbols::rename(&mut ops, &format!(".{number}"));
        ops.retain(|op: &Op| declared.insert(op.symbol().map(String::from)));
        let mut part = Module::new(ops);
        // Some lowerings leave the flags of `arith` behind, which the runner cannot read.
        part.body.walk_mut(&mut |op| op.attrs.retain(|attr| attr.name != "fastmath"));
        text += &part.to_string();
        main += &format!(
            "  %{number} = llvm.mlir.addressof @main.{number} : !llvm.ptr\n  \
             llvm.call @isolate(%{number}) : (!llvm.ptr) -> ()\n"
        );
    }
    format!("{text}llvm.func @main() {{\n{main}  llvm.return\n}}\n")
}

/// What each program of a linked module printed.
pub(super) fn split_output(output: &str) -> Vec<Result<String, Failure>> {
    let part = |part: &str| {
        let (printed, status) = part.rsplit_once('<')?;
        Some(match ExitStatus::from_raw(status.parse().ok()?).signal() {
            Some(signal) => Err(Failure::Signal(signal)),
            None => Ok(printed.to_owned()),
        })
    };
    output.split_terminator('>').map_while(part).collect()
}
