//! The build script: rebuilds when the assets change, and gives the Windows program its icon.

fn main() {
    // Packs are embedded a folder at a time, and the compiler cannot see a file being added.
    println!("cargo::rerun-if-changed=assets");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let mut resources = winresource::WindowsResource::new();
    resources
        .set_icon("assets/desktop/pixel-snake.ico")
        .set_manifest(include_str!("../assets/desktop/pixel-snake.manifest"))
        .set("ProductName", "Pixel Snake")
        .set("FileDescription", "Pixel Snake");
    // The game plays without them, so a missing resource compiler does not stop the build.
    if let Err(error) = resources.compile() {
        println!("cargo::warning=snake.exe will have no icon: {error}");
    }
}
