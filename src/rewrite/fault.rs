//! The faults that can be switched on in the built-in passes, and the switches.

use super::Pass;
use std::cell::Cell;

/// What is known about a fault.
struct Row {
    name: &'static str,
    description: &'static str,
    pass: Pass,
    pull_requests: &'static [u32],
}

/// Declares [`Fault`] and its table from one list, so that the two cannot drift apart.
macro_rules! faults {
    ($($pass:ident { $($fault:ident = $name:literal $(($pr:literal))?: $description:literal,)* })*) => {
        /// A mistake in a built-in pass: one that MLIR has made, or a planted one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Fault {
            $($($fault,)*)*
        }

        impl Fault {
            pub const ALL: &[Fault] = &[$($(Fault::$fault,)*)*];
        }

        const TABLE: &[Row] = &[$($(
            Row { name: $name, description: $description, pass: Pass::$pass, pull_requests: &[$($pr)?] },
        )*)*];
    };
}

faults! {
    Decompose {
        DecomposeOutputArgument = "decompose-output-argument" (238168):
            "uses of an output block argument keep their old position",
        DecomposeReduction = "decompose-reduction":
            "splits an op that has reduction loops",
        DecomposeFreshOutput = "decompose-fresh-output":
            "the first statement reads its new, empty destination for the output",
        DecomposeIdentityRead = "decompose-identity-read":
            "reads an intermediate tensor without its permutation",
        DecomposeSizePosition = "decompose-size-position":
            "takes the n-th dynamic size from dimension n",
        DecomposeSwappedOperands = "decompose-swapped-operands":
            "swaps the operands of the statement that it splits off",
    }
    Specialize {
        ContractionNegf = "contraction-negf" (198725):
            "looks through a negation of a factor",
        ContractionBitcast = "contraction-bitcast" (198725):
            "takes a bitcast of a factor for a conversion",
        ContractionCastChain = "contraction-cast-chain" (198725):
            "takes a chain of casts for one cast",
        ContractionCastOfProduct = "contraction-cast-of-product" (198725):
            "takes a cast of the product for casts of the factors",
        ContractionAlwaysSigned = "contraction-always-signed":
            "forgets that the casts were unsigned",
        ContractionMixedSigns = "contraction-mixed-signs":
            "accepts one signed and one unsigned cast",
        ContractionDefaultMaps = "contraction-default-maps":
            "drops the transposed maps of a matmul",
        ContractionBooleanSum = "contraction-boolean-sum":
            "accepts addi on i1, where the named op has ori",
        ContractionAnySum = "contraction-any-sum":
            "accepts any binary op as the addition",
        ContractionAnyProduct = "contraction-any-product":
            "accepts any binary op as the multiplication",
        ContractionAnyAccumulator = "contraction-any-accumulator":
            "does not check that the product is added to the output",
        ContractionAnyFactors = "contraction-any-factors":
            "does not check that the factors are the two inputs",
        UnfoldScalarOperand = "unfold-scalar-operand" (208466):
            "panics on a scalar operand, which it takes for a tensor",
        UnfoldInvertedPermutation = "unfold-inverted-permutation":
            "transposes by the inverse permutation",
        UnfoldBroadcastOnly = "unfold-broadcast-only":
            "omits the transpose of an input that is also broadcast",
        UnfoldLeadingBroadcast = "unfold-leading-broadcast":
            "always broadcasts along the leading dimensions",
        UnfoldStaleMap = "unfold-stale-map":
            "keeps the permuted map on a transposed input",
    }
    Generalize {
        GeneralizeDefaultMaps = "generalize-default-maps":
            "ignores the maps that a matmul states",
        GeneralizeInvertedTranspose = "generalize-inverted-transpose":
            "reads a transpose's input by the inverse map",
        GeneralizeLeadingBroadcast = "generalize-leading-broadcast":
            "takes a broadcast's added dimensions to be the leading ones",
        GeneralizeSignedCasts = "generalize-signed-casts":
            "makes unsigned casts signed",
        GeneralizeSwappedArguments = "generalize-swapped-arguments":
            "swaps the block arguments of two inputs",
    }
    DropMapDestination {
        MapReadsDestination = "map-reads-destination" (235745):
            "the verifier lets a body read its destination",
        MapFirstOperandOnly = "map-first-operand-only":
            "the verifier looks only at the first operand of each statement",
        MapSizePosition = "map-size-position":
            "takes the n-th dynamic size from dimension n",
    }
    ExpandIndexOps {
        BasisDropsLast = "basis-drops-last":
            "drops the last element of the basis in place of the outer bound",
        BasisOuterOperand = "basis-outer-operand":
            "drops a dynamic outer bound but not its operand",
        BasisStrideNotProduct = "basis-stride-not-product":
            "takes the next element of the basis for the stride",
        DelinearizeTruncates = "delinearize-truncates":
            "rounds the leading result toward zero",
        DelinearizeNegativeRemainder = "delinearize-negative-remainder":
            "does not correct a negative remainder",
        DelinearizeUnsignedRemainder = "delinearize-unsigned-remainder":
            "takes the remainder of a negative index as unsigned",
        DelinearizeTestsIndex = "delinearize-tests-index":
            "corrects the remainder whenever the index is negative",
        DelinearizeCorrectsZero = "delinearize-corrects-zero":
            "corrects a remainder of zero too",
        DelinearizeCorrectionNuw = "delinearize-correction-nuw":
            "marks the correction of a negative remainder nuw",
        LinearizeStrideNuw = "linearize-stride-nuw":
            "marks stride products nuw without disjoint",
        LinearizeTermNuw = "linearize-term-nuw":
            "marks scaled indices nuw without disjoint",
        LinearizeDisjointNuw = "linearize-disjoint-nuw":
            "marks scaled indices nuw under disjoint, though the first may be negative",
        LinearizeSumNuw = "linearize-sum-nuw":
            "marks the sum nuw",
        LinearizeUnsortedStrides = "linearize-unsorted-strides":
            "sorts the indices by loop depth but not their strides",
    }
    ReduceStrength {
        DivuiSkipsCorrection = "divui-skips-correction":
            "shortens a multiplier that needs one bit more than the type",
        DivsiShortShift = "divsi-short-shift":
            "takes the last shift that was not precise enough",
        RemuiDoubleMultiplier = "remui-double-multiplier":
            "rounds the multiplier up to a double",
        RemsiRoundsUpTwice = "remsi-rounds-up-twice":
            "adds one to a multiplier that is rounded up already",
        CeildivuiSpareBit = "ceildivui-spare-bit":
            "picks the multiplier as if the dividend's top bit were clear",
        FloordivsiSpareBit = "floordivsi-spare-bit":
            "takes the sign bit off the range of the dividend twice",
        ComparisonSignedLowHalf = "comparison-signed-low-half":
            "compares the low halves of signed numbers as signed",
        EqualityAddsHalves = "equality-adds-halves":
            "adds the differences of the halves, which may cancel",
        ProductNeverWraps = "product-never-wraps":
            "takes a product to be a multiple of its constant factor",
        ConversionRoundsTwice = "conversion-rounds-twice":
            "converts a wide integer to f32 by way of f64",
    }
}

impl Fault {
    pub fn from_name(name: &str) -> Option<Fault> {
        Fault::ALL.iter().copied().find(|fault| fault.name() == name)
    }

    pub fn name(self) -> &'static str {
        TABLE[self as usize].name
    }

    /// What the pass does wrong, in one line.
    pub fn description(self) -> &'static str {
        TABLE[self as usize].description
    }

    pub fn pass(self) -> Pass {
        TABLE[self as usize].pass
    }

    /// The llvm-project pull request that addresses a historical fault. `None` for a planted one.
    pub fn pull_request(self) -> Option<u32> {
        TABLE[self as usize].pull_requests.first().copied()
    }

    /// Whether it is wrong for so few inputs that it may take a solver to find one.
    pub fn is_rare(self) -> bool {
        self.pass() == Pass::ReduceStrength
    }

    fn bit(self) -> u64 {
        const { assert!(Fault::ALL.len() <= 64) };
        1 << self as u32
    }
}

/// The faults that are on during one run of a pass, and which of them have changed a decision.
#[derive(Default)]
pub(crate) struct Faults {
    active: u64,
    struck: Cell<u64>,
}

impl Faults {
    pub fn new(active: &[Fault]) -> Faults {
        Faults { active: active.iter().fold(0, |bits, fault| bits | fault.bit()), struck: Cell::new(0) }
    }

    /// The faults that have changed a decision so far.
    pub fn struck(&self) -> impl Iterator<Item = Fault> {
        Fault::ALL.iter().copied().filter(|fault| self.struck.get() & fault.bit() != 0)
    }

    /// Whether the fault is on. Ask only where the answer changes what the pass does.
    pub(super) fn strikes(&self, fault: Fault) -> bool {
        let bit = self.active & fault.bit();
        self.struck.set(self.struck.get() | bit);
        bit != 0
    }

    /// A condition that the fault forgets to check.
    pub(super) fn check(&self, fault: Fault, condition: bool) -> bool {
        condition || self.strikes(fault)
    }

    /// A choice that the fault gets wrong.
    pub(super) fn pick<T: PartialEq>(&self, fault: Fault, right: T, wrong: T) -> T {
        if right != wrong && self.strikes(fault) { wrong } else { right }
    }
}
