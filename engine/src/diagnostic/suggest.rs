//! Guesses what a mistyped name was meant to be.

/// The candidate within a few typing slips of `word`, case aside.
pub(crate) fn closest<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let word = word.to_lowercase();
    let slips = (word.len() / 4).clamp(1, 3);
    candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= slips && word.len() <= 100)
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate))
        .filter(|(distance, _)| *distance <= slips)
        .min()
        .map(|(_, candidate)| candidate)
}

/// The candidate that `word` can hardly be anything but a slip for. It is stricter than
/// `closest`, since it accuses a word that may well be right.
pub fn near_miss<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let letters = |text: &str| text.replace(['-', '_', '.', ' '], "").to_lowercase();
    let typed = letters(word);
    let slips = match typed.len() {
        0..4 | 100.. => 0,
        4..10 => 1,
        10..100 => 2,
    };
    let others =
        candidates.into_iter().filter(|it| *it != word && it.len().abs_diff(word.len()) <= 4);
    let distances = others.map(|other| (strsim::osa_distance(&typed, &letters(other)), other));
    distances.filter(|(distance, _)| *distance <= slips).min().map(|(_, other)| other)
}

/// ``did you mean `x`? ``, ready to lead a fix, or nothing.
pub fn did_you_mean<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    closest(word, candidates).map(|name| format!("did you mean `{name}`? ")).unwrap_or_default()
}
