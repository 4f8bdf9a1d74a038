#![no_main]

mlir_refute_fuzz::target!("modules");
