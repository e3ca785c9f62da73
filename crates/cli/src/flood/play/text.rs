//! What the screen says beside the board.

use bestplay_flood::session::{Session, Status};
use bestplay_flood::study::Judgment;
use bestplay_flood::{Color, Neighbors};
use bestplay_jobs::flood::review::reason;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::action::Action;
use super::app::{App, Exit, Notice, Prompt};
use super::review::Review;
use super::rows::{Item, Rows, words};
use super::theme::Tone;
use crate::output::escaped;
use crate::units::count;

const PLAIN: Style = Style::new();

// What stands on each side of a color's mark.
const BARE: [char; 2] = [' ', ' '];
const CHOSEN: [char; 2] = ['[', ']'];

/// In a narrower window the full welcome would not fit the rows for messages.
const WELCOME_WIDTH: u16 = 40;

/// The moves and par, and then how the game or the review stands.
pub fn facts(app: &App) -> Vec<Item> {
    let session = &app.round.session;
    let limit = session.move_limit().map_or(String::new(), |most| format!(" of {most}"));
    let moves = vec!["Moves ".into(), session.played().len().to_string().bold(), limit.into()];
    let par = session.par();
    let lowest = if par.is_proved() { String::new() } else { format!("{} to ", par.lower_bound) };
    let range = format!("{lowest}{}", par.best);
    let mut facts = vec![Item::new(moves), Item::new(vec!["Par ".into(), range.bold()])];
    let mut add = |text: &str, tone| {
        facts.push(Item::new(Span::styled(text.to_owned(), app.theme.accent(tone))))
    };
    if !par.is_proved() {
        let text = if app.searcher.is_busy() { "Not proved, searching" } else { "Not proved" };
        add(text, Tone::Unsure);
    }
    if let Some(review) = &app.review {
        let lost = review.judged(Judgment::Lost).count();
        let unknown = review.judged(Judgment::Unknown).count();
        match lost {
            0 if unknown == 0 => add("No move lost ground", Tone::Good),
            0 => {}
            _ => add(&format!("{} lost ground (✗)", count(lost, "move")), Tone::Bad),
        }
        if unknown > 0 {
            add(&format!("{} not judged (?)", count(unknown, "move")), Tone::Unsure);
        }
    } else if app.shows_par_signal {
        match session.is_on_par() {
            Some(true) if app.round.is_finished() => add("On par", Tone::Good),
            Some(true) => add("Still on par", Tone::Good),
            Some(false) => add("Off par", Tone::Bad),
            None => add("On par? Not known", Tone::Unsure),
        }
    }
    facts
}

/// The colors to play, with the flood's in brackets. A key that is not the mark stands before it.
pub fn palette(app: &App) -> Vec<Item> {
    let session = &app.round.session;
    let button = |color| {
        let paint = app.theme.paint(color);
        let key = paint.key.map(String::from).filter(|key| *key != paint.mark);
        let key = key.map_or(String::new(), |key| key + ":");
        let chip = app.theme.chip(color, if color == session.color() { CHOSEN } else { BARE });
        Item::button(vec![key.into(), chip], Action::Play(color))
    };
    session.opening().colors().map(button).collect()
}

/// The moves under review, and which is in view.
pub fn move_list(app: &App, review: &Review) -> (Vec<Item>, usize) {
    let (moves, chosen) = review.line().unwrap_or((app.round.session.played(), review.at));
    let button = |(at, &color): (usize, &Color)| {
        let flag = match review.line().is_none().then(|| review.moves[at].judgment) {
            None | Some(Judgment::Best) => " ".into(),
            Some(Judgment::Lost) => Span::styled("✗", app.theme.accent(Tone::Bad)),
            Some(_) => Span::styled("?", app.theme.accent(Tone::Unsure)),
        };
        let chip = app.theme.chip(color, if at == chosen { CHOSEN } else { BARE });
        Item::button(vec![chip, flag], Action::Select(at))
    };
    (moves.iter().enumerate().map(button).collect(), chosen)
}

/// The text under the board.
pub fn message(app: &App, width: u16) -> Rows {
    let wrap = |items: &[Item]| Rows::wrap(items, width, 1);
    let notice = app.notice.as_ref().map(|notice| match notice {
        Notice::Plain(text) => wrap(&words(text, PLAIN)),
        Notice::Error(text) => wrap(&words(text, app.theme.accent(Tone::Bad))),
    });
    match (&app.prompt, notice, &app.review) {
        (Some(prompt), notice, _) => {
            notice.unwrap_or_default().then(wrap(&question(prompt, width)))
        }
        (None, Some(notice), _) => notice,
        (None, None, Some(review)) => wrap(&review_comment(app, review)),
        (None, None, None) => wrap(&hint(app).unwrap_or_else(|| game_status(app, width))),
    }
}

fn question(prompt: &Prompt, width: u16) -> Vec<Item> {
    let ask =
        |question: &str, answers| [words(question, PLAIN.bold()), words(answers, PLAIN)].concat();
    match prompt {
        Prompt::Leave(Exit::Quit) => ask("Quit and lose this game?", "(y/n, or s to save it)"),
        Prompt::Leave(Exit::NewGame) => {
            ask("Start a new game and lose this one?", "(y/n, or s to save it)")
        }
        Prompt::Replace { name, .. } => {
            ask(&format!("{} exists. Replace it?", escaped(name)), "(y/n)")
        }
        Prompt::Name { name, is_suggestion, .. } => {
            let name = escaped(name);
            // A long name shows its end, where the player is typing.
            let mut tails = name.char_indices().map(|(at, _)| &name[at..]);
            let tail = tails.find(|tail| tail.width() < width.into()).unwrap_or("");
            let style = if *is_suggestion { PLAIN.underlined() } else { PLAIN };
            let field = Line::from(vec![Span::styled(tail.to_owned(), style), " ".reversed()]);
            vec![Item::new("Save as:".bold()), Item::new(field)]
        }
    }
}

/// A color's chip, and its label if the mark is not that.
fn color_name(app: &App, color: Color) -> Vec<Item> {
    let label = app.round.session.opening().label(color);
    let chip = app.theme.chip(color, if app.theme.has_color() { BARE } else { CHOSEN });
    let label = (label != app.theme.paint(color).mark).then(|| Item::new(escaped(label)));
    [Item::new(chip)].into_iter().chain(label).collect()
}

fn hint(app: &App) -> Option<Vec<Item>> {
    let session = &app.round.session;
    let color = session.hint().filter(|_| app.shows_hint)?;
    let outlook = session.outlook();
    let doubt = if outlook.is_proved() { "" } else { " It is the best found, not proved." };
    let text = format!("can finish on move {}.{doubt} Space plays it.", outlook.best);
    Some([words("Hint:", PLAIN.bold()), color_name(app, color), words(&text, PLAIN)].concat())
}

fn game_status(app: &App, width: u16) -> Vec<Item> {
    let session = &app.round.session;
    let moves = session.played().len();
    let par = session.par();
    let took = count(moves, "move");
    let say = |news: &str, tone, rest: &str| {
        [words(news, app.theme.accent(tone)), words(rest, PLAIN)].concat()
    };
    let new_game = "Press n for a new game.";
    let next = "Press v for a review, or n for a new game.";
    match session.status() {
        Status::Won if moves == 0 => {
            words("This board is one color already. Press n for a new game.", PLAIN)
        }
        Status::Won if !par.is_proved() => say(&format!("Solved in {took}."), Tone::Good, next),
        Status::Won if moves == par.best => {
            say(&format!("Perfect! Solved in {took}, on par."), Tone::Good, new_game)
        }
        Status::Won => {
            say(&format!("Solved in {took}, {} over par.", moves - par.best), Tone::Good, next)
        }
        Status::FinishedLate => {
            let over = moves - session.move_limit().unwrap_or(moves);
            say(&format!("Finished in {took}, {over} past the limit."), Tone::Unsure, next)
        }
        Status::OutOfMoves => say("Out of moves.", Tone::Bad, "Undo, restart, or play on."),
        _ if moves > 0 => Vec::new(),
        _ if width < WELCOME_WIDTH => words("Press a digit to play its color.", PLAIN),
        _ => words(&welcome(session), PLAIN),
    }
}

/// The aim, the rules that the board does not show, and the spare moves.
fn welcome(session: &Session) -> String {
    let board = session.opening();
    let start = match board.start() {
        (0, 0) => "the top left".into(),
        (row, column) => format!("row {}, column {}", row + 1, column + 1),
    };
    let rules = match (board.rules().neighbors, board.rules().wrap) {
        (Neighbors::Eight, true) => "Corners touch, and edges wrap.",
        (Neighbors::Eight, false) => "Corners touch.",
        (_, true) => "Edges wrap.",
        (_, false) => "",
    };
    let par = session.par();
    let limit = match session.move_limit().filter(|_| par.is_proved()) {
        Some(most) if most < par.best => "The limit is below par, so it cannot be met.".into(),
        Some(most) => format!("You have {}.", count(most - par.best, "spare move")),
        None => String::new(),
    };
    format!("Play colors to flood the board from {start}. {rules} {limit}")
}

fn review_comment(app: &App, review: &Review) -> Vec<Item> {
    let session = &app.round.session;
    if let Some((line, step)) = review.line() {
        let total = review.at + line.len();
        let Some(&color) = line.get(step) else {
            let news = format!("The better line finishes on move {total}.");
            return words(&news, app.theme.accent(Tone::Good));
        };
        let head = format!("Better line, move {} of {total}:", review.at + step + 1);
        return [words(&head, PLAIN.bold()), color_name(app, color)].concat();
    }
    let reviewed = &review.moves[review.at];
    let mut items = words(&format!("Move {}:", review.at + 1), PLAIN.bold());
    items.extend(color_name(app, session.played()[review.at]));
    items.extend(match reviewed.judgment {
        Judgment::Best => words("was a best move.", PLAIN),
        Judgment::Lost if reviewed.gain == 0 => {
            words("gained nothing.", app.theme.accent(Tone::Bad))
        }
        Judgment::Lost => {
            let why = reason(session.opening(), reviewed).map(|(_, why)| format!(": {why}"));
            words(&format!("lost ground{}.", why.unwrap_or_default()), app.theme.accent(Tone::Bad))
        }
        _ => words("is not judged yet.", PLAIN),
    });
    if let Some(&better) = reviewed.better.first() {
        let text =
            format!("finishes on move {}. Press b to see how.", review.at + reviewed.better.len());
        items.extend([color_name(app, better), words(&text, PLAIN)].concat());
    }
    items
}
