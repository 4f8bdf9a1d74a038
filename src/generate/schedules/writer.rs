//! Writes a schedule line by line, and follows the op that its steps transform.
//!
//! The lines are in the transform dialect's custom syntax, which changes less between releases than the
//! attributes of its generic form do.

use super::root;
use crate::generate::builder::Gen;
use crate::ir::Op;
use crate::schedule::{ENTRY_POINT, Loop, StepKind, loops_of};

/// The unit attribute by which a schedule finds the root.
pub(super) const ROOT_ATTRIBUTE: &str = "root";

/// The type of a handle to ops of any name.
pub(super) const ANY_OP: &str = "!transform.any_op";

/// The sizes of tiles, packs and padding multiples.
const SIZES: &[i64] = &[2, 1, 3, 2, 4];
/// How often a step that changes one loop changes another too.
const ANOTHER_LOOP_PERCENT: u32 = 40;
/// How often a step has each of its optional unit attributes.
const FLAG_PERCENT: u32 = 45;
/// The trips assumed for a loop of a `pack` or an `unpack`, whose length is not tracked.
const UNKNOWN_TRIPS: i64 = 4;

/// The op that the next step transforms: the root, or what the steps so far have made of it.
struct Target {
    handle: String,
    loops: Vec<Loop>,
}

pub(super) struct Writer<'ir> {
    pub root: &'ir Op,
    lines: Vec<String>,
    /// Absent once a step has left no single op to go on with.
    target: Option<Target>,
    /// A handle to an `scf.for` over tiles, the last of which may be partial.
    pub uneven_loop: Option<String>,
    /// Whether the target is a `linalg.generic` by now.
    pub is_generic: bool,
    /// Whether the function has a `pack` or an `unpack` by now.
    pub has_packs: bool,
    /// Whether a step has vectorized something by now.
    pub has_vectors: bool,
}

impl<'ir> Writer<'ir> {
    pub fn new(g: &mut Gen<'_, '_>, root: &'ir Op) -> Self {
        let loops = loops_of(root, |value, dim| Some(g.known(value)?.shape.get(dim)?.largest()));
        let target = Target { handle: "%op".into(), loops: loops.unwrap_or_default() };
        Writer {
            root,
            lines: vec![format!(
                "%op = transform.structured.match attributes {{{ROOT_ATTRIBUTE}}} in %module : ({ANY_OP}) -> {ANY_OP}"
            )],
            target: Some(target).filter(|_| !root::has_varying_padding(root)),
            uneven_loop: None,
            is_generic: root.name() == "linalg.generic",
            has_packs: root::is_pack_or_unpack(root),
            has_vectors: false,
        }
    }

    /// A writer for steps on the whole function, which has no root. `exit` stands in for one.
    pub fn without_root(exit: &'ir Op) -> Self {
        let (lines, target, uneven_loop, is_generic, has_packs) = Default::default();
        Writer { root: exit, lines, target, uneven_loop, is_generic, has_packs, has_vectors: true }
    }

    /// The module that holds the schedule.
    pub fn finish(self) -> Op {
        Op::verbatim(format!(
            "module attributes {{transform.with_named_sequence}} {{\n\
             transform.named_sequence @{ENTRY_POINT}(%module: {ANY_OP} {{transform.readonly}}) {{\n\
             {}\ntransform.yield\n}}\n}}",
            self.lines.join("\n")
        ))
    }

    /// Whether it has done nothing yet but find the root.
    pub fn is_at_start(&self) -> bool {
        self.lines.len() == 1
    }

    /// The loops of the target, if there is one.
    pub fn loops(&self) -> Option<Vec<Loop>> {
        Some(self.target.as_ref()?.loops.clone())
    }

    /// Draws a size for at least one of the loops that a step of this kind may change, and zero for the rest.
    pub fn draw_sizes(&self, g: &mut Gen<'_, '_>, kind: &StepKind) -> Option<Vec<i64>> {
        self.draw_sizes_where(g, |nth| kind.may_change(self.root, nth))
    }

    /// Draws a size for at least one of the loops that pass `test`, and zero for the rest.
    pub fn draw_sizes_where(&self, g: &mut Gen<'_, '_>, test: impl Fn(Loop) -> bool) -> Option<Vec<i64>> {
        let loops = &self.target.as_ref()?.loops;
        let first = g.choose.any((0..loops.len()).filter(|&dim| test(loops[dim])))?;
        let size = |(dim, &nth): (usize, &Loop)| {
            let has_size = dim == first || (test(nth) && g.choose.chance(ANOTHER_LOOP_PERCENT));
            if has_size { g.choose.pick(SIZES) } else { 0 }
        };
        Some(loops.iter().enumerate().map(size).collect())
    }

    pub fn line(&mut self, line: String) {
        self.lines.push(line);
    }

    /// A name for the results of the next line.
    pub fn next_handle(&self) -> String {
        format!("%h{}", self.lines.len())
    }

    /// Writes `transform.NAME OPERAND SYNTAX`, and gives its `count` results.
    pub fn step_on(&mut self, operand: &str, name: &str, syntax: &str, count: usize) -> Vec<String> {
        let results = self.next_handle();
        // Some ops reject parentheses around a single result type.
        let types = if count == 1 { ANY_OP.into() } else { format!("({})", vec![ANY_OP; count].join(", ")) };
        self.line(format!("{results}:{count} = transform.{name} {operand} {syntax} : ({ANY_OP}) -> {types}"));
        (0..count).map(|position| format!("{results}#{position}")).collect()
    }

    /// Applies a step to the target, and gives its `count` results. The first is the new target if the step's
    /// kind tells its loops from `sizes`, the number that `syntax` gives to each loop.
    pub fn step(&mut self, name: &str, syntax: &str, sizes: &[i64], count: usize) -> Option<Vec<String>> {
        let Target { handle, loops } = self.target.take()?;
        let results = self.step_on(&handle, name, syntax, count);
        let loops = StepKind::named(name).loops_after(&loops, sizes);
        self.target = loops.map(|loops| Target { handle: results[0].clone(), loops });
        Some(results)
    }

    /// Applies a step with `count` results to the target, and goes on with none of them.
    pub fn last_step(&mut self, name: &str, syntax: &str, count: usize) -> Option<()> {
        let handle = self.take_target()?;
        self.step_on(&handle, name, syntax, count);
        Some(())
    }

    /// The handle to the target, for a step that leaves no op to go on with.
    pub fn take_target(&mut self) -> Option<String> {
        Some(self.target.take()?.handle)
    }

    /// Applies a set of patterns, with its options, to the whole function.
    pub fn apply_patterns(&mut self, set: &str) {
        let function = self.match_all("func.func", ANY_OP);
        self.line(format!(
            "transform.apply_patterns to {function} {{\ntransform.apply_patterns.{set}\n}} : {ANY_OP}"
        ));
    }

    /// A handle of type `ty` to every op of that name. A step on it may replace any op, so the older handles
    /// are dropped.
    pub fn match_all(&mut self, name: &str, ty: &str) -> String {
        let handle = self.next_handle();
        self.line(format!(
            "{handle} = transform.structured.match ops{{[\"{name}\"]}} in %module : ({ANY_OP}) -> {ty}"
        ));
        (self.target, self.uneven_loop) = (None, None);
        handle
    }
}

/// The most trips that a loop makes. A bound that holds on every input is preferred, since a failure is
/// later tried on inputs that the generator has not seen.
pub(super) fn bound(nth: Loop) -> i64 {
    nth.static_bound.or(nth.most_trips).unwrap_or(UNKNOWN_TRIPS)
}

/// The type of a handle to ops of that name.
pub(super) fn handle_type(name: &str) -> String {
    format!("!transform.op<\"{name}\">")
}

/// A dictionary with some of these unit attributes.
pub(super) fn draw_flags(g: &mut Gen<'_, '_>, names: &[&str]) -> String {
    let chosen: Vec<&str> = names.iter().copied().filter(|_| g.choose.chance(FLAG_PERCENT)).collect();
    format!("{{{}}}", chosen.join(", "))
}
