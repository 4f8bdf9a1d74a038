//! Compiled blocks and regions, and the loop that runs them.

use super::machine::{Flow, Machine, Slot, Slots, Stop, Vals};
use super::scalar::Kernel;
use super::value::{Scalar, Val};
use crate::ir::Op;
use std::ops::Range;

/// How deeply regions and calls may nest at run time.
const MAX_DEPTH: usize = 300;

pub(super) type Closure<'ir, T = ()> = Box<dyn Fn(&mut Machine<'_>) -> Flow<T> + 'ir>;

/// What an op does.
pub(super) enum Action<'ir> {
    /// The common case, kept out of a box: a kernel, its operands and its result.
    Scalar(Kernel, [Slot; 3], Slot),
    Run(Closure<'ir>),
    /// A branch. Gives the next block and the registers of its arguments.
    Jump(Closure<'ir, (usize, Slots)>),
    /// Leaves the region with the op's operands.
    Yield,
}

/// Boxes a closure as an op's action.
pub(super) fn run<'ir, E>(action: impl Fn(&mut Machine<'_>) -> Flow + 'ir) -> Result<Action<'ir>, E> {
    Ok(Action::Run(Box::new(action)))
}

pub(super) struct Step<'ir> {
    pub op: &'ir Op,
    pub action: Action<'ir>,
    pub operands: Slots,
    pub results: Slots,
}

pub(super) struct BlockCode<'ir> {
    /// Its position among all blocks of the program.
    pub number: usize,
    pub args: Slots,
    pub steps: Vec<Step<'ir>>,
    /// The operands of the last op, if that leaves the region.
    pub yields: Slots,
}

/// A compiled region.
pub(super) struct Code<'ir>(pub Vec<BlockCode<'ir>>);

pub(super) struct Function<'ir> {
    pub code: Code<'ir>,
    pub registers: Range<Slot>,
}

impl BlockCode<'_> {
    pub fn leaves(&self) -> bool {
        self.steps.last().is_some_and(|last| matches!(last.action, Action::Yield))
    }
}

impl Code<'_> {
    /// The registers of the entry block's arguments.
    pub fn args(&self) -> &[Slot] {
        self.0.first().map_or(&[], |entry| &entry.args)
    }

    /// Runs the region on arguments that are already in place, and gives the registers that it yields.
    #[inline]
    pub fn run(&self, m: &mut Machine<'_>) -> Flow<&[Slot]> {
        let Some(mut block) = self.0.first() else { return Ok(&[]) };
        'blocks: loop {
            m.spend(block.steps.len())?;
            m.entered[block.number] = true;
            for step in &block.steps {
                let done = match &step.action {
                    Action::Scalar(kernel, operands, result) => kernel.run(m, operands, *result),
                    Action::Run(action) if m.explorer.is_some() => step.explore(m, action),
                    Action::Run(action) if m.rules.tracks_opaque => step.track(m, action),
                    Action::Run(action) => m.deeper(action),
                    Action::Yield => break,
                    Action::Jump(choose) => match choose(m) {
                        Ok((next, args)) => {
                            block = self.0.get(next).ok_or(Stop::Malformed)?;
                            m.set_all(&block.args, m.get_all(&args))?;
                            continue 'blocks;
                        }
                        Err(stop) => Err(stop),
                    },
                };
                if let Err(stop) = done {
                    step.recover(m, stop)?;
                }
            }
            return Ok(&block.yields);
        }
    }

    /// Runs the region on these arguments, and gives the values that it yields.
    pub fn call(&self, m: &mut Machine<'_>, args: impl IntoIterator<Item = Val>) -> Flow<Vals> {
        m.set_all(self.args(), args)?;
        self.yielded(m)
    }

    /// Runs the region on arguments that are already in place, and gives the values that it yields.
    pub fn yielded(&self, m: &mut Machine<'_>) -> Flow<Vals> {
        let yields = self.run(m)?;
        Ok(m.get_all(yields))
    }
}

impl Machine<'_> {
    fn deeper(&mut self, action: &Closure<'_>) -> Flow {
        self.depth += 1;
        let done = if self.depth > MAX_DEPTH { Err(Stop::Exhausted) } else { action(self) };
        self.depth -= 1;
        done
    }
}

impl Step<'_> {
    #[cold]
    fn explore(&self, m: &mut Machine<'_>, action: &Closure<'_>) -> Flow {
        m.explore_step(self, &|m| m.deeper(action).or_else(|stop| self.recover(m, stop)))
    }

    /// Any operand may be what made a result poison, so that poison depends on an opaque op if an operand does.
    #[cold]
    fn track(&self, m: &mut Machine<'_>, action: &Closure<'_>) -> Flow {
        let mut inputs = self.operands.iter().flat_map(|&slot| m.registers[slot].elements());
        let depends = inputs.any(|input| input.depends_on_opaque());
        m.deeper(action).or_else(|stop| self.recover(m, stop))?;
        for &slot in self.results.iter().filter(|_| depends) {
            // A value that is poison as a whole has no element to mark.
            m.seen.steered_by_opaque |= matches!(m.registers[slot], Val::Poison);
            let poisoned = m.registers[slot].elements_mut().iter_mut().filter(|it| it.is_poison());
            poisoned.for_each(|element| *element = element.marked(Scalar::OPAQUE));
        }
        Ok(())
    }

    /// After a pass, a violation makes the op's results poison. Anything else ends the run.
    #[cold]
    fn recover(&self, m: &mut Machine<'_>, stop: Stop) -> Flow {
        if matches!(stop, Stop::Violation(_)) && !m.is_before() && !self.results.is_empty() {
            return self.op.results.iter().zip(&self.results).try_for_each(|(result, &slot)| {
                let poison = m.poison(result.ty())?;
                m.set(slot, poison)
            });
        }
        m.stopped_at.get_or_insert_with(|| self.op.name.clone());
        Err(stop.on_memory())
    }
}
