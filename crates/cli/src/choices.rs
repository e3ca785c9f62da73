//! The words that flags take, for shells to complete. The flags' own readers accept
//! more, such as `cells:3`, so clap cannot be told these when it parses.

use bestplay_flood::format::Format;
use bestplay_jobs::flood::compare::DEFAULT_STRATEGIES;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};

fn words(arg: &Arg) -> Option<Vec<&'static str>> {
    let split = |list: &'static str| list.split(',').collect();
    let is_format = arg.get_value_names().is_some_and(|names| names == ["FORMAT"]);
    Some(match arg.get_long()? {
        "format" => Format::names().chain(["auto"]).collect(),
        "to" if is_format => crate::flood::writable_formats(),
        "to" => split("svg,png,gif"),
        "strategy" | "strategies" => {
            [split(DEFAULT_STRATEGIES), split("greedy,learned,advice")].concat()
        }
        "start" => split("top-left,top-right,bottom-left,bottom-right,center"),
        "neighbors" => split("3,4,6,8"),
        "case" => split("match,ignore"),
        "judge" => split("ufpr,poj"),
        "rules" => split("classic,countdown,krypto"),
        "merge" => split("players,algebraic"),
        "difficulty" => split("easy,medium,hard"),
        _ => return None,
    })
}

pub fn add(command: Command) -> Command {
    let with_words = |arg: Arg| match words(&arg) {
        Some(words) => arg.value_parser(PossibleValuesParser::new(words)),
        None => arg,
    };
    command.mut_args(with_words).mut_subcommands(add)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;
    use clap::error::ErrorKind;

    use super::*;

    fn check(command: &Command) -> usize {
        let mut checked = 0;
        for arg in command.get_arguments() {
            for word in words(arg).unwrap_or_default() {
                let flag = format!("--{}={word}", arg.get_long().unwrap());
                let kind =
                    command.clone().try_get_matches_from(["", &flag]).err().map(|e| e.kind());
                let is_refused =
                    matches!(kind, Some(ErrorKind::ValueValidation | ErrorKind::InvalidValue));
                assert!(!is_refused, "{} {flag}", command.get_name());
                checked += 1;
            }
        }
        checked + command.get_subcommands().map(check).sum::<usize>()
    }

    #[test]
    fn every_word_is_one_that_its_flag_takes() {
        assert!(check(&crate::Cli::command()) > 100);
    }
}
