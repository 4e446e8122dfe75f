//! Following each kind of launcher to its package.

use crate::home::{Home, symlink};

const RELEASE: &str = "2026.5.28";

fn with_package(folder: &str) -> Home {
    let mut home = Home::new();
    let package = home.path().join(folder);
    home.write(
        package.join("package.json"),
        format!(r#"{{"name": "openclaw", "version": "{RELEASE}"}}"#),
    );
    home.write(package.join("openclaw.mjs"), "")
        .write("AGENTS.md", "a");
    home.put_on_path("bin");
    home
}

fn link(home: &Home, from: &str, to: &str) {
    let from = home.path().join(from);
    std::fs::create_dir_all(from.parent().unwrap()).unwrap();
    symlink(home.path().join(to), from).unwrap();
}

#[track_caller]
fn assert_found(home: &Home) {
    assert_eq!(home.json(&[])["release"]["name"], RELEASE);
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix shell")]
fn pnpm_quotes_the_folder_apart() {
    let home = with_package("store/node_modules/openclaw");
    home.script(
        "bin/openclaw",
        r#"exec node "$basedir_abs"/'../store/node_modules/openclaw/openclaw.mjs' "$@""#,
    );
    assert_found(&home);
    home.script(
        "bin/openclaw",
        &format!(
            "# cmd-shim-target={}/store/node_modules/openclaw/openclaw.mjs",
            home.path().display()
        ),
    );
    assert_found(&home);
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix shell")]
fn nix_wraps_a_wrapper() {
    let home = with_package("store/gateway/lib/openclaw");
    let store = home.path().join("store");
    home.script(
        "store/gateway/bin/openclaw",
        &format!(
            r#"exec node {}/gateway/lib/openclaw/dist/index.js "$@""#,
            store.display()
        ),
    );
    home.script(
        "bin/openclaw",
        &format!(r#"exec "{}/gateway/bin/openclaw" "$@""#, store.display()),
    );
    assert_found(&home);
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix shell")]
fn volta_has_one_shim_for_all() {
    let home = with_package(".volta/tools/image/packages/openclaw/lib/node_modules/openclaw");
    home.script(".volta/bin/volta-shim", "");
    link(&home, ".volta/bin/openclaw", ".volta/bin/volta-shim");
    assert_found(&home);
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix shell")]
fn asdf_names_the_versions_of_node() {
    let home = with_package(".asdf/installs/nodejs/24.1.0/lib/node_modules/openclaw");
    home.script(
        ".asdf/shims/openclaw",
        "# asdf-plugin: nodejs 22.2.0\n# asdf-plugin: nodejs 24.1.0\nexec asdf exec openclaw",
    );
    home.write(home.path().join(".tool-versions"), "nodejs 24.1.0\n");
    assert_found(&home);
}

#[test]
#[cfg_attr(windows, ignore = "needs symlinks")]
fn a_users_prefix_is_found_off_the_path() {
    for prefix in [".npm-global", "own", ".nvm/versions/node/v24.1.0"] {
        let package = format!("{prefix}/lib/node_modules/openclaw");
        let home = with_package(&package);
        home.write(
            home.path().join(".npmrc"),
            "fund=false\nprefix=${HOME}/own\n",
        );
        link(
            &home,
            &format!("{prefix}/bin/openclaw"),
            &format!("{package}/openclaw.mjs"),
        );
        assert_found(&home);
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix shell")]
fn a_launcher_that_cannot_be_followed_hides_an_older_one() {
    let home = with_package(".npm-global/lib/node_modules/openclaw");
    link(
        &home,
        ".npm-global/bin/openclaw",
        ".npm-global/lib/node_modules/openclaw/openclaw.mjs",
    );
    home.script("bin/openclaw", r#"exec docker exec gateway openclaw "$@""#);
    home.config_of("2026.9.6", "");
    assert_eq!(home.json(&[])["release"]["name"], "2026.9.6");
    assert_eq!(
        home.doubts(&["check", "--format", "json"]),
        ["launcher-not-followed"]
    );
}

#[test]
#[cfg(windows)]
fn npm_on_windows_has_a_cmd_file_beside_its_packages() {
    let mut home = with_package("Roaming Data/npm/node_modules/openclaw");
    let roaming = home.path().join("Roaming Data");
    home.write(
        roaming.join("npm/openclaw.cmd"),
        "@ECHO off\r\n\"%_prog%\"  \"%dp0%\\node_modules\\openclaw\\openclaw.mjs\" %*\r\n",
    );
    assert_found(home.set("APPDATA", roaming));
}
