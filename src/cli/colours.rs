//! Works out from the environment how many colours the terminal can show.

use crate::ui::Colours;

/// Terminals that have true colour, as they are named in `TERM`. ssh passes that on, but not
/// `COLORTERM`.
const TRUE_COLOUR_TERMINALS: [&str; 5] = ["alacritty", "foot", "ghostty", "kitty", "wezterm"];
/// The words for true colour, in `COLORTERM` or as a part of `TERM`.
const TRUE_COLOUR_WORDS: [&str; 3] = ["truecolor", "24bit", "direct"];

/// `variable` gives the value of an environment variable, unless it is empty or not set.
pub(super) fn from_environment(variable: impl Fn(&str) -> Option<String>) -> Colours {
    if variable("NO_COLOR").is_some() {
        return Colours::None;
    }
    let name = variable("TERM").unwrap_or_default();
    let by_name = colours_by_name(&name);

    // GNU screen garbles true colour, and inherits `COLORTERM` from the terminal that it runs in.
    // tmux may call itself `screen` too, but it turns true colour into whatever can be shown.
    let is_tmux = variable("TMUX").is_some() && !name.starts_with("screen.");
    if variable("STY").is_some() || (name.starts_with("screen") && !is_tmux) {
        return by_name.min(Colours::Indexed);
    }
    match variable("COLORTERM") {
        Some(claim) => by_name.max(colours_by_claim(&claim, &name)),
        None => by_name,
    }
}

/// What `TERM` says.
fn colours_by_name(name: &str) -> Colours {
    let means_true_colour =
        |part: &str| TRUE_COLOUR_TERMINALS.contains(&part) || has_true_colour_word(part);
    if name.split('-').any(means_true_colour) {
        Colours::True
    } else if name.contains("256") {
        Colours::Indexed
    } else {
        Colours::Sixteen
    }
}

/// What `COLORTERM` says. A terminal that sets it at all and passes for xterm has 256 colours.
fn colours_by_claim(claim: &str, name: &str) -> Colours {
    if has_true_colour_word(&claim.to_lowercase()) {
        Colours::True
    } else if claim.contains("256") || name.starts_with("xterm") {
        Colours::Indexed
    } else {
        Colours::Sixteen
    }
}

fn has_true_colour_word(text: &str) -> bool {
    TRUE_COLOUR_WORDS.iter().any(|word| text.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks environments that are written as in a shell, such as `TERM=xterm NO_COLOR=1`.
    fn check(expected: Colours, environments: &[&str]) {
        for environment in environments {
            let found = from_environment(|name| value_in(environment, name));
            assert_eq!(found, expected, "{environment}");
        }
    }

    fn value_in(environment: &str, name: &str) -> Option<String> {
        let prefix = format!("{name}=");
        let mut settings = environment.split(' ');
        settings.find_map(|setting| setting.strip_prefix(&prefix).map(str::to_owned))
    }

    #[test]
    fn a_terminal_with_true_colour_is_known_by_its_name_alone() {
        let environments = [
            "TERM=xterm-kitty",
            "TERM=alacritty",
            "TERM=xterm-ghostty",
            "TERM=foot",
            "TERM=foot-extra",
            "TERM=wezterm",
            "TERM=xterm-direct",
            "TERM=xterm-direct256",
        ];
        check(Colours::True, &environments);
    }

    #[test]
    fn a_claim_of_true_colour_is_believed_even_in_tmux() {
        let environments = [
            "TERM=xterm COLORTERM=truecolor",
            "TERM=xterm-256color COLORTERM=24BIT",
            "TERM=tmux-256color TMUX=1 COLORTERM=truecolor",
            "TERM=screen-256color TMUX=1 COLORTERM=truecolor",
        ];
        check(Colours::True, &environments);
    }

    #[test]
    fn an_unusual_claim_takes_no_colours_away() {
        let environments = [
            "TERM=xterm-256color COLORTERM=1",
            "TERM=rxvt-unicode-256color COLORTERM=rxvt-xpm",
            "TERM=xterm COLORTERM=gnome-terminal",
        ];
        check(Colours::Indexed, &environments);
        check(Colours::True, &["TERM=xterm-kitty COLORTERM=yes"]);
    }

    #[test]
    fn gnu_screen_never_gets_true_colour() {
        let environments = [
            "TERM=screen.xterm-256color STY=1 COLORTERM=truecolor",
            "TERM=screen.xterm-256color TMUX=1 COLORTERM=truecolor",
            "TERM=screen-256color COLORTERM=truecolor",
            "TERM=xterm-kitty STY=1 COLORTERM=truecolor",
        ];
        check(Colours::Indexed, &environments);
        check(Colours::Sixteen, &["TERM=screen STY=1 COLORTERM=truecolor"]);
    }

    #[test]
    fn a_terminal_that_claims_nothing_has_sixteen_colours() {
        let environments = ["", "TERM=xterm", "TERM=linux", "TERM=rxvt COLORTERM=rxvt"];
        check(Colours::Sixteen, &environments);
    }

    #[test]
    fn no_color_overrules_the_terminal() {
        let environments = ["NO_COLOR=1 TERM=xterm-kitty COLORTERM=truecolor"];
        check(Colours::None, &environments);
    }
}
