//! A compiled function with its callees and globals, and the result of running it.

use super::code::Function;
use super::compile::{Compiled, Compiler, form};
use super::dialect::{Global, Lowering};
use super::machine::{Entered, Flow, Machine, Rules, Seen, Slot, Stop, Vals, point_count};
use super::memory::Storage;
use super::opaque::Assumption;
use super::overlap::Overlap;
use super::scalable::{Scaled, VSCALES, vscale_of};
use super::table::Kind;
use super::trace::{CallSite, Divergence, Recorder, Trace};
use super::value::Val;
use crate::ir::{Attr, Block, Container, Op, Type, Value};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use std::fmt;
use std::sync::Arc;

/// A mutable global of up to this many elements is an output even of a function that does not use it, in case
/// the other version of the function does.
const SMALL_GLOBAL: usize = 4096;

pub(crate) struct Program<'ir> {
    pub(super) function: &'ir Op,
    /// The entry comes first.
    functions: Vec<Function<'ir>>,
    globals: Vec<Global<'ir>>,
    slots: FxHashMap<usize, Slot>,
    registers: usize,
    pub parameters: Vec<&'ir Type>,
    pub results: Vec<&'ir Type>,
    /// The blocks of the function and of its callees, numbered as in [`Run::entered`].
    pub blocks: Vec<&'ir Block>,
    pub assumptions: Vec<Assumption>,
    /// The names of the ops whose meaning is what the subject lowers them to.
    pub lowered: Vec<&'ir str>,
    /// Whether what it does depends on `vscale`.
    pub is_scalable: bool,
    /// If so, the same program for each `vscale` above one.
    scaled: Vec<(i64, Scaled)>,
    /// For a function that was converted to LLVM, how it takes its arguments and gives its results. It then has the
    /// `parameters` and the `results` of its original.
    convention: Option<[Lowering<'ir>; 2]>,
}

/// Where an output of a function is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place<'ir> {
    Result(usize),
    /// In a memref argument.
    Argument(usize),
    Global(&'ir str),
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Result(position) => write!(f, "result {position}"),
            Place::Argument(position) => write!(f, "%arg{position} afterwards"),
            Place::Global(name) => write!(f, "@{name} afterwards"),
        }
    }
}

/// What one run did.
pub(crate) struct Run {
    /// A value for each of [`Program::outputs`]. A memref appears as a tensor.
    pub outputs: Result<Vec<Val>, Stop>,
    /// Empty if it followed the trace of another run.
    pub trace: Trace,
    /// Where its effects left that trace.
    pub divergence: Option<Divergence>,
    /// The first op without effects that it ran on operands which that trace does not have.
    pub stray: Option<Arc<CallSite>>,
    /// The name of the op at which it stopped.
    pub stopped_at: Option<SmolStr>,
    pub seen: Seen,
    pub steps: u64,
    /// For each of [`Program::blocks`], whether it ran.
    pub entered: Entered,
    registers: Vec<Val>,
}

impl<'ir> Program<'ir> {
    /// Compiles the first region of `function`, which is one of the ops of a module's body `scope`.
    pub fn compile(scope: &'ir Block, function: &'ir Op) -> Compiled<Program<'ir>> {
        Program::compile_with(scope, function, &[])
    }

    /// Compiles another version of this program's function, with those of its globals that are still there.
    pub fn compile_version(&self, scope: &'ir Block, function: &'ir Op) -> Compiled<Program<'ir>> {
        let mut program = Program::compile_with(scope, function, &self.globals)?;
        for global in &mut program.globals {
            self.globals.iter().for_each(|original| global.stand_for(original));
        }
        let is_converted = function.name == "llvm.func"
            && (&self.parameters, &self.results) != (&program.parameters, &program.results);
        if is_converted
            && let Some(arguments) = Lowering::between(&self.parameters, &program.parameters)
            && let Some(results) = Lowering::between(&self.results, &program.results)
        {
            program.convention = Some([arguments, results]);
            (program.parameters, program.results) = (self.parameters.clone(), self.results.clone());
        }
        Ok(program)
    }

    fn compile_with(scope: &'ir Block, function: &'ir Op, wanted: &[Global<'_>]) -> Compiled<Program<'ir>> {
        let (mut program, functions) = Program::compile_as_written(scope, function, wanted)?;
        // What the subject lowers an op to holds the sizes of its vectors as constants.
        if program.is_scalable && program.lowered.is_empty() {
            for &vscale in &VSCALES[1..] {
                let scaled = Scaled::compile(scope, &functions, &program.globals, vscale)?;
                for assumption in &scaled.borrow_dependent().assumptions {
                    if program.assumptions.iter().all(|known| known.site.key != assumption.site.key) {
                        program.assumptions.push(assumption.clone());
                    }
                }
                program.scaled.push((vscale, scaled));
            }
        }
        Ok(program)
    }

    /// Compiles it with the sizes that its types have. Also gives the functions of `scope` that it runs.
    pub(super) fn compile_as_written(
        scope: &'ir Block,
        function: &'ir Op,
        wanted: &[Global<'_>],
    ) -> Compiled<(Program<'ir>, Vec<&'ir Op>)> {
        let mut compiler = Compiler::new(scope, function);
        let mut functions = Vec::new();
        while let Some(&(scope, next)) = compiler.functions.get(functions.len()) {
            (compiler.scope, compiler.function) = (scope, next);
            let first = compiler.registers;
            let code = compiler.region(next, 0)?;
            functions.push(Function { code, registers: first..compiler.registers });
        }
        for global in scope.ops.iter().filter_map(Global::of) {
            let is_wanted = wanted.iter().any(|other| other.name == global.name);
            if global.is_mutable && (is_wanted || point_count(global.ty.shape()) <= SMALL_GLOBAL) {
                compiler.global_number(global);
            }
        }
        for global in compiler.globals.iter_mut().filter(|global| global.is_mutable) {
            global.is_shared = match wanted.iter().find(|other| other.name == global.name) {
                Some(original) => original.is_shared,
                None => is_used_elsewhere(global.name, scope, &compiler.functions),
            };
        }
        let types = |values: &'ir [Value]| values.iter().map(Value::ty).collect();
        let parameters = types(&function.body().ok_or_else(|| form(function))?.args);
        // What the body gives counts for more than `function_type`, which not every function-like op has.
        let exit = function.blocks().zip(&functions[0].code.0).find(|(_, code)| code.leaves());
        let results = match exit.and_then(|(block, _)| block.ops.last()) {
            Some(exit) => types(&exit.operands),
            None => function.signature().map_or(Vec::new(), |(_, results)| results.iter().collect()),
        };
        let own = compiler.functions.iter().filter(|(other, _)| std::ptr::eq(*other, scope));
        let own = own.map(|&(_, function)| function).collect();
        let Compiler { globals, slots, registers, blocks, assumptions, lowered, is_scalable, .. } = compiler;
        let program = Program {
            function,
            functions,
            globals,
            slots,
            registers,
            parameters,
            results,
            blocks,
            assumptions,
            lowered,
            is_scalable,
            scaled: Vec::new(),
            convention: None,
        };
        Ok((program, own))
    }

    /// The results, then the memref arguments, then the mutable globals.
    pub fn outputs(&self) -> impl Iterator<Item = (Place<'ir>, &'ir Type)> {
        let results = self.results.iter().enumerate().map(|(position, &ty)| (Place::Result(position), ty));
        let arguments =
            self.parameters.iter().enumerate().map(|(position, &ty)| (Place::Argument(position), ty));
        let globals = self.globals.iter().filter(|global| global.is_mutable);
        results
            .chain(arguments.filter(|(_, ty)| ty.is(Container::MemRef)))
            .chain(globals.map(|global| (Place::Global(global.name), global.ty)))
    }

    pub fn has_public_global(&self, name: &str) -> bool {
        self.globals.iter().any(|global| global.name == name && global.is_public)
    }

    pub fn has_globals(&self) -> bool {
        !self.globals.is_empty()
    }

    /// Runs the function, and records its trace. The argument for a memref is the tensor that it starts out holding.
    pub fn run(&self, arguments: &[Val], rules: Rules<'_>) -> Run {
        self.run_with(arguments, rules, Recorder::default())
    }

    /// Runs the function, giving its opaque ops the answers that they have in `expected`.
    pub fn follow(&self, expected: &Trace, arguments: &[Val], rules: Rules<'_>) -> Run {
        self.run_with(arguments, rules, Recorder::following(expected))
    }

    fn run_with(&self, arguments: &[Val], rules: Rules<'_>, recorder: Recorder<'_>) -> Run {
        match self.at_vscale(rules.layout) {
            Some(program) => program.run_as_written(self, arguments, rules, recorder),
            // Without a copy for this `vscale`, the input tells nothing.
            None => self.run_as_written(self, arguments, Rules { steps: 0, ..rules }, recorder),
        }
    }

    /// The program for the `vscale` that this layout chooses.
    pub(super) fn at_vscale(&self, layout: u64) -> Option<&Program<'_>> {
        let vscale = vscale_of(layout);
        match self.scaled.iter().find(|(own, _)| *own == vscale) {
            Some((_, scaled)) => Some(scaled.borrow_dependent()),
            None => (!self.is_scalable || vscale == 1).then_some(self),
        }
    }

    pub(super) fn machine<'p>(&'p self, rules: Rules<'p>, recorder: Recorder<'p>) -> Machine<'p> {
        Machine {
            rules,
            seen: Seen::default(),
            registers: vec![Val::Poison; self.registers],
            buffers: Vec::new(),
            globals: Vec::new(),
            parts: Vec::new(),
            recorder,
            handouts: Vec::new(),
            entered: Entered::from_elem(false, self.blocks.len()),
            functions: &self.functions,
            stopped_at: None,
            depth: 0,
            usage: Default::default(),
            explorer: None,
        }
    }

    /// `whole` is this program, or the one of which it is a copy for another `vscale`.
    fn run_as_written(
        &self,
        whole: &Program<'_>,
        arguments: &[Val],
        rules: Rules<'_>,
        recorder: Recorder<'_>,
    ) -> Run {
        let mut m = self.machine(rules, recorder);
        let outputs = self.call(whole, &mut m, arguments).map_err(Stop::on_memory);
        if matches!(outputs, Ok(_) | Err(Stop::Abort)) {
            m.recorder.finish(m.seen.steered_by_opaque);
        }
        if !m.parts.is_empty() {
            self.export_registers(&mut m);
        }
        Run {
            outputs,
            trace: m.recorder.own,
            divergence: m.recorder.divergence,
            stray: m.recorder.stray,
            stopped_at: m.stopped_at,
            seen: m.seen,
            steps: rules.steps - m.rules.steps,
            entered: m.entered,
            registers: m.registers,
        }
    }

    pub(super) fn call(&self, whole: &Program<'_>, m: &mut Machine<'_>, arguments: &[Val]) -> Flow<Vec<Val>> {
        m.globals = whole.globals.iter().map(|global| global.start(m)).collect::<Flow<_>>()?;
        if arguments.len() != whole.parameters.len() {
            return Err(Stop::Malformed);
        }
        let (mut buffers, mut values) = (Vec::new(), Vals::new());
        let (overlap, mut shared) = (Overlap::of(m.rules.layout), None);
        for (position, (argument, ty)) in arguments.iter().zip(&whole.parameters).enumerate() {
            let mut value = pass(m, argument, &ty.at_vscale(m.vscale()))?;
            if let (Val::MemRef(view), Some(shift)) = (&value, overlap.and_then(|it| it.shift(position))) {
                let &mut (buffer, element) = shared.get_or_insert((view.buffer, ty.element()));
                if element == ty.element() {
                    value = m.move_into(view, buffer, shift)?.into();
                }
            }
            if let Val::MemRef(view) = &value {
                buffers.push(value.clone());
                m.buffers[view.buffer].identity = buffers.len() as u64;
            }
            values.push(value);
        }
        let enter =
            |m: &mut Machine<'_>, values| m.with_stack_frame(|m| self.functions[0].code.call(m, values));
        let results = match &whole.convention {
            None => enter(m, values)?,
            Some([arguments, results]) if std::ptr::addr_eq(self, whole) => {
                let values = arguments.lower(m, values)?;
                enter(m, values).and_then(|values| results.raise_results(m, values))?
            }
            Some([arguments, results]) => {
                let values = arguments.resized(&self.parameters)?.lower(m, values)?;
                enter(m, values)
                    .and_then(|values| results.resized(&self.results)?.raise_results(m, values))?
            }
        };
        if results.len() != whole.results.len() {
            return Err(Stop::Malformed);
        }
        let is_returned =
            |buffer| results.iter().any(|it| matches!(it, Val::MemRef(view) if view.buffer == buffer));
        let is_leaked =
            |&&buffer: &&usize| m.buffers[buffer].storage != Storage::Freed && !is_returned(buffer);
        m.seen.leaks = m.usage.owned.iter().filter(is_leaked).count();
        m.show_handouts()?;
        let globals = std::mem::take(&mut m.globals).into_iter().zip(&whole.globals);
        let globals = globals.filter_map(|(held, global)| global.is_mutable.then_some(held));
        let outputs = results.into_iter().chain(buffers).chain(globals).zip(whole.outputs());
        outputs.map(|(output, (_, ty))| m.contents(output).map(|held| m.export(held, ty))).collect()
    }

    /// Makes the registers readable without the machine, for [`Program::last_value`].
    fn export_registers(&self, m: &mut Machine<'_>) {
        let values = self
            .blocks
            .iter()
            .flat_map(|block| block.args.iter().chain(block.ops.iter().flat_map(|op| &op.results)));
        let slots = values.filter_map(|value| Some((*self.slots.get(&value.key())?, value.ty())));
        for (slot, ty) in slots.filter(|(_, ty)| ty.has_parts()).collect::<FxHashMap<_, _>>() {
            m.registers[slot] = m.export(m.registers[slot].clone(), ty);
        }
    }

    /// What `value` last held in a run, if the run reached it.
    pub fn last_value<'run>(&self, run: &'run Run, value: &Value) -> Option<&'run Val> {
        run.registers.get(*self.slots.get(&value.key())?).filter(|held| **held != Val::Poison)
    }
}

/// Whether an op of `scope` that is none of these functions refers to the symbol.
fn is_used_elsewhere(symbol: &str, scope: &Block, functions: &[(&Block, &Op)]) -> bool {
    // TOSA refers to a variable by a string.
    let refers = |op: &Op, attr: &Attr| {
        attr.as_str() == Some(symbol)
            && (matches!(attr, Attr::Symbol(_))
                || op.name.starts_with("tosa.variable") && !op.is(Kind::GLOBAL))
    };
    let mut is_used = false;
    for other in scope.ops.iter().filter(|&op| !functions.iter().any(|(_, own)| std::ptr::eq(*own, op))) {
        other.walk(&mut |op| is_used |= op.attrs.iter().any(|attr| refers(op, &attr.value)));
    }
    is_used
}

/// What a parameter of type `ty` holds when it is given `argument`.
fn pass(m: &mut Machine<'_>, argument: &Val, ty: &Type) -> Flow<Val> {
    let argument = m.import(argument.clone(), ty)?;
    match &argument {
        Val::Scalar(_) if !ty.has_elements() => Ok(argument),
        Val::Tensor(tensor)
            if ty.is_unranked() || (ty.has_elements() && tensor.fits(ty.flattened().shape())) =>
        {
            match ty.is(Container::MemRef) {
                true => m.materialize(ty, tensor, m.rules.layout).map(Val::from),
                false => Ok(argument),
            }
        }
        _ => Err(Stop::Malformed),
    }
}
