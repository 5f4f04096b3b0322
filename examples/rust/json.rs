//! Just enough JSON to read the arena's lines, which are always well formed.

use std::{collections::HashMap, iter::Peekable, ops::Index, str::Chars};

#[derive(Debug, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    Array(Vec<Json>),
    Object(HashMap<String, Json>),
}

impl Json {
    pub fn parse(line: &str) -> Json {
        Parser(line.chars().peekable()).value()
    }

    pub fn integer(&self) -> i64 {
        match self {
            Json::Number(number) => *number as i64,
            other => panic!("{other:?} is not a number"),
        }
    }

    pub fn text(&self) -> &str {
        match self {
            Json::Text(text) => text,
            other => panic!("{other:?} is not a string"),
        }
    }

    pub fn items(&self) -> &[Json] {
        match self {
            Json::Array(items) => items,
            Json::Null => &[],
            other => panic!("{other:?} is not an array"),
        }
    }
}

impl Index<&str> for Json {
    type Output = Json;

    fn index(&self, key: &str) -> &Json {
        match self {
            Json::Object(fields) => fields.get(key).unwrap_or(&Json::Null),
            other => panic!("{other:?} is not an object"),
        }
    }
}

pub fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

struct Parser<'a>(Peekable<Chars<'a>>);

impl Parser<'_> {
    fn value(&mut self) -> Json {
        if self.take('[') {
            Json::Array(self.until(']', Self::value))
        } else if self.take('{') {
            Json::Object(self.until('}', |p| (p.value().text().to_owned(), p.value())))
        } else if self.take('"') {
            Json::Text(std::iter::from_fn(|| self.character()).collect())
        } else {
            let word: String =
                std::iter::from_fn(|| self.0.next_if(|c| !",]} ".contains(*c))).collect();
            match word.as_str() {
                "null" => Json::Null,
                "true" | "false" => Json::Bool(word == "true"),
                number => Json::Number(number.parse().expect("a number")),
            }
        }
    }

    fn until<T, C: FromIterator<T>>(&mut self, end: char, read: impl Fn(&mut Self) -> T) -> C {
        std::iter::from_fn(|| (!self.take(end)).then(|| read(self))).collect()
    }

    /// Passes over separators, and then over `wanted` if it is next.
    fn take(&mut self, wanted: char) -> bool {
        while self.0.next_if(|c| ",: ".contains(*c)).is_some() {}
        self.0.next_if_eq(&wanted).is_some()
    }

    /// A string's next character, or None at its end.
    fn character(&mut self) -> Option<char> {
        match self.0.next()? {
            '"' => None,
            '\\' => match self.0.next()? {
                'u' => {
                    let digits: String = self.0.by_ref().take(4).collect();
                    char::from_u32(u32::from_str_radix(&digits, 16).ok()?)
                }
                c => "\"\\/\x08\x0c\n\r\t".chars().nth("\"\\/bfnrt".find(c)?),
            },
            c => Some(c),
        }
    }
}
