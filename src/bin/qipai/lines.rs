//! Reading lines as people have them, in bounded memory.

use std::io::{self, BufRead};

use qipai::table::AnyError;
use qipai::table::api::{InputError, MAX_ARGUMENT_BYTES};

/// A line without its ending or a byte order mark, or what is wrong with it.
pub type Line = Result<String, AnyError>;

/// The lines of `input`, ended by LF, CRLF or CR. A bad one is reported in its place, and the rest
/// still follow.
pub fn read(input: impl BufRead) -> impl Iterator<Item = io::Result<Line>> {
    let mut bytes = input.bytes();
    let mut previous = 0;
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        for byte in bytes.by_ref() {
            let byte = match byte {
                Ok(byte) => byte,
                Err(error) => return Some(Err(error)),
            };
            // Looking ahead for the LF of a CRLF would keep a caller waiting for its answer.
            match (std::mem::replace(&mut previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => return Some(Ok(decode(&line))),
                _ if line.len() <= MAX_ARGUMENT_BYTES => line.push(byte),
                _ => {}
            }
        }
        (!line.is_empty()).then(|| Ok(decode(&line)))
    })
}

fn decode(line: &[u8]) -> Line {
    if line.len() > MAX_ARGUMENT_BYTES {
        return Err(InputError::LineTooLong(MAX_ARGUMENT_BYTES).into());
    }
    match str::from_utf8(line) {
        Ok(line) => Ok(line.trim_start_matches('\u{feff}').into()),
        Err(_) => Err(InputError::NotUtf8.into()),
    }
}
