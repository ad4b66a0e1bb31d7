//! The comments of a YAML, JSONC or TOML text.

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};
use rowan::ast::AstNode;
use toml_parser::lexer::TokenKind;
use yaml_edit::{SyntaxKind, YamlFile};

use super::Format;
use crate::diagnostic::source::Span;

/// Where each comment is, with its signs, in a text that parses.
pub(crate) fn comment_spans(format: Format, text: &str) -> Vec<Span> {
    match format {
        Format::Yaml if text.contains('#') => {
            let file = YamlFile::parse(text).tree();
            let all = file.syntax().descendants_with_tokens();
            all.filter(|it| it.kind() == SyntaxKind::COMMENT)
                .map(|it| it.text_range().into())
                .collect()
        }
        Format::Toml => {
            let tokens = toml_parser::Source::new(text).lex();
            let comments = tokens.filter(|token| token.kind() == TokenKind::Comment);
            comments.map(|token| token.span().start()..token.span().end()).collect()
        }
        Format::Json | Format::Jsonc if text.contains('/') => {
            let (mut scanner, mut spans) =
                (Scanner::new(text, &ScannerOptions::default()), Vec::new());
            while let Ok(Some(token)) = scanner.scan() {
                if matches!(token, Token::CommentLine(_) | Token::CommentBlock(_)) {
                    spans.push(scanner.token_start()..scanner.token_end());
                }
            }
            spans
        }
        _ => Vec::new(),
    }
}

/// The [`comment_words`] of each comment in a text that parses.
pub(crate) fn comments_in(format: Format, text: &str) -> impl Iterator<Item = String> {
    comment_spans(format, text).into_iter().filter_map(|span| text.get(span)).map(comment_words)
}

/// What a comment says, however a formatter has spaced it.
pub(crate) fn comment_words(comment: &str) -> String {
    comment.trim_start_matches(['#', '/']).split_whitespace().collect::<Vec<_>>().join(" ")
}
