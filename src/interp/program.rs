//! A compiled function with its callees and globals, and the result of running it.

use super::code::Function;
use super::compile::{Compiled, Compiler, Unsupported};
use super::dialect::initialize_global;
use super::machine::{Flow, Machine, Rules, Seen, Slot, Stop};
use super::memory::Storage;
use super::value::{Scalar, Tensor, Val};
use crate::ir::{Block, Container, Op, Type, Value};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

pub(crate) struct Program<'ir> {
    /// The entry comes first.
    functions: Vec<Function<'ir>>,
    globals: Vec<&'ir Op>,
    slots: FxHashMap<usize, Slot>,
    registers: usize,
    pub parameters: &'ir [Type],
    pub results: &'ir [Type],
}

/// What one run did.
pub(crate) struct Run {
    /// The results, then the final contents of each memref argument. A memref appears as a tensor.
    pub outputs: Result<Vec<Val>, Stop>,
    /// The name of the op at which it stopped.
    pub stopped_at: Option<SmolStr>,
    pub seen: Seen,
    pub steps: u64,
    registers: Vec<Val>,
}

impl<'ir> Program<'ir> {
    /// Compiles `function`, which is one of the ops of a module's body `scope`.
    pub fn compile(scope: &'ir Block, function: &'ir Op) -> Compiled<Program<'ir>> {
        let mut compiler = Compiler::new(scope, function);
        let mut functions = Vec::new();
        while let Some(&next) = compiler.functions.get(functions.len()) {
            if next.body().is_none() {
                return Err(Unsupported::Undefined(next.symbol().unwrap_or_default().into()));
            }
            let first = compiler.registers;
            let code = compiler.region(next, 0)?;
            functions.push(Function { code, registers: first..compiler.registers });
        }
        let (parameters, results) = function.signature().ok_or_else(|| super::compile::form(function))?;
        let Compiler { globals, slots, registers, .. } = compiler;
        Ok(Program { functions, globals, slots, registers, parameters, results })
    }

    /// The position and the type of each memref argument.
    fn buffers(&self) -> impl Iterator<Item = (usize, &'ir Type)> {
        self.parameters.iter().enumerate().filter(|(_, ty)| ty.is(Container::MemRef))
    }

    /// The type of each of [`Run::outputs`].
    pub fn output_types(&self) -> impl Iterator<Item = &'ir Type> {
        self.results.iter().chain(self.buffers().map(|(_, ty)| ty))
    }

    /// What each of [`Run::outputs`] is called: `result 0`, or `%arg1 afterwards`.
    pub fn output_names(&self) -> impl Iterator<Item = String> {
        let results = (0..self.results.len()).map(|position| format!("result {position}"));
        results.chain(self.buffers().map(|(position, _)| format!("%arg{position} afterwards")))
    }

    /// Runs the function. The argument for a memref is the tensor that it starts out holding.
    pub fn run(&self, arguments: &[Val], rules: Rules<'_>) -> Run {
        let mut m = Machine {
            rules,
            seen: Seen::default(),
            registers: vec![Val::Poison; self.registers],
            buffers: Vec::new(),
            functions: &self.functions,
            stopped_at: None,
            depth: 0,
        };
        let outputs = self.call(&mut m, arguments).map_err(Stop::on_memory);
        Run {
            outputs,
            stopped_at: m.stopped_at,
            seen: m.seen,
            steps: rules.steps - m.rules.steps,
            registers: m.registers,
        }
    }

    fn call(&self, m: &mut Machine<'_>, arguments: &[Val]) -> Flow<Vec<Val>> {
        self.globals.iter().try_for_each(|global| initialize_global(m, global))?;
        let entry = &self.functions[0].code;
        if arguments.len() != self.parameters.len() || arguments.len() != entry.args().len() {
            return Err(Stop::Malformed);
        }
        let mut buffers = Vec::new();
        for ((argument, ty), &slot) in arguments.iter().zip(self.parameters).zip(entry.args()) {
            let value = match (argument, ty.as_shaped()) {
                (Val::Scalar(_), None) => argument.clone(),
                (Val::Tensor(tensor), Some(shaped)) if tensor.fits(&shaped.shape) => match shaped.container {
                    Container::MemRef => {
                        buffers.push(Val::from(m.materialize(ty, tensor, m.rules.layout)?));
                        buffers[buffers.len() - 1].clone()
                    }
                    _ => argument.clone(),
                },
                _ => return Err(Stop::Malformed),
            };
            m.set(slot, value)?;
        }
        let results = m.with_stack_frame(|m| entry.yielded(m))?;
        if results.len() != self.results.len() {
            return Err(Stop::Malformed);
        }
        results.into_iter().chain(buffers).map(|output| contents(m, output)).collect()
    }

    /// What `value` last held in a run, if the run reached it.
    pub fn last_value<'run>(&self, run: &'run Run, value: &Value) -> Option<&'run Val> {
        run.registers.get(*self.slots.get(&value.key())?).filter(|held| **held != Val::Poison)
    }
}

fn contents(m: &mut Machine<'_>, output: Val) -> Flow<Val> {
    let Val::MemRef(view) = output else { return Ok(output) };
    Ok(match m.buffers[view.buffer].storage {
        Storage::Freed => Tensor::filled(&m.shape(&view.window.sizes)?, Scalar::POISON).into(),
        _ => m.read_all(&view)?.into(),
    })
}
