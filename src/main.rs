//! The `clawscope` command.

// With the static C library's own allocator, commands take up to a sixth longer.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    clawscope::run(std::env::args_os())
}
