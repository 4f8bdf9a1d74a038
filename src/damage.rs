//! Damaged texts, for the tests that hold the readers of users' files to never panicking.

use fastrand::Rng;

/// What a shell, lit or TOML gives a meaning to, and characters of several bytes.
const SPLINTERS: [&str; 24] = [
    "\"",
    "'",
    "\\",
    "\\\n",
    "\n",
    "\r",
    "|",
    "&&",
    "<",
    ">",
    "%",
    "%{",
    "%(",
    "}",
    "(",
    ")",
    "[",
    "]",
    "=",
    "-",
    "*",
    "é",
    "\u{feff}",
    "99999999999999999999",
];

/// Copies of the originals with pieces cut, added or taken from one another. `DAMAGED` sets how many.
pub(crate) fn texts<'a>(originals: &'a [&str]) -> impl Iterator<Item = String> + 'a {
    let count = std::env::var("DAMAGED").map_or(2_000, |count| count.parse().unwrap());
    let mut rng = Rng::with_seed(1);
    (0..count).map(move |_| {
        let mut text = Vec::from_iter(originals[rng.usize(..originals.len())].chars());
        for _ in 0..rng.usize(1..=6) {
            let start = rng.usize(..=text.len());
            let end = text.len().min(start + rng.usize(..4).pow(3));
            let piece = match rng.bool() {
                true => SPLINTERS[rng.usize(..SPLINTERS.len())].into(),
                false => {
                    let other = originals[rng.usize(..originals.len())];
                    String::from_iter(other.chars().skip(rng.usize(..other.len())).take(rng.usize(..40)))
                }
            };
            text.splice(start..end, piece.chars());
        }
        String::from_iter(text)
    })
}
