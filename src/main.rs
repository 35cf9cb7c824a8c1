use std::process::ExitCode;

fn main() -> ExitCode {
    // The window library crashes at launch if this names an input method that is not running.
    #[cfg(target_os = "linux")]
    // SAFETY: no other thread exists yet, so none can be reading the environment.
    unsafe {
        std::env::set_var("XMODIFIERS", "@im=none");
    }
    pixel_snake::run(std::env::args_os())
}
