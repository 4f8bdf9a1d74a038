#![no_main]

mlir_refute_fuzz::target!("cast_chains");
