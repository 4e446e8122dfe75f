//! The `clawscope` command.

fn main() -> std::process::ExitCode {
    clawscope::run(std::env::args_os())
}
