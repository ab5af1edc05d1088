//! Bytes to text, for every file and pipe that a user writes.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use encoding_rs::{Decoder, DecoderResult, UTF_8};
use text::{Text, text};

/// Stands for bytes that are no text. UTF-16 without its mark is full of these already.
const UNREADABLE: char = '\0';

/// Why text cannot be read.
pub fn unknown_encoding() -> Text {
    text!("unknown-encoding")
}

/// Decodes UTF-8, or what a byte order mark names, a piece at a time.
fn decode(decoder: &mut Decoder, mut bytes: &[u8], last: bool) -> String {
    let mut text = String::new();
    loop {
        text.reserve(bytes.len() + 8);
        let (result, read) = decoder.decode_to_string_without_replacement(bytes, &mut text, last);
        bytes = &bytes[read..];
        match result {
            DecoderResult::InputEmpty => return text,
            DecoderResult::Malformed(..) => text.push(UNREADABLE),
            DecoderResult::OutputFull => {}
        }
    }
}

/// The text with line feeds for line ends, and the offset at which it first cannot be read.
pub(crate) fn whole(bytes: &[u8]) -> (String, Option<usize>) {
    let text = decode(&mut UTF_8.new_decoder(), bytes, true);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match text.find(UNREADABLE) {
        Some(offset) => (text.replace(UNREADABLE, "\u{fffd}"), Some(offset)),
        None => (text, None),
    }
}

/// One line, without its end.
#[derive(Default)]
pub struct Line {
    /// As much of it as could be read and kept.
    pub text: String,
    /// Whether some of it is in an [unknown encoding](unknown_encoding).
    pub is_garbled: bool,
    /// Whether it went past the limit.
    pub is_too_long: bool,
}

/// The lines of a stream. It never waits for more than a whole line.
pub struct Lines<R> {
    input: R,
    longest: usize,
    /// None once the input has ended.
    decoder: Option<Decoder>,
    partial: Line,
    after_return: bool,
    ready: VecDeque<Line>,
}

impl<R: BufRead> Lines<R> {
    /// A line of more than `longest` bytes is given at once, and the rest of it is passed over.
    pub fn new(input: R, longest: usize) -> Self {
        let (decoder, partial) = (Some(UTF_8.new_decoder()), Line::default());
        Self { input, longest, decoder, partial, after_return: false, ready: VecDeque::new() }
    }

    /// The next line.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        while let Some(decoder) = self.decoder.as_mut().filter(|_| self.ready.is_empty()) {
            let bytes = self.input.fill_buf()?;
            let (text, length) = (decode(decoder, bytes, bytes.is_empty()), bytes.len());
            self.input.consume(length);
            text.chars().chain((length == 0).then_some('\n')).for_each(|it| self.take(it));
            self.decoder.take_if(|_| length == 0);
        }
        Ok(self.ready.pop_front())
    }

    fn take(&mut self, letter: char) {
        let (after_return, line) =
            (std::mem::replace(&mut self.after_return, letter == '\r'), &mut self.partial);
        match letter {
            '\n' if after_return => {}
            '\n' | '\r' => {
                self.ready.extend(Some(std::mem::take(line)).filter(|it| !it.is_too_long))
            }
            _ if line.is_too_long => {}
            _ => {
                line.is_garbled |= letter == UNREADABLE;
                line.text.push(letter);
                if line.text.len() > self.longest {
                    self.ready.push_back(Line { is_too_long: true, ..std::mem::take(line) });
                    line.is_too_long = true;
                }
            }
        }
    }
}
