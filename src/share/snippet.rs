//! HTML to paste into a post. It is valid XML too, as Blogger's themes must be.

use super::{Pairs, link};
use crate::settings::{Attribute, Keyword};

/// The two lines: the script at `folder`, and the element.
pub fn script_snippet(folder: &str, pairs: &Pairs) -> String {
    format!(
        "<script src=\"{}n-queens.js\" defer=\"\"></script>\n{}",
        escape(folder),
        element(pairs)
    )
}

pub fn iframe_snippet(folder: &str, pairs: &Pairs) -> String {
    let has = |wanted| pairs.iter().any(|(attribute, _)| *attribute == wanted);
    let (width, height) =
        match (has(Attribute::Panels), has(Attribute::Controls) || has(Attribute::Mode)) {
            (true, _) => (1080, 680),
            (false, true) => (480, 660),
            (false, false) => (480, 590),
        };
    let address = escape(&link(&format!("{folder}embed.html"), pairs));
    format!(
        "<iframe src=\"{address}\" title=\"N-Queens\" width=\"{width}\" height=\"{height}\" \
         style=\"border:0;max-width:100%\" loading=\"lazy\"></iframe>"
    )
}

/// One block with the script's `source` inside it.
pub fn inline_snippet(source: &str, pairs: &Pairs) -> String {
    format!("{}\n<script>/*<![CDATA[*/{source}/*]]>*/</script>", element(pairs))
}

fn element(pairs: &Pairs) -> String {
    let attribute = |(attribute, text): &(Attribute, String)| {
        format!(" {}=\"{}\"", attribute.name(), escape(text))
    };
    format!("<n-queens{}></n-queens>", pairs.iter().map(attribute).collect::<String>())
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[test]
fn text_never_becomes_markup() {
    let pairs = [(Attribute::Size, "\"><b>".into())];
    assert!(
        script_snippet("a\"/", &pairs)
            .ends_with("<n-queens size=\"&quot;&gt;&lt;b&gt;\"></n-queens>")
    );
    assert!(
        iframe_snippet("a\"/", &pairs)
            .starts_with("<iframe src=\"a&quot;/embed.html?size=%22%3E%3Cb%3E\"")
    );
}
