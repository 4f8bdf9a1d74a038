//! Our own interpreter and oracle never panic, even on IR that would not verify.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| mlir_refute::interpret(text));
