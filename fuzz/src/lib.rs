//! Connects a generator of mlir-refute to libFuzzer.

use std::sync::atomic::AtomicU8;

/// libFuzzer reads this section as more coverage. It carries what the subject did.
#[used]
#[cfg_attr(target_os = "linux", unsafe(link_section = "__libfuzzer_extra_counters"))]
pub static COUNTERS: [AtomicU8; 1 << 16] = [const { AtomicU8::new(0) }; 1 << 16];

/// The store of this checkout.
pub const CRASHES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../crashes");

/// Defines the fuzz target for the generator of that name.
#[macro_export]
macro_rules! target {
    ($name:literal) => {
        use libfuzzer_sys::arbitrary::{Arbitrary, Result, Unstructured};

        static TARGET: mlir_refute::FuzzTarget = mlir_refute::FuzzTarget::new($name, $crate::CRASHES);

        /// The input's bytes, which `cargo fuzz fmt` shows as MLIR.
        struct Program<'a>(&'a [u8]);

        impl<'a> Arbitrary<'a> for Program<'a> {
            fn arbitrary(input: &mut Unstructured<'a>) -> Result<Self> {
                input.bytes(input.len()).map(Program)
            }
        }

        impl std::fmt::Debug for Program<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&TARGET.show(self.0))
            }
        }

        libfuzzer_sys::fuzz_target!(|program: Program<'_>| TARGET.run(program.0, &$crate::COUNTERS));
    };
}
