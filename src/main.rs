//! The `mlir-refute` command.

/// A run makes and drops millions of small values, on which the C library's allocator spends a fifth of the time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    mlir_refute::run_command_line()
}
