//! Launches of kernels whose threads never wait for each other. Such a launch is a parallel loop.

use super::control::leave;
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, Unsupported, form};
use crate::interp::machine::{Slot, Slots, Stop, point_count};
use crate::interp::table::{Kind, Table, entry};
use crate::interp::value::Scalar;
use crate::ir::{Attr, Block, Op, Value};

/// Where the three registers of each kind start in [`Compiler::launch`]. The arguments of `gpu.launch` have this order.
const BLOCK_IDS: usize = 0;
const THREAD_IDS: usize = 3;
const GRID_SIZES: usize = 6;
const BLOCK_SIZES: usize = 9;
const REGISTERS: usize = 12;

const AXIS: &str = "dimension upper_bound";

pub(super) const OPS: Table = &[
    entry("gpu.module").is(Kind::MODULE),
    entry("gpu.func").is(Kind::FUNCTION),
    entry("gpu.return").is(Kind::TERMINATOR).means(leave),
    entry("gpu.terminator").is(Kind::TERMINATOR).means(leave),
    entry("gpu.launch").with("function kernelFunc kernelModule module").is(Kind::LOOP).means(|c, op| {
        // Further arguments are buffers that threads share.
        let args = op.body().map(|body| c.slots(&body.args)).filter(|args| args.len() == REGISTERS);
        launch(c, op, op, args.ok_or_else(|| form(op))?)
    }),
    entry("gpu.launch_func").with("kernel").means(|c, op| {
        let (scope, kernel) = find_kernel(c.scope, op).ok_or_else(|| form(op))?;
        let (registers, caller) = ((0..REGISTERS).map(|_| c.fresh_slot()).collect(), (c.scope, c.function));
        (c.scope, c.function) = (scope, kernel);
        let action = launch(c, op, kernel, registers);
        (c.scope, c.function) = caller;
        action
    }),
    entry("gpu.block_id").with(AXIS).means(|c, op| read(c, op, &[BLOCK_IDS], |[id, ..]| id)),
    entry("gpu.thread_id").with(AXIS).means(|c, op| read(c, op, &[THREAD_IDS], |[id, ..]| id)),
    entry("gpu.grid_dim").with(AXIS).means(|c, op| read(c, op, &[GRID_SIZES], |[size, ..]| size)),
    entry("gpu.block_dim").with(AXIS).means(|c, op| read(c, op, &[BLOCK_SIZES], |[size, ..]| size)),
    entry("gpu.global_id").with(AXIS).means(|c, op| {
        read(c, op, &[BLOCK_IDS, BLOCK_SIZES, THREAD_IDS], |[block, size, thread]| {
            block.wrapping_mul(size).wrapping_add(thread)
        })
    }),
];

/// The body of the module that holds the kernel which `op` launches, and that kernel.
fn find_kernel<'ir>(scope: &'ir Block, op: &Op) -> Option<(&'ir Block, &'ir Op)> {
    let Attr::Other(path) = op.attr("kernel")? else { return None };
    let (module, kernel) = path.strip_prefix('@')?.split_once("::@")?;
    let find = |scope: &'ir Block, name: &str| {
        scope.ops.iter().find(|op| op.symbol() == Some(name.trim_matches('"')))
    };
    let scope = find(scope, module)?.body()?;
    Some((scope, find(scope, kernel)?))
}

/// Outside a launch, nothing is known of these numbers, and the op is opaque.
fn read<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    kinds: &[usize],
    combine: fn([i64; 3]) -> i64,
) -> Compiled<Action<'ir>> {
    let name = op.attr("dimension").and_then(|attr| attr.keywords().next());
    let axis = ["dim x", "dim y", "dim z"]
        .into_iter()
        .position(|known| Some(known) == name)
        .ok_or_else(|| form(op))?;
    let slots: Option<Slots> = kinds.iter().map(|kind| c.launch.get(kind + axis).copied()).collect();
    let (slots, (result, _)) = (slots.ok_or_else(|| Unsupported::Op(op.name().into()))?, c.result(op)?);
    // An id is below its bound, and a size is at most its bound.
    let bound = op.attr("upper_bound").and_then(Attr::as_int);
    let largest = bound.map(|bound| bound.saturating_sub((kinds[0] < GRID_SIZES).into()));
    run(move |m| {
        let numbers = m.controls(&slots)?;
        match combine([0, 1, 2].map(|at| numbers.get(at).copied().unwrap_or(0))) {
            number if largest.is_some_and(|largest| number > largest) => {
                Err(Stop::Ub("a launch exceeds a declared bound"))
            }
            number => m.set(result, Scalar::index(number)),
        }
    })
}

/// Whether it has an op through which threads may wait for each other or exchange values.
fn cooperates(kernel: &Op) -> bool {
    let mut found = false;
    kernel.walk(&mut |op| found |= op.name.starts_with("gpu.") && op.entry().is_none());
    found
}

/// Runs the region of `kernel` once for each thread. That is `op` itself if the launch has a body.
fn launch<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    kernel: &'ir Op,
    registers: Slots,
) -> Compiled<Action<'ir>> {
    // The groups are the tokens to wait for, six sizes, three for clusters, shared memory, and a kernel's operands.
    let groups = op.segments().filter(|groups| groups.len() >= 11).ok_or_else(|| form(op))?;
    let (sizes, operands): (Vec<Value>, _) =
        (groups[1..7].concat(), groups.get(11).copied().unwrap_or_default());
    let is_plain = op.results.is_empty() && sizes.len() == 6 && op.operands.len() == 6 + operands.len();
    if !is_plain || !c.launch.is_empty() || cooperates(kernel) {
        return Err(form(op));
    }
    c.launch = registers;
    let body = c.region(kernel, 0);
    let (registers, body) = (std::mem::take(&mut c.launch), body?);
    let parameters: Vec<Slot> = if std::ptr::eq(op, kernel) { Vec::new() } else { body.args().into() };
    let (sizes, operands) = (c.slots(&sizes), c.slots(operands));
    if parameters.len() != operands.len() {
        return Err(form(op));
    }
    let known = ["known_grid_size", "known_block_size"].map(|name| kernel.attr(name).and_then(Attr::as_ints));
    run(move |m| {
        let sizes = m.controls(&sizes)?;
        // A device refuses such a launch, so after a pass no thread runs.
        if m.is_before() && sizes.iter().any(|&size| size <= 0) {
            return Err(Stop::Ub("a launch has no threads"));
        }
        let differs = |(known, actual): (&Option<Vec<i64>>, &[i64])| {
            known.as_ref().is_some_and(|known| known != actual)
        };
        if point_count(&sizes) > 0 && known.iter().zip(sizes.chunks(3)).any(differs) {
            return Err(Stop::Ub("a launch differs from the sizes that its kernel declares"));
        }
        m.seen.parallel |= point_count(&sizes) > 1;
        m.set_all(&parameters, m.get_all(&operands))?;
        m.for_each_iteration(
            &sizes,
            |_| false,
            |m, ids| {
                m.set_all(&registers, ids.iter().chain(&sizes).map(|&number| Scalar::index(number).into()))?;
                m.with_stack_frame(|m| body.run(m).map(drop))
            },
        )
    })
}
