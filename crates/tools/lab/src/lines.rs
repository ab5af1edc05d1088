//! Lines of standard input, as editors and shells really write them.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use encoding_rs::{Decoder, UTF_8};

/// The most bytes of one line that are kept.
pub const LONGEST_LINE: usize = 4096;

/// Decodes UTF-8, or UTF-16 with a byte order mark, and never waits for more than a whole line.
pub struct Lines<R> {
    input: R,
    /// None once the input has ended.
    decoder: Option<Decoder>,
    partial: String,
    ready: VecDeque<String>,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        let decoder = Some(UTF_8.new_decoder());
        Self { input, decoder, partial: String::new(), ready: VecDeque::new() }
    }

    /// The next line. One that is too long is cut off just past [`LONGEST_LINE`].
    pub fn read(&mut self) -> io::Result<Option<String>> {
        while let Some(decoder) = self.decoder.as_mut().filter(|_| self.ready.is_empty()) {
            let bytes = self.input.fill_buf()?;
            let ended = bytes.is_empty();
            let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(LONGEST_LINE);
            let mut text = String::with_capacity(room);
            let (_, used, _) = decoder.decode_to_string(bytes, &mut text, ended);
            self.input.consume(used);
            for c in text.chars().chain(ended.then_some('\n')) {
                if c == '\n' || c == '\r' {
                    self.ready.push_back(std::mem::take(&mut self.partial));
                } else if self.partial.len() <= LONGEST_LINE {
                    self.partial.push(c);
                }
            }
            if ended {
                self.decoder = None;
            }
        }
        Ok(self.ready.pop_front())
    }
}
