//! The markers that git leaves in a file which it could not merge.

use bstr::ByteSlice;

/// The two versions in a file with conflicts. Each has all the changes that did not conflict.
#[derive(Debug, Default, PartialEq)]
pub struct Sides {
    /// That of the branch which was checked out.
    pub current: Vec<u8>,
    pub incoming: Vec<u8>,
}

const START: &str = "<<<<<<<";

#[derive(Clone, Copy)]
enum Part {
    Common,
    Current,
    /// `merge.conflictStyle=diff3` also shows what both started from.
    Ancestor,
    Incoming,
}

fn is_marker(line: &[u8], sign: &str) -> bool {
    line.strip_prefix(sign.as_bytes())
        .is_some_and(|rest| rest.first().is_none_or(u8::is_ascii_whitespace))
}

/// The line, counted from 1, on which the first conflict starts.
pub(crate) fn first_line(file: &[u8]) -> Option<usize> {
    file.find(START)?;
    file.lines().position(|line| is_marker(line, START)).map(|index| index + 1)
}

/// `None` if there is no conflict, or one that never ends.
pub fn sides(file: &[u8]) -> Option<Sides> {
    first_line(file)?;
    let (mut sides, mut part) = (Sides::default(), Part::Common);
    for line in file.lines_with_terminator() {
        match part {
            Part::Common if is_marker(line, START) => part = Part::Current,
            Part::Current if is_marker(line, "|||||||") => part = Part::Ancestor,
            Part::Current | Part::Ancestor if is_marker(line, "=======") => part = Part::Incoming,
            Part::Incoming if is_marker(line, ">>>>>>>") => part = Part::Common,
            Part::Common => {
                sides.current.extend(line);
                sides.incoming.extend(line);
            }
            Part::Current => sides.current.extend(line),
            Part::Incoming => sides.incoming.extend(line),
            Part::Ancestor => {}
        }
    }
    matches!(part, Part::Common).then_some(sides)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_has_the_common_lines_and_its_own() {
        let file = b"a\n<<<<<<< HEAD\r\nb\n||||||| old\nx\n=======\r\nc\n>>>>>>> topic\n=======\n";
        let expected =
            Sides { current: b"a\nb\n=======\n".into(), incoming: b"a\nc\n=======\n".into() };
        assert_eq!((sides(file), first_line(file)), (Some(expected), Some(2)));
        assert_eq!(sides(b"<<<<<<< HEAD\na\n=======\n"), None);
        assert_eq!(sides(b"<<<<<<<<<< a banner\n=======\n>>>>>>>\n"), None);
    }
}
