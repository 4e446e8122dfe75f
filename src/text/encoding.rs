//! Telling which encoding a file that is not UTF-8 was saved in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

const SAMPLE_BYTES: usize = 64 * 1024;

/// What a file that is not UTF-8 looks like.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    DamagedUtf8,
    Named(&'static str),
}

#[derive(Clone, Copy)]
enum ByteOrder {
    Little,
    Big,
}

fn utf16_order(bytes: &[u8]) -> Option<ByteOrder> {
    // Without a mark, Latin text in UTF-16 has a NUL in every other byte, and none in between.
    let sample = &bytes[..bytes.len().min(512)];
    let nuls = |first: usize| {
        sample
            .iter()
            .skip(first)
            .step_by(2)
            .filter(|byte| **byte == 0)
            .count()
    };
    let mostly = |first: usize| {
        sample.contains(&0)
            && nuls(first) > 1
            && nuls(first) * 4 > sample.len()
            && nuls(1 - first) * 8 < nuls(first)
    };
    match bytes {
        [0xFF, 0xFE, ..] => Some(ByteOrder::Little),
        [0xFE, 0xFF, ..] => Some(ByteOrder::Big),
        _ if mostly(1) => Some(ByteOrder::Little),
        _ if mostly(0) => Some(ByteOrder::Big),
        _ => None,
    }
}

/// The text of a UTF-16 file, or `None` if it is not one.
pub fn decode_utf16(bytes: &[u8]) -> Option<String> {
    let unit = match utf16_order(bytes)? {
        ByteOrder::Little => u16::from_le_bytes,
        ByteOrder::Big => u16::from_be_bytes,
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().map(|pair| unit(*pair)).collect();
    Some(String::from_utf16_lossy(&units))
}

/// The text of a file that is meant for clawscope, as UTF-8 or UTF-16, less any BOM.
pub fn decode_saved(bytes: &[u8]) -> String {
    let text = decode_utf16(bytes).unwrap_or_else(|| String::from_utf8_lossy(bytes).into_owned());
    text.trim_start_matches('\u{FEFF}').to_owned()
}

/// The likely encoding of a file that is not UTF-8, and the line of the first garbage.
pub fn misread_line(bytes: &[u8]) -> Option<(Encoding, usize)> {
    let first_invalid = simdutf8::compat::from_utf8(bytes)
        .err()
        .map(|error| error.valid_up_to());
    let (encoding, offset) = misread_as(bytes, first_invalid)?;
    Some((
        encoding,
        1 + memchr::memchr_iter(b'\n', &bytes[..offset]).count(),
    ))
}

/// The likely encoding of bytes that turn to garbage when read as UTF-8, and the offset of the
/// first garbage.
pub fn misread_as(bytes: &[u8], first_invalid: Option<usize>) -> Option<(Encoding, usize)> {
    match utf16_order(bytes) {
        Some(ByteOrder::Little) => return Some((Encoding::Named("UTF-16 LE"), 0)),
        Some(ByteOrder::Big) => return Some((Encoding::Named("UTF-16 BE"), 0)),
        None => {}
    }
    let first = first_invalid?;
    let sound = bytes[..first]
        .iter()
        .filter(|byte| !byte.is_ascii())
        .count();
    if sound
        > bytes
            .utf8_chunks()
            .map(|chunk| chunk.invalid().len())
            .sum::<usize>()
            * 8
    {
        return Some((Encoding::DamagedUtf8, first));
    }
    let start = first.saturating_sub(256);
    let end = bytes.len().min(start + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    let name = match detector.guess(None, Utf8Detection::Deny).name() {
        "EUC-KR" => "CP949 (EUC-KR)",
        "windows-1252" => "Latin-1 (Windows-1252)",
        other => other,
    };
    Some((Encoding::Named(name), first))
}
