//! The fast path for a structured op: each op of the payload runs on a row of parallel iterations at once.
//!
//! Every output element sees the same ops in the same order as on the plain path. That holds if the payload
//! is straight arithmetic that cannot trap, and each parallel iteration has output elements of its own.

use super::Structured;
use crate::interp::code::{Action, BlockCode};

use crate::interp::freedom::Combiner;
use crate::interp::machine::{Flow, MAX_ELEMENTS, Machine, Slot, Stop, point_count};
use crate::interp::memory::{Elements, ElementsMut};
use crate::interp::scalar::Kernel;
use crate::interp::table::Kind;
use crate::interp::terms::Terms;
use crate::interp::value::{Dims, Scalar, Val, Window};
use crate::ir::Attr;

/// Long enough to hide the cost of choosing an op, and short enough for a payload's rows to stay in the cache.
const ROW_LENGTH: usize = 256;

/// A payload whose values are rows, numbered from zero. Its arguments come first.
#[derive(Default)]
struct Payload<'a> {
    /// The register that each row stands for.
    slots: Vec<Slot>,
    /// Each kernel with its operands and its result.
    kernels: Vec<(&'a Kernel, [usize; 3], usize)>,
    /// The results of `linalg.index`, each with its loop.
    indices: Vec<(usize, usize)>,
    /// Constants, and values from outside.
    invariants: Vec<usize>,
    yields: Vec<usize>,
    /// For each output whose order of terms is tracked: its number, its combiner and the term.
    sums: Vec<(usize, &'a Combiner, usize)>,
}

impl<'a> Payload<'a> {
    fn of(op: &'a Structured<'_>, block: &'a BlockCode<'_>, m: &mut Machine<'_>) -> Option<Self> {
        let mut payload = Payload { slots: block.args.to_vec(), ..Payload::default() };
        for step in &block.steps {
            match &step.action {
                Action::Scalar(kernel, operands, result) if !kernel.entry.may_trap() => {
                    let (operands, result) = (operands.map(|slot| payload.row(slot)), payload.add(*result));
                    payload.kernels.push((kernel, operands, result));
                }
                Action::Run(_) if step.op.name == "linalg.index" => {
                    let (row, dim) =
                        (payload.add(step.results[0]), step.op.attr("dim").and_then(Attr::as_int)?);
                    payload.indices.push((row, dim as usize));
                }
                Action::Run(constant) if step.op.is(Kind::CONSTANT) => constant(m).ok()?,
                Action::Yield => {
                    payload.yields = block.yields.iter().map(|&slot| payload.row(slot)).collect()
                }
                _ => return None,
            }
        }
        for (output, combiner) in op.combiners.iter().enumerate().filter(|_| m.rules.free_choices) {
            if let Some(combiner) = combiner {
                let term = payload.row(combiner.term);
                payload.sums.push((output, combiner, term));
            }
        }
        let is_whole =
            payload.yields.len() == op.operands.len() - op.inputs && block.args.len() <= op.operands.len();
        is_whole.then_some(payload)
    }

    fn add(&mut self, slot: Slot) -> usize {
        self.slots.push(slot);
        self.slots.len() - 1
    }

    /// The row of a value that is used. One that nothing has defined so far is invariant.
    fn row(&mut self, slot: Slot) -> usize {
        self.slots.iter().position(|&known| known == slot).unwrap_or_else(|| {
            self.invariants.push(self.slots.len());
            self.add(slot)
        })
    }
}

/// The positions in one operand, or the values of one index. Each is the sum of a part that the parallel
/// loops give, and a shift that the reduction loops give.
struct Walk {
    parallel: Box<dyn Iterator<Item = i64>>,
    /// The parallel parts for the current row.
    row: Vec<i64>,
    shifts: Vec<i64>,
}

/// One run of a structured op on the fast path.
pub(super) struct ByRows<'a> {
    block: &'a BlockCode<'a>,
    payload: Payload<'a>,
    /// For each operand and then for each of [`Payload::indices`], a window from the loops.
    windows: Vec<Window>,
    parallel: Vec<usize>,
    reduced: Vec<usize>,
    /// How many iterations the parallel loops have, and how many the reduction loops.
    counts: [usize; 2],
}

impl<'a> ByRows<'a> {
    /// `direct` has, for each operand with a linear map, the strides from the loops to its elements.
    pub fn plan(
        op: &'a Structured<'a>,
        m: &mut Machine<'_>,
        operands: &[Val],
        direct: &[Option<Window>],
        sizes: &Dims,
    ) -> Option<Self> {
        let count = |reduces: bool| -> usize {
            let dims = sizes.iter().zip(&op.is_reduction).filter(|(_, kind)| **kind == reduces);
            dims.fold(1, |count, (&size, _)| count.saturating_mul(size as usize))
        };
        let counts = [count(false), count(true)];
        let [block] = &op.payload.0[..] else { return None };
        if !m.is_bulk(counts[0]) || counts[1] > MAX_ELEMENTS / 16 {
            return None;
        }
        let sized = |window: &Option<Window>| Some(Window { sizes: sizes.clone(), ..window.clone()? });
        let windows = direct.iter().map(sized).collect::<Option<_>>()?;
        let (reduced, parallel) = (0..sizes.len()).partition(|&dim| op.is_reduction[dim]);
        let mut plan =
            ByRows { block, payload: Payload::of(op, block, m)?, windows, parallel, reduced, counts };
        for &(_, dim) in &plan.payload.indices {
            let strides = (0..sizes.len()).map(|other| i64::from(other == dim)).collect();
            plan.windows.push(Window { offset: 0, sizes: sizes.clone(), strides });
        }
        let is_readable = |(operand, window): (&Val, &Window)| {
            m.readable(&Elements::of(operand)).is_some_and(|source| window.lies_within(source.cells.len()))
        };
        let is_safe = operands.iter().zip(&plan.windows).all(is_readable)
            && (op.inputs..operands.len()).all(|output| plan.is_private(m, operands, op.inputs, output));
        is_safe.then_some(plan)
    }

    /// Whether each parallel iteration has one element of this output, which it may write and no other touches.
    fn is_private(&self, m: &Machine<'_>, operands: &[Val], inputs: usize, output: usize) -> bool {
        let window = &self.windows[output];
        let is_own = window.select(&self.parallel).is_one_to_one()
            && self.reduced.iter().all(|&dim| window.strides[dim] == 0);
        let Val::MemRef(view) = &operands[output] else { return is_own };
        let is_harmless = |(other, operand): (usize, &Val)| {
            let aliases = other != output && matches!(operand, Val::MemRef(its) if its.buffer == view.buffer);
            !aliases || (other < inputs && self.counts[1] == 1 && self.windows[other] == *window)
        };
        is_own && !m.buffers[view.buffer].read_only && operands.iter().enumerate().all(is_harmless)
    }

    pub fn run(&self, m: &mut Machine<'_>, inputs: &[Elements<'_>], outputs: &mut [ElementsMut<'_>]) -> Flow {
        m.spend(point_count(&self.windows[0].sizes).saturating_mul(1 + self.block.steps.len()))?;
        m.entered[self.block.number] = true;
        let order = m.rules.reduction.arrange(self.counts[1]);
        let mut walks: Vec<Walk> = self.windows.iter().map(|window| self.walk(window, &order)).collect();
        let mut rows = vec![Vec::new(); self.payload.slots.len()];
        for done in (0..self.counts[0]).step_by(ROW_LENGTH) {
            let length = ROW_LENGTH.min(self.counts[0] - done);
            for walk in &mut walks {
                walk.row.clear();
                walk.row.extend(walk.parallel.by_ref().take(length));
            }
            for &row in &self.payload.invariants {
                rows[row].resize(length, m.scalar(self.payload.slots[row])?);
            }
            self.run_row(m, inputs, outputs, &walks, &mut rows)?;
        }
        // The registers are left as the last iteration leaves them.
        for (&slot, row) in self.payload.slots.iter().zip(&rows) {
            m.set_scalar(slot, *row.last().ok_or(Stop::Malformed)?);
        }
        Ok(())
    }

    fn walk(&self, window: &Window, order: &[usize]) -> Walk {
        let shifts: Vec<i64> = Window { offset: 0, ..window.select(&self.reduced) }.positions().collect();
        Walk {
            parallel: Box::new(window.select(&self.parallel).positions()),
            row: Vec::new(),
            shifts: order.iter().map(|&turn| shifts[turn]).collect(),
        }
    }

    /// Runs all reduction iterations for one row of parallel ones.
    fn run_row(
        &self,
        m: &mut Machine<'_>,
        inputs: &[Elements<'_>],
        outputs: &mut [ElementsMut<'_>],
        walks: &[Walk],
        rows: &mut [Vec<Scalar>],
    ) -> Flow {
        let (payload, first_output) = (&self.payload, inputs.len());
        let (output_walks, index_walks) = walks[first_output..].split_at(outputs.len());
        let mut totals = vec![Vec::new(); outputs.len()];
        for ((output, walk), total) in outputs.iter().zip(output_walks).zip(&mut totals) {
            m.readable(&output.as_shared()).ok_or(Stop::Malformed)?.pick(&walk.row, 0, total);
        }
        let mut terms = vec![Vec::new(); payload.sums.len()];

        for turn in 0..self.counts[1] {
            for ((input, walk), row) in inputs.iter().zip(walks).zip(&mut *rows) {
                m.readable(input).ok_or(Stop::Malformed)?.pick(&walk.row, walk.shifts[turn], row);
            }
            let carried = &mut rows[first_output..self.block.args.len()];
            for ((output, total), row) in outputs.iter().zip(&mut totals).zip(carried) {
                std::mem::swap(total, row);
                m.readable(&output.as_shared()).ok_or(Stop::Malformed)?.mark(row);
            }
            for (&(row, _), walk) in payload.indices.iter().zip(index_walks) {
                rows[row].clear();
                rows[row].extend(walk.row.iter().map(|index| Scalar::index(index + walk.shifts[turn])));
            }
            for &(kernel, operands, result) in &payload.kernels {
                let (earlier, later) = rows.split_at_mut(result);
                kernel.apply_to_rows(m, operands.map(|row| &earlier[row][..]), &mut later[0])?;
            }
            for (&(output, combiner, term), terms) in payload.sums.iter().zip(&mut terms) {
                Terms::note_row(terms, &combiner.kernel, &rows[first_output + output], &rows[term]);
            }
            totals.iter_mut().zip(&payload.yields).for_each(|(total, &row)| total.clone_from(&rows[row]));
        }

        for (&(output, combiner, _), terms) in payload.sums.iter().zip(&terms) {
            Terms::widen_row(terms, &combiner.kernel, &mut totals[output]);
        }
        for ((output, walk), total) in outputs.iter_mut().zip(output_walks).zip(totals) {
            let cells = m.writable(output).ok_or(Stop::Malformed)?;
            walk.row.iter().zip(total).for_each(|(&position, element)| cells[position as usize] = element);
        }
        Ok(())
    }
}
