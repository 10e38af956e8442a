//! The paste box: judges a program's output, or opens a board. A failure changes nothing.

use crate::board::Board;
use crate::page::{by_id, field, on_click};
use n_queens::check::{Options, Report, Verdict, check};
use n_queens::notation::{parse_whole, write_squares};
use n_queens::read::read_setup;
use n_queens::settings::{Attribute, Keyword, Mode};
use n_queens::web::Dom;
use n_queens::{Puzzle, Square};

/// Leaves the Check button in view above the report.
const REPORT_MARGIN_PX: f64 = 60.0;
const MAX_BYTES: usize = 1 << 20;
/// The whole list for a larger board is past the limit anyway.
const LARGEST_COUNTED: u8 = 12;

/// A sentence of a reply, and its class.
type Sentence = (&'static str, String);
/// The class of the reply and its sentences, or why the text could not be read.
type Reply = Result<(&'static str, Vec<Sentence>), String>;

pub fn connect(board: &Board) {
    for (id, read) in [("judge", judge as fn(&_, &_, _) -> _), ("open-board", open)] {
        let board = board.clone();
        on_click(id, move || {
            show(input().and_then(|(text, size)| read(&board, text.as_str(), size)))
        });
    }
}

fn input() -> Result<(String, Option<u32>), String> {
    let (text, size) = (field("pasted").value(), field("pasted-size").value());
    if text.len() > MAX_BYTES {
        return Err(
            "That is over 1 MB, the most that this page reads. The nqueens command takes 256 MB"
                .into(),
        );
    }
    let number =
        parse_whole(size.trim()).and_then(|size| u32::try_from(size).ok()).filter(|&size| size > 0);
    match number {
        None if !size.trim().is_empty() => {
            Err("The size must be a whole number from 1, or left empty".into())
        }
        size => Ok((text, size)),
    }
}

fn judge(board: &Board, text: &str, size: Option<u32>) -> Reply {
    let options = Options {
        size,
        all: field("pasted-all").checked(),
        largest_counted: LARGEST_COUNTED,
        ..Options::default()
    };
    let report = check(text.as_bytes(), &options).map_err(|error| error.to_string())?;
    let mut sentences = arrange(&report);
    if let Some(shown) = report.board().filter(|_| report.size > 0) {
        let on_board = shown.queens.iter().filter(|queen| queen.is_within(report.size));
        let queens: Vec<_> = on_board.filter_map(|queen| queen.square()).collect();
        let drawn = draw(board, report.size, &queens, &[]);
        let shows = format!("The board shows the placement on line {}.", shown.line);
        sentences.push(("note", drawn.err().unwrap_or(shows)));
    }
    let style = match report.verdict() {
        Verdict::Pass => "pass",
        Verdict::Fail => "fail",
        Verdict::Undecided => "",
    };
    Ok((style, sentences))
}

/// The verdict and the likely bug first, and how the text was read last.
fn arrange(report: &Report) -> Vec<Sentence> {
    let mut details = report.sentences();
    let verdict = details.pop().into_iter().collect();
    let notes = details.split_off(details.len() - report.notes.len());
    let patterns = details.split_off(details.len() - report.patterns.len());
    let groups: [(_, Vec<_>); 4] =
        [("", verdict), ("cause", patterns), ("", details), ("note", notes)];
    groups
        .into_iter()
        .flat_map(|(class, group)| group.into_iter().map(move |text| (class, text)))
        .collect()
}

fn open(board: &Board, text: &str, size: Option<u32>) -> Reply {
    let setup = read_setup(text.as_bytes(), size).map_err(|error| error.to_string())?;
    draw(board, setup.size.into(), &setup.queens, &setup.blocked)?;
    let opened = format!("Opened a {0}×{0} board.", setup.size);
    let notes = setup.notes.iter().map(|note| ("note", note.to_string()));
    Ok(("", [("", opened)].into_iter().chain(notes).collect()))
}

/// Play mode is the one where queens may clash, and it draws the attacking pairs.
fn draw(board: &Board, size: u32, queens: &[Square], blocked: &[Square]) -> Result<(), String> {
    if size > Puzzle::MAX_SEARCH_SIZE.into() {
        return Err(format!("The page draws boards up to 32×32, and this one is {size}×{size}."));
    }
    board.set(Attribute::Size, &size.to_string());
    board.set(Attribute::Blocked, &write_squares(blocked.iter().copied()));
    board.set(Attribute::Position, &write_squares(queens.iter().copied()));
    board.set(Attribute::Mode, Mode::Play.name());
    for attribute in [Attribute::Queens, Attribute::Start, Attribute::End] {
        board.set(attribute, "");
    }
    Ok(())
}

fn show(reply: Reply) {
    let (style, sentences) = reply.unwrap_or_else(|cause| ("fail", vec![("", cause)]));
    let report = by_id("report").with("class", style);
    report.clear();
    for (class, sentence) in sentences {
        report.add("p", class).with_text(&sentence);
    }
    // Only the drawer scrolls, so that the board stays in view beside or above it.
    let drawer = by_id("check");
    let below = report.get_bounding_client_rect().top() - drawer.get_bounding_client_rect().top();
    drawer.scroll_by_with_x_and_y(0.0, below - REPORT_MARGIN_PX);
}
