# shellcheck shell=bash
# Installs what a build needs and the machine lacks. Needs neither Node nor root.

TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
CONDA_RUST_VERSION=1.96.0
WASM=wasm32-unknown-unknown

have_wasm_target() { [ -d "$(rustc --print target-libdir --target "$WASM" 2>/dev/null)" ]; }

need_wasm_target() {
  have cargo || give_up "Rust is not installed." "install it from https://rustup.rs, then run this again."
  have_wasm_target && return
  if [ ! -x "$TOOLS/rust/bin/rustc" ]; then
    have rustup && say "Adding Rust's $WASM target" && rustup target add "$WASM" >&2 && return
    # conda-forge's wasm library fits only its own compiler, so that comes too.
    conda_install rust "rust=$CONDA_RUST_VERSION" "rust-std-$WASM=$CONDA_RUST_VERSION" ||
      give_up "Rust has no $WASM target." "run 'rustup target add $WASM', or install your system's package of it."
  fi
  export PATH="$TOOLS/rust/bin:$PATH"
}

need_build_tools() {
  need_wasm_target

  local cpu os bindgen gnu musl binaryen
  cpu=$(uname -m | sed s/arm64/aarch64/)
  os=$(uname -s)
  gnu=$cpu-unknown-linux-gnu musl=$cpu-unknown-linux-musl binaryen=$cpu-linux
  [ "$os" = Darwin ] && gnu=$cpu-apple-darwin musl=$cpu-apple-darwin binaryen=$(uname -m)-macos

  have_version trunk '^trunk 0\.2[1-9]\.' ||
    from_conda trunk "trunk=$TRUNK_VERSION" ||
    from_release trunk "https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$gnu.tar.gz" ||
    from_source trunk --locked --version "$TRUNK_VERSION" trunk ||
    give_up "trunk could not be installed." "run 'cargo install --locked trunk --version $TRUNK_VERSION'."

  have_version wasm-opt 'version (12[1-9]|1[3-9][0-9])' ||
    from_conda wasm-opt "binaryen=$BINARYEN_VERSION" ||
    from_release wasm-opt "https://github.com/WebAssembly/binaryen/releases/download/version_$BINARYEN_VERSION/binaryen-version_$BINARYEN_VERSION-$binaryen.tar.gz" ||
    give_up "wasm-opt could not be installed." "install binaryen $BINARYEN_VERSION or later, so that wasm-opt is on your PATH."

  # The command must equal the library in the lock file.
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  have_version wasm-bindgen " $bindgen( |\$)" ||
    from_release wasm-bindgen "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$bindgen/wasm-bindgen-$bindgen-$musl.tar.gz" ||
    from_source wasm-bindgen --version "$bindgen" wasm-bindgen-cli ||
    give_up "wasm-bindgen could not be installed." "run 'cargo install wasm-bindgen-cli --version $bindgen --bin wasm-bindgen'."
}
