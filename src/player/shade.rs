//! Whether a CSS colour is dark, so that `theme="auto"` can suit the page around the widget.

use crate::notation::parse_decimal;

/// Takes a colour as `getComputedStyle` gives it. `None` if it is mostly transparent.
pub fn is_dark(colour: &str) -> Option<bool> {
    let (space, arguments) = colour.split_once('(')?;
    let numbers: Vec<_> = arguments
        .split([' ', ',', '/', ')'])
        .filter_map(|word| {
            if word == "none" { Some(0.0) } else { parse_decimal(word.trim_start_matches('-')) }
        })
        .collect();
    let [first, green, blue, ref alpha @ ..] = numbers[..] else { return None };
    let brightness = 0.3 * first + 0.59 * green + 0.11 * blue;
    let lightness = match space {
        "rgb" | "rgba" => brightness / 255.0,
        "lab" | "lch" => first / 105.0,
        "oklab" | "oklch" => first - 0.1,
        _ => brightness,
    };
    alpha.first().is_none_or(|&alpha| alpha > 0.5).then_some(lightness < 0.5)
}

#[test]
fn reads_each_form_of_computed_colour() {
    for (colour, dark) in [
        ("rgb(255, 255, 255)", Some(false)),
        ("rgba(13, 17, 23, 0.9)", Some(true)),
        ("rgba(0, 0, 0, 0)", None),
        ("oklch(0.21 0.03 264)", Some(true)),
        ("oklch(0.98 0 none / 0.2)", None),
        ("lab(96 -0.5 2)", Some(false)),
        ("color(display-p3 0.1 0.1 0.2)", Some(true)),
        ("", None),
    ] {
        assert_eq!(is_dark(colour), dark, "{colour}");
    }
}
