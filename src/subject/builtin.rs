//! The subject made of rewrites in Rust: the built-in passes, or a library user's own.

mod panics;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod text_tests;

use super::{
    Crash, Identity, Job, Outcome, Pipeline, Rejected, Source, Step, Subject, SubjectError, Tracer, flags,
};
use crate::ir::{Block, Module, Op};
use crate::rewrite::{Fault, Faults, Pass, Rewrite, verify};
use std::borrow::Cow;
use std::sync::Arc;

/// Runs rewrites in this process, with no MLIR.
#[derive(Clone)]
pub(crate) struct Builtin {
    identity: Identity,
    faults: Vec<Fault>,
    /// If there is one, it is the only pass.
    custom: Option<Arc<dyn Rewrite>>,
}

/// One pass of a pipeline.
#[derive(Clone, Copy)]
enum Stage<'a> {
    Builtin(Pass),
    Custom(&'a dyn Rewrite),
}

impl Builtin {
    /// The built-in passes, with the faults of these names switched on.
    pub fn new(fault_names: &[String]) -> Result<Builtin, SubjectError> {
        if let Some(unknown) = fault_names.iter().find(|name| Fault::from_name(name).is_none()) {
            let message = format!("there is no fault named '{unknown}'; `mlir-refute faults` lists them");
            return Err(SubjectError::Broken(message));
        }
        let is_named = |fault: &Fault| fault_names.iter().any(|name| name == fault.name());
        let faults: Vec<Fault> = Fault::ALL.iter().copied().filter(is_named).collect();
        Ok(Builtin { identity: identity("builtin", &faults), faults, custom: None })
    }

    /// A subject whose one pass is this rewrite, under the rewrite's name.
    pub fn custom(rewrite: Arc<dyn Rewrite>) -> Builtin {
        Builtin { identity: identity(rewrite.name(), &[]), faults: Vec::new(), custom: Some(rewrite) }
    }

    fn stages(&self, pipeline: &Pipeline) -> Result<Vec<Stage<'_>>, SubjectError> {
        // A custom name may hold characters that mean something in a pipeline.
        if let Some(custom) = self.custom.as_deref()
            && *pipeline == Pipeline::new(custom.name())
        {
            return Ok(vec![Stage::Custom(custom)]);
        }
        let stage = |pass: &Pipeline| match self.custom.as_deref() {
            Some(custom) => {
                (pass.name() == custom.name() && pass.options().is_empty()).then_some(Stage::Custom(custom))
            }
            None => Pass::select(pass.name(), &pass.options()).map(Stage::Builtin),
        };
        pipeline.passes().iter().map(|pass| stage(pass).ok_or_else(|| self.unknown(pass))).collect()
    }

    fn unknown(&self, pass: &Pipeline) -> SubjectError {
        let known = match &self.custom {
            Some(custom) => custom.name().to_owned(),
            None => Pass::ALL.map(Pass::name).join(", "),
        };
        SubjectError::BadPipeline(format!("'{pass}' is not among the rewrites in Rust, which are: {known}"))
    }

    fn run(&self, original: &Module, pipeline: &Pipeline) -> Result<Outcome, SubjectError> {
        let mut module = original.clone();
        let mut changed = false;
        for stage in self.stages(pipeline)? {
            if let Err(outcome) = stage.run(&mut module, &Faults::new(&self.faults)) {
                return Ok(outcome);
            }
            changed = changed || !is_untouched(original, &module);
            if changed && let Err(message) = verify(&module) {
                return Ok(Outcome::InvalidIr { message, text: Some(module.to_string()) });
            }
        }
        Ok(if changed { Outcome::Changed(module.into()) } else { Outcome::Unchanged })
    }
}

fn identity(name: &str, faults: &[Fault]) -> Identity {
    Identity {
        name: name.to_owned(),
        version: env!("CARGO_PKG_VERSION").to_owned(),
        builtin: true,
        faults: faults.iter().map(|fault| fault.name().to_owned()).collect(),
    }
}

impl<'a> Stage<'a> {
    fn name(self) -> &'a str {
        match self {
            Stage::Builtin(pass) => pass.name(),
            Stage::Custom(rewrite) => rewrite.name(),
        }
    }

    /// Fails with the outcome that ends the pipeline.
    fn run(self, module: &mut Module, faults: &Faults) -> Result<(), Outcome> {
        let result = panics::catch(|| match self {
            Stage::Builtin(pass) => pass.run(module, faults).map_err(Outcome::Rejected),
            Stage::Custom(rewrite) => {
                rewrite.rewrite(module).map_err(|why| Outcome::Declined(why.to_string()))
            }
        });
        result.map_err(|message| Outcome::Crash(Crash { message, frames: Vec::new() }))?
    }

    /// The first of the faults that struck which, on its own, changes what becomes of `input`.
    fn culprit(self, input: &Module, faults: &Faults) -> Option<Fault> {
        let output = |active: &[Fault]| {
            let mut module = input.clone();
            let result = self.run(&mut module, &Faults::new(active));
            result.map(|()| module.to_string()).map_err(|outcome| std::mem::discriminant(&outcome))
        };
        let first = faults.struck().next()?;
        let correct = output(&[]);
        faults.struck().find(|&fault| output(&[fault]) != correct).or(Some(first))
    }
}

/// Whether `copy`, a clone of `original`, is still the same. Clones share their values, so this is cheap.
fn is_untouched(original: &Module, copy: &Module) -> bool {
    fn all_pairs<T>(a: &[T], b: &[T], same: impl Fn(&T, &T) -> bool) -> bool {
        a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b))
    }
    fn same_op(a: &Op, b: &Op) -> bool {
        (a.name(), &a.attrs, &a.successors) == (b.name(), &b.attrs, &b.successors)
            && (&a.operands, &a.results) == (&b.operands, &b.results)
            && all_pairs(&a.regions, &b.regions, |a, b| all_pairs(a, b, same_block))
    }
    fn same_block(a: &Block, b: &Block) -> bool {
        a.args == b.args && all_pairs(&a.ops, &b.ops, same_op)
    }
    original.attrs == copy.attrs && same_block(&original.body, &copy.body)
}

fn load(source: Source<'_>) -> Result<Cow<'_, Module>, Rejected> {
    let module = match source {
        Source::Ir(module) => Cow::Borrowed(module),
        Source::Text(text) => Cow::Owned(text.parse().map_err(|error| {
            Rejected(format!("{error} (rewrites in Rust read only the form of --mlir-print-op-generic)"))
        })?),
    };
    verify(&module).map_err(Rejected)?;
    Ok(module)
}

impl Subject for Builtin {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn describe(&self) -> String {
        match (&self.custom, &self.identity.faults[..]) {
            (Some(custom), _) => format!("the Rust rewrite {}", custom.name()),
            (None, []) => "the built-in rewrites".to_owned(),
            (None, faults) => format!("the built-in rewrites with planted faults: {}", faults.join(", ")),
        }
    }

    fn connect(&self) -> Result<Box<dyn Subject>, SubjectError> {
        Ok(Box::new(self.clone()))
    }

    fn resolve(&mut self, flags: &[String]) -> Result<Pipeline, SubjectError> {
        let flags = flags::choosing_passes(flags)?;
        let parts: Vec<Pipeline> =
            flags.iter().map(|flag| flag.pipeline().unwrap_or_else(|| flag.pass())).collect();
        let pipeline = Pipeline::sequence(&parts);
        self.validate(&pipeline)?;
        Ok(pipeline)
    }

    fn validate(&mut self, pipeline: &Pipeline) -> Result<(), SubjectError> {
        self.stages(pipeline).map(drop)
    }

    fn rewrite(&mut self, jobs: &[Job<'_>]) -> Result<Vec<Vec<Outcome>>, SubjectError> {
        let outcomes = |job: &Job<'_>| match load(job.source) {
            Ok(module) => job.pipelines.iter().map(|pipeline| self.run(&module, pipeline)).collect(),
            Err(Rejected(why)) => Ok(vec![Outcome::Rejected(why); job.pipelines.len()]),
        };
        jobs.iter().map(outcomes).collect()
    }

    fn rewrite_afresh(&mut self, source: Source<'_>, pipeline: &Pipeline) -> Result<Outcome, SubjectError> {
        self.rewrite_one(source, pipeline)
    }

    fn tracer(&mut self) -> Option<&mut dyn Tracer> {
        Some(self)
    }

    fn read(&mut self, source: Source<'_>) -> Result<Result<Module, Rejected>, SubjectError> {
        Ok(load(source).map(Cow::into_owned))
    }

    fn pretty(&mut self, source: Source<'_>) -> Result<Result<String, Rejected>, SubjectError> {
        Ok(load(source).map(|module| module.to_string()))
    }
}

impl Tracer for Builtin {
    fn trace(&mut self, source: Source<'_>, pipeline: &Pipeline) -> Result<Vec<Step>, SubjectError> {
        let mut steps = Vec::new();
        let Ok(mut module) = load(source).map(Cow::into_owned) else { return Ok(steps) };
        for stage in self.stages(pipeline)? {
            let (input, faults) = (module.clone(), Faults::new(&self.faults));
            let result = stage.run(&mut module, &faults);
            let pattern =
                Some(stage.culprit(&input, &faults).map_or(stage.name(), |fault| fault.name()).to_owned());
            match result {
                Ok(()) => steps.push(Step { pattern, module: Some(module.clone()) }),
                Err(Outcome::Crash(_)) => steps.push(Step { pattern, module: None }),
                Err(_) => {}
            }
            if result.is_err() || verify(&module).is_err() {
                break;
            }
        }
        Ok(steps)
    }

    fn each_alone(
        &mut self,
        source: Source<'_>,
        pipeline: &Pipeline,
    ) -> Result<Vec<(String, Outcome)>, SubjectError> {
        let (Ok(module), [_, _, ..]) = (load(source), &self.faults[..]) else { return Ok(Vec::new()) };
        let (mut rewritten, faults) = (Module::clone(&module), Faults::new(&self.faults));
        // All that matters here is which faults strike before the pipeline ends.
        self.stages(pipeline)?.into_iter().try_for_each(|stage| stage.run(&mut rewritten, &faults)).ok();
        let alone = |fault: Fault| {
            let outcome = Builtin { faults: vec![fault], ..self.clone() }.run(&module, pipeline)?;
            Ok((fault.name().to_owned(), outcome))
        };
        if faults.struck().count() > 1 { faults.struck().map(alone).collect() } else { Ok(Vec::new()) }
    }
}
