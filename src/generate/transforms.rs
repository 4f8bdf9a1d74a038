//! The steps of a schedule of the transform dialect, in its custom syntax.
//!
//! A schedule keeps what its ops leave to the caller: vector sizes cover the loops, only parallel loops
//! are given to threads, and padding changes no reduction.

use super::builder::Gen;
use super::size::Size;
use crate::interp::{domain, ignores_zeros, indexing_maps, may_trap};
use crate::ir::{AffineExpr, Attr, Op, Type, Value};

/// The unit attribute by which a schedule finds its op.
pub(super) const MARK: &str = "root";

const ANY: &str = "!transform.any_op";

/// Adds ops to the schedule, unless they would not apply.
type Step = fn(&mut Schedule, &mut Gen<'_, '_>) -> Option<()>;

const STEPS: &[(usize, Step)] = &[
    (7, Schedule::tile),
    (4, Schedule::tile_to_threads),
    (4, Schedule::fuse),
    (2, Schedule::interchange),
    (1, Schedule::specialize),
    (2, Schedule::split),
    (6, Schedule::split_reduction),
    (8, Schedule::tile_reduction),
    (4, Schedule::pad),
    (3, Schedule::pack),
    (8, Schedule::lower_packs),
    (8, Schedule::rewrite_named),
    (8, Schedule::peel),
    (7, Schedule::vectorize),
    (3, Schedule::vectorize_all),
    (3, Schedule::linalg_patterns),
    (12, Schedule::layout_patterns),
];

const LINALG_PATTERNS: &[&str] = &[
    "canonicalization",
    "linalg.tiling_canonicalization",
    "linalg.erase_unnecessary_inputs",
    "linalg.fold_unit_extent_dims_via_reshapes",
    "linalg.fold_unit_extent_dims_via_slices",
    "linalg.fold_add_into_dest",
    "scf.for_loop_canonicalization",
    "tensor.fold_tensor_subset_ops",
    "tensor.merge_consecutive_insert_extract_slice",
];

const LAYOUT_PATTERNS: &[&str] = &[
    "linalg.decompose_pack_unpack",
    "linalg.decompose_pack_unpack",
    "linalg.decompose_pad",
    "linalg.pad_vectorization",
    "tensor.fold_into_pack_and_unpack",
    "tensor.fold_tensor_empty",
    "tensor.bubble_up_extract_slice",
    "tensor.reassociative_reshape_folding",
    "tensor.decompose_concat",
    "tensor.rewrite_as_constant",
];

#[derive(Clone, Copy)]
struct Loop {
    /// The most trips that it makes.
    bound: i64,
    is_static: bool,
    /// Whether MLIR can tell the bound too.
    is_bounded: bool,
    is_reduction: bool,
}

/// The op that the next step transforms.
struct Focus {
    handle: String,
    loops: Vec<Loop>,
}

struct Schedule {
    /// The op that it starts from.
    root: Op,
    lines: Vec<String>,
    /// Absent once a step has left no one op to go on with.
    focus: Option<Focus>,
    /// A loop whose last tile may be partial.
    uneven_loop: Option<String>,
    is_generic: bool,
    has_packs: bool,
}

/// A module with a schedule of one to three steps for `root`, which has the attribute [`MARK`].
pub(super) fn schedule_for(g: &mut Gen<'_, '_>, root: Op) -> Op {
    let mut schedule = Schedule::new(g, root);
    let mut wanted = g.choose.count(1..=3, 45);
    for _ in 0..24 {
        if wanted > 0 && g.choose.weighted(STEPS)(&mut schedule, g).is_some() {
            wanted -= 1;
        }
    }
    Op::verbatim(format!(
        "module attributes {{transform.with_named_sequence}} {{\n\
         transform.named_sequence @__transform_main(%module: {ANY} {{transform.readonly}}) {{\n\
         {}\ntransform.yield\n}}\n}}",
        schedule.lines.join("\n")
    ))
}

fn handles(count: usize) -> String {
    vec![ANY; count].join(", ")
}

fn typed(name: &str) -> String {
    format!("!transform.op<\"{name}\">")
}

/// A dictionary with some of these unit attributes.
fn flags(g: &mut Gen<'_, '_>, names: &[&str]) -> String {
    let chosen: Vec<&str> = names.iter().copied().filter(|_| g.choose.chance(45)).collect();
    format!("{{{}}}", chosen.join(", "))
}

fn count_tiled(sizes: &[i64]) -> usize {
    sizes.iter().filter(|&&size| size != 0).count()
}

impl Schedule {
    fn new(g: &mut Gen<'_, '_>, root: Op) -> Schedule {
        let measured = |nth: crate::interp::Loop<'_>| {
            let size = nth.extent.and_then(|(value, dim)| g.known(value)?.shape.get(dim).copied());
            let is_static = size.is_some_and(|size| size.is_static);
            Loop {
                bound: size.map_or(4, Size::largest),
                is_static,
                is_bounded: is_static,
                is_reduction: nth.is_reduction,
            }
        };
        let loops = domain(&root).unwrap_or_default().into_iter().map(measured).collect();
        // Only a padding with one value can be tiled or vectorized.
        let varies = root.name == "tensor.pad"
            && root
                .body()
                .is_some_and(|body| body.ops.len() > 1 || body.args.iter().any(|index| body.uses(index)));
        let (is_generic, has_packs) = (root.name == "linalg.generic", root.name.ends_with("pack"));
        Schedule {
            root,
            lines: vec![format!(
                "%op = transform.structured.match attributes {{{MARK}}} in %module : ({ANY}) -> {ANY}"
            )],
            focus: (!varies).then(|| Focus { handle: "%op".into(), loops }),
            uneven_loop: None,
            is_generic,
            has_packs,
        }
    }

    /// Adds an op of one operand and `count` results, and gives these.
    fn add(&mut self, op: &str, count: usize) -> Vec<String> {
        let name = format!("%h{}", self.lines.len());
        let types = if count == 1 { ANY.into() } else { format!("({})", handles(count)) };
        self.lines.push(format!("{name}:{count} = transform.{op} : ({ANY}) -> {types}"));
        (0..count).map(|result| format!("{name}#{result}")).collect()
    }

    /// Transforms the op in focus, and goes on with the first result.
    fn advance(&mut self, name: &str, arguments: &str, count: usize) -> Option<Vec<String>> {
        let op = format!("structured.{name} {} {arguments}", self.focus.as_ref()?.handle);
        let results = self.add(&op, count);
        self.focus.as_mut()?.handle = results[0].clone();
        Some(results)
    }

    /// Transforms the op in focus into several.
    fn conclude(&mut self, name: &str, arguments: &str, count: usize) -> Option<()> {
        self.advance(name, arguments, count)?;
        self.focus = None;
        Some(())
    }

    /// A handle of that type to every op of that name. What follows may replace any op.
    fn every(&mut self, name: &str, ty: &str) -> String {
        let handle = format!("%h{}", self.lines.len());
        self.lines.push(format!(
            "{handle} = transform.structured.match ops{{[\"{name}\"]}} in %module : ({ANY}) -> {ty}"
        ));
        (self.focus, self.uneven_loop) = (None, None);
        handle
    }

    fn loops(&self) -> Option<Vec<Loop>> {
        Some(self.focus.as_ref()?.loops.clone())
    }

    fn is_structured(&self) -> bool {
        self.root.name.starts_with("linalg.") && !self.root.name.ends_with("pack")
    }

    /// The loops, if the op is a structured one on tensors.
    fn tensor_loops(&self) -> Option<Vec<Loop>> {
        self.loops().filter(|_| self.is_structured() && !self.root.results.is_empty())
    }

    /// Whether each operand is indexed by distinct loops alone, as packing and vectorizing require.
    fn is_projected(&self) -> bool {
        indexing_maps(&self.root)
            .is_ok_and(|maps| maps.iter().all(|map| map.as_projected_permutation().is_some()))
    }

    /// Whether each output is combined with a term by one op, which is all that reads it.
    fn accumulates(&self) -> bool {
        let Some((body, exit)) = self.root.body().and_then(|body| Some((body, body.ops.last()?))) else {
            return false;
        };
        body.args.iter().rev().zip(exit.operands.iter().rev()).all(|(carried, yielded)| {
            let readers: Vec<&Op> = body.ops.iter().filter(|op| op.operands.contains(carried)).collect();
            matches!(readers[..], [combiner] if combiner.results == [yielded.clone()] && combiner.operands.len() == 2)
        })
    }

    /// The loops, if the op accumulates into just one tensor.
    fn sole_reduction(&self) -> Option<Vec<Loop>> {
        self.tensor_loops().filter(|_| self.root.results.len() == 1 && self.accumulates())
    }

    /// A size for some of the loops that pass `test`, at least one, and zero for the rest.
    fn sizes(&self, g: &mut Gen<'_, '_>, test: impl Fn(&Loop) -> bool) -> Option<Vec<i64>> {
        let loops = self.loops()?;
        let sure = g.choose.any((0..loops.len()).filter(|&dim| test(&loops[dim])))?;
        let size = |(dim, nth): (usize, &Loop)| match dim == sure || (test(nth) && g.choose.chance(40)) {
            true => g.choose.pick(&[2, 1, 3, 2, 4]),
            false => 0,
        };
        Some(loops.iter().enumerate().map(size).collect())
    }

    /// Narrows the loops to a tile, and remembers the innermost of the `tile_loops` that is uneven.
    fn narrow(&mut self, sizes: &[i64], tile_loops: &[String]) -> Option<()> {
        let tiled = self.focus.as_mut()?.loops.iter_mut().zip(sizes).filter(|(_, size)| **size != 0);
        for (position, (nth, &size)) in tiled.enumerate() {
            nth.is_bounded = true;
            if !nth.is_static || (nth.bound > size && nth.bound % size != 0) {
                nth.is_static = false;
                self.uneven_loop = tile_loops.get(position).filter(|_| size > 1 && !self.has_packs).cloned();
            }
            // A dynamic loop is bounded by its tile alone, on the inputs of a later search too.
            nth.bound = if nth.is_static { nth.bound.min(size) } else { size };
        }
        Some(())
    }

    fn tile(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        let sizes = self.sizes(g, |_| true)?;
        let order = g.choose.chance(25).then(|| g.choose.permutation(sizes.len()));
        let interchange = order.as_ref().map_or(String::new(), |order| format!("interchange = {order:?}"));
        let results = self.advance(
            "tile_using_for",
            &format!("tile_sizes {sizes:?} {interchange}"),
            1 + count_tiled(&sizes),
        )?;
        self.narrow(&sizes, if order.is_some() { &[] } else { &results[1..] })
    }

    fn tile_to_threads(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        let sizes = self.sizes(g, |nth| !nth.is_reduction)?;
        if g.choose.chance(40) {
            return self.conclude("tile_using_forall", &format!("num_threads {sizes:?}"), 2);
        }
        self.advance("tile_using_forall", &format!("tile_sizes {sizes:?}"), 2)?;
        self.narrow(&sizes, &[])
    }

    fn fuse(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        self.root.results.first()?;
        let has_keywords = g.features.has("fuse with keywords");
        let uses_threads = has_keywords && g.choose.chance(25);
        let sizes = self.sizes(g, |nth| !(uses_threads && nth.is_reduction))?;
        let (arguments, loops) = match has_keywords {
            true if uses_threads => (format!("tile_sizes {sizes:?} {{use_forall}}"), 1),
            true => (format!("tile_sizes {sizes:?} {}", flags(g, &["apply_cleanup"])), count_tiled(&sizes)),
            false if g.features.has("fuse with a list") => (format!("{sizes:?}"), count_tiled(&sizes)),
            false => (format!("{{tile_sizes = {sizes:?}}}"), count_tiled(&sizes)),
        };
        self.advance("fuse", &arguments, 1 + loops)?;
        self.narrow(&sizes, &[])
    }

    fn generalize(&mut self) -> Option<()> {
        self.loops().filter(|_| self.is_structured() && self.root.name != "linalg.map")?;
        if !std::mem::replace(&mut self.is_generic, true) {
            self.advance("generalize", "", 1)?;
        }
        Some(())
    }

    fn interchange(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        let loops = self.loops().filter(|loops| loops.len() > 1)?;
        self.generalize()?;
        let order = g.choose.permutation(loops.len());
        self.advance("interchange", &format!("iterator_interchange = {order:?}"), 1)?;
        self.focus.as_mut()?.loops = order.into_iter().map(|dim| loops[dim]).collect();
        Some(())
    }

    /// Only what began as a named op is likely to have a name.
    fn specialize(&mut self, _: &mut Gen<'_, '_>) -> Option<()> {
        (!matches!(self.root.name(), "linalg.generic" | "linalg.reduce")).then_some(())?;
        self.generalize()?;
        self.conclude("specialize", "", 1)
    }

    fn split(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        let loops = self.loops().filter(|_| self.is_structured())?;
        let dim = g.choose.any((0..loops.len()).filter(|&dim| loops[dim].bound > 1))?;
        let (point, handle) = (g.choose.range(1..=loops[dim].bound - 1), self.focus.take()?.handle);
        self.lines
            .push(format!("transform.structured.split {handle} after {point} {{dimension = {dim}}} : {ANY}"));
        Some(())
    }

    fn split_reduction(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        let loops = self.sole_reduction()?;
        let reductions: Vec<&Loop> = loops.iter().filter(|nth| nth.is_reduction).collect();
        let [only @ Loop { is_static: true, .. }] = reductions[..] else { return None };
        let factor = g.choose.any((2..=only.bound).filter(|factor| only.bound % factor == 0))?;
        let dim = g.choose.below(self.root.results[0].ty().shape().len() + 1);
        let option = g.choose.pick(&["", "", ", inner_parallel", ", use_scaling_algorithm", ", use_alloc"]);
        self.conclude(
            "split_reduction",
            &format!("{{split_factor = {factor}, insert_split_dimension = {dim}{option}}}"),
            4,
        )
    }

    fn tile_reduction(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        self.sole_reduction()?;
        let sizes = self.sizes(g, |nth| nth.is_reduction)?;
        if g.choose.chance(35) {
            return self.conclude("tile_reduction_using_forall", &format!("by num_threads = {sizes:?}"), 4);
        }
        self.conclude("tile_reduction_using_for", &format!("by tile_sizes = {sizes:?}"), 4)
    }

    fn pad(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        let has_scalar = self.root.operands.iter().any(|operand| operand.ty().as_shaped().is_none());
        self.tensor_loops().filter(|_| !has_scalar && !may_trap(&self.root) && self.is_projected())?;
        let is_neutral = ignores_zeros(&self.root);
        let sizes = self.sizes(g, |nth| nth.is_bounded && (is_neutral || !nth.is_reduction))?;
        let (dims, multiples): (Vec<usize>, Vec<i64>) =
            sizes.iter().enumerate().filter(|(_, size)| **size != 0).unzip();
        let value = |operand: &Value| match operand.ty().element() {
            ty @ Type::Float(_) => format!("0.0 : {ty}"),
            ty => format!("0 : {ty}"),
        };
        let values = self.root.operands.iter().map(value).collect::<Vec<_>>().join(", ");
        let nofold: Vec<usize> = self.root.operands.iter().map(|_| g.choose.below(2)).collect();
        let copy = g.choose.pick(&["none", "linalg.copy", "bufferization.materialize_in_destination"]);
        let arguments = format!(
            "pad_to_multiple_of {multiples:?} {{padding_values = [{values}], padding_dimensions = {dims:?}, \
             nofold_flags = {nofold:?}, copy_back_op = \"{copy}\"}}"
        );
        self.advance("pad", &arguments, 3)?;
        for (dim, multiple) in dims.into_iter().zip(multiples) {
            let nth = &mut self.focus.as_mut()?.loops[dim];
            nth.bound = (nth.bound + multiple - 1) / multiple * multiple;
        }
        Some(())
    }

    fn pack(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        self.tensor_loops().filter(|_| self.is_projected())?;
        let sizes = self.sizes(g, |_| true)?;
        self.has_packs = true;
        self.conclude("pack", &format!("packed_sizes = {sizes:?}"), 1)
    }

    fn lower_packs(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        std::mem::take(&mut self.has_packs).then_some(())?;
        let unpacks = self.root.name.ends_with("unpack") || (self.is_structured() && g.choose.chance(50));
        let (name, results): (_, &[&str]) = match unpacks {
            true => (
                "unpack",
                &["tensor.empty", "linalg.transpose", "tensor.collapse_shape", "tensor.extract_slice"],
            ),
            false => ("pack", &["tensor.pad", "tensor.expand_shape", "linalg.transpose"]),
        };
        let full = format!("{}.{name}", g.pack_dialect());
        let (ty, results) =
            (typed(&full), results.iter().map(|name| typed(name)).collect::<Vec<_>>().join(", "));
        let handle = self.every(&full, &ty);
        self.lines.push(format!("transform.structured.lower_{name} {handle} : ({ty}) -> ({results})"));
        Some(())
    }

    /// The transforms that each know a few named ops.
    fn rewrite_named(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        let loops = self.loops().filter(|_| !self.is_generic)?;
        let is_static = loops.iter().all(|nth| nth.is_static);
        let is_window = ["nhwc", "nchw"].iter().any(|layout| self.root.name.contains(layout));
        match self.root.name() {
            "linalg.matmul" | "linalg.batch_matmul" if !self.root.results.is_empty() => {
                self.conclude("transpose_matmul", g.choose.pick(&["<lhs>", "<rhs>"]), 1)
            }
            "linalg.conv_2d_nhwc_fhwc" if g.choose.chance(50) => self.conclude("transpose_conv2d", "", 1),
            name if is_window && is_static && name.contains("conv") && g.choose.chance(50) => {
                self.conclude("convert_conv2d_to_img2col", "", 2)
            }
            // A window decomposes once it and the output are one row high.
            _ if is_window => {
                let slides = |expr: &&AffineExpr| expr.as_dim().is_none();
                let rows = indexing_maps(&self.root).ok()?.first()?.results.iter().find(slides)?.clone();
                let size = |dim| i64::from(rows.any(&|expr| expr.as_dim() == Some(dim)));
                let sizes: Vec<i64> = (0..loops.len()).map(size).collect();
                self.advance("tile_using_for", &format!("tile_sizes {sizes:?}"), 1 + count_tiled(&sizes))?;
                self.conclude("decompose", "", 1)
            }
            _ => None,
        }
    }

    fn peel(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        let (handle, ty, cast) =
            (self.uneven_loop.take()?, typed("scf.for"), format!("%h{}", self.lines.len()));
        let front = g.choose.chance(30);
        self.lines.push(format!("{cast} = transform.cast {handle} : {ANY} to {ty}"));
        self.lines.push(format!(
            "transform.loop.peel {cast} {{peel_front = {front}}} : ({ty}) -> ({})",
            handles(2)
        ));
        self.focus = None;
        Some(())
    }

    fn vectorize(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        let (loops, is_pad) = (self.loops()?, self.root.name == "tensor.pad");
        let is_static = loops.iter().all(|nth| nth.is_static);
        let applies = if self.is_structured() {
            let reduces = loops.iter().any(|nth| nth.is_reduction);
            let is_plain = self.is_projected() || (is_static && self.root.name.contains("wc"));
            is_plain && loops.iter().all(|nth| nth.bound > 0) && (!reduces || self.accumulates())
        } else {
            let low = self.root.attr("static_low").and_then(Attr::as_ints).unwrap_or_default();
            let is_fixed = |value: &Value| !value.ty().shape().contains(&crate::ir::DYNAMIC);
            self.lines.len() == 1
                && low.iter().all(|&low| low == 0)
                && (is_pad || self.root.operands.iter().all(is_fixed))
        };
        applies.then_some(())?;
        let is_masked =
            is_pad || (self.is_structured() && self.is_projected() && (!is_static || g.choose.chance(35)));
        let sizes: Vec<i64> = loops.iter().map(|nth| nth.bound + g.choose.pick(&[0, 0, 1, 2])).collect();
        let sizes = if is_masked { format!("vector_sizes {sizes:?}") } else { String::new() };
        let (options, handle) =
            (flags(g, &["create_named_contraction", "vectorize_nd_extract"]), self.focus.take()?.handle);
        self.lines.push(format!("transform.structured.vectorize {handle} {sizes} {options} : {ANY}"));
        Some(())
    }

    fn vectorize_all(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        let options = [
            "vectorize_padding",
            "fold_type_extensions_into_contract",
            "flatten_1d_depthwise_conv",
            "disable_multi_reduction_to_contract_patterns",
            "disable_transfer_permutation_map_lowering_patterns",
        ];
        let function = self.every("func.func", ANY);
        self.add(
            &format!("structured.vectorize_children_and_apply_patterns {function} {}", flags(g, &options)),
            1,
        );
        self.has_packs = false;
        Some(())
    }

    fn linalg_patterns(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        let set = g.choose.pick(LINALG_PATTERNS);
        self.patterns(g, set)
    }

    fn layout_patterns(&mut self, g: &mut Gen<'_, '_>) -> Option<()> {
        (self.has_packs || !self.is_structured()).then_some(())?;
        let set = g.choose.pick(LAYOUT_PATTERNS);
        self.patterns(g, set)
    }

    fn patterns(&mut self, g: &Gen<'_, '_>, set: &str) -> Option<()> {
        g.features.has(set).then_some(())?;
        let function = self.every("func.func", ANY);
        self.lines.push(format!(
            "transform.apply_patterns to {function} {{ transform.apply_patterns.{set} }} : {ANY}"
        ));
        Some(())
    }
}
