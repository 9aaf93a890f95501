//! The keys of a YAML file with their lines, so that a fault that is found after parsing still has a place.

use std::collections::HashMap;

use keepfor_core::{Error, Result, governance::review::Level, limits};
use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle};

#[derive(Default)]
pub struct Node {
    /// Its key's line, if it has a key.
    pub line: usize,
    key: Option<String>,
    children: Vec<Node>,
    is_mapping: bool,
    /// Nothing is written, or `null` is.
    pub is_null: bool,
    /// Nothing is written.
    pub is_blank: bool,
    text: Option<String>,
}

pub fn at_line(line: usize, why: impl std::fmt::Display) -> Error {
    Error::invalid(format!("line {line}: {why}"))
}

impl Node {
    /// Aliases are not followed, so the outline is no larger than the file.
    pub fn parse(text: &str) -> Result<Self> {
        // The bottom one collects the documents.
        let mut open = vec![Self::default()];
        for event in Parser::new_from_str(text) {
            let (event, span) = event.map_err(|error| syntax_error(text, error.marker().line(), &error.info()))?;
            let mut node = Self { line: span.start.line(), ..Self::default() };
            match event {
                Event::MappingStart { .. } | Event::SequenceStart { .. } => {
                    limits::count("levels of nesting", open.len(), limits::NESTING)
                        .map_err(|error| error.at(format_args!("line {}", node.line)))?;
                    node.is_mapping = matches!(event, Event::MappingStart { .. });
                    open.push(node);
                    continue;
                }
                Event::MappingEnd { .. } | Event::SequenceEnd { .. } => {
                    node = open.pop().unwrap_or_default().paired()?
                }
                Event::Scalar { value, style, .. } => {
                    node.is_null = matches!(style, ScalarStyle::Plain { .. })
                        && matches!(&*value, "" | "~" | "null" | "Null" | "NULL");
                    node.is_blank = node.is_null && span.is_empty();
                    node.text = Some(value.into_owned());
                }
                Event::Alias { .. } | Event::UnresolvedAlias { .. } => {}
                _ => continue,
            }
            if let Some(parent) = open.last_mut() {
                parent.children.push(node);
            }
        }
        let mut documents = open.pop().unwrap_or_default().children.into_iter().filter(|document| !document.is_null);
        match (documents.next(), documents.next()) {
            (None, _) => Err(Error::invalid("the file is empty, but for comments")),
            (_, Some(second)) => Err(at_line(second.line, "a second YAML document starts here; keep one in each file")),
            (Some(only), _) if only.is_mapping => Ok(only),
            (Some(only), _) => Err(at_line(only.line, "expected keys with values, such as `members:` or `name:`")),
        }
    }

    /// Joins a mapping's keys to their values. Keys are compared as text, which is how they are read: `1` is `"1"`.
    fn paired(mut self) -> Result<Self> {
        if !self.is_mapping {
            return Ok(self);
        }
        let (mut nodes, mut seen) = (std::mem::take(&mut self.children).into_iter(), HashMap::new());
        while let Some((key, value)) = nodes.next().zip(nodes.next()) {
            if let Some(first) = key.text.clone().and_then(|text| seen.insert(text, key.line)) {
                return Err(at_line(key.line, format_args!("duplicate key; it is already given on line {first}")));
            }
            self.children.push(Self { line: key.line, key: key.text, ..value });
        }
        Ok(self)
    }

    pub fn name(&self) -> &str {
        self.key.as_deref().unwrap_or_default()
    }

    /// The values at a dotted path, in which `*` is any key or entry.
    pub fn select(&self, path: &str) -> Vec<&Self> {
        path.split('.').fold(vec![self], |nodes, key| {
            nodes
                .into_iter()
                .flat_map(|node| &node.children)
                .filter(|child| key == "*" || child.name() == key)
                .collect()
        })
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.key.as_deref() == Some(key))
    }

    /// The line of the place, or of the nearest thing around it that the file has.
    pub fn line_of(&self, path: &[Level]) -> usize {
        let Some((level, rest)) = path.split_first() else { return self.line };
        let child = match level {
            Level::Index(index) => self.children.get(*index),
            Level::Name(name) if self.is_mapping => self.get(name),
            Level::Name(name) => {
                self.children.iter().find(|item| item.get("name").unwrap_or(item).text.as_ref() == Some(name))
            }
        };
        child.map_or(self.line, |child| child.line_of(rest))
    }
}

fn syntax_error(text: &str, line: usize, why: &str) -> Error {
    let source = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    if source.chars().take_while(|c| c.is_whitespace()).any(|c| c == '\t') {
        return at_line(line, "this line is indented with a tab; YAML is indented with spaces");
    }
    // The parser notices such a space only on the line after it.
    let mut nearby = (1..).zip(text.lines()).take(line).skip(line.saturating_sub(2));
    if let Some((line, _)) = nearby.find(|(_, source)| source.contains(|c: char| c.is_whitespace() && !c.is_ascii())) {
        return at_line(line, "this line has a no-break or other special space; YAML needs an ordinary one");
    }
    let advice = match why {
        _ if why.contains("mapping values are not allowed") => {
            "; check the indentation, and put text that has `: ` in quotes"
        }
        _ if why.contains("unknown anchor") => "; put text that starts with `*` in quotes",
        _ => "",
    };
    at_line(line, format_args!("this is not valid YAML: {why}{advice}"))
}
