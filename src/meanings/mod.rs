//! Gives a meaning to the ops that the table lacks. The first of these that applies counts: an alias, a
//! definition that the user wrote, the subject's own lowering, and last an opaque op with the effects that the
//! subject says it has.

mod alone;
mod atomics;
mod definitions;
mod effects;
mod lowering;

use crate::interp::{Definition, Dialects, Effects, Entry, IDENTITY, install_dialects};
use crate::ir::{Block, Module, Op};
use crate::subject::{Pipeline, Subject, SubjectError, resolve_all};
use anyhow::Context;
use atomics::AtomicNumbers;
use definitions::Definitions;
use effects::EffectProbe;
use lowering::Lowerings;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex};

/// `[meanings]` in the configuration.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Sources {
    /// For the name of an op, that of a built-in op, or `identity`.
    pub aliases: BTreeMap<String, String>,
    /// Files of functions that are named after the ops which they define.
    pub definitions: Vec<PathBuf>,
    pub lower_with: Vec<String>,
}

type Connect = Box<dyn FnOnce() -> Option<Mutex<Box<dyn Subject>>> + Send>;

struct Meanings {
    aliases: FxHashMap<String, &'static Entry>,
    definitions: Definitions,
    lowerings: Lowerings,
    effects: EffectProbe,
    atomics: AtomicNumbers,
    /// A connection of our own, opened when the first unknown op is met.
    subject: LazyLock<Option<Mutex<Box<dyn Subject>>>, Connect>,
}

/// Makes the interpreter use these sources from now on. `connect` opens another connection to `subject`.
pub(crate) fn install(
    sources: &Sources,
    subject: &mut dyn Subject,
    connect: impl FnOnce() -> Result<Box<dyn Subject>, SubjectError> + Send + 'static,
) -> anyhow::Result<()> {
    let alias = |(name, target): (&String, &String)| {
        anyhow::ensure!(Entry::named(name).is_none(), "{name} is built in, and cannot have an alias");
        let entry = Entry::named(target).or((target == IDENTITY.name).then_some(IDENTITY));
        let entry = entry.with_context(|| {
            format!("the alias of {name} is {target}, which is neither a built-in op nor `identity`")
        })?;
        Ok((name.clone(), entry))
    };
    let pipelines: Vec<Pipeline> =
        resolve_all(subject, &sources.lower_with).context("cannot use a lowering")?;
    install_dialects(Meanings {
        aliases: sources.aliases.iter().map(alias).collect::<anyhow::Result<_>>()?,
        definitions: Definitions::read(&sources.definitions, subject)?,
        lowerings: Lowerings::new(pipelines),
        effects: EffectProbe::default(),
        atomics: AtomicNumbers::default(),
        subject: LazyLock::new(Box::new(|| connect().ok().map(Mutex::new))),
    });
    Ok(())
}

impl Meanings {
    /// `None` if the subject cannot be reached. Whoever asked for the verdict then hears of that from their own
    /// connection.
    fn ask<T>(&self, question: impl FnOnce(&mut dyn Subject) -> T) -> Option<T> {
        Some(question(&mut **self.subject.as_ref()?.lock().ok()?))
    }
}

impl Dialects for Meanings {
    fn alias(&self, name: &str) -> Option<&'static Entry> {
        self.aliases.get(name).copied()
    }

    fn definition(&self, op: &Op, scope: &Block) -> Option<Definition> {
        let lowered = || self.ask(|subject| self.lowerings.of(op, scope, subject))?;
        self.definitions.of(op).or_else(|| if self.lowerings.is_empty() { None } else { lowered() })
    }

    fn effects(&self, op: &Op, scope: &Block) -> Effects {
        self.ask(|subject| self.effects.of(op, scope, subject)).unwrap_or(Effects::Writes)
    }

    fn prepare(&self, programs: &[&Module]) {
        let mut unknown = Vec::new();
        for scope in programs.iter().map(|program| &program.body).filter(|_| !self.lowerings.is_empty()) {
            let is_unknown = |op: &Op| op.entry().is_none() && self.definitions.of(op).is_none();
            scope.walk(&mut |op| unknown.extend(is_unknown(op).then_some((op, scope))));
        }
        if !unknown.is_empty() {
            self.ask(|subject| self.lowerings.prepare(unknown, subject));
        }
    }

    fn atomic_number(&self, name: &str) -> Option<i64> {
        self.ask(|subject| self.atomics.of(name, subject))?
    }
}
