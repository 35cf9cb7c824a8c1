use std::process::ExitCode;

fn main() -> ExitCode {
    // minifb crashes at launch if this names an input method that is not running, so the name
    // is put aside until there is text to type.
    #[cfg(target_os = "linux")]
    // SAFETY: no other thread exists yet, so none can be reading the environment.
    unsafe {
        if let Some(method) = std::env::var_os("XMODIFIERS") {
            std::env::set_var("PIXEL_SNAKE_XMODIFIERS", method);
        }
        std::env::set_var("XMODIFIERS", "@im=none");
    }
    pixel_snake::run(std::env::args_os())
}
