//! Our own reader and writer never panic or overflow the stack.

#![no_main]

use mlir_refute::ir::Module;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(module) = text.parse::<Module>() {
        let _ = module.to_string().parse::<Module>();
    }
});
