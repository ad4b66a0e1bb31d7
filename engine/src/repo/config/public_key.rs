//! `api.public_key`: the minisign keys of the registry's owner.

use minisign_verify::PublicKey;

use crate::diagnostic::source::Source;
use crate::diagnostic::{Diagnostic, Problem};
use crate::syntax::{Value, YamlPlaces};

/// Every key starts so, since that is the algorithm's name in base64.
const START: &str = "RW";
/// A public key has 56 characters, and a secret one 212.
const SECRET_FROM: usize = 200;

crate::problems! {
    enum PublicKeyProblem {
        Invalid => Config "public-key-invalid",
            "`api.public_key` is not a minisign public key, or a list of them",
            "paste the last line of the owner's `minisign.pub`: 56 characters that start with `{START}`";
        Secret => Config "public-key-invalid",
            "`api.public_key` holds a secret key",
            "paste the last line of `minisign.pub` in its place; if this was shared, make a new pair with `minisign -G`";
    }
}

/// One key, or several while the owner moves to a new one. An empty value is refused, so that a
/// template which was never filled in does not switch the check off.
pub(super) fn read(value: &Value, source: &Source) -> Result<Vec<PublicKey>, Diagnostic> {
    let items = value.as_sequence().map_or(std::slice::from_ref(value), Vec::as_slice);
    let texts = || items.iter().map(|item| item.as_str().unwrap_or_default());
    if texts().flat_map(words).any(|word| word.len() >= SECRET_FROM) {
        // With no place, since that would print the line.
        return Err(PublicKeyProblem::Secret.into());
    }
    let keys = texts().map(keys_in).collect::<Option<Vec<_>>>().filter(|keys| !keys.is_empty());
    keys.map(|keys| keys.concat()).ok_or_else(|| {
        PublicKeyProblem::Invalid.at(YamlPlaces::new(source).get("api").get("public_key").key())
    })
}

/// The keys in a text such as a whole `.pub` file, or the command that `minisign -G` prints.
/// `None` if it has none, or a damaged one.
pub(crate) fn keys_in(text: &str) -> Option<Vec<PublicKey>> {
    let keys = words(text).map(|word| PublicKey::from_base64(word).ok());
    keys.collect::<Option<Vec<_>>>().filter(|keys| !keys.is_empty())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_base64 = |c: char| c.is_ascii_alphanumeric() || "+/".contains(c);
    text.split(move |c| !is_base64(c)).filter(|word| word.starts_with(START))
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: &str = "RWQf6LRCGA9i53mlYecO4IzT51TGPpvWucNSCh1CBM0QTaLn73Y7GFO3";

    fn count(yaml: &str) -> Result<usize, String> {
        let yaml = yaml.replace("KEY", KEY);
        let value = serde_yaml::from_str(&yaml).unwrap();
        read(&value, &Source::new("", "")).map(|keys| keys.len()).map_err(|it| it.message)
    }

    #[test]
    fn a_key_is_read_as_people_paste_it() {
        for pasted in [
            "KEY",
            "' KEY '",
            "“KEY”",
            "minisign -Vm <file> -P KEY",
            "|\n  untrusted comment: minisign public key E7620F1842B4E81F\n  KEY\n",
            "\"\\ufeffuntrusted comment: ours\\r\\nKEY\\r\\n\"",
        ] {
            assert_eq!(count(pasted), Ok(1), "{pasted}");
        }
        assert_eq!(count("[KEY, KEY]"), Ok(2));
    }

    #[test]
    fn anything_else_is_refused() {
        for bad in ["", "''", "[]", "7", "minisign.pub", "KEYx", &KEY[..52], "[KEY, x]", "a: KEY"] {
            assert!(count(bad).unwrap_err().contains("is not a minisign public key"), "{bad}");
        }
        assert!(count(&"KEY".repeat(4)).unwrap_err().contains("secret key"));
    }
}
