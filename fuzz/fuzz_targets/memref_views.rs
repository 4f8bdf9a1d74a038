#![no_main]

mlir_refute_fuzz::target!("memref_views");
