//! Writes JSON as Prettier and Biome do, so that their checks pass on it.

use bstr::ByteSlice;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct JsonStyle {
    pub has_tabs: bool,
    /// Also the columns that a tab counts for.
    pub indent_width: usize,
    pub line_width: usize,
}

impl Default for JsonStyle {
    fn default() -> Self {
        Self { has_tabs: false, indent_width: 2, line_width: 80 }
    }
}

impl JsonStyle {
    /// With the indent that `file` has, if it has one.
    pub(crate) fn indented_like(self, file: &[u8]) -> Self {
        let first_key = file.lines().nth(1).unwrap_or_default();
        match first_key.iter().take_while(|byte| **byte == b' ').count() {
            _ if first_key.starts_with(b"\t") => Self { has_tabs: true, ..self },
            indent_width @ 1..=8 => Self { has_tabs: false, indent_width, ..self },
            _ => self,
        }
    }

    /// Objects get a line for each key. A list of scalars stays on one line if it fits there.
    pub fn write(self, value: &Value) -> String {
        self.entry("", value, "", 0)
    }

    /// The lines of `value`, with `label` before it and `comma` after.
    fn entry(self, label: &str, value: &Value, comma: &str, depth: usize) -> String {
        let unit = if self.has_tabs { "\t".to_owned() } else { " ".repeat(self.indent_width) };
        let indent = unit.repeat(depth);
        let (open, close, members): (_, _, Vec<_>) = match value {
            Value::Object(map) => {
                let label = |key: &String| format!("{}: ", Value::from(key.as_str()));
                ('{', '}', map.iter().map(|(key, it)| (label(key), it)).collect())
            }
            Value::Array(items) => ('[', ']', items.iter().map(|it| (String::new(), it)).collect()),
            scalar => return format!("{indent}{label}{scalar}{comma}\n"),
        };
        if let Some(line) = on_one_line(value).map(|flat| format!("{label}{flat}{comma}"))
            && (members.is_empty() || depth * self.indent_width + line.width() <= self.line_width)
        {
            return format!("{indent}{line}\n");
        }
        let mut text = format!("{indent}{label}{open}\n");
        for (index, (label, member)) in members.iter().enumerate() {
            let comma = if index + 1 < members.len() { "," } else { "" };
            text += &self.entry(label, member, comma, depth + 1);
        }
        text + &format!("{indent}{close}{comma}\n")
    }
}

/// `None` for what the formatters always break: an object with keys, or several lists of several items.
fn on_one_line(value: &Value) -> Option<String> {
    let is_long_list = |item: &Value| item.as_array().is_some_and(|items| items.len() > 1);
    match value {
        Value::Object(map) if !map.is_empty() => None,
        Value::Array(items) if items.len() > 1 && items.iter().all(is_long_list) => None,
        Value::Array(items) => {
            let items: Option<Vec<String>> = items.iter().map(on_one_line).collect();
            Some(format!("[{}]", items?.join(", ")))
        }
        other => Some(other.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::JsonStyle;

    #[test]
    fn a_list_is_broken_only_where_it_does_not_fit() {
        let value = json!({"a": ["x", "y"], "b": [{"c": {}}], "d": ["x", "yy"], "e": []});
        let style = JsonStyle { has_tabs: true, indent_width: 2, line_width: 18 };
        assert_eq!(
            style.write(&value).replace('\t', ">").replace('\n', "|"),
            r#"{|>"a": ["x", "y"],|>"b": [|>>{|>>>"c": {}|>>}|>],|>"d": [|>>"x",|>>"yy"|>],|>"e": []|}|"#
        );
    }

    #[test]
    fn a_file_keeps_its_indent() {
        let tabs = JsonStyle { has_tabs: true, ..JsonStyle::default() };
        assert_eq!(JsonStyle::default().indented_like(b"{\r\n\t\"a\": 1\r\n}"), tabs);
        assert_eq!(
            tabs.indented_like(b"{\n    \"a\": 1\n}").write(&json!({"a": 1})),
            "{\n    \"a\": 1\n}\n"
        );
        assert_eq!(tabs.indented_like(b""), tabs);
    }
}
