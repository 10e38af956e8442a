//! The `player` module.
