//! What each pass may assume, and what it may trade away. The project's configuration adds to the table.

use crate::interp::Flag;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::OnceLock;

/// One clause of a contract.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Clause {
    /// It replaces `math` ops by formulas, which it may go on to fold.
    ApproximatesMath,
    /// It may treat each float op as if it had `nnan`, `ninf`, `nsz`, or `reassoc`, `arcp` and `contract`.
    AssumesNoNans,
    AssumesNoInfinities,
    IgnoresSignOfZero,
    Reassociates,
    /// It may round the operands of float ops other than sums to `f16` or `bf16`.
    NarrowsFloats,
    /// An input on which an assertion fails does not count.
    AssumesAssertionsHold,
    /// An input on which `index` arithmetic leaves 31 bits does not count.
    AssumesSmallIndices,
    /// Nor does one on which an `i64` does.
    AssumesSmallIntegers,
    /// It may take the loops that it distributes for parallel, so only their own order of iteration counts.
    AssumesParallelLoops,
    /// Whoever runs it must know that it is legal.
    CallerChecksLegality,
    /// No iteration of a sequential loop may depend on another.
    NeedsIndependentIterations,
    /// It may change the order in which a sequential loop sums or multiplies floats.
    ReordersLoopSums,
    /// It must leave no buffer unfreed.
    FreesBuffers,
    /// It may take a private function that nothing refers to for dead code.
    NeedsCallers,
    /// No integer set may be semi-affine.
    NeedsAffineSets,
    /// The program's transform schedule must keep the promises that its steps ask for.
    NeedsSoundSchedule,
}

/// Each name stands for the passes that it matches. It may start or end with `*`. With `{option}` or
/// `{option=value}` after it, it holds only where that option is set.
const UPSTREAM: &[(&str, Clause)] = &[
    ("*math*", Clause::ApproximatesMath),
    // The dialect allows semi-affine maps but only affine sets, and its analyses rely on that.
    ("affine-*", Clause::NeedsAffineSets),
    // It does no dependence analysis.
    ("convert-affine-for-to-gpu", Clause::AssumesParallelLoops),
    ("remove-dead-values", Clause::NeedsCallers),
    // Its description leaves it to the caller to know that the permutation is legal.
    ("test-loop-permutation", Clause::NeedsIndependentIterations),
    ("affine-parallelize{parallel-reductions}", Clause::ReordersLoopSums),
    ("affine-super-vectorize{vectorize-reductions}", Clause::ReordersLoopSums),
    ("affine-loop-unroll-jam", Clause::ReordersLoopSums),
    ("transform-interpreter", Clause::ReordersLoopSums),
    ("*buffer-deallocation", Clause::FreesBuffers),
    ("buffer-deallocation-pipeline", Clause::FreesBuffers),
    ("*{index-bitwidth}", Clause::CallerChecksLegality),
    // It drops signedness from all ops, although only `tosa.rescale` has flags that stand in for it.
    ("tosa-convert-integer-type-to-signless", Clause::CallerChecksLegality),
    // They compute in whatever types the target has, and take `index` to fit the widest.
    ("*-to-spirv", Clause::CallerChecksLegality),
    ("*-emulate-wide-int", Clause::AssumesSmallIndices),
    // Unless `force-32bit-vector-indices` is switched off, masks are computed in 32 bits.
    ("convert-vector-to-llvm", Clause::AssumesSmallIndices),
    // These change what a function computes, to show that a utility works.
    ("test-clone", Clause::CallerChecksLegality),
    ("test-scf-for-utils", Clause::CallerChecksLegality),
    ("tosa-narrow-f64-to-f32", Clause::CallerChecksLegality),
    ("tosa-narrow-i64-to-i32", Clause::AssumesSmallIntegers),
    ("transform-interpreter", Clause::NeedsSoundSchedule),
];

/// The clauses for each name, as in [`UPSTREAM`].
pub(crate) type Contracts = BTreeMap<String, Vec<Clause>>;

static PROJECT: OnceLock<Contracts> = OnceLock::new();

/// Adds the project's contracts, for the whole process. Only the first call counts.
pub(crate) fn install_contracts(contracts: Contracts) {
    PROJECT.get_or_init(|| contracts);
}

/// `options` are those of the pass, each as `name` or `name=value`.
fn matches(pattern: &str, pass: &str, options: &[&str]) -> bool {
    if let Some((pattern, wanted)) = pattern.strip_suffix('}').and_then(|inside| inside.split_once('{')) {
        let is_set = |option: &&str| {
            let (name, value) = option.split_once('=').unwrap_or((option, "true"));
            *option == wanted || (name == wanted && !["false", "0"].contains(&value))
        };
        return options.iter().any(is_set) && matches(pattern, pass, &[]);
    }
    let text = pattern.trim_matches('*');
    match (pattern.starts_with('*'), pattern.ends_with('*')) {
        (true, true) => pass.contains(text),
        (true, false) => pass.ends_with(text),
        (false, true) => pass.starts_with(text),
        (false, false) => pass == text,
    }
}

/// A set of clauses. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Contract(u32);

impl Contract {
    /// All clauses of all these passes, each given by its name and its options.
    pub fn of<'a>(passes: impl IntoIterator<Item = (&'a str, Vec<&'a str>)>) -> Contract {
        let project = PROJECT.get().into_iter().flatten();
        let project =
            project.flat_map(|(name, clauses)| clauses.iter().map(|&clause| (name.as_str(), clause)));
        let table = UPSTREAM.iter().copied().chain(project);
        let clauses = passes
            .into_iter()
            .flat_map(|(pass, options)| table.clone().filter(move |(name, _)| matches(name, pass, &options)));
        clauses.map(|(_, clause)| clause).collect()
    }

    pub fn has(self, clause: Clause) -> bool {
        self.0 >> clause as u16 & 1 == 1
    }

    /// The flags that the pass may take every float op to have.
    pub(super) fn fast_math(self) -> Flag {
        let flags = [
            (Clause::AssumesNoNans, Flag::NNAN),
            (Clause::AssumesNoInfinities, Flag::NINF),
            (Clause::IgnoresSignOfZero, Flag::NSZ),
            (Clause::Reassociates, Flag::REASSOC | Flag::ARCP | Flag::CONTRACT),
            (Clause::NarrowsFloats, Flag::NARROW),
        ];
        flags.into_iter().filter(|&(clause, _)| self.has(clause)).map(|(_, flag)| flag).collect()
    }
}

impl FromIterator<Clause> for Contract {
    fn from_iter<I: IntoIterator<Item = Clause>>(clauses: I) -> Contract {
        Contract(clauses.into_iter().fold(0, |bits, clause| bits | 1 << clause as u16))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pipeline_has_the_clauses_of_all_its_passes() {
        let of = |names: &[&'static str]| Contract::of(names.iter().map(|&name| (name, Vec::new())));
        let contract = of(&["cse", "test-expand-math", "affine-loop-tile"]);
        assert_eq!(contract, [Clause::ApproximatesMath, Clause::NeedsAffineSets].into_iter().collect());
        assert_eq!(of(&["lower-affine", "test-loop-permutations"]), Contract::default());
    }

    #[test]
    fn a_name_with_an_option_matches_only_where_that_is_set() {
        let settings: [&[&str]; 5] = [&[], &["on=false"], &["only"], &["on"], &["size=2", "on=1"]];
        assert_eq!(settings.map(|set| matches("a*{on}", "ab", set)), [false, false, false, true, true]);
        assert!(matches("*{on=false}", "b", &["on=false"]) && !matches("a{on}", "b", &["on"]));
    }
}
