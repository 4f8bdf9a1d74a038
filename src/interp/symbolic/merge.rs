//! What an op can change in a machine, and how the ends of several paths become one.

use super::Symbols;
use crate::interp::machine::{Flow, Machine, Slot, Usage};
use crate::interp::memory::Buffer;
use crate::interp::value::{Scalar, Val};
use crate::smt::Term;

/// Copying this many elements counts as one step.
const ELEMENTS_PER_STEP: usize = 64;

#[derive(Clone)]
pub(super) struct State {
    results: Vec<Val>,
    globals: Vec<Val>,
    buffers: Vec<Buffer>,
    usage: Usage,
}

impl State {
    pub fn of(m: &mut Machine<'_>, results: &[Slot]) -> Flow<State> {
        m.spend((m.usage.held + m.registers.len()) / ELEMENTS_PER_STEP)?;
        let (globals, buffers) = (m.globals.clone(), m.buffers.clone());
        Ok(State { results: m.get_all(results).into_vec(), globals, buffers, usage: m.usage.clone() })
    }

    pub fn restore(self, m: &mut Machine<'_>, results: &[Slot]) -> Flow {
        (m.globals, m.buffers, m.usage) = (self.globals, self.buffers, self.usage);
        m.set_all(results, self.results)
    }

    /// The state that is each of these on its condition. `None` if they differ in more than their elements.
    pub fn merge(symbols: Symbols<'_>, mut states: Vec<(Term, State)>) -> Option<State> {
        let (_, last) = states.pop()?;
        states
            .into_iter()
            .rev()
            .try_fold(last, |rest, (condition, own)| own.or_else(symbols, condition, rest))
    }

    fn or_else(self, symbols: Symbols<'_>, condition: Term, mut other: State) -> Option<State> {
        if self.buffers.len() != other.buffers.len() {
            return None;
        }
        for (own, other) in self.buffers.into_iter().zip(&mut other.buffers) {
            merge_elements(symbols, condition, &own.cells, &mut other.cells)?;
            if (Buffer { cells: other.cells.clone(), ..own }) != *other {
                return None;
            }
        }
        Some(State {
            results: merge_values(symbols, condition, &self.results, other.results)?,
            globals: merge_values(symbols, condition, &self.globals, other.globals)?,
            ..other
        })
    }
}

/// `own` if the condition holds, and otherwise `others`.
pub(super) fn merge_values(
    symbols: Symbols<'_>,
    condition: Term,
    own: &[Val],
    mut others: Vec<Val>,
) -> Option<Vec<Val>> {
    for (own, other) in own.iter().zip(&mut others) {
        match (own, &*other) {
            _ if own == other => {}
            (Val::Scalar(_), Val::Scalar(_)) | (Val::Tensor(_), Val::Tensor(_))
                if own.shape() == other.shape() =>
            {
                merge_elements(symbols, condition, own.elements(), other.elements_mut())?;
            }
            _ => return None,
        }
    }
    Some(others)
}

fn merge_elements(
    symbols: Symbols<'_>,
    condition: Term,
    own: &[Scalar],
    others: &mut [Scalar],
) -> Option<()> {
    for (&own, other) in own.iter().zip(others.iter_mut()).filter(|(own, other)| *own != *other) {
        *other = symbols.scalar(symbols.choose(condition, own, *other)?);
    }
    (own.len() == others.len()).then_some(())
}
