use super::Pairs;
use crate::settings::{Attribute, Keyword};

/// `page` with the attributes as its query.
pub fn link(page: &str, pairs: &Pairs) -> String {
    let mut link = page.to_string();
    for (index, (attribute, text)) in pairs.iter().enumerate() {
        link += if index == 0 { "?" } else { "&" };
        link += attribute.name();
        link += if text.is_empty() { "" } else { "=" };
        for byte in text.bytes() {
            match byte {
                b' ' => link.push('+'),
                b'.' | b':' | b'-' => link.push(byte.into()),
                _ if byte.is_ascii_alphanumeric() => link.push(byte.into()),
                _ => link += &format!("%{byte:02X}"),
            }
        }
    }
    link
}

/// The parameters that look like ours, cut short or run together. Others, such as the ones that
/// trackers add, are no damage.
pub fn damaged_parameters(query: &str) -> Vec<&str> {
    let is_damaged = |part: &&str| {
        let name =
            part.split('=').next().unwrap_or("").trim_start_matches("amp;").to_ascii_lowercase();
        let resembles =
            |known: &str| known.starts_with(&name) || known.len() > 3 && name.starts_with(known);
        !name.is_empty()
            && Attribute::parse(&name).is_none()
            && Attribute::ALL.iter().any(|(known, _)| resembles(known))
    };
    query.trim_start_matches('?').split('&').filter(is_damaged).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_are_readable_and_escaped() {
        let pairs = [
            (Attribute::Queens, "r1c1 \"&é".into()),
            (Attribute::Attacks, String::new()),
            (Attribute::At, "solution:2".into()),
        ];
        assert_eq!(link("/", &pairs), "/?queens=r1c1+%22%26%C3%A9&attacks&at=solution:2");
    }

    #[test]
    fn tells_damage_from_other_peoples_parameters() {
        let query = "?size=6&amp;at=3&utm_source=x&fbclid=1&speed%3D4&&strat";
        assert_eq!(damaged_parameters(query), ["speed%3D4", "strat"]);
    }
}
