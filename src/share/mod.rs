//! Links and snippets that reopen what is on screen.

mod link;
mod snippet;

pub use link::{damaged_parameters, link};
pub use snippet::{iframe_snippet, inline_snippet, script_snippet};

use crate::settings::Attribute;

/// Attributes to share, with their text. Text may come from a link, so it is always escaped.
pub type Pairs = [(Attribute, String)];
