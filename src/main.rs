//! The `mlir-refute` command.

fn main() -> std::process::ExitCode {
    mlir_refute::run_command_line()
}
